//! A stick as four buttons.

use bevy::math::Vec2;

/// How far the stick must go to press, and how far back to release.
const PRESS: f32 = 0.55;
const RELEASE: f32 = 0.35;

/// A direction of a stick. It points in at most one at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum StickDirection {
    /// Left.
    Left,
    /// Right.
    Right,
    /// Up, which no diagonal counts as.
    Up,
    /// Down.
    Down,
}

impl StickDirection {
    /// Where a stick at `tilt` points. It clings to `before`, so that a shaky thumb is one press.
    pub(super) fn of(tilt: Vec2, before: Option<Self>) -> Option<Self> {
        let along_and_across = |direction| match direction {
            Self::Left => (-tilt.x, tilt.y.abs()),
            Self::Right => (tilt.x, tilt.y.abs()),
            Self::Up => (tilt.y, tilt.x.abs()),
            Self::Down => (-tilt.y, tilt.x.abs()),
        };
        let still_held = |&direction: &Self| {
            let (along, across) = along_and_across(direction);
            along >= RELEASE && along >= 0.7 * across
        };
        let pressed = |&direction: &Self| {
            let (along, across) = along_and_across(direction);
            // Up is often a move that cannot be taken back, so it must be clearly meant.
            let margin = if direction == Self::Up { 2.0 } else { 1.0 };
            along >= PRESS && along >= margin * across
        };
        let all = [Self::Left, Self::Right, Self::Up, Self::Down];
        before
            .filter(still_held)
            .or_else(|| all.into_iter().find(pressed))
    }
}

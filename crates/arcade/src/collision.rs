//! Collision between upright boxes.

use bevy::math::{Rect, Vec2};

/// Whether two boxes share any area. Boxes that only touch do not.
pub fn overlap(a: Rect, b: Rect) -> bool {
    a.min.cmplt(b.max).all() && b.min.cmplt(a.max).all()
}

/// Where a moving box first meets another.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Contact {
    /// The share of the motion that is done by then, from 0 to 1.
    pub time: f32,
    /// The way that the face which was hit looks: one of the four unit directions.
    pub normal: Vec2,
}

impl Contact {
    /// The velocity after a bounce that keeps this share of the speed into the wall.
    pub fn bounce(self, velocity: Vec2, restitution: f32) -> Vec2 {
        velocity - (1.0 + restitution) * velocity.dot(self.normal) * self.normal
    }
}

/// The first contact of `body` with `wall` as it moves by `motion`, however far that is.
///
/// A body that starts inside the wall, as rounding can leave it after a contact, is stopped at
/// once if it moves deeper, and is free to leave.
pub fn sweep(body: Rect, motion: Vec2, wall: Rect) -> Option<Contact> {
    // The motions that bring the body to the wall's low and high faces.
    let (low, high) = (wall.min - body.max, wall.max - body.min);
    if overlap(body, wall) {
        let exits = [
            (-low.x, Vec2::NEG_X),
            (high.x, Vec2::X),
            (-low.y, Vec2::NEG_Y),
            (high.y, Vec2::Y),
        ];
        let (_, normal) = exits.into_iter().min_by(|a, b| a.0.total_cmp(&b.0))?;
        return (motion.dot(normal) < 0.0).then_some(Contact { time: 0.0, normal });
    }
    let mut first = Contact {
        time: f32::NEG_INFINITY,
        normal: Vec2::ZERO,
    };
    let mut leaves = f32::INFINITY;
    for (axis, direction) in Vec2::AXES.into_iter().enumerate() {
        if motion[axis] == 0.0 {
            if low[axis] >= 0.0 || high[axis] <= 0.0 {
                return None;
            }
            continue;
        }
        let (a, b) = (low[axis] / motion[axis], high[axis] / motion[axis]);
        if a.min(b) > first.time {
            first = Contact {
                time: a.min(b),
                normal: -direction * motion[axis].signum(),
            };
        }
        leaves = leaves.min(a.max(b));
    }
    ((0.0..=1.0).contains(&first.time) && first.time <= leaves).then_some(first)
}

/// The earliest [`sweep`] contact with any of the walls.
pub fn first_contact(
    body: Rect,
    motion: Vec2,
    walls: impl IntoIterator<Item = Rect>,
) -> Option<Contact> {
    let contacts = walls
        .into_iter()
        .filter_map(|wall| sweep(body, motion, wall));
    contacts.min_by(|a, b| a.time.total_cmp(&b.time))
}

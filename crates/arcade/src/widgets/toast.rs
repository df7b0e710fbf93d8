//! Shows notices at the foot of the window.

use std::time::Duration;

use bevy::prelude::*;

use super::{column, text};
use crate::{Notice, theme};

const MAX_SHOWN: usize = 3;
const INFO_TIME: Duration = Duration::from_secs(3);
const WARNING_TIME: Duration = Duration::from_secs(8);

#[derive(Component)]
pub(super) struct Tray;

/// How much longer a notice stays on screen, and what it says.
#[derive(Component)]
pub(super) struct Toast(Duration, Notice);

pub(super) fn spawn_tray(mut commands: Commands) {
    let node = Node {
        position_type: PositionType::Absolute,
        // In a corner, where it is least likely to cover a board.
        bottom: px(44),
        right: px(12),
        align_items: AlignItems::End,
        ..column(8.0)
    };
    commands.spawn((
        Name::new("Notices"),
        Tray,
        node,
        GlobalZIndex(i32::MAX),
        Pickable::IGNORE,
    ));
}

pub(super) fn show_toasts(
    mut notices: MessageReader<Notice>,
    time: Res<Time<Real>>,
    tray: Single<Entity, With<Tray>>,
    mut toasts: Query<(Entity, &mut Toast)>,
    mut waiting: Local<Vec<Notice>>,
    mut commands: Commands,
) {
    for (entity, mut toast) in &mut toasts {
        toast.0 = toast.0.saturating_sub(time.delta());
        if toast.0.is_zero() {
            commands.entity(entity).despawn();
        }
    }
    for notice in notices.read() {
        if !waiting.contains(notice) && toasts.iter().all(|(_, toast)| toast.1 != *notice) {
            waiting.push(notice.clone());
        }
    }
    let room = MAX_SHOWN.saturating_sub(toasts.count()).min(waiting.len());
    for notice in waiting.drain(..room) {
        commands.spawn((toast(&notice), ChildOf(*tray)));
    }
}

fn toast(notice: &Notice) -> impl Bundle + use<> {
    let (edge, time) = if notice.warning {
        (theme::GOLD, WARNING_TIME)
    } else {
        (theme::ACCENT, INFO_TIME)
    };
    let node = Node {
        max_width: px(310),
        padding: UiRect::axes(px(14), px(10)),
        border: UiRect::all(px(2)),
        border_radius: theme::corners(theme::RADIUS),
        ..default()
    };
    let words = text(
        &notice.text,
        theme::font(17.0, FontWeight::MEDIUM),
        theme::TEXT,
    );
    // A screen reader speaks a live node as it appears.
    let mut spoken = accesskit::Node::new(accesskit::Role::Alert);
    spoken.set_label(notice.text.to_string());
    spoken.set_live(accesskit::Live::Polite);
    (
        bevy::a11y::AccessibilityNode(spoken),
        Toast(time, notice.clone()),
        node,
        BackgroundColor(theme::RAISED),
        BorderColor::all(edge),
        Pickable::IGNORE,
        // A file's path may be longer than a line.
        children![(
            words,
            TextLayout {
                linebreak: LineBreak::WordOrCharacter,
                ..default()
            }
        )],
    )
}

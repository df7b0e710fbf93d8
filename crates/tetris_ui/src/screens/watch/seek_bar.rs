//! The bar under a replay: where it is, how fast it runs, and a place to click to go elsewhere.

use arcade::prelude::*;
use bevy::prelude::*;
use tetris_play::ReplayViewer;
use tetris_session::ViewerCommand;

use crate::nav::CurrentVisit;

/// The part of the stage that takes clicks.
const TRACK: Rect = Rect {
    min: Vec2::new(-305.0, -354.0),
    max: Vec2::new(305.0, -324.0),
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show)
        .add_observer(scrub::<Press>)
        .add_observer(scrub::<Drag>);
}

#[derive(Component)]
struct Track;

#[derive(Component)]
struct Filled;

#[derive(Component)]
enum Reading {
    Speed,
    Position,
}

pub(super) fn seek_bar() -> impl Bundle {
    let rail = |width| Node {
        width,
        height: px(8),
        border_radius: BorderRadius::MAX,
        ..default()
    };
    let reading = |reading: Reading, left: Val, right: Val| {
        let text = widgets::text(
            "",
            theme::tabular_font(18.0, FontWeight::MEDIUM),
            theme::TEXT_DIM,
        );
        let margin = UiRect::horizontal(px(14));
        let node = Node {
            position_type: PositionType::Absolute,
            left,
            right,
            margin,
            ..default()
        };
        (reading, text, TextLayout::no_wrap(), node)
    };
    let filled = (Filled, rail(px(0)), BackgroundColor(theme::ACCENT));
    (
        Track,
        Node {
            align_items: AlignItems::Center,
            ..Stage::node(TRACK)
        },
        children![
            (
                rail(percent(100)),
                BackgroundColor(theme::BORDER),
                children![filled]
            ),
            reading(Reading::Speed, Val::Auto, percent(100)),
            reading(Reading::Position, percent(100), Val::Auto),
        ],
    )
}

fn show(
    viewer: Single<&ReplayViewer, With<CurrentVisit>>,
    mut filled: Single<&mut Node, With<Filled>>,
    mut readings: Query<(&Reading, &mut Text)>,
) {
    filled.width = percent(100.0 * viewer.ticks() as f32 / viewer.length().max(1) as f32);
    for (reading, mut text) in &mut readings {
        text.set_if_neq(Text(match reading {
            Reading::Speed => viewer.state().into(),
            Reading::Position => viewer.position(),
        }));
    }
}

fn scrub<E: Clone + std::fmt::Debug + Reflect>(
    pointer: On<Pointer<E>>,
    stage: Res<Stage>,
    tracks: Query<(), With<Track>>,
    mut viewer: Single<&mut ReplayViewer, With<CurrentVisit>>,
) {
    if tracks.contains(pointer.entity) {
        let x = stage.from_window(pointer.pointer_location.position).x;
        let share = ((x - TRACK.min.x) / TRACK.width()).clamp(0.0, 1.0);
        let ticks = viewer.length() as f32 * share;
        viewer.obey(ViewerCommand::Seek(ticks as u32));
    }
}

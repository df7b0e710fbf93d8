//! An overlay that shows how long frames take.

use std::time::Duration;

use bevy::ecs::spawn::SpawnIter;
use bevy::prelude::*;
use bevy_asset_loader::loading_state::LoadingStateSet;

use crate::{ControlChanged, Loading, Pace, theme, widgets};

const KEY: KeyCode = KeyCode::F3;
const FRAMES: usize = 100;
/// The figures change once in this many frames, so that they can be read.
const FRAMES_A_READING: usize = 20;
/// One frame of a 60 Hz display, and a little for the jitter of the clock.
const LATE: Duration = Duration::from_millis(18);
/// In stage units. A frame of twice [`LATE`] fills it.
const GRAPH_HEIGHT: f32 = 36.0;

/// F3 shows the times of the last hundred frames. While it does, no frame is left out to save power.
pub struct FrameTimesPlugin;

impl Plugin for FrameTimesPlugin {
    fn build(&self, app: &mut App) {
        let systems = (record, toggle).chain();
        app.init_resource::<Pace>()
            .add_message::<ControlChanged>()
            .add_systems(Update, systems.after(LoadingStateSet(Loading::Assets)));
    }
}

#[derive(Component, Default)]
struct Overlay {
    times: Vec<Duration>,
    frames: usize,
}

#[derive(Component)]
struct Reading;

#[derive(Component)]
struct Graph;

fn toggle(
    mut commands: Commands,
    mut controls: MessageReader<ControlChanged>,
    shown: Query<Entity, With<Overlay>>,
) {
    let is_press = |change: &&ControlChanged| change.down && change.control == KEY.into();
    if controls.read().filter(is_press).count() % 2 == 1 {
        match shown.single() {
            Ok(overlay) => commands.entity(overlay).despawn(),
            Err(_) => _ = commands.spawn(overlay()),
        }
    }
}

fn overlay() -> impl Bundle {
    let corner = Node {
        position_type: PositionType::Absolute,
        left: px(6),
        top: px(6),
        padding: UiRect::all(px(8)),
        ..widgets::column(4.0)
    };
    let font = theme::tabular_font(14.0, FontWeight::MEDIUM);
    let graph = Node {
        height: px(GRAPH_HEIGHT),
        align_items: AlignItems::End,
        ..default()
    };
    let bar = Node {
        width: px(2),
        ..default()
    };
    let bars = std::iter::repeat_n((bar, Pickable::IGNORE), FRAMES);
    (
        (Name::new("Frame times"), Overlay::default()),
        (widgets::panel_with(corner), GlobalZIndex(i32::MAX)),
        Pickable::IGNORE,
        children![
            (Reading, widgets::text("…\n…", font, theme::TEXT)),
            (
                (Graph, graph, Pickable::IGNORE),
                Children::spawn(SpawnIter(bars))
            ),
        ],
    )
}

/// The graph is swept from left to right, so that a frame changes only one bar.
fn record(
    time: Res<Time<Real>>,
    mut overlay: Single<&mut Overlay>,
    mut reading: Single<&mut Text, With<Reading>>,
    graph: Single<&Children, With<Graph>>,
    mut bars: Query<(&mut Node, &mut BackgroundColor)>,
    mut pace: ResMut<Pace>,
) -> Result {
    pace.set_changed();
    let (place, took) = (overlay.frames % FRAMES, time.delta());
    overlay.frames += 1;
    match overlay.times.get_mut(place) {
        Some(oldest) => *oldest = took,
        None => overlay.times.push(took),
    }
    let (mut bar, mut colour) = bars.get_mut(graph[place])?;
    bar.height = px(GRAPH_HEIGHT * took.div_duration_f32(2 * LATE).min(1.0));
    colour.0 = if took > LATE {
        theme::DANGER
    } else {
        theme::GOOD
    };
    if overlay.frames.is_multiple_of(FRAMES_A_READING) {
        let milliseconds = || overlay.times.iter().map(|took| took.as_secs_f32() * 1e3);
        let mean = milliseconds().sum::<f32>() / overlay.times.len() as f32;
        let (rate, worst) = (1e3 / mean, milliseconds().fold(0.0, f32::max));
        let (rate, mean, worst) = (
            rate.round() as u32,
            format!("{mean:.1}"),
            format!("{worst:.1}"),
        );
        reading.0 = text!("frame-times", rate = rate, mean = mean, worst = worst).into();
    }
    Ok(())
}

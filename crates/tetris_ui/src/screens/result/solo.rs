//! The figures of a game on one board.

use arcade::prelude::*;
use bevy::prelude::*;
use tetris_profile::Pace;
use tetris_session::{Figure, Outcome, numbers, text};

use crate::widgets::chart::{self, Axes};
use crate::widgets::{note, value};

/// The pace is plotted in stretches of about this many pieces, and in no more than so many.
const PIECES_A_BAR: usize = 4;
const MOST_BARS: usize = 40;

pub(super) fn spawn_figures(panel: &mut ChildSpawnerCommands, outcome: &Outcome) {
    let grid = Node {
        display: Display::Grid,
        grid_template_columns: RepeatedGridTrack::flex(6, 1.0),
        row_gap: px(12),
        column_gap: px(8),
        ..default()
    };
    let totals = outcome.totals(0);
    panel.spawn(grid).with_children(|grid| {
        for figure in Figure::OF_GAME {
            let entry = Node {
                align_items: AlignItems::Center,
                min_width: px(0),
                ..widgets::column(0.0)
            };
            let title = (note(figure.title()), widgets::one_line());
            grid.spawn((
                entry,
                children![title, value(figure.read(&totals), theme::TEXT)],
            ));
        }
    });
    let pace = outcome.kept.as_ref().map(|kept| &kept.pace);
    if let Some(pace) = pace.filter(|pace| pace.points.len() >= 2 * PIECES_A_BAR) {
        panel.spawn(pace_chart(pace));
    }
}

fn pace_chart(pace: &Pace) -> impl Bundle + use<> {
    let rates = pace.pieces_a_second((pace.points.len() / PIECES_A_BAR).min(MOST_BARS));
    let fastest = rates.iter().copied().fold(0.1, f32::max);
    let axes = Axes {
        top: format!("{fastest:.1}"),
        bottom: "0".into(),
        left: "0:00".into(),
        right: numbers::short_clock(pace.time_ms),
    };
    let shares = rates.iter().map(|rate| rate / fastest).collect();
    (
        widgets::column(6.0),
        children![
            widgets::caption(text!("result-pace")),
            chart::bars(110.0, shares, &axes)
        ],
    )
}

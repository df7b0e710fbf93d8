//! The graph under the boards. A click on it goes to that move.

use std::ops::Range;

use arcade::prelude::*;
use bevy::prelude::*;
use tetris_session::coach::{Place, ReviewCommand};
use tetris_session::text;

use super::bars::Bar;
use super::look::{placed, progress};
use super::reading::{Drawn, Redraw, ReviewSystems, Shown, ShownMut};

const MOST_BARS: usize = 120;
/// In stage units. The signs need the room above.
const TALLEST_BAR: f32 = 36.0;

pub(super) fn plugin(app: &mut App) {
    let systems = (draw, show_place).chain();
    app.add_systems(Update, systems.in_set(ReviewSystems::Draw));
}

#[derive(Component)]
#[require(Drawn)]
struct Plot;

#[derive(Component)]
struct Column {
    moves: Range<usize>,
    /// The one that a click goes to.
    index: usize,
}

pub(super) fn graph() -> impl Bundle {
    let font = theme::font(14.0, FontWeight::MEDIUM);
    // With a width on the text itself, Bevy may give it the height of one word on each line.
    let margin = Node {
        width: px(76),
        flex_shrink: 0.0,
        ..widgets::column(0.0)
    };
    let title = widgets::text(text!("review-graph"), font, theme::TEXT_DIM);
    let plot = Node {
        flex_grow: 1.0,
        height: percent(100),
        ..default()
    };
    let strip = Node {
        padding: UiRect::horizontal(px(10)),
        border_radius: BorderRadius::all(px(8)),
        ..widgets::row(6.0)
    };
    (
        placed([-512.0, -320.0, 512.0, -264.0], strip),
        BackgroundColor(theme::BOARD),
        children![(margin, children![title]), (Plot, plot)],
    )
}

fn draw(mut redraw: Redraw, reading: Shown, plot: Single<Entity, With<Plot>>) {
    let (board, place) = (reading.board(), reading.place());
    let numbers = [place.round, place.side, progress(board)];
    redraw.if_changed(*plot, &numbers, |plot, _, _| {
        for bar in Bar::all(board, MOST_BARS) {
            let (moves, index) = (bar.moves.clone(), bar.index);
            let mut column = plot.spawn((Column { moves, index }, Bar::column()));
            column.observe(choose).with_children(|column| {
                if let Some(mark) = bar.mark {
                    let font = theme::font(14.0, FontWeight::EXTRA_BOLD);
                    let sign = widgets::text(mark.sign, font, mark.colour);
                    column.spawn((sign, TextLayout::no_wrap()));
                }
                bar.spawn(column, TALLEST_BAR);
            });
        }
    });
}

fn show_place(reading: Shown, mut columns: Query<(&Column, &mut BackgroundColor)>) {
    let shown = reading.place().index;
    for (column, mut behind) in &mut columns {
        behind.set_if_neq(BackgroundColor(match column.moves.contains(&shown) {
            true => theme::ACCENT.with_alpha(0.16),
            false => Color::NONE,
        }));
    }
}

fn choose(press: On<Pointer<Press>>, columns: Query<&Column>, mut reading: ShownMut) -> Result {
    let (index, place) = (columns.get(press.entity)?.index, reading.place());
    reading.obey(ReviewCommand::Go(Place { index, ..place }));
    Ok(())
}

//! The figures of both sides of a match.

use arcade::prelude::*;
use bevy::prelude::*;
use tetris_profile::Versus;
use tetris_session::{Figure, Outcome, Phrase, names};

use crate::widgets::{cell, note, value};

pub(super) fn spawn_table(panel: &mut ChildSpawnerCommands, outcome: &Outcome, versus: &Versus) {
    let table = Node {
        align_self: AlignSelf::Center,
        ..widgets::column(6.0)
    };
    panel.spawn(table).with_children(|table| {
        let mut row = |title: Phrase, [first, second]: [String; 2], colours: [Color; 2]| {
            let cells = children![
                cell(200.0, JustifyContent::End, value(first, colours[0])),
                cell(200.0, JustifyContent::Center, note(title)),
                cell(200.0, JustifyContent::Start, value(second, colours[1])),
            ];
            table.spawn((widgets::row(0.0), cells));
        };
        let names = names::sides(versus.opponent()).map(String::from);
        row(default(), names, [theme::ACCENT, theme::GOLD]);
        let totals = [0, 1].map(|side| outcome.totals(side));
        for figure in Figure::OF_MATCH {
            row(
                figure.title(),
                totals.map(|totals| figure.read(&totals)),
                [theme::TEXT; 2],
            );
        }
    });
}

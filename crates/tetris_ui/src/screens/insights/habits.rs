//! A card for each of the three costliest habits, with its drill and its examples.

use arcade::prelude::*;
use bevy::prelude::*;
use tetris_session::coach::{Example, Habit, PlayerInsights, words};
use tetris_session::{Phrase, numbers, text};

use crate::nav::{Go, goes};
use crate::widgets::{in_grid, note, opens_puzzle, paragraph};

const EXAMPLES: usize = 3;

pub(super) fn spawn(body: &mut ChildSpawnerCommands, found: &PlayerInsights) {
    let habits = found.insights().costliest();
    body.spawn((
        widgets::caption(text!("insights-habits")),
        widgets::one_line(),
    ));
    let cards = Node {
        flex_grow: 1.0,
        align_items: AlignItems::Stretch,
        ..widgets::row(12.0)
    };
    body.spawn(cards).with_children(|cards| {
        if habits.is_empty() {
            cards.spawn(note(text!("insights-no-habits")));
        }
        for (rank, habit) in habits.iter().enumerate() {
            let card = Node {
                width: px(312),
                padding: UiRect::axes(px(14), px(12)),
                ..widgets::column(4.0)
            };
            cards
                .spawn(widgets::panel_with(card))
                .with_children(|card| fill(card, found, habit, rank));
        }
    });
}

fn fill(card: &mut ChildSpawnerCommands, found: &PlayerInsights, habit: &Habit, rank: usize) {
    let bold =
        |words: Phrase, colour| widgets::text(words, theme::font(22.0, FontWeight::BOLD), colour);
    card.spawn((
        widgets::row(10.0),
        children![
            bold((rank + 1).to_string().into(), theme::GOLD),
            (
                bold(words::habit(habit.fault), theme::TEXT),
                widgets::one_line()
            )
        ],
    ));
    let about = Node {
        flex_grow: 1.0,
        ..widgets::column(6.0)
    };
    let figures = paragraph(words::habit_figures(habit), theme::TEXT_DIM);
    let advice = paragraph(words::advice(habit.fault), theme::TEXT);
    card.spawn((about, children![figures, advice]));

    let drill = widgets::button(text!("insights-drill"));
    card.spawn((drill, in_grid(rank, 0), opens_puzzle(found.drill(habit))))
        .entry::<Node>()
        .and_modify(|mut node| node.min_height = px(40));
    for row in 0..EXAMPLES {
        let example = habit.examples.get(row);
        let Some((review, words)) =
            example.and_then(|one| found.review(one).zip(place(found, one)))
        else {
            card.spawn(Node {
                height: px(28),
                ..default()
            });
            continue;
        };
        let font = theme::font(16.0, FontWeight::MEDIUM);
        let words = children![(
            widgets::text(words, font, theme::ACCENT),
            widgets::one_line()
        )];
        card.spawn((
            widgets::focus_row(),
            in_grid(rank, row + 1),
            goes(Go::Review(review)),
            words,
        ))
        .entry::<Node>()
        .and_modify(|mut node| {
            (node.min_height, node.padding) = (px(28), UiRect::horizontal(px(8)))
        });
    }
}

/// When and where an example was played.
fn place(found: &PlayerInsights, example: &Example) -> Option<Phrase> {
    let ((_, round), date) = (found.source(example)?, found.date(example.game)?);
    let (day, number) = (numbers::day(date), example.error.index + 1);
    Some(text!(
        "insights-see",
        day = day,
        round = round,
        number = number
    ))
}

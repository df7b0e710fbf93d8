//! Three, two, one: before a game, and after a pause.

use arcade::prelude::*;
use bevy::prelude::*;
use tetris_logic::Game;
use tetris_play::{Board, BoardOf, CurrentGame};
use tetris_session::{Pause, Phrase, names, text};
use tetris_view::ViewSystems;

use super::OfBoard;

/// How long "Go" takes to fade.
const GO_MS: u32 = 350;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, count.in_set(ViewSystems::Follow));
}

/// A text of the countdown.
#[derive(Component, PartialEq)]
enum Part {
    Number,
    /// What is said only before the game.
    Introduction,
}

pub(super) fn countdown(board: Entity, game: &Game) -> impl Bundle + use<> {
    let words = |words: Phrase, size, weight, colour, part: Part| {
        let text = widgets::text(words, theme::font(size, weight), colour);
        let layout = TextLayout::new(Justify::Center, LineBreak::WordBoundary);
        (part, OfBoard(board), text, layout)
    };
    let fixed = game
        .rules()
        .fixes_handling()
        .then(|| text!("setup-fixed-handling"));
    let node = Node {
        width: percent(100),
        padding: UiRect::new(px(16), px(16), px(60), px(0)),
        align_items: AlignItems::Center,
        ..widgets::column(0.0)
    };
    let (title, note) = (names::mode(game.mode()), fixed.unwrap_or_default());
    (
        node,
        children![
            words(
                title,
                28.0,
                FontWeight::BOLD,
                theme::TEXT,
                Part::Introduction
            ),
            words(
                default(),
                110.0,
                FontWeight::EXTRA_BOLD,
                theme::ACCENT,
                Part::Number
            ),
            words(
                note,
                18.0,
                FontWeight::MEDIUM,
                theme::TEXT_DIM,
                Part::Introduction
            ),
        ],
    )
}

fn count(
    boards: Query<(&Board, Option<&BoardOf>)>,
    games: Query<&CurrentGame>,
    mut texts: Query<(&Part, &OfBoard, &mut Text, &mut TextColor, &mut Visibility)>,
) {
    for (part, of, mut text, mut colour, mut visibility) in &mut texts {
        let Ok((board, game)) = boards.get(of.0) else {
            continue;
        };
        let game = game.and_then(|game| games.get(game.0).ok());
        let pause = game.map_or(Pause::Running, |game| game.pause);
        let alpha = match pause {
            // The stack shows through it, as the player is looking for their piece.
            Pause::Resuming(_) if *part == Part::Number => 0.6,
            _ if board.over().is_some() => 0.0,
            _ => GO_MS.saturating_sub(board.time_ms()) as f32 / GO_MS as f32,
        };
        visibility.set_if_neq(if alpha > 0.0 {
            Visibility::Inherited
        } else {
            Visibility::Hidden
        });
        if alpha > 0.0 {
            colour.set_alpha(alpha);
        }
        if alpha > 0.0 && *part == Part::Number {
            text.set_if_neq(match pause.count(board) {
                0 => Text::new(text!("countdown-go")),
                count => Text(count.to_string()),
            });
        }
    }
}

//! Three, two, one, over the empty field.

use arcade::prelude::*;
use bevy::prelude::*;
use tetris_logic::{Game, Start};
use tetris_play::Board;
use tetris_view::ViewSystems;

/// How long "Go" takes to fade.
const GO_MS: u32 = 350;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, count.in_set(ViewSystems::Follow));
}

/// A text of the countdown, and whether it is the number.
#[derive(Component)]
struct Counting {
    board: Entity,
    number: bool,
}

pub(super) fn countdown(board: Entity, game: &Game) -> impl Bundle + use<> {
    let words = |words: &str, size, weight, colour, number| {
        let text = widgets::text(words, theme::font(size, weight), colour);
        let layout = TextLayout {
            justify: Justify::Center,
            ..default()
        };
        (Counting { board, number }, text, layout)
    };
    let fixed = game.rules().fixes_handling();
    let note = if fixed {
        "These rules set\ntheir own handling"
    } else {
        ""
    };
    let node = Node {
        width: percent(100),
        padding: UiRect::top(px(60)),
        align_items: AlignItems::Center,
        ..widgets::column(0.0)
    };
    (
        node,
        children![
            words(
                &game.mode().title,
                28.0,
                FontWeight::BOLD,
                theme::TEXT,
                false
            ),
            words("", 110.0, FontWeight::EXTRA_BOLD, theme::ACCENT, true),
            words(note, 18.0, FontWeight::MEDIUM, theme::TEXT_DIM, false),
        ],
    )
}

fn count(
    boards: Query<&Board>,
    mut texts: Query<(&Counting, &mut Text, &mut TextColor, &mut Visibility)>,
) {
    for (counting, mut text, mut colour, mut visibility) in &mut texts {
        let Ok(board) = boards.get(counting.board) else {
            continue;
        };
        let left = GO_MS.saturating_sub(board.time_ms());
        let shown = left > 0 && board.over().is_none();
        visibility.set_if_neq(if shown {
            Visibility::Inherited
        } else {
            Visibility::Hidden
        });
        if shown {
            colour.set_alpha(left as f32 / GO_MS as f32);
        }
        if shown && counting.number {
            text.set_if_neq(
                match board.countdown_ms().div_ceil(Start::COUNTDOWN_MS / 3) {
                    0 => Text::new("GO"),
                    count => Text(count.to_string()),
                },
            );
        }
    }
}

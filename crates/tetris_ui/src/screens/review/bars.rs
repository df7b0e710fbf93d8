//! A board's game as bars: the stack's height at each move, in the colour of its verdict, under
//! the garbage that waited.

use std::ops::Range;

use arcade::prelude::*;
use bevy::prelude::*;
use tetris_session::coach::{BoardReview, Judgement, Verdict};

use super::look::Mark;

/// The waiting garbage. It is much darker than a blunder.
const WAITING: Color = Color::srgba(1.0, 0.36, 0.44, 0.14);

/// One bar. In a long game it stands for several moves, and shows the one that mattered most.
pub(super) struct Bar {
    pub moves: Range<usize>,
    /// The move that it shows.
    pub index: usize,
    /// Set if that is an error, or earned praise.
    pub mark: Option<Mark>,
    colour: Color,
    /// The stack and the waiting garbage, as shares of the tallest bar.
    shares: [f32; 2],
}

impl Bar {
    /// At most this many bars, for all the moves.
    pub fn all(board: &BoardReview, most: usize) -> impl Iterator<Item = Self> {
        let moves = board.moves();
        let each = moves.len().div_ceil(most).max(1);
        let ceiling = board.game().review.rules().visible_rows() as u32;
        let rows = move |index: usize| {
            let position = &moves[index].position;
            let stack = position.board.stack_height().min(ceiling);
            [stack, position.incoming.min(ceiling - stack)]
        };
        let tallest = (0..moves.len())
            .map(|index| rows(index).iter().sum())
            .fold(8, u32::max);
        (0..moves.len()).step_by(each).map(move |first| {
            let range = first..moves.len().min(first + each);
            let weight = |one: &Judgement| (one.verdict.is_error(), one.praise.is_some(), one.loss);
            let index = (range.clone().rev())
                .max_by_key(|index| board.judged().get(*index).map(weight))
                .unwrap_or(first);
            let judged = board.judged().get(index);
            let notable = judged.filter(|one| one.verdict.is_error() || one.praise.is_some());
            Self {
                moves: range,
                index,
                mark: notable.map(Mark::of),
                colour: match judged {
                    None => theme::RAISED,
                    Some(one) if notable.is_some() => Mark::of(one).colour,
                    Some(one) if one.verdict == Verdict::Inaccuracy => theme::GOLD.darker(0.4),
                    Some(_) => theme::BORDER.lighter(0.06),
                },
                shares: rows(index).map(|rows| rows as f32 / tallest as f32),
            }
        })
    }

    /// The column that holds a bar.
    pub fn column() -> Node {
        Node {
            flex_grow: 1.0,
            flex_basis: px(0),
            min_width: px(0),
            height: percent(100),
            padding: UiRect::right(px(1)),
            align_items: AlignItems::Center,
            justify_content: JustifyContent::End,
            ..widgets::column(0.0)
        }
    }

    /// Spawns it in its column. `height` is that of the tallest bar.
    pub fn spawn(&self, column: &mut ChildSpawnerCommands, height: f32) {
        let [stack, waiting] = self.shares.map(|share| share * height);
        for (height, colour) in [(waiting, WAITING), (stack + 2.0, self.colour)] {
            let node = Node {
                width: percent(100),
                height: px(height),
                flex_shrink: 0.0,
                ..default()
            };
            if height > 0.0 {
                column.spawn((node, BackgroundColor(colour), Pickable::IGNORE));
            }
        }
    }
}

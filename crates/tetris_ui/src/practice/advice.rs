//! The hint, and the marker that says when a perfect clear can be had.

use std::sync::Arc;

use arcade::prelude::*;
use bevy::prelude::*;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, Task};
use tetris_logic::{Cell, Game, Piece};
use tetris_play::{Board, PieceSpawned, Rearranged};
use tetris_search::bot::{Aim, Engine, Limit, Position};
use tetris_search::pc::{NoClear, Progress, Solver, Step};

use crate::hud::card;
use crate::review::sentence;
use crate::target::Target;

const HINT_NODES: u64 = 200_000;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (start_over, collect, show).chain().after(super::use_tools),
    );
}

/// What has been found out about the position on a board.
#[derive(Component, Default)]
#[require(Target)]
pub(super) struct Advice {
    perfect_clear: Answer<Result<Vec<Step>, NoClear>>,
    hint: Answer<Option<Suggestion>>,
    /// Whether each next step of a perfect clear is shown, for as long as there is one.
    following: bool,
    _search: Cancel,
}

#[derive(Default)]
enum Answer<T> {
    #[default]
    Unasked,
    Sought(Task<T>),
    Found(T),
}

/// Stops a search whose position is gone.
#[derive(Default)]
struct Cancel(Arc<Progress>);

impl Drop for Cancel {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

#[derive(Clone, Copy)]
struct Suggestion {
    hold: bool,
    piece: Piece,
    cells: [Cell; 4],
}

#[derive(Component)]
struct Words;

impl<T: Send + 'static> Answer<T> {
    fn seek(search: impl FnOnce() -> T + Send + 'static) -> Self {
        Self::Sought(AsyncComputeTaskPool::get().spawn(async { search() }))
    }

    fn poll(&mut self) {
        if let Self::Sought(task) = self
            && let Some(found) = check_ready(task)
        {
            *self = Self::Found(found);
        }
    }
}

impl Advice {
    pub fn ask_for_hint(&mut self, game: &Game) {
        let game = game.clone();
        self.following = false;
        self.hint = Answer::seek(move || suggest(&game));
    }

    pub fn follow_perfect_clear(&mut self) {
        self.following = !self.following;
        self.hint = Answer::Unasked;
    }

    /// The words, their colour, and the place that they are about.
    fn say(&self) -> (String, Color, Option<[Cell; 4]>) {
        match (&self.hint, &self.perfect_clear) {
            (Answer::Sought(_), _) => ("Thinking…".into(), theme::TEXT_DIM, None),
            (Answer::Found(None), _) => {
                ("The engine has no hint here.".into(), theme::TEXT_DIM, None)
            }
            (Answer::Found(Some(hint)), _) => {
                (place(hint.hold, hint.piece), theme::TEXT, Some(hint.cells))
            }
            (_, Answer::Found(Ok(steps))) if self.following => {
                let words = format!(
                    "{} {} to go.",
                    place(steps[0].hold, steps[0].piece),
                    pieces(steps.len())
                );
                (words, theme::GOLD, Some(steps[0].cells))
            }
            (_, Answer::Found(Ok(steps))) => (
                format!("★ A perfect clear is there, in {}.", pieces(steps.len())),
                theme::GOLD,
                None,
            ),
            (_, Answer::Found(Err(why))) if self.following => {
                (sentence(why), theme::TEXT_DIM, None)
            }
            _ => ("No perfect clear in sight.".into(), theme::TEXT_DIM, None),
        }
    }
}

fn place(hold: bool, piece: Piece) -> String {
    format!(
        "{} the {piece} on the dots.",
        if hold { "Hold, and put" } else { "Put" }
    )
}

fn pieces(count: usize) -> String {
    format!("{count} piece{}", if count == 1 { "" } else { "s" })
}

fn suggest(game: &Game) -> Option<Suggestion> {
    let engine = Engine::new(game.rules(), Aim::Attack).ok()?;
    let line = engine.best(&Position::of(game)?, Limit::nodes(HINT_NODES))?;
    let step = line.steps.first()?;
    Some(Suggestion {
        hold: step.hold,
        piece: step.placement.piece(),
        cells: step.placement.cells(),
    })
}

pub(super) fn panel() -> impl Bundle {
    let words = widgets::text("", theme::font(17.0, FontWeight::MEDIUM), theme::TEXT_DIM);
    (
        card(),
        children![widgets::caption("Advice"), (Words, words)],
    )
}

fn start_over(
    mut spawns: MessageReader<PieceSpawned>,
    mut edits: MessageReader<Rearranged>,
    mut boards: Query<(Entity, &Board, &mut Advice)>,
) {
    let changed: Vec<_> = spawns
        .read()
        .map(|spawn| spawn.board)
        .chain(edits.read().map(|edit| edit.board))
        .collect();
    for (_, board, mut advice) in boards
        .iter_mut()
        .filter(|(entity, ..)| changed.contains(entity))
    {
        let (game, progress) = (Game::clone(board), Cancel::default());
        let shared = progress.0.clone();
        *advice = Advice {
            perfect_clear: Answer::seek(move || {
                Ok(Solver::new(game.rules())?.hint(&game, &shared)?.steps())
            }),
            hint: Answer::Unasked,
            following: advice.following,
            _search: progress,
        };
    }
}

fn collect(mut all: Query<&mut Advice>) {
    for mut advice in &mut all {
        advice.perfect_clear.poll();
        advice.hint.poll();
    }
}

fn show(
    mut boards: Query<(&Advice, &mut Target)>,
    mut text: Single<(&mut Text, &mut TextColor), With<Words>>,
) {
    for (advice, mut target) in &mut boards {
        let (words, colour, cells) = advice.say();
        text.0.set_if_neq(Text(words));
        text.1.set_if_neq(TextColor(colour));
        target.set_if_neq(Target::new(cells, colour));
    }
}

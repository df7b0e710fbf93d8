//! What happens on a board, as cues.

use bevy::prelude::*;
use tetris_logic::{Award, Cause, Ending, Spin};
use tetris_play::*;
use tetris_session::{ClearRank, Pause, last_lines};

use super::cue::Cue;
use crate::{AttackTarget, BoardView, ViewSystems};

pub(super) fn plugin(app: &mut App) {
    let systems = (moves, results, states).chain();
    app.register_required_components::<BoardView, Heard>()
        .add_systems(PostUpdate, systems.in_set(ViewSystems::Follow));
}

/// Keeps a board quiet.
#[derive(Component, Debug, Default)]
pub struct Muted;

/// What has been announced of the things that last.
#[derive(Component, Default)]
struct Heard {
    count: u32,
    danger: bool,
    last_lines: bool,
    incoming: u32,
}

type Audible<'w, 's> = Query<'w, 's, Has<PuzzleAttempt>, (With<BoardView>, Without<Muted>)>;

fn moves(
    audible: Audible,
    mut moved: MessageReader<PieceMoved>,
    mut rotated: MessageReader<PieceRotated>,
    mut held: MessageReader<PieceHeld>,
    mut dropped: MessageReader<HardDropped>,
    mut locked: MessageReader<PieceLocked>,
    mut cues: MessageWriter<Cue>,
) {
    let moved = moved.read().filter_map(|moved| match moved.cause {
        Cause::Shift => Some((moved.board, Cue::Shift)),
        Cause::SoftDrop => Some((moved.board, Cue::SoftDrop)),
        _ => None,
    });
    let rotated = rotated.read().map(|rotated| match rotated.spin {
        Spin::None => (rotated.board, Cue::Turn),
        Spin::Mini | Spin::Full => (rotated.board, Cue::Spin),
    });
    let all = moved
        .chain(rotated)
        .chain(held.read().map(|held| (held.board, Cue::Hold)))
        .chain(dropped.read().map(|drop| (drop.board, Cue::HardDrop)))
        .chain(locked.read().map(|locked| (locked.board, Cue::Lock)));
    let heard = all.filter(|(board, _)| audible.contains(*board));
    cues.write_batch(heard.map(|(_, cue)| cue));
}

fn results(
    audible: Audible,
    in_match: Query<(), With<AttackTarget>>,
    mut scored: MessageReader<Scored>,
    mut levels: MessageReader<LevelUp>,
    mut attacks: MessageReader<AttackSent>,
    mut cancels: MessageReader<GarbageCancelled>,
    mut garbage: MessageReader<GarbageRose>,
    mut endings: MessageReader<GameOver>,
    mut cues: MessageWriter<Cue>,
) {
    let clears = scored.read().flat_map(|scored| {
        let cues = of_a_clear(&scored.award).into_iter().flatten();
        cues.map(|cue| (scored.board, cue))
    });
    let endings = endings.read().map(|over| {
        let is_puzzle = audible.get(over.board) == Ok(true);
        let cue = match (over.ending, is_puzzle) {
            (Ending::Goal, true) => Cue::Right,
            (_, true) => Cue::Wrong,
            (Ending::Goal, false) => Cue::Win,
            (_, false) => Cue::Lose,
        };
        (over.board, cue)
    });
    // A solo game counts its attack too, but there is nobody for it to fly to.
    let attacks = attacks.read().filter(|sent| in_match.contains(sent.board));
    let all = (clears.chain(endings))
        .chain(levels.read().map(|level| (level.board, Cue::LevelUp)))
        .chain(attacks.map(|sent| (sent.board, Cue::Attack)))
        .chain(cancels.read().map(|cancel| (cancel.board, Cue::Cancel)))
        .chain(garbage.read().map(|rose| (rose.board, Cue::Garbage)));
    let heard = all.filter(|(board, _)| audible.contains(*board));
    cues.write_batch(heard.map(|(_, cue)| cue));
}

/// The clear's own sound, and those of its chains, which play over it.
///
/// A [`ClearRank`] would not do here: it names only the highest rank, so a combo hides the quad.
fn of_a_clear(award: &Award) -> [Option<Cue>; 4] {
    let clear = match (award.lines, award.spin) {
        (0, _) => return [None; 4],
        _ if award.all_clear => Cue::AllClear,
        (_, Spin::Full) => Cue::SpinClear,
        (1, Spin::None) => Cue::Single,
        (2, Spin::None) => Cue::Double,
        (..4, _) => Cue::Triple,
        _ => Cue::Quad,
    };
    let in_combo = award.combo > 0;
    [
        Some(clear),
        award.back_to_back.then_some(Cue::BackToBack),
        in_combo.then_some(Cue::Combo(award.combo)),
        (in_combo && award.combo.is_multiple_of(ClearRank::LONG_COMBO)).then_some(Cue::LongCombo),
    ]
}

fn states(
    mut boards: Query<(&Board, Option<&BoardOf>, &mut Heard), Without<Muted>>,
    games: Query<&CurrentGame>,
    mut cues: MessageWriter<Cue>,
) {
    for (board, of, mut heard) in &mut boards {
        let game = of.and_then(|of| games.get(of.0).ok());
        let pause = game.map(|game| game.pause).unwrap_or_default();
        if pause == Pause::Paused {
            continue;
        }
        let now = Heard {
            count: pause.count(board),
            danger: board.in_danger(),
            last_lines: last_lines(board).is_some(),
            incoming: board.incoming().map(|(lines, _)| lines).sum(),
        };
        let news = [
            (Cue::Count, now.count != heard.count && now.count > 0),
            (Cue::Go, now.count != heard.count && now.count == 0),
            (Cue::Danger, now.danger && !heard.danger),
            (Cue::LastLines, now.last_lines && !heard.last_lines),
            (Cue::Incoming, now.incoming > heard.incoming),
        ];
        cues.write_batch(
            news.into_iter()
                .filter_map(|(cue, is_new)| is_new.then_some(cue)),
        );
        *heard = now;
    }
}

//! Plays a recording in Wallkick's own game, and compares it with the model piece by piece.

use tetris_logic::{Event, Game, Playback, Recording, ScriptStep, Summary};

use crate::Error;
use crate::model::{Placement, Run};

/// Returns the recording's result, if every piece and the final stack are as the model had them.
pub fn check(recording: &Recording, run: &Run) -> Result<Summary, Error> {
    let mut playback = Playback::new(recording);
    let locks = run
        .steps
        .iter()
        .filter(|(_, step)| matches!(step, ScriptStep::Lock(..)));
    for (((tick, _), placement), number) in locks.zip(&run.placements).zip(1..) {
        playback.run_to(recording, *tick, |_, _| ());
        if !next_tick_places(&mut playback, recording, placement) {
            return Err(Error::Diverged(number));
        }
    }
    playback.run_to(recording, recording.ticks(), |_, _| ());
    let game = playback.game();
    let ours = game.matrix().row_bits().iter().map(|row| *row as u16);
    let ends_alike = same_stack(ours, run.stack.iter().copied())
        && game.tally().pieces == run.figures.pieces
        && game.tally().dug == run.figures.dug
        && game.over() == Some(run.ending);
    match ends_alike {
        true => Ok(game.summary()),
        false => Err(Error::Diverged(run.placements.len())),
    }
}

/// Compares rows from the floor up. The matrices may differ in height.
pub fn same_stack(first: impl Iterator<Item = u16>, second: impl Iterator<Item = u16>) -> bool {
    let filled = |(_, row): &(usize, u16)| *row != 0;
    first
        .enumerate()
        .filter(filled)
        .eq(second.enumerate().filter(filled))
}

fn next_tick_places(playback: &mut Playback, recording: &Recording, wanted: &Placement) -> bool {
    let (mut placed, mut scored) = (false, false);
    let next = playback.game().ticks() + 1;
    playback.run_to(recording, next, |_, event| match event {
        Event::Locked { piece, cells, spin } => {
            placed = (piece, cells, spin) == (wanted.piece, wanted.cells, wanted.spin);
        }
        Event::Scored(award) => {
            scored = award.lines == wanted.lines
                && wanted.attack.is_none_or(|lines| lines == award.attack);
        }
        _ => {}
    });
    placed && scored && shows(playback.game(), wanted)
}

/// Whether the hold, the next piece and the garbage that waits are right after the lock.
fn shows(game: &Game, wanted: &Placement) -> bool {
    let next = game.active().map(|pose| pose.piece);
    game.hold() == wanted.hold
        && next.is_none_or(|next| next == wanted.next)
        && game.incoming().map(|(lines, _)| lines).sum::<u32>() == wanted.waiting
}

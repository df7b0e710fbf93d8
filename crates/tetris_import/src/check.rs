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
    // The matrices differ in height unless 20 rows are in view. A row that only one of them lost
    // at the top is far out of view, and makes a difference here if it ever comes back down.
    let ends_alike = ours.zip(&run.stack).all(|(ours, theirs)| ours == *theirs)
        && game.tally().pieces == run.figures.pieces
        && game.tally().dug == run.figures.dug
        && game.over() == Some(run.ending);
    match ends_alike {
        true => Ok(game.summary()),
        false => Err(Error::Diverged(run.placements.len())),
    }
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

//! The moves of a game: what the player could see, and what they did.

use tetris_logic::{
    Cell, Ending, Event, Facing, Game, Key, Piece, Playback, Pose, Recording, Ruleset, Spin,
};
use tetris_search::Placement;
use tetris_search::bot::Position;

use crate::Step;

/// A key waits a tick for each drop before it in its frame, and no frame holds this many.
const WAITING_TICKS: u32 = 50;

/// One piece of a game, from its arrival to its lock.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct PlayedMove {
    /// The moment at which the piece had just come into play.
    pub ticks: u32,
    /// All that the player could see then, the waiting garbage included.
    pub position: Position,
    /// Where they put the piece, or the one that they took from hold, and what that earned.
    pub step: Step,
    /// How the game ended, if it did before another piece locked.
    pub ending: Option<Ending>,
    /// Whether an edit, an undo or a forgiven loss came between this lock and the next.
    pub(crate) rearranged: bool,
    /// The presses that shifted and turned the piece.
    pub(crate) presses: u32,
    /// The rows of garbage that it cleared.
    pub(crate) dug: u32,
}

/// All that a player who is shown this many previews knows, while a piece is in play.
pub(crate) fn position(game: &Game, previews: usize) -> Option<Position> {
    let mut position = Position::of(game)?.with_previews(previews);
    // A hold that was buffered into the spawn left the same two pieces to choose from.
    position.can_hold = game.rules().allows(Key::Hold);
    Some(position)
}

/// The game when a piece came into play, or when its stack last changed under that piece.
struct Before {
    ticks: u32,
    position: Position,
    dug: u32,
}

impl Before {
    fn of(game: &Game, previews: usize) -> Option<Self> {
        Some(Self {
            ticks: game.ticks(),
            position: position(game, previews)?,
            dug: game.tally().dug,
        })
    }
}

/// The first `most` moves.
pub(crate) fn moves(recording: &Recording, previews: usize, most: usize) -> Vec<PlayedMove> {
    let rules = recording.start().rules();
    let mut playback = Playback::new(recording);
    let mut moves: Vec<PlayedMove> = Vec::new();
    let mut before = Before::of(playback.game(), previews);
    let mut events = Vec::new();
    for tick in 1..=recording.ticks() {
        playback.run_to(recording, tick, |_, event| events.push(event));
        if events.is_empty() {
            continue;
        }
        let (game, mut locked, mut changed) = (playback.game(), None, false);
        for event in events.drain(..) {
            changed |= matches!(event, Event::GarbageRose { .. } | Event::Rearranged);
            match (event, moves.last_mut()) {
                (Event::Locked { piece, cells, spin }, _) => {
                    locked = covering(rules, piece, cells, spin);
                }
                (Event::Scored(award), _) => {
                    if let Some(placement) = locked.take()
                        && let Some(before) = before.take()
                    {
                        moves.push(PlayedMove {
                            ticks: before.ticks,
                            step: Step {
                                board: before.position.board,
                                placement,
                                award,
                                rose: 0,
                            },
                            position: before.position,
                            ending: None,
                            rearranged: false,
                            presses: game.last_presses(),
                            dug: game.tally().dug.saturating_sub(before.dug),
                        });
                    }
                }
                (Event::Over(ending), Some(last)) => last.ending = Some(ending),
                (Event::GarbageRose { rows }, Some(last)) => last.step.rose += rows,
                (Event::Rearranged, Some(last)) => last.rearranged = true,
                _ => {}
            }
        }
        if moves.len() >= most || game.over().is_some() {
            break;
        }
        if changed || before.is_none() {
            before = Before::of(game, previews);
        }
    }
    moves
}

impl PlayedMove {
    /// The recording up to this move, for a player to take over.
    ///
    /// Keys that came in the same frame as the last drop would still be waiting to steer this
    /// piece, so they are left out.
    pub fn rewind(&self, recording: &Recording) -> Recording {
        let mut whole = recording.clone();
        whole.truncate(self.ticks);
        let all = whole.commands();
        let recent = all.partition_point(|(tick, _)| tick + WAITING_TICKS < self.ticks);
        let keeping = |commands: usize| {
            let mut rewound = whole.clone();
            rewound.truncate(self.ticks.saturating_sub(WAITING_TICKS));
            for (tick, command) in &all[recent..commands] {
                rewound.push(*tick, command.clone());
            }
            rewound.extend_to(self.ticks);
            rewound
        };
        let summary = |recording: &Recording| recording.play(|_, _| ()).summary();
        let (wanted, counts) = (summary(&whole), Vec::from_iter(recent..all.len()));
        let too_few = counts.partition_point(|count| summary(&keeping(*count)) != wanted);
        counts
            .get(too_few)
            .map_or_else(|| whole.clone(), |count| keeping(*count))
    }

    /// Whether the player topped out before another piece locked.
    pub fn is_fatal(&self) -> bool {
        matches!(
            self.ending,
            Some(Ending::BlockOut | Ending::LockOut | Ending::TopOut)
        )
    }
}

/// The placement of the piece that covers these cells.
fn covering(rules: &Ruleset, piece: Piece, cells: [Cell; 4], spin: Spin) -> Option<Placement> {
    let corner = Cell::default();
    let poses = Facing::ALL.map(|facing| {
        let pose = Pose {
            piece,
            facing,
            corner,
        };
        let first = rules.cells(pose)[0];
        pose.moved(cells[0].x - first.x, cells[0].y - first.y)
    });
    let pose = poses.into_iter().find(|pose| rules.cells(*pose) == cells)?;
    Some(Placement::new(rules, pose, spin))
}

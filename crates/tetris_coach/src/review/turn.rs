//! The turns of a game: what the player could see, and what they did.

use tetris_logic::{
    Award, Cell, Ending, Event, Facing, Game, Key, Piece, Playback, Pose, Recording, Ruleset, Spin,
};

use tetris_search::bot::Position;
use tetris_search::{Board, Placement};

/// A key waits a tick for each drop before it in its frame, and no frame holds this many.
const WAITING_TICKS: u32 = 50;

/// One piece of a game, from its arrival to its lock.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Turn {
    /// The moment at which the piece had just come into play.
    pub ticks: u32,
    /// Where the player put it, or the piece that they took from hold.
    pub played: Placement,
    /// What that earned.
    pub award: Award,
    /// The stack's height afterwards, before any garbage rose.
    pub height: u32,
    pub(crate) sight: Position,
    /// How the game ended, if this lock ended it.
    pub(crate) ending: Option<Ending>,
    /// The garbage that rose between this lock and the next.
    pub(crate) rose: u32,
    /// Whether an edit, an undo or a forgiven loss came between this lock and the next.
    pub(crate) cut: bool,
}

/// All that the player knows, while a piece is in play.
pub(crate) fn sight(game: &Game) -> Option<Position> {
    let mut position = Position::of(game)?;
    // A hold that was buffered into the spawn left the same two pieces to choose from.
    position.can_hold = game.rules().allows(Key::Hold);
    Some(position)
}

/// The first `most` turns.
pub(crate) fn turns(recording: &Recording, most: usize) -> Vec<Turn> {
    let rules = recording.start().rules();
    let mut playback = Playback::new(recording);
    let mut turns: Vec<Turn> = Vec::new();
    let mut open = sight(playback.game()).map(|sight| (0, sight));
    let mut events = Vec::new();
    for tick in 1..=recording.ticks() {
        playback.run_to(recording, tick, |_, event| events.push(event));
        if events.is_empty() {
            continue;
        }
        let (mut locked, earlier) = (None, turns.len());
        for event in events.drain(..) {
            let just_locked = turns.len() > earlier;
            match (event, turns.last_mut()) {
                (Event::Locked { piece, cells, spin }, _) => {
                    locked = covering(rules, piece, cells, spin);
                }
                (Event::Scored(award), _) => {
                    if let Some((played, (ticks, sight))) = locked.take().zip(open.take()) {
                        turns.push(Turn::new(ticks, sight, played, award));
                    }
                }
                (Event::Over(ending), Some(last)) if just_locked => last.ending = Some(ending),
                (Event::GarbageRose { rows }, Some(last)) => last.rose += rows,
                (Event::Rearranged, Some(last)) => last.cut = true,
                _ => {}
            }
            if matches!(event, Event::GarbageRose { .. } | Event::Rearranged) {
                open = None;
            }
        }
        if turns.len() >= most || playback.game().over().is_some() {
            break;
        }
        open = open.or_else(|| sight(playback.game()).map(|sight| (tick, sight)));
    }
    turns
}

impl Turn {
    fn new(ticks: u32, sight: Position, played: Placement, award: Award) -> Self {
        Self {
            ticks,
            played,
            award,
            height: sight.board.after(played).0.stack_height(),
            sight,
            ending: None,
            rose: 0,
            cut: false,
        }
    }

    /// The recording up to this turn, for a player to take over.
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

    pub(crate) fn is_loss(&self) -> bool {
        matches!(
            self.ending,
            Some(Ending::BlockOut | Ending::LockOut | Ending::TopOut)
        )
    }

    /// The stack with the piece in it, before any rows clear.
    pub(crate) fn filled(&self) -> Board {
        let mut board = self.sight.board;
        board.fill(self.played);
        board
    }

    /// The stack once the piece had locked and its rows had cleared.
    pub(crate) fn after(&self) -> Board {
        self.sight.board.after(self.played).0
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

//! TETR.IO's rules, as far as a replay needs them.
//!
//! A file holds keys and no placements, so the game is played again here. The arithmetic is that
//! of the original, in doubles and in the same order, because one rounding can move a piece.

mod attack;
mod fall;
mod garbage;
mod keys;
mod lock;
mod piece;
mod random;
mod script;
mod stack;

use jiff::Timestamp;
use tetris_logic::{Cell, Ending, Piece, Ruleset, ScriptStep, Spin};

use crate::file::{Event, EventKind, Growth, Input, Options};
use crate::{Error, Figures};
use garbage::Garbage;
use keys::Keys;
use piece::Falling;
use random::Queue;
use script::Script;
use stack::Stack;

/// Version 19 changed twice without a new number. These are its three forms, oldest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Era {
    /// The opener phase is one piece shorter, and cancelling leaves the hole where it is.
    ShortOpener,
    /// Cancelling leaves the hole where it is.
    FixedHole,
    Current,
}

/// One lock, and what the player could see just after it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Placement {
    pub piece: Piece,
    pub cells: [Cell; 4],
    pub spin: Spin,
    pub lines: u32,
    /// None, unless it cleared rows in a game that counts attack.
    pub attack: Option<u32>,
    pub hold: Option<Piece>,
    pub next: Piece,
    pub waiting: u32,
}

/// A board that has been played again.
pub struct Run {
    pub steps: Vec<(u32, ScriptStep)>,
    pub queue: Vec<Piece>,
    pub placements: Vec<Placement>,
    pub figures: Figures,
    /// From the floor up, with bit x set where column x is filled.
    pub stack: Vec<u16>,
    pub ending: Ending,
}

/// Why play stopped before the last frame.
enum Stop {
    /// A piece locked out of view.
    LockOut,
    /// A piece had no room, or the objective was reached.
    Over,
    Refused(Error),
}

type Flow = Result<(), Stop>;

struct Model<'a> {
    options: &'a Options,
    era: Era,
    /// TETR.IO's shapes and kicks are those of the `modern` preset.
    shapes: Ruleset,
    stack: Stack,
    queue: Queue,
    piece: Falling,
    hold: Option<Piece>,
    may_hold: bool,
    keys: Keys,
    garbage: Garbage,
    frame: u32,
    gravity: f64,
    multiplier: f64,
    level: u32,
    lines_in_level: u32,
    combo: u32,
    back_to_back: u32,
    figures: Figures,
    placements: Vec<Placement>,
    script: Script,
}

/// Plays a board, which the file says ended in `ending`, and gives up after `most_steps`.
pub fn run(input: &Input, era: Era, ending: Ending, most_steps: usize) -> Result<Run, Error> {
    let mut model = Model::new(&input.options, era);
    let ending = match model.play(&input.events, input.frames, most_steps) {
        Err(Stop::Refused(error)) => return Err(error),
        Err(Stop::LockOut) if ending != Ending::Goal => Ending::LockOut,
        _ => ending,
    };
    model.script.push(ScriptStep::End(ending));
    Ok(Run {
        stack: model.stack.rows().collect(),
        steps: model.script.into_steps(),
        queue: model.queue.into_pieces(),
        placements: model.placements,
        figures: model.figures,
        ending,
    })
}

impl Era {
    /// The forms to try for a game, the likeliest first.
    pub fn to_try(version: u32, date: Option<Timestamp>) -> Vec<Self> {
        if version < 19 {
            return vec![Self::Current];
        }
        // 2025-02-16 00:00 and 2025-05-06 19:00, in UTC.
        match date.map_or(i64::MAX, Timestamp::as_second) {
            ..1_739_664_000 => vec![Self::ShortOpener, Self::FixedHole, Self::Current],
            1_739_664_000..1_746_558_000 => vec![Self::FixedHole, Self::Current, Self::ShortOpener],
            _ => vec![Self::Current, Self::FixedHole, Self::ShortOpener],
        }
    }

    /// The pieces of the opener phase.
    pub fn opener_pieces(self, options: &Options) -> u32 {
        let fewer = u32::from(self == Self::ShortOpener);
        options.attack.opener_pieces.saturating_sub(fewer)
    }
}

impl<'a> Model<'a> {
    fn new(options: &'a Options, era: Era) -> Self {
        let cancelling_moves_hole = options.version >= 19 && era == Era::Current;
        let level = options.levels.map_or(1, |levels| levels.first);
        Self {
            options,
            era,
            shapes: Ruleset::preset("modern").expect("it is a preset"),
            stack: Stack::new(options.height),
            queue: Queue::new(options.seed, options.no_szo),
            piece: Falling::new(Piece::O),
            hold: None,
            may_hold: true,
            keys: Keys::default(),
            garbage: Garbage::new(options.garbage, options.seed, cancelling_moves_hole),
            frame: 0,
            gravity: (options.levels).map_or(options.gravity.start, |levels| levels.gravity(level)),
            multiplier: options.attack.multiplier.start,
            level,
            lines_in_level: 0,
            combo: 0,
            back_to_back: 0,
            figures: Figures::default(),
            placements: Vec::new(),
            script: Script::default(),
        }
    }

    fn play(&mut self, mut events: &[Event], frames: u32, most_steps: usize) -> Flow {
        if self.level > 1 {
            self.script.push(ScriptStep::Level(self.level));
        }
        self.next_piece()?;
        while self.frame <= frames {
            let count = events
                .iter()
                .take_while(|event| event.frame == self.frame)
                .count();
            let (now, later) = events.split_at(count);
            events = later;
            self.run_frame(now)?;
            if self.script.len() > most_steps {
                let (what, limit) = ("moves", crate::limits::STEPS as u64);
                return Err(Stop::Refused(Error::TooLarge { what, limit }));
            }
        }
        Ok(())
    }

    fn run_frame(&mut self, events: &[Event]) -> Flow {
        let mut time = 0.0;
        for event in events {
            match event.kind {
                EventKind::Key(key) => {
                    if key.subframe > time {
                        self.script.set_time(f64::from(self.frame) + key.subframe);
                        self.advance(key.subframe - time)?;
                        time = key.subframe;
                    }
                    self.apply_key(key)?;
                }
                EventKind::Attack(attack) => {
                    self.garbage.receive(attack).map_err(Stop::Refused)?;
                    self.show_waiting();
                }
                EventKind::Confirm(id) => self.garbage.confirm(id, self.frame),
            }
        }
        self.frame += 1;
        self.script.set_time(self.frame.into());
        self.advance(1.0 - time)?;
        if self.garbage.mark_ready(self.frame) {
            self.show_waiting();
        }
        if let Some(hole) = self.garbage.enter(self.frame) {
            self.raise_under_piece(hole)?;
        }
        self.gravity += self.gain(self.options.gravity);
        self.multiplier += self.gain(self.options.attack.multiplier);
        Ok(())
    }

    /// Lets this share of a frame pass. Two halves do not equal a whole, so none may be merged.
    fn advance(&mut self, time: f64) -> Flow {
        self.auto_shift(time);
        self.fall(time)
    }

    fn gain(&self, growth: Growth) -> f64 {
        match f64::from(self.frame) > growth.after {
            true => growth.per_second / 60.0,
            false => 0.0,
        }
    }

    fn show_waiting(&mut self) {
        self.script.show_waiting(self.garbage.waiting());
    }
}

//! A game with a player at it, and all that it has reported.

use tetris_logic::{
    Award, Cell, Command, Event, Game, Key, Mode, Move, Piece, Recording, Ruleset, Start,
};

use crate::stacker;

/// A start under a preset, at a level that does not rise.
pub fn start(preset: &str, board: &[&str], queue: &str) -> Start {
    start_under(Ruleset::preset(preset).unwrap(), board, queue)
}

pub fn start_under(rules: Ruleset, board: &[&str], queue: &str) -> Start {
    Start::new(rules, Mode::new("test", "Test"), 0)
        .with_board(board)
        .unwrap()
        .with_queue(Piece::parse_queue(queue).unwrap())
}

pub fn rules(toml: &str) -> Ruleset {
    Ruleset::from_toml(toml).unwrap()
}

/// Cells as rows of `X` and `.`, from their top row down, across ten columns.
pub fn picture(cells: [Cell; 4]) -> String {
    let ys = cells.map(|cell| cell.y);
    let rows = (*ys.iter().min().unwrap()..=*ys.iter().max().unwrap()).rev();
    let letter = |x, y| ['.', 'X'][usize::from(cells.contains(&Cell::new(x, y)))];
    let rows = rows.map(|y| (0..10).map(|x| letter(x, y)).collect::<String>());
    rows.collect::<Vec<_>>().join("/")
}

pub struct Table {
    pub game: Game,
    pub recording: Recording,
    pub events: Vec<Event>,
    rate: [u64; 2],
    frames_run: u64,
}

impl Table {
    pub fn new(start: Start) -> Self {
        let rules = serde_json::to_value(start.rules()).unwrap();
        Self {
            game: Game::new(&start),
            recording: Recording::new(start),
            events: Vec::new(),
            rate: serde_json::from_value(rules["frame_rate"].clone()).unwrap(),
            frames_run: 0,
        }
    }

    pub fn send(&mut self, command: Command) -> &mut Self {
        self.recording.send(&mut self.game, command);
        self
    }

    pub fn press(&mut self, key: Key) -> &mut Self {
        self.send(Command::Press(key))
    }

    pub fn release(&mut self, key: Key) -> &mut Self {
        self.send(Command::Release(key))
    }

    pub fn tap(&mut self, key: Key) -> &mut Self {
        self.press(key).release(key)
    }

    /// Queues moves, written as for `sim`.
    pub fn steps(&mut self, moves: &str) -> &mut Self {
        for word in moves.split_whitespace() {
            self.send(Command::Step(word.parse().unwrap()));
        }
        self
    }

    /// Makes moves with no time passing.
    pub fn play(&mut self, moves: &str) -> &mut Self {
        for word in moves.split_whitespace() {
            let step: Move = word.parse().unwrap();
            self.game.play(step, |event| self.events.push(event));
        }
        self
    }

    pub fn run(&mut self, ticks: u32) -> &mut Self {
        for _ in 0..ticks {
            self.game.tick(|event| self.events.push(event));
        }
        self.recording.extend_to(self.game.ticks());
        self
    }

    /// Runs through this many more frames, in a game with no countdown.
    pub fn frames(&mut self, frames: u64) -> &mut Self {
        self.frames_run += frames;
        let tick = (1000 * (self.frames_run - 1) * self.rate[1]).div_ceil(self.rate[0]);
        self.run(tick as u32 + 1 - self.game.ticks())
    }

    /// How many frames run before `done` holds.
    pub fn frames_until(&mut self, done: impl Fn(&Self) -> bool) -> u32 {
        let found = (1..=5000).find(|_| done(self.frames(1)));
        found.expect("it never happened")
    }

    /// Locks the piece where it would land, and counts the frames from that to the next spawn.
    pub fn frames_to_next_piece(&mut self) -> u32 {
        self.steps("floor down").frames(1);
        assert_eq!(self.game.active(), None);
        self.frames_until(|table| table.game.active().is_some())
    }

    /// Lets the stacker place up to this many pieces, and returns when the next is in play.
    pub fn stack(&mut self, pieces: u32) -> &mut Self {
        let last = self.game.tally().pieces + pieces;
        while self.game.over().is_none() {
            if self.game.active().is_none() {
                self.run(1);
                continue;
            }
            if self.game.tally().pieces >= last {
                break;
            }
            for step in stacker::plan(&self.game) {
                self.send(Command::Step(step));
            }
            let fixed = self.game.rules().fixes_handling();
            self.steps(if fixed { "floor down" } else { "drop" });
            self.run(if fixed { 20 } else { 1 });
        }
        self
    }

    pub fn piece(&self) -> Piece {
        self.game.active().unwrap().piece
    }

    pub fn shape(&self) -> String {
        picture(self.game.active_cells().unwrap())
    }

    pub fn left(&self) -> i32 {
        let cells = self.game.active_cells().unwrap();
        cells.iter().map(|cell| cell.x).min().unwrap()
    }

    pub fn bottom(&self) -> i32 {
        let cells = self.game.active_cells().unwrap();
        cells.iter().map(|cell| cell.y).min().unwrap()
    }

    pub fn board(&self) -> Vec<String> {
        self.game.matrix().picture()
    }

    pub fn locks(&self) -> u32 {
        self.game.tally().pieces
    }

    pub fn awards(&self) -> Vec<Award> {
        let award = |event: &Event| match event {
            Event::Scored(award) => Some(*award),
            _ => None,
        };
        self.events.iter().filter_map(award).collect()
    }
}

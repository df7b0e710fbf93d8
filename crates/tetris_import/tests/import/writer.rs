//! Writes TETR.IO's files, and plays games to put in them.

use serde_json::{Value, json};
use tetris_logic::{Game, Matrix, Mode, Move, Piece, Ruleset, Start};

/// One board of a file. Its keys come a frame apart.
#[derive(Clone)]
pub struct Board {
    pub options: Value,
    pub events: Vec<Value>,
    pub frame: u32,
    /// Pieces, lines, attack, lines sent and garbage rows cleared.
    pub figures: [u32; 5],
    pub reason: &'static str,
    pub final_board: Value,
}

impl Board {
    /// A board under the league's options, on which nothing happens.
    pub fn new(seed: u32) -> Self {
        let options = json!({
            "version": 19, "seed": seed, "hasgarbage": true, "allow180": true, "nolockout": true,
            "gmargin": 7200, "gincrease": 0.0035, "garbagemargin": 10800, "garbageincrease": 0.008,
            "spinbonuses": "all-mini+", "b2bcharging": true, "b2bcharge_base": 3, "openerphase": 14,
            "allclear_garbage": 5, "allclear_b2b": 1, "allclear_b2b_sends": true,
            "allclear_b2b_dupes": false, "garbagespecialbonus": true,
            "handling": { "das": 7, "arr": 0, "dcd": 0, "sdf": 41, "safelock": true, "cancel": false },
        });
        Self {
            options,
            events: Vec::new(),
            frame: 0,
            figures: [0; 5],
            reason: "topout",
            final_board: Value::Null,
        }
    }

    pub fn event(&mut self, kind: &str, data: Value) -> &mut Self {
        (self.events).push(json!({ "frame": self.frame, "type": kind, "data": data }));
        self
    }

    pub fn wait(&mut self, frames: u32) -> &mut Self {
        self.frame += frames;
        self
    }

    pub fn press(&mut self, key: &str) -> &mut Self {
        self.event("keydown", json!({ "key": key, "subframe": 0.3 }))
            .wait(1)
    }

    pub fn tap(&mut self, key: &str) -> &mut Self {
        self.figures[0] += u32::from(key == "hardDrop");
        self.press(key)
            .event("keyup", json!({ "key": key, "subframe": 0.1 }))
            .wait(1)
    }

    pub fn stats(&self) -> Value {
        let [pieces, lines, attack, sent, cleared] = self.figures;
        let garbage = json!({ "attack": attack, "sent": sent, "cleared": cleared });
        json!({ "piecesplaced": pieces, "lines": lines, "garbage": garbage })
    }

    /// In the new layout.
    pub fn replay(&self) -> Value {
        let mut ended = self.clone();
        ended.event("end", json!({ "game": { "board": self.final_board } }));
        let results = json!({ "stats": self.stats(), "gameoverreason": self.reason });
        json!({ "frames": self.frame, "events": ended.events, "options": self.options, "results": results })
    }
}

/// A `.ttrm` file. Each round has its boards with their players' names.
pub fn match_file(rounds: &[Vec<(&str, Board)>]) -> Value {
    let entry = |(name, board): &(&str, Board)| json!({ "id": name, "username": name, "replay": board.replay() });
    let rounds = rounds
        .iter()
        .map(|round| round.iter().map(entry).collect::<Value>());
    json!({ "ts": "2026-03-27T14:11:37.321Z", "users": [], "replay": { "rounds": rounds.collect::<Value>() } })
}

/// TETR.IO's random numbers, from 0 to 1.
pub fn draws(seed: u32) -> impl Iterator<Item = f64> {
    let states = std::iter::successors(Some(u64::from(seed)), |state| {
        Some(state * 16807 % 2_147_483_647)
    });
    states
        .skip(1)
        .map(|state| (state - 1) as f64 / 2_147_483_646.0)
}

/// Plays under Wallkick's own `league` rules, and writes its keys and figures into a board. The
/// importer's model has no part in this, so the two check each other.
pub struct Stacker {
    pub board: Board,
    pub game: Game,
}

impl Stacker {
    pub fn new(seed: u32) -> Self {
        let mut draws = draws(seed);
        let mut bag = || {
            let mut bag = Piece::parse_queue("ZLOSIJT").unwrap();
            for place in (1..7).rev() {
                bag.swap(place, (draws.next().unwrap() * (place + 1) as f64) as usize);
            }
            bag
        };
        let start = Start::new(Ruleset::preset("league").unwrap(), Mode::versus(1), 0);
        let game = Game::new(&start.with_queue((0..60).flat_map(|_| bag())));
        let board = Board::new(seed);
        Self { board, game }
    }

    /// Drops a piece where it leaves the stack lowest and with the fewest holes.
    pub fn place(&mut self) {
        let ways = (0..4).flat_map(|turns| {
            (-5_i32..=5).map(move |columns| {
                let shift = if columns < 0 { Move::Left } else { Move::Right };
                let shifts = vec![shift; columns.unsigned_abs() as usize];
                [vec![Move::Clockwise; turns], shifts, vec![Move::Drop]].concat()
            })
        });
        let after = |moves: &Vec<Move>| {
            let mut game = self.game.clone();
            moves.iter().for_each(|step| game.play(*step, |_| ()));
            game
        };
        let best = ways
            .min_by_key(|moves| (cost(after(moves).matrix()), moves.len()))
            .unwrap();
        self.game = after(&best);
        for step in best {
            self.board.tap(match step {
                Move::Left => "moveLeft",
                Move::Right => "moveRight",
                Move::Clockwise => "rotateCW",
                _ => "hardDrop",
            });
        }
        let tally = self.game.tally();
        self.board.figures = [tally.pieces, tally.lines, tally.attack, tally.attack, 0];
        self.board.wait(20);
    }

    pub fn played(seed: u32, pieces: u32) -> Self {
        let mut stacker = Self::new(seed);
        (0..pieces).for_each(|_| stacker.place());
        stacker
    }
}

fn cost(matrix: &Matrix) -> u32 {
    let (mut covered, mut cost) = (0, 0);
    for (y, row) in matrix.row_bits().iter().enumerate().rev() {
        covered |= row;
        let steps = ((covered ^ covered >> 1) & 0x1ff).count_ones();
        cost += 30 * (covered & !row).count_ones() + 3 * steps + y as u32 * row.count_ones();
    }
    cost
}

//! TETR.IO's random numbers, and the bags that they deal.

use tetris_logic::Piece;

const MODULUS: i64 = 2_147_483_647;
const BAG: [Piece; 7] = [
    Piece::Z,
    Piece::L,
    Piece::O,
    Piece::S,
    Piece::I,
    Piece::J,
    Piece::T,
];

/// The generator of Park and Miller.
pub struct Random(i64);

impl Random {
    pub fn new(seed: i64) -> Self {
        let state = seed % MODULUS;
        Self(if state > 0 {
            state
        } else {
            state + MODULUS - 1
        })
    }

    /// A whole number below `count`.
    pub fn below(&mut self, count: u8) -> u8 {
        self.0 = self.0 * 16807 % MODULUS;
        let draw = (self.0 - 1) as f64 / (MODULUS - 1) as f64;
        (draw * f64::from(count)) as u8
    }

    /// Makes a draw whose result does not matter.
    pub fn skip(&mut self) {
        self.below(1);
    }
}

/// Every piece that has been dealt, and whole bags of those to come.
pub struct Queue {
    random: Random,
    pieces: Vec<Piece>,
    taken: usize,
}

impl Queue {
    pub fn new(seed: i64, no_szo: bool) -> Self {
        let mut queue = Self {
            random: Random::new(seed),
            pieces: Vec::new(),
            taken: 0,
        };
        queue.add_bag();
        while no_szo && matches!(queue.pieces[0], Piece::S | Piece::Z | Piece::O) {
            queue.pieces.rotate_left(1);
        }
        queue
    }

    pub fn take(&mut self) -> Piece {
        self.taken += 1;
        if self.pieces.len() < self.taken + BAG.len() {
            self.add_bag();
        }
        self.pieces[self.taken - 1]
    }

    /// At least seven pieces, once one has been taken.
    pub fn upcoming(&self) -> &[Piece] {
        &self.pieces[self.taken..]
    }

    pub fn into_pieces(self) -> Vec<Piece> {
        self.pieces
    }

    fn add_bag(&mut self) {
        let mut bag = BAG;
        for place in (1..BAG.len()).rev() {
            bag.swap(place, self.random.below(place as u8 + 1).into());
        }
        self.pieces.extend(bag);
    }
}

//! A whole file: its players, and the boards of its rounds.

use jiff::Timestamp;
use tetris_logic::{Handling, Mode};

use crate::board::{Board, Context, reproduce};
use crate::file::{self, Entry};
use crate::{Error, limits};

/// A file that has been read, and each of whose boards has been played again.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Import {
    /// A hash of its seeds and keys. It is the same for one game, however the file was saved.
    pub id: u64,
    /// When it was played, if the file says.
    pub date: Option<Timestamp>,
    /// The one or two players, in the order of the first round.
    pub players: Vec<Player>,
    /// The boards of each round, in the file's order, which changes from round to round.
    pub rounds: Vec<Vec<Board>>,
}

/// Someone who played.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Player {
    /// A stranger's text, which may be empty or hold control characters.
    pub name: String,
    /// Their handling in the last round that gives it.
    pub handling: Option<Handling>,
}

impl Import {
    /// Reads the bytes of a `.ttr` or `.ttrm` file: UTF-8, or UTF-16 with a byte-order mark.
    ///
    /// A board that cannot be reproduced does not fail the file. It holds its own error.
    pub fn read(bytes: &[u8]) -> Result<Self, Error> {
        let json = file::parse(bytes)?;
        let entries = file::rounds(&json)?;
        let first = &entries[0];
        let sides = entries.iter().map(|round| sides(round, first));
        let sides: Vec<_> = sides.collect::<Result<_, _>>()?;
        let of_side = |side: usize| {
            let rounds = entries.iter().zip(&sides);
            rounds.map(move |(round, sides)| &round[sides[side]])
        };

        let wins = (0..first.len()).map(|side| of_side(side).filter(|entry| won(entry)).count());
        let first_to = wins.max().unwrap_or(0).max(1) as u32;
        let mut context = Context {
            date: file::date(&json),
            versus: (first.len() > 1).then(|| Mode::versus(first_to)),
            steps_left: limits::STEPS,
        };
        let mut board = |(entry, &side): (&Entry, &usize)| Board {
            side,
            won: won(entry),
            stated: entry.stated().unwrap_or_default(),
            game: reproduce(entry, &mut context),
        };
        let rounds = entries.iter().zip(&sides);
        let rounds = rounds.map(|(round, sides)| round.iter().zip(sides).map(&mut board).collect());
        let player = |side: usize| Player {
            name: first[side].name.chars().take(limits::NAME_CHARS).collect(),
            handling: of_side(side).rev().find_map(Entry::handling),
        };
        Ok(Self {
            rounds: rounds.collect(),
            // Each player's copy of a match may list the boards of a round in its own order.
            id: entries
                .iter()
                .flatten()
                .map(hash)
                .fold(0, u64::wrapping_add),
            date: file::date(&json),
            players: (0..first.len()).map(player).collect(),
        })
    }
}

fn won(entry: &Entry) -> bool {
    entry.reason == "winner"
}

/// The side of each board of a round. Being a swap or none, it also gives each side's board.
fn sides(round: &[Entry], first: &[Entry]) -> Result<[usize; 2], Error> {
    let ids = || round.iter().map(|entry| entry.id);
    // A damaged board may have lost its name, and the other then tells the sides.
    let fits = |(id, known): (&serde_json::Value, &Entry)| {
        id.is_null() || known.id.is_null() || id == known.id
    };
    if ids().zip(first).all(fits) {
        Ok([0, 1])
    } else if ids().rev().zip(first).all(fits) {
        Ok([1, 0])
    } else {
        Err(Error::Players)
    }
}

/// FNV-1a. The standard library's hash may change between releases, and this one is stored.
fn hash(entry: &Entry) -> u64 {
    let bytes = entry.identity().flat_map(u64::to_le_bytes);
    bytes.fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
    })
}

//! What is kept of a review.

use std::iter::Sum;

use serde::{Deserialize, Serialize};
use tetris_search::finesse;

use crate::Aim;
use crate::review::{Fault, Judgement, PlayedMove, Review, Verdict, accuracy};

/// The figures and the errors of a solo game or of one side's round: small, and quick to read.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Digest {
    /// What was counted.
    pub totals: Totals,
    /// The mistakes and blunders, in the order of play.
    pub errors: Vec<NotedError>,
}

/// A mistake or a blunder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct NotedError {
    /// Which move, from 0.
    pub index: u32,
    /// What was wrong.
    pub fault: Fault,
    /// In hundredths of a hole.
    pub loss: u32,
    /// Whether it looked like a slip of the fingers.
    pub misdrop: bool,
}

/// Counts that can be added over games. Each measure of play is a ratio of two of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Totals {
    /// The pieces placed.
    pub pieces: u64,
    /// The time that they took.
    pub time_ms: u64,
    pub(super) judged: u64,
    /// The sum of each judged move's accuracy, from 0 to 100.
    pub(super) accuracy: u64,
    /// The pieces, time, attack and garbage cleared of the games that were played for attack.
    pub(super) attack_pieces: u64,
    pub(super) attack_ms: u64,
    pub(super) attack: u64,
    pub(super) attack_dug: u64,
    /// The pieces whose finesse could be judged, and those of them with no fault.
    pub(super) finesse_pieces: u64,
    pub(super) finesse_clean: u64,
    /// The pieces placed with garbage on the board, and the rows of it that they cleared.
    pub(super) dig_pieces: u64,
    pub(super) dug: u64,
}

impl Digest {
    /// Of a review with every move judged, of a game that took `time_ms`.
    pub fn new(review: &Review, judgements: &[Judgement], time_ms: u32) -> Self {
        let (moves, rules) = (review.moves(), review.rules());
        let total = |of: fn(&PlayedMove) -> u32| moves.iter().map(of).map(u64::from).sum::<u64>();
        let judged = judgements
            .iter()
            .filter(|one| one.verdict != Verdict::NotJudged);
        let judged = judged.count() as u64;
        let mut totals = Totals {
            pieces: moves.len() as u64,
            time_ms: time_ms.into(),
            judged,
            accuracy: (accuracy(judgements).unwrap_or(0.0) * judged as f64).round() as u64,
            dig_pieces: total(|played| (played.position.garbage_rows > 0).into()),
            dug: total(|played| played.dug),
            ..Totals::default()
        };
        if review.aim() == Aim::Attack {
            (totals.attack_pieces, totals.attack_ms) = (totals.pieces, totals.time_ms);
            totals.attack = total(|played| played.step.award.attack);
            totals.attack_dug = totals.dug;
        }
        for played in moves {
            let matrix = played.step.board.to_matrix(rules);
            if let Some(fewest) = finesse(rules, &matrix, played.step.placement) {
                totals.finesse_pieces += 1;
                totals.finesse_clean += u64::from(played.presses as usize <= fewest.len());
            }
        }
        let note = |(judged, index): (&Judgement, u32)| {
            Some(NotedError {
                index,
                fault: (judged.reason.fault()).filter(|_| judged.verdict.is_error())?,
                loss: judged.loss,
                misdrop: judged.misdrop.is_some(),
            })
        };
        let errors = judgements.iter().zip(0..).filter_map(note).collect();
        Self { totals, errors }
    }
}

impl Sum for Totals {
    fn sum<I: Iterator<Item = Self>>(all: I) -> Self {
        all.fold(Self::default(), |a, b| Self {
            pieces: a.pieces.saturating_add(b.pieces),
            time_ms: a.time_ms.saturating_add(b.time_ms),
            judged: a.judged.saturating_add(b.judged),
            accuracy: a.accuracy.saturating_add(b.accuracy),
            attack_pieces: a.attack_pieces.saturating_add(b.attack_pieces),
            attack_ms: a.attack_ms.saturating_add(b.attack_ms),
            attack: a.attack.saturating_add(b.attack),
            attack_dug: a.attack_dug.saturating_add(b.attack_dug),
            finesse_pieces: a.finesse_pieces.saturating_add(b.finesse_pieces),
            finesse_clean: a.finesse_clean.saturating_add(b.finesse_clean),
            dig_pieces: a.dig_pieces.saturating_add(b.dig_pieces),
            dug: a.dug.saturating_add(b.dug),
        })
    }
}

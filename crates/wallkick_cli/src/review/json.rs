//! A review as `--json` prints it.

use serde::Serialize;
use tetris_coach::review::{Judgement, Review, Turn, accuracy};
use tetris_logic::{Cell, Piece, Spin};
use tetris_search::Placement;

#[derive(Serialize)]
pub struct Report {
    accuracy: Option<f64>,
    aim: String,
    moves: Vec<Judged>,
}

#[derive(Serialize)]
struct Judged {
    #[serde(flatten)]
    played: Placed,
    verdict: String,
    loss: f64,
    reason: String,
    best: Option<Placed>,
    then: Vec<Placed>,
}

#[derive(Serialize)]
struct Placed {
    piece: Piece,
    cells: [Cell; 4],
    spin: Spin,
}

impl From<Placement> for Placed {
    fn from(placement: Placement) -> Self {
        let mut cells = placement.cells();
        cells.sort_unstable();
        let (piece, spin) = (placement.piece(), placement.spin());
        Self { piece, cells, spin }
    }
}

pub fn report(review: &Review) -> Report {
    let judgements: Vec<_> = review.judgements().collect();
    let judged = |(turn, judgement): (&Turn, &Judgement)| {
        let mut line = judgement.best.iter().map(|step| step.placement.into());
        Judged {
            played: turn.played.into(),
            verdict: judgement.verdict.to_string(),
            loss: f64::from(judgement.loss) / 100.0,
            reason: judgement.reason.to_string(),
            best: line.next(),
            then: line.collect(),
        }
    };
    Report {
        accuracy: accuracy(&judgements).map(|share| (10.0 * share).round() / 10.0),
        aim: format!("{:?}", review.aim()).to_lowercase(),
        moves: review.turns().iter().zip(&judgements).map(judged).collect(),
    }
}

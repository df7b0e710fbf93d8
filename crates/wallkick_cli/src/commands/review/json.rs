//! A review as `--json` prints it.

use serde::Serialize;
use tetris_coach::Aim;
use tetris_coach::review::{Cost, Fault, Judgement, Misdrop, PlayedMove, Praise, Review, Verdict};
use tetris_coach::review::{accuracy, key_moments};
use tetris_logic::{Cell, Piece, Spin};
use tetris_search::Placement;
use tetris_session::coach::words;

#[derive(Serialize)]
pub struct Report {
    accuracy: Option<f64>,
    aim: Aim,
    /// Counted from 1.
    moments: Vec<usize>,
    moves: Vec<Judged>,
}

#[derive(Serialize)]
struct Judged {
    #[serde(flatten)]
    played: Placed,
    verdict: Verdict,
    loss: f64,
    reason: String,
    fault: Option<Fault>,
    marks: Vec<Cell>,
    cost: Option<Cost>,
    misdrop: Option<Slip>,
    praise: Option<Praise>,
    best: Option<Placed>,
    then: Vec<Placed>,
}

#[derive(Serialize)]
struct Slip {
    by: &'static str,
    intended: Placed,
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
    let judged = |(played, judged): (&PlayedMove, &Judgement)| {
        let mut line = judged.best.iter().map(|step| step.placement.into());
        Judged {
            played: played.step.placement.into(),
            verdict: judged.verdict,
            loss: f64::from(judged.loss) / 100.0,
            reason: words::reason(&judged.reason).english(),
            fault: judged.reason.fault(),
            marks: judged.marks.clone(),
            cost: judged.cost,
            misdrop: judged.misdrop.map(|misdrop| Slip {
                by: match misdrop {
                    Misdrop::Column(_) => "column",
                    Misdrop::Rotation(_) => "rotation",
                },
                intended: misdrop.intended().into(),
            }),
            praise: judged.praise,
            best: line.next(),
            then: line.collect(),
        }
    };
    Report {
        accuracy: accuracy(&judgements).map(|share| (10.0 * share).round() / 10.0),
        aim: review.aim(),
        moments: key_moments(&judgements)
            .iter()
            .map(|index| index + 1)
            .collect(),
        moves: review.moves().iter().zip(&judgements).map(judged).collect(),
    }
}

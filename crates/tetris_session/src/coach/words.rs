//! What to say of the coach's typed values.

use jiff::Timestamp;
use tetris_coach::Aim;
use tetris_coach::insights::{Habit, Measure, Trend};
use tetris_coach::puzzle::{Outcome, Task};
use tetris_coach::review::{Cost, Fault, Judgement, Misdrop, Praise, Reason, Verdict};
use tetris_logic::{Award, Move, Piece, Spin};
use wording::Phrase;

use crate::text;

/// Such as "Mistake".
pub fn verdict(verdict: Verdict) -> Phrase {
    match verdict {
        Verdict::NotJudged => text!("verdict-not-judged"),
        Verdict::Best => text!("verdict-best"),
        Verdict::Good => text!("verdict-good"),
        Verdict::Inaccuracy => text!("verdict-inaccuracy"),
        Verdict::Mistake => text!("verdict-mistake"),
        Verdict::Blunder => text!("verdict-blunder"),
    }
}

/// An aim, in words that follow "judged for" or "play for".
pub fn aim(aim: Aim) -> Phrase {
    match aim {
        Aim::Attack => text!("review-aim-attack"),
        Aim::Stack => text!("review-aim-stack"),
        Aim::Dig => text!("review-aim-dig"),
    }
}

/// A clear, such as "a T-spin double".
pub fn clear(award: &Award) -> Phrase {
    let (piece, lines) = (award.piece.unwrap_or(Piece::T).to_string(), award.lines);
    match award.spin {
        _ if award.all_clear => text!("review-clear-perfect"),
        Spin::None => text!("review-clear-plain", lines = lines),
        Spin::Mini => text!(
            "review-clear-mini",
            piece = piece,
            rows = text!("review-rows", lines = lines)
        ),
        Spin::Full => text!(
            "review-clear-spin",
            piece = piece,
            rows = text!("review-rows", lines = lines)
        ),
    }
}

/// The rest of a sentence about a move, such as "covers the well".
pub fn reason(reason: &Reason) -> Phrase {
    match reason {
        Reason::TopsOut => text!("reason-tops-out"),
        Reason::CoversWell => text!("reason-covers-well"),
        Reason::LeavesHoles(count) => text!("reason-leaves-holes", count = count),
        Reason::LeavesOverhang => text!("reason-leaves-overhang"),
        Reason::BuriesHole => text!("reason-buries-hole"),
        Reason::Misses { award, pieces } => {
            text!("reason-misses", clear = clear(award), pieces = pieces)
        }
        Reason::Wastes(award) => text!("reason-wastes", clear = clear(award)),
        Reason::DigsLate => text!("reason-digs-late"),
        Reason::SpoilsSlot => text!("reason-spoils-slot"),
        Reason::BreaksChain => text!("reason-breaks-chain"),
        Reason::TooHigh => text!("reason-too-high"),
        Reason::NeedsI => text!("reason-needs-i"),
        Reason::Burns => text!("reason-burns"),
        Reason::SendsLess(lines) => text!("reason-sends-less", lines = lines),
        Reason::Rough => text!("reason-rough"),
        Reason::Continues(index) => text!("reason-continues", number = index + 1),
        Reason::Earns(award) => text!("reason-earns", clear = clear(award)),
        Reason::Builds(award) => text!("reason-builds", clear = clear(award)),
        Reason::Tucked => text!("reason-tucked"),
        Reason::Reopened => text!("reason-reopened"),
        Reason::Reordered => text!("reason-reordered"),
        Reason::Playable => text!("reason-playable"),
        Reason::Sound => text!("reason-sound"),
        Reason::Hopeless => text!("reason-hopeless"),
        Reason::Unreachable => text!("reason-unreachable"),
        Reason::Survived => text!("reason-survived"),
    }
}

/// Such as "The O covers the well."
pub fn sentence(piece: Piece, judged: &Judgement) -> Phrase {
    text!(
        "review-sentence",
        piece = piece.to_string(),
        reason = reason(&judged.reason)
    )
}

/// The sentences that follow [`sentence`]: what it cost, whether it was a misdrop, and any praise.
pub fn remarks(judged: &Judgement) -> Vec<Phrase> {
    let misdrop = judged.misdrop.map(|misdrop| match misdrop {
        Misdrop::Column(_) => text!("review-misdrop-column"),
        Misdrop::Rotation(_) => text!("review-misdrop-rotation"),
    });
    let praise = judged.praise.map(|praise| match praise {
        Praise::Escape => text!("review-praise-escape"),
        Praise::Tuck => text!("review-praise-tuck"),
        Praise::Setup => text!("review-praise-setup"),
        Praise::Foresight => text!("review-praise-foresight"),
    });
    [judged.cost.map(cost), misdrop, praise]
        .into_iter()
        .flatten()
        .collect()
}

fn cost(cost: Cost) -> Phrase {
    match cost {
        Cost::Attack(lines) => text!("review-cost-attack", lines = lines),
        Cost::Pieces(pieces) => text!("review-cost-pieces", pieces = pieces),
        Cost::Room { left, better } => text!("review-cost-room", left = left, better = better),
        Cost::Game => text!("review-cost-game"),
    }
}

/// What to call the line that is shown beside a move.
pub fn line_title(judged: &Judgement) -> Phrase {
    match judged.verdict {
        Verdict::Best | Verdict::Good | Verdict::NotJudged => text!("review-line-best"),
        _ => text!("review-line-better"),
    }
}

/// Such as "Accuracy 87.5%".
pub fn accuracy(accuracy: f64) -> Phrase {
    text!("review-accuracy", percent = format!("{accuracy:.1}"))
}

/// A habit's name, such as "Covering the well".
pub fn habit(fault: Fault) -> Phrase {
    match fault {
        Fault::LeavesHole => text!("habit-leaves-hole"),
        Fault::CoversWell => text!("habit-covers-well"),
        Fault::BuriesHole => text!("habit-buries-hole"),
        Fault::Misses => text!("habit-misses"),
        Fault::BreaksChain => text!("habit-breaks-chain"),
        Fault::TooHigh => text!("habit-too-high"),
        Fault::TopsOut => text!("habit-tops-out"),
        Fault::SpoilsSlot => text!("habit-spoils-slot"),
        Fault::DigsLate => text!("habit-digs-late"),
        Fault::NeedsI => text!("habit-needs-i"),
        Fault::Burns => text!("habit-burns"),
        Fault::SendsLess => text!("habit-sends-less"),
        Fault::Rough => text!("habit-rough"),
    }
}

/// One sentence on how to break a habit.
pub fn advice(fault: Fault) -> Phrase {
    match fault {
        Fault::LeavesHole => text!("habit-advice-holes"),
        Fault::Rough => text!("habit-advice-surface"),
        Fault::CoversWell => text!("habit-advice-well"),
        Fault::BuriesHole => text!("habit-advice-dig"),
        Fault::Misses => text!("habit-advice-misses"),
        Fault::SendsLess => text!("habit-advice-attack"),
        Fault::BreaksChain => text!("habit-advice-chain"),
        Fault::Burns => text!("habit-advice-burns"),
        Fault::TooHigh => text!("habit-advice-height"),
        Fault::TopsOut => text!("habit-advice-top-out"),
        Fault::SpoilsSlot => text!("habit-advice-slot"),
        Fault::DigsLate => text!("habit-advice-downstack"),
        Fault::NeedsI => text!("habit-advice-gaps"),
    }
}

/// Such as "2.1 in 100 pieces, at a cost of about 5 lines of attack. 30% look like misdrops."
pub fn habit_figures(habit: &Habit) -> Phrase {
    text!(
        "habit-figures",
        rate = format!("{:.1}", habit.per_100_pieces),
        lines = format!("{:.1}", habit.attack_per_100_pieces()),
        misdrops = 100 * habit.misdrops / habit.count.max(1),
    )
}

/// Such as "PPS".
pub fn measure(measure: Measure) -> Phrase {
    match measure {
        Measure::Accuracy => text!("measure-accuracy"),
        Measure::Pps => text!("measure-pps"),
        Measure::AttackPerPiece => text!("measure-attack-per-piece"),
        Measure::VsScore => text!("measure-vs-score"),
        Measure::Finesse => text!("measure-finesse"),
        Measure::Digging => text!("measure-digging"),
    }
}

/// A measure's value, such as "87.5%" or "1.85".
pub fn measure_value(measure: Measure, value: f64) -> String {
    match measure {
        Measure::Accuracy | Measure::Finesse => format!("{value:.1}%"),
        Measure::VsScore => format!("{value:.1}"),
        Measure::Pps | Measure::AttackPerPiece | Measure::Digging => format!("{value:.2}"),
    }
}

/// Such as "1.85, up from 1.70".
pub fn trend(trend: &Trend) -> Phrase {
    let now = measure_value(trend.measure, trend.recent);
    let before = trend
        .earlier
        .map(|value| measure_value(trend.measure, value));
    match before.filter(|before| *before != now) {
        None => now.into(),
        Some(before) if Some(trend.recent) > trend.earlier => {
            text!("insights-up", now = now, before = before)
        }
        Some(before) => text!("insights-down", now = now, before = before),
    }
}

/// What Insights covers, such as "12 games, 1,840 pieces", or how to get some.
pub fn coverage(games: usize, pieces: u64) -> Phrase {
    text!(
        "insights-coverage",
        games = games,
        pieces = crate::numbers::grouped(pieces)
    )
}

/// What a puzzle asks for.
pub fn task(task: Task) -> Phrase {
    match task {
        Task::Spin(lines) => text!(
            "puzzle-task-spin",
            rows = text!("review-rows", lines = lines)
        ),
        Task::PerfectClear => text!("puzzle-task-perfect-clear"),
        Task::Dig(rows) => text!("puzzle-task-dig", rows = rows),
        Task::Combo(count) => text!("puzzle-task-combo", count = count),
        Task::Improve(_) => text!("puzzle-task-improve"),
    }
}

/// How an attempt at a puzzle ended, and why.
pub fn outcome(outcome: &Outcome) -> Phrase {
    match outcome {
        Outcome::Solved => text!("puzzle-solved"),
        Outcome::ComboBroken => text!("puzzle-combo-broken"),
        Outcome::Failed(None) => text!("puzzle-out-of-pieces"),
        Outcome::Failed(Some(why)) => text!("puzzle-failed", reason = reason(why)),
    }
}

pub(super) fn comes_back(due: Option<Timestamp>, now: Timestamp) -> Phrase {
    match due.map(|due| (due.duration_since(now).as_secs() + 30) / 60) {
        None => text!("puzzle-retired"),
        Some(minutes @ ..720) => text!("puzzle-back-in-minutes", minutes = minutes.max(1)),
        Some(minutes) => text!("puzzle-back-in-days", days = (minutes + 720) / 1440),
    }
}

pub(crate) fn keys(piece: Piece, moves: impl Iterator<Item = Move>) -> Phrase {
    let word = |step| match step {
        Move::Left => text!("puzzle-key-left"),
        Move::Right => text!("puzzle-key-right"),
        Move::WallLeft => text!("puzzle-key-wall-left"),
        Move::WallRight => text!("puzzle-key-wall-right"),
        Move::Down => text!("puzzle-key-down"),
        Move::Floor => text!("puzzle-key-floor"),
        Move::Clockwise => text!("puzzle-key-clockwise"),
        Move::Anticlockwise => text!("puzzle-key-anticlockwise"),
        Move::Flip => text!("puzzle-key-flip"),
        Move::Hold => text!("puzzle-key-hold"),
        _ => text!("puzzle-key-drop"),
    };
    let join = |first, then| text!("puzzle-keys-joined", first = first, then = then);
    let keys = moves.map(word).reduce(join).unwrap_or_default();
    text!("puzzle-keys", piece = piece.to_string(), keys = keys)
}

//! A review for people to read.

use std::io::{self, Write};

use tetris_coach::review::{Judgement, Review, Turn, Verdict, accuracy, purpose};
use tetris_logic::{Cell, Matrix, Timeline};

/// Each move is written as soon as it is judged.
pub fn write(
    out: &mut impl Write,
    review: &Review,
    timeline: &Timeline,
    all: bool,
) -> io::Result<()> {
    let title = tetris_session::names::mode(timeline.recording().start().mode());
    writeln!(out, "{title}, judged for {}\n", purpose(review.aim()))?;
    let mut judgements = Vec::new();
    for ((turn, judged), number) in review.turns().iter().zip(review.judgements()).zip(1..) {
        let (piece, verdict, reason) = (turn.played.piece(), judged.verdict, &judged.reason);
        if all || verdict >= Verdict::Inaccuracy {
            writeln!(out, "{number:>4}  {verdict:<10}  the {piece} {reason}")?;
        }
        if verdict >= Verdict::Mistake {
            write_boards(
                out,
                timeline.seek(turn.ticks).game().matrix(),
                turn,
                &judged,
            )?;
        }
        judgements.push(judged);
    }
    let Some(accuracy) = accuracy(&judgements) else {
        return writeln!(out, "No piece was placed.");
    };
    let counts = Verdict::ALL.map(|verdict| {
        let alike = judgements.iter().filter(|judged| judged.verdict == verdict);
        format!("{verdict} {}", alike.count())
    });
    writeln!(out, "\nAccuracy {accuracy:.1}%: {}", counts.join(", "))
}

/// The played piece by its letter, and beside it the better line by number.
fn write_boards(
    out: &mut impl Write,
    matrix: &Matrix,
    turn: &Turn,
    judged: &Judgement,
) -> io::Result<()> {
    const SHOWN_STEPS: usize = 4;
    let played = [(turn.played.cells(), turn.played.piece().letter())];
    let steps = judged.best.iter().take(SHOWN_STEPS);
    let better: Vec<_> = steps.clone().map(|step| step.cells).zip('1'..).collect();
    let row = |y, pieces: &[([Cell; 4], char)]| -> String {
        let letter = |cell: Cell| match pieces.iter().find(|(cells, _)| cells.contains(&cell)) {
            Some((_, letter)) => *letter,
            None => matrix.get(cell).map_or('.', |_| '#'),
        };
        (0..matrix.width())
            .map(|x| letter(Cell::new(x, y)))
            .collect()
    };
    let tops = played
        .iter()
        .chain(&better)
        .map(|(cells, _)| cells[0].y + 1);
    let names: String = steps.map(|step| step.placement.piece().letter()).collect();
    writeln!(out, "\n      played        better: {names}")?;
    for y in (0..tops.fold(matrix.stack_height(), i32::max)).rev() {
        writeln!(out, "      {}    {}", row(y, &played), row(y, &better))?;
    }
    writeln!(out)
}

//! Times the making of no-guess boards, and plays each Expert board to a win by hints alone.

#[allow(dead_code, unused_imports, reason = "the game uses the rest")]
mod rules;

use std::time::{Duration, Instant};

use arcade::Dice;
use rules::{Action, Cell, Deal, Game, Size, Status};

fn main() {
    println!(
        "{:<20}{:>12}{:>12}{:>12}",
        "board", "made", "median ms", "worst ms"
    );
    for mut game in measure(Size::EXPERT, 1000) {
        while let Some(hint) = game.hint(Cell::new(0, 0)) {
            game.play(Action::Reveal(hint.safe))
                .expect("the mines are laid");
        }
        assert_eq!(game.status(), Status::Won, "a board needed a guess");
    }
    for (width, height, mines) in [
        (9, 9, 35),
        (9, 9, 72),
        (30, 16, 170),
        (30, 16, 300),
        (100, 100, 2000),
        (100, 100, 3000),
        (100, 100, 5000),
        (100, 100, 9900),
    ] {
        measure(
            Size::new(width, height, mines).expect("the size is allowed"),
            10,
        );
    }
    println!("Every Expert board was cleared with no guess.");
}

/// Times the first click, at a random cell, of `boards` games. Failures are timed too.
fn measure(size: Size, boards: u64) -> Vec<Game> {
    let cells: Vec<_> = size.cells().collect();
    let mut dice = Dice::new(0);
    let (mut games, mut times) = (Vec::new(), Vec::new());
    for seed in 0..boards {
        let click = Action::Reveal(cells[dice.below(cells.len())]);
        let started = Instant::now();
        let mut game = Game::new(size, Deal::NoGuess, seed);
        let made = game.play(click).is_ok();
        times.push(started.elapsed());
        games.extend(made.then_some(game));
    }
    times.sort();
    let ms = |time: Duration| time.as_secs_f64() * 1000.0;
    println!(
        "{:<20}{:>12}{:>12.2}{:>12.2}",
        format!("{}×{}, {}", size.width(), size.height(), size.mines()),
        format!("{}/{boards}", games.len()),
        ms(times[times.len() / 2]),
        ms(times[times.len() - 1]),
    );
    games
}

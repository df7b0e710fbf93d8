//! The bot plays, one of its placements is swapped for one that buries a hole, and review finds it.

use tetris_coach::review::Verdict;
use tetris_logic::{Mode, Ruleset, Start};
use tetris_search::Board;
use tetris_search::bot::{Aim, Engine, Limit, Position};

use super::Table;

const PIECES: u64 = 30;

/// The covered cells that have no uncovered cell beside them, nor a way along their row to one.
fn buried(board: &Board) -> u32 {
    let (columns, heights) = (board.columns(), board.heights());
    let mut open = heights.map(|height| u64::MAX << height);
    for _ in 0..Board::WIDTH {
        let at = |x: usize| open.get(x).copied().unwrap_or(0);
        open = std::array::from_fn(|x| (at(x) | at(x.wrapping_sub(1)) | at(x + 1)) & !columns[x]);
    }
    let shut = open
        .iter()
        .zip(columns)
        .map(|(open, filled)| (open | filled).count_zeros());
    shut.sum()
}

/// The game, and which of its moves was planted. Even seeds attack, and odd ones sprint.
fn game(seed: u64, nodes: u64) -> (Table, usize) {
    let (mode, aim) = match seed % 2 {
        0 => (Mode::versus(1), Aim::Attack),
        _ => (Mode::sprint(40), Aim::Stack),
    };
    let engine = Engine::new(&Ruleset::default(), aim).unwrap();
    let mut table = Table::new(Start::new(Ruleset::default(), mode, seed));
    let mut planted = None;
    for index in 0..PIECES {
        let position = Position::of(&table.game).unwrap();
        let mut bad = engine.choices(&position);
        bad.retain(|to| buried(&position.board.after(*to).0) > buried(&position.board));
        if planted.is_none() && index >= 3 + seed * 7 % (PIECES / 2) && !bad.is_empty() {
            table.place(bad[seed as usize * 13 % bad.len()]);
            planted = Some(index as usize);
        } else {
            table.place(engine.best(&position, Limit::nodes(nodes)).unwrap().steps[0].placement);
        }
    }
    (table, planted.unwrap())
}

/// Returns the games in which the planted move was among the three worst, and how many of the
/// other moves in a thousand were called mistakes or blunders.
fn plant(games: u64, nodes: u64) -> (u64, u64) {
    let (mut found, mut condemned, mut accused) = (0, 0, 0);
    for seed in 0..games {
        let (table, planted) = game(seed, nodes);
        let mut others = table.review();
        let planted = others.remove(planted);
        // A tie counts against it.
        let as_bad = others.iter().filter(|other| other.loss >= planted.loss);
        found += u64::from(as_bad.count() < 3);
        condemned += u64::from(planted.verdict >= Verdict::Mistake);
        accused += others
            .iter()
            .filter(|other| other.verdict >= Verdict::Mistake)
            .count() as u64;
    }
    let others = games * (PIECES - 1);
    println!("among the three worst in {found} of {games}, and a mistake or worse in {condemned}");
    println!("{accused} of the {others} other moves were called mistakes or blunders");
    (found, 1000 * accused / others)
}

#[test]
fn a_planted_hole_is_among_the_three_worst_moves() {
    let (found, accused) = plant(10, 30_000);
    assert!(found >= 9 && accused < 50);
}

#[test]
#[ignore = "it takes minutes: the figure for docs/figures.md"]
fn a_planted_hole_is_found_in_100_games_at_full_strength() {
    let (found, accused) = plant(100, 300_000);
    assert!(found >= 95 && accused < 50);
}

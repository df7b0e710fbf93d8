//! Play that people are taught, and that the engine had no part in.

use tetris_coach::review::Verdict;
use tetris_logic::{Cell, Mode, Piece, Ruleset, Start};
use tetris_search::bot::Position;
use tetris_search::{Board, Placement, Search};

use super::Table;

/// Small letters are the second bag's pieces, and `*` is the third bag's T.
const TKI: &[&str] = &["...JJJ....", "L..ZZJS...", "LTTTZZSSOO", "LLTIIIISOO"];
const DT_CANNON: &[&str] = &[
    "..ll..i.s.",
    "...looi.ss",
    "jj*looizzs",
    "j**TTTiSzz",
    "jtttTZZSSJ",
    "OOtLLLZZSJ",
    "OO*LIIIIJJ",
];
const PERFECT_CLEAR: &[&str] = &["LLLIiiiiSS", "LOOItttSST", "JOOIjtZZTT", "JJJIjjjZZT"];

type Spot = (Piece, Vec<Cell>);

fn spots(picture: &[&str]) -> Vec<Spot> {
    let spot = |sign: char| {
        let rows = picture.iter().rev().zip(0..);
        let cells = rows.flat_map(|(row, y)| {
            row.match_indices(sign)
                .map(move |(x, _)| Cell::new(x as i32, y))
        });
        (
            Piece::from_letter(sign).unwrap_or(Piece::T),
            cells.collect::<Vec<_>>(),
        )
    };
    let all = "IOTSZJLiotszjl*".chars().map(spot);
    all.filter(|(_, cells)| !cells.is_empty()).collect()
}

/// Fills the spots in any order that the queue and hold allow, with a spin in each of `spins`.
fn build(search: &Search, table: &Table, left: &[Spot], spins: u32) -> Option<Table> {
    let position = Position::of(&table.game)?;
    if left.is_empty() {
        return (table.game.tally().spins == spins).then(|| table.clone());
    }
    let at_hand = [position.queue.first().copied(), position.swap()];
    let mut found = Vec::new();
    left.iter().enumerate().find_map(|(index, (piece, cells))| {
        at_hand.contains(&Some(*piece)).then_some(())?;
        search.placements(&position.board, *piece, &mut found);
        let covers =
            |placement: &&Placement| placement.cells().iter().all(|cell| cells.contains(cell));
        let placement = *found.iter().find(covers)?;
        let (mut next, mut rest, mut board) = (table.clone(), left.to_vec(), position.board);
        next.place(placement);
        rest.remove(index);
        board.fill(placement);
        // A slot that is fired before both of its rows are full is no longer the opener.
        (spins == 0 || board.full_rows().count_ones() != 1).then_some(())?;
        for cell in rest.iter_mut().flat_map(|(_, cells)| cells) {
            cell.y -= (board.full_rows() & ((1 << cell.y) - 1)).count_ones() as i32;
        }
        build(search, &next, &rest, spins)
    })
}

fn assert_no_mistake(table: &Table) {
    let start = table.recording.start();
    for (judged, number) in table.review().iter().zip(1..) {
        let (game, seed) = (&start.mode().name, start.seed());
        let about = format!("{game}, seed {seed}, move {number} {:?}", judged.reason);
        assert!(
            judged.verdict < Verdict::Mistake,
            "{about}: {}",
            judged.loss
        );
    }
}

/// Plays it from the first three seeds that allow it, in a mode of each style.
fn assert_opener_is_sound(picture: &[&str], spins: u32, lines: u32) {
    let (rules, spots) = (Ruleset::default(), spots(picture));
    let search = Search::new(&rules).unwrap();
    for (mode, seeds) in [Mode::versus(1), Mode::marathon()]
        .into_iter()
        .zip([0.., 1 << 20..])
    {
        let table = |seed| Table::new(Start::new(rules.clone(), mode.clone(), seed));
        let built = seeds
            .take(20_000)
            .filter_map(|seed| build(&search, &table(seed), &spots, spins));
        let built: Vec<_> = built.take(3).collect();
        assert_eq!(built.len(), 3);
        for table in built {
            assert_eq!(table.game.tally().lines, lines);
            assert_no_mistake(&table);
        }
    }
}

#[test]
fn the_tki_opener_draws_no_mistake() {
    assert_opener_is_sound(TKI, 1, 2);
}

#[test]
fn the_dt_cannon_draws_no_mistake() {
    assert_opener_is_sound(DT_CANNON, 2, 5);
}

#[test]
fn a_dt_cannon_that_is_built_but_not_yet_fired_draws_no_mistake() {
    let unfired = DT_CANNON.iter().map(|row| row.replace(['t', '*'], "."));
    let unfired: Vec<_> = unfired.collect();
    assert_opener_is_sound(
        &unfired.iter().map(String::as_str).collect::<Vec<_>>(),
        0,
        0,
    );
}

#[test]
fn the_perfect_clear_opener_draws_no_mistake() {
    assert_opener_is_sound(PERFECT_CLEAR, 0, 4);
}

/// As a beginner is taught: keep the right column for the I, cover nothing, and keep the top even.
fn stack_by_the_book(
    search: &Search,
    board: Board,
    pieces: &[Piece],
    depth: u32,
) -> Option<(u32, Placement)> {
    let (mut found, mut choices) = (Vec::new(), Vec::new());
    for (index, piece) in pieces.iter().take(2).enumerate() {
        search.placements(&board, *piece, &mut found);
        for &placement in &found {
            let (after, lines) = board.after(placement);
            let heights = after.heights();
            let steps = heights[..9]
                .windows(2)
                .map(|pair| pair[0].abs_diff(pair[1]).pow(2));
            let is_clean = heights[9] == 0 && heights.iter().sum::<u32>() == after.filled();
            if is_clean && matches!(lines, 0 | 4) {
                choices.push((steps.sum::<u32>() + 20 * (4 - lines), placement, index));
            }
        }
    }
    choices.sort();
    let with_later = |&(cost, placement, index): &(u32, Placement, usize)| {
        let (after, rest) = (
            board.after(placement).0,
            [&pieces[..index], &pieces[index + 1..]].concat(),
        );
        let later = match depth {
            0 => 0,
            _ => stack_by_the_book(search, after, &rest, depth - 1)?.0,
        };
        Some((cost + later, placement))
    };
    choices.iter().take(4).filter_map(with_later).min()
}

fn side_well_sprint(seed: u64) -> Option<Table> {
    let search = Search::new(&Ruleset::default())?;
    let mut table = Table::new(Start::new(Ruleset::default(), Mode::sprint(40), seed));
    while let Some(position) = Position::of(&table.game) {
        let pieces: Vec<_> = position.hold.into_iter().chain(position.queue).collect();
        table.place(stack_by_the_book(&search, position.board, &pieces, 4)?.1);
    }
    (table.game.tally().quads == 10).then_some(table)
}

#[test]
fn a_clean_sprint_with_a_side_well_draws_no_mistake() {
    let sprints: Vec<_> = (0..50).filter_map(side_well_sprint).take(3).collect();
    assert_eq!(sprints.len(), 3);
    sprints.iter().for_each(assert_no_mistake);
}

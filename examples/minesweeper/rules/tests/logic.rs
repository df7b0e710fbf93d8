use arcade::Dice;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

#[test]
fn a_seed_means_the_same_board_for_ever() {
    let mut game = Game::new(Size::new(9, 5, 14).unwrap(), Deal::NoGuess, 1);
    game.play(Action::Reveal(at(4, 2))).unwrap();
    follow_hints(&mut game);
    assert_eq!(
        shown(&game),
        "012FF2121 01F322F2F 022202242 23F113F5F FF211FFFF"
    );
}

#[test]
fn a_search_that_runs_out_of_work_gives_up() {
    let size = Size::new(100, 100, 5000).unwrap();
    let error = deal::search(size, at(50, 50), Dice::new(0), 1000).unwrap_err();
    assert_eq!(error, NoBoard(size));
}

#[test]
fn huge_and_dense_boards_turn_up() {
    for (side, mines) in [(9, 60), (9, 72), (100, 2000), (100, 5000), (100, 9991)] {
        let size = Size::new(side, side, mines).unwrap();
        assert!(Deal::NoGuess.lay(size, at(0, 0), 0).is_ok(), "{size:?}");
    }
}

#[test]
fn a_hint_does_not_trust_flags() {
    let mut game = game("*.*. .... .... o...");
    let honest = game.hint(at(1, 0)).unwrap();
    game.play(Action::Flag(honest.safe)).unwrap();
    let hint = game.hint(at(1, 0)).unwrap();
    assert_eq!(hint.safe, honest.safe);
    assert_eq!(hint.reason, honest.reason);
    assert!(hint.flagged && !honest.flagged);
}

#[test]
fn a_hint_explains_a_pair_of_numbers() {
    let hint = game("*..* .... .... o...").hint(at(0, 0)).unwrap();
    assert_eq!(
        (hint.safe, hint.numbers),
        (at(2, 0), vec![at(0, 1), at(1, 1)])
    );
    assert_eq!(
        hint.reason,
        Reason::Pair {
            shown: [1, 1],
            needs: [1, 1],
            apart: 0
        }
    );
}

#[test]
fn a_coin_toss_has_no_hint() {
    assert_eq!(game("*.*o oo*o .... o...").hint(at(0, 0)), None);
}

fn follow_hints(game: &mut Game) {
    while let Some(hint) = game.hint(at(0, 0)) {
        game.play(Action::Reveal(hint.safe)).unwrap();
    }
}

/// Every way to lay the mines on covered cells that agrees with these numbers, as bit sets.
fn layouts(game: &Game, numbers: &[Cell]) -> Vec<u32> {
    let size = game.size();
    let set =
        |cells: &mut dyn Iterator<Item = Cell>| cells.map(|cell| bit(game, cell)).sum::<u32>();
    let covered = set(&mut size
        .cells()
        .filter(|&cell| game.face(cell) == Face::Covered));
    let clues: Vec<_> = numbers
        .iter()
        .map(|&cell| (set(&mut size.neighbours(cell)), game.face(cell)))
        .collect();
    let subsets = std::iter::successors(Some(covered), |&mines| {
        Some(mines.checked_sub(1)? & covered)
    });
    subsets
        .filter(|mines| mines.count_ones() as usize == size.mines())
        .filter(|mines| {
            clues
                .iter()
                .all(|&(near, face)| Face::Open((mines & near).count_ones() as u8) == face)
        })
        .collect()
}

fn bit(game: &Game, cell: Cell) -> u32 {
    1 << (cell.y * game.size().width() + cell.x)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 100,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_first_click_opens_an_area_and_every_mine_is_laid(
        seed: u64, width in 4..20, height in 4..20, percent in 0..=100_usize, random: bool,
    ) {
        let most = (width * height - 9) as usize;
        let (deal, share) = if random { (Deal::Random, 100) } else { (Deal::NoGuess, 300) };
        let size = Size::new(width, height, (most * percent / share).max(1)).unwrap();
        let start = size.cell(Dice::new(seed).below(size.area()));
        let field = deal.lay(size, start, seed).unwrap();
        prop_assert!(!field.is_mine(start) && field.number(start) == 0);
        prop_assert_eq!(size.cells().filter(|&cell| field.is_mine(cell)).count(), size.mines());
    }

    #[test]
    fn hints_win_a_no_guess_board_whatever_else_the_player_opens(seed: u64, mines in 10..45_usize) {
        let (size, mut dice) = (Size::new(12, 10, mines).unwrap(), Dice::new(seed));
        let mut anywhere = || size.cell(dice.below(size.area()));
        let start = anywhere();
        let field = Deal::NoGuess.lay(size, start, seed).unwrap();
        let mut game = Game::on(field.clone());
        for cell in [start, anywhere(), anywhere()].into_iter().filter(|&cell| !field.is_mine(cell)) {
            game.play(Action::Reveal(cell)).unwrap();
        }
        while let Some(hint) = game.hint(anywhere()) {
            game.play(Action::Reveal(hint.safe)).unwrap();
        }
        prop_assert_eq!(game.status(), Status::Won);
        prop_assert_eq!(game.tally().solved, game.tally().three_bv);
    }

    #[test]
    fn brute_force_agrees_with_a_hint_from_the_numbers_that_it_cites(
        seed: u64, mines in 2..8_usize, start in 0..20_usize, random: bool,
    ) {
        let size = Size::new(5, 4, mines).unwrap();
        let mut game = Game::new(size, if random { Deal::Random } else { Deal::NoGuess }, seed);
        game.play(Action::Reveal(size.cell(start))).unwrap();
        while let Some(hint) = game.hint(at(0, 0)) {
            let layouts = layouts(&game, &[hint.numbers, hint.support].concat());
            prop_assert!(!layouts.is_empty());
            for layout in layouts {
                prop_assert_eq!(layout & bit(&game, hint.safe), 0);
                prop_assert!(hint.mines.iter().all(|&mine| layout & bit(&game, mine) != 0));
            }
            game.play(Action::Reveal(hint.safe)).unwrap();
        }
        prop_assert!(game.status() == Status::Won || random && game.status() == Status::Playing);
    }
}

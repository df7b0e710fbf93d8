use std::time::Duration;

use super::*;

const TWO_MINES: &str = "
    *...
    .o..
    ....
    ...*";

#[test]
fn an_impossible_board_is_refused_with_the_allowed_range() {
    let message = |width, height, mines| Size::new(width, height, mines).unwrap_err().to_string();
    assert_eq!(
        message(9, 9, 73),
        "a board of 9×9 holds 1 to 72 mines, not 73"
    );
    assert_eq!(
        message(9, 9, 0),
        "a board of 9×9 holds 1 to 72 mines, not 0"
    );
    assert_eq!(
        message(101, -9, 1),
        "a board is 4 to 100 cells on each side, not 101×-9"
    );
}

#[test]
fn a_flood_goes_around_a_flag() {
    let mut game = game("..... ..... ..... ....*");
    game.play(Action::Flag(at(1, 1))).unwrap();
    game.play(Action::Reveal(at(0, 0))).unwrap();
    assert_eq!(shown(&game), "00000 0F000 00011 0001.");
    assert_eq!(game.play(Action::Reveal(at(1, 1))), Ok(Outcome::Nothing));
    assert_eq!(game.status(), Status::Playing);
}

#[test]
fn a_huge_empty_board_floods_outward_on_a_small_stack() {
    let flood = || {
        let mut game = Game::on(Minefield::new(
            Size::new(100, 100, 1).unwrap(),
            &[at(99, 99)],
        ));
        let Ok(Outcome::Opened { cells, .. }) = game.play(Action::Reveal(at(0, 0))) else {
            panic!("nothing opened");
        };
        assert_eq!((cells.len(), game.status()), (9999, Status::Won));
        assert!(cells.is_sorted_by_key(|opened| opened.distance));
        assert!(
            cells
                .iter()
                .all(|opened| opened.distance == opened.cell.distance(at(0, 0)))
        );
    };
    let thread = std::thread::Builder::new().stack_size(64 * 1024);
    thread.spawn(flood).unwrap().join().unwrap();
}

#[test]
fn a_chord_needs_as_many_flags_as_its_number() {
    let mut game = game(TWO_MINES);
    assert_eq!(game.play(Action::Chord(at(1, 1))), Ok(Outcome::Nothing));
    game.play(Action::Flag(at(0, 0))).unwrap();
    game.play(Action::Chord(at(1, 1))).unwrap();
    assert_eq!(shown(&game), "F100 1100 0011 001F");
    assert_eq!((game.status(), game.mines_left()), (Status::Won, 0));
}

#[test]
fn a_chord_on_a_wrong_flag_loses_and_shows_the_mines_and_the_flag() {
    let mut game = game(TWO_MINES);
    game.play(Action::Flag(at(1, 0))).unwrap();
    game.play(Action::Chord(at(1, 1))).unwrap();
    assert_eq!(shown(&game), "!X00 1100 0011 001*");
    assert_eq!(game.status(), Status::Lost);
    assert_eq!(game.play(Action::Flag(at(3, 3))), Ok(Outcome::Nothing));
}

#[test]
fn a_click_off_the_board_does_nothing() {
    let mut game = Game::new(Size::BEGINNER, Deal::NoGuess, 0);
    for cell in [at(-1, 0), at(9, 0), at(0, i32::MAX)] {
        assert_eq!(game.play(Action::Reveal(cell)), Ok(Outcome::Nothing));
    }
    assert_eq!(
        game.tally(),
        Tally {
            three_bv: 0,
            solved: 0,
            clicks: 0
        }
    );
}

#[test]
fn three_bv_counts_openings_and_the_numbers_that_border_none() {
    // An opening on each side, and two numbers between the mines.
    let tally = game("o.*.. ..o.. ..... ..*..").tally();
    assert_eq!(
        tally,
        Tally {
            three_bv: 4,
            solved: 2,
            clicks: 2
        }
    );
    assert_eq!(tally.efficiency(), 1.0);
    assert_eq!(tally.per_second(Duration::from_secs(4)), Some(0.5));
    assert_eq!(tally.per_second(Duration::ZERO), None);
}

#[test]
fn two_buttons_in_any_order_give_one_chord_and_nothing_else() {
    let (game, over) = (game(TWO_MINES), Some(at(1, 1)));
    let orders = [[Button::Left, Button::Right], [Button::Right, Button::Left]];
    let mut mouse = Mouse::default();
    for down in orders {
        for up in orders {
            assert_eq!(
                down.map(|button| mouse.press(button, over, &game)),
                [None; 2]
            );
            assert_eq!(mouse.pressed(over, &game).len(), 8);
            assert_eq!(mouse.release(up[0], over), Some(Action::Chord(at(1, 1))));
            assert_eq!(mouse.release(up[1], Some(at(0, 0))), None);
        }
    }
}

#[test]
fn a_flag_can_slide_into_a_chord() {
    let (game, mut mouse) = (game(TWO_MINES), Mouse::default());
    let (mine, number) = (at(0, 0), at(1, 1));
    assert_eq!(
        mouse.press(Button::Right, Some(mine), &game),
        Some(Action::Flag(mine))
    );
    assert_eq!(mouse.press(Button::Left, Some(number), &game), None);
    assert_eq!(
        mouse.release(Button::Left, Some(number)),
        Some(Action::Chord(number))
    );
    assert_eq!(mouse.release(Button::Right, Some(number)), None);
}

#[test]
fn a_click_acts_where_it_is_released_and_only_after_a_press() {
    let (game, mut mouse, cell) = (game(TWO_MINES), Mouse::default(), at(2, 2));
    assert_eq!(mouse.release(Button::Left, Some(cell)), None);
    for (button, action) in [
        (Button::Left, Action::Reveal(cell)),
        (Button::Middle, Action::Chord(cell)),
    ] {
        assert_eq!(mouse.press(button, Some(at(0, 0)), &game), None);
        assert_eq!(mouse.release(button, Some(cell)), Some(action));
    }
}

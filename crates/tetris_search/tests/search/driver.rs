//! The bot at the keys of a real game.

use std::thread;
use std::time::Duration;

use tetris_logic::{Ending, Game, Mode, Ruleset, Start};
use tetris_search::bot::{Aim, Style};
use tetris_search::driver::{Driver, Level};

fn level(number: u32) -> Level {
    Level::new(number).unwrap()
}

fn endless(rules: &str, seed: u64) -> Start {
    let rules = Ruleset::preset(rules).unwrap();
    Start::new(rules, Mode::new("test", "Test"), seed)
}

/// Asks the driver once in so many ticks, as a front end does once a frame.
fn frame(driver: &mut Driver, game: &mut Game, ticks: u32) {
    for command in driver.commands(game) {
        game.push(command);
    }
    (0..ticks).for_each(|_| game.tick(|_| ()));
}

fn play(start: &Start, level: Level, aim: Aim, pieces: u32, ticks: u32) -> Game {
    let mut game = Game::new(start);
    let mut driver = Driver::blocking(game.rules(), level, aim).unwrap();
    while game.over().is_none() && game.tally().pieces < pieces {
        frame(&mut driver, &mut game, ticks);
    }
    game
}

#[test]
fn each_level_keeps_its_pace() {
    for level in Level::all() {
        let game = play(&endless("modern", 1), level, Aim::Attack, 20, 1);
        let percent = 100 * game.time_ms() / (20 * level.piece_ms());
        assert!((95..=105).contains(&percent), "{level}: {percent}%");
    }
}

#[test]
fn it_spins_through_its_keys_whether_asked_every_tick_or_every_frame() {
    for (rules, ticks) in [("modern", 1), ("guideline", 16), ("league", 16)] {
        let start = endless(rules, 2).with_countdown(1500);
        let tally = *play(&start, level(7), Aim::Attack, 140, ticks).tally();
        assert_eq!(tally.pieces, 140);
        assert!(tally.spins >= 8 && tally.attack >= 60, "{tally:?}");
    }
}

#[test]
fn the_weakest_level_keeps_itself_alive_and_hardly_attacks() {
    let tally = *play(&endless("modern", 3), Level::MIN, Aim::Attack, 300, 4).tally();
    assert!(tally.pieces == 300 && tally.attack < 50, "{tally:?}");
}

#[test]
fn it_plays_on_when_gravity_outruns_its_keys() {
    for gravity in [10, 15, 20] {
        let start = endless("modern", 4).with_level(gravity).unwrap();
        let game = play(&start, level(6), Aim::Stack, 100, 1);
        assert_eq!(game.over(), None, "at level {gravity}");
        assert!(game.tally().lines >= 33, "{gravity}: {:?}", game.tally());
    }
}

#[test]
fn it_finishes_a_sprint_with_few_pieces_to_spare() {
    let start = endless("modern", 5).with_mode(Mode::sprint(40));
    let game = play(&start, level(7), Aim::alone(start.mode()), 125, 1);
    assert_eq!(game.over(), Some(Ending::Goal));
}

#[test]
fn it_digs_out_of_garbage_that_keeps_coming() {
    let mut game = Game::new(&endless("modern", 6));
    let mut driver = Driver::blocking(game.rules(), level(7), Aim::Attack).unwrap();
    for tick in 0..90_000 {
        if tick % 6000 == 0 {
            game.receive(4);
        }
        frame(&mut driver, &mut game, 1);
    }
    assert_eq!(game.over(), None);
    assert!(game.tally().dug >= 15, "{:?}", game.tally());
}

#[test]
fn it_thinks_again_when_the_stack_changes_under_the_piece() {
    let mut game = Game::new(&endless("modern", 7));
    let mut driver = Driver::blocking(game.rules(), level(5), Aim::Dig).unwrap();
    frame(&mut driver, &mut game, 100);
    let rows = game.matrix().with_picture(&["X.XXXXXXX."; 3]).unwrap();
    game.change_matrix(|matrix| *matrix = rows, |_| ());
    while game.tally().pieces == 0 {
        frame(&mut driver, &mut game, 1);
    }
    assert_eq!(game.time_ms() / 10, level(5).piece_ms() / 10);
}

#[test]
fn on_its_own_thread_it_makes_the_same_moves() {
    fn shared<T: Send + Sync>(value: T) -> T {
        value
    }
    let start = endless("modern", 8).with_mode(Mode::practice());
    let mut game = Game::new(&start);
    let mut driver = shared(Driver::new(game.rules(), level(6), Aim::Attack).unwrap());
    while game.tally().pieces < 10 {
        frame(&mut driver, &mut game, 20);
        thread::sleep(Duration::from_micros(100));
    }
    let blocking = play(&start, level(6), Aim::Attack, 10, 20);
    assert_eq!(game.matrix().picture(), blocking.matrix().picture());
}

#[test]
fn each_style_does_more_of_its_own_thing_than_the_others() {
    let tally = |style| {
        let mut game = Game::new(&endless("league", 9));
        let mut driver = Driver::styled(game.rules(), level(5), style).unwrap();
        while game.over().is_none() && game.tally().pieces < 100 {
            frame(&mut driver, &mut game, 8);
        }
        *game.tally()
    };
    let [quads, spins, combos] = [Style::Quads, Style::Spins, Style::Combos].map(tally);
    let all = format!("{quads:?}\n{spins:?}\n{combos:?}");
    assert!(quads.quads > spins.quads.max(combos.quads), "{all}");
    assert!(spins.spins > quads.spins.max(combos.spins), "{all}");
    assert!(
        combos.best_combo > quads.best_combo.max(spins.best_combo),
        "{all}"
    );
}

#[test]
fn bots_with_different_seeds_place_the_same_pieces_differently() {
    let stack = |seed| {
        let mut game = Game::new(&endless("league", 9));
        let driver = Driver::seeded_blocking(game.rules(), level(4), Aim::Attack, seed);
        let mut driver = driver.unwrap();
        while game.over().is_none() && game.tally().pieces < 100 {
            frame(&mut driver, &mut game, 8);
        }
        assert_eq!(game.over(), None, "seed {seed}");
        game.matrix().picture()
    };
    let [first, second, third] = [0, 1, 2].map(stack);
    assert!(first != second && second != third && first != third);
    assert_eq!(stack(1), second);
}

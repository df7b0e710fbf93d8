//! Games in turns, and their count.

use tetris_logic::{Match, Mode, Ruleset, Start};
use tetris_search::Placement;
use tetris_search::bot::{Aim, Engine, Limit, Position};
use tetris_search::driver::{Driver, Level};
use tetris_search::referee::{Score, Table};

use crate::positions::preset;

fn engine(aim: Aim) -> Engine {
    Engine::new(&preset("guideline"), aim).unwrap()
}

fn best(engine: &Engine, position: &Position) -> Placement {
    let line = engine.best(position, Limit::nodes(1500));
    line.unwrap().steps[0].placement
}

#[test]
fn an_attack_waits_for_one_lock_and_in_the_end_tops_out_a_careless_side() {
    let (attacker, mut table) = (engine(Aim::Attack), Table::new(&preset("guideline"), 1));
    while let Some([first, second]) = table.positions() {
        let mut blind = second.clone().with_previews(0);
        blind.incoming = 0;
        let before = table.tallies();
        table.place([best(&attacker, &first), best(&attacker, &blind)]);
        let sent = table.tallies()[0].attack - before[0].attack;
        if let Some([_, after]) = table.positions()
            && (first.incoming, second.incoming) == (0, 0)
        {
            assert_eq!(after.incoming, sent);
        }
    }
    assert_eq!(table.winner(), Some(0));
    assert!(table.tallies()[0].attack >= 5);
}

#[test]
fn a_game_is_drawn_at_a_thousand_pieces() {
    let (digger, mut table) = (engine(Aim::Dig), Table::new(&preset("guideline"), 2));
    while let Some([first, second]) = table.positions() {
        assert_eq!(first, second);
        table.place([best(&digger, &first); 2]);
    }
    assert_eq!((table.winner(), table.tallies()[1].pieces), (None, 1000));
}

#[test]
fn the_interval_is_wilsons_and_a_draw_is_half_a_win() {
    for (wins, losses, draws, expected) in [
        (60, 40, 0, [600, 502, 691]),
        (50, 30, 20, [600, 502, 691]),
        (10, 0, 0, [1000, 722, 1000]),
    ] {
        let mut score = Score::default();
        for (count, winner) in [(wins, Some(0)), (losses, Some(1)), (draws, None)] {
            (0..count).for_each(|_| score.add(winner));
        }
        let [low, high] = score.interval();
        let thousandths = [score.rate(), low, high].map(|share| (1000.0 * share).round() as u32);
        assert_eq!(thousandths, expected);
    }
}

#[test]
fn a_higher_level_wins_a_timed_match() {
    for numbers in [[3, 1], [6, 4]] {
        let start = Start::new(Ruleset::default(), Mode::versus(1), 3);
        let levels = numbers.map(|number| Level::new(number).unwrap());
        let driver = |level| Driver::blocking(start.rules(), level, Aim::Attack).unwrap();
        let mut drivers = levels.map(driver);
        let mut versus = Match::new([start.clone(), start]);
        while !versus.round_is_over() {
            for (side, driver) in drivers.iter_mut().enumerate() {
                for command in driver.commands(versus.games()[side]) {
                    versus.send(side, command);
                }
            }
            versus.tick(|_, _| ());
        }
        assert_eq!(versus.standing().winner(), Some(0), "{numbers:?}");
    }
}

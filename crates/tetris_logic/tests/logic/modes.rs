//! Each mode, played to its end.

use std::cmp::Ordering;

use tetris_logic::{Ending, Event, Mode, Piece, Rank, Ruleset, Start, Tally};

use crate::queue::is_bag;
use crate::table::Table;

fn table(name: &str) -> Table {
    let rules = Ruleset::preset(name).unwrap_or_default();
    let start = Start::new(rules, Mode::named(name).unwrap(), 1);
    Table::new(start.with_countdown(Start::COUNTDOWN_MS))
}

/// Places two pieces a second until the game is over.
fn play_at_human_pace(name: &str) -> Table {
    let mut table = table(name);
    while table.game.over().is_none() {
        table.stack(1).run(499);
    }
    table
}

#[test]
fn line_goals_end_with_the_clear_that_reaches_them() {
    for (name, lines, level) in [
        ("marathon", 150, 16),
        ("sprint-20", 20, 1),
        ("sprint", 40, 1),
        ("sprint-100", 100, 1),
        ("invisible", 40, 1),
    ] {
        let mut table = table(name);
        assert_eq!(table.game.hides_stack(), name == "invisible");
        let game = &table.stack(1000).game;
        assert_eq!(
            (game.over(), game.tally().level),
            (Some(Ending::Goal), level)
        );
        assert!((lines..lines + 4).contains(&game.tally().lines) && !game.hides_stack());
    }
}

#[test]
fn time_goals_end_on_the_millisecond() {
    for (name, time) in [("ultra", 120_000), ("ultra-3", 180_000), ("daily", 180_000)] {
        let game = play_at_human_pace(name).game;
        assert_eq!((game.over(), game.time_ms()), (Some(Ending::Goal), time));
    }
}

#[test]
fn dig_ends_when_its_last_row_of_garbage_is_gone() {
    for rows in [10, 18, 100] {
        let mut table = table(&format!("dig-{rows}"));
        assert_eq!(table.board().len(), 10);
        let game = &table.stack(3000).game;
        assert_eq!((game.over(), game.tally().dug), (Some(Ending::Goal), rows));
        assert!(!table.board().concat().contains('X'));
    }
}

#[test]
fn survival_sends_garbage_ever_faster_until_the_stack_tops_out() {
    let mut idle = table("survival");
    let waiting = |table: &Table| table.game.incoming().count();
    assert_eq!(
        [5500, 1, 3919, 1].map(|ticks| waiting(idle.run(ticks))),
        [0, 1, 1, 2]
    );
    let game = play_at_human_pace("survival").game;
    assert_ne!(game.over(), Some(Ending::Goal));
    assert!(game.matrix().picture().concat().contains('X'));
}

#[test]
fn endless_marathon_and_classic_go_on_until_the_stack_tops_out() {
    for name in ["marathon-endless", "classic"] {
        let mut table = table(name);
        assert!(table.stack(450).game.tally().lines > 150);
        assert!(table.game.over().is_none() && table.game.tally().level > 15);
        assert!(table.run(120_000).game.over().is_some());
    }
}

#[test]
fn master_is_played_from_level_0_to_999() {
    let mut table = table("master");
    let game = &table.stack(1000).game;
    assert_eq!((game.over(), game.tally().level), (Some(Ending::Goal), 999));
    let level_up = |event: &&Event| matches!(event, Event::LevelUp { .. });
    assert_eq!(table.events.iter().filter(level_up).count(), 9);
}

#[test]
fn zen_sweeps_the_matrix_instead_of_ending_and_keeps_the_score() {
    let mut table = table("zen");
    let score = table.stack(10).game.tally().score;
    while !table.events.contains(&Event::Rearranged) {
        table.steps("drop").run(1);
    }
    assert!(table.game.over().is_none() && table.board().is_empty());
    assert!(table.game.active().is_some() && table.game.tally().score > score);
}

#[test]
fn a_resumed_game_goes_on_from_its_position() {
    let mut before = table("zen");
    before.stack(30).steps("hold").run(1);
    let stored = serde_json::to_string(&before.game.resume(99)).unwrap();
    let after = Table::new(serde_json::from_str(&stored).unwrap());
    let position = |table: &Table| {
        let (game, previews) = (&table.game, Vec::from_iter(table.game.previews()));
        let figures = (game.tally().score, game.tally().lines, game.chain());
        (table.board(), table.piece(), game.hold(), previews, figures)
    };
    assert_eq!(position(&after), position(&before));
}

#[test]
fn resuming_again_and_again_keeps_the_bags_whole_and_the_queue_short() {
    let mut table = Table::new(Start::new(Ruleset::default(), Mode::zen(), 0));
    let mut dealt: Vec<Piece> = Vec::new();
    for seed in 0..300 {
        for _ in 0..[0, 0, 1, 0, 3, 9, 16][seed as usize % 7] {
            dealt.push(table.piece());
            table.play("drop");
        }
        table = Table::new(table.game.resume(seed));
        assert!(table.game.given() < 14);
    }
    assert!(dealt.chunks_exact(7).all(is_bag));
}

#[test]
fn a_resumed_game_keeps_its_lines_towards_the_next_level() {
    let mut table = Table::new(table("marathon").stack(20).game.resume(0));
    for _ in 0..40 {
        let tally = *table.stack(1).game.tally();
        assert_eq!(tally.level, 1 + tally.lines / 10);
    }
}

#[test]
fn a_mode_is_found_by_its_name_in_any_case() {
    assert_eq!(Mode::named("MARATHON"), Some(Mode::marathon()));
    assert_eq!(Mode::named("Marathon-Endless"), Some(Mode::endless()));
    assert_eq!(Mode::named("Versus"), Some(Mode::versus(2)));
    assert_eq!(Mode::named("sprint-41"), None);
}

#[test]
fn a_race_ranks_only_a_finish_and_master_ranks_level_before_time() {
    assert!(!Rank::Fastest.admits(Some(Ending::BlockOut)));
    assert!(Rank::Score.admits(Some(Ending::BlockOut)));
    let (low, mut high) = (Tally::default(), Tally::default());
    high.level = 500;
    assert_eq!(
        Rank::Fastest.compare((&low, 1), (&high, 2)),
        Ordering::Greater
    );
    assert_eq!(Rank::Level.compare((&low, 1), (&high, 2)), Ordering::Less);
    assert_eq!(
        Rank::Level.compare((&high, 1), (&high, 2)),
        Ordering::Greater
    );
}

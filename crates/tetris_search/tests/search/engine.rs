//! What the bot sees, and what it makes of it.

use std::sync::atomic::AtomicBool;
use std::time::Instant;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tetris_logic::{Event, Game, Mode, Move, Piece, Ruleset, Spin, Start};
use tetris_search::bot::{Aim, Engine, Limit, Line, Position, Step, Weights};
use tetris_search::{Board, path};

fn engine(aim: Aim) -> Engine {
    Engine::new(&Ruleset::default(), aim).unwrap()
}

fn position(rows: &[&str], queue: &str) -> Position {
    let matrix = Ruleset::default()
        .empty_matrix()
        .with_picture(rows)
        .unwrap();
    let board = Board::from_matrix(&matrix).unwrap();
    Position::new(board, Piece::parse_queue(queue).unwrap())
}

fn game(rules: &Ruleset, seed: u64) -> Game {
    Game::new(&Start::new(rules.clone(), Mode::new("test", "Test"), seed))
}

/// Returns the lines and the attack that the game gave for it.
fn play(game: &mut Game, step: Step) -> (u32, u32) {
    let keys = path(game.rules(), game.matrix(), step.placement).unwrap();
    let mut earned = None;
    for key in step.hold.then_some(Move::Hold).into_iter().chain(keys) {
        game.play(key, |event| match event {
            Event::Locked { piece, .. } => assert_eq!(piece, step.placement.piece()),
            Event::Scored(award) => earned = Some((award.lines, award.attack)),
            _ => {}
        });
    }
    earned.unwrap()
}

fn play_best(engine: &Engine, game: &mut Game, nodes: u64) {
    let line = engine.best(&Position::of(game).unwrap(), Limit::nodes(nodes));
    play(game, line.unwrap().steps[0]);
}

#[test]
fn rules_that_it_does_not_model_are_refused_by_name() {
    let narrow = Ruleset::from_toml("name = 'narrow'\nfield.width = 6").unwrap();
    let presets = ["classic", "master"].map(|name| Ruleset::preset(name).unwrap());
    for rules in presets.iter().chain([&narrow]) {
        let refusal = Engine::new(rules, Aim::Stack).unwrap_err().to_string();
        let expected = format!("the bot does not model the {} rules", rules.name());
        assert!(refusal.starts_with(&expected), "{refusal}");
    }
}

#[test]
fn the_counted_bag_is_what_the_game_goes_on_to_deal() {
    let (engine, mut game) = (engine(Aim::Attack), game(&Ruleset::default(), 1));
    for turn in 0..40 {
        if turn % 3 == 2 {
            game.play(Move::Hold, |_| ());
        }
        let seen = Position::of(&game).unwrap();
        let (mut later, mut dealt) = (game.clone(), Vec::new());
        while dealt.len() < seen.bag.len() {
            later.change_matrix(|matrix| *matrix = game.rules().empty_matrix(), |_| ());
            later.play(Move::Drop, |_| ());
            dealt.extend(later.previews().last());
        }
        dealt.sort();
        assert!(!dealt.is_empty() && dealt == seen.bag, "{dealt:?} {seen:?}");
        play_best(&engine, &mut game, 1000);
    }
}

#[test]
fn it_takes_a_t_spin_triple() {
    let rows = [
        "XX........",
        "X.........",
        "X.XXXXXXXX",
        "X..XXXXXXX",
        "X.XXXXXXXX",
    ];
    let line = engine(Aim::Attack).best(&position(&rows, "TO"), Limit::nodes(5000));
    let step = line.unwrap().steps[0];
    assert_eq!((step.placement.spin(), step.attack), (Spin::Full, 6));
}

#[test]
fn it_holds_for_a_quad_when_garbage_would_top_it_out() {
    let mut position = position(&["XXXXXXXXX."; 14], "SIZO");
    position.incoming = 8;
    let line = engine(Aim::Attack).best(&position, Limit::nodes(5000));
    let step = line.unwrap().steps[0];
    assert_eq!((step.hold, step.lines), (true, 4));
}

#[test]
fn a_spent_hold_is_not_used() {
    let mut position = position(&["XXXXXXXXX."; 4], "SO");
    (position.hold, position.can_hold) = (Some(Piece::I), false);
    let line = engine(Aim::Attack).best(&position, Limit::nodes(5000));
    assert_eq!(line.unwrap().steps[0].placement.piece(), Piece::S);
}

#[test]
fn burying_a_hole_is_valued_below_the_best_under_every_aim() {
    let position = position(&["XXXX.XXXXX"; 2], "OLJSZT");
    for aim in [Aim::Attack, Aim::Stack, Aim::Dig] {
        let (engine, limit) = (engine(aim), Limit::nodes(20_000));
        let best = engine.best(&position, limit).unwrap();
        let mut choices = engine.choices(&position).into_iter();
        let lid = choices.find(|one| one.piece() == Piece::O && one.cells()[0].x == 4);
        let worse = engine.value(&position, lid.unwrap(), limit).unwrap();
        assert_eq!(Some(worse.steps[0].placement), lid);
        assert_eq!(worse.steps.len(), best.steps.len());
        assert!(worse.value < best.value, "{aim:?}: {worse:?} {best:?}");
        assert_eq!(
            engine.value(&position, lid.unwrap().moved(0, 1), limit),
            None
        );
    }
}

#[test]
fn a_lost_position_still_has_a_move_and_a_blocked_one_has_none() {
    let mut doomed = position(&["X.XXXXXX.X"; 18], "OO");
    doomed.incoming = u32::MAX;
    let line = engine(Aim::Attack).best(&doomed, Limit::nodes(1000));
    assert_eq!(line.unwrap().value, Line::LOST);

    for hopeless in [position(&["X.XXXXXX.X"; 22], "OT"), position(&[], "")] {
        assert_eq!(
            engine(Aim::Attack).best(&hopeless, Limit::nodes(1000)),
            None
        );
    }
}

#[test]
fn every_limit_stops_it_with_a_whole_line() {
    let (engine, position) = (engine(Aim::Attack), position(&[], "TIOLJS"));
    let cancelled = AtomicBool::new(true);
    for (limit, nodes) in [
        (Limit::nodes(0), 0..500),
        (Limit::nodes(50_000), 49_000..51_000),
        (Limit::until(Instant::now()), 0..500),
        (Limit::nodes(u64::MAX).or_cancel(&cancelled), 0..500),
    ] {
        let line = engine.best(&position, limit).unwrap();
        assert!(nodes.contains(&line.nodes), "{limit:?}: {}", line.nodes);
        assert_eq!(line.steps.len(), 6);
    }
}

fn league() -> Engine {
    Engine::new(&Ruleset::preset("league").unwrap(), Aim::Attack).unwrap()
}

#[test]
fn the_weights_follow_what_the_rules_reward_and_not_their_name() {
    let weights = |rules: &Ruleset| Weights::for_rules(rules, Aim::Attack);
    let [league, modern] = ["league", "modern"].map(|name| Ruleset::preset(name).unwrap());
    assert_ne!(weights(&league), weights(&modern));
    assert_eq!(weights(&league.renamed("modern")), weights(&league));
    assert_eq!(weights(&modern.renamed("league")), weights(&modern));
}

#[test]
fn it_spends_a_surge_to_cancel_garbage_that_would_top_it_out() {
    let mut position = position(&["XXXXXXXX.."; 16], "OOO");
    (position.incoming, position.chain.difficult) = (12, 13);
    let step = league().best(&position, Limit::nodes(5000)).unwrap().steps[0];
    assert_eq!((step.lines, step.attack), (2, 1 + 12));
}

#[test]
fn it_keeps_a_chain_alive_by_a_spin_that_digs() {
    let mut position = position(&["XXXX..XXXX", "XXX..XXXXX", "X.XXXXXXXX"], "S");
    (position.chain.difficult, position.garbage_rows) = (3, 3);
    let step = league().best(&position, Limit::nodes(5000)).unwrap().steps[0];
    // A line each for the double, back-to-back and the garbage.
    assert_eq!((step.placement.spin(), step.attack), (Spin::Mini, 3));
}

#[test]
fn only_a_piece_that_follows_a_clear_gets_past_a_blocked_spawn() {
    let mut position = position(&["..XXXXXXXX"; 23], "OOO");
    assert_eq!(league().best(&position, Limit::nodes(2000)), None);
    position.chain.clears = 1;
    let line = league().best(&position, Limit::nodes(2000)).unwrap();
    assert!(
        line.value > Line::LOST && line.steps[0].lines == 2,
        "{line:?}"
    );
}

#[test]
fn a_piece_may_lock_out_of_view_where_there_is_no_lock_out() {
    let position = position(&["XXX.X.XXXX"; 20], "O");
    let value = |engine: Engine| engine.best(&position, Limit::nodes(500)).unwrap().value;
    assert_eq!(value(engine(Aim::Attack)), Line::LOST);
    assert!(value(league()) > Line::LOST);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 48,
        rng_seed: RngSeed::Fixed(6),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_line_plays_out_in_the_game_as_it_says(
        seed: u64,
        pieces in 0..30,
        text in prop::sample::select(&[
            "",
            "base = 'guideline'",
            "queue.hold = false",
            "queue.previews = 0",
            "queue.randomizer = 'random'",
            "turns.spins = 'immobile'",
            "field.rows = 12",
            "base = 'league'",
            "base = 'league'\nattack.surge_at = 1",
            "attack.chaining = true",
        ]),
    ) {
        let rules = Ruleset::from_toml(text).unwrap();
        let (engine, mut game) = (Engine::new(&rules, Aim::Attack).unwrap(), game(&rules, seed));
        (0..pieces).for_each(|_| play_best(&engine, &mut game, 2000));
        let position = Position::of(&game).unwrap();
        let line = engine.best(&position, Limit::nodes(3000)).unwrap();
        prop_assert_eq!(engine.best(&position, Limit::nodes(3000)), Some(line.clone()));
        for step in line.steps {
            prop_assert_eq!(play(&mut game, step), (step.lines, step.attack));
        }
    }
}

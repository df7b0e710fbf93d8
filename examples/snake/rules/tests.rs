use std::collections::HashSet;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::Direction::{Down, Left, Right, Up};
use super::*;

const DIRECTIONS: [Direction; 4] = [Right, Up, Left, Down];

fn without_food(picture: &str) -> Game {
    let mut game = Game::on(Field::from_picture(picture), 0);
    game.food = None;
    game
}

fn go(game: &mut Game, direction: Direction) -> Vec<Event> {
    game.turn(direction);
    game.step()
}

/// A snake that has eaten its way right to this length.
fn of_length(length: usize) -> Game {
    let mut game = Game::new(Layout::Wrap, 0);
    while game.snake().length() < length {
        game.food = Some(game.field().next(game.snake().head(), Right));
        game.step();
    }
    (game.food, game.bonus) = (None, None);
    game
}

/// Heads for the food, and avoids a crash on the next step if it can.
fn greedy(game: &Game) -> Direction {
    let food = game.food().unwrap();
    let cost = |&direction: &Direction| {
        let cell = game.field().next(game.snake().head(), direction);
        let crashes = game.field().is_wall(cell) || game.snake().cells().any(|body| body == cell);
        (crashes, (cell.x - food.x).abs() + (cell.y - food.y).abs())
    };
    DIRECTIONS.into_iter().min_by_key(cost).unwrap()
}

#[test]
fn two_turns_within_one_step_happen_on_successive_steps() {
    let mut game = of_length(3);
    let Cell { x, y } = game.snake().head();
    assert!(game.turn(Up) && game.turn(Left));
    assert_eq!(game.step(), [Event::Turned(Up)]);
    assert_eq!(game.step(), [Event::Turned(Left)]);
    assert_eq!(game.snake().head(), Cell::new(x - 1, y - 1));
}

#[test]
fn the_snake_never_reverses_into_itself() {
    let mut game = of_length(5);
    let accepted = [Left, Right, Up, Down, Up].map(|direction| game.turn(direction));
    assert_eq!(accepted, [false, false, true, false, false]);
    assert_eq!([game.step(), game.step()].concat(), [Event::Turned(Up)]);
}

#[test]
fn the_head_may_enter_the_cell_that_the_tail_is_leaving_and_no_other() {
    for (length, status) in [(4, Status::Playing), (5, Status::Dead)] {
        let mut game = of_length(length);
        for direction in [Up, Left, Down, Right].repeat(2) {
            go(&mut game, direction);
        }
        assert_eq!(game.status(), status);
    }
}

#[test]
fn a_wall_kills_and_an_open_edge_wraps() {
    let mut walled = without_food("#..>#");
    assert_eq!(walled.step(), [Event::Died(Cell::new(4, 0))]);
    assert_eq!(walled.step(), []);
    assert_eq!(walled.snake().pose(0.0, 0.0).x, 3.0);
    let mut open = without_food("..> ...");
    open.step();
    go(&mut open, Up);
    assert_eq!(open.snake().head(), Cell::new(0, 1));
}

#[test]
fn food_finds_the_last_free_cell_and_a_full_field_is_a_win() {
    for seed in 0..50 {
        let mut game = Game::on(Field::from_picture("..>........."), seed);
        let events: Vec<_> = (0..200).flat_map(|_| game.step()).collect();
        assert_eq!(events.last(), Some(&Event::Won));
        assert_eq!((game.snake().length(), game.food()), (12, None));
    }
}

#[test]
fn a_bonus_on_the_last_free_cell_gives_way_to_food() {
    let mut game = without_food("..>..");
    let cell = Cell::new(4, 0);
    game.food = Some(Cell::new(3, 0));
    game.bonus = Some(Bonus {
        cell,
        steps_left: 9,
    });
    assert!(game.step().contains(&Event::BonusExpired(cell)));
    assert_eq!((game.food(), game.status()), (Some(cell), Status::Playing));
}

#[test]
fn a_bonus_can_be_eaten_until_its_last_step() {
    let cell = Cell::new(5, 0);
    for (steps_left, event, score) in [
        (3, Event::AteBonus { cell, points: 22 }, 22),
        (2, Event::BonusExpired(cell), 0),
    ] {
        let mut game = without_food("..>....");
        game.bonus = Some(Bonus { cell, steps_left });
        assert_eq!([game.step(), game.step(), game.step()].concat(), [event]);
        assert_eq!((game.score(), game.snake().length()), (score, 3));
    }
}

#[test]
fn about_one_meal_in_four_brings_a_bonus() {
    let brings_bonus = |&seed: &u64| {
        let mut game = Game::on(Field::from_picture("..>...."), seed);
        game.food = Some(Cell::new(3, 0));
        matches!(game.step()[..], [_, Event::BonusAppeared(_)])
    };
    assert!((200..300).contains(&(0..1000).filter(brings_bonus).count()));
}

#[test]
fn speed_rises_with_length() {
    assert_eq!(
        [3, 13, 23].map(|length| of_length(length).step_ms()),
        [160, 135, 120]
    );
}

#[test]
fn every_layout_is_connected_with_no_dead_end_and_a_clear_start() {
    for layout in Layout::ALL {
        let rows = layout.picture().split_whitespace().map(str::len);
        assert_eq!(rows.collect::<Vec<_>>(), [24; 16], "{layout:?}");
        let game = Game::new(layout, 0);
        let (field, start) = (game.field(), game.snake().head());
        assert!((-2..6).all(|ahead| !field.is_wall(Cell::new(start.x + ahead, start.y))));
        let (mut seen, mut to_visit) = (HashSet::from([start]), vec![start]);
        while let Some(cell) = to_visit.pop() {
            let mut exits = DIRECTIONS.map(|way| field.next(cell, way)).to_vec();
            exits.retain(|&exit| !field.is_wall(exit));
            assert!(exits.len() >= 2);
            to_visit.extend(exits.into_iter().filter(|&exit| seen.insert(exit)));
        }
        assert_eq!(
            seen.len(),
            field.cells().filter(|&cell| !field.is_wall(cell)).count()
        );
    }
}

/// The sides of its cell that a sprite joins.
fn joins(Segment { part, facing, .. }: Segment) -> Vec<Direction> {
    match part {
        Part::Head => vec![facing.opposite()],
        Part::Straight => vec![facing.opposite(), facing],
        Part::Corner => vec![facing.opposite(), facing.turned_left()],
        Part::Tail => vec![facing],
    }
}

fn are_close(a: Pose, b: Pose) -> bool {
    let gap =
        |difference: f32, period: f32| (difference - period * (difference / period).round()).abs();
    gap(a.x - b.x, 24.0) + gap(a.y - b.y, 16.0) < 0.2
        && gap(a.angle - b.angle, std::f32::consts::TAU) < 0.5
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 40,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn nothing_overlaps_and_a_seed_replays(seed: u64, layout in 0..Layout::ALL.len()) {
        let [mut game, mut twin] = [(); 2].map(|()| Game::new(Layout::ALL[layout], seed));
        for _ in 0..300 {
            let direction = greedy(&game);
            prop_assert_eq!(go(&mut game, direction), go(&mut twin, direction));
            let bonus = game.bonus().map(|bonus| bonus.cell);
            let mut seen = HashSet::new();
            for cell in game.snake().cells().chain(game.food()).chain(bonus) {
                prop_assert!(seen.insert(cell) && !game.field().is_wall(cell));
            }
        }
    }

    #[test]
    fn sprites_join_and_both_ends_glide_even_across_a_wrap(
        seed: u64,
        whims in prop::collection::vec(0..12_usize, 200),
    ) {
        let mut game = Game::new(Layout::Wrap, seed);
        let ends = |snake: &Snake, progress| [0.0, snake.reach(progress)].map(|behind| snake.pose(progress, behind));
        let mut before = ends(game.snake(), 1.0);
        for whim in whims {
            let direction = DIRECTIONS.get(whim).copied().unwrap_or(greedy(&game));
            go(&mut game, direction);
            let segments: Vec<_> = game.snake().segments().collect();
            for pair in segments.windows(2) {
                for (from, to) in [(pair[0], pair[1]), (pair[1], pair[0])] {
                    let meets = |side| game.field().next(from.cell, side) == to.cell;
                    prop_assert!(joins(from).into_iter().any(meets));
                }
            }
            for tenth in 0..=10 {
                let now = ends(game.snake(), tenth as f32 / 10.0);
                prop_assert!(are_close(before[0], now[0]) && are_close(before[1], now[1]), "{before:?} to {now:?}");
                before = now;
            }
        }
    }
}

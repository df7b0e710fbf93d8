//! A driver that skips a game once it is over gets the same game as one that runs every phase.

use std::collections::HashSet;

use proptest::prelude::*;
use proptest::sample::select;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use tetris_logic::{Command, Ending, Event, Game, Handling, Key, Mode, Move, Start};

use crate::properties::{handlings, keys, presets, seeded};
use crate::table::{Table, start};

type Phase = fn(&mut Game, &mut dyn FnMut(Event));

const PHASES: [Phase; 8] = [
    |game, report| game.input(report),
    |game, report| game.gravity(report),
    |game, report| game.lock(report),
    |game, report| game.clear(report),
    |game, report| game.score(report),
    |game, report| game.garbage(report),
    |game, report| game.goal(report),
    |game, report| game.spawn(report),
];

/// Commands, each with the ticks that follow it.
type Script = [(Command, u32)];

/// Plays the script. A mod ends the game after the `cut`th phase that runs, if it gets that far.
fn drive(mut game: Game, script: &Script, cut: u32, skips: bool) -> (Game, Vec<Event>) {
    let (mut events, mut phases) = (Vec::new(), 0);
    for (command, ticks) in script {
        game.push(command.clone());
        for _ in 0..*ticks {
            for phase in PHASES {
                if !skips || game.over().is_none() {
                    phase(&mut game, &mut |event| events.push(event));
                }
                phases += 1;
                if phases == cut {
                    game.end(Ending::Goal, |event| events.push(event));
                }
            }
            game.advance_clock();
        }
    }
    (game, events)
}

/// Games that are close to an end: a tall stack, garbage on its way, and a short goal.
fn games() -> impl Strategy<Value = Game> {
    let rows = select(&["XXX....XXX", "XXXXXXXXX.", "XXX.......", "X........."][..]);
    let stack = (rows, select(&[1, 17, 19, 20, 38][..]));
    let garbage = select(&[0, 0, 8, 30][..]);
    (presets(), handlings(), stack, garbage, any::<u64>()).prop_map(
        |(rules, handling, (row, height), garbage, seed)| {
            let start = Start::new(rules, Mode::sprint(1), seed).with_handling(handling);
            let mut game = Game::new(&start.with_board(&vec![row; height]).unwrap());
            game.receive(garbage);
            game
        },
    )
}

#[test]
fn both_drivers_agree_under_any_handling_and_at_every_ending() {
    let command = prop_oneof![
        60 => keys(),
        15 => Just(Command::Step(Move::Drop)),
        1 => Just(Command::Forfeit),
    ];
    let script = prop::collection::vec((command, select(&[0, 0, 1, 60][..])), 0..120);
    let cases = (games(), script, prop_oneof![4 => Just(0), 1 => 1..40_u32]);
    let mut runner = TestRunner::new(seeded(1));
    let mut endings = HashSet::new();
    for _ in 0..400 {
        let (game, script, cut) = cases.new_tree(&mut runner).unwrap().current();
        let [every, skipping] = [false, true].map(|skips| drive(game.clone(), &script, cut, skips));
        assert_eq!(every.0.summary(), skipping.0.summary(), "{script:?}");
        assert_eq!(every.1, skipping.1);
        endings.extend(every.0.over().map(|ending| format!("{ending:?}")));
    }
    let all = ["BlockOut", "LockOut", "TopOut", "Goal", "Forfeit"];
    assert_eq!(endings, all.map(String::from).into());
}

#[test]
fn a_soft_drop_scores_in_the_tick_of_a_hold_that_blocks_out() {
    let mut handling = Handling::default();
    handling.sdf = 0;
    // The O falls down a shaft, and the I that replaces it is too wide for that.
    let start = start("modern", &["...X......"; 21], "OI").with_handling(handling);
    let script =
        [Key::SoftDrop, Key::Hold].map(|key| (Command::Press(key), u32::from(key == Key::Hold)));
    let (skipping, _) = drive(Game::new(&start), &script, 0, true);
    assert_eq!(
        (skipping.over(), skipping.tally().score),
        (Some(Ending::BlockOut), 19)
    );

    let mut table = Table::new(start);
    table.press(Key::SoftDrop).press(Key::Hold).run(1);
    assert_eq!(
        table.recording.play(|_, _| ()).summary(),
        skipping.summary()
    );
}

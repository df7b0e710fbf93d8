use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tetris_logic::{Mode, Move, Ruleset};
use tetris_profile::Launch;

use super::*;
use crate::tui::theme::Colours;

fn context(folder: &tempfile::TempDir) -> Context {
    let mut launch = Launch::default();
    launch.data_dir = Some(folder.path().into());
    Context::open(launch, Colours::True, false).unwrap()
}

#[test]
fn each_retry_of_zen_begins_empty_with_new_pieces() {
    let folder = tempfile::tempdir().unwrap();
    let context = &mut context(&folder);
    let choice = Choice::new(Mode::zen(), Ruleset::default());
    let mut playing = Playing::start(context, choice.clone());
    playing.advance(context, 3000);
    playing.session.send(Command::Step(Move::Drop));
    playing.close(context);
    let resumed = Playing::start(context, choice);
    assert!(!resumed.session.game.matrix().is_empty());

    let first = Playing::again(context, resumed.origin);
    let second = Playing::again(context, first.origin.clone());
    assert!(first.session.game.matrix().is_empty() && second.session.game.matrix().is_empty());
    let seed = |playing: &Playing| playing.session.played().recording.start().seed();
    assert_ne!(seed(&first), seed(&second));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(5), cases: 40, ..Default::default() })]

    #[test]
    fn a_touch_up_gives_the_whole_well_and_names_every_cell_that_it_changes(
        family in any::<prop::sample::Index>(),
        steps in prop::collection::vec((0..7usize, 0..400u32), 80),
    ) {
        use Move::*;
        let folder = tempfile::tempdir().unwrap();
        let context = &mut context(&folder);
        let mode = family.get(&context.families).variants()[0].1.clone();
        let mut choice = Choice::new(mode, Ruleset::default());
        choice.seed = Some(1);
        let mut playing = Playing::start(context, choice);
        let whole = |playing: &Playing| {
            let mut frame = Buffer::empty(Rect::new(0, 0, 80, 24));
            playing.draw(context, &mut frame);
            frame
        };
        let well = Stage::new(&Ruleset::default(), whole(&playing).area).well;
        let (mut frame, mut touch_ups) = (whole(&playing), 0);
        for (step, ms) in steps {
            playing.session.advance(ms);
            let step = [Left, Right, WallLeft, WallRight, Clockwise, Hold, Drop][step];
            playing.session.send(Command::Step(step));
            let before = frame.clone();
            let Some(parts) = playing.touch_up(context, &mut frame) else {
                frame = whole(&playing);
                continue;
            };
            touch_ups += 1;
            let mut expected = before.clone();
            playing.board(context).well(&mut expected, well);
            prop_assert_eq!(&frame, &expected);
            for at in well.positions().filter(|at| frame[*at] != before[*at]) {
                prop_assert!(parts.iter().any(|part| part.contains(at)));
            }
        }
        prop_assume!(touch_ups > 0);
    }
}

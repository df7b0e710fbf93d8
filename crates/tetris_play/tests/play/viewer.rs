//! Watching a recording, and taking over from it.

use tetris_logic::{Command, Key, Recording, Timeline};
use tetris_play::{Pilot, PlayPlugins, Viewer};

use crate::rig::{Rig, handling, start};

/// Eight pieces in four seconds, with a change of handling on the way and Left down at the end.
fn recording() -> Recording {
    let mut recording = Recording::new(start());
    for turn in 0..8 {
        let side = [Key::Left, Key::Right][turn as usize % 2];
        recording.push(
            turn * 500,
            Command::Handling(handling(170 - 20 * turn as u16, 33)),
        );
        recording.push(turn * 500, Command::Press(side));
        recording.push(turn * 500 + 200, Command::Release(side));
        recording.push(turn * 500 + 300, Command::Press(Key::HardDrop));
    }
    recording.push(3900, Command::Press(Key::Left));
    recording.extend_to(4000);
    recording
}

fn watch() -> Rig {
    Rig::with(PlayPlugins, Viewer::board(Timeline::new(recording())))
}

#[test]
fn a_replay_is_the_same_game_at_any_speed_and_frame_rate() {
    let expected = recording().play(|_, _| ()).summary();
    for (speed, frame, frames) in [(0.25, 100, 160), (1.0, 7, 572), (8.0, 33, 16)] {
        let mut rig = watch();
        rig.entity().get_mut::<Viewer>().unwrap().speed = speed;
        (1..frames).for_each(|_| rig.frame(frame));
        assert!(rig.game().ticks() < 4000);
        (0..2).for_each(|_| rig.frame(frame));
        assert_eq!(rig.game().summary(), expected);
    }
}

#[test]
fn seeking_back_shows_the_earlier_board() {
    let mut rig = watch();
    rig.wait(3000);
    rig.entity().get_mut::<Viewer>().unwrap().seek(400);
    rig.frame(10);
    assert_eq!((rig.game().ticks(), rig.game().tally().pieces), (400, 1));
}

#[test]
fn a_game_taken_over_starts_with_no_key_down_and_still_replays() {
    let (_, mut viewer) = Viewer::board(Timeline::new(recording()));
    viewer.seek(3950);
    let mut rig = Rig::with(PlayPlugins, (viewer.take_over().unwrap(), Pilot::default()));
    let column = rig.corner().0;
    rig.wait(500);
    assert_eq!(rig.corner().0, column);

    rig.pilot().press(Key::HardDrop);
    rig.frame(10);
    assert_eq!(rig.game().tally().pieces, 9);
    assert_eq!(
        rig.game().recording().play(|_, _| ()).summary(),
        rig.game().summary()
    );
}

//! Watching a recording, and taking over from it.

use tetris_logic::{Command, Key, Recording};
use tetris_play::{PlayPlugins, ReplayViewer};
use tetris_profile::Replay;
use tetris_session::Viewer;
use tetris_session::ViewerCommand::*;

use crate::rig::{Rig, handling, new_profile, start};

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

fn viewer() -> Viewer {
    let replay = Replay::new(recording(), recording().play(|_, _| ()).summary());
    Viewer::new(replay.into(), "").unwrap()
}

fn watch(viewer: Viewer) -> Rig {
    let mut rig = Rig::with(PlayPlugins, ReplayViewer(viewer.clone()));
    let world = rig.app.world_mut();
    rig.board = ReplayViewer(viewer).spawn_boards(rig.board, &mut world.commands())[0];
    world.flush();
    rig
}

#[test]
fn a_replay_is_the_same_game_at_any_speed_and_frame_rate() {
    let expected = recording().play(|_, _| ()).summary();
    let speeds: [&[_]; 3] = [&[Slower; 2], &[], &[Faster; 3]];
    for (speed, (frame, frames)) in speeds.into_iter().zip([(100, 160), (7, 572), (33, 16)]) {
        let mut viewer = viewer();
        speed.iter().for_each(|command| viewer.obey(*command));
        let mut rig = watch(viewer);
        (1..frames).for_each(|_| rig.frame(frame));
        assert!(rig.game().ticks() < 4000);
        (0..2).for_each(|_| rig.frame(frame));
        assert_eq!(rig.game().summary(), expected);
    }
}

#[test]
fn seeking_back_shows_the_earlier_board() {
    let mut rig = watch(viewer());
    rig.wait(3000);
    let world = rig.app.world_mut();
    let mut viewer = world
        .query::<&mut ReplayViewer>()
        .single_mut(world)
        .unwrap();
    viewer.obey(Seek(400));
    rig.frame(10);
    assert_eq!((rig.game().ticks(), rig.game().tally().pieces), (400, 1));
}

#[test]
fn a_game_taken_over_starts_with_no_key_down_and_still_replays() {
    let (mut viewer, (_folder, profile)) = (viewer(), new_profile());
    viewer.obey(Seek(3950));
    let mut rig = Rig::asked_for(viewer.take_over().unwrap(), PlayPlugins, &profile);
    let column = rig.corner().0;
    rig.wait(2000);
    assert_eq!(rig.corner().0, column);

    rig.keys().press(Key::HardDrop);
    rig.frame(10);
    assert_eq!(rig.game().tally().pieces, 9);
    assert_eq!(
        rig.game().recording().play(|_, _| ()).summary(),
        rig.game().summary()
    );
}

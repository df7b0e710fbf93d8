//! Every game is saved, however it ends.

use arcade::prelude::*;
use bevy::prelude::*;
use tetris_logic::{Command, Ending, Handling, Key, Mode, Piece, Ruleset, Start};
use tetris_play::*;
use tetris_profile::{Profile, Replay};
use tetris_session::{Choice, GameRequest, Pause, Viewer};

use crate::rig::{Rig, new_profile};

fn playing(plugins: impl PluginGroup, profile: &Profile) -> Rig {
    let choice = Choice::new(Mode::marathon(), Ruleset::default());
    let mut rig = Rig::asked_for(GameRequest::New(choice), plugins, profile);
    rig.wait(1500);
    rig
}

fn drop_pieces(rig: &mut Rig, pieces: u32) {
    for _ in 0..pieces {
        rig.wait(1100);
        rig.keys().press(Key::HardDrop);
    }
    rig.frame(10);
}

fn only_replay(profile: &Profile) -> Replay {
    let [file] = &profile.replays().unwrap()[..] else {
        panic!("expected one replay")
    };
    Replay::read(&file.path).unwrap()
}

#[test]
fn a_finished_game_is_kept_once_with_its_record() {
    let (_folder, profile) = new_profile();
    let mut rig = playing(PlayPlugins, &profile);
    drop_pieces(&mut rig, 20);
    assert!(rig.game().over().is_some());
    rig.exit();
    assert!(only_replay(&profile).verify());
    assert_eq!(profile.records().0.all().len(), 1);
}

#[test]
fn a_game_that_is_left_or_cut_short_keeps_its_replay() {
    for is_left in [true, false] {
        let (_folder, profile) = new_profile();
        let mut rig = playing(PlayPlugins, &profile);
        drop_pieces(&mut rig, 2);
        if is_left {
            rig.app.world_mut().write_message(GameControl::Leave);
        }
        rig.exit();
        let replay = only_replay(&profile);
        assert!(replay.verify() && replay.summary.tally.pieces == 2);
        assert!(profile.records().0.all().is_empty());
    }
}

#[test]
fn a_paused_game_loses_nothing_though_the_app_never_exits() {
    let (_folder, profile) = new_profile();
    let mut rig = playing(PlayPlugins, &profile);
    drop_pieces(&mut rig, 3);
    let world = rig.app.world_mut();
    let mut game = world.query::<&mut CurrentGame>().single_mut(world).unwrap();
    game.pause = Pause::Paused;
    rig.frame(10);
    let (summary, saver) = (
        rig.game().summary(),
        rig.app.world().resource::<Disk>().saver(),
    );
    saver.wait();

    // A copy of the folder is what a kill would leave: the same files, and no lock on them.
    let (copy, after_a_kill) = new_profile();
    copy_folder(profile.folder(), copy.path());
    let (recovered, problems) = after_a_kill.recover();
    assert!(problems.is_empty());
    assert_eq!(recovered[0].kept.replay.summary, summary);
}

fn copy_folder(from: &std::path::Path, to: &std::path::Path) {
    std::fs::create_dir_all(to).unwrap();
    for entry in from.read_dir().unwrap().flatten() {
        let (from, to) = (entry.path(), to.join(entry.file_name()));
        match from.is_dir() {
            true => copy_folder(&from, &to),
            false => _ = std::fs::copy(from, to).unwrap(),
        }
    }
}

#[test]
fn an_instant_soft_drop_and_a_hold_that_blocks_out_in_one_tick_keep_their_record() {
    let mut handling = Handling::default();
    handling.sdf = 0;
    // The O spawns between the two towers, and the I, from hold, does not fit there.
    let start = Start::new(Ruleset::default(), Mode::marathon(), 1);
    let start = start.with_board(&["...X..X..."; 23]).unwrap();
    let start = start.with_queue([Piece::O; 2]).with_hold(Some(Piece::I));
    let (_folder, profile) = new_profile();
    let mut rig = Rig::asked_for(GameRequest::Carry(start.into()), PlayPlugins, &profile);
    rig.app
        .world_mut()
        .resource_mut::<PlayerSettings>()
        .handling = handling;
    rig.keys().press(Key::HardDrop);
    rig.frame(10);
    let mut board = rig.entity().into_mut::<Board>().unwrap();
    [Key::SoftDrop, Key::Hold]
        .map(Command::Press)
        .into_iter()
        .for_each(|key| board.send(key));
    rig.frame(10);
    rig.exit();

    let replay = only_replay(&profile);
    assert_eq!(replay.summary.over, Some(Ending::BlockOut));
    assert!(replay.summary.tally.score > 0 && replay.verify() && !replay.is_modded());
    assert_eq!(profile.records().0.all().len(), 1);
}

#[test]
fn a_game_that_a_mod_changed_sets_no_record_and_is_watched_without_the_mod() {
    let (_folder, profile) = new_profile();
    let mut rig = playing(PlayPlugins.build().disable::<GravityPlugin>(), &profile);
    drop_pieces(&mut rig, 20);
    assert!(rig.game().over().is_some());
    rig.exit();
    let replay = only_replay(&profile);
    assert!(replay.is_modded() && profile.records().0.all().is_empty());

    let mut viewer = Viewer::new(replay.into(), "").unwrap();
    viewer.advance(std::time::Duration::from_secs(60), |_, _, _| ());
    let (watched, played) = (viewer.games().next().unwrap(), rig.game());
    assert_eq!(watched.matrix().picture(), played.matrix().picture());
    assert_eq!(watched.tally(), played.tally());
}

#[test]
fn a_folder_that_cannot_be_written_is_a_warning() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let profile = Profile::open(Some(file.path().join("data"))).unwrap();
    let mut rig = playing(PlayPlugins, &profile);
    drop_pieces(&mut rig, 1);
    rig.exit();
    let notices = rig.take::<Notice>();
    assert!(notices.iter().any(|it| it.text.starts_with("Not saved.")));
}

#[test]
fn closing_the_window_keeps_the_game() {
    let (_folder, profile) = new_profile();
    let mut rig = playing(PlayPlugins, &profile);
    drop_pieces(&mut rig, 1);
    // With no window left, Bevy asks to exit late in the very last frame.
    rig.app.add_systems(
        Last,
        bevy::window::exit_on_all_closed.in_set(bevy::window::ExitSystems),
    );
    rig.frame(10);
    assert_eq!(only_replay(&profile).summary.tally.pieces, 1);
}

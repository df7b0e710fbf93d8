//! Every game is saved, however it ends.

use arcade::prelude::*;
use arcade::worker::WorkerPlugin;
use bevy::prelude::*;
use tetris_logic::{Key, Mode, Ruleset, Start};
use tetris_play::*;
use tetris_profile::{Profile, Replay};

use crate::rig::Rig;

fn playing(plugins: impl PluginGroup, profile: &Profile) -> Rig {
    let disk = profile.clone();
    let open = move |app: &mut App| {
        let disk = Disk::new(disk.clone(), app.world().resource());
        app.insert_resource(disk);
    };
    let board = Board::new(&Start::new(Ruleset::default(), Mode::marathon(), 1));
    Rig::with(
        (WorkerPlugin, open, plugins, KeepingPlugin),
        (board, Pilot::default(), Keep::default()),
    )
}

fn drop_pieces(rig: &mut Rig, pieces: u32) {
    for _ in 0..pieces {
        rig.wait(1100);
        rig.pilot().press(Key::HardDrop);
    }
    rig.frame(10);
}

fn exit(rig: &mut Rig) {
    rig.app.world_mut().write_message(AppExit::Success);
    rig.frame(10);
}

fn only_replay(profile: &Profile) -> Replay {
    let [file] = &profile.replays().unwrap()[..] else {
        panic!("expected one replay")
    };
    Replay::read(&file.path).unwrap()
}

fn fresh_profile() -> (tempfile::TempDir, Profile) {
    let folder = tempfile::tempdir().unwrap();
    let profile = Profile::open(Some(folder.path().into())).unwrap();
    (folder, profile)
}

#[test]
fn a_finished_game_is_kept_once_with_its_record() {
    let (_folder, profile) = fresh_profile();
    let mut rig = playing(PlayPlugins, &profile);
    drop_pieces(&mut rig, 16);
    assert!(rig.game().over().is_some());
    exit(&mut rig);
    assert!(only_replay(&profile).verify());
    assert_eq!(profile.records().0.all().len(), 1);
}

#[test]
fn a_game_that_is_left_or_cut_short_keeps_its_replay() {
    for despawned in [true, false] {
        let (_folder, profile) = fresh_profile();
        let mut rig = playing(PlayPlugins, &profile);
        drop_pieces(&mut rig, 2);
        if despawned {
            rig.entity().despawn();
        }
        exit(&mut rig);
        let replay = only_replay(&profile);
        assert!(replay.verify() && replay.summary.tally.pieces == 2);
        assert!(profile.records().0.all().is_empty());
    }
}

#[test]
fn a_game_that_a_mod_changed_sets_no_record() {
    let (_folder, profile) = fresh_profile();
    let mut rig = playing(PlayPlugins.build().disable::<GravityPlugin>(), &profile);
    drop_pieces(&mut rig, 16);
    assert!(rig.game().over().is_some());
    exit(&mut rig);
    assert!(only_replay(&profile).needs_mods);
    assert!(profile.records().0.all().is_empty());
}

#[test]
fn a_folder_that_cannot_be_written_is_a_warning() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut rig = playing(
        PlayPlugins,
        &Profile::open(Some(file.path().join("data"))).unwrap(),
    );
    drop_pieces(&mut rig, 1);
    exit(&mut rig);
    assert!(rig.take::<Notice>()[0].text.starts_with("Not saved."));
}

#[test]
fn closing_the_window_keeps_the_game() {
    let (_folder, profile) = fresh_profile();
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

//! The player's records and rulesets, read in the background.

use arcade::prelude::*;
use bevy::prelude::*;
use tetris_logic::Ruleset;
use tetris_play::{Disk, GameKept};
use tetris_profile::{Error, Records};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Library>()
        .add_systems(Startup, read_all)
        .add_systems(Update, add_records);
}

#[derive(Resource, Default)]
pub(crate) struct Library {
    pub records: Records,
    pub rulesets: Vec<Ruleset>,
}

fn read_all(disk: Res<Disk>) {
    disk.run(
        |profile| (profile.records(), profile.rulesets()),
        |((records, bad_records), (rulesets, bad_rulesets)), world| {
            world.insert_resource(Library { records, rulesets });
            world.write_message_batch(
                [bad_records, bad_rulesets]
                    .iter()
                    .filter_map(|errors| sum_up(errors)),
            );
        },
    );
}

fn sum_up(errors: &[Error]) -> Option<Notice> {
    Some(Notice::warning(match errors {
        [] => return None,
        [only] => only.to_string(),
        [first, rest @ ..] => format!("{first} (and {} more)", rest.len()),
    }))
}

fn add_records(mut games: MessageReader<GameKept>, mut library: ResMut<Library>) {
    for record in games.read().filter_map(|game| game.kept.record.clone()) {
        library.records.push(record);
    }
}

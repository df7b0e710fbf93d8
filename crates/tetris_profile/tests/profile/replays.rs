use std::fs;
use std::io::Read;

use flate2::Compression;
use flate2::read::{GzDecoder, GzEncoder};
use serde_json::{Value, json};
use tetris_logic::{
    Cell, Command, Edit, Game, Handling, Key, Mode, Move, Piece, Recording, Ruleset, Start,
};
use tetris_profile::Replay;

use crate::player::play;
use crate::{fixtures, new_profile, put, sprint};

pub fn gzip(bytes: impl AsRef<[u8]>) -> Vec<u8> {
    let mut packed = Vec::new();
    let mut encoder = GzEncoder::new(bytes.as_ref(), Compression::fast());
    encoder.read_to_end(&mut packed).unwrap();
    packed
}

pub fn json_of(bytes: &[u8]) -> Value {
    serde_json::from_reader(GzDecoder::new(bytes)).unwrap()
}

pub fn read(bytes: &[u8]) -> Result<Replay, String> {
    let (_folder, profile) = new_profile();
    Replay::read(put(&profile, "game.wkr", bytes)).map_err(|error| error.to_string())
}

/// A sandbox game that holds every kind of command.
pub fn with_every_command() -> Replay {
    let start = Start::new(Ruleset::default(), Mode::practice(), 3);
    let mut game = Game::new(&start);
    let mut recording = Recording::new(start);
    let taps = Key::ALL.iter();
    let taps = taps.flat_map(|key| [Command::Press(*key), Command::Release(*key)]);
    let edits = [
        Edit::Board(vec!["XXXX.XXXXX".into()]),
        Edit::Paint(vec![Cell::new(0, 0)], None),
        Edit::Queue(vec![Piece::T, Piece::I], Some(Piece::O)),
        Edit::Gravity(true),
    ];
    let commands = (edits.into_iter().map(|edit| Command::Edit(edit.into())))
        .chain(taps)
        .chain([
            Command::Undo,
            Command::Redo,
            Command::Handling(Handling::default()),
        ])
        .chain(Move::ALL.iter().copied().map(Command::Step));
    for (command, wait) in commands.zip([0, 7, 120].into_iter().cycle()) {
        recording.send(&mut game, command);
        (0..wait).for_each(|_| game.tick(|_| ()));
    }
    recording.extend_to(game.ticks());
    Replay::new(recording, game.summary())
}

#[test]
fn every_command_reads_back_as_it_was_written() {
    let (folder, _) = new_profile();
    let (replay, path) = (with_every_command(), folder.path().join("game.wkr"));
    replay.write(&path).unwrap();
    assert_eq!(Replay::read(path).unwrap(), replay);
}

#[test]
fn a_40_line_replay_is_under_4_kb() {
    let (_folder, profile) = new_profile();
    let start = Start::new(Ruleset::default(), Mode::sprint(40), 1);
    let kept = profile.keep(play(start, u32::MAX, 70));
    assert!(kept.is_best);
    assert!(fs::metadata(kept.path.unwrap()).unwrap().len() < 4000);
}

#[test]
fn a_replay_is_the_same_game_at_any_speed_and_after_a_settings_change() {
    let (_folder, profile) = new_profile();
    let path = profile.keep(sprint(Ruleset::default(), 60)).path.unwrap();
    put(&profile, "settings.toml", "handling = { das = 1, arr = 0 }");
    let replay = Replay::read(path).unwrap();
    let timeline = replay.timeline().unwrap();
    for frame in [4, 17, 133] {
        let mut playback = timeline.seek(timeline.ticks() / 3);
        for now in (0..timeline.ticks() + frame).step_by(frame as usize) {
            playback.run_to(&replay.recording, now, |_, _| ());
        }
        assert_eq!(playback.game().summary(), replay.summary);
    }
}

#[test]
fn a_replay_that_is_cut_anywhere_says_so() {
    let bytes = fixtures::bytes("replays/sprint.wkr");
    for length in (1..bytes.len()).step_by(61).chain([bytes.len() - 1]) {
        let error = read(&bytes[..length]).unwrap_err();
        assert!(
            error.ends_with("game.wkr: the replay is cut short"),
            "{error}"
        );
    }
}

#[test]
fn a_file_past_a_limit_or_of_another_kind_is_refused_by_its_cause() {
    let json = json_of(&fixtures::bytes("replays/sandbox.wkr"));
    let with = |pointer, value| {
        let mut json = json.clone();
        *json.pointer_mut(pointer).unwrap() = value;
        gzip(json.to_string())
    };
    let board = &json["boards"][0];
    let deep = format!("{}{}", "[".repeat(100_000), "]".repeat(100_000));
    for (bytes, cause) in [
        (Vec::new(), "empty"),
        (b"[handling]".to_vec(), "not a Wallkick replay"),
        (gzip(deep), "not a Wallkick replay"),
        (vec![0; (16 << 20) + 1], "too large"),
        (gzip(vec![b' '; (32 << 20) + 1]), "too large once unpacked"),
        (with("/version", json!(3)), "newer version"),
        (with("/boards", json!([board, board])), "2 boards"),
        (
            with("/boards/0/ticks", json!(Replay::MAX_TICKS + 1)),
            "96 hours",
        ),
        (
            with("/boards/0/commands", json!("L".repeat(5_000_001))),
            "too many commands",
        ),
        (
            with(
                "/boards/0/rare",
                json!(vec![json!({"edit": {"gravity": true}}); 150_001]),
            ),
            "too many edits",
        ),
        (
            with("/boards/0/commands", json!("99999999999999L")),
            "after the end",
        ),
        (
            with("/boards/0/commands", json!("5?")),
            "'?' is not a command",
        ),
        (
            with("/boards/0/start/rules/field/width", json!(99)),
            "field.width",
        ),
    ] {
        let error = read(&bytes).unwrap_err();
        assert!(error.contains(cause) && !error.contains('\n'), "{error}");
    }
}

#[test]
fn a_strangers_title_is_made_printable_and_short() {
    let mut json = json_of(&fixtures::bytes("replays/sprint.wkr"));
    json["boards"][0]["start"]["mode"]["name"] = json!("dash");
    json["boards"][0]["start"]["mode"]["title"] = json!("\u{1b}[2J\n".repeat(1000));
    let replay = read(&gzip(json.to_string())).unwrap();
    let title = &replay.recording.start().mode().title;
    assert!(title.len() == 64 && !title.contains(char::is_control));
    assert!(replay.verify());
}

#[test]
fn a_check_gives_up_on_a_game_that_locks_a_piece_every_tick() {
    for (mode, limit) in [(Mode::zen(), 2_000_000), (Mode::practice(), 150_000)] {
        let mut recording = Recording::new(Start::new(Ruleset::default(), mode, 1));
        let summary = Game::new(recording.start()).summary();
        (0..=limit).for_each(|_| recording.push(0, Command::Step(Move::Drop)));
        recording.extend_to(Replay::MAX_TICKS);
        let error = Replay::new(recording, summary).timeline().unwrap_err();
        let words = format!("the limit is {limit} pieces");
        assert!(error.to_string().contains(&words), "{error}");
    }
}

#[test]
fn the_listing_is_newest_first_and_opens_no_file() {
    let (_folder, profile) = new_profile();
    for name in [
        "2020-01-02-030405_dig-10_game.wkr",
        "2021-01-02-030405_dash_game-2.wkr",
        "from_a friend.WKR",
        "notes.txt",
    ] {
        put(&profile, &format!("replays/{name}"), "not read");
    }
    let files = profile.replays().unwrap();
    let titles: Vec<_> = files.iter().map(|file| &*file.name).collect();
    assert_eq!(titles, ["from_a friend", "dash", "dig-10"]);
    assert_eq!(files[2].date.to_string(), "2020-01-02T03:04:05Z");
}

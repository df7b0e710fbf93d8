//! The real binary, run as a user runs it.

mod bot;
mod fumen;
mod openers;
mod pc;
mod perft;
mod records;
#[cfg(unix)]
mod referee;
mod replay;
mod review;
mod rooms;
mod sim;
#[cfg(unix)]
mod terminal_game;

use std::io::{Seek, Write};
use std::process::{Command, Stdio};

use serde_json::Value;
use tetris_logic::{Game, Mode, Move, Recording, Ruleset, Start};
use tetris_profile::Played;

struct Run {
    code: i32,
    out: String,
    err: String,
}

impl Run {
    fn json_lines(&self) -> Vec<Value> {
        let parse = |line| serde_json::from_str(line).unwrap();
        self.out.lines().map(parse).collect()
    }
}

fn command(args: &[&str], input: impl AsRef<[u8]>) -> Command {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input.as_ref()).unwrap();
    file.rewind().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_wallkick-cli"));
    command.args(args).env_remove("WALLKICK_DATA").stdin(file);
    command.env("WALLKICK_LANGUAGE", "en");
    command
}

fn finish(command: &mut Command) -> Run {
    let output = command.output().unwrap();
    Run {
        code: output.status.code().unwrap(),
        out: String::from_utf8(output.stdout).unwrap(),
        err: String::from_utf8(output.stderr).unwrap(),
    }
}

fn run(args: &[&str]) -> Run {
    finish(&mut command(args, ""))
}

/// A game in which each piece is dropped where it spawns, until the stack tops out.
fn topped_out(mode: Mode, rules: Ruleset) -> Played {
    let start = Start::new(rules, mode, 7);
    let mut game = Game::new(&start);
    let mut recording = Recording::new(start);
    while game.over().is_none() {
        recording.send(&mut game, tetris_logic::Command::Step(Move::Drop));
        (0..100).for_each(|_| game.tick(|_| ()));
    }
    Played::new(recording, game.summary())
}

#[test]
fn bad_usage_exits_with_2() {
    let wrong: [&[&str]; 4] = [
        &["fly"],
        &["sim", "--fast"],
        &["replay"],
        &["records", "--csv", "--json"],
    ];
    for args in wrong {
        let run = run(args);
        assert_eq!((run.code, &*run.out), (2, ""), "{args:?}");
        assert!(run.err.starts_with("error: "), "{}", run.err);
    }
    assert!(run(&["--version"]).out.starts_with("wallkick-cli 0."));
}

#[test]
fn completions_know_the_subcommands_and_their_flags() {
    for shell in ["bash", "zsh", "fish"] {
        let run = run(&["--completions", shell]);
        assert_eq!((run.code, &*run.err), (0, ""), "{shell}");
        for word in ["wallkick-cli", "perft", "chance", "data-dir"] {
            assert!(run.out.contains(word), "{shell} lacks {word}");
        }
    }
}

#[test]
fn a_closed_pipe_ends_a_command_quietly() {
    let folder = tempfile::tempdir().unwrap();
    let data = folder.path().to_str().unwrap();
    let file = replay::saved(folder.path(), "game.wkr", |_| ());
    let commands: [&[&str]; 12] = [
        &["--completions", "bash"],
        &["pc", "XXX....XXX", "--queue", "I"],
        &["fumen", "v115@vhAAgH"],
        &["review", &file],
        &["review", "--json", &file],
        &["perft", "T"],
        &["sim"],
        &["replay", &file],
        &["replay", "--json", &file],
        &["records", "--data-dir", data],
        &["records", "--csv", "--data-dir", data],
        &["records", "--json", "--data-dir", data],
    ];
    for args in commands {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let run = finish(command(args, "{}").stdout(Stdio::from(writer)));
        assert_eq!((run.code, &*run.err), (0, ""), "{args:?}");
    }
}

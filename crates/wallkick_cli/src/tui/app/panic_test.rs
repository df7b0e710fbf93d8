use std::io::Read;
use std::path::Path;

use portable_pty::{CommandBuilder, PtySize, native_pty_system};
use tetris_logic::{Mode, Ruleset};
use tetris_profile::Replay;
use tetris_session::{Catalogue, Choice, GameRequest, Launch};

use super::*;
use crate::tui::keyboard::Stroke;
use crate::tui::screen::Place;
use crate::tui::theme::{Colours, Theme};

struct Faulty;

impl Screen for Faulty {
    fn draw(&self, _: &Context, _: &mut Buffer) {
        panic!("a fault in a screen");
    }

    fn key(&mut self, _: &mut Context, _: &Stroke) -> Next {
        Next::Stay
    }
}

fn play_under_a_faulty_screen(folder: &Path) {
    let mut launch = Launch::default();
    (launch.data_dir, launch.record) = (Some(folder.into()), Some(folder.join("game.wkr")));
    let mut context = Context::open(
        &launch,
        &Catalogue::default(),
        Theme::new(Colours::None, true),
    )
    .unwrap();
    let choice = Choice::new(Mode::marathon(), Ruleset::default());
    let mut playing = screens::open(&mut context, Place::Game(GameRequest::New(choice))).unwrap();
    playing.advance(&mut context, 4000);
    run(context, vec![playing, Box::new(Faulty)]).unwrap();
}

/// No input makes the real program panic, so this test runs itself again in a pty as the program.
#[test]
fn a_panic_restores_the_terminal_and_keeps_the_replay() {
    const FOLDER: &str = "WALLKICK_TEST_PANIC";
    if let Some(folder) = std::env::var_os(FOLDER) {
        return play_under_a_faulty_screen(folder.as_ref());
    }
    let folder = tempfile::tempdir().unwrap();
    let pty = native_pty_system().openpty(PtySize::default()).unwrap();
    let before = pty.master.get_termios();
    let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
    command.args(["--nocapture", "a_panic_restores_the_terminal"]);
    command.env(FOLDER, folder.path());
    let mut child = pty.slave.spawn_command(command).unwrap();
    drop(pty.slave);
    let mut output = Vec::new();
    let mut reader = pty.master.try_clone_reader().unwrap();
    reader.read_to_end(&mut output).unwrap();
    assert!(!child.wait().unwrap().success());

    let mut terminal = vt100::Parser::new(200, 80, 0);
    terminal.process(&output);
    let screen = terminal.screen();
    assert!(!screen.alternate_screen() && !screen.hide_cursor());
    assert!(screen.contents().contains("a fault in a screen"));
    assert_eq!(pty.master.get_termios(), before);
    let replay = Replay::read(folder.path().join("game.wkr")).unwrap();
    assert_eq!((replay.summary.time_ms, replay.verify()), (2500, true));
}

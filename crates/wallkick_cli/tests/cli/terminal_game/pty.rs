//! A terminal for the program to run in.

use std::io::{Read, Write};
use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};
use tempfile::TempDir;

const PATIENCE: Duration = Duration::from_secs(60);
/// The window's tests borrow this file, and name the program themselves.
pub const PROGRAM: &str = match option_env!("CARGO_BIN_EXE_wallkick-cli") {
    Some(path) => path,
    None => "",
};

/// What the terminal says to the query about the kitty keyboard protocol.
#[derive(Clone, Copy)]
pub enum Answers {
    Kitty,
    /// It has a part of the protocol, without releases.
    HalfKitty,
    /// It reports that it has the focus, and answers as kitty a little later.
    FocusThenKitty,
    Plain,
    Nothing,
}

pub struct Setup {
    command: CommandBuilder,
    /// Both the data folder and the working directory.
    folder: Arc<TempDir>,
    answers: Answers,
}

impl Setup {
    pub fn new() -> Self {
        Self::of(PROGRAM)
    }

    pub fn of(program: &str) -> Self {
        let setup = Self::in_folder(program, tempfile::tempdir().unwrap().into());
        // An unused folder would open on the offer of the first lesson.
        std::fs::write(setup.path("course.toml"), "welcomed = true").unwrap();
        setup
    }

    /// Another run in the same folder.
    pub fn again(&self) -> Self {
        Self::in_folder(PROGRAM, self.folder.clone())
    }

    fn in_folder(program: &str, folder: Arc<TempDir>) -> Self {
        let mut command = CommandBuilder::new(program);
        command.env_clear();
        command.env("TERM", "xterm-256color");
        command.env("WALLKICK_DATA", folder.path());
        command.cwd(folder.path());
        Self {
            command,
            folder,
            answers: Answers::Plain,
        }
    }

    pub fn args(mut self, args: &str) -> Self {
        self.command.args(args.split(' '));
        self
    }

    pub fn env(mut self, name: &str, value: &str) -> Self {
        self.command.env(name, value);
        self
    }

    pub fn answers(self, answers: Answers) -> Self {
        Self { answers, ..self }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn start(self) -> Pty {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let modes = format!("{:?}", pair.master.get_termios().unwrap());
        let child = pair.slave.spawn_command(self.command.clone()).unwrap();
        let mut reader = pair.master.try_clone_reader().unwrap();
        let shared = Arc::new(Mutex::new(Shared {
            parser: vt100::Parser::new(24, 80, 0),
            bytes: Vec::new(),
            writer: pair.master.take_writer().unwrap(),
            answered: 0,
        }));
        let (theirs, answers) = (shared.clone(), self.answers);
        let reading = thread::spawn(move || {
            let mut bytes = vec![0; 1 << 16];
            while let Ok(count @ 1..) = reader.read(&mut bytes) {
                theirs.lock().unwrap().receive(&bytes[..count], answers);
            }
        });
        Pty {
            setup: self,
            master: pair.master,
            child,
            shared,
            reading,
            modes,
        }
    }
}

struct Shared {
    parser: vt100::Parser,
    bytes: Vec<u8>,
    writer: Box<dyn Write + Send>,
    answered: usize,
}

impl Shared {
    fn receive(&mut self, bytes: &[u8], answers: Answers) {
        self.parser.process(bytes);
        self.bytes.extend(bytes);
        let answer = match answers {
            Answers::Kitty | Answers::FocusThenKitty => "\x1b[?11u\x1b[?62c",
            Answers::HalfKitty => "\x1b[?1u\x1b[?62c",
            Answers::Plain => "\x1b[?62c",
            Answers::Nothing => "",
        };
        let queries = self
            .bytes
            .windows(3)
            .filter(|bytes| bytes == b"\x1b[c")
            .count();
        if matches!(answers, Answers::FocusThenKitty) && queries > self.answered {
            self.writer.write_all(b"\x1b[I").ok();
            thread::sleep(Duration::from_millis(50));
        }
        let answers = answer.repeat(queries - self.answered);
        self.writer.write_all(answers.as_bytes()).ok();
        self.answered = queries;
    }
}

pub struct Pty {
    pub setup: Setup,
    master: Box<dyn MasterPty + Send>,
    child: Box<dyn Child + Send + Sync>,
    shared: Arc<Mutex<Shared>>,
    reading: JoinHandle<()>,
    /// The terminal's modes before the program started.
    modes: String,
}

impl Pty {
    pub fn send(&self, keys: &str) {
        let mut shared = self.shared.lock().unwrap();
        shared.writer.write_all(keys.as_bytes()).unwrap();
    }

    pub fn pid(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    pub fn signal(&self, signal: Signal) {
        let pid = Pid::from_raw(self.pid() as i32);
        kill_process(pid.unwrap(), signal).unwrap();
    }

    pub fn resize(&self, cols: u16, rows: u16) {
        self.shared
            .lock()
            .unwrap()
            .parser
            .screen_mut()
            .set_size(rows, cols);
        self.resize_pty(cols, rows);
    }

    fn resize_pty(&self, cols: u16, rows: u16) {
        self.master
            .resize(PtySize {
                rows,
                cols,
                ..PtySize::default()
            })
            .unwrap();
    }

    /// Stops reading, and has the program draw more than a pty holds. Then does `meanwhile`, and
    /// waits for the program to end.
    pub fn end_while_stuck(&mut self, meanwhile: impl FnOnce(&Self)) -> u32 {
        let shared = self.shared.clone();
        let _stuck = shared.lock().unwrap();
        self.resize_pty(1000, 500);
        // Only a machine that is quick enough gets as far as the write that blocks.
        thread::sleep(Duration::from_secs(1));
        meanwhile(self);
        let start = Instant::now();
        loop {
            if let Some(status) = self.child.try_wait().unwrap() {
                return status.exit_code();
            }
            assert!(start.elapsed() < PATIENCE, "the program did not end");
            thread::sleep(Duration::from_millis(15));
        }
    }

    /// Returns the last screen.
    pub fn wait_for_the_end(&self) -> String {
        self.until("the program to end", |_| self.reading.is_finished());
        self.see("")
    }

    /// All that the program has written.
    pub fn output(&self) -> String {
        String::from_utf8_lossy(&self.shared.lock().unwrap().bytes).into()
    }

    pub fn screen(&self) -> vt100::Screen {
        self.shared.lock().unwrap().parser.screen().clone()
    }

    /// Waits for a screen that passes the test, and returns its text.
    pub fn until(&self, what: &str, test: impl Fn(&str) -> bool) -> String {
        let start = Instant::now();
        loop {
            let rows: Vec<_> = self.screen().rows(0, u16::MAX).collect();
            let text = rows.join("\n");
            if test(&text) {
                return text;
            }
            assert!(
                start.elapsed() < PATIENCE,
                "waited for {what}, and saw:\n{text}"
            );
            thread::sleep(Duration::from_millis(15));
        }
    }

    pub fn see(&self, text: &str) -> String {
        self.until(text, |screen| screen.contains(text))
    }

    pub fn see_no(&self, text: &str) -> String {
        self.until(&format!("no {text}"), |screen| !screen.contains(text))
    }

    /// Waits for the program to end, checks that it left the terminal as it found it, and gives
    /// its exit code.
    pub fn finish(&mut self) -> u32 {
        self.wait_for_the_end();
        let (screen, output) = (self.screen(), self.output());
        assert!(!screen.alternate_screen() && !screen.hide_cursor());
        assert_eq!(screen.bgcolor(), vt100::Color::Default);
        for (on, off) in [
            ("\x1b[>11u", "\x1b[<1u"),
            ("\x1b[?1004h", "\x1b[?1004l"),
            ("\x1b[?2004h", "\x1b[?2004l"),
        ] {
            assert_eq!(output.matches(on).count(), output.matches(off).count());
        }
        assert_eq!(
            format!("{:?}", self.master.get_termios().unwrap()),
            self.modes
        );
        self.child.wait().unwrap().exit_code()
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            self.signal(Signal::KILL);
            self.child.wait().ok();
        }
    }
}

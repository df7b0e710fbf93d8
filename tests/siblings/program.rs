//! Builds and runs the games.

use std::path::PathBuf;
use std::process::Command;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{env, fs};

use tempfile::TempDir;

use crate::xvfb::{Window, wait_for};

const STAGE: (f32, f32) = (1040.0, 720.0);

/// The game's program. `cargo test` builds only the tests of an example that has some.
pub fn command(game: &str) -> Command {
    let mut cargo = Command::new(env!("CARGO"));
    cargo
        .args(["build", "--message-format=json", "--example", game])
        .current_dir(env!("CARGO_MANIFEST_DIR"));
    // A build script that watches these would run again, and all above it would be rebuilt.
    let set_for_a_test = ["CARGO_PKG_", "CARGO_MANIFEST_", "OUT_DIR"];
    for (name, _) in env::vars_os() {
        let text = name.to_string_lossy();
        if set_for_a_test.iter().any(|start| text.starts_with(start)) {
            cargo.env_remove(&name);
        }
    }
    let built = cargo.output().unwrap();
    assert!(
        built.status.success(),
        "{}",
        String::from_utf8_lossy(&built.stderr)
    );
    let path = (String::from_utf8_lossy(&built.stdout).lines())
        .filter_map(|line| serde_json::from_str::<serde_json::Value>(line).ok())
        .filter(|message| message["target"]["name"] == game)
        .find_map(|message| message["executable"].as_str().map(PathBuf::from));
    let mut command = Command::new(path.expect("cargo names what it built"));
    command
        .env_remove("WALLKICK_DATA")
        .env("WALLKICK_LANGUAGE", "en");
    command
}

/// A game in a window, with a data folder of its own.
pub struct Running {
    pub window: Window,
    size: (u32, u32),
    file: PathBuf,
    data: TempDir,
    _turn: MutexGuard<'static, ()>,
}

impl Running {
    /// Starts the game with this saved file, and waits for its title screen.
    pub fn open(game: &str, seed: u64, (width, height): (u32, u32), saved: &str) -> Self {
        // Software rendering takes a core, so windows take turns.
        static TURN: Mutex<()> = Mutex::new(());
        let turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        let data = tempfile::tempdir().unwrap();
        let file = data.path().join(game).join("save.toml");
        fs::create_dir(file.parent().unwrap()).unwrap();
        fs::write(&file, saved).unwrap();

        let mut command = command(game);
        command
            .args([format!("--seed={seed}"), format!("--size={width}x{height}")])
            .arg("--data-dir")
            .arg(data.path());
        let window = Window::open(&mut command, width, height);
        let running = Self {
            window,
            size: (width, height),
            file,
            data,
            _turn: turn,
        };
        wait_for("the title screen", || running.shows_menu().then_some(()));
        running
    }

    /// Waits for the title screen to give way to the game.
    pub fn wait_for_play(&self) {
        wait_for("the game to start", || (!self.shows_menu()).then_some(()));
    }

    /// Whether much of a menu's focused row is in view. Nothing else has just its colour.
    fn shows_menu(&self) -> bool {
        /// In square units of the stage: about half of the row.
        const LEAST_AREA: f32 = 8000.0;
        let path = self.data.path().join("screen.png");
        self.window.screenshot().save(&path);
        let focus = arcade::theme::FOCUS.to_srgba().to_hex();
        let answer = Command::new("convert")
            .arg(path)
            .args(["-fuzz", "0.6%", "-fill", "black", "+opaque", &focus])
            .args(["-fill", "white", "-opaque", &focus])
            .args(["-format", "%[fx:mean*w*h]", "info:"])
            .output();
        let pixels = String::from_utf8(answer.unwrap().stdout).unwrap();
        pixels.parse::<f32>().unwrap() > LEAST_AREA * self.scale().powi(2)
    }

    /// Pixels in one unit of the stage.
    pub fn scale(&self) -> f32 {
        (self.size.0 as f32 / STAGE.0).min(self.size.1 as f32 / STAGE.1)
    }

    fn pixel(&self, x: f32, y: f32) -> (u32, u32) {
        let (width, height) = (self.size.0 as f32, self.size.1 as f32);
        (
            (width / 2.0 + x * self.scale()) as u32,
            (height / 2.0 - y * self.scale()) as u32,
        )
    }

    /// Clicks a point of the stage, whose origin is its middle, with y up.
    pub fn click(&self, x: f32, y: f32, button: u32) {
        let (x, y) = self.pixel(x, y);
        self.window.click(x, y, button);
    }

    /// The text of the saved file.
    pub fn saved(&self) -> String {
        fs::read_to_string(&self.file).unwrap()
    }

    /// Waits for the saved file to differ from `old`, and gives its text.
    pub fn wait_for_save(&self, old: &str) -> String {
        wait_for("a save", || Some(self.saved()).filter(|text| text != old))
    }
}

//! The game, played in a pty and read off its screen.
//!
//! Tests wait for what they expect and never for a length of time. Most play Practice, where
//! nothing falls, so that a slow machine changes nothing.

mod coach;
mod imports;
mod keys;
mod languages;
mod lessons;
mod offline;
mod online;
mod openers;
mod progress;
mod pty;
mod recovery;
mod screens;
mod settings;
mod surroundings;
mod versus;

use std::fs;

use pty::{Answers, Pty, Setup};

const UP: &str = "\x1b[A";
const DOWN: &str = "\x1b[B";
const RIGHT: &str = "\x1b[C";
const LEFT: &str = "\x1b[D";
const END: &str = "\x1b[F";
const ENTER: &str = "\r";
/// In the form that cannot run together with the next key.
const ESC: &str = "\x1b[27u";

impl Setup {
    /// Plays under a ruleset with this text.
    fn rules(self, toml: &str) -> Self {
        fs::write(self.path("mine.toml"), toml).unwrap();
        self.args("--rules mine.toml")
    }

    /// Four columns and nothing but I pieces, so that each drop clears a line.
    fn every_drop_clears(self) -> Self {
        let bar = r#"states = [["....", "XXXX", "....", "...."]]"#;
        let pieces = "JLOSTZ".chars();
        let pieces = pieces.map(|piece| format!("[pieces.{piece}]\n{bar}\nspawn = [0, 0]\n"));
        self.rules(&format!(
            "[field]\nwidth = 4\n{}",
            String::from_iter(pieces)
        ))
    }

    fn settings(self, toml: &str) -> Self {
        fs::write(self.path("settings.toml"), toml).unwrap();
        self
    }
}

fn practice() -> Setup {
    Setup::new().args("--mode practice --seed 1 --ascii")
}

/// The leftmost column of the ghost, counted in cells from the wall.
fn ghost(screen: &str) -> Option<usize> {
    let floor = screen.lines().last()?;
    let wall = floor.find("+--")?;
    let columns = screen.lines().filter_map(|line| line.find("::"));
    columns.filter(|x| *x > wall).map(|x| (x - wall) / 2).min()
}

/// The row of a list's cursor, which stands just inside a border.
fn cursor(screen: &str) -> Option<usize> {
    let marks = ["│› ", "│ › ", "|> ", "| > "];
    (screen.lines()).position(|line| marks.iter().any(|mark| line.contains(mark)))
}

/// What stands after this label among the figures.
fn figure<'a>(screen: &'a str, label: &str) -> Option<&'a str> {
    let (_, rest) = screen.split_once(&format!(" {label}  "))?;
    rest.split_whitespace().next()
}

impl Pty {
    /// Moves down the list on show to the item with this label, or else to one that begins with it.
    fn focus(&self, item: &str) {
        let is_listed = |screen: &str| screen.contains(item) && cursor(screen).is_some();
        self.until(item, is_listed);
        // A page arrives in several reads, and the first may still hold the last page's cursor.
        std::thread::sleep(std::time::Duration::from_millis(100));
        let mut screen = self.until(item, is_listed);
        // A label ends at the list's border, or at the gap before whatever stands at its right.
        let whole = ["  ", " │", " |", "│", "|"].map(|end| format!(" {item}{end}"));
        let is_whole = |line: &str| whole.iter().any(|label| line.contains(label));
        let has_whole = screen.lines().any(|line| {
            let first = line.trim_start_matches([' ', '│', '|', '›', '>']);
            first.starts_with(item) && is_whole(line)
        });
        let is_chosen = |screen: &str| {
            let marked = |mark| {
                screen
                    .split_once(&format!("{mark} {item}"))
                    .map(|(_, rest)| rest)
            };
            let rest = marked('›').or_else(|| marked('>'));
            rest.is_some_and(|rest| !has_whole || is_whole(&format!(" {item}{rest:.2}")))
        };
        while !is_chosen(&screen) {
            self.send(DOWN);
            let before = screen;
            screen = self.until("the cursor to move", |screen| {
                cursor(screen).is_some_and(|row| Some(row) != cursor(&before))
            });
        }
    }

    /// Goes to an item, presses Enter, and waits for the screen to answer.
    fn choose(&self, item: &str) {
        self.focus(item);
        let before = self.see("");
        self.send(ENTER);
        self.until("the choice to act", |screen| screen != before);
    }

    /// Chooses each of these in turn, such as `["Play", "Sprint"]`.
    fn walk(&self, path: &[&str]) {
        for (index, item) in path.iter().enumerate() {
            self.focus(item);
            let before = self.see("");
            self.send(ENTER);
            if index + 1 < path.len() {
                let top = |screen: &str| screen.lines().take(3).collect::<String>();
                self.until("the next page", |screen| top(screen) != top(&before));
            }
        }
    }

    fn paste(&self, text: &str) {
        self.send(&format!("\x1b[200~{text}\x1b[201~"));
    }

    /// Stacks pieces in the middle until the screen says this.
    fn drop_until(&self, text: &str) -> String {
        self.until(text, |screen| {
            self.send(" ");
            screen.contains(text)
        })
    }

    fn wait_for_piece(&self) -> usize {
        ghost(&self.until("a piece", |screen| ghost(screen).is_some())).unwrap()
    }

    fn wait_for_ghost(&self, column: usize) {
        let what = format!("the ghost in column {column}");
        self.until(&what, |screen| ghost(screen) == Some(column));
    }

    /// Waits until the game's own clock has gained a whole second.
    fn wait_a_second(&self) -> String {
        for _ in 0..2 {
            let before = self.see(" Time  ");
            let is_later = |screen: &str| figure(screen, "Time") > figure(&before, "Time");
            self.until("the clock to move", is_later);
        }
        self.see(" Time  ")
    }
}

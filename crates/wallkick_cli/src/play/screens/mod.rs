//! The screens, which stand in a stack with the menu at the bottom.

mod help;
mod history;
mod menu;
mod outcome;
mod pause;
mod playing;
mod replays;
mod rounds;
mod settings;
mod versus;
mod viewer;

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use tetris_profile::{Choice, Error};

pub use menu::Menu;
pub use playing::Playing;
pub use viewer::Viewer;

use super::context::Context;
use super::keyboard::Stroke;
use super::widgets::PAGE;

const NO_RELEASES: &str = "Your own handling needs the kitty keyboard protocol.";

/// Only the screen on top is drawn, and only it gets keys and time.
pub trait Screen {
    /// It is drawn in no smaller window than this.
    fn needs(&self) -> Size {
        PAGE
    }

    fn draw(&self, context: &Context, buffer: &mut Buffer);

    /// If only a few parts differ from its last frame, draws those over the frame and returns them.
    fn touch_up(&self, _context: &Context, _buffer: &mut Buffer) -> Option<Vec<Rect>> {
        None
    }

    fn key(&mut self, context: &mut Context, stroke: &Stroke) -> Next;

    /// The milliseconds until it changes by itself. With none, it waits for a key.
    fn due(&self) -> Option<u32> {
        None
    }

    fn advance(&mut self, _context: &mut Context, _ms: u32) -> Next {
        Next::Stay
    }

    /// The player cannot play just now: the window is too small, out of focus or suspended.
    fn interrupt(&mut self) {}

    /// It leaves the stack, or the program is ending.
    fn close(&mut self, _context: &mut Context) {}
}

pub enum Next {
    Stay,
    Back,
    Open(Box<dyn Screen>),
    Replace(Box<dyn Screen>),
}

/// The screen for the chosen game or match.
pub fn start(context: &mut Context, choice: Choice) -> Result<Box<dyn Screen>, Error> {
    Ok(match choice.mode.rounds() {
        Some(_) => Box::new(versus::Versus::start(context, choice)?),
        None => Box::new(Playing::start(context, choice)),
    })
}

/// Where a key takes the cursor in a list. The arrows go round, and the rest stop at the ends.
fn moved(cursor: usize, count: usize, key: &str) -> usize {
    let last = count.saturating_sub(1);
    match key {
        "arrowup" => cursor.checked_sub(1).unwrap_or(last),
        "arrowdown" if cursor < last => cursor + 1,
        "arrowdown" | "home" => 0,
        "pageup" => cursor.saturating_sub(10),
        "pagedown" => last.min(cursor + 10),
        "end" => last,
        _ => cursor,
    }
}

/// The same for a row of choices.
fn turned(index: usize, count: usize, key: &str) -> usize {
    match key {
        "arrowleft" => moved(index, count, "arrowup"),
        "arrowright" => moved(index, count, "arrowdown"),
        _ => index,
    }
}

//! The terminal: taking it over, hearing from it, and giving it back.

mod paint;
#[cfg(unix)]
mod unix;

use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Instant;
use std::{env, panic, thread};

use anyhow::ensure;
use crossterm::event::{self, DisableFocusChange, EnableFocusChange, Event};
use crossterm::style::{Attribute, SetAttribute};
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute};
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};

use super::theme::Theme;
use paint::Painter;

/// Whether the terminal is ours. The panic hook must know too.
static ENTERED: AtomicBool = AtomicBool::new(false);

pub enum Message {
    Event(Event),
    /// Whether key releases will be reported.
    Releases(bool),
    /// A signal asks the program to end, or the keyboard cannot be read.
    End(io::Result<()>),
    #[cfg(unix)]
    Stop,
    #[cfg(unix)]
    Continued,
}

/// A message, and when it arrived.
pub type Timed = (Instant, Message);

pub fn check() -> anyhow::Result<()> {
    ensure!(
        io::stdin().is_terminal() && io::stdout().is_terminal(),
        "playing needs a terminal for input and output; over SSH, use `ssh -t`"
    );
    ensure!(
        env::var_os("TERM").is_none_or(|term| term != "dumb"),
        "playing needs a terminal that can move its cursor, and TERM is \"dumb\""
    );
    Ok(())
}

pub struct Terminal {
    messages: Receiver<Timed>,
    painter: Painter,
}

impl Terminal {
    pub fn open() -> io::Result<Self> {
        let usual_hook = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            leave();
            usual_hook(panic);
        }));
        let (sender, messages) = mpsc::channel();
        #[cfg(unix)]
        unix::forward_signals(sender.clone())?;
        let painter = Painter::new(Size::ZERO);
        let mut terminal = Self { messages, painter };
        terminal.enter()?;
        #[cfg(unix)]
        unix::ask_about_releases()?;
        // crossterm never returns from reading a terminal that has hung up, so it gets a thread.
        thread::spawn(move || {
            let outcome = panic::catch_unwind(|| forward_events(&sender));
            let outcome = outcome.unwrap_or_else(|_| Err(io::Error::other("cannot read keys")));
            send(&sender, Message::End(outcome));
        });
        Ok(terminal)
    }

    pub fn enter(&mut self) -> io::Result<()> {
        leave();
        terminal::enable_raw_mode()?;
        ENTERED.store(true, Ordering::SeqCst);
        let mut out = io::stdout();
        execute!(out, EnterAlternateScreen, cursor::Hide, EnableFocusChange)?;
        #[cfg(unix)]
        execute!(out, unix::REPORT_RELEASES)?;
        self.refresh()
    }

    /// Measures the window again, and makes the next frame a whole one.
    pub fn refresh(&mut self) -> io::Result<()> {
        self.painter = Painter::new(terminal::size()?.into());
        Ok(())
    }

    pub fn size(&self) -> Size {
        self.painter.size()
    }

    /// Draws a whole frame, unless `touch_up` can bring the last one up to date.
    pub fn draw(
        &mut self,
        theme: &Theme,
        touch_up: impl FnOnce(&mut Buffer) -> Option<Vec<Rect>>,
        draw: impl FnOnce(&mut Buffer),
    ) -> io::Result<()> {
        if !ENTERED.load(Ordering::SeqCst) {
            return Ok(());
        }
        let mut out = io::stdout().lock();
        match self.painter.touch_up(theme, touch_up) {
            Some(bytes) => out.write_all(bytes.as_bytes())?,
            None => out.write_all(self.painter.paint(theme, draw).as_bytes())?,
        }
        out.flush()
    }

    /// Sleeps until the next message, or until `wake`.
    pub fn wait(&self, wake: Option<Instant>) -> Option<Timed> {
        match wake.map(|wake| wake.saturating_duration_since(Instant::now())) {
            Some(time) => self.messages.recv_timeout(time).ok(),
            None => self.messages.recv().ok(),
        }
    }

    pub fn waiting(&self) -> Option<Timed> {
        self.messages.try_recv().ok()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        leave();
    }
}

/// Errors are dropped: the terminal may be gone, and each step is worth trying.
fn leave() {
    if ENTERED.swap(false, Ordering::SeqCst) {
        let (mut out, plain) = (io::stdout(), SetAttribute(Attribute::Reset));
        #[cfg(unix)]
        execute!(out, event::PopKeyboardEnhancementFlags).ok();
        execute!(
            out,
            plain,
            DisableFocusChange,
            LeaveAlternateScreen,
            cursor::Show
        )
        .ok();
        terminal::disable_raw_mode().ok();
    }
}

fn forward_events(sender: &Sender<Timed>) -> io::Result<()> {
    #[cfg(unix)]
    let releases = unix::reports_releases()?;
    #[cfg(not(unix))]
    let releases = cfg!(windows);
    send(sender, Message::Releases(releases));
    while send(sender, Message::Event(event::read()?)) {}
    Ok(())
}

fn send(sender: &Sender<Timed>, message: Message) -> bool {
    sender.send((Instant::now(), message)).is_ok()
}

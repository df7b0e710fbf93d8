//! The terminal: taking it over, hearing from it, and giving it back.

#[cfg(unix)]
mod kitty;
mod paint;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use std::io::{self, IsTerminal};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Instant;
use std::{env, panic, thread};

use anyhow::ensure;
use crossterm::clipboard::CopyToClipboard;
use crossterm::event::{
    DisableBracketedPaste, DisableFocusChange, EnableBracketedPaste, EnableFocusChange, Event,
};
use crossterm::style::{Attribute, SetAttribute};
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, queue};
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};

use super::keyboard::is_control;
use super::theme::Theme;
use paint::Painter;
#[cfg(unix)]
use unix::{forward_signals, write};
#[cfg(windows)]
use windows::{forward_signals, write};

/// Whether the terminal is ours. The panic hook must know too.
static ENTERED: AtomicBool = AtomicBool::new(false);
/// Whether the program has been asked to end, and so must not wait for a terminal that is stuck.
static ENDING: AtomicBool = AtomicBool::new(false);

pub enum Message {
    Event(Event),
    /// Whether key releases will be reported.
    Releases(bool),
    /// Ctrl-C or a signal asks the program to end, or the keyboard cannot be read.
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
        forward_signals(sender.clone())?;
        let painter = Painter::new(Size::ZERO);
        let mut terminal = Self { messages, painter };
        terminal.enter()?;
        #[cfg(unix)]
        kitty::ask_about_releases()?;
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
        let mut out = Vec::new();
        queue!(out, EnterAlternateScreen, cursor::Hide, EnableFocusChange)?;
        // A Windows console refuses this, and sends a paste as keys.
        queue!(out, EnableBracketedPaste).ok();
        #[cfg(unix)]
        queue!(
            out,
            crossterm::event::PushKeyboardEnhancementFlags(kitty::PLAYING)
        )?;
        write(&out)?;
        self.refresh()
    }

    /// Has a terminal that reports releases send the text that keys type instead, or stop that.
    pub fn set_typing(&mut self, _is_typing: bool) -> io::Result<()> {
        #[cfg(unix)]
        kitty::set_typing(_is_typing)?;
        Ok(())
    }

    /// Puts this on the clipboard by OSC 52, which a terminal may ignore.
    pub fn copy(&mut self, words: &str) -> io::Result<()> {
        let mut out = Vec::new();
        // A Windows console refuses this.
        queue!(out, CopyToClipboard::to_clipboard_from(words)).ok();
        write(&out)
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
        match self.painter.touch_up(theme, touch_up) {
            Some(bytes) => write(bytes.as_bytes()),
            None => write(self.painter.paint(theme, draw).as_bytes()),
        }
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
        let (mut out, plain) = (Vec::new(), SetAttribute(Attribute::Reset));
        #[cfg(unix)]
        queue!(out, crossterm::event::PopKeyboardEnhancementFlags).ok();
        queue!(out, DisableBracketedPaste).ok();
        queue!(
            out,
            plain,
            DisableFocusChange,
            LeaveAlternateScreen,
            cursor::Show
        )
        .ok();
        write(&out).ok();
        terminal::disable_raw_mode().ok();
    }
}

fn forward_events(sender: &Sender<Timed>) -> io::Result<()> {
    #[cfg(unix)]
    let (releases, early) = kitty::read_answer()?;
    #[cfg(unix)]
    let events = (early.into_iter().map(Ok)).chain(std::iter::repeat_with(crossterm::event::read));
    #[cfg(windows)]
    let (releases, events) = (true, windows::events()?);
    send(sender, Message::Releases(releases));
    for event in events {
        match event? {
            Event::Key(key) if is_control(key, "keyc") => break,
            event => send(sender, Message::Event(event)),
        }
    }
    Ok(())
}

fn send(sender: &Sender<Timed>, message: Message) {
    ENDING.fetch_or(matches!(message, Message::End(_)), Ordering::SeqCst);
    sender.send((Instant::now(), message)).ok();
}

//! The loop: sleep until a key or the next thing due, let the top screen act, and draw it.

use std::io;
use std::panic::{self, AssertUnwindSafe};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use ratatui::buffer::Buffer;
use ratatui::layout::Size;

use super::context::Context;
use super::screens::{Next, Screen};
use super::terminal::{Message, Terminal};
use super::widgets::{notice, too_small};

/// A machine that stalls must not cost the player more than this much of the game.
const MAX_LATE: Duration = Duration::from_millis(100);
/// So that a flood of input cannot keep the screen from being drawn.
const MAX_MESSAGES_A_FRAME: usize = 64;

/// Runs until the last screen closes. However it ends, the terminal is restored and games are kept.
pub fn run(context: Context, screens: Vec<Box<dyn Screen>>) -> anyhow::Result<ExitCode> {
    let mut app = App {
        context,
        screens,
        terminal: Terminal::open()?,
        clock: Clock(Instant::now()),
        is_shown: false,
    };
    let outcome = panic::catch_unwind(AssertUnwindSafe(|| app.run()));
    drop(app.terminal);
    app.context.notices.clear();
    for screen in app.screens.iter_mut().rev() {
        screen.close(&mut app.context);
    }
    let mut code = ExitCode::SUCCESS;
    for unsaved in &app.context.notices {
        code = crate::complain(unsaved);
    }
    outcome.unwrap_or_else(|panic| panic::resume_unwind(panic))?;
    Ok(code)
}

struct App {
    context: Context,
    screens: Vec<Box<dyn Screen>>,
    terminal: Terminal,
    clock: Clock,
    /// Whether the last frame was the top screen, with nothing over it.
    is_shown: bool,
}

impl App {
    fn run(&mut self) -> io::Result<()> {
        while let Some(screen) = self.screens.last_mut() {
            let fits = fits(screen.needs(), self.terminal.size());
            if !fits {
                screen.interrupt();
            }
            let context = &self.context;
            let runs = fits && context.notices.is_empty();
            let is_shown = std::mem::replace(&mut self.is_shown, runs) && runs;
            let touch_up =
                |buffer: &mut Buffer| is_shown.then(|| screen.touch_up(context, buffer))?;
            let draw = |buffer: &mut Buffer| draw(context, screen.as_ref(), buffer);
            self.terminal.draw(&context.theme, touch_up, draw)?;

            let due = runs.then(|| screen.due()).flatten();
            let wake = due.map(|ms| self.clock.after(ms));
            let mut message = self.terminal.wait(wake);
            if message.is_none() {
                self.advance(Instant::now(), wake);
            }
            for count in 1.. {
                let Some((at, this)) = message.take() else {
                    break;
                };
                self.advance(at, wake);
                if !self.handle(this)? {
                    return Ok(());
                }
                if count < MAX_MESSAGES_A_FRAME {
                    message = self.terminal.waiting();
                }
            }
        }
        Ok(())
    }

    /// Time passes only for a screen that was waiting for something.
    fn advance(&mut self, now: Instant, wake: Option<Instant>) {
        let ms = self.clock.advance(now, wake);
        if let Some(screen) = self.screens.last_mut() {
            let next = screen.advance(&mut self.context, ms);
            self.go(next);
        }
    }

    /// Returns false if the program is to end.
    fn handle(&mut self, message: Message) -> io::Result<bool> {
        match message {
            Message::Event(Event::Key(key)) if is_control(key, 'c') => return Ok(false),
            #[cfg(unix)]
            Message::Event(Event::Key(key)) if is_control(key, 'z') => {
                self.interrupt();
                self.terminal.suspend_job()?;
            }
            Message::Event(Event::Key(key)) if is_control(key, 'l') => self.terminal.refresh()?,
            Message::Event(Event::Key(key)) => self.key(key),
            Message::Event(Event::FocusLost) => self.interrupt(),
            Message::Event(Event::Resize(..)) => self.terminal.refresh()?,
            Message::Event(_) => {}
            Message::Releases(reported) => self.context.keyboard.releases = Some(reported),
            Message::End(outcome) => return outcome.map(|()| false),
            #[cfg(unix)]
            Message::Stop => self.terminal.stop()?,
            #[cfg(unix)]
            Message::Continued => {
                self.interrupt();
                self.terminal.enter()?;
            }
        }
        Ok(true)
    }

    fn key(&mut self, key: KeyEvent) {
        let context = &mut self.context;
        let (Some(stroke), Some(screen)) = (context.keyboard.read(key), self.screens.last_mut())
        else {
            return;
        };
        let next = if !fits(screen.needs(), self.terminal.size()) {
            match stroke.in_menu() {
                "escape" | "keyq" => Next::Back,
                _ => Next::Stay,
            }
        } else if context.notices.is_empty() {
            screen.key(context, &stroke)
        } else {
            if matches!(stroke.in_menu(), "enter" | "escape") {
                context.notices.pop_front();
            }
            Next::Stay
        };
        self.go(next);
    }

    fn interrupt(&mut self) {
        self.context.keyboard.forget();
        if let Some(screen) = self.screens.last_mut() {
            screen.interrupt();
        }
    }

    fn go(&mut self, next: Next) {
        let (leaves, opens) = match next {
            Next::Stay => return,
            Next::Back => (true, None),
            Next::Open(screen) => (false, Some(screen)),
            Next::Replace(screen) => (true, Some(screen)),
        };
        if leaves && let Some(mut screen) = self.screens.pop() {
            screen.close(&mut self.context);
        }
        self.screens.extend(opens);
        self.is_shown = false;
        self.clock = Clock(Instant::now());
    }
}

fn draw(context: &Context, screen: &dyn Screen, buffer: &mut Buffer) {
    if !fits(screen.needs(), buffer.area.as_size()) {
        return too_small(&context.theme, screen.needs(), buffer);
    }
    screen.draw(context, buffer);
    if let Some(text) = context.notices.front() {
        notice(&context.theme, text, buffer);
    }
}

fn fits(needed: Size, size: Size) -> bool {
    needed.width <= size.width && needed.height <= size.height
}

fn is_control(key: KeyEvent, letter: char) -> bool {
    key.kind == KeyEventKind::Press
        && key.modifiers.contains(KeyModifiers::CONTROL)
        && matches!(key.code, KeyCode::Char(c) if c.eq_ignore_ascii_case(&letter))
}

/// The moment that the screens have been brought up to.
struct Clock(Instant);

impl Clock {
    fn after(&self, ms: u32) -> Instant {
        self.0 + Duration::from_millis(ms.into())
    }

    /// The whole milliseconds that count on the way to `now`. A fraction is kept for next time.
    fn advance(&mut self, now: Instant, wake: Option<Instant>) -> u32 {
        let until = wake.map_or(self.0, |wake| now.min(wake + MAX_LATE));
        let ms = until.saturating_duration_since(self.0).as_millis() as u32;
        self.0 = match until < now {
            true => self.0.max(now),
            false => self.after(ms),
        };
        ms
    }
}

#[cfg(all(test, unix))]
mod panic_test;
#[cfg(test)]
mod tests;

//! The kitty keyboard protocol, by which a terminal reports key releases.

use std::io;
use std::time::{Duration, Instant};

use crossterm::event::{
    self, Event, KeyCode, KeyEvent, KeyModifiers, KeyboardEnhancementFlags as Flags,
};
use rustix::event::{PollFd, PollFlags, Timespec, poll};

use super::write;

/// A terminal without the protocol ignores these.
pub const PLAYING: Flags = TYPING
    .union(Flags::REPORT_EVENT_TYPES)
    .union(Flags::REPORT_ALL_KEYS_AS_ESCAPE_CODES);
/// Under [`PLAYING`] a key reports itself, and not what Shift, AltGr or a dead key makes of it.
const TYPING: Flags = Flags::DISAMBIGUATE_ESCAPE_CODES;

/// <https://sw.kovidgoyal.net/kitty/keyboard-protocol/#detection-of-support-for-this-protocol>
const QUERY: &[u8] = b"\x1b[?u\x1b[c";
const PATIENCE: Duration = Duration::from_millis(500);

pub fn set_typing(is_typing: bool) -> io::Result<()> {
    let flags = if is_typing { TYPING } else { PLAYING };
    write(format!("\x1b[={}u", flags.bits()).as_bytes())
}

/// crossterm's own query holds back every key for two seconds if no answer comes, and takes any
/// part of the protocol for all of it.
pub fn ask_about_releases() -> io::Result<()> {
    // This starts crossterm listening for resizes, and hands it any keys typed ahead.
    event::poll(Duration::ZERO)?;
    write(QUERY)
}

/// Reads up to the end of the answer, since crossterm would keep that to itself. Returns whether
/// releases are reported, and the focus reports and plain keys that came first.
///
/// A terminal that is slower than [`PATIENCE`] is found out by its first release.
pub fn read_answer() -> io::Result<(bool, Vec<Event>)> {
    let (input, deadline) = (io::stdin(), Instant::now() + PATIENCE);
    let (mut flags, mut early, mut sequence, mut byte) = (0, Vec::new(), String::new(), [0]);
    while let Some(left) = deadline.checked_duration_since(Instant::now()) {
        let left = Timespec::try_from(left).map_err(io::Error::other)?;
        match poll(&mut [PollFd::new(&input, PollFlags::IN)], Some(&left)) {
            Ok(1) if rustix::io::read(&input, &mut byte)? == 1 => sequence.push(byte[0].into()),
            Err(rustix::io::Errno::INTR) => continue,
            _ => break,
        }
        let body = sequence.strip_prefix("\x1b[");
        if sequence == "\x1b" || body.is_some_and(|body| !body.ends_with(is_final)) {
            continue;
        }
        match body.and_then(|body| body.strip_prefix('?')) {
            Some(report) if report.ends_with('c') => break,
            Some(report) => flags = report.trim_end_matches('u').parse().unwrap_or(flags),
            None => early.extend(plain_event(&sequence)),
        }
        sequence.clear();
    }
    let releases = Flags::from_bits_truncate(flags).contains(Flags::REPORT_EVENT_TYPES);
    Ok((releases, early))
}

/// Whether it ends an escape sequence.
fn is_final(c: char) -> bool {
    matches!(c, '@'..='~')
}

fn plain_event(sequence: &str) -> Option<Event> {
    let key = |code: KeyCode| Event::Key(code.into());
    Some(match sequence.as_bytes() {
        b"\x1b[O" => Event::FocusLost,
        b"\x1b[A" => key(KeyCode::Up),
        b"\x1b[B" => key(KeyCode::Down),
        b"\x1b[C" => key(KeyCode::Right),
        b"\x1b[D" => key(KeyCode::Left),
        b"\r" => key(KeyCode::Enter),
        b"\t" => key(KeyCode::Tab),
        b"\x03" => Event::Key(KeyEvent::new(KeyCode::Char('c'), KeyModifiers::CONTROL)),
        &[typed @ b' '..=b'~'] => key(KeyCode::Char(typed.into())),
        _ => return None,
    })
}

//! Signals, job control and the kitty keyboard protocol.

use std::io::{self, Write};
use std::sync::mpsc::Sender;
use std::thread;
use std::time::Duration;

use crossterm::event::{self, KeyboardEnhancementFlags as Flags, PushKeyboardEnhancementFlags};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{self, Signal};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
use signal_hook::iterator::Signals;

use super::{Message, Terminal, Timed, leave, send};

/// A terminal without the protocol ignores this.
pub const REPORT_RELEASES: PushKeyboardEnhancementFlags = PushKeyboardEnhancementFlags(
    Flags::DISAMBIGUATE_ESCAPE_CODES
        .union(Flags::REPORT_EVENT_TYPES)
        .union(Flags::REPORT_ALL_KEYS_AS_ESCAPE_CODES),
);

/// <https://sw.kovidgoyal.net/kitty/keyboard-protocol/#detection-of-support-for-this-protocol>
const QUERY: &[u8] = b"\x1b[?u\x1b[c";
/// `ESC [ ? 6 c`, which is longer than what a letter or an arrow sends.
const SHORTEST_ANSWER: u64 = 5;
const PATIENCE: Timespec = Timespec {
    tv_sec: 0,
    tv_nsec: 500_000_000,
};

/// crossterm's own query holds back every key for two seconds if no answer comes, and takes any
/// part of the protocol for all of it.
pub fn ask_about_releases() -> io::Result<()> {
    // This starts crossterm listening for resizes, and hands it any keys typed ahead.
    event::poll(Duration::ZERO)?;
    io::stdout().write_all(QUERY)?;
    io::stdout().flush()
}

/// Reads the answer, and no key after it. A slower terminal is found out by its first release.
pub fn reports_releases() -> io::Result<bool> {
    let input = io::stdin();
    poll(&mut [PollFd::new(&input, PollFlags::IN)], Some(&PATIENCE)).ok();
    let waiting = rustix::io::ioctl_fionread(&input)?;
    let (mut answer, mut byte) = (String::new(), [0]);
    for _ in (0..waiting).filter(|_| waiting >= SHORTEST_ANSWER) {
        if rustix::io::read(&input, &mut byte)? == 0 || byte == *b"c" {
            break;
        }
        answer.push(byte[0].into());
    }
    let mut reports = answer.split("\x1b[?");
    let flags = reports.find_map(|report| report.strip_suffix('u')?.parse().ok());
    Ok(Flags::from_bits_truncate(flags.unwrap_or(0)).contains(Flags::REPORT_EVENT_TYPES))
}

pub fn forward_signals(sender: Sender<Timed>) -> io::Result<()> {
    let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT])?;
    thread::spawn(move || {
        for signal in &mut signals {
            let message = match signal {
                SIGTSTP => Message::Stop,
                SIGCONT => Message::Continued,
                _ => Message::End(Ok(())),
            };
            send(&sender, message);
        }
    });
    Ok(())
}

impl Terminal {
    /// Does what Ctrl-Z does outside raw mode, so that a script around the game stops with it.
    /// Where no shell could bring the job back, as under `ssh -t host wallkick-cli`, it goes on.
    pub fn suspend_job(&mut self) -> io::Result<()> {
        if process::getsid(None)? != process::getpgrp() {
            leave();
            process::kill_current_process_group(Signal::TSTP)?;
        }
        Ok(())
    }

    /// Stops until [`Message::Continued`].
    pub fn stop(&mut self) -> io::Result<()> {
        leave();
        signal_hook::low_level::emulate_default_handler(SIGTSTP)
    }
}

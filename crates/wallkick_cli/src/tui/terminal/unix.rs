//! Signals, job control, and output that a signal can cut short.

use std::io;
use std::sync::atomic::Ordering;
use std::sync::mpsc::Sender;
use std::thread;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::{Errno, ioctl_fionbio};
use rustix::process::{self, Signal};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
use signal_hook::iterator::Signals;

use super::{ENDING, Message, Terminal, Timed, leave, send};

/// How long a terminal may take nothing, once the program is ending, before its output is dropped.
const PATIENCE: Timespec = Timespec {
    tv_sec: 0,
    tv_nsec: 400_000_000,
};

/// Waits for a terminal that has stopped reading, but only until the program is asked to end.
pub fn write(mut bytes: &[u8]) -> io::Result<()> {
    let out = io::stdout();
    while !bytes.is_empty() {
        // The shell shares this flag, so it is set only for the one call.
        ioctl_fionbio(&out, true)?;
        let written = rustix::io::write(&out, bytes);
        ioctl_fionbio(&out, false)?;
        match written {
            Ok(count) => bytes = &bytes[count..],
            Err(Errno::AGAIN | Errno::INTR) => {
                let ready = poll(&mut [PollFd::new(&out, PollFlags::OUT)], Some(&PATIENCE));
                if ready == Ok(0) && ENDING.load(Ordering::SeqCst) {
                    break;
                }
            }
            Err(error) => return Err(error.into()),
        }
    }
    Ok(())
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

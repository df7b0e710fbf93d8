//! When each key went down or up.
//!
//! winit drops the system's timestamps, and hands over a frame's keys in one batch. The times come
//! from a listener beside it, and are only ever matched to keys that winit delivers.

#[cfg(target_os = "linux")]
mod x11;

use std::collections::VecDeque;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::{Duration, Instant};

use bevy::platform::cell::SyncCell;
use bevy::prelude::*;

/// How long a frame waits, once, for a listener that is behind winit.
const LONGEST_WAIT: Duration = Duration::from_millis(2);
/// A stamp this old belongs to a key that winit never delivered, such as one that an input method
/// took.
const STALE: Duration = Duration::from_millis(100);

#[cfg_attr(not(target_os = "linux"), expect(unused_variables))]
pub fn plugin(app: &mut App) {
    #[cfg(target_os = "linux")]
    app.add_observer(x11::listen_to_window);
}

/// The moment at which a key went down or up.
#[derive(Clone, Copy, Debug)]
pub struct KeyStamp {
    /// Which key.
    pub code: KeyCode,
    /// Whether it went down.
    pub down: bool,
    /// When.
    pub at: Instant,
}

/// Gives keys their exact [`InputTime`](crate::InputTime). It is there under X11, and a test or
/// another platform's listener can insert it.
#[derive(Resource)]
pub struct KeyTimes {
    listener: SyncCell<Receiver<KeyStamp>>,
    unmatched: VecDeque<KeyStamp>,
    waited: bool,
}

impl KeyTimes {
    /// The resource, and where to send it stamps, in order and without repeats of a held key.
    pub fn channel() -> (Sender<KeyStamp>, Self) {
        let (sender, receiver) = channel();
        let times = Self {
            listener: SyncCell::new(receiver),
            unmatched: VecDeque::new(),
            waited: false,
        };
        (sender, times)
    }

    /// The time of the change that winit has just delivered.
    pub(super) fn take(&mut self, code: KeyCode, down: bool) -> Option<Instant> {
        loop {
            self.unmatched.extend(self.listener.get().try_iter());
            let matches = |stamp: &KeyStamp| (stamp.code, stamp.down) == (code, down);
            if let Some(index) = self.unmatched.iter().position(matches) {
                // winit and the stamps give keys in the same order, so no earlier stamp can match.
                return self
                    .unmatched
                    .drain(..=index)
                    .next_back()
                    .map(|stamp| stamp.at);
            }
            if std::mem::replace(&mut self.waited, true) {
                return None;
            }
            let late = self.listener.get().recv_timeout(LONGEST_WAIT);
            self.unmatched.extend(late);
        }
    }

    pub(super) fn end_frame(&mut self, now: Instant) {
        self.unmatched.extend(self.listener.get().try_iter());
        self.unmatched.retain(|stamp| stamp.at + STALE > now);
        self.waited = false;
    }
}

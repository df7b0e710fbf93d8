//! Reads the X server's own timestamps, on a second connection that hears only our window.

use std::collections::HashSet;
use std::sync::mpsc::Sender;
use std::thread;
use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy::window::{PrimaryWindow, RawHandleWrapper};
use bevy::winit::converters::convert_physical_key_code;
use winit::keyboard::PhysicalKey;
use winit::platform::scancode::PhysicalKeyExtScancode;
use winit::raw_window_handle::RawWindowHandle;
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xkb::{self, ConnectionExt as _, PerClientFlag};
use x11rb::protocol::xproto::{ChangeWindowAttributesAux, ConnectionExt as _, EventMask};

use super::{KeyStamp, KeyTimes};

/// X11 numbers keys from 8, where the kernel and winit start at 0.
const FIRST_KEYCODE: u8 = 8;
/// How far back [`ServerClock`] looks. A remote server's clock drifts less than 1 ms in this time.
const CLOCK_MEMORY: Duration = Duration::from_secs(5);

pub fn listen_to_window(
    added: On<Add, RawHandleWrapper>,
    windows: Query<&RawHandleWrapper, With<PrimaryWindow>>,
    mut commands: Commands,
) {
    if let Ok(window) = windows.get(added.entity)
        && let RawWindowHandle::Xlib(handle) = window.get_window_handle()
    {
        let (stamps, times) = KeyTimes::channel();
        commands.insert_resource(times);
        thread::spawn(move || {
            if let Err(error) = listen(handle.window as u32, &stamps) {
                debug!("keys are now timed by their frames: {error}");
            }
        });
    }
}

fn listen(window: u32, stamps: &Sender<KeyStamp>) -> Result {
    let (server, _) = x11rb::connect(None)?;
    // Without this flag, each repeat of a held key would look like a release and a press.
    let flag = PerClientFlag::DETECTABLE_AUTO_REPEAT;
    let (keyboard, none) = (xkb::ID::USE_CORE_KBD.into(), xkb::BoolCtrl::default());
    server.xkb_use_extension(1, 0)?.reply()?;
    (server.xkb_per_client_flags(keyboard, flag, flag, none, none, none)?).reply()?;
    // Core events, as winit uses. Asking for XInput's would stop the server sending it those.
    let events = EventMask::KEY_PRESS | EventMask::KEY_RELEASE | EventMask::FOCUS_CHANGE;
    let attributes = ChangeWindowAttributesAux::new().event_mask(events);
    (server.change_window_attributes(window, &attributes)?).check()?;

    let (mut clock, mut held) = (ServerClock::default(), HashSet::new());
    loop {
        let (key, down) = match server.wait_for_event()? {
            Event::KeyPress(key) if held.insert(key.detail) => (key, true),
            Event::KeyRelease(key) if held.remove(&key.detail) => (key, false),
            Event::FocusOut(_) => {
                held.clear();
                continue;
            }
            _ => continue,
        };
        let scancode = key.detail.saturating_sub(FIRST_KEYCODE);
        stamps.send(KeyStamp {
            code: convert_physical_key_code(PhysicalKey::from_scancode(scancode.into())),
            down,
            at: clock.instant_of(key.time, Instant::now()),
        })?;
    }
}

/// Turns the server's milliseconds into our instants.
///
/// An event's arrival is only an upper bound on its time, since this thread may have had to wait
/// for a core. Each recent event gives such a bound for the new one, and the earliest is taken.
#[derive(Default)]
struct ServerClock(Vec<(u32, Instant)>);

impl ServerClock {
    fn instant_of(&mut self, server_ms: u32, arrived: Instant) -> Instant {
        self.0.retain(|&(_, then)| arrived - then < CLOCK_MEMORY);
        self.0.push((server_ms, arrived));
        let bounds = self.0.iter().map(|&(then_ms, then)| {
            then + Duration::from_millis(server_ms.wrapping_sub(then_ms).into())
        });
        bounds.fold(arrived, Instant::min)
    }
}

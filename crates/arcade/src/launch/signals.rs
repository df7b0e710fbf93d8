//! Turns signals into an orderly exit.

use std::sync::Once;
use std::time::{Duration, Instant};

use bevy::app::TerminalCtrlCHandlerPlugin;
use bevy::prelude::*;

/// A second signal ends the program without saving only after this long.
const TIME_TO_SAVE: Duration = Duration::from_secs(5);

/// Ctrl-C, SIGTERM, SIGHUP and a closing console end the app with an ordinary `AppExit`, whose code
/// is 130.
///
/// Bevy's own handler exits at once on a second signal, and `timeout` or a hurried Ctrl-C sends
/// two. This replaces it, so disable this plugin to handle signals yourself. It does nothing in an
/// app without Bevy's `TerminalCtrlCHandlerPlugin`, such as a test.
pub struct SignalsPlugin;

impl Plugin for SignalsPlugin {
    fn build(&self, app: &mut App) {
        if app.is_plugin_added::<TerminalCtrlCHandlerPlugin>() {
            catch();
        }
    }
}

pub(super) fn catch() {
    static CAUGHT: Once = Once::new();
    CAUGHT.call_once(|| {
        // `try_set_handler` would catch nothing under `nohup` or a script's `&`, which ignore a
        // signal. This fails if Bevy's handler came first, as `ctrlc` takes only one.
        if ctrlc::set_handler(handler()).is_err() {
            #[cfg(unix)]
            replace_handler();
        }
        #[cfg(windows)]
        super::windows::save_when_console_closes();
    });
}

fn handler() -> impl FnMut() + Send {
    let mut first = None;
    move || {
        if first.is_none_or(|first: Instant| first.elapsed() > TIME_TO_SAVE) {
            first = Some(Instant::now());
            TerminalCtrlCHandlerPlugin::gracefully_exit();
        }
    }
}

#[cfg(unix)]
#[expect(unsafe_code, reason = "`ctrlc` has no way to remove a handler")]
fn replace_handler() {
    const SIGNALS: [libc::c_int; 3] = [libc::SIGINT, libc::SIGTERM, libc::SIGHUP];
    // `signal_hook` would go on calling a handler that it found in place.
    for signal in SIGNALS {
        // SAFETY: these signals may be ignored, and ignoring them runs no code.
        unsafe { libc::signal(signal, libc::SIG_IGN) };
    }
    let mut signals =
        signal_hook::iterator::Signals::new(SIGNALS).expect("these signals can be caught");
    let mut handle = handler();
    std::thread::spawn(move || signals.forever().for_each(|_| handle()));
}

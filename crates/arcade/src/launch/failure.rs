//! Tells the player why the game cannot start, whether they typed its name or clicked its icon.

use std::fmt::Display;
use std::io::{self, Write};

/// Call it first in `main`, in a program with `#![windows_subsystem = "windows"]`.
///
/// Windows opens no console for such a program, and does not lend it the one that it was started
/// from. This borrows that one, for `--help` and errors. With none, a panic is shown in a dialog.
pub fn find_console() {
    #[cfg(windows)]
    super::windows::attach_console();
    if is_unheard() {
        let shown = std::sync::Once::new();
        std::panic::set_hook(Box::new(move |panic| {
            shown.call_once(|| show_dialog(panic.to_string()));
        }));
    }
}

/// Ends the program with this exit code and these words: in the terminal, or else in a dialog.
pub fn exit_with(code: i32, words: impl Display) -> ! {
    // `eprintln!` would panic on a closed pipe.
    writeln!(io::stderr(), "{words}").ok();
    if is_unheard() {
        show_dialog(words.to_string());
    }
    std::process::exit(code)
}

/// Whether the program was started from the desktop, where nobody reads its standard error.
fn is_unheard() -> bool {
    #[cfg(windows)]
    return std::os::windows::io::AsRawHandle::as_raw_handle(&io::stderr()).is_null();
    // The Finder has launchd start a program.
    #[cfg(unix)]
    return cfg!(target_os = "macos") && std::os::unix::process::parent_id() == 1;
}

#[cfg_attr(not(any(windows, target_os = "macos")), expect(unused_variables))]
fn show_dialog(words: String) {
    #[cfg(any(windows, target_os = "macos"))]
    rfd::MessageDialog::new()
        .set_level(rfd::MessageLevel::Error)
        .set_title("Wallkick")
        .set_description(words)
        .show();
}

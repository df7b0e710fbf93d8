//! What only Windows needs: a borrowed console, time to save when it closes, and the window's icon.
#![expect(
    unsafe_code,
    reason = "the console is reached through the system's own calls"
)]

use bevy::app::TerminalCtrlCHandlerPlugin;
use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::WindowCreated;
use bevy::winit::WINIT_WINDOWS;
use windows_sys::Win32::System::Console::{
    ATTACH_PARENT_PROCESS, AttachConsole, CTRL_CLOSE_EVENT, SetConsoleCtrlHandler,
};
use winit::platform::windows::IconExtWindows;
use winit::window::Icon;

/// Output that has been sent to a file or a pipe stays there.
pub(super) fn attach_console() {
    // SAFETY: it takes no pointer, and fails harmlessly if the parent has no console.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
}

/// Windows ends a program as soon as its handler for a closing console returns, and that of
/// `ctrlc` returns at once. This one waits, until the app has saved and `main` has returned, or until
/// Windows loses patience after five seconds.
pub(super) fn save_when_console_closes() {
    extern "system" fn handle(event: u32) -> i32 {
        if event == CTRL_CLOSE_EVENT {
            TerminalCtrlCHandlerPlugin::gracefully_exit();
            loop {
                std::thread::park();
            }
        }
        // Not handled, so the handler before this one gets its turn.
        0
    }
    // SAFETY: `handle` has the signature that is asked for, and may run on any thread.
    unsafe { SetConsoleCtrlHandler(Some(handle), 1) };
}

/// Puts the program's own icon, if it has one, in each new window's title bar.
pub(super) fn show_icon(mut created: MessageReader<WindowCreated>, _: NonSendMarker) {
    for created in created.read() {
        WINIT_WINDOWS.with_borrow(|windows| {
            if let Some(window) = windows.get_window(created.window) {
                window.set_window_icon(Icon::from_resource(1, None).ok());
            }
        });
    }
}

//! Finds out whether a window can open, since Bevy panics when it cannot.

const GET_A_DRIVER: &str = if cfg!(target_os = "linux") {
    "Install a graphics driver with Vulkan; on Debian and Ubuntu: \
     sudo apt install libvulkan1 mesa-vulkan-drivers"
} else {
    "Update your graphics driver, or play in a terminal with wallkick-cli"
};

/// Why no window can open.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DisplayError {
    /// The program is not running in a desktop session.
    #[error(
        "no display: neither DISPLAY nor WAYLAND_DISPLAY is set. Run this from a desktop, or \
         install xvfb and run it under xvfb-run"
    )]
    NoDisplay,
    /// The display that the environment names does not answer.
    #[error(
        "cannot open the display {0:?}. Run this from a desktop, or install xvfb and run it under \
         xvfb-run"
    )]
    Unreachable(String),
    /// A system library is not installed.
    #[error("the library {library} is missing. On Debian and Ubuntu: sudo apt install {package}")]
    MissingLibrary {
        /// The library's name.
        library: &'static str,
        /// The Debian package that holds it.
        package: &'static str,
    },
    /// There is no graphics driver, not even one in software.
    #[error("no GPU adapter was found. {}", GET_A_DRIVER)]
    NoAdapter,
}

/// Checks for a display, its libraries and a GPU adapter. Call it before building the app.
pub fn check_display() -> Result<(), DisplayError> {
    #[cfg(target_os = "linux")]
    linux::check()?;

    let instance = wgpu::Instance::new(wgpu::InstanceDescriptor {
        flags: wgpu::InstanceFlags::empty(),
        ..wgpu::InstanceDescriptor::new_without_display_handle_from_env()
    });
    bevy::tasks::block_on(instance.request_adapter(&wgpu::RequestAdapterOptions::default()))
        .map(drop)
        .map_err(|_| DisplayError::NoAdapter)
}

/// Whether winit will choose Wayland.
pub(super) fn is_wayland() -> bool {
    let named = variable("WAYLAND_DISPLAY").or_else(|| variable("WAYLAND_SOCKET"));
    cfg!(target_os = "linux") && named.is_some()
}

fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|value| !value.is_empty())
}

#[cfg(target_os = "linux")]
mod linux {
    use std::os::unix::net::UnixStream;
    use std::path::Path;

    use super::{DisplayError, is_wayland, variable};

    pub fn check() -> Result<(), DisplayError> {
        if let Some(name) = variable("WAYLAND_DISPLAY") {
            let socket = Path::new(&variable("XDG_RUNTIME_DIR").unwrap_or_default()).join(&name);
            UnixStream::connect(socket).map_err(|_| DisplayError::Unreachable(name))?;
        } else if !is_wayland() {
            let name = variable("DISPLAY").ok_or(DisplayError::NoDisplay)?;
            x11rb::connect(Some(&name)).map_err(|_| DisplayError::Unreachable(name))?;
            need(x11_dl::xlib::Xlib::open().is_ok(), "libX11", "libx11-6")?;
            need(
                x11_dl::xlib_xcb::Xlib_xcb::open().is_ok(),
                "libX11-xcb",
                "libx11-xcb1",
            )?;
            need(
                x11_dl::xcursor::Xcursor::open().is_ok(),
                "libXcursor",
                "libxcursor1",
            )?;
            need(x11_dl::xinput2::XInput2::open().is_ok(), "libXi", "libxi6")?;
            let found = xkbcommon_dl::x11::xkbcommon_x11_option().is_some();
            need(found, "libxkbcommon-x11", "libxkbcommon-x11-0")?;
        }
        need(
            xkbcommon_dl::xkbcommon_option().is_some(),
            "libxkbcommon",
            "libxkbcommon0",
        )
    }

    fn need(found: bool, library: &'static str, package: &'static str) -> Result<(), DisplayError> {
        found
            .then_some(())
            .ok_or(DisplayError::MissingLibrary { library, package })
    }
}

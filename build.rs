//! Gives the Windows programs their icon.

const ICON: &str = "packaging/windows/wallkick.ico";

fn main() {
    println!("cargo::rerun-if-changed={ICON}");
    // `cfg!(windows)` would tell of the machine that builds, and not of the one that plays.
    if std::env::var_os("CARGO_CFG_WINDOWS").is_some() {
        let mut resource = winresource::WindowsResource::new();
        resource.set_icon(ICON).set("ProductName", "Wallkick");
        if let Err(error) = resource.set("FileDescription", "Wallkick").compile() {
            println!("cargo::warning=the programs will have no icon: {error}");
        }
    }
}

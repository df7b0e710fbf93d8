//! The game's catalogue of text, which both front ends read.

/// Each named file of `text/`, in each built-in language.
macro_rules! catalogue_of {
    ($($name:literal),*) => {
        wording::Catalogue::new(&[$(
            ("en", include_str!(concat!("../text/en/", $name, ".ftl"))),
            ("zh-Hans", include_str!(concat!("../text/zh-Hans/", $name, ".ftl"))),
        )*])
    };
}

/// Every message of the main game.
pub static TEXT: wording::Catalogue = catalogue_of![
    "game",
    "effects",
    "modes",
    "hubs",
    "hud",
    "menus",
    "online",
    "progress",
    "achievements",
    "settings",
    "practice",
    "coach",
    "coach-screens",
    "openers",
    "terminal",
    "training",
    "lessons"
];

/// A [`Phrase`](crate::Phrase) from [`TEXT`], by its id and its arguments.
///
/// ```
/// assert_eq!(tetris_session::text!("length-lines", lines = 40).english(), "40 lines");
/// ```
#[macro_export]
macro_rules! text {
    ($($message:tt)*) => { $crate::phrase!($crate::TEXT, $($message)*) };
}

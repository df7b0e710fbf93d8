//! The lessons that come with the game, in the order of the course.

use wording::{Catalogue, Phrase};

use crate::text;

/// The words of the built-in lessons. They are found by each lesson's name, and are parsed only
/// when a lesson is first shown.
pub static COURSE_TEXT: Catalogue = Catalogue::new(&[
    ("en", include_str!("../../text/en/course.ftl")),
    ("zh-Hans", include_str!("../../text/zh-Hans/course.ftl")),
]);

/// A lesson's name, which is the key of its progress, and its file.
pub(super) type File = (&'static str, &'static str);

macro_rules! files {
    ($($name:literal),*) => {
        &[$(($name, include_str!(concat!("../../lessons/", $name, ".toml")))),*]
    };
}

pub(super) fn chapters() -> [(Phrase, &'static [File]); 6] {
    [
        (
            text!("chapter-basics"),
            files!["moving", "rotating", "ghost", "hold"],
        ),
        (
            text!("chapter-stacking"),
            files!["holes", "flat", "well", "quads"],
        ),
        (
            text!("chapter-handling"),
            files!["finesse", "finesse-turns", "tucks", "kicks"],
        ),
        (
            text!("chapter-t-spins"),
            files![
                "t-spin-single",
                "t-spin-double",
                "t-slots",
                "t-spin-mini",
                "t-spin-triple"
            ],
        ),
        (
            text!("chapter-versus"),
            files![
                "back-to-back",
                "combos",
                "four-wide",
                "digging",
                "cancelling"
            ],
        ),
        (
            text!("chapter-advanced"),
            files![
                "all-spins",
                "surge",
                "perfect-clears",
                "tall-perfect-clears"
            ],
        ),
    ]
}

pub(super) fn files() -> impl Iterator<Item = File> {
    chapters().into_iter().flat_map(|(_, files)| files).copied()
}

/// One of a built-in lesson's messages: `title`, `text`, or the number of an exercise.
pub(super) fn words(name: &str, part: impl std::fmt::Display) -> Option<Phrase> {
    COURSE_TEXT.find(&format!("{name}-{part}"))
}

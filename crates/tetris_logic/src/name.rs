//! Names that come from files.

/// A name is shown on screens and in terminals, so it is kept short and free of control codes.
pub(crate) fn printable(name: &str, max_chars: usize) -> String {
    let letters = name.trim().chars().filter(|letter| !letter.is_control());
    let name: String = letters.take(max_chars).collect();
    name.trim().to_owned()
}

//! The terminal's keys under the names that `settings.toml` uses, and as players read them.

use crossterm::event::{KeyCode, KeyEvent, KeyEventState, ModifierKeyCode};
use tetris_session::{Phrase, text};

/// The keys of a US keyboard, and what they type in the usual layouts of other alphabets.
/// A terminal can report a key's place itself, but crossterm drops that part of the report.
const US_KEYS: &str = "qwertyuiop[]asdfghjkl;'zxcvbnm,.`";
const LAYOUTS: [&str; 6] = [
    "йцукенгшщзхъфывапролджэячсмитьбюё", // Russian
    "йцукенгшщзхїфівапролджєячсмитьбюё", // Ukrainian
    "йцукенгшўзх'фывапролджэячсмітьбюё", // Belarusian
    ";ςερτυθιοπ[]ασδφγηξκλ´'ζχψωβνμ,.`", // Greek
    "/'קראטוןםפ][שדגכעיחלךף,זסבהנמצתץ;", // Hebrew
    "ضصثقفغعهخحجدشسيبلاتنمكطئءؤرbىةوزذ",  // Arabic
];

/// A name, and the characters that its key types on a US keyboard.
const SYMBOLS: [(&str, &str); 21] = [
    ("backquote", "`~"),
    ("minus", "-_"),
    ("equal", "=+"),
    ("bracketleft", "[{"),
    ("bracketright", "]}"),
    ("backslash", "\\|"),
    ("semicolon", ";:"),
    ("quote", "'\""),
    ("comma", ",<"),
    ("period", ".>"),
    ("slash", "/?"),
    ("digit1", "1!"),
    ("digit2", "2@"),
    ("digit3", "3#"),
    ("digit4", "4$"),
    ("digit5", "5%"),
    ("digit6", "6^"),
    ("digit7", "7&"),
    ("digit8", "8*"),
    ("digit9", "9("),
    ("digit0", "0)"),
];

/// What to call the key with this name on screen.
pub fn label(name: &str, ascii: bool) -> String {
    if let Some((_, typed)) = SYMBOLS.iter().find(|(own, _)| *own == name) {
        return typed[..1].into();
    }
    let capital = |word: &str| word[..1].to_uppercase() + &word[1..];
    match name {
        "arrowleft" if !ascii => "←".into(),
        "arrowright" if !ascii => "→".into(),
        "arrowup" if !ascii => "↑".into(),
        "arrowdown" if !ascii => "↓".into(),
        "space" => text!("term-key-space").into(),
        "enter" => text!("term-key-enter").into(),
        "escape" => text!("term-key-escape").into(),
        "tab" => text!("term-key-tab").into(),
        "backspace" => text!("term-key-backspace").into(),
        "home" => text!("term-key-home").into(),
        "end" => text!("term-key-end").into(),
        _ => {
            if let Some(rest) = name.strip_prefix("key").or(name.strip_prefix("arrow")) {
                capital(rest)
            } else if let Some(rest) = name.strip_prefix("numpad") {
                text!("term-key-keypad", key = capital(rest)).into()
            } else if let Some(rest) = name.strip_suffix("left") {
                text!("term-key-left", key = modifier(rest)).into()
            } else if let Some(rest) = name.strip_suffix("right") {
                text!("term-key-right", key = modifier(rest)).into()
            } else {
                capital(name)
            }
        }
    }
}

fn modifier(name: &str) -> Phrase {
    match name {
        "shift" => text!("term-key-shift"),
        "control" => text!("term-key-control"),
        "alt" => text!("term-key-alt"),
        _ => text!("term-key-meta"),
    }
}

/// What the key that typed this types on a US keyboard.
fn on_us_keyboard(typed: char) -> Option<char> {
    if typed.is_ascii() {
        return Some(typed);
    }
    let small = typed.to_lowercase().next()?;
    let mut keys = LAYOUTS
        .iter()
        .flat_map(|layout| layout.chars().zip(US_KEYS.chars()));
    keys.find(|(own, _)| *own == small).map(|(_, us)| us)
}

/// The key's W3C code in lower case, such as `keyx`.
pub fn name(event: KeyEvent) -> Option<String> {
    if event.state.contains(KeyEventState::KEYPAD) {
        return keypad_name(event.code);
    }
    let code = match event.code {
        KeyCode::Char(typed) => KeyCode::Char(on_us_keyboard(typed)?),
        code => code,
    };
    let name = match code {
        KeyCode::Char(' ') => "space",
        KeyCode::Char(c) if c.is_ascii_alphabetic() => {
            return Some(format!("key{}", c.to_ascii_lowercase()));
        }
        KeyCode::Char(c) => SYMBOLS.iter().find(|(_, typed)| typed.contains(c))?.0,
        KeyCode::F(number) => return Some(format!("f{number}")),
        KeyCode::Left => "arrowleft",
        KeyCode::Right => "arrowright",
        KeyCode::Up => "arrowup",
        KeyCode::Down => "arrowdown",
        KeyCode::Enter => "enter",
        KeyCode::Esc => "escape",
        KeyCode::Tab | KeyCode::BackTab => "tab",
        KeyCode::Backspace => "backspace",
        KeyCode::Insert => "insert",
        KeyCode::Delete => "delete",
        KeyCode::Home => "home",
        KeyCode::End => "end",
        KeyCode::PageUp => "pageup",
        KeyCode::PageDown => "pagedown",
        KeyCode::CapsLock => "capslock",
        KeyCode::ScrollLock => "scrolllock",
        KeyCode::NumLock => "numlock",
        KeyCode::PrintScreen => "printscreen",
        KeyCode::Pause => "pause",
        KeyCode::Menu => "contextmenu",
        KeyCode::Modifier(ModifierKeyCode::LeftShift) => "shiftleft",
        KeyCode::Modifier(ModifierKeyCode::RightShift) => "shiftright",
        KeyCode::Modifier(ModifierKeyCode::LeftControl) => "controlleft",
        KeyCode::Modifier(ModifierKeyCode::RightControl) => "controlright",
        KeyCode::Modifier(ModifierKeyCode::LeftAlt) => "altleft",
        KeyCode::Modifier(ModifierKeyCode::RightAlt) => "altright",
        KeyCode::Modifier(ModifierKeyCode::LeftSuper) => "metaleft",
        KeyCode::Modifier(ModifierKeyCode::RightSuper) => "metaright",
        _ => return None,
    };
    Some(name.into())
}

/// The same with Num Lock on or off.
fn keypad_name(code: KeyCode) -> Option<String> {
    let name = match code {
        KeyCode::Char(digit @ '0'..='9') => return Some(format!("numpad{digit}")),
        KeyCode::Char('+') => "add",
        KeyCode::Char('-') => "subtract",
        KeyCode::Char('*') => "multiply",
        KeyCode::Char('/') => "divide",
        KeyCode::Char('=') => "equal",
        KeyCode::Char(',') => "comma",
        KeyCode::Char('.') | KeyCode::Delete => "decimal",
        KeyCode::Enter => "enter",
        KeyCode::Insert => "0",
        KeyCode::End => "1",
        KeyCode::Down => "2",
        KeyCode::PageDown => "3",
        KeyCode::Left => "4",
        KeyCode::KeypadBegin => "5",
        KeyCode::Right => "6",
        KeyCode::Home => "7",
        KeyCode::Up => "8",
        KeyCode::PageUp => "9",
        _ => return None,
    };
    Some(format!("numpad{name}"))
}

//! The terminal's keys, under the names that `settings.toml` uses.

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyEventState, ModifierKeyCode};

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

/// A key going down, repeating or coming up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stroke {
    /// Its W3C code in lower case, such as `keyx`.
    pub name: String,
    pub kind: KeyEventKind,
}

impl Stroke {
    /// The name as menus take it: the keypad is as good as the main keys, and only the keys
    /// that move a cursor or a value repeat.
    pub fn in_menu(&self) -> &str {
        let name = match self.name.as_str() {
            "numpadenter" => "enter",
            "numpadadd" => "equal",
            "numpadsubtract" => "minus",
            "numpad8" => "arrowup",
            "numpad2" => "arrowdown",
            "numpad4" => "arrowleft",
            "numpad6" => "arrowright",
            name => name,
        };
        let repeats = name.starts_with("arrow")
            || name.starts_with("page")
            || matches!(name, "equal" | "minus" | "comma" | "period");
        match self.kind {
            KeyEventKind::Press => name,
            KeyEventKind::Repeat if repeats => name,
            _ => "",
        }
    }
}

#[derive(Default)]
pub struct Keyboard {
    /// Whether the terminal reports key releases, once that is known.
    pub releases: Option<bool>,
    down: Vec<String>,
}

impl Keyboard {
    pub fn read(&mut self, event: KeyEvent) -> Option<Stroke> {
        let (name, mut kind) = (name(event)?, event.kind);
        if kind != KeyEventKind::Press {
            self.releases = Some(true);
        }
        if kind == KeyEventKind::Release {
            self.down.retain(|down| *down != name);
        } else if self.down.contains(&name) {
            // Windows reports a repeat as another press.
            kind = KeyEventKind::Repeat;
        } else if self.has_releases() {
            self.down.push(name.clone());
        }
        Some(Stroke { name, kind })
    }

    pub fn has_releases(&self) -> bool {
        self.releases == Some(true)
    }

    pub fn down(&self) -> &[String] {
        &self.down
    }

    /// For when releases may go unseen.
    pub fn forget(&mut self) {
        self.down.clear();
    }
}

/// What to call the key with this name on screen.
pub fn label(name: &str) -> String {
    if let Some((_, typed)) = SYMBOLS.iter().find(|(own, _)| *own == name) {
        return typed[..1].into();
    }
    let capital = |word: &str| word[..1].to_uppercase() + &word[1..];
    if let Some(rest) = name.strip_prefix("key").or(name.strip_prefix("arrow")) {
        capital(rest)
    } else if let Some(rest) = name.strip_prefix("numpad") {
        format!("Num{}", capital(rest))
    } else if let Some(rest) = name.strip_suffix("left") {
        format!("L{}", capital(rest))
    } else if let Some(rest) = name.strip_suffix("right") {
        format!("R{}", capital(rest))
    } else if name == "escape" {
        "Esc".into()
    } else {
        capital(name)
    }
}

fn name(event: KeyEvent) -> Option<String> {
    if event.state.contains(KeyEventState::KEYPAD) {
        return keypad_name(event.code);
    }
    let name = match event.code {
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

#[cfg(test)]
mod tests {
    use tetris_profile::{Action, Settings};

    use super::*;

    #[test]
    fn every_ascii_character_names_a_key_that_can_be_bound_and_labelled() {
        for c in ' '..='~' {
            let name = name(KeyCode::Char(c).into()).unwrap();
            let mut keys = Settings::default().keys;
            keys.clear(Action::Hold);
            assert!(keys.add(Action::Hold, label(&name)), "{c}");
            assert_eq!(keys.get(Action::Hold), [name]);
        }
    }

    #[test]
    fn a_second_press_is_a_repeat_only_where_releases_are_reported() {
        for (releases, second) in [(false, KeyEventKind::Press), (true, KeyEventKind::Repeat)] {
            let mut keyboard = Keyboard::default();
            keyboard.releases.replace(releases);
            keyboard.read(KeyCode::Left.into());
            assert_eq!(keyboard.read(KeyCode::Left.into()).unwrap().kind, second);
        }
    }
}

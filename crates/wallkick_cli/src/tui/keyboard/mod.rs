//! The keys that the terminal reports, and which of them are down.

mod held;
mod names;

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

pub use held::Held;
pub use names::label;
use names::name;

/// Whether this is a press of Ctrl with the key of this name, in any layout.
pub fn is_control(event: KeyEvent, key: &str) -> bool {
    event.kind == KeyEventKind::Press
        && event.modifiers.contains(KeyModifiers::CONTROL)
        && name(event).is_some_and(|name| name == key)
}

/// A key going down, repeating or coming up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stroke {
    /// Its W3C code in lower case, such as `keyx`. It is empty for a key that has none.
    pub name: String,
    pub kind: KeyEventKind,
    /// The character that it types.
    pub typed: Option<char>,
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
            || matches!(name, "equal" | "minus" | "comma" | "period" | "backspace");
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
    /// Whether the terminal has been asked for text, and so reports no releases for now.
    is_typing: bool,
    down: Vec<String>,
}

impl Keyboard {
    pub fn read(&mut self, event: KeyEvent) -> Stroke {
        let (name, mut kind) = (name(event).unwrap_or_default(), event.kind);
        // Windows reports AltGr as Ctrl with Alt.
        let is_shortcut =
            event.modifiers & (KeyModifiers::CONTROL | KeyModifiers::ALT) == KeyModifiers::CONTROL;
        let typed = match event.code {
            KeyCode::Char(typed) if kind != KeyEventKind::Release && !is_shortcut => Some(typed),
            _ => None,
        };
        if kind != KeyEventKind::Press {
            self.releases = Some(true);
        }
        if kind == KeyEventKind::Release {
            self.down.retain(|down| *down != name);
        } else if self.down.contains(&name) {
            // Windows reports a repeat as another press.
            kind = KeyEventKind::Repeat;
        } else if self.has_releases() && !self.is_typing {
            self.down.push(name.clone());
        }
        Stroke { name, kind, typed }
    }

    /// Notes whether text is wanted. Returns whether the terminal must be told of a change.
    pub fn set_typing(&mut self, wanted: bool) -> bool {
        let is_change = self.has_releases() && self.is_typing != wanted;
        if is_change {
            (self.is_typing, self.down) = (wanted, Vec::new());
        }
        is_change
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
            assert!(keys.add(Action::Hold, label(&name, true)), "{c}");
            assert_eq!(keys.get(Action::Hold), [name]);
        }
    }

    #[test]
    fn a_letter_of_another_alphabet_names_the_key_in_its_place() {
        let name = |typed| name(KeyCode::Char(typed).into()).unwrap();
        assert_eq!("сСψבؤ".chars().map(name).collect::<Vec<_>>(), ["keyc"; 5]);
        assert_eq!(['я', 'і', 'ю'].map(name), ["keyz", "keys", "period"]);
    }

    #[test]
    fn a_second_press_is_a_repeat_only_where_releases_are_reported() {
        for (releases, second) in [(false, KeyEventKind::Press), (true, KeyEventKind::Repeat)] {
            let mut keyboard = Keyboard::default();
            keyboard.releases.replace(releases);
            keyboard.read(KeyCode::Left.into());
            assert_eq!(keyboard.read(KeyCode::Left.into()).kind, second);
        }
    }
}

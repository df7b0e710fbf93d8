//! The names of keys and buttons.

use super::Action;
use crate::name::tidy;

/// What a binding is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    /// Its keys.
    Keyboard,
    /// Its buttons, and the directions of its left stick.
    Gamepad,
}

/// The W3C's `code` values, apart from the letters and the numbered keys.
const KEYS: &str = "arrowleft arrowright arrowup arrowdown space enter escape tab backspace \
    shiftleft shiftright controlleft controlright altleft altright metaleft metaright capslock \
    contextmenu insert delete home end pageup pagedown printscreen scrolllock pause numlock \
    backquote minus equal bracketleft bracketright backslash semicolon quote comma period slash \
    intlbackslash intlro intlyen convert nonconvert kanamode numpadadd numpadsubtract \
    numpadmultiply numpaddivide numpaddecimal numpadcomma numpadequal numpadenter";

const BUTTONS: &str = "south east west north dpadup dpaddown dpadleft dpadright leftbumper \
    rightbumper lefttrigger righttrigger start select leftthumb rightthumb mode buttonc buttonz \
    stickleft stickright stickup stickdown";

impl Device {
    /// The full names of the keys that `typed` stands for. `shift` stands for two.
    pub fn resolve(self, typed: &str) -> Result<Vec<String>, String> {
        let mut name = typed.trim().to_ascii_lowercase();
        if name.len() > 1 {
            name.retain(|c| !matches!(c, ' ' | '_' | '-'));
        }
        if self == Self::Keyboard {
            name = in_full(if typed == " " { "space" } else { &name });
        }
        let names: Vec<_> = name.split(' ').map(str::to_owned).collect();
        if names.iter().all(|name| self.has(name)) {
            return Ok(names);
        }
        let typed = tidy(typed);
        Err(match self {
            Self::Keyboard => format!(
                "\"{typed}\" is not a key; use a name such as x, 1, left, space, shift, comma, \
                 numpad4 or f1"
            ),
            Self::Gamepad => {
                let buttons = BUTTONS.replace(' ', ", ");
                format!("\"{typed}\" is not a button; use {buttons}")
            }
        })
    }

    /// The full names of the keys that these stand for, each once.
    pub(super) fn resolve_all(
        self,
        typed: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<Vec<String>, String> {
        let mut all = Vec::new();
        for one in typed {
            let mut names = self.resolve(one.as_ref())?;
            names.retain(|name| !all.contains(name));
            all.extend(names);
        }
        Ok(all)
    }

    pub(super) fn usual(self, action: Action) -> &'static [&'static str] {
        let (keys, buttons): (&[_], &[_]) = match action {
            Action::Left => (&["arrowleft"], &["dpadleft", "stickleft"]),
            Action::Right => (&["arrowright"], &["dpadright", "stickright"]),
            Action::SoftDrop => (&["arrowdown"], &["dpaddown", "stickdown"]),
            Action::SoftDrop2 => (&[], &[]),
            Action::HardDrop => (&["space"], &["dpadup"]),
            Action::Clockwise => (&["arrowup", "keyx"], &["east"]),
            Action::Anticlockwise => (&["keyz"], &["south"]),
            Action::Flip => (&["keya"], &["north"]),
            Action::Hold => (
                &["keyc", "shiftleft", "shiftright"],
                &["leftbumper", "rightbumper"],
            ),
            Action::Pause => (&["escape", "keyp"], &["start"]),
            Action::Retry => (&["keyr"], &["select"]),
        };
        match self {
            Self::Keyboard => keys,
            Self::Gamepad => buttons,
        }
    }

    fn has(self, name: &str) -> bool {
        let listed = |list: &str| list.split(' ').any(|known| known == name);
        let numbered = |prefix, first, last| (first..=last).any(|n| name == format!("{prefix}{n}"));
        match self {
            Self::Gamepad => listed(BUTTONS),
            Self::Keyboard => {
                listed(KEYS)
                    || matches!(name.as_bytes(), [b'k', b'e', b'y', b'a'..=b'z'])
                    || numbered("digit", 0, 9)
                    || numbered("numpad", 0, 9)
                    || numbered("f", 1, 24)
            }
        }
    }
}

/// The codes, with a space between them, for a key's short name.
fn in_full(name: &str) -> String {
    let full = match name {
        "left" | "right" | "up" | "down" => return format!("arrow{name}"),
        "shift" | "control" | "alt" | "meta" => return format!("{name}left {name}right"),
        "ctrl" => "controlleft controlright",
        "ctrlleft" | "leftctrl" => "controlleft",
        "ctrlright" | "rightctrl" => "controlright",
        "leftshift" => "shiftleft",
        "rightshift" => "shiftright",
        "leftalt" => "altleft",
        "rightalt" => "altright",
        "superleft" => "metaleft",
        "superright" => "metaright",
        "esc" => "escape",
        "return" => "enter",
        "del" => "delete",
        "`" => "backquote",
        "-" => "minus",
        "=" => "equal",
        "[" => "bracketleft",
        "]" => "bracketright",
        "\\" => "backslash",
        ";" => "semicolon",
        "'" => "quote",
        "," => "comma",
        "." => "period",
        "/" => "slash",
        _ => match name.as_bytes() {
            [b'a'..=b'z'] => return format!("key{name}"),
            [b'0'..=b'9'] => return format!("digit{name}"),
            _ => name,
        },
    };
    full.to_owned()
}

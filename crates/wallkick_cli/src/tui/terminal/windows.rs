//! The Windows console. Its keys are read here, as crossterm drops Shift, Ctrl and Alt, and
//! cannot tell the keypad from the main keys.

use std::sync::mpsc::Sender;
use std::{io, iter, thread};

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyEventState, KeyModifiers, ModifierKeyCode,
};
use crossterm_winapi::{Console, Handle, InputRecord, KeyEventRecord};
use tokio::signal::windows::{ctrl_break, ctrl_close};

use super::{Message, Timed, send};

// Bits of a key record's `dwControlKeyState`.
const ALT: u32 = 0x03;
const CONTROL: u32 = 0x0c;
const SHIFT: u32 = 0x10;
/// Marks the right Ctrl and Alt, the keypad's Enter and `/`, and the arrows' own blocks of keys.
const ENHANCED: u32 = 0x100;
const RIGHT_SHIFT_SCAN_CODE: u16 = 0x36;

/// Ends the game in good order when the console is closed. tokio holds Windows off meanwhile.
pub fn forward_signals(sender: Sender<Timed>) -> io::Result<()> {
    let runtime = tokio::runtime::Builder::new_current_thread().build()?;
    let (mut closed, mut broken) = (ctrl_close()?, ctrl_break()?);
    thread::spawn(move || {
        loop {
            runtime.block_on(async {
                tokio::select! { _ = closed.recv() => {}, _ = broken.recv() => {} }
            });
            send(&sender, Message::End(Ok(())));
        }
    });
    Ok(())
}

pub fn write(bytes: &[u8]) -> io::Result<()> {
    io::Write::write_all(&mut io::stdout(), bytes)?;
    io::Write::flush(&mut io::stdout())
}

pub fn events() -> io::Result<impl Iterator<Item = io::Result<Event>>> {
    let (console, mut last_unit) = (Console::from(Handle::current_in_handle()?), 0);
    let records = iter::repeat_with(move || console.read_single_input_event());
    let events = records.map(move |record| {
        Ok(match record? {
            InputRecord::KeyEvent(key) => Key::new(&key, &mut last_unit).event().map(Event::Key),
            InputRecord::WindowBufferSizeEvent(_) => Some(Event::Resize(0, 0)),
            InputRecord::FocusEvent(focus) if !focus.set_focus => Some(Event::FocusLost),
            _ => None,
        })
    });
    Ok(events.filter_map(Result::transpose))
}

/// What the console says of one key.
#[derive(Clone, Copy, Default)]
struct Key {
    is_down: bool,
    /// Windows' virtual-key code.
    code: u16,
    scan_code: u16,
    state: u32,
    typed: Option<char>,
}

impl Key {
    /// An emoji comes as two records, with half of its UTF-16 in each.
    fn new(record: &KeyEventRecord, last_unit: &mut u16) -> Self {
        let units = [*last_unit, record.u_char];
        if record.key_down {
            *last_unit = record.u_char;
        }
        let bits = [ALT, CONTROL, SHIFT, ENHANCED].into_iter();
        Self {
            is_down: record.key_down,
            code: record.virtual_key_code,
            scan_code: record.virtual_scan_code,
            state: bits
                .filter(|bit| record.control_key_state.has_state(*bit))
                .sum(),
            typed: char::decode_utf16(units).last().and_then(Result::ok),
        }
    }

    fn event(self) -> Option<KeyEvent> {
        let kind = match self.is_down {
            true => KeyEventKind::Press,
            false => KeyEventKind::Release,
        };
        let mut event = KeyEvent::new_with_kind(self.key_code()?, KeyModifiers::NONE, kind);
        let (modifiers, has) = (&mut event.modifiers, |bit| self.state & bit != 0);
        modifiers.set(KeyModifiers::ALT, has(ALT));
        modifiers.set(KeyModifiers::CONTROL, has(CONTROL));
        modifiers.set(KeyModifiers::SHIFT, has(SHIFT));
        let is_on_keypad = match self.code {
            0x60..=0x6f => true,
            0x0d => has(ENHANCED),
            0x0c | 0x21..=0x28 | 0x2d | 0x2e => !has(ENHANCED),
            _ => false,
        };
        event.state.set(KeyEventState::KEYPAD, is_on_keypad);
        Some(event)
    }

    fn key_code(self) -> Option<KeyCode> {
        use {KeyCode::*, ModifierKeyCode::*};
        let is_right = self.state & ENHANCED != 0 || self.scan_code == RIGHT_SHIFT_SCAN_CODE;
        let side = |left, right| Modifier(if is_right { right } else { left });
        Some(
            match (self.code, self.typed.filter(|one| !one.is_control())) {
                (0x08, _) => Backspace,
                (0x09, _) => Tab,
                (0x0c, _) => KeypadBegin,
                (0x0d, _) => Enter,
                (0x10, _) => side(LeftShift, RightShift),
                (0x11, _) => side(LeftControl, RightControl),
                (0x12, None) => side(LeftAlt, RightAlt),
                (0x14, _) => CapsLock,
                (0x1b, _) => Esc,
                (code @ 0x21..=0x28, _) => {
                    [PageUp, PageDown, End, Home, Left, Up, Right, Down][usize::from(code - 0x21)]
                }
                (0x2d, _) => Insert,
                (0x2e, _) => Delete,
                (code @ 0x70..=0x87, _) => F(code as u8 - 0x6f),
                (_, Some(typed)) => Char(typed),
                // While Ctrl is down these type nothing, and their codes are their ASCII.
                (code @ (0x20 | 0x30..=0x39 | 0x41..=0x5a), None) => {
                    Char(char::from(code as u8).to_ascii_lowercase())
                }
                (code @ 0x60..=0x69, None) => Char(char::from(b'0' + (code - 0x60) as u8)),
                _ => return None,
            },
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tui::keyboard::Keyboard;

    #[test]
    fn keys_have_the_names_that_the_window_gives_them() {
        for (code, scan_code, state, typed, name) in [
            (0x10, 0x2a, SHIFT, None, "shiftleft"),
            (0x10, 0x36, SHIFT, None, "shiftright"),
            (0x11, 0x1d, CONTROL | ENHANCED, None, "controlright"),
            (0x25, 0x4b, ENHANCED, None, "arrowleft"),
            (0x25, 0x4b, 0, None, "numpad4"),
            (0x64, 0x4b, 0, Some('4'), "numpad4"),
            (0x34, 0x05, SHIFT, Some('$'), "digit4"),
            (0x0d, 0x1c, 0, Some('\r'), "enter"),
            (0x0d, 0x1c, ENHANCED, Some('\r'), "numpadenter"),
            (0x58, 0x2d, CONTROL, Some('\x18'), "keyx"),
            (0x71, 0x3c, 0, None, "f2"),
        ] {
            for is_down in [true, false] {
                let key = Key {
                    is_down,
                    code,
                    scan_code,
                    state,
                    typed,
                };
                let stroke = Keyboard::default().read(key.event().unwrap());
                assert_eq!(stroke.name, name);
                assert_eq!(stroke.kind == KeyEventKind::Press, is_down);
            }
        }
    }
}

//! A recording's commands as one string: for each, the ticks since the last and a character.

use tetris_logic::{Command, Key, Move, Recording};

/// Stands for the next of the commands that have no character, which are listed apart.
const RARE: char = '*';
pub(super) const UNDO: char = 'z';
const REDO: char = 'y';

/// A capital is a press, and a small letter is a release.
const KEYS: [(char, Key); 9] = [
    ('l', Key::Left),
    ('r', Key::Right),
    ('s', Key::SoftDrop),
    ('d', Key::HardDrop),
    ('c', Key::Clockwise),
    ('a', Key::Anticlockwise),
    ('f', Key::Flip),
    ('h', Key::Hold),
    ('v', Key::SoftDrop2),
];

const STEPS: [(char, Move); 11] = [
    ('<', Move::Left),
    ('>', Move::Right),
    ('[', Move::WallLeft),
    (']', Move::WallRight),
    ('.', Move::Down),
    ('_', Move::Floor),
    (')', Move::Clockwise),
    ('(', Move::Anticlockwise),
    ('%', Move::Flip),
    ('^', Move::Hold),
    ('!', Move::Drop),
];

/// The first command's ticks are counted from `last`.
pub(super) fn encode(commands: &[(u32, Command)], mut last: u32) -> (String, Vec<Command>) {
    let (mut text, mut rare) = (String::new(), Vec::new());
    for (tick, command) in commands {
        if *tick > last {
            text += &(tick - last).to_string();
            last = *tick;
        }
        text.push(symbol(command).unwrap_or_else(|| {
            rare.push(command.clone());
            RARE
        }));
    }
    (text, rare)
}

/// Adds the commands to a recording, and makes it `ticks` long.
pub(super) fn decode(
    text: &str,
    rare: Vec<Command>,
    ticks: u32,
    recording: &mut Recording,
) -> Result<(), String> {
    let mut rare = rare.into_iter();
    let mut wait = 0_u32;
    for symbol in text.chars() {
        if let Some(digit) = symbol.to_digit(10) {
            wait = wait.saturating_mul(10).saturating_add(digit);
            continue;
        }
        let tick = recording.ticks().saturating_add(std::mem::take(&mut wait));
        if tick > ticks {
            return Err("a command comes after the end".into());
        }
        let command = match symbol {
            RARE => rare.next().ok_or("a rare command is missing")?,
            _ => command(symbol).ok_or_else(|| format!("{symbol:?} is not a command"))?,
        };
        recording.push(tick, command);
    }
    if wait > 0 || rare.next().is_some() {
        return Err("the commands are cut short".into());
    }
    recording.extend_to(ticks);
    Ok(())
}

fn symbol(command: &Command) -> Option<char> {
    let letter = |key| {
        KEYS.iter()
            .find(|entry| entry.1 == key)
            .map(|entry| entry.0)
    };
    match *command {
        Command::Press(key) => letter(key).map(|letter| letter.to_ascii_uppercase()),
        Command::Release(key) => letter(key),
        Command::Step(step) => Some(STEPS.iter().find(|entry| entry.1 == step)?.0),
        Command::Undo => Some(UNDO),
        Command::Redo => Some(REDO),
        _ => None,
    }
}

fn command(symbol: char) -> Option<Command> {
    let letter = symbol.to_ascii_lowercase();
    match KEYS.iter().find(|entry| entry.0 == letter) {
        Some(&(_, key)) if symbol == letter => Some(Command::Release(key)),
        Some(&(_, key)) => Some(Command::Press(key)),
        None if symbol == UNDO => Some(Command::Undo),
        None if symbol == REDO => Some(Command::Redo),
        None => Some(Command::Step(
            STEPS.iter().find(|entry| entry.0 == symbol)?.1,
        )),
    }
}

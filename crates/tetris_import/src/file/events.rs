//! The events of a board that affect play: keys, and garbage from the server.

use std::collections::HashSet;

use serde_json::Value;
use tetris_logic::Key;

use super::text::whole;
use crate::{Error, limits};

#[derive(Clone, Copy, Debug)]
pub struct Event {
    pub frame: u32,
    pub kind: EventKind,
}

#[derive(Clone, Copy, Debug)]
pub enum EventKind {
    Key(KeyEvent),
    /// An attack has arrived. It can be cancelled, but cannot yet rise.
    Attack(Attack),
    /// The attack with this id starts its journey to the board.
    Confirm(Option<u32>),
}

#[derive(Clone, Copy, Debug)]
pub struct KeyEvent {
    /// None for a key such as chat, which only makes time run up to it.
    pub key: Option<Key>,
    pub down: bool,
    pub subframe: f64,
    /// Whether the key was already down when the game began.
    pub hoisted: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Attack {
    pub id: Option<u32>,
    pub lines: u32,
    /// The hole, in versions that do not draw it from the seed.
    pub column: Option<u8>,
    /// The number of the last of this board's attacks that the sender had seen.
    pub acknowledged: Option<u32>,
}

pub fn read(events: &[Value]) -> Result<Vec<Event>, Error> {
    Error::at_most(events.len(), limits::EVENTS, "events on a board")?;
    let mut seen = HashSet::new();
    let mut read = Vec::with_capacity(events.len());
    for event in events {
        let data = &event["data"];
        let kind = match event["type"].as_str() {
            Some("keydown") => Some(key_event(data, true)?),
            Some("keyup") => Some(key_event(data, false)?),
            // The server may send a message twice.
            Some("ige") if whole(&data["id"]).is_none_or(|id| seen.insert(id)) => message(data)?,
            _ => None,
        };
        if let Some(kind) = kind {
            let frame = whole(&event["frame"]).ok_or_else(|| Error::missing("an event's frame"))?;
            read.push(Event { frame, kind });
        }
    }
    read.sort_by_key(|event| event.frame);
    Ok(read)
}

fn key_event(data: &Value, down: bool) -> Result<EventKind, Error> {
    let subframe = data["subframe"].as_f64();
    let subframe = subframe.filter(|subframe| (0.0..=1.0).contains(subframe));
    Ok(EventKind::Key(KeyEvent {
        key: data["key"].as_str().and_then(key),
        down,
        subframe: subframe.ok_or_else(|| Error::missing("a key's subframe"))?,
        hoisted: data["hoisted"] == true,
    }))
}

fn key(name: &str) -> Option<Key> {
    Some(match name {
        "moveLeft" => Key::Left,
        "moveRight" => Key::Right,
        "softDrop" => Key::SoftDrop,
        "hardDrop" => Key::HardDrop,
        "rotateCW" => Key::Clockwise,
        "rotateCCW" => Key::Anticlockwise,
        "rotate180" => Key::Flip,
        "hold" => Key::Hold,
        _ => return None,
    })
}

fn message(data: &Value) -> Result<Option<EventKind>, Error> {
    // The old layout wraps each message once more. The id is at the same depth in both.
    let message = if data["type"] == "ige" {
        &data["data"]
    } else {
        data
    };
    let (packet, id) = (&message["data"], whole(&data["data"]["cid"]));
    Ok(match message["type"].as_str() {
        _ if packet["type"] != "garbage" => None,
        Some("interaction") => Some(EventKind::Attack(attack(packet, id)?)),
        Some("interaction_confirm") => Some(EventKind::Confirm(id)),
        _ => None,
    })
}

fn attack(packet: &Value, id: Option<u32>) -> Result<Attack, Error> {
    let lines = whole(&packet["amt"]).ok_or_else(|| Error::missing("an attack's amt"))?;
    let most = limits::ATTACK_LINES as usize;
    Error::at_most(lines as usize, most, "lines in an attack")?;
    let column = match &packet["column"] {
        Value::Null => None,
        column => {
            let column = whole(column).filter(|column| *column < super::WIDTH.into());
            Some(column.ok_or_else(|| Error::missing("an attack's column"))? as u8)
        }
    };
    let numbered = !packet["iid"].is_null();
    Ok(Attack {
        id,
        lines,
        column,
        acknowledged: numbered.then(|| whole(&packet["ackiid"]).unwrap_or(0)),
    })
}

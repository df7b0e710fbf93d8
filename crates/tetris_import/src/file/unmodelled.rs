//! The options that the importer does not model, with the values at which they do nothing.

use serde_json::Value;

use crate::Error;

#[derive(Clone, Copy)]
enum Neutral {
    /// The old layout may write false for 0, so these compare as numbers.
    Number(f64),
    Word(&'static [&'static str]),
}

const OFF: Neutral = Neutral::Number(0.0);
const ONE: Neutral = Neutral::Number(1.0);

/// These make it another game, so a board that sets one is not tried.
const REFUSED: &[(&str, Neutral)] = &[
    ("survivalmode", Neutral::Word(&["none"])),
    ("boardwidth", Neutral::Number(10.0)),
    ("bagtype", Neutral::Word(&["7-bag", "7bag"])),
    ("kickset", Neutral::Word(&["SRS+"])),
    ("combotable", Neutral::Word(&["multiplier"])),
    ("garbageblocking", Neutral::Word(&["combo blocking"])),
    ("roundmode", Neutral::Word(&["down"])),
    ("map", Neutral::Word(&[""])),
    ("are", OFF),
    ("lineclear_are", OFF),
    ("messiness_change", ONE),
    ("messiness_inner", OFF),
    ("garbagephase", OFF),
    ("garbagequeue", OFF),
    ("garbageholesize", ONE),
    ("usebombs", OFF),
    ("stock", OFF),
    ("can_undo", OFF),
    ("zenith", OFF),
];

/// A game may be played through without one of these coming into effect. So the board is tried,
/// and the option is named only if the board does not reproduce.
const SUSPECT: &[(&str, Neutral)] = &[
    ("boardbuffer", Neutral::Number(20.0)),
    ("allow_harddrop", ONE),
    ("display_hold", ONE),
    ("infinite_hold", OFF),
    ("infinite_movement", OFF),
    ("infinitemovement", OFF),
    ("inverted", OFF),
    ("masterlevels", OFF),
    ("allclears", ONE),
    ("allclear_charges", OFF),
    ("b2bextras", OFF),
    ("receivemultiplier", ONE),
    ("cancelmultiplier", ONE),
    ("garbagecapincrease", OFF),
    ("garbageabsolutecap", OFF),
    ("garbageattackcap", OFF),
    ("garbagetargetbonus", Neutral::Word(&["none"])),
    ("messiness_nosame", OFF),
    ("messiness_center", OFF),
    ("messiness_timeout", OFF),
    ("shielded", OFF),
    ("void_holes", OFF),
    ("room_handling", OFF),
];

/// The first option for which the board is not even tried.
pub fn refused(options: &Value) -> Option<Error> {
    first_set(options, REFUSED)
}

/// The first option that would explain why the board does not reproduce.
pub fn suspect(options: &Value) -> Option<Error> {
    first_set(options, SUSPECT)
}

fn first_set(options: &Value, table: &[(&'static str, Neutral)]) -> Option<Error> {
    table.iter().find_map(|&(name, neutral)| {
        let value = &options[name];
        let does_nothing = match (neutral, value) {
            (_, Value::Null) => true,
            (Neutral::Number(number), Value::Bool(on)) => f64::from(*on) == number,
            (Neutral::Number(number), _) => value.as_f64() == Some(number),
            (Neutral::Word(words), _) => words.iter().any(|word| value == word),
        };
        (!does_nothing).then(|| Error::option(name, value))
    })
}

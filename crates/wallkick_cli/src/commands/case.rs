//! One line of `sim`'s input: a start and a script.

use anyhow::{Context, Result, anyhow, bail, ensure};
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};
use tetris_logic::{
    Command, Event, Game, Handling, Mode, Move, Piece, Recording, Ruleset, Start, TetrioHandling,
};

const FIELDS: [&str; 11] = [
    "rules", "board", "queue", "seed", "level", "moves", "keys", "until", "handling", "name",
    "expect",
];
const MAX_UNTIL_MS: u32 = 24 * 3_600_000;
const MAX_KEYS: usize = 100_000;
const MAX_QUEUE: usize = 10_000;

pub enum Case {
    Moves(Start, Vec<Move>),
    Keys(Recording),
}

impl Case {
    pub fn parse(line: &str) -> Result<Self> {
        let value = serde_json::from_str(line).map_err(|error| {
            // The parser sees one line at a time, so its own line number would mislead.
            let cause = error.to_string().replace(" at line 1 ", " at ");
            anyhow!("not valid JSON: {cause}")
        })?;
        let mut fields = Fields::new(value)?;
        let mut names = fields.0.keys();
        if let Some(unknown) = names.find(|name| !FIELDS.contains(&name.as_str())) {
            bail!("{unknown:?} is not a field; use {}", FIELDS.join(", "));
        }

        let start = start(&mut fields)?;
        let (keys, until) = (fields.take("keys")?, fields.take("until")?);
        match fields.take::<String>("moves")? {
            None => Ok(Self::Keys(timed(start, keys.unwrap_or_default(), until)?)),
            Some(_) if keys.is_some() || until.is_some() => {
                bail!("give either moves, or keys and until")
            }
            Some(words) => {
                let moves = words.split_whitespace().map(str::parse);
                Ok(Self::Moves(start, moves.collect::<Result<_, _>>()?))
            }
        }
    }

    pub fn play(&self, mut report: impl FnMut(Event)) -> Game {
        match self {
            Self::Keys(recording) => recording.play(|_, event| report(event)),
            Self::Moves(start, moves) => {
                let mut game = Game::new(start);
                moves.iter().for_each(|step| game.play(*step, &mut report));
                game
            }
        }
    }
}

fn start(fields: &mut Fields) -> Result<Start> {
    let rules = match fields.take::<String>("rules")? {
        Some(name) => Ruleset::preset(&name)?,
        None => Ruleset::default(),
    };
    let queue = fields.take::<String>("queue")?.unwrap_or_default();
    let queue = Piece::parse_queue(&queue).context("queue")?;
    ensure!(
        queue.len() <= MAX_QUEUE,
        "queue: the limit is {MAX_QUEUE} pieces"
    );
    let board: Vec<String> = fields.take("board")?.unwrap_or_default();
    let handling = fields.take("handling")?.map(handling).transpose();
    let seed = fields.take("seed")?.unwrap_or(0);
    Ok(Start::new(rules, Mode::new("sim", "Sim"), seed)
        .with_level(fields.take("level")?.unwrap_or(1))?
        .with_board(&board)?
        .with_queue(queue)
        .with_handling(handling.context("handling")?.unwrap_or_default()))
}

/// Our own keys, over the defaults or over a converted `tetrio` object.
fn handling(value: Value) -> Result<Handling> {
    let mut own = Fields::new(value)?;
    let mut base = Handling::default();
    if let Some(theirs) = own.take("tetrio")? {
        let theirs = Fields::new(theirs).context("tetrio")?.0.into();
        base = serde_json::from_value::<TetrioHandling>(theirs)
            .context("tetrio")?
            .into();
    }
    let mut whole = Fields::new(serde_json::to_value(base)?)?.0;
    whole.extend(own.0);
    Ok(serde_json::from_value(whole.into())?)
}

fn timed(start: Start, mut keys: Vec<(u32, String)>, until: Option<u32>) -> Result<Recording> {
    ensure!(keys.len() <= MAX_KEYS, "keys: the limit is {MAX_KEYS}");
    keys.sort_by_key(|(ms, _)| *ms);
    let until = until.or(keys.last().map(|(ms, _)| *ms)).unwrap_or(0);
    ensure!(
        until <= MAX_UNTIL_MS,
        "until: the limit is {MAX_UNTIL_MS} ms, which is 24 hours"
    );
    let mut recording = Recording::new(start);
    let mut end = until;
    for (ms, word) in keys {
        let command = match word.trim().split_at_checked(1) {
            Some(("+", key)) => Command::Press(key.parse()?),
            Some(("-", key)) => Command::Release(key.parse()?),
            _ => bail!("keys: {word:?} must start with + for a press or - for a release"),
        };
        if ms <= until {
            recording.push(ms, command);
            // A key acts only when its tick runs.
            end = end.max(ms + 1);
        }
    }
    recording.extend_to(end);
    Ok(recording)
}

/// A JSON object with its names in lower case, and without its nulls.
struct Fields(Map<String, Value>);

impl Fields {
    fn new(value: Value) -> Result<Self> {
        let Value::Object(object) = value else {
            bail!("expected a JSON object");
        };
        let mut fields = Map::new();
        for (name, value) in object.into_iter().filter(|(_, value)| !value.is_null()) {
            let twin = fields.insert(anycase::fold(&name), value);
            ensure!(
                twin.is_none(),
                "{name:?} is given twice, in different letter cases"
            );
        }
        Ok(Self(fields))
    }

    fn take<T: DeserializeOwned>(&mut self, name: &'static str) -> Result<Option<T>> {
        let value = self.0.remove(name).map(serde_json::from_value);
        value.transpose().context(name)
    }
}

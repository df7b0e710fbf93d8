//! Our bot's end of the protocol.

use std::io::{self, BufRead, Write};

use tetris_logic::Ruleset;

use super::location::Move;
use super::message::{self, Info, Received, Reply, Request};
use super::ponder::Ponder;
use super::state::{advance, playable, reveal};
use crate::bot::{Aim, Engine};

/// The longest queue that a front end may build up.
const MAX_QUEUE: usize = 10_000;

/// Plays under these rules until `quit` or the end of the input.
///
/// Messages of an unknown type are ignored. A line that is no message, or a move that cannot be
/// made, is an error of kind [`InvalidData`](io::ErrorKind::InvalidData) that names the line.
pub fn serve(rules: &Ruleset, mut input: impl BufRead, mut output: impl Write) -> io::Result<()> {
    let mut ponder = Ponder::new(Engine::new(rules, Aim::Attack).map_err(io::Error::other)?);
    let info = Info {
        name: "Wallkick".into(),
        version: env!("CARGO_PKG_VERSION").into(),
        author: "Wallkick".into(),
        features: vec!["randomizer".into()],
    };
    message::write(&mut output, &Reply::Info(info))?;

    let mut position = None;
    for number in 1u64.. {
        let bad = |cause: &str| {
            io::Error::new(
                io::ErrorKind::InvalidData,
                format!("line {number}: {cause}"),
            )
        };
        let request = match message::read(&mut input)? {
            Received::Message(request) => request,
            Received::Blank => continue,
            Received::Nonsense(line) => return Err(bad(&format!("not a message: {line}"))),
            Received::TooLong => return Err(bad("longer than 1 MiB")),
            Received::End => break,
        };
        if matches!(request, Request::Start(_) | Request::Play { .. }) {
            ponder.stop();
        }
        match (request, &mut position) {
            (Request::Quit, _) => break,
            (Request::Rules { .. }, _) => {
                message::write(&mut output, &Reply::Ready)?;
                continue;
            }
            (Request::Suggest, _) => {
                let moves = ponder.suggest().map(Move::of).into_iter().collect();
                message::write(&mut output, &Reply::Suggestion { moves })?;
                continue;
            }
            (Request::Start(start), _) => position = Some(start.position()),
            (Request::Stop, _) => position = None,
            (Request::Play { play }, Some(position)) => advance(rules, position, play)
                .ok_or_else(|| bad(&format!("{play} cannot be played")))?,
            (Request::NewPiece { piece }, Some(position)) => {
                // What was found for the held piece alone did not weigh this one against it.
                if position.queue.is_empty() {
                    ponder.stop();
                }
                reveal(position, piece);
            }
            _ => continue,
        }
        match &position {
            Some(position) if position.queue.len() > MAX_QUEUE => {
                return Err(bad(&format!("the queue is longer than {MAX_QUEUE}")));
            }
            Some(position) => ponder.start(playable(position)),
            None => ponder.stop(),
        }
    }
    Ok(())
}

//! Our bot's end of the protocol.

use std::io::{self, BufRead, Write};

use tetris_logic::{Piece, Ruleset};

use super::location::Play;
use super::message::{self, Heard, Info, ROWS, Reply, Request};
use super::ponder::Ponder;
use crate::Board;
use crate::bot::{Aim, Engine, Position};

/// The longest queue that a front end may build up.
const MAX_QUEUE: usize = 10_000;

/// Plays under the `guideline` rules until `quit` or the end of the input.
///
/// Messages of an unknown type are ignored. A line that is no message, or a move that cannot be
/// made, is an error of kind [`InvalidData`](io::ErrorKind::InvalidData) that names the line.
pub fn serve(mut input: impl BufRead, mut output: impl Write) -> io::Result<()> {
    let rules = Ruleset::preset("guideline").map_err(io::Error::other)?;
    let mut ponder = Ponder::new(Engine::new(&rules, Aim::Attack).map_err(io::Error::other)?);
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
            Heard::Message(request) => request,
            Heard::Blank => continue,
            Heard::Nonsense(line) => return Err(bad(&format!("not a message: {line}"))),
            Heard::TooLong => return Err(bad("longer than 1 MiB")),
            Heard::End => break,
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
                let moves = ponder.suggest().map(Play::of).into_iter().collect();
                message::write(&mut output, &Reply::Suggestion { moves })?;
                continue;
            }
            (Request::Start(start), _) => position = Some(start.position()),
            (Request::Stop, _) => position = None,
            (Request::Play { play }, Some(position)) => advance(&rules, position, play)
                .ok_or_else(|| bad(&format!("{play} cannot be played")))?,
            (Request::NewPiece { piece }, Some(position)) => reveal(position, piece),
            _ => continue,
        }
        match &position {
            Some(position) if position.queue.len() > MAX_QUEUE => {
                return Err(bad(&format!("the queue is longer than {MAX_QUEUE}")));
            }
            Some(position) => ponder.start(position.clone()),
            None => ponder.stop(),
        }
    }
    Ok(())
}

/// Makes a move as the protocol understands it. The front end's word is taken that it can be reached.
pub(super) fn advance(rules: &Ruleset, position: &mut Position, play: Play) -> Option<()> {
    let mut columns = *position.board.columns();
    for cell in play.cells() {
        if position.board.is_solid(cell) || cell.y >= ROWS as i32 {
            return None;
        }
        columns[cell.x as usize] |= 1 << cell.y;
    }
    let piece = *position.queue.first()?;
    let mut used = 1;
    if piece != play.piece() {
        position.swap().filter(|other| *other == play.piece())?;
        used += usize::from(position.hold.replace(piece).is_none());
    }
    position.queue.drain(..used);
    position.board = Board::from_columns(columns);
    let lines = position.board.clear_lines();
    rules.award(None, lines, play.spin(), false, &mut position.chain);
    Some(())
}

/// A piece that the bag should not hold shows that the count is wrong, and ends it.
fn reveal(position: &mut Position, piece: Piece) {
    position.queue.push(piece);
    match position.bag[..] {
        [last] if last == piece => position.bag = Piece::ALL.to_vec(),
        _ if position.bag.contains(&piece) => position.bag.retain(|left| *left != piece),
        _ => position.bag.clear(),
    }
}

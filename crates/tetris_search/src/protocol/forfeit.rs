//! The ways for a bot to lose without topping out.

use super::location::Move;

/// What a bot did wrong. It reads as a sentence after the bot's name.
///
/// Any of the bot's own text in it is cut short, and its control characters are escaped.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Forfeit {
    /// Its program could not be run.
    #[error("could not be started: {0}")]
    NotStarted(String),
    /// It crashed, or closed its output.
    #[error("crashed or quit")]
    Quit,
    /// It took too long to answer.
    #[error("did not answer within {0} seconds")]
    Stalled(u64),
    /// It left its input unread until the pipe was full.
    #[error("stopped reading its input")]
    StoppedReading,
    /// It sent too many messages, or one too long.
    #[error("flooded its output")]
    Flooded,
    /// It sent a line that is no message.
    #[error("sent nonsense: {0}")]
    Nonsense(String),
    /// It sent an `error` message.
    #[error("refused to play: {0}")]
    Refused(String),
    /// None of the moves that it suggested can be made.
    #[error("suggested an illegal move: {0}")]
    Illegal(Move),
    /// It suggested nothing, though it was asked again.
    #[error("suggested no move")]
    NoMove,
}

/// Another program's text, made fit to show.
pub(super) fn excerpt(text: &str) -> String {
    let mut shown = String::new();
    for letter in text.trim().chars().take(120) {
        match letter {
            '"' | '\'' | '\\' => shown.push(letter),
            _ => shown.extend(letter.escape_debug()),
        }
    }
    shown
}

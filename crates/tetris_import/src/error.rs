//! Why a file, or one board of it, cannot be imported.

/// Why a file or a board was refused. Its text may quote the file, so escape it for a terminal.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// It is not in any layout that TETR.IO writes.
    #[error("not a TETR.IO replay")]
    NotAReplay,
    /// A part of it is missing, or makes no sense.
    #[error("the replay is damaged: {0}")]
    Damaged(String),
    /// It is past one of the [limits](crate::limits).
    #[error("too many {what}: the limit is {limit}")]
    TooLarge {
        /// What was counted.
        what: &'static str,
        /// The most that there may be.
        limit: u64,
    },
    /// A match has other than two players.
    #[error("only matches between two players can be imported")]
    Players,
    /// An option has a value that the importer does not model.
    #[error("the option {name} is {value}, which cannot be imported")]
    Option {
        /// The option's name in the file.
        name: &'static str,
        /// Its value, as JSON.
        value: String,
    },
    /// Playing the keys again does not give one of the file's own figures.
    #[error("its keys give {found} for {figure}, but the file says {stated}")]
    Figure {
        /// The figure's name in the file.
        figure: &'static str,
        /// What playing it again gave.
        found: u32,
        /// What the file says.
        stated: u32,
    },
    /// Playing the keys again does not give the final board that the file holds.
    #[error("its keys do not give the final board that the file holds")]
    FinalBoard,
    /// Wallkick's rules cannot show the game as it was played, from this piece on.
    #[error("Wallkick cannot show it as it was played, from piece {0} on")]
    Diverged(usize),
}

impl Error {
    pub(crate) fn missing(what: &str) -> Self {
        Self::Damaged(format!("{what} is missing or wrong"))
    }

    pub(crate) fn option(name: &'static str, value: &serde_json::Value) -> Self {
        let value = value.to_string().chars().take(40).collect();
        Self::Option { name, value }
    }

    /// Fails if `count` is past `limit`.
    pub(crate) fn at_most(count: usize, limit: usize, what: &'static str) -> Result<(), Self> {
        if count > limit {
            let limit = limit as u64;
            return Err(Self::TooLarge { what, limit });
        }
        Ok(())
    }
}

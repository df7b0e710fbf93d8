//! Which board to play, from the menu or the command line.

use arcade::cabinet::*;
use arcade::cycle;
use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use wording::Phrase;

use crate::rules::{Deal, Size, SizeError};

/// What the player chose on the title screen.
#[derive(Resource, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Choices {
    pub size: Size,
    pub deal: Deal,
}

impl Default for Choices {
    fn default() -> Self {
        Self {
            size: Size::BEGINNER,
            deal: Deal::NoGuess,
        }
    }
}

impl Choices {
    pub fn level_name(&self) -> Phrase {
        match self.size {
            Size::BEGINNER => text!("level-beginner"),
            Size::INTERMEDIATE => text!("level-intermediate"),
            Size::EXPERT => text!("level-expert"),
            _ => text!("level-custom"),
        }
    }

    /// Each size has a best time of its own, and another for random boards.
    pub fn best_name(&self) -> String {
        let (width, height, mines) = self.size.into();
        let deal = if self.deal == Deal::Random {
            "-random"
        } else {
            ""
        };
        format!("{width}x{height}-{mines}{deal}")
    }

    fn resize(&mut self, columns: i32, rows: i32, mines: isize) -> Result<(), Phrase> {
        let (width, height, old) = self.size.into();
        let size = Size::new(
            width + columns,
            height + rows,
            old.saturating_add_signed(mines),
        );
        self.size = size.map_err(|error| match error {
            SizeError::Sides { .. } => {
                let (least, most) = Size::SIDES.into_inner();
                text!("side-out-of-range", least = least, most = most)
            }
            SizeError::Mines {
                width,
                height,
                most,
                ..
            } => {
                text!(
                    "mines-out-of-range",
                    width = width,
                    height = height,
                    most = most
                )
            }
        })?;
        Ok(())
    }
}

/// The rows of the menu. Changing a number makes a custom board.
pub fn rows() -> impl Bundle {
    let level = choice(text!("level"), Choices::level_name, |choices, by| {
        choices.size = cycle(
            &[Size::BEGINNER, Size::INTERMEDIATE, Size::EXPERT],
            &choices.size,
            by,
        );
        Ok(())
    });
    let width = choice(
        text!("width"),
        |it: &Choices| it.size.width(),
        |it, by| it.resize(by, 0, 0),
    );
    let height = choice(
        text!("height"),
        |it: &Choices| it.size.height(),
        |it, by| it.resize(0, by, 0),
    );
    let mines = choice(
        text!("mines"),
        |it: &Choices| it.size.mines(),
        |it, by| {
            // One at a time, the thousands that a large board takes would need minutes.
            let step = if it.size.mines() as i32 + by > 200 {
                20
            } else {
                1
            };
            it.resize(0, 0, step * by as isize)
        },
    );
    let deal = choice(
        text!("boards"),
        |it: &Choices| {
            if it.deal == Deal::Random {
                text!("boards-random")
            } else {
                text!("boards-no-guess")
            }
        },
        |it, by| {
            it.deal = cycle(&[Deal::NoGuess, Deal::Random], &it.deal, by);
            Ok(())
        },
    );
    children![level, width, height, mines, deal]
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Level {
    Beginner,
    Intermediate,
    Expert,
}

#[derive(clap::Args)]
pub struct BoardFlags {
    /// The board [default: the one last chosen in the menu]
    #[arg(long, ignore_case = true)]
    level: Option<Level>,
    /// The columns of a custom board, 4 to 100
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    width: Option<i32>,
    /// Its rows, 4 to 100
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    height: Option<i32>,
    /// Its mines, which must leave nine cells free
    #[arg(long, value_name = "N")]
    mines: Option<usize>,
    /// How the mines are laid [default: as last chosen in the menu]
    #[arg(long, ignore_case = true)]
    pub deal: Option<Deal>,
}

impl BoardFlags {
    /// The board that was asked for, if any. What a custom one leaves out is as in the level.
    pub fn size(&self) -> Result<Option<Size>, SizeError> {
        let base = match self.level {
            None if (self.width, self.height, self.mines) == (None, None, None) => return Ok(None),
            None | Some(Level::Beginner) => Size::BEGINNER,
            Some(Level::Intermediate) => Size::INTERMEDIATE,
            Some(Level::Expert) => Size::EXPERT,
        };
        let width = self.width.unwrap_or(base.width());
        let height = self.height.unwrap_or(base.height());
        Size::new(width, height, self.mines.unwrap_or(base.mines())).map(Some)
    }
}

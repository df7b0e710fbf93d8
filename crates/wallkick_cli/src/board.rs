//! A board as it is written on a command line.

use anyhow::Result;
use tetris_logic::{Matrix, Ruleset};

/// Reads rows from the top down, joined with `/`. No text is an empty board.
pub fn parse(text: &str, rules: &Ruleset) -> Result<Matrix> {
    let rows: Vec<_> = text.trim().split_terminator('/').collect();
    Ok(rules.empty_matrix().with_picture(&rows)?)
}

//! A board as it is written on a command line.

use anyhow::Result;
use tetris_logic::{Matrix, Ruleset};
use tetris_search::fumen;

/// Reads rows from the top down, joined with `/`, or the first page of a fumen or a link to one.
///
/// No text is an empty board.
pub fn parse(text: &str, rules: &Ruleset) -> Result<Matrix> {
    let empty = rules.empty_matrix();
    // Rows have none of these. A fumen has `@`, and a link has `:` even where it escapes that.
    if text.contains(['@', ':', '%']) {
        return Ok(empty.with_picture(&fumen::decode(text)?[0])?);
    }
    let rows = text.trim_start_matches('\u{feff}').split(['/', '\n']);
    let rows: Vec<_> = rows.filter(|row| !row.trim().is_empty()).collect();
    Ok(empty.with_picture(&rows)?)
}

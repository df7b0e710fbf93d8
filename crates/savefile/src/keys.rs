//! The keys of parsed TOML: their letter case and their place in the text.

use std::ops::Range;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

/// Puts every key in lower case. Fails with the later of two keys that differ only in case.
pub(crate) fn fold_case(table: &mut DeTable<'_>) -> Result<(), Spanned<String>> {
    for (key, mut value) in std::mem::take(table) {
        fold_value(value.get_mut())?;
        let name = key.get_ref().to_lowercase();
        if let Some((twin, _)) = table.get_key_value(name.as_str()) {
            let later = std::cmp::max_by_key(twin.span(), key.span(), |span| span.start);
            return Err(Spanned::new(later, name));
        }
        table.insert(Spanned::new(key.span(), name.into()), value);
    }
    Ok(())
}

fn fold_value(value: &mut DeValue<'_>) -> Result<(), Spanned<String>> {
    match value {
        DeValue::Table(table) => fold_case(table),
        DeValue::Array(items) => items
            .iter_mut()
            .try_for_each(|item| fold_value(item.get_mut())),
        _ => Ok(()),
    }
}

/// The keys that lead to the innermost entry at `offset`, or none.
pub(crate) fn path_at(table: &DeTable<'_>, offset: usize) -> Vec<String> {
    for (key, value) in table {
        let mut path = value
            .get_ref()
            .as_table()
            .map_or_else(Vec::new, |inner| path_at(inner, offset));
        if !path.is_empty() || key.span().contains(&offset) || value.span().contains(&offset) {
            path.insert(0, key.get_ref().to_string());
            return path;
        }
    }
    Vec::new()
}

/// Where the last key of `path` is written.
pub(crate) fn span_of(table: &DeTable<'_>, path: &[String]) -> Option<Range<usize>> {
    let (first, rest) = path.split_first()?;
    let (key, value) = table.get_key_value(first.as_str())?;
    match rest {
        [] => Some(key.span()),
        _ => span_of(value.get_ref().as_table()?, rest),
    }
}

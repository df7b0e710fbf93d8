//! Compares a catalogue with the source that uses it.

mod calls;
mod messages;

use std::{
    collections::{BTreeMap, BTreeSet},
    path::Path,
};

use crate::{catalogue::Catalogue, language::Language};

/// Checks `catalogue` against every `text!("…")` in the Rust files under `folders`, for a test.
///
/// # Errors
///
/// One line for each fault: a file that does not parse; a message that is missing, unused or
/// defined twice; a call whose arguments are not the message's variables.
pub fn check(catalogue: &Catalogue, folders: &[impl AsRef<Path>]) -> Result<(), String> {
    let mut faults = Vec::new();
    let mut languages = BTreeMap::new();
    for (number, (tag, text)) in (1..).zip(catalogue.files) {
        let file = format!("file {number} of the catalogue ({tag})");
        match tag.parse::<Language>() {
            Ok(language) => {
                let messages = languages.entry(language.tag()).or_default();
                messages::read(&file, text, messages, &mut faults);
            }
            Err(error) => faults.push(format!("{file}: {error}")),
        }
    }
    let english = languages
        .remove(Language::English.tag())
        .unwrap_or_default();

    let mut calls = Vec::new();
    for folder in folders {
        calls::find(folder.as_ref(), &mut calls)?;
    }
    let mut used = BTreeSet::new();
    for calls::Call {
        place,
        id,
        arguments,
    } in &calls
    {
        if !english.contains_key(id) {
            faults.push(format!("{place}: the message `{id}` is missing"));
            continue;
        }
        let needs = messages::needs(&english, id);
        if needs.variables != *arguments {
            faults.push(format!(
                "{place}: `{id}` has the variables {:?}, but is given {arguments:?}",
                needs.variables
            ));
        }
        used.extend(needs.references);
    }
    for id in used.iter().filter(|id| !english.contains_key(*id)) {
        faults.push(format!("`{id}` is missing, but a message refers to it"));
    }
    for id in english.keys().filter(|id| !used.contains(*id)) {
        faults.push(format!("the message `{id}` is unused"));
    }
    if faults.is_empty() {
        Ok(())
    } else {
        Err(faults.join("\n"))
    }
}

//! Compares a catalogue with the source that uses it.

mod calls;
mod messages;

use std::{
    collections::{BTreeMap, BTreeSet},
    path::Path,
};

use crate::{catalogue::Catalogue, language::Language};
use messages::Messages;

/// Checks `catalogue` against every `text!("…")` in the Rust files under `folders`, for a test.
///
/// # Errors
///
/// One line for each fault: a file that does not parse; a message that is missing, unused or
/// defined twice; a call whose arguments are not the message's variables; a translation that lacks
/// a message.
pub fn check(catalogue: &Catalogue, folders: &[impl AsRef<Path>]) -> Result<(), String> {
    let mut faults = Vec::new();
    let english = read_and_compare(catalogue, &mut faults);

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
    verdict(faults)
}

/// The part of [`check`] that needs no source, for a catalogue whose messages are found by id.
///
/// # Errors
///
/// One line for each file that does not parse, and each way in which a translation differs from
/// the English.
pub fn check_translations(catalogue: &Catalogue) -> Result<(), String> {
    let mut faults = Vec::new();
    read_and_compare(catalogue, &mut faults);
    verdict(faults)
}

/// Returns the English messages.
fn read_and_compare(catalogue: &Catalogue, faults: &mut Vec<String>) -> Messages {
    let mut languages = BTreeMap::<_, Messages>::new();
    for (number, (tag, text)) in (1..).zip(catalogue.files) {
        let file = format!("file {number} of the catalogue ({tag})");
        match Language::built_in(tag) {
            Some(language) => {
                let messages = languages.entry(language.tag()).or_default();
                messages::read(&file, text, messages, faults);
            }
            None => faults.push(format!("{file}: no built-in language has this tag")),
        }
    }
    let english = (languages.remove(Language::English.tag())).unwrap_or_default();
    for (tag, translated) in &languages {
        for id in english.keys().filter(|id| !translated.contains_key(*id)) {
            faults.push(format!("{tag} lacks `{id}`"));
        }
        for id in translated.keys() {
            let (own, original) = (
                messages::needs(translated, id),
                messages::needs(&english, id),
            );
            if !english.contains_key(id) {
                faults.push(format!("{tag} has `{id}`, which English lacks"));
            } else if !own.variables.is_subset(&original.variables) {
                faults.push(format!(
                    "in {tag}, `{id}` has a variable that it is not given"
                ));
            } else if !own.references.iter().all(|id| translated.contains_key(id)) {
                faults.push(format!("in {tag}, `{id}` refers to a missing message"));
            }
        }
    }
    english
}

fn verdict(faults: Vec<String>) -> Result<(), String> {
    if faults.is_empty() {
        Ok(())
    } else {
        Err(faults.join("\n"))
    }
}

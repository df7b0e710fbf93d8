//! Finds the calls of `text!` in Rust source.

use std::{collections::BTreeSet, fs, io, path::Path};

pub(super) struct Call {
    /// The file and line.
    pub place: String,
    pub id: String,
    pub arguments: BTreeSet<String>,
}

/// Adds the calls in `path`, which is a Rust file or a folder of them.
pub(super) fn find(path: &Path, calls: &mut Vec<Call>) -> Result<(), String> {
    let unreadable = |error: io::Error| format!("{}: {error}", path.display());
    if fs::metadata(path).map_err(unreadable)?.is_dir() {
        for entry in fs::read_dir(path).map_err(unreadable)? {
            find(&entry.map_err(unreadable)?.path(), calls)?;
        }
    } else if path.extension().is_some_and(|extension| extension == "rs") {
        let source = fs::read_to_string(path).map_err(unreadable)?;
        let (offsets, tokens): (Vec<usize>, Vec<&str>) = tokens(&source).unzip();
        for (index, offset) in offsets.into_iter().enumerate() {
            if let ["text", "!", "(", literal, rest @ ..] = &tokens[index..]
                && literal.starts_with('"')
            {
                let line = 1 + source[..offset].matches('\n').count();
                calls.push(Call {
                    place: format!("{}:{line}", path.display()),
                    id: literal.trim_matches('"').to_owned(),
                    arguments: argument_names(rest),
                });
            }
        }
    }
    Ok(())
}

/// Each `name` in `, name = …`, up to the bracket that closes the call.
fn argument_names(tokens: &[&str]) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    let mut depth = 0;
    for index in 0..tokens.len() {
        match tokens[index..] {
            ["(" | "[" | "{", ..] => depth += 1,
            [")" | "]" | "}", ..] if depth == 0 => break,
            [")" | "]" | "}", ..] => depth -= 1,
            [",", name, "=", ..] if depth == 0 => {
                names.insert(name.to_owned());
            }
            _ => {}
        }
    }
    names
}

/// Words, literals and single marks, each with its offset. Comments and spaces are left out.
fn tokens(source: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut offset = 0;
    std::iter::from_fn(move || {
        let start = offset;
        offset += token_length(&source[start..])?;
        Some((start, &source[start..offset]))
    })
    .filter(|(_, token)| {
        !(token.trim().is_empty() || token.starts_with("//") || token.starts_with("/*"))
    })
}

/// The length in bytes of the token that `rest` begins with.
fn token_length(rest: &str) -> Option<usize> {
    let through = |from: usize, end: &str| {
        let found = rest.get(from..).and_then(|tail| tail.find(end));
        found.map_or(rest.len(), |at| from + at + end.len())
    };
    let in_word = |character: char| character.is_alphanumeric() || character == '_';
    let mut characters = rest.chars();
    let first = characters.next()?;
    Some(match (first, characters.next(), characters.next()) {
        ('/', Some('/'), _) => through(2, "\n"),
        ('/', Some('*'), _) => through(2, "*/"),
        ('\'', Some('\\'), _) => through(3, "'"),
        ('\'', Some(quoted), Some('\'')) => 2 + quoted.len_utf8(),
        ('"', ..) => {
            let mut escaped = false;
            let closing = rest[1..].find(|character| {
                let closes = character == '"' && !escaped;
                escaped = character == '\\' && !escaped;
                closes
            });
            closing.map_or(rest.len(), |at| at + 2)
        }
        _ if in_word(first) => {
            let (word, after) = rest.split_at(rest.find(|c| !in_word(c)).unwrap_or(rest.len()));
            let hashes = after.len() - after.trim_start_matches('#').len();
            if matches!(word, "r" | "br") && after[hashes..].starts_with('"') {
                let end = format!("\"{}", "#".repeat(hashes));
                through(word.len() + hashes + 1, &end)
            } else {
                word.len()
            }
        }
        _ => first.len_utf8(),
    })
}

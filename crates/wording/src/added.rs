//! The languages that players add, each as one Fluent file.

use std::{fmt, fs, io, path::Path, ptr, sync::RwLock};

use anycase::line_at;
use fluent_bundle::{FluentArgs, FluentResource};
use savefile::Error;
use unic_langid::LanguageIdentifier;

use crate::fluent::{Bundle, new_bundle};

const FOLDER: &str = "languages";
/// All the English files together have a tenth of this.
const MAX_BYTES: u64 = 1 << 20;
const MAX_FILES: usize = 64;
/// The parser recurses at each bracket, so too many in one message would overflow the stack.
const MAX_BRACKETS: usize = 64;

static ADDED: RwLock<Vec<&'static AddedLanguage>> = RwLock::new(Vec::new());

/// The messages of one player's file. They serve every catalogue.
pub struct AddedLanguage {
    pub(crate) tag: String,
    bundle: Bundle,
}

impl AddedLanguage {
    pub(crate) fn name(&self) -> Option<String> {
        self.format("language-name", &FluentArgs::new())
    }

    /// None if the message is missing, or asks for something that is not there.
    pub(crate) fn format(&self, id: &str, arguments: &FluentArgs) -> Option<String> {
        let (pattern, mut errors) = (self.bundle.get_message(id)?.value()?, Vec::new());
        let words = (self.bundle).format_pattern(pattern, Some(arguments), &mut errors);
        // A terminal would obey an escape sequence.
        let is_control = |one: char| one.is_control() && one != '\n';
        errors.is_empty().then(|| words.replace(is_control, ""))
    }
}

impl PartialEq for AddedLanguage {
    fn eq(&self, other: &Self) -> bool {
        ptr::eq(self, other)
    }
}

impl Eq for AddedLanguage {}

impl fmt::Debug for AddedLanguage {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_tuple("AddedLanguage").field(&self.tag).finish()
    }
}

/// Oldest first.
pub(crate) fn languages() -> Vec<&'static AddedLanguage> {
    (ADDED.read().expect("no holder of the lock can panic")).clone()
}

/// Adds a language for each `languages/TAG.ftl` in a data folder. Call it once, at the start.
///
/// Returns what is wrong with the files. The readable messages of a faulty file are still used.
pub fn add_languages(data_folder: &Path) -> Vec<Error> {
    let folder = data_folder.join(FOLDER);
    let entries = match fs::read_dir(&folder) {
        Ok(entries) => entries.flatten().map(|entry| entry.path()),
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Vec::new(),
        Err(error) => {
            return vec![Error::invalid(
                folder,
                None,
                format!("cannot read: {error}"),
            )];
        }
    };
    let mut paths = Vec::from_iter(entries.filter(|path| is_fluent(path)).take(MAX_FILES + 1));
    if paths.len() > MAX_FILES {
        let cause = format!("it has more than {MAX_FILES} languages");
        return vec![Error::invalid(folder, None, cause)];
    }
    paths.sort();
    paths.iter().filter_map(|path| add(path).err()).collect()
}

fn is_fluent(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_ascii_lowercase();
    let name = name.as_encoded_bytes();
    name.ends_with(b".ftl") && !name.starts_with(b".")
}

fn add(path: &Path) -> Result<(), Error> {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let locale: LanguageIdentifier = stem.parse().map_err(|_| {
        let cause = "name it after its language's tag, such as fr.ftl or pt-BR.ftl";
        Error::invalid(path, None, cause)
    })?;
    let text = savefile::read_text(path, MAX_BYTES)?;
    if let Some(line) = line_with_too_many_brackets(&text) {
        let cause = format!("a message may have {MAX_BRACKETS} brackets at most");
        return Err(Error::invalid(path, Some(line), cause));
    }
    let (file, fault) = match FluentResource::try_new(text) {
        Ok(file) => (file, None),
        Err((readable, errors)) => (readable, errors.into_iter().next()),
    };
    let fault = fault.map(|error| {
        let entry = error.slice.as_ref().unwrap_or(&error.pos);
        Error::invalid(path, Some(line_at(file.source(), entry.start)), error)
    });
    let (tag, mut bundle) = (locale.to_string(), new_bundle(locale));
    bundle.add_resource_overriding(file);
    let language = Box::leak(Box::new(AddedLanguage { tag, bundle }));
    (ADDED.write().expect("no holder of the lock can panic")).push(language);
    fault.map_or(Ok(()), Err)
}

/// Closing brackets are not counted off, as one inside a string would close nothing.
fn line_with_too_many_brackets(text: &str) -> Option<usize> {
    let is_of_an_id = |one: char| one.is_ascii_alphanumeric() || matches!(one, '-' | '_');
    let mut brackets = 0;
    let index = text.lines().position(|line| {
        let after_id = line.trim_start_matches(is_of_an_id);
        if after_id.len() < line.len() && after_id.trim_start().starts_with('=') {
            brackets = 0;
        }
        if !line.starts_with('#') {
            brackets += line.matches(['{', '(']).count();
        }
        brackets > MAX_BRACKETS
    });
    index.map(|index| index + 1)
}

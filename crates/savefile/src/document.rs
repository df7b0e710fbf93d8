//! A TOML file that both the player and the program edit.

use std::marker::PhantomData;
use std::ops::Range;
use std::path::{Path, PathBuf};

use anycase::line_at;
use serde::de::{DeserializeOwned, IntoDeserializer};
use serde::{Deserialize, Serialize};
use toml::Table;
use toml::de::DeTable;

use crate::error::unless_missing;
use crate::{Error, edit, file, text};

/// The largest [`Document`], in bytes: 1 MiB. The TOML parser limits nesting to 80 levels.
pub const DOCUMENT_LIMIT: u64 = 1 << 20;

/// A TOML file that holds a `T`, which the player may also edit by hand.
///
/// Give `T`, and each struct in it, `#[serde(default, deny_unknown_fields)]`: the first lets a
/// file hold only some keys, and the second makes a misspelt key an error. Every key, a map's too,
/// reaches `T` in lower case. TOML has no null, so an `Option` must default to `None`.
///
/// The top-level key `version` holds the format version. A file without it is version 1. An older
/// file is read as it is, so a new version may add keys but not change what one means.
#[derive(Clone, Debug)]
pub struct Document<T> {
    path: PathBuf,
    version: u32,
    holds: PhantomData<fn() -> T>,
}

struct Parsed<T> {
    version: u32,
    /// Only the keys that the file gives.
    written: Table,
    value: T,
}

impl<T: Serialize + DeserializeOwned + Default> Document<T> {
    /// The document at `path`, whose current format is `version`, counted from 1.
    pub fn new(path: impl Into<PathBuf>, version: u32) -> Self {
        Self {
            path: path.into(),
            version,
            holds: PhantomData,
        }
    }

    /// Where the file is.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Reads the file, or gives the default if there is none. It writes nothing.
    pub fn load(&self) -> Result<T, Error> {
        match unless_missing(file::read_text(&self.path, DOCUMENT_LIMIT))? {
            Some(text) => Ok(self.parse(&text)?.value),
            None => Ok(T::default()),
        }
    }

    /// Reads the file, applies `change` and saves what it changed, keeping comments and layout.
    /// Returns the new value. Other programs' updates wait their turn, on `NAME.lock`.
    ///
    /// A file that does not load is left alone. One in an older format is first copied to
    /// `NAME.vN.bak`.
    pub fn update(&self, change: impl FnOnce(&mut T)) -> Result<T, Error> {
        let path = &self.path;
        let _lock = file::lock(path)?;
        let bytes = unless_missing(file::read(path, DOCUMENT_LIMIT))?;
        let text = text::decode(path, bytes.as_deref().unwrap_or_default())?;
        let mut parsed = match bytes {
            Some(_) => self.parse(&text)?,
            None => Parsed {
                version: self.version,
                written: Table::new(),
                value: T::default(),
            },
        };
        let before = self.table(&parsed.value)?;
        change(&mut parsed.value);
        let after = self.table(&parsed.value)?;
        if before == after {
            return Ok(parsed.value);
        }

        let mut edited = self.rewrite(&text, &before, &after)?;
        if !self.means(&edited, &after) {
            // The changed keys alone may not do, as for one field of a struct that has no default.
            edited = self.rewrite(&text, &parsed.written, &after)?;
            if !self.means(&edited, &after) {
                return Err(self.unfit("the value would not read back the same"));
            }
        }
        if edited.len() as u64 > DOCUMENT_LIMIT {
            return Err(Error::too_large(path, DOCUMENT_LIMIT));
        }
        if let Some(bytes) = bytes.filter(|_| parsed.version < self.version) {
            // Asked first, or each attempt on a read-only file would leave another copy.
            file::open_to_change(path).map_err(|error| Error::writing(path, error))?;
            file::write_new(
                path.with_added_extension(format!("v{}.bak", parsed.version)),
                bytes,
            )?;
        }
        file::write(path, edited)?;
        Ok(parsed.value)
    }

    fn parse(&self, text: &str) -> Result<Parsed<T>, Error> {
        let refuse = |error: toml::de::Error| self.invalid(text, error.span(), error.message());
        // Folding would let `TRUE` pass, and the file could then be read but not edited.
        DeTable::parse(text).map_err(refuse)?;
        let folded = fold_keys(text);
        let mut root = DeTable::parse(&folded).map_err(refuse)?;
        let version = self.take_version(text, root.get_mut())?;
        let written = Table::deserialize(root.clone().into_deserializer()).map_err(refuse)?;
        let value = T::deserialize(root.clone().into_deserializer()).map_err(|error| {
            let span = error.span();
            match (span.clone()).and_then(|span| anycase::key_at(root.get_ref(), span.start)) {
                Some(key) => self.invalid(text, span, &format!("{key}: {}", error.message())),
                None => refuse(error),
            }
        })?;
        Ok(Parsed {
            version,
            written,
            value,
        })
    }

    fn take_version(&self, text: &str, root: &mut DeTable<'_>) -> Result<u32, Error> {
        let Some(value) = root.remove("version") else {
            return Ok(1);
        };
        let span = value.span();
        match u32::deserialize(value.into_deserializer()) {
            Ok(0) | Err(_) => {
                Err(self.invalid(text, Some(span), "version: expected a whole number from 1"))
            }
            Ok(found) if found > self.version => {
                Err(Error::newer(&self.path, found, self.version)
                    .at(Some(line_at(text, span.start))))
            }
            Ok(found) => Ok(found),
        }
    }

    fn means(&self, text: &str, wanted: &Table) -> bool {
        let wanted = fold_keys(&wanted.to_string()).parse().ok();
        self.parse(text)
            .and_then(|parsed| self.table(&parsed.value))
            .is_ok_and(|found| Some(found) == wanted)
    }

    fn table(&self, value: &T) -> Result<Table, Error> {
        // By way of text, where an `f32` has its shortest digits: 0.1, not 0.10000000149011612.
        let text = toml::to_string(value).map_err(|error| self.unfit(error))?;
        text.parse().map_err(|error| self.unfit(error))
    }

    fn rewrite(&self, text: &str, old: &Table, new: &Table) -> Result<String, Error> {
        edit::rewrite(text, self.version, old, new).map_err(|error| self.unfit(error))
    }

    fn unfit(&self, cause: impl std::fmt::Display) -> Error {
        Error::invalid(&self.path, None, format!("cannot save: {cause}"))
    }

    fn invalid(&self, text: &str, span: Option<Range<usize>>, cause: &str) -> Error {
        let line = span.map(|span| line_at(text, span.start));
        Error::invalid(&self.path, line, cause)
    }
}

fn fold_keys(text: &str) -> String {
    anycase::fold_toml(text, |_| true)
}

//! Two numbers in a list.

use serde::{Deserialize, Serialize};

/// Exactly two numbers. `[T; 2]` would accept a longer TOML list, and silently drop the rest.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Vec<T>")]
pub(crate) struct Pair<T>(pub T, pub T);

impl<T> TryFrom<Vec<T>> for Pair<T> {
    type Error = String;

    fn try_from(list: Vec<T>) -> Result<Self, String> {
        match <[T; 2]>::try_from(list) {
            Ok([first, second]) => Ok(Self(first, second)),
            Err(list) => Err(format!("expected 2 numbers, found {}", list.len())),
        }
    }
}

impl<T> Pair<T> {
    pub fn map<U>(self, convert: impl FnMut(T) -> U) -> [U; 2] {
        [self.0, self.1].map(convert)
    }
}

//! A number that changes with the level.

use std::collections::BTreeMap;
use std::fmt;

use serde::de::{self, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

const MAX_STEPS: usize = 1000;

/// Written as one number, or as `{ first_level = value, … }`. Never empty, and sorted by level.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Curve(Vec<(u32, u32)>);

impl Curve {
    /// The value of the last step at or below `level`, or of the first step.
    pub fn at(&self, level: u32) -> u32 {
        let steps_reached = self.0.partition_point(|(from, _)| *from <= level);
        self.0[steps_reached.saturating_sub(1)].1
    }

    /// The value, if it is the same at every level.
    pub fn constant_mut(&mut self) -> Option<&mut u32> {
        match &mut self.0[..] {
            [(_, value)] => Some(value),
            _ => None,
        }
    }

    pub fn last_change(&self) -> u32 {
        self.0[self.0.len() - 1].0
    }

    pub fn values(&self) -> impl Iterator<Item = u32> + '_ {
        self.0.iter().map(|(_, value)| *value)
    }
}

impl Serialize for Curve {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0[..] {
            [(0, value)] => serializer.serialize_u32(value),
            _ => serializer.collect_map(self.0.iter().map(|(from, v)| (from.to_string(), v))),
        }
    }
}

impl<'de> Deserialize<'de> for Curve {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(CurveVisitor)
    }
}

struct CurveVisitor;

impl<'de> Visitor<'de> for CurveVisitor {
    type Value = Curve;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(
            "a whole number from 0, or a table of them by level such as { 1 = 30, 10 = 20 }",
        )
    }

    fn visit_i64<E: de::Error>(self, value: i64) -> Result<Curve, E> {
        let wrong = |_| E::invalid_value(de::Unexpected::Signed(value), &self);
        Ok(Curve(vec![(0, value.try_into().map_err(wrong)?)]))
    }

    fn visit_u64<E: de::Error>(self, value: u64) -> Result<Curve, E> {
        self.visit_i64(value.try_into().unwrap_or(i64::MAX))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Curve, A::Error> {
        let mut steps = BTreeMap::new();
        while let Some((level, value)) = map.next_entry::<String, u32>()? {
            let Ok(from) = level.parse::<u32>() else {
                return Err(de::Error::invalid_value(
                    de::Unexpected::Str(&level),
                    &"a level",
                ));
            };
            if steps.insert(from, value).is_some() {
                return Err(de::Error::custom(format!("level {from} is given twice")));
            }
            if steps.len() > MAX_STEPS {
                return Err(de::Error::custom(format!(
                    "more than {MAX_STEPS} levels are given"
                )));
            }
        }
        if steps.is_empty() {
            return Err(de::Error::invalid_length(0, &self));
        }
        Ok(Curve(steps.into_iter().collect()))
    }
}

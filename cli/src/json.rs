//! Turns JSON text into values, within the limits.

use crate::limits::{self, Total};
use anyhow::{Result, ensure};
use serde::de::{Deserialize, DeserializeOwned, Deserializer, Error, SeqAccess, Visitor};
use serde_json::value::{RawValue, Value};
use std::ops::{Deref, DerefMut};
use std::{fmt, str::FromStr};

pub fn parse<T: DeserializeOwned>(text: &str) -> Result<T> {
    ensure!(!text.trim().is_empty(), "the file is empty");
    limits::take(Total::Elements, text.bytes().filter(|&byte| byte == b'{').count())?;
    Ok(serde_json::from_str(text)?)
}

/// A `Vec` whose memory counts against the file's limit.
pub struct List<T>(Vec<T>);

impl<T> List<T> {
    pub fn push(&mut self, item: T) -> Result<()> {
        if self.0.len() == self.0.capacity() {
            let more = 1 + self.0.len() / 2;
            limits::take(Total::Memory, more * size_of::<T>() + 16)?;
            self.0.reserve_exact(more);
        }
        self.0.push(item);
        Ok(())
    }

    pub fn collect(items: impl IntoIterator<Item = Result<T>>) -> Result<Self> {
        let mut list = Self::default();
        items.into_iter().try_for_each(|item| list.push(item?))?;
        Ok(list)
    }
}

impl<T> Default for List<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> Deref for List<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.0
    }
}

impl<T> DerefMut for List<T> {
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.0
    }
}

impl<T> IntoIterator for List<T> {
    type Item = T;
    type IntoIter = std::vec::IntoIter<T>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for List<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Self::default())
    }
}

impl<'de, T: Deserialize<'de>> Visitor<'de> for List<T> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a list")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut items: A) -> Result<Self, A::Error> {
        while let Some(item) = items.next_element()? {
            self.push(item).map_err(Error::custom)?;
        }
        Ok(self)
    }
}

/// A whole number, which may be written as `3.0`.
#[derive(Clone, Copy, Default, serde::Deserialize)]
#[serde(try_from = "f64", bound = "T: TryFrom<i64>")]
pub struct Whole<T>(pub T);

impl<T: TryFrom<i64>> TryFrom<f64> for Whole<T> {
    type Error = String;

    fn try_from(number: f64) -> Result<Self, String> {
        let whole = T::try_from(number as i64).ok().filter(|_| number.fract() == 0.0);
        whole.map(Self).ok_or_else(|| format!("{number} is not a whole number in range"))
    }
}

impl<T: TryFrom<i64>> FromStr for Whole<T> {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        text.parse::<f64>().map_err(|error| error.to_string())?.try_into()
    }
}

/// The value of a property or a field. Only while it is read does it take the memory of a tree.
pub fn tree(value: &RawValue) -> Result<Value> {
    let has_parts = value.get().starts_with(['{', '[']);
    limits::check_memory(if has_parts { TREE_BYTES * value.get().len() } else { 0 }, 0)?;
    Ok(serde_json::from_str(value.get())?)
}

/// The most that a `Value` takes for a byte of its text.
const TREE_BYTES: usize = 128;

/// A value as a legend writes it. Null is empty, and the members of an object come in order.
pub fn text_of(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        Value::Number(number) if number.is_f64() => number.as_f64().unwrap_or_default().to_string(),
        value => value.to_string(),
    }
}

//! What follows `key`, `warp` and the like: a word of one or more parts, or a place.

use super::names::word;
use crate::limits;
use anyhow::{Result, bail};

/// In a word of several parts, this stands for a space inside one of them.
pub const INNER_SPACE: &str = "\u{A0}";

/// Where a meaning takes something from.
#[derive(Clone, Copy, PartialEq)]
pub enum Source<'a> {
    /// The property that the line names on its left.
    Value,
    Property(&'a str),
    Map,
    Name,
    Class,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Wanted {
    Number,
    Word,
    Direction,
    Reference,
}

pub type Lookup<'a> = dyn Fn(Source, Wanted) -> Result<String> + 'a;

/// Where stairs or a warp lead.
#[derive(Clone, PartialEq)]
pub enum Target {
    /// To the stairs of this word, which the legend spells out.
    Word(String),
    /// The same, but the map states the word.
    Stated(String),
    /// To x and y of the map of this name, or of its own, as the editor counts them.
    Place { map: Option<String>, at: [f64; 2], is_in_pixels: bool },
    /// To the object with this number, or to one that is not there.
    Object(Option<u64>),
}

struct Part {
    text: String,
    is_stated: bool,
}

impl<'a> Source<'a> {
    pub fn of(text: &'a str) -> Option<Self> {
        match (&*text.to_lowercase(), text.split_once(':')) {
            ("value", _) => Some(Self::Value),
            ("this:map", _) => Some(Self::Map),
            ("this:name", _) => Some(Self::Name),
            ("this:class", _) => Some(Self::Class),
            (_, Some((kind, name))) if kind.eq_ignore_ascii_case("property") => {
                Some(Self::Property(name.trim()))
            }
            _ => None,
        }
    }
}

fn parts(mut text: &str, lookup: &Lookup) -> Result<Vec<Part>> {
    limits::check(text.split_whitespace().count(), limits::PARTS, "words in a meaning")?;
    let mut parts = Vec::new();
    while !text.is_empty() {
        let ends = text.match_indices(char::is_whitespace).map(|(end, _)| end).chain([text.len()]);
        let part = |end: usize| {
            let stated =
                Source::of(&text[..end]).map(|source| lookup(source, Wanted::Word)).transpose()?;
            let (is_stated, own) =
                (stated.is_some(), word(stated.as_deref().unwrap_or(&text[..end])));
            anyhow::Ok((Part { text: own, is_stated }, &text[end..]))
        };
        // A property's name may hold spaces, so the longest that the thing has counts.
        let ends = Vec::from_iter(ends);
        let long = ends[1..]
            .iter()
            .rev()
            .filter_map(|&end| part(end).ok())
            .find(|(part, _)| part.is_stated);
        let (part, rest) = long.map_or_else(|| part(ends[0]), Ok)?;
        parts.push(part);
        text = rest.trim_start();
    }
    Ok(parts)
}

fn joined(parts: &[Part]) -> String {
    let space = if parts.len() > 1 { INNER_SPACE } else { " " };
    Vec::from_iter(parts.iter().map(|part| part.text.replace(' ', space))).join(" ")
}

pub fn word_of(text: &str, lookup: &Lookup) -> Result<String> {
    Ok(joined(&parts(text, lookup)?))
}

impl Target {
    pub fn of(text: &str, lookup: &Lookup) -> Result<Self> {
        let parts = parts(text, lookup)?;
        let is_stated = parts.iter().any(|part| part.is_stated);
        let is = |word: &str, part: &Part| !part.is_stated && part.text == word;
        let Some(at) = parts.iter().position(|part| is("at", part)) else {
            return Ok(if is_stated {
                Self::Stated(joined(&parts))
            } else {
                Self::Word(joined(&parts))
            });
        };
        let is_in_pixels = parts.get(at + 1).is_some_and(|part| is("pixel", part));
        let numbers = &parts[at + 1 + usize::from(is_in_pixels)..];
        let number = |part: &Part| part.text.parse().ok().filter(|number: &f64| number.is_finite());
        match Vec::from_iter(numbers.iter().map(number))[..] {
            [Some(x), Some(y)] => Ok(Self::Place {
                map: (at > 0).then(|| joined(&parts[..at])),
                at: [x, y],
                is_in_pixels,
            }),
            _ if is_stated => {
                bail!("'at' needs two numbers, X and Y, and not '{}'", joined(numbers))
            }
            _ => Ok(Self::Word(joined(&parts))),
        }
    }

    /// Places and objects have none, until a world gives them one.
    pub fn word(&self) -> Option<&str> {
        match self {
            Self::Word(word) | Self::Stated(word) => Some(word),
            _ => None,
        }
    }
}

//! What the names of a map mean.

mod decide;
mod links;
mod meaning;
mod names;
mod parts;
mod suggest;

pub use decide::Setting;
pub use links::Links;
pub use meaning::{Family, Meaning};
pub use names::{Name, Names, Rank, Section, Value, is_variation_selector, word};
pub use parts::{INNER_SPACE, Target};
pub use suggest::{Unnamed, suggest};

use crate::input::{Text, lines};
use crate::limits;
use anyhow::{Context, Result, anyhow, ensure};
use parts::Source;
use std::cell::Cell;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

struct Entry {
    line: usize,
    /// As it was written, and what that means for a property of 1.
    text: String,
    meaning: Meaning,
    /// Its word is the value of the property that it names.
    takes_word: bool,
    /// Some file of the run has this name.
    is_found: Cell<bool>,
}

#[derive(Default)]
pub struct Legend {
    entries: BTreeMap<String, Entry>,
    pub other: Option<Meaning>,
}

impl Legend {
    /// `None` if no part of one is given.
    pub fn new(file: Option<&Path>, tiles: &[String], other: Option<&str>) -> Result<Option<Self>> {
        if file.is_none() && tiles.is_empty() && other.is_none() {
            return Ok(None);
        }
        let mut legend = match file {
            Some(path) => Self::read(path).with_context(|| path.display().to_string())?,
            None => Self::default(),
        };
        let mut overrides = Self::default();
        for tile in tiles {
            overrides.add(tile).with_context(|| format!("--tile {tile}"))?;
        }
        let lines = legend.entries.len();
        for (name, entry) in overrides.entries {
            let line = legend.entries.get(&name).map_or(lines + entry.line, |old| old.line);
            legend.entries.insert(name, Entry { line, ..entry });
        }
        let other = other.map(plain);
        legend.other = other.transpose().context("--other")?;
        ensure!(
            legend.entries.is_empty()
                || legend.other.is_some()
                || legend.has(|meaning| *meaning != Meaning::Ignore),
            "every line of the legend says 'ignore', so nothing would be checked: give the names that matter a \
             meaning, such as wall, start, exit or -3, or give --other"
        );
        Ok(Some(legend))
    }

    fn read(path: &Path) -> Result<Self> {
        let mut legend = Self::default();
        for (line, entry) in (1..).zip(lines(&Text::read(path)?.intact()?)) {
            // `#` is also the commonest name of all.
            let is_comment = entry.trim_start().strip_prefix('#').is_some_and(|rest| {
                let names_it =
                    rest.trim_start().strip_prefix('=').is_some_and(|rest| !rest.starts_with('='));
                !names_it && (rest.starts_with(char::is_whitespace) || split(entry).is_err())
            });
            if !is_comment && !entry.trim().is_empty() {
                legend.add(entry).with_context(|| format!("line {line}"))?;
            }
        }
        Ok(legend)
    }

    fn add(&mut self, entry: &str) -> Result<()> {
        let (name, text, (meaning, takes_word)) = split(entry)?;
        // Spaces around a name are layout, unless they are all there is.
        let name = names::spelling(match name.trim() {
            "" => &name[..name.ceil_char_boundary(1)],
            name => name,
        });
        let (line, text) = (self.entries.len(), text.to_string());
        // A meaning that takes something from a property is only known by its text.
        let spelt = |text: &str| plain(text).map_err(|_| text.to_lowercase());
        let has_two = |old: &Entry| spelt(&old.text) != spelt(&text);
        ensure!(
            !self.entries.get(&name).is_some_and(has_two),
            "'{name}' already has another meaning"
        );
        self.entries.entry(name).or_insert(Entry {
            line,
            text,
            meaning,
            takes_word,
            is_found: Cell::new(false),
        });
        limits::check(self.entries.len(), limits::KINDS, "names")
    }

    pub fn names(&self, name: &str) -> bool {
        self.entries.contains_key(&names::spelling(name))
    }

    pub fn has(&self, is_wanted: impl Fn(&Meaning) -> bool) -> bool {
        let meanings = self.entries.values().map(|entry| &entry.meaning);
        meanings.chain(&self.other).any(is_wanted)
    }

    /// Where `this:map` stands in some word: the number of its parts, and which of them it is.
    pub fn map_parts(&self) -> BTreeSet<(usize, usize)> {
        let of = |entry: &Entry| {
            let parts = Vec::from_iter(entry.text.split_whitespace().skip(1).map(Source::of));
            let is_map = |&at: &usize| parts[at] == Some(Source::Map);
            Vec::from_iter((0..parts.len()).filter(is_map).map(|at| (parts.len(), at)))
        };
        self.entries.values().flat_map(of).collect()
    }

    pub fn has_switches(&self) -> bool {
        self.has(|meaning| matches!(meaning, Meaning::Switch(_)))
    }

    pub fn unused_names(&self) -> impl Iterator<Item = &String> {
        let unused = self.entries.iter().filter(|(_, entry)| !entry.is_found.get());
        unused.map(|(name, _)| name)
    }
}

/// A meaning that takes nothing from a property.
fn plain(text: &str) -> Result<Meaning> {
    Meaning::parse(text, &|_, _| Err(anyhow!("it can take nothing from a map")))
}

/// A name may hold `=` and `#`, and so may a comment. The first `=` that a meaning follows ends the name.
fn split(entry: &str) -> Result<(&str, &str, (Meaning, bool))> {
    let mut fault = None;
    for (at, _) in entry.match_indices('=').filter(|&(at, _)| at > 0) {
        let (name, rest) = (&entry[..at], &entry[at + 1..]);
        let (text, after) = rest.split_at(rest.find(['#', '=']).unwrap_or(rest.len()));
        let has_value =
            name.trim().strip_prefix("property:").is_some_and(|rest| !rest.contains(':'));
        if !after.starts_with('=') {
            match decide::try_out(text, has_value) {
                Ok(meaning) => return Ok((name, text.trim(), meaning)),
                Err(error) => fault = fault.or(Some(error)),
            }
        }
    }
    Err(fault.unwrap_or(anyhow!("write NAME=MEANING, such as spikes=-3")))
}

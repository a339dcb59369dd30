//! What the names of a map mean.

mod meaning;
mod names;
mod suggest;

pub use meaning::Meaning;
pub use names::{Name, Names, Rank, Section, is_variation_selector};
pub use suggest::{Unnamed, suggest};

use crate::input::{Text, lines};
use crate::limits;
use anyhow::{Context, Result, anyhow, ensure};
use std::cell::Cell;
use std::collections::BTreeMap;
use std::path::Path;

struct Entry {
    line: usize,
    /// As it was written, and what that means for a property of 1.
    text: String,
    meaning: Meaning,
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
        let other = other.map(|other| Meaning::parse(other, None));
        legend.other = other.transpose().context("--other")?;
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
        let (name, text, meaning) = split(entry)?;
        // Spaces around a name are layout, unless they are all there is.
        let name = names::spelling(match name.trim() {
            "" => &name[..name.ceil_char_boundary(1)],
            name => name,
        });
        let (line, text) = (self.entries.len(), text.to_string());
        let has_two = |old: &Entry| {
            Meaning::parse(&old.text, Some("2")).ok() != Meaning::parse(&text, Some("2")).ok()
                || old.meaning != meaning
        };
        ensure!(
            !self.entries.get(&name).is_some_and(has_two),
            "'{name}' already has another meaning"
        );
        let is_found = Cell::new(false);
        self.entries.entry(name).or_insert(Entry { line, text, meaning, is_found });
        limits::check(self.entries.len(), limits::KINDS, "names")
    }

    /// The name that decides a thing, and its meaning. `ignore` only counts if no name has another.
    pub fn decide<'n>(&self, names: &'n Names) -> Result<Option<(&'n Name, Meaning)>> {
        let named = names.0.iter().filter_map(|name| Some((name, self.entries.get(&name.text)?)));
        let first =
            named.inspect(|(_, entry)| entry.is_found.set(true)).min_by_key(|(name, entry)| {
                let among_equals = (name.rank != Rank::Class)
                    .then_some((entry.meaning != Meaning::Wall, entry.line));
                (entry.meaning == Meaning::Ignore, name.rank, among_equals)
            });
        let Some((name, entry)) = first else {
            return Ok(None);
        };
        let meaning = Meaning::parse(&entry.text, name.detail.as_deref());
        Ok(Some((name, meaning.with_context(|| name.text.clone())?)))
    }

    pub fn names(&self, name: &str) -> bool {
        self.entries.contains_key(&names::spelling(name))
    }

    pub fn has(&self, is_wanted: impl Fn(&Meaning) -> bool) -> bool {
        let meanings = self.entries.values().map(|entry| &entry.meaning);
        meanings.chain(&self.other).any(is_wanted)
    }

    pub fn unused_names(&self) -> impl Iterator<Item = &String> {
        let unused = self.entries.iter().filter(|(_, entry)| !entry.is_found.get());
        unused.map(|(name, _)| name)
    }
}

/// A name may hold `=` and `#`, and so may a comment. The first `=` that a meaning follows ends the name.
fn split(entry: &str) -> Result<(&str, &str, Meaning)> {
    let mut fault = None;
    for (at, _) in entry.match_indices('=').filter(|&(at, _)| at > 0) {
        let (name, rest) = (&entry[..at], &entry[at + 1..]);
        let (text, after) = rest.split_at(rest.find(['#', '=']).unwrap_or(rest.len()));
        let has_value =
            name.trim().strip_prefix("property:").is_some_and(|rest| !rest.contains(':'));
        if !after.starts_with('=') {
            match Meaning::parse(text, has_value.then_some("1")) {
                Ok(meaning) => return Ok((name, text.trim(), meaning)),
                Err(error) => fault = fault.or(Some(error)),
            }
        }
    }
    Err(fault.unwrap_or(anyhow!("write NAME=MEANING, such as spikes=-3")))
}

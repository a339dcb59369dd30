//! Which of a thing's names decide what it means.

use super::meaning::{Family, Wanted};
use super::names::{Value, spelling};
use super::{Entry, Legend, Meaning, Name, Names, Rank};
use crate::limits;
use anyhow::{Context, Result, bail, ensure};
use std::cell::Cell;

impl Legend {
    /// The name that decides a thing and its meaning, and then any other meanings that it has as well.
    /// `ignore` only counts if no name has another.
    pub fn decide<'n>(&self, names: &'n Names) -> Result<Vec<(&'n Name, Meaning)>> {
        let named = names.0.iter().filter_map(|name| Some((name, self.entries.get(&name.text)?)));
        let mut named: Vec<_> = named
            .inspect(|(_, entry)| entry.is_found.set(true))
            .filter(|(name, entry)| entry.matches(name))
            .collect();
        named.sort_by_key(|(name, entry)| {
            let among_equals =
                (name.rank != Rank::Class).then_some((entry.meaning != Meaning::Wall, entry.line));
            (entry.meaning == Meaning::Ignore, name.rank, among_equals)
        });
        let mut meanings: Vec<(&Name, Meaning)> = Vec::new();
        for (name, entry) in named {
            let is_further = |(first, meaning): &(&Name, Meaning)| {
                is_further(name, &entry.meaning, first, meaning)
            };
            if !meanings.iter().all(is_further) {
                continue;
            }
            let (meaning, takes_value) =
                entry.meaning_for(name, names).with_context(|| name.text.clone())?;
            // Each item of a list counts, unless the line gives them all one meaning.
            let is_new = |old: &(&Name, Meaning)| {
                name.is_beside(old.0) && (takes_value || name.text != old.0.text)
                    || old.1 != meaning
            };
            if meanings.iter().all(is_new) {
                let trap = meanings.iter_mut().find(|old| matches!(old.1, Meaning::Value(..0)));
                match (trap, meaning) {
                    (Some((_, Meaning::Value(sum))), Meaning::Value(more @ ..0)) => {
                        *sum = sum
                            .checked_add(more)
                            .context("its traps add up to more than a room can hold")?
                    }
                    (_, meaning) => meanings.push((name, meaning)),
                }
            }
            limits::check(meanings.len(), limits::THINGS_IN_A_ROOM, "things in one room")?;
        }
        Ok(meanings)
    }
}

/// A more exact name overrides a broader one, as a poisoned flask overrides a flask. But a monster that
/// holds a key is both, and so are a chest with two things in it and a door with a list of locks.
fn is_further(name: &Name, meaning: &Meaning, first_name: &Name, first: &Meaning) -> bool {
    let (family, first_family) = (meaning.family(), first.family());
    let is_alias = name.rank == Rank::OwnNumber || [name.rank, first_name.rank] == [Rank::Class; 2];
    if family == Family::Plain || first_family == Family::Plain {
        false
    } else if name.is_beside(first_name) {
        true
    } else if is_alias || name.rank == Rank::Layer {
        false
    } else if meaning.is_prize() && first.is_prize() {
        name.rank == first_name.rank
    } else {
        family != first_family
            && (meaning.is_harmful() || first.is_harmful() && family != Family::Potion)
    }
}

impl Entry {
    fn matches(&self, name: &Name) -> bool {
        match name.value {
            Value::Plain | Value::Point(_) | Value::Link { refers: true, .. } => true,
            Value::Zero => self.takes_word,
            // The far end of a passage is its stairs. The far end of a key is no key.
            Value::Link { .. } => {
                self.takes_word && matches!(self.meaning, Meaning::Stairs(_) | Meaning::Warp(_))
            }
        }
    }

    /// Also says whether it takes the name's own value.
    fn meaning_for(&self, name: &Name, names: &Names) -> Result<(Meaning, bool)> {
        let (used, takes_value) = (Cell::new(Value::Plain), Cell::new(false));
        let meaning = Meaning::parse(&self.text, &|property, _| {
            let name = property.map_or(Ok(name), |property| find(property, names))?;
            used.set(name.value);
            takes_value.set(takes_value.get() || property.is_none());
            Ok(name.detail.as_deref().unwrap_or_default().into())
        })?;
        let meaning = match (meaning, used.get()) {
            (meaning @ Meaning::Stairs(_), _) => meaning,
            (_, Value::Link { is_tangled: true, .. }) => {
                bail!(
                    "its references join three or more things in different ways, which only stairs can"
                )
            }
            (Meaning::Warp(_), Value::Link { refers: true, is_referred_to: true, .. }) => {
                bail!(
                    "it is a warp that another leads to: make both stairs, or let each refer to a landing beside the other"
                )
            }
            (Meaning::Warp(word), Value::Link { is_referred_to: true, .. }) => {
                Meaning::Stairs(word)
            }
            (meaning, _) => meaning,
        };
        Ok((meaning, takes_value.get()))
    }
}

/// A thing's own property, or else its layer's.
fn find<'n>(property: &str, names: &'n Names) -> Result<&'n Name> {
    let text = spelling(&format!("property:{property}"));
    let all = || names.0.iter().filter(|name| name.text == text && name.detail.is_some());
    let first = all().min_by_key(|name| name.rank);
    let first = first.with_context(|| format!("it has no value for the property '{property}'"))?;
    let is_alone = all().filter(|name| name.rank == first.rank).count() == 1;
    ensure!(is_alone, "its property '{property}' has several values, and one thing takes one");
    Ok(first)
}

/// Checks the text of a meaning before any thing is known. Also says whether it takes the name's value
/// as a word.
pub fn try_out(text: &str, has_value: bool) -> Result<(Meaning, bool)> {
    let takes_word = Cell::new(false);
    let meaning = Meaning::parse(text, &|property, wanted| {
        ensure!(
            property.is_some() || has_value,
            "'value' is only for a name such as property:damage"
        );
        takes_word.set(property.is_none() && wanted == Wanted::Word);
        Ok(if wanted == Wanted::Direction { "up" } else { "1" }.into())
    })?;
    Ok((meaning, takes_word.get()))
}

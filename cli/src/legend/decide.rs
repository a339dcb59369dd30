//! Which of a thing's names decide what it means.

use super::meaning::{Family, Wanted};
use super::names::{Value, spelling};
use super::{Entry, Legend, Meaning, Name, Names, Rank};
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
            if meanings.iter().all(is_further) {
                let meaning = entry.meaning_for(name, names).with_context(|| name.text.clone())?;
                if meanings.iter().all(|old| old.1 != meaning) {
                    meanings.push((name, meaning));
                }
            }
        }
        Ok(meanings)
    }
}

/// A more exact name overrides a broader one, as a poisoned flask overrides a flask. But a monster that
/// holds a key is both, and so is a chest with two things in it.
fn is_further(name: &Name, meaning: &Meaning, first_name: &Name, first: &Meaning) -> bool {
    let (family, first_family) = (meaning.family(), first.family());
    let is_alias = name.rank == Rank::OwnNumber || [name.rank, first_name.rank] == [Rank::Class; 2];
    if is_alias
        || name.rank == Rank::Layer
        || family == Family::Plain
        || first_family == Family::Plain
    {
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
            Value::Plain | Value::Link { refers: true, .. } => true,
            Value::Zero => self.takes_word,
            // The far end of a passage is its stairs. The far end of a key is no key.
            Value::Link { .. } => {
                self.takes_word && matches!(self.meaning, Meaning::Stairs(_) | Meaning::Warp(_))
            }
        }
    }

    fn meaning_for(&self, name: &Name, names: &Names) -> Result<Meaning> {
        let used = Cell::new(Value::Plain);
        let meaning = Meaning::parse(&self.text, &|property, _| {
            let name = property.map_or(Ok(name), |property| find(property, names))?;
            used.set(name.value);
            Ok(name.detail.as_deref().unwrap_or_default().into())
        })?;
        match (meaning, used.get()) {
            (meaning @ Meaning::Stairs(_), _) => Ok(meaning),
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
                Ok(Meaning::Stairs(word))
            }
            (meaning, _) => Ok(meaning),
        }
    }
}

/// A thing's own property, or else its layer's.
fn find<'n>(property: &str, names: &'n Names) -> Result<&'n Name> {
    let text = spelling(&format!("property:{property}"));
    let all = || names.0.iter().filter(|name| name.text == text && name.detail.is_some());
    let first = all().min_by_key(|name| name.rank);
    let first = first.with_context(|| format!("it has no value for the property '{property}'"))?;
    let is_alone = all().all(|name| name.rank != first.rank || name.detail == first.detail);
    ensure!(is_alone, "its property '{property}' has several values");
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

//! Which of a thing's names decide what it means.

use super::links::Link;
use super::meaning::Family;
use super::names::{Value, spelling};
use super::parts::{Source, Target, Wanted};
use super::{Entry, Legend, Meaning, Name, Names, Rank, Section};
use crate::limits;
use anyhow::{Context, Result, bail, ensure};
use std::cell::Cell;

/// Where a thing stands.
#[derive(Clone, Copy, Default)]
pub struct Setting<'a> {
    pub map: &'a str,
    pub is_world: bool,
}

impl Legend {
    /// The name that decides a thing and its meaning, and then any other meanings that it has as well.
    /// `ignore` only counts if no name has another.
    pub fn decide<'n>(
        &self,
        names: &'n Names,
        setting: Setting,
    ) -> Result<Vec<(&'n Name, Meaning)>> {
        let named = names.0.iter().filter_map(|name| Some((name, self.entries.get(&name.text)?)));
        let mut named: Vec<_> = named
            .inspect(|(_, entry)| entry.is_found.set(true))
            .filter(|(name, entry)| entry.matches(name))
            .collect();
        if let Some(name @ &Name { value: Value::Switched(object), .. }) = names.0.last() {
            return Ok(vec![(
                named.first().map_or(name, |named| named.0),
                Meaning::Switched(object),
            )]);
        }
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
            let (own, takes_value) =
                entry.meanings_for(name, names, setting).with_context(|| name.text.clone())?;
            for meaning in own {
                // Each item of a list counts, unless the line gives them all one meaning.
                let is_new = |old: &(&Name, Meaning)| {
                    name.is_beside(old.0) && (takes_value || name.text != old.0.text)
                        || old.1 != meaning
                };
                if meanings.iter().all(is_new) {
                    add(&mut meanings, name, meaning)?;
                }
            }
        }
        Ok(meanings)
    }
}

/// A room has one ground, so traps add up.
fn add<'n>(
    meanings: &mut Vec<(&'n Name, Meaning)>,
    name: &'n Name,
    meaning: Meaning,
) -> Result<()> {
    match (meanings.iter_mut().find(|old| matches!(old.1, Meaning::Value(..0))), meaning) {
        (Some((_, Meaning::Value(sum))), Meaning::Value(more @ ..0)) => {
            *sum = sum.checked_add(more).context("its traps add up to more than a room can hold")?
        }
        (_, meaning) => meanings.push((name, meaning)),
    }
    limits::check(meanings.len(), limits::THINGS_IN_A_ROOM, "things in one room")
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
        match &name.value {
            Value::Zero => self.takes_word,
            // The far end of a passage is its stairs. The far end of a key is no key.
            Value::Link(link) if !link.refers() => {
                self.takes_word && self.meaning.target().is_some()
            }
            _ => true,
        }
    }

    /// Also says whether it takes the name's own value.
    fn meanings_for(
        &self,
        name: &Name,
        names: &Names,
        setting: Setting,
    ) -> Result<(Vec<Meaning>, bool)> {
        let (used, takes_value) = (Cell::new(&Value::Plain), Cell::new(false));
        let first =
            |is_it: fn(&&Name) -> bool| names.0.iter().find(is_it).map(|name| name.text.clone());
        let meaning = Meaning::parse(&self.text, &|source, _| {
            takes_value.set(takes_value.get() || source == Source::Value);
            let name = match source {
                Source::Value => name,
                Source::Property(property) => find(property, names)?,
                Source::Map => return Ok(setting.map.into()),
                Source::Name => {
                    return first(|name| matches!(name.rank, Rank::Own | Rank::OwnNumber))
                        .context("it has no name");
                }
                Source::Class => {
                    return first(|name| {
                        name.rank == Rank::Class && name.section == Some(Section::Classes)
                    })
                    .context("it has no class");
                }
            };
            used.set(&name.value);
            Ok(name.detail.as_deref().unwrap_or_default().into())
        })?;
        let place =
            |at: &[i32; 2]| Target::Place { map: None, at: at.map(f64::from), is_in_pixels: true };
        let meanings = match (meaning, used.get()) {
            (meaning, Value::Link(link)) => linked(meaning, link, setting.is_world)?,
            (Meaning::Switch(_), _) => {
                bail!("a switch needs a property that refers to other things")
            }
            (Meaning::Stairs(_), Value::Point(at)) => vec![Meaning::Stairs(place(at))],
            (Meaning::Warp(_), Value::Point(at)) => vec![Meaning::Warp(place(at))],
            (meaning, _) => vec![meaning],
        };
        Ok((meanings, takes_value.get()))
    }
}

/// What a meaning becomes if its word is a reference, or the other end of one.
fn linked(meaning: Meaning, link: &Link, is_world: bool) -> Result<Vec<Meaning>> {
    let warp = |object| Meaning::Warp(Target::Object(object));
    let broken = (is_world && link.leads_out).then(|| warp(None));
    Ok(match meaning {
        Meaning::Switch(_) => vec![Meaning::Switch(link.targets.iter().copied().collect())],
        Meaning::Stairs(_) => broken.into_iter().chain([meaning]).collect(),
        Meaning::Warp(_) if is_world && link.refers() => {
            link.targets.iter().map(|&target| warp(Some(target))).chain(broken).collect()
        }
        Meaning::Warp(_) if is_world => {
            vec![Meaning::Stairs(Target::Stated(format!("Lone {}", link.object)))]
        }
        _ if link.is_tangled => {
            bail!(
                "its references join three or more things in different ways, which only stairs can"
            )
        }
        Meaning::Warp(_) if link.refers() && link.is_referred_to => bail!(
            "it is a warp that another leads to: give --world, make both stairs, or let each refer to a landing beside the other"
        ),
        Meaning::Warp(target) if link.is_referred_to => vec![Meaning::Stairs(target)],
        meaning => vec![meaning],
    })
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
    let meaning = Meaning::parse(text, &|source, wanted| {
        ensure!(
            source != Source::Value || has_value,
            "'value' is only for a name such as property:damage"
        );
        // Only a thing can tell whether a property's name goes on after a space.
        let is_open = |name: &str| name.is_empty() || name.contains(char::is_whitespace);
        ensure!(
            !matches!(source, Source::Property(name) if wanted == Wanted::Word && is_open(name)),
            "a property needs its name"
        );
        takes_word.set(takes_word.get() || source == Source::Value && wanted == Wanted::Word);
        Ok(if wanted == Wanted::Direction { "up" } else { "1" }.into())
    })?;
    Ok((meaning, takes_word.get()))
}

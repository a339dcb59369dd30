//! Lists a map's names as a legend, ready to be pasted.

use super::names::Value;
use super::{Legend, Names, Section};
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt;

/// A game can have hundreds of tiles, and as many values of its properties.
const COMMONEST: usize = 20;

/// The error for rooms that have no meaning. Its list is kept apart, since a message is one line.
#[derive(Debug)]
pub struct Unnamed {
    pub message: String,
    pub list: Vec<String>,
}

impl fmt::Display for Unnamed {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Unnamed {}

/// `kinds` has each kind of thing with the rooms that it covers. Every new name gets `ignore`, which has
/// no effect, so that changing one line has the effect of that line.
pub fn suggest<'a>(
    legend: &Legend,
    kinds: impl Iterator<Item = (&'a Names, usize)>,
    lists_all: bool,
) -> Vec<String> {
    let mut by_name = BTreeMap::new();
    for (names, rooms) in kinds {
        for name in names.0.iter().filter(|name| name.value != Value::Zero) {
            let is_named = legend.entries.contains_key(&name.text);
            if let Some(section) = name.section.or(is_named.then_some(Section::Classes)) {
                let is_one_of_many = section == Section::Ids
                    || section == Section::Properties && name.detail.is_none();
                by_name.entry(&name.text).or_insert((section, 0, is_one_of_many && !is_named)).1 +=
                    rooms;
            }
        }
    }
    let mut names: Vec<_> = by_name.into_iter().collect();
    names.sort_by_key(|&(_, (section, rooms, is_one_of_many))| {
        (section, is_one_of_many, Reverse(rooms))
    });

    let mut list = Vec::new();
    for group in names.chunk_by(|(_, a), (_, b)| (a.0, a.2) == (b.0, b.2)) {
        let (section, _, is_one_of_many) = group[0].1;
        let shown = if is_one_of_many && !lists_all { COMMONEST } else { usize::MAX };
        for &(name, (_, rooms, _)) in group.iter().take(shown) {
            let meaning = legend.entries.get(name).map_or("ignore", |entry| &entry.text);
            list.push(format!("{name}={meaning}  # {rooms} room(s)"));
        }
        if group.len() > shown {
            let what = if section == Section::Ids { "tile ids" } else { "values of properties" };
            list.push(format!(
                "# and {} rarer {what}: --all-names lists them",
                group.len() - shown
            ));
        }
    }
    list
}

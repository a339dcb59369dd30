//! Refuses a map with rooms that have no meaning, and notes what only looks like a mistake.

use super::Canvas;
use super::canvas::{Ground, NONE};
use crate::legend::{Meaning, Unnamed, suggest};
use crate::level::{Level, place};
use anyhow::{Result, bail};
use std::collections::BTreeMap;

impl Canvas<'_, '_> {
    pub(super) fn check_all_are_named(&self, level: &Level) -> Result<()> {
        let (legend, lists_all) = (self.painter.legend, self.painter.lists_all_names);
        let needs_other =
            |room: &&(Ground, u32)| matches!(room, (Ground::Empty | Ground::Unnamed, NONE));
        let first = self.rooms.iter().position(|room| needs_other(&room));
        let Some(first) = first.filter(|_| legend.other.is_none()) else {
            return Ok(());
        };
        let count = self.rooms.iter().filter(needs_other).count();
        let mut list =
            suggest(legend, self.kinds.iter().map(|kind| (&*kind.names, kind.rooms)), lists_all);
        if self.rooms.contains(&(Ground::Empty, NONE)) {
            list.push(
                "# Some rooms hold nothing at all. Give --other 0 or --other wall for those."
                    .into(),
            );
        }
        let message = format!(
            "the legend names nothing in {count} room(s), first at {}. Give --other for those, or paste these \
             names into a --legend file and give a meaning to those that matter, such as wall, start, exit or -3:",
            place(level.room(first))
        );
        bail!(Unnamed { message, list })
    }

    pub(super) fn note_likely_mistakes(&mut self, level: &Level) {
        let (mut notes, mut hiding, mut flights) = (Vec::new(), BTreeMap::new(), BTreeMap::new());
        let first = |index| place(level.room(index));
        for (index, (ground, _)) in self.rooms.iter().enumerate() {
            if let &Ground::Named { decision, hides: true } = ground {
                hiding.entry(&self.decisions[decision as usize].name).or_insert((0, index)).0 += 1;
            }
        }
        notes.extend(hiding.into_iter().map(|(name, (count, index))| {
            format!("'{name}' means 0, and so hides a wall or a trap in {count} room(s), first at {}. If it is decoration, give it 'ignore'", first(index))
        }));
        notes.extend(self.in_walls.iter().map(|(name, &(count, index))| {
            format!(
                "'{name}' lies in a wall in {count} room(s), first at {}. The wall stays",
                first(index)
            )
        }));
        if let Some(starts @ [first, _, ..]) = level.starts.as_deref() {
            notes.push(format!(
                "there are {} starts, and the first is at {}",
                starts.len(),
                place(*first)
            ));
        }
        for decision in self.decisions.iter().filter(|decision| decision.count > 0) {
            match &decision.meaning {
                Meaning::Stairs(word) => flights.entry(word).or_insert((0, 0)).0 += decision.count,
                Meaning::Warp(word) => flights.entry(word).or_insert((0, 0)).1 += decision.count,
                _ => {}
            }
        }
        notes.extend(flights.into_iter().filter_map(|(word, counts)| {
            let named = |noun: &str| format!("{noun} {word}").trim_end().to_string();
            match counts {
                (0, _) => Some(format!(
                    "the '{}' has no stairs to lead to, so it is a pit",
                    named("warp")
                )),
                (1, 0) => {
                    Some(format!("the '{}' have no partner, so they lead nowhere", named("stairs")))
                }
                _ => None,
            }
        }));
        self.painter.notes.extend(notes.iter().map(|note| level.prefix() + note));
    }
}

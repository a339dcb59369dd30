//! Refuses a map with rooms that have no meaning, and notes what only looks like a mistake.

use super::Canvas;
use super::canvas::{Ground, NONE};
use crate::legend::{Unnamed, suggest};
use crate::level::Level;
use anyhow::{Result, bail, ensure};
use dungeon::entity::COLOURS;
use std::collections::BTreeMap;

impl Canvas<'_> {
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
            level.place(level.room(first))
        );
        bail!(Unnamed { message, list })
    }

    pub(super) fn check_colours(&self, level: &Level) -> Result<()> {
        let mut firsts = BTreeMap::new();
        for index in (0..self.rooms.len()).filter(|&index| self.rooms[index].1 != NONE) {
            for decision in
                self.decisions_in(index).map(|decision| &self.decisions[decision as usize])
            {
                if let Some(colour) = decision.meaning.colour() {
                    firsts.entry(colour).or_insert((&decision.name, index));
                }
            }
        }
        let named = firsts.iter().take(2 * COLOURS).map(|(colour, &(name, index))| {
            format!("'{colour}' ('{name}' at {})", level.place(level.room(index)))
        });
        ensure!(
            firsts.len() <= COLOURS,
            "the level has more than {COLOURS} colours of keys and locks: it has {}, such as {}",
            firsts.len(),
            Vec::from_iter(named).join(", ")
        );
        Ok(())
    }

    pub(super) fn note_likely_mistakes(&self, level: &Level) {
        let (mut notes, mut hiding) = (Vec::new(), BTreeMap::new());
        let first = |index| level.place(level.room(index));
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
                level.place(*first)
            ));
        }
        notes.iter().for_each(|note| self.painter.note(level.prefix() + note));
    }
}

//! Turns meanings into the library's values, and numbers the words as it meets them.

use crate::legend::Meaning;
use crate::level::Level;
use anyhow::{Result, ensure};
use dungeon::entity;
use std::collections::{BTreeMap, BTreeSet};

pub struct Coder {
    /// A value that no room has.
    wall: i32,
    colours: BTreeMap<String, usize>,
    stairs: BTreeMap<String, usize>,
    has_entities: bool,
    highest: i32,
}

impl Coder {
    pub fn new<'m>(meanings: impl Iterator<Item = &'m Meaning>) -> Self {
        let value = |meaning: &Meaning| {
            if let Meaning::Value(value) = *meaning { Some(value) } else { None }
        };
        let values: BTreeSet<_> = meanings.filter_map(value).collect();
        let wall = (i32::MIN..).find(|value| !values.contains(value)).unwrap_or_default();
        Self {
            wall,
            colours: BTreeMap::new(),
            stairs: BTreeMap::new(),
            has_entities: false,
            highest: 0,
        }
    }

    fn colour(&mut self, word: &str) -> Result<u8> {
        Ok(number(&mut self.colours, word, entity::COLOURS, "colours of keys and locks")? as u8)
    }

    pub fn cell(&mut self, meaning: &Meaning) -> Result<i32> {
        let mut id =
            |word| number(&mut self.stairs, word, 1 << 16, "names of stairs").map(|id| id as u16);
        let cell = match meaning {
            &Meaning::Value(value) => {
                self.highest = self.highest.max(value);
                return Ok(value);
            }
            // A world has made keys and gates of the switches by now.
            Meaning::Wall | Meaning::Switch(_) | Meaning::Switched(_) => return Ok(self.wall),
            Meaning::Ignore | Meaning::Start | Meaning::Exit => return Ok(0),
            Meaning::Monster(damage) => entity::monster(*damage)?,
            Meaning::Stairs(target) => entity::stairs(id(target.word().unwrap_or_default())?),
            Meaning::Warp(target) => entity::warp(id(target.word().unwrap_or_default())?),
            Meaning::Key(word) => entity::key(self.colour(word)?)?,
            Meaning::Door(word) => entity::door(self.colour(word)?)?,
            Meaning::Gate(word) | Meaning::GatedExit(word) => entity::gate(self.colour(word)?)?,
            &Meaning::Ledge(way) => entity::one_way(way, way)?,
            &Meaning::Conveyor(way) => entity::one_way(entity::ANY_WAY, way)?,
        };
        self.has_entities = true;
        Ok(cell)
    }

    pub fn describe(self, level: &mut Level) -> Result<()> {
        ensure!(
            !self.has_entities || self.highest < entity::RESERVED,
            "the value {} is too high: beside keys, locks, monsters or stairs, values must be below 2^30",
            self.highest
        );
        level.colours = vec![String::new(); self.colours.len()];
        for (word, colour) in self.colours {
            level.colours[colour] = word;
        }
        (level.wall, level.has_entities) = (Some(self.wall), self.has_entities);
        Ok(())
    }
}

fn number(
    words: &mut BTreeMap<String, usize>,
    word: &str,
    limit: usize,
    what: &str,
) -> Result<usize> {
    let next = words.len();
    let number = *words.entry(word.into()).or_insert(next);
    ensure!(number < limit, "the level has more than {limit} {what}");
    Ok(number)
}

//! Makes a level of a painted canvas, and notes what looks like a mistake.

use super::Canvas;
use super::canvas::Paint;
use crate::legend::{Meaning, Unnamed, suggest};
use crate::level::{Level, place};
use anyhow::{Result, bail, ensure};
use dungeon::entity;
use std::collections::{BTreeMap, BTreeSet};

impl Canvas<'_, '_> {
    pub fn finish(self, name: Option<String>) -> Result<Level> {
        let legend = self.painter.legend;
        let mut level =
            Level { name, rows: self.rows, cols: self.cols, has_legend: true, ..Level::default() };
        self.check_all_are_named(&level)?;

        // The meaning of each kind, and then that of all other rooms.
        let other = legend.other.as_ref().filter(|&other| *other != Meaning::Ignore);
        let kinds =
            self.kinds.iter().map(|kind| kind.decision.as_ref().map(|(_, meaning)| meaning));
        let meanings: Vec<_> =
            kinds.chain([other]).map(|meaning| meaning.unwrap_or(&Meaning::Value(0))).collect();
        let kind_of = |paint: &Paint| match paint {
            Paint::Named { brush, .. } => brush.0 as usize,
            _ => self.kinds.len(),
        };
        let mut shown = vec![0; meanings.len()];
        self.rooms.iter().for_each(|paint| shown[kind_of(paint)] += 1);

        let mut coder = Coder::new(&meanings, self.painter.wall);
        let cells = meanings
            .iter()
            .zip(&shown)
            .map(|(meaning, &rooms)| if rooms > 0 { coder.cell(meaning) } else { Ok(0) });
        let cells = cells.collect::<Result<Vec<_>>>()?;
        level.cells = self.rooms.iter().map(|paint| cells[kind_of(paint)]).collect();
        let rooms_with = |is_wanted: fn(&Meaning) -> bool| {
            let has_it = |&index: &usize| is_wanted(meanings[kind_of(&self.rooms[index])]);
            legend.has(is_wanted).then(|| {
                (0..self.rooms.len()).filter(has_it).map(|index| level.room(index)).collect()
            })
        };
        (level.starts, level.exits) =
            (rooms_with(|meaning| *meaning == Meaning::Start), rooms_with(Meaning::is_exit));
        coder.describe(&mut level)?;

        let mut notes = self.hidden_obstacles(&level);
        if let Some(starts @ [first, _, ..]) = level.starts.as_deref() {
            notes.push(format!(
                "there are {} starts, and the first is at {}",
                starts.len(),
                place(*first)
            ));
        }
        let mut flights = BTreeMap::new();
        for (at, meaning) in meanings.iter().enumerate().filter(|&(at, _)| shown[at] > 0) {
            if let Meaning::Stairs(word) = meaning {
                let things =
                    self.kinds.get(at).map_or(usize::MAX, |kind| kind.rooms - kind.further_rooms);
                *flights.entry(word).or_insert(0) += things.min(shown[at]);
            }
        }
        for (word, _) in flights.into_iter().filter(|&(_, count)| count < 2) {
            notes.push(format!(
                "the '{}' have no partner, so they lead nowhere",
                format!("stairs {word}").trim_end()
            ));
        }
        self.painter.notes.extend(notes.iter().map(|note| level.prefix() + note));
        Ok(level)
    }

    fn check_all_are_named(&self, level: &Level) -> Result<()> {
        let (legend, lists_all) = (self.painter.legend, self.painter.lists_all_names);
        let needs_other = |paint: &&Paint| matches!(paint, Paint::Empty | Paint::Unnamed);
        let first = self.rooms.iter().position(|paint| needs_other(&paint));
        let Some(first) = first.filter(|_| legend.other.is_none()) else {
            return Ok(());
        };
        let count = self.rooms.iter().filter(needs_other).count();
        let mut list =
            suggest(legend, self.kinds.iter().map(|kind| (&*kind.names, kind.rooms)), lists_all);
        if self.rooms.contains(&Paint::Empty) {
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

    fn hidden_obstacles(&self, level: &Level) -> Vec<String> {
        let mut by_name = BTreeMap::new();
        for (index, paint) in self.rooms.iter().enumerate() {
            if let Paint::Named { brush, hides: true } = paint
                && let Some((name, _)) = &self.kinds[brush.0 as usize].decision
            {
                by_name.entry(name).or_insert((0, index)).0 += 1;
            }
        }
        let note = |(name, (count, first)): (&String, (usize, usize))| {
            let first = place(level.room(first));
            format!(
                "'{name}' means 0, and so hides a wall or a trap in {count} room(s), first at {first}. If it is decoration, give it 'ignore'"
            )
        };
        by_name.into_iter().map(note).collect()
    }
}

/// Turns meanings into the library's values, and numbers the words as it meets them.
struct Coder<'a> {
    /// A value that no room has, and the value that the user calls a wall.
    wall: i32,
    given_wall: Option<i32>,
    colours: BTreeMap<&'a str, usize>,
    stairs: BTreeMap<&'a str, usize>,
    has_entities: bool,
    highest: i32,
}

impl<'a> Coder<'a> {
    fn new(meanings: &[&Meaning], given_wall: Option<i32>) -> Self {
        let value = |meaning: &&Meaning| {
            if let Meaning::Value(value) = meaning { Some(*value) } else { None }
        };
        let values: BTreeSet<_> = meanings.iter().filter_map(value).collect();
        Self {
            wall: (i32::MIN..).find(|value| !values.contains(value)).unwrap_or_default(),
            given_wall,
            colours: BTreeMap::new(),
            stairs: BTreeMap::new(),
            has_entities: false,
            highest: 0,
        }
    }

    fn cell(&mut self, meaning: &'a Meaning) -> Result<i32> {
        let number =
            |words: &mut BTreeMap<&'a str, usize>, word: &'a str, limit: usize, what: &str| {
                let next = words.len();
                let number = *words.entry(word).or_insert(next);
                ensure!(number < limit, "the level has more than {limit} {what}");
                Ok(number)
            };
        let mut colour = |word| {
            number(&mut self.colours, word, entity::COLOURS, "colours of keys and locks")
                .map(|colour| colour as u8)
        };
        let cell = match meaning {
            &Meaning::Value(value) if Some(value) != self.given_wall => {
                self.highest = self.highest.max(value);
                return Ok(value);
            }
            Meaning::Value(_) | Meaning::Wall => return Ok(self.wall),
            Meaning::Ignore | Meaning::Start | Meaning::Exit => return Ok(0),
            Meaning::Monster(damage) => entity::monster(*damage)?,
            Meaning::Key(word) => entity::key(colour(word)?)?,
            Meaning::Door(word) => entity::door(colour(word)?)?,
            Meaning::Gate(word) | Meaning::GatedExit(word) => entity::gate(colour(word)?)?,
            Meaning::Stairs(word) => {
                entity::stairs(number(&mut self.stairs, word, 1 << 16, "names of stairs")? as u16)
            }
        };
        self.has_entities = true;
        Ok(cell)
    }

    fn describe(self, level: &mut Level) -> Result<()> {
        ensure!(
            !self.has_entities || self.highest < entity::RESERVED,
            "the value {} is too high: beside keys, locks, monsters or stairs, values must be below 2^30",
            self.highest
        );
        level.colours = vec![String::new(); self.colours.len()];
        for (word, colour) in self.colours {
            level.colours[colour] = word.into();
        }
        (level.wall, level.has_entities) = (Some(self.wall), self.has_entities);
        Ok(())
    }
}

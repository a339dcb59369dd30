//! Makes a level of a painted canvas.

use super::Canvas;
use super::canvas::{Ground, NONE, Thing};
use super::coder::Coder;
use super::stack::{self, Reading};
use crate::legend::Meaning;
use crate::level::{Board, Doubts, Level, SIDES, beside};
use crate::limits;
use anyhow::{Result, bail};
use dungeon::entity::{self, DOWN, LEFT, RIGHT, UP};
use std::collections::{BTreeMap, HashSet};

struct Assembler<'a> {
    canvas: &'a Canvas<'a>,
    other: Meaning,
    coder: Coder,
    /// The rooms of each monster, door or gate that has several, by its object and its meaning.
    large: BTreeMap<(u32, u32), Vec<usize>>,
    /// The rooms whose things do not go together.
    doubtful: Vec<usize>,
}

impl Canvas<'_> {
    /// `level` has its name and its atlas. `start` is the map whose starts count, if not all do.
    pub(super) fn finish(self, mut level: Level, start: Option<usize>) -> Result<Level> {
        let legend = self.painter.legend;
        self.check_colours(&level)?;
        let other = self.painter.other();
        let coder =
            Coder::new(self.decisions.iter().map(|decision| &decision.meaning).chain([&other]));
        let (canvas, large, doubtful) = (&self, BTreeMap::new(), Vec::new());
        let mut assembler = Assembler { canvas, other, coder, large, doubtful };
        assembler.survey()?;
        let rooms_with = |is_wanted: fn(&Meaning) -> bool| {
            let has_it = |&index: &usize| assembler.meanings(index).any(is_wanted);
            legend.has(is_wanted).then(|| {
                (0..self.rooms.len()).filter(has_it).map(|index| level.room(index)).collect()
            })
        };
        (level.starts, level.exits) =
            (rooms_with(|meaning| *meaning == Meaning::Start), rooms_with(Meaning::is_exit));
        if let (Some(mut starts), Some(map)) = (level.starts.clone(), start) {
            starts.retain(|&start| level.atlas.owner(level.index(start)) == map);
            level.starts = Some(starts);
        }

        level.board = assembler.board(Reading::Worst)?.unwrap_or_default();
        let rooms =
            Vec::from_iter(assembler.doubtful.iter().map(|&index| (index, assembler.names(index))));
        if !rooms.is_empty() {
            let Some(at_best) = assembler.board(Reading::Best)? else {
                let has_no_best =
                    |(index, _): &&(usize, _)| assembler.read(*index, Reading::Best).is_none();
                let (index, names) = rooms.iter().find(has_no_best).unwrap_or(&rooms[0]);
                bail!(level.two_things(level.room(*index), names));
            };
            let without_health = assembler.board(Reading::WithoutHealth)?;
            level.doubts = Some(Doubts { rooms, at_best, without_health });
        }
        assembler.coder.describe(&mut level)?;
        self.note_likely_mistakes(&level);
        Ok(level)
    }

    pub(super) fn decisions_in(&self, index: usize) -> impl Iterator<Item = u32> {
        let (ground, top) = self.rooms[index];
        let ground =
            if let Ground::Named { decision, .. } = ground { Some(decision) } else { None };
        self.things_from(top).map(|thing| thing.decision).chain(ground)
    }
}

impl Assembler<'_> {
    fn meanings(&self, index: usize) -> impl Iterator<Item = &Meaning> {
        let mut own = self
            .canvas
            .decisions_in(index)
            .map(|decision| self.canvas.meaning(decision))
            .peekable();
        let other = own.peek().is_none().then_some(&self.other);
        own.chain(other)
    }

    fn names(&self, index: usize) -> String {
        let decisions =
            self.canvas.decisions_in(index).map(|at| &self.canvas.decisions[at as usize]);
        let counts =
            decisions.filter(|decision| !stack::joined([&decision.meaning].into_iter()).is_empty());
        Vec::from_iter(counts.map(|decision| format!("'{}'", decision.name))).join(" and ")
    }

    fn large_things(&self, index: usize) -> impl Iterator<Item = Thing> {
        let things = self.canvas.things_from(self.canvas.rooms[index].1);
        things.filter(|thing| self.large.contains_key(&(thing.object, thing.decision)))
    }

    /// Finds the large things and the doubtful rooms, and numbers the words in the order of their kinds.
    fn survey(&mut self) -> Result<()> {
        let canvas = self.canvas;
        let with_things = || (0..canvas.rooms.len()).filter(|&index| canvas.rooms[index].1 != NONE);
        let mut is_shown = vec![false; canvas.decisions.len()];
        for index in with_things() {
            for Thing { decision, object, .. } in canvas.things_from(canvas.rooms[index].1) {
                is_shown[decision as usize] = true;
                if object != NONE
                    && matches!(
                        canvas.meaning(decision),
                        Meaning::Monster(_) | Meaning::Door(_) | Meaning::Gate(_)
                    )
                {
                    self.large.entry((object, decision)).or_default().push(index);
                }
            }
        }
        self.large.retain(|_, rooms| rooms.len() > 1);
        for (decision, _) in canvas.decisions.iter().zip(is_shown).filter(|&(_, is_shown)| is_shown)
        {
            self.coder.cell(&decision.meaning)?;
        }
        let is_doubtful = |&index: &usize| {
            self.canvas.decisions_in(index).nth(1).is_some() && self.stack(index).len() > 1
        };
        self.doubtful = with_things().filter(is_doubtful).collect();
        Ok(())
    }

    /// A large thing comes first, and is joined with no other.
    fn stack(&self, index: usize) -> Vec<Meaning> {
        let Some(large) = self.large_things(index).next() else {
            return stack::joined(self.meanings(index));
        };
        let meaning = self.canvas.meaning(large.decision);
        let at = self.meanings(index).position(|other| std::ptr::eq(other, meaning));
        let others = self.meanings(index).enumerate().filter(|&(other, _)| Some(other) != at);
        [vec![meaning.clone()], stack::joined(others.map(|(_, other)| other))].concat()
    }

    /// The room's one meaning, and the words of the keys that go into his hand.
    fn read(&self, index: usize, reading: Reading) -> Option<(Meaning, Vec<Meaning>)> {
        let (stack, large) = (self.stack(index), self.large_things(index).count());
        if large > 1 && reading != Reading::Worst {
            return None;
        }
        let (meaning, keys) = stack::read(&stack, stack.first().filter(|_| large > 0), reading)?;
        Some((meaning, keys.into_iter().cloned().collect()))
    }

    /// `None` if the level has no such reading.
    fn board(&mut self, reading: Reading) -> Result<Option<Board>> {
        let mut board =
            Board { cells: limits::reserved(self.canvas.rooms.len())?, ..Board::default() };
        // Most rooms are like many others.
        let mut known = BTreeMap::new();
        for (index, &room) in self.canvas.rooms.iter().enumerate() {
            let (cell, keys) = match known.get(&room) {
                Some(&cell) => (cell, Vec::new()),
                None => match self.read(index, reading) {
                    Some((meaning, keys)) => (self.coder.cell(&meaning)?, keys),
                    None => return Ok(None),
                },
            };
            if keys.is_empty() {
                known.entry(room).or_insert(cell);
            }
            for key in keys {
                let count = &mut board.keys[self.coder.cell(&key)? as usize % entity::COLOURS];
                let Some(more) = count.checked_add(1) else { return Ok(None) };
                *count = more;
            }
            board.cells.push(cell);
        }
        for rooms in self.large.values() {
            // At the worst, such a thing counts once in each of its rooms.
            if reading != Reading::Worst
                || rooms.iter().all(|room| self.doubtful.binary_search(room).is_err())
            {
                join(&mut board, rooms, [self.canvas.rows, self.canvas.cols])?;
            }
        }
        Ok(Some(board))
    }
}

/// Makes parts of all but the first of the rooms that hang together.
fn join(board: &mut Board, rooms: &[usize], size: [usize; 2]) -> Result<()> {
    let mut left: HashSet<_> = rooms.iter().copied().collect();
    for &whole in rooms {
        let mut pending = Vec::from_iter(left.take(&whole));
        while let Some(room) = pending.pop() {
            for (side, way_back) in SIDES.into_iter().zip([DOWN, UP, RIGHT, LEFT]) {
                if let Some(part) = beside(room, side, size).and_then(|part| left.take(&part)) {
                    board.cells[part] = entity::part(way_back)?;
                    board.wholes.insert(part, whole);
                    pending.push(part);
                }
            }
        }
    }
    Ok(())
}

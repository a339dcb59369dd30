//! The map of a level in which nothing can help him. Every move can be undone, so it floods from the goals.

use super::{SIDE, TileSpot, Tiles, bit, spots};
use crate::output::Slot;
use crate::problem::verdict;
use crate::roam::graph::queue::Queue;
use crate::roam::rules::Knight;
use crate::scratch::{TryPush, filled_vec};
use crate::{Error, UNREACHABLE};
use std::mem::replace;

/// Rooms of one tile that have the same need.
#[derive(Clone, Copy, Default)]
struct Patch {
    rooms: u64,
    need: i64,
}

/// Nothing may be written before the last allocation, so the needs wait here.
struct Patches {
    /// For each tile, the floor that was flooded last. Most tiles have no other.
    last: Vec<Patch>,
    others: Vec<(usize, Patch)>,
}

impl Tiles<'_> {
    /// Writes the map, and returns what a solve gives.
    pub fn map(mut self, map: &mut [impl Slot<i64>]) -> Result<Option<i64>, Error> {
        if self.has_help {
            return Ok(None);
        }
        let (Patches { last, others }, start) = (self.patches()?, self.spot(self.start));
        let in_its_tile = others.iter().filter(|other| other.0 == start / 64).map(|other| &other.1);
        let of_start = [&last[start / 64]]
            .into_iter()
            .chain(in_its_tile)
            .find(|patch| patch.rooms & bit(start) != 0);
        let least = of_start
            .map(|patch| patch.need)
            .filter(|&need| need <= self.problem.rules.max_hp)
            .unwrap_or(UNREACHABLE);
        let (cap, cols) = (self.problem.cap_for(least), self.problem.cols);

        for (row, map) in map.chunks_mut(cols).enumerate() {
            let mut needs = last[(row / SIDE + 1) * self.width + 1..].iter().map(|patch| {
                let rooms =
                    if patch.need <= cap { (patch.rooms >> (row % SIDE * SIDE)) as u8 } else { 0 };
                row_of(rooms, patch.need)
            });
            let (whole, rest) = map.as_chunks_mut::<SIDE>();
            for (slots, needs) in whole.iter_mut().zip(&mut needs) {
                slots.iter_mut().zip(needs).for_each(|(slot, need)| slot.set(need));
            }
            rest.iter_mut()
                .zip(needs.next().unwrap_or_default())
                .for_each(|(slot, need)| slot.set(need));
        }
        for &(at, Patch { rooms, need }) in others.iter().filter(|other| other.1.need <= cap) {
            for room in spots(at, rooms).map(|spot| self.room(spot)) {
                map[room.row as usize * cols + room.col as usize].set(need);
            }
        }
        Ok(Some(verdict(self.problem.hp, least)))
    }

    fn patches(&mut self) -> Result<Patches, Error> {
        let keys = Knight::new(0, self.problem.keys).colours();
        let (mut last, mut others) = (filled_vec(self.all.len(), Patch::default())?, Vec::new());
        let (mut queue, mut need) = (Queue::<TileSpot>::default(), 1);
        queue.restart(need);
        for at in 0..self.all.len() {
            self.seed(at, self.all[at].goals);
        }
        while need <= self.problem.rules.max_hp {
            self.flood(
                #[inline(always)]
                |tiles, at, filled, touched| {
                    if last[at].need == need {
                        last[at].rooms |= filled;
                    } else if filled != 0 {
                        let earlier = replace(&mut last[at], Patch { rooms: filled, need });
                        if earlier.rooms != 0 {
                            others.try_push((at, earlier))?;
                        }
                    }
                    for spot in spots(at, touched) {
                        let node = tiles.node(spot)?;
                        if node.opens_to(keys) {
                            others.try_push((
                                at,
                                Patch { rooms: bit(spot), need: need + node.damage() },
                            ))?;
                        }
                    }
                    Ok(true)
                },
            )?;
            self.queue_touched(&mut queue, need, keys)?;
            let Some((lowest, _)) = queue.peek() else { break };
            need = lowest;
            while let Some((_, spot)) = queue.pop_at(need) {
                self.seed_around(spot);
            }
        }
        Ok(Patches { last, others })
    }
}

/// `need` for these rooms of a tile's row, and `UNREACHABLE` for the others.
#[inline(always)]
fn row_of(rooms: u8, need: i64) -> [i64; SIDE] {
    const U: i64 = UNREACHABLE;
    const PAIRS: [[i64; 2]; 4] = [[U, U], [0, U], [U, 0], [0, 0]];
    // It has all the bits of any need.
    std::array::from_fn(|col| need | PAIRS[usize::from(rooms >> (col / 2 * 2) & 3)][col % 2])
}

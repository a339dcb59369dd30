//! A route with the least damage and then the fewest steps, if he needs no thing to survive it.
//!
//! A wave is all the rooms that take the same damage and steps. It moves one step at a time over all that
//! is free. A trap that it touches waits for the waves of its own damage, and joins the one of its steps.
//! All waves are kept, to trace the route back through them.

use super::bounds::Settled;
use super::moves::spread;
use super::{TileSpot, Tiles, bit, spots};
use crate::problem::{Problem, verdict};
use crate::roam::graph::NONE;
use crate::roam::graph::queue::Queue;
use crate::roam::rules::{Colours, Kind, Knight};
use crate::scratch::{TryPush, filled_vec, sort_by_key};
use crate::{Error, Step, UNREACHABLE};
use std::mem::take;

/// Some rooms of one tile. Open floor takes 15 of these a tile, so they are kept small.
#[derive(Clone, Copy)]
struct Front {
    rooms: u64,
    /// The fronts of one wave lie together, and the last has `LAST` added to this.
    tile: u32,
    /// Where the wave that he came from begins among the fronts.
    came_from: u32,
}

const LAST: u32 = 1 << 31;

impl Front {
    fn tile(self) -> usize {
        (self.tile & !LAST) as usize
    }
}

impl Tiles<'_> {
    pub fn route(mut self) -> Result<Option<Vec<Step>>, Error> {
        let problem = self.problem;
        if self.has_help && problem.hp.is_none() {
            return match self.bounds()? {
                Some(Settled { hp: UNREACHABLE, .. }) => Ok(Some(Vec::new())),
                Some(Settled { hp, damage, .. }) if hp > damage => {
                    let rules = problem.rules.capped(problem.cap_for(hp));
                    Tiles::ask(
                        &Problem { hp: Some(hp), full_hp: false, rules, ..*problem },
                        self.cells,
                        Tiles::route,
                    )
                }
                _ => Ok(None),
            };
        }
        let mut fronts = Vec::new();
        let found = if self.has_diagonals() {
            self.send_waves::<true>(&mut fronts)
        } else {
            self.send_waves::<false>(&mut fronts)
        };
        let Some((need, moves, goal)) = found? else {
            return Ok((!self.has_help).then(Vec::new));
        };
        let mut steps = self.trace_back(&fronts, moves, goal)?;
        let hp = verdict(problem.hp, need);
        let (mut knight, cap) = (Knight::new(hp, problem.keys), problem.cap_for(hp));
        for step in &mut steps {
            step.hp_before = knight.hp;
            knight.enter(self.node(self.spot(step.room))?, cap);
            step.hp_after = knight.hp;
        }
        Ok(Some(steps))
    }

    /// Returns the health and the moves needed, and a front that is one goal.
    fn send_waves<const EIGHT: bool>(
        &mut self,
        fronts: &mut Vec<Front>,
    ) -> Result<Option<(i64, u32, Front)>, Error> {
        let (start, problem) = (self.spot(self.start), self.problem);
        let (keys, most) =
            (Knight::new(0, problem.keys).colours(), problem.hp.unwrap_or(problem.rules.max_hp));
        // A trap waits as its steps, its spot and the wave that touched it.
        let mut queue = Queue::<i64, (u32, TileSpot, u32)>::default();
        let (mut touched, mut joining) = (Vec::new(), Vec::<(u32, TileSpot, u32)>::new());
        let (mut need, mut steps, mut wave) = (1, 0, NONE);
        queue.restart(need);
        self.seed(start / 64, bit(start));
        while need <= most {
            while self.seeded > 0 || !joining.is_empty() {
                if self.seeded == 0 {
                    steps = joining[joining.len() - 1].0;
                }
                let (first, most_new) = (fronts.len(), self.seeded + joining.len());
                if first + most_new > fronts.capacity() {
                    // Doubling would waste too much on a large level.
                    fronts.try_reserve_exact(most_new + first.clamp(64, 4096) + first / 8)?;
                }
                for &at in &self.stack[..take(&mut self.seeded)] {
                    let tile = &mut self.all[at as usize];
                    let (seeds, free) = (take(&mut tile.seeds), tile.free);
                    let mut front = Front { rooms: seeds & free, tile: at, came_from: wave };
                    if seeds & !free != 0 {
                        let (harmless, hurting) =
                            self.sort_out(at as usize, seeds & !free, keys)?;
                        touched.try_push((Front { rooms: hurting, ..front }, steps))?;
                        front.rooms |= harmless;
                    }
                    fronts.push(front);
                }
                while let Some((_, spot, came_from)) = joining.pop_if(|trap| trap.0 == steps) {
                    fronts.push(Front { rooms: bit(spot), tile: (spot / 64) as u32, came_from });
                }
                for front in &fronts[first..] {
                    let at = front.tile as usize;
                    let goals = front.rooms & self.all[at].goals;
                    if goals != 0 {
                        return Ok(Some((
                            need,
                            steps,
                            Front { rooms: goals & goals.wrapping_neg(), ..*front },
                        )));
                    }
                    let parts = spread(front.rooms, self.diagonals::<EIGHT>(at));
                    Self::each_part::<EIGHT>(
                        self.width,
                        at,
                        parts,
                        #[inline(always)]
                        |at, rooms| self.seed(at, rooms),
                    );
                }
                fronts.last_mut().expect("a wave has a front").tile |= LAST;
                (wave, steps) = (first as u32, steps + 1);
            }
            for (Front { rooms, tile, came_from }, steps) in touched.drain(..) {
                for spot in spots(tile as usize, rooms & self.leading_on(tile as usize)) {
                    queue.push(need + self.node(spot)?.damage(), (steps, spot, came_from))?;
                }
            }
            need = queue.peek().map_or(UNREACHABLE, |next| next.0);
            while let Some((_, trap)) = queue.pop_at(need) {
                joining.try_push(trap)?;
            }
            if joining.is_empty() {
                break;
            }
            sort_by_key(&mut joining, |trap| !trap.0);
        }
        Ok(None)
    }

    /// Of rooms that are not free, returns those that he can still enter for nothing, and those that hurt.
    /// He opens no door, since he might miss its key.
    #[inline(always)]
    fn sort_out(&self, at: usize, rooms: u64, keys: Colours) -> Result<(u64, u64), Error> {
        let (tile, mut harmless, mut hurting) = (&self.all[at], 0, rooms);
        for spot in spots(at, rooms & (tile.goals | !tile.clear)) {
            let node = self.node(spot)?;
            if node.damage() == 0 {
                hurting ^= bit(spot);
                harmless |=
                    if node.kind != Kind::Door && node.opens_to(keys) { bit(spot) } else { 0 };
            }
        }
        Ok((harmless, hurting))
    }

    /// The rooms from the start to `front`, which is one room.
    fn trace_back(
        &self,
        fronts: &[Front],
        moves: u32,
        mut front: Front,
    ) -> Result<Vec<Step>, Error> {
        let mut steps = filled_vec(moves as usize + 1, Step::default())?;
        for step in steps.iter_mut().rev() {
            step.room = self.room(front.tile() * 64 + front.rooms.trailing_zeros() as usize);
            let Some(wave) = fronts.get(front.came_from as usize..) else { break };
            // A straight move looks better than a diagonal one that is as good.
            front = match self.find_beside::<false>(front, wave) {
                Some(before) => before,
                None => self.find_beside::<true>(front, wave).expect("a wave comes from another"),
            };
        }
        Ok(steps)
    }

    /// One room of the wave that begins `fronts`, which is a move from `from`.
    #[inline(always)]
    fn find_beside<const EIGHT: bool>(&self, from: Front, fronts: &[Front]) -> Option<Front> {
        let at = from.tile();
        let parts = spread(from.rooms, self.diagonals::<EIGHT>(at));
        for front in fronts {
            let offset = (front.tile() + self.width + 1).wrapping_sub(at);
            for (row, parts) in parts.iter().enumerate() {
                let rooms = parts
                    .get(offset.wrapping_sub(row * self.width))
                    .map_or(0, |part| part & front.rooms);
                if rooms != 0 {
                    return Some(Front { rooms: rooms & rooms.wrapping_neg(), ..*front });
                }
            }
            if front.tile >= LAST {
                break;
            }
        }
        None
    }
}

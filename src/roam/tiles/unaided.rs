//! A level in which nothing can help him. A best way then never turns back, so a monster is as a trap.

use super::{SIDE, Spot, Tiles, bit, spots};
use crate::output::Slot;
use crate::problem::verdict;
use crate::roam::graph::queue::Queue;
use crate::roam::rules::{Colours, Knight};
use crate::scratch::TryPush;
use crate::{Error, UNREACHABLE};

impl Tiles<'_> {
    pub(super) fn least_hp(&mut self) -> Result<i64, Error> {
        let (start, problem) = (self.spot(self.start), self.problem);
        let (keys, most) =
            (Knight::new(0, problem.keys).colours(), problem.hp.unwrap_or(problem.rules.max_hp));
        let (mut queue, mut need) = (Queue::<i64, Spot>::default(), 1);
        queue.restart(need);
        self.seed(start / 64, bit(start));
        while need <= most {
            if !self.flood(
                #[inline(always)]
                |tiles, at, _, touched| Ok(!tiles.has_free_goal(at, touched)),
            )? {
                return Ok(need);
            }
            self.queue_touched(&mut queue, need, keys)?;
            let Some((lowest, _)) = queue.peek().filter(|next| next.0 <= most) else { break };
            need = lowest;
            while let Some((_, spot)) = queue.pop_at(need) {
                if self.all[spot / 64].goals & bit(spot) != 0 {
                    return Ok(need);
                }
                self.seed_around(spot);
            }
        }
        Ok(UNREACHABLE)
    }

    /// Writes the map, and returns what a solve gives. Every move can be undone, so it floods from the goals.
    pub fn map(mut self, map: &mut [impl Slot<i64>]) -> Result<Option<i64>, Error> {
        if self.has_help {
            return Ok(None);
        }
        let (needs, start) = (self.needs()?, self.spot(self.start));
        let of_start =
            needs.iter().find(|&&(at, rooms, _)| at == start / 64 && rooms & bit(start) != 0);
        let least = of_start
            .map(|entry| entry.2)
            .filter(|&need| need <= self.problem.rules.max_hp)
            .unwrap_or(UNREACHABLE);
        let (cap, cols) = (self.problem.cap_for(least), self.problem.cols);
        map.iter_mut().for_each(|slot| slot.set(UNREACHABLE));
        for &(at, rooms, need) in needs.iter().filter(|entry| entry.2 <= cap) {
            let corner = self.all[at].corner;
            let map = &mut map[corner.row as usize * cols + corner.col as usize..];
            if rooms == !0 {
                (0..SIDE).for_each(|row| {
                    map[row * cols..][..SIDE].iter_mut().for_each(|slot| slot.set(need))
                });
            } else {
                spots(0, rooms).for_each(|room| map[room / SIDE * cols + room % SIDE].set(need));
            }
        }
        Ok(Some(verdict(self.problem.hp, least)))
    }

    /// Tiles, each with some of its rooms and what those need.
    fn needs(&mut self) -> Result<Vec<(usize, u64, i64)>, Error> {
        let keys = Knight::new(0, self.problem.keys).colours();
        let (mut needs, mut queue, mut need) = (Vec::new(), Queue::<i64, Spot>::default(), 1);
        queue.restart(need);
        for at in 0..self.all.len() {
            self.seed(at, self.all[at].goals);
        }
        while need <= self.problem.rules.max_hp {
            self.flood(
                #[inline(always)]
                |tiles, at, filled, touched| {
                    if filled != 0 {
                        needs.try_push((at, filled, need))?;
                    }
                    for spot in spots(at, touched) {
                        let node = tiles.node(spot)?;
                        if node.opens_to(keys) {
                            needs.try_push((at, bit(spot), node.need(need)))?;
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
        Ok(needs)
    }

    /// `need` is that of the flood which touched them.
    fn queue_touched(
        &mut self,
        queue: &mut Queue<i64, Spot>,
        need: i64,
        keys: Colours,
    ) -> Result<(), Error> {
        self.take_touched(
            #[inline(always)]
            |tiles, spot| {
                let node = tiles.node(spot)?;
                if node.opens_to(keys) { queue.push(need + node.damage(), spot) } else { Ok(()) }
            },
        )
    }
}

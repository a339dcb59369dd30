//! A level in which nothing can help him. A best way then never turns back, so a monster is as a trap.

use super::{TileSpot, Tiles, bit};
use crate::roam::graph::queue::Queue;
use crate::roam::rules::{Colours, Knight};
use crate::{Error, UNREACHABLE};

impl Tiles<'_> {
    pub(super) fn least_hp(&mut self) -> Result<i64, Error> {
        let (start, problem) = (self.spot(self.start), self.problem);
        let (keys, most) =
            (Knight::new(0, problem.keys).colours(), problem.hp.unwrap_or(problem.rules.max_hp));
        let (mut queue, mut need) = (Queue::<TileSpot>::default(), 1);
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

    /// `need` is that of the flood which touched them.
    pub(super) fn queue_touched(
        &mut self,
        queue: &mut Queue<TileSpot>,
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

//! Floods over all that is free.

use super::moves::{Lines, spread};
use super::{TileSpot, Tiles, bit, spots};
use crate::Error;
use std::mem::take;

impl Tiles<'_> {
    /// The next flood starts from those of these rooms that are unseen.
    #[inline(always)]
    pub(super) fn seed(&mut self, at: usize, rooms: u64) {
        // Whether there are any is as good as random, so it must not become a branch.
        let tile = &mut self.all[at];
        let new = rooms & tile.unseen;
        self.stack[self.seeded] = at as u32;
        self.seeded += usize::from((new != 0) & (tile.seeds == 0));
        (tile.unseen, tile.seeds) = (tile.unseen ^ new, tile.seeds | new);
    }

    /// The next flood starts from the rooms one move from this one.
    #[inline(always)]
    pub(super) fn seed_around(&mut self, spot: TileSpot) {
        self.around(
            spot,
            #[inline(always)]
            |tiles, at, rooms| tiles.seed(at, rooms),
        );
    }

    #[inline(always)]
    pub(super) fn around(&mut self, spot: TileSpot, mut take: impl FnMut(&mut Self, usize, u64)) {
        let (at, width) = (spot / 64, self.width);
        if self.has_diagonals() {
            let parts = spread(bit(spot), self.diagonals::<true>(at));
            Self::each_part::<true>(
                width,
                at,
                parts,
                #[inline(always)]
                |at, rooms| take(self, at, rooms),
            );
        } else {
            let parts = spread(bit(spot), [[0; 2]; 2]);
            Self::each_part::<false>(
                width,
                at,
                parts,
                #[inline(always)]
                |at, rooms| take(self, at, rooms),
            );
        }
    }

    /// Floods from the seeds. `visit` gets each tile with the free rooms that it has newly filled there, and
    /// the others that it has touched. It says whether to go on.
    #[inline(always)]
    pub(super) fn flood(
        &mut self,
        mut visit: impl FnMut(&Self, usize, u64, u64) -> Result<bool, Error>,
    ) -> Result<bool, Error> {
        while let Some(top) = self.seeded.checked_sub(1) {
            let at = self.stack[top] as usize;
            self.seeded = top;
            let (filled, touched) =
                if self.has_diagonals() { self.fill::<true>(at) } else { self.fill::<false>(at) };
            if !visit(self, at, filled, touched)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Floods within one tile, and seeds those around it.
    #[inline(always)]
    fn fill<const EIGHT: bool>(&mut self, at: usize) -> (u64, u64) {
        let tile = &mut self.all[at];
        let (seeds, free, unseen) = (take(&mut tile.seeds), tile.free, tile.unseen);
        let (mut filled, mut reached) = (seeds & free, seeds);
        if filled != 0 {
            let (diagonals, open) = (self.diagonals::<EIGHT>(at), (seeds | unseen) & free);
            let lines = Lines::through(open);
            let mut parts;
            loop {
                filled = lines.filled(filled);
                parts = spread(filled, diagonals);
                let more = parts[1][1] & open & !filled;
                if more == 0 {
                    break;
                }
                filled |= more;
            }
            reached |= (filled | take(&mut parts[1][1])) & unseen;
            self.all[at].unseen = unseen & !reached;
            Self::each_part::<EIGHT>(
                self.width,
                at,
                parts,
                #[inline(always)]
                |next, rooms| {
                    if next != at {
                        self.seed(next, rooms);
                    }
                },
            );
        }
        let (tile, touched) = (&mut self.all[at], reached & !free);
        if touched != 0 && tile.touched == 0 {
            self.touched.push(at as u32);
        }
        tile.touched |= touched;
        (filled, touched)
    }

    /// Gives the rooms that floods have touched since it was last asked, if they lead anywhere new.
    #[inline(always)]
    pub(super) fn take_touched(
        &mut self,
        mut visit: impl FnMut(&Self, TileSpot) -> Result<(), Error>,
    ) -> Result<(), Error> {
        while let Some(at) = self.touched.pop() {
            let at = at as usize;
            let rooms = take(&mut self.all[at].touched) & self.leading_on(at);
            spots(at, rooms).try_for_each(
                #[inline(always)]
                |spot| visit(self, spot),
            )?;
        }
        Ok(())
    }

    /// Whether one of these rooms is a goal that he can enter for nothing.
    #[inline(always)]
    pub(super) fn has_free_goal(&self, at: usize, rooms: u64) -> bool {
        let is_free =
            |spot| self.node(spot).is_ok_and(|goal| goal.damage() == 0 && !goal.is_lock());
        let goals = rooms & self.all[at].goals;
        goals != 0 && spots(at, goals).any(is_free)
    }
}

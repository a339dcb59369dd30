//! The audit of a level without locks. He can undo every move there, so nothing strands him.

use super::{Tiles, bit, spots};
use crate::mark::REACHED;
use crate::output::Slot;
use crate::roam::rules::is_worth_reaching;
use crate::{Error, Findings};

impl Tiles<'_> {
    pub fn audit(mut self, marks: &mut [impl Slot<u8>]) -> Result<Option<Findings>, Error> {
        if self.has_locks {
            return Ok(None);
        }
        // Without locks, the clear rooms are all but the walls.
        self.all.iter_mut().for_each(|tile| tile.free = tile.clear & !tile.goals);
        let start = self.spot(self.start);
        self.seed(start / 64, bit(start));
        self.flood(|_, _, _, _| Ok(true))?;

        let (mut findings, cols) =
            (Findings { no_way: true, soft_lock: false, unreached: false }, self.problem.cols);
        marks.iter_mut().for_each(|slot| slot.set(0));
        for (at, tile) in self.all.iter().enumerate() {
            let rooms = |rooms: u64| spots(at, rooms).map(|spot| self.room(spot));
            findings.no_way &= tile.goals & !tile.unseen == 0;
            findings.unreached = findings.unreached
                || rooms(tile.unseen)
                    .any(|room| is_worth_reaching(self.problem.cell(self.cells, room)));
            for room in rooms(if marks.is_empty() { 0 } else { tile.clear & !tile.unseen }) {
                marks[room.row as usize * cols + room.col as usize].set(REACHED);
            }
        }
        Ok(Some(findings))
    }
}

//! A number for each state of a game, so that two orders of the same things are tried only once.
//!
//! A state is his place, and a bit for each thing that he has used.

use crate::Error;
use crate::scratch::filled_vec;

/// The most bytes of states. The index takes up to a third as much.
const CEILING: usize = 64 << 20;

/// The words of a state before its bits: its number, and the place.
const HEAD: usize = 2;

#[derive(Default)]
pub struct States {
    /// Open addressing. Each slot is 0, or 1 more than where a state starts in `states`.
    index: Vec<u32>,
    states: Vec<u64>,
}

impl States {
    /// It then forgets all states, and starts afresh.
    pub fn is_full(&self, used: &[u64]) -> bool {
        (self.states.len() + HEAD + used.len()) * size_of::<u64>() > CEILING
    }

    /// 0 for a state that it does not know.
    pub fn of(&self, place: u32, used: &[u64]) -> i64 {
        match self.index.get(self.slot(place.into(), used)) {
            Some(&at @ 1..) => self.states[at as usize - 1] as i64,
            _ => 0,
        }
    }

    /// Sets the state's number, unless it has a higher one.
    pub fn raise(&mut self, place: u32, used: &[u64], number: i64) -> Result<(), Error> {
        let width = HEAD + used.len();
        if self.is_full(used) {
            self.states.clear();
            self.index.fill(0);
        }
        if self.states.len() / width >= self.index.len() / 2 {
            self.grow(width)?;
        }
        let slot = self.slot(place.into(), used);
        if self.index[slot] == 0 {
            self.index[slot] = self.states.len() as u32 + 1;
            self.states.extend([0, place.into()]);
            self.states.extend(used);
        }
        let most = &mut self.states[self.index[slot] as usize - 1];
        *most = (number as u64).max(*most);
        Ok(())
    }

    fn grow(&mut self, width: usize) -> Result<(), Error> {
        self.index = filled_vec(16.max(2 * self.index.len()), 0)?;
        let words = (self.index.len() / 2 * width).min(CEILING / size_of::<u64>());
        self.states.try_reserve_exact(words.max(width) - self.states.len())?;
        for at in (0..self.states.len()).step_by(width) {
            let slot = self.slot(self.states[at + 1], &self.states[at + HEAD..at + width]);
            self.index[slot] = at as u32 + 1;
        }
        Ok(())
    }

    /// The slot that has this very state, or else the empty one where it belongs.
    fn slot(&self, place: u64, used: &[u64]) -> usize {
        let mix = |hash: u64, &word: &u64| {
            let product = u128::from(hash ^ word) * 0x9E37_79B9_7F4A_7C15;
            product as u64 ^ (product >> 64) as u64
        };
        let mask = self.index.len().saturating_sub(1);
        let mut slot = used.iter().fold(mix(!0, &place), mix) as usize & mask;
        while let Some(&at @ 1..) = self.index.get(slot) {
            let other = &self.states[at as usize - 1..][..HEAD + used.len()];
            if other[1] == place && other[HEAD..] == *used {
                break;
            }
            slot = (slot + 1) & mask;
        }
        slot
    }
}

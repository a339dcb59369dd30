//! The states that are known to lose, so that two orders of the same things are tried only once.

use crate::Error;
use crate::scratch::filled_vec;

/// The most bytes of states. The index takes up to a quarter as much.
const CEILING: usize = 64 << 20;

/// The words of a state before its bits: the most health that lost, the place and the scope.
const HEAD: usize = 3;

#[derive(Clone, Copy)]
pub(super) struct State<'a> {
    pub place: u32,
    /// 0 if the loss holds however he got here, or else the one spell in which it does.
    pub scope: u64,
    pub used: &'a [u64],
}

#[derive(Default)]
pub(super) struct Losses {
    /// Open addressing. Each slot is 0, or 1 more than the place of a state in `states`.
    index: Vec<u32>,
    states: Vec<u64>,
}

impl Losses {
    pub fn clear(&mut self) {
        *self = Self::default();
    }

    /// The most health that has lost in this state, or 0.
    pub fn most_hp(&self, state: State) -> i64 {
        match self.index.get(self.slot(state)) {
            Some(&at @ 1..) => self.states[at as usize - 1] as i64,
            _ => 0,
        }
    }

    pub fn add(&mut self, state: State, hp: i64) -> Result<(), Error> {
        let width = HEAD + state.used.len();
        if (self.states.len() + width) * size_of::<u64>() > CEILING {
            self.states.clear();
            self.index.fill(0);
        }
        if self.states.len() / width >= self.index.len() / 2 {
            self.grow(width)?;
        }
        let slot = self.slot(state);
        if self.index[slot] == 0 {
            self.index[slot] = self.states.len() as u32 + 1;
            self.states.extend([0, state.place.into(), state.scope]);
            self.states.extend(state.used);
        }
        let most = &mut self.states[self.index[slot] as usize - 1];
        *most = (hp as u64).max(*most);
        Ok(())
    }

    fn grow(&mut self, width: usize) -> Result<(), Error> {
        self.index = filled_vec(16.max(2 * self.index.len()), 0)?;
        let words = (self.index.len() / 2 * width).min(CEILING / size_of::<u64>());
        self.states.try_reserve_exact(words.max(width) - self.states.len())?;
        for at in (0..self.states.len()).step_by(width) {
            let slot = self.slot(self.state(at, width));
            self.index[slot] = at as u32 + 1;
        }
        Ok(())
    }

    fn state(&self, at: usize, width: usize) -> State<'_> {
        State {
            place: self.states[at + 1] as u32,
            scope: self.states[at + 2],
            used: &self.states[at + HEAD..at + width],
        }
    }

    /// The slot that has this very state, or else the empty one where it belongs.
    fn slot(&self, state: State) -> usize {
        let mix = |hash: u64, &word: &u64| {
            let product = u128::from(hash ^ word) * 0x9E37_79B9_7F4A_7C15;
            product as u64 ^ (product >> 64) as u64
        };
        let words = [state.place.into(), state.scope];
        let mask = self.index.len().saturating_sub(1);
        let mut slot = words.iter().chain(state.used).fold(!0, mix) as usize & mask;
        while let Some(&at @ 1..) = self.index.get(slot) {
            let other = self.state(at as usize - 1, HEAD + state.used.len());
            if (other.place, other.scope, other.used) == (state.place, state.scope, state.used) {
                break;
            }
            slot = (slot + 1) & mask;
        }
        slot
    }
}

//! The states that a trial has been in, so that two orders of the same potions are tried only once.

use crate::Error;
use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

#[derive(Default)]
pub(super) struct Seen {
    /// Where in `states` the last one with this hash lies.
    index: HashMap<u64, usize, BuildHasherDefault<DefaultHasher>>,
    /// For each: the most health, the place, and the bits of the potions drunk.
    states: Vec<u64>,
}

impl Seen {
    /// Remembers the state, and says whether it has more health than any other like it.
    pub fn is_best_yet(&mut self, place: u32, drunk: &[u64], hp: i64) -> Result<bool, Error> {
        let (hp, place) = (hp as u64, u64::from(place));
        let hash = self.index.hasher().hash_one((place, drunk));
        if let Some(&at) = self.index.get(&hash)
            && let [most, old_place, old_drunk @ ..] = &mut self.states[at..][..2 + drunk.len()]
            && (*old_place, &*old_drunk) == (place, drunk)
        {
            return Ok(std::mem::replace(most, hp.max(*most)) < hp);
        }
        self.index.try_reserve(1)?;
        self.states.try_reserve(2 + drunk.len())?;
        self.index.insert(hash, self.states.len());
        self.states.extend([hp, place]);
        self.states.extend(drunk);
        Ok(true)
    }
}

//! A priority queue that is quick where most steps cost little.

use super::NONE;
use crate::Error;
use crate::scratch::TryPush;
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::hint::select_unpredictable;
use std::num::NonZero;

/// Keys this close to the lowest one have a list each.
const NEAR: usize = u64::BITS as usize;

/// Gives out the lowest key first, and among near equals the latest value. Most moves cost little, so
/// most entries go into a ring of lists, and only the rest into a heap.
pub struct Queue<V = u32> {
    far: BinaryHeap<Reverse<(i64, V)>>,
    /// The list for this key is `heads[turn]`, and those for the next keys follow it around the ring.
    base: i64,
    turn: usize,
    /// A bit for each list that is not empty, from that of `base` on.
    filled: u64,
    heads: [u32; NEAR],
    /// The values of all lists, each with the place of the next. Spare places make a list too.
    links: Vec<(V, u32)>,
    spare: u32,
}

impl<V: Ord> Default for Queue<V> {
    fn default() -> Self {
        Self {
            far: BinaryHeap::new(),
            base: 0,
            turn: 0,
            filled: 0,
            heads: [NONE; NEAR],
            links: Vec::new(),
            spare: NONE,
        }
    }
}

impl<V: Ord + Copy> Queue<V> {
    #[inline]
    pub fn push(&mut self, key: i64, value: V) -> Result<(), Error> {
        let ahead = u8::try_from(key - self.base).map_or(NEAR, usize::from);
        if ahead >= NEAR {
            return self.push_far(key, value);
        }
        let head = &mut self.heads[(self.turn + ahead) % NEAR];
        let link = (value, select_unpredictable(self.filled >> ahead & 1 != 0, *head, NONE));
        if let Some(spare) = self.links.get_mut(self.spare as usize) {
            (*head, self.spare) = (self.spare, std::mem::replace(spare, link).1);
        } else {
            *head = self.links.len() as u32;
            self.links.try_push(link)?;
        }
        self.filled |= 1 << ahead;
        Ok(())
    }

    #[inline(never)]
    fn push_far(&mut self, key: i64, value: V) -> Result<(), Error> {
        if self.far.len() == self.far.capacity() {
            self.far.try_reserve(64)?;
        }
        self.far.push(Reverse((key, value)));
        Ok(())
    }

    /// The key of the first list, and how far it is from `base`, unless the heap has a lower one.
    #[inline]
    fn nearest(&self) -> Option<(i64, usize)> {
        let ahead = NonZero::new(self.filled)?.trailing_zeros() as u8;
        let key = self.base + i64::from(ahead);
        let is_first = self.far.peek().is_none_or(|far| key <= far.0.0);
        is_first.then_some((key, ahead.into()))
    }

    #[inline]
    pub fn peek(&self) -> Option<(i64, V)> {
        match self.nearest() {
            Some((key, ahead)) => {
                Some((key, self.links[self.heads[(self.turn + ahead) % NEAR] as usize].0))
            }
            None => self.far.peek().map(|far| far.0),
        }
    }

    #[inline]
    pub fn pop(&mut self) -> Option<(i64, V)> {
        let Some((key, ahead)) = self.nearest() else {
            return self.pop_far();
        };
        (self.base, self.turn) = (key, (self.turn + ahead) % NEAR);
        let head = &mut self.heads[self.turn];
        let (value, next) = &mut self.links[*head as usize];
        self.filled = self.filled >> ahead & !u64::from(*next == NONE);
        (*head, *next, self.spare) = (*next, self.spare, *head);
        Some((key, *value))
    }

    /// The same, if the lowest key is this one.
    #[inline]
    pub fn pop_at(&mut self, key: i64) -> Option<(i64, V)> {
        let lowest = self.nearest().map(|near| near.0).or_else(|| Some(self.far.peek()?.0.0))?;
        if lowest == key { self.pop() } else { None }
    }

    #[inline(never)]
    fn pop_far(&mut self) -> Option<(i64, V)> {
        let Reverse(lowest) = self.far.pop()?;
        if self.filled == 0 {
            self.base = lowest.0;
        }
        Some(lowest)
    }

    /// Empties it, for keys from `lowest` up.
    pub fn restart(&mut self, lowest: i64) {
        self.far.clear();
        self.links.clear();
        (self.base, self.filled, self.spare) = (lowest, 0, NONE);
    }
}

//! The stairs of a level, sorted by their ids.

use super::grid::Spot;
use crate::Error;
use crate::scratch::{TryPush, collected};
use std::ops::Range;

#[derive(Default)]
pub struct Stairs {
    /// The id and the room of each flight.
    pub flights: Vec<(u16, Spot)>,
    /// Each id, and where its flights end.
    ends: Vec<(u16, usize)>,
}

impl Stairs {
    /// A radix sort, so that the time is linear even if most rooms are stairs.
    pub fn sort(&mut self) -> Result<(), Error> {
        for shift in [0, 8] {
            let digit = |flight: &(u16, Spot)| usize::from((flight.0 >> shift) as u8);
            if self.flights.is_sorted_by_key(digit) {
                continue;
            }
            let (unsorted, mut ends) = (collected(self.flights.iter().copied())?, [0_u32; 256]);
            unsorted.iter().for_each(|flight| ends[digit(flight)] += 1);
            (1..ends.len()).for_each(|digit| ends[digit] += ends[digit - 1]);
            for flight in unsorted.iter().rev() {
                ends[digit(flight)] -= 1;
                self.flights[ends[digit(flight)] as usize] = *flight;
            }
        }
        let mut end = 0;
        self.flights.chunk_by(|a, b| a.0 == b.0).try_for_each(|flights| {
            end += flights.len();
            self.ends.try_push((flights[0].0, end))
        })
    }

    /// The part of `flights` that has this id.
    pub fn with_id(&self, id: u16) -> Range<usize> {
        let Ok(at) = self.ends.binary_search_by_key(&id, |end| end.0) else {
            return 0..0;
        };
        at.checked_sub(1).map_or(0, |before| self.ends[before].1)..self.ends[at].1
    }
}

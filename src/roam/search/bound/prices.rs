//! Climbs to the prices of keys that give the highest bound at the goal.

use super::Bound;
use crate::Error;
use crate::roam::budget::Budget;
use crate::roam::rules::{Colours, Kind};
use crate::vector::bits;

/// The rounds of tries with one step, before that is halved.
const MOST_ROUNDS: usize = 6;

impl Bound {
    /// It stops climbing when the budget is spent.
    pub fn set_prices(&mut self, budget: &mut Budget) -> Result<(), Error> {
        let nodes = self.stages.nodes.iter();
        let doors: Colours = nodes
            .clone()
            .filter(|node| node.kind == Kind::Door)
            .fold(0, |all, door| all | door.colours());
        if doors == 0 {
            return Ok(());
        }
        let values = nodes
            .filter(|node| node.is_thing())
            .map(|node| node.value.abs())
            .filter(|&value| value > 0);
        let (count, sum) = values.fold((0, 0), |(count, sum), value| (count + 1, sum + value));
        let (mut step, mut highest) = ((sum / count.max(1)).clamp(1, 1 << 32), self.needs().last());
        // Each colour by itself, and then all together.
        let sets = || {
            bits(doors.into())
                .map(|colour| 1 << colour)
                .chain((doors.count_ones() > 1).then_some(doors))
        };
        while step > 0 && !budget.is_spent() {
            for _ in 0..MOST_ROUNDS {
                let before = highest;
                for (colours, change) in
                    sets().flat_map(|colours| [(colours, step), (colours, -step)])
                {
                    let old = self.rates;
                    for colour in bits(colours.into()) {
                        self.rates.prices[colour] = (old.prices[colour] + change).max(0);
                    }
                    let mut need = highest;
                    if self.rates.prices != old.prices && !budget.is_spent() {
                        self.radii.share_out(&self.stages, &self.rates, budget)?;
                        need = self.needs().last();
                    }
                    if need > highest {
                        highest = need;
                    } else {
                        self.rates = old;
                    }
                }
                if highest == before {
                    break;
                }
            }
            step /= 2;
        }
        self.radii.share_out(&self.stages, &self.rates, budget)
    }
}

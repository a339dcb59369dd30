//! A lower bound on the health that he needs. It charges each prize for the way to it, and never charges
//! the same move twice. This is dual ascent, as it is used for Steiner trees.
//!
//! ```text
//!  9 - M2 - M4 - start - M10 - goal        Each number is a potion, and each M a monster.
//!            |
//!            3
//! ```
//!
//! Every way to the goal passes M10, so that is a choke. Each prize and each choke now floods backwards,
//! and uses up the damage that it crosses. How far it gets is its radius:
//!
//! | target | crosses | radius | he gains at most |
//! | --- | --- | --- | --- |
//! | the potion of 9 | M2 and M4 | 6 | 9 - 6 = 3 |
//! | the potion of 3 | nothing, since M4 is used up | 0 | 3 |
//! | M10 | itself | 10 | -10 |
//!
//! Whichever prizes he fetches, he pays at least their radii. So he loses 4 or more before he is past M10,
//! and needs 5. Keys count as potions and doors as monsters, at a price for each colour.
//!
//! | file | does |
//! | --- | --- |
//! | `dominators` | finds the nodes that every way to another passes |
//! | `stages` | cuts the level at its chokes |
//! | `radii` | shares the damage out among the targets |
//! | `prices` | finds the prices that give the highest bound |
//! | `tally` | keeps the bound true while a trial goes on |

mod dominators;
mod prices;
mod radii;
mod stages;
mod tally;

use crate::roam::budget::Budget;
use crate::roam::graph::Graph;
use crate::roam::rules::Knight;
use crate::{Error, UNREACHABLE};
use radii::{Radii, Rates};
use stages::Stages;
pub use tally::Spare;
use tally::Tally;

/// More than any level takes, and small enough to be added up.
const FAR: i64 = 1 << 50;

/// All values together must stay well below `FAR`.
const MOST_VALUES: i64 = 1 << 44;
const MOST_EDGES: usize = 50_000;

pub struct Bound {
    stages: Stages,
    rates: Rates,
    radii: Radii,
    tally: Tally,
    /// What he starts with.
    knight: Knight,
    /// Of any trap, monster or potion. A higher cap changes nothing.
    largest_value: i64,
}

impl Bound {
    /// With keys and doors that cost nothing. `None` if no goal is in reach, if the graph is too large, or if
    /// the budget runs out. He must have made no stop, here and in all that changes the rates.
    pub fn new(
        graph: &Graph,
        start: u32,
        knight: Knight,
        budget: &mut Budget,
    ) -> Result<Option<Self>, Error> {
        let values = graph.nodes.iter().fold(0, |sum, node| node.value.abs().saturating_add(sum));
        if values > MOST_VALUES || graph.edges.len() > MOST_EDGES || !graph.pieces.is_empty() {
            return Ok(None);
        }
        let Some(stages) = Stages::new(graph, start, &knight, budget)? else {
            return Ok(None);
        };
        let (mut radii, tally) = (Radii::new(&stages)?, Tally::new(&stages)?);
        radii.share_out(&stages, &Rates::FREE, budget)?;
        let largest_value = graph.nodes.iter().map(|node| node.value.abs()).fold(0, i64::max);
        Ok(Some(Self { stages, rates: Rates::FREE, radii, tally, knight, largest_value }))
    }

    /// No less wins from the start.
    pub fn least_hp(&self) -> i64 {
        self.needs().fold(1, i64::max)
    }

    /// For each stage, the least starting health that gets past its end.
    fn needs(&self) -> impl Iterator<Item = i64> {
        let start = self.stages.nodes[self.stages.chokes[0] as usize];
        let at_first = self.rates.of_keys(&self.knight) - start.damage() - self.rates.toll(start);
        self.radii.gains.iter().scan(at_first, |sum, gain| {
            *sum = (*sum + gain).max(-FAR);
            Some(1 - *sum)
        })
    }

    /// Under a low cap a big monster is a wall, and a big potion heals less.
    pub fn set_cap(&mut self, cap: i64, budget: &mut Budget) -> Result<(), Error> {
        let cap = if self.largest_value >= cap { cap } else { UNREACHABLE };
        if std::mem::replace(&mut self.rates.cap, cap) != cap {
            self.radii.share_out(&self.stages, &self.rates, budget)?;
        }
        Ok(())
    }

    pub fn is_choke(&self, id: u32) -> bool {
        self.stages.chokes[self.stages.stage_of[id as usize] as usize] == id
    }
}

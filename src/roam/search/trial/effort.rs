//! When the trials get their lower bound.
//!
//! Most levels are settled sooner than a bound could be found. So the trials start without one, and find it
//! only once they have searched for about as long as that takes. Prices for keys make the bound stronger, and
//! wait in the same way.

use super::Trials;
use crate::Error;
use crate::roam::budget::Budget;
use crate::roam::search::bound::Bound;
use crate::shortcuts::Shortcut;

/// These count work in passes over the graph. With 100 nodes and edges, the bound comes after 3,000 steps of
/// searching, and its prices after 6,000.
const PASSES_BEFORE: [i64; 2] = [30, 60];

/// The bound must leave work for the trials that use it, so it is skipped if fewer passes than this are left.
const PASSES_LEFT: i64 = 200;

/// The prices may take a tenth of the work that is left.
const PRICES_SHARE: i64 = 10;

/// What has been spent on the trials from one start.
#[derive(Default)]
pub struct Effort {
    start: u32,
    pub searched: i64,
    /// How many of `PASSES_BEFORE` have been reached.
    reached: usize,
}

impl Trials {
    /// Makes the bound as strong as the search so far has earned. He must have made no stop. Returns the work
    /// after which to call again.
    pub fn sharpen_bound(&mut self, start: u32, budget: &mut Budget) -> Result<i64, Error> {
        let (effort, play) = (&mut self.effort, &mut self.play);
        if effort.start != start {
            *effort = Effort { start, ..Effort::default() };
            play.bound = None;
        }
        let graph = &play.reduced.graph;
        let size = graph.size() as i64;
        let is_too_dear = effort.reached == 0 && size > budget.left() / PASSES_LEFT;
        if is_too_dear || !play.shortcuts.has(Shortcut::Bound) {
            return Ok(i64::MAX);
        }
        while let Some(passes) = PASSES_BEFORE.get(effort.reached) {
            if effort.searched < passes * size && play.shortcuts.has(Shortcut::BoundOnDemand) {
                return Ok(passes * size - effort.searched);
            }
            if effort.reached == 0 {
                play.bound =
                    budget.lend_half(|half| Bound::new(graph, start, play.knight, half))?;
            } else if let Some(bound) = &mut play.bound {
                budget.lend(budget.left() / PRICES_SHARE, |share| bound.set_prices(share))?;
            }
            effort.reached += 1;
        }
        Ok(i64::MAX)
    }

    /// From this node of the whole graph, and under the last trial's cap, no less wins.
    pub fn least_hp(&self, start: u32) -> i64 {
        let is_for_it = self.effort.start == self.reduced().of[start as usize];
        self.play.bound.as_ref().filter(|_| is_for_it).map_or(1, Bound::least_hp)
    }
}

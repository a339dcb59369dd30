//! Most levels need no bound, and most of the others need no prices. So the trials pay for each only once
//! they have searched for about as long as it takes.

use super::Trials;
use crate::Error;
use crate::roam::search::bound::Bound;
use crate::roam::shortcuts::Shortcut;

/// The work for each node and edge after which it finds the bound, and then its prices. A fuzzer's levels are
/// too small to earn them.
const WORTHWHILE: [i64; 2] = if cfg!(fuzzing) { [1, 3] } else { [30, 60] };

/// With less work than this left for each node and edge, he does better without a bound.
const AFFORDABLE: i64 = 200;

/// What has been spent on the trials from one start.
#[derive(Default)]
pub struct Effort {
    start: u32,
    pub searched: i64,
    /// How many of `WORTHWHILE` have been passed.
    passed: usize,
}

impl Trials {
    /// Makes the bound as strong as the search so far has earned. He must have made no stop. Returns the work
    /// after which to call again.
    pub fn sharpen_bound(&mut self, start: u32, work_left: i64) -> Result<i64, Error> {
        let (effort, play) = (&mut self.effort, &mut self.play);
        if effort.start != start {
            (*effort, play.bound) = (Effort { start, ..Effort::default() }, None);
        }
        let graph = &play.reduced.graph;
        let size = (graph.nodes.len() + graph.edges.len()) as i64;
        if !play.shortcuts.has(Shortcut::Bound)
            || effort.passed == 0 && size > work_left / AFFORDABLE
        {
            return Ok(i64::MAX);
        }
        while let Some(times) = WORTHWHILE.get(effort.passed) {
            if effort.searched < times * size && play.shortcuts.has(Shortcut::BoundOnDemand) {
                return Ok(times * size - effort.searched);
            }
            let limit = |share: i64| play.work.saturating_add(work_left / share);
            match &mut play.bound {
                Some(bound) => bound.set_prices(limit(10), &mut play.work)?,
                None if effort.passed == 0 => {
                    play.bound = Bound::new(graph, start, play.knight, limit(2), &mut play.work)?
                }
                None => {}
            }
            effort.passed += 1;
        }
        Ok(i64::MAX)
    }

    /// From this node of the whole graph, and under the last trial's cap, no less wins.
    pub fn least_hp(&self, start: u32) -> i64 {
        let is_for_it = self.effort.start == self.reduced().of[start as usize];
        self.play.bound.as_ref().filter(|_| is_for_it).map_or(1, Bound::least_hp)
    }
}

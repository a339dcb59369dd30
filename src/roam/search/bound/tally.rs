//! Keeps the bound true while a trial goes on. Where he has been is paid for, so it shrinks the radii
//! around it. Each stop can be taken back.

use super::radii::Within;
use super::stages::Stages;
use super::{Bound, FAR};
use crate::Error;
use crate::roam::budget::Budget;
use crate::roam::graph::NONE;
use crate::roam::rules::Knight;
use crate::scratch::{TryPush, filled_vec};

enum Change {
    Stop(u32),
    Visit(u32),
    /// A target, and the radius that it had.
    Radius(u32, i64),
}

pub struct Tally {
    is_visited: Vec<bool>,
    log: Vec<Change>,
}

/// The most health that he can have to spare. Below 0, he loses.
pub struct Spare {
    /// Just past the worst choke that is still to come.
    pub at_worst: i64,
    pub at_the_end: i64,
}

impl Tally {
    pub fn new(stages: &Stages) -> Result<Self, Error> {
        Ok(Self { is_visited: filled_vec(stages.nodes.len(), false)?, log: Vec::new() })
    }
}

impl Bound {
    /// A trial does not note the traps that he crosses. But he has passed all that dominates this stop.
    pub fn stop_at(&mut self, mut id: u32, budget: &mut Budget) -> Result<(), Error> {
        let Self { stages, rates, radii, tally: Tally { is_visited, log }, .. } = self;
        log.try_push(Change::Stop(id))?;
        radii.gains[stages.stage_of[id as usize] as usize] -=
            rates.worth(stages.nodes[id as usize]);
        while !is_visited[id as usize] {
            log.try_push(Change::Visit(id))?;
            is_visited[id as usize] = true;
            budget.charge(1);
            let mut at = radii.first_within[id as usize];
            while let Some(&Within { target, distance, next }) = radii.within.get(at as usize) {
                let radius = &mut radii.radii[target as usize];
                if distance < *radius {
                    log.try_push(Change::Radius(target, *radius))?;
                    radii.gains[stages.targets[target as usize].stage as usize] +=
                        *radius - distance;
                    *radius = distance;
                }
                at = next;
                budget.charge(1);
            }
            id = stages.dominators[id as usize];
        }
        Ok(())
    }

    pub fn undo_stop(&mut self) {
        let Self { stages, rates, radii, tally: Tally { is_visited, log }, .. } = self;
        while let Some(change) = log.pop() {
            match change {
                Change::Visit(id) => is_visited[id as usize] = false,
                Change::Radius(target, old) => {
                    let radius = std::mem::replace(&mut radii.radii[target as usize], old);
                    radii.gains[stages.targets[target as usize].stage as usize] -= old - radius;
                }
                Change::Stop(id) => {
                    radii.gains[stages.stage_of[id as usize] as usize] +=
                        rates.worth(stages.nodes[id as usize]);
                    return;
                }
            }
        }
    }

    /// If he next stops at this node, and is then this knight.
    pub fn spare_after(
        &mut self,
        id: u32,
        knight: &Knight,
        budget: &mut Budget,
    ) -> Result<Spare, Error> {
        self.stop_at(id, budget)?;
        let Stages { nodes, next_trap, chokes, .. } = &self.stages;
        let is_visited = |id: u32| self.tally.is_visited[id as usize];
        let (mut spare, mut at_worst) = (knight.hp - 1 + self.rates.of_keys(knight), i64::MAX);
        // No radius has the traps that he must cross again.
        let mut trap = next_trap[id as usize];
        while trap != NONE {
            spare -= if is_visited(trap) { nodes[trap as usize].damage() } else { 0 };
            trap = next_trap[trap as usize];
            budget.charge(1);
        }
        for (gain, &choke) in self.radii.gains.iter().zip(&chokes[1..]) {
            spare = (spare + gain).max(-FAR);
            at_worst = if is_visited(choke) { at_worst } else { at_worst.min(spare) };
        }
        budget.charge(8 + chokes.len() / 2);
        self.undo_stop();
        Ok(Spare { at_worst, at_the_end: spare })
    }
}

//! Shares the cost of the arcs out among the targets.

use super::FAR;
use super::stages::{Aim, Stages, Target};
use crate::entity::COLOURS;
use crate::roam::budget::Budget;
use crate::roam::graph::NONE;
use crate::roam::graph::flood::Flood;
use crate::roam::rules::{Kind, Knight, Node};
use crate::scratch::{TryPush, filled_vec};
use crate::{Error, UNREACHABLE};

/// A prize's flood ends after this many nodes, which keeps the time linear.
const MOST_NODES: usize = 32;

/// What things count as, in health. Any prices give a true bound.
#[derive(Clone, Copy)]
pub struct Rates {
    pub prices: [i64; COLOURS],
    pub cap: i64,
}

impl Rates {
    pub const FREE: Self = Self { prices: [0; COLOURS], cap: UNREACHABLE };

    #[inline]
    pub fn worth(&self, node: Node) -> i64 {
        match node.kind {
            _ if node.is_goal => 0,
            Kind::Key => self.prices[node.slot()],
            _ => node.value.clamp(0, self.cap - 1),
        }
    }

    /// What entering costs besides its damage.
    #[inline]
    pub fn toll(&self, node: Node) -> i64 {
        match node.kind {
            Kind::Door => self.prices[node.slot()],
            _ if node.damage() >= self.cap => FAR,
            _ => 0,
        }
    }

    #[inline]
    pub fn of_keys(&self, knight: &Knight) -> i64 {
        self.prices.iter().zip(&knight.keys).map(|(price, count)| price * count).sum()
    }
}

/// A node lies this far from a target, and within its radius.
#[derive(Clone, Copy)]
pub struct Within {
    pub target: u32,
    pub distance: i64,
    /// The node's next entry, or `NONE`.
    pub next: u32,
}

pub struct Radii {
    /// For each target: what he must still pay to get there.
    pub radii: Vec<i64>,
    /// For each stage: the worth of its prizes, less the radii of its targets.
    pub gains: Vec<i64>,
    /// For each node, the start of its list.
    pub first_within: Vec<u32>,
    pub within: Vec<Within>,
    /// For each arc: the cost that no target has used up.
    left: Vec<i64>,
    flood: Flood,
    flooded: Vec<u32>,
}

impl Radii {
    pub fn new(stages: &Stages) -> Result<Self, Error> {
        Ok(Self {
            radii: filled_vec(stages.targets.len(), 0)?,
            gains: filled_vec(stages.chokes.len() - 1, 0)?,
            first_within: filled_vec(stages.nodes.len(), NONE)?,
            within: Vec::new(),
            left: filled_vec(stages.arcs.len(), 0)?,
            flood: Flood::with_nodes(stages.nodes.len())?,
            flooded: Vec::new(),
        })
    }

    pub fn share_out(
        &mut self,
        stages: &Stages,
        rates: &Rates,
        budget: &mut Budget,
    ) -> Result<(), Error> {
        for (id, &node) in (0..).zip(&stages.nodes) {
            stages
                .arcs_into(id)
                .for_each(|at| self.left[at] = stages.arcs[at].damage + rates.toll(node));
        }
        budget.charge(stages.nodes.len() + stages.arcs.len());
        self.gains.fill(0);
        self.first_within.fill(NONE);
        self.within.clear();
        for (index, &target) in (0..).zip(&stages.targets) {
            let worth = if let Aim::Prize(id) = target.aim {
                rates.worth(stages.nodes[id as usize])
            } else {
                0
            };
            let radius = self.flood_from(stages, target, worth, budget)?;
            for &id in &self.flooded {
                let distance = self.flood.costs.of(id);
                if distance < radius {
                    for at in stages.arcs_into(id) {
                        self.left[at] -= (self.flood.costs.of(stages.arcs[at].from).min(radius)
                            - distance)
                            .max(0);
                    }
                    let next = std::mem::replace(
                        &mut self.first_within[id as usize],
                        self.within.len() as u32,
                    );
                    self.within.try_push(Within { target: index, distance, next })?;
                }
            }
            self.radii[index as usize] = radius;
            self.gains[target.stage as usize] += worth - radius;
        }
        Ok(())
    }

    /// Floods backwards to where the target's stage begins, and returns its radius. A prize that costs
    /// more than its worth gains nothing, so its flood ends there.
    fn flood_from(
        &mut self,
        stages: &Stages,
        Target { aim, stage }: Target,
        worth: i64,
        budget: &mut Budget,
    ) -> Result<i64, Error> {
        let flood = &mut self.flood;
        flood.restart();
        self.flooded.clear();
        let (mut radius, mut most_nodes, mut last) =
            (FAR, usize::MAX, stages.chokes[stage as usize]);
        match aim {
            Aim::Prize(id) => {
                (radius, most_nodes) = (worth, MOST_NODES);
                flood.reach(id, 0, NONE, budget)?;
            }
            Aim::Choke(id) => flood.reach(id, 0, NONE, budget)?,
            Aim::KeyOf(colour) => {
                let fits = |&&id: &&u32| {
                    stages.nodes[id as usize].colour == colour
                        && stages.stage_of[id as usize] <= stage
                };
                budget.charge(stages.keys.len());
                stages
                    .keys
                    .iter()
                    .filter(fits)
                    .try_for_each(|&id| flood.reach(id, 0, NONE, budget))?;
                last = stages.chokes[0];
            }
        }
        let mut reached = 1;
        while let Some((distance, id)) = flood.pop().filter(|entry| entry.0 < radius) {
            if id == last || reached > most_nodes {
                return Ok(distance);
            }
            self.flooded.try_push(id)?;
            for at in stages.arcs_into(id) {
                let (from, distance) = (stages.arcs[at].from, distance + self.left[at]);
                budget.charge(2);
                if distance < radius {
                    reached += usize::from(flood.costs.of(from) == UNREACHABLE);
                    flood.reach(from, distance, id, budget)?;
                }
            }
        }
        Ok(radius)
    }
}

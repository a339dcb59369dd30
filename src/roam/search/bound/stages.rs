//! Cuts a level into stages at its chokes: the monsters, traps and locks that every win passes.

use super::dominators::{Tree, beside};
use crate::Error;
use crate::roam::budget::Budget;
use crate::roam::graph::{Graph, IN, NONE, OUT};
use crate::roam::rules::{Kind, Knight, Node};
use crate::scratch::{TryPush, collected, filled_vec, sort_by_key};

/// A move into a node.
#[derive(Clone, Copy)]
pub struct Arc {
    pub from: u32,
    pub damage: i64,
}

#[derive(Clone, Copy)]
pub enum Aim {
    /// He may go there.
    Prize(u32),
    /// He must go there.
    Choke(u32),
    /// He must fetch some key of this colour, for a gate that is a choke.
    KeyOf(u8),
}

/// It counts before the end of its stage.
#[derive(Clone, Copy)]
pub struct Target {
    pub aim: Aim,
    pub stage: u32,
}

pub struct Stages {
    /// As he finds them, and then the end.
    pub nodes: Vec<Node>,
    /// The nearest of each node.
    pub dominators: Vec<u32>,
    /// The nearest trap that every way from a node to a goal passes, or `NONE`.
    pub next_trap: Vec<u32>,
    /// From the start to the end. Each but the last begins a stage.
    pub chokes: Vec<u32>,
    pub stage_of: Vec<u32>,
    /// Where the arcs into each node start. A move counts only if it can be his first into that node.
    pub firsts: Vec<u32>,
    pub arcs: Vec<Arc>,
    /// In the order in which they share out the damage.
    pub targets: Vec<Target>,
    pub keys: Vec<u32>,
}

impl Stages {
    /// `None` if no goal is in reach, or if the budget runs out.
    pub fn new(
        graph: &Graph,
        start: u32,
        knight: &Knight,
        budget: &mut Budget,
    ) -> Result<Option<Self>, Error> {
        let end = graph.nodes.len() as u32;
        let from_start = Tree::new(graph, start, OUT, budget)?;
        let Some(from_start) = from_start.filter(|tree| tree.parents[end as usize] != NONE) else {
            return Ok(None);
        };
        budget.charge(8 * graph.size());
        let nodes = collected(
            (0..end + 1).map(|id| graph.nodes.get(id as usize).copied().unwrap_or_default()),
        )?;
        let mut next_trap = filled_vec(nodes.len(), NONE)?;
        if nodes.iter().any(|node| node.kind == Kind::Trap) {
            let Some(to_end) = Tree::new(graph, end, IN, budget)? else { return Ok(None) };
            for &id in &to_end.order[1..] {
                let next = to_end.parents[id as usize];
                let is_trap =
                    nodes[next as usize].kind == Kind::Trap && !nodes[next as usize].is_goal;
                next_trap[id as usize] = if is_trap { next } else { next_trap[next as usize] };
            }
        }
        let (chokes, stage_of) = chokes(&from_start, &nodes)?;
        let (ranges, dominators) = (from_start.ranges()?, from_start.parents);

        let (mut firsts, mut arcs) = (filled_vec(1, 0)?, Vec::new());
        for (id, node) in (0..).zip(&nodes) {
            let can_be_first = |&from: &u32| {
                dominators[from as usize] != NONE
                    && !ranges[id as usize].contains(&ranges[from as usize].start)
            };
            for from in beside(graph, id, IN).filter(can_be_first) {
                let must_come_back =
                    next_trap[id as usize] == from && dominators[id as usize] == from;
                let again = if must_come_back { nodes[from as usize].damage() } else { 0 };
                arcs.try_push(Arc { from, damage: node.damage() + again })?;
            }
            firsts.try_push(arcs.len() as u32)?;
        }
        let (targets, keys) = (Vec::new(), Vec::new());
        let mut stages =
            Self { nodes, dominators, next_trap, chokes, stage_of, firsts, arcs, targets, keys };
        stages.list_targets(graph, knight)?;
        Ok(Some(stages))
    }

    /// Stage by stage: the prizes from the farthest to the nearest, and then the next choke.
    fn list_targets(&mut self, graph: &Graph, knight: &Knight) -> Result<(), Error> {
        let (mut nearest_first, mut is_listed) =
            (filled_vec(1, self.chokes[0])?, filled_vec(self.nodes.len(), false)?);
        is_listed[self.chokes[0] as usize] = true;
        let (mut done, mut targets) = (0, Vec::new());
        while let Some(&id) = nearest_first.get(done) {
            let mut new = beside(graph, id, OUT)
                .filter(|&next| !std::mem::replace(&mut is_listed[next as usize], true));
            new.try_for_each(|next| nearest_first.try_push(next))?;
            done += 1;
        }
        let mut add = |aim, stage| {
            let place = targets.len();
            targets.try_push((Target { aim, stage }, place))
        };
        for &id in nearest_first.iter().rev() {
            let node = self.nodes[id as usize];
            if node.is_prize() && !node.is_goal {
                add(Aim::Prize(id), self.stage_of[id as usize])?;
                if node.kind == Kind::Key {
                    self.keys.try_push(id)?;
                }
            }
        }
        let mut colours = knight.colours();
        for (stage, &id) in (0..).zip(&self.chokes[1..]) {
            add(Aim::Choke(id), stage)?;
            let node = self.nodes[id as usize];
            if node.kind == Kind::Gate && !node.opens_to(colours) {
                colours |= node.colours();
                add(Aim::KeyOf(node.colour), stage)?;
            }
        }
        sort_by_key(&mut targets, |&(target, place)| (target.stage, place));
        self.targets = collected(targets.iter().map(|target| target.0))?;
        Ok(())
    }

    pub fn arcs_into(&self, id: u32) -> std::ops::Range<usize> {
        self.firsts[id as usize] as usize..self.firsts[id as usize + 1] as usize
    }
}

/// The chokes with the start and the end, and the stage of each node.
fn chokes(tree: &Tree, nodes: &[Node]) -> Result<(Vec<u32>, Vec<u32>), Error> {
    let (start, end) = (tree.order[0], nodes.len() as u32 - 1);
    let (mut chokes, mut id) = (filled_vec(1, end)?, end);
    while id != start {
        id = tree.parents[id as usize];
        if id == start || nodes[id as usize].damage() > 0 || nodes[id as usize].is_lock() {
            chokes.try_push(id)?;
        }
    }
    chokes.reverse();
    let mut stage_of = filled_vec(nodes.len(), NONE)?;
    (0..).zip(&chokes).for_each(|(stage, &id)| stage_of[id as usize] = stage);
    for id in tree.order.iter().map(|&id| id as usize) {
        if stage_of[id] == NONE {
            stage_of[id] = stage_of[tree.parents[id] as usize];
        }
    }
    Ok((chokes, stage_of))
}

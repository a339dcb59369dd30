//! A smaller graph for the trials, on which the same healths win.

use super::Question;
use super::prune::prune;
use crate::Error;
use crate::roam::graph::{BOTH, Graph, NONE};
use crate::roam::rules::{Kind, Node};
use crate::scratch::filled_vec;

#[derive(Clone, Copy, PartialEq)]
pub enum Detail {
    /// Each zone is one potion, as if he drank all of it on arrival. A zone is stretches and potions
    /// between which he can go back and forth for nothing.
    Zones,
    /// Every potion is on its own, for a cap under which it can pay to leave one for later.
    Potions,
    /// Nothing hurts or heals, so only the keys and the locks are left.
    Locks,
}

/// The nodes that a search may start from.
#[derive(Clone, Copy)]
pub enum Starts {
    One(u32),
    /// Those that are not dead ends.
    AllThings,
}

pub struct Reduced {
    pub graph: Graph,
    /// This graph's node for each node of the whole one, or `NONE`.
    pub of: Vec<u32>,
}

impl Reduced {
    pub fn new(
        whole: &Graph,
        detail: Detail,
        starts: Starts,
        question: &Question,
    ) -> Result<Self, Error> {
        let is_free =
            |node: Node| node.is_floor() || node.kind == Kind::Potion && detail != Detail::Potions;
        let groups =
            whole.groups(whole.ids(), BOTH, simplifier(whole, detail, question), is_free)?;
        let (mut graph, of) = whole.merged(groups)?;
        let mut is_start = filled_vec(graph.nodes.len(), false)?;
        let starts = match &starts {
            Starts::One(start) => std::slice::from_ref(start),
            Starts::AllThings => &whole.things,
        };
        for start in starts.iter().map(|&id| of[id as usize]).filter(|&id| id != NONE) {
            is_start[start as usize] = true;
        }
        prune(&mut graph, &is_start, detail != Detail::Potions, question.shortcuts)?;
        Ok(Self { graph, of })
    }

    /// With every node, and under its own number.
    pub fn whole(whole: &Graph) -> Result<Self, Error> {
        let (graph, of) = whole.with(&|id| Some(whole.node(id)))?;
        Ok(Self { graph, of })
    }
}

/// Gives each node as the trials see it, or `None` if he will never enter it.
fn simplifier(graph: &Graph, detail: Detail, question: &Question) -> impl Fn(u32) -> Option<Node> {
    let keys = question.colours() | graph.colours(Kind::Key);
    move |id| {
        let node = graph.node(id);
        match node.kind {
            _ if graph.way_out_of_dead_end(id).is_some() || !node.opens_to(keys) => None,
            Kind::Trap | Kind::Potion | Kind::Monster if detail == Detail::Locks => {
                Some(Node { value: 0, kind: Kind::Floor, ..node })
            }
            _ => Some(node),
        }
    }
}

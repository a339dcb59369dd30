//! A smaller graph for the search, which stands for the level's own.

use super::graph::{Graph, Level, NONE};
use super::node::{Kind, Knight, Node};
use super::prune::prune;
use crate::Error;
use crate::scratch::{TryPush, filled_vec};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Detail {
    /// Each zone is one potion, as if he drank all of it on arrival.
    Zones,
    /// Every potion is on its own, for a cap under which it can pay to leave one for later.
    Potions,
    /// Nothing hurts or heals, so only the keys and the locks are left.
    Locks,
}

/// The nodes that a search may start from.
#[derive(Clone, Copy)]
pub(super) enum Starts {
    One(u32),
    /// Those that are not dead ends.
    AllThings,
}

pub(super) struct Layer {
    pub graph: Graph,
    /// This graph's node for each node of the level's, or `NONE`.
    pub of: Vec<u32>,
}

impl Layer {
    pub fn new(level: &Level, detail: Detail, starts: Starts) -> Result<Self, Error> {
        let mut layer = Self::merged(level, detail)?;
        let mut is_start = filled_vec(layer.graph.nodes.len(), false)?;
        let starts = match &starts {
            Starts::One(start) => std::slice::from_ref(start),
            Starts::AllThings => &level.graph.things,
        };
        for &start in starts.iter().filter(|&&id| layer.of[id as usize] != NONE) {
            is_start[layer.of[start as usize] as usize] = true;
        }
        prune(&mut layer.graph, &is_start, detail != Detail::Potions)?;
        Ok(layer)
    }

    /// Makes one node of all that hangs together and costs nothing to cross.
    fn merged(level: &Level, detail: Detail) -> Result<Self, Error> {
        let (old, simplified) = (&level.graph, simplifier(level, detail));
        let is_free =
            |node: &Node| node.is_floor() || node.kind == Kind::Potion && detail != Detail::Potions;
        let (mut of, mut graph) = (filled_vec(old.nodes.len(), NONE)?, Graph::default());
        // The level's nodes, those of one new node together. `first` and `len` point here for now.
        let mut members = Vec::new();
        graph.nodes.try_reserve_exact(old.nodes.len())?;
        members.try_reserve_exact(old.nodes.len())?;
        for first in 0..old.nodes.len() as u32 {
            let is_new = of[first as usize] == NONE;
            let Some(mut node) = is_new.then(|| simplified(first)).flatten() else {
                continue;
            };
            let (id, mut at) = (graph.nodes.len() as u32, members.len());
            (of[first as usize], node.first) = (id, at);
            members.push(first);
            while let Some(&member) = members.get(at).filter(|_| is_free(&node)) {
                for &next in old.beside(member) {
                    if of[next as usize] == NONE
                        && let Some(joined) = simplified(next).filter(is_free)
                    {
                        of[next as usize] = id;
                        members.push(next);
                        node.value += joined.value;
                        node.kind = node.kind.max(joined.kind);
                    }
                }
                at += 1;
            }
            node.len = (members.len() - node.first) as u32;
            graph.nodes.push(node);
        }

        let mut last_linked_from = filled_vec(graph.nodes.len(), NONE)?;
        graph.edges.try_reserve_exact(old.edges.len())?;
        for (id, node) in (0..).zip(&mut graph.nodes) {
            let first = graph.edges.len();
            last_linked_from[id as usize] = id;
            for &member in &members[node.first..][..node.len as usize] {
                for next in old.beside(member).iter().map(|&next| of[next as usize]) {
                    if next != NONE
                        && std::mem::replace(&mut last_linked_from[next as usize], id) != id
                    {
                        graph.edges.try_push(next)?;
                    }
                }
            }
            (node.first, node.len) = (first, (graph.edges.len() - first) as u32);
        }
        Ok(Self { graph, of })
    }
}

/// Gives each node of the level as the search sees it, or `None` if he will never enter it.
fn simplifier(level: &Level, detail: Detail) -> impl Fn(u32) -> Option<Node> {
    let (graph, held) = (&level.graph, Knight::new(level.problem, 0).colours());
    let [keys, doors, gates] = [Kind::Key, Kind::Door, Kind::Gate].map(|kind| graph.colours(kind));
    // No key of these colours is ever spent or missed.
    let idle = !doors & (held | !gates);
    move |id| {
        let node = graph.node(id);
        match node.kind {
            _ if node.is_dead_end => None,
            Kind::Key | Kind::Gate if idle & node.colours() != 0 => Some(node.used()),
            Kind::Door | Kind::Gate if (held | keys) & node.colours() == 0 => None,
            Kind::Trap | Kind::Potion | Kind::Monster if detail == Detail::Locks => {
                Some(Node { value: 0, kind: Kind::Floor, ..node })
            }
            _ => Some(node),
        }
    }
}

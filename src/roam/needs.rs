//! Dijkstra's algorithm, backwards: from the nodes whose needs are known to all the others.
//!
//! No node is reopened, so no way passes a node twice, and each can really be walked. That makes
//! every need enough, even where a potion lowers it. It misses only the ways that turn back.

use super::graph::{Graph, NONE};
use super::node::{Colours, Kind, Node};
use super::queue::{QUEUEING, Queue};
use super::tour::Tour;
use crate::scratch::filled_vec;
use crate::{Error, UNREACHABLE};

/// What the things on the way do.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Things {
    /// Potions and keys do nothing, and only gates and goals of these colours open. The needs are enough
    /// whatever he has used, as long as he has those keys.
    AreNoHelp(Colours),
    /// The same, except that potions heal. The needs are enough while all potions are in place.
    Heal(Colours),
    /// He can open the locks of these colours, and a door costs as much as this damage. What would
    /// kill him even at the cap is a wall. The needs are only a guide.
    HaveAPrice { keys: Colours, door: i64, cap: i64 },
    /// Only traps hurt. The needs are a lower bound for the damage.
    AreGone,
    /// The same, and potions heal fully each time. The needs are a lower bound. This does reopen
    /// nodes, so it can run out of work.
    HealFully,
}

impl Things {
    #[inline(always)]
    fn to_enter(self, node: Node, to_leave: i64) -> i64 {
        match self {
            Self::AreNoHelp(keys) | Self::Heal(keys)
                if node.kind == Kind::Door && !node.is_goal
                    || node.is_lock() && keys & node.colours() == 0 =>
            {
                UNREACHABLE
            }
            Self::HaveAPrice { keys, cap, .. }
                if node.damage() >= cap || node.is_lock() && keys & node.colours() == 0 =>
            {
                UNREACHABLE
            }
            Self::HaveAPrice { door, .. } if node.kind == Kind::Door => to_leave + door,
            Self::AreNoHelp(_) | Self::HaveAPrice { .. } => to_leave.saturating_add(node.damage()),
            Self::Heal(_) => to_leave.saturating_sub(node.value).max(1),
            Self::HealFully if node.kind == Kind::Potion => 1,
            Self::AreGone | Self::HealFully => to_leave.saturating_add(node.trap_damage()),
        }
    }
}

#[derive(Clone, Copy)]
struct Label {
    need: i64,
    next: u32,
    is_final: bool,
}

#[derive(Default)]
pub(super) struct Needs {
    labels: Vec<Label>,
    pub work: i64,
}

impl Needs {
    /// Every node's need, on the way to a goal and under `cap`. Dead ends get none.
    pub fn new(graph: &Graph, cap: i64, things: Things) -> Result<Self, Error> {
        Self::spread(graph, cap, things, &[], i64::MAX)
    }

    /// The same, on the way to a goal or to one of the `known` nodes. It stops unfinished once its
    /// work passes `allowance`.
    pub fn spread(
        graph: &Graph,
        cap: i64,
        things: Things,
        known: &[(u32, i64)],
        allowance: i64,
    ) -> Result<Self, Error> {
        let unknown = Label { need: UNREACHABLE, next: NONE, is_final: false };
        let mut labels = filled_vec(graph.nodes.len(), unknown)?;
        let (mut queue, mut work) = (Queue::default(), 0);
        let goals = graph.goals.iter();
        let goals = goals.map(|&goal| (goal, things.to_enter(graph.node(goal), 1)));
        for (id, need) in goals.chain(known.iter().copied()) {
            // The way on from a potion may count on that very potion, which a cap would then waste.
            labels[id as usize].is_final =
                graph.node(id).kind == Kind::Potion && matches!(things, Things::AreNoHelp(_));
            if need <= cap && need != UNREACHABLE {
                labels[id as usize].need = need;
                queue.push(need, id)?;
            }
        }
        let reopens = things == Things::HealFully;
        while let Some((need, id)) = queue.pop().filter(|_| work <= allowance) {
            let label = &mut labels[id as usize];
            if need > label.need {
                continue;
            }
            label.is_final = !reopens;
            work += QUEUEING + graph.beside(id).len() as i64;
            for &before in graph.beside(id) {
                let label = &mut labels[before as usize];
                if label.is_final {
                    continue;
                }
                let node = graph.node(before);
                let need = things.to_enter(node, need);
                if need < label.need && need <= cap && !node.is_goal {
                    (label.need, label.next) = (need, id);
                    queue.push(need, before)?;
                }
            }
        }
        Ok(Self { labels, work })
    }

    #[inline(always)]
    pub fn of(&self, id: u32) -> i64 {
        self.labels[id as usize].need
    }

    /// The same for any node, where potions are no help.
    #[inline(always)]
    pub fn of_any(&self, graph: &Graph, id: u32, keys: Colours) -> i64 {
        let node = graph.node(id);
        if !node.is_dead_end {
            return self.of(id);
        }
        let to_leave = self.of(graph.beside(id)[0]);
        self.of(id).min(Things::AreNoHelp(keys).to_enter(node, to_leave))
    }

    /// Goes on from `id`, which has a need, to a goal. `traps` hurt him on the way there.
    pub fn follow(
        &self,
        graph: &Graph,
        tour: &mut Tour,
        mut id: u32,
        mut traps: i64,
    ) -> Result<(), Error> {
        while id != NONE {
            tour.pass(id, graph.node(id), &mut traps)?;
            id = self.labels[id as usize].next;
        }
        Ok(())
    }

    pub fn tour(&self, graph: &Graph, start: u32) -> Result<Tour, Error> {
        let mut tour = Tour::default();
        self.follow(graph, &mut tour, start, 0)?;
        Ok(tour)
    }
}

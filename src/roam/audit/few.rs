//! The audit of a level with at most 8 keys and locks, which lists every state of the game.
//!
//! A state is a node, and the set of things that he has used. There are at most 256 sets, so a node has a
//! bit for each, and a few shifts make a move in all of them at once.
//!
//! ```text
//! forwards from the start: the sets with which he can be at each node
//! backwards from the goals: those of them with which he can still win
//! a move strands him if it leads from a state of the second kind to one that is only of the first
//! ```

use super::Move;
use crate::Error;
use crate::entity::COLOURS;
use crate::roam::budget::{Budget, QUEUEING};
use crate::roam::graph::{Direction, Graph, IN, OUT};
use crate::roam::rules::{Kind, Node};
use crate::roam::search::FEW_THINGS;
use crate::scratch::{TryPush, collected, filled_vec};
use crate::vector::bits;
use std::array::from_fn;
use std::collections::VecDeque;

/// Set `s` is bit `s % 64` of word `s / 64`, and has thing `t` if `s` has bit `t`.
type Sets = [u64; (1 << FEW_THINGS) / 64];

const NO_SETS: Sets = [0; _];

/// For each thing, the sets that have it.
const WITH_THING: [Sets; FEW_THINGS] = [
    [0xAAAA_AAAA_AAAA_AAAA; _],
    [0xCCCC_CCCC_CCCC_CCCC; _],
    [0xF0F0_F0F0_F0F0_F0F0; _],
    [0xFF00_FF00_FF00_FF00; _],
    [0xFFFF_0000_FFFF_0000; _],
    [0xFFFF_FFFF_0000_0000; _],
    [0, !0, 0, !0],
    [0, 0, !0, !0],
];

fn both(a: Sets, b: Sets) -> Sets {
    from_fn(|word| a[word] & b[word])
}

fn either(a: Sets, b: Sets) -> Sets {
    from_fn(|word| a[word] | b[word])
}

/// Adds the thing to each set that lacks it, and takes it from each that has it.
fn toggled(sets: Sets, thing: usize) -> Sets {
    let distance = 1 << thing;
    from_fn(|word| match distance {
        ..64 => {
            let with = WITH_THING[thing][word];
            (sets[word] & !with) << distance | (sets[word] & with) >> distance
        }
        _ => sets[word ^ (distance / 64)],
    })
}

/// What entering a node does to sets.
struct Moves<'a> {
    graph: &'a Graph,
    /// For each node, which thing it is.
    things: Vec<Option<u8>>,
    /// For each colour of a lock, the sets with which he has a key in hand.
    with_key: [Sets; COLOURS],
}

impl<'a> Moves<'a> {
    fn new(graph: &'a Graph, keys: [u8; COLOURS]) -> Result<Self, Error> {
        let (mut things, mut nodes) = (filled_vec(graph.nodes.len(), None)?, Vec::<Node>::new());
        for &id in &graph.things {
            if things[id as usize].is_none() {
                let thing = Some(nodes.len() as u8);
                nodes.try_push(graph.node(id))?;
                things[id as usize] = thing;
                if graph.is_piece(id) {
                    graph.pieces.iter().for_each(|piece| things[piece.0 as usize] = thing);
                }
            }
        }
        let mut with_key = [NO_SETS; COLOURS];
        for colour in bits((graph.colours(Kind::Door) | graph.colours(Kind::Gate)).into()) {
            let mut in_hand = [i16::from(keys[colour]); 1 << FEW_THINGS];
            with_key[colour][0] = u64::from(keys[colour] > 0);
            for set in 1_usize..1 << nodes.len() {
                let lowest = nodes[set.trailing_zeros() as usize];
                let gained = if lowest.slot() == colour { lowest.keys_gained() } else { 0 };
                in_hand[set] = in_hand[set & (set - 1)] + gained as i16;
                with_key[colour][set / 64] |= u64::from(in_hand[set] > 0) << (set % 64);
            }
        }
        Ok(Self { graph, things, with_key })
    }

    /// Those of the sets with which he can use the node's thing for the first time.
    fn opening(&self, id: u32, sets: Sets) -> Sets {
        let node = self.graph.node(id);
        if node.is_lock() { both(sets, self.with_key[node.slot()]) } else { sets }
    }

    /// What the sets become by entering the node.
    fn after(&self, id: u32, sets: Sets) -> Sets {
        let opening = self.opening(id, sets);
        self.things[id as usize]
            .map(usize::from)
            .map_or(opening, |thing| both(either(sets, toggled(opening, thing)), WITH_THING[thing]))
    }

    /// The sets that become these by entering the node. These all have its thing.
    fn before(&self, id: u32, sets: Sets) -> Sets {
        match self.things[id as usize] {
            Some(thing) => either(sets, self.opening(id, toggled(sets, thing.into()))),
            None => self.opening(id, sets),
        }
    }
}

/// For each node whether some play enters it, and all the moves that strand him.
pub fn reached_and_strands(
    graph: &Graph,
    start: u32,
    keys: [u8; COLOURS],
    budget: &mut Budget,
) -> Result<(Vec<bool>, Vec<Move>), Error> {
    let moves = Moves::new(graph, keys)?;
    let mut reached = filled_vec(graph.nodes.len(), NO_SETS)?;
    let nothing_used = from_fn(|word| u64::from(word == 0));
    reached[start as usize] = moves.after(start, nothing_used);
    spread(graph, &mut reached, &[start], OUT, budget, |from, to, sets| {
        if graph.node(from).is_goal { NO_SETS } else { moves.after(to, sets) }
    })?;

    let mut winning = filled_vec(graph.nodes.len(), NO_SETS)?;
    graph.goals.iter().for_each(|&goal| winning[goal as usize] = reached[goal as usize]);
    spread(graph, &mut winning, &graph.goals, IN, budget, |to, from, sets| {
        both(moves.before(to, sets), reached[from as usize])
    })?;

    let mut strands = Vec::new();
    for from in graph.ids().filter(|&id| winning[id as usize] != NO_SETS && !graph.node(id).is_goal)
    {
        for to in graph.beside(from, OUT) {
            let sets = moves.after(to, winning[from as usize]);
            if both(sets, winning[to as usize]) != sets {
                strands.try_push((from, to))?;
            }
        }
    }
    Ok((collected(reached.iter().map(|&sets| sets != NO_SETS))?, strands))
}

/// Passes each node's sets on to its neighbours until none gains any. `carried` gives what arrives from one
/// node at the next.
#[inline]
fn spread(
    graph: &Graph,
    all: &mut [Sets],
    firsts: &[u32],
    direction: Direction,
    budget: &mut Budget,
    carried: impl Fn(u32, u32, Sets) -> Sets,
) -> Result<(), Error> {
    let (mut is_queued, mut queue) = (filled_vec(all.len(), false)?, VecDeque::new());
    queue.try_reserve_exact(all.len())?;
    queue.extend(firsts);
    firsts.iter().for_each(|&id| is_queued[id as usize] = true);
    while let Some(id) = queue.pop_front() {
        is_queued[id as usize] = false;
        for next in graph.beside(id, direction) {
            let old = all[next as usize];
            all[next as usize] = either(old, carried(id, next, all[id as usize]));
            if all[next as usize] == old || std::mem::replace(&mut is_queued[next as usize], true) {
                continue;
            }
            queue.push_back(next);
            // A node's first turn is part of one pass over the level.
            if old != NO_SETS {
                budget.charge(QUEUEING + graph.edges(next).len());
            }
        }
        if budget.is_spent() {
            return Err(Error::TooHard);
        }
    }
    Ok(())
}

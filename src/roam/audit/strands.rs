//! The moves that turn a game that could be won into one that cannot.
//!
//! Only a door or a one-way move can, since he can undo any other. Each is a suspect until it is
//! cleared or caught.
//!
//! ```text
//! clear each suspect after which he needs no key, and catch each after which no key helps
//! from the start, and then from each state that can be won and has a suspect ahead:
//!     take for him what makes no difference
//!     for each thing and one-way move in his reach: ask a trial whether he can still win after it
//! ```
//!
//! There can be too many states to list. So it starts again and again, each time with more work and
//! the moves in another order, which finds most soft locks early.

use super::Move;
use crate::roam::budget::{Budget, QUEUEING};
use crate::roam::graph::states::States;
use crate::roam::graph::{BOTH, Edge, Graph, IN, OUT};
use crate::roam::rules::{Kind, Node};
use crate::roam::search::Question;
use crate::roam::search::reduce::{Detail, Reduced};
use crate::roam::search::trial::gather::Gatherer;
use crate::roam::search::trial::play::{Moment, Play};
use crate::roam::search::trial::{Trials, Verdict};
use crate::scratch::{TryPush, collected, filled_vec, sort_by_key};
use crate::{Error, UNREACHABLE};

/// The work of the first round. Each has an eighth more than the last.
const FIRST_ROUND: i64 = 20_000;

/// In place of the last round that came to a state: all that follows it is known.
const DONE: i64 = i64::MAX;

/// A state that can be won, to which the listing returns for each of its moves.
struct Crossroads {
    moment: Moment,
    place: u32,
    first_move: usize,
}

struct Lister<'a> {
    graph: &'a Graph,
    trials: Trials,
    gatherer: Gatherer,
    states: States,
    /// For each edge.
    is_suspect: Vec<bool>,
    /// For each node: he can get from there to a suspect, and he can do so by a one-way move.
    has_suspect_ahead: Vec<bool>,
    has_one_way_ahead: Vec<bool>,
    caught: Vec<Move>,
    trail: Vec<Crossroads>,
    /// The nodes that he can enter from each crossroads, and still win.
    moves: Vec<u32>,
    budget: &'a mut Budget,
}

/// Unless it `wants_all`, or if the work runs out, it may give only some, but never none if
/// there are any. He can win from `start`.
pub fn moves(
    graph: &Graph,
    start: u32,
    is_reached: &[bool],
    question: &Question,
    budget: &mut Budget,
    wants_all: bool,
) -> Result<Vec<Move>, Error> {
    let mut lister = Lister {
        graph,
        trials: Trials::new(Reduced::whole(graph)?, Detail::Locks, question)?,
        gatherer: Gatherer::new(graph)?,
        states: States::default(),
        is_suspect: filled_vec(graph.edges.len(), false)?,
        has_suspect_ahead: Vec::new(),
        has_one_way_ahead: Vec::new(),
        caught: Vec::new(),
        trail: Vec::new(),
        moves: Vec::new(),
        budget,
    };
    lister.name_suspects(is_reached)?;
    let (mut round, mut allowance, mut is_done) = (0, FIRST_ROUND, false);
    while !is_done && lister.has_work() && (wants_all || lister.caught.is_empty()) {
        round += 1;
        allowance = allowance.saturating_add(allowance / 8);
        lister.look_ahead()?;
        lister.trials.sharpen_bound(start, lister.budget)?;
        is_done = !lister.has_suspect_ahead[start as usize]
            || lister.list(start, round, allowance, wants_all)?;
    }
    if !is_done && lister.caught.is_empty() {
        return Err(Error::TooHard);
    }
    Ok(lister.caught)
}

impl Lister<'_> {
    fn has_work(&mut self) -> bool {
        !self.budget.is_spent() && !self.states.is_full(self.trials.game().used())
    }

    fn name_suspects(&mut self, is_reached: &[bool]) -> Result<(), Error> {
        let graph = self.graph;
        let wins_with_all_keys = leading_to(graph, &|id| graph.node(id).is_goal)?;
        let needs_no_key = |id| self.trials.unaided().of(id) != UNREACHABLE;
        let is_safe = collected(graph.ids().map(|id| graph.beside(id, OUT).any(needs_no_key)))?;
        for from in graph.ids().filter(|&id| is_reached[id as usize] && !graph.node(id).is_goal) {
            for (at, &Edge { other: to, direction }) in
                (graph.firsts[from as usize]..).zip(graph.edges(from))
            {
                let node = graph.node(to);
                let is_risky = direction == OUT || direction == BOTH && node.kind == Kind::Door;
                if !is_risky
                    || node.is_goal
                    || !is_reached[to as usize]
                    || !wins_with_all_keys[from as usize]
                {
                    continue;
                } else if !wins_with_all_keys[to as usize] && needs_no_key(from) && !node.is_lock()
                {
                    self.caught.try_push((from, to))?;
                } else {
                    self.is_suspect[at] = !is_safe[to as usize];
                }
            }
        }
        Ok(())
    }

    fn look_ahead(&mut self) -> Result<(), Error> {
        let graph = self.graph;
        let edges =
            |id: u32| graph.edges(id).iter().zip(&self.is_suspect[graph.firsts[id as usize]..]);
        let suspects = leading_to(graph, &|id| edges(id).any(|(_, &is_suspect)| is_suspect))?;
        let matters = |(edge, &is_suspect): (&Edge, &bool)| {
            edge.direction == OUT && (is_suspect || suspects[edge.other as usize])
        };
        self.has_one_way_ahead =
            leading_to(graph, &|id| !graph.node(id).is_goal && edges(id).any(matters))?;
        self.has_suspect_ahead = suspects;
        self.budget.charge(2 * graph.size());
        Ok(())
    }

    /// Goes depth first through the states. Says whether it got through them all.
    fn list(
        &mut self,
        start: u32,
        round: i64,
        allowance: i64,
        wants_all: bool,
    ) -> Result<bool, Error> {
        let (reserve, caught) = (self.budget.left().saturating_sub(allowance), self.caught.len());
        let beginning = self.trials.game().moment();
        let mut is_sure = self.enter(start, round)?;
        while is_sure && let Some(&Crossroads { moment, place, first_move }) = self.trail.last() {
            self.trials.game().go_back(moment);
            if self.moves.len() == first_move {
                self.states.raise(place, self.trials.game().used(), DONE)?;
                self.trail.pop();
            } else if self.budget.left() < reserve
                || !self.has_work()
                || !wants_all && self.caught.len() > caught
            {
                break;
            } else if let Some(id) = self.moves.pop() {
                is_sure = self.enter(id, round)?;
            }
        }
        let is_done = is_sure && self.trail.is_empty();
        self.trials.game().go_back(beginning);
        self.trail.clear();
        self.moves.clear();
        Ok(is_done)
    }

    /// Adds the crossroads after this node, if that state is new. Says whether all its trials had enough work.
    fn enter(&mut self, id: u32, round: i64) -> Result<bool, Error> {
        let (graph, play) = (self.graph, self.trials.game());
        // If he can always come back for a key, it makes no difference whether he has it yet.
        let takes_keys = !self.has_one_way_ahead[id as usize];
        let takes = |play: &Play, node: Node| {
            play.has_keys_to_spare(node) || takes_keys && node.kind == Kind::Key
        };
        play.stop_at(id, self.budget)?;
        let place = self.gatherer.gather(play, id, takes, self.budget)?;
        self.budget.charge(4 * QUEUEING + play.used().len());
        if self.states.of(place, play.used()) >= round {
            return Ok(true);
        }
        self.states.raise(place, play.used(), round)?;
        let first_move = self.moves.len();
        self.trail.try_push(Crossroads { moment: play.moment(), place, first_move })?;
        let ways_on = self.ways_on()?;
        for &(from, at) in &ways_on {
            let Edge { other: to, direction } = graph.edges[at];
            let (node, leads_on) =
                (self.trials.graph().node(to), self.has_suspect_ahead[to as usize]);
            if node.is_goal || !leads_on && !self.is_suspect[at] {
                continue;
            }
            // He can win from here, so the only move that he has cannot be wrong.
            if (direction == OUT || node.kind == Kind::Door) && ways_on.len() > 1 {
                if self.budget.is_spent() {
                    return Ok(false);
                }
                match self.trials.run(to, 1, 1, self.budget.left(), self.budget)? {
                    Verdict::OutOfWork => return Ok(false),
                    Verdict::Won(_) => {}
                    Verdict::Lost => {
                        if std::mem::take(&mut self.is_suspect[at]) {
                            self.caught.try_push((from, to))?;
                        }
                        continue;
                    }
                }
            }
            if leads_on {
                self.moves.try_push(to)?;
            }
        }
        let salt = (round as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15) | 1;
        sort_by_key(&mut self.moves[first_move..], |&id| u64::from(id + 1).wrapping_mul(salt));
        Ok(true)
    }

    /// The moves that lead out of what he has just gathered: each as its node, and the place of its edge.
    fn ways_on(&mut self) -> Result<Vec<(u32, usize)>, Error> {
        let (play, mut ways) = (self.trials.game(), Vec::new());
        for &from in self.gatherer.reached() {
            for (at, edge) in (self.graph.firsts[from as usize]..).zip(self.graph.edges(from)) {
                let node = play.node(edge.other);
                let is_a_move = edge.direction == OUT || edge.direction == BOTH && !node.is_floor();
                if is_a_move && play.can_open(node) {
                    ways.try_push((from, at))?;
                }
            }
        }
        Ok(ways)
    }
}

/// For each node, whether he can get from it to one that `is_wanted`, if all locks are open.
fn leading_to(graph: &Graph, is_wanted: &dyn Fn(u32) -> bool) -> Result<Vec<bool>, Error> {
    let (mut leads, mut pending) = (filled_vec(graph.nodes.len(), false)?, Vec::new());
    graph.ids().filter(|&id| is_wanted(id)).try_for_each(|id| pending.try_push(id))?;
    while let Some(id) = pending.pop() {
        if !std::mem::replace(&mut leads[id as usize], true) {
            // No play goes on from a goal.
            let mut earlier = graph.beside(id, IN).filter(|&before| !graph.node(before).is_goal);
            earlier.try_for_each(|before| pending.try_push(before))?;
        }
    }
    Ok(leads)
}

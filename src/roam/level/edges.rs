//! Gives the nodes of a grid their edges.
//!
//! ```text
//! for each room that is not floor:
//!     link it to each node beside it
//! drop each link between two nodes that lie beside the same stretch
//! give each stretch the reverse of the links to it, unless they come from a dead end
//! ```
//!
//! What lies beside a room is as good as random, so the loops here avoid branching on it.

use super::grid::Grid;
use crate::Error;
use crate::roam::graph::{BOTH, DEAD_END, Direction, Edge, Graph, NONE, OUT, reversed};
use crate::roam::rules::{Kind, Node, stairs_id};
use crate::scratch::{TryPush, collected, filled_vec};
use crate::shortcuts::Shortcut;
use crate::vector::with_bit_counting;
use std::hint::select_unpredictable;

/// An edge, as a room that is not floor sees it.
#[derive(Clone, Copy, Default)]
struct Link {
    from: u32,
    to: u32,
    direction: Direction,
    /// The other end will not list it by itself.
    needs_reverse: bool,
}

struct Linker<'a> {
    grid: &'a Grid<'a>,
    graph: Graph,
    links: Vec<Link>,
    /// For each node, a stretch that he can go to and come back from, or else the node itself.
    homes: Vec<u32>,
}

pub fn graph_of(grid: &Grid) -> Result<Graph, Error> {
    let (mut graph, homes) = (Graph::default(), collected(0..grid.node_count as u32)?);
    graph.nodes = filled_vec(grid.node_count, Node::default())?;
    graph.firsts = filled_vec(grid.node_count + 1, 0)?;
    let mut linker = Linker { grid, graph, links: Vec::new(), homes };
    match (grid.has_one_ways, grid.moves) {
        (true, 4) => linker.link_rooms::<4, true>()?,
        (true, _) => linker.link_rooms::<8, true>()?,
        (false, moves) => with_bit_counting(
            grid.problem.simd.isa,
            #[inline(always)]
            || {
                if moves == 4 {
                    linker.link_rooms::<4, false>()
                } else {
                    linker.link_rooms::<8, false>()
                }
            },
        )?,
    }
    linker.link_to_stairs()?;
    linker.drop_needless();
    linker.into_graph()
}

impl Linker<'_> {
    #[inline(always)]
    fn link_rooms<const MOVES: usize, const ONE_WAYS: bool>(&mut self) -> Result<(), Error> {
        let (grid, problem, rooms) = (self.grid, self.grid.problem, self.grid.all_but_floor()?);
        let goal = grid.node_of(problem.goal).filter(|_| !problem.exits).unwrap_or(NONE);
        // For an audit no edge is needless, since any move may be the one that strands him.
        let has_homes = !problem.ignores_health && problem.shortcuts.has(Shortcut::FewerEdges);
        let (mut links, mut len) =
            (filled_vec(rooms.len().saturating_mul(MOVES), Link::default())?, 0);
        for room in rooms {
            let (spot, mut node) = (grid.spot(room), grid.content(room)?);
            let id = grid.node(spot);
            if id == goal {
                // A prize comes too late there.
                node = Node { is_goal: true, ..if node.is_prize() { node.used() } else { node } };
            }
            // A large thing comes up once for each of its rooms.
            if std::mem::replace(&mut self.graph.nodes[id as usize], node).is_floor() {
                self.graph.list(id)?;
            }

            let (mut beside, mut count, mut home) = ([id; MOVES], 0, id);
            let new = &mut links[len..][..MOVES];
            for way in 0..MOVES {
                let next = grid.neighbour(spot, way);
                let (to, is_floor) = (grid.node(next), grid.is_floor(next));
                let direction = if ONE_WAYS && to != id { grid.direction(room, way) } else { BOTH };
                home = select_unpredictable(is_floor & has_homes & (direction == BOTH), to, home);
                new[count % MOVES] = Link { from: id, to, direction, needs_reverse: is_floor };
                // A link that goes both ways makes any later one to the same node needless.
                beside[way] = if direction == BOTH { to } else { id };
                let is_new = (to != id) & (direction != 0);
                count += usize::from(
                    beside[..way].iter().fold(is_new, |is_new, &old| is_new & (old != to)),
                );
            }
            len += count;
            self.homes[id as usize] = if node.is_goal { id } else { home };
        }
        links.truncate(len);
        self.links = links;
        Ok(())
    }

    /// All stairs of an id are one stretch, except that a goal on them is a node of its own.
    fn link_to_stairs(&mut self) -> Result<(), Error> {
        let (grid, goal) = (self.grid, self.grid.spot(self.grid.problem.goal));
        let cell = grid.cell(grid.problem.goal);
        let is_on_stairs = !grid.problem.exits
            && Some(cell) != grid.problem.rules.wall
            && stairs_id(cell).is_some();
        let goal_flights = is_on_stairs.then(|| grid.flights_from(grid.problem.goal));
        let warps = grid.warps.iter().map(|&spot| (spot, OUT));
        for (from, direction) in warps.chain(is_on_stairs.then_some((goal, BOTH))) {
            let flights = grid.flights_from(grid.room(from));
            let to_goal = (from != goal && Some(&flights) == goal_flights.as_ref()).then_some(goal);
            let to_stretch = grid.stairs.flights[flights]
                .iter()
                .map(|flight| flight.1)
                .find(|&to| grid.is_floor(to));
            for to in to_stretch.into_iter().chain(to_goal) {
                let (from, to) = (grid.node(from), grid.node(to));
                self.links.try_push(Link { from, to, direction, needs_reverse: true })?;
            }
        }
        Ok(())
    }

    /// Two nodes with the same home reach each other through it, at no cost. Counts the links left.
    fn drop_needless(&mut self) {
        let (links, homes, counts) = (&mut self.links[..], &self.homes, &mut self.graph.firsts[..]);
        let mut kept = 0;
        for at in 0..links.len() {
            let link = links[at];
            let keeps = link.needs_reverse | (homes[link.to as usize] != homes[link.from as usize]);
            links[kept] = link;
            kept += usize::from(keeps);
            counts[link.from as usize] += usize::from(keeps);
        }
        self.links.truncate(kept);
    }

    /// Sorts the links by node, and adds their reverses.
    fn into_graph(mut self) -> Result<Graph, Error> {
        let (nodes, firsts) = (&self.graph.nodes[..], &mut self.graph.firsts[..]);
        let start = self.grid.node_of(self.grid.start).unwrap_or(NONE);
        for link in &mut self.links {
            let (id, node) = (link.from, nodes[link.from as usize]);
            // Whoever starts on a door has a key less, so a map cannot pass that over.
            let is_dead_end = matches!(node.kind, Kind::Trap | Kind::Monster | Kind::Gate)
                & (firsts[id as usize] == 1)
                & (self.homes[id as usize] != id)
                & (id != start);
            link.direction = select_unpredictable(is_dead_end, DEAD_END, link.direction);
            link.needs_reverse &= !is_dead_end;
            firsts[link.to as usize] += usize::from(link.needs_reverse);
        }
        let mut end = 0;
        for first in &mut *firsts {
            end += *first;
            *first = end;
        }

        // Each node's edges are filled backwards. One more slot takes those that are not wanted.
        let mut edges = filled_vec(end + 1, Edge::default())?;
        for &Link { from, to, direction, needs_reverse } in &self.links {
            firsts[from as usize] -= 1;
            firsts[to as usize] -= usize::from(needs_reverse);
            edges[firsts[from as usize]] = Edge { other: to, direction };
            let at = select_unpredictable(needs_reverse, firsts[to as usize], end);
            edges[at] = Edge { other: from, direction: reversed(direction) };
        }
        edges.truncate(end);
        self.graph.edges = edges;
        Ok(self.graph)
    }
}

//! The level as a graph with a node for each room, in which a way has as many nodes as it has steps.
//!
//! The exception is stairs. An edge between each two flights would be too many, so those of one id meet in a
//! hub, which is a node but not a room.

use crate::roam::graph::{BOTH, Edge, Graph, OUT, reversed};
use crate::roam::level::grid::Grid;
use crate::roam::rules::{Node, moved, warp_id};
use crate::scratch::{TryPush, filled_vec, sort_by_key};
use crate::{Error, Room};

pub struct Rooms {
    /// The rooms row by row, and then the hubs. All its nodes are floor at first.
    pub graph: Graph,
    cols: u32,
    count: u32,
}

impl Rooms {
    pub fn new(grid: &Grid) -> Result<Self, Error> {
        let (rows, cols) = (grid.problem.rows as u32, grid.problem.cols as u32);
        let mut rooms = Self { graph: Graph::default(), cols, count: rows * cols };
        let (mut firsts, mut edges) = (filled_vec(1, 0)?, Vec::new());
        // The hub of each first flight, and then each hub's edges.
        let (mut hubs, mut spokes) = (filled_vec(grid.stairs.flights.len(), None)?, Vec::new());
        let mut next_hub = rooms.count;
        for room in (0..rows).flat_map(|row| (0..cols).map(move |col| Room { row, col })) {
            let spot = grid.spot(room);
            if grid.is_open(spot) {
                for way in (0..grid.moves).filter(|&way| grid.neighbour(spot, way) != spot) {
                    let direction =
                        if grid.has_one_ways { grid.direction(room, way) } else { BOTH };
                    edges.try_push(Edge { other: rooms.id(moved(room, way)), direction })?;
                }
                let flights = grid.flights_from(room);
                if !flights.is_empty() {
                    let hub = *hubs[flights.start].get_or_insert(next_hub);
                    next_hub += u32::from(hub == next_hub);
                    let direction = if warp_id(grid.cell(room)).is_some() { OUT } else { BOTH };
                    edges.try_push(Edge { other: hub, direction })?;
                    spokes.try_push((
                        hub,
                        Edge { other: rooms.id(room), direction: reversed(direction) },
                    ))?;
                }
            }
            firsts.try_push(edges.len())?;
        }
        sort_by_key(&mut spokes, |&(hub, edge)| (hub, edge.other));
        for spokes in spokes.chunk_by(|a, b| a.0 == b.0) {
            spokes.iter().try_for_each(|spoke| edges.try_push(spoke.1))?;
            firsts.try_push(edges.len())?;
        }
        rooms.graph.nodes = filled_vec(next_hub as usize, Node::default())?;
        rooms.graph.firsts = firsts;
        rooms.graph.edges = edges;
        Ok(rooms)
    }

    #[inline]
    pub fn id(&self, room: Room) -> u32 {
        room.row * self.cols + room.col
    }

    /// `None` for a hub.
    #[inline]
    pub fn room(&self, id: u32) -> Option<Room> {
        (id < self.count).then(|| Room { row: id / self.cols, col: id % self.cols })
    }
}

//! Large things: finds the thing that each part belongs to.

use super::grid::{Grid, Spot};
use crate::Error;
use crate::roam::rules::{Node, can_have_parts, way_to_the_rest};
use crate::scratch::TryPush;

#[derive(Clone, Copy)]
pub struct Part {
    pub spot: Spot,
    /// The neighbour that it names. It is `spot` until its chain is followed.
    pub next: Spot,
    /// What its chain ends in: a thing, or floor.
    pub whole: Option<Node>,
}

/// Follows each chain to its end, and no part twice. `parts` are in the order of their spots.
pub fn follow_chains(grid: &Grid, parts: &mut [Part]) -> Result<(), Error> {
    let mut chain = Vec::new();
    for first in 0..parts.len() {
        let mut spot = parts[first].spot;
        let whole = loop {
            let cell = grid.cell(grid.room(spot));
            let Ok(at) = parts.binary_search_by_key(&spot, |part| part.spot) else {
                let node = Node::of(grid.problem, cell)?;
                break can_have_parts(cell, node).then_some(node).ok_or(Error::Cell)?;
            };
            if let Some(whole) = parts[at].whole {
                break whole;
            }
            let way = way_to_the_rest(cell).ok_or(Error::Cell)?;
            let is_a_circle = parts[at].next != spot;
            parts[at].next = grid.neighbour(spot, way);
            if is_a_circle || parts[at].next == spot {
                return Err(Error::Cell);
            }
            chain.try_push(at)?;
            spot = parts[at].next;
        };
        chain.drain(..).for_each(|at| parts[at].whole = Some(whole));
    }
    Ok(())
}

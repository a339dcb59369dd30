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
    /// The room that its chain ends in, and what is there: a thing, or floor.
    pub whole: Option<Spot>,
    pub node: Node,
}

/// Follows each chain to its end, and no part twice. `parts` are in the order of their spots.
pub fn follow_chains(grid: &Grid, parts: &mut [Part]) -> Result<(), Error> {
    let mut chain = Vec::new();
    for first in 0..parts.len() {
        let mut spot = parts[first].spot;
        let whole = loop {
            let cell = grid.cell(grid.room(spot));
            let Ok(at) = parts.binary_search_by_key(&spot, |part| part.spot) else {
                break can_have_parts(cell).then_some(spot).ok_or(Error::Cell)?;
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
        let node = Node::of(grid.problem, grid.cell(grid.room(whole)))?;
        chain.drain(..).for_each(|at| (parts[at].whole, parts[at].node) = (Some(whole), node));
    }
    Ok(())
}

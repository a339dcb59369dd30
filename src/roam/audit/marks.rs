//! From the audit's nodes and moves to rooms.

use super::Move;
use crate::mark::{REACHED, SHUT, STRANDS};
use crate::output::Slot;
use crate::roam::level::Level;
use crate::roam::level::grid::{Spot, WORD};
use crate::roam::rules::{OPPOSITE, is_worth_reaching, moved};
use crate::scratch::{TryPush, collected, filled_vec, sort_by_key};
use crate::vector::bits;
use crate::{Error, Room};

/// Whether no play enters some thing, stairs or warp.
pub fn misses_something(level: &Level, is_reached: &[bool]) -> Result<bool, Error> {
    let grid = &level.grid;
    if is_reached.iter().all(|&is_reached| is_reached) {
        return Ok(false);
    }
    let is_reached = |spot: Spot| is_reached[grid.node(spot) as usize];
    let mut reached_by_a_part = Vec::new();
    for part in grid.parts.iter().filter(|part| is_reached(part.spot)) {
        reached_by_a_part.try_push(part.whole)?;
    }
    sort_by_key(&mut reached_by_a_part, |&whole| whole);
    Ok((0..grid.problem.rows).any(|row| {
        let words = (0..).step_by(WORD).zip(grid.row(row));
        let mut cols = words.flat_map(|(first, word)| bits(word.open).map(move |bit| first + bit));
        cols.any(|col| {
            let room = Room { row: row as u32, col: col as u32 };
            is_worth_reaching(grid.cell(room))
                && !is_reached(grid.spot(room))
                && reached_by_a_part.binary_search(&Some(grid.spot(room))).is_err()
        })
    }))
}

/// `strands` are in order.
pub fn write(
    level: &Level,
    is_reached: &[bool],
    strands: &[Move],
    marks: &mut [impl Slot<u8>],
) -> Result<(), Error> {
    let (grid, graph) = (&level.grid, &level.graph);
    let by_node =
        collected(is_reached.iter().map(|&is_reached| if is_reached { REACHED } else { 0 }))?;
    let mut all = filled_vec(marks.len(), 0)?;
    grid.paint(&by_node, 0, &mut all)?;
    let index = |room: Room| room.row as usize * grid.problem.cols + room.col as usize;
    let node = |room: Room| grid.node(grid.spot(room));
    let mut has_a_strand = filled_vec(graph.nodes.len(), false)?;
    strands.iter().for_each(|&(_, to)| has_a_strand[to as usize] = true);
    let mark_of = |from: u32, to: u32| match is_reached[to as usize] {
        true if has_a_strand[to as usize] && strands.binary_search(&(from, to)).is_ok() => STRANDS,
        false
            if graph.node(to).is_lock()
                && is_reached[from as usize]
                && !graph.node(from).is_goal =>
        {
            SHUT
        }
        _ => 0,
    };
    // Each move between two nodes starts or ends in a room that is not floor.
    for room in grid.all_but_floor()? {
        for way in
            (0..grid.moves).filter(|&way| grid.neighbour(grid.spot(room), way) != grid.spot(room))
        {
            let next = moved(room, way);
            for (from, way, to) in [(room, way, next), (next, OPPOSITE[way], room)] {
                if grid.can_move(from, way) {
                    all[index(to)] |= mark_of(node(from), node(to));
                }
            }
        }
    }
    let mut is_marked = filled_vec(grid.stairs.flights.len(), false)?;
    for &warp in &grid.warps {
        let flights = grid.flights_from(grid.room(warp));
        let stairs = &grid.stairs.flights[flights.clone()];
        let strands_him =
            |flight: &(u16, Spot)| mark_of(grid.node(warp), grid.node(flight.1)) == STRANDS;
        // One of them may be the goal, and all the others are one node.
        if stairs.iter().take(2).any(strands_him)
            && !std::mem::replace(&mut is_marked[flights.start], true)
        {
            stairs
                .iter()
                .filter(|flight| strands_him(flight))
                .for_each(|flight| all[index(grid.room(flight.1))] |= STRANDS);
        }
    }
    if level.start.is_none() && grid.node_of(grid.start).is_some() {
        all[index(grid.start)] = SHUT;
    }
    marks.iter_mut().zip(all).for_each(|(slot, mark)| slot.set(mark));
    Ok(())
}

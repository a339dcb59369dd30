//! Puts chests into an order in which each lies near the one before.
//!
//! A chest is a potion behind a trap in a dead end, which pays for the trip. A win takes the chests around one
//! stretch row by row, and so would cross the whole level for each row.

use crate::roam::graph::{BOTH, Edge, Graph};
use crate::roam::rules::Kind;
use crate::roam::search::win::{Stop, Win};
use crate::scratch::{collected, sort_by_key};
use crate::{Error, Room};

/// Fewer than this are not worth sorting.
pub const MANY_CHESTS: usize = 8;

/// He starts with `hp`, and has no cap. `rooms` has a room for each stop.
pub fn sort_chests(graph: &Graph, win: &mut Win, rooms: &[Room], mut hp: i64) -> Result<(), Error> {
    let (stops, mut first) = (&mut win.stops, 0);
    while first + 1 < stops.len() {
        // He can afford each of these as he is, and so in any order.
        let entry = chest(graph, &stops[first]).filter(|_| first > 0);
        let is_alike = |stop: &&Stop| {
            let (Some((hub, trap)), Some((first_hub, first_trap))) = (chest(graph, stop), entry)
            else {
                return false;
            };
            hub == first_hub && trap < hp - (stops[first].traps - first_trap)
        };
        let end = first + stops[first..].iter().take_while(is_alike).count().max(1);
        if end - first >= MANY_CHESTS {
            let mut sorted = collected((first..end).map(|at| (along_curve(rooms[at]), stops[at])))?;
            sort_by_key(&mut sorted, |chest| chest.0);
            let trap = |stop: &Stop| chest(graph, stop).map_or(0, |chest| chest.1);
            // He crosses a chest's trap on the way to it, and again on the way to the next stop.
            for (at, (_, new)) in (first..).zip(sorted) {
                let more = trap(&new) - trap(&stops[at]);
                stops[at] = Stop { traps: stops[at].traps + more, ..new };
                stops[at + 1].traps += more;
            }
        }
        hp += stops[first..end].iter().map(|stop| stop.node.value - stop.traps).sum::<i64>();
        first = end;
    }
    Ok(())
}

/// For a chest: the node that its trap leads to, and that trap's damage.
fn chest(graph: &Graph, stop: &Stop) -> Option<(u32, i64)> {
    let guard = graph.only_neighbour(stop.id)?;
    let &[Edge { other: a, direction: BOTH }, Edge { other: b, direction: BOTH }] =
        graph.edges(guard)
    else {
        return None;
    };
    let (hub, trap) = (if a == stop.id { b } else { a }, graph.node(guard));
    let pays = stop.node.kind == Kind::Potion && stop.node.value >= 2 * trap.damage();
    let is_free = graph.node(hub).is_floor() || graph.node(hub).is_prize();
    (pays && is_free && trap.kind == Kind::Trap && !trap.is_goal).then_some((hub, trap.damage()))
}

/// How far along a Hilbert curve a room lies. Rooms that follow each other on that curve are neighbours.
fn along_curve(Room { mut row, mut col }: Room) -> u64 {
    let mut distance = 0;
    for bit in (0..u32::BITS).rev() {
        let (is_below, is_right) = (row >> bit & 1, col >> bit & 1);
        distance = distance << 2 | u64::from((3 * is_right) ^ is_below);
        // In the upper quarters the curve is mirrored.
        if is_below == 0 {
            (row, col) = if is_right == 0 { (col, row) } else { (!col, !row) };
        }
    }
    distance
}

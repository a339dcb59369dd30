//! Joins runs into nodes, by union-find. A run's parent is always an earlier run.

use super::grid::{Grid, WORD, Word};
use crate::Error;
use crate::scratch::collected;
use crate::vector::bits;

/// Each run's node, and how many nodes there are. They are numbered in the order of their first rooms.
#[inline]
pub fn number_nodes(grid: &Grid, runs: usize) -> Result<(Vec<u32>, usize), Error> {
    let mut parents = collected(0..runs as u32)?;
    join_floors(grid, &mut parents);
    for flights in grid.stairs.flights.chunk_by(|a, b| a.0 == b.0) {
        // Stairs that are the goal stay a node of their own.
        let mut spots = flights.iter().map(|flight| flight.1).filter(|&spot| grid.is_floor(spot));
        if let Some(first) = spots.next() {
            spots.for_each(|spot| join(&mut parents, grid.run(first), grid.run(spot)));
        }
    }
    for part in grid.parts.iter().filter(|part| part.node.is_thing() && !grid.is_cut(part)) {
        join(&mut parents, grid.run(part.spot), grid.run(part.next));
    }
    let mut count = 0;
    for run in 0..runs {
        let parent = parents[run] as usize;
        parents[run] = count;
        parents[run] = parents[parent];
        count += u32::from(parent == run);
    }
    Ok((parents, count as usize))
}

#[inline]
fn join_floors(grid: &Grid, parents: &mut [u32]) {
    let words = &grid.words[..];
    for at in grid.width + 1..words.len() - 1 {
        let above = at - grid.width;
        let (here, up) = (&words[at], &words[above]);
        if here.floor & words[at - 1].floor >> (WORD - 1) != 0 {
            join(parents, here.run(0), here.run(0) - 1);
        }
        for bit in bits(here.floor & up.floor & (here.starts | up.starts)) {
            join(parents, here.run(bit), up.run(bit));
        }
        if grid.moves == 4 {
            continue;
        }
        for side in [-1, 1] {
            // The bits of the rooms one column to that side.
            let beside = |at: usize, of: fn(&Word) -> u64| match side {
                -1 => of(&words[at]) << 1 | of(&words[at - 1]) >> (WORD - 1),
                _ => of(&words[at]) >> 1 | of(&words[at + 1]) << (WORD - 1),
            };
            let joined_anyway = up.floor | beside(at, |word| word.floor);
            let mut diagonal = here.floor & beside(above, |word| word.floor) & !joined_anyway;
            if !grid.cuts_corners {
                diagonal &= up.clear & beside(at, |word| word.clear);
            }
            for bit in bits(diagonal) {
                let spot = (above * WORD + bit).wrapping_add_signed(side);
                join(parents, here.run(bit), grid.run(spot));
            }
        }
    }
}

#[inline]
fn join(parents: &mut [u32], a: usize, b: usize) {
    let [a, b] = [a, b].map(
        #[inline]
        |mut run| {
            while parents[parents[run] as usize] != parents[run] {
                parents[run] = parents[parents[run] as usize];
                run = parents[run] as usize;
            }
            parents[run]
        },
    );
    parents[a.max(b) as usize] = a.min(b);
}

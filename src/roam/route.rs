//! A route: the winning tour, tidied and walked.

use super::graph::Level;
use super::node::Knight;
use super::solver::answer;
use super::tidy::Tidier;
use super::walk::Walker;
use crate::problem::Problem;
use crate::{Error, Step, UNREACHABLE};

/// A walk can lead over things that make others needless, and then it is tidied and walked again.
const MOST_WALKS: usize = 8;

pub(crate) fn route(problem: &Problem, cells: &[i32]) -> Result<Vec<Step>, Error> {
    let level = Level::new(problem, cells)?;
    let mut answer = answer(&level, problem.hp)?;
    if answer.hp == UNREACHABLE {
        return Ok(Vec::new());
    }
    let (knight, cap) = (Knight::new(problem, answer.hp), problem.cap_for(answer.hp));
    let mut work = level.work_limit();
    let graph = answer.layer.as_ref().map_or(&level.graph, |layer| &layer.graph);
    Tidier::new(graph, knight, cap)?.tidy(&mut answer.tour, &mut work, &|_| true)?;
    let mut walker = Walker::new(&level, knight, cap)?;
    walker.walk(&answer.tour, answer.layer.as_ref())?;
    drop(answer);

    let mut tidier = Tidier::new(&level.graph, knight, cap)?;
    for _ in 1..MOST_WALKS {
        let mut has_changed = false;
        while work > 0 && walker.trail.cut_a_side_trip(&mut work)? {
            has_changed = true;
        }
        // What he picks up on his way anyway goes last, so that it can stand in for the rest.
        let mut tour = std::mem::take(&mut walker.trail.tour);
        has_changed |=
            tidier.tidy(&mut tour, &mut work, &|id| !walker.is_on_the_way[id as usize])?;
        if !has_changed {
            break;
        }
        tidier.tidy(&mut tour, &mut work, &|_| true)?;
        work -= walker.walk(&tour, None)?;
    }
    Ok(walker.trail.steps)
}

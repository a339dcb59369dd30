//! The heat map, and what to say of the rooms that have no need.

use super::{Game, Report};
use crate::level::Content;
use dungeon::{Error, Options, Room, UNREACHABLE};

/// For a map that only tells which rooms are hopeless.
const LITTLE_WORK: u64 = 100_000;

pub struct Heat {
    pub needs: Vec<i64>,
    pub is_exact: bool,
    /// If there is no route: the rooms without a need that he can get to.
    pub is_cut_off: Vec<bool>,
    /// No need, but he might win from there with the keys and the fights of his way there behind him.
    pub depends_on_the_way: Vec<bool>,
}

impl Heat {
    pub fn of(report: &Report) -> Result<Self, Error> {
        let (game, call) = (&report.game, report.game.call());
        let (needs, is_exact) =
            call.needs(&call.options.full_hp(game.full_hp && game.start.is_some()))?;
        let is_lost = report.route.is_empty() && report.is_exact;
        let mut is_cut_off = match (game.start.filter(|_| is_lost), &report.audit) {
            (Some(_), Ok(audit)) => audit.is_reached.clone(),
            (Some(start), Err(super::NoAudit::NotFree)) => ahead_of(start, game)?,
            _ => vec![false; needs.len()],
        };
        is_cut_off
            .iter_mut()
            .zip(&needs)
            .for_each(|(is_cut_off, &need)| *is_cut_off &= need == UNREACHABLE);

        let has_no_need =
            |index: usize| needs[index] == UNREACHABLE && call.content(index) != Content::Wall;
        let mut depends_on_the_way = vec![false; needs.len()];
        if (game.level.has_entities || report.has_doubts) && game.level.indices().any(has_no_need) {
            let cleared = game
                .call_at_best()
                .without(|content| content.is_lock() || matches!(content, Content::Monster(_)));
            let cap = report.hp().map_or(game.max_hp.unwrap_or(0), |hp| game.cap_with(hp));
            let (at_best, _) = cleared
                .needs(&cleared.options.full_hp(false).max_hp(cap).work_limit(LITTLE_WORK))?;
            depends_on_the_way = game
                .level
                .indices()
                .map(|index| has_no_need(index) && at_best[index] != UNREACHABLE)
                .collect();
        }
        Ok(Self { needs, is_exact: is_exact && !report.has_doubts, is_cut_off, depends_on_the_way })
    }
}

/// The rooms that he can get to by moving towards the goal. It is the map of the way back.
fn ahead_of(start: Room, game: &Game) -> Result<Vec<bool>, Error> {
    let level = &game.level;
    let cells: Vec<_> =
        level.indices().map(|index| i32::from(level.content(index) == Content::Wall)).collect();
    let goal = game.goals.first().copied().unwrap_or(level.room(cells.len() - 1));
    let back = Options::new().wall(1).start(goal.row, goal.col).goal(start.row, start.col);
    let mut needs = vec![0; cells.len()];
    dungeon::hp_map(&cells, level.rows, level.cols, &back, &mut needs)?;
    Ok(needs.into_iter().map(|need| need != UNREACHABLE).collect())
}

//! The things that he could use next.

use super::Trials;
use super::streaks::Streak;
use crate::Error;
use crate::roam::budget::{Budget, QUEUEING};
use crate::roam::graph::{BOTH, Edge, OUT};
use crate::roam::rules::Kind;
use crate::scratch::TryPush;

/// A node to go to.
#[derive(Clone, Copy)]
pub struct Choice {
    /// The highest is tried first.
    pub promise: i64,
    pub id: u32,
    /// The damage on the way there.
    pub traps: i64,
}

#[derive(Default)]
pub struct Found {
    /// The node from which he wins unaided with the most to spare.
    pub win: Option<Choice>,
    /// He can get to a potion that would overflow, or go where coming back is not free.
    pub is_urgent: bool,
}

impl Trials {
    /// Adds the things that he can get to without passing another.
    pub(super) fn add_choices(
        &mut self,
        from: u32,
        streak: &Streak,
        budget: &mut Budget,
    ) -> Result<Found, Error> {
        let (play, mut found) = (&self.play, Found::default());
        let (graph, hp) = (play.graph(), play.knight.hp);
        let mut to_win = hp + 1;
        self.streaks.is_best_visit(streak, from, hp)?;
        self.queue.restart(0);
        self.queue.push(0, from)?;
        while let Some((so_far, id)) = self.queue.pop().filter(|entry| entry.0 + 1 < to_win) {
            budget.charge(graph.edges(id).len());
            for &Edge { other: next, direction } in graph.edges(id) {
                let node = play.node(next);
                if direction & OUT == 0 || !play.knight.can_open(node) {
                    continue;
                }
                let need = if node.is_goal { node.need(1) } else { self.unaided.of(next) };
                if need < to_win - so_far {
                    found.win = Some(Choice { promise: 0, id: next, traps: so_far });
                    to_win = so_far + need;
                }
                found.is_urgent |=
                    node.kind == Kind::Trap || direction != BOTH || node.value > play.cap - hp;
                let traps = so_far + node.trap_damage();
                if node.is_goal
                    || hp - so_far
                        < node
                            .need(1)
                            .max(self.under_cap.as_ref().map_or(1, |needs| needs.of(next)))
                    || !self.streaks.is_best_visit(streak, next, hp - traps)?
                {
                    continue;
                }
                budget.charge(QUEUEING);
                match node.is_thing() {
                    true => self.choices.try_push(Choice { promise: 0, id: next, traps })?,
                    false => self.queue.push(traps, next)?,
                }
            }
        }
        Ok(found)
    }
}

//! Drops the choices that are sure to lose, and puts the most promising of the others last. The order
//! changes how soon a win is found, and never an answer.

use super::Trials;
use crate::Error;
use crate::roam::budget::Budget;
use crate::roam::search::bound::Spare;
use crate::scratch::sort_by_key;

impl Trials {
    /// For the choices from `first` on.
    pub(super) fn order_choices(&mut self, first: usize, budget: &mut Budget) -> Result<(), Error> {
        let (play, mut kept) = (&mut self.play, first);
        let has_blockers = play.graph().has_blockers();
        if play.bound.is_none() && self.choices.len() < first + 2 {
            return Ok(());
        }
        for at in first..self.choices.len() {
            let (mut choice, mut knight) = (self.choices[at], play.knight);
            let (node, hp) = (play.graph().node(choice.id), knight.hp);
            knight.hp -= choice.traps;
            knight.enter(node, play.cap);
            let wasted = hp - choice.traps + node.value - knight.hp;
            choice.promise = match &mut play.bound {
                Some(bound) => {
                    let Spare { at_worst, at_the_end } =
                        bound.spare_after(choice.id, &knight, budget)?;
                    if at_worst < 0 {
                        continue;
                    }
                    // Among equals he takes a prize, or else goes on towards the goal.
                    let tie =
                        i64::from(bound.is_choke(choice.id)) + 2 * i64::from(!node.is_blocker());
                    4 * (at_worst - hp + 3 * (at_the_end - hp) - 2 * wasted) + tie
                }
                // A potion that pays for the way there and back comes first.
                None if has_blockers && 2 * choice.traps < node.value - wasted => {
                    i64::MAX - choice.traps
                }
                None if has_blockers => node.value.min(0) - choice.traps - wasted,
                None => knight.hp.saturating_sub(self.unaided.of(choice.id)),
            };
            self.choices[kept] = choice;
            kept += 1;
        }
        self.choices.truncate(kept);
        sort_by_key(&mut self.choices[first..], |choice| (choice.promise, choice.id));
        Ok(())
    }
}

//! Floods backwards from the goals. Each changes the rules in its own way, and so gives each node a
//! health that is enough, or one that no less can win with.
//!
//! Except in `at_least_under_cap`, no node is reopened. So no way passes a node twice, and each can
//! really be walked.

use crate::roam::budget::Budget;
use crate::roam::graph::flood::{Costs, Flood};
use crate::roam::graph::{Graph, IN, NONE};
use crate::roam::rules::{Colours, Kind, Node};
use crate::{Error, UNREACHABLE};

/// Enough whatever he has used, as long as he has keys of these colours. He goes to a goal, or to one
/// of the nodes whose needs are `known`.
pub fn unaided(
    graph: &Graph,
    cap: i64,
    keys: Colours,
    known: &[(u32, i64)],
) -> Result<Costs, Error> {
    let (mut flood, once) = (Flood::new(graph)?, &mut Budget::unlimited());
    for &(id, need) in known {
        flood.reach(id, if need <= cap { need } else { UNREACHABLE }, NONE, once)?;
        // The way on from a potion may count on that very potion, which a cap would then waste.
        if graph.node(id).kind == Kind::Potion {
            flood.settle(id);
        }
    }
    backwards::<false>(flood, graph, cap, once, |node, rest| unaided_need(node, rest, keys))
}

/// A node's need if potions and keys do nothing, and he opens no door short of the goal.
#[inline]
pub fn unaided_need(node: Node, to_leave: i64, keys: Colours) -> i64 {
    match node.opens_to(keys) && (node.kind != Kind::Door || node.is_goal) {
        true => to_leave.saturating_add(node.damage()),
        false => UNREACHABLE,
    }
}

/// Enough while all potions are in place. He drinks those on his way, and opens no lock.
pub fn drinking_on_the_way(graph: &Graph, cap: i64, budget: &mut Budget) -> Result<Costs, Error> {
    let need = |node: Node, rest| if node.is_lock() { UNREACHABLE } else { node.need(rest) };
    backwards::<false>(Flood::new(graph)?, graph, cap, budget, need)
}

/// A lower bound: only traps hurt, and potions heal fully each time. `None` if the budget runs out.
pub fn at_least_under_cap(
    graph: &Graph,
    cap: i64,
    budget: &mut Budget,
) -> Result<Option<Costs>, Error> {
    let need =
        |node: Node, rest| if node.kind == Kind::Potion { 1 } else { rest + node.trap_damage() };
    let needs = backwards::<true>(Flood::new(graph)?, graph, cap, budget, need)?;
    Ok((!budget.is_spent()).then_some(needs))
}

/// Floods from the goals, and from what `flood` has reached already. `need` says what it takes to enter
/// a node, so as to leave it with so much. A flood that `REOPENS` nodes stops when the budget is spent.
#[inline]
fn backwards<const REOPENS: bool>(
    mut flood: Flood,
    graph: &Graph,
    cap: i64,
    budget: &mut Budget,
    need: impl Fn(Node, i64) -> i64,
) -> Result<Costs, Error> {
    let within_cap = |need: i64| if need <= cap { need } else { UNREACHABLE };
    budget.charge(graph.nodes.len() / 4);
    for &goal in &graph.goals {
        flood.reach(goal, within_cap(need(graph.node(goal), 1)), NONE, budget)?;
        flood.settle(goal);
    }
    while let Some((rest, id)) = flood.pop() {
        if !REOPENS {
            flood.settle(id);
        } else if budget.is_spent() {
            break;
        }
        flood.spread(graph, id, IN, budget, |before| within_cap(need(graph.node(before), rest)))?;
    }
    Ok(flood.costs)
}

//! Makes one stretch of all floor that can reach each other, even if only by going around.
//!
//! These are the strongly connected components, by Kosaraju's algorithm.

use crate::Error;
use crate::roam::graph::{Graph, IN};
use crate::roam::rules::Node;

/// Also returns each old node's new one.
pub fn joined(graph: &Graph) -> Result<(Graph, Vec<u32>), Error> {
    let order = graph
        .finishing_order(|from, to| graph.node(from).is_floor() && graph.node(to).is_floor())?;
    let groups =
        graph.groups(order.into_iter().rev(), IN, |id| Some(graph.node(id)), Node::is_floor)?;
    let (mut graph, new_ids) = graph.merged(groups)?;
    graph.ids().try_for_each(|id| graph.list(id))?;
    Ok((graph, new_ids))
}

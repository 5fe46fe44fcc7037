//! Inlines calls, callees first, so that each body is gone through once.

use super::greedy::apply_once;
use super::*;
use crate::eval::Evaluator;
use petgraph::graph::DiGraph;
use rustc_hash::{FxHashMap, FxHashSet};

/// Applies the rules to each call that the function accepts, unless its callee has no body or leads back to itself.
/// Then removes the private functions that nothing refers to any more.
pub(super) fn inline_bottom_up(session: &Session, ir: &mut Ir, args: &[Val]) -> Result<(), Diagnostic> {
    let (cx, sets, mut limits) = (session.cx, rule_sets(argument(args, 0))?, Limits::for_module(ir));
    let is_defined =
        |ir: &Ir, op: OpId| cx[ir.kind(op)].has(cx.traits.function) && ir.inner_blocks(op).next().is_some();
    let mut graph = DiGraph::<OpId, ()>::default();
    let nodes: FxHashMap<_, _> =
        ir.walk().into_iter().filter(|&op| is_defined(ir, op)).map(|op| (op, graph.add_node(op))).collect();
    for node in graph.node_indices() {
        for (_, callee) in calls_in(session, ir, graph[node])? {
            nodes.get(&callee).into_iter().for_each(|&callee| _ = graph.add_edge(node, callee, ()));
        }
    }
    let mut inlinable = FxHashSet::default();
    for group in petgraph::algo::kosaraju_scc(&graph) {
        for (call, callee) in
            group.iter().map(|&node| calls_in(session, ir, graph[node])).collect::<Result<Vec<_>, _>>()?.concat()
        {
            let is_wanted = || Evaluator::at(session, ir, call).call(argument(args, 1), vec![Val::Op(call)]);
            if inlinable.contains(&callee)
                && ir.is_live(call)
                && matches!(is_wanted().map_err(|stop| stop.at(cx, ir, call))?, Val::Bool(true))
            {
                apply_once(session, ir, call, &sets, &mut limits)?;
            }
        }
        if let [only] = group[..]
            && !graph.contains_edge(only, only)
        {
            inlinable.insert(graph[only]);
        }
    }
    let whole = &*ir;
    let named = |op| cx.references(whole, op).into_iter().filter_map(move |name| session.lookup(whole, op, name));
    let used: FxHashSet<_> = ir.walk().into_iter().flat_map(named).collect();
    let unused: Vec<_> =
        graph.node_weights().copied().filter(|op| !used.contains(op) && cx.is_private(ir, *op)).collect();
    unused.into_iter().for_each(|function| _ = ir.erase(function));
    Ok(())
}

/// Each call with its callee, the last first: a body of several blocks splits the block, which moves the rest of it.
fn calls_in(session: &Session, ir: &Ir, function: OpId) -> Result<Vec<(OpId, OpId)>, Diagnostic> {
    let calls =
        ir.walk_from([function]).into_iter().rev().filter(|&op| session.cx[ir.kind(op)].has(session.cx.traits.call));
    calls.filter_map(|call| session.called(ir, call).map(|callee| Some((call, callee?))).transpose()).collect()
}

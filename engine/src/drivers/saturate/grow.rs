//! Applies rules to a graph, round after round.

use super::graph::may_enter;
use super::*;
use crate::eval::{Choices, Evaluator};
use crate::ir::{Footprint, Template};

/// How many ways of matching one rule at one node are tried in a round.
const MAX_MATCHES: usize = 64;
/// And how many after the first in all, for each node that the graph may gain. Most find only what is there already.
const MATCHES_PER_NODE: usize = 8;

/// What a rule has made of an op, and the choices that it has met on the way.
pub(super) type Attempt = (Option<Box<Template>>, Choices);

impl Saturation<'_> {
    pub(super) fn grow(&self, graph: &mut Graph, ir: &mut Ir) -> Result<Stop, Diagnostic> {
        let cx = self.session.cx;
        let rules = self.sets.iter().flat_map(|&set| &cx[set].rules);
        // A guard may look one step further than the pattern.
        let depth = rules.map(|&rule| cx[rule].arm.pattern.depth()).max().unwrap_or(0);
        let growth = self.growth[1].saturating_mul(graph.entries.len()).saturating_add(self.growth[0]);
        let (most_nodes, mut first_new) = (graph.entries.len().saturating_add(growth), 0);
        graph.spare_matches = growth.saturating_mul(MATCHES_PER_NODE);
        for round in 0.. {
            let due = graph.rebuild(ir, first_new, depth);
            first_new = graph.entries.len();
            match () {
                _ if due.is_empty() => break,
                _ if first_new >= most_nodes || round > 0 && graph.spare_matches == 0 => return Ok(Stop::OutOfNodes),
                _ if round == self.rounds => return Ok(Stop::OutOfRounds),
                _ => {}
            }
            for at in due {
                self.fold(graph, ir, at)?;
                // Regrouping work on constants gains nothing, and has no end.
                let entry = &graph.entries[at];
                let is_idle = !entry.is_original && graph.egraph[entry.class].data.is_invariant;
                for rule in self.rules(entry.kind).filter(|_| !is_idle) {
                    if graph.entries.len() < most_nodes {
                        self.apply(graph, ir, rule, at, round > 0)?;
                    }
                }
            }
        }
        Ok(Stop::Settled)
    }

    /// Adds the constants that an op gives, if its operands are known numbers.
    fn fold(&self, graph: &mut Graph, ir: &mut Ir, at: usize) -> Result<(), Diagnostic> {
        let (root, choices) = (graph.entries[at].op, Choices::default());
        if !graph.egraph[graph.entries[at].class].data.is_invariant {
            return Ok(());
        }
        let mut evaluator = Evaluator::at(self.session, ir, root);
        evaluator.equivalents = Some((&*graph, &choices));
        graph.proof.start_attempt();
        if let Some(plan) = planned(evaluator.plan_folding(root), self.session.cx, ir, root)? {
            self.learn(graph, ir, plan, None, at);
        }
        Ok(())
    }

    /// Adds what `rule` makes of an entry in each way that it matches.
    fn apply(&self, graph: &mut Graph, ir: &mut Ir, rule: RuleId, at: usize, is_late: bool) -> Result<(), Diagnostic> {
        let (root, mut choices) = (graph.entries[at].op, Choices::default());
        for _ in 0..MAX_MATCHES {
            graph.proof.start_attempt();
            // A rule can fail on a derived form, as when a factor grows round after round. That is no fault of the input.
            let outcome = self.attempt(graph, ir, rule, root, &mut choices);
            if let Some(plan) = if is_late { outcome.unwrap_or_default() } else { outcome? } {
                self.learn(graph, ir, plan, Some(rule), at);
            }
            if !choices.advance() || graph.spare_matches == 0 {
                break;
            }
            graph.spare_matches -= 1;
        }
        Ok(())
    }

    /// What `rule` makes of `root` with these choices, or has made of an op whose classes look the same.
    fn attempt(
        &self,
        graph: &Graph,
        ir: &Ir,
        rule: RuleId,
        root: OpId,
        choices: &mut Choices,
    ) -> Result<Option<Plan>, Diagnostic> {
        let purpose: smallvec::SmallVec<[_; 8]> = [u64::from(rule.0)].into_iter().chain(choices.fixed()).collect();
        let mut task = Task::about(self.session, ir, root, &purpose);
        task.graph = Some(graph);
        let replay = |(template, met): &Attempt, seen: &Footprint| {
            choices.clone_from(met);
            template.as_ref().map(|template| template.to_plan(ir, seen))
        };
        // An explanation needs the premises, which only an evaluation takes down.
        let is_explained = graph.proof.is_wanted;
        if !is_explained && let Some(plan) = self.attempts.recall(task, replay) {
            return Ok(plan);
        }
        let evaluate = || {
            let mut evaluator = Evaluator::at(self.session, ir, root);
            evaluator.equivalents = Some((graph, &*choices));
            planned(evaluator.plan_rule(rule, root), self.session.cx, ir, root)
        };
        if is_explained {
            return evaluate();
        }
        self.attempts.learn(task, evaluate, |outcome, seen| match outcome.as_ref().ok()? {
            Some(plan) => Some(((Some(plan.to_template(seen)?.into()), choices.clone()), plan.size())),
            None => Some(((None, choices.clone()), 0)),
        })
    }

    fn learn(&self, graph: &mut Graph, ir: &mut Ir, plan: Plan, rule: Option<RuleId>, at: usize) {
        let (session, root, after) = (self.session, graph.entries[at].op, graph.entries[at].after);
        if !plan.is_self_contained() {
            return;
        }
        let own = ir.op(root).results().zip(plan.results.iter().copied());
        let pairs: Vec<_> = own.chain(plan.moves.equated.iter().copied()).collect();
        let built = ir.adopt(plan);
        if !built.iter().all(|&op| may_enter(session.cx, ir, op)) {
            return;
        }
        graph.proof.note_rewrite(rule, root, &built, &pairs);
        built.into_iter().for_each(|op| _ = graph.add(session, ir, op, after, false));
        for (old, new) in pairs {
            let (old, new) = (graph.class_or_leaf(session, ir, old), graph.class_or_leaf(session, ir, new));
            graph.unite(old, new);
        }
    }
}

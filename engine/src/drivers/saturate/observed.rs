//! Tells an observer which rewrites an e-graph has kept, and what has become of the rules that it asks about.

use super::graph::may_enter;
use super::*;
use crate::eval::{Choices, Evaluator};
use crate::observe::{Event, Miss, Offer};
use rustc_hash::FxHashSet;
use std::collections::BTreeSet;

const DEARER: &str = "it applies, but the e-graph found its result no cheaper than what it chose";
const UNUSED: &str = "it applies, but the e-graph did not take its result: it had reached a limit, or the rule builds \
    an op with effects, or the op is derived work on constants";

/// What an event of a graph comes to if the result of the greedy driver is cheaper than that graph's.
pub(super) fn outdone(event: Event) -> Option<Event> {
    let Event::Rewritten(rewrite) = event else { return Some(event) };
    let miss = Miss { site: rewrite.site, rule: rewrite.rule?, reason: DEARER.to_owned(), span: None, was_tried: true };
    Some(Event::Missed(miss))
}

impl Saturation<'_> {
    fn offer(&self) -> Offer<'_> {
        Offer { sets: &self.sets, has_choices: true, ..Offer::default() }
    }

    /// Tells of the rules that will be tried on no op of a graph.
    pub(super) fn tell_obstacles(&self, ir: &Ir) {
        for op in ir.walk() {
            let obstacle = "the op has effects or no result, so it enters no e-graph";
            let obstacle = (!may_enter(self.session.cx, ir, op)).then_some(obstacle);
            self.session.hopefuls(ir, op, Offer { obstacle, ..self.offer() });
        }
    }

    /// `kept` are the reasons that lead to the chosen program.
    pub(super) fn tell_choices(&self, graph: &Graph, ir: &Ir, kept: &BTreeSet<usize>) {
        let (session, reasons) = (self.session, &graph.proof.reasons);
        let applied: FxHashSet<_> = reasons.iter().map(|reason| (reason.rule, reason.root)).collect();
        for entry in &graph.entries {
            for rule in session.hopefuls(ir, entry.op, self.offer()) {
                let choices = Choices::default();
                let evaluator = || {
                    let mut evaluator = Evaluator::at(session, ir, entry.op);
                    evaluator.equivalents = Some((graph, &choices));
                    evaluator
                };
                if applied.contains(&(Some(rule), entry.op)) {
                    session.tell_outcome(ir, entry.op, rule, DEARER.to_owned(), None);
                } else {
                    session.tell_miss(ir, entry.op, rule, &evaluator, UNUSED);
                }
            }
        }
        for reason in kept.iter().map(|&at| &reasons[at]).filter(|reason| !reason.replaced.is_empty()) {
            let pending = session.before_rewrite(ir, reason.root, reason.rule, reason.replaced.clone());
            session.after_rewrite(ir, *pending, &reason.built);
        }
    }
}

//! Equality saturation on egg. Each block is cut into pieces, and each piece gets a graph of its own.
//!
//! Each e-node is backed by an op, so that rules run as in any other driver. The ops that rules build stay outside
//! the module until extraction picks them. Only pure ops enter; the others keep their order.

mod components;
mod emit;
mod graph;
mod grow;
mod observed;
mod options;
mod prices;
mod proof;
mod report;
mod select;

pub use report::{ClassView, Exploration, Journal, NodeView, Step, Stop};

use super::*;
use crate::ir::{BlockId, Location};
use crate::memo::Memo;
use graph::Graph;
use options::Options;
use prices::Prices;

const DEFAULT_ROUNDS: usize = 8;
const DEFAULT_GROWTH: usize = 50_000;
/// No rule sees the alternatives in another piece.
const PIECE_OPS: usize = 4096;

/// Each rule that has led to the result, with the place of the op that it was applied to.
type Rewrites = Vec<(RuleId, Location)>;

struct Saturation<'a> {
    session: &'a Session<'a>,
    sets: Vec<RuleSetId>,
    rounds: usize,
    /// How many nodes a graph may gain, and how many more for each that it starts with.
    growth: [usize; 2],
    attempts: Memo<grow::Attempt>,
    prices: Memo<prices::Cost>,
    rewrites: Rewrites,
    report: Exploration,
}

pub(super) fn saturate(session: &Session, ir: &mut Ir, args: &[Val]) -> Result<(), Diagnostic> {
    let limit = |at, default| argument(args, at).as_number().map_or(default, |limit| limit as usize);
    let mut run = Saturation {
        session,
        sets: named_sets(session.cx, argument(args, 0))?,
        rounds: limit(1, DEFAULT_ROUNDS),
        growth: [limit(2, DEFAULT_GROWTH), limit(3, 0)],
        attempts: Memo::default(),
        prices: Memo::default(),
        rewrites: Vec::new(),
        report: Exploration::default(),
    };
    super::tidy::drop_unreachable_blocks(ir);
    let is_explained = session.options.journal.is_some();
    let cost_before = if is_explained { prices::of_module(&run, ir) } else { 0 };
    if session.is_observed() {
        run.tell_obstacles(ir);
    }
    if ir.walk().into_iter().any(|op| run.rules(ir.kind(op)).next().is_some()) {
        let (eager, eager_events) = session.withholding(|| run.greedy_result(ir));
        let (mut outcome, mut events) = session.withholding(|| run.module(ir));
        if let Some((other, cost, rewrites)) = eager
            && outcome.is_ok()
            && cost < prices::of_module(&run, ir)
        {
            (*ir, run.rewrites, run.report) = (other, rewrites, Exploration::default());
            session.forget_module();
            let earlier = events.into_iter().filter_map(observed::outdone).chain(eager_events);
            (outcome, events) = session.withholding(|| run.module(ir));
            events.splice(..0, earlier);
        }
        events.into_iter().for_each(|event| session.tell(event, None));
        outcome?;
    }
    if let Some(journal) = &session.options.journal {
        let costs = [cost_before, prices::of_module(&run, ir)];
        journal.add(run.report.finished(session.cx, ir, &run.sets, costs, &run.rewrites));
    }
    Ok(())
}

/// The sets themselves, or their names with commas between.
fn named_sets(cx: &Context, given: &Val) -> Result<Vec<RuleSetId>, Diagnostic> {
    let Val::Str(names) = given else { return rule_sets(given) };
    let known = || cx.program.rule_sets.iter().map(|set| &*set.name);
    let find = |name: &str| match known().rposition(|own| own == name.replace('-', "_")) {
        Some(at) => Ok(RuleSetId(at as u32)),
        None => {
            Err(Diagnostic::new(format!("there is no set of rules `{name}`{}", crate::did_you_mean(name, known()))))
        }
    };
    names.split(',').map(find).collect()
}

impl Saturation<'_> {
    fn rules(&self, kind: opforge_dsl::program::OpKind) -> impl Iterator<Item = RuleId> {
        let of_set = move |&set| self.session.cx.rules_for_kind(set, kind);
        self.sets.iter().flat_map(of_set).copied().filter(|&rule| self.session.allows(rule))
    }

    /// What the one-way rules make of the module, with its cost, if they change it and come to an end.
    fn greedy_result(&self, ir: &Ir) -> Option<(Ir, prices::Cost, Rewrites)> {
        let has_one_way_rule = |op| self.rules(ir.kind(op)).any(|rule| !self.session.cx[rule].two_way);
        let mut other = ir.walk().into_iter().any(has_one_way_rule).then(|| ir.clone())?;
        let rewrites = greedy::listing_rules(self.session, &mut other, &self.sets).ok().filter(|all| !all.is_empty());
        let found = rewrites.map(|rewrites| (prices::of_module(self, &other), rewrites));
        self.session.forget_module();
        found.map(|(cost, rewrites)| (other, cost, rewrites))
    }

    /// Inner blocks come first, so that an op with regions is labelled by what they will hold.
    fn module(&mut self, ir: &mut Ir) -> Result<(), Diagnostic> {
        let blocks: Vec<_> = ir.walk().into_iter().flat_map(|op| ir.inner_blocks(op)).collect();
        for &block in blocks.iter().rev() {
            let ops: Vec<_> = ir.ops(block).collect();
            ops.chunks(PIECE_OPS).try_for_each(|piece| self.piece(ir, block, piece))?;
        }
        for op in ir.walk().into_iter().rev() {
            ir.erase_if_dead(self.session.cx, op);
        }
        Ok(())
    }

    fn piece(&mut self, ir: &mut Ir, block: BlockId, ops: &[OpId]) -> Result<(), Diagnostic> {
        if ops.iter().all(|&op| self.rules(ir.kind(op)).next().is_none()) {
            return Ok(());
        }
        let is_explained = self.session.options.journal.is_some();
        let mut graph = Graph::of(self.session, ir, ops);
        let stop = self.grow(&mut graph, ir)?;
        let is_observed = self.session.is_observed();
        if !graph.has_learnt && !is_explained {
            if is_observed {
                self.tell_choices(&graph, ir, &Default::default());
            }
            return Ok(());
        }
        let prices = Prices::new(self, ir, Some(&graph));
        let options = Options::of(&graph, ir, ops, &prices)?;
        let (chosen, is_used) = select::cheapest(&options, &|producer, user| prices.saving(producer, user));
        if is_explained || is_observed {
            let kept = graph.proof.reasons_behind(&graph, ir, &options, &chosen, &is_used);
            let reasons = kept.iter().map(|&at| &graph.proof.reasons[at]);
            self.rewrites.extend(reasons.filter_map(|reason| Some((reason.rule?, ir.op(reason.root).location))));
            if is_observed {
                self.tell_choices(&graph, ir, &kept);
            }
        }
        if is_explained {
            self.report.add_graph(self.session.cx, ir, &options, &chosen, &is_used, stop);
        }
        emit::replace_piece(ir, block, ops, &graph, &options, &chosen, &is_used);
        Ok(())
    }
}

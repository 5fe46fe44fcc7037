//! Tells a debugger what the rules do. While one is there, no functions run apart.

use crate::eval::Evaluator;
use crate::ir::{Ir, Location, OpId, Plan, ValueId, View};
use crate::{Context, Diagnostic, Session, text};
use opforge_dsl::Span;
use opforge_dsl::program::*;
use rustc_hash::FxHashSet;

/// An op as a pass has met it.
#[derive(Clone, Copy, Debug)]
pub struct Site {
    pub pass: PassId,
    pub op: OpId,
    pub kind: OpKind,
    pub location: Location,
}

#[derive(Clone, Debug)]
pub struct Rewritten {
    pub site: Site,
    /// `None` stands for the op's meaning, by which constants are folded too.
    pub rule: Option<RuleId>,
    /// The ops before and after, if the observer shows the rule.
    pub texts: Option<[String; 2]>,
}

/// Why a rule has not replaced an op of its kind.
#[derive(Clone, Debug)]
pub struct Miss {
    pub site: Site,
    pub rule: RuleId,
    pub reason: String,
    /// The part of the rule that the reason is about.
    pub span: Option<Span>,
    /// False if the rule was kept from the op, whether it matches or not.
    pub was_tried: bool,
}

#[derive(Clone, Debug)]
pub enum Event {
    /// The pass runs the set of a questioned rule.
    Offered(PassId, RuleId),
    Missed(Miss),
    Rewritten(Rewritten),
    StepEnded(PassId, DriverId),
}

pub trait Observer: std::fmt::Debug + Send + Sync {
    /// `ir` is the module after the event, unless that has happened in an e-graph.
    fn notice(&self, cx: &Context, event: Event, ir: Option<&Ir>);

    /// Whether the step that is about to start may run. An error ends the compilation.
    fn begins_step(&self) -> Result<bool, Diagnostic> {
        Ok(true)
    }

    /// If the rule may apply only at some places of the input, these.
    fn confines(&self, _rule: RuleId) -> Option<&[Location]> {
        None
    }

    /// Whether it wants the texts of this rewrite.
    fn shows(&self, _cx: &Context, _rewrite: &Rewritten) -> bool {
        false
    }

    /// The rules whose misses it wants.
    fn questioned(&self) -> &[RuleId] {
        &[]
    }
}

/// The rules that a driver has for an op.
#[derive(Clone, Copy, Default)]
pub(crate) struct Offer<'a> {
    pub sets: &'a [RuleSetId],
    pub has_folds: bool,
    pub has_choices: bool,
    /// Why none of them is tried.
    pub obstacle: Option<&'a str>,
}

/// A rewrite that is about to be made, and each value that it replaces with what takes its place.
pub(crate) struct Pending(Rewritten, Vec<(ValueId, ValueId)>);

impl Session<'_> {
    #[inline]
    pub(crate) fn is_observed(&self) -> bool {
        self.options.observer.is_some()
    }

    pub(crate) fn tell(&self, event: Event, ir: Option<&Ir>) {
        match (&self.options.observer, &mut *self.withheld.borrow_mut()) {
            (Some(_), Some(withheld)) => withheld.push(event),
            (Some(observer), None) => observer.notice(self.cx, event, ir),
            (None, _) => {}
        }
    }

    /// Runs `work`, whose result may yet be thrown away, and gives its events in place of telling them.
    pub(crate) fn withholding<T>(&self, work: impl FnOnce() -> T) -> (T, Vec<Event>) {
        self.withheld.replace(Some(Vec::new()));
        (work(), self.withheld.take().unwrap_or_default())
    }

    fn site(&self, ir: &Ir, op: OpId) -> Site {
        Site { pass: self.running_pass.get(), op, kind: ir.kind(op), location: ir.op(op).location }
    }

    #[inline]
    pub(crate) fn before_plan(&self, ir: &Ir, root: OpId, rule: Option<RuleId>, plan: &Plan) -> Option<Box<Pending>> {
        self.options.observer.as_ref()?;
        let own = ir.op(root).results().zip(plan.results.iter().copied());
        Some(self.before_rewrite(ir, root, rule, own.chain(plan.moves.equated.iter().copied()).collect()))
    }

    pub(crate) fn before_rewrite(
        &self,
        ir: &Ir,
        root: OpId,
        rule: Option<RuleId>,
        replaced: Vec<(ValueId, ValueId)>,
    ) -> Box<Pending> {
        let mut rewrite = Rewritten { site: self.site(ir, root), rule, texts: None };
        if self.options.observer.as_ref().is_some_and(|observer| observer.shows(self.cx, &rewrite)) {
            let mut seen = FxHashSet::default();
            let mut printed = |ops: Vec<OpId>| {
                text::excerpt(self.cx, ir, &ops.into_iter().filter(|&op| seen.insert(op)).collect::<Vec<_>>(), &[])
            };
            let roots = [root].into_iter().chain(replaced.iter().filter_map(|&(old, _)| ir.producer(old)));
            let old = printed(roots.collect());
            // Patterns look at what makes the operands.
            let producers = ir.op(root).operands.iter().filter_map(|&operand| ir.producer(operand));
            let context = printed(producers.filter(|&op| ir.op(op).regions.is_empty()).collect());
            rewrite.texts = Some([context.clone() + &old, context]);
        }
        Box::new(Pending(rewrite, replaced))
    }

    /// `added` are the new ops, with or without those inside them.
    pub(crate) fn after_rewrite(&self, ir: &Ir, pending: Pending, added: &[OpId]) {
        let Pending(mut rewrite, replaced) = pending;
        if let Some([_, after]) = &mut rewrite.texts {
            let all: FxHashSet<_> = added.iter().copied().collect();
            let is_outermost = |op: &OpId| ir.is_live(*op) && !ir.parent(*op).is_some_and(|outer| all.contains(&outer));
            let outermost: Vec<_> = added.iter().copied().filter(is_outermost).collect();
            *after += &text::excerpt(self.cx, ir, &outermost, &replaced);
        }
        self.tell(Event::Rewritten(rewrite), Some(ir));
    }

    /// The questioned rules that a driver tries on `op`. The observer learns why the others for its kind are not.
    pub(crate) fn hopefuls(&self, ir: &Ir, op: OpId, offer: Offer) -> Vec<RuleId> {
        let (cx, site, mut hopefuls) = (self.cx, self.site(ir, op), Vec::new());
        for &rule in self.options.observer.iter().flat_map(|observer| observer.questioned()) {
            let is_fold = matches!(cx[rule].root, Some(Root::Kind(kind)) if cx[kind].folds.contains(&rule));
            let is_offered = is_fold && offer.has_folds || offer.sets.iter().any(|&set| cx[set].rules.contains(&rule));
            if !is_offered {
                continue;
            }
            self.tell(Event::Offered(site.pass, rule), None);
            let obstacle = match cx[rule].root {
                Some(Root::Kind(kind)) if kind != site.kind => continue,
                Some(Root::Trait(property)) if !cx[site.kind].has(property) => continue,
                _ if !self.allows(rule) => Some("it is `#[approx]`, which `--strict-fp` leaves out"),
                _ if cx[rule].two_way && !offer.has_choices => {
                    Some("a `<=>` or `#[choice]` rule runs only in an e-graph, and this step has none")
                }
                _ => offer.obstacle,
            };
            match obstacle.map(str::to_owned) {
                Some(reason) => {
                    self.tell(Event::Missed(Miss { site, rule, reason, span: None, was_tried: false }), None)
                }
                None => hopefuls.push(rule),
            }
        }
        hopefuls
    }

    /// Tells why `rule` has not replaced `op`. The reason is `otherwise` if it applies.
    pub(crate) fn tell_miss<'e>(
        &self,
        ir: &Ir,
        op: OpId,
        rule: RuleId,
        evaluator: &dyn Fn() -> Evaluator<'e>,
        otherwise: &str,
    ) {
        let arm = &self.cx[rule].arm;
        let explained = match evaluator().plan_arm(arm, op) {
            Ok(_) => Ok((otherwise.to_owned(), None)),
            Err(stop) if stop.message.is_empty() => evaluator().shortfall(arm, op),
            Err(stop) => Err(stop),
        };
        let (reason, span) = explained.unwrap_or_else(|stop| {
            let verb = if stop.declined { "declines" } else { "would fail" };
            (format!("it {verb}: {}", stop.message), stop.trail.first().copied())
        });
        self.tell_outcome(ir, op, rule, reason, span);
    }

    pub(crate) fn tell_outcome(&self, ir: &Ir, op: OpId, rule: RuleId, reason: String, span: Option<Span>) {
        self.tell(Event::Missed(Miss { site: self.site(ir, op), rule, reason, span, was_tried: true }), None);
    }

    /// Tells why each questioned rule has not replaced `op`, but for the `winner`, which is `None` for its meaning.
    #[cold]
    pub(crate) fn tell_misses<'e>(
        &self,
        ir: &Ir,
        op: OpId,
        offer: Offer,
        winner: Option<RuleId>,
        evaluator: &dyn Fn() -> Evaluator<'e>,
    ) {
        for rule in self.hopefuls(ir, op, offer).into_iter().filter(|&rule| Some(rule) != winner) {
            let otherwise = match winner {
                Some(winner) => {
                    let (name, place) = (&self.cx[winner].name, self.cx.program.place(self.cx[winner].span));
                    format!("it applies, but `{name}` ({}:{}) came first", place.file, place.line)
                }
                None => "it applies, but the op was folded to a constant first".to_owned(),
            };
            self.tell_miss(ir, op, rule, evaluator, &otherwise);
        }
    }
}

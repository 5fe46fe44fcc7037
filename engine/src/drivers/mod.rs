//! The drivers decide where and when rules run. All of them commit the plans of the one evaluator.

mod casts;
mod convert;
mod cse;
mod greedy;
mod inline;
mod labels;
mod outline;
mod repeats;
mod retype;
mod saturate;
mod survey;
mod tidy;
mod trial;

pub(crate) use casts::see_through_cast;
pub use saturate::{ClassView, Exploration, Journal, NodeView, Step, Stop};
pub use trial::{apply_arm, settle};

use crate::eval::{Evaluated, Val};
use crate::ir::{Ir, OpId, Plan, ValueId, View};
use crate::memo::Task;
use crate::observe::Offer;
use crate::{Context, Diagnostic, DriverFn, Session};
use opforge_dsl::program::{Global, RuleId, RuleSetId};

pub(crate) const ALL: &[(&str, DriverFn)] = &[
    ("greedy", greedy::greedy),
    ("simplify", greedy::simplify),
    ("normalize", greedy::normalize),
    ("inline_bottom_up", inline::inline_bottom_up),
    ("expand", greedy::expand),
    ("sweep", greedy::sweep),
    ("convert", convert::convert),
    ("saturate", saturate::saturate),
    ("cancel_casts", casts::cancel_casts),
    ("merge_twins", cse::merge_twins),
    ("share_repeats", repeats::share_repeats),
    ("outline_regions", outline::outline_regions),
    ("replace_values", survey::replace_values),
    ("erase_ops", survey::erase_ops),
];

/// How many rewrites may follow from one op, each on the result of the last.
const MAX_GENERATIONS: u16 = 500;
/// How many ops one run of a driver may make: these, and so many more for each value of its input.
const NEW_OPS: usize = 1_000_000;
const NEW_OPS_PER_VALUE: usize = 200;

const DEAD: &str = "nothing uses the op, so it was removed first";

fn rule_sets(given: &Val) -> Result<Vec<RuleSetId>, Diagnostic> {
    let set = |val: &Val| if let Val::Global(Global::Rules(set)) = val { Some(*set) } else { None };
    given
        .items()
        .iter()
        .map(set)
        .collect::<Option<_>>()
        .ok_or_else(|| Diagnostic::new("this driver takes sets of rules"))
}

/// The argument for a driver's parameter, which a user's own declaration may lack.
fn argument(args: &[Val], at: usize) -> &Val {
    args.get(at).unwrap_or(&Val::None)
}

/// The plan, or nothing if its rule does not apply.
fn planned(outcome: Evaluated<Plan>, cx: &Context, ir: &Ir, root: OpId) -> Result<Option<Plan>, Diagnostic> {
    match outcome {
        Ok(plan) => Ok(Some(plan)),
        Err(stop) if stop.declined => Ok(None),
        Err(stop) => Err(stop.at(cx, ir, root)),
    }
}

/// A plan and its rule, or `None` if it comes from the op's meaning.
type Rewrite = (Plan, Option<RuleId>);

/// What `search` finds for `root`, or has found in this step for an op that looks the same.
/// A step that searches in several ways gives each a `variant`.
fn remembered(
    session: &Session,
    ir: &Ir,
    root: OpId,
    variant: u32,
    search: impl FnOnce() -> Result<Option<Rewrite>, Diagnostic>,
) -> Result<Option<Rewrite>, Diagnostic> {
    let step = [session.step.get() << 32 | u64::from(variant)];
    let task = Task::about(session, ir, root, &step);
    let known = session
        .rewrites
        .recall(task, |known, seen| known.as_ref().map(|(template, rule)| (template.to_plan(ir, seen), *rule)));
    known.map(Ok).unwrap_or_else(|| {
        session.rewrites.learn(task, search, |outcome, seen| match outcome.as_ref().ok()? {
            None => Some((None, 0)),
            Some((plan, rule)) => {
                plan.to_template(seen).map(|template| (Some((Box::new(template), *rule)), plan.size()))
            }
        })
    })
}

/// What changed when the last plan replaced its root.
#[derive(Default)]
struct Change {
    /// Each before what it holds.
    added: Vec<OpId>,
    /// Those of them that only carry on an op from inside the root, which is no further rewrite of it.
    heirs: Vec<OpId>,
    users: Vec<OpId>,
    released: smallvec::SmallVec<[ValueId; 4]>,
}

impl Change {
    fn generation_of(&self, added: OpId, of_root: u16) -> u16 {
        of_root + u16::from(self.heirs.binary_search(&added).is_err())
    }

    /// As `commit`, and tells the observer.
    #[inline]
    fn commit_rewrite(&mut self, session: &Session, ir: &mut Ir, (plan, rule): Rewrite, root: OpId) {
        let pending = session.before_plan(ir, root, rule, &plan);
        self.commit(ir, plan, root);
        if let Some(pending) = pending {
            session.after_rewrite(ir, *pending, &self.added);
        }
    }

    fn commit(&mut self, ir: &mut Ir, mut plan: Plan, root: OpId) {
        let (results, moves) = (std::mem::take(&mut plan.results), std::mem::take(&mut plan.moves));
        self.heirs = moves.heirs;
        self.added.clear();
        self.users.clear();
        if let Some(block) = ir.op(root).block() {
            moves.hoisted.iter().for_each(|&op| ir.move_op(op, block, Some(root)));
        }
        ir.splice(plan, root, &mut self.added);
        for (old, new) in moves.superseded {
            let (users, earlier) = (ir.users(old), ir.users_before(old, root));
            let is_later = |user: &&OpId| earlier.as_ref().is_some_and(|earlier| !earlier.contains(user));
            users.iter().filter(is_later).for_each(|&user| ir.replace_in(user, old, new));
            self.users.extend(users);
        }
        for (old, new) in ir.op(root).results().zip(results) {
            ir.replace_value_and_tell(old, new, |user| self.users.push(user));
        }
        self.users.reverse();
        self.released = ir.erase(root);
        for &(old, new) in &moves.equated {
            ir.replace_value_and_tell(old, new, |user| self.users.push(user));
        }
        for (old, _) in moves.equated {
            if let Some(other) = ir.producer(old).filter(|&other| ir.is_live(other)) {
                self.released.extend(ir.erase(other));
            }
        }
        for (old, new) in moves.substitutes {
            ir.replace_value_and_tell(old, new, |user| self.users.push(user));
        }
    }
}

/// Stops rewriting that would not end, or that would take all memory.
struct Limits {
    ops_left: usize,
    /// The rules of the last rewrites before the limit on generations.
    looping: Vec<String>,
}

impl Limits {
    /// How many generations before the limit the rules are taken down.
    const WATCHED: u16 = 100;

    fn for_module(ir: &Ir) -> Self {
        Self { ops_left: NEW_OPS + NEW_OPS_PER_VALUE * ir.value_count(), looping: Vec::new() }
    }

    /// Accounts for `added` ops that `rule` has made of `root`, in the last of `generation` rewrites in a row.
    #[inline]
    fn spend(
        &mut self,
        cx: &Context,
        ir: &Ir,
        root: OpId,
        added: usize,
        generation: u16,
        rule: Option<RuleId>,
    ) -> Result<(), Diagnostic> {
        let name = || format!("`{}`", rule.map_or(&cx[ir.kind(root)].name, |rule| &cx[rule].name));
        let too_large = || ir.error(cx, root, format!("{} makes the program grow past the limit", name()));
        self.ops_left = self.ops_left.checked_sub(added).ok_or_else(too_large)?;
        if generation > MAX_GENERATIONS - Self::WATCHED && !self.looping.contains(&name()) {
            self.looping.push(name());
        }
        if generation <= MAX_GENERATIONS {
            return Ok(());
        }
        let (rules, verb) = (self.looping.join(" and "), if self.looping.len() == 1 { "applies" } else { "apply" });
        let mend = "a rule that undoes another belongs in an e-graph: write both as one, with `<=>`";
        Err(ir.error(
            cx,
            root,
            format!("rewriting does not end: {rules} still {verb} after {MAX_GENERATIONS} rewrites in a row; {mend}"),
        ))
    }
}

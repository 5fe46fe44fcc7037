//! The drivers decide where and when rules run. All of them commit the plans of the one evaluator.

mod casts;
mod convert;
mod cse;
mod extract;
mod greedy;
mod saturate;
mod survey;

pub(crate) use casts::see_through_cast;

use crate::eval::{Evaluated, Val};
use crate::ir::{Ir, OpId, Plan, ValueId, View};
use crate::{Context, Diagnostic, DriverFn};
use opforge_dsl::program::{Global, RuleSetId};

pub(crate) const ALL: &[(&str, DriverFn)] = &[
    ("greedy", greedy::greedy),
    ("simplify", greedy::simplify),
    ("expand", greedy::expand),
    ("sweep", greedy::sweep),
    ("convert", convert::convert),
    ("saturate", saturate::saturate),
    ("cancel_casts", casts::cancel_casts),
    ("merge_twins", cse::merge_twins),
    ("replace_values", survey::replace_values),
    ("erase_ops", survey::erase_ops),
];

/// How many rewrites may follow from one op, each on the result of the last.
const MAX_GENERATIONS: u32 = 500;
/// How many ops one run of a driver may make: these, and so many more for each value of its input.
const NEW_OPS: usize = 1_000_000;
const NEW_OPS_PER_VALUE: usize = 200;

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

/// What changed when a plan replaced its root.
struct Change {
    /// Each before what it holds.
    added: Vec<OpId>,
    users: Vec<OpId>,
    released: Vec<ValueId>,
}

fn commit(ir: &mut Ir, plan: Plan, root: OpId) -> Change {
    let results = plan.results.clone();
    let added = ir.splice(plan, root);
    let users = ir.op(root).results().zip(results).flat_map(|(old, new)| ir.replace_value(old, new)).collect();
    Change { added, users, released: ir.erase(root).into_vec() }
}

/// Stops rewriting that would not end, or that would take all memory.
struct Limits {
    ops_left: usize,
}

impl Limits {
    fn for_module(ir: &Ir) -> Self {
        Self { ops_left: NEW_OPS + NEW_OPS_PER_VALUE * ir.value_count() }
    }

    /// Accounts for `added` ops that `rule` has made, the last of `generation` rewrites in a row.
    fn spend(&mut self, added: usize, generation: u32, rule: &str) -> Result<(), String> {
        self.ops_left = self
            .ops_left
            .checked_sub(added)
            .ok_or_else(|| format!("`{rule}` makes the program grow past the limit"))?;
        if generation <= MAX_GENERATIONS {
            return Ok(());
        }
        let mend = "a rule that undoes another belongs in an e-graph: write both as one, with `<=>`";
        Err(format!("rewriting does not end: `{rule}` still applies after {MAX_GENERATIONS} rewrites in a row; {mend}"))
    }
}

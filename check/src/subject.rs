//! A rule, and how the pipelines use it.

use crate::clues::{Clues, Node};
use crate::inputs::Style;
use opforge_engine::eval::{Evaluator, Val};
use opforge_engine::ir::Ir;
use opforge_engine::program::*;
use opforge_engine::{Context, Diagnostic, Session};

pub struct Subject<'c> {
    pub id: RuleId,
    pub rule: &'c Rule,
    /// The set that declares it. A `fold` clause has none.
    pub set: Option<RuleSetId>,
    /// The conversion whose types it sees.
    pub conversion: Option<RuleSetId>,
    /// The drivers that pipelines give its set to.
    pub drivers: Vec<&'c str>,
    pub is_analysis: bool,
    pub style: Style,
    /// Why there is nothing to compare it with.
    pub why_defining: Option<String>,
    /// Why it cannot be tested, if that is known beforehand.
    pub why_unchecked: Option<String>,
    pub clues: Clues<'c>,
}

impl<'c> Subject<'c> {
    pub fn new(session: &Session<'c>, ir: &Ir, id: RuleId) -> Result<Self, Diagnostic> {
        let (cx, rule) = (session.cx, &session.cx[id]);
        let sets = || (0..cx.program.rule_sets.len() as u32).map(RuleSetId);
        let own_name = |set: RuleSetId| rule.name.strip_prefix(&cx[set].name)?.strip_prefix('.');
        let set = sets().find(|&set| own_name(set).is_some() && cx[set].rules.contains(&id));
        let holders: Vec<_> = sets().filter(|&set| cx[set].rules.contains(&id)).collect();
        let mut drivers = Vec::new();
        cx.program.passes.iter().for_each(|pass| find_drivers(cx, &pass.steps, &holders, &mut drivers));
        let applies_it = |&other: &RuleSetId| {
            cx[other].conversion.as_ref().is_some_and(|def| set.is_some_and(|set| def.applies.contains(&set)))
        };
        let conversion = set.filter(|&set| cx[set].conversion.is_some());
        let conversion = conversion.or_else(|| sets().find(applies_it).filter(|_| drivers.is_empty()));
        let root = if let Some(Root::Kind(kind)) = rule.root { &*cx[kind].name } else { "" };
        let names = [set.map_or("", |set| &cx[set].name), set.and_then(own_name).unwrap_or("fold"), root];
        let ask = |function| {
            let answer = Evaluator::new(session, ir).hook(function, names.map(Val::from).to_vec());
            answer.map_err(|stop| stop.to_diagnostic(cx))
        };
        let reason =
            |function| ask(function).map(|val| if let Val::Str(text) = val { Some(text.to_string()) } else { None });
        let style = match ask("checking.may_round")? {
            _ if rule.approximate => Style::Approximate,
            Val::Bool(true) => Style::Rounding,
            _ => Style::Exact,
        };
        let by_meaning = is_expansion(&rule.arm.body).then(|| "it gives the `means` of its op".to_owned());
        Ok(Self {
            id,
            rule,
            set,
            conversion,
            drivers,
            is_analysis: set.is_some_and(|set| cx[set].analysis.is_some()),
            style,
            why_defining: by_meaning.or(reason("checking.why_defining")?),
            why_unchecked: reason("checking.why_unchecked")?,
            clues: Clues::of(cx, &rule.arm),
        })
    }
}

/// Whether `body` is `expand_op(root)`.
fn is_expansion(body: &Expr) -> bool {
    let ExprKind::Call { callee, args, .. } = &body.kind else { return false };
    matches!(callee.kind, ExprKind::Global(Global::Builtin(Builtin::Expand)))
        && matches!(&args[..], [Argument::Plain(Expr { kind: ExprKind::Local(2), .. })])
}

fn find_drivers<'c>(cx: &'c Context, steps: &'c [Step], sets: &[RuleSetId], found: &mut Vec<&'c str>) {
    let names_set = |node: Node| matches!(node, Node::Expr(Expr { kind: ExprKind::Global(Global::Rules(set)), .. }) if sets.contains(set));
    for step in steps {
        match step {
            Step::Run(driver, args) if args.iter().flat_map(|arg| Node::Expr(arg).all()).any(names_set) => {
                found.push(&cx[*driver].name);
            }
            Step::If(_, yes, no) => [yes, no].into_iter().for_each(|steps| find_drivers(cx, steps, sets, found)),
            _ => {}
        }
    }
}

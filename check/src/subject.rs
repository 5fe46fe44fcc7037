//! A rule, and how the pipelines use it.

use crate::clues::{Clues, Node, ROOT};
use crate::generator::type_named_by;
use crate::inputs::Style;
use opforge_engine::eval::{Evaluator, Val};
use opforge_engine::ir::{Attr, Ir, Type};
use opforge_engine::program::*;
use opforge_engine::{Context, Diagnostic, Session};

pub struct Subject<'c> {
    pub id: RuleId,
    pub rule: &'c Rule,
    /// Those of its set, of itself and of its op, as the functions of `rules/checking` get them.
    pub names: [Val; 3],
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
    /// The types that stand for integers, apart from the built-in ones.
    pub other_integers: Vec<Type>,
    /// What `option` gives to it.
    pub options: Vec<(String, Attr)>,
}

impl<'c> Subject<'c> {
    pub fn new(session: &Session<'c>, ir: &Ir, id: RuleId) -> Result<Self, Diagnostic> {
        let (cx, rule) = (session.cx, &session.cx[id]);
        let sets = || (0..cx.program.rule_sets.len() as u32).map(RuleSetId);
        let own_name = |set: RuleSetId| rule.name.strip_prefix(&cx[set].name)?.strip_prefix('.');
        let set = sets().find(|&set| own_name(set).is_some() && cx[set].rules.contains(&id));
        let holders: Vec<_> = sets().filter(|&set| cx[set].rules.contains(&id)).collect();
        let (mut drivers, mut options) = (Vec::new(), Vec::new());
        for pass in &cx.program.passes {
            let before = drivers.len();
            find_drivers(cx, &pass.steps, &holders, &mut drivers);
            let defaults = pass.options.iter().filter(|_| drivers.len() > before);
            options.extend(defaults.map(|(name, default)| (name.clone(), Val::from(default))));
        }
        let applies_it = |&other: &RuleSetId| {
            cx[other].conversion.as_ref().is_some_and(|def| set.is_some_and(|set| def.applies.contains(&set)))
        };
        let conversion = set.filter(|&set| cx[set].conversion.is_some());
        let conversion = conversion.or_else(|| sets().find(applies_it).filter(|_| drivers.is_empty()));
        let root = if let Some(Root::Kind(kind)) = rule.root { &*cx[kind].name } else { "" };
        // The alternatives of a pattern are numbered after a dot.
        let name = set.and_then(own_name).and_then(|name| name.split('.').next()).unwrap_or("fold");
        let names = [set.map_or("", |set| &cx[set].name), name, root];
        let mut names = names.map(Val::from);
        let original = Evaluator::new(session, ir).hook("checking.stands_for", vec![names[0].clone()]);
        names[0] = original.map_err(|stop| stop.to_diagnostic(cx))?;
        let ask = |function| {
            let answer = Evaluator::new(session, ir).hook(function, names.to_vec());
            answer.map_err(|stop| stop.to_diagnostic(cx))
        };
        let reason =
            |function| ask(function).map(|val| if let Val::Str(text) = val { Some(text.to_string()) } else { None });
        let style = match ask("checking.may_round")? {
            _ if rule.approximate || matches!(ask("checking.needs_finite_inputs")?, Val::Bool(true)) => {
                Style::Approximate
            }
            Val::Bool(true) => Style::Rounding,
            _ => Style::Exact,
        };
        if let Val::Record(fields) = ask("checking.options")? {
            options.extend(fields.iter().map(|(name, val)| (name.to_string(), val.clone())));
        }
        let as_attr = |(name, val): (String, Val)| Some((name, val.to_attr(&AttrKind::Any, &cx.program).ok()?));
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
            options: options.into_iter().filter_map(as_attr).collect(),
            other_integers: ask("checking.other_integers")?.items().iter().filter_map(type_named_by).collect(),
            clues: Clues::of(cx, &rule.arm),
            names,
        })
    }
}

/// Whether `body` is `expand_op(root)`.
fn is_expansion(body: &Expr) -> bool {
    let ExprKind::Call { callee, args, .. } = &body.kind else { return false };
    matches!(callee.kind, ExprKind::Global(Global::Builtin(Builtin::Expand)))
        && matches!(&args[..], [Argument::Plain(Expr { kind: ExprKind::Local(ROOT), .. })])
}

fn find_drivers<'c>(cx: &'c Context, steps: &'c [Step], sets: &[RuleSetId], found: &mut Vec<&'c str>) {
    let names_set = |node: Node| match node {
        Node::Expr(Expr { kind: ExprKind::Global(Global::Rules(set)), .. }) => sets.contains(set),
        _ => false,
    };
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

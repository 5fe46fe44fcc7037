//! Checks rules, conversions, pipelines and targets.

use super::declare::{Task, tagged};
use super::names::{Def, as_rules, as_trait};
use super::pattern::{Mode, Patterns};
use super::{Body, Checked, Checker, Ty, code, none};
use crate::ast::{self, Arg, Item, ItemKind, Kind};
use crate::program::*;
use crate::source::{Fault, Span, did_you_mean, fault};

impl Checker {
    pub(super) fn rule(&mut self, set: RuleSetId, rule: &ast::Rule, tags: &[ast::Expr], task: &Task) -> Checked<()> {
        let name = format!("{}.{}", self.program[set].name, rule.name.text);
        if !self.rule_names.insert(name.clone()) {
            return fault(rule.name.span, format!("there is already a rule `{name}`"));
        }
        let (choices, others): (Vec<_>, Vec<_>) =
            tags.iter().cloned().partition(|tag| tag.path().as_deref() == Some("choice"));
        let (approximate, two_way) = (tagged(&others, "approx")?, rule.two_way || !choices.is_empty());
        let ast::Arm { pattern, guard, body } = &rule.arm;
        let numbered = |number| if number == 1 { name.clone() } else { format!("{name}.{number}") };
        let mut directions: Vec<_> =
            (1..).zip(alternatives(pattern)).map(|(n, from)| (numbered(n), from, body)).collect();
        directions.extend(rule.two_way.then(|| (format!("{name}.reversed"), body, pattern)));
        for (name, from, to) in directions {
            let arm = self.body(task).rewrite(&rule.generics, from, guard, to)?;
            let id = RuleId(self.program.rules.len() as u32);
            let (root, span) = (arm.pattern.root(), rule.name.span);
            self.program.rules.push(Rule { name, span, arm: arm.into(), root, two_way, approximate });
            let is_new = |&other: &RuleId| self.program[other].span.file >= self.first_new_file;
            let at = self.program[set].rules.partition_point(is_new);
            self.program[set].rules.insert(at, id);
        }
        Ok(())
    }

    pub(super) fn conversion_clause(&mut self, set: RuleSetId, item: &Item, task: &Task) -> Checked<()> {
        let Some(mut conversion) = self.program[set].conversion.clone() else {
            return match &item.kind {
                ItemKind::Clause(word, values) if word.text == "apply" => values.iter().try_for_each(|value| {
                    let name = (&*value.path().unwrap_or_default(), value.span);
                    let applied = self.names.expect(&task.scope, name, "set of rules", as_rules)?;
                    self.applied.push((set, applied));
                    Ok(())
                }),
                _ => fault(item.span, "this clause belongs in a `conversion`, not in `rules`"),
            };
        };
        let ops_named = |expr: &ast::Expr| {
            let name = expr.path().unwrap_or_default();
            let is_op_or_dialect = |def| matches!(def, Def::Dialect(_) | Def::Global(Global::Op(_)));
            if self.names.has_prefix(&name) {
                return Ok(name);
            }
            let hint = self.names.suggest(&task.scope, &name, [], is_op_or_dialect);
            fault(expr.span, format!("unknown op or dialect `{name}`{hint}"))
        };
        match &item.kind {
            ItemKind::TypeRule(arm) => {
                let at = conversion.types.partition_point(|arm| arm.body.span.file >= self.first_new_file);
                conversion.types.insert(at, self.body(task).arm(arm, Mode::Type)?);
            }
            ItemKind::Clause(word, values) => {
                for value in values {
                    match &*word.text {
                        "legal" if value.path().as_deref() == Some("primitives") => conversion.keeps_primitives = true,
                        "legal" | "illegal" => conversion.legality.push((ops_named(value)?, word.text == "legal")),
                        "retype" => conversion.retype.push(ops_named(value)?),
                        "apply" => {
                            let name = (&*value.path().unwrap_or_default(), value.span);
                            conversion.applies.push(self.names.expect(&task.scope, name, "set of rules", as_rules)?);
                        }
                        other => return fault(word.span, format!("a conversion has no `{other}` clause")),
                    }
                }
            }
            _ => {}
        }
        self.program[set].conversion = Some(conversion);
        Ok(())
    }

    /// A new set or member is fine, unless nothing uses it and its name is nearly that of an old one.
    pub(super) fn find_slips(&mut self) {
        let (program, mut faults) = (&self.program, Vec::new());
        let is_new = |span: Span| span.file >= self.first_new_file;
        let new_text = || program.sources[self.first_new_file as usize..].iter().map(|source| &source.text);
        let words = || new_text().flat_map(|text| text.split(|c: char| !c.is_alphanumeric() && c != '_'));
        let mut slip = |name: &str, span: Span, what: &str, others: Vec<&str>| {
            let hint = if others.contains(&name) || !is_new(span) { String::new() } else { did_you_mean(name, others) };
            if !hint.is_empty() && words().filter(|word| *word == name).count() == 1 {
                faults.extend(fault::<()>(span, format!("nothing uses the {what} `{name}`{hint}")).err());
            }
        };
        let is_old = |set: &&RuleSet| set.rules.iter().any(|&rule| !is_new(program[rule].span));
        for set in &program.rule_sets {
            let Some(&first) = set.rules.first() else { continue };
            slip(
                &set.name,
                program[first].span,
                "set",
                program.rule_sets.iter().filter(is_old).map(|set| &*set.name).collect(),
            );
        }
        for target in &program.targets {
            let inherited = std::iter::successors(target.parent, |&parent| program[parent].parent)
                .flat_map(|parent| &program[parent].members);
            for (name, clause) in
                target.members.iter().filter_map(|(name, id)| Some((name, program[*id].clauses.first()?)))
            {
                slip(name, clause.body.span, "function", inherited.clone().map(|(name, _)| &**name).collect());
            }
        }
        self.faults = faults;
    }

    pub(super) fn target_parent(&mut self, id: TargetId, name: &ast::Name) -> Checked<()> {
        let as_target = |def| if let Def::Target(id) = def { Some(id) } else { None };
        let parent = self.names.expect(&Default::default(), (&name.text, name.span), "target", as_target)?;
        if std::iter::successors(Some(parent), |&target| self.program[target].parent).any(|target| target == id) {
            return fault(name.span, "a target cannot inherit from itself");
        }
        self.program[id].parent = Some(parent);
        Ok(())
    }
}

/// Each side of a `||` at the top of a pattern is a rule of its own, since it may start from another op.
fn alternatives(pattern: &ast::Expr) -> Vec<&ast::Expr> {
    match &pattern.kind {
        Kind::Binary(BinaryOp::Or, first, second) => [alternatives(first), alternatives(second)].concat(),
        _ => vec![pattern],
    }
}

impl Body<'_> {
    fn rewrite(
        &mut self,
        generics: &[ast::Param],
        from: &ast::Expr,
        guard: &Option<ast::Expr>,
        to: &ast::Expr,
    ) -> Checked<Arm> {
        let mut generic_ops = Vec::new();
        for (name, bound) in generics.iter().filter_map(|generic| Some((&generic.name, generic.kind.as_ref()?))) {
            let bound = (&*bound.path().unwrap_or_default(), bound.span);
            generic_ops.push((name.text.clone(), self.names.expect(self.scope, bound, "trait", as_trait)?));
        }
        self.declare_root();
        let within = Patterns { first_slot: self.locals.len(), signature: false, generic_ops: &generic_ops };
        let (pattern, other_roots) = self.roots(from, &within)?;
        let guard = self.guard(guard)?;
        let (body, ty) = self.typed(to)?;
        let has_results = matches!(pattern.root(), Some(Root::Kind(kind)) if self.program[kind].has_one_result());
        if ty == Ty::Function || has_results && ty == Ty::None && matches!(to.kind, Kind::Block(..)) {
            return fault(to.span, format!("a rule must give the values that replace its op, but this is {ty}"));
        }
        Ok(Arm { pattern, other_roots: other_roots.map(Box::new), guard, body })
    }

    fn root_pattern(&mut self, from: &Arg, within: &Patterns) -> Checked<Pattern> {
        let pattern =
            if let Arg::Plain(from) = from { self.subpattern(from, Mode::Value, within)? } else { Pattern::Any };
        match pattern.root() {
            Some(_) => Ok(pattern),
            None => fault(from.span(), "a rule must start from an op, as in `addi(x, 0)`"),
        }
    }

    fn roots(&mut self, from: &ast::Expr, within: &Patterns) -> Checked<(Pattern, Option<OtherRoots>)> {
        match &from.kind {
            Kind::List(items) if let [first, others @ ..] = &items[..] => {
                let first = self.root_pattern(first, within)?;
                let others = others.iter().map(|other| self.root_pattern(other, within)).collect::<Checked<_>>()?;
                Ok((first, Some(OtherRoots::Listed(others))))
            }
            Kind::Comprehension(item, generators) => {
                let pattern = self.root_pattern(item, within)?;
                let wrong = || fault(from.span, "write the roots as in `[mm(x, w) for w in ws if invariant(w)]`");
                let (names, list, filter) = match &generators[..] {
                    [ast::Generator::For(names, list)] => (names, list, None),
                    [ast::Generator::For(names, list), ast::Generator::If(filter)] => {
                        (names, list, Some(filter.clone()))
                    }
                    _ => return wrong(),
                };
                let names = if let Kind::Tuple(_) = names.kind { names.children() } else { vec![names] };
                let slot =
                    |name: &&ast::Expr| Some(self.local(&name.path()?)?.0).filter(|&at| within.first_slot <= at.into());
                let (Some(varying), Kind::Name(list)) = (names.iter().map(slot).collect(), &list.kind) else {
                    return wrong();
                };
                let filter = self.scoped(|body| body.guard(&filter))?;
                Ok((pattern, Some(OtherRoots::Alike { filter, varying, list: self.declare(list, Ty::List) })))
            }
            _ => Ok((self.root_pattern(&Arg::Plain(from.clone()), within)?, None)),
        }
    }

    pub(super) fn steps(&mut self, expr: &ast::Expr) -> Checked<Vec<Step>> {
        let as_driver = |def| if let Def::Driver(id) = def { Some(id) } else { None };
        let as_pass = |def| if let Def::Global(Global::Pass(id)) = def { Some(id) } else { None };
        match &expr.kind {
            Kind::Block(statements, last) => {
                let mut steps = Vec::new();
                for statement in statements {
                    let ast::Statement::Run(step) = statement else {
                        return fault(expr.span, "a pipeline holds only steps");
                    };
                    steps.extend(self.steps(step)?);
                }
                steps.extend(last.as_ref().map_or(Ok(vec![]), |last| self.steps(last))?);
                Ok(steps)
            }
            Kind::If(condition, yes, no) => {
                let no = no.as_ref().map_or(Ok(vec![]), |no| self.steps(no))?;
                Ok(vec![Step::If(self.expect(condition, Ty::Bool, "`if`")?, self.steps(yes)?, no)])
            }
            Kind::Call(callee, args) => {
                let name = (&*callee.path().unwrap_or_default(), callee.span);
                let driver = self.names.expect(self.scope, name, "driver", as_driver);
                let driver = driver.or_else(|unknown| self.misused_step(name, unknown))?;
                Ok(vec![Step::Run(driver, self.driver_arguments(driver, args, expr)?)])
            }
            _ => {
                let name = (&*expr.path().unwrap_or_default(), expr.span);
                let pass = self.names.expect(self.scope, name, "pass", as_pass);
                Ok(vec![Step::Pass(pass.or_else(|unknown| self.misused_step(name, unknown))?)])
            }
        }
    }

    /// The error for a step that names something of another sort, or else `unknown`.
    fn misused_step<T>(&self, (name, span): (&str, Span), unknown: Fault) -> Checked<T> {
        let is = |sort: fn(Def) -> bool| self.names.find(self.scope, name, |def| sort(def).then_some(())).is_some();
        let mend = if is(|def| matches!(def, Def::Global(Global::Pass(_)))) {
            format!("a pass, which takes no arguments here; write `{name};`, or call its drivers with other arguments")
        } else if is(|def| matches!(def, Def::Driver(_))) {
            format!("a driver; call it, as in `{name}(…)`")
        } else if let Some(set) = self.names.find(self.scope, name, as_rules) {
            let driver = if self.program[set].conversion.is_some() { "convert" } else { "greedy" };
            format!("a set of rules; give it to a driver, as in `{driver}({name})`")
        } else if self.callable(name).is_some() {
            "no pass or driver, and a pipeline runs only those; call it in a rule, and run that with `sweep(…)`".into()
        } else {
            return Err(unknown);
        };
        fault(span, format!("`{name}` is {mend}"))
    }

    fn driver_arguments(&mut self, id: DriverId, args: &[Arg], call: &ast::Expr) -> Checked<Vec<Expr>> {
        let driver = &self.program[id];
        if driver.variadic {
            return Ok(vec![code(ExprKind::List(self.arguments(args)?), call.span)]);
        }
        let mut given = vec![None; driver.params.len()];
        for (position, arg) in args.iter().enumerate() {
            let (at, value) = match arg {
                Arg::Plain(value) if position < given.len() => (position, value),
                Arg::Named(name, value) if let Some(at) = driver.params.iter().position(|p| *p == name.text) => {
                    (at, value)
                }
                Arg::Named(name, _) => {
                    let hint = did_you_mean(&name.text, driver.params.iter().map(String::as_str));
                    return fault(name.span, format!("`{}` has no `{}`{hint}", driver.name, name.text));
                }
                _ => return fault(arg.span(), format!("`{}` takes ({})", driver.name, driver.params.join(", "))),
            };
            given[at] = Some(self.expr(value)?);
        }
        match given[..driver.required].iter().position(Option::is_none) {
            Some(at) => fault(call.span, format!("`{}` also needs `{}`", driver.name, driver.params[at])),
            None => Ok(given.into_iter().map(|arg| arg.unwrap_or(none(call.span))).collect()),
        }
    }
}

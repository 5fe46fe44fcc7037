//! Finds the part of a pattern or of a `where` that keeps a rule from an op, and words it.

use super::*;
use opforge_dsl::program::*;

/// What is wrong, and the part of the rule that it is about.
type Shortfall = (String, Option<Span>);

impl Evaluator<'_> {
    /// For an `arm` that has declined `root` without a word.
    pub(crate) fn shortfall(mut self, arm: &Arm, root: OpId) -> Evaluated<Shortfall> {
        let mut frame = Frame::from(self.root_slots(root));
        if let Some(reason) = self.misfit(&arm.pattern, &Val::Op(root), "the op", &mut frame)? {
            return Ok((format!("the pattern does not match: {reason}"), None));
        }
        if arm.other_roots.is_some() {
            return Ok(("no ops that share an operand with it fit its other roots and its `where`".to_owned(), None));
        }
        let unproved = arm.guard.as_ref().map_or(Ok(None), |guard| self.unproved(guard, &mut frame))?;
        Ok(unproved.unwrap_or(("its right side declines".to_owned(), Some(arm.body.span))))
    }

    /// The first of the conditions between `&&` that does not hold.
    fn unproved(&mut self, guard: &Expr, frame: &mut Frame) -> Evaluated<Option<Shortfall>> {
        if let ExprKind::Binary(BinaryOp::And, sides) = &guard.kind {
            return self.unproved(&sides[0], frame)?.map_or_else(|| self.unproved(&sides[1], frame), |it| Ok(Some(it)));
        }
        let verdict = match (self.eval(guard, frame)?, &guard.kind) {
            (Val::Bool(true), _) => return Ok(None),
            (Val::Value(..), _) => "is known only at run time".to_owned(),
            (_, ExprKind::Binary(op, sides)) if *op != BinaryOp::Or => {
                let (left, right) = (self.eval(&sides[0], frame)?, self.eval(&sides[1], frame)?);
                format!(
                    "is false, with {} on the left and {} on the right",
                    self.describe(&left),
                    self.describe(&right)
                )
            }
            _ => "is false".to_owned(),
        };
        Ok(Some((format!("its `where` does not hold: {} {verdict}", self.quoted(guard)), Some(guard.span))))
    }

    fn quoted(&self, expr: &Expr) -> String {
        format!("`{}`", self.cx.program.text(expr.span).split_whitespace().collect::<Vec<_>>().join(" "))
    }

    /// What is wrong with the innermost part of `val` that does not match.
    fn misfit(&mut self, pattern: &Pattern, val: &Val, subject: &str, frame: &mut Frame) -> Evaluated<Option<String>> {
        let (cx, mut tried) = (self.cx, frame.clone());
        if self.matches(pattern, val, &mut tried)? {
            *frame = tried;
            return Ok(None);
        }
        let inner = match (pattern, val) {
            (Pattern::Both(both), _) => match self.misfit(&both[0], val, subject, frame)? {
                None => self.misfit(&both[1], val, subject, frame)?,
                found => found,
            },
            (Pattern::List(list), Val::List(items)) => {
                self.misfit_in_list(list, items, &|at| format!("item {at} of {subject}"), frame)?
            }
            (Pattern::Op(kind, params), _) if let Some(op) = self.op_behind(val, &|found| found == *kind) => {
                self.misfit_in_op(params, op, val, subject, frame)?
            }
            (Pattern::AnyOp(property, _, list), _)
                if let Some(op) = self.op_behind(val, &|kind| cx[kind].has(*property)) =>
            {
                let op = self.op_data(op);
                let (def, is_root) = (&cx[op.kind], matches!(val, Val::Op(_)));
                let args = (0..def.params.len()).map(|at| self.pattern_param(&op, at, is_root));
                let args = args.collect::<Evaluated<Vec<_>>>()?;
                let found = self.misfit_in_list(list, &args, &|at| param_name(def, at, val, subject), frame)?;
                found.or(Some(format!("{} has {} parameters, with its attributes", def.name, args.len())))
            }
            _ => None,
        };
        let found = self.origin(val)?;
        Ok(inner.or_else(|| Some(format!("{subject} must be {}, but is {found}", self.wanted(pattern)))))
    }

    /// `None` if only its length is wrong.
    fn misfit_in_list(
        &mut self,
        list: &ListPattern,
        items: &[Val],
        name: &dyn Fn(usize) -> String,
        frame: &mut Frame,
    ) -> Evaluated<Option<String>> {
        let Some(spare) = items.len().checked_sub(list.before.len() + list.after.len()) else { return Ok(None) };
        for (at, pattern) in (0..).zip(&list.before).chain((list.before.len() + spare..).zip(&list.after)) {
            if let Some(reason) = self.misfit(pattern, &items[at], &name(at), frame)? {
                return Ok(Some(reason));
            }
        }
        Ok(None)
    }

    fn misfit_in_op(
        &mut self,
        patterns: &[Option<Pattern>],
        id: OpId,
        val: &Val,
        subject: &str,
        frame: &mut Frame,
    ) -> Evaluated<Option<String>> {
        let (cx, op) = (self.cx, self.op_data(id));
        for (at, pattern) in patterns.iter().enumerate() {
            let name = param_name(&cx[op.kind], at, val, subject);
            let own = self.pattern_param(&op, at, matches!(val, Val::Op(_)))?;
            let reason = match pattern {
                Some(pattern) => self.misfit(pattern, &own, &name, frame)?,
                None if self.has_default(id, &op, at)? => None,
                None => Some(format!(
                    "it leaves out {name}, which must then have its default, but is {}; `..` at its end takes any",
                    self.origin(&own)?
                )),
            };
            if reason.is_some() {
                return Ok(reason);
            }
        }
        Ok(None)
    }

    /// `val`, with where it comes from.
    fn origin(&mut self, val: &Val) -> Evaluated<String> {
        Ok(match val {
            Val::Value(value, ty) => {
                let ty = self.show(&Val::Type(*ty));
                match (self.known(val)?, self.draft.producer(*value)) {
                    (number @ (Val::Bool(_) | Val::Int(_) | Val::Float(_)), _) => {
                        format!("the constant {} : {ty}", self.show(&number))
                    }
                    (_, Some(op)) => format!("a result of {} with type {ty}", self.cx[self.draft.kind(op)].name),
                    (_, None) => format!("an argument with type {ty}"),
                }
            }
            Val::List(items) if items.iter().any(|item| matches!(item, Val::Value(..))) => {
                format!("a list of {}", items.len())
            }
            _ => self.describe(val),
        })
    }

    fn wanted(&self, pattern: &Pattern) -> String {
        let cx = self.cx;
        match pattern {
            Pattern::Any | Pattern::Bind(_) => "anything".to_owned(),
            Pattern::Same(_) | Pattern::Unify(_) => "the value that has the same name in the pattern".to_owned(),
            Pattern::Known(_) => "known while compiling".to_owned(),
            Pattern::Literal(literal) => self.describe(&literal.into()),
            Pattern::Equals(expr) | Pattern::Test(expr) => self.quoted(expr),
            Pattern::Class(class) => format!("`{class:?}`"),
            Pattern::Trait(property) => format!("`{}`", cx[*property]),
            Pattern::Constraint(id) => format!("`{}`", cx[*id].name),
            Pattern::Optional(inner) => format!("{} or none", self.wanted(inner)),
            Pattern::Both(both) => self.wanted(&both[1]),
            Pattern::Either(either) => format!("{} or {}", self.wanted(&either[0]), self.wanted(&either[1])),
            Pattern::List(list) => {
                let more = if list.rest.is_some() { " or more" } else { "" };
                format!("a list of {}{more}", list.before.len() + list.after.len())
            }
            Pattern::Each(item) => format!("a list in which each is {}", self.wanted(item)),
            Pattern::Type(kind, _) => format!("of a type {} with the parameters of the pattern", cx[*kind].name),
            Pattern::Op(kind, _) => format!("the first result of {}", cx[*kind].name),
            Pattern::AnyOp(property, ..) => format!("the first result of an op that is `{}`", cx[*property]),
        }
    }
}

/// How a parameter is called of the op that is, or stands behind, `val`.
fn param_name(def: &OpDef, at: usize, val: &Val, subject: &str) -> String {
    let name = &def.params[at].name;
    if matches!(val, Val::Op(_)) { format!("`{name}`") } else { format!("`{name}` of the {} in {subject}", def.name) }
}

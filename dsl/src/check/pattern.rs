//! Reads expressions as patterns.

use super::call::{param_at, param_named, too_many};
use super::names::{Def, as_op, as_rules};
use super::{Body, Checked, Ty};
use crate::ast::{self, Arg, Kind};
use crate::program::*;
use crate::source::{Span, fault};

/// What a bare name means where a pattern stands.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Mode {
    /// It binds.
    Value,
    /// It is a type or a constraint if there is one, and otherwise binds.
    Type,
    /// It must be a type, a constraint or a variable: after `is`.
    Test,
    /// As `Test`, and `[P]` is a list of any length: after a parameter's colon.
    Kind,
}

/// The state of one pattern. All operands and results of a signature form one.
pub(super) struct Patterns<'a> {
    /// A variable from this slot on belongs to the pattern, so naming it again compares.
    pub first_slot: usize,
    pub signature: bool,
    /// The `f` of `rule r<f: Trait>`.
    pub generic_ops: &'a [(String, TraitId)],
}

impl ListPattern {
    pub(super) fn push(&mut self, pattern: Pattern, is_rest: bool, span: Span) -> Checked<()> {
        match (is_rest, &self.rest) {
            (true, Some(_)) => return fault(span, "a list can have only one `..`"),
            (true, None) => self.rest = Some(pattern.into()),
            (false, Some(_)) => self.after.push(pattern),
            (false, None) => self.before.push(pattern),
        }
        Ok(())
    }
}

impl Body<'_> {
    fn new_pattern(&self) -> Patterns<'static> {
        Patterns { first_slot: self.locals.len(), signature: false, generic_ops: &[] }
    }

    pub(super) fn pattern(&mut self, expr: &ast::Expr, mode: Mode) -> Checked<Pattern> {
        self.subpattern(expr, mode, &self.new_pattern())
    }

    pub(super) fn params_pattern(&mut self, params: &[Arg]) -> Checked<ListPattern> {
        self.list_pattern(params, Mode::Value, &self.new_pattern())
    }

    pub(super) fn constraint(&mut self, expr: &ast::Expr) -> Checked<Pattern> {
        self.pattern(expr, Mode::Kind)
    }

    pub(super) fn subpattern(&mut self, expr: &ast::Expr, mode: Mode, within: &Patterns) -> Checked<Pattern> {
        Ok(match &expr.kind {
            Kind::Name(_) | Kind::Field(..) => self.name_pattern(expr, mode, within)?,
            Kind::Const(name) => Pattern::Known(self.declare(&name.text, Ty::Any)),
            Kind::Named(name, inner) => {
                // Binding a second name would say nothing, so the word in `x @ vector` is a type.
                let mode = if matches!(inner.kind, Kind::Name(_)) { Mode::Test } else { mode };
                Pattern::Both([self.variable(&name.text, within), self.subpattern(inner, mode, within)?].into())
            }
            Kind::Optional(inner) => Pattern::Optional(self.subpattern(inner, mode, within)?.into()),
            Kind::Binary(BinaryOp::And, a, b) => {
                Pattern::Both([self.subpattern(a, mode, within)?, self.subpattern(b, mode, within)?].into())
            }
            Kind::Binary(BinaryOp::Or, a, b) => {
                let (known, outer) = (self.locals.len() as Slot, self.unbound.clone());
                let first = self.subpattern(a, mode, within)?;
                // The second alternative starts afresh: it binds the names that the first one did.
                self.unbound = outer.into_iter().chain(known..self.locals.len() as Slot).collect();
                let second = self.subpattern(b, mode, within)?;
                self.unbound.retain(|&slot| slot < known);
                Pattern::Either([first, second].into())
            }
            Kind::Tuple(args) if let [Arg::Plain(inner)] = &args[..] => self.subpattern(inner, mode, within)?,
            Kind::List(args) if let (Mode::Kind, [Arg::Plain(item)]) = (mode, &args[..]) => {
                Pattern::Each(self.subpattern(item, mode, within)?.into())
            }
            Kind::List(args) | Kind::Tuple(args) => {
                Pattern::List(self.list_pattern(args, if mode == Mode::Value { mode } else { Mode::Type }, within)?)
            }
            Kind::Lambda(..) => Pattern::Test(self.expr(expr)?),
            Kind::Call(callee, args) => self.call_pattern(expr, callee, args, mode, within)?,
            Kind::Binary(op, ..) if mode == Mode::Value => {
                return fault(
                    expr.span,
                    format!("`{}` cannot be matched; name the op, as in `arith.addi(x, 0)`", op.symbol()),
                );
            }
            _ => match self.expr(expr)? {
                Expr { kind: ExprKind::Literal(literal), .. } => Pattern::Literal(literal),
                _ if mode == Mode::Value => {
                    return fault(expr.span, "this cannot be matched; bind a name here and test it with `where`");
                }
                other => Pattern::Equals(other),
            },
        })
    }

    fn variable(&mut self, name: &str, within: &Patterns) -> Pattern {
        let own = self.local(name).map(|(slot, _)| slot).filter(|&slot| usize::from(slot) >= within.first_slot);
        match (own, within.signature) {
            (Some(slot), true) => Pattern::Unify(slot),
            (Some(slot), false) if self.unbound.extract_if(.., |own| *own == slot).count() > 0 => Pattern::Bind(slot),
            (Some(slot), false) => Pattern::Same(slot),
            (None, true) => Pattern::Unify(self.declare(name, Ty::Any)),
            (None, false) => Pattern::Bind(self.declare(name, Ty::Any)),
        }
    }

    fn name_pattern(&mut self, expr: &ast::Expr, mode: Mode, within: &Patterns) -> Checked<Pattern> {
        let Some(name) = expr.path().filter(|name| !name.contains('.') || !self.starts_with_local(name)) else {
            return Ok(Pattern::Equals(self.expr(expr)?));
        };
        let is_word = !name.contains('.');
        if name == "_" || name == "Any" {
            return Ok(Pattern::Any);
        }
        if mode == Mode::Value && is_word {
            return Ok(self.variable(&name, within));
        }
        let is_own = self.local(&name).is_some_and(|(slot, _)| usize::from(slot) >= within.first_slot);
        let anything = |params: &[ParamDef]| params.iter().map(|_| Pattern::Any).collect::<Vec<_>>();
        let global = |def| match def {
            Def::Class(class) => Some(Pattern::Class(class)),
            Def::Trait(id) => Some(Pattern::Trait(id)),
            Def::Constraint(id) => Some(Pattern::Constraint(id)),
            Def::Global(Global::Type(kind)) => Some(Pattern::Type(kind, anything(&self.program[kind].params))),
            Def::Global(Global::Op(kind)) if !is_word => {
                Some(Pattern::Op(kind, anything(&self.program[kind].params).into_iter().map(Some).collect()))
            }
            _ => None,
        };
        let scalar = Scalar::from_name(&name).map(|scalar| Pattern::Literal(Literal::Type(scalar)));
        match scalar.or_else(|| self.names.find(self.scope, &name, global)).filter(|_| !is_own) {
            Some(Pattern::Class(_)) if within.signature => {
                let mend = "use a type or a constraint, such as `f32`, `Floating` or `Integral`";
                fault(expr.span, format!("`{name}` is a value of the language, not a type of the program; {mend}"))
            }
            Some(pattern) => Ok(pattern),
            None if is_own || is_word && mode == Mode::Type => Ok(self.variable(&name, within)),
            None if self.local(&name).is_some() => Ok(Pattern::Equals(self.expr(expr)?)),
            None if let Some(kind) = self.names.find(self.scope, &name, as_op).filter(|_| !within.signature) => {
                let full = &self.program[kind].name;
                fault(expr.span, format!("`{name}` is an op, which needs its dialect here; write `{full}`"))
            }
            None if let Some((set, short)) = name.rsplit_once('.')
                && self.names.find(self.scope, set, as_rules).is_some()
                && self.names.find(self.scope, short, global).is_some() =>
            {
                fault(expr.span, format!("a set gives its name only to its rules and functions; write `{short}`"))
            }
            None => {
                let own = self.locals[within.first_slot..].iter().map(|(name, _)| name.as_str());
                let locals = own.chain(["f32", "f64", "i32", "i64", "index"]);
                let hint = self.names.suggest(self.scope, &name, locals, |def| global(def).is_some());
                fault(expr.span, format!("unknown type or constraint `{name}`{hint}"))
            }
        }
    }

    fn list_pattern(&mut self, args: &[Arg], mode: Mode, within: &Patterns) -> Checked<ListPattern> {
        let mut list = ListPattern::default();
        for arg in args {
            let (pattern, is_rest) = match arg {
                Arg::Plain(item) => (self.subpattern(item, mode, within)?, false),
                Arg::Spread(rest) => (self.subpattern(rest, Mode::Value, within)?, true),
                Arg::Range(_, None, None) => (Pattern::Any, true),
                _ => return fault(arg.span(), "expected a pattern"),
            };
            list.push(pattern, is_rest, arg.span())?;
        }
        Ok(list)
    }

    fn call_pattern(
        &mut self,
        expr: &ast::Expr,
        callee: &ast::Expr,
        args: &[Arg],
        mode: Mode,
        within: &Patterns,
    ) -> Checked<Pattern> {
        let (program, name) = (self.program, callee.path().unwrap_or_default());
        if let Some(&(_, property)) = within.generic_ops.iter().find(|(generic, _)| *generic == name) {
            let slot = self.declare(&name, Ty::Function);
            return Ok(Pattern::AnyOp(property, slot, self.list_pattern(args, Mode::Value, within)?));
        }
        let as_type = |def| if let Def::Global(Global::Type(kind)) = def { Some(kind) } else { None };
        if let Some(kind) = self.names.find(self.scope, &name, as_type) {
            let def = &program[kind];
            let given = self.param_patterns(&def.name, &def.params, args, expr.span, Mode::Type, within)?;
            let or_default = |(pattern, param): (Option<Pattern>, &ParamDef)| {
                pattern.unwrap_or_else(|| match param.default.clone() {
                    Some(Expr { kind: ExprKind::Literal(literal), .. }) => Pattern::Literal(literal),
                    default => default.map_or(Pattern::Any, Pattern::Equals),
                })
            };
            return Ok(Pattern::Type(kind, given.into_iter().zip(&def.params).map(or_default).collect()));
        }
        if mode != Mode::Value && self.names.find(self.scope, &name, as_op).is_none() {
            return Ok(Pattern::Equals(self.expr(expr)?));
        }
        let kind = self.names.expect(self.scope, (&name, callee.span), "op", as_op)?;
        self.op_pattern(kind, args, expr.span, within)
    }

    pub(super) fn op_pattern(&mut self, kind: OpKind, args: &[Arg], span: Span, within: &Patterns) -> Checked<Pattern> {
        let def = &self.program[kind];
        Ok(Pattern::Op(kind, self.param_patterns(&def.name, &def.params, args, span, Mode::Value, within)?))
    }

    /// One pattern for each parameter. One that is left out must have its default, unless `..` ends the list.
    fn param_patterns(
        &mut self,
        owner: &str,
        params: &[ParamDef],
        args: &[Arg],
        span: Span,
        mode: Mode,
        within: &Patterns,
    ) -> Checked<Vec<Option<Pattern>>> {
        let mut patterns = vec![None; params.len()];
        for (position, arg) in args.iter().enumerate() {
            let (at, value) = match arg {
                Arg::Plain(value) => (param_at(params, position), value),
                Arg::Named(name, value) => (param_named(owner, params, name)?, value),
                Arg::Range(_, None, None) if position + 1 == args.len() => {
                    return Ok(patterns.into_iter().map(|pattern| pattern.or(Some(Pattern::Any))).collect());
                }
                _ => return fault(arg.span(), "give each parameter one pattern; a variadic one matches as a list"),
            };
            let Some(slot) = patterns.get_mut(at) else { return too_many(owner, params, arg.span()) };
            self.check_case(&params[at].role, value)?;
            if slot.replace(self.subpattern(value, mode, within)?).is_some() {
                return fault(arg.span(), format!("`{}` is given twice", params[at].name));
            }
        }
        match params.iter().zip(&patterns).find(|(param, pattern)| pattern.is_none() && param.default.is_none()) {
            Some((param, _)) => fault(
                span,
                format!("{owner} also has `{}`; match it with `_`, or end the pattern with `..`", param.name),
            ),
            None => Ok(patterns),
        }
    }
}

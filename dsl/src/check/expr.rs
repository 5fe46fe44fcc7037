//! Checks expressions.

use super::names::Def;
use super::pattern::Mode;
use super::{Body, Checked, Ty, code, none};
use crate::ast::{self, Arg, Kind};
use crate::parse;
use crate::program::*;
use crate::source::{Span, fault};
use std::sync::Arc;

impl Body<'_> {
    pub(super) fn expr(&mut self, expr: &ast::Expr) -> Checked<Expr> {
        Ok(self.typed(expr)?.0)
    }

    /// Checks `expr` where `user` needs a `wanted`.
    pub(super) fn expect(&mut self, expr: &ast::Expr, wanted: Ty, user: &str) -> Checked<Expr> {
        let (checked, ty) = self.typed(expr)?;
        if !ty.fits(wanted) {
            return fault(expr.span, format!("{user} needs {wanted}, but this is {ty}"));
        }
        Ok(checked)
    }

    pub(super) fn typed(&mut self, expr: &ast::Expr) -> Checked<(Expr, Ty)> {
        if self.locals.len() >= usize::from(Slot::MAX / 2) {
            return fault(expr.span, "too many variables in one function; split it");
        }
        if let Some(expanded) = self.row_part(expr)? {
            return self.typed(&expanded);
        }
        let span = expr.span;
        let (kind, ty) = match &expr.kind {
            Kind::Literal(literal) => (ExprKind::Literal(literal.clone()), Ty::of_literal(literal)),
            Kind::Text(raw) => (self.text(raw, span)?, Ty::Str),
            Kind::Name(_) | Kind::Field(..) => self.reference(expr)?,
            Kind::Call(callee, args) => self.call(callee, args, None, span)?,
            Kind::As(call, types) => match &call.kind {
                Kind::Call(callee, args) => self.call(callee, args, Some(types), span)?,
                _ => return fault(span, "`as` gives the result type of an op; to convert a number, write `f32(x)`"),
            },
            Kind::Index(base, args) => self.index(base, args, span)?,
            Kind::Is(subject, pattern) => {
                (ExprKind::Is(self.expr(subject)?.into(), self.pattern(pattern, Mode::Test)?.into()), Ty::Bool)
            }
            Kind::Not(operand) => (ExprKind::Not(self.expect(operand, Ty::Bool, "`!`")?.into()), Ty::Any),
            Kind::Negate(operand) => match self.typed(operand)? {
                (Expr { kind: ExprKind::Literal(Literal::Int(n)), .. }, ty) => {
                    (ExprKind::Literal(Literal::Int(n.wrapping_neg())), ty)
                }
                (Expr { kind: ExprKind::Literal(Literal::Float(x)), .. }, ty) => {
                    (ExprKind::Literal(Literal::Float(-x)), ty)
                }
                (operand, _) => (ExprKind::Negate(operand.into()), Ty::Any),
            },
            Kind::Binary(op, a, b) => self.binary(*op, a, b)?,
            Kind::Tuple(args) if matches!(&args[..], [Arg::Plain(_)]) => return self.typed(expr.children()[0]),
            Kind::List(args) | Kind::Tuple(args) => (ExprKind::List(self.arguments(args)?), Ty::List),
            Kind::Record(fields) => {
                let fields = fields.iter().map(|(name, value)| Ok((name.text.as_str().into(), self.expr(value)?)));
                (ExprKind::Record(fields.collect::<Checked<_>>()?), Ty::Any)
            }
            Kind::Comprehension(item, generators) => {
                (self.scoped(|body| body.comprehension(item, generators))?, Ty::List)
            }
            Kind::Block(statements, value) => self.scoped(|body| body.block(statements, value.as_deref()))?,
            Kind::If(condition, yes, no) => {
                let (condition, (yes, ty)) =
                    self.scoped(|body| Ok((body.expect(condition, Ty::Bool, "`if`")?, body.typed(yes)?)))?;
                let (no, other) = no.as_ref().map_or(Ok((none(span), Ty::None)), |no| self.typed(no))?;
                (ExprKind::If([condition, yes, no].into()), ty.or(other))
            }
            Kind::Match(subject, arms) => {
                let subject = self.expr(subject)?;
                let arms = arms.iter().map(|arm| self.scoped(|body| body.arm(arm, Mode::Type)));
                (ExprKind::Match(subject.into(), arms.collect::<Checked<_>>()?), Ty::Any)
            }
            Kind::Lambda(params, value) => {
                let clause = self.scoped(|body| {
                    let params = body.params_pattern(params)?;
                    Ok(Clause { params, defaults: vec![], guard: None, body: body.expr(value)? })
                })?;
                (ExprKind::Lambda(Arc::new(clause)), Ty::Function)
            }
            Kind::Gen(indices, value) => {
                let (binders, value) = self.indexed(indices, value)?;
                (ExprKind::Gen(binders, value.into()), Ty::Any)
            }
            Kind::Reduce(call, value) => (self.reduction(call, value)?, Ty::Any),
            Kind::Const(_) | Kind::Named(..) | Kind::Optional(_) => {
                return fault(span, "this is a pattern, but a value is needed here");
            }
        };
        Ok((code(kind, span), ty))
    }

    /// What `row.args` and its like stand for inside a family.
    pub(super) fn row_part(&self, expr: &ast::Expr) -> Checked<Option<ast::Expr>> {
        let (Some(row), Kind::Field(base, part)) = (self.row, &expr.kind) else { return Ok(None) };
        if !matches!(&base.kind, Kind::Name(name) if name == "row") {
            return Ok(None);
        }
        let signature = &row.op.signature;
        let params = signature.operands.iter().chain(&signature.attributes);
        let params = params.map(|param| Arg::Plain(ast::Expr::name(&param.name.text, param.name.span))).collect();
        Ok(Some(match (&*part.text, &row.op.results) {
            ("value", _) => row.value.clone(),
            ("args", _) => ast::Expr::new(Kind::List(params), row.op.name.span)?,
            ("body", _) => ast::Expr::new(Kind::Lambda(params, row.value.clone().into()), row.value.span)?,
            ("name", _) => ast::Expr::new(Kind::Text(row.op.name.text.clone()), row.op.name.span)?,
            ("op", _) => ast::Expr::name(&row.op.name.text, row.op.name.span),
            ("result", Some(Arg::Plain(result))) => result.clone(),
            ("result", _) => return fault(row.op.name.span, "this family needs `-> …` in each row"),
            _ => return fault(part.span, "a row has `name`, `op`, `args`, `result`, `value` and `body`"),
        }))
    }

    /// A string, with `{…}` replaced by what the expression in it gives.
    fn text(&mut self, raw: &str, span: Span) -> Checked<ExprKind> {
        let literal = |text: &str| ExprKind::Literal(Literal::Str(text.into()));
        let (mut parts, mut plain) = (Vec::new(), String::new());
        let mut chars = raw.char_indices().peekable();
        while let Some((at, c)) = chars.next() {
            match c {
                '\\' => match chars.next().map(|(_, escaped)| escaped) {
                    Some('n') => plain.push('\n'),
                    Some('t') => plain.push('\t'),
                    Some('0') => plain.push('\0'),
                    Some(same @ ('"' | '\\')) => plain.push(same),
                    Some('\r' | '\n') => while chars.next_if(|(_, c)| c.is_whitespace()).is_some() {},
                    _ => {
                        return fault(
                            span,
                            r#"unknown escape; a string knows \n, \t, \0, \", \\ and \ before a line's end"#,
                        );
                    }
                },
                '\r' => {}
                '{' | '}' if chars.next_if(|&(_, next)| next == c).is_some() => plain.push(c),
                '{' => {
                    let Some((end, _)) = chars.find(|&(_, c)| c == '}') else {
                        return fault(span, "a `{` in this string is never closed; write `{{` for a brace");
                    };
                    parts.push(code(literal(&std::mem::take(&mut plain)), span));
                    parts.push(self.expr(&parse::expr(span.file, &raw[at + 1..end], span.start as usize + at + 2)?)?);
                }
                _ => plain.push(c),
            }
        }
        if parts.is_empty() {
            return Ok(literal(&plain));
        }
        parts.push(code(literal(&plain), span));
        Ok(ExprKind::Text(parts))
    }

    /// A name, or fields of one.
    fn reference(&mut self, expr: &ast::Expr) -> Checked<(ExprKind, Ty)> {
        let call = |callee| ExprKind::Call { callee: code(callee, expr.span).into(), args: vec![], types: None };
        if let Kind::Name(name) = &expr.kind {
            if let Some((slot, ty)) = self.local(name) {
                return Ok((ExprKind::Local(slot), ty));
            }
            if let Some(scalar) = Scalar::from_name(name) {
                return Ok((ExprKind::Literal(Literal::Type(scalar)), Ty::Type));
            }
        }
        if let Some(member) = self.target_member(expr)? {
            return Ok((call(member), Ty::Any));
        }
        let path = expr.path().filter(|path| !self.starts_with_local(path));
        let any_global = |def| if let Def::Global(global) = def { Some(global) } else { None };
        let rules_first = |path: &String| {
            let rules = self.names.find(self.scope, path, super::names::as_rules).map(Global::Rules);
            rules.or_else(|| self.callable(path)).or_else(|| self.names.find(self.scope, path, any_global))
        };
        match (path.as_ref().and_then(rules_first), &expr.kind) {
            (Some(global @ Global::Type(kind)), _) if self.program[kind].params.iter().all(has_default_value) => {
                Ok((call(ExprKind::Global(global)), Ty::Type))
            }
            (Some(global @ Global::Function(id)), _) if self.program[id].arities == [(0, 0)] => {
                Ok((call(ExprKind::Global(global)), Ty::Any))
            }
            (Some(global), _) => Ok((ExprKind::Global(global), Ty::Any)),
            (None, Kind::Field(base, field)) if path.is_none() || self.is_value(base) => {
                let base = self.expr(base)?;
                Ok((ExprKind::Field(base.into(), field.text.as_str().into(), self.callable(&field.text)), Ty::Any))
            }
            _ => self.unknown(&path.unwrap_or_default(), expr.span),
        }
    }

    pub(super) fn starts_with_local(&self, path: &str) -> bool {
        let first = path.split('.').next().unwrap_or(path);
        self.local(first).is_some() || first == "target" || first == "row" && self.row.is_some()
    }

    /// Whether `expr` stands for a value, so that `.name` after it is not part of a longer name.
    pub(super) fn is_value(&self, expr: &ast::Expr) -> bool {
        expr.path().is_none_or(|path| {
            self.starts_with_local(&path)
                || Scalar::from_name(&path).is_some()
                || matches!(self.callable(&path), Some(Global::Function(id)) if self.program[id].arities == [(0, 0)])
        })
    }

    pub(super) fn unknown<T>(&self, name: &str, span: Span) -> Checked<T> {
        let locals = self.locals.iter().map(|(name, _)| name.as_str());
        let hint = self.names.suggest(self.scope, name, locals, |def| matches!(def, Def::Global(_)));
        fault(span, format!("unknown name `{name}`{hint}"))
    }

    fn index(&mut self, base: &ast::Expr, args: &[Arg], span: Span) -> Checked<(ExprKind, Ty)> {
        let (base, ty) = self.typed(base)?;
        if !ty.fits(Ty::List) {
            return fault(base.span, format!("only a list or a tensor has elements, but this is {ty}"));
        }
        let [Arg::Range(_, from, to)] = args else {
            return Ok((ExprKind::Index(base.into(), self.arguments(args)?), Ty::Any));
        };
        let mut end =
            |end: &Option<ast::Expr>| end.as_ref().map_or(Ok(none(span)), |e| self.expect(e, Ty::Int, "`..`"));
        Ok((ExprKind::Slice([base, end(from)?, end(to)?].into()), Ty::List))
    }

    fn binary(&mut self, op: BinaryOp, a: &ast::Expr, b: &ast::Expr) -> Checked<(ExprKind, Ty)> {
        use BinaryOp::*;
        let ((a, left), (b, right)) = (self.typed(a)?, self.typed(b)?);
        let misfit = |ty: Ty| match op {
            And | Or => !ty.fits(Ty::Bool),
            Equal | NotEqual | In | Default => false,
            _ => matches!(ty, Ty::Str | Ty::None | Ty::Function | Ty::Type),
        };
        if let Some((operand, ty)) = [(&a, left), (&b, right)].into_iter().find(|&(_, ty)| misfit(ty)) {
            return fault(operand.span, format!("`{}` cannot take {ty}", op.symbol()));
        }
        let ty = match (op, left, right) {
            (In | Equal | NotEqual | Less | LessEqual | Greater | GreaterEqual | And | Or, Ty::Int | Ty::Bool, _) => {
                Ty::Bool
            }
            (Add | Subtract | Multiply | Divide | Remainder, Ty::Int | Ty::Float, _) => left.or(right),
            _ => Ty::Any,
        };
        Ok((ExprKind::Binary(op, [a, b].into()), ty))
    }

    fn comprehension(&mut self, item: &Arg, generators: &[ast::Generator]) -> Checked<ExprKind> {
        let generators = generators.iter().map(|generator| match generator {
            ast::Generator::For(pattern, list) => {
                let list = self.expect(list, Ty::List, "`for`")?;
                Ok(Generator::For(self.pattern(pattern, Mode::Value)?, list))
            }
            ast::Generator::If(condition) => Ok(Generator::If(self.expect(condition, Ty::Bool, "`if`")?)),
        });
        let generators = generators.collect::<Checked<_>>()?;
        Ok(ExprKind::Comprehension(self.argument(item)?.into(), generators))
    }

    fn block(&mut self, statements: &[ast::Statement], value: Option<&ast::Expr>) -> Checked<(ExprKind, Ty)> {
        let statements = statements.iter().map(|statement| self.statement(statement)).collect::<Checked<_>>()?;
        let value = value.map(|value| self.typed(value)).transpose()?;
        let ty = value.as_ref().map_or(Ty::None, |&(_, ty)| ty);
        Ok((ExprKind::Block(statements, value.map(|(value, _)| value.into())), ty))
    }

    fn statement(&mut self, statement: &ast::Statement) -> Checked<Statement> {
        Ok(match statement {
            ast::Statement::Let(pattern, value) => {
                let (value, ty) = self.typed(value)?;
                let pattern = self.pattern(pattern, Mode::Value)?;
                if let Pattern::Bind(slot) = pattern {
                    self.locals[usize::from(slot)].1 = ty;
                }
                Statement::Let(pattern, value)
            }
            ast::Statement::Require(condition, message) => Statement::Require(self.requirement(condition, message)?),
            ast::Statement::For(pattern, list, value) => {
                let list = self.expect(list, Ty::List, "`for`")?;
                self.scoped(|body| Ok(Statement::For(body.pattern(pattern, Mode::Value)?, list, body.expr(value)?)))?
            }
            ast::Statement::Run(expr) => Statement::Run(self.expr(expr)?),
        })
    }

    pub(super) fn requirement(&mut self, condition: &ast::Expr, message: &Option<ast::Expr>) -> Checked<Requirement> {
        let condition = self.expect(condition, Ty::Bool, "`require`")?;
        let message = message.as_ref().map(|message| self.expect(message, Ty::Str, "a message")).transpose()?;
        Ok(Requirement { condition, message })
    }

    pub(super) fn guard(&mut self, guard: &Option<ast::Expr>) -> Checked<Option<Expr>> {
        guard.as_ref().map(|guard| self.expect(guard, Ty::Bool, "`where`")).transpose()
    }

    pub(super) fn arm(&mut self, arm: &ast::Arm, mode: Mode) -> Checked<Arm> {
        Ok(Arm {
            other_roots: None,
            pattern: self.pattern(&arm.pattern, mode)?,
            guard: self.guard(&arm.guard)?,
            body: self.expr(&arm.body)?,
        })
    }

    pub(super) fn function(&mut self, function: &ast::Function) -> Checked<Clause> {
        let Some(value) = &function.body else { return fault(function.name.span, "this function has no body") };
        let mut defaults = Vec::new();
        for param in &function.params {
            match &param.default {
                Some(default) => defaults.push(self.expr(default)?),
                None if defaults.is_empty() => {}
                None => return fault(param.name.span, "a parameter after one with a default needs a default too"),
            }
        }
        let mut params = ListPattern::default();
        for param in &function.params {
            let kind = param.kind.as_ref().map(|kind| self.pattern(kind, Mode::Kind)).transpose()?;
            let kind = if param.variadic { kind.map(|kind| Pattern::Each(kind.into())) } else { kind };
            let ty = match kind {
                Some(Pattern::Class(class)) => Ty::of_class(class),
                Some(Pattern::Each(_)) => Ty::List,
                _ => Ty::Any,
            };
            let bind = Pattern::Bind(self.declare(&param.name.text, ty));
            let pattern = match kind {
                Some(kind) => Pattern::Both([kind, bind].into()),
                None => bind,
            };
            params.push(pattern, param.variadic, param.name.span)?;
        }
        let (guard, body) = (self.guard(&function.guard)?, self.expr(value)?);
        self.doubt_uncalled(&body);
        Ok(Clause { params, defaults, guard, body })
    }
}

/// A type whose parameters all have such defaults can be written without parentheses.
fn has_default_value(param: &ParamDef) -> bool {
    param.default.as_ref().is_some_and(|default| !matches!(default.kind, ExprKind::Literal(Literal::None)))
}

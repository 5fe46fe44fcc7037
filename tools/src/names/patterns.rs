//! Reads the names in patterns, and in the rules and signatures that are made of them.

use super::declarations::Sort;
use super::items::ROOT;
use super::reader::Reader;
use opforge_dsl::Span;
use opforge_dsl::program::{BinaryOp, Scalar};
use opforge_dsl::tooling::{self, Arg, Arm, Expr, Generator, Kind, Op, Rule};

/// What a bare name means where a pattern stands.
#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    /// It binds.
    Value,
    /// It is a type or a constraint if there is one, and otherwise binds.
    Type,
    /// It is a type, a constraint or a variable.
    Test,
}

/// The state of one pattern.
#[derive(Clone, Copy)]
struct Within {
    /// The variables from this one on are its own, so that naming one again compares.
    first: usize,
    is_signature: bool,
}

impl Reader<'_, '_> {
    fn new_pattern(&self) -> Within {
        Within { first: self.locals.len(), is_signature: false }
    }

    pub fn pattern(&mut self, pattern: &Expr, mode: Mode) {
        self.subpattern(pattern, mode, self.new_pattern());
    }

    pub fn parameters(&mut self, params: &[Arg]) {
        self.list(None, params, Mode::Value, self.new_pattern());
    }

    pub fn signature(&mut self, op: &Op) {
        let within = Within { is_signature: true, ..self.new_pattern() };
        for generic in &op.signature.generics {
            generic.kind.iter().for_each(|bound| self.subpattern(bound, Mode::Test, within));
            self.declare(&generic.name.text, generic.name.span);
        }
        let results = match &op.results {
            Some(Arg::Plain(Expr { kind: Kind::Tuple(results), .. })) => results,
            other => other.as_slice(),
        };
        for kind in
            op.signature.operands.iter().flat_map(|param| &param.kind).chain(results.iter().flat_map(Arg::exprs))
        {
            self.subpattern(kind, Mode::Test, within);
        }
    }

    /// A `fold` sees nothing of the signature.
    pub fn fold(&mut self, arm: &Arm, op: Option<usize>) {
        let outer = std::mem::take(&mut self.locals);
        self.declare_implicit(&ROOT);
        if let Kind::Tuple(args) = &arm.pattern.kind {
            self.list(op, args, Mode::Value, self.new_pattern());
        }
        self.outcome(arm);
        self.locals = outer;
    }

    pub fn rule(&mut self, rule: &Rule) {
        self.declare_implicit(&ROOT);
        for generic in &rule.generics {
            generic.kind.iter().for_each(|bound| self.pattern(bound, Mode::Test));
            self.declare(&generic.name.text, generic.name.span);
            self.generic_ops.push(generic.name.text.clone());
        }
        if let Kind::Comprehension(item, generators) = &rule.arm.pattern.kind {
            item.exprs().for_each(|root| self.pattern(root, Mode::Value));
            generators.iter().rev().for_each(|generator| match generator {
                Generator::If(filter) => self.expr(filter),
                Generator::For(varying, list) => {
                    self.expr(varying);
                    self.pattern(list, Mode::Value);
                }
            });
        } else {
            self.pattern(&rule.arm.pattern, Mode::Value);
        }
        self.generic_ops.clear();
        self.outcome(&rule.arm);
    }

    fn subpattern(&mut self, pattern: &Expr, mode: Mode, within: Within) {
        self.pass(pattern.span.start);
        match &pattern.kind {
            Kind::Name(_) | Kind::Field(..) => self.name_pattern(pattern, mode, within),
            Kind::Const(name) => self.variable(&name.text, name.span, within),
            Kind::Named(name, inner) => {
                self.variable(&name.text, name.span, within);
                self.subpattern(inner, if matches!(inner.kind, Kind::Name(_)) { Mode::Test } else { mode }, within);
            }
            Kind::Optional(_) | Kind::Binary(BinaryOp::And | BinaryOp::Or, ..) => {
                pattern.children().into_iter().for_each(|inner| self.subpattern(inner, mode, within));
            }
            Kind::Tuple(args) if matches!(&args[..], [Arg::Plain(_)]) => self.list(None, args, mode, within),
            Kind::List(args) | Kind::Tuple(args) => {
                self.list(None, args, if mode == Mode::Value { mode } else { Mode::Type }, within);
            }
            Kind::Call(callee, args) => {
                let name = callee.path().unwrap_or_default();
                if self.generic_ops.contains(&name) {
                    self.use_local(&name, callee.span);
                    self.list(None, args, Mode::Value, within);
                } else if let Some(owner) = self.global(&name, callee.span, &[Sort::Type, Sort::Op]) {
                    let is_op = self.index.declarations[owner].sort == Sort::Op;
                    self.list(Some(owner), args, if is_op { Mode::Value } else { Mode::Type }, within);
                } else if mode == Mode::Value && !within.is_signature {
                    self.list(None, args, mode, within);
                } else {
                    self.expr(pattern);
                }
            }
            _ => self.expr(pattern),
        }
    }

    fn list(&mut self, owner: Option<usize>, args: &[Arg], mode: Mode, within: Within) {
        for arg in args {
            if let Arg::Named(name, _) = arg {
                self.argument_name(owner, name);
            }
            let mode = if matches!(arg, Arg::Spread(_)) { Mode::Value } else { mode };
            arg.exprs().for_each(|inner| self.subpattern(inner, mode, within));
        }
    }

    fn variable(&mut self, name: &str, span: Span, within: Within) {
        if self.local(name).is_some_and(|slot| slot >= within.first || within.is_signature) {
            self.use_local(name, span);
        } else {
            self.declare(name, span);
        }
    }

    fn name_pattern(&mut self, pattern: &Expr, mode: Mode, within: Within) {
        let Some(name) = pattern.path().filter(|name| !name.contains('.') || !self.starts_with_local(name)) else {
            return self.expr(pattern);
        };
        let (is_word, span) = (!name.contains('.'), pattern.span);
        if name == "_" || name == "Any" {
            return;
        }
        if mode == Mode::Value && is_word || self.local(&name).is_some_and(|slot| slot >= within.first) {
            return self.variable(&name, span, within);
        }
        let sorts = [Sort::Constraint, Sort::Trait, Sort::Type, Sort::Op];
        if Scalar::from_name(&name).is_some()
            || self.global(&name, span, &sorts[..if is_word { 3 } else { 4 }]).is_some()
            || tooling::classes().any(|class| class == name)
        {
            return;
        }
        if is_word && mode == Mode::Type { self.variable(&name, span, within) } else { self.expr(pattern) }
    }
}

//! Reads the names in expressions.

use super::declarations::Sort;
use super::patterns::Mode;
use super::range;
use super::reader::{Certainty, Reader, Target};
use opforge_dsl::Span;
use opforge_dsl::program::{BinaryOp, Builtin, Scalar};
use opforge_dsl::tooling::{self, Arg, Arm, Expr, Generator, Kind, Name, Statement};

impl Reader<'_, '_> {
    pub fn expr(&mut self, expr: &Expr) {
        self.pass(expr.span.start);
        match &expr.kind {
            Kind::Name(_) | Kind::Field(..) => self.reference(expr),
            Kind::Text(raw) => self.text(raw, expr.span.start as usize + 1),
            Kind::Call(callee, args) => self.call(callee, args),
            Kind::Is(subject, pattern) => {
                self.expr(subject);
                self.pattern(pattern, Mode::Test);
            }
            Kind::If(condition, yes, no) => {
                self.scoped(|reader| [condition, yes].into_iter().for_each(|part| reader.expr(part)));
                no.iter().for_each(|no| self.expr(no));
            }
            Kind::Comprehension(item, generators) => self.scoped(|reader| {
                generators.iter().for_each(|generator| match generator {
                    Generator::For(pattern, list) => reader.bind(pattern, list),
                    Generator::If(condition) => reader.expr(condition),
                });
                item.exprs().for_each(|item| reader.expr(item));
            }),
            Kind::Block(statements, value) => self.scoped(|reader| {
                statements.iter().for_each(|statement| reader.statement(statement));
                value.iter().for_each(|value| reader.expr(value));
            }),
            Kind::Match(subject, arms) => {
                self.expr(subject);
                arms.iter().for_each(|arm| self.scoped(|reader| reader.arm(arm)));
            }
            Kind::Lambda(params, body) => self.scoped(|reader| {
                reader.parameters(params);
                reader.expr(body);
            }),
            Kind::Gen(indices, body) => self.indexed(indices, body),
            Kind::Reduce(call, body) => {
                let Kind::Call(callee, indices) = &call.kind else { return };
                self.exact(&format!("reducer.{}", callee.path().unwrap_or_default()), callee.span, &[Sort::Function]);
                self.indexed(indices, body);
            }
            _ => expr.children().into_iter().for_each(|child| self.expr(child)),
        }
    }

    fn bind(&mut self, pattern: &Expr, value: &Expr) {
        self.expr(value);
        self.pattern(pattern, Mode::Value);
        self.pass(value.span.end + 1);
    }

    fn statement(&mut self, statement: &Statement) {
        match statement {
            Statement::Let(pattern, value) => self.bind(pattern, value),
            Statement::Require(condition, message) => {
                [condition].into_iter().chain(message).for_each(|part| self.expr(part))
            }
            Statement::For(pattern, list, body) => self.scoped(|reader| {
                reader.bind(pattern, list);
                reader.expr(body);
            }),
            Statement::Run(expr) => self.expr(expr),
        }
    }

    pub fn arm(&mut self, arm: &Arm) {
        self.pattern(&arm.pattern, Mode::Type);
        self.outcome(arm);
    }

    pub fn outcome(&mut self, arm: &Arm) {
        arm.guard.iter().chain([&arm.body]).for_each(|part| self.expr(part));
    }

    fn indexed(&mut self, indices: &[Arg], body: &Expr) {
        let mut names = Vec::new();
        for index in indices.iter().flat_map(Arg::exprs) {
            names.push(if let Kind::Binary(BinaryOp::Less, name, size) = &index.kind {
                self.expr(size);
                name
            } else {
                index
            });
        }
        self.scoped(|reader| {
            names.iter().for_each(|name| reader.declare(&name.path().unwrap_or_default(), name.span));
            reader.expr(body);
        });
    }

    /// The expressions in the braces of a string whose text starts at `offset`.
    fn text(&mut self, raw: &str, offset: usize) {
        let mut chars = raw.char_indices().peekable();
        while let Some((at, c)) = chars.next() {
            match c {
                '\\' => _ = chars.next(),
                '{' if chars.next_if(|&(_, next)| next == '{').is_none() => {
                    let inner = chars.find(|&(_, c)| c == '}').map(|(end, _)| &raw[at + 1..end]);
                    inner
                        .and_then(|inner| tooling::expression(inner, offset + at + 1))
                        .iter()
                        .for_each(|inner| self.expr(inner));
                }
                _ => {}
            }
        }
    }

    pub fn starts_with_local(&self, path: &str) -> bool {
        let first = path.split('.').next().unwrap_or(path);
        self.local(first).is_some() || first == "target"
    }

    /// Mentions `target.name`, and says whether `expr` is that.
    fn member(&mut self, expr: &Expr) -> bool {
        let Kind::Field(base, member) = &expr.kind else { return false };
        let is_member = base.path().as_deref() == Some("target") && self.local("target").is_none();
        if is_member {
            self.exact(&format!("target.{}", member.text), member.span, &[Sort::Function]);
        }
        is_member
    }

    fn reference(&mut self, expr: &Expr) {
        let is_word = |name: &str| self.use_local(name, expr.span) || Scalar::from_name(name).is_some();
        if expr.path().as_deref().is_some_and(is_word) || self.member(expr) {
            return;
        }
        if let Some(path) = expr.path().filter(|path| !self.starts_with_local(path)) {
            let rules = self.find(&path, &[Sort::Rules]).filter(|&at| !self.index.is_far(self.site.file, at));
            let mut targets = rules.map_or_else(|| self.callable(&path), |at| vec![Target::Global(at)]);
            if targets.is_empty() {
                targets.extend(self.find(&path, &[Sort::Pass]).map(Target::Global));
            }
            if !targets.is_empty() {
                return self.mention_all(expr.span, &targets, Certainty::Sure);
            }
        }
        if let Kind::Field(base, field) = &expr.kind {
            self.expr(base);
            self.field(base, field);
        }
    }

    fn field(&mut self, base: &Expr, field: &Name) {
        if base.path().as_deref() != Some("row") || self.site.owner != Some(tooling::GroupKind::Family) {
            self.found.fields.push(range(field.span));
            self.mention_all(field.span, &self.callable(&field.text), Certainty::UnlessField);
        }
    }

    /// What `name(…)` calls, if that is no variable. A function and an op may share a name.
    fn callable(&self, name: &str) -> Vec<Target> {
        let near = |sorts| self.find(name, sorts).filter(|&at| !self.index.is_far(self.site.file, at));
        let builtin = || Builtin::ALL.iter().find(|builtin| builtin.name() == name).copied().map(Target::Builtin);
        let any = || self.find(name, &[Sort::Function, Sort::Method, Sort::Type, Sort::Op, Sort::Rules]);
        match (near(&[Sort::Function, Sort::Method, Sort::Type]), near(&[Sort::Op])) {
            (Some(function), Some(op)) if self.index.declarations[function].sort == Sort::Function => {
                vec![Target::Global(function), Target::Global(op)]
            }
            (function, op) => {
                let first = function.map(Target::Global).or_else(builtin);
                first.or_else(|| op.or_else(any).map(Target::Global)).into_iter().collect()
            }
        }
    }

    fn mention_all(&mut self, span: Span, targets: &[Target], certainty: Certainty) {
        let certainty = if targets.len() > 1 && certainty == Certainty::Sure { Certainty::Doubtful } else { certainty };
        targets.iter().for_each(|&target| self.mention(span, target, certainty));
    }

    fn call(&mut self, callee: &Expr, args: &[Arg]) {
        let path = callee.path().unwrap_or_default();
        let is_op =
            |target: &Target| matches!(*target, Target::Global(at) if self.index.declarations[at].sort == Sort::Op);
        let mut targets = if self.local(&path).is_some() { vec![] } else { self.callable(&path) };
        let is_named = args.iter().any(|arg| matches!(arg, Arg::Named(..)));
        if path.contains('.') && self.starts_with_local(&path) || is_named && targets.len() > 1 {
            targets.retain(is_op);
        }
        let mut span = callee.span;
        match &callee.kind {
            _ if !targets.is_empty() || self.member(callee) => {}
            Kind::Field(receiver, method) => {
                self.expr(receiver);
                (targets, span) = (self.callable(&method.text), method.span);
            }
            _ => self.expr(callee),
        }
        // A variable that is known to hold no function does not hide the function of its name.
        if self.local(&path).is_some() && !self.callable(&path).is_empty() {
            self.mention_all(span, &self.callable(&path), Certainty::Doubtful);
            let shared = self.found.mentions.iter_mut().rev().take_while(|mention| mention.range == range(span));
            shared.for_each(|mention| mention.certainty = Certainty::Doubtful);
        }
        self.mention_all(span, &targets, Certainty::Sure);
        self.arguments(if let Some(&Target::Global(owner)) = targets.last() { Some(owner) } else { None }, args);
    }

    pub fn arguments(&mut self, owner: Option<usize>, args: &[Arg]) {
        for arg in args {
            if let Arg::Named(name, _) = arg {
                self.argument_name(owner, name);
            }
            arg.exprs().for_each(|value| self.expr(value));
        }
    }
}

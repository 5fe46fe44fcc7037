//! What the text of a rule says about the programs that it is after, apart from its pattern.

use opforge_engine::Context;
use opforge_engine::eval::Val;
use opforge_engine::program::*;

/// How many calls deep the functions that a rule uses are read.
const DEPTH: usize = 3;

/// Where the frame of a rule holds `root`.
pub const ROOT: Slot = 2;

#[derive(Clone, Copy)]
pub enum Node<'a> {
    Expr(&'a Expr),
    Pattern(&'a Pattern),
}

/// Each list starts with what is nearest to the rule.
#[derive(Default)]
pub struct Clues<'a> {
    pub numbers: Vec<f64>,
    pub texts: Vec<Val>,
    /// The patterns of ops that its guard and its body look for.
    pub ops: Vec<&'a Pattern>,
    pub asks_for_constants: bool,
    pub asks_for_weights: bool,
}

impl<'a> Clues<'a> {
    pub fn of(cx: &'a Context, arm: &'a Arm) -> Self {
        let (mut clues, mut read) = (Self::default(), Vec::new());
        let filter =
            if let Some(OtherRoots::Alike { filter, .. }) = arm.other_roots.as_deref() { filter } else { &None };
        let mut nodes: Vec<_> = arm.guard.iter().chain(filter).chain([&arm.body]).map(Node::Expr).collect();
        for depth in 0..=DEPTH {
            let mut called = Vec::new();
            for node in nodes.drain(..).flat_map(Node::all) {
                match node {
                    Node::Pattern(pattern @ Pattern::Op(..)) => clues.ops.push(pattern),
                    Node::Pattern(pattern @ Pattern::Trait(property)) if is_rare(cx, *property) => {
                        clues.ops.push(pattern)
                    }
                    Node::Pattern(Pattern::Known(_)) => clues.asks_for_constants = true,
                    Node::Pattern(Pattern::Literal(literal))
                    | Node::Expr(Expr { kind: ExprKind::Literal(literal), .. }) => clues.add(literal, depth),
                    Node::Expr(Expr {
                        kind: ExprKind::Global(global) | ExprKind::Field(_, _, Some(global)), ..
                    }) => {
                        use Builtin::{Computed, Invariant, Known, Producer};
                        clues.asks_for_constants |=
                            matches!(global, Global::Builtin(Known | Computed | Invariant | Producer));
                        clues.asks_for_weights |= *global == Global::Builtin(Invariant);
                        if let Global::Function(id) = global
                            && !read.contains(id)
                        {
                            read.push(*id);
                            called.extend(cx[*id].clauses.iter().flat_map(of_clause));
                        }
                    }
                    _ => {}
                }
            }
            nodes = called;
        }
        clues
    }

    fn add(&mut self, literal: &Literal, depth: usize) {
        match (literal, Val::from(literal).as_number()) {
            (Literal::Str(text), _) if depth < DEPTH && !text.contains(' ') => self.texts.push(literal.into()),
            (_, Some(number)) if depth < 2 && !self.numbers.contains(&number) => self.numbers.push(number),
            _ => {}
        }
    }
}

/// Whether so few ops have the trait that one of them is worth a try.
fn is_rare(cx: &Context, property: TraitId) -> bool {
    (1..=32).contains(&cx.program.ops.iter().filter(|op| op.has(property)).count())
}

fn of_list(list: &ListPattern) -> impl Iterator<Item = Node<'_>> {
    list.before.iter().chain(list.rest.as_deref()).chain(&list.after).map(Node::Pattern)
}

pub fn of_clause(clause: &Clause) -> impl Iterator<Item = Node<'_>> {
    of_list(&clause.params).chain(clause.guard.iter().chain([&clause.body]).map(Node::Expr))
}

pub fn argument_of(argument: &Argument) -> &Expr {
    let (Argument::Plain(expr) | Argument::Spread(expr) | Argument::Named(_, expr)) = argument;
    expr
}

impl<'a> Node<'a> {
    /// This node and all inside it.
    pub fn all(self) -> Vec<Node<'a>> {
        let mut nodes = vec![self];
        for at in 0.. {
            let Some(node) = nodes.get(at) else { break };
            nodes.extend(node.children());
        }
        nodes
    }

    pub fn children(self) -> Vec<Node<'a>> {
        match self {
            Self::Expr(expr) => children_of(expr),
            Self::Pattern(pattern) => match pattern {
                Pattern::Equals(expr) | Pattern::Test(expr) => vec![Node::Expr(expr)],
                Pattern::Optional(inner) | Pattern::Each(inner) => vec![Node::Pattern(inner)],
                Pattern::Both(pair) | Pattern::Either(pair) => pair.iter().map(Node::Pattern).collect(),
                Pattern::List(list) | Pattern::AnyOp(_, _, list) => of_list(list).collect(),
                Pattern::Type(_, params) => params.iter().map(Node::Pattern).collect(),
                Pattern::Op(_, params) => params.iter().flatten().map(Node::Pattern).collect(),
                _ => Vec::new(),
            },
        }
    }
}

fn children_of(expr: &Expr) -> Vec<Node<'_>> {
    use Node::{Expr as E, Pattern as P};
    let argument = |argument| E(argument_of(argument));
    match &expr.kind {
        ExprKind::Literal(_) | ExprKind::Local(_) | ExprKind::Global(_) | ExprKind::Member(_) => Vec::new(),
        ExprKind::Text(parts) => parts.iter().map(E).collect(),
        ExprKind::List(items) => items.iter().map(argument).collect(),
        ExprKind::Record(fields) => fields.iter().map(|(_, value)| E(value)).collect(),
        ExprKind::Comprehension(item, generators) => {
            let parts = generators.iter().flat_map(|generator| match generator {
                Generator::For(pattern, list) => vec![P(pattern), E(list)],
                Generator::If(condition) => vec![E(condition)],
            });
            parts.chain([argument(item)]).collect()
        }
        ExprKind::Block(statements, value) => {
            let parts = statements.iter().flat_map(|statement| match statement {
                Statement::Let(pattern, value) => vec![P(pattern), E(value)],
                Statement::Require(requirement) => vec![E(&requirement.condition)],
                Statement::For(pattern, list, body) => vec![P(pattern), E(list), E(body)],
                Statement::Run(value) => vec![E(value)],
            });
            parts.chain(value.as_deref().map(E)).collect()
        }
        ExprKind::If(parts) | ExprKind::Slice(parts) => parts.iter().map(E).collect(),
        ExprKind::Match(subject, arms) => {
            let parts = arms.iter().flat_map(|arm| arm.guard.iter().chain([&arm.body]).map(E).chain([P(&arm.pattern)]));
            parts.chain([E(subject)]).collect()
        }
        ExprKind::Lambda(clause) => of_clause(clause).collect(),
        ExprKind::Not(inner) | ExprKind::Negate(inner) | ExprKind::Field(inner, ..) => vec![E(inner)],
        ExprKind::Binary(_, sides) => sides.iter().map(E).collect(),
        ExprKind::Is(subject, pattern) => vec![E(subject), P(pattern)],
        ExprKind::Index(base, args) => args.iter().map(argument).chain([E(base)]).collect(),
        ExprKind::Call { callee, args, types } => {
            args.iter().map(argument).chain([E(callee)]).chain(types.as_deref().map(E)).collect()
        }
        ExprKind::Gen(binders, body) | ExprKind::Reduce(_, binders, body) => {
            binders.iter().map(|binder| E(&binder.range)).chain([E(body)]).collect()
        }
    }
}

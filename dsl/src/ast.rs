//! What the grammar produces. Patterns and types are parsed as expressions and told apart by the checker.

use crate::program::{BinaryOp, Literal};
use crate::source::{Fault, Span, fault};

/// The checker and the evaluator recurse over expressions, so their depth is bounded.
const MAX_DEPTH: u32 = 100;

#[derive(Clone, Debug)]
pub struct Name {
    pub text: String,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub struct Expr {
    pub kind: Kind,
    pub span: Span,
    depth: u32,
}

#[derive(Clone, Debug)]
pub enum Kind {
    Literal(Literal),
    /// The text between the quotes, before escapes and `{…}` are read.
    Text(String),
    Name(String),
    Const(Name),
    Named(Name, Box<Expr>),
    Field(Box<Expr>, Name),
    Call(Box<Expr>, Vec<Arg>),
    Index(Box<Expr>, Vec<Arg>),
    Optional(Box<Expr>),
    As(Box<Expr>, Box<Expr>),
    Is(Box<Expr>, Box<Expr>),
    Not(Box<Expr>),
    Negate(Box<Expr>),
    Binary(BinaryOp, Box<Expr>, Box<Expr>),
    List(Vec<Arg>),
    Tuple(Vec<Arg>),
    Record(Vec<(Name, Expr)>),
    Comprehension(Box<Arg>, Vec<Generator>),
    Block(Vec<Statement>, Option<Box<Expr>>),
    If(Box<Expr>, Box<Expr>, Option<Box<Expr>>),
    Match(Box<Expr>, Vec<Arm>),
    Lambda(Vec<Arg>, Box<Expr>),
    Gen(Vec<Arg>, Box<Expr>),
    /// `sum(k) { … }`: the call, then the block.
    Reduce(Box<Expr>, Box<Expr>),
}

#[derive(Clone, Debug)]
pub enum Arg {
    Plain(Expr),
    Named(Name, Expr),
    Spread(Expr),
    /// `..`, `a..` or `a..b`.
    Range(Span, Option<Expr>, Option<Expr>),
}

#[derive(Clone, Debug)]
pub enum Generator {
    For(Expr, Expr),
    If(Expr),
}

#[derive(Clone, Debug)]
pub enum Statement {
    Let(Expr, Expr),
    Require(Expr, Option<Expr>),
    For(Expr, Expr, Expr),
    Run(Expr),
}

#[derive(Clone, Debug)]
pub struct Arm {
    pub pattern: Expr,
    pub guard: Option<Expr>,
    pub body: Expr,
}

impl Arg {
    pub fn exprs(&self) -> impl Iterator<Item = &Expr> {
        match self {
            Arg::Plain(expr) | Arg::Named(_, expr) | Arg::Spread(expr) => [Some(expr), None],
            Arg::Range(_, from, to) => [from.as_ref(), to.as_ref()],
        }
        .into_iter()
        .flatten()
    }

    pub fn span(&self) -> Span {
        match self {
            Arg::Plain(expr) | Arg::Spread(expr) => expr.span,
            Arg::Named(name, _) => name.span,
            Arg::Range(span, ..) => *span,
        }
    }
}

impl Expr {
    pub(crate) fn new(kind: Kind, span: Span) -> Result<Self, Fault> {
        let mut expr = Self { kind, span, depth: 0 };
        expr.depth = expr.children().iter().map(|child| child.depth + 1).max().unwrap_or(0);
        if expr.depth > MAX_DEPTH {
            return fault(span, format!("this expression is nested more than {MAX_DEPTH} deep; split it with `let`"));
        }
        Ok(expr)
    }

    pub fn name(text: &str, span: Span) -> Self {
        Self { kind: Kind::Name(text.to_owned()), span, depth: 0 }
    }

    /// `a.b.c` as one name.
    pub fn path(&self) -> Option<String> {
        match &self.kind {
            Kind::Name(name) => Some(name.clone()),
            Kind::Field(base, field) => Some(format!("{}.{}", base.path()?, field.text)),
            _ => None,
        }
    }

    pub fn children(&self) -> Vec<&Expr> {
        fn of(args: &[Arg]) -> impl Iterator<Item = &Expr> {
            args.iter().flat_map(Arg::exprs)
        }
        match &self.kind {
            Kind::Literal(_) | Kind::Text(_) | Kind::Name(_) | Kind::Const(_) => vec![],
            Kind::Named(_, a) | Kind::Field(a, _) | Kind::Optional(a) | Kind::Not(a) | Kind::Negate(a) => vec![a],
            Kind::As(a, b) | Kind::Is(a, b) | Kind::Binary(_, a, b) | Kind::Reduce(a, b) => vec![a, b],
            Kind::Call(base, args) | Kind::Index(base, args) => [&**base].into_iter().chain(of(args)).collect(),
            Kind::Lambda(args, body) | Kind::Gen(args, body) => of(args).chain([&**body]).collect(),
            Kind::List(args) | Kind::Tuple(args) => of(args).collect(),
            Kind::Record(fields) => fields.iter().map(|(_, value)| value).collect(),
            Kind::Comprehension(item, generators) => {
                let parts = generators.iter().flat_map(|generator| match generator {
                    Generator::For(pattern, list) => vec![pattern, list],
                    Generator::If(condition) => vec![condition],
                });
                parts.chain(item.exprs()).collect()
            }
            Kind::Block(statements, value) => {
                let parts = statements.iter().flat_map(|statement| match statement {
                    Statement::Let(pattern, value) => vec![pattern, value],
                    Statement::Require(condition, message) => [condition].into_iter().chain(message).collect(),
                    Statement::For(pattern, list, body) => vec![pattern, list, body],
                    Statement::Run(expr) => vec![expr],
                });
                parts.chain(value.as_deref()).collect()
            }
            Kind::If(condition, yes, no) => [&**condition, yes].into_iter().chain(no.as_deref()).collect(),
            Kind::Match(subject, arms) => {
                let parts = arms.iter().flat_map(|arm| [&arm.pattern, &arm.body].into_iter().chain(&arm.guard));
                [&**subject].into_iter().chain(parts).collect()
            }
        }
    }
}

#[derive(Clone, Debug)]
pub struct Param {
    pub name: Name,
    pub variadic: bool,
    pub by_name: bool,
    pub kind: Option<Expr>,
    pub default: Option<Expr>,
}

#[derive(Clone, Debug, Default)]
pub struct Signature {
    pub generics: Vec<Param>,
    pub operands: Vec<Param>,
    pub attributes: Vec<Param>,
}

#[derive(Clone, Debug)]
pub struct Function {
    pub name: Name,
    pub params: Vec<Param>,
    pub guard: Option<Expr>,
    pub body: Option<Expr>,
}

#[derive(Clone, Debug)]
pub struct Op {
    pub name: Name,
    pub signature: Signature,
    pub results: Option<Arg>,
    pub traits: Vec<Name>,
    pub body: Vec<Item>,
}

/// One line of a family: `exp(self) -> to_float = math.exp(self)`.
#[derive(Clone, Debug)]
pub struct Row {
    pub doc: String,
    pub op: Op,
    pub value: Expr,
}

#[derive(Clone, Debug)]
pub struct Rule {
    pub name: Name,
    pub generics: Vec<Param>,
    pub arm: Arm,
    pub two_way: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GroupKind {
    Analysis,
    Dialect,
    Rules,
    Conversion,
    Interface,
    Target,
    Family,
}

#[derive(Clone, Debug)]
pub struct Group {
    pub kind: GroupKind,
    pub name: Name,
    pub parent: Option<Name>,
    pub uses: Vec<Name>,
    pub items: Vec<Item>,
}

#[derive(Clone, Debug)]
pub struct Item {
    pub doc: String,
    pub tags: Vec<Expr>,
    pub span: Span,
    pub kind: ItemKind,
}

#[derive(Clone, Debug)]
pub enum ItemKind {
    Use(Vec<Name>),
    Group(Group),
    Rows(Vec<Name>, Vec<Row>),
    Op(Op),
    Type(Op),
    TypeRule(Arm),
    Attr(Name, Expr),
    Trait(Name),
    Constraint(Name, Expr),
    Function(Function),
    Rule(Rule),
    Pass(Name, Vec<Param>, Expr),
    Driver(Name, Vec<Param>),
    Syntax(Name),
    Means(Expr),
    Transfer(Name, Expr),
    Fold(Arm),
    Require(Expr, Option<Expr>),
    Region { name: Name, many: bool, args: Option<Vec<Param>>, terminator: Option<Expr> },
    Successor(Name, Name, Option<Name>),
    Clause(Name, Vec<Expr>),
}

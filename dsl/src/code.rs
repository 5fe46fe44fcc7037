//! Checked expressions and patterns: what the evaluator runs.

use crate::program::*;
use crate::source::Span;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

pub type Slot = u16;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Literal {
    None,
    Bool(bool),
    Int(i64),
    Float(f64),
    Str(Arc<str>),
    Type(Scalar),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum BinaryOp {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Power,
    Equal,
    NotEqual,
    Less,
    LessEqual,
    Greater,
    GreaterEqual,
    And,
    Or,
    In,
    Default,
}

impl BinaryOp {
    /// In the order of the variants.
    pub const SYMBOLS: [&str; 16] =
        ["+", "-", "*", "/", "%", "**", "==", "!=", "<", "<=", ">", ">=", "&&", "||", "in", "??"];

    pub fn symbol(self) -> &'static str {
        Self::SYMBOLS[self as usize]
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Expr {
    pub kind: ExprKind,
    pub span: Span,
}

/// Something with a global name.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Global {
    Builtin(Builtin),
    Function(FunctionId),
    Op(OpKind),
    /// A function and an op of one name: the op is built if no clause of the function applies.
    FunctionOrOp(FunctionId, OpKind),
    Type(TypeKind),
    Method(MethodId),
    Rules(RuleSetId),
    Pass(PassId),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum ExprKind {
    Literal(Literal),
    Local(Slot),
    Global(Global),
    /// A function of the current target.
    Member(Arc<str>),
    Text(Vec<Expr>),
    List(Vec<Argument>),
    Record(Vec<(Arc<str>, Expr)>),
    Comprehension(Box<Argument>, Vec<Generator>),
    Block(Vec<Statement>, Option<Box<Expr>>),
    If(Box<[Expr; 3]>),
    Match(Box<Expr>, Vec<Arm>),
    Lambda(Arc<Clause>),
    Not(Box<Expr>),
    Negate(Box<Expr>),
    Binary(BinaryOp, Box<[Expr; 2]>),
    Is(Box<Expr>, Box<Pattern>),
    /// A field if the value has one of this name, else the function applied to the value.
    Field(Box<Expr>, Arc<str>, Option<Global>),
    Index(Box<Expr>, Vec<Argument>),
    /// The list, then both ends, either of which may be `none`.
    Slice(Box<[Expr; 3]>),
    Call {
        callee: Box<Expr>,
        args: Vec<Argument>,
        types: Option<Box<Expr>>,
    },
    Gen(Vec<Binder>, Box<Expr>),
    Reduce(FunctionId, Vec<Binder>, Box<Expr>),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Argument {
    Plain(Expr),
    Spread(Expr),
    /// For the parameter at this position.
    Named(usize, Expr),
}

/// An index of `gen` or of a reduction, or a list of them if its range is a list.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Binder {
    pub slot: Slot,
    pub range: Expr,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Generator {
    For(Pattern, Expr),
    If(Expr),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Statement {
    Let(Pattern, Expr),
    Require(Requirement),
    For(Pattern, Expr, Expr),
    Run(Expr),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Arm {
    pub pattern: Pattern,
    pub other_roots: Option<Box<OtherRoots>>,
    pub guard: Option<Expr>,
    pub body: Expr,
}

/// The ops that a rule replaces besides that of its pattern. It gives the results of all.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum OtherRoots {
    /// `[first, others…]`
    Listed(Vec<Pattern>),
    /// `[pattern for varying in list if filter]`: all that match with the other names bound alike.
    Alike { filter: Option<Expr>, varying: Vec<Slot>, list: Slot },
}

/// One definition of a function. Its pattern matches the list of the arguments.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Clause {
    pub params: ListPattern,
    /// For the last parameters.
    pub defaults: Vec<Expr>,
    pub guard: Option<Expr>,
    pub body: Expr,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct ListPattern {
    pub before: Vec<Pattern>,
    pub rest: Option<Box<Pattern>>,
    pub after: Vec<Pattern>,
}

/// The kinds of value that the language itself has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Class {
    Bool,
    Int,
    Float,
    Number,
    Str,
    List,
    Type,
    Value,
    Index,
    Map,
    Op,
    Attr,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Pattern {
    Any,
    Bind(Slot),
    /// Equal to what the slot holds.
    Same(Slot),
    /// A variable of a signature: bound where it is first met, and compared after that.
    Unify(Slot),
    /// Binds the value that an operand is known to have.
    Known(Slot),
    Literal(Literal),
    Equals(Expr),
    /// A function from a type to a truth value.
    Test(Expr),
    Class(Class),
    Trait(TraitId),
    Constraint(ConstraintId),
    Optional(Box<Pattern>),
    Both(Box<[Pattern; 2]>),
    Either(Box<[Pattern; 2]>),
    List(ListPattern),
    /// `[P]` as a type: a list whose items all match.
    Each(Box<Pattern>),
    Type(TypeKind, Vec<Pattern>),
    /// One pattern for each parameter; `None` stands for its default.
    Op(OpKind, Vec<Option<Pattern>>),
    /// Any op with the trait. The slot gets its kind.
    AnyOp(TraitId, Slot, ListPattern),
}

/// What the op at the root of a rule must be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Root {
    Kind(OpKind),
    Trait(TraitId),
}

impl Pattern {
    /// The op pattern inside `name @ op(…)`.
    pub fn unnamed(&self) -> &Pattern {
        match self {
            Pattern::Both(both) => both[1].unnamed(),
            _ => self,
        }
    }

    /// How many ops lie on its longest path.
    pub fn depth(&self) -> usize {
        let deepest = |inner: &mut dyn Iterator<Item = &Pattern>| inner.map(Self::depth).max().unwrap_or(0);
        let of_list = |list: &ListPattern| deepest(&mut list.before.iter().chain(&list.after));
        match self {
            Pattern::Op(_, params) => 1 + deepest(&mut params.iter().flatten()),
            Pattern::AnyOp(_, _, list) => 1 + of_list(list),
            Pattern::List(list) => of_list(list),
            Pattern::Both(both) | Pattern::Either(both) => deepest(&mut both.iter()),
            _ => 0,
        }
    }

    pub fn root(&self) -> Option<Root> {
        match self.unnamed() {
            Pattern::Op(kind, _) => Some(Root::Kind(*kind)),
            Pattern::AnyOp(property, ..) => Some(Root::Trait(*property)),
            _ => None,
        }
    }
}

//! The checked form: every name is an index, and every variable a slot in a frame.
//!
//! Tables only grow, so an index stays valid when more files are added to a program.

pub use crate::builtin::Builtin;
pub use crate::code::*;
pub use crate::lazy::Lazy;
pub use crate::scalar::{Scalar, Sign};
use crate::source::{Diagnostic, Place, Source, Span};
pub use crate::syntax::*;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

macro_rules! ids {
    ($($id:ident: $table:ident[$entry:ty]),*) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
        pub struct $id(pub u32);

        impl std::ops::Index<$id> for Program {
            type Output = $entry;
            #[inline]
            fn index(&self, id: $id) -> &$entry {
                &self.$table[id.0 as usize]
            }
        }

        impl std::ops::IndexMut<$id> for Program {
            fn index_mut(&mut self, id: $id) -> &mut $entry {
                &mut self.$table[id.0 as usize]
            }
        }
    )*};
}

ids!(OpKind: ops[OpDef], TypeKind: types[TypeDef], EnumId: enums[EnumDef], TraitId: traits[String],
    ConstraintId: constraints[Constraint], FunctionId: functions[Function], MethodId: methods[Method],
    RuleId: rules[Rule], RuleSetId: rule_sets[RuleSet], PassId: passes[Pass], TargetId: targets[Target],
    DriverId: drivers[Driver], DialectId: dialects[Dialect]);

/// Everything that a set of `.ops` and `.rules` files declares.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(bound(deserialize = "'de: 'static"))]
pub struct Program {
    pub sources: Vec<Lazy<Source>>,
    pub dialects: Vec<Dialect>,
    pub ops: Vec<OpDef>,
    pub types: Vec<TypeDef>,
    pub enums: Vec<EnumDef>,
    pub traits: Vec<String>,
    pub constraints: Vec<Constraint>,
    pub functions: Vec<Function>,
    pub methods: Vec<Method>,
    pub rules: Vec<Rule>,
    pub rule_sets: Vec<RuleSet>,
    pub passes: Vec<Pass>,
    pub targets: Vec<Target>,
    pub drivers: Vec<Driver>,
    /// Where each family is declared, and the prefixes in use there. It is a template, so each use parses it again.
    pub(crate) families: BTreeMap<String, (Span, Vec<String>)>,
    /// What is likely a mistake in the files that were added last, although they load.
    #[serde(skip)]
    pub warnings: Vec<Diagnostic>,
}

impl Program {
    pub fn place(&self, span: Span) -> Place {
        let source = &self.sources[span.file as usize];
        Place::in_text(&source.name, &source.text, span.start as usize, span.end as usize)
    }

    pub fn text(&self, span: Span) -> &str {
        &self.sources[span.file as usize].text[span.start as usize..span.end as usize]
    }

    /// The kinds of op that `rule` can start from.
    pub fn roots(&self, rule: RuleId) -> Vec<OpKind> {
        match self[rule].root {
            Some(Root::Kind(kind)) => vec![kind],
            Some(Root::Trait(property)) => {
                (0..self.ops.len() as u32).map(OpKind).filter(|&kind| self[kind].has(property)).collect()
            }
            None => vec![],
        }
    }

    /// The bytes that macros embed. They are private to one build, not a storage format.
    pub fn to_bytes(&self) -> Vec<u8> {
        postcard::to_stdvec(self).expect("a program holds only plain data")
    }

    pub fn from_bytes(bytes: &'static [u8]) -> Option<Self> {
        postcard::from_bytes(bytes).ok()
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Dialect {
    pub name: String,
    /// Turns any value of the language into an operand of this dialect's ops.
    pub operands: Option<FunctionId>,
    /// What all its ops are.
    pub traits: Vec<TraitId>,
    /// The syntax of each op that states none.
    pub(crate) syntax: Option<Span>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Arity {
    One,
    Optional,
    Many,
}

/// How an attribute or a type's parameter is stored, written and seen by rules.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum AttrKind {
    Any,
    Unit,
    Bool,
    Int(Scalar),
    Float(Scalar),
    Str,
    Symbol,
    Type,
    Map,
    /// `array<i64: …>`.
    Ints(Scalar),
    /// A list of sizes, in which `?` is `none`.
    Shape,
    List(Box<AttrKind>),
    Enum(EnumId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum EnumStyle {
    /// Stored as the position of its case.
    Numbered,
    /// Stored as a string.
    Words,
    /// Stored as `#dialect.name<case>`.
    Keyword,
    /// Stored as `#dialect.name<case, case>`.
    Flags,
    /// Stored as an `i32` in which the first case is 0 and each other case a bit.
    Bits,
    /// Stored as the position of its case, in an `i32`.
    Numbered32,
    /// Stored as `#dialect<name case>`.
    Spaced,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct EnumDef {
    pub name: String,
    pub style: EnumStyle,
    pub cases: Vec<String>,
}

impl EnumDef {
    /// What stands before the cases in MLIR's spelling.
    pub fn opening(&self) -> String {
        if self.style == EnumStyle::Spaced {
            format!("#{} ", self.name.replacen('.', "<", 1))
        } else {
            format!("#{}<", self.name)
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Role {
    Operand {
        arity: Arity,
        group: usize,
        types: Pattern,
    },
    Attribute(AttrKind),
    Region(Box<RegionDef>),
    /// `operands` is the parameter that holds the values passed to the block. With `segments`, it stands for all
    /// successors from `index` on, and that attribute says how many of the values each gets.
    Successor {
        index: usize,
        operands: usize,
        segments: Option<usize>,
    },
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct RegionDef {
    pub index: usize,
    /// It stands for all regions from `index` on.
    pub many: bool,
    /// The list of the entry block's types.
    pub args: Option<Expr>,
    pub terminator: Option<OpKind>,
    /// The list of the types that the terminator passes on.
    pub yields: Option<Expr>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ParamDef {
    pub name: String,
    pub role: Role,
    pub default: Option<Expr>,
    /// A default that depends on the rest of the op. It takes the place of `none`.
    pub implied: Option<Expr>,
    /// Arguments that are given by position pass over it.
    pub by_name: bool,
    pub span: Span,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ResultDef {
    pub name: String,
    pub many: bool,
    pub types: Pattern,
    /// Computes the type (a list of them if `many`) where the signature determines it.
    pub infer: Option<Expr>,
    pub span: Span,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound(deserialize = "'de: 'static"))]
pub enum Meaning {
    /// An instruction of the interpreter: its name, then its arguments.
    Primitive(Vec<Argument>),
    Ops(Lazy<Expr>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Access {
    Read,
    Write,
    /// The results share the operand's storage and do not change it.
    View,
    /// Only the operand's shape matters.
    Measure,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Requirement {
    pub condition: Expr,
    pub message: Option<Expr>,
}

/// An op. Its clauses run in a frame of its parameters, `result`, `results`, `root`, then its signature's variables.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(bound(deserialize = "'de: 'static"))]
pub struct OpDef {
    pub name: String,
    pub doc: String,
    pub span: Span,
    pub dialect: Option<DialectId>,
    pub params: Lazy<Vec<ParamDef>>,
    /// Which of them is its `sym_name`.
    pub name_param: Option<usize>,
    /// The arity of each operand parameter.
    pub groups: Vec<Arity>,
    pub results: Lazy<Vec<ResultDef>>,
    pub variables: Vec<Variable>,
    pub traits: Vec<TraitId>,
    pub syntax: Option<Lazy<Vec<Piece>>>,
    pub requirements: Lazy<Vec<Requirement>>,
    pub meaning: Option<Meaning>,
    pub folds: Vec<RuleId>,
    /// The value that the result is known to have.
    pub constant: Option<Expr>,
    /// What rules see in place of the result, where the optional condition holds.
    pub literal: Option<(Expr, Option<Expr>)>,
    /// What the op does to parameters of a mutable type. `None` means that it may do anything.
    pub effects: Option<Vec<(Access, usize)>>,
    /// What its buffer form does to each parameter.
    pub buffer: Vec<(Access, usize)>,
    pub methods: Lazy<Vec<(MethodId, Clause)>>,
    /// What it gives in each analysis.
    pub transfers: Vec<(RuleSetId, Expr)>,
}

impl OpDef {
    pub fn param(&self, name: &str) -> Option<usize> {
        self.params.iter().position(|param| param.name == name)
    }

    #[inline]
    pub fn has(&self, property: TraitId) -> bool {
        self.traits.contains(&property)
    }

    #[inline]
    pub fn regions(&self) -> impl Iterator<Item = &RegionDef> {
        self.params.iter().filter_map(|param| match &param.role {
            Role::Region(region) => Some(&**region),
            _ => None,
        })
    }

    /// Whether `piece` shows the parameter, by name or as a part of variadic successors.
    pub fn is_shown_by(&self, piece: &Piece, param: usize) -> bool {
        let jumps =
            if let Piece::Jumps { successors, .. } = piece { Some(&self.params[*successors].role) } else { None };
        piece.shows(param)
            || matches!(jumps, Some(&Role::Successor { operands, segments, .. }) if operands == param || segments == Some(param))
    }

    /// Whether calling the op gives one value and not a list.
    pub fn has_one_result(&self) -> bool {
        matches!(&self.results[..], [result] if !result.many)
    }
}

/// A name that a signature binds, such as the `T` of `addi<T: IntLike>`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Variable {
    pub name: String,
    pub bound: Option<(Pattern, Span)>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct TypeDef {
    pub name: String,
    pub params: Vec<ParamDef>,
    pub traits: Vec<TraitId>,
    pub syntax: Vec<Piece>,
    /// Only its full name finds it, so that it hides nothing of its short name.
    pub(crate) qualified: bool,
    /// What must hold where the type is read. They run in a frame of its parameters.
    pub requirements: Vec<Requirement>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Constraint {
    pub name: String,
    pub pattern: Pattern,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound(deserialize = "'de: 'static"))]
pub struct Function {
    pub name: String,
    /// Tried in order. Files added later come first, so they can override.
    pub clauses: Lazy<Vec<Clause>>,
    pub(crate) arities: Vec<(usize, usize)>,
    pub(crate) file: u32,
}

/// A function of an interface. Each op supplies its own body.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Method {
    pub name: String,
    pub interface: TraitId,
    pub arity: usize,
    pub(crate) required: bool,
    /// Runs with `root` in slot 0.
    pub default: Option<Clause>,
}

/// A rewrite. Its frame starts with `result`, `results` and `root`.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound(deserialize = "'de: 'static"))]
pub struct Rule {
    pub name: String,
    pub span: Span,
    pub arm: Lazy<Arm>,
    /// That of its pattern, which is known without decoding it.
    pub root: Option<Root>,
    /// Half of a `<=>`, or a `#[choice]`. Only saturation runs it, since a greedy driver would loop or could lose.
    pub two_way: bool,
    /// May change rounding.
    pub approximate: bool,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct RuleSet {
    pub name: String,
    /// In order of priority. Files added later come first.
    pub rules: Vec<RuleId>,
    pub conversion: Option<Conversion>,
    /// In an analysis, rules give facts and replace nothing.
    pub analysis: Option<Direction>,
    /// The functions that it declares, by their short names.
    pub members: Vec<(String, FunctionId)>,
}

/// What the facts of an analysis are about, and which way they flow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Direction {
    Forward,
    Backward,
    DenseForward,
    DenseBackward,
    /// About ops, from the facts that their rules ask for.
    Summary,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Conversion {
    pub types: Vec<Arm>,
    /// Names of ops or dialects, and whether they may remain. The longest name that matches decides.
    pub legality: Vec<(String, bool)>,
    /// Ops that stay as they are, with their types converted.
    pub retype: Vec<String>,
    pub applies: Vec<RuleSetId>,
    /// `legal primitives`: an op that the interpreter runs itself may stay, unless it is named.
    pub keeps_primitives: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Legality {
    Legal,
    Illegal,
    Retyped,
}

impl Conversion {
    /// What the longest name that covers the op says.
    pub fn legality_of(&self, op: &str) -> Option<Legality> {
        let covers = |name: &str| op.strip_prefix(name).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'));
        let stated = |legal| if legal { Legality::Legal } else { Legality::Illegal };
        let named = self.legality.iter().map(|(name, legal)| (name, stated(*legal)));
        let all = named.chain(self.retype.iter().map(|name| (name, Legality::Retyped)));
        all.filter(|(name, _)| covers(name)).max_by_key(|(name, _)| name.len()).map(|(_, legality)| legality)
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Driver {
    pub name: String,
    pub params: Vec<String>,
    pub variadic: bool,
    pub(crate) required: usize,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Step {
    /// A driver with one argument for each of its parameters.
    Run(DriverId, Vec<Expr>),
    Pass(PassId),
    If(Expr, Vec<Step>, Vec<Step>),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Pass {
    pub name: String,
    pub doc: String,
    pub span: Span,
    /// What `option("name")` gives while it runs, unless the command line says otherwise.
    pub options: Vec<(String, Literal)>,
    /// It may run on each function apart, seeing only the declarations of the other symbols.
    pub per_function: bool,
    pub steps: Vec<Step>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Target {
    pub name: String,
    pub parent: Option<TargetId>,
    pub members: Vec<(String, FunctionId)>,
}

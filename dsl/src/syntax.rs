//! The checked form of a `syntax` string, which both the parser and the printer follow.

use crate::program::Scalar;
use serde::{Deserialize, Serialize};

/// Which values of an op a part of its syntax is about.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Values {
    Param(usize),
    /// The first operand of a variadic parameter, or all after the first.
    Part {
        group: usize,
        is_first: bool,
    },
    Operands,
    Result(usize),
    Results,
}

/// One part of a `syntax` string. Numbers are parameters.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Piece {
    Space,
    Token(String),
    Optional(Box<Group>),
    Param(usize),
    /// An attribute in a form other than that of its kind.
    Styled(usize, Style),
    Operands,
    Types(Values),
    /// Types as after `->`: in parentheses unless there is exactly one.
    ResultTypes(Values),
    /// The type of an operand, in a group that is there only if that type is shaped.
    ShapedType(usize),
    Attrs,
    Joint {
        operands: usize,
        attribute: usize,
        form: Joint,
    },
    /// A constant without its type, which has the shape and the element type of the attribute `ty`.
    Elements {
        attribute: usize,
        ty: usize,
    },
    /// `@a(%x : T) @b(%y : U)`.
    Labeled {
        operands: usize,
        symbols: usize,
    },
    /// `case 1 {…} case 2 {…}`.
    Cases {
        values: usize,
        regions: usize,
    },
    /// `1: ^a(%x : T), 2: ^b`, or the same without numbers.
    Jumps {
        values: Option<usize>,
        successors: usize,
    },
    /// The first operand of a variadic parameter, or all after the first.
    Part {
        group: usize,
        is_first: bool,
    },
    /// `{ op }`, which is only read: the region is that one op, on what the named function picks from its arguments.
    /// With a word, it is `word op`.
    Payload(usize, String, Option<String>),
    /// Attributes that one function reads from tokens, and another writes as a string.
    Spelled(Box<Spelling>),
    /// Is not written. It has something to show if the named function holds for the op.
    When(String),
    /// `(%a word: %x), (%b word: %y)`: the operands of two parameters.
    Pairs([usize; 2], String),
    /// `(%a: T, %x: T) (%b: U, %y: U)`: the region's arguments, each of the first half with one of the second.
    PairedArguments,
    /// The arguments of the next region have the names of those of the one before.
    SameArguments,
    /// `a b = 1` or `<a, b = 1>` for declared attributes. It is only read.
    Keywords,
    /// The name of the region's next argument.
    Argument,
    /// The name of the region's argument at this position, which has this type.
    ArgumentAt(usize, Scalar),
    ArgumentList(Box<ArgumentList>),
    /// `%x : T, %y : U`.
    Typed(usize),
    /// A word that says that the op has the undeclared attribute of that name, which has no value.
    Mark {
        word: String,
        name: String,
    },
    /// A word that says that the op's variadic results are one value, of the type that the named function gives.
    Giving {
        word: String,
        ty: String,
    },
    /// The names of the region's arguments that no later piece names.
    Arguments {
        typed: bool,
    },
    /// `%a = %x, …`: the region's next arguments, with the operands that they start from.
    Assign(usize),
    /// `(%a: T) -> U`, kept in a type attribute: a function type, or what the named function makes.
    Signature(usize, Option<String>),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Spelling {
    pub read: String,
    pub write: String,
    pub attributes: Vec<usize>,
}

/// `word(%a : T, %b : U {…})`, or nothing: the region's next arguments.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ArgumentList {
    pub word: String,
    /// The attribute that says how many they are. Without one, they are all that are left.
    pub count: Option<usize>,
    /// The attribute that has a dictionary for each.
    pub dictionaries: Option<usize>,
}

/// `{? pieces {else} otherwise}`.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Group {
    pub pieces: Vec<Piece>,
    pub otherwise: Vec<Piece>,
    /// The pieces that are marked with `^`. The group is printed if any of them has something to show.
    pub decisive: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Style {
    Plain,
    /// This word if it is `none`.
    Or(String),
    /// Types, without the `!dialect.` that they share with their owner.
    Short,
    /// A case of an `attr`, in quotes.
    Quoted,
    /// A list without its brackets.
    Items,
    /// As it stands in a dictionary.
    Full,
    /// A map without its `affine_map<…>`.
    Bare,
    /// In `{…}`.
    Braced,
    /// A truth value as no word, as one that says it is true, or as one of two.
    Flag(Vec<String>),
    /// Text in angle brackets, kept as it is written.
    Raw,
    /// A string as `@name`.
    Symbol,
}

/// How operands and an attribute are written as one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Joint {
    /// `[%a, 4]`: operands in the gaps of an array.
    Mixed,
    /// The same without the brackets.
    Entries,
    /// `%i + 1, symbol(%n)`: the results of a map.
    Subscripts,
    /// `#map(%i)[%n]`.
    Applied,
    /// A number, a value, or `max #map(%i)`.
    Lower,
    /// A number, a value, or `min #map(%i)`.
    Upper,
}

impl Piece {
    /// `pieces`, with those of each group in its place.
    pub fn flattened(pieces: &[Piece]) -> Vec<&Piece> {
        let parts = pieces.iter().map(|piece| match piece {
            Piece::Optional(group) => [Self::flattened(&group.pieces), Self::flattened(&group.otherwise)].concat(),
            _ => vec![piece],
        });
        parts.flatten().collect()
    }

    /// Whether this piece is about the parameter by name.
    pub fn shows(&self, param: usize) -> bool {
        match *self {
            Piece::Param(at) | Piece::Styled(at, _) | Piece::Assign(at) | Piece::Signature(at, _) => at == param,
            Piece::Elements { attribute: at, .. } | Piece::Part { group: at, .. } => at == param,
            Piece::Spelled(ref spelling) => spelling.attributes.contains(&param),
            Piece::Typed(at) => at == param,
            Piece::ArgumentList(ref list) => [list.count, list.dictionaries].contains(&Some(param)),
            Piece::Pairs(groups, _) => groups.contains(&param),
            Piece::Jumps { values, successors } => values == Some(param) || successors == param,
            Piece::Joint { operands: a, attribute: b, .. }
            | Piece::Labeled { operands: a, symbols: b }
            | Piece::Cases { values: a, regions: b } => a == param || b == param,
            _ => false,
        }
    }
}

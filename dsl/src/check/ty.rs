//! Static types. The language is gradually typed: `Any` fits everywhere and is checked when the rule runs.

use crate::program::{AttrKind, Class, Literal};
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ty {
    Any,
    None,
    Bool,
    Int,
    Float,
    Str,
    List,
    Type,
    /// An operand. It may turn out to be a literal, such as a number or a list.
    Value,
    Function,
}

impl Ty {
    pub fn fits(self, wanted: Ty) -> bool {
        match (self, wanted) {
            (Ty::Any, _) | (_, Ty::Any) | (Ty::Int, Ty::Float) | (Ty::Type, Ty::Function) => true,
            (Ty::Value, wanted) => !matches!(wanted, Ty::Type | Ty::Function),
            (Ty::Int | Ty::Float | Ty::Bool, Ty::Value) => true,
            _ => self == wanted,
        }
    }

    pub fn or(self, other: Ty) -> Ty {
        if self == other { self } else { Ty::Any }
    }

    pub fn of_literal(literal: &Literal) -> Ty {
        match literal {
            Literal::None => Ty::None,
            Literal::Bool(_) => Ty::Bool,
            Literal::Int(_) => Ty::Int,
            Literal::Float(_) => Ty::Float,
            Literal::Str(_) => Ty::Str,
            Literal::Type(_) => Ty::Type,
        }
    }

    pub fn of_class(class: Class) -> Ty {
        match class {
            Class::Bool => Ty::Bool,
            Class::Int => Ty::Int,
            Class::Float => Ty::Float,
            Class::Str => Ty::Str,
            Class::List => Ty::List,
            Class::Type => Ty::Type,
            Class::Value => Ty::Value,
            Class::Number | Class::Index | Class::Map | Class::Op | Class::Attr => Ty::Any,
        }
    }

    pub fn of_attribute(kind: &AttrKind) -> Ty {
        match kind {
            AttrKind::Unit | AttrKind::Bool => Ty::Bool,
            AttrKind::Int(_) => Ty::Int,
            AttrKind::Float(_) => Ty::Float,
            AttrKind::Str | AttrKind::Symbol => Ty::Str,
            AttrKind::Type => Ty::Type,
            AttrKind::Ints(_) | AttrKind::Shape | AttrKind::List(_) => Ty::List,
            AttrKind::Any | AttrKind::Map | AttrKind::Enum(_) => Ty::Any,
        }
    }
}

impl fmt::Display for Ty {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Ty::Any => "anything",
            Ty::None => "none",
            Ty::Bool => "a truth value",
            Ty::Int => "an integer",
            Ty::Float => "a float",
            Ty::Str => "a string",
            Ty::List => "a list",
            Ty::Type => "a type",
            Ty::Value => "a value of the program",
            Ty::Function => "a function",
        })
    }
}

//! Operators. Known values are computed here; for values of the program, `fn +(a, b)` and its like build ops.

use super::*;
use crate::ir::{Affine, TermOp};
use opforge_dsl::program::BinaryOp;
use std::cmp::Ordering;

impl Evaluator<'_> {
    pub(super) fn not(&mut self, val: Val) -> Evaluated {
        if let Val::Bool(value) = val { Ok(Val::Bool(!value)) } else { self.hook("!", vec![val]) }
    }

    pub(super) fn negate(&mut self, val: Val) -> Evaluated {
        match val {
            Val::Float(value) => Ok(Val::Float(-value)),
            Val::Value(..) => self.hook("-", vec![val]),
            _ => self.binary(BinaryOp::Subtract, Val::Int(0), val),
        }
    }

    pub(super) fn binary(&mut self, op: BinaryOp, a: Val, b: Val) -> Evaluated {
        use BinaryOp::*;
        let is_runtime = |val: &Val| matches!(val, Val::Value(..) | Val::Index(..));
        let is_operand = |val: &Val| is_runtime(val) || val.as_number().is_some();
        match (op, &a, &b) {
            (In, _, _) => Ok(Val::Bool(self.list(&b)?.iter().any(|item| self.identical(item, &a)))),
            (And, Val::Bool(true), _) | (Or, Val::Bool(false), _) => Ok(b),
            (And, _, Val::Bool(true)) | (Or, _, Val::Bool(false)) => Ok(a),
            (And, _, Val::Bool(false)) | (Or, _, Val::Bool(true)) => Ok(b),
            (NotEqual, Val::List(_), Val::List(_)) => self.binary(Equal, a, b).and_then(|equal| self.not(equal)),
            (Equal, Val::List(x), Val::List(y)) => {
                x.iter().zip(y.iter()).try_fold(Val::Bool(x.len() == y.len()), |all, (x, y)| {
                    if matches!(all, Val::Bool(false)) {
                        return Ok(all);
                    }
                    let equal = self.binary(Equal, x.clone(), y.clone())?;
                    self.binary(And, all, equal)
                })
            }
            (Equal | NotEqual, _, _) if !is_operand(&a) || !is_operand(&b) => {
                Ok(Val::Bool(self.identical(&a, &b) == (op == Equal)))
            }
            (_, Val::List(x), Val::List(y)) if x.len() != y.len() => {
                fail(format!("`{}` is given lists of {} and {} items", op.symbol(), x.len(), y.len()))
            }
            (_, Val::List(x), Val::List(y)) => {
                x.iter().zip(y.iter()).map(|(x, y)| self.binary(op, x.clone(), y.clone())).collect()
            }
            (_, Val::List(x), _) => x.iter().map(|x| self.binary(op, x.clone(), b.clone())).collect(),
            (_, _, Val::List(y)) => y.iter().map(|y| self.binary(op, a.clone(), y.clone())).collect(),
            (_, Val::Int(x), Val::Int(y)) => integers(op, *x, *y),
            _ if let (Some(x), Some(y)) = (a.as_number(), b.as_number()) => floats(op, x, y),
            _ if let Some(index) = affine(op, &a, &b) => Ok(index),
            _ => {
                let has_none = matches!(a, Val::None) || matches!(b, Val::None);
                let args = vec![self.settle(a)?, self.settle(b)?];
                match self.hook(op.symbol(), args) {
                    // The lines of the library that stumble over it would only hide the line that has passed it.
                    Err(stop) if has_none && !stop.declined && !stop.blames_input => fail(format!(
                        "`{}` is given `none`, which stands for a size `?` or a parameter that is left out; \
                        test for that first, as in `if n == none {{ … }}`",
                        op.symbol()
                    )),
                    outcome => outcome,
                }
            }
        }
    }

    /// Whether two values are the same for sure. Pure scalar computations on the same inputs are.
    pub(crate) fn identical(&self, a: &Val, b: &Val) -> bool {
        match (a, b) {
            (Val::None, Val::None) => true,
            (Val::Bool(a), Val::Bool(b)) => a == b,
            (Val::Int(a), Val::Int(b)) => a == b,
            (Val::Int(_) | Val::Float(_), Val::Int(_) | Val::Float(_)) => {
                a.as_number().map(f64::to_bits) == b.as_number().map(f64::to_bits)
            }
            (Val::Str(a), Val::Str(b)) => a == b,
            (Val::List(a), Val::List(b)) => {
                a.len() == b.len() && a.iter().zip(b.iter()).all(|(a, b)| self.identical(a, b))
            }
            (Val::Record(a), Val::Record(b)) => {
                a.len() == b.len() && a.iter().zip(b.iter()).all(|(a, b)| a.0 == b.0 && self.identical(&a.1, &b.1))
            }
            (Val::Type(a), Val::Type(b)) => a == b,
            (Val::Attr(a), Val::Attr(b)) => a == b,
            (Val::Map(a), Val::Map(b)) => a == b,
            (Val::Index(a, x), Val::Index(b, y)) => (a, x) == (b, y),
            (Val::Value(a, _), Val::Value(b, _)) => self.same_value(*a, *b, 6),
            (Val::Op(a), Val::Op(b)) => a == b,
            (Val::Block(a), Val::Block(b)) => a == b,
            (Val::Global(a), Val::Global(b)) => a == b,
            _ => false,
        }
    }

    fn same_value(&self, a: ValueId, b: ValueId, depth: u32) -> bool {
        let graph = || self.graph_for([a, b], |[a, b]| crate::ir::Question::SameClass(a, b));
        if a == b || graph().is_some_and(|graph| graph.same_class(a, b)) {
            return true;
        }
        let (Some(first), Some(second)) = (self.draft.producer(a), self.draft.producer(b)) else { return false };
        let (kind, ty) = (self.draft.kind(first), self.draft.type_of(a));
        let is_cheap = ty.scalar().is_some() || self.cx[kind].has(self.cx.traits.cast);
        if depth == 0 || !is_cheap || (kind, ty) != (self.draft.kind(second), self.draft.type_of(b)) {
            return false;
        }
        let (x, y) = (self.draft.op(first), self.draft.op(second));
        (&x.attrs, &x.groups) == (&y.attrs, &y.groups)
            && (!self.cx[kind].has(self.cx.traits.contextual)
                || self.draft.defining_block(a) == self.draft.defining_block(b))
            && x.results().position(|result| result == a) == y.results().position(|result| result == b)
            && x.regions.is_empty()
            && x.operands.len() == y.operands.len()
            && self.cx.is_pure(&self.draft, first)
            && x.operands.iter().zip(&y.operands).all(|(&a, &b)| self.same_value(a, b, depth - 1))
    }
}

fn compare(op: BinaryOp, order: Option<Ordering>) -> Evaluated {
    Ok(Val::Bool(match op {
        BinaryOp::Equal => order.is_some_and(Ordering::is_eq),
        BinaryOp::NotEqual => !order.is_some_and(Ordering::is_eq),
        BinaryOp::Less => order.is_some_and(Ordering::is_lt),
        BinaryOp::LessEqual => order.is_some_and(Ordering::is_le),
        BinaryOp::Greater => order.is_some_and(Ordering::is_gt),
        BinaryOp::GreaterEqual => order.is_some_and(Ordering::is_ge),
        _ => return fail(format!("`{}` needs truth values, not numbers", op.symbol())),
    }))
}

/// Division rounds down, as it does in affine maps and in Python.
fn integers(op: BinaryOp, a: i64, b: i64) -> Evaluated {
    let floor = || a.checked_div(b).map(|quotient| quotient - i64::from(a % b != 0 && (a < 0) != (b < 0)));
    let value = match op {
        BinaryOp::Add => a.checked_add(b),
        BinaryOp::Subtract => a.checked_sub(b),
        BinaryOp::Multiply => a.checked_mul(b),
        BinaryOp::Divide => floor(),
        BinaryOp::Remainder => floor().map(|quotient| a.wrapping_sub(quotient.wrapping_mul(b))),
        BinaryOp::Power => u32::try_from(b).ok().and_then(|b| a.checked_pow(b)),
        _ => return compare(op, Some(a.cmp(&b))),
    };
    value.map_or_else(|| fail(format!("{a} {} {b} is no 64-bit integer", op.symbol())), |value| Ok(Val::Int(value)))
}

fn floats(op: BinaryOp, a: f64, b: f64) -> Evaluated {
    Ok(Val::Float(match op {
        BinaryOp::Add => a + b,
        BinaryOp::Subtract => a - b,
        BinaryOp::Multiply => a * b,
        BinaryOp::Divide => a / b,
        BinaryOp::Remainder => a - (a / b).floor() * b,
        BinaryOp::Power => libm::pow(a, b),
        _ => return compare(op, a.partial_cmp(&b)),
    }))
}

/// Arithmetic on indices, as long as it stays affine.
fn affine(op: BinaryOp, a: &Val, b: &Val) -> Option<Val> {
    let trace = match (a, b) {
        (Val::Index(_, x), Val::Index(_, y)) => (x == y).then_some(*x)?,
        (Val::Index(_, trace), _) | (_, Val::Index(_, trace)) => *trace,
        _ => return None,
    };
    let (a, b) = (a.as_affine()?, b.as_affine()?);
    // Inside `gen`, only linear subscripts stay affine: their bounds can be checked before the loops run.
    let divisor = trace == 0 && b.as_constant().is_some_and(|divisor| divisor > 0);
    let expr = match op {
        BinaryOp::Add => a.plus(&b, 1),
        BinaryOp::Subtract => a.plus(&b, -1),
        BinaryOp::Multiply if a.terms.is_empty() || b.terms.is_empty() => Affine::combine(TermOp::Multiply, a, b),
        BinaryOp::Divide if divisor => Affine::combine(TermOp::FloorDivide, a, b),
        BinaryOp::Remainder if divisor => Affine::combine(TermOp::Modulo, a, b),
        _ => return None,
    };
    Some(Val::index(expr, trace))
}

//! Affine expressions at indices and over ranges that may be known only at run time.

use super::*;
use crate::ir::{Affine, Term, TermOp};
use opforge_dsl::program::BinaryOp;

impl Evaluator<'_> {
    /// `expr` at these indices, which are its loops and then its symbols.
    pub(super) fn substitute(&mut self, expr: &Affine, args: &[Val], loops: usize) -> Evaluated {
        let mut sum = Val::Int(0);
        for (term, multiple) in &expr.terms {
            let value = match term {
                Term::Loop(at) => args[*at].clone(),
                Term::Symbol(at) => args[loops + at].clone(),
                Term::Op(op, sides) => {
                    let (a, b) = (self.substitute(&sides[0], args, loops)?, self.substitute(&sides[1], args, loops)?);
                    match op {
                        TermOp::Multiply => self.binary(BinaryOp::Multiply, a, b)?,
                        TermOp::FloorDivide => self.binary(BinaryOp::Divide, a, b)?,
                        TermOp::Modulo => self.binary(BinaryOp::Remainder, a, b)?,
                        TermOp::CeilDivide => {
                            let negated = self.negate(a)?;
                            self.binary(BinaryOp::Divide, negated, b).and_then(|quotient| self.negate(quotient))?
                        }
                    }
                }
            };
            let scaled =
                if *multiple == 1 { value } else { self.binary(BinaryOp::Multiply, value, Val::Int(*multiple))? };
            sum = if matches!(sum, Val::Int(0)) { scaled } else { self.binary(BinaryOp::Add, sum, scaled)? };
        }
        if expr.constant == 0 { Ok(sum) } else { self.binary(BinaryOp::Add, sum, Val::Int(expr.constant)) }
    }

    /// Bounds that `expr` stays within while loops of these sizes run. They are exact if it is linear.
    pub(super) fn extremes(&mut self, expr: &Affine, sizes: &[Val]) -> Evaluated<[Val; 2]> {
        let mut sums = [Val::Int(expr.constant), Val::Int(expr.constant)];
        for (term, multiple) in &expr.terms {
            let mut ends = self.term_extremes(term, sizes)?;
            if *multiple < 0 {
                ends.reverse();
            }
            for (sum, end) in sums.iter_mut().zip(ends) {
                *sum = self
                    .binary(BinaryOp::Multiply, end, Val::Int(*multiple))
                    .and_then(|end| self.binary(BinaryOp::Add, sum.clone(), end))?;
            }
        }
        Ok(sums)
    }

    fn term_extremes(&mut self, term: &Term, sizes: &[Val]) -> Evaluated<[Val; 2]> {
        let (op, dividend, divisor) = match term {
            Term::Loop(at) => {
                return Ok([Val::Int(0), self.binary(BinaryOp::Subtract, sizes[*at].clone(), Val::Int(1))?]);
            }
            Term::Op(op, sides) if let Some(divisor @ 1..) = sides[1].as_constant() => (*op, &sides[0], divisor),
            _ => return refuse("a subscript has a symbol, or a divisor that is not a positive number"),
        };
        let [low, high] = self.extremes(dividend, sizes)?;
        if op == TermOp::Modulo {
            let stays_positive = matches!(low, Val::Int(0..));
            return Ok([
                Val::Int(0),
                if stays_positive {
                    self.hook("min", vec![high, Val::Int(divisor - 1)])?
                } else {
                    Val::Int(divisor - 1)
                },
            ]);
        }
        let quotient = Affine::combine(op, Term::Loop(0).into(), divisor.into());
        Ok([self.substitute(&quotient, &[low], 1)?, self.substitute(&quotient, &[high], 1)?])
    }
}

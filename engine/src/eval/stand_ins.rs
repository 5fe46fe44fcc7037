//! Finds result types once for all ops that differ only in where their operands come from.
//!
//! The meaning is built on stand-ins, of which nothing is known but their types. If that settles every size and the
//! element type, knowing more of the operands cannot change them.

use super::*;
use crate::ir::{Attr, Head, Op};
use opforge_dsl::program::OpKind;
use rustc_hash::FxHashMap;
use std::sync::Arc;

/// By the step, the op and its parameters. `None` where those do not settle the types.
pub(crate) type StaticTypes = FxHashMap<(u64, OpKind, Arc<Head>, Vec<Token>), Option<Vec<Type>>>;

#[derive(PartialEq, Eq, Hash)]
pub(crate) enum Token {
    Unset,
    Known(Attr),
    Float(u64),
    List(usize),
    /// The number of the value, by first appearance, its type, and the type that it is seen with.
    Value(usize, Type, Type),
}

impl Evaluator<'_> {
    /// Only an e-graph builds the same ops so often that this pays.
    pub(super) fn static_types(&mut self, op: &Op, frame: &Frame) -> Option<Vec<Type>> {
        self.equivalents?;
        let (mut tokens, mut values) = (Vec::new(), Vec::new());
        frame.iter().try_for_each(|val| self.tokenize(val, &mut tokens, &mut values))?;
        let key = (self.session.step.get(), op.kind, op.head.clone(), tokens);
        if let Some(known) = self.session.static_types.borrow().get(&key) {
            return known.clone();
        }
        // Without a site, no symbol can be looked up, so nothing of the IR is in sight.
        let (site, was_recording) = (self.site.take(), self.session.recorder.is_on.replace(false));
        let found = self.tentatively(|this| {
            let block = this.draft.new.new_block(&this.draft.types_of(values.iter().copied()));
            let stand_ins = this.draft.block(block).args.clone();
            this.types_from_meaning(op, frame.iter().map(|val| substituted(val, &values, &stand_ins)).collect())
        });
        self.site = site;
        self.session.recorder.is_on.set(was_recording);
        let is_settled = |ty: &Type| ty.static_shape().is_some() && ty.element().scalar().is_some();
        let found = found.ok().filter(|types| types.iter().all(is_settled));
        self.session.static_types.borrow_mut().insert(key, found.clone());
        found
    }

    fn tokenize(&self, val: &Val, tokens: &mut Vec<Token>, values: &mut Vec<ValueId>) -> Option<()> {
        tokens.push(match val {
            Val::Unset => Token::Unset,
            Val::None => Token::Known(Attr::None),
            Val::Bool(truth) => Token::Known(Attr::Bool(*truth)),
            Val::Int(number) => Token::Known(Attr::int(*number)),
            Val::Float(number) => Token::Float(number.to_bits()),
            Val::Str(text) => Token::Known(Attr::Str(text.clone())),
            Val::Type(ty) => Token::Known(Attr::Type(*ty)),
            Val::List(items) => Token::List(items.len()),
            Val::Value(value, seen) => {
                let number = values.iter().position(|known| known == value).unwrap_or(values.len());
                values.extend((number == values.len()).then_some(*value));
                Token::Value(number, self.draft.type_of(*value), *seen)
            }
            _ => return None,
        });
        let Val::List(items) = val else { return Some(()) };
        items.iter().try_for_each(|item| self.tokenize(item, tokens, values))
    }
}

fn substituted(val: &Val, values: &[ValueId], stand_ins: &[ValueId]) -> Val {
    match val {
        Val::List(items) => items.iter().map(|item| substituted(item, values, stand_ins)).collect(),
        Val::Value(value, seen) if let Some(at) = values.iter().position(|known| known == value) => {
            Val::Value(stand_ins[at], *seen)
        }
        _ => val.clone(),
    }
}

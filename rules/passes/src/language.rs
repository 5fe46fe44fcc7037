//! How the buffer drivers put questions to the language, and have it build ops.

use opforge_engine::build::Builder;
use opforge_engine::eval::{Evaluator, Val};
use opforge_engine::ir::{Ir, OpId, Type, ValueId, View};
use opforge_engine::program::TraitId;
use opforge_engine::{Context, Diagnostic, Session};
use rustc_hash::FxHashMap;
use std::cell::RefCell;

pub type Outcome<T = ()> = Result<T, Diagnostic>;

pub struct Language<'a> {
    pub session: &'a Session<'a>,
    pub cx: &'a Context,
    /// Whether each type is a tensor, and whether it is a buffer.
    types: RefCell<FxHashMap<Type, (bool, bool)>>,
}

pub fn val(ir: &Ir, value: ValueId) -> Val {
    Val::Value(value, ir.type_of(value))
}

/// Whether a driver's argument is `true`.
pub fn flag(args: &[Val], at: usize) -> bool {
    matches!(args.get(at), Some(Val::Bool(true)))
}

impl<'a> Language<'a> {
    pub fn new(session: &'a Session<'a>) -> Self {
        Self { session, cx: session.cx, types: RefCell::default() }
    }

    fn class_of(&self, ty: Type) -> (bool, bool) {
        let classify = || {
            let has = |property| self.cx.type_has(ty, property);
            (has(self.cx.traits.bufferized), has(self.cx.traits.mutable))
        };
        if ty.name().is_none() { (false, false) } else { *self.types.borrow_mut().entry(ty).or_insert_with(classify) }
    }

    pub fn is_tensor(&self, ty: Type) -> bool {
        self.class_of(ty).0
    }

    pub fn is_buffer(&self, ty: Type) -> bool {
        self.class_of(ty).1
    }

    pub fn trait_named(&self, name: &str) -> TraitId {
        TraitId(self.cx.program.traits.iter().position(|known| known == name).map_or(u32::MAX, |id| id as u32))
    }

    pub fn has(&self, ir: &Ir, op: OpId, property: TraitId) -> bool {
        self.cx[ir.op(op).kind].has(property)
    }

    /// The ops whose regions see nothing outside: modules and functions.
    pub fn bodies(&self, ir: &Ir) -> Vec<OpId> {
        let mut ops = ir.walk();
        ops.retain(|&op| !ir.op(op).regions.is_empty() && self.has(ir, op, self.cx.traits.isolated));
        ops
    }

    /// What `function` says. An error is about `op`.
    pub fn ask(&self, ir: &Ir, op: OpId, function: &str, args: Vec<Val>) -> Outcome<Val> {
        Evaluator::at(self.session, ir, op).hook(function, args).map_err(|stop| stop.at(self.cx, ir, op))
    }

    pub fn holds(&self, ir: &Ir, op: OpId, function: &str, args: Vec<Val>) -> Outcome<bool> {
        Ok(matches!(self.ask(ir, op, function, args)?, Val::Bool(true)))
    }

    /// Has `function` build ops before `anchor`.
    pub fn build(&self, ir: &mut Ir, anchor: OpId, function: &str, args: Vec<Val>) -> Outcome<Vec<ValueId>> {
        Builder::before(self.session, ir, anchor).call(function, args)
    }

    /// Also gives the ops that stand directly before `anchor` now.
    pub fn build_ops(
        &self,
        ir: &mut Ir,
        anchor: OpId,
        function: &str,
        args: Vec<Val>,
    ) -> Outcome<(Vec<ValueId>, Vec<OpId>)> {
        let mark = self.build_value(ir, anchor, "ownership.mark", vec![])?;
        let (mark, values) = (ir.producer(mark).unwrap_or(anchor), self.build(ir, anchor, function, args)?);
        let ops =
            std::iter::successors(ir.next_op(mark), |&op| ir.next_op(op)).take_while(|&op| op != anchor).collect();
        ir.erase_if_dead(self.cx, mark);
        Ok((values, ops))
    }

    pub fn build_value(&self, ir: &mut Ir, anchor: OpId, function: &str, args: Vec<Val>) -> Outcome<ValueId> {
        let built = self.build(ir, anchor, function, args)?.first().copied();
        built.ok_or_else(|| ir.error(self.cx, anchor, format!("`{function}` gives no value")))
    }
}

//! The part of a conversion that changes types: those of ops that stay, and those of the arguments of blocks.

use super::casts::cast;
use super::convert::Converter;
use super::*;
use crate::build::Builder;
use crate::eval::Evaluator;
use crate::ir::{Attr, BlockId, Type};
use std::rc::Rc;

impl Converter<'_> {
    pub fn types_for(&self, ty: Type) -> Evaluated<Rc<[Type]>> {
        let key = (self.session.step.get(), self.set, ty);
        if let Some(known) = self.session.converted.borrow().get(&key) {
            return Ok(known.clone());
        }
        let mut evaluator = Evaluator::new(self.session, &self.blank);
        let types = match (ty.signature(), evaluator.first_arm(&self.def.types, &Val::Type(ty), &mut Vec::new())?) {
            (_, Some(converted)) => evaluator.types(&converted)?,
            (Some(lists), None) => {
                let [inputs, results] =
                    lists.map(|types| types.into_iter().map(|ty| self.types_for(ty)).collect::<Evaluated<Vec<_>>>());
                vec![Type::function(&inputs?.concat(), &results?.concat())]
            }
            (None, None) => vec![ty],
        };
        Ok(self.session.converted.borrow_mut().entry(key).or_insert(types.into()).clone())
    }

    fn types_at(&self, ir: &Ir, op: OpId, ty: Type) -> Result<Rc<[Type]>, Diagnostic> {
        self.types_for(ty).map_err(|stop| stop.at(self.session.cx, ir, op))
    }

    /// Replaces `old` by the same op on converted types.
    pub fn retype(&self, ir: &mut Ir, old: OpId) -> Result<OpId, Diagnostic> {
        let (session, original) = (self.session, ir.op(old).clone());
        let mut op = original.clone();
        (op.operands, op.groups) = Default::default();
        for group in 0..original.groups.len() {
            let mut values = Vec::new();
            for &operand in original.group(group) {
                values.extend(cast(session, ir, &[operand], &self.types_at(ir, old, ir.type_of(operand))?, old)?);
            }
            op.push_group(values);
        }
        for attr in &mut op.attrs {
            if let Some(&[ty]) = attr.as_type().map(|ty| self.types_at(ir, old, ty)).transpose()?.as_deref() {
                *attr = Attr::Type(ty);
            }
        }
        let types = original
            .results()
            .map(|result| self.types_at(ir, old, ir.type_of(result)))
            .collect::<Result<Vec<_>, _>>()?;
        (op.head, op.regions) = (session.heads.borrow_mut().share(&op), ir.take_regions(old));
        let new = ir.insert_before(op, &types.concat(), old);
        let mut results = ir.op(new).results();
        for (result, types) in original.results().zip(types) {
            let parts: Vec<_> = results.by_ref().take(types.len()).collect();
            let joined = cast(session, ir, &parts, &[ir.type_of(result)], old)?;
            ir.replace_value(result, joined[0]);
        }
        ir.erase(old);
        original.regions.iter().flatten().try_for_each(|&entry| self.convert_region(ir, entry))?;
        Ok(new)
    }

    pub fn convert_region(&self, ir: &mut Ir, entry: BlockId) -> Result<(), Diagnostic> {
        ir.blocks(Some(entry)).collect::<Vec<_>>().into_iter().try_for_each(|block| self.convert_block(ir, block))
    }

    fn convert_block(&self, ir: &mut Ir, block: BlockId) -> Result<(), Diagnostic> {
        let (Some(first), Some(owner)) = (ir.block(block).first_op(), ir.block(block).parent()) else { return Ok(()) };
        for old in ir.replace_arguments(block, Vec::new()) {
            let types = self.types_at(ir, owner, ir.type_of(old))?;
            if *types == [ir.type_of(old)] {
                ir.restore_argument(block, old);
                continue;
            }
            let parts: Vec<_> = types.iter().map(|&ty| ir.add_argument(block, ty)).collect();
            let joined = cast(self.session, ir, &parts, &[ir.type_of(old)], first)?;
            ir.replace_value(old, joined[0]);
        }
        Ok(())
    }

    /// A block gets converted arguments with the first jump that passes it converted values.
    pub fn convert_successors(&self, ir: &mut Ir, jump: OpId) -> Result<(), Diagnostic> {
        if ir.op(jump).successors.is_empty() {
            return Ok(());
        }
        for (block, passed) in ir.op(jump).edge_ranges(&self.session.cx[ir.kind(jump)]) {
            let ty = |value: &ValueId| ir.type_of(*value);
            if !ir.op(jump).operands[passed].iter().map(ty).eq(ir.block(block).args.iter().map(ty)) {
                self.convert_block(ir, block)?;
            }
        }
        Ok(())
    }

    /// A conversion with a calling convention has the functions `passed_types(t)` and `received(t, values)`.
    pub fn receive_arguments(&self, ir: &mut Ir, entry: BlockId) -> Result<(), Diagnostic> {
        let (cx, member) = (self.session.cx, |name| self.session.cx.member_of(self.set, name));
        let (Some(first), Some(passed_types), Some(received)) =
            (ir.block(entry).first_op(), member("passed_types"), member("received"))
        else {
            return Ok(());
        };
        for old in ir.replace_arguments(entry, Vec::new()) {
            let (ty, mut evaluator) = (ir.type_of(old), Evaluator::at(self.session, ir, first));
            let types = evaluator.call(&passed_types, vec![Val::Type(ty)]).and_then(|types| evaluator.types(&types));
            let types = types.map_err(|stop| stop.at(cx, ir, first))?;
            let parts = types.into_iter().map(|ty| Val::Value(ir.add_argument(entry, ty), ty)).collect();
            let values = Builder::before(self.session, ir, first).apply(&received, vec![Val::Type(ty), parts])?;
            let joined = cast(self.session, ir, &values, &[ty], first)?;
            ir.replace_value(old, joined[0]);
        }
        Ok(())
    }
}

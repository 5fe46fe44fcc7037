//! The types of the buffers that tensors will lie in.

use super::storage::Spot;
use super::uses::{Kind, Use};
use super::*;
use crate::order::{Slot, operand};
use opforge_engine::ir::{Attr, Type};

/// Whether a tensor of this type gets a buffer without a layout.
pub fn is_plain(ty: Type) -> bool {
    !matches!(ty.params().last(), Some(Attr::Type(_)))
}

impl Walk<'_, '_> {
    /// The type that `function` gives for `arg`, if it gives one.
    pub fn type_from(&self, op: OpId, function: &str, arg: Val) -> Outcome<Option<Type>> {
        Ok(if let Val::Type(ty) = self.language.ask(self.ir, op, function, vec![arg])? { Some(ty) } else { None })
    }

    /// A type for any tensor of the shape of `ty`, wherever its elements lie.
    pub fn loosened(&self, op: OpId, ty: Type) -> Outcome<Type> {
        Ok(self.type_from(op, "ownership.loosened", Val::Type(ty))?.unwrap_or(ty))
    }

    pub fn make_plain(&mut self, slot: Slot, usage: Use) -> Outcome {
        if is_plain(self.ir.type_of(operand(self.ir, slot))) { Ok(()) } else { self.replace_by_fresh(slot, usage) }
    }

    /// Copies each strided operand, unless `op` can take it.
    pub fn suit_layouts(&mut self, op: OpId, role: &Role) -> Outcome {
        let has_layout = |&(at, _): &(usize, Use)| !is_plain(self.ir.type_of(operand(self.ir, (op, at))));
        let strided: Vec<_> = role.uses.iter().copied().filter(has_layout).collect();
        if strided.is_empty() || self.language.holds(self.ir, op, "ownership.takes_any_layout", vec![Val::Op(op)])? {
            return Ok(());
        }
        // A function that is not converted counts on its tensors having no gaps.
        let stays = role.kind == Kind::Unknown && !self.language.has(self.ir, op, self.language.cx.traits.call);
        strided.into_iter().try_for_each(|(at, usage)| match stays {
            true => self.replace_by_alias((op, at), "ownership.uncross", None),
            false => self.replace_by_fresh((op, at), usage),
        })
    }

    /// Puts what `function` makes of the tensor in a slot there, which is the same elements in the same place.
    fn replace_by_alias(&mut self, slot: Slot, function: &str, ty: Option<Type>) -> Outcome {
        let (old, anchor) = (operand(self.ir, slot), self.anchor(slot.0));
        let args = [val(self.ir, old)].into_iter().chain(ty.map(Val::Type)).collect();
        let (new, spot) = (self.language.build_value(self.ir, anchor, function, args)?, self.storage.spot(old));
        self.storage.put(new, spot);
        self.ir.set_operand(slot.0, slot.1, new);
        Ok(())
    }

    /// Gives the result of a `LaidOut` op its type. What cannot be viewed as the op asks is copied first.
    pub fn lay_out(&mut self, op: OpId, sources: &[(usize, Use)]) -> Outcome {
        let mut ty = self.type_from(op, "ownership.result_layout", Val::Op(op))?;
        if ty.is_none() {
            sources.iter().try_for_each(|&(at, usage)| self.make_plain((op, at), usage))?;
            ty = self.type_from(op, "ownership.result_layout", Val::Op(op))?;
        }
        self.ir.op(op).results().zip(ty).for_each(|(result, ty)| self.ir.set_type(result, ty));
        Ok(())
    }

    /// Gives the slot the type `wanted`, which is plain, loose, its own or what a function asks for.
    pub fn conform(&mut self, slot: Slot, wanted: Type) -> Outcome {
        if is_plain(wanted) {
            self.make_plain(slot, Use::Reads)?;
        }
        let fits = self.ir.type_of(operand(self.ir, slot)) == wanted;
        if fits { Ok(()) } else { self.replace_by_alias(slot, "ownership.cast", Some(wanted)) }
    }

    /// The type that all of these slots can be given without a copy.
    pub fn common_type(&self, slots: &[Slot], stated: Type) -> Outcome<Type> {
        let type_at = |&slot: &Slot| self.ir.type_of(operand(self.ir, slot));
        match slots.iter().find(|slot| !is_plain(type_at(slot))) {
            None => Ok(stated),
            Some(first) if slots.iter().all(|slot| type_at(slot) == type_at(first)) => Ok(type_at(first)),
            Some(first) => self.loosened(first.0, type_at(first)),
        }
    }

    /// Defines `receiver` as whichever of the tensors in these slots control brings.
    pub fn join(&mut self, receiver: ValueId, slots: &[Slot]) -> Outcome {
        let ty = self.common_type(slots, self.ir.type_of(receiver))?;
        self.ir.set_type(receiver, ty);
        let mut joined: Option<Spot> = None;
        for &slot in slots {
            self.conform(slot, ty)?;
            let spot = self.storage.spot(operand(self.ir, slot));
            let so_far = joined.get_or_insert(spot);
            self.storage.merge(so_far.class, spot.class);
            if so_far.place != spot.place {
                so_far.place = self.storage.new_place(None);
            }
        }
        match joined {
            Some(spot) => self.storage.put(receiver, spot),
            None => _ = self.storage.spot(receiver),
        }
        Ok(())
    }

    /// Has each tensor that stays one become a buffer once, where it is defined.
    pub fn cross_to_buffers(&mut self) -> Outcome {
        for value in std::mem::take(&mut self.foreign) {
            let after = |op| self.ir.next_op(op);
            let at_start = || self.ir.block(self.ir.defining_block(value)?).first_op();
            let is_return = |user| self.ir.parent(user) == Some(self.body) && self.ir.op(user).successors.is_empty();
            let keeps_tensors = |user| match self.roles.get(&user).map(|role| role.kind) {
                Some(Kind::Unknown) => true,
                Some(Kind::Passes) if !self.order.ways.contains_key(&user) => {
                    is_return(user) && !self.program.settings.boundaries
                }
                _ => false,
            };
            let users: Vec<_> = self.ir.users(value).into_iter().filter(|&user| !keeps_tensors(user)).collect();
            if let Some(anchor) = self.ir.producer(value).map_or_else(at_start, after).filter(|_| !users.is_empty()) {
                let crossed =
                    self.language.build_value(self.ir, anchor, "ownership.cross", vec![val(self.ir, value)])?;
                users.into_iter().for_each(|user| self.ir.replace_in(user, value, crossed));
            }
        }
        Ok(())
    }

    /// Does for the later blocks of a function that is not converted what its conversion would do.
    pub fn convert_arguments(&mut self, block: BlockId) -> Outcome {
        let Some(anchor) = self.ir.block(block).first_op() else { return Ok(()) };
        for arg in self.tensor_arguments(block) {
            let (ty, users) = (self.ir.type_of(arg), self.ir.users(arg));
            let Some(buffer) = self.type_from(anchor, "buffer_type", Val::Type(ty))? else { continue };
            self.ir.set_type(arg, buffer);
            let tensor =
                self.language.build_value(self.ir, anchor, "bridged", vec![val(self.ir, arg), Val::Type(ty)])?;
            users.into_iter().for_each(|user| self.ir.replace_in(user, arg, tensor));
        }
        Ok(())
    }
}

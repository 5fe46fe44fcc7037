//! Functions and calls. A call is judged by a summary of its function, so callees are walked first.

use super::storage::Spot;
use super::uses::{Kind, Use};
use super::*;
use crate::order::{Slot, operand};
use opforge_engine::flow::exits;
use opforge_engine::ir::{Attr, Type};

#[derive(Clone)]
pub struct Summary {
    inputs: Vec<Type>,
    uses: Vec<Use>,
    results: Vec<Returned>,
}

#[derive(Clone)]
struct Returned {
    ty: Type,
    /// The argument that it is sure to be.
    same_as: Option<usize>,
    /// The arguments that it may share storage with.
    arguments: Vec<usize>,
    /// The first result that it may share storage with.
    twin: usize,
    is_read_only: bool,
}

/// Each function after those that it calls, as far as recursion allows.
pub fn callees_first(bodies: &[(OpId, Vec<OpId>)]) -> Vec<OpId> {
    let mut waiting: FxHashMap<_, _> = bodies.iter().map(|(body, callees)| (*body, callees)).collect();
    let (mut order, mut stack): (_, Vec<_>) =
        (Vec::new(), bodies.iter().rev().map(|(body, _)| (*body, true)).collect());
    while let Some((body, is_entering)) = stack.pop() {
        if !is_entering {
            order.push(body);
        } else if let Some(callees) = waiting.remove(&body) {
            stack.push((body, false));
            stack.extend(callees.iter().map(|&callee| (callee, true)));
        }
    }
    order
}

impl Walk<'_, '_> {
    fn argument_attribute(&self, function: OpId, at: usize, name: &str) -> Option<&Attr> {
        let (_, all) = self.ir.op(function).extra.as_ref()?.iter().find(|(key, _)| &**key == "arg_attrs")?;
        let Attr::Dictionary(own) = all.as_array().get(at)? else { return None };
        own.iter().find(|(key, _)| &**key == name).map(|(_, attr)| attr)
    }

    fn boundary_types(&self, function: OpId, types: Vec<Type>) -> Outcome<Vec<Type>> {
        let convert = |ty| match self.language.is_tensor(ty) {
            true => Ok(self.type_from(function, "ownership.boundary_type", Val::Type(ty))?.unwrap_or(ty)),
            false => Ok(ty),
        };
        types.into_iter().map(convert).collect()
    }

    /// What must be feared of a function whose body is missing, or has not been walked yet.
    fn worst_case(&self, function: OpId) -> Outcome<Summary> {
        let [inputs, results] = self.ir.signature(function).map(|types| self.boundary_types(function, types));
        let (mut inputs, is_declared) = (inputs?, self.ir.inner_blocks(function).next().is_none());
        for (at, input) in inputs.iter_mut().enumerate().filter(|_| self.program.settings.boundaries) {
            let stated = self.argument_attribute(function, at, "bufferization.buffer_layout");
            if let Some(layout) = stated.filter(|_| self.language.is_tensor(*input)) {
                let given = [Val::Type(*input), Val::Attr(layout.clone())].into_iter().collect();
                *input = self.type_from(function, "ownership.with_layout", given)?.unwrap_or(*input);
            }
        }
        let usage = |at| {
            let stated = self.argument_attribute(function, at, "bufferization.access").filter(|_| is_declared);
            match stated.and_then(Attr::as_str) {
                Some("none") => Use::Measures,
                Some("read") => Use::Reads,
                Some("write") => Use::Overwrites,
                _ => Use::Updates,
            }
        };
        let arguments: Vec<_> = (0..inputs.len()).filter(|&at| self.language.is_tensor(inputs[at])).collect();
        let results = results?;
        let twin = results.iter().position(|&ty| self.language.is_tensor(ty)).unwrap_or(0);
        let returned = |ty| Returned { ty, same_as: None, arguments: arguments.clone(), twin, is_read_only: true };
        let (uses, results) = ((0..inputs.len()).map(usage).collect(), results.into_iter().map(returned).collect());
        Ok(Summary { inputs, uses, results })
    }

    pub fn role_of_call(&mut self, call: OpId, callee: OpId) -> Outcome<Role> {
        if !self.program.summaries.contains_key(&callee) {
            let summary = self.worst_case(callee)?;
            self.program.summaries.insert(callee, summary);
        }
        let (uses, operands) = (&self.program.summaries[&callee].uses, &self.ir.op(call).operands);
        let uses = (operands.len().saturating_sub(uses.len())..operands.len()).zip(uses.iter().copied());
        Ok(Role { kind: Kind::Calls(callee), uses: uses.filter(|&(at, _)| self.is_tensor(operands[at])).collect() })
    }

    pub fn call(&mut self, op: OpId, callee: OpId, role: &Role) -> Outcome {
        let summary = self.program.summaries[&callee].clone();
        let first = self.ir.op(op).operands.len().saturating_sub(summary.inputs.len());
        for &(at, usage) in role.uses.iter().filter(|(at, _)| layouts::is_plain(summary.inputs[at - first])) {
            self.make_plain((op, at), usage)?;
        }
        self.settle_writes(op, role)?;
        role.uses.iter().try_for_each(|&(at, _)| self.conform((op, at), summary.inputs[at - first]))?;
        let (results, operands): (Vec<_>, _) = (self.ir.op(op).results().collect(), self.ir.op(op).operands.clone());
        for (&result, returned) in results.iter().zip(&summary.results) {
            if !self.is_tensor(result) {
                continue;
            }
            self.ir.set_type(result, returned.ty);
            let Spot { class, .. } = self.storage.create(result, self.position(op), returned.is_read_only);
            if let Some(at) = returned.same_as {
                let place = self.storage.spot(operands[first + at]).place;
                self.storage.put(result, Spot { class, place });
            }
            returned.arguments.iter().for_each(|at| self.storage.merge_values(result, operands[first + at]));
            self.storage.merge_values(result, results[returned.twin]);
        }
        Ok(())
    }

    /// Walks the whole body.
    pub fn function(&mut self) -> Outcome {
        let (body, entries) = (self.body, self.ir.op(self.body).regions.clone());
        let is_function = self.language.has(self.ir, body, self.language.cx.traits.function);
        let assumed = self.worst_case(body)?;
        let is_converted = is_function && self.program.settings.boundaries;
        for &entry in entries.iter().flatten() {
            for (at, arg) in self.ir.block(entry).args.clone().into_iter().enumerate() {
                if self.is_tensor(arg) && is_converted {
                    let is_writable = match self.argument_attribute(body, at, "bufferization.writable") {
                        _ if self.program.settings.lent_arguments => false,
                        Some(Attr::Bool(stated)) => *stated,
                        _ => self.program.settings.writable_arguments,
                    };
                    self.ir.set_type(arg, assumed.inputs[at]);
                    self.storage.create(arg, 0, !is_writable);
                } else if self.is_tensor(arg) {
                    self.add_foreign(arg);
                }
            }
            self.region(self.scope_in(body, entry, false))?;
        }
        match entries.first().copied().flatten() {
            _ if !is_function => Ok(()),
            None if is_converted => {
                self.declare(&assumed);
                Ok(())
            }
            None => Ok(()),
            Some(entry) if is_converted => self.summarize(entry, assumed),
            Some(entry) => {
                for (at, ty) in self.ir.signature(body)[1].clone().into_iter().enumerate() {
                    self.returned_at(entry, at).into_iter().try_for_each(|slot| self.conform(slot, ty))?;
                }
                Ok(())
            }
        }
    }

    /// The operands that become a result of the function, if it is a tensor.
    fn returned_at(&self, entry: BlockId, at: usize) -> Vec<Slot> {
        let is_tensor = |&exit: &OpId| self.ir.op(exit).operands.get(at).is_some_and(|&value| self.is_tensor(value));
        exits(self.ir, entry).filter(is_tensor).map(|exit| (exit, at)).collect()
    }

    fn declare(&mut self, summary: &Summary) {
        let results: Vec<_> = summary.results.iter().map(|returned| returned.ty).collect();
        self.ir.set_signature(self.body, &summary.inputs, &results);
    }

    fn summarize(&mut self, entry: BlockId, mut summary: Summary) -> Outcome {
        let (body, args) = (self.body, self.ir.block(entry).args.clone());
        // A call that came first, by recursion, has counted on the assumed types.
        let infers = !self.program.summaries.contains_key(&body)
            && self.language.holds(self.ir, body, "ownership.infers_results", vec![])?;
        let mut returned = Vec::new();
        for (at, stated) in self.ir.signature(body)[1].clone().into_iter().enumerate() {
            let slots = self.returned_at(entry, at);
            let ty = if infers { self.common_type(&slots, stated)? } else { summary.results[at].ty };
            slots.iter().try_for_each(|&slot| self.conform(slot, ty))?;
            let values: Vec<_> = slots.into_iter().map(|slot| operand(self.ir, slot)).collect();
            values.windows(2).for_each(|pair| self.storage.merge_values(pair[0], pair[1]));
            summary.results[at].ty = ty;
            returned.push(values);
        }
        let (mut arguments, mut twins) = (FxHashMap::<_, Vec<_>>::default(), FxHashMap::default());
        for (at, &arg) in args.iter().enumerate() {
            let class = self.storage.class(arg);
            arguments.entry(class).or_default().push(at);
            summary.uses[at] = match (self.reads.contains_key(&arg), self.storage.classes[class].is_written) {
                (true, true) => Use::Updates,
                (true, false) => Use::Reads,
                (false, true) => Use::Overwrites,
                (false, false) => Use::Measures,
            };
        }
        for (at, values) in returned.into_iter().enumerate().filter(|(_, values)| !values.is_empty()) {
            let (class, result) = (self.storage.class(values[0]), &mut summary.results[at]);
            let places: Vec<_> = values.into_iter().map(|value| self.storage.spot(value).place).collect();
            result.arguments = arguments.get(&class).cloned().unwrap_or_default();
            let is_same = |&at: &usize| places.iter().all(|&place| place == self.storage.spot(args[at]).place);
            result.same_as = result.arguments.iter().copied().find(is_same);
            result.twin = *twins.entry(class).or_insert(at);
            result.is_read_only = self.storage.classes[class].is_read_only;
        }
        self.declare(&summary);
        self.program.summaries.insert(body, summary);
        Ok(())
    }
}

//! Index notation. The body of a `gen` runs once on placeholders; the ops that it built become a loop nest.

use super::pattern::set;
use super::val::Body;
use super::*;
use crate::ir::{Affine, AffineMap, Term};
use opforge_dsl::program::*;
use rustc_hash::FxHashSet;
use std::rc::Rc;
use std::sync::Arc;

/// An element that is read at affine subscripts.
struct Load {
    tensor: Val,
    subscripts: Vec<Affine>,
    element: Val,
    /// The tensor is a reduction over exactly these loops, so nothing needs checking.
    is_reduction: bool,
}

pub(super) struct Trace {
    id: u32,
    /// Holds what depends on the placeholders, which are its arguments.
    pub block: BlockId,
    pub outer: BlockId,
    /// The size of each loop, and the placeholder for its position.
    loops: Vec<(Val, ValueId)>,
    /// The loops of the `gen` and of the reductions that are being evaluated.
    open: Vec<usize>,
    loads: Vec<Load>,
    /// Ops without results, such as checks, that already belong to a reduction.
    claimed: FxHashSet<OpId>,
}

/// The arguments that `lang.generate` and `lang.reduce` have in common.
struct Nest {
    outer: Vec<usize>,
    args: Vec<Val>,
}

impl Evaluator<'_> {
    /// Turns an index into a value of the program; anything else stays as it is.
    pub(super) fn settle(&mut self, val: Val) -> Evaluated {
        let Val::Index(expr, id) = &val else { return Ok(val) };
        let Some(trace) = self.traces.iter().find(|trace| trace.id == *id) else {
            return fail("an index is used outside its `gen`, or in a way that an affine map cannot express");
        };
        let positions: Vec<_> = trace.loops.iter().map(|&(_, position)| self.val(position)).collect();
        self.substitute(expr, &positions, positions.len())
    }

    pub(super) fn subscript(&mut self, tensor: Val, indices: Vec<Val>) -> Evaluated {
        let tensor = self.hook("lang.tensor", vec![tensor])?;
        let Val::Value(value, seen) = tensor else { return self.wrong("a tensor", &tensor) };
        let rank = seen.shape().map_or(0, |shape| shape.len());
        if rank != indices.len() {
            return refuse(format!(
                "{} has {rank} dimensions, but {} are needed",
                self.show(&Val::Type(seen)),
                indices.len()
            ));
        }
        let affine = self.traces.last().filter(|trace| self.draft.defining_block(value) != Some(trace.block)).and_then(
            |trace| {
                let is_own = |index: &&Val| !matches!(index, Val::Index(_, id) if *id != trace.id);
                indices.iter().map(|index| Some(index).filter(is_own)?.as_affine()).collect::<Option<Vec<_>>>()
            },
        );
        match affine {
            Some(subscripts) => self.load(tensor, subscripts, false),
            None => {
                let indices = indices.into_iter().map(|index| self.settle(index)).collect::<Evaluated>()?;
                self.hook("lang.element", vec![tensor, indices])
            }
        }
    }

    fn load(&mut self, tensor: Val, subscripts: Vec<Affine>, is_reduction: bool) -> Evaluated {
        let (Val::Value(value, seen), Some(trace)) = (&tensor, self.traces.last()) else {
            return self.wrong("a tensor", &tensor);
        };
        if let Some(load) =
            trace.loads.iter().find(|load| load.subscripts == subscripts && self.identical(&load.tensor, &tensor))
        {
            return Ok(load.element.clone());
        }
        let placeholder = self.draft.new.add_argument(trace.block, self.draft.type_of(*value).element());
        let element = Val::Value(placeholder, seen.element());
        self.trace().loads.push(Load { tensor, subscripts, element: element.clone(), is_reduction });
        Ok(element)
    }

    fn trace(&mut self) -> &mut Trace {
        self.traces.last_mut().expect("only called while a trace runs")
    }

    fn traced(&mut self, work: impl FnOnce(&mut Self) -> Evaluated) -> Evaluated {
        self.traces_started += 1;
        let (id, outer, block) = (self.traces_started, self.current_block(), self.draft.new.new_block(&[]));
        self.traces.push(Trace {
            id,
            block,
            outer,
            loops: vec![],
            open: vec![],
            loads: vec![],
            claimed: FxHashSet::default(),
        });
        let result = self.inside(block, work);
        self.traces.pop();
        result
    }

    /// Binds the indices, and returns the loops that they stand for.
    fn open_loops(&mut self, binders: &[Binder], frame: &mut Frame) -> Evaluated<Vec<usize>> {
        let ranges = binders.iter().map(|binder| self.eval(&binder.range, frame)).collect::<Evaluated<Vec<_>>>()?;
        let (first, id, block) = (self.trace().loops.len(), self.trace().id, self.trace().block);
        for (binder, range) in binders.iter().zip(ranges) {
            let mut indices = Vec::new();
            for size in if matches!(range, Val::List(_)) { range.items() } else { std::slice::from_ref(&range) } {
                match size {
                    Val::Int(0..) => {}
                    Val::Int(size) => return refuse(format!("a size would be {size}")),
                    Val::Value(value, ty)
                        if ty.scalar() == Some(Scalar::Index) && self.draft.defining_block(*value) != Some(block) => {}
                    _ => return self.wrong("a size that depends on no index", size),
                }
                let position = self.draft.new.add_argument(block, Scalar::Index.into());
                indices.push(Val::index(Term::Loop(self.trace().loops.len()).into(), id));
                self.trace().loops.push((size.clone(), position));
            }
            set(
                frame,
                binder.slot,
                if matches!(range, Val::List(_)) { Val::List(indices.into()) } else { indices.remove(0) },
            );
        }
        let own: Vec<_> = (first..self.trace().loops.len()).collect();
        self.trace().open.extend(&own);
        Ok(own)
    }

    /// The values that `body` gives, and whether it gave them as a list.
    fn terms(&mut self, body: &Expr, frame: &mut Frame) -> Evaluated<(Vec<Val>, bool)> {
        let val = self.eval(body, frame)?;
        let mut term = |term: &Val| match term {
            Val::Value(..) => Ok(term.clone()),
            _ => self.value_of(term.clone(), None).map(|value| self.val(value)),
        };
        match &val {
            Val::List(items) => Ok((items.iter().map(term).collect::<Evaluated<_>>()?, true)),
            single => Ok((vec![term(single)?], false)),
        }
    }

    pub(super) fn tabulate(&mut self, binders: &[Binder], body: &Expr, frame: &mut Frame) -> Evaluated {
        self.traced(|this| {
            let own = this.open_loops(binders, frame)?;
            let (terms, is_list) = this.terms(body, frame)?;
            let tensors = match terms.iter().map(|term| this.whole_reduction(term, &own)).collect::<Option<Val>>() {
                Some(reductions) => reductions,
                None => {
                    let nest = this.nest(&terms, &own, None)?;
                    this.outside(|this| this.hook("lang.generate", nest.args))?
                }
            };
            if is_list { Ok(tensors) } else { Ok(this.list(&tensors)?.first().cloned().unwrap_or(Val::None)) }
        })
    }

    /// The tensor of a reduction, if `term` is just its element.
    fn whole_reduction(&self, term: &Val, loops: &[usize]) -> Option<Val> {
        let trace = self.traces.last()?;
        let has_checks = self
            .draft
            .ops(trace.block)
            .any(|op| self.draft.op(op).results().len() == 0 && !trace.claimed.contains(&op));
        let load = trace
            .loads
            .iter()
            .find(|load| matches!((&load.element, term), (Val::Value(a, x), Val::Value(b, y)) if (a, x) == (b, y)))?;
        let in_order = load.subscripts.iter().map(Affine::as_loop).eq(loops.iter().copied().map(Some));
        (load.is_reduction && in_order && !has_checks).then(|| load.tensor.clone())
    }

    pub(super) fn reduce(
        &mut self,
        reducer: FunctionId,
        binders: &[Binder],
        body: &Expr,
        frame: &mut Frame,
    ) -> Evaluated {
        let current = self.current_block();
        if self.traces.last().is_none_or(|trace| trace.block != current) {
            let whole = self.traced(|this| {
                let elements = this.reduce(reducer, binders, body, frame)?;
                let tensor_of = |element| this.whole_reduction(element, &[]).unwrap_or(Val::None);
                Ok(if let Val::List(items) = &elements {
                    items.iter().map(tensor_of).collect()
                } else {
                    tensor_of(&elements)
                })
            })?;
            return match &whole {
                Val::List(tensors) => tensors.iter().map(|tensor| self.subscript(tensor.clone(), vec![])).collect(),
                _ => self.subscript(whole, vec![]),
            };
        }
        let before = self.draft.block(current).last_op();
        let own = self.open_loops(binders, frame)?;
        let (terms, is_list) = self.terms(body, frame)?;
        let Nest { outer, mut args } = self.nest(&terms, &own, Some(before))?;
        let open = &mut self.trace().open;
        open.truncate(open.len() - own.len());
        args.extend([Val::Int(own.len() as i64), Val::Global(Global::Function(reducer))]);
        let tensors = self.outside(|this| this.hook("lang.reduce", args))?;
        let subscripts: Vec<Affine> = outer.into_iter().map(|index| Term::Loop(index).into()).collect();
        let elements = self.list(&tensors)?.iter().map(|tensor| self.load(tensor.clone(), subscripts.clone(), true));
        let elements = elements.collect::<Evaluated>()?;
        Ok(if is_list || elements.items().len() != 1 { elements } else { elements.items()[0].clone() })
    }

    /// Runs `work` where the innermost `gen` stands.
    fn outside(&mut self, work: impl FnOnce(&mut Self) -> Evaluated) -> Evaluated {
        let trace = self.traces.pop().expect("only called while a trace runs");
        let result = self.inside(trace.outer, work);
        self.traces.push(trace);
        result
    }

    /// Cuts the ops that `terms` need out of the trace: sizes, inputs, maps, types and the body.
    /// A reduction gives the last op that was there before it began.
    fn nest(&mut self, terms: &[Val], own: &[usize], reduction: Option<Option<OpId>>) -> Evaluated<Nest> {
        let trace = self.traces.last().expect("only called while a trace runs");
        let value_in = |val: &Val| if let Val::Value(value, _) = val { Some(*value) } else { None };
        let yields: Vec<_> = terms.iter().filter_map(value_in).collect();
        let mut needed: FxHashSet<_> = yields.iter().copied().collect();
        let mut ops = Vec::new();
        for op in self.draft.ops(trace.block).collect::<Vec<_>>().into_iter().rev() {
            let mut results = self.draft.op(op).results();
            let is_own_check = results.len() == 0 && !trace.claimed.contains(&op) && Some(op) > reduction.flatten();
            if is_own_check || results.any(|result| needed.contains(&result)) {
                needed.extend(self.draft.inputs(op));
                ops.push(op);
            }
        }
        ops.reverse();
        let loads: Vec<_> =
            trace.loads.iter().filter(|load| value_in(&load.element).is_some_and(|e| needed.contains(&e))).collect();
        let is_used = |index: &usize| {
            needed.contains(&trace.loops[*index].1)
                || loads.iter().flat_map(|load| &load.subscripts).any(|s| s.step_along(*index) != Some(0))
        };
        if (0..trace.loops.len()).any(|index| is_used(&index) && !trace.open.contains(&index)) {
            return fail("an index is used outside its reduction");
        }
        let outer: Vec<_> = trace.open.iter().copied().filter(|index| !own.contains(index) && is_used(index)).collect();
        let loops = [&outer[..], own].concat();
        let position = |index| loops.iter().position(|&known| known == index).unwrap_or(0);
        let map = |load: &&Load| {
            let results = load.subscripts.iter().map(|subscript| subscript.renumber(&position)).collect();
            Val::Map(Arc::new(AffineMap::new(loops.len(), results)))
        };
        let placeholders = loops
            .iter()
            .map(|&index| trace.loops[index].1)
            .chain(loads.iter().filter_map(|load| value_in(&load.element)));
        let args = vec![
            loops.iter().map(|&index| trace.loops[index].0.clone()).collect(),
            loads.iter().map(|load| load.tensor.clone()).collect(),
            loads.iter().map(map).collect(),
            terms
                .iter()
                .filter_map(|term| if let Val::Value(_, seen) = term { Some(Val::Type(*seen)) } else { None })
                .collect(),
            Val::Body(Rc::new(Body { args: placeholders.collect(), ops: ops.clone(), yields })),
        ];
        self.trace().claimed.extend(ops);
        Ok(Nest { outer, args })
    }
}

//! Builds ops: turns arguments into operands, infers result types and fills regions.

use super::*;
use crate::ir::Op;
use opforge_dsl::program::*;

impl Evaluator<'_> {
    pub(super) fn construct(&mut self, kind: OpKind, args: Vec<Val>, types: Option<Vec<Type>>) -> Evaluated {
        let def = &self.cx[kind];
        let results = self.construct_op(kind, args, types).map_err(|mut stop| {
            // While a rule builds an op, a broken signature is that rule's fault.
            if stop.blames_input && stop.trail.is_empty() {
                (stop.blames_input, stop.message) = (false, format!("cannot build {}: {}", def.name, stop.message));
            }
            stop
        })?;
        Ok(match results[..] {
            [only] if def.has_one_result() => self.val(only),
            [] if def.results.is_empty() => Val::None,
            _ => results.into_iter().map(|result| self.val(result)).collect(),
        })
    }

    fn construct_op(&mut self, kind: OpKind, args: Vec<Val>, types: Option<Vec<Type>>) -> Evaluated<Vec<ValueId>> {
        let cx = self.cx;
        let def = &cx[kind];
        let args = self.complete(&def.name, &def.params, args)?;
        let mut op = Op::new(kind, self.location);
        self.push_operands(def, &args, &mut op)?;
        for (param, arg) in def.params.iter().zip(&args) {
            match (&param.role, arg) {
                (Role::Attribute(_), _) => op.attrs.push(self.attribute(&def.name, param, arg)?),
                (Role::Successor { segments, .. }, _) => {
                    for block in if segments.is_some() { arg.items() } else { std::slice::from_ref(arg) } {
                        let Val::Block(block) = block else { return self.wrong("a block", block) };
                        op.successors.push(*block);
                    }
                }
                _ => {}
            }
        }
        if def.has(cx.traits.cast)
            && let Some(sources) =
                types.as_ref().and_then(|types| crate::drivers::see_through_cast(cx, &self.draft, &op.operands, types))
        {
            return Ok(sources);
        }
        let mut frame = self.frame_of_params(&op)?;
        self.check_operands(&op, &mut frame)?;
        // A default that needs the result types is implied once they are known.
        _ = self.imply(&mut op, &[], &mut frame);
        let types = match types.or_else(|| self.declared_types(def, &mut frame)) {
            Some(types) => types,
            None if let Some(types) = self.static_types(&op, &frame) => types,
            None => self.types_from_meaning(&op, frame.clone())?,
        };
        self.check_results(def, &types, &mut frame)?;
        self.imply(&mut op, &types, &mut frame)?;
        for (param, arg) in def.params.iter().zip(&args) {
            if let Role::Region(region) = &param.role {
                for content in if region.many { self.list(arg)? } else { std::slice::from_ref(arg) } {
                    op.regions.push(self.fill_region(region, content, &mut frame)?);
                }
            }
        }
        let op = self.place(op, &types);
        Ok(self.draft.op(op).results().collect())
    }

    /// Adds `op` at the current position, or outside each `gen` whose elements it does not depend on.
    pub(super) fn place(&mut self, mut op: Op, types: &[Type]) -> OpId {
        let mut block = self.current_block();
        while let Some(trace) = self.traces.iter().rfind(|trace| trace.block == block) {
            let is_traced = |value: &ValueId| self.draft.defining_block(*value) == Some(block);
            if op.operands.iter().any(is_traced) || self.draft.captures(&op).iter().any(is_traced) {
                break;
            }
            block = trace.outer;
        }
        op.head = self.session.heads.borrow_mut().share(&op);
        let id = self.draft.new.new_op(op, types);
        self.draft.new.link(id, block, None);
        id
    }

    fn push_operands(&mut self, def: &OpDef, args: &[Val], op: &mut Op) -> Evaluated<()> {
        let hook = def.dialect.and_then(|dialect| self.cx[dialect].operands);
        for (at, (param, arg)) in def.params.iter().zip(args).enumerate() {
            let Role::Operand { arity, types, .. } = &param.role else { break };
            let items = match arity {
                Arity::One => std::slice::from_ref(arg),
                Arity::Optional => {
                    if matches!(arg, Val::None) {
                        &[]
                    } else {
                        std::slice::from_ref(arg)
                    }
                }
                Arity::Many => arg.items(),
            };
            for item in items {
                let item = self.settle(item.clone())?;
                let item =
                    hook.map_or(Ok(item.clone()), |hook| self.call(&Val::Global(Global::Function(hook)), vec![item]))?;
                let wanted =
                    if matches!(item, Val::Value(..)) { None } else { self.type_for_literal(def, types, args, at)? };
                op.operands.push(self.value_of(item, wanted)?);
            }
            op.groups.push(items.len() as u32);
        }
        Ok(())
    }

    /// The type that the signature gives to a literal operand, going by the other operands.
    fn type_for_literal(
        &mut self,
        def: &OpDef,
        pattern: &Pattern,
        args: &[Val],
        own: usize,
    ) -> Evaluated<Option<Type>> {
        let slot = match pattern {
            Pattern::Literal(Literal::Type(scalar)) => return Ok(Some((*scalar).into())),
            Pattern::Unify(slot) => usize::from(*slot),
            _ => return Ok(None),
        };
        let mut frame = args.to_vec();
        for (at, (param, arg)) in def.params.iter().zip(args).enumerate() {
            if let (Role::Operand { types, .. }, Val::Value(value, _), true) = (&param.role, arg, at != own) {
                self.matches(types, &Val::Type(self.draft.type_of(*value)), &mut frame)?;
            }
        }
        Ok(if let Some(Val::Type(ty)) = frame.get(slot) { Some(*ty) } else { None })
    }

    /// `val` as a value of the program, of the `wanted` type if there is one.
    pub(super) fn value_of(&mut self, val: Val, wanted: Option<Type>) -> Evaluated<ValueId> {
        let fits = |this: &Self, value| wanted.is_none_or(|wanted| this.draft.type_of(value) == wanted);
        let val = match self.settle(val)? {
            Val::Value(value, _) if fits(self, value) => return Ok(value),
            other => self.hook("lang.operand", vec![other, wanted.map_or(Val::None, Val::Type)])?,
        };
        match (&val, wanted) {
            (Val::Value(value, _), _) if fits(self, *value) => Ok(*value),
            (Val::Value(_, found), Some(wanted)) => refuse(format!(
                "it computes {}, but {} is declared",
                self.show(&Val::Type(*found)),
                self.show(&Val::Type(wanted))
            )),
            _ => self.wrong("a value of the program", &val),
        }
    }

    /// Finds the result types by building what the op means, and throwing that away.
    pub(super) fn types_from_meaning(&mut self, op: &Op, mut frame: Frame) -> Evaluated<Vec<Type>> {
        let def = &self.cx[op.kind];
        let hook = def.dialect.and_then(|dialect| self.cx[dialect].operands);
        if !matches!(def.meaning, Some(Meaning::Ops(_))) {
            return fail(format!(
                "the result type of {} does not follow from its operands; give it with `as`",
                def.name
            ));
        }
        self.tentatively(|this| {
            let meant = this.meaning_in(op, &mut frame)?;
            let results = if def.has_one_result() { std::slice::from_ref(&meant) } else { meant.items() };
            let mut type_of = |result: &Val| {
                let result = hook.map_or(Ok(result.clone()), |hook| {
                    this.call(&Val::Global(Global::Function(hook)), vec![result.clone()])
                })?;
                this.value_of(result, None).map(|value| this.draft.type_of(value))
            };
            results.iter().map(&mut type_of).collect()
        })
    }

    /// Runs `work`, and throws away what it builds.
    pub(super) fn tentatively<T>(&mut self, work: impl FnOnce(&mut Self) -> Evaluated<T>) -> Evaluated<T> {
        self.current_block();
        let (ends, traces) = (self.draft.new.ends(), std::mem::take(&mut self.traces));
        let (scratch, moves_from) = (self.draft.new.new_block(&[]), self.moves_from.take());
        let outcome = self.inside(scratch, work);
        (self.traces, self.moves_from) = (traces, moves_from);
        self.draft.roll_back(ends);
        // The numbers of those ops will be used again.
        self.folded.retain(|op, _| op.0 < ends[0]);
        outcome
    }

    /// What `build` gives, with each value of the program replaced by its type, or `none` if it fails.
    pub(super) fn probe(&mut self, build: &Val) -> Evaluated {
        fn outline(val: &Val) -> Val {
            match val {
                Val::Value(_, ty) => Val::Type(*ty),
                Val::List(items) => items.iter().map(outline).collect(),
                Val::Bool(_) | Val::Int(_) | Val::Float(_) | Val::Str(_) | Val::Type(_) | Val::Attr(_) => val.clone(),
                _ => Val::None,
            }
        }
        let outcome = self.tentatively(|this| this.call(build, vec![]));
        self.spend(1).map(|()| outcome.map_or(Val::None, |val| outline(&val)))
    }

    /// The names of the ops that `build` builds and that would not be dead, or `none` if it fails.
    pub(super) fn built_by(&mut self, build: &Val) -> Evaluated {
        let outcome = self.tentatively(|this| {
            let given = this.call(build, vec![])?;
            let value_in = |val: &Val| if let Val::Value(value, _) = val { Some(*value) } else { None };
            let mut needed: rustc_hash::FxHashSet<_> = given.items().iter().filter_map(value_in).collect();
            let (block, mut names) = (this.current_block(), Vec::new());
            for op in this.draft.ops(block).collect::<Vec<_>>().into_iter().rev() {
                let mut results = this.draft.op(op).results();
                if results.len() == 0 || results.any(|result| needed.contains(&result)) {
                    needed.extend(this.draft.inputs(op));
                    names.push(Val::from(&*this.cx[this.draft.kind(op)].name));
                }
            }
            Ok(names.into_iter().rev().collect())
        });
        self.spend(1).map(|()| outcome.unwrap_or(Val::None))
    }

    /// Builds what `op` means.
    pub(super) fn meaning_in(&mut self, op: &Op, frame: &mut Frame) -> Evaluated {
        let def = &self.cx[op.kind];
        let Some(Meaning::Ops(meaning)) = &def.meaning else {
            return decline("it has no `means` made of other ops", None);
        };
        self.bind_sizes(op, frame)?;
        def.requirements.iter().try_for_each(|requirement| self.require(requirement, frame))?;
        self.nested(|this| this.eval(meaning, frame))
    }

    /// `values` as values of `types`, through the cast that conversions remove at their end.
    pub(super) fn cast(&mut self, values: &[ValueId], types: Vec<Type>) -> Evaluated<Vec<ValueId>> {
        let Some(kind) = self.cx.cast else {
            return fail("no op with the trait `Cast` is declared");
        };
        self.construct_op(kind, vec![values.iter().map(|&value| self.val(value)).collect()], Some(types))
    }

    /// An operand, or a list of them, in the types of the running conversion.
    pub(super) fn converted(&mut self, val: Val) -> Evaluated {
        match (&val, self.converter) {
            (Val::List(items), _) => items.iter().map(|item| self.converted(item.clone())).collect(),
            (Val::Value(value, ty), Some(converter)) if let Some(new) = converter(*ty)? => {
                self.cast(&[*value], vec![new]).map(|cast| self.val(cast[0]))
            }
            _ => Ok(val),
        }
    }
}

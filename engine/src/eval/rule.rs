//! Turns a rule and an op into a plan. Every driver starts here.

use super::*;
use crate::ir::Plan;
use opforge_dsl::program::*;

impl Evaluator<'_> {
    /// What the right-hand side of `rule` gives, if the rule applies to `root`.
    pub(crate) fn rule_value(&mut self, rule: RuleId, root: OpId) -> Evaluated {
        let session = self.session;
        self.arm_value(&self.cx[rule].arm, root).inspect(|_| session.count_firing(rule))
    }

    fn arm_value(&mut self, arm: &Arm, root: OpId) -> Evaluated {
        let mut frame = Frame::with_capacity(16);
        frame.extend(self.root_slots(root));
        if !self.matches(&arm.pattern, &Val::Op(root), &mut frame)? {
            return decline("", None);
        }
        let holds = match &arm.other_roots {
            None => self.proves(&arm.guard, &mut frame)?,
            Some(others) => self.all_roots(arm, others, root, &mut frame)?.map(|roots| self.roots = roots).is_some(),
        };
        if !holds {
            return decline("", arm.guard.as_ref().map(|guard| guard.span));
        }
        // In an e-graph the root stays beside its replacement, so it must keep its regions.
        let moves = self.equivalents.is_none() && !self.draft.owns(root);
        self.moves_from = moves.then_some(root).or(self.moves_from);
        self.eval(&arm.body, &mut frame)
    }

    /// What a clause of the declaration of `op` gives.
    pub(crate) fn clause_value(&mut self, clause: &Expr, op: OpId) -> Evaluated {
        self.frame(op).and_then(|mut frame| self.eval(clause, &mut frame))
    }

    pub(crate) fn plan_rule(self, rule: RuleId, root: OpId) -> Evaluated<Plan> {
        let (session, arm) = (self.session, &self.cx[rule].arm);
        if let Some(places) = session.options.observer.as_ref().and_then(|observer| observer.confines(rule)) {
            // The outcome depends on the location, which a remembered plan does not.
            session.recorder.give_up();
            if !places.contains(&self.location) {
                return decline("it is left out", None);
            }
        }
        self.plan_arm(arm, root).inspect(|_| session.count_firing(rule))
    }

    pub(crate) fn plan_arm(mut self, arm: &Arm, root: OpId) -> Evaluated<Plan> {
        let replacement = self.arm_value(arm, root)?;
        self.plan(root, replacement).map_err(|mut stop| {
            stop.trail.push(arm.body.span);
            stop.blames_input = false;
            stop
        })
    }

    /// Replaces `root` by what it means.
    pub(crate) fn plan_meaning(mut self, root: OpId) -> Evaluated<Plan> {
        let mut frame = self.frame(root)?;
        let (data, span) = (self.op_data(root), self.cx[self.draft.kind(root)].span);
        let meant = self.meaning_in(&data, &mut frame)?;
        self.plan(root, meant).map_err(|mut stop| {
            stop.trail.push(span);
            stop
        })
    }

    /// Replaces `root` by constants, if its operands are known.
    pub(crate) fn plan_folding(mut self, root: OpId) -> Evaluated<Plan> {
        match self.constant_results(root) {
            Ok(Some(results)) => {
                (self.draft, self.entry, self.current) = (self.draft.afresh(), None, None);
                self.folded.clear();
                self.plan(root, Val::List(results.into()))
            }
            _ => decline("", None),
        }
    }

    fn plan(mut self, root: OpId, replacement: Val) -> Evaluated<Plan> {
        let roots = std::mem::take(&mut self.roots);
        let replaced = if roots.is_empty() { std::slice::from_ref(&root) } else { &roots };
        let old: smallvec::SmallVec<[_; 4]> = replaced.iter().flat_map(|&op| self.draft.op(op).results()).collect();
        let types = self.draft.types_of(old.iter().copied());
        let given = match &types[..] {
            // No list is an item of its own type, so this is the list of the results.
            [only] if matches!(replacement.items(), [Val::Value(_, ty)] if ty == only) => replacement.items(),
            [only] if self.cx.type_has(*only, self.cx.traits.list_like) || matches!(replacement, Val::None) => {
                std::slice::from_ref(&replacement)
            }
            _ => replacement.items(),
        };
        if given.len() != types.len() {
            return refuse(format!("it has {} results, but {} are computed", types.len(), given.len()));
        }
        let mut results = Vec::new();
        for (val, ty) in given.iter().zip(types) {
            let converted = self.converter.map_or(Ok(None), |converter| converter(ty))?;
            results.push(match val {
                Val::Value(value, seen) if *seen == self.draft.type_of(*value) && Some(*seen) == converted => {
                    self.cast(&[*value], vec![ty])?[0]
                }
                _ => self.value_of(val.clone(), Some(ty))?,
            });
        }
        // In an e-graph, a value may well equal something that is built from it.
        let built = self.draft.blocks(self.entry).flat_map(|block| self.draft.ops(block));
        let mut used = built.flat_map(|op| &self.draft.op(op).operands).chain(&results);
        let is_circular = used.any(|&value| self.draft.op(root).has_result(value));
        drop(used);
        if is_circular && self.equivalents.is_none() {
            return fail(
                "the replacement uses the result that it replaces; only its type can be read, as `type(result)`",
            );
        }
        if roots.len() > 1 {
            if self.equivalents.is_none() {
                let built = self.draft.blocks(self.entry).flat_map(|block| self.draft.ops(block));
                let used = built.flat_map(|op| self.draft.inputs(op)).chain(results.iter().copied()).collect();
                self.draft.moves.hoisted = self.hoisted_for(&roots, used)?;
            }
            let (own, others): (Vec<_>, _) =
                old.into_iter().zip(results).partition(|&(old, _)| self.draft.op(root).has_result(old));
            (results, self.draft.moves.equated) = (own.into_iter().map(|(_, new)| new).collect(), others);
        }
        self.keep_undeclared_attributes(root);
        Ok(self.into_plan(results))
    }

    /// Rules do not see them, so they go to the last new op of the root's kind.
    fn keep_undeclared_attributes(&mut self, root: OpId) {
        let (old, Some(entry)) = (self.draft.old_op(root), self.entry) else { return };
        let is_heir = |&op: &OpId| self.draft.kind(op) == old.kind && !self.draft.is_copy(op);
        if let Some(heir) = old.extra.as_ref().and_then(|_| self.draft.ops(entry).filter(is_heir).last()) {
            self.annotate(heir, self.draft.op(heir).extra.clone().or(old.extra.clone()));
        }
    }

    fn into_plan(self, results: Vec<ValueId>) -> Plan {
        self.draft.into_plan(self.entry, results)
    }

    /// A plan for what has been built so far, in which `val` stands for the results.
    pub fn finish(mut self, val: &Val) -> Evaluated<Plan> {
        let results = val.items().iter().map(|item| self.value_of(item.clone(), None)).collect::<Evaluated<_>>()?;
        Ok(self.into_plan(results))
    }
}

//! Dialect conversion: rewrites each illegal op, by a rule or else by its meaning, and converts types on the way.

use super::casts::{cast, reconcile};
use super::*;
use crate::Session;
use crate::eval::Evaluator;
use crate::ir::{Attr, BlockId, Type};
use opforge_dsl::program::{Conversion, Meaning};
use rustc_hash::FxHashMap;
use std::cell::RefCell;

type Notes = Vec<(Option<crate::Place>, String)>;

struct Converter<'a> {
    session: &'a Session<'a>,
    name: &'a str,
    def: &'a Conversion,
    sets: Vec<RuleSetId>,
    /// Ops that are neither legal nor illegal may stay.
    partial: bool,
    /// Ops whose results nothing uses are converted, and not removed.
    keep_unused: bool,
    types: RefCell<FxHashMap<Type, Vec<Type>>>,
    /// Types are converted while the real IR is being changed.
    blank: Ir,
}

pub(super) fn convert(session: &Session, ir: &mut Ir, args: &[Val]) -> Result<(), Diagnostic> {
    let (cx, flag) = (session.cx, |at| matches!(argument(args, at), Val::Bool(true)));
    let conversion = rule_sets(argument(args, 0))?.first().and_then(|&set| Some((set, cx[set].conversion.as_ref()?)));
    let (set, def) = conversion.ok_or_else(|| Diagnostic::new("`convert` takes a `conversion`"))?;
    let sets = [set].into_iter().chain(def.applies.iter().copied()).collect();
    let converter = Converter {
        session,
        name: &cx[set].name,
        def,
        sets,
        partial: flag(1),
        keep_unused: flag(3),
        types: RefCell::default(),
        blank: Ir::new(""),
    };
    converter.run(ir, flag(2))?;
    match reconcile(cx, ir, converter.keep_unused).first().filter(|_| !converter.partial) {
        None => Ok(()),
        Some(&left) => {
            let user = ir.op(left).results().flat_map(|result| ir.users(result)).next().unwrap_or(left);
            let [from, to] = [ir.op(left).operands.to_vec(), ir.op(left).results().collect()].map(|values| {
                values.iter().map(|&value| crate::text::type_text(cx, ir.type_of(value))).collect::<Vec<_>>().join(", ")
            });
            Err(ir.error(cx, user, format!("`{}` leaves it with ({from}) where it needs ({to})", converter.name)))
        }
    }
}

fn covers(prefix: &str, name: &str) -> bool {
    name.strip_prefix(prefix).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
}

impl Converter<'_> {
    /// A rule that splits its block moves the rest of the block, which is short only if ops are taken `backwards`.
    fn run(&self, ir: &mut Ir, backwards: bool) -> Result<(), Diagnostic> {
        let cx = self.session.cx;
        let (mut stack, mut literals, mut limits) = (vec![(ir.module(), 0)], Vec::new(), Limits::for_module(ir));
        // Users read a literal op as its number or list, so it waits until all of them have.
        while let Some(((op, generation), has_waited)) =
            stack.pop().map(|next| (next, false)).or_else(|| Some((literals.pop()?, true)))
        {
            if !ir.is_live(op) || cx[ir.op(op).kind].has(cx.traits.cast) {
                continue;
            }
            if cx[ir.op(op).kind].literal.is_some() && !has_waited {
                literals.push((op, generation));
                continue;
            }
            if !self.keep_unused && cx.is_dead(ir, op) {
                ir.erase(op);
                continue;
            }
            let (mut next, generation) = match self.legalize(ir, op)? {
                Ok(added) => {
                    limits.spend(added.len(), generation + 1, self.name).map_err(|reason| ir.error(cx, op, reason))?;
                    (added, generation + 1)
                }
                Err(stays) => (ir.inner_blocks(stays).flat_map(|block| ir.ops(block)).collect(), generation),
            };
            if !backwards {
                next.reverse();
            }
            stack.extend(next.into_iter().map(|op| (op, generation)));
        }
        Ok(())
    }

    /// The ops that replace `op`, or the op that stays.
    fn legalize(&self, ir: &mut Ir, op: OpId) -> Result<Result<Vec<OpId>, OpId>, Diagnostic> {
        let (cx, name) = (self.session.cx, &self.session.cx[ir.op(op).kind].name);
        let retyped = self.def.retype.iter().map(|prefix| (prefix, None));
        let verdicts = self.def.legality.iter().map(|(prefix, legal)| (prefix, Some(*legal))).chain(retyped);
        let verdict = verdicts
            .filter(|(prefix, _)| covers(prefix, name))
            .max_by_key(|(prefix, _)| prefix.len())
            .map(|(_, legal)| legal);
        if verdict == Some(Some(true)) || op == ir.module() {
            return Ok(Err(op));
        }
        let is_primitive = matches!(cx[ir.op(op).kind].meaning, Some(Meaning::Primitive(_)));
        let may_stay = self.partial || is_primitive && self.def.keeps_primitives;
        let must_go = verdict == Some(Some(false)) || verdict.is_none() && !may_stay;
        let notes = match self.plan(ir, op, must_go)? {
            Ok(plan) => {
                let (parent, regions) = (ir.parent(op), ir.op(op).regions.clone());
                let mut added = commit(ir, plan, op).added;
                for entry in regions
                    .into_iter()
                    .flatten()
                    .filter(|&entry| ir.block(entry).parent() != Some(op))
                    .collect::<Vec<_>>()
                {
                    self.convert_region(ir, entry)?;
                }
                added.retain(|&added| ir.parent(added) == parent);
                return Ok(Ok(added));
            }
            Err(_) if verdict == Some(None) => return self.retype(ir, op).map(Err),
            Err(_) if !must_go => return Ok(Err(op)),
            Err(notes) => notes,
        };
        let reason = match notes.is_empty() {
            true if is_primitive => {
                format!("failed to legalize: it is a primitive, and `{}` has no rule for it", self.name)
            }
            true => format!("failed to legalize: it has no `means`, and `{}` has no rule for it", self.name),
            false => format!("failed to legalize: no rule of `{}` applies", self.name),
        };
        Err(Diagnostic { notes, ..ir.error(cx, op, reason) })
    }

    /// The plan of the first rule that applies, or why each did not.
    fn plan(&self, ir: &Ir, op: OpId, must_go: bool) -> Result<Result<Plan, Notes>, Diagnostic> {
        let (cx, kind) = (self.session.cx, ir.op(op).kind);
        let one_to_one = |ty| {
            self.types_for(ty)
                .map(|types| if let [new] = types[..] { Some(new).filter(|&new| new != ty) } else { None })
        };
        let rules = self
            .sets
            .iter()
            .flat_map(|&set| cx.rules_for_kind(set, kind))
            .filter(|&&rule| self.session.allows(rule) && !cx[rule].two_way);
        let meaning = (must_go && matches!(cx[kind].meaning, Some(Meaning::Ops(_)))).then_some(None);
        let mut declined = Vec::new();
        for rule in rules.map(Some).chain(meaning) {
            let mut evaluator = Evaluator::at(self.session, ir, op);
            evaluator.converter = Some(&one_to_one);
            match match rule {
                Some(&rule) => evaluator.plan_rule(rule, op),
                None => evaluator.plan_meaning(op),
            } {
                Ok(plan) => return Ok(Ok(plan)),
                Err(stop) if stop.declined => declined.push((rule, stop)),
                Err(stop) => return Err(stop.at(cx, ir, op)),
            }
        }
        let note = |(rule, stop): (Option<&_>, Box<crate::eval::Stop>)| {
            let (name, span) = rule.map_or(("means", cx[kind].span), |&rule: &opforge_dsl::program::RuleId| {
                (&cx[rule].name, cx[rule].span)
            });
            let reason = match (&*stop.message, stop.trail.first()) {
                ("", None) => "its pattern does not match",
                ("", Some(_)) => "this does not hold",
                (message, _) => message,
            };
            (Some(cx.program.place(*stop.trail.first().unwrap_or(&span))), format!("`{name}`: {reason}"))
        };
        // Finding lines takes time, and only an op that must go needs them.
        Ok(Err(declined.into_iter().filter(|_| must_go).map(note).collect()))
    }

    fn types_for(&self, ty: Type) -> Evaluated<Vec<Type>> {
        if let Some(known) = self.types.borrow().get(&ty) {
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
        self.types.borrow_mut().insert(ty, types.clone());
        Ok(types)
    }

    fn types_at(&self, ir: &Ir, op: OpId, ty: Type) -> Result<Vec<Type>, Diagnostic> {
        self.types_for(ty).map_err(|stop| stop.at(self.session.cx, ir, op))
    }

    /// Replaces `old` by the same op on converted types.
    fn retype(&self, ir: &mut Ir, old: OpId) -> Result<OpId, Diagnostic> {
        let (cx, original) = (self.session.cx, ir.op(old).clone());
        let mut op = original.clone();
        (op.operands, op.groups) = Default::default();
        for group in 0..original.groups.len() {
            let mut values = Vec::new();
            for &operand in original.group(group) {
                values.extend(cast(cx, ir, &[operand], &self.types_at(ir, old, ir.type_of(operand))?, old)?);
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
        op.regions = ir.take_regions(old);
        let new = ir.insert_before(op, &types.concat(), old);
        let mut results = ir.op(new).results();
        for (result, types) in original.results().zip(types) {
            let parts: Vec<_> = results.by_ref().take(types.len()).collect();
            let joined = cast(cx, ir, &parts, &[ir.type_of(result)], old)?;
            ir.replace_value(result, joined[0]);
        }
        ir.erase(old);
        original.regions.iter().flatten().try_for_each(|&entry| self.convert_region(ir, entry))?;
        Ok(new)
    }

    fn convert_region(&self, ir: &mut Ir, entry: BlockId) -> Result<(), Diagnostic> {
        for block in ir.blocks(Some(entry)).collect::<Vec<_>>() {
            let (Some(first), Some(owner)) = (ir.block(block).first_op(), ir.block(block).parent()) else { continue };
            for old in ir.replace_arguments(block, Vec::new()) {
                let parts: Vec<_> = self
                    .types_at(ir, owner, ir.type_of(old))?
                    .into_iter()
                    .map(|ty| ir.add_argument(block, ty))
                    .collect();
                let joined = cast(self.session.cx, ir, &parts, &[ir.type_of(old)], first)?;
                ir.replace_value(old, joined[0]);
            }
        }
        Ok(())
    }
}

//! Dialect conversion: rewrites each illegal op, by a rule or else by its meaning, and converts types on the way.

use super::casts::reconcile;
use super::*;
use crate::eval::Evaluator;
use crate::ir::Type;
use opforge_dsl::program::{Conversion, Legality, Meaning, OpKind};
use rustc_hash::FxHashMap;
use std::cell::RefCell;

type Declined = Vec<(Option<RuleId>, Box<crate::eval::Stop>)>;

/// What the conversion says about one kind of op.
#[derive(Clone, Copy, PartialEq)]
enum Fate {
    Stays,
    /// Stays unless a rule applies.
    MayGo,
    /// Stays with converted types, unless a rule applies.
    Retyped,
    MustGo,
}

pub(super) struct Converter<'a> {
    pub session: &'a Session<'a>,
    pub set: RuleSetId,
    pub def: &'a Conversion,
    /// Ops that are neither legal nor illegal may stay.
    partial: bool,
    /// Ops whose results nothing uses are converted, and not removed.
    keep_unused: bool,
    /// What rules build is removed where nothing uses it.
    prunes: bool,
    fates: RefCell<FxHashMap<OpKind, Fate>>,
    /// Types are converted while the real IR is being changed.
    pub blank: Ir,
}

pub(super) fn convert(session: &Session, ir: &mut Ir, args: &[Val]) -> Result<(), Diagnostic> {
    let (cx, flag) = (session.cx, |at| matches!(argument(args, at), Val::Bool(true)));
    let converter_for = |given: &Val| {
        let plain = rule_sets(given)?.first().and_then(|&set| Converter::plain(session, set));
        let plain = plain.ok_or_else(|| Diagnostic::new("`convert` takes a `conversion`"))?;
        let prunes = !argument(args, 4).items().is_empty();
        Ok::<_, Diagnostic>(Converter { partial: flag(1), keep_unused: flag(3), prunes, ..plain })
    };
    let converter = converter_for(argument(args, 0))?;
    converter.run(ir, flag(2), argument(args, 4).items().first().map(converter_for).transpose()?.as_ref())?;
    match reconcile(cx, ir, converter.keep_unused).first().filter(|_| !converter.partial) {
        None => Ok(()),
        Some(&left) => {
            let user = ir.op(left).results().flat_map(|result| ir.users(result)).next().unwrap_or(left);
            let [from, to] = [ir.op(left).operands.to_vec(), ir.op(left).results().collect()].map(|values| {
                values.iter().map(|&value| crate::text::type_text(cx, ir.type_of(value))).collect::<Vec<_>>().join(", ")
            });
            Err(ir.error(
                cx,
                user,
                format!("`{}` leaves it with ({from}) where it needs ({to})", cx[converter.set].name),
            ))
        }
    }
}

impl<'a> Converter<'a> {
    /// With no option set. It is `None` unless `set` is a conversion.
    pub fn plain(session: &'a Session<'a>, set: RuleSetId) -> Option<Self> {
        let (def, fates, blank) = (session.cx[set].conversion.as_ref()?, RefCell::default(), Ir::new(""));
        Some(Self { session, set, def, partial: false, keep_unused: false, prunes: false, fates, blank })
    }

    /// What becomes of `ty`, if that is one other type.
    pub fn other_type_for(&self, ty: Type) -> Evaluated<Option<Type>> {
        self.types_for(ty).map(|types| if let [new] = types[..] { Some(new).filter(|&new| new != ty) } else { None })
    }

    /// A rule that splits its block moves the rest of the block, which is short only if ops are taken `backwards`.
    fn run(&self, ir: &mut Ir, backwards: bool, built: Option<&Self>) -> Result<(), Diagnostic> {
        let (cx, first_built, mut change) = (self.session.cx, ir.op_count(), Change::default());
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
                self.tell_misses(ir, op, Some(DEAD), None);
                ir.erase(op);
                continue;
            }
            let start = stack.len();
            match built.filter(|_| op.0 as usize >= first_built).unwrap_or(self).legalize(ir, op, &mut change)? {
                Ok(rule) => {
                    limits.spend(cx, ir, op, change.added.len(), generation + 1, rule)?;
                    stack.extend(change.added.iter().map(|&added| (added, change.generation_of(added, generation))));
                }
                Err(stays) if ir.op(stays).regions.is_empty() => {}
                Err(stays) => {
                    stack.extend(ir.inner_blocks(stays).flat_map(|block| ir.ops(block)).map(|op| (op, generation)))
                }
            }
            if !backwards {
                stack[start..].reverse();
            }
        }
        Ok(())
    }

    fn fate(&self, kind: OpKind) -> Fate {
        *self.fates.borrow_mut().entry(kind).or_insert_with(|| {
            let def = &self.session.cx[kind];
            let may_stay =
                self.partial || matches!(def.meaning, Some(Meaning::Primitive(_))) && self.def.keeps_primitives;
            match self.def.legality_of(&def.name) {
                Some(Legality::Legal) => Fate::Stays,
                Some(Legality::Illegal) => Fate::MustGo,
                Some(Legality::Retyped) => Fate::Retyped,
                None if !may_stay => Fate::MustGo,
                None if self.rules(kind).next().is_some() => Fate::MayGo,
                None => Fate::Stays,
            }
        })
    }

    fn rules(&self, kind: OpKind) -> impl Iterator<Item = RuleId> {
        let (session, cx) = (self.session, self.session.cx);
        let all = [&self.set]
            .into_iter()
            .chain(&self.def.applies)
            .flat_map(move |&set| cx.rules_for_kind(set, kind).iter().copied());
        all.filter(move |&rule| session.allows(rule) && !cx[rule].two_way)
    }

    /// The rule that has replaced `op`, with the ops that stand in its place in `change`, or else the op that stays.
    fn legalize(&self, ir: &mut Ir, op: OpId, change: &mut Change) -> Result<Result<Option<RuleId>, OpId>, Diagnostic> {
        let fate = self.fate(ir.kind(op));
        if fate == Fate::Stays || op == ir.module() {
            self.tell_misses(ir, op, Some("the op is legal in this conversion, so no rule is tried on it"), None);
            return Ok(Err(op));
        }
        let mut declined = Vec::new();
        let found = remembered(self.session, ir, op, self.set.0, || self.plan(ir, op, fate, &mut declined))?;
        self.tell_misses(ir, op, None, found.as_ref().and_then(|(_, rule)| *rule));
        let Some((plan, rule)) = found else {
            return match fate {
                Fate::Retyped => self.retype(ir, op).map(Err),
                Fate::MustGo => Err(self.failure(ir, op, declined)),
                _ => Ok(Err(op)),
            };
        };
        let pending = self.session.before_plan(ir, op, rule, &plan);
        self.commit(ir, plan, op, change)?;
        if let Some(pending) = pending {
            self.session.after_rewrite(ir, *pending, &change.added);
        }
        Ok(Ok(rule))
    }

    #[inline]
    fn tell_misses(&self, ir: &Ir, op: OpId, obstacle: Option<&str>, winner: Option<RuleId>) {
        if self.session.is_observed() {
            let (sets, one_to_one) = ([&[self.set], &self.def.applies[..]].concat(), |ty| self.other_type_for(ty));
            self.session.tell_misses(ir, op, Offer { sets: &sets, obstacle, ..Offer::default() }, winner, &|| {
                let mut evaluator = Evaluator::at(self.session, ir, op);
                evaluator.converter = Some(&one_to_one);
                evaluator
            });
        }
    }

    /// Replaces `op`, and converts the blocks that the new ops take over or jump to.
    pub fn commit(&self, ir: &mut Ir, plan: Plan, op: OpId, change: &mut Change) -> Result<(), Diagnostic> {
        let (parent, mut regions, results) = (ir.parent(op), ir.op(op).regions.clone(), plan.results.clone());
        change.commit(ir, plan, op);
        for &new in change.added.iter().rev().take_while(|_| self.prunes) {
            if ir.is_live(new)
                && self.session.cx.is_dead(ir, new)
                && !results.iter().any(|&result| ir.op(new).has_result(result))
            {
                ir.erase(new);
            }
        }
        regions.retain(|entry| entry.is_some_and(|entry| ir.block(entry).parent() != Some(op)));
        for entry in regions.into_iter().flatten() {
            self.receive_arguments(ir, entry)?;
            self.convert_region(ir, entry)?;
        }
        change.added.retain(|&added| ir.parent(added) == parent);
        change.added.iter().try_for_each(|&new| self.convert_successors(ir, new))
    }

    /// The plan of the first rule that applies. Those before it go to `declined`.
    fn plan(&self, ir: &Ir, op: OpId, fate: Fate, declined: &mut Declined) -> Result<Option<Rewrite>, Diagnostic> {
        let (cx, kind) = (self.session.cx, ir.kind(op));
        let one_to_one = |ty| self.other_type_for(ty);
        let meaning = (fate == Fate::MustGo && matches!(cx[kind].meaning, Some(Meaning::Ops(_)))).then_some(None);
        for rule in self.rules(kind).map(Some).chain(meaning) {
            let mut evaluator = Evaluator::at(self.session, ir, op);
            evaluator.converter = Some(&one_to_one);
            match match rule {
                Some(rule) => evaluator.plan_rule(rule, op),
                None => evaluator.plan_meaning(op),
            } {
                Ok(plan) => return Ok(Some((plan, rule))),
                Err(stop) if stop.declined => declined.push((rule, stop)),
                Err(stop) => return Err(stop.at(cx, ir, op)),
            }
        }
        // The reasons are needed, and only the outcome would be remembered.
        if fate == Fate::MustGo {
            self.session.recorder.give_up();
        }
        Ok(None)
    }

    fn failure(&self, ir: &Ir, op: OpId, declined: Declined) -> Diagnostic {
        let (cx, def, name) = (self.session.cx, &self.session.cx[ir.kind(op)], &self.session.cx[self.set].name);
        let reason = match def.meaning {
            _ if !declined.is_empty() => format!("no rule of `{name}` applies"),
            Some(Meaning::Primitive(_)) => format!("it is a primitive, and `{name}` has no rule for it"),
            _ => format!("it has no `means`, and `{name}` has no rule for it"),
        };
        declined.into_iter().fold(ir.error(cx, op, format!("failed to legalize: {reason}")), |error, (rule, stop)| {
            let (name, span) = rule.map_or(("means", def.span), |rule| (&cx[rule].name, cx[rule].span));
            let reason = match (&*stop.message, stop.trail.first()) {
                ("", None) => "its pattern does not match",
                ("", Some(_)) => "this does not hold",
                (message, _) => message,
            };
            error.note(Some(cx.program.place(*stop.trail.first().unwrap_or(&span))), format!("`{name}`: {reason}"))
        })
    }
}

//! Matches patterns. A pattern about types, given a value, is about its type; one about ops, about its producer.

use super::*;
use crate::ir::Question;
use opforge_dsl::program::*;

pub(super) fn set(frame: &mut Frame, slot: Slot, val: Val) -> bool {
    let slot = usize::from(slot);
    if slot >= frame.len() {
        frame.resize(slot + 1, Val::Unset);
    }
    frame[slot] = val;
    true
}

fn type_in(val: &Val) -> Option<Type> {
    match val {
        Val::Type(ty) | Val::Value(_, ty) => Some(*ty),
        Val::Index(..) => Some(Scalar::Index.into()),
        _ => None,
    }
}

impl Evaluator<'_> {
    pub fn matches(&mut self, pattern: &Pattern, val: &Val, frame: &mut Frame) -> Evaluated<bool> {
        let cx = self.cx;
        let type_has = |property| type_in(val).is_some_and(|ty| cx.type_has(ty, property));
        Ok(match pattern {
            Pattern::Any => true,
            Pattern::Bind(slot) => set(frame, *slot, val.clone()),
            Pattern::Same(slot) => frame.get(usize::from(*slot)).is_some_and(|bound| self.identical(bound, val)),
            Pattern::Unify(slot) => match frame.get(usize::from(*slot)).cloned() {
                None | Some(Val::Unset) => set(frame, *slot, val.clone()),
                Some(bound) => self.unify(&bound, val)?.is_some_and(|unified| set(frame, *slot, unified)),
            },
            Pattern::Known(slot) => match self.known(val)? {
                Val::None if !matches!(val, Val::None) => false,
                known => set(frame, *slot, known),
            },
            Pattern::Literal(Literal::Type(scalar)) => type_in(val).and_then(Type::scalar) == Some(*scalar),
            Pattern::Literal(Literal::None) => matches!(val, Val::None),
            Pattern::Literal(literal) => self.is_literal(val, literal)?,
            Pattern::Equals(expr) => match self.eval(expr, frame)? {
                Val::Type(ty) => type_in(val) == Some(ty),
                other => self.identical(&other, val),
            },
            Pattern::Test(test) => match type_in(val) {
                Some(ty) => {
                    let test = self.eval(test, frame)?;
                    self.call(&test, vec![Val::Type(ty)]).and_then(|holds| self.truth(&holds))?
                }
                None => false,
            },
            Pattern::Class(class) => is_of_class(val, *class),
            Pattern::Trait(property) => match val {
                Val::Op(op) => cx[self.draft.kind(*op)].has(*property),
                _ => type_has(*property),
            },
            Pattern::Constraint(id) => self.satisfies(*id, val)?,
            Pattern::Optional(inner) if type_has(cx.traits.optional_like) => {
                let item = type_in(val).and_then(|ty| ty.params().first());
                self.matches(inner, &item.map_or(Val::None, Val::from), frame)?
            }
            Pattern::Optional(inner) => {
                matches!(val, Val::None) || type_has(cx.traits.none_like) || self.matches(inner, val, frame)?
            }
            Pattern::Both(both) => self.matches(&both[0], val, frame)? && self.matches(&both[1], val, frame)?,
            Pattern::Either(either) => self.matches(&either[0], val, frame)? || self.matches(&either[1], val, frame)?,
            Pattern::List(list) => matches!(val, Val::List(_)) && self.matches_list(list, val.items(), frame)?,
            Pattern::Each(item) => match (val, type_in(val).and_then(|ty| ty.params().first())) {
                (Val::List(items), _) => self.all_match(items.iter().map(|val| (&**item, val)), frame)?,
                (_, Some(element)) if type_has(cx.traits.list_like) => self.matches(item, &element.into(), frame)?,
                _ => false,
            },
            Pattern::Type(kind, params) => {
                let def = &cx[*kind];
                let Some(ty) = type_in(val).filter(|ty| ty.name() == Some(&def.name)) else { return Ok(false) };
                for (at, param) in params.iter().enumerate().filter(|(_, param)| !matches!(param, Pattern::Any)) {
                    if !self.matches(param, &self.type_param(def, ty, at), frame)? {
                        return Ok(false);
                    }
                }
                true
            }
            Pattern::Op(kind, params) => match self.op_behind(val, &|found| found == *kind) {
                Some(op) => self.matches_params(params, op, matches!(val, Val::Op(_)), frame)?,
                None => false,
            },
            Pattern::AnyOp(property, slot, params) => {
                let Some(op) = self.op_behind(val, &|kind| cx[kind].has(*property)) else { return Ok(false) };
                let op = self.op_data(op);
                let args =
                    (0..cx[op.kind].params.len()).map(|at| self.pattern_param(&op, at, matches!(val, Val::Op(_))));
                let args = args.collect::<Evaluated<Vec<_>>>()?;
                set(frame, *slot, Val::Global(Global::Op(op.kind))) && self.matches_list(params, &args, frame)?
            }
        })
    }

    fn all_match<'p>(
        &mut self,
        pairs: impl Iterator<Item = (&'p Pattern, &'p Val)>,
        frame: &mut Frame,
    ) -> Evaluated<bool> {
        for (pattern, val) in pairs {
            if !self.matches(pattern, val, frame)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    pub(super) fn matches_list(&mut self, list: &ListPattern, items: &[Val], frame: &mut Frame) -> Evaluated<bool> {
        let fixed = list.before.len() + list.after.len();
        if items.len() < fixed || list.rest.is_none() && items.len() > fixed {
            return Ok(false);
        }
        let (rest, after) = items[list.before.len()..].split_at(items.len() - fixed);
        Ok(self.all_match(list.before.iter().zip(items), frame)?
            && list.rest.as_ref().map_or(Ok(true), |pattern| self.matches(pattern, &Val::List(rest.into()), frame))?
            && self.all_match(list.after.iter().zip(after), frame)?)
    }

    fn matches_params(
        &mut self,
        patterns: &[Option<Pattern>],
        op: OpId,
        is_root: bool,
        frame: &mut Frame,
    ) -> Evaluated<bool> {
        let (id, op) = (op, self.op_data(op));
        for (at, pattern) in patterns.iter().enumerate() {
            let fits = match pattern {
                Some(Pattern::Any) => true,
                Some(pattern) => {
                    self.pattern_param(&op, at, is_root).and_then(|val| self.matches(pattern, &val, frame))?
                }
                None => self.has_default(id, &op, at)?,
            };
            if !fits {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Whether a parameter fits a pattern that leaves it out.
    pub(super) fn has_default(&mut self, id: OpId, op: &crate::ir::Op, at: usize) -> Evaluated<bool> {
        let param = &self.cx[op.kind].params[at];
        match &param.default {
            None => Ok(true),
            Some(_) if param.implied.is_some() => Ok(self.is_implied(id, at)),
            Some(default) => {
                let (val, default) = (self.param(op, at)?, self.eval(default, &mut Frame::new())?);
                Ok(self.identical(&val, &default))
            }
        }
    }

    /// A parameter as a pattern sees it: in a conversion, the root's operands arrive converted.
    pub(super) fn pattern_param(&mut self, op: &crate::ir::Op, at: usize, is_root: bool) -> Evaluated {
        let val = self.param(op, at)?;
        if is_root && self.converter.is_some() && self.depth == 0 { self.converted(val) } else { Ok(val) }
    }

    pub(super) fn op_behind(&self, val: &Val, wanted: &dyn Fn(OpKind) -> bool) -> Option<OpId> {
        let op = match (val, self.equivalents) {
            (Val::Op(op), _) => *op,
            (Val::Value(value, _), Some((_, choices)))
                if self.depth == 0
                    && let Some(graph) = self.graph_for([*value], |[value]| Question::EqualOps(value))
                    && let Some(producers) = graph.producers(*value, wanted) =>
            {
                let op = *producers.get(choices.choose(producers.len()))?;
                graph.relies_on(*value, self.draft.op(op).result(0));
                op
            }
            (Val::Value(value, _), _) => {
                let producer = self.draft.producer(*value).filter(|&op| wanted(self.draft.kind(op)));
                producer.filter(|&op| self.draft.op(op).result(0) == *value)?
            }
            _ => return None,
        };
        wanted(self.draft.kind(op)).then_some(op)
    }

    fn satisfies(&mut self, id: ConstraintId, val: &Val) -> Evaluated<bool> {
        let cx = self.cx;
        let test =
            |this: &mut Self, val: &Val| this.nested(|this| this.matches(&cx[id].pattern, val, &mut Frame::new()));
        let Some(ty) = type_in(val) else { return test(self, val) };
        if let Some(&known) = self.session.satisfied.borrow().get(&(id, ty)) {
            return Ok(known);
        }
        let holds = test(self, &Val::Type(ty))?;
        self.session.satisfied.borrow_mut().insert((id, ty), holds);
        Ok(holds)
    }

    /// What two uses of one name in a signature have in common. A size that is not known agrees with any.
    fn unify(&mut self, a: &Val, b: &Val) -> Evaluated<Option<Val>> {
        Ok(match (a, b) {
            (Val::None, size @ (Val::Int(_) | Val::Value(..))) | (size @ (Val::Int(_) | Val::Value(..)), Val::None) => {
                Some(size.clone())
            }
            (Val::List(a), Val::List(b)) if a.len() == b.len() => {
                a.iter().zip(b.iter()).map(|(a, b)| self.unify(a, b)).collect::<Evaluated<Option<Val>>>()?
            }
            _ if self.identical(a, b) => Some(a.clone()),
            (Val::Value(..), known @ (Val::Int(_) | Val::Value(..))) | (known @ Val::Int(_), Val::Value(..)) => {
                let equal = self.binary(BinaryOp::Equal, a.clone(), b.clone())?;
                self.ensure(equal, "two sizes that its signature gives one name differ")?;
                Some(known.clone())
            }
            _ => None,
        })
    }
}

fn is_of_class(val: &Val, class: Class) -> bool {
    matches!(
        (class, val),
        (Class::Bool | Class::Number, Val::Bool(_))
            | (Class::Int | Class::Number, Val::Int(_))
            | (Class::Float | Class::Number, Val::Float(_))
            | (Class::Str, Val::Str(_))
            | (Class::List, Val::List(_))
            | (Class::Type, Val::Type(_))
            | (Class::Value, Val::Value(..))
            | (Class::Index, Val::Index(..))
            | (Class::Map, Val::Map(_))
            | (Class::Op, Val::Op(_))
            | (Class::Attr, Val::Attr(_))
    )
}

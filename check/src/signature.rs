//! Proposes arguments and result types for an op from its declaration alone.

use crate::generator::{Generator, Listing, type_in};
use opforge_engine::eval::{Evaluated, Evaluator, Frame, Val, fail};
use opforge_engine::interp::scalar::{decode_int, encode_int};
use opforge_engine::ir::Type;
use opforge_engine::program::*;

/// How many types are drawn to find one that a constraint accepts.
const TRIES: usize = 40;
/// `result`, `results` and `root` lie between the parameters and the variables of a frame.
const ROOT_SLOTS: usize = 3;

impl<'a> Generator<'a> {
    fn def(&self) -> Evaluated<&'a OpDef> {
        self.site(|site| &self.cx[site.kind])
    }

    fn frame(&self) -> Evaluated<Frame> {
        let (def, mut frame) = (self.def()?, self.site(|site| site.frame.clone())?);
        frame.resize(frame.len().max(def.params.len() + ROOT_SLOTS + def.variables.len()), Val::Unset);
        Ok(frame)
    }

    /// The frame with the variables that `pattern` binds, if `ty` fits it and their bounds.
    fn fitted(&self, ev: &mut Evaluator, pattern: &Pattern, ty: Type) -> Evaluated<Option<Frame>> {
        let (def, mut frame) = (self.def()?, self.frame()?);
        let mut fits = ev.matches(pattern, &Val::Type(ty), &mut frame).unwrap_or(false);
        for (at, variable) in def.variables.iter().enumerate() {
            let val = frame[def.params.len() + ROOT_SLOTS + at].clone();
            if let (Some((bound, _)), true) = (&variable.bound, fits && !matches!(val, Val::Unset)) {
                fits = ev.matches(bound, &val, &mut frame).unwrap_or(false);
            }
        }
        Ok(fits.then_some(frame))
    }

    fn assume(&self, ev: &mut Evaluator, pattern: &Pattern, ty: Type) -> Evaluated<()> {
        self.fitted(ev, pattern, ty)?.map_or(Ok(()), |frame| self.site(|site| site.frame = frame))
    }

    pub fn accepts(&self, ev: &mut Evaluator, at: usize, ty: Type) -> Evaluated<bool> {
        let Role::Operand { types, .. } = &self.def()?.params[at].role else { return Ok(false) };
        Ok(self.fitted(ev, types, ty)?.is_some())
    }

    pub fn assume_wanted(&self, ev: &mut Evaluator) -> Evaluated<()> {
        match (self.def()?.results.first(), self.site(|site| type_in(&site.wanted))?) {
            (Some(result), Some(ty)) if matches!(result.types, Pattern::Unify(_) | Pattern::Type(..)) => {
                self.assume(ev, &result.types, ty)
            }
            _ => Ok(()),
        }
    }

    pub fn assume_argument(&self, ev: &mut Evaluator, at: usize, val: &Val) -> Evaluated<()> {
        if let Role::Operand { types, .. } = &self.def()?.params[at].role {
            val.items().iter().filter_map(type_in).try_for_each(|ty| self.assume(ev, types, ty))?;
        }
        let mut frame = self.frame()?;
        frame[at] = val.clone();
        self.site(|site| (site.taken[at], site.frame) = (Some(val.clone()), frame))
    }

    pub fn assume_results(&self, types: Option<&[Type]>) -> Evaluated<()> {
        let (at, mut frame) = (self.def()?.params.len(), self.frame()?);
        frame[at + 1] = types.map_or(Val::Unset, |types| types.iter().copied().map(Val::Type).collect());
        frame[at] = frame[at + 1].items().first().cloned().unwrap_or_default();
        self.site(|site| site.frame = frame)
    }

    /// `None` leaves them to the signature or the meaning.
    pub fn result_types(&self, ev: &mut Evaluator, lacks_recipe: bool) -> Evaluated<Option<Vec<Type>>> {
        let def = self.def()?;
        let by_meaning = matches!(def.meaning, Some(Meaning::Ops(_))) && self.listing.is_none();
        if def.results.iter().all(|result| result.infer.is_some()) || by_meaning && (!lacks_recipe || self.draw(3) < 2)
        {
            return Ok(None);
        }
        let (mut wanted, mut types) = (self.site(|site| type_in(&site.wanted))?, Vec::new());
        for result in def.results.iter() {
            for _ in 0..if result.many { [1, 2, 0][self.draw(3)] } else { 1 } {
                let pattern = if result.many { &Pattern::Any } else { &result.types };
                types.push(match wanted.take() {
                    Some(ty) if self.fitted(ev, pattern, ty)?.is_some() => ty,
                    _ => self.type_for(ev, pattern, "checking.some_type")?,
                });
            }
        }
        Ok(Some(types))
    }

    pub fn proposal(&self, ev: &mut Evaluator, at: usize) -> Evaluated {
        let param = &self.def()?.params[at];
        match &param.role {
            Role::Operand { arity: Arity::Optional, .. } if self.draw(2) == 0 => Ok(Val::None),
            Role::Operand { arity: Arity::Many, types, .. } => {
                (0..[1, 2, 0, 3][self.draw(4)]).map(|_| self.operand_for(ev, types)).collect()
            }
            Role::Operand { types, .. } => self.operand_for(ev, types),
            Role::Attribute(kind @ (AttrKind::Bool | AttrKind::Unit | AttrKind::Enum(_))) if self.listing.is_some() => {
                self.attribute(ev, kind)
            }
            Role::Attribute(_) if self.listing.is_some() => fail("its attributes have too many values"),
            Role::Attribute(_) if param.default.is_some() && self.draw(2) == 0 => Ok(Val::Unset),
            Role::Attribute(kind) => self.attribute(ev, kind),
            Role::Region(region) => {
                let mut frame = self.frame()?;
                let yields = region.yields.as_ref().map_or(Ok(Val::None), |yields| ev.eval(yields, &mut frame))?;
                let body = ev.hook("checking.body_giving", vec![yields.items().iter().cloned().collect()])?;
                Ok(if region.many { (0..self.draw(3)).map(|_| body.clone()).collect() } else { body })
            }
            Role::Successor { .. } => fail("an op with successors needs a recipe"),
        }
    }

    pub fn operand_for(&self, ev: &mut Evaluator, pattern: &Pattern) -> Evaluated {
        let ty = self.type_for(ev, pattern, "checking.some_type")?;
        ev.hook("checking.fresh", vec![Val::Type(ty)])
    }

    /// A type that fits `pattern`: made from it, or else among those that the function `source` gives.
    fn type_for(&self, ev: &mut Evaluator, pattern: &Pattern, source: &str) -> Evaluated<Type> {
        if let Some(Listing { types, .. }) = self.listing {
            let fits = |ty: &Type| self.fitted(ev, pattern, *ty).is_ok_and(|frame| frame.is_some());
            let ty = *self.one_of(&types.iter().copied().filter(fits).collect::<Vec<_>>())?;
            return self.assume(ev, pattern, ty).map(|()| ty);
        }
        for _ in 0..TRIES {
            if let Val::Type(ty) = self.instance(ev, pattern, &AttrKind::Type, source)?
                && self.fitted(ev, pattern, ty)?.is_some()
            {
                return self.assume(ev, pattern, ty).map(|()| ty);
            }
        }
        fail("no type that fits its signature was found")
    }

    /// A value of `kind` that is likely to fit `pattern`.
    fn instance(&self, ev: &mut Evaluator, pattern: &Pattern, kind: &AttrKind, source: &str) -> Evaluated {
        let def = self.def()?;
        match pattern {
            Pattern::Unify(slot) => match self.frame()?.get(usize::from(*slot)) {
                None | Some(Val::Unset) => {
                    let variable = usize::from(*slot).checked_sub(def.params.len() + ROOT_SLOTS);
                    let bound = variable.and_then(|at| def.variables.get(at)?.bound.as_ref());
                    self.instance(ev, bound.map_or(&Pattern::Any, |(bound, _)| bound), kind, source)
                }
                Some(val) => Ok(val.clone()),
            },
            Pattern::Literal(literal) => Ok(literal.into()),
            Pattern::Equals(expr) => ev.eval(expr, &mut self.frame()?),
            Pattern::Optional(inner) => self.instance(ev, inner, kind, source),
            Pattern::Constraint(id) => self.instance(ev, &self.cx[*id].pattern, kind, source),
            Pattern::Either(pair) | Pattern::Both(pair) => self.instance(ev, &pair[self.draw(2)], kind, source),
            Pattern::List(list) => {
                let item = if let AttrKind::List(item) = kind { &**item } else { &AttrKind::Int(Scalar::Index) };
                let mut items = Vec::new();
                for pattern in &list.before {
                    items.push(self.instance(ev, pattern, item, "checking.some_size")?);
                }
                if let Some(rest) = &list.rest {
                    items.extend_from_slice(self.instance(ev, rest, kind, source)?.items());
                }
                for pattern in &list.after {
                    items.push(self.instance(ev, pattern, item, "checking.some_size")?);
                }
                Ok(items.into_iter().collect())
            }
            Pattern::Type(id, patterns) => {
                let params = self.cx[*id].params.iter().zip(patterns).map(|(param, pattern)| match &param.role {
                    Role::Attribute(kind @ (AttrKind::Shape | AttrKind::Type)) => {
                        self.instance(ev, pattern, kind, "checking.some_element")
                    }
                    _ if matches!(pattern, Pattern::Any) && param.default.is_some() => Ok(Val::Unset),
                    Role::Attribute(kind) => self.instance(ev, pattern, kind, "checking.some_size"),
                    _ => Ok(Val::Unset),
                });
                let params = params.collect::<Evaluated<_>>()?;
                let ty = ev.call(&Val::Global(Global::Type(*id)), params)?;
                ev.hook("checking.adjusted", vec![ty])
            }
            _ if matches!(kind, AttrKind::Type | AttrKind::Int(_)) => ev.hook(source, vec![]),
            _ => self.attribute(ev, kind),
        }
    }

    fn attribute(&self, ev: &mut Evaluator, kind: &AttrKind) -> Evaluated {
        match kind {
            AttrKind::Unit | AttrKind::Bool => Ok(Val::Bool(self.draw(2) == 1)),
            AttrKind::Int(_) => ev.hook("checking.some_integer", vec![]),
            AttrKind::Float(_) | AttrKind::Any => ev.hook("checking.some_float", vec![]),
            AttrKind::Str | AttrKind::Symbol => ev.hook("checking.some_text", vec![]),
            AttrKind::Type => ev.hook("checking.some_type", vec![]),
            AttrKind::Map => ev.hook("checking.some_map", vec![]),
            AttrKind::Shape => ev.hook("checking.some_shape", vec![]),
            AttrKind::Ints(_) => ev.hook("checking.some_integers", vec![]),
            AttrKind::List(item) => (0..self.draw(4)).map(|_| self.attribute(ev, item)).collect(),
            AttrKind::Enum(id) => {
                let def = &self.cx[*id];
                let mut cases = def.cases.clone();
                // The first flag stands for none of them.
                if matches!(def.style, EnumStyle::Flags | EnumStyle::Bits) {
                    cases.extend(
                        def.cases.iter().skip(1).zip(def.cases.iter().skip(2)).map(|(a, b)| format!("{a},{b}")),
                    );
                }
                self.one_of(&cases).map(|case| Val::from(&**case))
            }
        }
    }

    /// For a proof: `x`, or an earlier operand of its type.
    pub fn listed_alias(&self, ev: &mut Evaluator, x: Val) -> Evaluated {
        let earlier = ev.hook("checking.operands_like", vec![x.clone()])?;
        match self.draw(earlier.items().len() + 1).checked_sub(1) {
            Some(at) => Ok(earlier.items()[at].clone()),
            None => ev.hook("checking.enlisted", vec![x]),
        }
    }

    /// For a proof about a constant that cannot be left open: one of the likeliest, with the type of `x`.
    pub fn listed_constant(&self, ev: &mut Evaluator, x: &Val) -> Evaluated {
        let Some(ty) = type_in(x).and_then(Type::scalar) else { return fail("it is no number") };
        let (sign, named) = (1 << (ty.bits() - 1), self.subject.clues.numbers.iter().take(3).map(|&n| n as i64));
        let mut numbers: Vec<_> = [1, -1, 0, 2, sign, sign ^ -1].into_iter().chain(named).collect();
        numbers.iter_mut().for_each(|n| *n = decode_int(encode_int(*n, ty), ty));
        numbers.sort_unstable();
        numbers.dedup();
        ev.hook("checking.as_literal", vec![x.clone(), Val::Int(*self.one_of(&numbers)?)])
    }
}

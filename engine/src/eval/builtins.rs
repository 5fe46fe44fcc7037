//! The built-in functions on lists, numbers, types and affine maps.

use super::*;
use crate::ir::{AffineMap, Attr, Dense, Storage, Term};
use opforge_dsl::program::*;
use std::sync::Arc;

impl Evaluator<'_> {
    pub(super) fn builtin(&mut self, builtin: Builtin, args: &[Val]) -> Evaluated {
        let number = |n: usize| Val::Int(n as i64);
        Ok(match (builtin, args) {
            (Builtin::Len, [list]) => number(self.list(list)?.len()),
            (Builtin::Range, [count]) => {
                let count = self.int(count)?.max(0);
                self.spend(count as usize)?;
                (0..count).map(Val::Int).collect()
            }
            (Builtin::Zip, [a, b]) => {
                let (a, b) = (self.list(a)?, self.list(b)?);
                if a.len() != b.len() {
                    return fail(format!("`zip` is given lists of {} and {} items", a.len(), b.len()));
                }
                a.iter().zip(b).map(|(a, b)| Val::List([a.clone(), b.clone()].into())).collect()
            }
            (Builtin::Fold, [list, start, step]) => {
                self.list(list)?.iter().try_fold(start.clone(), |state, item| {
                    self.call(step, vec![state, item.clone()]).and_then(|state| self.bounded(state))
                })?
            }
            (Builtin::SortBy, [list, key]) => {
                let mut keyed = Vec::new();
                for item in self.list(list)? {
                    let key = self.call(key, vec![item.clone()])?;
                    keyed.push((key.as_number().map_or_else(|| self.wrong("a number", &key), Ok)?, item.clone()));
                }
                keyed.sort_by(|a, b| a.0.total_cmp(&b.0));
                keyed.into_iter().map(|(_, item)| item).collect()
            }
            (Builtin::Position, [list, wanted]) => {
                self.list(list)?.iter().position(|item| self.identical(item, wanted)).map_or(Val::None, number)
            }
            (Builtin::Join, [list, separator]) => {
                let parts: Vec<_> = self.list(list)?.iter().map(|item| self.show(item)).collect();
                parts.join(self.str(separator)?).as_str().into()
            }
            (Builtin::Compute, [name, args, from, to]) => {
                let result = self.compute(self.str(name)?, self.list(args)?, self.scalar(from)?, self.scalar(to)?);
                result.map_or_else(
                    || fail(format!("`{}` of {} cannot be computed", self.show(name), self.show(args))),
                    Ok,
                )?
            }
            (Builtin::Encoding, [val, ty]) => Val::Int(self.encode(val, self.scalar(ty)?)?.cast_signed()),
            (Builtin::TypeOf, [val]) => Val::Type(self.type_of(val)?),
            (Builtin::TypeName, [ty]) => self.ty(ty)?.name().map_or(Val::None, Val::from),
            (Builtin::Characters, [text]) => self.str(text)?.split_inclusive(|_| true).map(Val::from).collect(),
            (Builtin::TokensOf, [val]) => crate::text::tokens_of(&self.show(val)).unwrap_or(Val::None),
            (Builtin::Verbatim, [text]) => Val::Attr(Attr::Verbatim(self.str(text)?.replace('\0', "").into())),
            (Builtin::Bits, [Val::Type(ty)])
                if let (Some("number"), [Attr::Verbatim(name)]) = (ty.name(), ty.params()) =>
            {
                let digits = name.split(|c: char| !c.is_ascii_digit()).find(|digits| !digits.is_empty());
                Val::Int(if &**name == "tf32" {
                    19
                } else {
                    digits.and_then(|digits| digits.parse().ok()).unwrap_or(0)
                })
            }
            (Builtin::Bits, [ty]) => Val::Int(self.scalar(ty)?.bits().into()),
            (Builtin::NumberClass, [val]) => {
                self.type_of(val).ok().and_then(Type::scalar).map_or(Val::None, |s| class_name(s).into())
            }
            (Builtin::Integer, [bits, class]) => {
                let prefix = [("signless", "i"), ("signed", "si"), ("unsigned", "ui")]
                    .into_iter()
                    .find(|(name, _)| self.show(class) == *name);
                let scalar = prefix.and_then(|(_, prefix)| Scalar::from_name(&format!("{prefix}{}", self.show(bits))));
                Val::Type(
                    scalar
                        .map_or_else(|| fail("an integer has 1 to 64 bits, and is signless, signed or unsigned"), Ok)?
                        .into(),
                )
            }
            (Builtin::SeenAs, [Val::Value(value, _), ty]) => Val::Value(*value, self.ty(ty)?),
            (Builtin::SeenAs, [val, _]) => val.clone(),
            (Builtin::Typed, [val, ty]) => Val::Attr(self.typed(val, self.ty(ty)?)?),
            (Builtin::Numbers, [Val::Attr(Attr::Dense(dense))]) if let Some(tensor) = dense.tensor() => {
                self.spend(tensor.bits().len())?;
                tensor.bits().map(|bits| Val::from_bits(bits, tensor.element())).collect()
            }
            (Builtin::ComplexPairs, [Val::Attr(attr)]) => match text::complex_pairs(self.cx, attr) {
                Some(pairs) => Val::Attr(pairs),
                None => return refuse("the elements of this constant cannot be read as complex numbers"),
            },
            (Builtin::Known, [val]) => self.known(val)?,
            (Builtin::Computed, [val]) => self.number(val)?.unwrap_or(Val::None),
            (Builtin::Identical, [a, b]) => Val::Bool(self.identical(a, b)),
            (Builtin::Loops, [count]) => {
                self.spend(self.count(count)?)?;
                (0..self.count(count)?).map(|index| Val::index(Term::Loop(index).into(), 0)).collect()
            }
            (Builtin::AffineMap, [loops, results]) => {
                let loops = self.count(loops)?;
                let affine = |val: &Val| match val.as_affine().filter(|expr| expr.loops_needed() <= loops) {
                    Some(expr) => Ok(expr),
                    None => self.wrong("an affine expression over the map's loops", val),
                };
                Val::Map(Arc::new(AffineMap::new(
                    loops,
                    self.list(results)?.iter().map(affine).collect::<Evaluated<_>>()?,
                )))
            }
            (Builtin::ResultCount, [Val::Map(map)]) => number(map.results.len()),
            (Builtin::ByteCount, [text]) => number(self.str(text)?.len()),
            (Builtin::SymbolCount, [Val::Map(map)]) => number(map.symbols),
            (Builtin::Strided, [strides, offset]) => {
                let entry = |val: &Val| if let Val::Int(number) = val { *number } else { Attr::DYNAMIC };
                Val::Attr(Attr::Strided(self.list(strides)?.iter().chain([offset]).map(entry).collect()))
            }
            (Builtin::Subscripts, [Val::Map(map)]) if map.symbols == 0 => {
                map.results.iter().map(|expr| Val::index(expr.clone(), 0)).collect()
            }
            (Builtin::LoopCount, [Val::Map(map)]) => number(map.loops),
            (Builtin::Extremes, [val, Val::List(sizes)])
                if let Some(expr) = val.as_affine().filter(|expr| expr.loops_needed() <= sizes.len()) =>
            {
                self.extremes(&expr, sizes)?.into_iter().collect()
            }
            (Builtin::LoopOf, [val]) => val.as_affine().and_then(|expr| expr.as_loop()).map_or(Val::None, number),
            (Builtin::Step, [val, index]) if let Some(expr) = val.as_affine() => {
                expr.step_along(self.count(index)?).map_or(Val::None, Val::Int)
            }
            (Builtin::Option, [name]) => self.session.option(self.str(name)?),
            (Builtin::Probe, [build]) => self.probe(build)?,
            (Builtin::BuiltBy, [build]) => self.built_by(build)?,
            (Builtin::Decline, [reason]) => return decline(self.show(reason), None),
            (Builtin::Fail, [reason]) => return refuse(self.show(reason)),
            (Builtin::AskHost, [question, args]) => self.ask_host(self.str(question)?, self.list(args)?)?,
            _ => return self.reflect(builtin, args),
        })
    }

    /// The type of a value. A known number has the type that it gets when nothing else decides.
    pub(super) fn type_of(&self, val: &Val) -> Evaluated<Type> {
        Ok(match val {
            Val::Value(_, ty) | Val::Type(ty) => *ty,
            Val::Int(_) | Val::Index(..) => Scalar::Index.into(),
            Val::Float(_) => Scalar::F64.into(),
            Val::Bool(_) => Scalar::I1.into(),
            Val::Attr(attr) if let Some(ty) = attr.value_type() => ty,
            _ => return self.wrong("something that has a type", val),
        })
    }

    fn scalar(&self, val: &Val) -> Evaluated<Scalar> {
        self.ty(val)?.scalar().map_or_else(|| self.wrong("a number type", val), Ok)
    }

    fn encode(&self, val: &Val, ty: Scalar) -> Evaluated<u64> {
        val.to_bits(ty).map_or_else(|| self.wrong("a number", val), Ok)
    }

    /// A constant of type `ty`: from a number, a flat list of numbers, or a constant with the same bytes.
    fn typed(&self, val: &Val, ty: Type) -> Evaluated<Attr> {
        let element = self.scalar(&Val::Type(ty.element()))?;
        let (shape, count) = (ty.static_shape(), ty.static_shape().and_then(|shape| crate::ir::Tensor::count(&shape)));
        let storage = match val {
            _ if ty.scalar().is_some() => return Ok(Attr::from_bits(self.encode(val, element)?, element)),
            _ if count.is_none() => return self.wrong("a number type or a static shape", &Val::Type(ty)),
            Val::Attr(Attr::Dense(dense))
                if dense.ty.element().scalar().map(Scalar::bits) == Some(element.bits())
                    && dense.ty.static_shape().and_then(|shape| crate::ir::Tensor::count(&shape)) == count =>
            {
                dense.storage.clone()
            }
            Val::List(items) if Some(items.len()) == count => {
                let bits = items.iter().map(|item| self.encode(item, element)).collect::<Evaluated<Vec<_>>>()?;
                let tensor = shape.and_then(|shape| crate::ir::Tensor::from_bits(element, shape, bits.into_iter()));
                Storage::Inline(tensor.map_or_else(|| fail("out of memory"), Ok)?.into_bytes())
            }
            _ => Storage::Splat(self.encode(val, element)?),
        };
        Ok(Attr::Dense(Arc::new(Dense { ty, storage })))
    }
}

fn class_name(scalar: Scalar) -> &'static str {
    match scalar {
        Scalar::Int(_, Sign::Signless) => "signless",
        Scalar::Int(_, Sign::Signed) => "signed",
        Scalar::Int(_, Sign::Unsigned) => "unsigned",
        Scalar::Index => "index",
        _ => "float",
    }
}

//! Reads the elements of constant tensors: in place, or from the resources at the end of the file.

use super::Parsed;
use super::parse::Parser;
use crate::ir::*;
use opforge_dsl::program::Scalar;
use std::sync::{Arc, OnceLock};

/// A resource starts with its alignment.
pub(super) const ALIGNMENT_BYTES: usize = 4;

/// A constant of complex numbers as one of their parts, with a last dimension of 2. A splat has no other dimension.
pub(crate) fn complex_pairs(cx: &crate::Context, constant: &Attr) -> Option<Attr> {
    let whole = constant.value_type()?;
    let (part, shape) = (whole.element().complex_part()?, whole.static_shape()?);
    let pairs_of = |shape: &[usize]| {
        let sizes = shape.iter().chain(&[2]).map(|&size| Attr::int(size as i64)).collect();
        Type::named("tensor", vec![Attr::Array(sizes), Attr::Type(part), Attr::None])
    };
    match constant {
        Attr::Dense(dense) => {
            Some(Attr::Dense(Arc::new(Dense { ty: pairs_of(&shape), storage: dense.storage.clone() })))
        }
        Attr::Opaque(text, _) => {
            let text = text.strip_prefix("dense")?.replace('(', "[").replace(')', "]");
            let read = |shape| Parser::new(cx, "", &text, Default::default()).dense(0, Some(pairs_of(shape))).ok();
            read(&shape).or_else(|| read(&[]))
        }
        _ => None,
    }
}

impl Parser<'_> {
    /// The type of a constant: `known`, or else what follows a colon.
    fn dense_type(&mut self, known: Option<Type>) -> Parsed<(Type, Vec<usize>)> {
        let (at, ty) = (self.text.here(), known.map_or_else(|| self.colon_and_type(), Ok)?);
        let shape = ty.static_shape().filter(|shape| Tensor::count(shape).is_some());
        shape.map_or_else(|| self.text.error(at, "a constant needs a static shape"), |shape| Ok((ty, shape)))
    }

    /// `uninitialized`, or the elements of a tensor with the shape and the element type of `like`.
    pub(super) fn untyped_elements(&mut self, like: Option<Type>) -> Parsed<Attr> {
        let params = like.map(Type::params).and_then(|params| params.get(..2)).unwrap_or(&[Attr::None, Attr::None]);
        let (at, ty) = (self.text.here(), Some(Type::named("tensor", [params, &[Attr::None]].concat())));
        match self.text.word("a constant")? {
            "uninitialized" => Ok(Attr::Unit),
            "dense" => self.dense(at, ty),
            "dense_resource" => self.dense_resource(ty),
            "sparse" => self.sparse(at, ty),
            _ => self.text.error(at, "expected `dense`, `dense_resource`, `sparse` or `uninitialized`"),
        }
    }

    /// The rest of the `dense<…>` that starts at `word`.
    pub(super) fn dense(&mut self, word: usize, known: Option<Type>) -> Parsed<Attr> {
        self.bracketed(word, known, |this, _, _, element, shape| this.storage(element, shape))
    }

    /// The rest of the `sparse<…>` that starts at `word`.
    pub(super) fn sparse(&mut self, word: usize, known: Option<Type>) -> Parsed<Attr> {
        self.bracketed(word, known, |this, written, ty, element, shape| {
            let mut entries = if this.text.sees(">") { Vec::new() } else { this.entries(element, &shape)? };
            // Of two elements in one place the first counts.
            entries.sort_by_key(|entry| entry.0);
            entries.dedup_by_key(|entry| entry.0);
            Ok(Storage::Sparse(Arc::new(Sparse { entries, written: (written.into(), ty) })))
        })
    }

    /// The type follows the elements, but is needed to read them. `read` also gets all that is written before it.
    fn bracketed(
        &mut self,
        word: usize,
        known: Option<Type>,
        read: impl FnOnce(&mut Self, &str, Type, Scalar, Vec<usize>) -> Parsed<Storage>,
    ) -> Parsed<Attr> {
        let start = self.text.here();
        if !self.text.sees("<") {
            return self.text.expected("`<`");
        }
        self.text.skip_brackets()?;
        let (written, (ty, shape)) = (&self.text.text[word..self.text.at], self.dense_type(known)?);
        let Some(element) = ty.element().scalar() else { return Ok(Attr::Opaque(written.into(), ty)) };
        let end = std::mem::replace(&mut self.text.at, start + 1);
        let storage = read(self, written, ty, element, shape)?;
        self.text.expect(">")?;
        self.text.at = end;
        Ok(Attr::Dense(Arc::new(Dense { ty, storage })))
    }

    fn storage(&mut self, element: Scalar, shape: Vec<usize>) -> Parsed<Storage> {
        match self.text.peek() {
            Some(b'>') if shape.contains(&0) => Ok(Storage::Inline(Arc::default())),
            Some(b'"') => self.hex_elements(element, shape),
            Some(b'[') => {
                let mut bits = Vec::new();
                self.elements(element, &shape, &mut bits)?;
                self.stored(element, shape, bits.into_iter())
            }
            _ => self.scalar_bits(element).map(Storage::Splat),
        }
    }

    /// The indices and then the values of a sparse constant.
    fn entries(&mut self, element: Scalar, shape: &[usize]) -> Parsed<Vec<(usize, u64)>> {
        let position = |this: &mut Self| {
            let at = this.text.here();
            let indices = match this.text.eat("[") {
                true => this.list("]", |this| this.text.integer())?,
                false => vec![this.text.integer()?; shape.len()],
            };
            let step = |flat: usize, (&index, &size): (&i64, &usize)| {
                usize::try_from(index)
                    .ok()
                    .filter(|&index| index < size)
                    .and_then(|index| flat.checked_mul(size)?.checked_add(index))
            };
            let flat = indices.iter().zip(shape).try_fold(0, step).filter(|_| indices.len() == shape.len());
            flat.map_or_else(|| this.text.error(at, "this is not the index of an element"), Ok)
        };
        let positions = if self.text.eat("[") { self.list("]", position)? } else { vec![position(self)?] };
        self.text.expect(",")?;
        let values: Vec<_> = match self.storage(element, vec![positions.len()])? {
            Storage::Splat(bits) => vec![bits; positions.len()],
            Storage::Inline(bytes) => {
                Tensor::new(element, vec![positions.len()], bytes).iter().flat_map(Tensor::bits).collect()
            }
            _ => Vec::new(),
        };
        Ok(positions.into_iter().zip(values).collect())
    }

    pub(super) fn stored(
        &self,
        element: Scalar,
        shape: Vec<usize>,
        bits: impl Iterator<Item = u64>,
    ) -> Parsed<Storage> {
        let tensor = Tensor::from_bits(element, shape, bits);
        tensor.map_or_else(
            || self.text.error(self.text.at, "out of memory"),
            |tensor| Ok(Storage::Inline(tensor.into_bytes())),
        )
    }

    fn elements(&mut self, element: Scalar, shape: &[usize], bits: &mut Vec<u64>) -> Parsed {
        let [size, inner @ ..] = shape else { return self.scalar_bits(element).map(|scalar| bits.push(scalar)) };
        let at = self.text.here();
        self.text.expect("[")?;
        match self.nested(|this| this.list("]", |this| this.elements(element, inner, bits)))?.len() {
            found if found == *size => Ok(()),
            found => self.text.error(at, format!("this list has {found} items, but the type needs {size}")),
        }
    }

    fn hex_elements(&mut self, element: Scalar, shape: Vec<usize>) -> Parsed<Storage> {
        let (at, bytes, count) = (self.text.here(), Arc::new(self.hex(0)?), shape.iter().product::<usize>());
        if element == Scalar::I1 && bytes.len() == count.div_ceil(8) {
            return self.stored(element, shape, (0..count).map(|bit| u64::from(bytes[bit / 8] >> (bit % 8) & 1)));
        }
        match Tensor::new(element, vec![], bytes.clone()).and_then(|single| single.bits().next()) {
            Some(bits) => Ok(Storage::Splat(if element == Scalar::I1 { bits.min(1) } else { bits })),
            None if count.checked_mul(element.bytes()) == Some(bytes.len()) => Ok(Storage::Inline(bytes)),
            None => self.text.error(at, format!("these {} bytes are not {count} elements of {element}", bytes.len())),
        }
    }

    fn hex(&mut self, skipped_bytes: usize) -> Parsed<Bytes> {
        let (at, text) = (self.text.here(), self.text.raw_string()?);
        let digits = text.strip_prefix("0x").and_then(|digits| digits.split_at_checked(2 * skipped_bytes));
        let digits = digits
            .filter(|(skipped, _)| skipped.bytes().all(|byte| byte.is_ascii_hexdigit()))
            .map(|(_, digits)| digits);
        let decoded = digits.filter(|digits| digits.len() % 2 == 0).and_then(|digits| {
            let mut bytes = self.decoded.remove(&at).or_else(|| Bytes::zeroed(digits.len() / 2))?;
            (digits.is_empty() || faster_hex::hex_decode(digits.as_bytes(), &mut bytes).is_ok()).then_some(bytes)
        });
        decoded.map_or_else(|| self.text.error(at, "expected `0x` and pairs of hexadecimal digits"), Ok)
    }

    pub(super) fn dense_resource(&mut self, known: Option<Type>) -> Parsed<Attr> {
        self.text.expect("<")?;
        let (at, name) = (self.text.here(), self.text.word_or_string("the name of a resource")?);
        self.text.expect(">")?;
        let dense = Arc::new(Dense { ty: self.dense_type(known)?.0, storage: Storage::Resource(self.blob(name)) });
        self.resource_uses.push((at, dense.clone()));
        Ok(Attr::Dense(dense))
    }

    fn blob(&mut self, name: String) -> Arc<Blob> {
        let new = |name: &String| {
            Arc::new(Blob {
                name: name.as_str().into(),
                alignment: OnceLock::new(),
                bytes: OnceLock::new(),
                arrival: OnceLock::new(),
            })
        };
        self.blobs.entry(name).or_insert_with_key(new).clone()
    }

    /// What stands between `{-#` and `#-}`.
    pub(super) fn resources(&mut self) -> Parsed {
        let section = |this: &mut Self| {
            let name = this.text.word_or_string("the name of a section")?;
            this.text.expect(":")?;
            if name != "dialect_resources" {
                return this.text.skip_brackets();
            }
            this.text.expect("{")?;
            this.list("}", Self::dialect_resources).map(drop)
        };
        self.list("#-}", section).map(drop)
    }

    fn dialect_resources(&mut self) -> Parsed {
        self.text.word("the name of a dialect")?;
        self.text.expect(":")?;
        self.text.expect("{")?;
        let entry = |this: &mut Self| {
            let (at, name) = (this.text.here(), this.text.word_or_string("the name of a resource")?);
            this.text.expect(":")?;
            let (text, bytes, blob) = (this.text.rest(), Arc::new(this.hex(ALIGNMENT_BYTES)?), this.blob(name));
            blob.alignment.get_or_init(|| text.get(3..3 + 2 * ALIGNMENT_BYTES).unwrap_or_default().into());
            blob.bytes.set(bytes).or_else(|_| this.text.error(at, "this resource is defined twice"))
        };
        self.list("}", entry).map(drop)
    }

    pub(super) fn check_resources(&self) -> Parsed {
        for (at, dense) in &self.resource_uses {
            if let Storage::Resource(blob) = &dense.storage
                && let (Some(bytes), None, Some(_)) = (blob.bytes.get(), dense.tensor(), dense.ty.element().scalar())
            {
                let ty = super::type_text(self.cx, dense.ty);
                return self
                    .text
                    .error(*at, format!("this resource has {} bytes, which is not the size of {ty}", bytes.len()));
            }
        }
        Ok(())
    }
}

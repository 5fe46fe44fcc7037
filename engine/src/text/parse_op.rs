//! Reads one op: in the generic form, or by the pieces of its `syntax`.

use super::parse::{Parser, Use};
use super::{Parsed, leading};
use crate::eval::{Evaluated, Evaluator, Frame};
use crate::ir::*;
use opforge_dsl::did_you_mean;
use opforge_dsl::program::*;
use std::sync::Arc;

type Operand<'t> = (Use<'t>, Option<Type>);

/// What has been read of an op so far.
struct Partial<'t> {
    def: &'t OpDef,
    at: usize,
    op: Op,
    groups: Vec<Vec<Operand<'t>>>,
    /// The operands of `{operands}`, until they are shared out among the groups.
    ungrouped: Option<Vec<Operand<'t>>>,
    attrs: Vec<Option<Attr>>,
    extra: Vec<(Arc<str>, Attr)>,
    results: Option<Vec<Type>>,
    /// Names for the arguments of the next region.
    arguments: Vec<Operand<'t>>,
}

impl<'t> Parser<'t> {
    pub(super) fn op(&mut self, block: BlockId) -> Parsed {
        let mut names = Vec::new();
        while self.text.peek() == Some(b'%') {
            names.push((self.value_use()?, if self.text.eat(":") { self.text.integer()?.max(0) as usize } else { 1 }));
            if !self.text.eat(",") {
                self.text.expect("=")?;
                break;
            }
        }
        let (at, (line, column)) = (self.text.here(), self.text.line_and_column());
        let is_generic = self.text.peek() == Some(b'"');
        let name = if is_generic { self.text.raw_string()? } else { self.text.word("an op")? };
        let kind = self.op_kind(name, at)?;
        let def = &self.cx[kind];
        let mut partial = Partial {
            def,
            at,
            op: Op::new(kind, Location { line, column, origin: Some(kind) }),
            groups: vec![Vec::new(); def.groups.len()],
            ungrouped: None,
            attrs: self.cx.attribute_defaults(kind).to_vec(),
            extra: Vec::new(),
            results: None,
            arguments: Vec::new(),
        };
        partial.op.regions.extend(def.regions().map(|_| None));
        self.enclosing.push(&def.name);
        match &def.syntax {
            _ if is_generic => self.generic_form(&mut partial)?,
            Some(pieces) => self.pieces(pieces, &mut partial)?,
            None => {
                return self
                    .reject(&partial, "it declares no syntax, so write it as \"name\"(operands) : (types) -> types");
            }
        }
        self.skip_location()?;
        let results = self.complete(&mut partial)?;
        self.enclosing.pop();
        let named = names.iter().fold(0usize, |sum, (_, count)| sum.saturating_add(*count));
        if !names.is_empty() && named != results.len() {
            return self.reject(&partial, format!("it has {} results, but {named} are named", results.len()));
        }
        let op = self.ir.insert(partial.op, &results, block, None);
        let mut next = 0;
        for (name, count) in names.into_iter().filter(|&(_, count)| count > 0) {
            self.define(name, self.ir.op(op).result(next), count)?;
            next += count;
        }
        Ok(())
    }

    fn op_kind(&self, name: &str, at: usize) -> Parsed<OpKind> {
        let dialects = self.enclosing.iter().rev().filter_map(|op| op.split('.').next()).chain(["builtin"]);
        let mut spellings = dialects.take_while(|_| !name.contains('.')).map(|dialect| format!("{dialect}.{name}"));
        self.cx.op_named(name).or_else(|| spellings.find_map(|name| self.cx.op_named(&name))).map(Ok).unwrap_or_else(
            || {
                let hint = did_you_mean(name, self.cx.program.ops.iter().map(|op| &*op.name));
                self.text.error(at, format!("unknown op '{name}'{hint}"))
            },
        )
    }

    fn reject<T>(&self, partial: &Partial, reason: impl std::fmt::Display) -> Parsed<T> {
        self.text.error(partial.at, format!("'{}': {reason}", partial.def.name))
    }

    fn generic_form(&mut self, partial: &mut Partial<'t>) -> Parsed {
        self.text.expect("(")?;
        partial.ungrouped = Some(self.list(")", |this| Ok((this.value_use()?, None)))?);
        if self.text.eat("[") {
            partial.op.successors = self.list("]", Self::successor)?.into();
        }
        if self.text.eat("<") {
            self.attributes(partial)?;
            self.text.expect(">")?;
        }
        let isolated = partial.def.has(self.cx.traits.isolated);
        let regions = if self.text.eat("(") { self.list(")", |this| this.region(vec![], isolated))? } else { vec![] };
        if regions.len() != partial.op.regions.len() {
            return self
                .reject(partial, format!("it needs {} regions, but has {}", partial.op.regions.len(), regions.len()));
        }
        partial.op.regions = regions.into();
        self.piece(&Piece::Attrs, partial)?;
        self.text.expect(":")?;
        self.text.expect("(")?;
        self.piece(&Piece::Types(Values::Operands), partial)?;
        self.text.expect(")")?;
        self.text.expect("->")?;
        self.piece(&Piece::ResultTypes(Values::Results), partial)
    }

    fn attributes(&mut self, partial: &mut Partial<'t>) -> Parsed {
        for (name, attr) in self.dictionary()? {
            match partial.def.param(&name).map(|at| (at, &partial.def.params[at].role)) {
                Some((at, Role::Attribute(kind))) => match self.of_kind(attr, kind) {
                    Ok(attr) => partial.attrs[at - partial.groups.len()] = Some(attr),
                    Err(wanted) => return self.reject(partial, format!("`{name}` must be {wanted}")),
                },
                _ => partial.extra.push((name, attr)),
            }
        }
        Ok(())
    }

    fn pieces(&mut self, pieces: &[Piece], partial: &mut Partial<'t>) -> Parsed {
        pieces.iter().try_for_each(|piece| self.piece(piece, partial))
    }

    fn piece(&mut self, piece: &Piece, partial: &mut Partial<'t>) -> Parsed {
        let (def, groups) = (partial.def, partial.groups.len());
        match *piece {
            Piece::Space | Piece::Short(_) => {}
            Piece::Token(ref token) => self.text.expect(token)?,
            Piece::Or(at, ref word) if self.text.eat(word) => partial.attrs[at - groups] = Some(Attr::None),
            Piece::Param(at) | Piece::Or(at, _) | Piece::Quoted(at) => match &def.params[at].role {
                Role::Operand { arity: Arity::Many, .. } => partial.groups[at] = self.operand_list()?,
                Role::Operand { arity: Arity::Optional, .. } if self.text.peek() != Some(b'%') => {}
                Role::Operand { .. } => partial.groups[at] = vec![(self.value_use()?, None)],
                Role::Attribute(_) => partial.attrs[at - groups] = Some(self.inline_attribute(&def.params[at])?),
                Role::Region(region) => partial.op.regions[region.index] = Some(self.declared_region(region, partial)?),
                Role::Successor { .. } => partial.op.successors.push(self.successor()?),
            },
            Piece::Operands => partial.ungrouped = Some(self.operand_list()?),
            Piece::Attrs if self.text.peek() == Some(b'{') && !self.text.sees("{-#") => self.attributes(partial)?,
            Piece::Attrs => {}
            Piece::Types(values) | Piece::ResultTypes(values) => {
                let at = self.text.here();
                let types = if matches!(piece, Piece::Types(_)) {
                    self.type_list(values, partial)?
                } else {
                    self.result_types()?
                };
                self.state_types(values, types, at, partial)?;
            }
            Piece::ShapedType(at) => self.piece(&Piece::Types(Values::Param(at)), partial)?,
            Piece::Optional(ref inner) if leading(inner).is_some_and(|first| self.sees_piece(first, def)) => {
                self.pieces(inner, partial)?
            }
            Piece::Optional(_) => {}
            Piece::Mixed { operands, fixed } => {
                self.text.expect("[")?;
                let entries = self.list("]", |this| match this.text.peek() {
                    Some(b'%') => {
                        this.value_use().map(|used| partial.groups[operands].push((used, None))).map(|()| Attr::DYNAMIC)
                    }
                    _ => this.text.integer(),
                })?;
                partial.attrs[fixed - groups] = Some(Attr::Ints(entries.into(), Scalar::I64));
            }
            Piece::Argument => partial.arguments.push((self.value_use()?, None)),
            Piece::Assign(at) => loop {
                partial.arguments.push((self.value_use()?, None));
                self.text.expect("=")?;
                partial.groups[at].push((self.value_use()?, None));
                if !self.text.eat(",") {
                    break;
                }
            },
            Piece::Signature(at) => partial.attrs[at - groups] = Some(Attr::Type(self.signature(partial)?)),
        }
        Ok(())
    }

    fn sees_piece(&mut self, piece: &Piece, def: &OpDef) -> bool {
        let next = self.text.peek();
        match piece {
            Piece::Token(token) => self.text.sees(token),
            Piece::Types(_) | Piece::ResultTypes(_) => self.sees_type(),
            Piece::ShapedType(_) => {
                let start = self.text.at;
                let is_first_of_two = self.ty().is_ok() && self.text.sees(",");
                self.text.at = start;
                is_first_of_two
            }
            Piece::Attrs => next == Some(b'{'),
            Piece::Param(at) => match &def.params[*at].role {
                Role::Operand { .. } => next == Some(b'%'),
                Role::Region(_) => next == Some(b'{') && !self.text.sees("{-#"),
                Role::Successor { .. } => next == Some(b'^'),
                Role::Attribute(AttrKind::Unit) => self.text.sees(&def.params[*at].name),
                Role::Attribute(AttrKind::Enum(id)) => self.cx[*id].cases.iter().any(|case| self.text.sees(case)),
                Role::Attribute(AttrKind::Symbol) => next == Some(b'@'),
                Role::Attribute(_) => matches!(next, Some(b'"' | b'[' | b'-' | b'0'..=b'9')),
            },
            _ => next == Some(b'%'),
        }
    }

    fn operand_list(&mut self) -> Parsed<Vec<Operand<'t>>> {
        let mut operands = Vec::new();
        while self.text.peek() == Some(b'%') {
            operands.push((self.value_use()?, None));
            let before_comma = self.text.at;
            if !self.text.eat(",") || self.text.peek() != Some(b'%') {
                self.text.at = before_comma;
                break;
            }
        }
        Ok(operands)
    }

    fn type_list(&mut self, values: Values, partial: &Partial) -> Parsed<Vec<Type>> {
        let is_single = match values {
            Values::Param(at) => partial.def.groups[at] == Arity::One,
            Values::Operands => false,
            Values::Results => partial.def.has_one_result(),
        };
        let mut types = Vec::new();
        while if types.is_empty() { is_single || self.sees_type() } else { !is_single && self.text.eat(",") } {
            types.push(self.ty()?);
        }
        Ok(types)
    }

    fn state_types(&self, values: Values, types: Vec<Type>, at: usize, partial: &mut Partial) -> Parsed {
        let operands: Vec<&mut Operand> = match (values, &mut partial.ungrouped) {
            (Values::Results, _) => {
                partial.results = Some(types);
                return Ok(());
            }
            (Values::Param(group), _) => partial.groups[group].iter_mut().collect(),
            (Values::Operands, Some(ungrouped)) => ungrouped.iter_mut().collect(),
            (Values::Operands, None) => partial.groups.iter_mut().flatten().collect(),
        };
        if operands.len() != types.len() {
            return self.text.error(
                at,
                format!("'{}': expected {} types, but found {}", partial.def.name, operands.len(), types.len()),
            );
        }
        operands.into_iter().zip(types).for_each(|(operand, ty)| operand.1 = Some(ty));
        Ok(())
    }

    fn signature(&mut self, partial: &mut Partial<'t>) -> Parsed<Type> {
        let mut entry = |this: &mut Self| {
            let name = if this.text.peek() == Some(b'%') { Some(this.value_use()?) } else { None };
            name.map_or(Ok(()), |_| this.text.expect(":"))?;
            let ty = this.ty()?;
            let attrs = if this.text.peek() == Some(b'{') { this.dictionary()? } else { vec![] };
            partial.arguments.extend(name.map(|name| (name, Some(ty))));
            this.skip_location().map(|()| (ty, attrs))
        };
        self.text.expect("(")?;
        let inputs = self.list(")", &mut entry)?;
        let results = match self.text.eat("->") {
            true if self.text.eat("(") => self.list(")", &mut entry)?,
            true => vec![(self.ty()?, vec![])],
            false => vec![],
        };
        let [inputs, results] = [("arg_attrs", inputs), ("res_attrs", results)].map(|(name, entries)| {
            let (types, attrs): (Vec<_>, Vec<_>) = entries.into_iter().unzip();
            if attrs.iter().any(|attrs| !attrs.is_empty()) {
                partial
                    .extra
                    .push((name.into(), Attr::Array(attrs.into_iter().map(Arc::new).map(Attr::Dictionary).collect())));
            }
            types
        });
        Ok(Type::function(&inputs, &results))
    }

    fn declared_region(&mut self, def: &RegionDef, partial: &mut Partial<'t>) -> Parsed<BlockId> {
        let named = std::mem::take(&mut partial.arguments);
        let types = match (named.iter().map(|(_, ty)| *ty).collect(), &def.args) {
            (Some(types), _) => types,
            (None, Some(args)) => self.consult(partial, |evaluator, frame| evaluator.listed_types(args, frame))?,
            (None, None) => vec![],
        };
        if types.len() != named.len() {
            return self
                .reject(partial, format!("its region takes {} arguments, but {} are named", types.len(), named.len()));
        }
        let args = named.into_iter().map(|(name, _)| name).zip(types).collect();
        let entry =
            self.region(args, partial.def.has(self.cx.traits.isolated))?.unwrap_or_else(|| self.ir.new_block(&[]));
        let is_ended = self
            .ir
            .block(entry)
            .last_op()
            .is_some_and(|last| self.cx[self.ir.op(last).kind].has(self.cx.traits.terminator));
        if let Some(kind) =
            def.terminator.filter(|&kind| !is_ended && self.cx[kind].has(self.cx.traits.implicit_terminator))
        {
            let mut terminator = Op::new(kind, partial.op.location);
            self.cx[kind].groups.iter().for_each(|_| terminator.push_group([]));
            terminator
                .attrs
                .extend(self.cx.attribute_defaults(kind).iter().map(|attr| attr.clone().unwrap_or(Attr::None)));
            self.ir.insert(terminator, &[], entry, None);
        }
        Ok(entry)
    }

    /// Asks the op's declaration, with what has been read so far.
    fn consult<T>(
        &mut self,
        partial: &mut Partial<'t>,
        ask: impl FnOnce(&mut Evaluator, &mut Frame) -> Evaluated<T>,
    ) -> Parsed<T> {
        self.assemble(partial)?;
        let mut evaluator = Evaluator::new(&self.session, &self.ir);
        let answer = evaluator.frame_of_params(&partial.op).and_then(|mut frame| {
            evaluator.check_operands(&partial.op, &mut frame)?;
            ask(&mut evaluator, &mut frame)
        });
        answer.or_else(|stop| {
            let lacks_a_value =
                partial.op.operands.iter().any(|&value| self.ir.value(value).definition == Definition::Pending);
            if lacks_a_value { self.close_names() } else { Ok(()) }.and_then(|()| self.reject(partial, stop.message))
        })
    }

    fn assemble(&mut self, partial: &mut Partial<'t>) -> Parsed {
        if let Some(operands) = partial.ungrouped.take() {
            let sizes = self.group_sizes(partial, operands.len())?;
            let mut operands = operands.into_iter();
            partial.groups = sizes.into_iter().map(|size| operands.by_ref().take(size).collect()).collect();
        }
        (partial.op.operands, partial.op.groups) = Default::default();
        for group in &partial.groups {
            let values = group.iter().map(|&(used, stated)| self.resolve(used, stated)).collect::<Parsed<Vec<_>>>()?;
            partial.op.push_group(values);
        }
        partial.op.attrs = partial.attrs.iter().map(|attr| attr.clone().unwrap_or(Attr::None)).collect();
        Ok(())
    }

    fn group_sizes(&self, partial: &mut Partial, count: usize) -> Parsed<Vec<usize>> {
        let arities = &partial.def.groups;
        let fixed = arities.iter().filter(|&&arity| arity == Arity::One).count();
        let sizes: Vec<_> = match partial.extra.extract_if(.., |(name, _)| &**name == "operandSegmentSizes").next() {
            Some((_, Attr::Ints(sizes, _))) => {
                sizes.iter().map(|&size| size.clamp(0, count as i64 + 1) as usize).collect()
            }
            _ => {
                arities.iter().map(|&arity| if arity == Arity::One { 1 } else { count.saturating_sub(fixed) }).collect()
            }
        };
        let fits = |(&size, &arity): (&usize, &Arity)| {
            arity == Arity::Many || size == 1 || size == 0 && arity == Arity::Optional
        };
        if sizes.len() == arities.len() && sizes.iter().sum::<usize>() == count && sizes.iter().zip(arities).all(fits) {
            return Ok(sizes);
        }
        let names: Vec<_> = partial.def.params[..arities.len()].iter().map(|param| &*param.name).collect();
        self.reject(partial, format!("it takes ({}), but is given {count} operands", names.join(", ")))
    }

    /// Finishes the op, and gives its result types.
    fn complete(&mut self, partial: &mut Partial<'t>) -> Parsed<Vec<Type>> {
        let def = partial.def;
        if let Some(missing) = partial.attrs.iter().position(Option::is_none) {
            return self
                .reject(partial, format!("it needs the attribute `{}`", def.params[def.groups.len() + missing].name));
        }
        let successors = def.params.iter().filter(|param| matches!(param.role, Role::Successor { .. })).count();
        if successors != partial.op.successors.len() {
            return self.reject(partial, format!("it needs {successors} successors"));
        }
        let is_inferred = !def.results.is_empty() && def.results.iter().all(|result| result.infer.is_some());
        let results = match partial.results.take() {
            None if is_inferred => {
                self.consult(partial, |evaluator, frame| match evaluator.declared_types(def, frame) {
                    Some(types) => Ok(types),
                    None => crate::eval::refuse("its result type does not follow from its operands"),
                })?
            }
            stated => self.assemble(partial).map(|()| stated.unwrap_or_default())?,
        };
        partial.op.extra = (!partial.extra.is_empty()).then(|| Arc::new(std::mem::take(&mut partial.extra)));
        Ok(results)
    }
}

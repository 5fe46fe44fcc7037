//! Reads the pieces of an op's `syntax`.

use super::Parsed;
use super::parse::{Parser, Use};
use super::parse_op::{Operand, Operands, Partial, Types};
use crate::eval::{Evaluator, Val};
use crate::ir::*;
use opforge_dsl::program::*;
use std::sync::Arc;

impl<'t> Parser<'t> {
    pub(super) fn pieces(&mut self, pieces: &[Piece], partial: &mut Partial<'t>) -> Parsed {
        // The commonest pieces are read here, since `piece` is costly to enter.
        for piece in pieces {
            match piece {
                Piece::Space => {}
                Piece::Token(token) if self.text.eat(token) => {}
                Piece::Token(_) if self.ends_with_one_type(partial)? => break,
                Piece::Token(token) => self.text.expect(token)?,
                &Piece::Param(at)
                    if partial.def.groups.get(at) == Some(&Arity::One) && partial.groups[at].is_empty() =>
                {
                    partial.groups[at].push((self.value_use()?, None))
                }
                Piece::Attrs if !matches!(self.text.peek(), Some(b'{' | b'#')) => {}
                Piece::Optional(group) => {
                    let is_there = self.sees_pieces(&group.pieces, &partial.def.params);
                    self.pieces(if is_there { &group.pieces } else { &group.otherwise }, partial)?;
                }
                _ => self.piece(piece, partial)?,
            }
        }
        Ok(())
    }

    pub(super) fn piece(&mut self, piece: &Piece, partial: &mut Partial<'t>) -> Parsed {
        let (def, groups) = (partial.def, partial.groups.len());
        match *piece {
            Piece::Space | Piece::Token(_) | Piece::Optional(_) => self.pieces(std::slice::from_ref(piece), partial)?,
            Piece::Param(at) => match &def.params[at].role {
                Role::Operand { arity: Arity::Many, .. } => partial.groups[at] = self.operand_list()?,
                Role::Operand { arity: Arity::Optional, .. } if self.text.peek() != Some(b'%') => {}
                Role::Operand { .. } => {
                    partial.groups[at].clear();
                    partial.groups[at].push((self.value_use()?, None));
                }
                Role::Attribute(_) => {
                    partial.attrs[at - groups] =
                        Some(self.inline_attribute(&def.params[at], &def.name, &Style::Plain)?)
                }
                Role::Region(region) if region.many => {
                    while if partial.op.regions.len() == region.index { self.sees_brace() } else { self.text.eat(",") }
                    {
                        self.declared_region(region, partial).map(|entry| partial.op.regions.push(Some(entry)))?;
                    }
                }
                Role::Region(_) if def.has(self.cx.traits.empty_regions) && self.eats_empty_braces() => {}
                Role::Region(region) => partial.op.regions[region.index] = Some(self.declared_region(region, partial)?),
                Role::Successor { .. } => partial.op.successors.push(self.successor()?),
            },
            Piece::Styled(at, ref style) => {
                partial.attrs[at - groups] = Some(self.inline_attribute(&def.params[at], &def.name, style)?)
            }
            Piece::Operands => partial.ungrouped = Some(self.operand_list()?),
            Piece::Attrs if self.sees_piece(piece, &def.params) => self.attributes(partial)?,
            Piece::Attrs => {}
            Piece::Types(values) | Piece::ResultTypes(values) => {
                let at = self.text.here();
                let types = if matches!(piece, Piece::Types(_)) {
                    self.type_list(values, partial)?
                } else {
                    self.result_types()?.into()
                };
                self.state_types(values, types, at, partial)?;
            }
            Piece::ShapedType(at) => self.piece(&Piece::Types(Values::Param(at)), partial)?,
            Piece::Joint { operands, attribute, form } => {
                let (attr, values) = self.joint(form, &def.params[attribute])?;
                partial.groups[operands].extend(values.into_iter().map(|value| (value, None)));
                partial.attrs[attribute - groups] = Some(attr);
            }
            Piece::Elements { attribute, ty } => {
                let ty = partial.attrs[ty - groups].as_ref().and_then(Attr::as_type);
                partial.attrs[attribute - groups] = Some(self.untyped_elements(ty)?);
            }
            Piece::Cases { values, regions } => {
                let (Role::Region(region), mut cases) = (&def.params[regions].role, Vec::new()) else { return Ok(()) };
                while self.text.eat("case") {
                    cases.push(self.text.integer()?);
                    self.declared_region(region, partial).map(|entry| partial.op.regions.push(Some(entry)))?;
                }
                partial.attrs[values - groups] = Some(Attr::Ints(cases.into(), Scalar::I64));
            }
            Piece::Labeled { operands, symbols } => {
                let mut names = Vec::new();
                while self.text.peek() == Some(b'@') {
                    names.push(self.symbol()?);
                    self.text.expect("(")?;
                    let value = self.value_use()?;
                    self.text.expect(":")?;
                    partial.groups[operands].push((value, Some(self.ty()?)));
                    self.text.expect(")")?;
                }
                partial.attrs[symbols - groups] = Some(Attr::Array(names.into()));
            }
            Piece::Part { group, is_first: true } => partial.groups[group].push((self.value_use()?, None)),
            Piece::Part { group, .. } => partial.groups[group].extend(self.operand_list()?),
            Piece::Jumps { values, successors } => self.jumps(values, successors, partial)?,
            Piece::Payload(at, ref pick, ref word) if self.text.eat(word.as_deref().unwrap_or("{")) => {
                let (start, name) = (self.text.here(), self.text.word("an op")?);
                let mut inner = self.start_op(self.op_kind(name, start, false)?, start, partial.op.location);
                if word.is_none() {
                    self.piece(&Piece::Attrs, &mut inner)?;
                    self.text.expect("}")?;
                }
                partial.payload = Some((at, pick.clone(), inner));
            }
            Piece::Payload(..) | Piece::When(_) => {}
            Piece::Spelled(ref spelling) => self.spelled(spelling, partial)?,
            Piece::Pairs([first, second], ref word) => {
                while partial.groups[first].is_empty() || self.text.eat(",") {
                    self.text.expect("(")?;
                    partial.groups[first].push((self.value_use()?, None));
                    [word, ":"].iter().try_for_each(|token| self.text.expect(token))?;
                    partial.groups[second].push((self.value_use()?, None));
                    self.text.expect(")")?;
                }
            }
            Piece::PairedArguments => {
                let mut seconds = Vec::new();
                while self.text.eat("(") {
                    let before = partial.arguments.len();
                    self.piece(&Piece::Arguments { typed: true }, partial)?;
                    if partial.arguments.len() != before + 2 {
                        return self.text.expected("a pair of arguments");
                    }
                    seconds.extend(partial.arguments.pop());
                    self.text.expect(")")?;
                }
                partial.arguments.extend(seconds);
            }
            Piece::ArgumentAt(at, ty) => self.argument_at(at, ty, partial)?,
            Piece::ArgumentList(ref list) => self.argument_list(list, partial)?,
            Piece::Typed(at) => self.while_values(|this, value| {
                this.colon_and_type().map(|ty| partial.groups[at].push((value, Some(ty))))
            })?,
            Piece::Mark { ref word, ref name } => {
                partial.extra.extend(self.text.eat(word).then(|| (name.as_str().into(), Attr::Unit)))
            }
            Piece::Giving { ref word, ref ty } if self.text.eat(word) => {
                let mut evaluator = Evaluator::new(&self.session, &self.ir);
                let ty = evaluator.hook(ty, vec![]).and_then(|ty| evaluator.ty(&ty));
                let ty = ty.or_else(|stop| self.reject(partial, stop.message))?;
                partial.results.push((Values::Result(def.results.len() - 1), Types::from_slice(&[ty])));
            }
            Piece::Giving { .. } => {}
            Piece::Keywords => self.keywords(partial)?,
            Piece::SameArguments => partial.arguments = std::mem::take(&mut partial.earlier_arguments),
            Piece::Argument => partial.arguments.push((self.value_use()?, None)),
            Piece::Arguments { typed: false } => partial.arguments.extend(self.operand_list()?),
            Piece::Arguments { typed: true } => self.while_values(|this, name| {
                this.text.expect(":")?;
                partial.arguments.push((name, Some(this.ty()?)));
                this.skip_location()
            })?,
            Piece::Assign(at) => self.while_values(|this, name| {
                partial.arguments.push((name, None));
                this.text.expect("=")?;
                this.value_use().map(|start| partial.groups[at].push((start, None)))
            })?,
            Piece::Signature(at, ref maker) => {
                partial.attrs[at - groups] = Some(Attr::Type(self.signature(maker.as_deref(), partial)?))
            }
        }
        Ok(())
    }

    fn keywords(&mut self, partial: &mut Partial<'t>) -> Parsed {
        let (def, is_bracketed) = (partial.def, self.text.eat("<"));
        while let Some(at) = def.param(self.text.peek_word())
            && let Role::Attribute(kind) = &def.params[at].role
        {
            if *kind != AttrKind::Unit {
                [&*def.params[at].name, "="].into_iter().try_for_each(|token| self.text.expect(token))?;
            }
            self.piece(&Piece::Param(at), partial)?;
            _ = is_bracketed && self.text.eat(",");
        }
        if is_bracketed { self.text.expect(">") } else { Ok(()) }
    }

    fn spelled(&mut self, spelling: &Spelling, partial: &mut Partial<'t>) -> Parsed {
        let tokens = self.text.tokens()?;
        let read = Evaluator::new(&self.session, &self.ir).hook(&spelling.read, vec![tokens]);
        let read = read.or_else(|stop| self.reject(partial, stop.message))?;
        for (&at, val) in spelling.attributes.iter().zip(read.items()) {
            let param = &partial.def.params[at];
            let Role::Attribute(kind) = &param.role else { continue };
            let attr = val.to_attr(kind, &self.cx.program);
            let attr = attr.or_else(|wanted| self.reject(partial, format!("`{}` must be {wanted}", param.name)))?;
            if attr != Attr::None {
                partial.attrs[at - partial.groups.len()] = Some(attr);
            }
        }
        Ok(())
    }

    /// Whether the op is `Shortened` and has got as far as its first type, from which the others then follow.
    #[cold]
    fn ends_with_one_type(&mut self, partial: &mut Partial<'t>) -> Parsed<bool> {
        let (cx, mut op) = (self.cx, Op::new(partial.op.kind, partial.op.location));
        let clause = partial.def.methods.iter().find(|(id, _)| cx[*id].name == "full_types");
        let stated = partial.groups.first().and_then(|group| group.first()?.1);
        let (Some((_, clause)), Some(stated), true) = (clause, stated, partial.results.is_empty()) else {
            return Ok(false);
        };
        partial.groups.iter().for_each(|_| op.push_group([]));
        op.attrs.extend(partial.attrs.iter().map(|attr| attr.clone().unwrap_or(Attr::None)));
        let types = Evaluator::new(&self.session, &self.ir).early_method(clause, &op, &[Val::Type(stated)]);
        let types = types.or_else(|stop| self.reject(partial, stop.message))?;
        let [operand, Val::Type(result)] = types.items() else { return Ok(false) };
        partial.groups[0][0].1 = if let Val::Type(ty) = operand { Some(*ty) } else { None };
        partial.results.push((Values::Results, Types::from_slice(&[*result])));
        Ok(true)
    }

    fn eats_empty_braces(&mut self) -> bool {
        let start = self.text.at;
        let is_empty = self.text.eat("{") && self.text.eat("}");
        self.text.at = if is_empty { self.text.at } else { start };
        is_empty
    }

    fn sees_brace(&mut self) -> bool {
        self.text.peek() == Some(b'{') && !self.text.sees("{-#")
    }

    /// Whether the text goes on as `pieces` start. A comma alone tells too little, so what follows it decides.
    pub(super) fn sees_pieces(&mut self, pieces: &[Piece], params: &[ParamDef]) -> bool {
        if let [Piece::Token(token), ..] = pieces
            && token != ","
        {
            return self.text.sees(token);
        }
        let (start, mut pieces) = (self.text.at, pieces.iter().filter(|piece| !matches!(piece, Piece::Space)));
        let is_seen = match (pieces.next(), pieces.next()) {
            (Some(Piece::Token(comma)), Some(second)) if comma == "," => {
                self.text.eat(",") && self.sees_piece(second, params)
            }
            (first, _) => first.is_some_and(|first| self.sees_piece(first, params)),
        };
        self.text.at = start;
        is_seen
    }

    fn sees_piece(&mut self, piece: &Piece, params: &[ParamDef]) -> bool {
        let next = self.text.peek();
        match piece {
            Piece::Token(token) => self.text.sees(token),
            Piece::Optional(group) => self.sees_pieces(&group.pieces, params),
            Piece::Types(_) | Piece::ResultTypes(_) => self.sees_type(),
            Piece::ShapedType(_) => self.ty().is_ok() && self.text.sees(","),
            Piece::Attrs if next == Some(b'#') => {
                let name = self.text.rest()[1..]
                    .split(|c: char| !c.is_ascii() || !super::is_word_byte(c as u8))
                    .next()
                    .unwrap_or_default();
                let (alias, after) = self.text.rest().split_at(name.len() + 1);
                matches!(self.aliases.get(alias), Some(Attr::Dictionary(_))) && !after.trim_start().starts_with('=')
            }
            Piece::Attrs => self.sees_brace(),
            Piece::Styled(_, Style::Flag(words)) => words.iter().any(|word| self.text.sees(word)),
            Piece::Jumps { .. } => matches!(next, Some(b'^' | b'-' | b'0'..=b'9')),
            Piece::Styled(at, Style::Braced) => self.text.eat("{") && self.sees_piece(&Piece::Param(*at), params),
            Piece::Styled(_, Style::Raw) => next == Some(b'<'),
            Piece::Styled(_, Style::Quoted) => next == Some(b'"'),
            Piece::Styled(_, Style::Short) => next == Some(b'!') || !self.text.peek_word().is_empty(),
            Piece::Param(at) | Piece::Styled(at, _) => match &params[*at].role {
                Role::Operand { .. } => next == Some(b'%'),
                Role::Region(_) => self.sees_brace(),
                Role::Successor { .. } => next == Some(b'^'),
                Role::Attribute(AttrKind::Unit) => self.text.sees(&params[*at].name),
                Role::Attribute(AttrKind::Enum(id)) => self.cx[*id].cases.iter().any(|case| self.text.sees(case)),
                Role::Attribute(AttrKind::Symbol) => next == Some(b'@'),
                Role::Attribute(AttrKind::Str) => next == Some(b'"'),
                Role::Attribute(AttrKind::Type) => self.sees_type(),
                Role::Attribute(_) => matches!(next, Some(b'"' | b'[' | b'#' | b'-' | b'0'..=b'9')),
            },
            Piece::Joint { form: Joint::Mixed, .. } => next == Some(b'['),
            Piece::Joint { form: Joint::Entries, .. } => matches!(next, Some(b'%' | b'-' | b'0'..=b'9')),
            _ => next == Some(b'%'),
        }
    }

    /// Calls `rest` after each value of a list. A comma that no value follows is no part of the list.
    fn while_values(&mut self, mut rest: impl FnMut(&mut Self, Use<'t>) -> Parsed) -> Parsed {
        let mut has_more = self.text.peek() == Some(b'%');
        while has_more {
            self.value_use().and_then(|value| rest(self, value))?;
            let before_comma = self.text.at;
            has_more = self.text.eat(",") && self.text.peek() == Some(b'%');
            self.text.at = if has_more { self.text.at } else { before_comma };
        }
        Ok(())
    }

    fn operand_list(&mut self) -> Parsed<Operands<'t>> {
        let mut operands = Operands::new();
        self.while_values(|_, value| {
            operands.push((value, None));
            Ok(())
        })?;
        Ok(operands)
    }

    /// The numbers of the cases have the type of the op's first operand.
    fn jumps(&mut self, values: Option<usize>, successors: usize, partial: &mut Partial<'t>) -> Parsed {
        let Role::Successor { operands, segments: Some(segments), .. } = partial.def.params[successors].role else {
            return Ok(());
        };
        let ty = partial.groups.iter().flatten().find_map(|(_, ty)| ty.and_then(Type::scalar)).unwrap_or(Scalar::I64);
        let (mut numbers, mut lengths, groups) = (Vec::new(), Vec::new(), partial.groups.len());
        while if lengths.is_empty() { self.text.peek() != Some(b']') } else { self.text.eat(",") } {
            if values.is_some() {
                numbers.push(self.scalar_bits(ty)?);
                self.text.expect(":")?;
            }
            partial.op.successors.push(self.successor()?);
            let before = partial.groups[operands].len();
            if self.text.eat("(") {
                let passed = self.operand_list()?;
                self.text.expect(":")?;
                let types = self.list(")", Self::ty)?.into_iter().map(Some).chain(std::iter::repeat(None));
                partial.groups[operands].extend(passed.into_iter().map(|(value, _)| value).zip(types));
            }
            lengths.push((partial.groups[operands].len() - before) as i64);
        }
        partial.attrs[segments - groups] = Some(Attr::Ints(lengths.into(), Scalar::I32));
        if let Some(values) = values.filter(|_| !numbers.is_empty()) {
            let shape = Attr::Array([Attr::int(numbers.len() as i64)].into());
            let (storage, element) =
                (self.stored(ty, vec![numbers.len()], numbers.into_iter())?, Attr::Type(ty.into()));
            partial.attrs[values - groups] = Some(Attr::Dense(Arc::new(Dense {
                ty: Type::named("vector", vec![shape, element, Attr::None]),
                storage,
            })));
        }
        Ok(())
    }

    /// Operands and an attribute that are written as one.
    fn joint(&mut self, form: Joint, param: &ParamDef) -> Parsed<(Attr, Vec<Use<'t>>)> {
        match form {
            Joint::Subscripts => return self.affine_subscripts(),
            Joint::Applied => return self.affine_application(),
            Joint::Lower | Joint::Upper => return self.affine_bound(if form == Joint::Lower { "max" } else { "min" }),
            Joint::Mixed | Joint::Entries => {}
        }
        let kind = if let Role::Attribute(kind) = &param.role { kind } else { &AttrKind::Any };
        let mut values = Vec::new();
        Ok((self.mixed_entries(kind, form == Joint::Mixed, &mut values)?, values))
    }

    /// An array or a list of arrays, with a gap for each value that it adds to `values`.
    fn mixed_entries(&mut self, kind: &AttrKind, has_brackets: bool, values: &mut Vec<Use<'t>>) -> Parsed<Attr> {
        has_brackets.then(|| self.text.expect("[")).transpose()?;
        if has_brackets && let AttrKind::List(item) = kind {
            return Ok(Attr::Array(self.list("]", |this| this.mixed_entries(item, true, values))?.into()));
        }
        let mut entries = Vec::new();
        while if entries.is_empty() { !matches!(self.text.peek(), Some(b']' | b')')) } else { self.text.eat(",") } {
            let is_value = self.text.peek() == Some(b'%');
            values.extend(is_value.then(|| self.value_use()).transpose()?);
            entries.push(if is_value { Attr::DYNAMIC } else { self.text.integer()? });
        }
        has_brackets.then(|| self.text.expect("]")).transpose()?;
        Ok(Attr::Ints(entries.into(), if let AttrKind::Ints(ty) = *kind { ty } else { Scalar::I64 }))
    }

    fn type_list(&mut self, values: Values, partial: &Partial) -> Parsed<Types> {
        let count = match values {
            Values::Param(at) => Some(partial.groups[at].len())
                .filter(|_| partial.ungrouped.is_none() && partial.def.groups[at] != Arity::Many),
            Values::Result(at) => Some(1).filter(|_| !partial.def.results[at].many),
            Values::Results => Some(1).filter(|_| partial.def.has_one_result()),
            Values::Part { is_first, .. } => Some(1).filter(|_| is_first),
            Values::Operands => None,
        };
        if count == Some(1)
            && self.text.peek() == Some(b'<')
            && let Some(def) = self.only_kind(values, partial.def)
        {
            let at = self.text.here();
            return self.parameters_of(def, at).map(|ty| Types::from_slice(&[ty]));
        }
        let mut types = Types::new();
        while count != Some(types.len())
            && if types.is_empty() { count.is_some() || self.sees_type() } else { self.text.eat(",") }
        {
            types.push(self.ty()?);
        }
        Ok(types)
    }

    /// The dialect's type that the signature demands of a value. MLIR then writes only its parameters.
    fn only_kind(&self, values: Values, def: &OpDef) -> Option<&'t TypeDef> {
        let pattern = match values {
            Values::Param(at) if let Role::Operand { types, .. } = &def.params[at].role => types,
            Values::Result(at) => &def.results[at].types,
            Values::Results => &def.results.first()?.types,
            _ => return None,
        };
        let (Pattern::Type(kind, _), cx) = (pattern, self.cx) else { return None };
        Some(&cx[*kind]).filter(|def| def.name.contains('.'))
    }

    fn state_types(&self, values: Values, types: Types, at: usize, partial: &mut Partial<'t>) -> Parsed {
        if matches!(values, Values::Param(_)) {
            self.share_out(partial)?;
        }
        let operands: smallvec::SmallVec<[&mut Operand; 4]> = match (values, &mut partial.ungrouped) {
            (Values::Results | Values::Result(_), _) => {
                partial.results.push((values, types));
                return Ok(());
            }
            (Values::Param(group), _) => partial.groups[group].iter_mut().collect(),
            (Values::Part { group, is_first: true }, _) => partial.groups[group].iter_mut().take(1).collect(),
            (Values::Part { group, .. }, _) => partial.groups[group].iter_mut().skip(1).collect(),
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

    /// `maker` is a function of the inputs, the results, and whether the inputs end in `...`.
    fn signature(&mut self, maker: Option<&str>, partial: &mut Partial<'t>) -> Parsed<Type> {
        let mut is_variadic = false;
        let mut entry = |this: &mut Self, is_input: bool| {
            if is_variadic && is_input {
                return this.text.error(this.text.at, "nothing can follow `...`");
            }
            if maker.is_some() && this.text.rest().starts_with("...") {
                (is_variadic, this.text.at) = (true, this.text.at + 3);
                return Ok(None);
            }
            let name = if this.text.peek() == Some(b'%') { Some(this.value_use()?) } else { None };
            name.map_or(Ok(()), |_| this.text.expect(":"))?;
            let ty = this.ty()?;
            let attrs = if this.text.peek() == Some(b'{') { this.dictionary()? } else { vec![] };
            partial.arguments.extend(name.map(|name| (name, Some(ty))));
            this.skip_location().map(|()| Some((ty, attrs)))
        };
        self.text.expect("(")?;
        let inputs = self.list(")", |this| entry(this, true))?;
        let results = match self.text.eat("->") {
            true if self.text.eat("(") => self.list(")", |this| entry(this, false))?,
            true => vec![Some((self.ty()?, vec![]))],
            false => vec![],
        };
        let [inputs, results] = [("arg_attrs", inputs), ("res_attrs", results)].map(|(name, entries)| {
            let (types, attrs): (Vec<_>, Vec<_>) = entries.into_iter().flatten().unzip();
            if attrs.iter().any(|attrs| !attrs.is_empty()) {
                partial
                    .extra
                    .push((name.into(), Attr::Array(attrs.into_iter().map(Arc::new).map(Attr::Dictionary).collect())));
            }
            types
        });
        let Some(maker) = maker else { return Ok(Type::function(&inputs, &results)) };
        let mut evaluator = Evaluator::new(&self.session, &self.ir);
        let made = evaluator.hook(maker, vec![Val::types(inputs), Val::types(results), Val::Bool(is_variadic)]);
        made.and_then(|made| evaluator.ty(&made)).or_else(|stop| self.reject(partial, stop.message))
    }

    fn declared_region(&mut self, def: &RegionDef, partial: &mut Partial<'t>) -> Parsed<BlockId> {
        let named = std::mem::take(&mut partial.arguments);
        partial.earlier_arguments.clone_from(&named);
        let types = match (named.iter().map(|(_, ty)| *ty).collect(), &def.args) {
            (Some(types), _) => types,
            (None, Some(args)) => self.consult(partial, args)?,
            (None, None) => Types::new(),
        };
        if types.len() != named.len() {
            return self
                .reject(partial, format!("its region takes {} arguments, but {} are named", types.len(), named.len()));
        }
        let (cx, args) = (self.cx, named.into_iter().map(|(name, _)| name).zip(types).collect());
        let entry = self.region(args, partial.def.has(cx.traits.isolated))?.unwrap_or_else(|| self.ir.new_block(&[]));
        let last = self.ir.block(entry).last_op().map(|last| self.ir.op(last));
        let is_ended = last.is_some_and(|last| cx[last.kind].has(cx.traits.terminator));
        if let Some(kind) = def.terminator.filter(|&kind| {
            !is_ended && cx[kind].has(cx.traits.implicit_terminator) && !partial.def.has(cx.traits.explicit_terminator)
        }) {
            let forwarded = last.filter(|_| cx[kind].has(cx.traits.forwards_results)).map(Op::results);
            self.terminate(entry, kind, forwarded.into_iter().flatten().collect(), partial.op.location);
        }
        Ok(entry)
    }

    fn terminate(&mut self, block: BlockId, kind: OpKind, mut passed: Vec<ValueId>, location: Location) {
        let (cx, mut terminator) = (self.cx, Op::new(kind, location));
        cx[kind].groups.iter().for_each(|_| terminator.push_group(std::mem::take(&mut passed)));
        terminator.attrs.extend(cx.attribute_defaults(kind).iter().map(|attr| attr.clone().unwrap_or(Attr::None)));
        terminator.regions =
            cx[kind].regions().filter(|region| !region.many).map(|_| Some(self.ir.new_block(&[]))).collect();
        terminator.head = self.session.heads.borrow_mut().share(&terminator);
        self.ir.insert(terminator, &[], block, None);
    }

    /// Builds the region that a `{payload}` stands for. Its one op gives the type of the last argument.
    pub(super) fn fill_payload(&mut self, partial: &mut Partial<'t>) -> Parsed {
        let Some((at, pick, mut inner)) = partial.payload.take() else { return Ok(()) };
        let Role::Region(region) = &partial.def.params[at].role else { return Ok(()) };
        let (Some(args), Some(terminator)) = (&region.args, region.terminator) else { return Ok(()) };
        let types = self.consult(partial, args)?;
        let entry = self.ir.new_block(&types);
        let mut evaluator = Evaluator::new(&self.session, &self.ir);
        let picked =
            evaluator.hook(&pick, vec![self.ir.block(entry).args.iter().map(|&arg| evaluator.val(arg)).collect()]);
        let picked = picked.or_else(|stop| self.reject(partial, stop.message))?;
        let operands: Vec<_> = picked
            .items()
            .iter()
            .filter_map(|val| if let Val::Value(value, _) = val { Some(*value) } else { None })
            .collect();
        if inner.def.groups != vec![Arity::One; operands.len()]
            || inner.def.params.len() != operands.len() + inner.attrs.len()
            || inner.attrs.contains(&None)
        {
            return self.reject(&inner, format!("it cannot stand alone here, with {} operands", operands.len()));
        }
        inner.op.head = Arc::default();
        operands.into_iter().for_each(|operand| inner.op.push_group([operand]));
        let attrs = std::mem::take(&mut inner.attrs);
        inner.op.attrs.extend(attrs.into_iter().flatten());
        inner.op.extra = (!inner.extra.is_empty()).then(|| Arc::new(std::mem::take(&mut inner.extra)));
        let op = self.ir.insert(inner.op, &types[types.len().saturating_sub(1)..], entry, None);
        self.terminate(entry, terminator, self.ir.op(op).results().collect(), partial.op.location);
        partial.op.regions[region.index] = Some(entry);
        Ok(())
    }
}

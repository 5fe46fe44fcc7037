//! Writes ops, regions and the names of values.

use super::print_attr::*;
use crate::ir::*;
use crate::{Context, Options, Session};
use opforge_dsl::program::*;
use rustc_hash::FxHashMap;
use std::collections::BTreeMap;
use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// As each op's `syntax` says.
    Custom,
    /// `"name"(operands) : (types) -> types`, which any MLIR tool reads.
    Generic,
}

/// The names inside one isolated op. Each is given when it is first written.
#[derive(Default)]
struct Names {
    /// For an op, that of its first result.
    values: FxHashMap<ValueId, String>,
    blocks: FxHashMap<BlockId, usize>,
    results: usize,
    arguments: usize,
}

#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct PrintOptions {
    pub form: Form,
    /// Ends each op with its `loc(…)`.
    pub locations: bool,
}

impl From<Form> for PrintOptions {
    fn from(form: Form) -> Self {
        Self { form, locations: false }
    }
}

pub(super) struct Printer<'a> {
    pub cx: &'a Context,
    pub ir: &'a Ir,
    pub session: Session<'a>,
    options: PrintOptions,
    out: String,
    depth: usize,
    names: Names,
    resources: BTreeMap<Arc<str>, Arc<Blob>>,
}

/// The module as MLIR text.
pub fn print(cx: &Context, ir: &Ir, options: impl Into<PrintOptions>) -> String {
    let (session, options, resources) = (Session::new(cx, Options::default()), options.into(), BTreeMap::new());
    let mut printer =
        Printer { cx, ir, session, options, out: String::new(), depth: 0, names: Names::default(), resources };
    printer.op(ir.module());
    if !printer.resources.is_empty() {
        let entry = |blob: &Arc<Blob>| {
            Some(format!("      {}: \"0x{}{}\"", name_text(&blob.name), blob.alignment.get()?, hex(blob.bytes.get()?)))
        };
        let entries = printer.resources.values().filter_map(entry).collect::<Vec<_>>().join(",\n");
        printer.out += &format!("\n{{-#\n  dialect_resources: {{\n    builtin: {{\n{entries}\n    }}\n  }}\n#-}}\n");
    }
    printer.out
}

impl<'a> Printer<'a> {
    pub fn put(&mut self, text: impl AsRef<str>) {
        self.out += text.as_ref();
    }

    pub fn space(&mut self) {
        self.trim();
        self.out.push(' ');
    }

    fn trim(&mut self) {
        self.out.truncate(self.out.trim_end_matches(' ').len());
    }

    pub fn name(&mut self, value: ValueId) -> String {
        let Names { values, results, arguments, .. } = &mut self.names;
        let next = |prefix: &str, count: &mut usize| format!("%{prefix}{}", std::mem::replace(count, *count + 1));
        let Some(op) = self.ir.producer(value).map(|op| self.ir.op(op)) else {
            return values.entry(value).or_insert_with(|| next("arg", arguments)).clone();
        };
        let name = values.entry(op.result(0)).or_insert_with(|| next("", results));
        if op.results().len() > 1 { format!("{name}#{}", value.0 - op.result(0).0) } else { name.clone() }
    }

    pub fn values(&mut self, values: &[ValueId]) {
        let text = joined(values, |&value| self.name(value));
        self.put(text);
    }

    pub fn label(&mut self, block: BlockId) -> String {
        let next = self.names.blocks.len();
        format!("^bb{}", self.names.blocks.entry(block).or_insert(next))
    }

    pub fn types(&self, values: impl IntoIterator<Item = ValueId>) -> String {
        joined(values, |value| type_text(self.cx, self.ir.type_of(value)))
    }

    fn op(&mut self, id: OpId) {
        let (cx, op) = (self.cx, self.ir.op(id));
        let def = &cx[op.kind];
        self.put("  ".repeat(self.depth));
        if let Some(first) = op.results().next() {
            let name = self.name(first).replace("#0", &format!(":{}", op.results().len()));
            self.put(name + " = ");
        }
        op.attrs
            .iter()
            .chain(op.extra.iter().flat_map(|extra| extra.iter()).map(|(_, attr)| attr))
            .for_each(|attr| self.note_resources(attr));
        let outer = def.has(cx.traits.isolated).then(|| std::mem::take(&mut self.names));
        match &def.syntax {
            // The generic form of an op with an implicit body would need that body.
            Some(pieces)
                if self.options.form == Form::Custom && self.fits_syntax(op) || def.has(cx.traits.implicit_body) =>
            {
                let function = self
                    .ir
                    .parent(id)
                    .map(|parent| &cx[self.ir.op(parent).kind])
                    .filter(|def| def.has(cx.traits.function));
                let is_at_home =
                    function.is_some_and(|function| function.dialect == def.dialect) || def.has(cx.traits.module);
                self.put(
                    def.name
                        .split_once('.')
                        .filter(|(_, short)| is_at_home && !short.contains('.'))
                        .map_or(&*def.name, |(_, short)| short),
                );
                if !matches!(pieces.first(), Some(Piece::Token(token)) if token == "(") {
                    self.space();
                }
                self.pieces(pieces, id);
            }
            _ => self.generic_form(op),
        }
        self.names = outer.unwrap_or_else(|| std::mem::take(&mut self.names));
        self.trim();
        if self.options.locations {
            let Location { line, column, .. } = op.location;
            let written = self.ir.written_locations.get(&(line, column)).map(ToString::to_string);
            self.put(format!(
                " {}",
                written.unwrap_or_else(|| format!("loc({}:{line}:{column})", quoted(&self.ir.file)))
            ));
        }
        self.put("\n");
    }

    fn note_resources(&mut self, attr: &Attr) {
        match attr {
            Attr::Dense(dense) if let Storage::Resource(blob) = &dense.storage => {
                self.resources.extend(blob.bytes.get().map(|_| (blob.name.clone(), blob.clone())));
            }
            Attr::Dictionary(entries) => entries.iter().for_each(|(_, attr)| self.note_resources(attr)),
            _ => attr.as_array().iter().for_each(|item| self.note_resources(item)),
        }
    }

    fn generic_form(&mut self, op: &'a Op) {
        let def = &self.cx[op.kind];
        let unregistered = op.attrs.first().and_then(Attr::as_str).filter(|_| def.has(self.cx.traits.unregistered));
        self.put(format!("\"{}\"(", unregistered.unwrap_or(&def.name)));
        self.values(&op.operands);
        self.put(")");
        if !op.successors.is_empty() {
            let labels = joined(&op.successors, |&block| self.label(block));
            self.put(format!("[{labels}]"));
        }
        // MLIR defines a symbol with a string, and refers to it with `@`.
        let stored = |(param, attr): (&ParamDef, &Attr)| match attr {
            Attr::None => None,
            Attr::Symbol(name) if param.name == "sym_name" => {
                Some((param.name.as_str().into(), Attr::Str(name.clone())))
            }
            _ => Some((param.name.as_str().into(), attr.clone())),
        };
        let mut properties: Vec<(Arc<str>, _)> =
            def.params[op.groups.len()..].iter().zip(&op.attrs).filter_map(stored).collect();
        if def.groups.iter().filter(|&&arity| arity != Arity::One).count() > 1 && self.cx.segmenter(def).is_none() {
            properties.push((
                "operandSegmentSizes".into(),
                Attr::Ints(op.groups.iter().map(|&size| size.into()).collect(), Scalar::I32),
            ));
        }
        properties.sort_by(|a, b| a.0.cmp(&b.0));
        if unregistered.is_some() {
            op.attrs[1..]
                .iter()
                .filter(|stated| **stated != Attr::None)
                .for_each(|stated| self.put(format!(" <{}>", attr_text(self.cx, stated))));
        } else if !properties.is_empty() {
            self.put(format!(" <{}>", dictionary_text(self.cx, &properties)));
        }
        for (at, &entry) in op.regions.iter().enumerate() {
            self.put(if at == 0 { " (" } else { ", " });
            self.region(entry, false, false);
        }
        self.put(if op.regions.is_empty() { "" } else { ")" });
        op.extra.iter().for_each(|extra| self.put(format!(" {}", dictionary_text(self.cx, extra))));
        let signature = Type::function(&self.ir.types_of(op.operands.iter().copied()), &self.ir.types_of(op.results()));
        self.put(format!(" : {}", type_text(self.cx, signature)));
    }

    pub fn region(&mut self, entry: Option<BlockId>, arguments_are_named: bool, may_end_silently: bool) {
        let (cx, ir) = (self.cx, self.ir);
        self.put("{\n");
        let outer_labels = std::mem::take(&mut self.names.blocks);
        ir.blocks(entry).for_each(|block| _ = self.label(block));
        let is_implicit = |&last: &OpId| {
            let op = ir.op(last);
            let is_expected =
                |parent| cx[ir.op(parent).kind].regions().any(|region| region.terminator == Some(op.kind));
            let is_bare = op.operands.is_empty() && op.regions.is_empty() && op.extra.is_none();
            is_bare && cx[op.kind].has(cx.traits.implicit_terminator) && ir.parent(last).is_some_and(is_expected)
        };
        let only_block = entry.filter(|_| may_end_silently && ir.blocks(entry).nth(1).is_none());
        let silent = only_block.and_then(|block| ir.block(block).last_op()).filter(is_implicit);
        for block in ir.blocks(entry) {
            let (args, is_entry) = (&ir.block(block).args, Some(block) == entry);
            if !is_entry
                || !arguments_are_named
                    && (!args.is_empty() || self.options.form == Form::Generic && ir.ops(block).next().is_none())
            {
                let list = joined(args, |&arg| format!("{}: {}", self.name(arg), self.types([arg])));
                let header = self.label(block) + &if args.is_empty() { list } else { format!("({list})") };
                self.put(format!("{}{header}:\n", "  ".repeat(self.depth)));
            }
            self.depth += 1;
            ir.ops(block).filter(|&op| Some(op) != silent).for_each(|op| crate::with_stack(|| self.op(op)));
            self.depth -= 1;
        }
        self.names.blocks = outer_labels;
        self.put("  ".repeat(self.depth) + "}");
    }
}

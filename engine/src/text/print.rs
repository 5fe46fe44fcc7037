//! Writes a module: it fills the stencil of each op with names and regions.

use super::print_attr::*;
use super::stencil::{Hole, Stencil};
use crate::ir::*;
use crate::memo::{Memo, Task};
use crate::{Context, Options, Session};
use std::collections::BTreeMap;
use std::io::{self, Write};
use std::rc::Rc;
use std::sync::Arc;

/// So much text is gathered for each write.
const CHUNK: usize = 1 << 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// As each op's `syntax` says.
    Custom,
    /// `"name"(operands) : (types) -> types`, which any MLIR tool reads.
    Generic,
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

struct Printer<'a> {
    ir: &'a Ir,
    session: Session<'a>,
    options: PrintOptions,
    stencils: Memo<Rc<Stencil>>,
    sink: &'a mut dyn Write,
    out: Vec<u8>,
    depth: usize,
    /// The number in the name of each value, plus one. It is given when the name is first written.
    names: Vec<u32>,
    /// How many results and arguments have a name in the current isolated op and around it.
    counts: [u32; 2],
    labels: Vec<u32>,
    resources: BTreeMap<Arc<str>, Arc<Blob>>,
}

/// The module as MLIR text.
pub fn print(cx: &Context, ir: &Ir, options: impl Into<PrintOptions>) -> String {
    let mut text = Vec::new();
    write(cx, ir, options, &mut text).expect("memory takes any write");
    String::from_utf8(text).expect("it is made of strings")
}

/// Writes the module as MLIR text, without holding all of that in memory.
pub fn write(cx: &Context, ir: &Ir, options: impl Into<PrintOptions>, sink: &mut dyn Write) -> io::Result<()> {
    let mut printer = Printer::new(cx, ir, options.into(), sink);
    printer.op(ir.module(), None)?;
    printer.resources()?;
    printer.flush()
}

/// Some ops, and a comment for each value that is `replaced`. A value has the same name in every excerpt of a module.
pub(crate) fn excerpt(cx: &Context, ir: &Ir, ops: &[OpId], replaced: &[(ValueId, ValueId)]) -> String {
    let mut text = Vec::new();
    let mut printer = Printer::new(cx, ir, Form::Custom.into(), &mut text);
    printer.names = (1..).take(ir.value_count()).collect();
    let written = ops.iter().try_for_each(|&op| printer.op(op, None));
    for &(old, new) in replaced {
        printer.put("// ");
        printer.name(old);
        printer.put(" becomes ");
        printer.name(new);
        printer.put("\n");
    }
    written.and_then(|()| printer.flush()).expect("memory takes any write");
    drop(printer);
    String::from_utf8(text).expect("it is made of strings")
}

impl<'a> Printer<'a> {
    fn new(cx: &'a Context, ir: &'a Ir, options: PrintOptions, sink: &'a mut dyn Write) -> Self {
        Self {
            ir,
            session: Session::new(cx, Options::default()),
            options,
            stencils: Memo::default(),
            sink,
            out: Vec::new(),
            depth: 0,
            names: vec![0; ir.value_count()],
            counts: [0; 2],
            labels: vec![0; ir.block_count()],
            resources: BTreeMap::new(),
        }
    }

    #[inline]
    fn put(&mut self, text: &str) {
        self.out.extend_from_slice(text.as_bytes());
    }

    #[inline]
    fn number(&mut self, prefix: &str, number: u32) {
        self.put(prefix);
        self.put(itoa::Buffer::new().format(number));
    }

    fn indent(&mut self) {
        self.out.resize(self.out.len() + 2 * self.depth, b' ');
    }

    fn flush(&mut self) -> io::Result<()> {
        self.sink.write_all(&self.out).map(|()| self.out.clear())
    }

    /// Writes the name of an argument, or that which the results of an op share.
    #[inline]
    fn stem(&mut self, first: ValueId, is_argument: bool) {
        let name = &mut self.names[first.0 as usize];
        if *name == 0 {
            self.counts[usize::from(is_argument)] += 1;
            *name = self.counts[usize::from(is_argument)];
        }
        let number = *name - 1;
        if is_argument { self.number("%arg", number) } else { self.number("%", number) }
    }

    fn name(&mut self, value: ValueId) {
        let Some(op) = self.ir.producer(value).map(|op| self.ir.op(op)) else { return self.stem(value, true) };
        self.stem(op.result(0), false);
        if op.results().len() > 1 {
            self.number("#", value.0 - op.result(0).0);
        }
    }

    /// `function` is the op directly around this one, if that is a function.
    fn op(&mut self, id: OpId, function: Option<OpId>) -> io::Result<()> {
        let (cx, ir, op) = (self.session.cx, self.ir, self.ir.op(id));
        self.indent();
        if let Some(first) = op.results().next() {
            self.stem(first, false);
            if op.results().len() > 1 {
                self.number(":", op.results().len() as u32);
            }
            self.put(" = ");
        }
        let is_at_home = function.is_some_and(|function| cx[ir.kind(function)].dialect == cx[op.kind].dialect);
        let stencil = self.stencil(id, is_at_home);
        // MLIR's parser does not let a function take the names of the values around it.
        let outer = (!op.regions.is_empty() && cx[op.kind].has(cx.traits.isolated)).then_some(self.counts);
        for (text, hole) in &stencil.parts {
            self.put(text);
            match *hole {
                Hole::End => {}
                Hole::Operand(at) => self.name(op.operands[at]),
                Hole::Argument { region, at } => {
                    op.regions[region].into_iter().for_each(|entry| self.name(ir.block(entry).args[at]))
                }
                Hole::SameArguments(region) => {
                    let arguments = |at| op.regions.get(at).copied().flatten().map(|entry| &ir.block(entry).args[..]);
                    let [earlier, own] = [region.wrapping_sub(1), region].map(|at| arguments(at).unwrap_or_default());
                    earlier.iter().zip(own).for_each(|(a, b)| self.names[b.0 as usize] = self.names[a.0 as usize]);
                }
                Hole::Successor(at) => self.number("^bb", self.labels[op.successors[at].0 as usize]),
                Hole::Region { at, has_named_arguments, may_end_silently } => {
                    crate::with_stack(|| self.region(id, op.regions[at], has_named_arguments, may_end_silently))?
                }
            }
        }
        self.counts = outer.unwrap_or(self.counts);
        if self.options.locations {
            let Location { line, column, .. } = op.location;
            let written = ir.written_locations.get(&(line, column)).map(ToString::to_string);
            self.put(" ");
            self.put(&written.unwrap_or_else(|| format!("loc({}:{line}:{column})", quoted(&ir.file))));
        }
        self.put("\n");
        if self.out.len() >= CHUNK { self.flush() } else { Ok(()) }
    }

    #[inline]
    fn stencil(&mut self, id: OpId, is_at_home: bool) -> Rc<Stencil> {
        let purpose = [u64::from(is_at_home)];
        let task = Task::about(&self.session, self.ir, id, &purpose);
        self.stencils.recall(task, |stencil, _| stencil.clone()).unwrap_or_else(|| {
            self.ir.op(id).all_attrs().for_each(|attr| note_resources(attr, &mut self.resources));
            let cut = || Rc::new(Stencil::of(&self.session, self.ir, id, self.options.form, is_at_home));
            let size = |stencil: &Stencil| stencil.parts.iter().map(|(text, _)| text.len() / 64).sum();
            self.stencils.learn(task, cut, |stencil, _| Some((stencil.clone(), size(stencil))))
        })
    }

    fn region(
        &mut self,
        owner: OpId,
        entry: Option<BlockId>,
        has_named_arguments: bool,
        may_end_silently: bool,
    ) -> io::Result<()> {
        let (cx, ir, def) = (self.session.cx, self.ir, &self.session.cx[self.ir.kind(owner)]);
        self.put("{\n");
        (0..).zip(ir.blocks(entry)).for_each(|(label, block)| self.labels[block.0 as usize] = label);
        let is_implicit = |&last: &OpId| {
            let op = ir.op(last);
            let is_bare = op.operands.is_empty() && op.regions.is_empty() && op.extra.is_none();
            is_bare
                && cx[op.kind].has(cx.traits.implicit_terminator)
                && def.regions().any(|region| region.terminator == Some(op.kind))
        };
        let only_block = entry.filter(|_| may_end_silently && ir.blocks(entry).nth(1).is_none());
        let silent = only_block.and_then(|block| ir.block(block).last_op()).filter(is_implicit);
        let function = def.has(cx.traits.function).then_some(owner);
        for block in ir.blocks(entry) {
            let is_hollow = self.options.form == Form::Generic && ir.block(block).first_op().is_none();
            if Some(block) != entry || !has_named_arguments && (!ir.block(block).args.is_empty() || is_hollow) {
                self.block_header(block);
            }
            self.depth += 1;
            ir.ops(block).filter(|&op| Some(op) != silent).try_for_each(|op| self.op(op, function))?;
            self.depth -= 1;
        }
        self.indent();
        self.put("}");
        Ok(())
    }

    fn block_header(&mut self, block: BlockId) {
        let args = &self.ir.block(block).args;
        self.indent();
        self.number("^bb", self.labels[block.0 as usize]);
        for (at, &arg) in args.iter().enumerate() {
            self.put(if at == 0 { "(" } else { ", " });
            self.name(arg);
            self.put(": ");
            self.put(&type_text(self.session.cx, self.ir.type_of(arg)));
        }
        self.put(if args.is_empty() { ":\n" } else { "):\n" });
    }

    fn resources(&mut self) -> io::Result<()> {
        let resources = std::mem::take(&mut self.resources);
        for (at, blob) in resources.values().enumerate() {
            self.put(if at == 0 { "\n{-#\n  dialect_resources: {\n    builtin: {\n" } else { ",\n" });
            self.put(&format!(
                "      {}: \"0x{}",
                name_text(&blob.name),
                blob.alignment.get().map_or("", |digits| digits)
            ));
            self.flush()?;
            blob.bytes
                .get()
                .into_iter()
                .flat_map(|bytes| bytes.chunks(CHUNK))
                .try_for_each(|chunk| self.sink.write_all(hex(chunk).as_bytes()))?;
            self.put("\"");
        }
        self.put(if resources.is_empty() { "" } else { "\n    }\n  }\n#-}\n" });
        Ok(())
    }
}

fn note_resources(attr: &Attr, resources: &mut BTreeMap<Arc<str>, Arc<Blob>>) {
    match attr {
        Attr::Dense(dense) if let Storage::Resource(blob) = &dense.storage => {
            resources.extend(blob.arrived_bytes().map(|_| (blob.name.clone(), blob.clone())));
        }
        Attr::Dictionary(entries) => entries.iter().for_each(|(_, attr)| note_resources(attr, resources)),
        _ => attr.as_array().iter().for_each(|item| note_resources(item, resources)),
    }
}

//! Writes a compiled program as LLVM IR, in the form that the runtime calls.
//!
//! The region of an op becomes a function of its own. Those that come out alike are written once, so the layers of a
//! network that have one shape share their code.

use crate::constants::{Constants, escaped};
use crate::releases::{self, RELEASE};
use crate::units::{Code, Function};
use crate::writer::{Names, Writer, number, sort_lines};
use opforge_engine::eval::Val;
use opforge_engine::ir::*;
use opforge_engine::{Diagnostic, Session};
use rustc_hash::FxHashMap;
use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

pub(crate) const MAIN: &str = "opforge_main";
pub(crate) const SETUP: &str = "opforge_setup";

/// A function without branches is not worth optimising if it starts so many kernels, with so few ops for each.
const MANY_KERNELS: usize = 8;
const OPS_PER_KERNEL: usize = 40;

/// LLVM IR, and the constants that it asks the runtime for.
pub struct Emitted {
    pub(crate) code: Code,
    pub(crate) constants: Vec<Tensor>,
    pub(crate) has_setup: bool,
}

#[derive(Default)]
struct Globals {
    declarations: BTreeSet<String>,
    messages: FxHashMap<Arc<str>, usize>,
    constants: Vec<Attr>,
    kernels: FxHashMap<String, usize>,
    /// Those of the kernels, by number.
    functions: Vec<Function>,
    entries: Vec<Function>,
}

/// What belongs to one function.
#[derive(Default)]
struct Locals {
    names: Names,
    ops: RefCell<FxHashMap<OpId, usize>>,
    /// How each outlined region is passed on: its function and its frame.
    regions: RefCell<FxHashMap<BlockId, String>>,
    allocas: RefCell<String>,
    kernels: RefCell<BTreeSet<usize>>,
    /// A kernel is passed its messages, since they name places in the input, and would tell equal kernels apart.
    messages: Option<RefCell<FxHashMap<Arc<str>, usize>>>,
}

impl Locals {
    fn body(&self, prologue: &str, blocks: &str) -> String {
        format!("{{\n{}{prologue}br label %b0\n{blocks}}}\n", self.allocas.borrow())
    }
}

struct Emitter<'a> {
    writer: Writer<'a>,
    globals: RefCell<Globals>,
}

/// `entry` is the function to run. Any other function of the module is the setup that runs once before it.
pub fn emit(session: &Session, ir: &Ir, entry: OpId) -> Result<Emitted, Diagnostic> {
    let emitter = Emitter { writer: Writer::new(session, ir, Constants::default())?, globals: RefCell::default() };
    for function in ir.globals() {
        emitter.entry(function, if function == entry { MAIN } else { SETUP })?;
    }
    let Globals { declarations, messages, constants, functions, entries, .. } = emitter.globals.into_inner();
    let has_setup = ir.globals().len() > 1;
    let message = |(at, text): (usize, Arc<str>)| {
        format!("@message.{at} = private constant [{} x i8] c\"{}\\00\"\n", text.len() + 1, escaped(&text))
    };
    let for_entries = in_order(messages).map(message).chain(has_setup.then(|| releases::DEFINITION.into())).collect();
    let declarations = declarations.into_iter().map(|line| line + "\n").collect();
    let tensor = |attr: &Attr| if let Attr::Dense(dense) = attr { dense.tensor() } else { None };
    let constants = constants.iter().filter_map(tensor).collect();
    Ok(Emitted { code: Code { declarations, for_entries, kernels: functions, entries }, constants, has_setup })
}

/// Whether `op` has a region, or is given the function that was made of one.
pub(crate) fn starts_kernel(ir: &Ir, op: OpId) -> bool {
    let source = ir.op(op).operands.first().and_then(|&first| ir.producer(first));
    source.into_iter().chain([op]).any(|op| !ir.op(op).regions.is_empty())
}

fn in_order<T>(numbered: FxHashMap<T, usize>) -> impl Iterator<Item = (usize, T)> {
    numbered.into_iter().map(|(item, at)| (at, item)).collect::<BTreeMap<_, _>>().into_iter()
}

impl Emitter<'_> {
    fn spell(&self, val: &Val, locals: &Locals) -> Option<String> {
        match val {
            Val::Op(op) => Some(format!("op{}", number(&mut locals.ops.borrow_mut(), *op))),
            Val::Block(block) => locals.regions.borrow().get(block).cloned(),
            Val::Attr(Attr::Str(message)) => Some(self.message(message.clone(), locals)),
            Val::Attr(dense @ Attr::Dense(_)) => {
                let constants = &mut self.globals.borrow_mut().constants;
                constants.push(dense.clone());
                Some((constants.len() - 1).to_string())
            }
            _ => None,
        }
    }

    fn message(&self, text: Arc<str>, locals: &Locals) -> String {
        match &locals.messages {
            Some(passed) => format!("%message.{}", number(&mut passed.borrow_mut(), text)),
            None => format!("@message.{}", number(&mut self.globals.borrow_mut().messages, text)),
        }
    }

    fn entry(&self, function: OpId, name: &str) -> Result<(), Diagnostic> {
        let (writer, ir) = (&self.writer, self.writer.ir);
        let Some(&Some(entry)) = ir.op(function).regions.first() else {
            return Err(ir.error(writer.session.cx, function, "only functions can stand in a module that is compiled"));
        };
        let (locals, mut prologue) = (Locals::default(), String::new());
        for (slot, &arg) in ir.block(entry).args.iter().enumerate() {
            let (name, ty) = (writer.name(arg, &locals.names), writer.type_text(arg, function)?);
            prologue += &format!(
                "{name}.slot = getelementptr i64, ptr %frame, i64 {slot}\n{name} = load {ty}, ptr {name}.slot\n"
            );
        }
        let last_uses = if name == SETUP { releases::last_uses(ir, entry) } else { FxHashMap::default() };
        let (count, mut due) = (|| self.globals.borrow().constants.len(), FxHashMap::<_, String>::default());
        let blocks = writer.blocks(entry, &locals.names, |op| {
            let (first, text) = (count(), self.op(op, &locals)?);
            if let Some(&last) = last_uses.get(&op) {
                let release = |number| format!("call void {RELEASE}(ptr %frame, i64 {number})\n");
                due.entry(last).or_default().extend((first..count()).map(release));
            }
            Ok(text + &due.remove(&op).unwrap_or_default())
        })?;
        let kernels = ir.ops(entry).filter(|&op| starts_kernel(ir, op)).count();
        let only_starts_kernels = kernels >= MANY_KERNELS
            && ir.inner_blocks(function).count() == 1
            && ir.ops(entry).count() <= kernels * OPS_PER_KERNEL;
        self.globals.borrow_mut().entries.push(Function {
            head: format!("i32 @{name}(ptr %rt, ptr %frame) nounwind"),
            body: locals.body(&prologue, &blocks),
            kernels: locals.kernels.take(),
            is_optimized: !only_starts_kernels,
        });
        Ok(())
    }

    /// Makes a function of the region, and gives the instructions that fill its frame with what it captures.
    fn outline(&self, op: OpId, entry: BlockId, outer: &Locals) -> Result<String, Diagnostic> {
        let (writer, ir) = (&self.writer, self.writer.ir);
        let inner = Locals { messages: Some(RefCell::default()), ..Locals::default() };
        // The type of each field of the frame, and its name outside and inside.
        let (mut fields, mut params) = (Vec::new(), String::new());
        for value in ir.captures(ir.op(op)).into_iter().filter(|&value| !writer.is_immediate(value)) {
            fields.push((
                writer.type_text(value, op)?,
                writer.name(value, &outer.names),
                writer.name(value, &inner.names),
            ));
        }
        for &arg in &ir.block(entry).args {
            params += &format!(", {} {}", writer.type_text(arg, op)?, writer.name(arg, &inner.names));
        }
        let blocks = writer.blocks(entry, &inner.names, |op| self.op(op, &inner))?;
        for (at, text) in inner.messages.iter().flat_map(|messages| in_order(messages.take())) {
            fields.push(("ptr".to_owned(), self.message(text, outer), format!("%message.{at}")));
        }
        let layout = format!("{{{}}}", fields.iter().map(|(ty, ..)| &**ty).collect::<Vec<_>>().join(", "));
        let (frame, mut stores, mut loads) =
            (format!("%frame{}", outer.regions.borrow().len()), String::new(), String::new());
        for (at, (ty, outside, inside)) in fields.iter().enumerate() {
            let field = |frame: &str| format!("{frame}.{at} = getelementptr {layout}, ptr {frame}, i32 0, i32 {at}");
            stores += &format!("{}\nstore {ty} {outside}, ptr {frame}.{at}\n", field(&frame));
            loads += &format!("{}\n{inside} = load {ty}, ptr %outer.{at}\n", field("%outer"));
        }
        let (mut globals, body) = (self.globals.borrow_mut(), inner.body(&loads, &blocks));
        let known = globals.kernels.len();
        let kernel = number(&mut globals.kernels, format!("{params}{body}"));
        let name = format!("@kernel.{kernel}");
        if kernel == known {
            let (head, kernels) = (format!("i32 {name}(ptr %rt, ptr %outer{params}) nounwind"), inner.kernels.take());
            globals.functions.push(Function { head, body, kernels, is_optimized: true });
        }
        *outer.allocas.borrow_mut() += &format!("{frame} = alloca {layout}\n");
        outer.regions.borrow_mut().insert(entry, format!("ptr {name}, ptr {frame}"));
        outer.kernels.borrow_mut().insert(kernel);
        Ok(stores)
    }

    fn op(&self, id: OpId, locals: &Locals) -> Result<String, Diagnostic> {
        let (ir, op) = (self.writer.ir, self.writer.ir.op(id));
        if op.attrs.iter().any(|attr| matches!(attr, Attr::Dense(dense) if dense.tensor().is_none())) {
            return Err(ir.error(self.writer.session.cx, id, "its elements are not in the file"));
        }
        let outlined =
            op.regions.iter().flatten().map(|&entry| opforge_engine::with_stack(|| self.outline(id, entry, locals)));
        let mut text = outlined.collect::<Result<String, _>>()?;
        let written = self.writer.instructions(id, &locals.names, &|val| self.spell(val, locals))?;
        text += &sort_lines(&written, &mut self.globals.borrow_mut().declarations, &mut locals.allocas.borrow_mut());
        Ok(text)
    }
}

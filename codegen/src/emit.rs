//! Writes a compiled program as LLVM IR, in the form that the runtime calls.
//!
//! The region of an op becomes a function of its own. Those that come out alike are written once, so the layers of a
//! network that have one shape share their code.

use crate::constants::{Constants, escaped};
use crate::writer::{Names, Writer, number};
use opforge_engine::eval::Val;
use opforge_engine::ir::*;
use opforge_engine::{Diagnostic, Session};
use rustc_hash::FxHashMap;
use std::cell::RefCell;
use std::collections::BTreeSet;

pub(crate) const MAIN: &str = "opforge_main";
pub(crate) const SETUP: &str = "opforge_setup";

/// LLVM IR, and the constants that it asks the runtime for.
pub struct Emitted {
    pub(crate) text: String,
    pub(crate) constants: Vec<Tensor>,
    pub(crate) has_setup: bool,
}

#[derive(Default)]
struct Globals {
    declarations: BTreeSet<String>,
    messages: FxHashMap<String, usize>,
    constants: Vec<Attr>,
    kernels: FxHashMap<String, usize>,
    text: String,
}

/// What belongs to one function.
#[derive(Default)]
struct Locals {
    names: Names,
    ops: RefCell<FxHashMap<OpId, usize>>,
    /// How each outlined region is passed on: its function and its frame.
    regions: RefCell<FxHashMap<BlockId, String>>,
    allocas: RefCell<String>,
    /// An outlined region gets its messages through its frame, or each would name another line and none be alike.
    messages: Option<RefCell<Vec<Attr>>>,
}

impl Locals {
    fn function(&self, prologue: &str, blocks: &str) -> String {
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
    let Globals { declarations, constants, text, .. } = emitter.globals.into_inner();
    let tensor = |attr: &Attr| if let Attr::Dense(dense) = attr { dense.tensor() } else { None };
    Ok(Emitted {
        text: declarations.into_iter().map(|line| line + "\n").chain([text]).collect(),
        constants: constants.iter().filter_map(tensor).collect(),
        has_setup: ir.globals().len() > 1,
    })
}

impl Emitter<'_> {
    fn spell(&self, val: &Val, locals: &Locals) -> Option<String> {
        let mut globals = self.globals.borrow_mut();
        match val {
            Val::Op(op) => Some(format!("op{}", number(&mut locals.ops.borrow_mut(), *op))),
            Val::Block(block) => locals.regions.borrow().get(block).cloned(),
            Val::Attr(message @ Attr::Str(_)) if let Some(messages) = &locals.messages => {
                messages.borrow_mut().push(message.clone());
                Some(format!("%message{}", messages.borrow().len()))
            }
            Val::Attr(Attr::Str(message)) => {
                let name = format!("@message.{}", number(&mut globals.messages, message.to_string()));
                let (length, bytes) = (message.len() + 1, escaped(message));
                globals.declarations.insert(format!("{name} = private constant [{length} x i8] c\"{bytes}\\00\""));
                Some(name)
            }
            Val::Attr(dense @ Attr::Dense(_)) => {
                globals.constants.push(dense.clone());
                Some((globals.constants.len() - 1).to_string())
            }
            _ => None,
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
        let body = locals.function(&prologue, &self.blocks(entry, &locals)?);
        self.globals.borrow_mut().text += &format!("define i32 @{name}(ptr %rt, ptr %frame) nounwind {body}");
        Ok(())
    }

    /// Makes a function of the region, and gives the instructions that fill its frame with what it captures.
    fn outline(&self, op: OpId, entry: BlockId, outer: &Locals) -> Result<String, Diagnostic> {
        let (writer, ir) = (&self.writer, self.writer.ir);
        let inner = Locals { messages: Some(RefCell::default()), ..Locals::default() };
        let mut params = String::new();
        for &arg in &ir.block(entry).args {
            params += &format!(", {} {}", writer.type_text(arg, op)?, writer.name(arg, &inner.names));
        }
        // The type of each field, and its names outside and inside.
        let mut fields = Vec::new();
        for value in ir.captures(ir.op(op)).into_iter().filter(|&value| !writer.is_immediate(value)) {
            fields.push([
                writer.type_text(value, op)?,
                writer.name(value, &outer.names),
                writer.name(value, &inner.names),
            ]);
        }
        let blocks = self.blocks(entry, &inner)?;
        for (number, message) in (1..).zip(inner.messages.iter().flat_map(RefCell::take)) {
            let outside = self.spell(&Val::Attr(message), outer).unwrap_or_default();
            fields.push(["ptr".to_owned(), outside, format!("%message{number}")]);
        }
        let types: Vec<_> = fields.iter().map(|[ty, ..]| ty.as_str()).collect();
        let (layout, frame) = (format!("{{{}}}", types.join(", ")), format!("%frame{}", outer.regions.borrow().len()));
        let (mut stores, mut loads) = (String::new(), String::new());
        for (at, [ty, outside, inside]) in fields.iter().enumerate() {
            let field = |frame: &str| format!("{frame}.{at} = getelementptr {layout}, ptr {frame}, i32 0, i32 {at}");
            stores += &format!("{}\nstore {ty} {outside}, ptr {frame}.{at}\n", field(&frame));
            loads += &format!("{}\n{inside} = load {ty}, ptr %outer.{at}\n", field("%outer"));
        }
        let definition = format!("(ptr %rt, ptr %outer{params}) nounwind {}", inner.function(&loads, &blocks));
        let mut globals = self.globals.borrow_mut();
        let known = globals.kernels.len();
        let kernel = number(&mut globals.kernels, definition.clone());
        if kernel == known {
            globals.text += &format!("define internal i32 @kernel.{kernel}{definition}");
        }
        *outer.allocas.borrow_mut() += &format!("{frame} = alloca {layout}\n");
        outer.regions.borrow_mut().insert(entry, format!("ptr @kernel.{kernel}, ptr {frame}"));
        Ok(stores)
    }

    fn blocks(&self, entry: BlockId, locals: &Locals) -> Result<String, Diagnostic> {
        self.writer.blocks(entry, &locals.names, |op| self.op(op, locals))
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
        for line in written.lines() {
            match line.split_once(" = ") {
                _ if line.starts_with("declare ") => _ = self.globals.borrow_mut().declarations.insert(line.to_owned()),
                // In a loop, it would take more of the stack on each trip.
                Some((_, instruction)) if instruction.starts_with("alloca ") => {
                    *locals.allocas.borrow_mut() += &format!("{line}\n")
                }
                _ => text += &format!("{line}\n"),
            }
        }
        Ok(text)
    }
}

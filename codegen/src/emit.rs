//! Writes a module as LLVM IR. Each op gives its own instructions; this file does functions, blocks and names.
//!
//! The region of an op becomes a function of its own. Those that come out alike are written once, so the layers of a
//! network that have one shape share their code.

use opforge_engine::eval::{Evaluator, Val};
use opforge_engine::ir::*;
use opforge_engine::program::MethodId;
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

/// The names inside one function, numbered in the order of their first use.
#[derive(Default)]
struct Locals {
    values: FxHashMap<ValueId, usize>,
    blocks: FxHashMap<BlockId, usize>,
    ops: FxHashMap<OpId, usize>,
    /// How each outlined region is passed on: its function and its frame.
    regions: FxHashMap<BlockId, String>,
    allocas: String,
}

struct Emitter<'a> {
    session: &'a Session<'a>,
    ir: &'a Ir,
    instructions: MethodId,
    /// The values that are written in place.
    immediates: FxHashMap<ValueId, String>,
    globals: RefCell<Globals>,
}

fn number<K: std::hash::Hash + Eq>(names: &mut FxHashMap<K, usize>, key: K) -> usize {
    let next = names.len();
    *names.entry(key).or_insert(next)
}

/// `entry` is the function to run. Any other function of the module is the setup that runs once before it.
pub fn emit(session: &Session, ir: &Ir, entry: OpId) -> Result<Emitted, Diagnostic> {
    let cx = session.cx;
    let method = |name| cx.method_named(name).ok_or_else(|| Diagnostic::new("the interface `Emitted` is not declared"));
    let (instructions, immediate) = (method("instructions")?, method("immediate")?);
    let mut immediates = FxHashMap::default();
    for op in ir.walk().into_iter().filter(|&op| cx[ir.op(op).kind].methods.iter().any(|(own, _)| *own == immediate)) {
        let text = Evaluator::at(session, ir, op).method(immediate, op, &[]).map_err(|stop| stop.at(cx, ir, op))?;
        if let (Some(result), Val::Str(text)) = (ir.op(op).results().next(), text) {
            immediates.insert(result, text.to_string());
        }
    }
    let emitter = Emitter { session, ir, instructions, immediates, globals: RefCell::default() };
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
    fn type_text(&self, value: ValueId, user: OpId) -> Result<String, Diagnostic> {
        let mut evaluator = Evaluator::at(self.session, self.ir, user);
        let text = evaluator.hook("llvm.spell", vec![Val::Type(self.ir.type_of(value))]);
        Ok(evaluator.show(&text.map_err(|stop| stop.at(self.session.cx, self.ir, user))?))
    }

    fn name(&self, value: ValueId, locals: &mut Locals) -> String {
        self.immediates.get(&value).cloned().unwrap_or_else(|| format!("%v{}", number(&mut locals.values, value)))
    }

    fn spell(&self, val: &Val, locals: &mut Locals) -> Option<String> {
        let mut globals = self.globals.borrow_mut();
        Some(match val {
            Val::Value(value, _) => self.name(*value, locals),
            Val::Op(op) => format!("op{}", number(&mut locals.ops, *op)),
            Val::Block(block) => locals
                .regions
                .get(block)
                .cloned()
                .unwrap_or_else(|| format!("%b{}", number(&mut locals.blocks, *block))),
            Val::Attr(Attr::Str(message)) => {
                let name = format!("@message.{}", number(&mut globals.messages, message.to_string()));
                let plain = |byte: u8| byte == b' ' || byte.is_ascii_graphic() && !b"\"\\".contains(&byte);
                let bytes: String = message
                    .bytes()
                    .map(|byte| if plain(byte) { char::from(byte).into() } else { format!("\\{byte:02X}") })
                    .collect();
                globals
                    .declarations
                    .insert(format!("{name} = private constant [{} x i8] c\"{bytes}\\00\"", message.len() + 1));
                name
            }
            Val::Attr(dense @ Attr::Dense(_)) => {
                globals.constants.push(dense.clone());
                (globals.constants.len() - 1).to_string()
            }
            _ => return None,
        })
    }

    fn entry(&self, function: OpId, name: &str) -> Result<(), Diagnostic> {
        let Some(&Some(entry)) = self.ir.op(function).regions.first() else {
            return Err(self.ir.error(
                self.session.cx,
                function,
                "only functions can stand in a module that is compiled",
            ));
        };
        let (mut locals, mut prologue) = (Locals::default(), String::new());
        for (slot, &arg) in self.ir.block(entry).args.iter().enumerate() {
            let (name, ty) = (self.name(arg, &mut locals), self.type_text(arg, function)?);
            prologue += &format!(
                "{name}.slot = getelementptr i64, ptr %frame, i64 {slot}\n{name} = load {ty}, ptr {name}.slot\n"
            );
        }
        let body = self.body(entry, locals, &prologue)?;
        self.globals.borrow_mut().text += &format!("define i32 @{name}(ptr %rt, ptr %frame) nounwind {body}");
        Ok(())
    }

    /// Makes a function of the region, and gives the instructions that fill its frame with what it captures.
    fn outline(&self, op: OpId, entry: BlockId, outer: &mut Locals) -> Result<String, Diagnostic> {
        let (ir, mut inner) = (self.ir, Locals::default());
        let captures: Vec<_> =
            ir.captures(ir.op(op)).into_iter().filter(|value| !self.immediates.contains_key(value)).collect();
        let types = captures.iter().map(|&value| self.type_text(value, op)).collect::<Result<Vec<_>, _>>()?;
        let (layout, frame) = (format!("{{{}}}", types.join(", ")), format!("%frame{}", outer.regions.len()));
        let (mut stores, mut loads, mut params) = (String::new(), String::new(), String::new());
        for (at, (&value, ty)) in captures.iter().zip(&types).enumerate() {
            let field = |frame: &str| format!("{frame}.{at} = getelementptr {layout}, ptr {frame}, i32 0, i32 {at}");
            stores += &format!("{}\nstore {ty} {}, ptr {frame}.{at}\n", field(&frame), self.name(value, outer));
            loads += &format!("{}\n{} = load {ty}, ptr %outer.{at}\n", field("%outer"), self.name(value, &mut inner));
        }
        for &arg in &ir.block(entry).args {
            params += &format!(", {} {}", self.type_text(arg, op)?, self.name(arg, &mut inner));
        }
        let definition = format!("(ptr %rt, ptr %outer{params}) nounwind {}", self.body(entry, inner, &loads)?);
        let mut globals = self.globals.borrow_mut();
        let known = globals.kernels.len();
        let kernel = number(&mut globals.kernels, definition.clone());
        if kernel == known {
            globals.text += &format!("define internal i32 @kernel.{kernel}{definition}");
        }
        outer.allocas += &format!("{frame} = alloca {layout}\n");
        outer.regions.insert(entry, format!("ptr @kernel.{kernel}, ptr {frame}"));
        Ok(stores)
    }

    fn body(&self, entry: BlockId, locals: Locals, prologue: &str) -> Result<String, Diagnostic> {
        let (ir, locals) = (self.ir, RefCell::new(locals));
        let mut incoming = FxHashMap::<ValueId, Vec<String>>::default();
        let mut blocks = Vec::new();
        for block in ir.blocks(Some(entry)) {
            let label = format!("b{}", number(&mut locals.borrow_mut().blocks, block));
            let text = ir.ops(block).map(|op| self.op(op, &locals)).collect::<Result<String, _>>()?;
            // An op may start blocks of its own, so the terminator stands under the last label.
            let last_label = text.lines().filter_map(|line| line.strip_suffix(':')).next_back().unwrap_or(&label);
            for (arg, passed) in ir.block(block).last_op().into_iter().flat_map(|last| self.passed_values(last)) {
                incoming
                    .entry(arg)
                    .or_default()
                    .push(format!("[{}, %{last_label}]", self.name(passed, &mut locals.borrow_mut())));
            }
            blocks.push((block, label, text));
        }
        let mut locals = locals.into_inner();
        let mut body = format!("{{\n{}{prologue}br label %b0\n", locals.allocas);
        for (block, label, text) in blocks {
            body += &format!("{label}:\n");
            for &arg in ir.block(block).args.iter().filter(|_| block != entry) {
                let (name, ty) = (
                    self.name(arg, &mut locals),
                    self.type_text(arg, ir.block(block).parent().unwrap_or(ir.module()))?,
                );
                body += &format!("{name} = phi {ty} {}\n", incoming.remove(&arg).unwrap_or_default().join(", "));
            }
            body += &text;
        }
        Ok(body + "}\n")
    }

    /// Each argument of a successor of `op`, with the value that it gets.
    fn passed_values(&self, op: OpId) -> Vec<(ValueId, ValueId)> {
        let op = self.ir.op(op);
        let edges = op.edges(&self.session.cx[op.kind]).into_iter();
        edges
            .flat_map(|(block, passed)| self.ir.block(block).args.iter().copied().zip(passed.iter().copied()))
            .collect()
    }

    fn op(&self, id: OpId, locals: &RefCell<Locals>) -> Result<String, Diagnostic> {
        let (cx, ir, op) = (self.session.cx, self.ir, self.ir.op(id));
        if op.results().next().is_some_and(|result| self.immediates.contains_key(&result)) {
            return Ok(String::new());
        }
        let is_name = |name: &str| name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_.".contains(&byte));
        for attr in &op.attrs {
            match attr {
                Attr::Symbol(name) if !is_name(name) => {
                    return Err(ir.error(cx, id, "a symbol may have only letters, digits, `_` and `.`"));
                }
                Attr::Dense(dense) if dense.tensor().is_none() => {
                    return Err(ir.error(cx, id, "its elements are not in the file"));
                }
                _ => {}
            }
        }
        let outlined = op
            .regions
            .iter()
            .flatten()
            .map(|&entry| opforge_engine::with_stack(|| self.outline(id, entry, &mut locals.borrow_mut())));
        let mut text = outlined.collect::<Result<String, _>>()?;
        let speller = |val: &Val| self.spell(val, &mut locals.borrow_mut());
        let written = Evaluator::at(self.session, ir, id).spelling(&speller).method(self.instructions, id, &[]);
        let Val::Str(written) = written.map_err(|stop| stop.at(cx, ir, id))? else {
            return Err(ir.error(cx, id, "LLVM has no instruction for it"));
        };
        for line in written.lines() {
            match line.split_once(" = ") {
                _ if line.starts_with("declare ") => _ = self.globals.borrow_mut().declarations.insert(line.to_owned()),
                // In a loop, it would take more of the stack on each trip.
                Some((_, instruction)) if instruction.starts_with("alloca ") => {
                    locals.borrow_mut().allocas += &format!("{line}\n")
                }
                _ => text += &format!("{line}\n"),
            }
        }
        Ok(text)
    }
}

//! Writes the kernels of a program as one module of LLVM IR.
//!
//! The body of each is a function like those of the host, which the entry that the target writes calls.

use crate::constants::Constants;
use crate::units::Unit;
use crate::writer::{Names, Writer, number, sort_lines};
use crate::{Machine, Output};
use opforge_devices::Kernel;
use opforge_engine::eval::Val;
use opforge_engine::ir::*;
use opforge_engine::{Diagnostic, Session};
use rustc_hash::FxHashMap;
use std::cell::RefCell;
use std::collections::BTreeSet;

/// In the instructions of an op, it stands for the number of a message that has only the op's place.
const SITE: &str = "@opforge_site";

pub struct KernelCode {
    pub text: String,
    pub kernels: Vec<Kernel>,
    /// Those of the checks, by number.
    pub messages: Vec<String>,
}

impl KernelCode {
    pub fn compile(&self, machine: &Machine, output: Output) -> Result<Vec<u8>, Diagnostic> {
        machine.compile_unit(&Unit { text: self.text.clone(), is_optimized: true }, output)
    }
}

pub fn emit_kernels(session: &Session, ir: &Ir) -> Result<KernelCode, Diagnostic> {
    let (cx, writer) = (session.cx, Writer::new(session, ir, Constants::default())?);
    let mut text = writer.ask("kernel_code.prelude", Val::None, ir.module())?;
    let (messages, mut declarations, mut kernels) = (RefCell::new(Vec::new()), BTreeSet::new(), Vec::new());
    for function in ir.globals() {
        let (Some(entry), Some(name), Some(&Attr::Int(shared_bytes, _))) = (
            ir.inner_blocks(function).next(),
            cx.symbol_name(ir, function),
            ir.attr_named(cx, function, "shared_bytes"),
        ) else {
            return Err(ir.error(cx, function, "only kernels can stand in the module of a device"));
        };
        let (names, ops, mut allocas) = (Names::default(), RefCell::new(FxHashMap::default()), String::new());
        let spell = |val: &Val| match val {
            Val::Op(op) => Some(format!("op{}", number(&mut ops.borrow_mut(), *op))),
            Val::Attr(Attr::Str(message)) => {
                messages.borrow_mut().push(message.to_string());
                Some(format!("inttoptr (i64 {} to ptr)", messages.borrow().len()))
            }
            _ => None,
        };
        text += &format!("\ndefine internal i32 @{name}.body(ptr %rt");
        for &argument in &ir.block(entry).args {
            text += &format!(", {} {}", writer.type_text(argument, function)?, writer.name(argument, &names));
        }
        let blocks = writer.blocks(entry, &names, |op| {
            let mut written = writer.instructions(op, &names, &spell)?;
            if written.contains(SITE) {
                messages.borrow_mut().push(ir.origin(cx, ir.op(op).location));
                written = written.replace(SITE, &messages.borrow().len().to_string());
            }
            Ok(sort_lines(&written, &mut declarations, &mut allocas))
        })?;
        text += &format!(") alwaysinline convergent nounwind {{\n{allocas}br label %b0\n{blocks}}}\n");
        text += &writer.ask("kernel_code.entry", Val::Op(function), function)?;
        kernels.push(Kernel { name: name.to_owned(), shared_bytes: shared_bytes as u32 });
    }
    let is_defined = |line: &String| line.contains("@opforge_fail(");
    text.extend(declarations.into_iter().filter(|line| !is_defined(line)).map(|line| format!("\n{line}")));
    Ok(KernelCode { text, kernels, messages: messages.into_inner() })
}

//! Writes a module of the llvm dialect as LLVM IR, symbol for symbol.

use crate::writer::{Names, Writer};
use opforge_engine::eval::Val;
use opforge_engine::ir::*;
use opforge_engine::{Diagnostic, Session};
use std::collections::BTreeSet;

pub fn translate(session: &Session, ir: &Ir) -> Result<String, Diagnostic> {
    let (cx, writer) = (session.cx, Writer::new(session, ir)?);
    let mut text = writer.ask("llvm.module_text", Val::Op(ir.module()), ir.module())?;
    let mut declarations = BTreeSet::new();
    for symbol in ir.globals() {
        if let Some(result) = ir.op(symbol).results().next().filter(|&result| !writer.is_immediate(result)) {
            let ty = writer.type_text(result, symbol)?;
            return Err(ir.error(cx, symbol, format!("LLVM IR computes a {ty} only inside a function")));
        }
        let names = Names::default();
        text += &writer.instructions(symbol, &names, &|_| None)?;
        // Any other region gives a constant, which its op has written itself.
        let is_function = cx[ir.op(symbol).kind].has(cx.traits.control_flow);
        if let Some(entry) = ir.inner_blocks(symbol).next().filter(|_| is_function) {
            let write = |op| {
                let written = writer.instructions(op, &names, &|_| None)?;
                let (declared, own): (Vec<_>, Vec<_>) = written.lines().partition(|line| line.starts_with("declare "));
                declarations.extend(declared.into_iter().map(|line| format!("{line}\n")));
                Ok(own.into_iter().flat_map(|line| ["  ", line, "\n"]).collect())
            };
            text += &format!(" {{\n{}}}\n", writer.blocks(entry, &names, write)?);
        }
        text += "\n";
    }
    text.extend(declarations);
    Ok(text)
}

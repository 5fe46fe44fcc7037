//! Writes a module of the llvm dialect as LLVM IR, symbol for symbol.

use crate::constants::{Constants, MARK, Nest};
use crate::writer::{Names, Writer};
use opforge_engine::eval::Val;
use opforge_engine::ir::*;
use opforge_engine::{Diagnostic, Session};
use std::collections::BTreeSet;
use std::io::{self, BufWriter, Write};

/// LLVM IR whose large constants are spelled out only while it is written.
pub struct Translation {
    text: String,
    put_off: Vec<Nest>,
}

impl Translation {
    pub fn write(&self, sink: &mut dyn Write) -> io::Result<()> {
        let mut sink = BufWriter::with_capacity(1 << 16, sink);
        for (at, piece) in self.text.split(MARK).enumerate() {
            match piece.parse().ok().filter(|_| at % 2 == 1).and_then(|number: usize| self.put_off.get(number)) {
                Some(constant) => constant.write(&mut sink)?,
                None => sink.write_all(piece.as_bytes())?,
            }
        }
        sink.flush()
    }
}

pub fn translate(session: &Session, ir: &Ir) -> Result<Translation, Diagnostic> {
    let constants = Constants { put_off: Some(Default::default()), ..Constants::default() };
    let (cx, writer) = (session.cx, Writer::new(session, ir, constants)?);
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
    Ok(Translation { text, put_off: writer.constants.put_off.unwrap_or_default().into_inner() })
}

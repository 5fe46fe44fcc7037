//! Writes the kernels of a program in WGSL. Each op gives its own statements; this file does regions and names.

use crate::writer::number;
use opforge_devices::{Access, BufferArgument, Kernel, Shader};
use opforge_engine::eval::{Evaluator, Speller, Spellings, Val};
use opforge_engine::ir::*;
use opforge_engine::program::MethodId;
use opforge_engine::{Diagnostic, Session};
use rustc_hash::FxHashMap;
use std::cell::RefCell;

pub struct WgslCode {
    pub shaders: Vec<Shader>,
    pub kernels: Vec<Kernel>,
    /// Those of the checks, by number.
    pub messages: Vec<String>,
}

struct Emitter<'a> {
    session: &'a Session<'a>,
    ir: &'a Ir,
    /// The functions of `wgsl.Written`.
    statements: MethodId,
    literal: MethodId,
    declaration: MethodId,
    binding: MethodId,
    spellings: Spellings,
    /// They are numbered through the module, since some values are declared there.
    names: RefCell<FxHashMap<ValueId, usize>>,
    literals: FxHashMap<ValueId, String>,
    messages: RefCell<Vec<String>>,
    /// The kernel that is being written. Its text holds the declarations so far.
    shader: Shader,
}

pub fn emit_wgsl(session: &Session, ir: &Ir) -> Result<WgslCode, Diagnostic> {
    let cx = session.cx;
    let method = |name| cx.method_named(name).ok_or_else(|| Diagnostic::new("`wgsl.Written` is not declared"));
    let mut emitter = Emitter {
        session,
        ir,
        statements: method("wgsl_statements")?,
        literal: method("wgsl_literal")?,
        declaration: method("wgsl_declaration")?,
        binding: method("wgsl_binding")?,
        spellings: Default::default(),
        names: Default::default(),
        literals: Default::default(),
        messages: Default::default(),
        shader: Default::default(),
    };
    let (mut shaders, mut kernels) = (Vec::new(), Vec::new());
    for function in ir.globals() {
        let (Some(name), Some(&Attr::Int(count, _))) =
            (cx.symbol_name(ir, function), ir.attr_named(cx, function, "argument_count"))
        else {
            return Err(ir.error(cx, function, "only kernels can stand in the module of a device"));
        };
        emitter.shader =
            Shader { entry: entry_name(name, shaders.len()), argument_count: count as usize, ..Default::default() };
        let text = emitter.op(function)?;
        shaders.push(Shader { text: format!("{}{text}\n", emitter.shader.text), ..emitter.shader.clone() });
        kernels.push(Kernel { name: name.to_owned(), shared_bytes: 0 });
    }
    Ok(WgslCode { shaders, kernels, messages: emitter.messages.into_inner() })
}

/// The input may name a kernel anything, also a word of WGSL.
fn entry_name(name: &str, number: usize) -> String {
    let prefix = format!("k{number}_");
    let own = name.strip_prefix(&prefix).unwrap_or(name).chars();
    prefix + &own.map(|c| if c.is_ascii_alphanumeric() { c } else { '_' }).collect::<String>()
}

impl Emitter<'_> {
    fn has(&self, op: OpId, method: MethodId) -> bool {
        self.session.cx[self.ir.op(op).kind].methods.iter().any(|(own, _)| *own == method)
    }

    fn name(&self, value: ValueId) -> String {
        let numbered = || format!("v{}", number(&mut self.names.borrow_mut(), value));
        self.literals.get(&value).cloned().unwrap_or_else(numbered)
    }

    /// What `method` of `op` gives, if the op has it. `regions` has the text of each of its regions.
    fn text(&self, method: MethodId, op: OpId, regions: &[(BlockId, String)]) -> Result<Option<String>, Diagnostic> {
        if !self.has(op, method) {
            return Ok(None);
        }
        let speller: Speller = &|val| match val {
            Val::Value(value, _) => Some(self.name(*value)),
            Val::Op(_) => Some(self.shader.entry.clone()),
            Val::Block(block) => regions.iter().find(|(own, _)| own == block).map(|(_, text)| text.clone()),
            Val::Attr(Attr::Str(message)) => {
                self.messages.borrow_mut().push(message.to_string());
                Some(format!("{}u", self.messages.borrow().len()))
            }
            _ => None,
        };
        let written = self.spellings.of(self.session, self.ir, op, method, [speller, &|_| None]);
        written.map_err(|stop| stop.at(self.session.cx, self.ir, op))
    }

    fn op(&mut self, op: OpId) -> Result<String, Diagnostic> {
        let (cx, ir) = (self.session.cx, self.ir);
        let result = ir.op(op).results().next();
        if let (Some(result), Some(text)) = (result, self.text(self.literal, op, &[])?) {
            self.literals.insert(result, text);
            return Ok(String::new());
        }
        if let Some(text) = self.text(self.declaration, op, &[])? {
            let place = if text.starts_with("enable ") { &mut self.shader.directives } else { &mut self.shader.text };
            place.extend([&text, "\n"]);
        }
        if let Some(result) = result.filter(|_| self.has(op, self.binding)) {
            let given = Evaluator::at(self.session, ir, op).method(self.binding, op, &[]);
            let given = given.map_err(|stop| stop.at(cx, ir, op))?;
            let (position, access, alignment) = match *given.items() {
                [Val::Int(position), Val::Int(access @ 0..=2), Val::Int(alignment @ 1..)]
                    if (position as usize) < self.shader.argument_count =>
                {
                    (
                        position as usize,
                        [Access::Read, Access::Write, Access::Atomic][access as usize],
                        alignment as u64,
                    )
                }
                _ => return Err(ir.error(cx, op, "it is no argument of its kernel")),
            };
            self.shader.buffers.push(BufferArgument { name: self.name(result), position, access, alignment });
        }
        let mut regions = Vec::new();
        for &block in ir.op(op).regions.iter().flatten() {
            let mut text = String::new();
            for inner in ir.ops(block) {
                let written = opforge_engine::with_stack(|| self.op(inner))?;
                text.extend(written.lines().flat_map(|line| ["  ", line, "\n"]));
            }
            regions.push((block, text));
        }
        self.text(self.statements, op, &regions)?.ok_or_else(|| ir.error(cx, op, "it cannot be written in WGSL"))
    }
}

//! Writes the body of a function as LLVM IR. Each op gives its own instructions; this file does blocks and names.

use crate::constants::Constants;
use opforge_engine::eval::{Evaluator, Speller, Spellings, Val};
use opforge_engine::ir::*;
use opforge_engine::program::MethodId;
use opforge_engine::{Diagnostic, Session};
use rustc_hash::FxHashMap;
use std::cell::RefCell;
use std::collections::BTreeSet;

/// The names inside one function, numbered in the order of their first use.
#[derive(Default)]
pub(crate) struct Names {
    values: RefCell<FxHashMap<ValueId, usize>>,
    blocks: RefCell<FxHashMap<BlockId, usize>>,
}

pub(crate) struct Writer<'a> {
    pub session: &'a Session<'a>,
    pub ir: &'a Ir,
    pub constants: Constants,
    instructions: MethodId,
    /// The values that are written in place.
    immediates: FxHashMap<ValueId, String>,
    spellings: Spellings,
    types: RefCell<FxHashMap<Type, String>>,
}

pub(crate) fn number<K: std::hash::Hash + Eq>(names: &mut FxHashMap<K, usize>, key: K) -> usize {
    let next = names.len();
    *names.entry(key).or_insert(next)
}

/// The lines of an op that stay in its place. The others belong to the module, or to the start of the function.
pub(crate) fn sort_lines(written: &str, declarations: &mut BTreeSet<String>, allocas: &mut String) -> String {
    let mut own = String::new();
    for line in written.lines() {
        match line.split_once(" = ") {
            _ if line.starts_with("declare ") || line.starts_with('@') => _ = declarations.insert(line.to_owned()),
            // In a loop, it would take more of the stack on each trip.
            Some((_, instruction)) if instruction.starts_with("alloca ") => allocas.extend([line, "\n"]),
            _ => own.extend([line, "\n"]),
        }
    }
    own
}

impl Names {
    fn label(&self, block: BlockId) -> String {
        format!("b{}", number(&mut self.blocks.borrow_mut(), block))
    }
}

impl<'a> Writer<'a> {
    pub fn new(session: &'a Session<'a>, ir: &'a Ir, constants: Constants) -> Result<Self, Diagnostic> {
        let cx = session.cx;
        let method =
            |name| cx.method_named(name).ok_or_else(|| Diagnostic::new("the interface `Emitted` is not declared"));
        let (instructions, immediate) = (method("instructions")?, method("immediate")?);
        let (immediates, spellings, types) = Default::default();
        let mut writer = Self { session, ir, constants, instructions, immediates, spellings, types };
        for op in ir.walk() {
            if let (Some(result), Some(text)) = (ir.op(op).results().next(), writer.text(immediate, op, &|_| None)?) {
                writer.immediates.insert(result, text);
            }
        }
        Ok(writer)
    }

    /// What `method` of `op` gives, if the op has it.
    fn text(&self, method: MethodId, op: OpId, speller: Speller) -> Result<Option<String>, Diagnostic> {
        let (cx, ir) = (self.session.cx, self.ir);
        if !cx[ir.op(op).kind].methods.iter().any(|(own, _)| *own == method) {
            return Ok(None);
        }
        let is_missing = |attr: &Attr| matches!(attr, Attr::Dense(dense) if dense.is_missing());
        if ir.op(op).attrs.iter().any(is_missing) {
            return Err(ir.error(cx, op, "its elements are not in the file"));
        }
        let written = self.spellings.of(self.session, ir, op, method, [speller, &|val| self.constants.spell(val)]);
        if self.constants.has_failed.take() {
            return Err(ir.error(cx, op, "its constant cannot be written as LLVM IR"));
        }
        written.map_err(|stop| stop.at(cx, ir, op))
    }

    /// What the function `name` of the language gives for `argument`. An error is placed at `op`.
    pub fn ask(&self, name: &str, argument: Val, op: OpId) -> Result<String, Diagnostic> {
        let speller = |val: &Val| self.constants.spell(val);
        let mut evaluator = Evaluator::at(self.session, self.ir, op).spelling(&speller);
        let text = evaluator.hook(name, vec![argument]);
        Ok(evaluator.show(&text.map_err(|stop| stop.at(self.session.cx, self.ir, op))?))
    }

    pub fn type_text(&self, value: ValueId, user: OpId) -> Result<String, Diagnostic> {
        let ty = self.ir.type_of(value);
        if let Some(known) = self.types.borrow().get(&ty) {
            return Ok(known.clone());
        }
        self.ask("llvm.spell", Val::Type(ty), user).inspect(|text| _ = self.types.borrow_mut().insert(ty, text.clone()))
    }

    pub fn is_immediate(&self, value: ValueId) -> bool {
        self.immediates.contains_key(&value)
    }

    pub fn name(&self, value: ValueId, names: &Names) -> String {
        let numbered = || format!("%v{}", number(&mut names.values.borrow_mut(), value));
        self.immediates.get(&value).cloned().unwrap_or_else(numbered)
    }

    /// The lines of `op`. `special` spells what only the caller knows.
    pub fn instructions(&self, op: OpId, names: &Names, special: Speller) -> Result<String, Diagnostic> {
        let (cx, ir) = (self.session.cx, self.ir);
        if ir.op(op).results().next().is_some_and(|result| self.is_immediate(result)) {
            return Ok(String::new());
        }
        let jumps = RefCell::default();
        let speller = |val: &Val| match val {
            _ if let Some(text) = special(val) => Some(text),
            Val::Value(value, _) => Some(self.name(*value, names)),
            Val::Block(block) => {
                let detour = self.detour(ir.op(op).block()?, *block, &mut jumps.borrow_mut(), names);
                Some(format!("%{}", detour.unwrap_or_else(|| names.label(*block))))
            }
            _ => None,
        };
        self.text(self.instructions, op, &speller)?.ok_or_else(|| ir.error(cx, op, "it cannot be written as LLVM IR"))
    }

    /// A phi tells its ways apart by the block that they come from, so each further jump from one block gets its own.
    fn detour(
        &self,
        from: BlockId,
        to: BlockId,
        jumps: &mut FxHashMap<BlockId, usize>,
        names: &Names,
    ) -> Option<String> {
        let count = *jumps.entry(to).and_modify(|count| *count += 1).or_default();
        let is_needed = count > 0 && !self.ir.block(to).args.is_empty();
        is_needed.then(|| format!("{}.to.{}.{count}", names.label(from), names.label(to)))
    }

    /// The blocks of the region that starts at `entry`, which is labelled `b0`.
    pub fn blocks(
        &self,
        entry: BlockId,
        names: &Names,
        mut write: impl FnMut(OpId) -> Result<String, Diagnostic>,
    ) -> Result<String, Diagnostic> {
        let (cx, ir) = (self.session.cx, self.ir);
        let labels: Vec<_> = ir.blocks(Some(entry)).map(|block| (block, names.label(block))).collect();
        let (mut incoming, mut texts) = (FxHashMap::<ValueId, Vec<String>>::default(), Vec::new());
        for (block, label) in &labels {
            let mut text = ir.ops(*block).map(&mut write).collect::<Result<String, _>>()?;
            // An op may start blocks of its own, so the terminator stands under the last label.
            let last_label = text.lines().filter_map(|line| line.strip_suffix(':')).next_back().unwrap_or(label);
            let (last_label, mut jumps) = (last_label.to_owned(), FxHashMap::default());
            let terminator = ir.block(*block).last_op().map(|last| ir.op(last));
            for (dest, passed) in terminator.into_iter().flat_map(|op| op.edges(&cx[op.kind])) {
                let detour = self.detour(*block, dest, &mut jumps, names);
                text.extend(detour.iter().map(|detour| format!("{detour}:\n  br label %{}\n", names.label(dest))));
                let from = detour.as_ref().unwrap_or(&last_label);
                for (&arg, &value) in ir.block(dest).args.iter().zip(passed) {
                    incoming.entry(arg).or_default().push(format!("[{}, %{from}]", self.name(value, names)));
                }
            }
            texts.push(text);
        }
        let (mut body, owner) = (String::new(), ir.block(entry).parent().unwrap_or(ir.module()));
        for ((block, label), text) in labels.into_iter().zip(texts) {
            body += &format!("{label}:\n");
            for &arg in ir.block(block).args.iter().filter(|_| block != entry) {
                let ways = incoming.remove(&arg).unwrap_or_default().join(", ");
                body += &format!("  {} = phi {} {ways}\n", self.name(arg, names), self.type_text(arg, owner)?);
            }
            body += &text;
        }
        Ok(body)
    }
}

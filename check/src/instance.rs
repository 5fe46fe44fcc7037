//! Turns what the generator builds into a function that takes its inputs and returns all that it computes.

use crate::generator::Generator;
use crate::inputs::Input;
use opforge_engine::build::Builder;
use opforge_engine::eval::{Evaluator, Val};
use opforge_engine::ir::{Ir, OpId, ValueId, View};
use opforge_engine::program::OpKind;
use opforge_engine::{Diagnostic, Session, text, verify};
use std::hash::{Hash, Hasher};

/// A valid program in which the pattern of a rule is likely to match.
#[derive(Clone)]
pub struct Instance {
    pub ir: Ir,
    pub inputs: Vec<Input>,
    root_kinds: Vec<OpKind>,
}

/// A module with one function that does nothing.
pub fn empty_program(session: &Session) -> Result<Ir, Diagnostic> {
    let (cx, blank) = (session.cx, text::parse(session.cx, "", "", Default::default())?);
    let mut evaluator = Evaluator::new(session, &blank);
    let program = evaluator.hook("checking.empty_program", vec![]).map_err(|stop| stop.to_diagnostic(cx))?;
    let mut ir = text::parse(cx, "example", &evaluator.show(&program), Default::default())?;
    // New ops get the location of the last one, and their errors should not speak of it.
    let exit = *ir.walk().last().expect("a module is an op");
    let mut unplaced = ir.op(exit).clone();
    unplaced.location.origin = None;
    ir.insert_before(unplaced, &[], exit);
    ir.erase(exit);
    Ok(ir)
}

impl Instance {
    pub fn build(session: &Session, empty: &Ir, generator: &Generator) -> Result<Self, Diagnostic> {
        let (cx, mut ir) = (session.cx, empty.clone());
        let function = ir.globals()[0];
        let entry = ir.inner_blocks(function).next().expect("the empty program has a body");
        let exit = ir.block(entry).last_op().expect("the empty program returns");
        let host =
            |evaluator: &mut Evaluator, question: &str, args: &[Val]| generator.answer(evaluator, question, args);
        let start = if generator.listing.is_some() { "checking.plain_program" } else { "checking.program" };
        session.begin_own_step("generate");
        let results = Builder::before(session, &mut ir, exit).hosted(&host).call(start, vec![])?;
        // An example builds its ops itself.
        let root_kinds = Some(generator.root_kinds.take()).filter(|kinds| !kinds.is_empty());
        let root_kinds = root_kinds.unwrap_or_else(|| cx.program.roots(generator.subject.id));
        results.iter().for_each(|&result| ir.push_operand(exit, result));
        // Proposals that the pattern has overruled are left over.
        for op in ir.walk().into_iter().rev() {
            if ir.is_live(op)
                && cx.is_dead(&ir, op)
                && !ir.walk_from([op]).into_iter().any(|inner| root_kinds.contains(&ir.kind(inner)))
            {
                ir.erase(op);
            }
        }
        let mut inputs = Vec::new();
        for (value, input) in generator.inputs.take() {
            let Some(stand_in) = ir.producer(value).filter(|&op| ir.is_live(op)) else { continue };
            if ir.use_count(value) > 0 {
                let argument = ir.add_argument(entry, ir.type_of(value));
                ir.replace_value(value, argument);
                inputs.push(input);
            }
            ir.erase(stand_in);
        }
        let [taken, given] =
            [&ir.block(entry).args[..], &ir.op(exit).operands].map(|values| ir.types_of(values.to_vec()));
        ir.set_signature(function, &taken, &given);
        verify(cx, &ir).map(|()| Self { ir, inputs, root_kinds })
    }

    /// The ops that the rule may start from, the likeliest first.
    pub fn roots(&self) -> Vec<OpId> {
        self.ir.walk().into_iter().rev().filter(|&op| self.root_kinds.contains(&self.ir.kind(op))).collect()
    }

    /// The program that also returns the results of `ops`, if each has some and stands directly in the function.
    pub fn returning(&self, ops: &[OpId]) -> Option<Ir> {
        let mut ir = self.ir.clone();
        let exit = *ir.walk().last()?;
        let function = ir.parent(exit)?;
        for &op in ops {
            let results: Vec<_> = ir.op(op).results().collect();
            if results.is_empty() || ir.parent(op) != Some(function) {
                return None;
            }
            results.into_iter().for_each(|result| ir.push_operand(exit, result));
        }
        let ([taken, _], given) = (ir.signature(function), ir.types_of(ir.op(exit).operands.to_vec()));
        ir.set_signature(function, &taken, &given);
        Some(ir)
    }

    /// The same for equal programs.
    pub fn fingerprint(&self) -> u64 {
        let (ir, mut hasher, mut values) = (&self.ir, std::hash::DefaultHasher::new(), Vec::<ValueId>::new());
        for id in ir.walk() {
            let op = ir.op(id);
            let operands: Vec<_> = op.operands.iter().map(|x| values.iter().position(|known| known == x)).collect();
            (op.kind, &**op, operands, ir.types_of(op.results())).hash(&mut hasher);
            values
                .extend(op.results().chain(ir.inner_blocks(id).flat_map(|block| ir.block(block).args.iter().copied())));
        }
        format!("{:?}", self.inputs).hash(&mut hasher);
        hasher.finish()
    }

    /// What shrinking makes smaller.
    pub fn size(&self) -> usize {
        let elements = self.ir.walk().into_iter().flat_map(|op| self.ir.op(op).results());
        let elements = elements.filter_map(|value| self.ir.type_of(value).shape());
        let elements =
            elements.map(|shape| shape.len() + shape.iter().map(|size| size.unwrap_or(4)).product::<usize>());
        4 * self.ir.walk().len() + elements.sum::<usize>() + self.inputs.iter().map(Input::count).sum::<usize>()
    }
}

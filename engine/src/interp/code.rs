//! Turns a function into instructions, by asking each op which primitive it is.

use super::scalar::Primitive;
use crate::eval::{Evaluator, Val};
use crate::ir::*;
use crate::{Diagnostic, Session, did_you_mean};
use opforge_dsl::program::{Scalar, Sign};
use rustc_hash::FxHashMap;
use std::sync::Arc;
use std::sync::atomic::AtomicU64;

#[derive(Clone, Copy)]
pub(super) enum Operand {
    Known(u64),
    Number(usize),
    Array(usize),
    /// An array that nothing reads later, so that it can be changed without a copy.
    LastUse(usize),
}

pub(super) enum Action {
    Compute(Primitive, Scalar, Scalar),
    Constant(Tensor),
    Identity,
    Allocate(Scalar),
    Count,
    Size,
    Get,
    With,
    Put,
    Reshape,
    Check(Arc<str>),
    Loop(Scalar, Sign),
    While,
    Run,
    Choose,
    /// A map for each array. The last arrays, as many as the number says, are written.
    Nest(Vec<Arc<AffineMap>>, usize),
    Position(usize),
    /// For each successor, its block and what is passed to it.
    Branch(Vec<(usize, Vec<Operand>)>),
    Leave,
}

pub(super) struct Instruction {
    pub action: Action,
    pub args: Vec<Operand>,
    pub results: Vec<Operand>,
    pub regions: Vec<Vec<Block>>,
    /// How the message of an error starts.
    pub origin: String,
}

pub(super) struct Block {
    pub args: Vec<Operand>,
    pub instructions: Vec<Instruction>,
}

pub(super) struct Code {
    pub body: Vec<Block>,
    pub registers: usize,
    pub results: Vec<Scalar>,
    /// What the primitive `count` gives next. It goes on from run to run.
    pub count: Arc<AtomicU64>,
}

const STRUCTURED: [&str; 17] = [
    "constant", "identity", "allocate", "size", "get", "with", "put", "reshape", "check", "loop", "while", "run",
    "choose", "nest", "position", "branch", "count",
];

struct Translator<'a> {
    session: &'a Session<'a>,
    ir: &'a Ir,
    registers: FxHashMap<ValueId, usize>,
}

impl Code {
    pub fn of(session: &Session, ir: &Ir, function: OpId) -> Result<Self, Diagnostic> {
        let mut translator = Translator { session, ir, registers: FxHashMap::default() };
        let body = translator.region(ir.op(function).regions.first().copied().flatten())?;
        let [_, results] = ir.signature(function);
        let results = results.into_iter().filter_map(|ty| ty.element().scalar()).collect();
        Ok(Self { body, registers: translator.registers.len(), results, count: Arc::default() })
    }
}

impl Translator<'_> {
    fn register(&mut self, value: ValueId) -> Operand {
        let next = self.registers.len();
        let register = *self.registers.entry(value).or_insert(next);
        if self.ir.type_of(value).scalar().is_some() { Operand::Number(register) } else { Operand::Array(register) }
    }

    fn operand(&mut self, value: ValueId, user: OpId) -> Operand {
        let is_last = self.ir.use_count(value) == 1 && self.ir.defining_block(value) == self.ir.op(user).block();
        match self.register(value) {
            Operand::Array(register) if is_last => Operand::LastUse(register),
            other => other,
        }
    }

    fn region(&mut self, entry: Option<BlockId>) -> Result<Vec<Block>, Diagnostic> {
        let (ir, blocks) = (self.ir, self.ir.blocks(entry).collect::<Vec<_>>());
        let numbers = blocks.iter().copied().zip(0..).collect();
        let translate = |&block: &BlockId| {
            let args = ir.block(block).args.iter().map(|&arg| self.register(arg)).collect();
            Ok(Block {
                args,
                instructions: ir.ops(block).map(|op| self.instruction(op, &numbers)).collect::<Result<_, _>>()?,
            })
        };
        crate::with_stack(|| blocks.iter().map(translate).collect())
    }

    fn instruction(&mut self, id: OpId, blocks: &FxHashMap<BlockId, usize>) -> Result<Instruction, Diagnostic> {
        let (cx, ir, op) = (self.session.cx, self.ir, self.ir.op(id));
        let primitive = Evaluator::at(self.session, ir, id).primitive(id).map_err(|stop| stop.at(cx, ir, id))?;
        let (action, args) = match primitive.as_deref() {
            Some([Val::Str(name), args @ ..]) => {
                self.action(id, name, args, blocks).map_err(|reason| ir.error(cx, id, reason))?
            }
            _ if cx[op.kind].has(cx.traits.terminator) => {
                (Action::Leave, op.operands.iter().map(|&value| self.operand(value, id)).collect())
            }
            _ => return Err(ir.error(cx, id, "cannot be interpreted: it has no `means`, and no rule lowers it")),
        };
        Ok(Instruction {
            action,
            args,
            results: op.results().map(|result| self.register(result)).collect(),
            regions: op.regions.iter().map(|&entry| self.region(entry)).collect::<Result<_, _>>()?,
            origin: ir.origin(cx, op.location),
        })
    }

    fn action(
        &mut self,
        id: OpId,
        name: &str,
        args: &[Val],
        blocks: &FxHashMap<BlockId, usize>,
    ) -> Result<(Action, Vec<Operand>), String> {
        let (ir, op) = (self.ir, self.ir.op(id));
        let type_of = |val: &Val| {
            if let Val::Value(value, _) = val { ir.type_of(*value).element().scalar() } else { Some(Scalar::Index) }
        };
        let result = op.results().next().and_then(|result| ir.type_of(result).element().scalar());
        let (action, args) = match (name, args, result) {
            ("constant", [Val::Attr(Attr::Dense(dense))], _) => (
                Action::Constant(dense.tensor().ok_or("its elements are not in the file, or do not fit in memory")?),
                &[][..],
            ),
            ("constant", [Val::Attr(attr)], Some(ty)) if let Some(bits) = Val::from(attr).to_bits(ty) => {
                return Ok((Action::Identity, vec![Operand::Known(bits)]));
            }
            ("identity", _, _) => (Action::Identity, args),
            ("allocate", _, Some(element)) => (Action::Allocate(element), args),
            ("count", _, _) => (Action::Count, args),
            ("size", _, _) => (Action::Size, args),
            ("get", _, _) => (Action::Get, args),
            ("with", _, _) => (Action::With, args),
            ("put", _, _) => (Action::Put, args),
            ("reshape", _, _) => (Action::Reshape, args),
            ("check", [Val::Attr(Attr::Str(message)), args @ ..], _) => (Action::Check(message.clone()), args),
            ("loop" | "loop_unsigned", [from, ..], _) if let Some(ty) = type_of(from) => {
                (Action::Loop(ty, if name == "loop" { Sign::Signed } else { Sign::Unsigned }), args)
            }
            ("while", _, _) => (Action::While, args),
            ("run", _, _) => (Action::Run, args),
            ("choose", _, _) => (Action::Choose, args),
            ("nest", [Val::List(maps), Val::Int(written), args @ ..], _) => {
                let maps = maps.iter().filter_map(|map| if let Val::Map(map) = map { Some(map.clone()) } else { None });
                (Action::Nest(maps.collect(), *written as usize), args)
            }
            ("position", [Val::Int(index)], _) => (Action::Position(*index as usize), &[][..]),
            ("branch", _, _) => {
                let edges = op.edges(&self.session.cx[op.kind]).into_iter();
                let targets = edges.map(|(block, passed)| {
                    (blocks[&block], passed.iter().map(|&value| self.operand(value, id)).collect())
                });
                (Action::Branch(targets.collect()), args)
            }
            (_, [.., last], Some(to))
                if let (Some(primitive), Some(from)) = (Primitive::named(name), type_of(last)) =>
            {
                (Action::Compute(primitive, from, to), args)
            }
            _ => {
                return Err(format!(
                    "there is no primitive `{name}` for these arguments{}",
                    did_you_mean(name, STRUCTURED.into_iter().filter(|known| *known != name))
                ));
            }
        };
        let operand = |arg: &Val| match (arg, &action) {
            (Val::Value(value, _), _) => Some(self.operand(*value, id)),
            (_, Action::Compute(_, from, _)) => arg.to_bits(*from).map(Operand::Known),
            _ => arg.to_bits(Scalar::Index).map(Operand::Known),
        };
        let operands = args.iter().map(operand).collect::<Option<_>>().ok_or("a primitive takes values and numbers")?;
        Ok((action, operands))
    }
}

//! Decides, while tensors are still values, which writes can happen in place, and gives each other one a copy.
//!
//! One walk in program order keeps the tensors that may share storage in a class. A write is in place unless the
//! class is not its to change, or some tensor of the class is still to be read. Where a tensor will not lie in a
//! plain buffer, the walk notes the buffer's type as its encoding, so that a conversion by types can finish the work.

mod branches;
mod calls;
mod jumps;
mod layouts;
mod liveness;
mod storage;
mod uses;
mod writes;

use crate::language::{Language, Outcome, flag, val};
use crate::order::Order;
use calls::Summary;
use liveness::{Reads, Scope};
use opforge_engine::Session;
use opforge_engine::eval::Val;
use opforge_engine::ir::{BlockId, Ir, OpId, ValueId, View};
use rustc_hash::{FxHashMap, FxHashSet};
use storage::Storage;
use uses::{Catalog, Role};

pub fn assign_ownership(session: &Session, ir: &mut Ir, args: &[Val]) -> Outcome {
    let language = Language::new(session);
    let settings = Settings {
        boundaries: !matches!(args.get(1), Some(Val::Bool(false))),
        writable_arguments: flag(args, 2),
        lent_arguments: flag(args, 5),
        unknown_ops: flag(args, 3),
        always_copies: flag(args, 4),
    };
    let catalog = Catalog::new(&language, args.first());
    let mut program = Program { language: &language, settings, catalog, summaries: Default::default() };
    let mut bodies = Vec::new();
    for body in language.bodies(ir) {
        bodies.extend(program.expand(ir, body)?.map(|callees| (body, callees)));
    }
    for body in calls::callees_first(&bodies) {
        let order = Order::of(&language, ir, body)?;
        Walk::new(&mut program, ir, &order, body).run()?;
    }
    Ok(())
}

struct Settings {
    /// Functions take and return buffers.
    boundaries: bool,
    writable_arguments: bool,
    /// No argument is written to, whatever its attributes allow.
    lent_arguments: bool,
    unknown_ops: bool,
    always_copies: bool,
}

/// What holds for all functions.
struct Program<'a> {
    language: &'a Language<'a>,
    settings: Settings,
    catalog: Catalog,
    summaries: FxHashMap<OpId, Summary>,
}

/// The state of the walk through one function.
struct Walk<'w, 'a> {
    language: &'a Language<'a>,
    program: &'w mut Program<'a>,
    ir: &'w mut Ir,
    order: &'w Order,
    body: OpId,
    /// Of each op that takes or gives a tensor.
    roles: FxHashMap<OpId, Role>,
    /// The tensors whose elements have no value yet.
    blanks: FxHashSet<ValueId>,
    reads: Reads,
    storage: Storage,
    /// The blocks around the current op, the innermost last.
    scopes: Vec<Scope>,
    /// The tensors that stay tensors, since their ops are not converted.
    foreign: Vec<ValueId>,
    /// Each write that finds its part in place already, with the operands that are the part and the whole.
    needless: Vec<(OpId, usize, usize)>,
    /// The values that have lost a use to a fresh tensor.
    passed_over: Vec<ValueId>,
}

impl<'w, 'a> Walk<'w, 'a> {
    fn new(program: &'w mut Program<'a>, ir: &'w mut Ir, order: &'w Order, body: OpId) -> Self {
        Self {
            language: program.language,
            program,
            ir,
            order,
            body,
            roles: Default::default(),
            blanks: Default::default(),
            reads: Default::default(),
            storage: Default::default(),
            scopes: Vec::new(),
            foreign: Vec::new(),
            needless: Vec::new(),
            passed_over: Vec::new(),
        }
    }

    fn run(mut self) -> Outcome {
        self.find_roles()?;
        self.find_reads();
        self.function()?;
        self.drop_needless_writes()?;
        let blanks =
            self.order.ops.iter().rev().filter(|&&op| self.ir.op(op).results().any(|x| self.blanks.contains(&x)));
        let unused = self.passed_over.iter().filter_map(|&value| self.ir.producer(value)).chain(blanks.copied());
        unused.collect::<Vec<_>>().into_iter().for_each(|op| self.ir.erase_if_dead(self.language.cx, op));
        self.cross_to_buffers()?;
        if !self.program.settings.boundaries {
            let entries = self.ir.op(self.body).regions.clone();
            let later: Vec<_> = entries.into_iter().flat_map(|entry| self.ir.blocks(entry).skip(1)).collect();
            later.into_iter().try_for_each(|block| self.convert_arguments(block))?;
        }
        Ok(())
    }

    fn is_tensor(&self, value: ValueId) -> bool {
        self.language.is_tensor(self.ir.type_of(value))
    }

    fn tensor_results(&self, op: OpId) -> Vec<ValueId> {
        self.ir.op(op).results().filter(|&result| self.is_tensor(result)).collect()
    }

    fn tensor_arguments(&self, block: BlockId) -> Vec<ValueId> {
        self.ir.block(block).args.iter().copied().filter(|&arg| self.is_tensor(arg)).collect()
    }

    fn position(&self, op: OpId) -> u32 {
        self.order.spans[&op].start
    }

    fn block(&mut self, block: BlockId) -> Outcome {
        for op in self.ir.ops(block).collect::<Vec<_>>() {
            if !self.ir.op(op).successors.is_empty() {
                self.jump(op)?;
            } else if self.order.ways.contains_key(&op) {
                self.branching(op)?;
            } else if let Some(role) = self.roles.get(&op).cloned() {
                self.plain_op(op, &role)?;
            } else {
                self.unordered_regions(op)?;
            }
        }
        Ok(())
    }

    /// New ops for `op` go before this one, since the region of a terminator holds only its own kind.
    fn anchor(&self, op: OpId) -> OpId {
        let is_terminator = |&parent: &OpId| self.language.has(self.ir, parent, self.language.cx.traits.terminator);
        self.ir.parent(op).filter(is_terminator).unwrap_or(op)
    }

    fn drop_needless_writes(&mut self) -> Outcome {
        for (op, part, whole) in std::mem::take(&mut self.needless) {
            let ([part, whole], anchor) = ([part, whole].map(|at| self.ir.op(op).operands[at]), self.anchor(op));
            let args = vec![val(self.ir, part), val(self.ir, whole)];
            let whole = self.language.build_value(self.ir, anchor, "ownership.placed", args)?;
            self.ir.op(op).results().for_each(|result| self.ir.replace_value(result, whole));
            self.ir.erase(op);
        }
        Ok(())
    }
}

//! New ops that are built beside the IR, and their commit. A rule that gives up leaves no trace.

use super::*;

/// New ops, values and blocks that may refer to those of an IR, which stays untouched.
pub(crate) struct Draft<'a> {
    ir: &'a Ir,
    recorder: &'a Recorder,
    pub new: Tables,
    /// A block of new symbols, and the block of the module that they are for.
    pub declarations: Option<(BlockId, BlockId)>,
    /// For each new op that is a copy, the op of the IR whose location it has.
    originals: Vec<Option<OpId>>,
    pub moves: Moves,
}

/// The regions that go from the root, or from ops directly inside it, to new ops. Copying them at each level of a nest
/// would take quadratic time.
#[derive(Clone, Default)]
pub(crate) struct Moves {
    /// The regions of the root that are moved, or whose ops have given up theirs.
    pub spent: Vec<BlockId>,
    /// The new ops that have taken over from an op inside the root.
    pub heirs: Vec<OpId>,
    /// The values that the regions of those may use, each with what takes its place.
    pub substitutes: Vec<(ValueId, ValueId)>,
    /// Values that others take the place of, in the ops after the root.
    pub superseded: Vec<(ValueId, ValueId)>,
    /// The results of the rule's other roots, each with what replaces it.
    pub equated: Vec<(ValueId, ValueId)>,
    /// The ops after the root that the new ones need, in their order.
    pub hoisted: Vec<OpId>,
}

/// What a rule would do: the ops to put before its root, and the values that replace the root's results.
pub struct Plan {
    new: Tables,
    entry: Option<BlockId>,
    declarations: Option<(BlockId, BlockId)>,
    originals: Vec<Option<OpId>>,
    pub(crate) moves: Moves,
    pub(crate) results: SmallVec<[ValueId; 2]>,
}

/// A plan in which the ops, values and blocks of the IR are numbered as in a [`Footprint`], so that it fits any place
/// that looks the same.
pub(crate) struct Template(Plan);

impl View for Draft<'_> {
    fn committed(&self) -> Option<&Ir> {
        Some(self.ir)
    }

    #[inline]
    fn op(&self, id: OpId) -> &Op {
        if self.owns(id) { self.new.op(id) } else { self.old_op(id) }
    }

    #[inline]
    fn value(&self, id: ValueId) -> &Value {
        if self.owns_value(id) { self.new.value(id) } else { self.ir.value(id) }
    }

    #[inline]
    fn block(&self, id: BlockId) -> &Block {
        if self.owns_block(id) {
            return self.new.block(id);
        }
        self.recorder.note(self.ir, |seen| seen.number_of_block(id).map(Question::Block));
        self.ir.block(id)
    }

    #[inline]
    fn kind(&self, op: OpId) -> OpKind {
        if self.owns(op) { self.new.op(op).kind } else { self.ir.op(op).kind }
    }

    #[inline]
    fn producer(&self, value: ValueId) -> Option<OpId> {
        if self.owns_value(value) {
            return self.new.producer(value);
        }
        self.recorder.note(self.ir, |seen| seen.number_of_value(value).map(Question::Producer));
        self.ir.producer(value)
    }

    fn defining_block(&self, value: ValueId) -> Option<BlockId> {
        if self.owns_value(value) {
            return self.new.defining_block(value);
        }
        self.recorder.note(self.ir, |seen| seen.number_of_value(value).map(Question::DefiningBlock));
        self.ir.defining_block(value)
    }

    fn parent(&self, op: OpId) -> Option<OpId> {
        if self.owns(op) {
            return self.block(self.new.op(op).block()?).parent;
        }
        self.recorder.note(self.ir, |seen| seen.number_of_op(op).map(Question::Parent));
        self.ir.parent(op)
    }

    fn ops(&self, block: BlockId) -> impl Iterator<Item = OpId> {
        let tables = if self.owns_block(block) { &self.new } else { &self.ir.tables };
        if !self.owns_block(block) {
            self.recorder.note(self.ir, |seen| seen.number_of_block(block).map(Question::Ops));
        }
        tables.ops(block)
    }
}

impl<'a> Draft<'a> {
    #[inline]
    pub fn new(ir: &'a Ir, recorder: &'a Recorder) -> Self {
        let new = Tables { base: ir.tables.ends(), ..Tables::default() };
        Self { ir, recorder, new, declarations: None, originals: Vec::new(), moves: Moves::default() }
    }

    /// A draft with nothing in it, on the same IR.
    pub fn afresh(&self) -> Self {
        Self::new(self.ir, self.recorder)
    }

    /// The IR, for a question whose answer may depend on any part of it.
    pub fn whole_ir(&self) -> &'a Ir {
        self.recorder.give_up();
        self.ir
    }

    #[inline]
    pub fn old_op(&self, id: OpId) -> &'a Op {
        self.recorder.note(self.ir, |seen| seen.number_of_op(id).map(Question::Op));
        self.ir.op(id)
    }

    pub fn users(&self, value: ValueId) -> Vec<OpId> {
        self.recorder.note(self.ir, |seen| seen.number_of_value(value).map(Question::Users));
        self.ir.users(value)
    }

    pub fn lookup(&self, session: &crate::Session, site: OpId, name: &Arc<str>) -> Option<OpId> {
        let found = session.lookup(self.ir, site, name);
        let question = |seen: &Footprint| (seen.root == Some(site)).then(|| Question::Symbol(name.clone()));
        self.recorder.note_answered(question, |seen, _| seen.meet_op(self.ir, found));
        found
    }

    #[inline]
    pub fn owns(&self, op: OpId) -> bool {
        op.0 >= self.new.base[0]
    }

    #[inline]
    pub fn owns_value(&self, value: ValueId) -> bool {
        value.0 >= self.new.base[1]
    }

    #[inline]
    pub fn owns_block(&self, block: BlockId) -> bool {
        block.0 >= self.new.base[2]
    }

    /// Notes that the last new op has the location of `original`.
    pub fn note_copy_of(&mut self, original: OpId) {
        let of_draft = || self.originals.get((original.0 - self.new.base[0]) as usize).copied().flatten();
        let original = if self.owns(original) { of_draft() } else { Some(original) };
        self.originals.resize(self.new.ops.len() - 1, None);
        self.originals.push(original);
    }

    pub fn is_copy(&self, op: OpId) -> bool {
        self.originals.get((op.0 - self.new.base[0]) as usize).is_some_and(Option::is_some)
    }

    /// Forgets all that was built since the tables had these `ends`. None of it may be linked to what stays.
    pub fn roll_back(&mut self, ends: [u32; 3]) {
        let lengths: [_; 3] = std::array::from_fn(|table| (ends[table] - self.new.base[table]) as usize);
        self.declarations.take_if(|(block, _)| block.0 >= ends[2]);
        self.originals.truncate(lengths[0]);
        self.new.ops.truncate(lengths[0]);
        self.new.values.truncate(lengths[1]);
        self.new.blocks.truncate(lengths[2]);
    }

    pub fn into_plan(self, entry: Option<BlockId>, results: Vec<ValueId>) -> Plan {
        Plan {
            new: self.new,
            entry,
            declarations: self.declarations,
            originals: self.originals,
            moves: self.moves,
            results: results.into(),
        }
    }
}

impl Plan {
    /// Whether all that it does is to compute values in one block.
    pub(crate) fn is_self_contained(&self) -> bool {
        self.declarations.is_none() && self.moves.superseded.is_empty() && self.new.blocks(self.entry).count() <= 1
    }

    /// Its room in a memo, in answers.
    pub(crate) fn size(&self) -> usize {
        2 + 2 * self.new.ops.len()
    }

    /// The same plan on tables that end at `base`. `old` gives the new number of what the plan does not make itself.
    #[inline]
    fn renumbered(&self, base: [u32; 3], old: impl Fn(usize, u32) -> u32) -> Plan {
        let own = self.new.base;
        let numbers =
            |table: usize, id: u32| if id >= own[table] { id - own[table] + base[table] } else { old(table, id) };
        let mut new = Tables { base, ..Tables::default() };
        new.ops.extend(self.new.ops.iter().map(|op| op.renumbered(&numbers)));
        new.values.extend(self.new.values.iter().map(|value| value.renumbered(&numbers)));
        new.blocks.extend(self.new.blocks.iter().map(|block| block.renumbered(&numbers)));
        let results = self.results.iter().map(|result| ValueId(numbers(1, result.0))).collect();
        let entry = self.entry.map(|entry| BlockId(numbers(2, entry.0)));
        let moves = Moves {
            heirs: self.moves.heirs.iter().map(|heir| OpId(numbers(0, heir.0))).collect(),
            substitutes: self
                .moves
                .substitutes
                .iter()
                .map(|(old, new)| (ValueId(numbers(1, old.0)), ValueId(numbers(1, new.0))))
                .collect(),
            ..Moves::default()
        };
        Plan { new, entry, declarations: None, originals: Vec::new(), moves, results }
    }

    /// `None` if the plan has to do with more than was `seen`.
    pub(crate) fn to_template(&self, seen: &Footprint) -> Option<Template> {
        let is_whole = std::cell::Cell::new(self.declarations.is_none() && self.moves.superseded.is_empty());
        let number = |table: usize, id: u32| {
            let found = seen.numbered[table].iter().position(|&own| own == id);
            is_whole.set(is_whole.get() && found.is_some());
            found.unwrap_or_default() as u32
        };
        let mut plan = self.renumbered(seen.numbered.each_ref().map(|ids| ids.len() as u32), number);
        plan.originals = self.originals.iter().map(|original| original.map(|op| OpId(number(0, op.0)))).collect();
        is_whole.get().then_some(Template(plan))
    }
}

impl Template {
    /// The plan for the place that has been `seen`, whose first op is the root.
    pub fn to_plan(&self, ir: &Ir, seen: &Footprint) -> Plan {
        let mut plan = self.0.renumbered(ir.tables.ends(), |table, number| seen.numbered[table][number as usize]);
        for (at, op) in plan.new.ops.iter_mut().enumerate() {
            let original = self.0.originals.get(at).copied().flatten().map_or(0, |original| original.0 as usize);
            op.location = ir.op(OpId(seen.numbered[0][original])).location;
        }
        plan
    }
}

impl Ir {
    fn take_tables(&mut self, mut new: Tables) {
        assert_eq!(new.base, self.tables.ends(), "the IR changed between planning and committing");
        self.tables.ops.append(&mut new.ops);
        self.tables.values.append(&mut new.values);
        self.tables.blocks.append(&mut new.blocks);
    }

    /// Adds the plan's ops to the tables but to no block of the module, and returns those of its entry block.
    pub(crate) fn adopt(&mut self, plan: Plan) -> Vec<OpId> {
        self.take_tables(plan.new);
        plan.entry.into_iter().flat_map(|entry| self.ops(entry)).collect()
    }

    /// Puts an adopted op into `block`, with `input` giving what it and its regions use in place of a value.
    pub(crate) fn admit(
        &mut self,
        op: OpId,
        block: BlockId,
        anchor: Option<OpId>,
        input: impl Fn(ValueId) -> Option<ValueId>,
    ) {
        self.move_op(op, block, anchor);
        for inner in self.walk_from([op]) {
            self.tables.op_mut(inner).operands.iter_mut().for_each(|value| *value = input(*value).unwrap_or(*value));
            self.record_uses(inner);
        }
    }

    /// Puts the plan's ops before `root`, and adds them to `added`, each before what it holds.
    pub(crate) fn splice(&mut self, plan: Plan, root: OpId, added: &mut Vec<OpId>) {
        let (first_new, home) = (plan.new.base[2], self.op(root).block().expect("the root is live"));
        self.take_tables(plan.new);
        if let Some((declared, module)) = plan.declarations {
            self.enlist(declared, first_new, added);
            self.move_ops(declared, module, self.block(module).first);
        }
        let Some(entry) = plan.entry else { return };
        self.enlist(entry, first_new, added);
        self.move_ops(entry, home, Some(root));
        // A plan with several blocks ends in the last of them, so the rest of the root's block continues there.
        let (mut later, mut last) = (self.block(entry).next, home);
        while let Some(block) = later {
            later = self.block(block).next;
            self.tables.link_block(block, std::mem::replace(&mut last, block));
        }
        if last != home {
            let mut rest = Some(root);
            while let Some(op) = rest {
                rest = self.next_op(op);
                self.move_op(op, last, None);
            }
        } else if entry.0 as usize + 1 == self.tables.blocks.len() {
            self.tables.blocks.pop();
        }
    }

    /// Moves all ops of one block to another.
    pub(crate) fn move_ops(&mut self, from: BlockId, to: BlockId, anchor: Option<OpId>) {
        while let Some(op) = self.block(from).first {
            self.move_op(op, to, anchor);
        }
    }

    /// Records the uses of the new ops in the blocks from `entry` on, and gives them the old regions that they name.
    fn enlist(&mut self, entry: BlockId, first_new: u32, added: &mut Vec<OpId>) {
        let mut blocks = Some(entry);
        while let Some(block) = blocks {
            let mut ops = self.block(block).first;
            while let Some(op) = ops {
                added.push(op);
                self.record_uses(op);
                for at in 0..self.op(op).regions.len() {
                    match self.op(op).regions[at] {
                        Some(inner) if inner.0 >= first_new => {
                            crate::with_stack(|| self.enlist(inner, first_new, added))
                        }
                        Some(inner) => self.move_region(inner, op),
                        None => {}
                    }
                }
                ops = self.next_op(op);
            }
            blocks = self.block(block).next;
        }
    }

    fn move_region(&mut self, entry: BlockId, new_owner: OpId) {
        if let Some(owner) = self.block(entry).parent {
            self.tables.op_mut(owner).regions.iter_mut().for_each(|region| _ = region.take_if(|block| *block == entry));
        }
        let mut blocks = Some(entry);
        while let Some(block) = blocks {
            self.tables.block_mut(block).parent = Some(new_owner);
            blocks = self.block(block).next;
        }
    }
}

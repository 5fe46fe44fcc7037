//! Regions as functions: a closure fills a new region, and calling a region copies its ops.

use super::val::Body;
use super::*;
use opforge_dsl::program::*;
use rustc_hash::{FxHashMap, FxHashSet};
use std::rc::Rc;

/// What the copy has in place of each original.
#[derive(Default)]
struct Copies {
    values: FxHashMap<ValueId, Val>,
    blocks: FxHashMap<BlockId, BlockId>,
    /// The ops being copied are about to be erased, so their copies can have their regions.
    takes_regions: bool,
}

impl Evaluator<'_> {
    /// The region for a new op. A region of the op being replaced moves over as it is.
    pub(super) fn fill_region(
        &mut self,
        def: &RegionDef,
        content: &Val,
        frame: &mut Frame,
    ) -> Evaluated<Option<BlockId>> {
        match content {
            Val::None => return Ok(None),
            Val::Block(entry) if self.spend_region(*entry) => return Ok(Some(*entry)),
            _ => {}
        }
        let (types, content) = match (&def.args, content) {
            (Some(args), _) => (self.listed_types(args, frame)?, content),
            (None, Val::List(pair)) if let [types, closure] = &pair[..] => (self.types(types)?, closure),
            (None, _) => (vec![], content),
        };
        let wanted = def.yields.as_ref().map(|yields| self.listed_types(yields, frame)).transpose()?;
        let entry = self.draft.new.new_block(&types);
        let args = self.draft.block(entry).args.iter().map(|&arg| self.val(arg)).collect();
        self.inside(entry, |this| {
            let given = this.call(content, args)?;
            let Some(terminator) = def.terminator else { return Ok(()) };
            let mut yields = given.items().to_vec();
            if let Some(wanted) = wanted {
                if wanted.len() != yields.len() {
                    return fail(format!("this region must give {} values, but gives {}", wanted.len(), yields.len()));
                }
                for (val, ty) in yields.iter_mut().zip(wanted) {
                    *val = this.value_of(val.clone(), Some(ty)).map(|value| this.val(value))?;
                }
            }
            let def = &this.cx[terminator];
            let mut args = yields;
            if let Some((Arity::Many, fixed)) = def.groups.split_last() {
                let rest = args.split_off(fixed.len().min(args.len()));
                args.push(Val::List(rest.into()));
            }
            args.extend(def.regions().filter(|region| region.many).map(|_| Val::List([].into())));
            this.construct(terminator, args, None).map(drop)
        })?;
        Ok(Some(entry))
    }

    /// Whether the region is one of the op being replaced, and still whole. After this, it no longer is.
    fn spend_region(&mut self, entry: BlockId) -> bool {
        let is_of_root = self.moves_from.is_some_and(|root| self.draft.op(root).regions.contains(&Some(entry)));
        let is_whole = is_of_root && !self.draft.moves.spent.contains(&entry);
        self.draft.moves.spent.extend(is_whole.then_some(entry));
        is_whole
    }

    pub(super) fn body(&self, region: &Val) -> Evaluated<Rc<Body>> {
        let block = match region {
            Val::Body(body) => return Ok(body.clone()),
            Val::Block(block) if self.draft.blocks(Some(*block)).nth(1).is_none() => *block,
            Val::Block(_) => return decline("a region of several blocks cannot be called", None),
            _ => return self.wrong("a region", region),
        };
        let mut ops: Vec<_> = self.draft.ops(block).collect();
        let terminator = ops.pop_if(|last| self.cx[self.draft.kind(*last)].has(self.cx.traits.terminator));
        let yields = terminator.map_or(Vec::new(), |terminator| self.draft.op(terminator).operands.to_vec());
        Ok(Rc::new(Body { args: self.draft.block(block).args.clone(), ops, yields }))
    }

    /// Copies the ops of `region`, and gives the list of what it yields or of the copies of `wanted`.
    /// `each` may build something else for an op.
    pub(super) fn replay(
        &mut self,
        region: &Val,
        args: Vec<Val>,
        each: Option<&Val>,
        wanted: Option<&[Val]>,
    ) -> Evaluated {
        if let Val::Block(entry) = region
            && self.draft.blocks(Some(*entry)).nth(1).is_some()
        {
            return self.replay_blocks(*entry, args, each);
        }
        let body = self.body(region)?;
        if args.len() != body.args.len() {
            return fail(format!("this region takes {} arguments, but is given {}", body.args.len(), args.len()));
        }
        let fits = |(&own, arg): (&ValueId, &Val)| matches!(arg, Val::Value(new, _) if self.draft.type_of(*new) == self.draft.type_of(own));
        let takes_regions = each.is_none()
            && self.traces.is_empty()
            && body.args.iter().zip(&args).all(fits)
            && body.ops.iter().any(|&op| !self.draft.op(op).regions.is_empty())
            && matches!(region, Val::Block(entry) if self.spend_region(*entry));
        let mut copies =
            Copies { values: body.args.iter().copied().zip(args).collect(), takes_regions, ..Copies::default() };
        body.ops.iter().try_for_each(|&op| self.copy_op(op, &mut copies, each))?;
        if takes_regions {
            let substitute =
                |(&old, new): (&ValueId, &Val)| if let Val::Value(new, _) = new { Some((old, *new)) } else { None };
            self.draft.moves.substitutes.extend(copies.values.iter().filter_map(substitute));
            self.draft.moves.substitutes.sort_unstable();
        }
        let copied = |val: Val| {
            if let Val::Value(value, _) = &val { copies.values.get(value).cloned().unwrap_or(val) } else { val }
        };
        let yields = || body.yields.iter().map(|&value| self.val(value)).collect();
        Ok(wanted.map_or_else(yields, <[Val]>::to_vec).into_iter().map(copied).collect())
    }

    /// Copies blocks into the current region. Where they would leave theirs, they jump to where building goes on.
    fn replay_blocks(&mut self, entry: BlockId, args: Vec<Val>, each: Option<&Val>) -> Evaluated {
        let (originals, mut copies) = (self.reachable_first(entry), Copies::default());
        originals.iter().for_each(|&original| _ = self.copy_header(original, &mut copies));
        self.hook("lang.jump", vec![Val::List(args.into()), Val::Block(copies.blocks[&entry])])?;
        let mut exit = None;
        for original in originals {
            self.enter(copies.blocks[&original])?;
            for op in self.draft.ops(original).collect::<Vec<_>>() {
                let data = self.op_data(op);
                if !self.cx[data.kind].has(self.cx.traits.terminator) || !data.successors.is_empty() {
                    self.copy_op(op, &mut copies, each)?;
                    continue;
                }
                let types = self.draft.types_of(data.operands.iter().copied());
                let exit = *exit.get_or_insert_with(|| self.draft.new.new_block(&types));
                let passed = data
                    .operands
                    .iter()
                    .map(|value| copies.values.get(value).cloned().unwrap_or_else(|| self.val(*value)));
                self.hook("lang.jump", vec![passed.collect(), Val::Block(exit)])?;
            }
        }
        let Some(exit) = exit else { return refuse("a region that never ends cannot be inlined") };
        self.enter(exit)?;
        Ok(self.draft.block(exit).args.iter().map(|&arg| self.val(arg)).collect())
    }

    /// The blocks that can be reached from `entry`, each after those that must run before it.
    fn reachable_first(&self, entry: BlockId) -> Vec<BlockId> {
        let (mut order, mut seen, mut next) = (vec![entry], FxHashSet::from_iter([entry]), 0);
        while let Some(&block) = order.get(next) {
            let successors =
                self.draft.block(block).last_op().into_iter().flat_map(|last| &self.draft.op(last).successors);
            order.extend(successors.filter(|&&block| seen.insert(block)));
            next += 1;
        }
        order
    }

    fn copy_header(&mut self, original: BlockId, copies: &mut Copies) -> BlockId {
        let args = self.draft.block(original).args.clone();
        let block = self.draft.new.new_block(&self.draft.types_of(args.iter().copied()));
        copies.values.extend(args.into_iter().zip(self.draft.block(block).args.iter().map(|&arg| self.val(arg))));
        *copies.blocks.entry(original).insert_entry(block).get()
    }

    fn copy_op(&mut self, id: OpId, copies: &mut Copies, each: Option<&Val>) -> Evaluated<()> {
        self.spend(1)?;
        let original = self.op_data(id);
        // An op in a region that has moved still names the values around its old place.
        let substitutes = &self.draft.moves.substitutes;
        let substitute = |value: &ValueId| {
            substitutes.binary_search_by_key(value, |pair| pair.0).map_or(*value, |at| substitutes[at].1)
        };
        let copied = |value| {
            copies
                .values
                .get(value)
                .or_else(|| copies.values.get(&substitute(value)))
                .cloned()
                .unwrap_or_else(|| self.val(*value))
        };
        let operands: Vec<_> = original.operands.iter().map(copied).collect();
        let custom =
            each.map_or(Ok(Val::None), |each| self.call(each, vec![Val::Op(id), Val::List(operands[..].into())]))?;
        if let Val::List(results) = &custom {
            if results.len() != original.results().len() {
                return fail(format!(
                    "{} has {} results, but is replaced by {}",
                    self.show(&Val::Op(id)),
                    original.results().len(),
                    results.len()
                ));
            }
            copies.values.extend(original.results().zip(results.iter().cloned()));
            return Ok(());
        }
        let mut op = original.clone().into_owned();
        for (operand, val) in op.operands.iter_mut().zip(operands) {
            let ty = self.draft.type_of(*operand);
            *operand = match val {
                // A conversion calls the old region with arguments of the new types.
                Val::Value(value, _) if self.converter.is_some() && self.draft.type_of(value) != ty => {
                    self.cast(&[value], vec![ty])?[0]
                }
                other => self.value_of(other, Some(ty))?,
            };
        }
        op.successors.iter_mut().for_each(|block| *block = copies.blocks.get(block).copied().unwrap_or(*block));
        let is_heir = copies.takes_regions && !op.regions.is_empty();
        for region in op.regions.iter_mut().filter(|_| !is_heir) {
            *region = crate::with_stack(|| self.copy_region(*region, copies, each))?;
        }
        let copy = self.place(op, &self.draft.types_of(original.results()));
        self.draft.note_copy_of(id);
        self.draft.moves.heirs.extend(is_heir.then_some(copy));
        copies.values.extend(original.results().zip(self.draft.op(copy).results().map(|result| self.val(result))));
        Ok(())
    }

    fn copy_region(
        &mut self,
        entry: Option<BlockId>,
        copies: &mut Copies,
        each: Option<&Val>,
    ) -> Evaluated<Option<BlockId>> {
        let (originals, mut previous) = (entry.map_or(Vec::new(), |entry| self.reachable_first(entry)), None);
        for &original in &originals {
            let block = self.copy_header(original, copies);
            previous.replace(block).into_iter().for_each(|previous| self.draft.new.link_block(block, previous));
        }
        for original in originals {
            let ops: Vec<_> = self.draft.ops(original).collect();
            self.inside(copies.blocks[&original], |this| {
                ops.into_iter().try_for_each(|op| this.copy_op(op, copies, each))
            })?;
        }
        Ok(entry.map(|entry| copies.blocks[&entry]))
    }

    /// An op like `original`, with other operands and result types. It gets a copy of each region.
    pub(super) fn rebuild(&mut self, original: OpId, operands: &[Val], types: &[Type]) -> Evaluated {
        let mut op = self.draft.op(original).clone();
        if operands.len() != op.operands.len() {
            return fail("`rebuild` needs as many operands as the op has");
        }
        for (operand, val) in op.operands.iter_mut().zip(operands) {
            let wanted = (!matches!(val, Val::Value(..))).then(|| self.draft.type_of(*operand));
            *operand = self.value_of(val.clone(), wanted)?;
        }
        let mut frame = self.frame_of_params(&op)?;
        self.check_operands(&op, &mut frame)?;
        self.check_results(&self.cx[op.kind], types, &mut frame)?;
        for region in &mut op.regions {
            *region = self.copy_region(*region, &mut Copies::default(), None)?;
        }
        let op = self.place(op, types);
        self.draft.note_copy_of(original);
        Ok(self.draft.op(op).results().map(|result| self.val(result)).collect())
    }

    /// Continues in `block`, which joins the current region.
    pub(super) fn enter(&mut self, block: BlockId) -> Evaluated {
        let current = self.current_block();
        let is_fresh = self.draft.owns_block(block) && block != current && self.draft.block(block).first_op().is_none();
        if !is_fresh || self.traces.iter().any(|trace| trace.block == current) {
            return fail("`enter` needs a new block from `block(…)`, and cannot be used inside `gen`");
        }
        self.draft.new.link_block(block, current);
        self.current = Some(block);
        Ok(Val::None)
    }
}

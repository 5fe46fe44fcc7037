//! Merges ops that compute the same thing: pure ones wherever the first dominates the second, and ones that read
//! memory within a block, unless something between them may write what they read.

use super::*;
use crate::eval::Evaluator;
use crate::ir::{BlockId, dominator_order};
use hashbrown::HashTable;
use opforge_dsl::program::Access;
use rustc_hash::{FxHashMap, FxHasher};
use std::hash::{Hash, Hasher};

/// Each write is compared with every read that is remembered, so older ones are forgotten.
const MOST_READS: usize = 32;
/// Looking into larger ops at each level of a nest would take quadratic time.
const MOST_INNER_OPS: usize = 128;

struct Merger<'a> {
    session: &'a Session<'a>,
    /// The pure ops in sight, and the order in which they came into it.
    seen: HashTable<(u32, OpId)>,
    arrivals: Vec<(u32, OpId)>,
}

pub(super) fn merge_twins(session: &Session, ir: &mut Ir, _: &[Val]) -> Result<(), Diagnostic> {
    Merger { session, seen: HashTable::new(), arrivals: Vec::new() }.block(ir, ir.top())
}

/// The table needs the high bits as well as the low ones.
fn spread(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}

/// The operands, with those of a commutative op in a fixed order.
fn ordered_operands(cx: &Context, ir: &Ir, op: OpId) -> smallvec::SmallVec<[ValueId; 4]> {
    let mut operands = ir.op(op).operands.clone();
    if cx[ir.kind(op)].has(cx.traits.commutative) {
        operands.sort_unstable();
    }
    operands
}

/// How much of `room` the ops inside `op` leave, if they fit.
fn room_left(ir: &Ir, op: OpId, room: usize) -> Option<usize> {
    if ir.op(op).regions.is_empty() {
        return Some(room);
    }
    ir.inner_blocks(op)
        .flat_map(|block| ir.ops(block))
        .try_fold(room, |room, inner| room_left(ir, inner, room.checked_sub(1)?))
}

fn hash_of(cx: &Context, ir: &Ir, op: OpId) -> u32 {
    let (mut hasher, data) = (FxHasher::default(), ir.op(op));
    (data.kind, &data.head, ordered_operands(cx, ir, op)).hash(&mut hasher);
    data.results().for_each(|result| ir.type_of(result).hash(&mut hasher));
    if !data.regions.is_empty() {
        ir.captures(data).hash(&mut hasher);
        ir.inner_blocks(op)
            .flat_map(|block| ir.ops(block))
            .for_each(|inner| (ir.kind(inner), &ir.op(inner).head).hash(&mut hasher));
    }
    hasher.finish() as u32
}

/// `twins` has the value inside `a` for each value inside `b` that has been passed.
fn are_twins(cx: &Context, ir: &Ir, [a, b]: [OpId; 2], twins: &mut FxHashMap<ValueId, ValueId>) -> bool {
    let (first, second) = (ir.op(a), ir.op(b));
    let is_same_operands = match twins.is_empty() {
        true => ordered_operands(cx, ir, a) == ordered_operands(cx, ir, b),
        false => first.operands.iter().eq(second.operands.iter().map(|own| twins.get(own).unwrap_or(own))),
    };
    let same_region = |(&x, &y): (&Option<BlockId>, &Option<BlockId>)| match (x, y) {
        (Some(x), Some(y)) if ir.blocks(Some(x)).chain(ir.blocks(Some(y))).count() == 2 => {
            let [own, other] = [x, y].map(|block| ir.block(block).args.iter().copied());
            twins.extend(other.clone().zip(own.clone()));
            ir.types_of(own) == ir.types_of(other)
                && ir.ops(x).count() == ir.ops(y).count()
                && ir.ops(x).zip(ir.ops(y)).all(|(x, y)| {
                    let is_same = crate::with_stack(|| are_twins(cx, ir, [x, y], twins));
                    twins.extend(ir.op(y).results().zip(ir.op(x).results()));
                    is_same
                })
        }
        _ => x.is_none() && y.is_none(),
    };
    (first.kind, &first.head, first.regions.len()) == (second.kind, &second.head, second.regions.len())
        && is_same_operands
        && first.results().map(|result| ir.type_of(result)).eq(second.results().map(|result| ir.type_of(result)))
        && first.regions.iter().zip(&second.regions).all(same_region)
}

impl Merger<'_> {
    fn forget_since(&mut self, mark: usize) {
        if mark == 0 && self.arrivals.len() * 8 > self.seen.capacity() {
            self.seen.clear();
            self.arrivals.clear();
        }
        for entry in self.arrivals.drain(mark..) {
            _ = self.seen.find_entry(spread(entry.0), |own| *own == entry).map(|found| found.remove());
        }
    }

    fn region(&mut self, ir: &mut Ir, entry: BlockId) -> Result<(), Diagnostic> {
        let is_alone = ir.blocks(Some(entry)).nth(1).is_none();
        let mut marks = Vec::new();
        for (block, is_entering) in
            if is_alone { vec![(entry, true), (entry, false)] } else { dominator_order(ir, entry) }
        {
            if is_entering {
                marks.push(self.arrivals.len());
                self.block(ir, block)?;
            } else {
                self.forget_since(marks.pop().unwrap_or_default());
            }
        }
        Ok(())
    }

    fn inside(&mut self, ir: &mut Ir, op: OpId) -> Result<(), Diagnostic> {
        let (cx, entries) = (self.session.cx, ir.op(op).regions.clone());
        let is_apart = cx[ir.kind(op)].has(cx.traits.isolated) || cx[ir.kind(op)].has(cx.traits.unregistered);
        let mut fresh = Merger { session: self.session, seen: HashTable::new(), arrivals: Vec::new() };
        let merger = if is_apart { &mut fresh } else { self };
        entries.into_iter().flatten().try_for_each(|entry| crate::with_stack(|| merger.region(ir, entry)))
    }

    fn block(&mut self, ir: &mut Ir, block: BlockId) -> Result<(), Diagnostic> {
        let (cx, mut reads) = (self.session.cx, Vec::new());
        let mut next = ir.block(block).first_op();
        while let Some(op) = next {
            next = ir.next_op(op);
            if !ir.op(op).regions.is_empty() {
                self.inside(ir, op)?;
            }
            let def = &cx[ir.kind(op)];
            let is_same = |other: OpId| are_twins(cx, ir, [other, op], &mut FxHashMap::default());
            let twin = if cx.is_dead(ir, op) {
                ir.erase(op);
                None
            } else if def.has(cx.traits.terminator) {
                None
            } else if room_left(ir, op, MOST_INNER_OPS).is_none() {
                reads.clear();
                None
            } else if cx.is_pure(ir, op) {
                // What depends on where it stands has a twin only in its own block.
                let fits = |other: OpId| !cx.is_contextual(ir, op) || ir.op(other).block() == Some(block);
                let entry = (hash_of(cx, ir, op), op);
                let twin =
                    self.seen.find(spread(entry.0), |&(hash, other)| hash == entry.0 && is_same(other) && fits(other));
                twin.map(|&(_, twin)| twin).or_else(|| {
                    self.seen.insert_unique(spread(entry.0), entry, |own| spread(own.0));
                    self.arrivals.push(entry);
                    None
                })
            } else if ir.op(op).regions.is_empty() && cx.only_reads(ir, op) {
                reads.iter().copied().find(|&other| is_same(other)).or_else(|| {
                    reads.drain(..reads.len().saturating_sub(MOST_READS - 1));
                    reads.push(op);
                    None
                })
            } else {
                self.forget_overwritten(ir, op, &mut reads)?;
                None
            };
            if let Some(twin) = twin {
                ir.op(op).results().zip(ir.op(twin).results()).for_each(|(old, new)| ir.replace_value(old, new));
                ir.erase(op);
            }
        }
        Ok(())
    }

    /// Leaves those of `reads` that `writer` surely does not disturb.
    fn forget_overwritten(&self, ir: &Ir, writer: OpId, reads: &mut Vec<OpId>) -> Result<(), Diagnostic> {
        let cx = self.session.cx;
        let touched = |op: OpId, wanted| {
            let groups = cx[ir.kind(op)].effects.iter().flatten().filter(move |(access, _)| *access == wanted);
            let operands = groups.flat_map(move |&(_, group)| ir.op(op).group(group));
            operands
                .filter(|&&value| cx.type_has(ir.type_of(value), cx.traits.mutable))
                .map(|&value| Val::Value(value, ir.type_of(value)))
        };
        for op in if reads.is_empty() { Vec::new() } else { ir.walk_from([writer]) } {
            let def = &cx[ir.kind(op)];
            if def.effects.is_none() && !def.has(cx.traits.pure) && !def.has(cx.traits.recursive) {
                reads.clear();
            }
            for written in touched(op, Access::Write) {
                let mut kept = Vec::new();
                for read in reads.drain(..) {
                    let overlaps =
                        |buffer| Evaluator::at(self.session, ir, op).hook("may_alias", vec![buffer, written.clone()]);
                    let answers = touched(read, Access::Read).map(overlaps).collect::<Evaluated<Vec<_>>>();
                    let is_apart = |answer: &Val| matches!(answer, Val::Bool(false));
                    kept.extend(answers.map_err(|stop| stop.at(cx, ir, op))?.iter().all(is_apart).then_some(read));
                }
                *reads = kept;
            }
        }
        Ok(())
    }
}

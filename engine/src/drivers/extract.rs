//! Picks a program from an e-graph. It starts from the input and keeps each change that lowers the total cost, in
//! which a shared op counts once. So the result is never costlier than the input.
//!
//! A class of the input may only use classes that the input defines earlier, which rules out cycles.

use super::*;
use crate::ir::BlockId;

const SWEEPS: usize = 8;
/// Sums of costs are rounded, so a smaller gain is none.
const LEAST_GAIN: f64 = 1e-4;

#[derive(Clone)]
pub(super) struct Member {
    pub op: OpId,
    pub children: Vec<usize>,
    pub cost: f64,
}

#[derive(Clone, Default)]
pub(super) struct Class {
    pub members: Vec<Member>,
    /// Where the input first has this value, and as which op or leaf.
    first: Option<(usize, Result<Member, ValueId>)>,
    /// The ops of the input that are in this class.
    pub originals: Vec<OpId>,
    /// Something outside the graph uses it.
    pub is_needed: bool,
}

impl Class {
    pub fn begin(&mut self, position: usize, source: Result<Member, ValueId>) {
        self.first.get_or_insert((position, source));
    }
}

struct Selection<'a> {
    chosen: Vec<Option<&'a Member>>,
    /// The last position in the input that a class depends on.
    ready: Vec<Option<usize>>,
    uses: Vec<usize>,
}

impl<'a> Selection<'a> {
    fn new(classes: &'a [Class]) -> Self {
        let chosen = classes.iter().map(|class| class.first.as_ref()?.1.as_ref().ok()).collect();
        let ready = classes.iter().map(|class| Some(class.first.as_ref()?.0)).collect();
        let mut selection = Self { chosen, ready, uses: vec![0; classes.len()] };
        selection.choose_for_new_classes(classes);
        selection
    }

    /// Settles the classes that the input lacks, cheapest first, so that none comes to depend on itself.
    fn choose_for_new_classes(&mut self, classes: &'a [Class]) {
        let (mut totals, mut waiting) = (vec![0.0; classes.len()], vec![Vec::new(); classes.len()]);
        let new = classes.iter().enumerate().filter(|(_, class)| class.first.is_none());
        let mut candidates: Vec<_> =
            new.flat_map(|(at, class)| (0..class.members.len()).map(move |member| (at, member))).collect();
        let mut queue = std::collections::BTreeSet::new();
        loop {
            for (at, index) in candidates.drain(..) {
                let member = &classes[at].members[index];
                match member.children.iter().find(|&&child| self.ready[child].is_none()) {
                    Some(&child) => waiting[child].push((at, index)),
                    None => {
                        _ = queue.insert((
                            member.children.iter().fold(member.cost, |sum, &child| sum + totals[child]).to_bits(),
                            at,
                            index,
                        ))
                    }
                }
            }
            let Some((total, at, index)) = queue.pop_first() else { return };
            if self.ready[at].is_none() {
                let member = &classes[at].members[index];
                (totals[at], self.chosen[at], self.ready[at]) =
                    (f64::from_bits(total), Some(member), self.ready_after(member));
                candidates = std::mem::take(&mut waiting[at]);
            }
        }
    }

    fn ready_after(&self, member: &Member) -> Option<usize> {
        member.children.iter().try_fold(0, |latest, &child| Some(latest.max(self.ready[child]?)))
    }

    /// Adds or removes one use of each class, and gives the cost of the ops that start or cease to be needed.
    fn count(&mut self, classes: &[usize], step: isize) -> f64 {
        let (mut stack, mut cost) = (classes.to_vec(), 0.0);
        while let Some(class) = stack.pop() {
            let before = self.uses[class];
            self.uses[class] = before.wrapping_add_signed(step);
            if let Some(member) = self.chosen[class].filter(|_| before == 0 || self.uses[class] == 0) {
                cost += member.cost;
                stack.extend(&member.children);
            }
        }
        cost
    }

    fn try_member(&mut self, class: usize, new: &'a Member) -> bool {
        let is_early = self.ready_after(new).is_some_and(|ready| Some(ready) < self.ready[class]);
        let Some(old) = self.chosen[class].filter(|_| is_early && self.uses[class] > 0) else { return false };
        let is_better = new.cost + self.count(&new.children, 1) + LEAST_GAIN < old.cost + self.count(&old.children, -1);
        if is_better {
            self.chosen[class] = Some(new);
        } else {
            self.count(&old.children, 1);
            self.count(&new.children, -1);
        }
        is_better
    }
}

pub(super) fn extract(cx: &Context, ir: &mut Ir, block: BlockId, classes: &[Class]) {
    let mut selection = Selection::new(classes);
    let mut order: Vec<_> = (0..classes.len()).filter(|&class| !classes[class].originals.is_empty()).collect();
    order.sort_by_key(|&class| selection.ready[class]);
    order.iter().filter(|&&class| classes[class].is_needed).for_each(|&class| _ = selection.count(&[class], 1));
    for _ in 0..SWEEPS {
        let members = order.iter().flat_map(|&class| classes[class].members.iter().map(move |member| (class, member)));
        if members.filter(|&(class, member)| selection.try_member(class, member)).count() == 0 {
            break;
        }
    }
    let mut values: Vec<_> = classes.iter().map(|class| class.first.as_ref()?.1.as_ref().err().copied()).collect();
    for class in order.into_iter().filter(|&class| selection.uses[class] > 0) {
        let value = materialize(ir, &selection, &mut values, class, classes[class].originals[0]);
        classes[class].originals.iter().for_each(|&op| ir.replace_value(ir.op(op).result(0), value));
    }
    ir.ops(block).collect::<Vec<_>>().into_iter().rev().for_each(|op| ir.erase_if_dead(cx, op));
}

fn materialize(
    ir: &mut Ir,
    selection: &Selection,
    values: &mut [Option<ValueId>],
    class: usize,
    anchor: OpId,
) -> ValueId {
    if let Some(value) = values[class] {
        return value;
    }
    let member = selection.chosen[class].expect("a class in use is a leaf or has a choice");
    let mut op = ir.op(member.op).clone();
    op.operands = member
        .children
        .iter()
        .map(|&child| crate::with_stack(|| materialize(ir, selection, values, child, anchor)))
        .collect();
    let built = ir.insert_before(op, &ir.types_of(ir.op(member.op).results()), anchor);
    *values[class].insert(ir.op(built).result(0))
}

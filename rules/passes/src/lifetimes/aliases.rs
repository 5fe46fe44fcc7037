//! Which values are the same buffer for sure, and which may be.
//!
//! Each value that refers to a buffer has a root: the value in sight of which it is a view. A root is an allocation,
//! a merge, which is one of several roots, or else a buffer that belongs to someone else.

use super::*;
use crate::order::{Order, Slot, Span, operand, passed_along, passed_by};
use crate::sets::{SetId, Sets};
use opforge_engine::ir::BlockId;
use rustc_hash::FxHashSet;

/// Roots that merges connect.
#[derive(Default)]
pub struct Group {
    pub has_allocation: bool,
    pub has_merge: bool,
}

#[derive(Default)]
pub struct Aliases {
    roots: FxHashMap<ValueId, ValueId>,
    pub groups: Sets<Group>,
    group_of: FxHashMap<ValueId, SetId>,
    pub allocations: FxHashSet<ValueId>,
    pub merges: FxHashSet<ValueId>,
    /// The positions at which each root is used, in order.
    pub uses: FxHashMap<ValueId, Vec<u32>>,
    /// The ops of the program that free each root.
    pub frees: FxHashMap<ValueId, Vec<OpId>>,
    /// Roots that get to where their uses cannot be followed.
    pub escaped: FxHashSet<ValueId>,
    /// The operands that each value can come from, if control passes it in.
    pub sources: FxHashMap<ValueId, Vec<Slot>>,
    /// The merges that each root goes into.
    onward: FxHashMap<ValueId, Vec<ValueId>>,
    /// Where allocations and merges are defined, and where the program frees, in order.
    events: Vec<u32>,
}

impl Aliases {
    pub fn of(roles: &mut Roles, ir: &Ir, order: &Order, body: OpId) -> Outcome<Self> {
        let (mut this, mut views, mut passed) = (Self::default(), FxHashMap::default(), Vec::new());
        let mut touching = Vec::new();
        for &op in &order.ops {
            let data = ir.op(op);
            if !data.operands.iter().copied().chain(data.results()).any(|value| roles.refers(ir, value))
                && data.regions.is_empty()
            {
                continue;
            }
            let role = roles.of(ir, op)?;
            touching.push((op, role));
            if let Some(&source) = data.operands.iter().find(|&&x| role == Role::Views && roles.refers(ir, x)) {
                views.extend(data.results().filter(|&view| roles.refers(ir, view)).map(|view| (view, source)));
            }
            passed.extend(order.ways.get(&op).into_iter().flatten().flat_map(|way| passed_along(ir, op, way)));
            if !data.successors.is_empty() {
                passed.extend(passed_by(&roles.language, ir, op).into_iter().flatten());
            }
        }
        passed.retain(|&(receiver, _)| roles.refers(ir, receiver));
        passed.iter().for_each(|&(receiver, slot)| this.sources.entry(receiver).or_default().push(slot));
        this.find_roots(ir, order, views);
        let followed: FxHashSet<_> = passed.iter().map(|&(_, slot)| slot).collect();
        for (receiver, slot) in passed {
            if this.root(receiver) == receiver {
                this.merge(receiver, operand(ir, slot));
            }
        }
        touching.into_iter().for_each(|(op, role)| this.note(roles, ir, order, (op, role), &followed, body));
        this.uses.values_mut().for_each(|uses| uses.sort_unstable());
        this.events = this.allocations.iter().chain(&this.merges).map(|&root| order.birth(ir, root)).collect();
        this.events.extend(this.frees.values().flatten().map(|free| order.spans[free].start));
        this.events.sort_unstable();
        Ok(this)
    }

    /// A value that control can only pass one buffer to, besides itself, is a view of that.
    fn find_roots(&mut self, ir: &Ir, order: &Order, views: FxHashMap<ValueId, ValueId>) {
        const MOST_ROUNDS: usize = 32;
        let mut origins = views.clone();
        let mut open: Vec<_> = self.sources.keys().copied().collect();
        open.sort_by_key(|&value| (order.birth(ir, value), value));
        for _ in 0..MOST_ROUNDS {
            let before = open.len();
            open.retain(|&value| {
                let mut others = self.sources[&value].iter().map(|&slot| last_link(&mut origins, operand(ir, slot)));
                let only = others.find(|&other| other != value);
                let only = only.filter(|&only| others.all(|other| other == value || other == only));
                only.map(|only| origins.insert(value, only)).is_none()
            });
            if open.len() == before {
                break;
            }
        }
        self.roots = views;
        for &value in self.sources.keys() {
            let origin = last_link(&mut origins, value);
            let home = ir.defining_block(origin).filter(|_| origin != value);
            if home.is_some_and(|home| is_in_sight(ir, order, home, order.birth(ir, value))) {
                self.roots.insert(value, origin);
            }
        }
        self.roots
            .keys()
            .copied()
            .collect::<Vec<_>>()
            .into_iter()
            .for_each(|view| _ = last_link(&mut self.roots, view));
    }

    fn note(
        &mut self,
        roles: &Roles,
        ir: &Ir,
        order: &Order,
        (op, role): (OpId, Role),
        followed: &FxHashSet<Slot>,
        body: OpId,
    ) {
        let (data, language) = (ir.op(op), &roles.language);
        let inputs: Vec<_> = (0..data.operands.len()).filter(|&at| roles.refers(ir, data.operands[at])).collect();
        let is_container = |&at: &usize| language.is_buffer(ir.type_of(data.operands[at]).element());
        let is_exit = language.has(ir, op, language.cx.traits.terminator);
        let is_stored = inputs.iter().any(is_container) && inputs.len() > 1;
        for &at in &inputs {
            let root = self.root(data.operands[at]);
            let exit = data.block().filter(|_| role == Role::Exposes).and_then(|block| ir.block(block).last_op());
            let before_exit = exit.map(|exit| order.spans[&exit].start - 1);
            self.uses.entry(root).or_default().extend([order.spans[&op].start].into_iter().chain(before_exit));
            if matches!(role, Role::Frees | Role::Moves) {
                self.frees.entry(root).or_default().push(op);
            }
            let is_lost = is_exit && !followed.contains(&(op, at)) && ir.parent(op) != Some(body);
            if is_lost || is_stored && !is_container(&at) {
                self.escaped.insert(root);
            }
        }
        let inner = ir.inner_blocks(op).filter(|_| !language.has(ir, op, language.cx.traits.isolated));
        let defined = data.results().chain(inner.flat_map(|block| ir.block(block).args.iter().copied()));
        for value in defined.filter(|&value| roles.refers(ir, value)) {
            if self.root(value) != value || self.sources.contains_key(&value) {
                continue;
            }
            if matches!(role, Role::Allocates | Role::Moves) && language.is_buffer(ir.type_of(value)) {
                let group = self.group_for(value);
                self.groups[group].has_allocation = true;
                self.allocations.insert(value);
            } else {
                inputs.iter().for_each(|&at| self.merge(value, data.operands[at]));
            }
        }
    }

    fn group_for(&mut self, root: ValueId) -> SetId {
        *self.group_of.entry(root).or_insert_with(|| self.groups.add(Group::default()))
    }

    fn merge(&mut self, merge: ValueId, source: ValueId) {
        let (a, b) = (self.group_for(merge), self.group_for(self.root(source)));
        self.groups.merge(a, b, |kept, gone| kept.has_allocation |= gone.has_allocation);
        self.groups[a].has_merge = true;
        self.merges.insert(merge);
        let source = self.root(source);
        self.onward.entry(source).or_default().push(merge);
    }

    /// The roots that may be one of these.
    pub fn reached_from(&self, roots: &[ValueId]) -> FxHashSet<ValueId> {
        let (mut reached, mut stack): (FxHashSet<_>, _) = (roots.iter().copied().collect(), roots.to_vec());
        while let Some(root) = stack.pop() {
            stack.extend(self.onward.get(&root).into_iter().flatten().filter(|&&merge| reached.insert(merge)));
        }
        reached
    }

    pub fn root(&self, value: ValueId) -> ValueId {
        self.roots.get(&value).copied().unwrap_or(value)
    }

    /// The group of a root that may be a buffer which this function allocates.
    pub fn group(&self, root: ValueId) -> Option<SetId> {
        let group = self.group_of.get(&root).map(|&group| self.groups.find(group))?;
        let may_own = self.allocations.contains(&root) || self.merges.contains(&root);
        (may_own && self.groups[group].has_allocation).then_some(group)
    }

    pub fn allocated_by(&self, ir: &Ir, op: OpId) -> Option<ValueId> {
        ir.op(op).results().next().filter(|root| self.allocations.contains(root))
    }

    pub fn is_merged(&self, root: ValueId) -> bool {
        self.group(root).is_some_and(|group| self.groups[group].has_merge)
    }

    pub fn has_events_in(&self, span: Span) -> bool {
        !span.select(&self.events, |&at| at).is_empty()
    }

    pub fn uses_of(&self, root: ValueId) -> &[u32] {
        self.uses.get(&root).map_or(&[], Vec::as_slice)
    }

    pub fn frees_of(&self, root: ValueId) -> &[OpId] {
        self.frees.get(&root).map_or(&[], Vec::as_slice)
    }
}

/// Follows links to their end, and shortens them. Only code that nothing reaches can link in a circle.
fn last_link(links: &mut FxHashMap<ValueId, ValueId>, from: ValueId) -> ValueId {
    let path: Vec<_> =
        std::iter::successors(Some(from), |value| links.get(value).copied()).take(links.len() + 1).collect();
    let (&last, others) = path.split_last().unwrap_or((&from, &[]));
    links.extend(others.iter().map(|&value| (value, last)));
    links.remove(&last);
    last
}

fn is_in_sight(ir: &Ir, order: &Order, home: BlockId, position: u32) -> bool {
    let jumps_on = ir.block(home).last_op().is_some_and(|last| !ir.op(last).successors.is_empty());
    let owner = ir.block(home).parent().and_then(|owner| order.spans.get(&owner));
    order.blocks[&home].contains(position)
        || jumps_on && owner.is_none_or(|owner| owner.start < position && position < owner.end)
}

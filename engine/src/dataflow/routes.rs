//! The ways into and out of blocks, regions and functions, in one form.

use super::*;
use crate::flow::exits;
use std::ops::Range;
use std::rc::Rc;

/// Where control arrives: at the start of a block, or just after an op.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum End {
    Block(BlockId),
    After(OpId),
}

#[derive(Clone)]
pub(super) struct Route {
    pub sender: OpId,
    /// The operands of the sender that become the last arguments or results at the end.
    pub passed: Range<usize>,
    pub end: End,
    /// What `chosen` gives where the sender takes this route.
    label: Val,
}

/// A table, with the version of the IR at which it was made. `None` in it means that not all are known.
type Dated<K, V> = (u64, FxHashMap<K, Option<V>>);

/// Who jumps to each block and who calls each function.
#[derive(Default)]
pub(super) struct Cache {
    jumps: FxHashMap<OpId, Dated<BlockId, Vec<Route>>>,
    callers: Option<Dated<OpId, Rc<[OpId]>>>,
}

impl Solver<'_> {
    pub(super) fn receivers(&self, end: End) -> Vec<ValueId> {
        match end {
            End::Block(block) => self.ir.block(block).args.clone(),
            End::After(op) => self.ir.op(op).results().collect(),
        }
    }

    fn last(&self, sender: OpId, count: usize, end: End, label: Val) -> Route {
        let all = self.ir.op(sender).operands.len();
        Route { sender, passed: all.saturating_sub(count)..all, end, label }
    }

    /// An op that is not declared may end a block, and nothing says what it passes on.
    fn has_known_exits(&self, entry: BlockId) -> bool {
        let cx = self.session.cx;
        exits(self.ir, entry).all(|exit| cx[self.ir.op(exit).kind].has(cx.traits.terminator))
    }

    /// The routes through a `Branching` op, both its own and those of the terminators inside it.
    fn through(&self, op: OpId) -> Evaluated<Option<Vec<Route>>> {
        let is_plain = || self.ir.op(op).regions.iter().flatten().all(|&entry| self.has_known_exits(entry));
        if !self.session.cx[self.ir.op(op).kind].has(self.session.cx.traits.branching) || !is_plain() {
            return Ok(None);
        }
        let Some(ways) = self.session.ways_of(self.ir, op)? else { return Ok(None) };
        let mut routes = Vec::new();
        for way in ways {
            let (end, label) = way.to.map_or((End::After(op), Val::Op(op)), |to| (End::Block(to), Val::Block(to)));
            let senders = way.from.map_or(vec![op], |from| exits(self.ir, from).collect());
            routes.extend(senders.into_iter().map(|sender| self.last(sender, way.count, end, label.clone())));
        }
        Ok(Some(routes))
    }

    /// `None` for a terminator that does not say what it passes.
    fn jumps(&self, sender: OpId) -> Option<Vec<Route>> {
        let op = self.ir.op(sender);
        let route = |(at, (block, passed))| Route { sender, passed, end: End::Block(block), label: Val::Int(at) };
        let routes: Vec<_> = (0..).zip(op.edge_ranges(&self.session.cx[op.kind])).map(route).collect();
        (routes.len() == op.successors.len()).then_some(routes)
    }

    fn jumps_to(&self, block: BlockId, owner: OpId) -> Option<Vec<Route>> {
        let (ir, cache) = (self.ir, &mut self.session.facts.borrow_mut().routes.jumps);
        if cache.get(&owner).is_none_or(|(version, _)| *version != ir.jump_version()) {
            let mut found = FxHashMap::<_, Option<Vec<_>>>::default();
            for last in ir.inner_blocks(owner).filter_map(|block| ir.block(block).last_op()) {
                let Some(routes) = self.jumps(last) else {
                    found.extend(ir.op(last).successors.iter().map(|&block| (block, None)));
                    continue;
                };
                for (&block, route) in ir.op(last).successors.iter().zip(routes) {
                    found.entry(block).or_insert(Some(Vec::new())).iter_mut().for_each(|all| all.push(route.clone()));
                }
            }
            cache.insert(owner, (ir.jump_version(), found));
        }
        cache[&owner].1.get(&block).cloned().unwrap_or(Some(Vec::new()))
    }

    /// The entry block of the function that `op` calls, if that may be looked into.
    fn callee(&self, op: OpId) -> Evaluated<Option<BlockId>> {
        if self.session.is_per_function.get() {
            return Ok(None);
        }
        Ok(self.session.called_by(self.ir, op)?.and_then(|function| self.ir.inner_blocks(function).next()))
    }

    /// `None` unless `function` is private, and all that is done with it is to call it.
    fn callers(&self, function: OpId) -> Evaluated<Option<Rc<[OpId]>>> {
        let (cx, ir) = (self.session.cx, self.ir);
        if self.session.is_per_function.get() || !cx[ir.op(function).kind].has(cx.traits.function) {
            return Ok(None);
        }
        let cached = self.session.facts.borrow_mut().routes.callers.take();
        let callers = match cached.filter(|(version, _)| *version == ir.version()) {
            Some((_, callers)) => callers,
            None => self.all_callers()?,
        };
        let own = callers.get(&function).cloned().unwrap_or(Some([].into())).filter(|_| cx.is_private(ir, function));
        self.session.facts.borrow_mut().routes.callers = Some((ir.version(), callers));
        Ok(own)
    }

    fn all_callers(&self) -> Evaluated<FxHashMap<OpId, Option<Rc<[OpId]>>>> {
        let mut callers = FxHashMap::<_, Option<Vec<_>>>::default();
        for op in self.ir.walk() {
            for name in self.session.cx.references(self.ir, op) {
                let Some(function) = self.session.lookup(self.ir, op, name) else { continue };
                let (is_call, own) = (self.session.called_by(self.ir, op)? == Some(function), callers.entry(function));
                match own.or_insert(Some(Vec::new())) {
                    Some(calls) if is_call => calls.push(op),
                    escaped => *escaped = None,
                }
            }
        }
        Ok(callers.into_iter().map(|(function, calls)| (function, calls.map(Rc::from))).collect())
    }

    /// The routes that end at `end`, or `None` if they are not all known.
    pub(super) fn routes_to(&self, end: End, through_calls: bool) -> Evaluated<Option<Vec<Route>>> {
        let (ir, count) = (self.ir, self.receivers(end).len());
        let owner = match end {
            End::After(op) => op,
            End::Block(block) => match ir.block(block).parent() {
                Some(owner) if ir.op(owner).regions.contains(&Some(block)) => owner,
                owner => return Ok(owner.and_then(|owner| self.jumps_to(block, owner))),
            },
        };
        let from = |sender| self.last(sender, count, end, Val::None);
        Ok(match (self.through(owner)?, end) {
            (Some(routes), _) => Some(routes.into_iter().filter(|route| route.end == end).collect()),
            (None, _) if !through_calls => None,
            (None, End::After(call)) => {
                let entry = self.callee(call)?.filter(|&entry| self.has_known_exits(entry));
                entry.map(|entry| exits(ir, entry).map(from).collect())
            }
            (None, End::Block(_)) => self.callers(owner)?.map(|calls| calls.iter().copied().map(from).collect()),
        })
    }

    /// The routes that `sender` can take, or `None` if they are not all known.
    pub(super) fn routes_from(&self, sender: OpId, through_calls: bool) -> Evaluated<Option<Vec<Route>>> {
        let (cx, ir) = (self.session.cx, self.ir);
        let to = |end| self.last(sender, self.receivers(end).len(), end, Val::None);
        let is_exit = cx[ir.op(sender).kind].has(cx.traits.terminator);
        let owner = if is_exit { ir.parent(sender).unwrap_or(sender) } else { sender };
        if !ir.op(sender).successors.is_empty() {
            return Ok(self.jumps(sender));
        }
        Ok(match self.through(owner)? {
            Some(routes) => Some(routes.into_iter().filter(|route| route.sender == sender).collect()),
            None if !through_calls => None,
            None if is_exit => {
                self.callers(owner)?.map(|calls| calls.iter().map(|&call| to(End::After(call))).collect())
            }
            None => self.callee(sender)?.map(|entry| vec![to(End::Block(entry))]),
        })
    }

    /// Whether some run may take `route`, as far as is known yet.
    pub(super) fn is_taken(&self, route: &Route) -> bool {
        let (cx, sender) = (self.session.cx, self.ir.op(route.sender));
        let is_chosen = || match self.read(Key::Choice(route.sender)) {
            Some(Val::Bool(true)) => true,
            choice => {
                choice.is_some_and(|choice| Evaluator::new(self.session, self.ir).identical(&choice, &route.label))
            }
        };
        sender.block().is_some_and(|block| self.read(Key::Reached(block)).is_some())
            && (!cx[sender.kind].has(cx.traits.choosing) || is_chosen())
    }
}

//! What each fact is, in terms of others.

use super::routes::{End, Route};
use super::*;

type Fact = Evaluated<Option<Val>>;

impl Solver<'_> {
    pub(super) fn equation(&self, key: Key) -> Fact {
        let fact = match key {
            Key::Reached(block) => self.reached(block),
            Key::Choice(op) => self.choice(op),
            Key::Value(set, value) if self.direction(set) == Direction::Forward => self.forward(set, value),
            Key::Value(set, value) => self.backward(set, value),
            Key::Into(set, op) if self.direction(set) == Direction::DenseForward => self.before(set, op),
            Key::Into(set, op) => self.after(set, op),
            Key::OutOf(set, op) => self.out_of(set, op),
        }?;
        let is_storable = |fact: &Val| !mentions(fact, &|val| is_in(self.ir, val));
        match (fact, key) {
            (None | Some(Val::None), _) => Ok(None),
            (Some(fact), _) if is_storable(&fact) => Ok(Some(fact)),
            // Following the meaning of an op may end at a value that only that meaning has.
            (_, Key::Value(set, value)) if let Some(fact) = self.unknown(set, self.val(value))?.filter(is_storable) => {
                Ok(Some(fact))
            }
            _ => fail("a fact cannot hold a function, or an op that its analysis has built"),
        }
    }

    fn reached(&self, block: BlockId) -> Fact {
        let is_reached = match self.routes_to(End::Block(block), false)? {
            Some(routes) => routes.iter().any(|route| self.is_taken(route)),
            None => {
                let outer = self.ir.block(block).parent().and_then(|owner| self.ir.op(owner).block());
                outer.is_none_or(|outer| self.read(Key::Reached(outer)).is_some())
            }
        };
        Ok(is_reached.then_some(Val::Bool(true)))
    }

    fn choice(&self, op: OpId) -> Fact {
        let constant_of =
            self.session.cx.function_named("lang.constant_of").map(|id| Val::Global(Global::Function(id)));
        let chosen = constant_of.map_or(Ok(None), |function| self.session.ask(self.ir, op, "chosen", &[function]))?;
        Ok(Some(chosen.filter(|chosen| !matches!(chosen, Val::None)).unwrap_or(Val::Bool(true))))
    }

    fn val(&self, value: ValueId) -> Val {
        Val::Value(value, self.ir.type_of(value))
    }

    fn unknown(&self, set: RuleSetId, subject: Val) -> Fact {
        self.call(&self.required(set, "unknown")?, vec![subject]).map(Some)
    }

    fn through_calls(&self, set: RuleSetId) -> Evaluated<bool> {
        let answer = self.member(set, "through_calls").map(|function| self.call(&function, vec![])).transpose()?;
        Ok(!matches!(answer, Some(Val::Bool(false))))
    }

    fn join_all(&self, set: RuleSetId, facts: impl Iterator<Item = Fact>) -> Fact {
        let facts = facts.collect::<Evaluated<Vec<_>>>()?;
        let mut facts = facts.into_iter().flatten().filter(|fact| !matches!(fact, Val::None));
        facts.next().map(|first| facts.try_fold(first, |so_far, fact| self.joined(set, so_far, fact))).transpose()
    }

    fn declared(&self, set: RuleSetId, op: OpId) -> Fact {
        Evaluator::at(self.session, self.ir, op).declared_fact(set, op, self.ir.op(op).kind)
    }

    /// `otherwise` meets ops that its author never saw, whose meanings may fail. Then nothing is known of them.
    fn otherwise(&self, set: RuleSetId, op: OpId) -> Option<Val> {
        let function = self.member(set, "otherwise")?;
        Evaluator::at(self.session, self.ir, op).call(&function, vec![Val::Op(op)]).ok()
    }

    fn item(&self, set: RuleSetId, op: OpId, facts: Val, (at, count): (usize, usize)) -> Fact {
        match &facts {
            Val::List(items) if items.len() == count => Ok(Some(items[at].clone())),
            _ => {
                let (cx, kind) = (self.session.cx, self.ir.op(op).kind);
                fail(format!(
                    "for {}, the analysis `{}` must give a list of {count} facts",
                    cx[kind].name, cx[set].name
                ))
            }
        }
    }

    /// The join of what the routes pass for `value`, or `None` if they do not all pass something.
    fn passed_to(&self, set: RuleSetId, end: End, value: ValueId) -> Evaluated<Option<Option<Val>>> {
        let from_end = self.receivers(end).iter().rev().position(|&own| own == value).unwrap_or(usize::MAX);
        let Some(routes) = self.routes_to(end, self.through_calls(set)?)? else { return Ok(None) };
        // A function that nothing calls, or a block that nothing jumps to, is better left alone.
        if routes.is_empty() || routes.iter().any(|route| route.passed.len() <= from_end) {
            return Ok(None);
        }
        let source = |route: &Route| self.ir.op(route.sender).operands[route.passed.end - 1 - from_end];
        let taken = routes.iter().filter(|route| self.is_taken(route));
        self.join_all(set, taken.map(|route| Ok(self.read(Key::Value(set, source(route)))))).map(Some)
    }

    fn forward(&self, set: RuleSetId, value: ValueId) -> Fact {
        let op = match self.ir.value(value).definition {
            Definition::Result(op) => op,
            Definition::Argument(block) => {
                let rule = self.member(set, "argument").zip(self.ir.block(block).parent());
                return match (self.passed_to(set, End::Block(block), value)?, rule) {
                    (Some(fact), _) => Ok(fact),
                    (None, Some((rule, owner)))
                        if let Ok(fact) = self.call(&rule, vec![Val::Op(owner), self.val(value)]) =>
                    {
                        Ok(Some(fact))
                    }
                    (None, _) => self.unknown(set, self.val(value)),
                };
            }
            Definition::Pending => return self.unknown(set, self.val(value)),
        };
        let facts = match self.declared(set, op)? {
            Some(fact) if self.session.cx[self.ir.op(op).kind].has_one_result() => return Ok(Some(fact)),
            Some(facts) => Some(facts),
            None if let Some(fact) = self.passed_to(set, End::After(op), value)? => return Ok(fact),
            None => self.otherwise(set, op),
        };
        let place = ((value.0 - self.ir.op(op).result(0).0) as usize, self.ir.op(op).results().len());
        facts.map_or_else(|| self.unknown(set, self.val(value)), |facts| self.item(set, op, facts, place))
    }

    fn backward(&self, set: RuleSetId, value: ValueId) -> Fact {
        let positions = |user: OpId| {
            (0..).zip(&self.ir.op(user).operands).filter(|(_, own)| **own == value).map(move |(at, _)| (user, at))
        };
        // A user that no run reaches asks for nothing, but the others still do.
        let demand = |(user, at)| {
            let demand = self.demand(set, user, at);
            if std::mem::take(&mut self.session.facts.borrow_mut().is_blocked) { Ok(None) } else { demand }
        };
        self.join_all(set, self.ir.users(value).into_iter().flat_map(positions).map(demand))
    }

    /// What `user` makes of its operand at this position.
    fn demand(&self, set: RuleSetId, user: OpId, at: usize) -> Fact {
        let (cx, op) = (self.session.cx, self.ir.op(user));
        if let Some(facts) = self.declared(set, user)? {
            return self.item(set, user, facts, (at, op.operands.len()));
        }
        let mut routes = self.routes_from(user, self.through_calls(set)?)?.unwrap_or_default();
        routes.retain(|route| route.passed.contains(&at));
        let receiver = |route: &Route| self.receivers(route.end).into_iter().rev().nth(route.passed.end - 1 - at);
        if !routes.is_empty() {
            return self.join_all(set, routes.iter().filter_map(receiver).map(|to| Ok(self.read(Key::Value(set, to)))));
        }
        match if cx.may_end_block(op.kind) { None } else { self.otherwise(set, user) } {
            Some(facts) => self.item(set, user, facts, (at, op.operands.len())),
            None => self.unknown(set, self.val(op.operands[at])),
        }
    }

    /// The join of the states that arrive at `end`, or `None` if they are not all known.
    fn arriving(&self, set: RuleSetId, end: End) -> Evaluated<Option<Option<Val>>> {
        let (cx, routes) = (self.session.cx, self.routes_to(end, self.through_calls(set)?)?);
        let Some(routes) = routes.filter(|routes| !routes.is_empty()) else { return Ok(None) };
        let state = |route: &Route| match cx[self.ir.op(route.sender).kind].has(cx.traits.terminator) {
            true => Ok(self.read(Key::OutOf(set, route.sender))),
            false => Ok(self.read(Key::Into(set, route.sender))),
        };
        self.join_all(set, routes.iter().filter(|route| self.is_taken(route)).map(state)).map(Some)
    }

    /// The join of the states where `sender` leads, or `None` if they are not all known.
    fn ahead(&self, set: RuleSetId, sender: OpId) -> Evaluated<Option<Option<Val>>> {
        let routes = self.routes_from(sender, self.through_calls(set)?)?;
        let Some(routes) = routes.filter(|routes| !routes.is_empty()) else { return Ok(None) };
        let state = |route: &Route| match route.end {
            End::After(op) => Ok(self.read(Key::Into(set, op))),
            End::Block(block) if let Some(first) = self.ir.block(block).first_op() => {
                Ok(self.read(Key::OutOf(set, first)))
            }
            End::Block(_) => self.unknown(set, Val::Op(sender)),
        };
        self.join_all(set, routes.iter().map(state)).map(Some)
    }

    fn before(&self, set: RuleSetId, op: OpId) -> Fact {
        let state = match (self.ir.previous_op(op), self.ir.op(op).block()) {
            (Some(previous), _) => Some(self.read(Key::OutOf(set, previous))),
            (None, Some(block)) => self.arriving(set, End::Block(block))?,
            (None, None) => None,
        };
        state.map_or_else(|| self.unknown(set, Val::Op(op)), Ok)
    }

    fn after(&self, set: RuleSetId, op: OpId) -> Fact {
        let state = match self.ir.next_op(op) {
            Some(next) => Some(self.read(Key::OutOf(set, next))),
            None if self.session.cx[self.ir.op(op).kind].has(self.session.cx.traits.terminator) => {
                self.ahead(set, op)?
            }
            None => None,
        };
        state.map_or_else(|| self.unknown(set, Val::Op(op)), Ok)
    }

    /// The join of the summaries of the ops directly inside `op`.
    fn gathered(&self, set: RuleSetId, op: OpId) -> Fact {
        let inside = self.ir.inner_blocks(op).flat_map(|block| self.ir.ops(block));
        self.join_all(set, inside.map(|inner| Ok(self.read(Key::OutOf(set, inner)))))
    }

    fn out_of(&self, set: RuleSetId, op: OpId) -> Fact {
        let (traits, def) = (&self.session.cx.traits, &self.session.cx[self.ir.op(op).kind]);
        let is_summary = self.direction(set) == Direction::Summary;
        let is_opaque = || self.session.is_per_function.get() || self.ir.inner_blocks(op).next().is_none();
        if is_summary && def.has(traits.function) && is_opaque() {
            return self.unknown(set, Val::Op(op));
        }
        if let Some(fact) = self.declared(set, op)? {
            return Ok(Some(fact));
        }
        let routed = match self.direction(set) {
            _ if is_summary && (def.has(traits.function) || def.has(traits.recursive)) => Some(self.gathered(set, op)?),
            _ if def.has(traits.terminator) => None,
            Direction::DenseForward => self.arriving(set, End::After(op))?,
            Direction::DenseBackward => self.ahead(set, op)?,
            _ => None,
        };
        routed.map_or_else(
            || self.otherwise(set, op).map_or_else(|| self.unknown(set, Val::Op(op)), |fact| Ok(Some(fact))),
            Ok,
        )
    }
}

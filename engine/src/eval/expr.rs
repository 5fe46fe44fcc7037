//! Evaluates expressions and statements.

use super::val::Closure;
use super::*;
use opforge_dsl::did_you_mean;
use opforge_dsl::program::*;
use std::rc::Rc;

impl Evaluator<'_> {
    #[inline]
    pub fn eval(&mut self, expr: &Expr, frame: &mut Frame) -> Evaluated {
        match &expr.kind {
            ExprKind::Local(slot)
                if let Some(val) = frame.get(usize::from(*slot)).filter(|val| !matches!(val, Val::Unset)) =>
            {
                Ok(val.clone())
            }
            ExprKind::Global(global) => Ok(Val::Global(*global)),
            _ => self.eval_with_trail(expr, frame),
        }
    }

    fn eval_with_trail(&mut self, expr: &Expr, frame: &mut Frame) -> Evaluated {
        self.eval_kind(expr, frame).map_err(|mut stop| {
            if stop.trail.is_empty() || matches!(expr.kind, ExprKind::Call { .. }) && !stop.declined {
                stop.trail.push(expr.span);
            }
            stop
        })
    }

    fn eval_kind(&mut self, expr: &Expr, frame: &mut Frame) -> Evaluated {
        match &expr.kind {
            ExprKind::Literal(literal) => Ok(literal.into()),
            ExprKind::Local(_) => fail(format!("`{}` has no value here", self.cx.program.text(expr.span))),
            ExprKind::Global(global) => Ok(Val::Global(*global)),
            ExprKind::Member(name) => match self.session.member(name) {
                Some(function) => Ok(Val::Global(Global::Function(function))),
                None => fail(format!("the target has no function `{name}`")),
            },
            ExprKind::Text(parts) => {
                let mut text = String::new();
                for part in parts {
                    let part = self.eval(part, frame)?;
                    text += &self.show(&part);
                }
                self.spend(text.len() / 16)?;
                Ok(Val::Str(text.into()))
            }
            ExprKind::List(items) => {
                self.arguments(items, frame).and_then(|items| self.bounded(Val::List(items.into())))
            }
            ExprKind::Record(fields) => {
                let fields = fields.iter().map(|(name, value)| Ok((name.clone(), self.eval(value, frame)?)));
                fields.collect::<Evaluated<_>>().and_then(|fields| self.bounded(Val::Record(fields)))
            }
            ExprKind::Comprehension(item, generators) => {
                let mut items = Vec::new();
                self.generate(item, generators, frame, &mut items)?;
                self.bounded(Val::List(items.into()))
            }
            ExprKind::Block(statements, value) => {
                statements.iter().try_for_each(|statement| self.statement(statement, frame))?;
                value.as_ref().map_or(Ok(Val::None), |value| self.eval(value, frame))
            }
            ExprKind::If(parts) => {
                let branch = if self.condition(&parts[0], frame)? { &parts[1] } else { &parts[2] };
                self.eval(branch, frame)
            }
            ExprKind::Match(subject, arms) => {
                let subject = self.eval(subject, frame)?;
                let unmatched = |this: &Self| fail(format!("no case matches {}", this.describe(&subject)));
                self.first_arm(arms, &subject, frame)?.map_or_else(|| unmatched(self), Ok)
            }
            ExprKind::Lambda(clause) => {
                let (clause, frame) = (clause.clone(), frame.clone());
                let nesting = self.around(frame.iter())?;
                Ok(Val::Closure(Rc::new(Closure { clause, frame, nesting })))
            }
            ExprKind::Not(operand) => self.eval(operand, frame).and_then(|operand| self.not(operand)),
            ExprKind::Negate(operand) => self.eval(operand, frame).and_then(|operand| self.negate(operand)),
            ExprKind::Binary(op, sides) => match (op, self.eval(&sides[0], frame)?) {
                (BinaryOp::And, decided @ Val::Bool(false)) | (BinaryOp::Or, decided @ Val::Bool(true)) => Ok(decided),
                (BinaryOp::Default, Val::None) => self.eval(&sides[1], frame),
                (BinaryOp::Default, present) => Ok(present),
                (_, a) => self.eval(&sides[1], frame).and_then(|b| self.binary(*op, a, b)),
            },
            ExprKind::Is(subject, pattern) => {
                let subject = self.eval(subject, frame)?;
                Ok(Val::Bool(self.matches(pattern, &subject, frame)?))
            }
            ExprKind::Field(base, name, function) => {
                let base = self.eval(base, frame)?;
                self.field(base, name, *function)
            }
            ExprKind::Index(base, args) => match (self.eval(base, frame)?, &args[..]) {
                (Val::List(items), [Argument::Spread(end)]) => {
                    self.eval(end, frame).and_then(|end| self.slice(&items, &Val::None, &end))
                }
                (Val::List(items), [Argument::Plain(at)]) => {
                    let at = self.eval(at, frame).and_then(|at| self.int(&at))?;
                    let found = usize::try_from(if at < 0 { at + items.len() as i64 } else { at })
                        .ok()
                        .and_then(|at| items.get(at));
                    found.cloned().map_or_else(|| fail(format!("a list of {} has no item {at}", items.len())), Ok)
                }
                (tensor @ Val::Value(..), _) => {
                    self.arguments(args, frame).and_then(|indices| self.subscript(tensor, indices))
                }
                (other, _) => self.wrong("a tensor, or a list and one index", &other),
            },
            ExprKind::Slice(parts) => {
                let (list, from, to) =
                    (self.eval(&parts[0], frame)?, self.eval(&parts[1], frame)?, self.eval(&parts[2], frame)?);
                self.slice(self.list(&list)?, &from, &to)
            }
            ExprKind::Call { callee, args, types } => {
                let callee = self.eval(callee, frame)?;
                let types =
                    types.as_ref().map(|types| self.eval(types, frame).and_then(|val| self.types(&val))).transpose()?;
                let args = self.arguments(args, frame)?;
                self.call_as(&callee, args, types)
            }
            ExprKind::Gen(binders, body) => self.tabulate(binders, body, frame),
            ExprKind::Reduce(reducer, binders, body) => self.reduce(*reducer, binders, body, frame),
        }
    }

    fn condition(&mut self, expr: &Expr, frame: &mut Frame) -> Evaluated<bool> {
        let val = self.eval(expr, frame)?;
        self.truth(&val).map_err(|stop| stop.placed(expr.span))
    }

    /// Whether a `where` holds. What is only known at run time is not proved, so it does not hold.
    pub(super) fn proves(&mut self, guard: &Option<Expr>, frame: &mut Frame) -> Evaluated<bool> {
        let Some(guard) = guard else { return Ok(true) };
        match self.eval(guard, frame)? {
            Val::Value(..) => Ok(false),
            val => self.truth(&val).map_err(|stop| stop.placed(guard.span)),
        }
    }

    pub(crate) fn first_arm(&mut self, arms: &[Arm], subject: &Val, frame: &mut Frame) -> Evaluated<Option<Val>> {
        for arm in arms {
            if self.matches(&arm.pattern, subject, frame)? && self.proves(&arm.guard, frame)? {
                return self.eval(&arm.body, frame).map(Some);
            }
        }
        Ok(None)
    }

    /// Arguments by position. A gap before a named one is `Unset`.
    pub(super) fn arguments(&mut self, args: &[Argument], frame: &mut Frame) -> Evaluated<Vec<Val>> {
        let mut values = Vec::with_capacity(args.len());
        args.iter().try_for_each(|arg| self.push_argument(arg, frame, &mut values))?;
        Ok(values)
    }

    fn push_argument(&mut self, arg: &Argument, frame: &mut Frame, values: &mut Vec<Val>) -> Evaluated<()> {
        match arg {
            Argument::Plain(expr) => values.push(self.eval(expr, frame)?),
            Argument::Spread(expr) => {
                let list = self.eval(expr, frame)?;
                self.spend(list.items().len())?;
                values.extend_from_slice(
                    self.list(&list).map_err(|stop| Box::new(Stop { trail: vec![expr.span], ..*stop }))?,
                );
            }
            Argument::Named(at, expr) => {
                values.resize(values.len().max(at + 1), Val::Unset);
                values[*at] = self.eval(expr, frame)?;
            }
        }
        Ok(())
    }

    fn slice(&self, items: &[Val], from: &Val, to: &Val) -> Evaluated {
        let length = items.len() as i64;
        let position = |end: &Val, default| match end {
            Val::None => Ok(default),
            _ => self.int(end).map(|at| if at < 0 { at + length } else { at }),
        };
        let (from, to) = (position(from, 0)?, position(to, length)?);
        match items.get(from as usize..to as usize) {
            Some(part) => Ok(Val::List(part.into())),
            None => fail(format!("a list of {length} has no items {from}..{to}")),
        }
    }

    fn field(&mut self, base: Val, name: &str, function: Option<Global>) -> Evaluated {
        let cx = self.cx;
        let mut names: Vec<&str> = Vec::new();
        match &base {
            Val::Record(fields) => match fields.iter().find(|(field, _)| &**field == name) {
                Some((_, value)) => return Ok(value.clone()),
                None => names.extend(fields.iter().map(|(field, _)| &**field)),
            },
            Val::Op(op) if let Some(param) = cx[self.draft.kind(*op)].param(name) => {
                return self.param(&self.op_data(*op), param);
            }
            Val::Type(ty)
                if let Some(def) = ty.name().and_then(|name| cx.type_named(name))
                    && let Some(at) = def.params.iter().position(|param| param.name == name) =>
            {
                return Ok(self.type_param(def, *ty, at));
            }
            _ => {}
        }
        match function {
            Some(function) => self.call(&Val::Global(function), vec![base]),
            None => fail(format!("{} has no `{name}`{}", self.describe(&base), did_you_mean(name, names))),
        }
    }

    fn generate(
        &mut self,
        item: &Argument,
        generators: &[Generator],
        frame: &mut Frame,
        items: &mut Vec<Val>,
    ) -> Evaluated<()> {
        match generators {
            [] => self.push_argument(item, frame, items),
            [Generator::If(condition), rest @ ..] if self.condition(condition, frame)? => {
                self.generate(item, rest, frame, items)
            }
            [Generator::If(_), ..] => Ok(()),
            [Generator::For(pattern, list), rest @ ..] => {
                self.for_each(pattern, list, frame, |this, frame| this.generate(item, rest, frame, items))
            }
        }
    }

    fn for_each(
        &mut self,
        pattern: &Pattern,
        list: &Expr,
        frame: &mut Frame,
        mut body: impl FnMut(&mut Self, &mut Frame) -> Evaluated<()>,
    ) -> Evaluated<()> {
        let items = self.eval(list, frame)?;
        for item in self.list(&items)? {
            self.spend(1)?;
            self.bind(pattern, item, list.span, frame)?;
            body(self, frame)?;
        }
        Ok(())
    }

    fn bind(&mut self, pattern: &Pattern, val: &Val, span: Span, frame: &mut Frame) -> Evaluated<()> {
        if self.matches(pattern, val, frame)? {
            return Ok(());
        }
        fail(format!("{} does not fit the pattern", self.describe(val)))
            .map_err(|stop| Box::new(Stop { trail: vec![span], ..*stop }))
    }

    fn statement(&mut self, statement: &Statement, frame: &mut Frame) -> Evaluated<()> {
        match statement {
            Statement::Let(pattern, value) => {
                self.eval(value, frame).and_then(|val| self.bind(pattern, &val, value.span, frame))
            }
            Statement::Require(requirement) => self.require(requirement, frame),
            Statement::For(pattern, list, body) => {
                self.for_each(pattern, list, frame, |this, frame| this.eval(body, frame).map(drop))
            }
            Statement::Run(expr) => self.eval(expr, frame).map(drop),
        }
    }

    pub(super) fn require(&mut self, requirement: &Requirement, frame: &mut Frame) -> Evaluated<()> {
        let condition = self.eval(&requirement.condition, frame)?;
        if !matches!(condition, Val::Value(..))
            && self.truth(&condition).map_err(|stop| stop.placed(requirement.condition.span))?
        {
            return Ok(());
        }
        let message = match &requirement.message {
            Some(message) => self.eval(message, frame).map(|message| self.show(&message))?,
            None => format!("`{}` does not hold", self.cx.program.text(requirement.condition.span)),
        };
        self.ensure(condition, &message)
    }

    /// An error now if `condition` is false, and a check in the program if it is not yet known.
    pub(super) fn ensure(&mut self, condition: Val, message: &str) -> Evaluated<()> {
        match condition {
            Val::Bool(true) => Ok(()),
            Val::Bool(false) => refuse(message),
            Val::Value(..) => self.hook("lang.check", vec![condition, message.into()]).map(drop),
            other => self.wrong("a condition", &other),
        }
    }
}

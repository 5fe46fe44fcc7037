//! Builds ops from Rust, through the same evaluator as rules. The generated op structs rest on this.

use crate::eval::{Evaluated, Evaluator, Host, Val};
use crate::ir::*;
use crate::{Diagnostic, Session};
use opforge_dsl::program::{Global, OpKind, Role};

/// Puts new ops before one op, whose location they get.
pub struct Builder<'a> {
    session: &'a Session<'a>,
    ir: &'a mut Ir,
    anchor: OpId,
    host: Option<Host<'a>>,
}

impl<'a> Builder<'a> {
    pub fn before(session: &'a Session<'a>, ir: &'a mut Ir, anchor: OpId) -> Self {
        Self { session, ir, anchor, host: None }
    }

    pub fn hosted(self, host: Host<'a>) -> Self {
        Self { host: Some(host), ..self }
    }

    pub fn ir(&self) -> &Ir {
        self.ir
    }

    pub fn value(&self, value: ValueId) -> Val {
        Val::Value(value, self.ir.type_of(value))
    }

    /// `attr` as the argument for an op's parameter.
    pub fn attribute(&self, kind: OpKind, param: usize, attr: &Attr) -> Val {
        match &self.session.cx[kind].params[param].role {
            Role::Attribute(kind) => Val::from_attr(attr, kind, &self.session.cx.program),
            _ => attr.into(),
        }
    }

    /// Calls a function of the language, and gives the values that it returns.
    pub fn call(&mut self, function: &str, args: Vec<Val>) -> Result<Vec<ValueId>, Diagnostic> {
        Ok(self.commit(|evaluator| evaluator.hook(function, args))?.0)
    }

    /// As [`Self::call`], with a function that is a value.
    pub fn apply(&mut self, function: &Val, args: Vec<Val>) -> Result<Vec<ValueId>, Diagnostic> {
        Ok(self.commit(|evaluator| evaluator.call(function, args))?.0)
    }

    /// Calls a function without arguments, and gives its outcome as it is, with all the ops that it has built.
    pub fn run(&mut self, function: &Val) -> Evaluated<(Val, Vec<OpId>)> {
        let mut evaluator = Evaluator::at(self.session, self.ir, self.anchor);
        let (outcome, mut added) = (evaluator.call(function, vec![])?, Vec::new());
        let plan = evaluator.finish(&Val::None)?;
        self.ir.splice(plan, self.anchor, &mut added);
        Ok((outcome, added))
    }

    /// Builds one op. Without `types`, its declaration gives the result types.
    pub fn op(&mut self, kind: OpKind, args: Vec<Val>, types: Option<&[Type]>) -> Result<OpId, Diagnostic> {
        let (_, added) =
            self.commit(|evaluator| evaluator.call_as(&Val::Global(Global::Op(kind)), args, types.map(<[_]>::to_vec)))?;
        let home = self.ir.op(self.anchor).block();
        let built = added.into_iter().rfind(|&op| self.ir.op(op).kind == kind && self.ir.op(op).block() == home);
        built.ok_or_else(|| self.ir.error(self.session.cx, self.anchor, "the op to build before it would do nothing"))
    }

    fn commit(
        &mut self,
        work: impl FnOnce(&mut Evaluator) -> Evaluated,
    ) -> Result<(Vec<ValueId>, Vec<OpId>), Diagnostic> {
        let mut evaluator = Evaluator::at(self.session, self.ir, self.anchor);
        if let Some(host) = self.host {
            evaluator = evaluator.hosted(host);
        }
        let plan = work(&mut evaluator).and_then(|val| evaluator.finish(&val));
        let plan = plan.map_err(|stop| stop.at(self.session.cx, self.ir, self.anchor))?;
        let (results, mut added) = (plan.results.to_vec(), Vec::new());
        self.ir.splice(plan, self.anchor, &mut added);
        Ok((results, added))
    }
}

//! A program that is ready for the interpreter.

use crate::inputs::Input;
use opforge_engine::eval::{Evaluator, Val};
use opforge_engine::interp::{Interpreter, Limits};
use opforge_engine::ir::{Ir, OpId, Tensor, View};
use opforge_engine::program::{Argument, Expr, ExprKind, Literal, Meaning, Scalar};
use opforge_engine::{Diagnostic, PassCall, PassManager, Session};

/// Three fillings for memory that nothing has written. As floats, they are modest numbers.
pub const FILLERS: [u64; 3] = [0x3fe5_3fe5_3fe5_3fe5, 0xc013_c013_c013_c013, 0];

pub struct Runnable {
    /// Only primitives are left in it.
    pub ir: Ir,
    pub function: OpId,
    interpreter: Interpreter,
    pub draws_random_numbers: bool,
}

impl Runnable {
    pub fn new(session: &Session, ir: &Ir, inputs: &[Input]) -> Result<Self, Diagnostic> {
        let cx = session.cx;
        let mut dialects: Vec<_> =
            ir.walk().into_iter().filter_map(|op| cx[ir.kind(op)].name.split('.').next()).collect();
        dialects.sort_unstable();
        dialects.dedup();
        let mut evaluator = Evaluator::new(session, ir);
        let pipelines = evaluator.hook("checking.pipelines_for", vec![dialects.into_iter().map(Val::from).collect()]);
        let mut outcome = Err(Diagnostic::new("no pipeline is named for it"));
        for pipeline in pipelines.map_err(|stop| stop.to_diagnostic(cx))?.items() {
            outcome = outcome.or_else(|_| Self::by(session, &evaluator.show(pipeline), ir.clone(), inputs));
        }
        outcome
    }

    fn by(session: &Session, pipeline: &str, mut ir: Ir, inputs: &[Input]) -> Result<Self, Diagnostic> {
        let (cx, pipeline) = (session.cx, PassCall::parse(session.cx, pipeline)?);
        PassManager::new(session).with_drivers(opforge_passes::DRIVERS).run(&[pipeline], &mut ir)?;
        let function = ir.symbol(cx, "main").ok_or_else(|| Diagnostic::new("the function is gone"))?;
        let [taken, given] = ir.signature(function);
        let count: usize = inputs.iter().map(|input| input.parts).sum();
        if taken.len() != count || taken.iter().chain(&given).any(|ty| ty.element().scalar().is_none()) {
            return Err(Diagnostic::new("its arguments or results cannot be interpreted"));
        }
        let counts = |op: OpId| match &cx[ir.kind(op)].meaning {
            Some(Meaning::Primitive(args)) => matches!(args.first(),
                Some(Argument::Plain(Expr { kind: ExprKind::Literal(Literal::Str(name)), .. })) if &**name == "count"),
            _ => false,
        };
        let draws_random_numbers = ir.walk().into_iter().any(counts);
        Ok(Self { interpreter: Interpreter::new(session, &ir, function)?, ir, function, draws_random_numbers })
    }

    pub fn run(&self, inputs: &[Tensor], steps: u64, filler: u64) -> Result<Vec<Tensor>, String> {
        self.interpreter.run_within(inputs, Limits { steps, filler })
    }

    pub fn computes_in(&self, ty: Scalar) -> bool {
        let mut values = self.ir.walk().into_iter().flat_map(|op| self.ir.op(op).results());
        values.any(|value| self.ir.type_of(value).element().scalar() == Some(ty))
    }
}

/// Whether the error says that the interpreter lacks something, and not that the program is wrong.
pub fn is_unsupported(error: &Diagnostic) -> bool {
    ["cannot be interpreted", "failed to legalize", "leaves it with", "can be run"]
        .iter()
        .any(|words| error.message.contains(words))
}

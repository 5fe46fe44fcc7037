//! A compiled program, and the checks on what it is given.

use opforge_engine::eval::{Evaluator, Val};
use opforge_engine::interp::Interpreter;
use opforge_engine::ir::{Ir, OpId, Tensor, Type, View};
use opforge_engine::program::{Scalar, Sign};
use opforge_engine::text::type_text;
use opforge_engine::{Diagnostic, Place, Session};

/// What the caller of the entry function passes and gets.
pub(crate) struct Signature {
    /// Of the arguments, and of the results.
    pub types: [Vec<Type>; 2],
    /// The argument types as the program writes them.
    written: Vec<String>,
    place: Place,
}

fn can_be_passed(ty: Type) -> bool {
    let number = ty.element().complex_part().unwrap_or(ty.element()).scalar();
    number.is_some_and(|number| number == Scalar::I1 || number.bits() as usize == 8 * number.bytes())
}

impl Signature {
    pub fn of(session: &Session, ir: &Ir, function: OpId) -> Result<Self, Diagnostic> {
        let cx = session.cx;
        let declared = ir.signature(function);
        let boundary = |&ty: &Type| {
            let found = Evaluator::at(session, ir, function).hook("lang.boundary", vec![Val::Type(ty)]);
            match found.map_err(|stop| stop.at(cx, ir, function))? {
                Val::Type(passed) if can_be_passed(passed) => Ok(passed),
                _ => Err(ir.error(
                    cx,
                    function,
                    format!("a value of type {} cannot be passed to or from a program", type_text(cx, ty)),
                )),
            }
        };
        let [arguments, results] =
            declared.each_ref().map(|types| types.iter().map(boundary).collect::<Result<Vec<_>, _>>());
        let written = declared[0].iter().map(|&ty| type_text(cx, ty)).collect();
        Ok(Self { types: [arguments?, results?], written, place: ir.place(ir.op(function).location) })
    }

    #[cfg(feature = "codegen")]
    pub fn interface(&self, session: &Session, ir: &Ir) -> opforge_codegen::Interface {
        let cx = session.cx;
        let spares_inputs = matches!(Evaluator::new(session, ir).member("spares_input_tensors"), Ok(Val::Bool(true)));
        opforge_codegen::Interface::new(self.types.clone(), |ty| spares_inputs && !cx.type_has(ty, cx.traits.mutable))
    }
}

pub(crate) enum Executor {
    Interpreter(Interpreter),
    #[cfg(feature = "codegen")]
    Native(Box<opforge_codegen::NativeProgram>),
    #[cfg(feature = "codegen")]
    Device(Box<opforge_codegen::DeviceProgram>),
}

/// The interpreter takes and gives each complex tensor as its two parts.
fn interpreted(interpreter: &mut Interpreter, inputs: &[Tensor], results: &[Type]) -> Result<Vec<Tensor>, String> {
    let parts = inputs.iter().map(Tensor::parts).collect::<Option<Vec<_>>>().ok_or("there is not enough memory")?;
    let mut parts = interpreter.run(&parts.concat())?.into_iter();
    let whole = |ty: &Type| match ty.element().complex_part() {
        Some(_) => Tensor::from_parts(&parts.next()?, &parts.next()?),
        None => parts.next(),
    };
    Ok(results.iter().map(whole).collect::<Option<_>>().ok_or("a result does not have its declared type")?)
}

/// A program that is ready to run.
pub struct Program {
    pub(crate) signature: Signature,
    pub(crate) executor: Executor,
}

impl Program {
    /// Does the work on constants, such as packing weights, that the first run would otherwise do.
    pub fn prepare(&mut self) -> Result<(), Diagnostic> {
        match &mut self.executor {
            Executor::Interpreter(_) => Ok(()),
            #[cfg(feature = "codegen")]
            Executor::Native(program) => program.prepare().map_err(Diagnostic::from_text),
            #[cfg(feature = "codegen")]
            Executor::Device(program) => program.prepare().map_err(Diagnostic::from_text),
        }
    }

    /// The kernels of the last run, if the settings asked for a profile.
    #[cfg(feature = "codegen")]
    #[doc(hidden)]
    pub fn laps(&self) -> Vec<opforge_codegen::Lap> {
        match &self.executor {
            Executor::Interpreter(_) => Vec::new(),
            Executor::Native(program) => program.laps(),
            Executor::Device(program) => program.laps(),
        }
    }

    /// The times of `count` runs without the copies to the device and back, if the program runs on one.
    #[cfg(feature = "codegen")]
    #[doc(hidden)]
    pub fn time_on_device(
        &mut self,
        inputs: &[Tensor],
        count: u32,
    ) -> Result<Option<Vec<std::time::Duration>>, Diagnostic> {
        let Executor::Device(program) = &mut self.executor else { return Ok(None) };
        program.time(inputs, count).map(Some).map_err(Diagnostic::from_text)
    }

    /// A scalar is a tensor without dimensions.
    pub fn run(&mut self, inputs: &[Tensor]) -> Result<Vec<Tensor>, Diagnostic> {
        let Signature { types: [arguments, results], written, place } = &self.signature;
        let refuse = |reason: String| Err(Diagnostic::at(place.clone(), reason));
        if inputs.len() != arguments.len() {
            return refuse(format!("the function takes {} inputs, but is given {}", arguments.len(), inputs.len()));
        }
        if let Some(at) = inputs.iter().zip(arguments).position(|(input, &ty)| !input.fits(ty)) {
            let (shape, dtype) = (inputs[at].shape(), inputs[at].dtype());
            return refuse(format!(
                "in.{at} has shape {shape:?} and dtype {dtype}, but argument {at} is {}",
                written[at]
            ));
        }
        let outputs = match &mut self.executor {
            Executor::Interpreter(interpreter) => interpreted(interpreter, inputs, results),
            #[cfg(feature = "codegen")]
            Executor::Native(program) => program.run(inputs),
            #[cfg(feature = "codegen")]
            Executor::Device(program) => program.run(inputs),
        };
        let mut outputs = outputs.map_err(Diagnostic::from_text)?.into_iter();
        let outputs = results.iter().map(|ty| match (outputs.next()?, ty.element().scalar()) {
            (complex, None) => Some(complex),
            (output, Some(Scalar::Index)) => output.with_element(Scalar::Int(64, Sign::Signed)),
            (output, Some(Scalar::Int(bits @ 2.., Sign::Signless))) => {
                output.with_element(Scalar::Int(bits, Sign::Signed))
            }
            (output, Some(element)) => output.with_element(element),
        });
        outputs.collect::<Option<_>>().map_or_else(|| refuse("a result does not have its declared type".to_owned()), Ok)
    }
}

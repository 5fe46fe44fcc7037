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

/// A complex value is passed as its real and its imaginary part.
fn parts_of(ty: Type) -> Vec<Type> {
    ty.element().complex_part().map_or(vec![ty], |part| vec![ty.with_element(part); 2])
}

fn has_whole_bytes(element: Scalar) -> bool {
    element == Scalar::I1 || element.bits() as usize == 8 * element.bytes()
}

impl Signature {
    /// The types that compiled code takes and gives.
    #[cfg(feature = "codegen")]
    pub fn in_parts(&self) -> [Vec<Type>; 2] {
        self.types.each_ref().map(|types| types.iter().copied().flat_map(parts_of).collect())
    }

    pub fn of(session: &Session, ir: &Ir, function: OpId) -> Result<Self, Diagnostic> {
        let cx = session.cx;
        let declared = ir.signature(function);
        let boundary = |&ty: &Type| {
            let found = Evaluator::at(session, ir, function).hook("lang.boundary", vec![Val::Type(ty)]);
            match found.map_err(|stop| stop.at(cx, ir, function))? {
                Val::Type(passed) if parts_of(passed)[0].element().scalar().is_some_and(has_whole_bytes) => Ok(passed),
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
}

pub(crate) enum Executor {
    Interpreter(Interpreter),
    #[cfg(feature = "codegen")]
    Native(Box<opforge_codegen::NativeProgram>),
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
        }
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
        let Some(parts) = inputs.iter().map(Tensor::parts).collect::<Option<Vec<_>>>() else {
            return refuse("there is not enough memory".to_owned());
        };
        let outputs = match &mut self.executor {
            Executor::Interpreter(interpreter) => interpreter.run(&parts.concat()),
            #[cfg(feature = "codegen")]
            Executor::Native(program) => program.run(&parts.concat()),
        };
        let mut parts = outputs.map_err(Diagnostic::from_text)?.into_iter();
        let outputs = results.iter().map(|ty| match (parts.next()?, ty.element().scalar()) {
            (real, None) => Tensor::from_parts(&real, &parts.next()?),
            (output, Some(Scalar::Index)) => output.with_element(Scalar::Int(64, Sign::Signed)),
            (output, Some(Scalar::Int(bits @ 2.., Sign::Signless))) => {
                output.with_element(Scalar::Int(bits, Sign::Signed))
            }
            (output, Some(element)) => output.with_element(element),
        });
        outputs.collect::<Option<_>>().map_or_else(|| refuse("a result does not have its declared type".to_owned()), Ok)
    }
}

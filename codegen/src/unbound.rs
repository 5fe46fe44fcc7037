//! Machine code that does not know its weights. It can be stored, and loaded with any weights of the right sizes.

use crate::Machine;
use crate::emit::{Emitted, MAIN, SETUP};
use crate::interface::{Interface, number_of};
use crate::jit::Jit;
use opforge_engine::Diagnostic;
use opforge_engine::ir::{Attr, Bytes, Ir, Tensor, Type, View};
use opforge_engine::program::{Scalar, Sign};
use opforge_runtime::{Code, Loan, Port, Runtime};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

fn lacks_memory() -> Diagnostic {
    Diagnostic::new("there is not enough memory")
}

/// Zeros in place of the resources that a module lacks, by address. No pass has seen them, so no code depends on them.
pub struct StandIns(FxHashMap<*const u8, Arc<str>>);

impl StandIns {
    pub fn put_into(lowered: &Ir) -> Result<Self, Diagnostic> {
        let mut names = FxHashMap::default();
        for attr in lowered.walk().into_iter().flat_map(|op| &lowered.op(op).attrs) {
            if let Attr::Dense(dense) = attr
                && let Some(blob) = dense.resource().filter(|blob| blob.bytes.get().is_none())
                && let Some(length) = byte_count(dense.ty).filter(|&length| length > 0)
            {
                let zeros = Arc::new(Bytes::zeroed(length).ok_or_else(lacks_memory)?);
                names.insert(blob.bytes.get_or_init(|| zeros).as_ptr(), blob.name.clone());
            }
        }
        Ok(Self(names))
    }
}

fn byte_count(ty: Type) -> Option<usize> {
    Tensor::count(&ty.static_shape()?)?.checked_mul(ty.element().scalar()?.bytes())
}

#[derive(Serialize, Deserialize)]
enum Constant {
    Known(Vec<u8>),
    Weight { name: String, length: usize },
}

/// What an argument or a result consists of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Element {
    /// An integer without a sign counts as signed.
    pub number: Scalar,
    /// It is two such numbers.
    pub is_complex: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Port")]
struct PortFields {
    parts: u8,
    width: u8,
    is_scalar: bool,
    is_only_read: bool,
    shape: Vec<i64>,
}

#[derive(Serialize, Deserialize)]
struct Passed(Element, #[serde(with = "PortFields")] Port);

/// Its bytes mean something only to the build that has written them.
#[derive(Serialize, Deserialize)]
pub struct Unbound {
    objects: Vec<Vec<u8>>,
    has_setup: bool,
    constants: Vec<Constant>,
    /// The arguments, and the results.
    passed: [Vec<Passed>; 2],
}

impl Unbound {
    pub fn new(
        code: &Emitted,
        interface: &Interface,
        stand_ins: &StandIns,
        threads: usize,
    ) -> Result<Self, Diagnostic> {
        let constant = |tensor: &Tensor| match stand_ins.0.get(&tensor.bytes().as_ptr()) {
            Some(name) => Constant::Weight { name: name.to_string(), length: tensor.bytes().len() },
            None => Constant::Known(tensor.bytes().to_vec()),
        };
        let passed = |types: &[Type], ports: Vec<Port>| -> Result<Vec<_>, Diagnostic> {
            let one = |(&ty, port): (&Type, Port)| {
                let number = match number_of(ty)? {
                    Scalar::Int(bits @ 2.., Sign::Signless) => Scalar::Int(bits, Sign::Signed),
                    other => other,
                };
                Some(Passed(Element { number, is_complex: port.parts == 2 }, port))
            };
            let all = types.iter().zip(ports).map(one).collect::<Option<_>>();
            all.ok_or_else(|| Diagnostic::new("only numbers and tensors of them can be passed"))
        };
        let [inputs, results] = interface.ports();
        Ok(Self {
            objects: Machine::new("native")?.objects(code, threads)?,
            has_setup: code.has_setup,
            constants: code.constants.iter().map(constant).collect(),
            passed: [passed(&interface.types[0], inputs)?, passed(&interface.types[1], results)?],
        })
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        postcard::to_stdvec(self).expect("it holds only plain data")
    }

    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        postcard::from_bytes(bytes).ok()
    }

    /// Loads the code, and does its work on constants. `weight` gives the bytes of a resource, which are not copied.
    ///
    /// # Safety
    /// The code must come from this build and this processor. The weights must outlive the result, and be aligned.
    pub unsafe fn bind<'w>(
        self,
        weight: impl Fn(&str) -> Option<&'w [u8]>,
        threads: usize,
    ) -> Result<Bound, Diagnostic> {
        let (mut known, mut constants) = (Vec::new(), Vec::new());
        for constant in &self.constants {
            constants.push(match constant {
                Constant::Known(bytes) => known.push_mut(Bytes::from(&bytes[..])).as_ptr(),
                Constant::Weight { name, length } => {
                    let bytes = weight(name).filter(|bytes| bytes.len() == *length);
                    bytes.ok_or_else(|| Diagnostic::new(format!("`{name}` must have {length} bytes")))?.as_ptr()
                }
            });
        }
        let jit = Jit::load(&self.objects, &Runtime::symbols())?;
        let (main, setup) = (jit.entry(MAIN)?, self.has_setup.then(|| jit.entry(SETUP)).transpose()?);
        let elements = self.passed.each_ref().map(|all| all.iter().map(|passed| passed.0).collect());
        let [inputs, results] = self.passed.map(|all| all.into_iter().map(|passed| passed.1).collect());
        // SAFETY: the code was compiled for these ports and for constants of these sizes. The runtime is dropped first.
        let runtime = unsafe { Runtime::new(Code { main, setup, constants, inputs, results }, threads) };
        let mut bound = Bound { runtime: runtime.ok_or_else(lacks_memory)?, elements, _known: known, _jit: jit };
        bound.runtime.prepare().map_err(Diagnostic::from_text)?;
        Ok(bound)
    }
}

/// Code with its weights, ready to run.
pub struct Bound {
    runtime: Runtime,
    /// Of the arguments, and of the results.
    elements: [Vec<Element>; 2],
    // The runtime points into these.
    _known: Vec<Bytes>,
    _jit: Jit,
}

// SAFETY: neither the runtime nor LLVM's JIT is tied to the thread that has made it.
unsafe impl Send for Bound {}

impl Bound {
    /// Each input is read in place. An error is the whole message of a failed check.
    pub fn run(&mut self, inputs: &[(Element, &[usize], &[u8])]) -> Result<Vec<(Element, Loan)>, String> {
        if !inputs.iter().map(|input| &input.0).eq(&self.elements[0]) {
            return Err("the inputs do not have the types of the arguments".to_owned());
        }
        let inputs: Vec<_> = inputs.iter().map(|&(_, shape, bytes)| (shape, bytes)).collect();
        Ok(self.elements[1].iter().copied().zip(self.runtime.call(&inputs)?).collect())
    }
}

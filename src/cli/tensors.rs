//! Tensors in safetensors files, and as text.

use crate::files;
use opforge::engine::Diagnostic;
use opforge::engine::interp::scalar::{decode_float, decode_int};
use opforge::engine::ir::Tensor;
use opforge::engine::program::{Scalar, Sign};
use safetensors::tensor::TensorView;
use safetensors::{Dtype, SafeTensors};
use std::path::Path;
use std::sync::Arc;

/// How many elements of a result are printed.
const SHOWN: usize = 1000;

const DTYPES: [(Dtype, Scalar); 13] = [
    (Dtype::BOOL, Scalar::I1),
    (Dtype::I8, Scalar::Int(8, Sign::Signed)),
    (Dtype::I16, Scalar::Int(16, Sign::Signed)),
    (Dtype::I32, Scalar::Int(32, Sign::Signed)),
    (Dtype::I64, Scalar::Int(64, Sign::Signed)),
    (Dtype::U8, Scalar::Int(8, Sign::Unsigned)),
    (Dtype::U16, Scalar::Int(16, Sign::Unsigned)),
    (Dtype::U32, Scalar::Int(32, Sign::Unsigned)),
    (Dtype::U64, Scalar::Int(64, Sign::Unsigned)),
    (Dtype::F16, Scalar::F16),
    (Dtype::BF16, Scalar::BF16),
    (Dtype::F32, Scalar::F32),
    (Dtype::F64, Scalar::F64),
];

/// The tensors `PREFIX.0`, `PREFIX.1`, … of a file.
pub fn read(path: &Path, prefix: &str) -> Result<Vec<Tensor>, Diagnostic> {
    let (bytes, error) =
        (files::read(path)?, |reason: String| Diagnostic::new(format!("{}: {reason}", files::name(path))));
    let file = SafeTensors::deserialize(&bytes)
        .map_err(|cause| error(format!("this is not a whole safetensors file: {cause}")))?;
    let tensor = |number: usize| {
        let key = format!("{prefix}.{number}");
        let view = file.tensor(&key).map_err(|_| error(format!("it has no {key}")))?;
        let element = DTYPES.iter().find(|(dtype, _)| *dtype == view.dtype()).map(|(_, element)| *element);
        let (shape, bytes) = (view.shape().to_vec(), Arc::new(view.data().into()));
        let tensor = match view.dtype() {
            Dtype::C64 => Tensor::new_complex(Scalar::F32, shape, bytes),
            _ => element.and_then(|element| Tensor::new(element, shape, bytes)),
        };
        match tensor {
            Some(truths) if truths.element() == Scalar::I1 && truths.bits().any(|bits| bits > 1) => {
                Err(error(format!("{key} has truth values other than 0 and 1")))
            }
            other => {
                other.ok_or_else(|| error(format!("{key} has the dtype {}, which is not supported", view.dtype())))
            }
        }
    };
    let count =
        file.names().iter().filter(|name| name.split_once('.').is_some_and(|(start, _)| start == prefix)).count();
    (0..count).map(tensor).collect()
}

pub fn write(path: &Path, results: &[Tensor]) -> Result<(), Diagnostic> {
    let cannot_write = |reason: String| Diagnostic::new(format!("cannot write {}: {reason}", path.display()));
    let view = |(number, tensor): (usize, _)| {
        let dtype =
            dtype_of(tensor).ok_or_else(|| format!("safetensors has no dtype for {}", Tensor::dtype(tensor)))?;
        let view = TensorView::new(dtype, tensor.shape().to_vec(), tensor.bytes());
        view.map(|view| (format!("out.{number}"), view)).map_err(|error| error.to_string())
    };
    let views = results.iter().enumerate().map(view).collect::<Result<Vec<_>, _>>().map_err(cannot_write)?;
    files::write(path, &safetensors::serialize(views, None).map_err(|error| cannot_write(error.to_string()))?)
}

fn dtype_of(tensor: &Tensor) -> Option<Dtype> {
    match tensor.element() {
        part if tensor.is_complex() => (part == Scalar::F32).then_some(Dtype::C64),
        own => DTYPES.iter().find(|(_, element)| *element == own).map(|(dtype, _)| *dtype),
    }
}

/// The text of the element at this place in row-major order.
pub fn element_text(tensor: &Tensor, flat: usize) -> String {
    let number = |at| tensor.bits().nth(at).map_or(String::new(), |bits| number_text(bits, tensor.element()));
    if tensor.is_complex() { format!("({},{})", number(2 * flat), number(2 * flat + 1)) } else { number(flat) }
}

fn number_text(bits: u64, element: Scalar) -> String {
    match element {
        Scalar::I1 => (bits != 0).to_string(),
        Scalar::Int(_, Sign::Unsigned) => bits.to_string(),
        Scalar::F64 => format!("{:?}", f64::from_bits(bits)),
        _ if element.is_float() => format!("{:?}", decode_float(bits, element) as f32),
        _ => decode_int(bits, element).to_string(),
    }
}

/// A heading, and then the last dimension on each line.
pub fn text(number: usize, tensor: &Tensor) -> String {
    let count: usize = tensor.shape().iter().product();
    let numbers: Vec<_> = (0..count.min(SHOWN)).map(|flat| element_text(tensor, flat)).collect();
    let rows: String = numbers
        .chunks(tensor.shape().last().map_or(1, |&size| size.max(1)))
        .map(|row| format!("  {}\n", row.join(" ")))
        .collect();
    let rest = match count - numbers.len() {
        0 => String::new(),
        left => format!("  … and {left} more; `--output` writes them all\n"),
    };
    format!("out.{number}: {}{:?}\n{rows}{rest}", tensor.dtype(), tensor.shape())
}

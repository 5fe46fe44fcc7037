//! Builds programs and tensors, and runs them on every target.

use opforge::engine::interp::scalar::{decode_float, decode_int, encode_float, encode_int};
use opforge::engine::ir::Tensor;
use opforge::engine::program::Scalar;
use opforge::engine::text::{Form, print};
use opforge::engine::{Diagnostic, Source};
use opforge::{Compiler, Settings};

pub fn loaded(rules: &str) -> Compiler {
    Compiler::new().load(vec![Source::new("test.rules", rules)]).unwrap_or_else(|errors| panic!("{}", errors[0]))
}

/// The module after these passes, or the error.
pub fn optimized(compiler: &Compiler, text: &str, passes: &[&str]) -> String {
    let outcome = compiler.parse("test.mlir", text).and_then(|mut ir| {
        compiler.run_passes(&mut ir, passes, &Settings::default())?;
        Ok(print(compiler.context(), &ir, Form::Custom))
    });
    outcome.unwrap_or_else(|error| error.to_string())
}

pub fn tensor(dtype: &str, shape: &[usize], values: &[f64]) -> Tensor {
    assert_eq!(values.len(), shape.iter().product::<usize>());
    let element = Scalar::from_name(dtype).unwrap();
    let bits = |&x: &f64| if element.is_float() { encode_float(x, element) } else { encode_int(x as i64, element) };
    Tensor::from_bits(element, shape.to_vec(), values.iter().map(bits)).unwrap()
}

/// Multiples of 1/8 from -2 to 2, so that sums of their products are exact in f32.
pub fn random(shape: &[usize], seed: u64) -> Tensor {
    let next = |state: &u64| Some(state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407));
    let values = std::iter::successors(Some(seed), next).skip(2).map(|state| ((state >> 40) % 33) as f64 / 8.0 - 2.0);
    tensor("f32", shape, &values.take(shape.iter().product()).collect::<Vec<_>>())
}

pub fn values(tensor: &Tensor) -> Vec<f64> {
    let element = tensor.element();
    tensor
        .bits()
        .map(|bits| if element.is_float() { decode_float(bits, element) } else { decode_int(bits, element) as f64 })
        .collect()
}

/// The interpreter, the host's vectors, and on x86 also the narrower ones.
pub fn every_target() -> Vec<Settings> {
    let mut all = vec![Settings::for_target("interp"), Settings::default()];
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx512f") {
        all.push(Settings::default());
        all[2].arch = "x86-64-v3".to_owned();
    }
    for settings in &mut all {
        (settings.threads, settings.verify_each) = (3, true);
    }
    all
}

/// Runs twice, so that what the first run leaves behind would show.
pub fn run(compiler: &Compiler, text: &str, inputs: &[Tensor], settings: &Settings) -> Result<Vec<Tensor>, Diagnostic> {
    let mut program = compiler.compile(compiler.parse("test.mlir", text)?, settings)?;
    program.run(inputs)?;
    program.run(inputs)
}

pub fn assert_close(got: &[f64], expected: &[f64], tolerance: f64, context: &str) {
    assert_eq!(got.len(), expected.len(), "{context}");
    for (at, (&a, &b)) in got.iter().zip(expected).enumerate() {
        let is_close =
            a == b || a.is_nan() && b.is_nan() || b.is_finite() && (a - b).abs() <= tolerance * (1.0 + b.abs());
        assert!(is_close, "element {at} is {a}, expected {b}, in {context}");
    }
}

pub fn check_with(compiler: &Compiler, text: &str, inputs: &[Tensor], expected: &[&[f64]], tolerance: f64) {
    for settings in every_target() {
        let results =
            run(compiler, text, inputs, &settings).unwrap_or_else(|error| panic!("{}: {error}", settings.target));
        assert_eq!(results.len(), expected.len());
        for (result, expected) in results.iter().zip(expected) {
            assert_close(
                &values(result),
                expected,
                tolerance,
                &format!("{} on {}:\n{text}", settings.target, settings.arch),
            );
        }
    }
}

/// Every target must give exactly `expected`.
pub fn check(text: &str, inputs: &[Tensor], expected: &[&[f64]]) {
    check_with(&Compiler::new(), text, inputs, expected, 0.0);
}

/// Every target must refuse, with a place and a message that has `reason` in it.
pub fn check_refused(compiler: &Compiler, text: &str, inputs: &[Tensor], reason: &str) {
    for settings in every_target() {
        let error = run(compiler, text, inputs, &settings).expect_err(text);
        assert!(error.place.is_some() && error.message.contains(reason), "{}: {error}", settings.target);
    }
}

/// A program that computes `expression`, in the rule language, from torch tensors `a`, `b`, … of these types.
pub fn torch_program(expression: &str, arguments: &[&str], result: &str) -> (Compiler, String) {
    let list = |item: &dyn Fn(char, &str) -> String| {
        ('a'..).zip(arguments).map(|(name, ty)| item(name, ty)).collect::<Vec<_>>().join(", ")
    };
    let rules = format!(
        "use torch.aten\nop test.f({}) -> torch.Tensor: Pure\nrules decompose {{ rule f: test.f({}) => {expression} }}",
        list(&|name, _| format!("{name}: torch.Tensor")),
        list(&|name, _| name.to_string()),
    );
    let text = format!(
        "func.func @main({}) -> !torch.vtensor<{result}> {{\n  %r = \"test.f\"({}) : ({}) -> !torch.vtensor<{result}>\n  return %r : !torch.vtensor<{result}>\n}}",
        list(&|name, ty| format!("%{name}: !torch.vtensor<{ty}>")),
        list(&|name, _| format!("%{name}")),
        list(&|_, ty| format!("!torch.vtensor<{ty}>")),
    );
    (loaded(&rules), text)
}

/// Each element of a tensor of this shape, from its indices.
pub fn tabulate<const N: usize>(shape: [usize; N], element: impl Fn([usize; N]) -> f64) -> Vec<f64> {
    let indices = |flat: usize| std::array::from_fn(|d| flat / shape[d + 1..].iter().product::<usize>() % shape[d]);
    (0..shape.iter().product()).map(|flat| element(indices(flat))).collect()
}

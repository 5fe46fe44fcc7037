//! Arithmetic at its edges, against libm and the definitions.

use super::support::*;
use opforge::{Compiler, Settings};

fn unary(op: &str, dtype: &str) -> String {
    let ty = format!("tensor<?x{dtype}>");
    format!("func.func @main(%x: {ty}) -> {ty} {{\n %0 = {op} %x : {ty}\n return %0 : {ty} }}")
}

#[test]
fn polynomials_are_within_their_stated_error() {
    let edges =
        [0.0, f64::NAN, f64::INFINITY, f64::NEG_INFINITY, 88.7, 88.8, 1e30, -1e30, 1e-30, -87.3, -100.0, -103.9];
    let sweep =
        (-40_000..40_000).map(|step| f64::from(step) / 40_000.0).flat_map(|t| [t * 10.0, t.powi(3) * 87.0, t.powi(7)]);
    let scales = (-1490..1280).map(|tenths| (f64::from(tenths) / 10.0).exp2());
    let x: Vec<_> = sweep.chain(scales).chain(edges).chain([1.0, -1.0]).collect();
    let x = tensor("f32", &[x.len()], &x);
    for (op, exact, bound) in [
        ("math.exp", libm::exp as fn(f64) -> f64, 1.5e-7),
        ("math.erf", libm::erf, 5e-7),
        ("math.tanh", libm::tanh, 5e-7),
        ("math.log", libm::log, 1.5e-7),
        ("math.log1p", libm::log1p, 2e-7),
    ] {
        let results = run(&Compiler::new(), &unary(op, "f32"), std::slice::from_ref(&x), &Settings::default()).unwrap();
        for (x, got) in values(&x).into_iter().zip(values(&results[0])) {
            let (exact, rounded) = (exact(x), f64::from(exact(x) as f32));
            let is_close = (got - exact).abs() <= bound * exact.abs() + 1.5e-45 && rounded.is_finite();
            assert!(is_close || got == rounded || got.is_nan() && exact.is_nan(), "{op}({x}) is {got}, not {exact}");
        }
    }
}

#[test]
fn library_functions_in_each_float_type() {
    let inputs: Vec<_> = (1..40).map(|step| f64::from(step) / 8.0).collect();
    for (dtype, tolerance) in [("f64", 1e-14), ("f32", 1e-6), ("f16", 1e-3), ("bf16", 8e-3)] {
        let expected: Vec<_> = inputs.iter().map(|&x| libm::log1p(x)).collect();
        check_with(
            &Compiler::new(),
            &unary("math.log1p", dtype),
            &[tensor(dtype, &[39], &inputs)],
            &[&expected],
            tolerance,
        );
    }
}

#[test]
fn bf16_rounds_to_the_nearest_even() {
    let text = "func.func @main(%x: tensor<5xf32>) -> tensor<5xbf16> {
      %0 = arith.truncf %x : tensor<5xf32> to tensor<5xbf16>
      return %0 : tensor<5xbf16> }";
    check(
        text,
        &[tensor("f32", &[5], &[257.0, 259.0, 257.5, f64::NAN, 3.4e38])],
        &[&[256.0, 260.0, 258.0, f64::NAN, f64::INFINITY]],
    );
}

const DIVISIONS: &str =
    "func.func @main(%a: tensor<?xi8>, %b: tensor<?xi8>) -> (tensor<?xi8>, tensor<?xi8>, tensor<?xi8>) {
  %0 = arith.floordivsi %a, %b : tensor<?xi8>
  %1 = arith.ceildivsi %a, %b : tensor<?xi8>
  %2 = arith.remsi %a, %b : tensor<?xi8>
  return %0, %1, %2 : tensor<?xi8>, tensor<?xi8>, tensor<?xi8> }";

#[test]
fn every_signed_division_of_bytes() {
    let pairs = (-128..128).flat_map(|a| [-128, -7, -1, 1, 2, 127].map(|b| (f64::from(a), f64::from(b))));
    let (a, b): (Vec<_>, Vec<_>) = pairs.unzip();
    let all =
        |f: fn(f64, f64) -> f64| a.iter().zip(&b).map(|(&a, &b)| f64::from(f(a, b) as i32 as i8)).collect::<Vec<_>>();
    let expected = [all(|a, b| (a / b).floor()), all(|a, b| (a / b).ceil()), all(|a, b| a % b)];
    check(
        DIVISIONS,
        &[tensor("i8", &[a.len()], &a), tensor("i8", &[b.len()], &b)],
        &expected.each_ref().map(Vec::as_slice),
    );
}

#[test]
fn a_division_by_zero_is_an_error() {
    let inputs = [tensor("i8", &[40], &[1.0; 40]), tensor("i8", &[40], &tabulate([40], |[i]| i as f64 - 5.0))];
    check_refused(&Compiler::new(), DIVISIONS, &inputs, "division by zero");
}

#[test]
fn constants_fold_by_what_their_op_means() {
    let text = "func.func @main() -> i32 {
      %a = arith.constant -7 : i32
      %b = arith.constant 2 : i32
      %0 = arith.floordivsi %a, %b : i32
      return %0 : i32 }";
    let folded = optimized(&Compiler::new(), text, &["canonicalize"]);
    assert!(folded.contains("arith.constant -4 : i32") && !folded.contains("div"), "{folded}");
}

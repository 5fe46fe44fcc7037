//! The passes that act on what the analyses find.

use super::support::*;
use opforge::Compiler;

fn after(text: &str, pass: &str) -> String {
    let output = optimized(&Compiler::new().allowing_unregistered(true), text, &[pass]);
    assert!(output.contains("module"), "{output}");
    output
}

#[test]
fn sccp_spreads_vectors_and_complex_numbers() {
    let text = "func.func @main(%c: i1) -> (vector<2xi32>, complex<f32>) {
      %v = arith.constant dense<[3, -4]> : vector<2xi32>
      %x = arith.constant 1.5 : f32
      cf.cond_br %c, ^join(%v : vector<2xi32>), ^join(%v : vector<2xi32>)
    ^join(%w: vector<2xi32>):
      %square = arith.muli %w, %w : vector<2xi32>
      %z = complex.create %x, %x : complex<f32>
      return %square, %z : vector<2xi32>, complex<f32> }";
    let output = after(text, "sccp");
    assert!(output.contains("dense<[9, 16]>") && output.contains("complex.constant [1.5"), "{output}");
}

#[test]
fn sccp_knows_nothing_of_ops_that_are_not_declared() {
    let text = r#"func.func private @one() -> i32 { %1 = arith.constant 1 : i32  "some.exit"(%1) : (i32) -> () }
    func.func @main() -> (i32, i32) {
      %1 = arith.constant 1 : i32
      %called = call @one() : () -> i32
      "some.jump"(%1)[^next] : (i32) -> ()
    ^next(%passed: i32):
      %a = arith.addi %called, %1 : i32
      %b = arith.addi %passed, %1 : i32
      return %a, %b : i32, i32 }"#;
    assert_eq!(after(text, "sccp").matches("arith.addi").count(), 2);
}

#[test]
fn dead_values_go_but_not_what_acts_or_may_not_end() {
    let text = "func.func private @square(%x: i32) -> i32 { %y = arith.muli %x, %x : i32  return %y : i32 }
    func.func private @endless() { call @endless() : () -> ()  return }
    func.func @main(%n: i32, %out: memref<i32>) -> i32 {
      %1 = arith.constant 1 : i32
      %scratch = memref.alloc() : memref<i32>
      %r:2 = scf.for %i = %1 to %n step %1 iter_args(%a = %n, %b = %n) -> (i32, i32) : i32 {
        %idle = func.call @square(%a) : (i32) -> i32
        memref.store %idle, %scratch[] : memref<i32>
        %sum = arith.addi %b, %i : i32
        scf.yield %idle, %sum : i32, i32
      }
      memref.copy %out, %scratch : memref<i32> to memref<i32>
      memref.dealloc %scratch : memref<i32>
      memref.store %n, %out[] : memref<i32>
      call @endless() : () -> ()
      return %r#1 : i32 }";
    let output = after(text, "remove-dead-values");
    let ops = ["call @square", "alloc", "memref.copy", "memref.store", "arith.addi", "call @endless"];
    assert_eq!(ops.map(|op| output.matches(op).count()), [0, 0, 0, 1, 1, 2], "{output}");
}

#[test]
fn ranges_decide_comparisons_and_remainders() {
    let text = "func.func @main(%x: i8) -> (i1, i1, i32) {
      %limit = arith.constant 256 : i32
      %half = arith.constant 128 : i32
      %wide = arith.extui %x : i8 to i32
      %sure = arith.cmpi ult, %wide, %limit : i32
      %open = arith.cmpi ult, %wide, %half : i32
      %rest = arith.remsi %wide, %limit : i32
      return %sure, %open, %rest : i1, i1, i32 }";
    let output = after(text, "int-range-optimizations");
    assert!(output.matches("cmpi").count() == 1 && !output.contains("remsi"), "{output}");
    check(&output, &[tensor("i8", &[], &[-1.])], &[&[1.], &[0.], &[255.]]);
}

fn checks_in(text: &str) -> usize {
    after(text, "compile-for-cpu").matches("out of bounds").count()
}

/// The sum of `x[i + shift]` for each `i` below the size of `x`.
fn shifted_sum(shift: i64) -> String {
    format!(
        "func.func @main(%x: tensor<?xf32>) -> f32 {{
          %0 = arith.constant 0 : index  %1 = arith.constant 1 : index  %shift = arith.constant {shift} : index
          %zero = arith.constant 0.0 : f32
          %n = tensor.dim %x, %0 : tensor<?xf32>
          %r = scf.for %i = %0 to %n step %1 iter_args(%sum = %zero) -> f32 {{
            %at = arith.addi %i, %shift : index
            %e = tensor.extract %x[%at] : tensor<?xf32>
            %next = arith.addf %sum, %e : f32
            scf.yield %next : f32 }}
          return %r : f32 }}"
    )
}

#[test]
fn only_the_checks_that_cannot_fail_go() {
    let inputs = [tensor("f32", &[3], &[1., 2., 4.])];
    assert_eq!(checks_in(&shifted_sum(0)), 0);
    check(&shifted_sum(0), &inputs, &[&[7.]]);
    for shift in [1, -1, i64::MAX] {
        check_refused(&Compiler::new(), &shifted_sum(shift), &inputs, "out of bounds");
    }
}

#[test]
fn clamped_positions_need_no_check() {
    let arguments = ["[3],f32", "[2],si64"];
    for (most, checks) in [(2, 0), (3, 1)] {
        let (compiler, text) =
            torch_program(&format!("index_select(a, 0, clamp(b, 0, {most}))"), &arguments, "[2],f32");
        let output = optimized(&compiler, &text, &["compile-for-cpu"]);
        assert_eq!(output.matches("out of bounds").count().min(1), checks, "{output}");
        let inputs = [tensor("f32", &[3], &[1., 2., 4.]), tensor("si64", &[2], &[-5., 9.])];
        match checks {
            0 => check_with(&compiler, &text, &inputs, &[&[1., 4.]], 0.),
            _ => check_refused(&compiler, &text, &inputs, "out of bounds"),
        }
    }
}

/// The sum of a buffer of `size` elements, by masked reads of four.
fn masked_sum(size: usize, read: &str) -> String {
    let ty = format!("memref<{size}xf32>");
    format!(
        "func.func @main(%x: {ty}) -> f32 {{
          %0 = arith.constant 0 : index  %4 = arith.constant 4 : index  %n = arith.constant {size} : index
          %zero = arith.constant 0.0 : f32  %zeros = arith.constant dense<0.0> : vector<4xf32>
          %lanes = vector.step : vector<4xindex>
          %r = scf.for %i = %0 to %n step %4 iter_args(%sum = %zero) -> f32 {{
            %left = arith.subi %n, %i : index
            %on = vector.create_mask %left : vector<4xi1>
            %v = {}
            %next = vector.reduction <add>, %v, %sum : vector<4xf32> into f32
            scf.yield %next : f32 }}
          return %r : f32 }}",
        read.replace("TYPE", &ty)
    )
}

#[test]
fn masks_go_where_every_lane_is_on() {
    for read in [
        "vector.maskedload %x[%i], %on, %zeros : TYPE, vector<4xi1>, vector<4xf32> into vector<4xf32>",
        "vector.transfer_read %x[%i], %zero, %on : TYPE, vector<4xf32>",
        "vector.mask %on { vector.transfer_read %x[%i], %zero : TYPE, vector<4xf32> } : vector<4xi1> -> vector<4xf32>",
        "vector.gather %x[%i] [%lanes], %on, %zeros
           : TYPE, vector<4xindex>, vector<4xi1>, vector<4xf32> into vector<4xf32>",
    ] {
        for (size, sum) in [(8, 28.), (7, 21.)] {
            let text = masked_sum(size, read);
            let output = after(&text, "compile-for-cpu");
            let is_plain = output.contains("-> vector<4xf32>")
                && !["gather", "select"].iter().any(|op| output.contains(op))
                && output.matches("llvm.load").count() == 1;
            assert_eq!(is_plain && checks_in(&text) == 0, size == 8, "{output}");
            check(&text, &[tensor("f32", &[size], &tabulate([size], |[at]| at as f64))], &[&[sum]]);
        }
    }
}

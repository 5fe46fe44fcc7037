//! Tensors keep their values although buffers are overwritten, freed and reused.

use super::support::*;
use opforge::Compiler;

#[test]
fn a_write_does_not_reach_a_tensor_that_is_read_later() {
    let text = "func.func @main(%x: tensor<3xi32>) -> (tensor<3xi32>, tensor<3xi32>, tensor<3xi32>, tensor<3xi32>) {
      %at = arith.constant 1 : index
      %nine = arith.constant 9 : i32
      %known = arith.constant dense<[4, 5, 6]> : tensor<3xi32>
      %sum = arith.addi %x, %known : tensor<3xi32>
      %0 = tensor.insert %nine into %sum[%at] : tensor<3xi32>
      %1 = tensor.insert %nine into %known[%at] : tensor<3xi32>
      return %0, %sum, %1, %x : tensor<3xi32>, tensor<3xi32>, tensor<3xi32>, tensor<3xi32> }";
    check(text, &[tensor("i32", &[3], &[1., 2., 3.])], &[&[5., 9., 9.], &[5., 7., 9.], &[4., 9., 6.], &[1., 2., 3.]]);
}

#[test]
fn a_write_to_a_view_does_not_reach_its_source() {
    let text = "func.func @main(%x: tensor<2x2xi32>) -> (tensor<4xi32>, tensor<2x2xi32>) {
      %at = arith.constant 0 : index
      %nine = arith.constant 9 : i32
      %twice = arith.addi %x, %x : tensor<2x2xi32>
      %flat = tensor.collapse_shape %twice [[0, 1]] : tensor<2x2xi32> into tensor<4xi32>
      %0 = tensor.insert %nine into %flat[%at] : tensor<4xi32>
      return %0, %twice : tensor<4xi32>, tensor<2x2xi32> }";
    check(text, &[tensor("i32", &[2, 2], &[1., 2., 3., 4.])], &[&[9., 4., 6., 8.], &[2., 4., 6., 8.]]);
}

#[test]
fn a_loop_carries_swaps_and_keeps_tensors() {
    let text = "func.func @main(%x: tensor<2xi64>, %trips: index) -> (tensor<2xi64>, tensor<2xi64>) {
      %from = arith.constant 0 : index
      %step = arith.constant 1 : index
      %r:2 = scf.for %i = %from to %trips step %step iter_args(%a = %x, %b = %x) -> (tensor<2xi64>, tensor<2xi64>) {
        %next = arith.addi %a, %b : tensor<2xi64>
        scf.yield %b, %next : tensor<2xi64>, tensor<2xi64>
      }
      return %r#0, %x : tensor<2xi64>, tensor<2xi64> }";
    check(text, &[tensor("i64", &[2], &[1., 2.]), tensor("i64", &[], &[9.])], &[&[55., 110.], &[1., 2.]]);
}

#[test]
fn blocks_calls_and_buffers() {
    let text = "func.func private @square(%x: i64) -> i64 {
      %0 = arith.muli %x, %x : i64
      return %0 : i64 }
    func.func @main(%n: i64) -> i64 {
      %zero = arith.constant 0 : i64
      %one = arith.constant 1 : i64
      %total = memref.alloc() : memref<i64>
      memref.store %zero, %total[] : memref<i64>
      cf.br ^test(%n : i64)
    ^add:
      %so_far = memref.load %total[] : memref<i64>
      %term = call @square(%i) : (i64) -> i64
      %sum = arith.addi %so_far, %term : i64
      memref.store %sum, %total[] : memref<i64>
      %next = arith.subi %i, %one : i64
      cf.br ^test(%next : i64)
    ^test(%i: i64):
      %more = arith.cmpi sgt, %i, %zero : i64
      cf.cond_br %more, ^add, ^done
    ^done:
      %result = memref.load %total[] : memref<i64>
      memref.dealloc %total : memref<i64>
      return %result : i64 }";
    check(text, &[tensor("i64", &[], &[10.])], &[&[385.]]);
}

#[test]
fn an_access_out_of_bounds_is_an_error() {
    let text = "func.func @main(%x: tensor<?xf32>, %at: index) -> f32 {
      %0 = tensor.extract %x[%at] : tensor<?xf32>
      return %0 : f32 }";
    for at in [-1.0, 4.0, 1e15] {
        check_refused(
            &Compiler::new(),
            text,
            &[random(&[4], 1), tensor("i64", &[], &[at])],
            "'tensor.extract': an index is out of bounds",
        );
    }
}

#[test]
fn a_size_that_cannot_be_allocated_is_an_error() {
    let text = "func.func @main(%n: index) -> tensor<?x?xf32> {
      %0 = tensor.empty(%n, %n) : tensor<?x?xf32>
      return %0 : tensor<?x?xf32> }";
    for size in [-1.0, 2f64.powi(32)] {
        check_refused(
            &Compiler::new(),
            text,
            &[tensor("i64", &[], &[size])],
            "a size is negative, or there is not enough memory",
        );
    }
}

#[test]
fn a_message_stays_text_in_generated_code() {
    let text = r#"func.func @main(%holds: i1) { cf.assert %holds, "a \22b\22 {c} \\ %d\0A@e: é"  return }"#;
    check_refused(&Compiler::new(), text, &[tensor("i1", &[], &[0.])], "a \"b\" {c} \\ %d\n@e: é");
}

#[test]
fn a_map_with_a_remainder_is_checked_over_its_whole_range() {
    let text = |modulus: usize| {
        format!(
            "func.func @main(%x: tensor<3xf32>) -> tensor<11xf32> {{
               %blank = tensor.empty() : tensor<11xf32>
               %0 = linalg.generic {{indexing_maps = [affine_map<(i) -> (i mod {modulus})>, affine_map<(i) -> (i)>], iterator_types = [\"parallel\"]}}
                 ins(%x : tensor<3xf32>) outs(%blank : tensor<11xf32>) {{ ^bb0(%a: f32, %b: f32): linalg.yield %a : f32 }} -> tensor<11xf32>
               return %0 : tensor<11xf32> }}"
        )
    };
    let x = [tensor("f32", &[3], &[0., 1., 2.])];
    check(&text(3), &x, &[&tabulate([11], |[i]| (i % 3) as f64)]);
    check_refused(&Compiler::new(), &text(10), &x, "an index is out of bounds");
}

#[test]
fn fusion_does_not_move_a_load_past_a_store() {
    let text = "func.func @main(%m: memref<f32>, %x: tensor<2xf32>) -> tensor<2xf32> {
      %0 = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = [\"parallel\"]} outs(%x : tensor<2xf32>) {
      ^bb0(%old: f32):
        %read = memref.load %m[] : memref<f32>
        linalg.yield %read : f32
      } -> tensor<2xf32>
      %other = arith.constant 100.0 : f32
      memref.store %other, %m[] : memref<f32>
      %1 = arith.addf %0, %x : tensor<2xf32>
      return %1 : tensor<2xf32> }";
    check(text, &[tensor("f32", &[], &[3.]), tensor("f32", &[2], &[1., 2.])], &[&[4., 5.]]);
}

#[test]
fn recursion_and_vector_arguments_are_refused() {
    let recursive = "func.func @main(%c: i1) { scf.if %c { func.call @main(%c) : (i1) -> () }  return }";
    check_refused(&Compiler::new(), recursive, &[], "recursion is not supported");
    check_refused(&Compiler::new(), "func.func @main(%v: vector<4xf32>) { return }", &[], "cannot be passed");
}

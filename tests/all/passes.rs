//! The passes that only `opt` runs.

use super::support::*;
use opforge::Compiler;

#[test]
fn private_symbols_go_unless_something_public_reaches_them() {
    let calling = |visibility, name, callee| {
        format!("func.func {visibility} @{name}() {{ call @{callee}() : () -> ()  return }}\n")
    };
    let text =
        [("", "root", "a"), ("private", "a", "b"), ("private", "b", "a"), ("private", "c", "d"), ("private", "d", "c")];
    let output = optimized(
        &Compiler::new(),
        &text.map(|(visibility, name, callee)| calling(visibility, name, callee)).concat(),
        &["symbol-dce"],
    );
    assert!(output.matches("func.func").count() == 3 && !output.contains("@c") && !output.contains("@d"), "{output}");
}

#[test]
fn what_cannot_fail_leaves_a_loop() {
    let text = "func.func @main(%n: i32, %x: i32) -> i32 {
      %zero = arith.constant 0 : i32
      %one = arith.constant 1 : i32
      %r = scf.for %i = %zero to %n step %one iter_args(%sum = %zero) -> i32 : i32 {
        %square = arith.muli %x, %x : i32
        %share = arith.divsi %square, %n : i32
        %next = arith.addi %sum, %share : i32
        scf.yield %next : i32
      }
      return %r : i32 }";
    let output = optimized(&Compiler::new(), text, &["loop-invariant-code-motion"]);
    let (before, inside) = output.split_once("scf.for").unwrap();
    assert!(before.contains("arith.muli") && inside.contains("arith.divsi"), "{output}");
    for (n, expected) in [(0., 0.), (4., 36.)] {
        check(&output, &[tensor("i32", &[], &[n]), tensor("i32", &[], &[6.])], &[&[expected]]);
    }
}

#[test]
fn named_ops_become_nests_and_plain_loops() {
    let text = "func.func @main(%a: memref<2x?xf32>, %b: memref<?x1xf32>, %c: memref<2x1xf32>) -> memref<2x1xf32> {
      linalg.matmul ins(%a, %b : memref<2x?xf32>, memref<?x1xf32>) outs(%c : memref<2x1xf32>)
      return %c : memref<2x1xf32> }";
    let inputs = [
        tensor("f32", &[2, 2], &[1., 2., 3., 4.]),
        tensor("f32", &[2, 1], &[5., 6.]),
        tensor("f32", &[2, 1], &[100., 200.]),
    ];
    for (pass, form) in [("linalg-generalize-named-ops", "linalg.generic"), ("convert-linalg-to-loops", "scf.for")] {
        let output = optimized(&Compiler::new(), text, &[pass]);
        assert!(output.contains(form) && !output.contains("linalg.matmul"), "{output}");
        check(&output, &inputs, &[&[117., 239.]]);
    }
}

#[test]
fn casts_that_cancel_are_removed() {
    let text = "func.func @f(%x: i32) -> i32 {
      %0 = builtin.unrealized_conversion_cast %x : i32 to f32
      %1 = builtin.unrealized_conversion_cast %0 : f32 to i32
      return %1 : i32 }";
    assert!(optimized(&Compiler::new(), text, &["reconcile-unrealized-casts"]).contains("{\n    return %arg0 : i32"));
}

#[test]
fn options_reach_the_rules_of_their_pass() {
    let compiler =
        loaded("rules r { rule a: arith.muli(x, x) => option(\"the_number\") }\npass p(the_number = 1) = greedy(r)");
    let text = "func.func @f(%x: i32) -> i32 { %0 = arith.muli %x, %x : i32  return %0 : i32 }";
    for (pass, found) in
        [("p", "constant 1 :"), ("p{the-number=7}", "constant 7 :"), ("p=the-number=x", "`x` is no value for")]
    {
        assert!(optimized(&compiler, text, &[pass]).contains(found), "{pass}");
    }
}

#[test]
fn branches_and_addresses_leave_a_loop_but_reads_do_not() {
    let text = "func.func @f(%m: memref<?xf32>, %n: index, %c: i1) {
      %zero = arith.constant 0 : index
      affine.for %i = 0 to %n {
        %size = memref.dim %m, %zero : memref<?xf32>
        %last = affine.apply affine_map<()[s] -> (s - 1)>()[%size]
        %at = scf.if %c -> index { scf.yield %last : index } else { scf.yield %zero : index }
        %x = memref.load %m[%at] : memref<?xf32>
        memref.store %x, %m[%i] : memref<?xf32>
      }
      return }";
    let output = optimized(&Compiler::new(), text, &["loop-invariant-code-motion"]);
    let (before, inside) = output.split_once("affine.for").unwrap();
    assert!(before.contains("scf.if") && inside.contains("memref.load"), "{output}");
}

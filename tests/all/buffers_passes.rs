//! What the buffer passes allocate, copy and free, and that programs give the same results after them.

use super::buffers_programs::program;
use super::support::*;
use opforge::engine::ir::Tensor;
use opforge::{Compiler, Settings};

const BUFFERIZE: &str =
    "one-shot-bufferize{bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map}";

fn results(compiler: &Compiler, text: &str, entry: &str, inputs: &[Tensor], target: &str) -> Vec<Vec<f64>> {
    let mut settings = Settings::for_target(target);
    (settings.entry, settings.threads) = (Some(entry.to_owned()), 1);
    let results = run(compiler, text, inputs, &settings).unwrap_or_else(|error| panic!("{target}: {error}\n{text}"));
    results.iter().map(values).collect()
}

fn number(n: i32) -> Tensor {
    tensor("i32", &[], &[n.into()])
}

fn cases(file: &str) -> impl Iterator<Item = (&str, &str)> {
    file.split("// -----").map(|text| (text, text.split("func.func @").nth(1).unwrap().split('(').next().unwrap()))
}

fn allocations_and_copies(text: &str) -> String {
    format!("allocations: {}, copies: {}", text.matches("memref.alloc(").count(), text.matches("memref.copy").count())
}

#[test]
fn each_hazard_costs_what_it_must_and_no_more() {
    let compiler = Compiler::new();
    for (text, name) in cases(include_str!("../buffers/hazards.mlir")) {
        let bufferized = optimized(&compiler, text, &["one-shot-bufferize{bufferize-function-boundaries}"]);
        assert!(!bufferized.contains("tensor<"), "{bufferized}");
        assert!(text.contains(&allocations_and_copies(&bufferized)), "{text}\n{bufferized}");
        let inputs = [tensor("i32", &[4], &[11., 22., 33., 44.]), number(3)];
        let expected = results(&compiler, text, name, &inputs, "interp");
        assert_eq!(results(&compiler, text, name, &inputs, "cpu"), expected, "{text}");
        for pass in [BUFFERIZE, "one-shot-bufferize", "one-shot-bufferize{copy-before-write}"] {
            let bufferized = optimized(&compiler, text, &[pass]);
            assert_eq!(results(&compiler, &bufferized, name, &inputs, "interp"), expected, "{bufferized}");
        }
    }
}

#[test]
fn a_flag_frees_only_where_ownership_depends_on_the_path() {
    let compiler = Compiler::new();
    for (text, name) in cases(include_str!("../buffers/lifetimes.mlir")) {
        let freed = optimized(&compiler, text, &["buffer-deallocation"]);
        let lines: Vec<_> = freed.lines().map(str::trim).collect();
        let is_flagged = |pair: &&[&str]| pair[0].starts_with("scf.if") && pair[1].starts_with("memref.dealloc");
        let (frees, flags) = (freed.matches("memref.dealloc").count(), lines.windows(2).filter(is_flagged).count());
        assert!(text.contains(&format!("frees: {frees}, flags: {flags}")), "{text}\n{freed}");
        assert_eq!(optimized(&compiler, &freed, &["buffer-deallocation"]), freed);
        let expected = results(&compiler, text, name, &[number(3)], "interp");
        assert_eq!(results(&compiler, &freed, name, &[number(3)], "cpu"), expected, "{freed}");
    }
}

#[test]
fn random_programs_give_the_same_results_on_buffers() {
    let compiler = Compiler::new();
    for seed in 0..24 {
        let (text, long) = (program(seed), |first: i32| tabulate([8], |[i]| f64::from(first + 7 * i as i32)));
        let inputs = [tensor("i32", &[8], &long(1)), tensor("i32", &[8], &long(100)), number(seed as i32 % 8)];
        let expected = results(&compiler, &text, "main", &inputs, "interp");
        assert_eq!(results(&compiler, &text, "main", &inputs, "cpu"), expected, "{text}");
        let pass = if seed % 2 == 0 { BUFFERIZE } else { "one-shot-bufferize" };
        let bufferized = optimized(&compiler, &text, &[pass, "buffer-loop-hoisting"]);
        assert_eq!(results(&compiler, &bufferized, "main", &inputs, "interp"), expected, "{text}");
    }
}

#[test]
fn without_boundaries_arguments_are_only_read_and_results_are_not_freed() {
    let text = "func.func @main(%x: tensor<4xf32>, %y: f32, %at: index) -> tensor<4xf32> {
      %0 = tensor.insert %y into %x[%at] : tensor<4xf32>
      return %0 : tensor<4xf32> }";
    let after = optimized(&Compiler::new(), text, &["one-shot-bufferize", "buffer-deallocation"]);
    assert!(after.contains("to_buffer %arg0 read_only : tensor<4xf32> to memref<4xf32>"), "{after}");
    assert!(after.contains("bufferization.to_tensor") && !after.contains("dealloc"), "{after}");
    assert_eq!(allocations_and_copies(&after), "allocations: 1, copies: 1");
}

#[test]
fn a_recursive_function_is_taken_to_write_its_argument() {
    let text = "func.func @f(%x: tensor<4xf32>, %at: index) -> f32 {
      %0 = call @f(%x, %at) : (tensor<4xf32>, index) -> f32
      %1 = tensor.extract %x[%at] : tensor<4xf32>
      return %1 : f32 }";
    assert_eq!(allocations_and_copies(&optimized(&Compiler::new(), text, &[BUFFERIZE])), "allocations: 1, copies: 1");
}

#[test]
fn ops_from_a_loaded_file_bufferize() {
    let compiler = loaded(include_str!("../buffers/user_ops.rules"));
    let text = "func.func @main(%x: tensor<3xi32>) -> (tensor<1x3xi32>, tensor<3xi32>) {
      %twice = user.double %x : tensor<3xi32>
      %row = user.row %twice : tensor<3xi32>
      %again = user.double %twice : tensor<3xi32>
      %squared = user.squared %again : tensor<3xi32>
      return %row, %squared : tensor<1x3xi32>, tensor<3xi32> }";
    let after = optimized(&compiler, text, &[BUFFERIZE]);
    assert_eq!(allocations_and_copies(&after), "allocations: 2, copies: 1", "{after}");
    check_with(&compiler, &after, &[tensor("i32", &[3], &[1., 2., 3.])], &[&[2., 4., 6.], &[16., 64., 144.]], 0.0);
}

#[test]
fn an_op_without_a_buffer_form_stays_only_on_request() {
    let compiler = loaded(include_str!("../buffers/user_ops.rules"));
    let text = "func.func @main(%x: tensor<3xi32>) -> tensor<3xi32> {
      %0 = user.opaque %x : tensor<3xi32>
      %1 = user.double %0 : tensor<3xi32>
      return %1 : tensor<3xi32> }";
    assert!(optimized(&compiler, text, &[BUFFERIZE]).contains("2:12: error: 'user.opaque': failed to legalize"));
    let after = optimized(&compiler, text, &["one-shot-bufferize{bufferize-function-boundaries allow-unknown-ops}"]);
    assert!(after.contains("user.opaque") && after.contains("bufferization.to_tensor"), "{after}");
    assert_eq!(allocations_and_copies(&after), "allocations: 1, copies: 1");
}

#[test]
fn an_allocation_leaves_a_loop_unless_a_trip_hands_it_on() {
    let compiler = Compiler::new();
    let inside = |name: &str, pass: &str, opening: &str| {
        let (text, _) = cases(include_str!("../buffers/lifetimes.mlir")).find(|case| case.1 == name).unwrap();
        optimized(&compiler, text, &[pass]).split(opening).nth(1).unwrap().matches("memref.alloc(").count()
    };
    assert_eq!(inside("scratch", "buffer-loop-hoisting", "scf.for"), 0);
    assert_eq!(inside("carried", "buffer-loop-hoisting", "scf.for"), 1);
    assert_eq!(inside("replaced", "buffer-hoisting", "scf.if"), 0);
    assert_eq!(inside("carried", "buffer-hoisting", "scf.for"), 1);
}

#[test]
fn a_chain_of_buffers_takes_two_places_in_the_arena() {
    let link = |at: usize| {
        format!(
            "%e{at} = tensor.empty() : tensor<20xi32>
             %v{} = linalg.add ins(%v{at}, %v{at} : tensor<20xi32>, tensor<20xi32>) outs(%e{at} : tensor<20xi32>)
               -> tensor<20xi32>\n",
            at + 1
        )
    };
    let links: String = (0..6).map(link).collect();
    let text =
        format!("func.func @main(%v0: tensor<20xi32>) -> tensor<20xi32> {{ {links} return %v6 : tensor<20xi32> }}");
    let after = optimized(&Compiler::new(), &text, &[BUFFERIZE, "buffer-deallocation", "plan-arena"]);
    assert!(after.contains("memref.alloc() {alignment = 64 : i64} : memref<256xi8>"), "{after}");
    assert_eq!([" memref.view", " memref.alloc(", " memref.dealloc"].map(|op| after.matches(op).count()), [5, 2, 1]);
    let inputs = [tensor("i32", &[20], &tabulate([20], |[i]| i as f64))];
    assert_eq!(results(&Compiler::new(), &after, "main", &inputs, "cpu"), [tabulate([20], |[i]| 64. * i as f64)]);
}

#[test]
fn a_conditional_free_spares_what_is_retained() {
    let text = "func.func @main(%same: i1) -> i1 {
      %true = arith.constant true
      %a = memref.alloc() : memref<i32>
      %b = memref.alloc() : memref<i32>
      %kept = arith.select %same, %a, %b : memref<i32>
      %owns = bufferization.dealloc (%a : memref<i32>) if (%true) retain (%kept : memref<i32>)
      return %owns : i1 }";
    let compiler = Compiler::new();
    let after =
        optimized(&compiler, text, &["buffer-deallocation-simplification", "bufferization-lower-deallocations"]);
    for same in [0., 1.] {
        assert_eq!(results(&compiler, &after, "main", &[tensor("i1", &[], &[same])], "cpu"), [[same]]);
    }
}

#[test]
fn a_function_may_not_free_what_its_caller_owns() {
    let freed = |body: &str| {
        let text = format!("!m = memref<4xi32>  func.func @f(%m: !m, %c: i1) {{ {body}  return }}");
        optimized(&Compiler::new(), &text, &["buffer-deallocation"])
    };
    for body in [
        "memref.dealloc %m : !m",
        "%view = memref.cast %m : !m to memref<?xi32>  memref.dealloc %view : memref<?xi32>",
        "%own = memref.alloc() : !m  %either = arith.select %c, %m, %own : !m  memref.dealloc %either : !m",
        "bufferization.dealloc (%m : !m) if (%c)",
    ] {
        assert!(freed(body).contains("may free an argument"), "{}", freed(body));
    }
    let grown = freed("%more = memref.realloc %m : !m to memref<8xi32>");
    assert!(grown.matches("memref.dealloc").count() == 1 && !grown.contains("dealloc %arg0"), "{grown}");
    let manual = freed(
        "%own = memref.alloc() {bufferization.manual_deallocation} : !m
         memref.dealloc %m {bufferization.manual_deallocation} : !m",
    );
    assert!(manual.matches("memref.dealloc ").count() == 1 && manual.starts_with("module"), "{manual}");
}

#[test]
fn an_argument_gets_the_layout_that_it_asks_for() {
    let bufferized = |layout: &str, caller: &str| {
        let text = format!("func.func private @g(tensor<4xi32> {{bufferization.buffer_layout = {layout}}})  {caller}");
        optimized(&Compiler::new(), &text, &["one-shot-bufferize{bufferize-function-boundaries}"])
    };
    let caller = "func.func @f(%t: tensor<4xi32>) { call @g(%t) : (tensor<4xi32>) -> ()  return }";
    let plain = bufferized("affine_map<(i) -> (i)>", caller);
    assert!(plain.contains("(memref<4xi32>) -> ()") && plain.contains("memref.copy"), "{plain}");
    assert!(bufferized("strided<[2]>", "").contains("@g(memref<4xi32, strided<[2]>>"));
    assert!(bufferized("strided<[2]>", caller).contains("asks for a memref<4xi32, strided<[2]>>"));
    assert!(bufferized("affine_map<(i) -> (i floordiv 2)>", "").contains("must be the identity map"));
}

#[test]
fn an_op_without_a_buffer_form_is_named() {
    let text = "func.func @f(%t: tensor<4xi32>) { \"a.b\"(%t) : (tensor<4xi32>) -> ()  return }";
    let error = optimized(&Compiler::new().allowing_unregistered(true), text, &["one-shot-bufferize"]);
    assert!(error.contains("'a.b': failed to legalize"), "{error}");
}

#[test]
fn new_tensors_are_not_merged() {
    let text = "!t = tensor<4xi32>  func.func @f() -> (!t, !t) {
      %a = bufferization.alloc_tensor() : !t  %b = bufferization.alloc_tensor() : !t
      %unused = bufferization.alloc_tensor() : !t  return %a, %b : !t, !t }";
    assert_eq!(optimized(&Compiler::new(), text, &["cse"]).matches("alloc_tensor").count(), 2);
}

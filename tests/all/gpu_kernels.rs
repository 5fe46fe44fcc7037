//! Sorts, scans, scatters, parallel loops and long sums on the threads of a GPU, at sizes that span several blocks.

use super::support::*;
use opforge::engine::ir::Tensor;
use opforge::engine::text::{Form, print};
use opforge::{Compiler, Settings};

/// The simulator must give exactly what the interpreter does, with no kernel of one thread and no loop on the host.
/// Returns the host's function.
fn check_threads(compiler: Compiler, text: &str, entry: &str, inputs: &[Tensor]) -> String {
    let compiler = compiler.warning(|warning| panic!("{warning}"));
    let [interpreter, simulator] = ["interp", "cuda-sim"].map(|target| {
        let mut settings = Settings::for_target(target);
        settings.entry = Some(entry.to_owned());
        settings
    });
    let [expected, got] = [&interpreter, &simulator].map(|settings| {
        let program = compiler.compile(compiler.parse("test.mlir", text).unwrap(), settings);
        let results = program.and_then(|mut program| program.run(inputs));
        results.unwrap_or_else(|error| panic!("@{entry}: {error}")).iter().flat_map(values).collect::<Vec<_>>()
    });
    assert_close(&got, &expected, 0.0, &format!("@{entry} of\n{text}"));
    let mut ir = compiler.parse("test.mlir", text).unwrap();
    compiler.run_passes(&mut ir, &["compile-for-gpu"], &simulator).unwrap();
    let lowered = print(compiler.context(), &ir, Form::Custom);
    assert!(!lowered.contains("_in_order"), "{lowered}");
    let host = lowered.split_once(&format!("func.func @{entry}(")).unwrap().1;
    host.split_once("\n  }").unwrap().0.to_owned()
}

/// `a` and `b` have these shapes, and few distinct values, so there are many ties and sums are exact.
fn check_torch(expression: &str, shapes: [&[usize]; 2], result: &str) -> String {
    let [a, b] = shapes.map(|shape| format!("{shape:?},f32"));
    let (compiler, text) = torch_program(expression, &[&a, &b], result);
    check_threads(compiler, &text, "main", &[random(shapes[0], 1), random(shapes[1], 2)])
}

/// Positions from 0 to 32, most of which come many times.
const PLACES: &str = "_to_copy(b * 8.0 + 16.0, 4, non_blocking: false)";

#[test]
fn scans_of_long_rows() {
    check_torch("cumsum(a, 1)", [&[2, 3001], &[1]], "[2,3001],f32");
    check_torch("cummax(a, 0)[1]", [&[1100, 3], &[1]], "[1100,3],si64");
    check_torch("masked_select(a, b > 0.0)", [&[3001], &[3001]], "[?],f32");
}

#[test]
fn sorts_keep_the_order_of_ties() {
    check_torch("argsort(a / b, 0, true)", [&[4200], &[4200]], "[4200],si64");
    check_torch("argsort(a, 1, false)", [&[100, 7], &[1]], "[100,7],si64");
    check_torch("topk(a, 70, 0)[1]", [&[2100], &[1]], "[70],si64");
}

#[test]
fn scatters_update_a_place_in_order() {
    check_torch(&format!("scatter.src(a, 1, {PLACES}, a)"), [&[3, 300], &[3, 200]], "[3,300],f32");
    // Thirds are rounded, so the order of a sum shows.
    check_torch(&format!("index_add(a, 0, {PLACES}, a / 3.0)"), [&[300, 5], &[300]], "[300,5],f32");
    check_torch(&format!("index_copy(a, 0, {PLACES}, narrow(a, 0, 0, 9))"), [&[40, 150], &[9]], "[40,150],f32");
}

#[test]
fn long_sums_are_cut_into_parts() {
    assert!(check_torch("sum(a)", [&[7, 10001], &[1]], "[],f32").contains("_rows_17 "));
    assert!(check_torch("argmax(a)", [&[70001], &[1]], "[],si64").contains("_rows_17 "));
    assert!(check_torch("mm(a, b)", [&[8, 16500], &[16500, 8]], "[8,8],f32").contains("_matmul_28_8_8_576 "));
}

#[test]
fn loops_get_threads_and_the_host_reads_nothing() {
    let text = include_str!("../gpu/loops.mlir");
    let entries = text.lines().filter_map(|line| Some(line.strip_prefix("func.func @")?.split_once('(')?.0));
    for entry in entries {
        let host = check_threads(Compiler::new(), text, entry, &[1, 2].map(|seed| random(&[40, 150], seed)));
        assert!(!host.contains("memref.load"), "{host}");
    }
}

#[test]
fn checks_that_moved_to_the_device_still_refuse() {
    for (expression, result, reason) in [
        (format!("index_add(a, 0, {PLACES} + 90, a)"), "[100],f32", "an index is out of bounds"),
        ("binary_cross_entropy(a, b)".to_owned(), "[],f32", "between 0 and 1"),
    ] {
        let (compiler, text) = torch_program(&expression, &["[100],f32"; 2], result);
        let inputs = [1, 2].map(|seed| random(&[100], seed));
        let error = run(&compiler, &text, &inputs, &Settings::for_target("cuda-sim")).expect_err(&expression);
        assert!(error.place.is_some() && error.message.contains(reason), "{error}");
    }
}

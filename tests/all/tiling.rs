//! The tiler, the fuser, the transform dialect and parallel loops. None of them may change a result.

use super::support::*;
use opforge::{Compiler, Settings};
use std::fs::read_to_string;

/// A function of a `.run.mlir` file, with what it gives.
struct Case {
    name: String,
    aliases: String,
    function: String,
    expected: Vec<f64>,
}

/// The functions that succeed, name no other and may be tiled, from the files whose names start like this.
fn cases(prefixes: &[&str]) -> Vec<Case> {
    let names = std::fs::read_dir("tests/dialects").unwrap().map(|entry| entry.unwrap().file_name().into_string());
    let mut names: Vec<_> = names.flatten().filter(|name| name.ends_with(".run.mlir")).collect();
    names.retain(|name| prefixes.iter().any(|prefix| name.starts_with(prefix)));
    names.sort();
    let mut cases = Vec::new();
    for text in names.iter().map(|name| read_to_string(format!("tests/dialects/{name}")).unwrap()) {
        let aliases: String = text.split_inclusive('\n').filter(|line| line.starts_with(['#', '!'])).collect();
        for (expected, rest) in text.split("\n// gives: ").skip(1).map(|part| part.split_once('\n').unwrap()) {
            let function = rest.split_inclusive("\n}").next().unwrap().to_owned();
            let name = function.split(['@', '(']).nth(1).unwrap().to_owned();
            let expected = expected.split(' ').map(|number| number.parse().unwrap()).collect();
            let is_usable = function.matches('@').count() == 1 && !function.contains("// Tiles give other results");
            cases.extend(is_usable.then(|| Case { name, aliases: aliases.clone(), function, expected }));
        }
    }
    cases
}

fn check_case(compiler: &Compiler, text: &str, case: &Case, target: &str, context: &str) {
    let mut settings = Settings::for_target(target);
    (settings.threads, settings.verify_each, settings.entry) = (3, true, Some(case.name.clone()));
    let context = format!("@{} on {target} after {context}\n{text}", case.name);
    let results = run(compiler, text, &[], &settings).unwrap_or_else(|error| panic!("{error}\n{context}"));
    assert_close(&results.iter().flat_map(values).collect::<Vec<_>>(), &case.expected, 1e-4, &context);
}

#[test]
fn random_tiles_keep_every_result() {
    let (compiler, mut state, mut tiled_count) = (Compiler::new(), 1u64, 0);
    let mut below = |bound: u64| {
        state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (state >> 33) % bound
    };
    let rounds = [("fuse", "interp"), ("parallel split-reductions", "interp"), ("parallel fuse", "cpu")];
    for case in cases(&["linalg.", "iree_linalg_ext"]) {
        let text = case.aliases.clone() + &case.function;
        for (options, target) in rounds {
            // Most dimensions are 3, 5 or 7, which none of 2, 3 and 4 but 3 itself divides.
            let sizes: Vec<_> = (0..8).map(|_| ["0", "1", "2", "2", "2", "3", "4"][below(7) as usize]).collect();
            let pass = format!("tile-and-fuse{{tile-sizes={} {options}}}", sizes.join(","));
            let tiled = optimized(&compiler, &text, &[&pass]);
            assert!(tiled.contains("module {"), "@{} after {pass}: {tiled}", case.name);
            if tiled.matches("scf.for").count() > text.matches("scf.for").count() {
                check_case(&compiler, &tiled, &case, target, &pass);
                tiled_count += 1;
            }
        }
    }
    assert!(tiled_count > 80, "only {tiled_count} programs have been tiled");
}

fn with_script(aliases: &str, functions: &str, script: &str) -> String {
    format!(
        "{aliases}!op = !transform.any_op
        module attributes {{transform.with_named_sequence}} {{
          {functions}
          transform.named_sequence @functions(%x: !op {{transform.readonly}}) -> !op {{
            %f = transform.structured.match ops{{[\"func.func\"]}} in %x : (!op) -> !op
            transform.yield %f : !op
          }}
          transform.named_sequence @__transform_main(%root: !op {{transform.readonly}}) {{
            {script}
            transform.yield
          }}
        }}"
    )
}

#[test]
fn scripts_do_what_their_comments_say() {
    let (compiler, cases) = (Compiler::new(), cases(&["linalg.", "iree_linalg_ext_attention."]));
    for script in read_to_string("tests/tiling/scripts.mlir").unwrap().split("// -----\n").skip(1) {
        let said = |key: &str| script.lines().find_map(|line| line.strip_prefix(&format!("// {key}: ")));
        let case = cases.iter().find(|case| Some(&*case.name) == said("on")).expect(script);
        let text = with_script(&case.aliases, &case.function, script);
        let after = optimized(&compiler, &text, &["transform-interpreter"]);
        if let Some(reason) = said("fails") {
            let headline = after.lines().next().unwrap();
            assert!(headline.starts_with("test.mlir:") && headline.contains(reason), "{script}gives {after}");
            continue;
        }
        let payload = after.split_once("transform.named_sequence @functions").expect(&after).0;
        assert!(said("makes").unwrap().split(", ").all(|made| payload.contains(made)), "{script}gives {after}");
        assert!(said("leaves no").is_none_or(|gone| !payload.contains(gone)), "{script}gives {after}");
        ["interp", "cpu"].into_iter().for_each(|target| check_case(&compiler, &after, case, target, script));
    }
}

#[test]
fn an_op_from_a_loaded_file_is_tiled_fused_bufferized_and_run_in_parallel() {
    let compiler = loaded(&read_to_string("examples/tiled_op/blend.ops").unwrap());
    let text = read_to_string("examples/tiled_op/blend.mlir").unwrap();
    let tiled = optimized(&compiler, &text, &["iree-transform-dialect-interpreter"]);
    let (before, inside) = tiled.split_once("scf.forall").expect(&tiled);
    assert!(!before.contains("linalg.square") && inside.contains("= linalg.square"), "{tiled}");

    let on_buffers = optimized(&compiler, &tiled, &["one-shot-bufferize"]);
    let blend = on_buffers.lines().find(|line| line.contains("demo.blend_rows %")).expect(&on_buffers);
    assert!(blend.contains("memref<") && !blend.contains("tensor<"), "{on_buffers}");
    assert!(optimized(&compiler, &tiled, &["isolate-entry", "distribute-foralls"]).contains("kernel.tasks"));

    for rows in [1, 131, 1000] {
        let input = random(&[rows, 2], 7);
        let x = values(&input);
        let expected = tabulate([rows / 2, 2], |[i, j]| 0.75 * x[4 * i + j].powi(2) + 0.25 * x[4 * i + j + 2].powi(2));
        for text in [&text, &tiled, &on_buffers] {
            check_with(&compiler, text, std::slice::from_ref(&input), &[&expected], 0.0);
        }
    }
}

#[test]
fn a_loaded_file_adds_a_transform() {
    let compiler = loaded(
        "op demo.halve(handle: transform.any_op) -> transform.any_op: Transforming {
          fn transformed(targets, _) = transform.for_each(root, targets, |op| {
            script.then(tiler.tiled(op, [0], |sizes| [ceil_divide(sizes[0], 2)], \"for\"), |made| [[made.tile]])
          })
        }",
    );
    let case = cases(&["linalg."]).into_iter().find(|case| case.name == "dense_layer").unwrap();
    let script = "%m = transform.structured.match ops{[\"linalg.matmul\"]} in %root : (!op) -> !op
        %t = \"demo.halve\"(%m) : (!op) -> !op";
    let after = optimized(&compiler, &with_script("", &case.function, script), &["transform-interpreter"]);
    assert!(after.contains("affine_map<(d0) -> (-d0 + 5, 3)>"), "{after}");
    check_case(&compiler, &after, &case, "interp", script);
}

/// Each trip has buffers of static size, which would go into the arena or out of the loop if they could.
#[test]
fn trips_that_run_at_once_share_no_buffer() {
    let text = "func.func @main(%x: tensor<600x48xf32>, %w: tensor<48x48xf32>) -> tensor<600x48xf32> {
      %p = linalg.matmul ins(%x, %w : tensor<600x48xf32>, tensor<48x48xf32>) outs(%x : tensor<600x48xf32>)
        -> tensor<600x48xf32>
      %q = linalg.matmul ins(%p, %w : tensor<600x48xf32>, tensor<48x48xf32>) outs(%x : tensor<600x48xf32>)
        -> tensor<600x48xf32>
      return %q : tensor<600x48xf32> }";
    let (compiler, inputs) = (Compiler::new(), [random(&[600, 48], 1), random(&[48, 48], 2)]);
    let (x, w) = (values(&inputs[0]), values(&inputs[1]));
    let layer = |a: &[f64]| {
        tabulate([600, 48], |[i, j]| x[48 * i + j] + (0..48).map(|k| a[48 * i + k] * w[48 * k + j]).sum::<f64>())
    };
    let tiled = optimized(&compiler, text, &["tile-and-fuse{tile-sizes=4 parallel fuse}"]);
    let mut settings = Settings::default();
    settings.threads = 4;
    let mut program = compiler.compile(compiler.parse("test.mlir", &tiled).unwrap(), &settings).unwrap();
    let expected = layer(&layer(&x));
    (0..50).for_each(|_| assert_close(&values(&program.run(&inputs).unwrap()[0]), &expected, 0.0, &tiled));
}

#[test]
fn atomics_keep_a_loop_on_one_thread() {
    let text = "func.func @main() -> i32 {
      %zero = arith.constant 0 : i32
      %one = arith.constant 1 : i32
      %count = memref.alloc() : memref<i32>
      memref.store %zero, %count[] : memref<i32>
      scf.forall (%i) in (100000) { %old = memref.atomic_rmw addi %one, %count[] : (i32, memref<i32>) -> i32 }
      %total = memref.load %count[] : memref<i32>
      return %total : i32 }";
    assert!(!optimized(&Compiler::new(), text, &["distribute-foralls"]).contains("kernel.tasks"));
    check(text, &[], &[&[100000.]]);
}

#[test]
fn a_trip_cannot_write_outside_its_output() {
    let text = "func.func @main(%x: tensor<?xf32>) -> tensor<?xf32> {
      %part = arith.constant dense<1.0> : tensor<2xf32>
      %r = scf.forall (%i) = (0) to (6) step (2) shared_outs(%o = %x) -> tensor<?xf32> {
        scf.forall.in_parallel {
          tensor.parallel_insert_slice %part into %o[%i] [2] [1] : tensor<2xf32> into tensor<?xf32>
        }
      }
      return %r : tensor<?xf32> }";
    check(text, &[tensor("f32", &[7], &[5.; 7])], &[&[1., 1., 1., 1., 1., 1., 5.]]);
    check_refused(&Compiler::new(), text, &[tensor("f32", &[5], &[5.; 5])], "out of bounds");
}

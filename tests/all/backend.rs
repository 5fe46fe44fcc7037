//! The accelerator of `examples/backend`. Its tutorial runs the network and `opforge check`.

use super::support::*;
use opforge::engine::ir::Tensor;
use opforge::engine::text::{Form, print};
use opforge::{Compiler, Settings};

const OPS: &str = include_str!("../../examples/backend/npu.ops");
const RULES: &str = include_str!("../../examples/backend/npu.rules");

fn backend() -> Compiler {
    loaded(&[OPS, RULES, include_str!("../files/boards.rules")].concat())
}

/// How many products the target moves to the accelerator's instruction.
fn offloaded(compiler: &Compiler, text: &str, target: &str) -> usize {
    let mut ir = compiler.parse("test.mlir", text).unwrap();
    compiler.run_passes(&mut ir, &["choose_npu", "tile_for_npu"], &Settings::for_target(target)).unwrap();
    print(compiler.context(), &ir, Form::Custom).matches("npu.multiply_add").count()
}

/// A function that applies one torch op to its arguments, which have these sizes.
fn applying(op: &str, arguments: &[&str], result: &str) -> String {
    let of_sizes = |sizes: &str| format!("!torch.vtensor<[{sizes}],f32>");
    let mut names: Vec<_> = (0..arguments.len()).map(|at| format!("%x{at}")).collect();
    let mut types: Vec<_> = arguments.iter().copied().map(of_sizes).collect();
    let signature = names.iter().zip(&types).map(|(name, ty)| format!("{name}: {ty}")).collect::<Vec<_>>().join(", ");
    if op == "addmm" {
        names.push("%one, %one".to_owned());
        types.push("!torch.int, !torch.int".to_owned());
    }
    let (names, types, result) = (names.join(", "), types.join(", "), of_sizes(result));
    format!(
        "func.func @main({signature}) -> {result} {{
           %one = torch.constant.int 1
           %r = torch.aten.{op} {names} : {types} -> {result}
           return %r : {result} }}"
    )
}

fn inputs(shapes: &[&[usize]]) -> Vec<Tensor> {
    shapes.iter().zip(1..).map(|(shape, seed)| random(shape, seed)).collect()
}

/// The interpreter computes the reference from the torch op, without any tile.
fn check_tiled(compiler: &Compiler, text: &str, shapes: &[&[usize]]) {
    assert_eq!(offloaded(compiler, text, "eager"), 1, "{text}");
    let [expected, compiled, interpreted] = ["interp", "eager", "eager_interpreted"].map(|target| {
        let mut settings = Settings::for_target(target);
        settings.verify_each = true;
        run(compiler, text, &inputs(shapes), &settings).unwrap()
    });
    assert_eq!(compiled, expected, "{text}");
    assert_eq!(interpreted, expected, "{text}");
}

#[test]
fn tiles_cover_products_of_any_size() {
    let compiler = backend();
    for (m, k, n) in [(1, 1, 1), (8, 8, 8), (7, 9, 17), (17, 1, 9), (9, 25, 3), (0, 3, 2), (3, 0, 9)] {
        let (left, right) = (format!("{m},{k}"), format!("{k},{n}"));
        let text = applying("mm", &[left.as_str(), right.as_str()], &format!("{m},{n}"));
        check_tiled(&compiler, &text, &[&[m, k], &[k, n]]);
    }
}

#[test]
fn batches_and_layers_are_products_too() {
    let compiler = backend();
    check_tiled(&compiler, &applying("matmul", &["2,5,9", "9,10"], "2,5,10"), &[&[2, 5, 9], &[9, 10]]);
    check_tiled(&compiler, &applying("linear", &["2,5,9", "10,9", "10"], "2,5,10"), &[&[2, 5, 9], &[10, 9], &[10]]);
    check_tiled(&compiler, &applying("addmm", &["10", "5,9", "9,10"], "5,10"), &[&[10], &[5, 9], &[9, 10]]);
}

#[test]
fn dynamic_sizes_are_tiled_and_must_fit() {
    let (compiler, text) = (backend(), applying("matmul", &["?,?", "?,?"], "?,?"));
    check_tiled(&compiler, &text, &[&[9, 17], &[17, 10]]);
    let error = run(&compiler, &text, &inputs(&[&[9, 17], &[18, 10]]), &Settings::for_target("eager")).unwrap_err();
    assert!(error.message.contains("the sizes of the factors do not fit"), "{error}");
}

#[test]
fn costs_decide_what_moves() {
    let (compiler, network) = (backend(), include_str!("../../examples/spirals/model.mlir"));
    assert_eq!(["slow_start", "board", "quick_start"].map(|target| offloaded(&compiler, network, target)), [0, 1, 2]);
    for (sizes, count) in [("4,4", 0), ("100,100", 1)] {
        assert_eq!(offloaded(&compiler, &applying("mm", &[sizes, sizes], sizes), "board"), count);
    }
}

/// A job with the tiles `%a` and `%b`, in a function of `%row`.
fn job(body: &str) -> String {
    format!(
        "func.func @main(%row: index) {{
           %matrix = memref.alloc() : memref<9x9xf32>
           %far = memref.alloc() : memref<8x8xf32>
           %two = arith.constant 2 : index
           npu.job 2 (%a: memref<8x8xf32>, %b: memref<8x8xf32>) {{ {body} }}
           return }}"
    )
}

#[test]
fn what_the_hardware_cannot_do_is_refused() {
    let compiler = backend();
    for (body, reason) in [
        ("npu.clear %far", "must be in scratch memory"),
        ("npu.load %matrix[%two, %row] into %a : memref<9x9xf32>", "no such tile"),
        ("npu.load %matrix[%row, %row] into %far : memref<9x9xf32>", "from main memory to scratch memory"),
        ("npu.store %a into %b[%row, %row] : memref<8x8xf32>", "from scratch memory to main memory"),
        ("npu.multiply_add %a, %far into %b", "must be in scratch memory"),
        ("npu.multiply_add %a, %b into %a", "a tile that it is multiplying"),
        ("npu.job 1 (%c: memref<8x8xf32>) { npu.clear %c }", "one job at a time"),
    ] {
        let printed = optimized(&compiler, &job(body), &[]);
        assert!(printed.contains(reason), "{body}: {printed}");
    }
    let store = job("npu.clear %a  npu.store %a into %matrix[%row, %row] : memref<9x9xf32>");
    for row in [-1., 2.] {
        check_refused(&compiler, &store, &[tensor("i64", &[], &[row])], "no such tile");
    }
}

#[test]
fn the_backend_has_fewer_than_200_lines() {
    assert!(OPS.lines().count() + RULES.lines().count() < 200);
}

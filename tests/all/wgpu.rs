//! The target `wgpu`, on whatever device there is. Without a GPU, that is Mesa's lavapipe.

use super::support::*;
use opforge::engine::ir::Tensor;
use opforge::{Compiler, Emit, Settings};
use std::process::Command;

/// `webgpu` has no f64, and only the limits that every device has.
pub fn on_wgpu(arch: &str) -> Settings {
    let mut settings = Settings::for_target("wgpu");
    (settings.arch, settings.verify_each) = (arch.to_owned(), true);
    settings
}

fn outcome(text: &str, inputs: &[Tensor]) -> Result<Vec<Vec<f64>>, String> {
    let results = run(&Compiler::new().warning(|text| panic!("{text}")), text, inputs, &on_wgpu("webgpu"));
    results.map(|results| results.iter().map(values).collect()).map_err(|error| error.to_string())
}

fn torch_outcome(expression: &str, types: &[&str], result: &str, inputs: &[Tensor]) -> Result<Vec<f64>, String> {
    let (compiler, text) = torch_program(expression, types, result);
    let results = run(&compiler, &text, inputs, &on_wgpu("webgpu"));
    results.map(|results| values(&results[0])).map_err(|error| error.to_string())
}

#[test]
fn a_product_passes_through_shared_memory() {
    let inputs = [random(&[37, 70], 1), random(&[70, 45], 2)];
    let [a, b] = inputs.each_ref().map(values);
    let expected = tabulate([37, 45], |[i, j]| (0..70).map(|k| a[70 * i + k] * b[45 * k + j]).sum());
    assert_eq!(torch_outcome("mm(a, b)", &["[?,?],f32", "[?,45],f32"], "[?,45],f32", &inputs), Ok(expected));
}

#[test]
fn a_long_sum_needs_no_f64_and_no_long_loop() {
    let input = random(&[300_000], 3);
    let expected = values(&input).iter().sum();
    assert_eq!(torch_outcome("sum(a)", &["[300000],f32"], "[],f32", &[input]), Ok(vec![expected]));
}

#[test]
fn the_driver_does_not_regroup_the_reduction_of_an_angle() {
    let angles = tabulate([500], |[n]| 11.25 * n as f64);
    let got = torch_outcome("sin(a)", &["[500],f32"], "[500],f32", &[tensor("f32", &[500], &angles)]).unwrap();
    assert_close(&got, &angles.iter().map(|x| x.sin()).collect::<Vec<_>>(), 1e-6, "sin");
}

#[test]
fn neighbouring_threads_write_the_bytes_of_one_word() {
    let input = tensor("ui8", &[7, 11], &tabulate([77], |[n]| (3 * n) as f64));
    let expected = tabulate([11, 7], |[j, i]| (3 * (11 * i + j)) as f64);
    assert_eq!(torch_outcome("t(a)", &["[7,11],ui8"], "[11,7],ui8", &[input]), Ok(expected));
}

#[test]
fn a_kernel_takes_more_buffers_than_the_device_binds() {
    let list = |item: &dyn Fn(usize) -> String| (0..12).map(item).collect::<Vec<_>>().join(", ");
    let sums: String = (1..12).map(|n| format!("%s{n} = arith.addi %s{}, %x{n} : i16\n", n - 1)).collect();
    let text = format!(
        "func.func @main({}) -> tensor<5xi16> {{
           %e = tensor.empty() : tensor<5xi16>
           %r = linalg.map ins({} : {}) outs(%e : tensor<5xi16>) ({}, %old: i16) {{
             %s0 = arith.muli %x0, %x0 : i16
             {sums} linalg.yield %s11 : i16
           }}
           return %r : tensor<5xi16>
         }}",
        list(&|n| format!("%a{n}: tensor<5xi16>")),
        list(&|n| format!("%a{n}")),
        list(&|_| "tensor<5xi16>".to_owned()),
        list(&|n| format!("%x{n}: i16")),
    );
    let inputs: Vec<_> = (0..12).map(|n| tensor("i16", &[5], &tabulate([5], |[i]| (10 * n + i) as f64))).collect();
    assert_eq!(outcome(&text, &inputs), Ok(vec![tabulate([5], |[i]| (i * i + 660 + 11 * i) as f64)]));
}

#[test]
fn two_arguments_may_be_one_buffer() {
    let text = "func.func @main(%x: memref<6xi8>) -> memref<6xi8> {
      %c0 = arith.constant 0 : index
      %c1 = arith.constant 1 : index
      %c5 = arith.constant 5 : index
      %rest = memref.view %x[%c1][] : memref<6xi8> to memref<5xi8>
      scf.for %i = %c0 to %c5 step %c1 {
        %before = memref.load %x[%i] : memref<6xi8>
        %own = memref.load %rest[%i] : memref<5xi8>
        %sum = arith.addi %before, %own : i8
        memref.store %sum, %rest[%i] : memref<5xi8>
      }
      return %x : memref<6xi8>
    }";
    let input = tensor("i8", &[6], &[1.0, 2.0, 3.0, 4.0, 5.0, 6.0]);
    assert_eq!(outcome(text, &[input]), Ok(vec![vec![1.0, 3.0, 6.0, 10.0, 15.0, 21.0]]));
}

#[test]
fn a_written_kernel_has_atomics_and_chooses_between_buffers() {
    let text = "func.func @main(%even: memref<1xf32>, %odd: memref<1xf32>, %bytes: memref<3xi8>, %total: memref<1xi32>)
        -> (memref<1xf32>, memref<1xf32>, memref<3xi8>, memref<1xi32>) {
      %c0 = arith.constant 0 : index
      %c1 = arith.constant 1 : index
      %c3 = arith.constant 3 : index
      %c50 = arith.constant 50 : index
      gpu.launch blocks(%bx, %by, %bz) in (%gx = %c3, %gy = %c1, %gz = %c1)
          threads(%tx, %ty, %tz) in (%sx = %c50, %sy = %c1, %sz = %c1)
          workgroup(%part: memref<1xi32, #gpu.address_space<workgroup>>) {
        %zero = arith.constant 0 : i32
        %one = arith.constant 1 : i8
        %n = arith.index_cast %tx : index to i32
        %x = arith.sitofp %n : i32 to f32
        %is_odd = arith.trunci %n : i32 to i1
        %is_first = arith.cmpi eq, %tx, %c0 : index
        %sums = arith.select %is_odd, %odd, %even : memref<1xf32>
        %0 = memref.atomic_rmw addf %x, %sums[%c0] : (f32, memref<1xf32>) -> f32
        %1 = memref.atomic_rmw addi %one, %bytes[%bx] : (i8, memref<3xi8>) -> i8
        scf.if %is_first { memref.store %zero, %part[%c0] : memref<1xi32, #gpu.address_space<workgroup>> }
        gpu.barrier
        %2 = memref.atomic_rmw maxs %n, %part[%c0] : (i32, memref<1xi32, #gpu.address_space<workgroup>>) -> i32
        gpu.barrier
        %top = memref.load %part[%c0] : memref<1xi32, #gpu.address_space<workgroup>>
        %3 = memref.atomic_rmw addi %top, %total[%c0] : (i32, memref<1xi32>) -> i32
        gpu.terminator
      }
      return %even, %odd, %bytes, %total : memref<1xf32>, memref<1xf32>, memref<3xi8>, memref<1xi32>
    }";
    let inputs = [("f32", 1), ("f32", 1), ("i8", 3), ("i32", 1)].map(|(dtype, n)| tensor(dtype, &[n], &vec![0.0; n]));
    let expected = vec![vec![3.0 * 600.0], vec![3.0 * 625.0], vec![50.0; 3], vec![150.0 * 49.0]];
    assert_eq!(outcome(text, &inputs), Ok(expected));
}

#[test]
fn a_grid_may_be_longer_than_one_dispatch() {
    let count = 65_536 * 128 + 5;
    let text = format!(
        "func.func @main() -> tensor<{count}xi8> {{
           %r = tensor.generate {{
           ^bb0(%i: index):
             %c = arith.constant 127 : index
             %rest = arith.remui %i, %c : index
             %x = arith.index_cast %rest : index to i8
             tensor.yield %x : i8
           }} : tensor<{count}xi8>
           return %r : tensor<{count}xi8>
         }}"
    );
    let compiler = Compiler::new();
    let mut program = compiler.compile(compiler.parse("test.mlir", &text).unwrap(), &on_wgpu("webgpu")).unwrap();
    let found = program.run(&[]).unwrap();
    assert!(found[0].bytes().iter().map(|&x| usize::from(x)).eq((0..count).map(|i| i % 127)));
}

#[test]
fn a_failed_check_is_reported_and_the_program_runs_again() {
    let types = ["[5,300],f32", "[2],si64"];
    let (compiler, text) = torch_program("amax(index_select(a, 0, b), [1], false)", &types, "[2],f32");
    let mut program = compiler.compile(compiler.parse("test.mlir", &text).unwrap(), &on_wgpu("webgpu")).unwrap();
    let table = tensor("f32", &[5, 300], &tabulate([1500], |[n]| n as f64));
    // The low word of this index is in bounds.
    let error = program.run(&[table.clone(), tensor("si64", &[2], &[1.0, 2f64.powi(32)])]).unwrap_err();
    assert!(error.place.is_some() && error.message.contains("out of bounds"), "{error}");
    assert_eq!(values(&program.run(&[table, tensor("si64", &[2], &[4.0, 0.0])]).unwrap()[0]), [1499.0, 299.0]);
}

#[test]
fn a_loop_that_the_driver_cuts_short_gives_no_answer() {
    let text = "func.func @main(%x: memref<i32>, %count: index) -> memref<i32> {
      %c0 = arith.constant 0 : index
      %c1 = arith.constant 1 : index
      scf.for %i = %c0 to %count step %c1 {
        %old = memref.load %x[] : memref<i32>
        %step = arith.index_cast %i : index to i32
        %new = arith.xori %old, %step : i32
        memref.store %new, %x[] : memref<i32>
      }
      return %x : memref<i32>
    }";
    let after = |count: u32| outcome(text, &[tensor("i32", &[], &[0.0]), tensor("i64", &[], &[count.into()])]);
    let expected = |count| vec![vec![f64::from((0..count).fold(0u32, |x, i| x ^ i))]];
    assert_eq!(after(60_001), Ok(expected(60_001)));
    match after(70_001) {
        Ok(found) => assert_eq!(found, expected(70_001)),
        Err(error) => assert!(error.contains("the driver has cut a loop short"), "{error}"),
    }
}

#[test]
fn a_buffer_that_is_too_large_is_an_error() {
    let error = torch_outcome("expand(a, [40000000], false) + 1", &["[1],f32"], "[40000000],f32", &[random(&[1], 1)]);
    assert!(error.as_ref().is_err_and(|error| error.contains("larger than the 134217728")), "{error:?}");
}

#[test]
fn only_a_device_with_f64_is_given_code_with_it() {
    let (compiler, text) = torch_program("a * a", &["[3],f64"], "[3],f64");
    let mentions_f64 = |arch| {
        let code = compiler.emit(compiler.parse("test.mlir", &text).unwrap(), Emit::Wgsl, &on_wgpu(arch)).unwrap();
        String::from_utf8(code).unwrap().contains("f64")
    };
    assert_eq!(["webgpu", "wgpu-f32", "wgpu-f64"].map(mentions_f64), [false, false, true]);
}

#[test]
fn the_command_is_quiet_and_needs_a_device_only_to_run() {
    let output = |words: &[&str], has_device: bool| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_opforge"));
        command.args(words).args(["examples/new_op/mish.mlir", "--load", "examples/new_op/mish.rules"]);
        command.current_dir(env!("CARGO_MANIFEST_DIR")).env_remove("XDG_RUNTIME_DIR");
        // No build has this backend.
        let output = command.envs((!has_device).then_some(("WGPU_BACKEND", "gl"))).output().unwrap();
        let [out, errors] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        (output.status.code(), out, errors)
    };
    let running = ["run", "--target", "wgpu", "--inputs", "examples/spirals/points.safetensors"];
    let (status, _, errors) = output(&running, true);
    assert_eq!((status, &*errors), (Some(0), ""));
    let (status, _, errors) = output(&running, false);
    assert!(status == Some(1) && errors.starts_with("error: there is no device"), "{errors}");
    let (status, code, errors) = output(&["compile", "--emit", "wgsl", "-o", "-"], false);
    assert!(status == Some(0) && code.contains("@compute"), "{errors}");
}

//! The target `rocm`, whose code objects are disassembled, and whose matrix units run on an emulated wavefront.

use super::command_line::{opforge, save};
use super::support::*;
use opforge::engine::ir::Tensor;
use opforge::{Compiler, Settings};
use std::process::Command;

fn product(element: &str, [m, k, n]: [&str; 3]) -> String {
    let [a, b, c] =
        [[m, k], [k, n], [m, n]].map(|[rows, columns]| format!("!torch.vtensor<[{rows},{columns}],{element}>"));
    format!(
        "func.func @main(%a: {a}, %b: {b}) -> {c} {{\n%c = torch.aten.mm %a, %b : {a}, {b} -> {c}\nreturn %c : {c}\n}}"
    )
}

/// The instructions and the metadata of the code object for `program`.
fn disassembled(program: &str) -> (String, String) {
    let folder = tempfile::tempdir().unwrap();
    let (input, output) = (save(&folder, "in.mlir", program), save(&folder, "out.hsaco", ""));
    let (status, _, errors) = opforge(&["compile", &input, "--arch", "gfx942", "--emit", "hsaco", "-o", &output]);
    assert_eq!(status, 0, "{errors}");
    let shown = |tool: &str, flags: &[&str]| {
        let start = |name: &str| Command::new(name).args(flags).arg(&output).output();
        let done = start(&format!("{tool}-22")).or_else(|_| start(tool)).unwrap();
        assert!(done.status.success(), "{done:?}");
        String::from_utf8(done.stdout).unwrap()
    };
    let (code, metadata) = (shown("llvm-objdump", &["-d"]), shown("llvm-readobj", &["--file-header", "--notes"]));
    assert!(metadata.contains("SharedObject") && metadata.contains("amdgcn-amd-amdhsa--gfx942"), "{metadata}");
    assert!(!code.contains("<unknown>"), "{code}");
    (code, metadata)
}

/// The number after each `key` in `text`.
fn numbers_after(text: &str, key: &str) -> Vec<usize> {
    let number = |rest: &str| rest.trim_start().split(|c: char| !c.is_ascii_digit()).next().unwrap().parse().unwrap();
    text.split(key).skip(1).map(number).collect()
}

#[test]
fn products_use_mfma_and_spill_nothing() {
    for (element, instruction) in [
        ("f16", "v_mfma_f32_16x16x16_f16"),
        ("bf16", "v_mfma_f32_16x16x16_bf16"),
        ("f32", "v_mfma_f32_16x16x4_f32"),
        ("f64", "v_mfma_f64_16x16x4_f64"),
    ] {
        for sizes in [["4096"; 3], ["100", "77", "50"], ["?"; 3]] {
            let (code, metadata) = disassembled(&product(element, sizes));
            assert!(code.contains(instruction) && code.contains("s_barrier"), "{element} {sizes:?}");
            for key in [".vgpr_spill_count:", ".sgpr_spill_count:", ".private_segment_fixed_size:"] {
                assert_eq!(numbers_after(&metadata, key).into_iter().max(), Some(0), "{key} {element} {sizes:?}");
            }
        }
    }
}

#[test]
fn each_kernel_states_its_own_memory_and_block() {
    let launch = |[x, y]: [&str; 2], count: usize| {
        let shared = format!("memref<{count}xf32, #gpu.address_space<workgroup>>");
        format!(
            "gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1)
                threads(%tx, %ty, %tz) in (%sx = {x}, %sy = {y}, %sz = %c1) workgroup(%shared : {shared}) {{
              %x = memref.load %out[%tx] : memref<64xf32>
              memref.store %x, %shared[%tx] : {shared}
              gpu.barrier
              %y = memref.load %shared[%ty] : {shared}
              memref.store %y, %out[%tx] : memref<64xf32>
              gpu.terminator
            }}"
        )
    };
    let (_, metadata) = disassembled(&format!(
        "func.func @main(%out: memref<64xf32>) {{
          %c1 = arith.constant 1 : index
          %c3 = arith.constant 3 : index
          %c64 = arith.constant 64 : index
          {}\n{}\nreturn\n}}",
        launch(["%c64", "%c1"], 100),
        launch(["%c64", "%c3"], 5000),
    ));
    assert_eq!(numbers_after(&metadata, ".group_segment_fixed_size:"), [400, 20000]);
    assert_eq!(numbers_after(&metadata, ".max_flat_workgroup_size:"), [64, 192]);
    assert_eq!(numbers_after(&metadata, ".wavefront_size:"), [64, 64]);
}

/// The result of `text` on the simulator, with wavefronts of 64 and this one of the matrix units.
fn emulated(text: &str, inputs: &[Tensor], unit: usize) -> Vec<f64> {
    let compiler = loaded(&format!("{}fn unit_number() = {unit}", include_str!("../gpu/wavefront.rules")));
    let results = run(&compiler, text, inputs, &Settings::for_target("emulated-rocm"));
    values(&results.unwrap_or_else(|error| panic!("{error}\n{text}"))[0])
}

#[test]
fn each_matrix_unit_multiplies_on_an_emulated_wavefront() {
    let (a, b) = (values(&random(&[72, 40], 1)), values(&random(&[40, 88], 2)));
    let expected = tabulate([72, 88], |[i, j]| (0..40).map(|k| a[i * 40 + k] * b[k * 88 + j]).sum());
    for (element, wide, units) in [("f16", "f32", 4), ("bf16", "f32", 4), ("f32", "f32", 3), ("f64", "f64", 2)] {
        let (left, right) = (format!("tensor<72x40x{element}>"), format!("tensor<40x88x{element}>"));
        let sums = format!("tensor<72x88x{wide}>");
        let text = format!(
            "func.func @main(%a: {left}, %b: {right}) -> {sums} {{
              %zero = arith.constant dense<0.0> : {sums}
              %c = linalg.matmul ins(%a, %b : {left}, {right}) outs(%zero : {sums}) -> {sums}
              return %c : {sums}
            }}"
        );
        let inputs = [tensor(element, &[72, 40], &a), tensor(element, &[40, 88], &b)];
        for unit in 0..units {
            assert_close(&emulated(&text, &inputs, unit), &expected, 0.0, &format!("unit {unit} of {element}"));
        }
    }
}

#[test]
fn rows_are_summed_across_an_emulated_wavefront() {
    let text = "func.func @main(%a: tensor<3x700xf32>) -> tensor<3xf32> {
      %zero = arith.constant dense<0.0> : tensor<3xf32>
      %sums = linalg.reduce { arith.addf } ins(%a : tensor<3x700xf32>) outs(%zero : tensor<3xf32>) dimensions = [1]
      return %sums : tensor<3xf32>
    }";
    let input = random(&[3, 700], 3);
    let expected: Vec<f64> = values(&input).chunks(700).map(|row| row.iter().sum()).collect();
    assert_close(&emulated(text, &[input], 0), &expected, 0.0, text);
}

#[test]
fn running_and_a_missing_linker_are_clear_errors() {
    let folder = tempfile::tempdir().unwrap();
    let input = save(&folder, "in.mlir", product("f32", ["8"; 3]));
    let error = run(&Compiler::new(), &product("f32", ["8"; 3]), &[], &Settings::for_target("rocm")).unwrap_err();
    assert!(error.message.contains("can only be compiled"), "{error}");

    let output = folder.path().join("out.hsaco");
    let mut command = Command::new(env!("CARGO_BIN_EXE_opforge"));
    command.args(["compile", &input, "--emit", "hsaco", "-o"]).arg(&output).env("PATH", folder.path());
    let done = command.output().unwrap();
    assert!(String::from_utf8_lossy(&done.stderr).contains("needs LLVM's linker"), "{done:?}");
    assert!(done.status.code() == Some(1) && !output.exists());
}

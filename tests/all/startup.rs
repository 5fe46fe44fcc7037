//! What makes compiling quick and small: none of it may change a result or an error.

use super::support::*;
use opforge::engine::drivers::Journal;
use opforge::engine::text::{Form, print};
use opforge::{Compiler, Emit, Settings};
use std::io::Read;

const WIDTH: usize = 32;
const LAYERS: usize = 12;

fn hex(values: &[f64]) -> String {
    values.iter().flat_map(|&x| (x as f32).to_le_bytes()).map(|byte| format!("{byte:02X}")).collect()
}

fn resources(all: &[(String, String)]) -> String {
    let entries: Vec<_> = all.iter().map(|(name, digits)| format!("{name}: \"0x04000000{digits}\"")).collect();
    format!("{{-#\ndialect_resources: {{ builtin: {{\n{}\n}} }}\n#-}}\n", entries.join(",\n"))
}

/// Layer `n` moves each column `n + 1` places on.
fn shift(layer: usize) -> Vec<f64> {
    tabulate([WIDTH, WIDTH], |[from, to]| f64::from((from + layer + 1) % WIDTH == to))
}

/// Products with weights, whose rows are `rows` many. The first weight is also added to the last input.
fn network(rows: &str) -> String {
    let (x, w) = (format!("!torch.vtensor<[{rows},32],f32>"), "!torch.vtensor<[32,32],f32>");
    let layer = |n| {
        format!(
            "%w{n} = torch.vtensor.literal(dense_resource<w{n}> : tensor<32x32xf32>) : {w}
            %p{n} = torch.aten.mm %x{n}, %w{n} : {x}, {w} -> {x}
            %x{} = torch.aten.relu %p{n} : {x} -> {x}\n",
            n + 1
        )
    };
    let weights: Vec<_> = (0..LAYERS).map(|n| (format!("w{n}"), hex(&shift(n)))).collect();
    format!(
        "func.func @main(%x0: {x}, %y: {w}) -> ({x}, {w}) {{\n{}%one = torch.constant.int 1
        %z = torch.aten.add.Tensor %y, %w0, %one : {w}, {w}, !torch.int -> {w}
        return %x{LAYERS}, %z : {x}, {w}\n}}\n{}",
        (0..LAYERS).map(layer).collect::<String>(),
        resources(&weights)
    )
}

#[test]
fn layers_that_share_a_kernel_keep_their_own_weights() {
    let inputs = [random(&[20, WIDTH], 1), random(&[WIDTH, WIDTH], 2)];
    let (x, moved) = (values(&inputs[0]), LAYERS * (LAYERS + 1) / 2 % WIDTH);
    let shifted = tabulate([20, WIDTH], |[row, column]| x[row * WIDTH + (column + WIDTH - moved) % WIDTH].max(0.0));
    let sum: Vec<_> = values(&inputs[1]).iter().zip(shift(0)).map(|(y, w)| y + w).collect();
    ["20", "?"].into_iter().for_each(|rows| check(&network(rows), &inputs, &[&shifted, &sum]));
    let lowered = optimized(&Compiler::new(), &network("20"), &["compile-for-cpu"]);
    assert!(lowered.matches("next_call").count() >= LAYERS, "{lowered}");
}

#[test]
fn the_setup_lets_go_of_each_weight_once() {
    let compiler = Compiler::new();
    let ir = compiler.parse("test.mlir", &network("20")).unwrap();
    let code = String::from_utf8(compiler.emit(ir, Emit::Llvm, &Settings::default()).unwrap()).unwrap();
    let releases = code.lines().filter(|line| line.contains("call ") && line.contains("@release("));
    assert_eq!(releases.count(), LAYERS, "{code}");
}

#[test]
fn a_check_in_one_of_several_like_kernels_names_its_own_line() {
    let kernel =
        |n| format!("rt.parallel %one, %one : index {{ ^bb0(%from: index, %to: index): cf.assert %c{n}, \"no\" }}\n");
    let text = format!(
        "func.func @main(%c0: i1, %c1: i1, %c2: i1) {{ %one = arith.constant 1 : index\n{}return }}",
        (0..3).map(kernel).collect::<String>()
    );
    for failing in 0..3 {
        let inputs = [0, 1, 2].map(|at| tensor("i1", &[], &[f64::from(at != failing)]));
        let error = run(&Compiler::new(), &text, &inputs, &Settings::default()).unwrap_err().to_string();
        assert!(error.starts_with(&format!("test.mlir:{}:", failing + 2)), "{error}");
    }
}

/// Gives an odd number of bytes at a time, so that pairs of digits are cut in two.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, room: &mut [u8]) -> std::io::Result<usize> {
        let count = room.len().min(4099);
        self.0.read(&mut room[..count])
    }
}

#[test]
fn weights_that_are_read_during_the_passes_give_the_same_results_and_errors() {
    // It outgrows the first room for a resource.
    let numbers: Vec<_> = (0..600_001).map(f64::from).collect();
    let function = "func.func @main() -> tensor<600001xf32> {
        %w = arith.constant dense_resource<w> : tensor<600001xf32>
        %r = arith.addf %w, %w : tensor<600001xf32>
        return %r : tensor<600001xf32>\n}\n";
    let with = |digits: &str| resources(&[("w".to_owned(), digits.to_owned())]);
    let (compiler, digits, doubled) = (Compiler::new(), hex(&numbers), numbers.iter().map(|x| 2.0 * x).collect());
    let other = "func.func private @other() { return }\n";
    let cases: [(String, Result<&Vec<f64>, &str>); 7] = [
        ([function, &with(&digits)].concat(), Ok(&doubled)),
        ([other, &with(&digits), function].concat(), Ok(&doubled)),
        ([function, &with(&digits), "what"].concat(), Err("test.mlir:11:")),
        ([function, &with(&digits[8..])].concat(), Err("this resource has 2400000 bytes")),
        ([function, &with(&digits[1..])].concat(), Err("pairs of hexadecimal digits")),
        ([function, &with(&digits.replacen("4749", "47x9", 1))].concat(), Err("pairs of hexadecimal digits")),
        ([function, &resources(&[("v".to_owned(), hex(&[1.0]))])].concat(), Err("not in the file")),
    ];
    for (threads, (text, expected)) in [1, 2].into_iter().flat_map(|n| cases.iter().map(move |case| (n, case))) {
        let mut settings = Settings::default();
        settings.threads = threads;
        let program = compiler.compile_file("test.mlir", Trickle(text.as_bytes()), &settings);
        match (program.and_then(|mut program| program.run(&[])), expected) {
            (Ok(results), Ok(expected)) => assert!(values(&results[0]) == **expected),
            (Err(error), Err(reason)) => assert!(error.to_string().contains(reason), "{:.300}", error.to_string()),
            (outcome, _) => panic!("{:?} for {:.300}", outcome.map(drop), text),
        }
    }
}

#[test]
fn classes_that_look_alike_are_told_apart_by_all_that_a_rule_asks() {
    let compiler = loaded(
        "rules r use arith {
          #[choice] rule swap: ori(a, b) => ori(b, a)
          #[choice] rule hidden_zero: remui(_, 1) => 0
          #[choice] rule hidden_sum: shli(a, 1) => addi(a, a)
          #[choice] rule same: subi(a, b) where identical(a, b) => 0
          #[choice] rule zero: subi(a, b) where known(b) == 0 => a
          #[choice] rule sum: subi(addi(a, a), andi(a, a)) => a
        }",
    );
    // In each pair the ops are the same, but only in the second do the classes let a rule apply.
    let operands = [
        ("arith.ori %x, %y", ["arith.ori %y, %z", "arith.ori %y, %x"]),
        ("arith.ori %x, %y", ["arith.remui %z, %three", "arith.remui %z, %one"]),
    ];
    let function = |name: &str, a: &str, b: &str| {
        format!(
            "func.func @{name}(%x: i32, %y: i32, %z: i32) -> i32 {{
              %one = arith.constant 1 : i32  %three = arith.constant 3 : i32
              %a = {a} : i32  %b = {b} : i32  %r = arith.subi %a, %b : i32  return %r : i32 }}\n"
        )
    };
    let shifts = ["%three", "%one"].map(|by| (format!("arith.shli %x, {by}"), "arith.andi %x, %x"));
    let shifts = shifts.iter().map(|(a, b)| [&**a, *b]);
    let pairs: Vec<_> = operands.iter().flat_map(|(a, others)| others.map(|b| [*a, b])).chain(shifts).collect();
    for pair in pairs.chunks(2) {
        let [usual, odd] = [pair[0], pair[1]];
        let text =
            [("first", usual), ("odd", odd), ("last", usual)].map(|(name, [a, b])| function(name, a, b)).concat();
        let output = optimized(&compiler, &text, &["equality-saturation{rules=r}"]);
        let is_left: Vec<_> = output.split("func.func").skip(1).map(|function| function.contains("subi")).collect();
        assert_eq!(is_left, [true, false, true], "{output}");
    }
}

#[test]
fn explaining_changes_no_choice() {
    let compiler = Compiler::new();
    for text in [&network("20"), include_str!("../../examples/egraph/chain.mlir")] {
        let [plain, explained] = [None, Some(Journal::default())].map(|journal| {
            let (mut ir, mut settings) = (compiler.parse("test.mlir", text).unwrap(), Settings::default());
            settings.journal = journal;
            compiler.run_passes(&mut ir, &["optimize-algebra"], &settings).unwrap();
            print(compiler.context(), &ir, Form::Custom)
        });
        assert_eq!(plain, explained);
    }
}

#[test]
fn a_value_that_defines_itself_is_not_invariant() {
    let compiler = loaded("rules r { rule a: arith.muli(x, _) where invariant(x) => x }\npass p = sweep(r)");
    let text = "func.func @f(%x: i32) -> i32 { return %x : i32
        ^unreached: %a = arith.addi %b, %b : i32  %b = arith.addi %a, %a : i32
        %r = arith.muli %a, %x : i32  return %r : i32 }";
    assert!(optimized(&compiler, text, &["p"]).contains("arith.muli"));
}

//! MLIR text in and out, and the verifier.

use super::support::*;
use expect_test::{Expect, expect};
use opforge::Compiler;
use opforge::engine::text::{Form, print};

const SYNTAX: &str = include_str!("../files/syntax.mlir");
const MODEL: &str = include_str!("../../examples/spirals/model.mlir");

fn check_error(body: &str, expected: Expect) {
    expected.assert_eq(&optimized(&Compiler::new(), &format!("func.func @f(%x: i32, %y: f32) {{\n{body}\n}}"), &[]));
}

#[test]
fn text_is_printed_as_it_is_read() {
    assert_eq!(optimized(&Compiler::new(), SYNTAX, &[]), SYNTAX);
}

#[test]
fn both_forms_read_back_at_every_stage() {
    let compiler = Compiler::new();
    let stages = [
        "convert_torch_to_linalg",
        "generalize_to_nests",
        "pack_contractions",
        "fuse_nests",
        "hoist_constants",
        "bufferize_tensors",
        "tile_and_vectorize",
        "convert_to_llvm",
    ];
    for text in (0..=stages.len()).map(|count| optimized(&compiler, MODEL, &stages[..count])).chain([SYNTAX.to_owned()])
    {
        let ir = compiler.parse("stage.mlir", &text).unwrap_or_else(|error| panic!("{error}"));
        assert_eq!(print(compiler.context(), &ir, Form::Custom), text);
        assert_eq!(optimized(&compiler, &print(compiler.context(), &ir, Form::Generic), &[]), text);
    }
}

#[test]
fn a_file_that_is_cut_short_is_refused_with_a_place() {
    let compiler = Compiler::new();
    for end in 1..SYNTAX.trim_end().len() {
        assert!(
            compiler.parse("cut.mlir", &SYNTAX[..end]).err().is_some_and(|error| error.place.is_some()),
            "{}",
            &SYNTAX[..end]
        );
    }
    let error = compiler.parse("cut.mlir", &MODEL[..MODEL.len() - 100]).err().unwrap();
    assert_eq!(error.message, "the file ends too early, inside this string");
}

#[test]
fn weights_that_are_missing_are_refused() {
    check_refused(
        &Compiler::new(),
        MODEL.split("{-#").next().unwrap(),
        &[random(&[1, 2], 1)],
        "its elements are not in the file",
    );
}

#[test]
fn deep_nesting_is_refused() {
    for opening in ["module {", "module attributes {a = [", "func.func private @f("] {
        let text = format!(
            "{opening}{}",
            if opening == "module {" { opening } else { &opening[opening.len() - 1..] }.repeat(100_000)
        );
        assert!(optimized(&Compiler::new(), &text, &[]).contains("nested deeper than the limit"), "{opening}");
    }
}

#[test]
fn errors_name_the_place_the_op_and_the_cause() {
    check_error(
        "%0 = arith.addd %x, %x : i32",
        expect![[r#"
        test.mlir:2:6: error: unknown op 'arith.addd'; did you mean `arith.addf`?
          %0 = arith.addd %x, %x : i32
               ^"#]],
    );
    check_error(
        "%0 = arith.addi %x, %y : i32\nreturn",
        expect![[r#"
        test.mlir:2:6: error: 'arith.addi': `rhs` has type f32, but must be `T`, where T is i32
          %0 = arith.addi %x, %y : i32
               ^"#]],
    );
    check_error(
        "%0 = arith.addf %x, %x : i32\nreturn",
        expect![[r#"
        test.mlir:2:6: error: 'arith.addf': T is i32, but must be `FloatLike`
          %0 = arith.addf %x, %x : i32
               ^"#]],
    );
    check_error(
        "%0 = arith.addi %x, %z : i32\nreturn",
        expect![[r#"
        test.mlir:2:21: error: `%z` is not defined
          %0 = arith.addi %x, %z : i32
                              ^"#]],
    );
    check_error(
        "%0 = arith.addi %1, %x : i32\n%1 = arith.addi %x, %x : i32\nreturn",
        expect![[r#"
        test.mlir:2:6: error: 'arith.addi': operand 0 is used where its definition does not reach
          %0 = arith.addi %1, %x : i32
               ^"#]],
    );
    check_error(
        "%0 = arith.extsi %x : i32 to i8\nreturn",
        expect![[r#"
        test.mlir:2:6: error: 'arith.extsi': it cannot turn i32 into i8
          %0 = arith.extsi %x : i32 to i8
               ^"#]],
    );
    check_error(
        "%0 = arith.constant 300 : i8\nreturn",
        expect![[r#"
        test.mlir:2:21: error: 300 is not a value of i8
          %0 = arith.constant 300 : i8
                              ^"#]],
    );
    check_error(
        "%0 = arith.constant dense<[1, 2]> : tensor<3xi8>\nreturn",
        expect![[r#"
        test.mlir:2:27: error: this list has 2 items, but the type needs 3
          %0 = arith.constant dense<[1, 2]> : tensor<3xi8>
                                    ^"#]],
    );
    check_error(
        "return %x : i32",
        expect![[r#"
        test.mlir:2:1: error: 'func.return': it returns [i32], but should return []
          return %x : i32
          ^"#]],
    );
    check_error(
        "%0 = arith.addi %x, %x : i32",
        expect![[r#"
        test.mlir:1:1: error: 'func.func': its region must end with 'func.return'
          func.func @f(%x: i32, %y: f32) {
          ^"#]],
    );
    check_error(
        "cf.br ^next(%x : i32)\n^next:\nreturn",
        expect![[r#"
        test.mlir:2:1: error: 'cf.br': what it passes to successor 0 does not have the types of that block
          cf.br ^next(%x : i32)
          ^"#]],
    );
    check_error(
        "call @g() : () -> ()\nreturn",
        expect![[r#"
        test.mlir:2:1: error: 'func.call': there is no function @g
          call @g() : () -> ()
          ^"#]],
    );
}

#[test]
fn older_spellings_mean_what_todays_do() {
    let read = |op: &str| {
        let text =
            format!("func.func @f(%t: tensor<?x2xf32>, %m: memref<?x2xf32>) {{\n%0 = bufferization.{op}\nreturn }}");
        optimized(&Compiler::new(), &text, &[])
    };
    for (older, today) in [
        ("to_memref %t : memref<?x2xf32>", "to_memref %t : tensor<?x2xf32> to memref<?x2xf32>"),
        ("to_tensor %m restrict : memref<?x2xf32>", "to_tensor %m restrict : memref<?x2xf32> to tensor<?x2xf32>"),
        ("to_tensor %m : tensor<?x2xf32>", "to_tensor %m : memref<?x2xf32> to tensor<?x2xf32>"),
    ] {
        assert!(read(today).starts_with("module"), "{}", read(today));
        assert_eq!(read(older), read(today));
    }
    assert!(read("to_memref %t : memref<3xf32>").contains("is used here as tensor<3xf32>"));
    assert!(read("to_tensor %m : tensor<3xf32>").contains("must have the same shape"));
    assert!(read("to_memref %t : tensor<?x2xf32>").contains("expected `to`"));
}

//! What opforge says about the mistakes that writers of `.ops` and `.rules` files often make.

use super::support::optimized;
use expect_test::{Expect, expect};
use opforge::Compiler;
use opforge::engine::Source;
use std::cell::RefCell;
use std::rc::Rc;

const SQUARE: &str = "func.func @f(%x: i32) -> i32 {\n  %0 = arith.muli %x, %x : i32\n  return %0 : i32\n}";

/// A function in which `op` may use a tensor `%x` of unknown size.
fn on_any_size(op: &str) -> String {
    format!("func.func @f(%x: tensor<?xf32>) {{\n  %0 = {op}\n  return\n}}")
}

/// Compares the warnings and errors of loading `rules`, and then the error that `passes` give for `module`.
fn check_use(rules: &str, module: Option<&str>, passes: &[&str], expected: Expect) {
    let reports = Rc::new(RefCell::new(Vec::new()));
    let warnings = reports.clone();
    let compiler = Compiler::new().warning(move |text| warnings.borrow_mut().push(text.to_owned()));
    let errors: Vec<_> = match compiler.load(vec![Source::new("test.rules", rules)]) {
        Ok(compiler) => module.iter().map(|module| optimized(&compiler, module, passes)).collect(),
        Err(errors) => errors.iter().map(ToString::to_string).collect(),
    };
    expected.assert_eq(&[reports.take(), errors].concat().join("\n"));
}

fn check(rules: &str, expected: Expect) {
    check_use(rules, None, &[], expected);
}

#[test]
fn a_reserved_word_as_a_variable() {
    check(
        "fn f(xs) = { let ends = xs[1..]; ends }",
        expect![[r#"
            test.rules:1:18: error: unexpected `ends`; expected an expression; `ends` is a reserved word, so choose another name
              fn f(xs) = { let ends = xs[1..]; ends }
                               ^^^^"#]],
    );
}

#[test]
fn a_word_that_starts_an_expression_as_a_variable() {
    check(
        "rules r { rule a: arith.addi(match, 0) => 0 }",
        expect![[r#"
            test.rules:1:35: error: unexpected `,`; expected an expression; `match` is a reserved word, so choose another name
              rules r { rule a: arith.addi(match, 0) => 0 }
                                                ^"#]],
    );
}

#[test]
fn a_pattern_as_a_parameter() {
    check(
        "fn area((rows, columns)) = rows * columns",
        expect![[r#"
            test.rules:1:9: error: unexpected `(`; expected a name or `..` or `#[` or `)`; a parameter of `fn` is a name, so take it apart in the body, as in `let (a, b) = pair;`
              fn area((rows, columns)) = rows * columns
                      ^"#]],
    );
}

#[test]
fn a_rule_without_a_name() {
    check(
        "rules r { rule arith.addi(x, 0) => x }",
        expect![[r#"
            test.rules:1:21: error: unexpected `.`; expected `<` or `:`; a rule starts with its name, as in `rule double: …`
              rules r { rule arith.addi(x, 0) => x }
                                  ^"#]],
    );
}

#[test]
fn a_rule_outside_a_set() {
    check(
        "rule a: arith.addi(x, 0) => x",
        expect![[r#"
            test.rules:1:6: error: a rule belongs in a set; write `rules decompose { … }` around it
              rule a: arith.addi(x, 0) => x
                   ^"#]],
    );
}

#[test]
fn an_op_without_a_dialect() {
    check(
        "op twice(x: f32) -> f32",
        expect![[r#"
            test.rules:1:4: error: an op needs a dialect in its name, such as `my.twice`
              op twice(x: f32) -> f32
                 ^^^^^"#]],
    );
}

#[test]
fn a_missing_use() {
    check(
        "rules r { rule a: addi(x, 0) => x }",
        expect![[r#"
            test.rules:1:19: error: unknown op `addi`; did you mean `arith.addi`?
              rules r { rule a: addi(x, 0) => x }
                                ^^^^"#]],
    );
}

#[test]
fn a_pattern_that_leaves_out_a_parameter() {
    check(
        "rules r { rule a: arith.cmpi(x, x) => true }",
        expect![[r#"
            test.rules:1:19: error: arith.cmpi also has `predicate`; match it with `_`, or end the pattern with `..`
              rules r { rule a: arith.cmpi(x, x) => true }
                                ^^^^^^^^^^^^^^^^"#]],
    );
}

#[test]
fn as_for_a_conversion() {
    check(
        "fn f(x) = x as f32",
        expect![[r#"
            test.rules:1:11: error: `as` gives the result type of an op; to convert a number, write `f32(x)`
              fn f(x) = x as f32
                        ^^^^^^^^"#]],
    );
}

#[test]
fn a_pass_with_arguments() {
    check(
        "pipeline p { canonicalize(top_down: false); }",
        expect![[r#"
            test.rules:1:14: error: `canonicalize` is a pass, which takes no arguments here; write `canonicalize;`, or call its drivers with other arguments
              pipeline p { canonicalize(top_down: false); }
                           ^^^^^^^^^^^^"#]],
    );
}

#[test]
fn a_function_as_a_step() {
    check(
        "pipeline p { if option(\"seed\") == 0 { fail(\"no seed\"); }; }",
        expect![[r#"
            test.rules:1:39: error: `fail` is no pass or driver, and a pipeline runs only those; call it in a rule, and run that with `sweep(…)`
              pipeline p { if option("seed") == 0 { fail("no seed"); }; }
                                                    ^^^^"#]],
    );
}

#[test]
fn a_set_as_a_step() {
    check(
        "pipeline p { decompose; }",
        expect![[r#"
            test.rules:1:14: error: `decompose` is a set of rules; give it to a driver, as in `greedy(decompose)`
              pipeline p { decompose; }
                           ^^^^^^^^^"#]],
    );
}

#[test]
fn a_driver_without_a_call() {
    check(
        "pipeline p { merge_twins; }",
        expect![[r#"
            test.rules:1:14: error: `merge_twins` is a driver; call it, as in `merge_twins(…)`
              pipeline p { merge_twins; }
                           ^^^^^^^^^^^"#]],
    );
}

#[test]
fn an_op_without_its_dialect_after_is() {
    check(
        "dialect npu {\n  op job(x: f32) -> f32\n  fn is_job(x) = x is job\n}",
        expect![[r#"
            test.rules:3:23: error: `job` is an op, which needs its dialect here; write `npu.job`
                fn is_job(x) = x is job
                                    ^^^"#]],
    );
}

#[test]
fn a_constraint_under_the_name_of_its_set() {
    check(
        "rules r { constraint Small = i8 || i16 }\nfn f(x) = x is r.Small",
        expect![[r#"
            test.rules:2:16: error: a set gives its name only to its rules and functions; write `Small`
              fn f(x) = x is r.Small
                             ^^^^^^^"#]],
    );
}

#[test]
fn as_after_a_function() {
    check_use(
        "fn twice(x) = x + x\nrules r { rule a: arith.muli(x, x) => twice(x) as i32 }\npass tidy = greedy(r)",
        Some(SQUARE),
        &["tidy"],
        expect![[r#"
            test.rules:2:39: warning: only a call of an op takes `as`, so this fails when it runs; pass the type to the function as an argument, or convert its result, as in `f32(…)`
              rules r { rule a: arith.muli(x, x) => twice(x) as i32 }
                                                    ^^^^^
            test.mlir:2:8: error: 'arith.muli': only a call of an op takes `as`; pass the type to this function as an argument
                %0 = arith.muli %x, %x : i32
                     ^
            test.rules:2:39: note: while evaluating this
              rules r { rule a: arith.muli(x, x) => twice(x) as i32 }
                                                    ^^^^^^^^^^^^^^^"#]],
    );
}

#[test]
fn a_rule_for_a_legal_op() {
    check(
        "conversion c {\n  legal arith\n  rule a: arith.muli(x, x) => x\n}",
        expect![[r#"
            test.rules:3:8: warning: arith.muli is legal in `c`, so that conversion never tries this rule; add `illegal arith.muli`, or `retype arith.muli` to keep the ops that no rule takes
                rule a: arith.muli(x, x) => x
                     ^"#]],
    );
}

#[test]
fn a_function_that_is_not_called() {
    check_use(
        "fn is_eager() where option(\"seed\") == 1 = true\n\
         fn is_eager() = false\n\
         fn is_wanted() = is_eager\n\
         rules r { rule a: arith.muli(x, x) where is_wanted() => x }\n\
         pass tidy = greedy(r)",
        Some(SQUARE),
        &["tidy"],
        expect![[r#"
            test.rules:3:18: warning: this gives the function `is_eager` itself; to call it, write `is_eager()`
              fn is_wanted() = is_eager
                               ^^^^^^^^
            test.mlir:2:8: error: 'arith.muli': expected a truth value that is known while compiling, but found a function; call it, as in `is_eager()`
                %0 = arith.muli %x, %x : i32
                     ^
            test.rules:4:42: note: while evaluating this
              rules r { rule a: arith.muli(x, x) where is_wanted() => x }
                                                       ^^^^^^^^^^^"#]],
    );
}

#[test]
fn an_unknown_size_in_a_condition() {
    check_use(
        "op t.f(x: tensor([n], f32)) -> f32 { require n % 2 == 0, \"odd\" }",
        Some(&on_any_size("\"t.f\"(%x) : (tensor<?xf32>) -> f32")),
        &[],
        expect![[r#"
            test.mlir:2:8: error: 't.f': `%` is given `none`, which stands for a size `?` or a parameter that is left out; test for that first, as in `if n == none { … }`
                %0 = "t.f"(%x) : (tensor<?xf32>) -> f32
                     ^
            test.rules:1:46: note: while evaluating this
              op t.f(x: tensor([n], f32)) -> f32 { require n % 2 == 0, "odd" }
                                                           ^^^^^"#]],
    );
}

#[test]
fn an_unknown_size_in_a_result_type() {
    check_use(
        "op t.f(x: tensor([n], f32)) -> tensor([2 * n], f32) { syntax \"{x} : {type(x)}\" }",
        Some(&on_any_size("t.f %x : tensor<?xf32>")),
        &[],
        expect![[r#"
            test.mlir:2:8: error: 't.f': `*` is given `none`, which stands for a size `?` or a parameter that is left out; test for that first, as in `if n == none { … }`
                %0 = t.f %x : tensor<?xf32>
                     ^
            test.rules:1:40: note: while evaluating this
              op t.f(x: tensor([n], f32)) -> tensor([2 * n], f32) { syntax "{x} : {type(x)}" }
                                                     ^^^^^
            test.rules:1:32: note: called from here
              op t.f(x: tensor([n], f32)) -> tensor([2 * n], f32) { syntax "{x} : {type(x)}" }
                                             ^^^^^^^^^^^^^^^^^^^^"#]],
    );
}

#[test]
fn an_operand_that_is_not_of_a_computed_type() {
    check_use(
        "fn tile() = tensor([4], f32)\nop t.f(x: tile()) -> f32",
        Some(&on_any_size("\"t.f\"(%x) : (tensor<?xf32>) -> f32")),
        &[],
        expect![[r#"
            test.mlir:2:8: error: 't.f': `x` has type tensor<?xf32>, but must be `tile()`, which is tensor<4xf32>
                %0 = "t.f"(%x) : (tensor<?xf32>) -> f32
                     ^"#]],
    );
}

#[test]
fn an_op_whose_type_is_not_given() {
    check_use(
        "rules r { rule a: arith.muli(x, x) => arith.trunci(arith.extsi(x)) as i32 }\npass tidy = greedy(r)",
        Some(SQUARE),
        &["tidy"],
        expect![[r#"
            test.mlir:2:8: error: 'arith.muli': the result type of arith.extsi does not follow from its operands; give it with `as`
                %0 = arith.muli %x, %x : i32
                     ^
            test.rules:1:52: note: while evaluating this
              rules r { rule a: arith.muli(x, x) => arith.trunci(arith.extsi(x)) as i32 }
                                                                 ^^^^^^^^^^^^^^
            test.rules:1:39: note: called from here
              rules r { rule a: arith.muli(x, x) => arith.trunci(arith.extsi(x)) as i32 }
                                                    ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^"#]],
    );
}

#[test]
fn if_on_a_value_of_the_program() {
    check_use(
        "rules r { rule a: arith.muli(x, x) => if x > 0 { x } else { 0 } }\npass tidy = greedy(r)",
        Some(SQUARE),
        &["tidy"],
        expect![[r#"
            test.mlir:2:8: error: 'arith.muli': expected a truth value that is known while compiling, but found a run-time value of type i1; `select(c, a, b)` chooses at run time
                %0 = arith.muli %x, %x : i32
                     ^
            test.rules:1:42: note: while evaluating this
              rules r { rule a: arith.muli(x, x) => if x > 0 { x } else { 0 } }
                                                       ^^^^^"#]],
    );
}

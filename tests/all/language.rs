//! The language: what its expressions give, and how it reports mistakes.

use super::support::*;
use expect_test::{Expect, expect};
use opforge::Compiler;
use opforge::engine::Source;

fn errors(rules: &str) -> String {
    let errors = Compiler::new().load(vec![Source::new("test.rules", rules)]).err().unwrap_or_default();
    errors.iter().map(ToString::to_string).collect::<Vec<_>>().join("\n")
}

fn check_error(rules: &str, expected: Expect) {
    expected.assert_eq(&errors(rules));
}

/// What `expression` gives, or the message of its error.
fn shown(functions: &str, expression: &str) -> String {
    let rules =
        format!("{functions}\nop t.show() -> i1 {{ require false, {{ let value = {expression}; \"{{value}}\" }} }}");
    let error = loaded(&rules).parse("test.mlir", "%0 = \"t.show\"() : () -> i1").err().unwrap();
    error.message.trim_start_matches("'t.show': ").to_owned()
}

#[test]
fn expressions() {
    for (expression, value) in [
        ("[-7 / 2, -7 % 2, 2 ** 10, 1 / 2.0]", "[-4, 1, 1024, 0.5]"),
        ("[1, 2] * [3, 4] + 1", "[4, 9]"),
        ("[x * y for x in range(3) for y in [1, 10] if x != 1]", "[0, 0, 2, 20]"),
        ("[..[1, 2, 3][1..], [4, 5][-1]]", "[2, 3, 5]"),
        ("fold([1, 2, 3], 0, |sum, x| sum * 10 + x)", "123"),
        ("match [1, 2, 3] { [] => 0, [first, ..rest] where first > 0 => rest, _ => 1 }", "[2, 3]"),
        ("match tensor([2, none], f32) { tensor([rows, _], e) => vector([rows], e) }", "vector<2xf32>"),
        ("match [0, 5] { [x, 0] || [0, x] => x }", "5"),
        ("none ?? ({size: 3}).size", "3"),
        ("affine_map(2, [loops(2)[0] * 2 + loops(2)[1] / 4])", "affine_map<(d0, d1) -> (d0 * 2 + d1 floordiv 4)>"),
        ("[factorial(5), kind(1), kind(f32), kind(\"a\")]", "[120, 1, 2, 3]"),
    ] {
        let functions = "fn factorial(n) = if n == 0 { 1 } else { n * factorial(n - 1) }
                         fn kind(_: Int) = 1\nfn kind(_: Floating) = 2\nfn kind(_) = 3";
        assert_eq!(shown(functions, expression), value);
    }
}

#[test]
fn endless_evaluation_is_stopped() {
    assert!(shown("fn f(n) = f(n + 1)", "f(0)").starts_with("calls are nested 400 deep"));
    assert!(shown("", "range(10 ** 12)").starts_with("this rule is still running"));
    assert!(shown("", "2 ** 64").ends_with("is no 64-bit integer"));
}

#[test]
fn mistakes_show_the_line_the_cause_and_a_suggestion() {
    check_error(
        "rules r use arith { rule a: addi(lsh: x, rhs: 0) => x }",
        expect![[r#"
        test.rules:1:34: error: arith.addi has no `lsh`; did you mean `lhs`?
          rules r use arith { rule a: addi(lsh: x, rhs: 0) => x }
                                           ^^^"#]],
    );
    check_error(
        "rules r { rule a: arith.addi(x, y) => arith.subi(x, z) }",
        expect![[r#"
        test.rules:1:53: error: unknown name `z`
          rules r { rule a: arith.addi(x, y) => arith.subi(x, z) }
                                                              ^"#]],
    );
    check_error(
        "rules r { rule a: torch.aten.rellu(x) => x }",
        expect![[r#"
        test.rules:1:19: error: unknown op `torch.aten.rellu`; did you mean `torch.aten.relu`?
          rules r { rule a: torch.aten.rellu(x) => x }
                            ^^^^^^^^^^^^^^^^"#]],
    );
    check_error(
        "op t.f(x: f32) -> f32: Puer",
        expect![[r#"
        test.rules:1:24: error: unknown trait `Puer`; did you mean `Pure`?
          op t.f(x: f32) -> f32: Puer
                                 ^^^^"#]],
    );
    check_error(
        "fn f(x) = len(x, 2)",
        expect![[r#"
        test.rules:1:11: error: `len` takes 1 argument, but is given 2
          fn f(x) = len(x, 2)
                    ^^^^^^^^^"#]],
    );
    check_error(
        "fn f(x) = 1 + \"one\"",
        expect![[r#"
        test.rules:1:15: error: `+` cannot take a string
          fn f(x) = 1 + "one"
                        ^^^^^"#]],
    );
    check_error(
        "fn f(x) = gen[i, j] x[i]",
        expect![[r#"
        test.rules:1:18: error: the range of `j` is not known; use it alone as a subscript, as in `x[j]`, or write `j < size`
          fn f(x) = gen[i, j] x[i]
                           ^"#]],
    );
    check_error(
        "op t.f(x: f32) -> f32: Sized",
        expect![[r#"
        test.rules:1:4: error: t.f is `Sized`, so it needs `fn size_of_result`
          op t.f(x: f32) -> f32: Sized
             ^^^"#]],
    );
    check_error(
        "op t.f(x: f32, y: f32) -> f32 { syntax \"{x}\" }",
        expect![[r#"
        test.rules:1:41: error: the syntax of t.f leaves out `{y}`
          op t.f(x: f32, y: f32) -> f32 { syntax "{x}" }
                                                  ^^^"#]],
    );
    check_error(
        "pipeline p { canonicalise; }",
        expect![[r#"
        test.rules:1:14: error: unknown pass `canonicalise`; did you mean `canonicalize`?
          pipeline p { canonicalise; }
                       ^^^^^^^^^^^^"#]],
    );
    check_error(
        "rules r {\n  rule a: arith.addi(x, 0) =>",
        expect![[r#"
        test.rules:2:30: error: the text ends too early; expected an expression
            rule a: arith.addi(x, 0) =>
                                       ^"#]],
    );
}

#[test]
fn files_as_people_save_them_load_alike() {
    let (rules, text) =
        (super::drivers::TOY, super::drivers::function("%0 = toy.negate %x : i32\n%r = toy.negate %0 : i32"));
    let saved =
        |text: &str| format!("\u{feff}// größer\r\n{}", text.trim_end().replace('\n', "\r\n").replace("  ", "\t"));
    let clean = optimized(&loaded(rules), &text, &["tidy_greedily"]);
    assert!(clean.contains("return %arg0"), "{clean}");
    for line_end in ["\r\n", "\r"] {
        let saved = |text: &str| saved(text).replace("\r\n", line_end);
        assert_eq!(optimized(&loaded(&saved(rules)), &saved(&text), &["tidy_greedily"]), clean);
    }
}

#[test]
fn every_prefix_of_a_file_is_read_or_refused_with_a_place() {
    let (rules, base) = (super::drivers::TOY, Compiler::new().context().program.clone());
    let outcomes =
        (0..rules.len()).step_by(3).map(|end| base.clone().extend(vec![Source::new("cut.rules", &rules[..end])]));
    let errors: Vec<_> = outcomes.filter_map(Result::err).flatten().collect();
    assert!(errors.len() > 200 && errors.iter().all(|error| error.place.is_some()));
}

#[test]
fn deep_nesting_is_refused() {
    assert!(errors(&format!("fn f() = {}1{}", "(".repeat(100_000), ")".repeat(100_000))).contains("nested"));
}

#[test]
fn an_op_in_index_notation_is_verified_interpreted_and_compiled() {
    let compiler = loaded(
        "op nn.distances<E: Floating>(a: tensor([m, k], E), b: tensor([n, k], E)) -> tensor([m, n], E): Pure {
           syntax \"{a}, {b} : {type(operands)}\"
           means gen[i, j] sum(l) { (a[i, l] - b[j, l]) ** 2 }
         }",
    );
    let text = |k: usize| {
        format!(
            "func.func @main(%a: tensor<?x20xf32>, %b: tensor<3x{k}xf32>) -> tensor<?x3xf32> {{
               %0 = nn.distances %a, %b : tensor<?x20xf32>, tensor<3x{k}xf32>
               return %0 : tensor<?x3xf32> }}"
        )
    };
    let inputs = [random(&[5, 20], 1), random(&[3, 20], 2)];
    let [a, b] = inputs.each_ref().map(values);
    let expected = tabulate([5, 3], |[i, j]| (0..20).map(|l| (a[i * 20 + l] - b[j * 20 + l]).powi(2)).sum());
    check_with(&compiler, &text(20), &inputs, &[&expected], 0.0);
    check_refused(
        &compiler,
        &text(21),
        &inputs,
        "`b` has type tensor<3x21xf32>, but must be `tensor([n, k], E)`, where E is f32 and k is 20",
    );
}

#[test]
fn values_that_grow_without_bound_are_stopped() {
    assert_eq!(shown("", "fold(range(100000), [1], |s, _| [s])"), "values are nested 500 deep");
    assert_eq!(shown("", "fold(range(100000), || 1, |f, _| || f())"), "values are nested 500 deep");
    assert!(shown("", "fold(range(60), [1], |s, _| [s, s])").starts_with("this rule is still running"));
}

#[test]
fn likely_slips_are_caught_on_loading() {
    for (rules, cause) in [
        (
            "rules decompos { rule a: arith.addi(x, 0) => x }",
            "nothing uses the set `decompos`; did you mean `decompose`?",
        ),
        ("target t: cpu { fn pipline() = 1 }", "did you mean `pipeline`?"),
        ("rules r { rule a: arith.cmpi(x, x, \"eqq\") => true }", "has no case `eqq`; did you mean `eq`?"),
        ("rules r { rule a: x * 1 => x }", "`*` cannot be matched"),
        ("op t.f(x: f32) -> f32 {\n meens x }", "did you mean `means`?"),
    ] {
        assert!(errors(rules).contains(cause), "{}", errors(rules));
    }
}

#[test]
fn a_literal_must_fit_the_type_that_it_meets() {
    let text = "func.func @main(%x: i32) -> i1 { %0 = \"t.f\"(%x) : (i32) -> i1  return %0 : i1 }";
    for literal in ["2147483648", "-2147483649", "1.5"] {
        let compiler = loaded(&format!("op t.f(x: i32) -> i1: Pure {{ means x < {literal} }}"));
        check_refused(&compiler, text, &[tensor("i32", &[], &[7.])], &format!("{literal} is not a value of i32"));
    }
}

#[test]
fn a_loaded_file_may_take_the_name_of_a_built_in_for_itself() {
    let rules = "fn shape(_) = 7\nfn declare(n) = n + 1\ntrait Commutative\n\
        rules r { rule a: arith.muli(x, x) => declare(shape(x)) }\npass sccp = greedy(r)";
    let text = "func.func @main(%x: i32, %t: tensor<?xi32>) -> (i32, tensor<?xi32>) {
      %0 = arith.muli %x, %x : i32
      %1 = arith.addi %t, %t : tensor<?xi32>
      return %0, %1 : i32, tensor<?xi32> }";
    let (compiler, inputs) = (loaded(rules), [tensor("i32", &[], &[3.]), tensor("i32", &[1], &[4.])]);
    check_with(&compiler, &optimized(&compiler, text, &["sccp"]), &inputs, &[&[8.], &[8.]], 0.0);
}

#[test]
fn a_type_checks_its_parameters_where_it_is_read() {
    let compiler = loaded("type toy.tile(rows: i64) { require rows % 2 == 0, \"{rows} is odd\" }");
    assert!(optimized(&compiler, "func.func private @f(!toy.tile<4>)", &[]).contains("@f(!toy.tile<4>)"));
    assert!(
        optimized(&compiler, "func.func private @f(!toy.tile<3>)", &[]).contains("1:22: error: `toy.tile`: 3 is odd")
    );
}

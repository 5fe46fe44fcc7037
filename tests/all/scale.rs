//! What makes large modules quick, and the limits on them: neither may change a result.

use super::support::*;
use opforge::engine::Source;
use opforge::engine::text::{Form, PrintOptions, print};
use opforge::{Compiler, Settings};

const MODEL: &str = include_str!("../../examples/spirals/model.mlir");

fn with_threads(compiler: &Compiler, text: &str, passes: &[&str], threads: usize) -> String {
    let (mut ir, mut settings) = (compiler.parse("test.mlir", text).unwrap(), Settings::default());
    settings.threads = threads;
    let outcome = compiler.run_passes(&mut ir, passes, &settings);
    outcome.map_or_else(|error| error.to_string(), |()| print(compiler.context(), &ir, Form::Custom))
}

/// Each function multiplies by its number, and calls the one before it.
fn chain(count: usize) -> String {
    let function = |n: usize| {
        let (call, x) =
            if n == 0 { (String::new(), "%x") } else { (format!("%y = call @f{}(%x) : (i32) -> i32", n - 1), "%y") };
        format!(
            "func.func @f{n}(%x: i32) -> i32 {{ {call} %n = arith.constant {n} : i32  %r = arith.muli {x}, %n : i32  return %r : i32 }}\n"
        )
    };
    (0..count).map(function).collect()
}

#[test]
fn functions_give_the_same_on_any_number_of_threads() {
    let compiler = loaded(
        r#"fn declared(name) = declare(name, || func.func(name, function([i32], [i32]), "private", body: none))
        rules r {
          rule shared: arith.muli(x, const n) where n % 2 == 0 => func.call([x], declared("even")) as [i32]
          rule own: arith.muli(x, _) => func.call([x], declared(fresh_symbol("odd"))) as [i32]
          rule callee: func.call(_, name, ..) where lookup(name) == none => fail("@{name} is out of sight")
        }
        #[per_function] pass p = sweep(r)"#,
    );
    let outputs = [1, 2, 7].map(|threads| with_threads(&compiler, &chain(1000), &["p", "cse"], threads));
    assert!(outputs[0] == outputs[1] && outputs[0] == outputs[2]);
    let count = |words| outputs[0].matches(words).count();
    assert_eq!(
        ["private @even", "call @even", "private @odd", "call @f"].map(count),
        [1, 500, 500, 999],
        "{:.300}",
        outputs[0]
    );
    let order: Vec<usize> =
        outputs[0].split("func.func @f").skip(1).map(|rest| rest.split('(').next().unwrap().parse().unwrap()).collect();
    assert_eq!(order, Vec::from_iter(0..1000));
}

#[test]
fn of_several_errors_the_first_in_the_file_is_given() {
    let compiler = loaded(
        "rules r { rule no: arith.muli(_, const n) where n > 400 => fail(\"no\") }\n#[per_function] pass p = sweep(r)",
    );
    for threads in [1, 7] {
        assert!(with_threads(&compiler, &chain(1000), &["p"], threads).starts_with("test.mlir:402:"));
    }
}

#[test]
fn ops_that_look_alike_are_told_apart_by_all_that_a_rule_asks() {
    let guards = [
        ("identical(a, b)", "%r = arith.addi %x, %x : i32"),
        ("a is arith.muli", "%t = arith.muli %x, %y : i32  %r = arith.addi %t, %y : i32"),
        ("known(b) == 4", "%t = arith.constant 4 : i32  %r = arith.addi %x, %t : i32"),
        ("len(users(result)) == 2", "%r = arith.addi %x, %y : i32  %t = arith.muli %r, %y : i32"),
        (
            "len(ops(regions(parent(root))[0])) == 3",
            "%r = arith.addi %x, %y : i32  %t = arith.subi %x, %y : i32  %u = arith.subi %x, %y : i32",
        ),
        ("parent(root).sym_name == \"odd\"", "%r = arith.addi %x, %y : i32"),
        (
            "lang.constant_of(b) == 4",
            "%t = arith.constant 2 : i32  %u = arith.muli %t, %t : i32  %r = arith.addi %x, %u : i32",
        ),
    ];
    let function =
        |name, body: &str| format!("func.func @{name}(%x: i32, %y: i32) -> i32 {{ {body}  return %r : i32 }}\n");
    for (guard, body) in guards {
        let compiler = loaded(&format!(
            "rules r use arith {{ rule a: addi(a, b) where {guard} => xori(a, b) }}\npass p = sweep(r)"
        ));
        let usual = if body.contains("constant") {
            body.replace(" 4 ", " 5 ").replace(" 2 ", " 3 ")
        } else {
            "%r = arith.addi %x, %y : i32".to_owned()
        };
        let text = [function("first", &usual), function("odd", body), function("last", &usual)].concat();
        let output = optimized(&compiler, &text, &["p"]);
        let has_fired: Vec<_> = output.split("func.func").skip(1).map(|function| function.contains("xori")).collect();
        assert_eq!(has_fired, [false, true, false], "{guard}\n{output}");
    }
}

#[test]
fn each_rewrite_keeps_the_locations_of_its_own_ops() {
    let compiler =
        loaded("rules r { rule a: scf.execute_region(body, ..) => [-x for x in body()] }\npass p = sweep(r)");
    let region =
        |name| format!("%{name} = scf.execute_region -> f32 {{\n%t = math.exp %x : f32\nscf.yield %t : f32 }}\n");
    let text =
        format!("func.func @f(%x: f32) -> (f32, f32) {{\n{}{}return %a, %b : f32, f32 }}", region("a"), region("b"));
    let (mut ir, mut options) = (compiler.parse("test.mlir", &text).unwrap(), PrintOptions::from(Form::Custom));
    compiler.run_passes(&mut ir, &["p"], &Settings::default()).unwrap();
    options.locations = true;
    let output = print(compiler.context(), &ir, options);
    let lines: Vec<_> = output.split("f32 loc(\"test.mlir\":").skip(1).map(|rest| &rest[..1]).collect();
    assert_eq!(lines, ["3", "2", "6", "5", "8"], "{output}");
}

#[test]
fn a_valid_op_does_not_vouch_for_one_like_it_in_another_place() {
    let text = "func.func @f(%c: i1) { return }\nfunc.func @g(%c: i1) { scf.if %c { func.return } return }";
    assert!(optimized(&Compiler::new(), text, &[]).starts_with("test.mlir:2:"));
}

#[test]
fn weights_are_the_same_read_at_once_or_on_the_way() {
    let compiler = Compiler::new();
    let outcome = |text: &str| {
        let read = compiler.read("test.mlir", text.as_bytes());
        let printed = read.map_or_else(|error| error.message, |ir| print(compiler.context(), &ir, Form::Custom));
        assert!(optimized(&compiler, text, &[]).contains(&printed), "{printed:.200}");
        printed
    };
    let digits = "0123456789abcdef".repeat(40_000);
    let large = |digits: &str| {
        format!(
            "func.func private @f() attributes {{a = dense_resource<w> : tensor<320000xi8>}}
{{-# dialect_resources: {{ builtin: {{ w: \"0x04000000{digits}\" }} }} #-}}
func.func private @g() attributes {{s = \"0x04000000ab\"}}"
        )
    };
    assert!(outcome(&large(&digits)).contains(&digits.to_uppercase()));
    for damaged in [&digits[1..], &digits[2..], &format!("{}zz", &digits[2..]), &format!("zz{}", &digits[2..])] {
        assert!(!outcome(&large(damaged)).starts_with("module"));
    }
    let clean = outcome(MODEL);
    let saved = format!("\u{feff}// größe\n{MODEL}").replace('\n', "\r\n").replace("  ", "\t");
    assert_eq!(outcome(saved.trim_end()), clean);
}

#[test]
fn rules_read_the_same_however_they_are_saved() {
    let (rules, text) =
        (include_str!("../../examples/new_op/mish.rules"), include_str!("../../examples/new_op/mish.mlir"));
    let saved = format!("\u{feff}// größe\n{rules}").replace('\n', "\r\n").replace("  ", "\t");
    let outputs = [rules, saved.trim_end()].map(|rules| {
        optimized(&Compiler::new().load(vec![Source::new("a.rules", rules)]).unwrap(), text, &["torch-decompose"])
    });
    assert!(outputs[0] == outputs[1] && outputs[0].contains("tanh"), "{}", outputs[1]);
}

#[test]
fn deep_regions_work_up_to_the_limit_and_are_refused_past_it() {
    let nest = |depth: usize| {
        format!(
            "func.func @f(%c: i1) {{\n{}cf.assert %c, \"\"\n{}return }}",
            "scf.if %c {\n".repeat(depth),
            "}\n".repeat(depth)
        )
    };
    let compiler = Compiler::new();
    assert_eq!(optimized(&compiler, &nest(1999), &["cse", "sccp"]).matches("scf.if").count(), 1999);
    assert_eq!(optimized(&compiler, &nest(1999), &["convert-scf-to-cf"]).matches("cf.cond_br").count(), 1999);
    for depth in [2000, 100_000] {
        assert!(optimized(&compiler, &nest(depth), &[]).contains("nested deeper than the limit of 2000"));
    }
    let ty = format!("func.func private @f({}i32{})", "tuple<".repeat(100_000), ">".repeat(100_000));
    assert!(optimized(&compiler, &ty, &[]).contains("nested deeper than the limit of 200"));
}

#[test]
fn a_huge_splat_is_never_spelled_out() {
    let ty = "tensor<1000000x1000000xi32>";
    let text = format!(
        "func.func @f() -> {ty} {{ %a = arith.constant dense<3> : {ty}  %b = arith.muli %a, %a : {ty}  return %b : {ty} }}"
    );
    assert!(optimized(&Compiler::new(), &text, &["canonicalize", "cse", "sccp"]).contains("dense<9>"));
}

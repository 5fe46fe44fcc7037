//! The three drivers, on the same rules.

use super::support::*;
use expect_test::expect;

pub const TOY: &str = include_str!("../files/toy.rules");

pub fn function(body: &str) -> String {
    format!("func.func @main(%x: i32) -> i32 {{\n{body}\nreturn %r : i32\n}}")
}

/// The ops of the one function, without their types.
fn ops(text: &str) -> String {
    assert!(text.starts_with("module"), "{text}");
    text.lines()
        .filter(|line| line.contains(" : "))
        .filter_map(|line| line.trim().split(" : ").next())
        .collect::<Vec<_>>()
        .join("; ")
}

#[test]
fn one_rule_serves_every_driver() {
    let text = function("%0 = toy.scale %x by 3 : i32\n%r = toy.negate %0 : i32");
    for pass in ["tidy_greedily", "tidy_in_egraph", "tidy_by_conversion"] {
        assert_eq!(ops(&optimized(&loaded(TOY), &text, &[pass])), "%0 = toy.scale %arg0 by -3; return %0", "{pass}");
    }
}

#[test]
fn a_partial_conversion_expands_only_what_is_illegal() {
    let text = function("%0 = toy.negate %x : i32\n%1 = arith.addi %0, %x : i32\n%r = toy.scale %1 by 2 : i32");
    expect![
        "%0 = arith.constant 0; %1 = arith.subi %0, %arg0; %2 = arith.addi %1, %arg0; %3 = toy.scale %2 by 2; return %3"
    ]
    .assert_eq(&ops(&optimized(&loaded(TOY), &text, &["tidy_by_conversion"])));
}

#[test]
fn a_full_conversion_says_why_each_rule_did_not_apply() {
    let rules = "op toy.halve(x: i32; times: i64) -> i32: Pure
conversion c {
  legal func, arith
  rule once: toy.halve(x, 1) => arith.shrsi(x, 1)
  rule few: toy.halve(x, n) where n < 4 => arith.shrsi(x, n)
}
pass p = convert(c)";
    expect![[r#"
        test.mlir:2:6: error: 'toy.halve': failed to legalize: no rule of `c` applies
          %r = "toy.halve"(%x) {times = 9} : (i32) -> i32
               ^
        test.rules:4:8: note: `c.once`: its pattern does not match
            rule once: toy.halve(x, 1) => arith.shrsi(x, 1)
                 ^^^^
        test.rules:5:35: note: `c.few`: this does not hold
            rule few: toy.halve(x, n) where n < 4 => arith.shrsi(x, n)
                                            ^^^^^"#]]
    .assert_eq(&optimized(&loaded(rules), &function("%r = \"toy.halve\"(%x) {times = 9} : (i32) -> i32"), &["p"]));
}

#[test]
fn a_conversion_changes_signatures_and_turns_one_value_into_two() {
    let rules = "type toy.pair
op toy.sum(pair: toy.pair) -> i32: Pure
conversion c {
  convert toy.pair => [i32, i32]
  legal arith
  retype func
  rule sum: toy.sum(pair) => total(builtin.unrealized_conversion_cast([pair]) as [i32, i32])
}
pipeline p { convert(c); canonicalize; }";
    let text = "func.func @main(%p: !toy.pair) -> i32 { %r = \"toy.sum\"(%p) : (!toy.pair) -> i32  return %r : i32 }";
    expect![[r#"
        module {
          func.func @main(%arg0: i32, %arg1: i32) -> i32 {
            %0 = arith.addi %arg0, %arg1 : i32
            return %0 : i32
          }
        }
    "#]]
    .assert_eq(&optimized(&loaded(rules), text, &["p"]));
}

#[test]
fn rules_that_undo_each_other_are_stopped_and_named() {
    let rules = "rules r { rule swap: arith.addi(a, b) => arith.addi(b, a) }\npass p = greedy(r)";
    let error = optimized(&loaded(rules), &function("%r = arith.addi %x, %x : i32"), &["p"]);
    assert!(error.starts_with("test.mlir:2:6: error: 'arith.addi': rewriting does not end: `r.swap`"), "{error}");
    let rules = "rules r use arith { rule there: addi(a, b) => muli(a, b)\nrule back: muli(a, b) => addi(a, b) }\npass p = greedy(r)";
    let error = optimized(&loaded(rules), &function("%r = arith.addi %x, %x : i32"), &["p"]);
    assert!(error.contains("`r.there` and `r.back` still apply"), "{error}");
}

#[test]
fn saturation_passes_through_forms_that_are_no_better() {
    let rules = "rules r use arith {
      rule regroup: addi(addi(a, b), c) <=> addi(a, addi(b, c))
      rule swap: addi(a, b) <=> addi(b, a)
      rule cancel: subi(addi(a, b), b) => a
    }
    pass saturated = saturate(r)
    pass greedily = greedy(r)";
    let text = "func.func @main(%x: i32, %y: i32, %z: i32) -> i32 {
      %0 = arith.addi %x, %y : i32
      %1 = arith.addi %0, %z : i32
      %2 = arith.subi %1, %x : i32
      return %2 : i32 }";
    let found = ops(&optimized(&loaded(rules), text, &["cse", "saturated"]));
    assert!(
        ["%0 = arith.addi %arg1, %arg2; return %0", "%0 = arith.addi %arg2, %arg1; return %0"].contains(&&*found),
        "{found}"
    );
    assert!(ops(&optimized(&loaded(rules), text, &["greedily"])).contains("subi"));
}

#[test]
fn saturation_keeps_effects_apart_and_in_order() {
    let text = "func.func @main(%m: memref<i32>) -> i32 {
      %a = memref.load %m[] : memref<i32>
      %0 = toy.negate %a : i32
      memref.store %0, %m[] : memref<i32>
      %b = memref.load %m[] : memref<i32>
      %1 = toy.negate %0 : i32
      %2 = arith.subi %1, %b : i32
      return %2 : i32 }";
    expect!["%0 = memref.load %arg0[]; %1 = toy.negate %0; memref.store %1, %arg0[]; %2 = memref.load %arg0[]; %3 = arith.subi %0, %2; return %3"].assert_eq(&ops(&optimized(&loaded(TOY), text, &["tidy_in_egraph"])));
}

#[test]
fn a_call_tree_that_doubles_at_each_level_is_stopped() {
    let level =
        |n: usize| format!("func.func @f{n}() {{ call @f{0}() : () -> ()  call @f{0}() : () -> ()  return }}\n", n - 1);
    let leaf = "func.func @f0() { %c = arith.constant false  cf.assert %c, \"\"  return }\n".to_owned();
    let error = optimized(&loaded(""), &(1..60).map(level).fold(leaf, |text, next| text + &next), &["inline"]);
    assert!(error.contains("makes the program grow past the limit"), "{}", &error[..error.len().min(300)]);
}

#[test]
fn a_region_with_regions_inside_can_be_called_any_number_of_times() {
    let text = "func.func @main(%x: i32, %c: i1) -> i32 {
      %r = \"toy.apply\"(%x) ({
      ^bb0(%a: i32):
        %square = arith.muli %a, %a : i32
        %b = scf.if %c -> i32 { %sum = arith.addi %square, %a : i32  scf.yield %sum : i32 } else { scf.yield %x : i32 }
        scf.yield %b : i32
      }) {note = 1} : (i32) -> i32
      return %r : i32 }";
    let uses = [
        ("f(x)", 6.),
        ("f(..f(x))", 42.),
        ("f(x)[0] + f(3)[0]", 18.),
        ("regions(producer(toy.apply(x, |y| f(y))))[0](x + 1)[0] + f(x)[0]", 18.),
        ("f(x)[0] + toy.apply(x + 1, f)", 18.),
        ("toy.apply(x + 1, f) + f(x)[0]", 18.),
    ];
    for (replacement, expected) in uses {
        let compiler = loaded(&format!(
            "op toy.apply(x: i32) -> i32: RecursiveEffects {{\nregion body(a: i32) ends scf.yield(i32)\nmeans body(x) }}
            rules r {{ rule a: toy.apply(x, f) => {replacement} }}\npass p = sweep(r)"
        ));
        let inputs = [tensor("i32", &[], &[2.]), tensor("i1", &[], &[1.])];
        check_with(&compiler, &optimized(&compiler, text, &["p"]), &inputs, &[&[expected]], 0.0);
    }
}

#[test]
fn an_op_that_a_rule_builds_anew_keeps_its_undeclared_attributes() {
    let compiler = loaded("rules r use arith { rule a: addi(a, b) => addi(b, muli(a, a)) }\npass p = sweep(r)");
    let output = optimized(&compiler, &function("%r = arith.addi %x, %x {note} : i32"), &["p"]);
    assert_eq!(ops(&output), "%0 = arith.muli %arg0, %arg0; %1 = arith.addi %arg0, %0 {note}; return %1");
}

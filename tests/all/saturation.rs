//! The e-graph: what enters it, what extraction finds, and what it reports.

use super::command_line::{opforge, save};
use super::support::*;
use opforge::engine::text::{Form, print};
use opforge::{Compiler, Settings};

const RULES: &str = include_str!("../files/saturation.rules");

/// A function of `%x` and `%y` that returns `%r`.
fn function(body: &str) -> String {
    format!("func.func @main(%x: i32, %y: i32) -> i32 {{\n{body}\nreturn %r : i32\n}}")
}

/// The module after `pass`, which must give the same results as before.
fn after(compiler: &Compiler, pass: &str, text: &str) -> String {
    let mut ir = compiler.parse("test.mlir", text).unwrap();
    compiler.run_passes(&mut ir, &[pass], &Settings::for_target("priced")).unwrap();
    let printed = print(compiler.context(), &ir, Form::Custom);
    let inputs = [tensor("i32", &[], &[1234567.]), tensor("i32", &[], &[5.])];
    let [old, new] =
        [text, &printed].map(|text| run(compiler, text, &inputs, &Settings::for_target("interp")).unwrap());
    assert_eq!(old, new, "{printed}");
    printed
}

/// The names of the ops that `pass` leaves, but for constants.
fn ops_after(pass: &str, body: &str) -> String {
    let printed = after(&loaded(RULES), pass, &function(body));
    let names = printed.split_whitespace().filter_map(|word| word.split_once('.').map(|(_, name)| name));
    names.filter(|name| !["func", "constant"].contains(name)).collect::<Vec<_>>().join(" ")
}

fn saturated(sets: &str, body: &str) -> String {
    ops_after(&format!("equality-saturation{{rules={sets}}}"), body)
}

const BOTH_HALVES: &str = "%a = toy.high %x : i32\n%b = toy.low %x : i32\n%r = arith.xori %a, %b : i32";

#[test]
fn an_op_with_two_results_is_taken_only_if_both_are_used() {
    assert_eq!(saturated("sharing", BOTH_HALVES), "halves xori");
    assert_eq!(saturated("sharing", "%r = toy.low %x : i32"), "low");
    assert_eq!(saturated("apart", "%a, %r = toy.halves %x : i32, i32"), "low");
    assert_eq!(saturated("apart", "%a, %b = toy.halves %x : i32, i32\n%r = arith.xori %a, %b : i32"), "halves xori");
}

#[test]
fn a_rule_replaces_several_roots_in_each_driver() {
    let multiples = "%c2 = arith.constant 2 : i32\n%a = arith.muli %x, %c2 : i32
        %c4 = arith.constant 4 : i32\n%b = arith.muli %x, %c4 : i32\n%s = arith.xori %a, %b : i32
        %other = arith.muli %y, %c4 : i32
        %c6 = arith.constant 6 : i32\n%c = arith.muli %x, %c6 : i32
        %t = arith.xori %s, %c : i32\n%r = arith.xori %t, %other : i32";
    for pass in ["pair-greedily", "equality-saturation{rules=pairs,multiples}"] {
        assert_eq!(ops_after(pass, BOTH_HALVES), "halves xori");
        assert_eq!(ops_after(pass, &BOTH_HALVES.replace("low %x", "low %y")), "high low xori");
        let found = ops_after(pass, multiples);
        assert_eq!(["muli", "shli", "addi"].map(|name| found.matches(name).count()), [1, 1, 2], "{found}");
    }
}

#[test]
fn a_value_that_equals_one_built_from_it_makes_no_cycle() {
    let flips = "%a = toy.flip %x : i32\n%b = toy.flip %a : i32\n%r = toy.flip %b : i32";
    assert_eq!(saturated("flips", flips), "flip");
}

#[test]
fn ops_with_equal_regions_are_one_node() {
    let choice = "scf.if %c -> i32 { %m = arith.muli %x, %y : i32\nscf.yield %m : i32 } else { scf.yield %y : i32 }";
    let twice = |second: &str| {
        format!("%c = arith.cmpi sgt, %x, %y : i32\n%a = {choice}\n%b = {second}\n%r = arith.subi %a, %b : i32")
    };
    assert_eq!(saturated("regrouping", &twice(choice)), "");
    assert!(saturated("regrouping", &twice(&choice.replace("%x, %y", "%x, %x"))).ends_with("subi"));
}

#[test]
fn a_rule_in_a_loop_sees_the_ops_outside_it() {
    let body = "%a = toy.flip %x : i32\n%one = arith.constant 1 : i32
        %r = scf.for %i = %one to %y step %one iter_args(%sum = %y) -> i32 : i32 {
          %b = toy.flip %a : i32\n%next = arith.addi %sum, %b : i32\nscf.yield %next : i32 }";
    assert_eq!(saturated("flips", body), "for addi yield");
}

#[test]
fn constants_and_ranges_hold_for_a_whole_class() {
    assert_eq!(saturated("regrouping", "%z = arith.subi %y, %y : i32\n%r = arith.muli %x, %z : i32"), "");
    let sum = "%c = arith.constant 3 : i32\n%a = arith.addi %c, %x : i32\n%r = arith.addi %a, %c : i32";
    assert_eq!(saturated("regrouping", sum), "addi");
    let bounded = "%c = arith.constant 70000 : i32\n%a = toy.low %x : i32\n%r = arith.minui %a, %c : i32";
    assert_eq!(saturated("bounded", bounded), "andi");
    assert_eq!(saturated("bounded", &bounded.replace("70000", "60000")), "andi minui");
}

#[test]
fn fusion_counts_only_for_an_op_with_one_user() {
    let body = "%c = arith.constant 3 : i32\n%m = arith.muli %x, %c : i32\n%r = arith.addi %y, %m : i32";
    assert_eq!(saturated("negating", body), "muli subi");
    let shared = body.replace("%r =", "%s =") + "\n%r = arith.xori %s, %m : i32";
    assert_eq!(saturated("negating", &shared), "muli addi xori");
}

#[test]
fn the_result_is_no_costlier_than_the_input_or_the_greedy_result() {
    assert_eq!(saturated("counting", "%c = arith.constant 9 : i32\n%r = arith.addi %x, %c : i32"), "addi");
    let mut flips: String = (0..40).map(|n| format!("%f{} = toy.flip %f{n} : i32\n", n + 1)).collect();
    flips = flips.replace("%f0", "%x").replace("%f40", "%r");
    assert_eq!(ops_after("equality-saturation{rules=flips rounds=0}", &flips), "");
}

#[test]
fn a_long_sum_stays_within_its_budget_and_gives_the_same_each_time() {
    let terms = (0..5000).map(|n| format!("%s{} = arith.addi %s{n}, %{} : i32\n", n + 1, ["x", "y"][n % 2]));
    let text = function(&terms.collect::<String>().replace("%s0", "%x").replace("%s5000", "%r"));
    let compiler = loaded(RULES);
    let [first, second] = [(); 2].map(|()| after(&compiler, "equality-saturation{rules=regrouping nodes=9000}", &text));
    assert_eq!(first, second);
    assert!(first.matches("addi").count() <= 5000);
}

#[test]
fn an_unknown_set_is_named() {
    let error = optimized(&loaded(RULES), &function("%r = toy.low %x : i32"), &["equality-saturation{rules=flipps}"]);
    assert!(error.contains("no set of rules `flipps`") && error.contains("flips"), "{error}");
}

#[test]
fn the_rules_behind_the_result_are_listed_and_drawn() {
    let folder = tempfile::tempdir().unwrap();
    let body = "%z = arith.subi %y, %y : i32\n%m = arith.muli %x, %z : i32\n%r = arith.addi %m, %x : i32";
    let (rules, program) = (save(&folder, "my.rules", RULES), save(&folder, "in.mlir", function(body)));
    let page = folder.path().join("graph.html").display().to_string();
    let flags = ["--equality-saturation=rules=regrouping", "--target=priced", "--explain", "--draw-egraph", &page];
    let (status, _, report) = opforge(&[&["opt", &program, "--load", &rules], &flags[..]].concat());
    let line_of = |rule: &str| RULES.lines().position(|line| line.contains(rule)).unwrap() + 1;
    let lines: Vec<_> = report.lines().collect();
    assert!(status == 0 && lines[0].starts_with("regrouping: cost 5 before, 1 after"), "{report}");
    let step = |place: &str, rule: &str| {
        format!("  {program}:{place}: regrouping.{rule} ({rules}:{})", line_of(&format!("rule {rule}:")))
    };
    assert_eq!(lines[1..], [step("2:6", "same"), step("3:6", "nothing")]);
    let page = std::fs::read_to_string(page).unwrap();
    assert!(page.contains("<svg") && page.contains(">arith.muli 3<") && page.contains("chosen input"), "{page}");
}

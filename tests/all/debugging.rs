//! `--trace-rules`, `--why`, `--bisect` and the coverage of rules. docs/debugging.md has more examples that run.

use super::command_line::{opforge, save};
use std::process::Command;

const RULES: &str = "rules r use arith {
  rule first: muli(x, x) => x
  rule second: muli(x, y) => y
  rule nested: subi(addi(x, 0), y) => subi(x, y)
  rule plain: addi(x, y) => subi(x, y)
  rule positive: subi(x, y) where x > 0 => x
  rule refusing: subi(x, y) => decline(\"not today\")
  #[approx] rule rough: subi(x, y) => x
  #[choice] rule dear: subi(x, y) => addi(x, muli(y, -1))
  rule absent: divsi(x, x) => 1
}
conversion c {
  legal arith.muli
  illegal arith.subi
  apply r
}
pass eager = sweep(r)
pass converted = convert(c, partial: true)";

const PROGRAM: &str = "func.func @main(%x: i32, %y: i32) -> i32 {
  %0 = arith.muli %x, %x : i32
  %1 = arith.addi %0, %y overflow<nsw> : i32
  %2 = arith.subi %1, %y : i32
  return %2 : i32
}";

/// A loop of two trips, each of which multiplies by 2 and then by 3.
const LOOP: &str = "func.func @main() -> index {
  %0 = arith.constant 0 : index
  %1 = arith.constant 1 : index
  %2 = arith.constant 2 : index
  %3 = arith.constant 3 : index
  %r = scf.for %i = %0 to %2 step %1 iter_args(%x = %1) -> index {
    %a = arith.muli %x, %2 : index
    %b = arith.muli %a, %3 : index
    scf.yield %b : index
  }
  return %r : index
}";

/// The status, the output and the errors of a command on `in.mlir` with `my.rules`, which has these `flags`.
fn with_rules(command: &str, rules: &str, program: &str, flags: &str) -> (i32, String, String) {
    let folder = tempfile::tempdir().unwrap();
    let (rules, program) = (save(&folder, "my.rules", rules), save(&folder, "in.mlir", program));
    let words: Vec<_> = [command, &program, "--load", &rules].into_iter().chain(flags.split_whitespace()).collect();
    let (status, output, errors) = opforge(&words);
    (status, output, errors.replace(program.trim_end_matches("in.mlir"), ""))
}

#[test]
fn why_names_each_kind_of_obstacle() {
    for (pass, rule, reason) in [
        ("eager", "first", "r.first (my.rules:2) fired once\n  in.mlir:2:8: arith.muli in eager: it fired"),
        ("eager", "second", "in.mlir:2:8: arith.muli in eager: it applies, but `r.first` (my.rules:2) came first"),
        ("eager", "nested", "`rhs` of the arith.addi in `lhs` must be 0, but is an argument with type i32"),
        ("eager", "plain", "it leaves out `overflowFlags`, which must then have its default, but is \"nsw\""),
        ("eager", "positive", "`x > 0` is known only at run time (my.rules:6)"),
        ("eager", "refusing", "it declines: not today (my.rules:7)"),
        ("eager", "rough", "`--strict-fp` leaves out"),
        ("eager", "dear", "runs only in an e-graph"),
        ("eager", "absent", "no arith.divsi has reached it in eager"),
        ("cse", "first", "no pass has run the set `r`"),
        ("equality-saturation=rules=r", "dear", "the e-graph found its result no cheaper"),
        // This pass fails, and the answer is given all the same.
        ("converted", "first", "the op is legal in this conversion"),
    ] {
        let (_, _, report) = with_rules("opt", RULES, PROGRAM, &format!("--{pass} --strict-fp --why r.{rule}"));
        assert!(report.contains(reason), "{rule} in {pass}: {report}");
    }
}

#[test]
fn a_name_that_no_rule_has_is_wrong_usage() {
    let (status, _, errors) = with_rules("opt", RULES, PROGRAM, "--why refusign");
    assert!(status == 2 && errors.contains("did you mean `refusing`?"), "{errors}");
    assert_eq!(with_rules("opt", RULES, PROGRAM, "--trace-rules=refusign").0, 2);
}

#[test]
fn a_trace_shows_remembered_rewrites_too_and_changes_nothing() {
    let program = PROGRAM.replace("arith.addi %0, %y overflow<nsw>", "arith.muli %y, %y").replace("%1, %y", "%0, %1");
    let (_, plain, _) = with_rules("opt", RULES, &program, "--eager");
    let (_, traced, trace) = with_rules("opt", RULES, &program, "--eager --trace-rules=r.first");
    let headings: Vec<_> = trace.lines().filter(|line| line.starts_with("in.mlir")).collect();
    assert_eq!(headings, [2, 3].map(|line| format!("in.mlir:{line}:8: r.first (my.rules:2) in eager")));
    assert_eq!(plain, traced);
}

#[test]
fn bisecting_names_the_rule_the_op_and_the_pass() {
    // The rule is right for the first product, and wrong for the second.
    let wrong = "{ rule doubled: arith.muli(x, const n) => arith.shli(x, n - 1) }";
    for (set, finding) in [
        (
            "decompose",
            "first wrong after `decompose.doubled` rewrites this 'arith.muli', in the pass `torch-decompose`",
        ),
        ("algebra", "right unless `algebra.doubled` rewrites this 'arith.muli', in the pass `optimize-algebra`"),
        ("legalize", "first wrong after `legalize.doubled` rewrites this 'arith.muli', in the pass `convert-to-llvm`"),
    ] {
        let slow = "target slow: cpu { fn cost(op) = if op is arith.muli { 9 } else { 1 } }";
        let (status, _, errors) =
            with_rules("run", &format!("rules {set} {wrong}\n{slow}"), LOOP, "--bisect --target slow");
        assert!(
            status == 1 && errors.starts_with(&format!("in.mlir:8:10: error: the result is {finding}")),
            "{errors}"
        );
        assert!(errors.contains("my.rules:1:") && errors.contains(", expected 36"), "{errors}");
    }
    assert_eq!(with_rules("run", "", LOOP, "--bisect"), (0, "out.0 agrees exactly\n".to_owned(), String::new()));
}

#[test]
fn bisecting_names_a_step_that_applies_no_rule() {
    let rules = "fn instead(x) = if x is index && producer(x) is arith.muli { 5 } else { none }
      pass spoil = replace_values(instead)
      pipeline spoilt { spoil; compile_for_interpreter; }
      target spoiler: interp { fn pipeline() = \"spoilt\" }";
    let (_, _, errors) = with_rules("run", rules, LOOP, "--bisect --target spoiler");
    let finding = "my.rules:2:12: error: the result is first wrong after the step `replace_values` of the pass `spoil`";
    assert!(errors.starts_with(finding), "{errors}");
}

#[test]
fn coverage_adds_up_over_runs() {
    let folder = tempfile::tempdir().unwrap();
    let (rules, program) = (save(&folder, "my.rules", RULES), save(&folder, "in.mlir", PROGRAM));
    let record = folder.path().join("fired.txt").display().to_string();
    let unreached_after = |flags: &[&str]| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_opforge"));
        command.args(["opt", &program, "--load", &rules]).args(flags).env("OPFORGE_RULE_COVERAGE", &record);
        assert!(command.output().unwrap().status.success());
        opforge(&["coverage", &record, "--load", &rules, "--only", "my.rules"]).1
    };
    let report = unreached_after(&["--eager", "--strict-fp"]);
    assert!(report.contains("my.rules:8: r.rough\n") && report.ends_with("\n1 of 9 rules have fired\n"), "{report}");
    let report = unreached_after(&["--eager"]);
    assert!(!report.contains("r.rough") && report.ends_with("\n2 of 9 rules have fired\n"), "{report}");
    assert_eq!(std::fs::read_to_string(&record).unwrap(), "r.first\nr.rough\n");
}

#[test]
fn an_explanation_leaves_out_a_rule_that_only_built_a_shared_constant() {
    let rules = "rules r use arith {
        #[choice] rule dear: muli(x, 8) => divsi(muli(x, 24), 3)
        #[choice] rule cheap: muli(x, 8) => shli(x, 3)
      }
      target slow: cpu { fn cost(op) = if op is arith.muli { 9 } else { 1 } }";
    let program =
        "func.func @f(%x: i32) -> i32 { %c = arith.constant 8 : i32  %0 = arith.muli %x, %c : i32  return %0 : i32 }";
    let (_, _, report) = with_rules("opt", rules, program, "--equality-saturation=rules=r --target slow --explain");
    assert!(report.contains("r.cheap") && !report.contains("r.dear"), "{report}");
}

#[test]
fn an_approximate_fold_is_checked_within_the_tolerance_and_left_out_by_strict_fp() {
    let rules = "op t.third(x: f32) -> f32: Pure {\n means x / 3.0\n #[approx] fold (x) => x * 0.3333333333333333 }";
    let program = "func.func @f(%x: f32) -> f32 { %0 = \"t.third\"(%x) : (f32) -> f32  return %0 : f32 }";
    assert!(with_rules("opt", rules, program, "--canonicalize").1.contains("arith.mulf"));
    assert!(with_rules("opt", rules, program, "--canonicalize --strict-fp").1.contains("t.third"));
    let folder = tempfile::tempdir().unwrap();
    let (status, report, _) = opforge(&["check", &save(&folder, "my.rules", rules), "--effort", "1", "--no-proofs"]);
    assert!(status == 0 && report.contains("within the tolerance"), "{report}");
}

#[test]
fn an_op_has_its_own_name_while_it_is_emitted() {
    let rules = "op llvm.mark(x: i32) -> i32: Emitted {
      fn instructions() = \"{result} = add i32 {x}, {byte_count(op_name(root))}\" }
      target direct: cpu { fn pipeline() = \"convert_to_llvm\" }";
    let program = "func.func @main() -> i32 {
      %x = arith.constant 0 : i32  %0 = \"llvm.mark\"(%x) : (i32) -> i32  return %0 : i32 }";
    let (_, output, errors) = with_rules("run", rules, program, "--target direct");
    assert_eq!(output, format!("out.0: si32[]\n  {}\n", "llvm.mark".len()), "{errors}");
}

//! `opforge check`: what it refutes, proves and warns of. `.ci/corpora` runs it on all built-in rules.

use super::command_line::{opforge, save};
use super::support::*;
use opforge::check::{Finding, Report, Request, Verdict};
use opforge::engine::Source;
use opforge::{Compiler, Settings};

fn report(rules: &str, change: impl FnOnce(&mut Request, &mut Settings)) -> Report {
    let compiler = Compiler::new().load(vec![Source::new("mine.rules", rules)]).unwrap();
    let (mut request, mut settings) = (Request::default(), Settings::default());
    request.files = vec!["mine.rules".to_owned()];
    change(&mut request, &mut settings);
    compiler.check(&request, &settings).unwrap()
}

fn findings(rules: &str) -> Vec<Finding> {
    report(&format!("rules mine use arith, torch.aten {{\n{rules}\n}}"), |_, _| ()).findings
}

fn verdict(rule: &str) -> Verdict {
    findings(rule).remove(0).verdict
}

fn counterexample(rule: &str) -> String {
    match verdict(rule) {
        Verdict::Wrong { example, .. } => example.split_whitespace().collect::<Vec<_>>().join(" "),
        other => panic!("`{rule}` is {other:?}"),
    }
}

fn is_tested(verdict: &Verdict) -> bool {
    matches!(verdict, Verdict::Tested { programs: 3.., .. })
}

#[test]
fn adding_zero_changes_a_negative_zero() {
    let example = counterexample("rule r: addf(x, 0.0, _) => x");
    assert!(example.ends_with("inputs: -0.0 : f32 results before: 0.0 : f32 results after: -0.0 : f32"), "{example}");
}

#[test]
fn a_float_minus_itself_may_be_nan() {
    let example = counterexample("rule r: subf(x, x, _) where x is Fillable => 0.0");
    assert!(example.ends_with("results before: NaN : f32 results after: 0.0 : f32"), "{example}");
}

#[test]
fn a_shift_rounds_down_where_a_division_rounds_to_zero() {
    let example = counterexample("rule r: divsi(x, 2, _) where x is Fillable => shrsi(x, 1)");
    assert!(example.ends_with("inputs: -1 : i32 results before: 0 : i32 results after: -1 : i32"), "{example}");
    assert!(matches!(verdict("rule r: divui(x, 2, _) where x is Fillable => shrui(x, 1)"), Verdict::Proved(_)));
}

#[test]
fn transposing_a_product_swaps_its_factors() {
    let example = counterexample("#[approx] rule r: t(mm(a, b)) => mm(t(a), t(b)) as type(result)");
    assert!(example.contains("torch.aten.mm") && example.contains("first difference"), "{example}");
    assert!(is_tested(&verdict("#[approx] rule r: t(mm(a, b)) => mm(t(b), t(a)) as type(result)")));
}

#[test]
fn only_an_approximate_rule_may_round_differently() {
    let regroup = "rule r: addf(addf(a, b), c) => addf(a, addf(b, c))";
    counterexample(regroup);
    assert!(is_tested(&verdict(&format!("#[approx] {regroup}"))));
    counterexample("#[approx] rule r: addf(addf(a, b), c) => addf(a, mulf(b, c))");
}

#[test]
fn a_rule_may_rely_on_a_promise_but_not_make_one() {
    let rule = |flags| format!("rule r: cmpi(addi(x, 1, \"{flags}\"), x, \"sgt\") where result is i1 => true");
    assert!(matches!(verdict(&rule("nsw")), Verdict::Proved(_)));
    counterexample(&rule("none"));
    assert!(counterexample("rule r: addi(x, y) => addi(y, x, \"nsw\")").contains("poison"));
}

#[test]
fn writes_to_buffers_are_compared() {
    counterexample("rule r: memref.store(..) => []");
    counterexample("rule r: memref.copy(from, to) => memref.copy(to, from)");
}

#[test]
fn dynamic_and_empty_shapes_are_tried() {
    counterexample("rule r: tensor.dim(x, const d) where tensor.has_dimension(x, d) => static_shape(x)[d] ?? 2");
    counterexample("rule r: tensor.dim(x, d) => max(tensor.dim(x, d), 1)");
}

#[test]
fn a_rule_must_leave_a_valid_program() {
    let found = verdict("rule r: tensor.cast(tensor.cast(x)) => tensor.bitcast(x) as with_element(result, i5)");
    assert!(matches!(found, Verdict::Wrong { .. }), "{found:?}");
}

#[test]
fn the_solver_finds_what_no_sample_would() {
    let rule = "rule r: cmpi(muli(x, 1234567), 7654321, \"eq\") where x is i64 => false";
    assert!(counterexample(rule).ends_with("results before: true : i1 results after: false : i1"));
    let unproved = report(&format!("rules mine use arith {{ {rule} }}"), |request, _| {
        request.solver = Some("no-such-solver".to_owned());
    });
    assert!(is_tested(&unproved.findings[0].verdict));
    assert!(unproved.to_string().contains("without z3, rules on integers are tested and not proved"));
}

#[test]
fn a_proof_says_what_it_covers() {
    assert_eq!(verdict("rule r: xori(xori(x, y), y) => x"), Verdict::Proved("i1 to i64, index".to_owned()));
    let any = verdict("rule r: subi(x, const c) where x is Integral && c is Int && c > -9 && c < 9 => addi(x, -c)");
    assert_eq!(any, Verdict::Proved("i1 to i64, index, with any constants".to_owned()));
    let some = verdict("rule r: muli(x, const c) where x is Integral && c is Int && c == 2 => addi(x, x)");
    assert!(matches!(some, Verdict::Tested { remark: Some(remark), .. } if remark.ends_with("some constants")));
}

#[test]
fn a_rule_that_looks_around_its_pattern_is_not_proved() {
    let helper = "fn is_rare(x) = match x { 370371 => true, _ => false }";
    for condition in ["known(y) == 123457 * 3", "len(users(x)) > 7", "is_rare(muli(y, y))", "parent(root) is scf.while"]
    {
        let rule = format!("rule r: xori(x, y) where x is i32 => if {condition} {{ x }} else {{ xori(y, x) }}");
        assert!(!matches!(verdict(&format!("{rule}\n{helper}")), Verdict::Proved(_)), "{condition}");
    }
    let skipped = "rule r: addi(x, y, f) where x is index && (f == \"nsw\" || y * y == 1522756) => addi(y, x, \"nsw\")";
    assert!(!matches!(verdict(skipped), Verdict::Proved(_)));
    let needless = verdict("rule r: xori(x, y) where x is Value && len(users(x)) < 7 => xori(y, x)");
    assert_eq!(needless, Verdict::Proved("i1 to i64, index".to_owned()));
}

#[test]
fn poison_counts_where_it_is_chosen() {
    counterexample("rule r: andi(c, addi(x, y)) where c is i1 => select(c, addi(x, y, \"nuw\"), c)");
    let spreading = "rule r: select(c, s @ xori(addi(_, _, \"nsw\"), _), 0) where c is i1 && s is i8";
    counterexample(&format!("{spreading} => andi(s, extsi(c) as i8)"));
    let harmless = "rule r: subi(x, y) where x is i8 => select(x == y, 0, subi(x, y) + select(x == x, 0, shli(x, 9)))";
    assert!(matches!(verdict(harmless), Verdict::Proved(_)));
}

#[test]
fn several_roots_are_proved_together() {
    let rule = |op| format!("rule r: [muli(a, b), mului_extended(a, b)] => {{ let (x, y) = {op}(a, b); [x, x, y] }}");
    assert!(matches!(verdict(&rule("mului_extended")), Verdict::Proved(_)));
    counterexample(&rule("mulsi_extended"));
}

#[test]
fn inputs_include_the_neighbours_of_a_tie() {
    counterexample("rule r: math.floor(addf(a @ math.absf(x), 0.5)) where x is f64 => math.round(a)");
}

#[test]
fn a_product_with_a_vector_in_the_middle_is_not_associative() {
    counterexample("#[approx] rule r: matmul(matmul(a, b), c) => matmul(a, matmul(b, c))");
}

#[test]
fn a_new_dialect_needs_only_its_signatures() {
    let rules = "dialect demo {
      op scale<E: Floating>(x: tensor([..rows, n], E), by: tensor([n], E); negate: Bool = false) -> type(x): Pure {
        means gen[..r, k] x[..r, k] * if negate { -by[k] } else { by[k] }
        fold (x, arith.negf(by), negate) => scale(x, by, !negate)
        fold (arith.negf(x), by, negate) => scale(x, by, negate)
      }
      op opaque(x: i32) -> i32: Pure
    }
    rules guesses { rule twice: demo.opaque(demo.opaque(x)) => x }
    rules lower_demo { rule scale: demo.scale(..) => expand_op(root) }";
    let verdicts: Vec<_> = report(rules, |_, _| ()).findings.into_iter().map(|finding| finding.verdict).collect();
    let [right, Verdict::Wrong { .. }, Verdict::Unchecked(reason), Verdict::Defining(_)] = &verdicts[..] else {
        panic!("{verdicts:?}")
    };
    assert!(is_tested(right) && reason.contains("it has no `means`"), "{verdicts:?}");
}

#[test]
fn idle_shadowed_and_looping_rules_get_warnings() {
    let found = findings(
        "rule ill_typed: negf(addi(x, _)) => x
         rule impossible: andi(x, _) where x is f32 => x
         rule general: ori(x, x) => x
         rule special: ori(x, x) where x is Integral => x
         rule swap: maxsi(x, y) => maxsi(y, x)",
    );
    let warnings: Vec<_> = found.iter().map(|finding| finding.warnings.join(" ")).collect();
    let expected = ["it may never fire", "it may never fire", "", "it is shadowed: `mine.general`", "it loops"];
    assert!(warnings.iter().zip(expected).all(|(own, start)| own.starts_with(start)), "{warnings:?}");
    assert_eq!(warnings[2], "");
}

#[test]
fn the_report_depends_on_the_seed_alone() {
    let rules = "rules mine use arith { rule a: negf(negf(x)) => x  \n rule b: subf(x, y) => subf(y, x) }";
    let text = |seed, threads| {
        report(rules, |request, settings| (request.seed, settings.threads) = (seed, threads)).to_string()
    };
    assert_eq!(text(5, 1), text(5, 3));
    assert_ne!(text(5, 1), text(6, 1));
}

#[test]
fn the_command_fails_on_a_wrong_rule_and_names_its_line() {
    let folder = tempfile::tempdir().unwrap();
    let wrong = save(&folder, "wrong.rules", "rules mine {\n  rule r: arith.subi(x, y, _) => arith.subi(y, x)\n}");
    let (status, output, errors) = opforge(&["check", &wrong]);
    assert_eq!(status, 1);
    assert!(output.contains("wrong.rules:2: mine.r: wrong: it changes a result\n  before:"), "{output}");
    assert!(errors.contains("wrong.rules:2:8: error: `mine.r` is wrong"), "{errors}");

    let (status, _, errors) =
        opforge(&["check", &save(&folder, "typo.rules", "rules r { rule r: arith.adi(x) => x }")]);
    assert!(status == 1 && errors.contains("did you mean `arith.addi`?"), "{errors}");
    assert_eq!(opforge(&["check", "--built-in", "--only", "no such rule"]).0, 1);
    assert_eq!(opforge(&["check", "--effort", "0", &wrong]).0, 2);
    let (status, output, _) = opforge(&["check", "--built-in", "--only", "arith.xori.fold", "--effort", "3"]);
    assert!(status == 0 && output.contains("7 rules: 7 proved"), "{output}");
}

/// Canonicalization gave invalid programs for these.
#[test]
fn a_pad_or_a_slice_with_constant_amounts_states_its_sizes() {
    let text = "func.func @f(%x: tensor<4x2xi32>, %v: i32, %n: index) -> (tensor<?x?xi32>, tensor<1x?xi32>) {
      %1 = arith.constant 1 : index
      %a = tensor.pad %x low[%1, 0] high[0, %n] { ^bb0(%i: index, %j: index): tensor.yield %v : i32 }
        : tensor<4x2xi32> to tensor<?x?xi32>
      %b = tensor.pad %a low[1, 0] high[0, 0] { ^bb0(%i: index, %j: index): tensor.yield %v : i32 }
        : tensor<?x?xi32> to tensor<?x?xi32>
      %c = tensor.extract_slice %x[0, 0] [%n, %1] [1, 1] : tensor<4x2xi32> to tensor<?x?xi32>
      %d = tensor.cast %c : tensor<?x?xi32> to tensor<1x?xi32>
      return %b, %d : tensor<?x?xi32>, tensor<1x?xi32> }";
    assert!(optimized(&Compiler::new(), text, &["canonicalize"]).contains("tensor<6x?xi32>"));
    let names = ["pad_twice", "cast_of_pad", "cast_of_slice", "size_of_producer", "float_item"];
    let (status, output, _) =
        opforge(&[&["check", "--built-in"][..], &names.map(|name| ["--only", name]).concat()].concat());
    assert!(status == 0 && output.contains("5 tested"), "{output}");
}

/// Just below the tie of 32640 and 32768, which f32 cannot tell from it.
#[test]
fn an_f64_is_rounded_to_bf16_once() {
    let text = "func.func @main(%x: tensor<3xf64>) -> tensor<3xbf16> {
      %y = arith.truncf %x : tensor<3xf64> to tensor<3xbf16>
      return %y : tensor<3xbf16> }";
    let inputs = [tensor("f64", &[3], &[32703.999999, 32704.0, -32576.000001])];
    check_with(&Compiler::new(), text, &inputs, &[&[32640.0, 32768.0, -32640.0]], 0.0);
}

/// The sum is -0, which its reciprocal shows.
#[test]
fn padding_a_product_keeps_a_negative_zero() {
    let text = "func.func @main(%zero: tensor<1x1xf32>, %one: tensor<1x1xf32>) -> tensor<1x1xf32> {
      %sum = linalg.matmul ins(%zero, %one : tensor<1x1xf32>, tensor<1x1xf32>) outs(%zero : tensor<1x1xf32>)
        -> tensor<1x1xf32>
      %reciprocal = arith.divf %one, %sum : tensor<1x1xf32>
      return %reciprocal : tensor<1x1xf32> }";
    let (compiler, inputs) = (Compiler::new(), [-0.0, 1.0].map(|x| tensor("f32", &[1, 1], &[x])));
    let padded = optimized(&compiler, text, &["iree-linalg-pad-contraction-to-block-size"]);
    assert!(padded.contains("tensor<16x16xf32>"));
    let results = run(&compiler, &padded, &inputs, &every_target()[0]).unwrap();
    assert_eq!(values(&results[0]), [f64::NEG_INFINITY]);
}

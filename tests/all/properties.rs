//! What must hold for random programs. `OPFORGE_SEEDS=100..5000` tries other seeds.

use super::properties_generator::{Random, program};
use super::support::*;
use opforge::engine::ir::Tensor;
use opforge::engine::program::Scalar;
use opforge::engine::text::{Form, print};
use opforge::{Compiler, Settings};

const PASSES: [&str; 14] = [
    "canonicalize",
    "cse",
    "equality-saturation",
    "inline",
    "symbol-dce",
    "sccp",
    "loop-invariant-code-motion",
    "remove-dead-values",
    "int-range-optimizations",
    "linalg-generalize-named-ops",
    "linalg-fuse-elementwise-ops",
    "convert-linalg-to-loops",
    "lower-affine",
    // The region of an affine loop cannot have several blocks.
    "lower-affine convert-scf-to-cf",
];

/// Makes a program check, as it runs, what the analyses claim about each integer that it computes.
const CHECK_FACTS: &str = r#"
pass check_facts = sweep(checked_facts)
rules checked_facts {
  rule integer<f: Pure>: f(..) where len(results) == 1 && result is Integral && len(operands(root)) > 0 => {
    let (r, m, [x]) = (ranges(result), multiples(result), rebuild(root, operands(root), [type(result)]));
    let holds = |predicate, n| arith.cmpi(x, constant(n, type(x)), predicate);
    rt.check(holds("sge", r.low) && holds("sle", r.high), "{location()}it leaves {r.low}..{r.high}");
    let word = if x is i64 { x } else if x is index { arith.index_cast(x) as i64 } else { arith.extsi(x) as i64 };
    rt.check((if m == 0 { word } else { arith.remsi(word, m) }) == 0, "{location()}it is no multiple of {m}");
    x
  }
}"#;

/// Runs `check` on the program of each seed, and reports all that fail.
fn for_programs(count: u64, check: impl Fn(&str, u64) -> Result<(), String>) {
    let given = std::env::var("OPFORGE_SEEDS").unwrap_or(count.to_string());
    let (from, to) = given.split_once("..").unwrap_or(("0", &given));
    let failures: Vec<_> = (from.parse().unwrap()..to.parse().unwrap())
        .filter_map(|seed| Some((seed, check(&program(seed), seed).err()?)))
        .collect();
    let reasons: String = failures.iter().map(|(seed, reason)| format!("seed {seed}: {reason}\n")).collect();
    assert!(failures.is_empty(), "{reasons}The first is:\n{}", program(failures[0].0));
}

fn inputs(random: &mut Random) -> Vec<Tensor> {
    let count = random.below(5);
    let mut integers = |name: &str, shape: Vec<usize>| {
        let (element, count) = (Scalar::from_name(name).unwrap(), shape.iter().product());
        let bits = |_| random.integer(element.bits()).cast_unsigned() & u64::MAX >> (64 - element.bits());
        Tensor::from_bits(element, shape, (0..count).map(bits)).unwrap()
    };
    let [a, b, c, list] = [("i8", vec![]), ("i32", vec![]), ("i64", vec![]), ("i32", vec![count])]
        .map(|(name, shape)| integers(name, shape));
    vec![a, b, c, tensor("f32", &[], &[random.pick(&[0., -0., 1.5, -7., f64::INFINITY, f64::NAN])]), list]
}

/// The bits of the results for a few inputs. Every NaN counts as the same.
fn outcome(compiler: &Compiler, text: &str, seed: u64, target: &str) -> Result<Vec<Vec<u64>>, String> {
    let (mut settings, mut random, mut found) = (Settings::for_target(target), Random(seed), Vec::new());
    (settings.strict_fp, settings.threads) = (true, 1);
    let compiled = compiler.parse("test.mlir", text).and_then(|ir| compiler.compile(ir, &settings));
    let mut compiled = compiled.map_err(|error| format!("{error}\n{}", text.lines().next().unwrap_or("")))?;
    for _ in 0..6 {
        for result in compiled.run(&inputs(&mut random)).map_err(|error| error.to_string())? {
            let canonical = |(bits, value): (u64, f64)| if value.is_nan() { u64::MAX } else { bits };
            found.push(result.bits().zip(values(&result)).map(canonical).collect());
        }
    }
    Ok(found)
}

fn agree(before: &[Vec<u64>], after: Result<Vec<Vec<u64>>, String>, what: &str) -> Result<(), String> {
    let after = after.map_err(|error| format!("{what}: {error}"))?;
    match before.iter().zip(&after).position(|(a, b)| a != b) {
        Some(at) => Err(format!("{what}: result {at} of all runs is {:?}, not {:?}", after[at], before[at])),
        None => Ok(()),
    }
}

#[test]
fn printing_and_parsing_changes_nothing() {
    let compiler = Compiler::new();
    let printed = |text: &str, form| {
        let ir = compiler.parse("test.mlir", text).map_err(|error| error.to_string())?;
        Ok::<_, String>(print(compiler.context(), &ir, form))
    };
    for_programs(100, |text, _| {
        let generic = printed(text, Form::Generic)?;
        let again = [printed(&generic, Form::Generic)?, printed(&printed(text, Form::Custom)?, Form::Generic)?];
        again.iter().all(|again| *again == generic).then_some(()).ok_or("it reads back differently".to_owned())
    });
}

#[test]
fn no_pass_changes_the_results() {
    let compiler = Compiler::new();
    for_programs(24, |text, seed| {
        let (before, unchanged) = (outcome(&compiler, text, seed, "interp")?, optimized(&compiler, text, &[]));
        PASSES.iter().try_for_each(|pass| match optimized(&compiler, text, &Vec::from_iter(pass.split(' '))) {
            after if after == unchanged => Ok(()),
            after => agree(&before, outcome(&compiler, &after, seed, "interp"), pass),
        })
    });
}

#[test]
fn facts_hold_while_a_program_runs() {
    let compiler = loaded(CHECK_FACTS);
    for_programs(30, |text, seed| {
        let checked = optimized(&compiler, text, &["check_facts"]);
        assert!(checked.contains("rt.check"), "{checked}");
        outcome(&compiler, &checked, seed, "interp").map(drop)
    });
}

#[test]
fn the_processor_agrees_with_the_interpreter() {
    let compiler = Compiler::new();
    for_programs(24, |text, seed| {
        agree(&outcome(&compiler, text, seed, "interp")?, outcome(&compiler, text, seed, "cpu"), "cpu")
    });
}

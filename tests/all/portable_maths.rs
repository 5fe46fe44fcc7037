//! The functions that `expand_maths` writes as arithmetic, against libm in f64.

use super::support::*;
use opforge::{Compiler, Settings};
use std::f64::consts::FRAC_PI_2;

const TARGETS: &str = r#"
pipeline compile_fused { expand_maths; compile_for_cpu; }
target fused: cpu { fn pipeline() = "compile_fused" }

rules round_twice { rule fma: math.fma(a, b, c, _) => a * b + c }
pipeline compile_unfused { expand_maths; greedy(round_twice); compile_for_cpu; }
target unfused: cpu { fn pipeline() = "compile_unfused" }
"#;

/// An op with its operands, and what it computes.
type Function = (&'static str, fn(f64, f64) -> f64);

const FUNCTIONS: [Function; 25] = [
    ("math.exp %x", |x, _| libm::exp(x)),
    ("math.exp2 %x", |x, _| libm::exp2(x)),
    ("math.expm1 %x", |x, _| libm::expm1(x)),
    ("math.log %x", |x, _| libm::log(x)),
    ("math.log2 %x", |x, _| libm::log2(x)),
    ("math.log10 %x", |x, _| libm::log10(x)),
    ("math.log1p %x", |x, _| libm::log1p(x)),
    ("math.sin %x", |x, _| libm::sin(x)),
    ("math.cos %x", |x, _| libm::cos(x)),
    ("math.tan %x", |x, _| libm::tan(x)),
    ("math.asin %x", |x, _| libm::asin(x)),
    ("math.acos %x", |x, _| libm::acos(x)),
    ("math.atan %x", |x, _| libm::atan(x)),
    ("math.sinh %x", |x, _| libm::sinh(x)),
    ("math.cosh %x", |x, _| libm::cosh(x)),
    ("math.tanh %x", |x, _| libm::tanh(x)),
    ("math.asinh %x", |x, _| libm::asinh(x)),
    // libm gives numbers for some negative arguments.
    ("math.acosh %x", |x, _| if x < 1.0 { f64::NAN } else { libm::acosh(x) }),
    ("math.atanh %x", |x, _| libm::atanh(x)),
    ("math.cbrt %x", |x, _| libm::cbrt(x)),
    ("math.erf %x", |x, _| libm::erf(x)),
    ("math.erfc %x", |x, _| libm::erfc(x)),
    ("math.powf %x, %y", libm::pow),
    ("math.atan2 %x, %y", libm::atan2),
    ("arith.remf %x, %y", libm::fmod),
];

struct Format {
    name: &'static str,
    fraction_bits: i32,
    highest_exponent: i32,
    /// The error that is allowed, in units of the last place. That of f64 includes libm's own.
    bound: f64,
}

const F16: Format = Format { name: "f16", fraction_bits: 10, highest_exponent: 15, bound: 0.501 };
const BF16: Format = Format { name: "bf16", fraction_bits: 7, highest_exponent: 127, bound: 0.501 };
const F32: Format = Format { name: "f32", fraction_bits: 23, highest_exponent: 127, bound: 2.0 };
const F64: Format = Format { name: "f64", fraction_bits: 52, highest_exponent: 1023, bound: 3.0 };

impl Format {
    fn last_place(&self, x: f64) -> f64 {
        libm::scalbn(1.0, libm::ilogb(x).clamp(1 - self.highest_exponent, self.highest_exponent) - self.fraction_bits)
    }

    /// Every two special values, and then sweeps over each range where a function changes its method.
    fn arguments(&self) -> (Vec<f64>, Vec<f64>) {
        let (top, step) = (f64::from(self.highest_exponent + 1), self.last_place(1.0));
        let largest = libm::scalbn(2.0 - step, self.highest_exponent);
        let limits = [0.0, self.last_place(0.0), self.last_place(0.0) / step, largest, f64::INFINITY, f64::NAN];
        let plain = [0.5, 1.0 - step / 2.0, 1.0, 1.0 + step, 2.0, 2.5, 3.0, 1000.0];
        // Of all f32 and f64, these are the closest to a multiple of π/2.
        let hardest = [libm::scalbn(16367173.0, 72), libm::scalbn(6381956970095103.0, 797)];
        let special: Vec<_> = limits.into_iter().chain(plain).chain(hardest).flat_map(|x| [x, -x]).collect();
        let pairs = special.iter().flat_map(|&x| special.iter().map(move |&y| (x, y)));

        let any_size = |t: f64| libm::exp2((top + f64::from(self.fraction_bits)) * (2.0 * t.abs() - 1.0)).copysign(t);
        let sweeps = (1..=4000).map(f64::from).flat_map(|n| {
            let [s, t] = [2.0, 3.0].map(|square| 2.0 * (n * libm::sqrt(square)).fract() - 1.0);
            let near_one = 1.0 + 0.45 * s;
            [
                (s, t),
                (2.0 * s, (50.0 * t).round()),
                (4.0 * s, 4.0 * t),
                (30.0 * s, 30.0 * t),
                (1.2 * top * s, 9.0 * t),
                (s.powi(7), any_size(t)),
                (1.0 + s.powi(9), 1e4 * t),
                (near_one, top * t / libm::log2(near_one)),
                (any_size(s), any_size(t)),
                (libm::exp2(30.0 * s), 4.0 * t),
                (n * FRAC_PI_2, t),
                ((1e6 * s).round() * FRAC_PI_2, t),
            ]
        });
        pairs.chain(sweeps).unzip()
    }

    /// A loop that applies every function to `lanes` elements at a time, or to single numbers.
    fn program(&self, lanes: Option<usize>) -> String {
        let element = self.name;
        let (whole, part) = (format!("tensor<?x{element}>"), lanes.map(|n| format!("vector<{n}x{element}>")));
        let each =
            |item: &dyn Fn(usize) -> String, between| (0..FUNCTIONS.len()).map(item).collect::<Vec<_>>().join(between);
        let read = |from| match &part {
            Some(part) => format!("vector.transfer_read {from}[%i], %padding : {whole}, {part}"),
            None => format!("tensor.extract {from}[%i] : {whole}"),
        };
        let write = |k| match &part {
            Some(part) => format!("vector.transfer_write %found{k}, %old{k}[%i] : {part}, {whole}"),
            None => format!("tensor.insert %found{k} into %old{k}[%i] : {whole}"),
        };
        let computed = part.as_deref().unwrap_or(element);
        format!(
            "func.func @main(%xs: {whole}, %ys: {whole}) -> ({types}) {{
              %zero = arith.constant 0 : index
              %step = arith.constant {step} : index
              %padding = arith.constant 0.0 : {element}
              %count = tensor.dim %xs, %zero : {whole}
              {finals} = scf.for %i = %zero to %count step %step iter_args({starts}) -> ({types}) {{
                %x = {x}
                %y = {y}
                {body}
                scf.yield {news} : {types}
              }}
              return {finals} : {types}
            }}",
            types = each(&|_| whole.clone(), ", "),
            step = lanes.unwrap_or(1),
            finals = each(&|k| format!("%final{k}"), ", "),
            starts = each(&|k| format!("%old{k} = %xs"), ", "),
            x = read("%xs"),
            y = read("%ys"),
            body = each(&|k| format!("%found{k} = {} : {computed}\n%new{k} = {}", FUNCTIONS[k].0, write(k)), "\n"),
            news = each(&|k| format!("%new{k}"), ", "),
        )
    }

    fn check(&self, target: &str, lanes: Option<usize>) {
        let rounded = |numbers: &[f64]| tensor(self.name, &[numbers.len()], numbers);
        let (xs, ys) = self.arguments();
        let inputs = [rounded(&xs), rounded(&ys)];
        let (xs, ys) = (values(&inputs[0]), values(&inputs[1]));
        let mut settings = Settings::for_target(target);
        settings.strict_fp = true;
        let results = run(&loaded(TARGETS), &self.program(lanes), &inputs, &settings).unwrap();
        for ((op, function), result) in FUNCTIONS.into_iter().zip(&results) {
            let exact: Vec<_> = xs.iter().zip(&ys).map(|(&x, &y)| function(x, y)).collect();
            let nearest = values(&rounded(&exact));
            let bound = if op.starts_with("arith.remf") { 0.0 } else { self.bound };
            for (at, got) in values(result).into_iter().enumerate() {
                let (x, y, exact, nearest) = (xs[at], ys[at], exact[at], nearest[at]);
                let is_right = if exact.is_nan() {
                    got.is_nan()
                } else if exact == 0.0 || nearest.is_infinite() {
                    got.to_bits() == nearest.to_bits()
                } else {
                    (got - exact).abs() <= bound * self.last_place(exact)
                };
                assert!(is_right, "{op} in {} is {got:e}, not {exact:e}, for x = {x:e} and y = {y:e}", self.name);
            }
        }
    }
}

#[test]
fn no_library_function_is_left_and_only_f64_needs_64_bits() {
    for format in [F16, BF16, F32, F64] {
        for lanes in [None, Some(4)] {
            let expanded = optimized(&Compiler::new(), &format.program(lanes), &["expand_maths"]);
            assert!(expanded.contains("math.fma"), "{expanded}");
            for (op, _) in FUNCTIONS {
                assert!(!expanded.contains(&op[..=op.find(' ').unwrap()]), "{op} is left in {}", format.name);
            }
            assert_eq!(expanded.contains("i64") || expanded.contains("f64"), format.name == "f64");
        }
    }
}

#[test]
fn numbers_are_within_the_stated_error() {
    for format in [F16, BF16, F32, F64] {
        format.check("fused", None);
    }
}

#[test]
fn vectors_are_too_even_if_fma_rounds_twice() {
    for format in [F32, F64] {
        format.check("unfused", Some(4));
    }
}

#[test]
fn results_that_are_whole_numbers_are_exact() {
    let mut settings = Settings::for_target("fused");
    settings.strict_fp = true;
    let powers = (-12..=12).flat_map(|base: i32| (0..=6).map(move |exponent| (base, exponent, base.pow(exponent))));
    let cases = [
        ("math.powf %x, %y", powers.map(|(x, y, power)| [x.into(), y.into(), power.into()]).collect::<Vec<[f64; 3]>>()),
        ("math.cbrt %x", (-250..=250).map(f64::from).map(|n| [n * n * n, 0.0, n]).collect()),
        ("math.exp2 %x", (0..128).map(|n| [n.into(), 0.0, libm::scalbn(1.0, n)]).collect()),
        ("math.log2 %x", (-149..128).map(|n| [libm::scalbn(1.0, n), 0.0, n.into()]).collect()),
        ("math.log10 %x", (0..=10).map(|n| [10_i64.pow(n) as f64, 0.0, n.into()]).collect()),
    ];
    let column = |at: usize| cases.iter().flat_map(|(_, rows)| rows).map(|row| row[at]).collect::<Vec<_>>();
    for format in [F32, F64] {
        let inputs = [column(0), column(1)].map(|numbers| tensor(format.name, &[numbers.len()], &numbers));
        let results = run(&loaded(TARGETS), &format.program(None), &inputs, &settings).unwrap();
        let mut first = 0;
        for (op, rows) in &cases {
            let got = values(&results[FUNCTIONS.iter().position(|(name, _)| name == op).unwrap()]);
            let expected: Vec<_> = rows.iter().map(|row| row[2]).collect();
            assert_close(&got[first..first + rows.len()], &expected, 0.0, op);
            first += rows.len();
        }
    }
}

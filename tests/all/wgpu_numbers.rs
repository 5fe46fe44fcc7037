//! The numbers that WGSL lacks or leaves loose, bit for bit beside Rust's own arithmetic.

use super::support::*;
use super::wgpu::on_wgpu;
use opforge::Compiler;
use opforge::engine::interp::scalar::{decode_float, encode_float};
use opforge::engine::ir::Tensor;
use opforge::engine::program::Scalar;

/// Ops on `%a` and `%b`, with `;` between them, of which the last gives the result; its type; and its bits, unless
/// those are left open.
type Case<'a> = (&'a str, &'a str, &'a dyn Fn(u64, u64) -> Option<u64>);

/// Runs each case on every pair of `numbers`, which are bits of the type that `T` stands for.
fn check_pairs(arch: &str, dtype: &str, numbers: &[u64], cases: &[Case]) {
    let pairs: Vec<_> = numbers.iter().flat_map(|&a| numbers.iter().map(move |&b| [a, b])).collect();
    let scalar = |name| Scalar::from_name(name).unwrap();
    let of = |name: &str| format!("tensor<{}x{name}>", pairs.len());
    let list = |item: &dyn Fn(usize) -> String| (0..cases.len()).map(item).collect::<Vec<_>>().join(", ");
    let nest = |(n, (ops, result, _)): (usize, &Case)| {
        let ops = ops.replace('T', dtype);
        let (first, last) = ops.rsplit_once(';').unwrap_or(("", &ops));
        format!(
            "%e{n} = tensor.empty() : {out}
             %r{n} = linalg.map ins(%x, %y : {input}, {input}) outs(%e{n} : {out})
               (%a: {dtype}, %b: {dtype}, %old: {result}) {{ {}\n%r = {last}\nlinalg.yield %r : {result} }}\n",
            first.replace(';', "\n"),
            input = of(dtype),
            out = of(result),
        )
    };
    let (input, results, body) = (of(dtype), list(&|n| of(cases[n].1)), cases.iter().enumerate().map(nest));
    let (body, names) = (body.collect::<String>(), list(&|n| format!("%r{n}")));
    let text =
        format!("func.func @main(%x: {input}, %y: {input}) -> ({results}) {{ {body} return {names} : {results} }}");
    let side = |at: usize| Tensor::from_bits(scalar(dtype), vec![pairs.len()], pairs.iter().map(|pair| pair[at]));
    let found = run(&Compiler::new(), &text, &[0, 1].map(|at| side(at).unwrap()), &on_wgpu(arch));
    for (found, (ops, result, expected)) in found.unwrap_or_else(|error| panic!("{error}")).iter().zip(cases) {
        let result = scalar(result);
        let is_nan = |bits| result.is_float() && decode_float(bits, result).is_nan();
        for (got, &[a, b]) in found.bits().zip(&pairs) {
            let Some(wanted) = expected(a, b) else { continue };
            let is_same = (got ^ wanted) << (64 - result.bits()) == 0 || is_nan(got) && is_nan(wanted);
            assert!(is_same, "{ops} of {a:#x} and {b:#x} in {dtype} on {arch} gives {got:#x}, not {wanted:#x}");
        }
    }
}

/// Words of every length.
fn scattered(count: usize) -> impl Iterator<Item = u64> {
    let next = |state: &u64| Some(state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407));
    std::iter::successors(Some(7), next).skip(1).map(|word| word >> (word >> 20 & 63)).take(count)
}

/// The edges of a float with so many bits in all and after the point, and other numbers, with both signs.
fn floats(width: u32, places: u32) -> Vec<u64> {
    let (unit, infinite) = (1u64 << places, (1 << (width - 1)) - (1u64 << places));
    let one = (infinite >> 1) & infinite;
    let edges = [0, 1, 3, unit - 1, unit, one - unit, one - 1, one, one + 1, one + unit / 2, one + unit + unit / 4];
    let far = [one - u64::from(places + 1) * unit, infinite - 1, infinite, infinite + unit / 2];
    let mixed = |word: u64| word.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let near_one = scattered(16).map(|word| one - 6 * unit + mixed(word) % (20 * unit));
    let anywhere = scattered(16).map(|word| mixed(word) % infinite);
    let sizes = edges.into_iter().chain(far).chain(near_one).chain(anywhere);
    sizes.flat_map(|size| [size, size | 1 << (width - 1)]).collect()
}

#[test]
fn integers_of_every_width_are_exact() {
    for width in [8, 32, 64] {
        let (spare, dtype) = (64 - width, format!("i{width}"));
        let edges = [0, 1, 2, 5, 7, 31, 32, 33, 63, 1 << 31, 1 << 32, (1 << 60) + (1 << 36) + 1, 1 << (width - 1)];
        let numbers = edges.into_iter().chain(scattered(20)).flat_map(|x| [x, x.wrapping_neg()]);
        let numbers: Vec<_> = numbers.map(|x| x << spare >> spare).collect();
        let signed = |x: u64| (x << spare).cast_signed() >> spare;
        let odd = "%one = arith.constant 1 : T; %odd = arith.ori %b, %one : T";
        let [quotient, rest, signed_quotient, signed_rest] =
            ["divui", "remui", "divsi", "remsi"].map(|name| format!("{odd}; arith.{name} %a, %odd : T"));
        let cases: [Case; 14] = [
            ("arith.addi %a, %b : T", &dtype, &|a, b| Some(a.wrapping_add(b))),
            ("arith.subi %a, %b : T", &dtype, &|a, b| Some(a.wrapping_sub(b))),
            ("arith.muli %a, %b : T", &dtype, &|a, b| Some(a.wrapping_mul(b))),
            (&quotient, &dtype, &|a, b| Some(a / (b | 1))),
            (&rest, &dtype, &|a, b| Some(a % (b | 1))),
            (&signed_quotient, &dtype, &|a, b| Some(signed(a).wrapping_div(signed(b | 1)) as u64)),
            (&signed_rest, &dtype, &|a, b| Some(signed(a).wrapping_rem(signed(b | 1)) as u64)),
            ("arith.shli %a, %b : T", &dtype, &|a, b| (b < width).then(|| a << b)),
            ("arith.shrui %a, %b : T", &dtype, &|a, b| (b < width).then(|| a >> b)),
            ("arith.shrsi %a, %b : T", &dtype, &|a, b| (b < width).then(|| (signed(a) >> b) as u64)),
            ("arith.cmpi sle, %a, %b : T", "i1", &|a, b| Some((signed(a) <= signed(b)).into())),
            ("arith.cmpi ugt, %a, %b : T", "i1", &|a, b| Some((a > b).into())),
            ("arith.sitofp %a : T to f32", "f32", &|a, _| Some((signed(a) as f32).to_bits().into())),
            ("arith.uitofp %a : T to f64", "f64", &|a, _| Some((a as f64).to_bits())),
        ];
        check_pairs("webgpu", &dtype, &numbers, &cases);
    }
    let product = "%c = arith.trunci %a : T to i40; %d = arith.muli %c, %c : i40; arith.extsi %d : i40 to T";
    let expected = |a: u64, _| Some(((a.wrapping_mul(a) << 24).cast_signed() >> 24) as u64);
    check_pairs("webgpu", "i64", &scattered(20).collect::<Vec<_>>(), &[(product, "i64", &expected)]);
}

#[test]
fn f64_is_emulated_exactly() {
    let on_doubles = |f: fn(f64, f64) -> f64| move |a, b| Some(f(f64::from_bits(a), f64::from_bits(b)).to_bits());
    let rounded = |name| move |a, _| Some(encode_float(f64::from_bits(a), Scalar::from_name(name).unwrap()));
    let whole = |a, _| Some(f64::from_bits(a)).filter(|x| x.abs() < 9e18).map(|x| x as i64 as u64);
    let cases: [Case; 14] = [
        ("arith.addf %a, %b : T", "f64", &on_doubles(|a, b| a + b)),
        ("arith.subf %a, %b : T", "f64", &on_doubles(|a, b| a - b)),
        ("arith.mulf %a, %b : T", "f64", &on_doubles(|a, b| a * b)),
        ("arith.divf %a, %b : T", "f64", &on_doubles(|a, b| a / b)),
        ("math.sqrt %a : T", "f64", &on_doubles(|a, _| a.sqrt())),
        ("math.floor %a : T", "f64", &on_doubles(|a, _| a.floor())),
        ("math.ceil %a : T", "f64", &on_doubles(|a, _| a.ceil())),
        ("math.round %a : T", "f64", &on_doubles(|a, _| a.round())),
        ("math.roundeven %a : T", "f64", &on_doubles(|a, _| a.round_ties_even())),
        ("arith.cmpf ole, %a, %b : T", "i1", &|a, b| Some((f64::from_bits(a) <= f64::from_bits(b)).into())),
        ("arith.truncf %a : T to f32", "f32", &|a, _| Some((f64::from_bits(a) as f32).to_bits().into())),
        ("arith.truncf %a : T to f16", "f16", &rounded("f16")),
        ("arith.truncf %a : T to bf16", "bf16", &rounded("bf16")),
        ("arith.fptosi %a : T to i64", "i64", &whole),
    ];
    check_pairs("webgpu", "f64", &floats(64, 52), &cases);
}

#[test]
fn floats_are_compared_as_ieee_says() {
    for (dtype, width, places) in [("f16", 16, 10), ("f32", 32, 23), ("f64", 64, 52)] {
        let t = Scalar::from_name(dtype).unwrap();
        let test = |holds: fn(f64, f64) -> bool| move |a, b| Some(holds(decode_float(a, t), decode_float(b, t)).into());
        let choice =
            |f: fn(f64, f64) -> f64| move |a, b| Some(encode_float(f(decode_float(a, t), decode_float(b, t)), t));
        let greater = |a: f64, b: f64| if a.is_nan() || !b.is_nan() && a.total_cmp(&b).is_gt() { a } else { b };
        let cases: [Case; 8] = [
            ("arith.cmpf olt, %a, %b : T", "i1", &test(|a, b| a < b)),
            ("arith.cmpf oeq, %a, %b : T", "i1", &test(|a, b| a == b)),
            ("arith.cmpf une, %a, %b : T", "i1", &test(|a, b| a != b)),
            ("arith.cmpf uge, %a, %b : T", "i1", &test(|a, b| a >= b || a.is_nan() || b.is_nan())),
            ("math.isinf %a : T", "i1", &test(|a, _| a.is_infinite())),
            ("arith.maximumf %a, %b : T", dtype, &choice(greater)),
            ("%z = arith.constant 0.0 : T; arith.mulf %a, %z : T", dtype, &choice(|a, _| a * 0.0)),
            ("%n = arith.negf %a : T; arith.addf %a, %n : T", dtype, &choice(|a, _| a + -a)),
        ];
        check_pairs("native", dtype, &floats(width, places), &cases);
    }
}

#[test]
fn halves_and_quotients_are_rounded_to_the_nearest() {
    for (dtype, width, places) in [("f16", 16, 10), ("bf16", 16, 7), ("f32", 32, 23)] {
        let t = Scalar::from_name(dtype).unwrap();
        // A device may take a subnormal f32 for zero, and miss a quotient of numbers that are nearly out of range.
        let is_usual = |x: f64| !x.is_normal() || (1e-30..1e37).contains(&x.abs());
        let exact = |f: fn(f64, f64) -> f64| {
            move |a, b| {
                let (a, b) = (decode_float(a, t), decode_float(b, t));
                [a, b, f(a, b)].into_iter().all(is_usual).then(|| encode_float(f(a, b), t))
            }
        };
        let cases: [Case; 4] = [
            ("arith.addf %a, %b : T", dtype, &exact(|a, b| a + b)),
            ("arith.mulf %a, %b : T", dtype, &exact(|a, b| a * b)),
            ("arith.divf %a, %b : T", dtype, &exact(|a, b| a / b)),
            ("arith.extf %a : T to f64", "f64", &|a, _| Some(decode_float(a, t).to_bits())),
        ];
        check_pairs("webgpu", dtype, &floats(width, places), &cases);
    }
}

/// Lavapipe divides exactly, so the rough quotients of other devices are made here.
#[test]
fn a_rough_quotient_is_mended() {
    let rules = "op test.divide(a: f32, b: f32, miss: i32) -> f32: Pure {
      means mended_quotients.mended(a, b, reinterpreted(reinterpreted(a / b, i32) + miss, f32))
    }";
    let text = "func.func @main(%a: f32, %b: f32, %miss: i32) -> f32 {
      %r = \"test.divide\"(%a, %b, %miss) : (f32, f32, i32) -> f32
      return %r : f32
    }";
    let compiler = loaded(rules);
    let ir = compiler.parse("test.mlir", text).unwrap();
    let mut program = compiler.compile(ir, &opforge::Settings::for_target("interp")).unwrap();
    for (a, b) in [(6f32, 3f32), (-21.0, 7.0), (1.0, 3.0), (0.5, -25.688805), (1e30, 7e-3), (1.9999999, 1.0000001)] {
        for miss in -2..=2 {
            let inputs =
                [("f32", a), ("f32", b), ("i32", miss as f32)].map(|(dtype, x)| tensor(dtype, &[], &[x.into()]));
            assert_eq!(values(&program.run(&inputs).unwrap()[0]), [f64::from(a / b)], "{a} / {b}, {miss} places off");
        }
    }
}

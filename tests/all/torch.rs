//! Torch ops against PyTorch's definitions, and the e-graph's work on them.

use super::support::*;
use opforge::{Compiler, Settings};

const ADD: &str = "func.func @main(%lhs: !torch.vtensor<[?,128],f32>, %rhs: !torch.vtensor<[?,128],f32>) -> !torch.vtensor<[?,128],f32> {
  %alpha = torch.constant.int 1
  %result = torch.aten.add.Tensor %lhs, %rhs, %alpha
    : !torch.vtensor<[?,128],f32>, !torch.vtensor<[?,128],f32>, !torch.int -> !torch.vtensor<[?,128],f32>
  return %result : !torch.vtensor<[?,128],f32>
}";

#[test]
fn dynamic_sizes_broadcast_as_they_turn_out() {
    for [left, right, rows] in [[5, 5, 5], [1, 7, 7], [3, 1, 3], [0, 1, 0]] {
        let inputs = [random(&[left, 128], 1), random(&[right, 128], 2)];
        let [a, b] = inputs.each_ref().map(values);
        check(ADD, &inputs, &[&tabulate([rows, 128], |[i, j]| a[i % left * 128 + j] + b[i % right * 128 + j])]);
    }
    check_refused(&Compiler::new(), ADD, &[random(&[2, 128], 1), random(&[3, 128], 2)], "cannot be broadcast");
}

#[test]
fn dtypes_are_promoted_and_bytes_keep_their_sign() {
    let inputs = [tensor("ui8", &[2], &[200., 7.]), tensor("si8", &[2], &[-100., 1.])];
    for (expression, result, expected) in [
        ("a + b", "si16", [100., 8.]),
        ("a + 100", "ui8", [44., 107.]),
        ("a / 8", "f32", [25., 0.875]),
        ("gt.Tensor(a, b)", "i1", [1., 1.]),
    ] {
        let (compiler, text) = torch_program(expression, &["[2],ui8", "[2],si8"], &format!("[2],{result}"));
        check_with(&compiler, &text, &inputs, &[&expected], 0.0);
    }
    let (compiler, text) = torch_program("a + b", &["[2],ui8", "[2],si8"], "[2],f32");
    check_refused(
        &compiler,
        &text,
        &inputs,
        "it computes !torch.vtensor<[2],si16>, but !torch.vtensor<[2],f32> is declared",
    );
}

#[test]
fn attention_with_a_row_that_is_all_masked() {
    let (queries, keys, depth) = (9, 21, 6);
    let mask = tabulate([queries, keys], |[i, j]| f64::from(i != 2 && (i + j) % 3 != 0));
    let inputs = [
        random(&[1, queries, depth], 1),
        random(&[1, keys, depth], 2),
        random(&[1, keys, depth], 3),
        tensor("i1", &[queries, keys], &mask),
    ];
    let [q, k, v, _] = inputs.each_ref().map(values);
    let weight = |i: usize, j: usize| {
        mask[i * keys + j] * ((0..depth).map(|d| q[i * depth + d] * k[j * depth + d]).sum::<f64>() / 6f64.sqrt()).exp()
    };
    let expected = tabulate([queries, depth], |[i, d]| {
        (0..keys).map(|j| weight(i, j) * v[j * depth + d]).sum::<f64>()
            / (0..keys).map(|j| weight(i, j)).sum::<f64>().max(1e-300)
    });
    let (compiler, text) = torch_program(
        "scaled_dot_product_attention(a, b, c, d)",
        &["[1,9,6],f32", "[1,?,6],f32", "[1,?,6],f32", "[9,?],i1"],
        "[1,9,6],f32",
    );
    check_with(&compiler, &text, &inputs, &[&expected], 1e-5);
}

#[test]
fn layer_norm_of_looked_up_rows() {
    let (table, ids) = (random(&[10, 40], 1), [3., 9., 0.]);
    let rows = values(&table);
    let expected = tabulate([3, 40], |[i, j]| {
        let row = &rows[ids[i] as usize * 40..][..40];
        let mean = row.iter().sum::<f64>() / 40.0;
        (row[j] - mean) / (row.iter().map(|x| (x - mean).powi(2)).sum::<f64>() / 40.0 + 1e-5).sqrt()
    });
    let (compiler, text) =
        torch_program("layer_norm(embedding(a, b), [40])", &["[10,40],f32", "[?],si64"], "[?,40],f32");
    check_with(&compiler, &text, &[table.clone(), tensor("si64", &[3], &ids)], &[&expected], 1e-5);
    check_refused(&compiler, &text, &[table, tensor("si64", &[1], &[10.])], "an index is out of bounds");
}

const NORMALIZED_CONVOLUTION: &str = include_str!("../files/normalized_convolution.mlir");

fn after_algebra(text: &str) -> String {
    optimized(&Compiler::new(), text, &["torch_decompose", "optimize_algebra"])
}

#[test]
fn batch_norm_is_folded_into_a_convolution_with_the_same_answer() {
    let folded = after_algebra(NORMALIZED_CONVOLUTION);
    assert!(!folded.contains("batch_norm") && folded.matches("aten.convolution").count() == 1, "{folded}");
    let x = random(&[1, 1, 2, 3], 1);
    let (w, mean, deviation, gamma, beta) =
        ([2., -1., 0.5, 3.], [1., 0., -1., 2.], [2., 1., 0.5, 4.], [1., 2., 3., 4.], [0., 1., 0., -1.]);
    let expected = tabulate([4, 6], |[f, i]| (values(&x)[i] * w[f] - mean[f]) / deviation[f] * gamma[f] + beta[f]);
    for (egraph, strict_fp) in [(true, false), (false, false), (true, true)] {
        let mut settings = Settings::default();
        (settings.egraph, settings.strict_fp) = (egraph, strict_fp);
        let results = run(&Compiler::new(), NORMALIZED_CONVOLUTION, std::slice::from_ref(&x), &settings).unwrap();
        assert_close(&values(&results[0]), &expected, 1e-6, "batch norm");
    }
}

#[test]
fn batch_norm_stays_where_folding_would_repeat_the_convolution() {
    let ty = "!torch.vtensor<[1,4,2,3],f32>";
    let shared = NORMALIZED_CONVOLUTION
        .replace("[1,1,2,3]", "[1,64,2,3]")
        .replace("[4,1,1,1]", "[4,64,1,1]")
        .replace("dense_resource<weight> : tensor<4x1x", "dense<0.5> : tensor<4x64x")
        .replace(&format!("-> {ty} {{"), &format!("-> ({ty}, {ty}) {{"))
        .replace(&format!("return %normalized#0 : {ty}"), &format!("return %normalized#0, %convolved : {ty}, {ty}"));
    let optimized = after_algebra(&shared);
    assert!(optimized.contains("aten.batch_norm") && optimized.matches("aten.convolution").count() == 1, "{optimized}");
}

#[test]
fn strict_fp_leaves_batch_norm_alone() {
    let (compiler, mut settings) = (Compiler::new(), Settings::default());
    settings.strict_fp = true;
    let mut ir = compiler.parse("test.mlir", NORMALIZED_CONVOLUTION).unwrap();
    compiler.run_passes(&mut ir, &["torch_decompose", "optimize_algebra"], &settings).unwrap();
    assert!(ir.walk().into_iter().any(|op| opforge::dialects::torch::AtenBatchNorm::of(&ir, op).is_some()));
}

#[test]
fn operators_and_select_take_torch_tensors() {
    let (compiler, text) =
        torch_program("select(a > 0, min(a, 2), (gen[i] a[i] * 0.5) - a) + max(0, -a)", &["[?],f32"], "[?],f32");
    check_with(&compiler, &text, &[tensor("f32", &[3], &[-4., 1., 3.])], &[&[6., 1., 2.]], 0.0);
}

#[test]
fn a_long_mean_does_not_drift() {
    let (compiler, text) = torch_program("mean(expand(a, [4000, 2000, 3]))", &["[3],f32"], "[],f32");
    let results = run(&compiler, &text, &[tensor("f32", &[3], &[1.1, 1.5, 1.9])], &Settings::default()).unwrap();
    assert_close(&values(&results[0]), &[1.5], 1e-6, "mean");
}

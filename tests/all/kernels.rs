//! Generated kernels against the definitions of what they compute, at sizes that leave every kind of remainder.

use super::support::*;
use opforge::{Compiler, Emit, Settings};

fn gemm_bias([m, k, n]: [&str; 3]) -> String {
    let (a, b, c) = (format!("tensor<{m}x{k}xf32>"), format!("tensor<{k}x{n}xf32>"), format!("tensor<{m}x{n}xf32>"));
    let sizes = match [m, n] {
        ["?", "?"] => "%m, %n",
        ["?", _] => "%m",
        _ => "",
    };
    format!(
        "func.func @gemm_bias(%a: {a}, %b: {b}, %bias: {c}) -> {c} {{
           %first = arith.constant 0 : index
           %second = arith.constant 1 : index
           %m = tensor.dim %a, %first : {a}
           %n = tensor.dim %b, %second : {b}
           %zero = arith.constant 0.0 : f32
           %blank = tensor.empty({sizes}) : {c}
           %start = linalg.fill ins(%zero : f32) outs(%blank : {c}) -> {c}
           %product = linalg.matmul ins(%a, %b : {a}, {b}) outs(%start : {c}) -> {c}
           %sum = linalg.add ins(%product, %bias : {c}, {c}) outs(%blank : {c}) -> {c}
           return %sum : {c}
         }}"
    )
}

#[test]
fn matmul_with_bias_at_static_and_dynamic_sizes() {
    for [m, k, n] in [[32, 24, 64], [1, 50, 70], [37, 1, 17], [7, 19, 3], [13, 40, 129], [5, 0, 9], [0, 4, 9]] {
        let inputs = [random(&[m, k], 1), random(&[k, n], 2), random(&[m, n], 3)];
        let [a, b, bias] = inputs.each_ref().map(values);
        let expected =
            tabulate([m, n], |[i, j]| (0..k).map(|l| a[i * k + l] * b[l * n + j]).sum::<f64>() + bias[i * n + j]);
        check(&gemm_bias([m, k, n].map(|size| size.to_string()).each_ref().map(String::as_str)), &inputs, &[&expected]);
        check(&gemm_bias(["?"; 3]), &inputs, &[&expected]);
        check(&gemm_bias(["?", &k.to_string(), &n.to_string()]), &inputs, &[&expected]);
    }
}

#[test]
fn dynamic_sizes_that_disagree_are_refused() {
    check_refused(
        &Compiler::new(),
        &gemm_bias(["?"; 3]),
        &[random(&[4, 5], 1), random(&[6, 7], 2), random(&[4, 7], 3)],
        "",
    );
}

#[test]
fn the_vector_width_and_the_fma_come_from_the_target() {
    let compiler = Compiler::new();
    for (arch, instruction, register) in
        [("x86-64-v3", "vfmadd", "%ymm"), ("x86-64-v4", "vfmadd", "%zmm"), ("aarch64", "fmla", ".4s")]
    {
        let mut settings = Settings::default();
        settings.arch = arch.to_owned();
        let code = compiler.emit(
            compiler.parse("gemm.mlir", &gemm_bias(["96", "64", "128"])).unwrap(),
            Emit::Assembly,
            &settings,
        );
        let code = String::from_utf8(code.unwrap()).unwrap();
        assert!(
            code.lines().filter(|line| line.contains(instruction) && line.contains(register)).count() >= 12,
            "{arch}"
        );
    }
}

#[test]
fn the_bias_joins_the_epilogue_of_the_product() {
    let passes = ["generalize_to_nests", "pack_contractions", "fuse_nests"];
    let text = optimized(&Compiler::new(), &gemm_bias(["96", "64", "128"]), &passes);
    let (before, contraction) = text.split_once("kernel.contract").unwrap();
    assert!(
        !before.contains("arith.addf") && contraction.contains("arith.addf") && !contraction.contains("linalg.generic"),
        "{text}"
    );
}

#[test]
fn convolution_with_strides_padding_dilation_and_groups() {
    for (channels, filters, size, kernel, stride, padding, dilation, groups) in
        [(3, 20, 11, 3, 1, 1, 1, 1), (4, 33, 14, 3, 2, 2, 2, 1), (6, 16, 9, 1, 2, 0, 1, 2), (5, 5, 21, 3, 1, 1, 1, 5)]
    {
        let (out, per_group) = ((size + 2 * padding - dilation * (kernel - 1) - 1) / stride + 1, channels / groups);
        let inputs = [
            random(&[2, channels, size, size], 1),
            random(&[filters, per_group, kernel, kernel], 2),
            random(&[filters], 3),
        ];
        let [x, w, bias] = inputs.each_ref().map(values);
        let expected = tabulate([2, filters, out, out], |[n, f, row, column]| {
            let terms = tabulate([per_group, kernel, kernel], |[c, i, j]| {
                let [y, z] = [(row, i), (column, j)].map(|(o, k)| (o * stride + k * dilation).wrapping_sub(padding));
                let channel = n * channels + f / (filters / groups) * per_group + c;
                let input = if y < size && z < size { x[(channel * size + y) * size + z] } else { 0.0 };
                input * w[((f * per_group + c) * kernel + i) * kernel + j]
            });
            (terms.iter().sum::<f64>() + bias[f]).max(0.0)
        });
        let (compiler, text) = torch_program(
            &format!("relu(conv2d(a, b, c, [{stride}], [{padding}], [{dilation}], {groups}))"),
            &[
                &format!("[?,{channels},{size},{size}],f32"),
                &format!("[{filters},{per_group},{kernel},{kernel}],f32"),
                &format!("[{filters}],f32"),
            ],
            &format!("[?,{filters},{out},{out}],f32"),
        );
        check_with(&compiler, &text, &inputs, &[&expected], 0.0);
    }
}

#[test]
fn reductions_along_each_dimension() {
    let (shape, x) = ([3, 37, 53], random(&[3, 37, 53], 4));
    let data = values(&x);
    for dim in 0..3 {
        let mut kept = shape;
        kept[dim] = 1;
        let along = |at: [usize; 3]| {
            let data = &data;
            (0..shape[dim])
                .map(move |k| (0..3).fold(0, |flat, d| flat * shape[d] + if d == dim { k } else { at[d] }))
                .map(|flat| data[flat])
        };
        let expected = tabulate(kept, |at| along(at).sum::<f64>() - along(at).fold(f64::MIN, f64::max));
        for stated in ["[3,37,53],f32", "[?,?,?],f32"] {
            let expression = format!("sum.dim_IntList(a, [{dim}], true) - amax(a, [{dim}], true)");
            let (compiler, text) = torch_program(&expression, &[stated], "[?,?,?],f32");
            check_with(&compiler, &text, std::slice::from_ref(&x), &[&expected], 0.0);
        }
    }
}

#[test]
fn a_long_vector_is_cut_into_tasks() {
    let x = random(&[70_001], 5);
    let expected: Vec<_> = values(&x).iter().map(|x| x * x + 1.0).collect();
    for stated in ["[70001],f32", "[?],f32"] {
        let (compiler, text) = torch_program("a * a + 1", &[stated], stated);
        check_with(&compiler, &text, std::slice::from_ref(&x), &[&expected], 0.0);
    }
}

#[test]
fn a_packed_contraction_means_what_its_kernel_computes() {
    let compiler = Compiler::new();
    let packed =
        optimized(&compiler, &gemm_bias(["7", "9", "21"]), &["generalize_to_nests", "pack_contractions", "fuse_nests"]);
    let inputs = [random(&[7, 9], 1), random(&[9, 21], 2), random(&[7, 21], 3)];
    let [a, b, bias] = inputs.each_ref().map(values);
    let expected =
        tabulate([7, 21], |[i, j]| (0..9).map(|l| a[i * 9 + l] * b[l * 21 + j]).sum::<f64>() + bias[i * 21 + j]);
    assert!(packed.contains("kernel.contract"));
    assert_eq!(values(&run(&compiler, &packed, &inputs, &Settings::for_target("interp")).unwrap()[0]), expected);
}

//! The `opforge` command, as users and scripts call it.

use safetensors::tensor::TensorView;
use safetensors::{Dtype, SafeTensors};
use std::process::Command;

const MODEL: &str = "examples/spirals/model.mlir";
const POINTS: &str = "examples/spirals/points.safetensors";

/// The exit status, the standard output and the standard error.
pub fn opforge(arguments: &[&str]) -> (i32, String, String) {
    let done = Command::new(env!("CARGO_BIN_EXE_opforge")).args(arguments).output().unwrap();
    (done.status.code().unwrap(), String::from_utf8(done.stdout).unwrap(), String::from_utf8(done.stderr).unwrap())
}

pub fn save(folder: &tempfile::TempDir, name: &str, bytes: impl AsRef<[u8]>) -> String {
    std::fs::write(folder.path().join(name), bytes).unwrap();
    folder.path().join(name).display().to_string()
}

fn zeros(key: &str, dtype: Dtype, shape: &[usize]) -> Vec<u8> {
    let bytes = vec![0; shape.iter().product::<usize>() * dtype.bitsize() / 8];
    safetensors::serialize([(key, TensorView::new(dtype, shape.to_vec(), &bytes).unwrap())], None).unwrap()
}

#[test]
fn the_example_gives_pytorchs_answers() {
    for flags in [&[][..], &["--target", "interp"], &["--no-egraph", "--threads", "1"], &["--strict-fp"]] {
        let (status, output, errors) =
            opforge(&[&["run", MODEL, "--inputs", POINTS, "--expect", POINTS], flags].concat());
        assert!(status == 0 && output.starts_with("out.0 agrees"), "{flags:?}: {errors}");
    }
}

#[test]
fn a_profile_names_each_kernel_after_its_op_and_counts_its_work() {
    let (status, output, errors) = opforge(&["run", MODEL, "--inputs", POINTS, "--expect", POINTS, "--profile"]);
    assert_eq!(status, 0, "{errors}");
    let rows: Vec<Vec<_>> = output.lines().map(|line| line.split_whitespace().collect()).collect();
    let [_, kernels @ .., all, peak] = &rows[..] else { panic!("{output}") };
    let calls = |row: &Vec<&str>| row[2].parse::<usize>().unwrap();
    assert_eq!(kernels.iter().map(calls).sum::<usize>(), calls(all));
    let source = std::fs::read_to_string(MODEL).unwrap();
    for row in kernels {
        assert!(source.lines().nth(row[6].parse::<usize>().unwrap() - 1).unwrap().contains(row[7]), "{row:?}");
    }
    let products = kernels.iter().filter(|row| row[7..9] == ["torch.aten.linear", "contract"]);
    assert!(products.count() > 0 && peak[1].parse::<f64>().unwrap() > 0.0, "{output}");
    let (status, _, errors) = opforge(&["run", MODEL, "--inputs", POINTS, "--profile", "--target", "interp"]);
    assert!(status == 1 && errors.contains("no kernels to profile"), "{errors}");
}

#[test]
fn a_loaded_op_runs_and_its_result_is_written() {
    let folder = tempfile::tempdir().unwrap();
    let output = save(&folder, "out.safetensors", "old");
    let arguments = ["run", "examples/new_op/mish.mlir", "--inputs", POINTS, "--output", &output];
    assert_eq!((opforge(&arguments).0, std::fs::read(&output).unwrap()), (1, b"old".to_vec()));
    assert_eq!(
        opforge(&[&arguments[..], &["--load", "examples/new_op/mish.rules"]].concat()),
        (0, String::new(), String::new())
    );
    let floats = |path: &str, key| {
        let bytes = std::fs::read(path).unwrap();
        let data = SafeTensors::deserialize(&bytes).unwrap().tensor(key).unwrap().data().to_vec();
        data.chunks(4).map(|bytes| f32::from_le_bytes(bytes.try_into().unwrap()).into()).collect::<Vec<f64>>()
    };
    let expected: Vec<_> = floats(POINTS, "in.0").iter().map(|x| x * x.exp().ln_1p().tanh()).collect();
    super::support::assert_close(&floats(&output, "out.0"), &expected, 1e-6, "mish");
}

#[test]
fn what_is_refused_ends_with_status_1_and_names_the_cause() {
    let (folder, model) = (tempfile::tempdir().unwrap(), std::fs::read_to_string(MODEL).unwrap());
    let cases = [
        (
            save(&folder, "a.mlir", model.replace("aten.gelu", "aten.gelux")),
            POINTS.to_owned(),
            "error: unknown op 'torch.aten.gelux'; did you mean",
        ),
        (
            save(&folder, "b.mlir", model.replacen("[?,2],f32", "[?,2],f64", 1)),
            POINTS.to_owned(),
            "`%arg0` has type !torch.vtensor<[?,2],f64>",
        ),
        (
            save(&folder, "c.mlir", &model[..model.find("torch.aten.gelu").unwrap()]),
            POINTS.to_owned(),
            "the file ends too early",
        ),
        (
            MODEL.to_owned(),
            save(&folder, "shape", zeros("in.0", Dtype::F32, &[4, 3])),
            "model.mlir:2:3: error: in.0 has shape [4, 3]",
        ),
        (
            MODEL.to_owned(),
            save(&folder, "dtype", zeros("in.0", Dtype::F64, &[4, 2])),
            "and dtype f64, but argument 0 is",
        ),
        (MODEL.to_owned(), save(&folder, "key", zeros("x", Dtype::F32, &[4, 2])), "takes 1 inputs, but is given 0"),
        (
            MODEL.to_owned(),
            save(&folder, "cut", &zeros("in.0", Dtype::F32, &[4, 2])[..70]),
            "not a whole safetensors file",
        ),
        ("absent.mlir".to_owned(), POINTS.to_owned(), "cannot read absent.mlir"),
    ];
    for (program, inputs, cause) in cases {
        let (status, output, errors) = opforge(&["run", &program, "--inputs", &inputs]);
        assert!(status == 1 && output.is_empty() && errors.contains(cause), "{status}: {errors}");
    }
}

#[test]
fn a_result_that_differs_ends_with_status_1_and_shows_the_worst_element() {
    let folder = tempfile::tempdir().unwrap();
    let arguments =
        ["run", MODEL, "--inputs", POINTS, "--expect", &save(&folder, "zeros", zeros("out.0", Dtype::F32, &[6, 3]))];
    let (status, _, errors) = opforge(&arguments);
    assert!(status == 1 && errors.contains("out.0 differs in 18 of 18 elements; the worst is at ["), "{errors}");
    assert_eq!(opforge(&[&arguments[..], &["--atol", "1"]].concat()).0, 0);
}

#[test]
fn wrong_usage_ends_with_status_2() {
    for arguments in [
        &[][..],
        &["run", MODEL, "--threads", "0"],
        &["compile", MODEL],
        &["list", "things"],
        &["opt", MODEL, "--canonicalise"],
        &["opt", MODEL, "--cse=x"],
        &["run", MODEL, "--target", "gpu"],
    ] {
        assert_eq!(opforge(arguments).0, 2, "{arguments:?}");
    }
}

#[test]
fn bench_prints_one_line_of_json() {
    let (_, output, _) = opforge(&["run", MODEL, "--inputs", POINTS, "--bench", "3"]);
    let fields: Vec<_> =
        output.trim().trim_matches(['{', '}']).split(", ").filter_map(|field| field.split_once(": ")).collect();
    assert_eq!(
        fields.iter().map(|(key, _)| *key).collect::<Vec<_>>(),
        ["\"compile_ms\"", "\"best_ms\"", "\"median_ms\""]
    );
    assert!(fields.iter().all(|(_, number)| number.parse::<f64>().is_ok()), "{output}");
}

#[test]
fn code_is_the_same_on_every_run() {
    let emit = |kind| opforge(&["compile", MODEL, "--emit", kind, "--arch", "x86-64-v3"]).1;
    assert!(emit("llvm").contains("@opforge_main(") && emit("asm").contains("opforge_main:"));
    assert_eq!(emit("llvm"), emit("llvm"));
}

#[test]
fn lists_and_passes_include_what_is_loaded() {
    for (what, name) in
        [("ops", "toy.scale"), ("passes", "tidy-greedily"), ("rules", "tidy.negate_twice"), ("targets", "interp")]
    {
        assert!(
            opforge(&["list", what, "--load", "tests/files/toy.rules"]).1.lines().any(|line| line == name),
            "{what}"
        );
    }
    let lowered = opforge(&["opt", MODEL, "--convert-torch-to-linalg", "--canonicalize"]).1;
    assert!(lowered.contains("linalg.generic") && !lowered.contains("torch.aten"));
    assert_eq!(
        opforge(&["opt", MODEL, "--pass-pipeline=builtin.module(convert-torch-to-linalg, canonicalize)"]).1,
        lowered
    );
}

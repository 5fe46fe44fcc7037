//! The target `cuda` on a stand-in for NVIDIA's driver. `simulator.rs` runs its kernels.

use std::process::Command;

/// The status and the standard error of a run whose driver lacks this.
fn run_without(lacking: &str, flags: &[&str]) -> (Option<i32>, String) {
    let folder = tempfile::tempdir().unwrap();
    let mut cc = Command::new("cc");
    cc.args(["-shared", "-fPIC", "tests/gpu/driver.c", "-o"]).arg(folder.path().join("libcuda.so"));
    assert!(cc.status().unwrap().success());
    let done = Command::new(env!("CARGO_BIN_EXE_opforge"))
        .args(["run", "tests/gpu/wide.mlir", "--target", "cuda", "--inputs", "examples/spirals/points.safetensors"])
        .args(flags)
        .env("LD_LIBRARY_PATH", folder.path())
        .env("DRIVER", lacking)
        .output()
        .unwrap();
    (done.status.code(), String::from_utf8(done.stderr).unwrap())
}

#[test]
fn what_the_computer_lacks_is_named() {
    for (lacking, reason) in [
        ("version", "the driver is for CUDA 11.8, and opforge needs 12.3 or later"),
        ("device", "the CUDA driver finds no GPU"),
        ("chip", "the GPU is an sm_70, and opforge needs sm_80 or later"),
        ("memory", "the device has too little memory for"),
    ] {
        let (status, errors) = run_without(lacking, &[]);
        assert!(status == Some(1) && errors.contains(reason), "{lacking}: {errors}");
    }
}

#[test]
fn later_runs_replay_one_graph_and_allocate_nothing() {
    let (status, calls) = run_without("nothing", &["--bench", "5"]);
    assert_eq!(status, Some(0), "{calls}");
    let (first, later) = calls.split_once("replay\n").unwrap();
    let count = |text: &str, call: &str| text.lines().filter(|line| *line == call).count();
    assert!(count(first, "capture") >= 2 && count(first, "launch") <= 2 * count(first, "capture"), "{first}");
    assert!(count(later, "replay") >= 10, "{later}");
    assert_eq!(["launch", "capture", "allocate"].map(|call| count(later, call)), [0; 3], "{later}");
    assert_eq!(count(&calls, "free"), count(&calls, "allocate"));
}

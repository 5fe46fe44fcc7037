//! The flags that `opforge opt` shares with mlir-opt.

use super::command_line::{opforge, save};

fn opt(text: &str, flags: &[&str]) -> (i32, String, String) {
    let folder = tempfile::tempdir().unwrap();
    opforge(&[&["opt", &save(&folder, "test.mlir", text)], flags].concat())
}

const PARTS: &str = "func.func private @a()
// -----
// expected-error @below {{unknown op 'no.such'}}
no.such
// -----
func.func private @c()
";

#[test]
fn parts_are_separate_and_keep_their_line_numbers() {
    let (status, output, errors) = opt(PARTS, &["--split-input-file"]);
    assert!(status == 1 && errors.contains("test.mlir:4:1: error: unknown op"), "{errors}");
    assert_eq!((output.matches("module {").count(), output.matches("// -----").count()), (2, 2));
}

#[test]
fn diagnostics_must_be_exactly_those_expected() {
    let verify = |text: &str| opt(text, &["-split-input-file", "-verify-diagnostics"]);
    assert_eq!(verify(PARTS).0, 0);
    assert_eq!(verify(&PARTS.replace("@below", "@+1")).0, 0);
    for changed in [PARTS.replace("@below", ""), PARTS.replace("unknown op", "other")] {
        let (status, _, errors) = verify(&changed);
        assert!(status == 1 && errors.contains("unexpected error") && errors.contains("was not produced"), "{errors}");
    }
}

#[test]
fn unknown_dialects_are_kept_on_request() {
    let text = "module {\n  %0 = \"a.b\"() <{p = 1 : i32}> ({\n    \"a.end\"() : () -> ()\n  }) {q = #a.c<[1]>} : () -> !a.t<\"x\">\n}\n";
    assert_eq!(opt(text, &[]).0, 1);
    assert_eq!(opt(text, &["--allow-unregistered-dialect", "--canonicalize"]).1, text);
    assert_eq!(opt("\"arith.nothing\"() : () -> ()", &["--allow-unregistered-dialect"]).0, 1);
}

#[test]
fn locations_are_printed_on_request() {
    let text = "func.func @f() {\n  return loc(#at)\n}\n#at = loc(\"model.py\":7:3)\n";
    let output = opt(text, &["--mlir-print-debuginfo"]).1;
    assert!(output.contains("return loc(\"model.py\":7:3)") && output.contains("test.mlir\":1:1)"), "{output}");
    assert!(!opt(text, &[]).1.contains("loc("));
}

#[test]
fn each_pass_can_be_watched_and_timed() {
    let text = "func.func @f() { %0 = arith.constant 1 : i32  return }";
    let errors =
        opt(text, &["--canonicalize", "--mlir-print-ir-before-all", "--mlir-print-ir-after-all", "--mlir-timing"]).2;
    let (before, after) = errors.split_once("IR Dump After canonicalize").unwrap();
    assert!(
        before.contains("arith.constant") && !after.contains("arith.constant") && after.contains(" s  canonicalize"),
        "{errors}"
    );
}

#[test]
fn help_lists_every_pass() {
    let help = opforge(&["opt", "--help"]).1;
    assert!(opforge(&["list", "passes"]).1.lines().all(|pass| help.contains(&format!("--{pass}"))));
}

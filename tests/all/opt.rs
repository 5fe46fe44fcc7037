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

#[test]
fn an_expected_error_may_hold_regular_expressions() {
    let verify = |text: &str| opt(&format!("// expected-error-re @+1 {text}\nno.such"), &["--verify-diagnostics"]);
    assert_eq!(verify("{{unknown {{[a-z]+}} 'no.{{.*}}'}}").0, 0);
    assert_eq!(verify("{{unknown {{[0-9]+}} 'no.such'}}").0, 1);
    assert_eq!(verify("{{unknown .. 'no.such'}}").0, 1);
    assert!(verify("{{unknown {{(}} op}}").2.contains("no regular expression"));
}

#[test]
fn the_region_of_an_unknown_op_is_a_graph() {
    let graph = |ops: &str| {
        let text = format!("\"a.graph\"() ({{ {ops} }}) : () -> ()");
        opt(&text, &["--allow-unregistered-dialect", "--canonicalize", "--cse", "--sccp", "--remove-dead-values"])
    };
    let (status, output, errors) =
        graph("%sum = arith.addi %held, %held : i32  %held = \"a.hold\"(%sum) : (i32) -> i32");
    assert!(status == 0 && output.contains("arith.addi %1, %1"), "{output}{errors}");
    assert_eq!(graph("\"a.use\"(%x) : (i32) -> ()  %x = arith.constant 1 : i32").0, 0);
    assert_eq!(graph("\"a.use\"(%x) : (i32) -> ()  %x = \"a.x\"() : () -> i32  ^b: \"a.end\"() : () -> ()").0, 1);
}

#[test]
fn a_nested_pass_runs_only_where_it_is_nested() {
    let text = "func.func @a() { %0 = arith.constant 1 : i32  return }
      llvm.func @b() { %0 = llvm.mlir.constant(2 : i32) : i32  llvm.return }
      module { func.func @c() { %0 = arith.constant 3 : i32  return } }
      func.func @d() { %0 = arith.constant 4 : i32  call @a() : () -> ()  return }";
    for (nest, left) in [
        ("cse", ""),
        ("func.func(cse)", "23"),
        ("llvm.func(cse)", "134"),
        ("any(cse)", ""),
        ("builtin.module(cse)", "124"),
        ("builtin.module(func.func(cse)), llvm.func(cse)", "14"),
        ("builtin.module(llvm.func(cse))", "1234"),
    ] {
        let (_, output, errors) = opt(text, &[&format!("--pass-pipeline=builtin.module({nest})"), "--verify-each"]);
        let found: String = ('1'..='4').filter(|n| output.contains(&format!("{n} : i32"))).collect();
        assert_eq!(found, left, "{nest}");
        let places = ["@a", "@b", "@c", "@d"].map(|name| output.find(name).expect(&errors));
        assert!(places.is_sorted(), "{output}");
    }
    assert_eq!(opt(text, &["--pass-pipeline=builtin.module(scf.for(cse))"]).0, 2);
}

#[test]
fn ops_outside_the_nesting_survive_a_pass_on_large_modules() {
    let constants: String = (0..900).map(|n| format!("%{n} = arith.constant {n} : i32\n")).collect();
    let inner = format!("module {{ func.func @f() {{ {constants} return }} }}\n").repeat(2);
    let text = format!("{inner} func.func private @g() {{ %0 = arith.constant 1 : i32  return }}");
    let output = opt(&text, &["--pass-pipeline=builtin.module(builtin.module(inline))"]).1;
    assert!(output.contains("@g") && output.matches("arith.constant").count() == 1, "{output}");
}

#[test]
fn flags_take_the_spellings_of_mlir_opt() {
    let text = "func.func @f() { %0 = arith.constant 1 : i32  return }";
    let plain = opt(text, &[]);
    for flag in [
        "--verify-each=0",
        "--verify-each=True",
        "--mlir-print-op-generic=false",
        "--mlir-print-local-scope",
        "--verify-roundtrip",
        "--buffer-deallocation-pipeline=private-function-dynamic-ownership=True",
        "--one-shot-bufferize=analysis-heuristic=top-down test-analysis-only=0 allow-unknown-ops=True",
        "--inline=default-pipeline='' max-iterations=2",
    ] {
        assert_eq!(opt(text, &[flag]), plain, "{flag}");
    }
    assert_eq!(opt(text, &["--mlir-print-op-generic=true"]), opt(text, &["--mlir-print-op-generic"]));
    assert_eq!(opt(text, &["--canonicalize=max-num-rewrites=-1"]), opt(text, &["--inline"]));
    assert!(opforge(&["opt", "--version"]).1.contains(env!("CARGO_PKG_VERSION")));
    let errors = opt(text, &["--canonicalize", "--cse", "--mlir-print-ir-after=cse"]).2;
    assert!(errors.matches("IR Dump").count() == 1 && errors.contains("After cse"), "{errors}");
    let parts = opt("func.func private @a()\n// ==\nfunc.func private @a()", &["--split-input-file=// =="]).1;
    assert_eq!((parts.matches("@a").count(), parts.matches("// -----").count()), (2, 1));
}

#[test]
fn an_option_that_would_not_be_honoured_is_refused() {
    for flag in [
        "--canonicalize=region-simplify=bogus",
        "--canonicalize=max-num-rewrites=1",
        "--one-shot-bufferize=test-analysis-only",
        "--one-shot-bufferize=dialect-filter=tensor",
        "--inline=default-pipeline=sccp",
    ] {
        let (status, _, errors) = opt("", &[flag]);
        assert!(status == 2 && errors.contains("can only be"), "{flag}: {errors}");
    }
}

#[test]
fn an_open_dialect_keeps_the_ops_that_it_does_not_declare() {
    let text = "module {\n  %0 = \"nvvm.other\"() : () -> !nvvm.other\n  nvvm.barrier0\n}\n";
    assert_eq!(opt(text, &[]).0, 1);
    assert_eq!(opt(text, &["--allow-unregistered-dialect"]).1, text);
}

#[test]
fn a_gpu_kernel_keeps_its_effects_and_its_own_module() {
    let text = "gpu.module @device { gpu.func @kernel(%out: memref<8xindex>) kernel {
      %a = gpu.thread_id x  %b = gpu.thread_id x  %unused = gpu.block_id x
      %barriers = nvgpu.mbarrier.create -> <memorySpace = 3>
      memref.store %a, %out[%b] : memref<8xindex>  gpu.barrier  gpu.return } }";
    let output = opt(text, &["--cse", "--canonicalize"]).1;
    assert!(output.starts_with("module {\n  gpu.module @device"), "{output}");
    let kept = ["gpu.thread_id", "gpu.block_id", "gpu.barrier", "!nvgpu.mbarrier.group<"];
    assert_eq!(kept.map(|name| output.matches(name).count()), [1, 0, 1, 1], "{output}");
    // MLIR would drop a name that stood among the properties.
    assert!(opt(text, &["--mlir-print-op-generic"]).1.contains("\"gpu.func\"() ({"));
}

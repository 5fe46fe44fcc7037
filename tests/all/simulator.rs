//! The target `cuda-sim`: its reports, kernels that are written in the gpu dialect, and the pipeline's own.

use super::support::*;
use opforge::engine::Diagnostic;
use opforge::engine::ir::Tensor;
use opforge::{Compiler, Emit, Settings};

/// With one multiprocessor to fill, a small program gets the tiles of a large one.
const SMALL: &str = "target small: cuda_sim { fn multiprocessors() = 1 }\n";

fn settings_for(target: &str, arch: &str) -> Settings {
    let mut settings = Settings::for_target(target);
    (settings.arch, settings.verify_each) = (arch.to_owned(), true);
    settings
}

/// Runs each function of a file in `tests/simulator`, as the comments before it say.
fn check_file(name: &str) {
    let (compiler, text) = (Compiler::new(), std::fs::read_to_string(format!("tests/simulator/{name}.mlir")).unwrap());
    let (mut expected, mut reported, mut count) = (Vec::<f64>::new(), Vec::<&str>::new(), 0);
    for line in text.lines() {
        let numbers = line.strip_prefix("// gives:").into_iter().flat_map(str::split_whitespace);
        expected.extend(numbers.map(|number| number.parse::<f64>().unwrap()));
        reported.extend(line.strip_prefix("// reports: "));
        let Some((entry, _)) = line.strip_prefix("func.func @").and_then(|rest| rest.split_once('(')) else { continue };
        let mut settings = settings_for("cuda-sim", "native");
        settings.entry = Some(entry.to_owned());
        let outcome = run(&compiler, &text, &[], &settings);
        if reported.is_empty() {
            let results = outcome.unwrap_or_else(|error| panic!("@{entry}: {error}"));
            assert_eq!(results.iter().flat_map(values).collect::<Vec<_>>(), expected, "@{entry}");
            settings.target = "cuda".to_owned();
            compiler.emit(compiler.parse(name, &text).unwrap(), Emit::Ptx, &settings).unwrap();
        } else {
            let error = outcome.expect_err(entry);
            let shown = error.to_string();
            assert!(error.place.is_some() && reported.iter().all(|part| shown.contains(part)), "@{entry}: {shown}");
        }
        (expected, reported, count) = (Vec::new(), Vec::new(), count + 1);
    }
    assert!(count > 0);
}

#[test]
fn races_are_reported_unless_something_orders_the_accesses() {
    check_file("races");
}

#[test]
fn barriers_that_not_all_threads_reach_are_reported() {
    check_file("barriers");
}

#[test]
fn stray_and_misaligned_accesses_are_reported() {
    check_file("bounds");
}

#[test]
fn fragments_lie_as_the_manual_says() {
    check_file("fragments");
}

#[test]
fn threads_exchange_and_combine_values() {
    check_file("collectives");
}

#[test]
fn written_programs_run_or_are_refused() {
    check_file("programs");
}

struct Case {
    text: String,
    inputs: Vec<Tensor>,
}

impl Case {
    /// `body` computes `%r` from `%a0`, `%a1`, …, whose types are `!t0`, `!t1`, …. The last shape is that of `!r`.
    fn new(element: &str, shapes: &[&[usize]], body: &str) -> Self {
        let alias = |name: &str, shape: &[usize]| format!("!{name} = !torch.vtensor<{shape:?},{element}>\n");
        let (result, given) = shapes.split_last().unwrap();
        let aliases: String = given.iter().enumerate().map(|(at, shape)| alias(&format!("t{at}"), shape)).collect();
        let arguments = (0..given.len()).map(|at| format!("%a{at}: !t{at}")).collect::<Vec<_>>().join(", ");
        let function = format!("func.func @main({arguments}) -> !r {{\n{body}\nreturn %r : !r\n}}");
        let input = |(shape, seed): (&&[usize], u64)| tensor(element, shape, &values(&random(shape, seed)));
        Self { text: aliases + &alias("r", result) + &function, inputs: given.iter().zip(1..).map(input).collect() }
    }

    fn product(element: &str, [m, k, n]: [usize; 3]) -> Self {
        Self::new(element, &[&[m, k], &[k, n], &[m, n]], "%r = torch.aten.mm %a0, %a1 : !t0, !t1 -> !r")
    }

    /// Both factors are transposed.
    fn turned_product(element: &str, [m, k, n]: [usize; 3]) -> Self {
        let [a, b] = [[m, k], [k, n]].map(|shape| format!("!torch.vtensor<{shape:?},{element}>"));
        let body = format!(
            "%a = torch.aten.t %a0 : !t0 -> {a}\n%b = torch.aten.t %a1 : !t1 -> {b}
            %r = torch.aten.mm %a, %b : {a}, {b} -> !r"
        );
        Self::new(element, &[&[k, m], &[n, k], &[m, n]], &body)
    }

    fn attention(element: &str, [queries, keys, depth]: [usize; 3], is_causal: bool) -> Self {
        let body = format!(
            "%none = torch.constant.none\n%zero = torch.constant.float 0.0\n%no = torch.constant.bool false
            %is_causal = torch.constant.bool {is_causal}
            %r = torch.aten.scaled_dot_product_attention %a0, %a1, %a2, %none, %zero, %is_causal, %none, %no
              : !t0, !t1, !t2, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !r"
        );
        let (query, key) = ([1, 1, queries, depth], [1, 1, keys, depth]);
        Self::new(element, &[&query, &key, &key, &query], &body)
    }

    fn run(&self, compiler: &Compiler, settings: &Settings) -> Result<Vec<f64>, Diagnostic> {
        let mut program = compiler.compile(compiler.parse("test.mlir", &self.text)?, settings)?;
        Ok(values(&program.run(&self.inputs)?[0]))
    }

    fn check(&self, tolerance: f64) {
        let compiler = loaded(SMALL);
        let expected = self.run(&compiler, &Settings::for_target("interp")).unwrap();
        for (target, arch) in [("cuda-sim", "sm_80"), ("cuda-sim", "sm_90"), ("small", "sm_80"), ("small", "sm_90")] {
            let context = format!("{target} on {arch}:\n{}", self.text);
            let got = self.run(&compiler, &settings_for(target, arch));
            assert_close(&got.unwrap_or_else(|error| panic!("{context}\n{error}")), &expected, tolerance, &context);
        }
    }
}

/// The sums are exact in f32, so their order does not show.
#[test]
fn products_match_the_interpreter() {
    Case::product("f16", [70, 200, 40]).check(0.0);
    Case::product("bf16", [130, 24, 264]).check(0.0);
    Case::product("f32", [37, 75, 41]).check(0.0);
    Case::turned_product("bf16", [72, 136, 40]).check(0.0);
}

#[test]
fn attention_matches_the_interpreter() {
    Case::attention("f16", [130, 140, 16], false).check(4e-3);
    Case::attention("bf16", [70, 150, 24], true).check(3e-2);
    Case::attention("f32", [33, 70, 20], false).check(1e-5);
}

/// `cuda` has an arena, which `cuda-sim` usually goes without.
#[test]
fn kernels_read_and_write_in_an_arena() {
    let body = "%s = torch.aten.sign %a1 : !t1 -> !t1\n%x = torch.aten.mm %a0, %s : !t0, !t1 -> !r
        %y = torch.aten.sign %x : !r -> !r\n%z = torch.aten.mm %y, %s : !r, !t1 -> !r
        %w = torch.aten.sign %z : !r -> !r\n%r = torch.aten.mm %w, %s : !r, !t1 -> !r";
    let case = Case::new("f16", &[&[37, 21], &[21, 21], &[37, 21]], body);
    let compiler = loaded("target packed: cuda_sim { fn has_arena() = true }");
    let expected = case.run(&compiler, &Settings::for_target("interp")).unwrap();
    for arch in ["sm_80", "sm_90"] {
        assert_eq!(case.run(&compiler, &settings_for("packed", arch)).unwrap(), expected, "{arch}");
    }
}

#[test]
fn attention_without_keys_reads_none() {
    let mut case = Case::attention("f16", [9, 0, 16], false);
    case.text = case.text.replace("[1, 1, 0, 16]", "[1, 1, ?, 16]");
    for arch in ["sm_80", "sm_90"] {
        assert_eq!(case.run(&Compiler::new(), &settings_for("cuda-sim", arch)).unwrap(), [0.0; 9 * 16]);
    }
}

/// A failed check ends its thread, and on a GPU the others would then wait for it for ever.
#[test]
fn no_kernel_with_a_check_waits_at_an_mbarrier() {
    for (operation, waits) in [("mul.Tensor", true), ("floor_divide", false)] {
        let expression = format!("{operation}(_to_copy(mm(a, a), 4, non_blocking: false), b)");
        let (compiler, text) = torch_program(&expression, &["[64,64],f16", "[64],si64"], "[64,64],si64");
        let module = compiler.parse("test.mlir", &text).unwrap();
        let ptx = String::from_utf8(compiler.emit(module, Emit::Ptx, &settings_for("cuda", "sm_90")).unwrap()).unwrap();
        assert_eq!((ptx.matches(".entry").count(), ptx.contains("mbarrier")), (1, waits), "{operation}");
    }
}

#[test]
fn the_real_kernels_are_reported_without_a_barrier_or_a_wait() {
    let (product, attention) = (Case::product("f16", [130, 520, 72]), Case::attention("f16", [130, 400, 16], false));
    for (arch, removed, report) in [
        ("sm_80", "gpu.barrier()", "race in shared memory"),
        ("sm_80", "nvvm.cp.async.wait.group(_)", "after a write by an asynchronous copy"),
        ("sm_80", "nvvm.cp.async.commit.group()", "after a write by an asynchronous copy"),
        ("sm_90", "gpu.barrier()", "race in shared memory"),
        ("sm_90", "nvvm.bar.warp.sync(_)", "race in shared memory"),
        ("sm_90", "nvvm.mbarrier.try_wait.parity(..)", "race in shared memory"),
        ("sm_90", "nvvm.mbarrier.arrive(..)", "deadlock"),
        ("sm_90", "ptx.copy_tile(..)", "deadlock"),
        ("sm_90", "nvvm.wgmma.fence.aligned()", "without a fence"),
        ("sm_90", "nvvm.wgmma.wait.group.sync.aligned(_)", "product"),
    ] {
        let compiler = loaded(&format!("{SMALL}rules gpu_to_nvvm {{ rule removed: {removed} => [] }}"));
        for case in [&product, &attention] {
            let error = case.run(&compiler, &settings_for("small", arch)).expect_err(removed);
            let is_whole = error.place.is_some() && error.message.contains("of the kernel");
            assert!(is_whole && error.message.contains(report), "{removed} on {arch}: {error}");
        }
    }
}

#[test]
fn warps_that_leave_the_others_alone_are_reported() {
    let no_turn = "rule removed: nvvm.barrier.arrive(..) => []";
    let idle_warp = "rule skipped: ptx.wgmma(sums, ..) where !(parent(root) is scf.if) =>
        changed_if(gpu.thread_id(\"x\") < 224, sums, || rebuild(root, operands(root), types(results)))";
    for (case, rule, report) in [
        (Case::attention("f16", [130, 400, 16], false), no_turn, "wait here for 128 more at barrier 1"),
        (Case::product("f16", [64, 64, 64]), idle_warp, "divergent warpgroup: warp 7"),
    ] {
        let compiler = loaded(&format!("{SMALL}rules gpu_to_nvvm {{ {rule} }}"));
        let error = case.run(&compiler, &settings_for("small", "sm_90")).expect_err(rule);
        assert!(error.message.contains(report), "{error}");
    }
}

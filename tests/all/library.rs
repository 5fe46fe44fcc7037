//! `compile --emit so` and `--emit obj`, called by the C programs in `tests/library`.

use super::command_line::{opforge, save};
use super::docs::blocks;
use std::path::Path;
use std::process::Command;
use tempfile::{TempDir, tempdir};

const KINDS: &str = "tests/library/kinds.mlir";

fn path(folder: &TempDir, name: &str) -> String {
    folder.path().join(name).display().to_string()
}

/// What the script prints. It runs in `folder`, finds `opforge`, and has `tests/library` as `$TESTS`.
fn shell(folder: &TempDir, script: &str) -> String {
    let programs = Path::new(env!("CARGO_BIN_EXE_opforge")).parent().unwrap().display();
    let mut command = Command::new("sh");
    command.args(["-ec", script]).current_dir(folder).env("PATH", format!("{programs}:{}", env!("PATH")));
    let done = command.env("TESTS", std::path::absolute("tests/library").unwrap()).output().unwrap();
    assert!(done.status.success(), "{script}\n{}: {}", done.status, String::from_utf8_lossy(&done.stderr));
    String::from_utf8(done.stdout).unwrap()
}

/// A folder with `layer-api.so` or `layer-api.o`.
fn with_layer(kind: &str, ending: &str) -> TempDir {
    let folder = tempdir().unwrap();
    let row = |k: i32| (0..80).map(|column| ((3 * k + 5 * column) % 7 - 3) as f32).collect::<Vec<_>>();
    let weights = format!("{:?}", (0..96).map(row).collect::<Vec<_>>());
    save(&folder, "layer.mlir", include_str!("../library/layer.mlir").replace("WEIGHTS", &weights));
    shell(&folder, &format!("opforge compile layer.mlir --emit {kind} -o layer-api.{ending}"));
    folder
}

fn run_c(folder: &TempDir, name: &str, linked: &str) {
    shell(folder, &format!(r#"cc -O1 -Wall -Werror -I. "$TESTS/{name}.c" {linked} -pthread -lm -o test; ./test"#));
}

#[test]
fn several_threads_call_one_model_at_once() {
    run_c(&with_layer("so", "so"), "threads", "./layer-api.so");
}

#[test]
fn two_libraries_in_one_process_take_every_kind_of_value() {
    for (kind, ending) in [("so", "so"), ("obj", "o")] {
        let folder = with_layer(kind, ending);
        shell(&folder, &format!(r#"opforge compile "$TESTS/kinds.mlir" --emit {kind} -o kinds.{ending}"#));
        run_c(&folder, "kinds", &format!("./kinds.{ending} ./layer-api.{ending}"));
    }
}

#[test]
fn memory_is_used_again_and_given_back() {
    let wraps = ["malloc", "calloc", "aligned_alloc", "realloc", "free", "mmap", "munmap"];
    run_c(&with_layer("obj", "o"), "memory", &format!("layer-api.o -Wl,--wrap={}", wraps.join(",--wrap=")));
}

#[test]
fn a_library_survives_dlclose_and_fork() {
    run_c(&with_layer("so", "so"), "lifetime", "-ldl");
}

#[test]
fn a_library_needs_only_libc_and_shows_only_its_functions() {
    let folder = with_layer("so", "so");
    let dynamic = shell(&folder, "readelf --dynamic layer-api.so");
    let needed: Vec<_> = dynamic.lines().filter(|line| line.contains("(NEEDED)")).collect();
    let is_of_libc = |line: &&str| ["[libc.", "[libm.", "[libpthread.", "[ld-"].iter().any(|name| line.contains(name));
    assert!(!needed.is_empty() && needed.iter().all(is_of_libc), "{needed:?}");
    assert_eq!(
        shell(&folder, "nm --dynamic --defined-only layer-api.so | cut -d ' ' -f 3"),
        "layer_api_load\nlayer_api_release\nlayer_api_run\nlayer_api_unload\n"
    );
    shell(
        &folder,
        "mkdir again; opforge compile layer.mlir --emit so -o again/layer-api.so; cmp layer-api.so again/*.so",
    );
}

#[test]
fn any_name_gives_a_header_for_c_and_cpp() {
    let folder = tempdir().unwrap();
    let empty = save(&folder, "empty.mlir", "func.func @main() { return }");
    let names = [
        ("3d é\"*.so.1.2", &[][..], "3d é\"*.h", "model_3d"),
        ("net.v2.so", &[], "net.v2.h", "net_v2"),
        ("-", &["--name", "opforge"], "-.h", "opforge"),
    ];
    for (file, flags, header, name) in names {
        let (status, _, errors) =
            opforge(&[&["compile", &empty, "--emit", "so", "-o", &path(&folder, file)], flags].concat());
        assert_eq!(status, 0, "{errors}");
        std::fs::rename(path(&folder, file), path(&folder, "named.so")).unwrap();
        std::fs::rename(path(&folder, header), path(&folder, "named.h")).unwrap();
        let body = format!(
            "{name}_model *model; const opforge_tensor *results;
             return {name}_load(1, &model).code || {name}_run(model, NULL, 0, &results).code;"
        );
        save(&folder, "main.c", format!("#include \"named.h\"\n#include \"named.h\"\nint main(void) {{ {body} }}\n"));
        for compiler in ["cc -std=c99", "c++ -x c++ -std=c++11"] {
            shell(&folder, &format!("{compiler} -Wall -Wextra -pedantic -Werror main.c -x none ./named.so; ./a.out"));
        }
    }
}

#[test]
fn a_refusal_says_why_and_leaves_the_old_files() {
    let folder = tempdir().unwrap();
    let (library, header) = (save(&folder, "old.so", "old"), save(&folder, "old.h", "old"));
    let (blocked, directory) = (save(&folder, "blocked.so", "old"), path(&folder, "blocked.h"));
    std::fs::create_dir(&directory).unwrap();
    let foreign = if cfg!(target_arch = "x86_64") { "aarch64" } else { "x86-64-v3" };
    let refusals: [(&[&str], _, _); 9] = [
        (&[], 2, "`-o` must name a regular file"),
        (&["-o", "-"], 2, "`-o` must name a regular file"),
        (&["-o", &directory], 2, "`-o` must name a regular file"),
        (&["-o", &header], 2, "`-o` names the library"),
        (&["-o", &library, "--target", "interp"], 1, "the target `interp` generates no code"),
        (&["-o", &library, "--cc", "no-such-cc"], 1, "there is no program `no-such-cc`"),
        (&["-o", &library, "--cc", "false"], 1, "`false` has failed"),
        (&["-o", &library, "--cc", "cc", "--arch", foreign], 1, "`cc` compiles for"),
        (&["-o", &blocked], 1, "blocked.h"),
    ];
    for (flags, expected, reason) in refusals {
        let (status, output, errors) = opforge(&[&["compile", KINDS, "--emit", "so"], flags].concat());
        assert!(status == expected && output.is_empty() && errors.contains(reason), "{flags:?}: {status} {errors}");
    }
    assert_eq!(shell(&folder, "ls -A | wc -l; cat old.so old.h blocked.so"), "4\noldoldold");
    let (status, _, errors) = opforge(&["run", KINDS, "--arch", foreign]);
    assert!(status == 1 && errors.contains("this computer cannot run code for that architecture"), "{errors}");
}

/// The numbers on the page are PyTorch's, from `examples/spirals/points.safetensors`.
#[test]
fn the_example_of_the_page_prints_what_it_shows() {
    let (page, folder) = (include_str!("../../docs/library.md"), tempdir().unwrap());
    std::os::unix::fs::symlink(std::path::absolute("examples").unwrap(), folder.path().join("examples")).unwrap();
    save(&folder, "main.c", blocks(page, "c")[0]);
    let scripts = blocks(page, "sh");
    assert_eq!(scripts.len(), 2);
    for script in scripts {
        assert_eq!(shell(&folder, script), blocks(page, "text")[0]);
    }
}

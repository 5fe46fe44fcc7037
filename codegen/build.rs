//! Links the parts of LLVM that opforge uses. Loading the whole shared library would cost every command 20 ms and
//! 40 MB, so on Linux they are linked in where LLVM has its static libraries.

use std::process::Command;

const COMPONENTS: [&str; 7] = ["x86", "aarch64", "nvptx", "amdgpu", "orcjit", "passes", "irreader"];

fn ask(config: &str, words: &[&str]) -> Option<String> {
    let output = Command::new(config).args(words).output().ok().filter(|output| output.status.success())?;
    Some(String::from_utf8(output.stdout).ok()?.trim().to_owned())
}

fn main() {
    println!("cargo:rerun-if-env-changed=LLVM_SYS_221_PREFIX");
    let stated = std::env::var("LLVM_SYS_221_PREFIX").map(|prefix| format!("{prefix}/bin/llvm-config"));
    let mut configs = stated.into_iter().chain(["llvm-config-22", "llvm-config"].map(str::to_owned));
    let Some(config) =
        configs.find(|config| ask(config, &["--version"]).is_some_and(|version| version.starts_with("22.")))
    else {
        return println!("cargo::error=opforge needs LLVM 22; scripts/install-dependencies installs it");
    };
    println!("cargo:rustc-link-search=native={}", ask(&config, &["--libdir"]).unwrap_or_default());
    let libraries = |kind| ask(&config, &[&[kind, "--libs"], &COMPONENTS[..]].concat());
    let is_linux = std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|os| os == "linux");
    let (kind, names) = match libraries("--link-static").filter(|_| is_linux) {
        Some(names) => ("static:-bundle", names),
        None => ("dylib", libraries("--link-shared").unwrap_or_default()),
    };
    names.split_whitespace().for_each(|name| println!("cargo:rustc-link-lib={kind}={}", name.trim_start_matches("-l")));
    if kind != "dylib" {
        // By their full names, since the short ones come with development packages that LLVM's does not bring.
        for name in ["libstdc++.so.6", "libz.so.1", "libzstd.so.1"] {
            println!("cargo:rustc-link-lib=dylib:+verbatim={name}");
        }
    }
}

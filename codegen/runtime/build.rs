//! Compiles the runtime for this computer. A library gets the same files, compiled for its own processor.

fn main() {
    println!("cargo:rerun-if-changed=c");
    let files = ["pool", "heap", "frame", "model", "ops"].map(|name| format!("c/{name}.c"));
    cc::Build::new().std("gnu11").opt_level(3).files(files).compile("opforge_runtime");
}

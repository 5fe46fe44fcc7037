//! The syntax and the verifier of each dialect, from the files in `tests/dialects`.
//!
//! `NAME.mlir` is written as opforge prints it. Each part of `NAME.invalid.mlir` starts with what its error must say.
//! `.ci/peer-syntax` has mlir-opt confirm which of them are valid.

use super::support::optimized;
use opforge::Compiler;

fn files(invalid: bool) -> Vec<(String, String)> {
    let paths = std::fs::read_dir("tests/dialects").unwrap().map(|entry| entry.unwrap().path().display().to_string());
    let files: Vec<_> = paths
        .filter(|path| path.ends_with(".invalid.mlir") == invalid)
        .map(|path| (std::fs::read_to_string(&path).unwrap(), path))
        .collect();
    assert!(!files.is_empty());
    files
}

#[test]
fn every_op_is_printed_as_it_is_read() {
    let compiler = Compiler::new();
    for (text, path) in files(false) {
        let printed = optimized(&compiler, &text, &[]);
        assert_eq!(printed.lines().zip(text.lines()).find(|(printed, read)| printed != read), None, "{path}");
        assert_eq!(printed.len(), text.len(), "{path}");
    }
}

#[test]
fn every_verifier_condition_refuses() {
    let compiler = Compiler::new();
    for (text, path) in files(true) {
        for part in text.split("// -----") {
            let reason =
                part.trim_start().strip_prefix("// refused: ").and_then(|rest| rest.lines().next()).expect(part);
            let error = compiler.parse(&path, part).err().unwrap_or_else(|| panic!("{path} has a valid part:{part}"));
            assert!(error.message.contains(reason), "{error}\nin {part}");
        }
    }
}

//! The syntax and the verifier of each dialect, from the files in `tests/dialects`.
//!
//! `NAME.mlir` is written as opforge prints it. Each part of `NAME.invalid.mlir` starts with what its error must say.
//! In `NAME.run.mlir`, a comment before each function gives its results or its error. One before that, as in
//! `// after: PASSES leaves no TEXT`, has the function run again after those passes.
//! `.ci/peer-syntax` has mlir-opt confirm which of them are valid.

use super::support::*;
use opforge::{Compiler, Settings};

/// The text and the path of each file that is called `NAME.SUFFIX`.
fn files(suffix: &str) -> Vec<(String, String)> {
    let paths = std::fs::read_dir("tests/dialects").unwrap().map(|entry| entry.unwrap().path().display().to_string());
    let wanted = paths.filter(|path| path.split_once('.').unwrap().1 == suffix);
    let files: Vec<_> = wanted.map(|path| (std::fs::read_to_string(&path).unwrap(), path)).collect();
    assert!(!files.is_empty());
    files
}

#[test]
fn every_op_is_printed_as_it_is_read() {
    let compiler = Compiler::new();
    for (text, path) in files("mlir") {
        let printed = optimized(&compiler, &text, &[]);
        assert_eq!(printed.lines().zip(text.lines()).find(|(printed, read)| printed != read), None, "{path}");
        assert_eq!(printed.len(), text.len(), "{path}");
    }
}

#[test]
fn every_verifier_condition_refuses() {
    let compiler = Compiler::new();
    for (text, path) in files("invalid.mlir") {
        for part in text.split("// -----") {
            let reason =
                part.trim_start().strip_prefix("// refused: ").and_then(|rest| rest.lines().next()).expect(part);
            let error = compiler.parse(&path, part).err().unwrap_or_else(|| panic!("{path} has a valid part:{part}"));
            assert!(error.message.contains(reason), "{error}\nin {part}");
        }
    }
}

/// The module after the passes of a line `PASSES leaves no TEXT`, which must hold for the function `name`.
fn transformed(compiler: &Compiler, text: &str, line: &str, name: &str) -> String {
    let (passes, gone) = line.split_once(" leaves no ").unwrap();
    let module = optimized(compiler, text, &passes.split(", ").collect::<Vec<_>>());
    let function = module.split_once(&format!("@{name}(")).expect(&module).1.split("func.func").next().unwrap();
    assert!(!function.contains(gone), "@{name} still has {gone} after {passes}");
    module
}

#[test]
fn functions_give_what_their_comments_say() {
    let compiler = Compiler::new();
    for (text, path) in files("run.mlir") {
        let comments = text.match_indices("\n// gives: ").chain(text.match_indices("\n// fails: "));
        for (at, marker) in comments {
            let (expected, rest) = text[at + marker.len()..].split_once('\n').unwrap();
            let name = rest.split(['@', '(']).nth(1).unwrap();
            let passes = text[..at].rsplit('\n').next().and_then(|line| line.strip_prefix("// after: "));
            let transformed =
                passes.map(|line| (transformed(&compiler, &text, line, name), Settings::for_target("interp"), 1e-4));
            for (text, mut settings, tolerance) in
                every_target().into_iter().map(|settings| (text.clone(), settings, 1e-6)).chain(transformed)
            {
                settings.entry = Some(name.to_owned());
                let context = format!("@{name} of {path} on {}", settings.target);
                match run(&compiler, &text, &[], &settings) {
                    Err(error) => {
                        assert!(marker.contains("fails") && error.message.contains(expected), "{context}: {error}")
                    }
                    Ok(results) => {
                        let expected: Vec<f64> =
                            expected.split(' ').map(|number| number.parse().expect(&context)).collect();
                        assert_close(
                            &results.iter().flat_map(values).collect::<Vec<_>>(),
                            &expected,
                            tolerance,
                            &context,
                        );
                    }
                }
            }
        }
    }
}

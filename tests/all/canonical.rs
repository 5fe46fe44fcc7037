//! `canonicalize` against what mlir-opt makes of the files in `tests/canonical`. `.ci/peer-canonical` confirms that.

use super::support::*;
use opforge::Compiler;
use std::collections::BTreeMap;

/// The lines of each function, with the text of each constant in place of its name, and other names numbered anew.
fn without_constants(text: &str) -> Vec<String> {
    let describe = |function: &str| {
        let (mut names, mut lines) = (BTreeMap::<&str, String>::new(), String::new());
        for line in function.lines().map(str::trim) {
            if let Some((name, value)) =
                line.split_once(" = ").filter(|(_, op)| op.split(['(', ' ']).next().unwrap().ends_with(".constant"))
            {
                names.insert(&name[1..], format!("<{value}>"));
                continue;
            }
            let mut pieces = line.split('%');
            lines += pieces.next().unwrap();
            for piece in pieces {
                let (name, rest) = piece.split_at(piece.find(|c: char| !c.is_alphanumeric()).unwrap_or(piece.len()));
                let fresh = format!("%{}", names.values().filter(|name| name.starts_with('%')).count());
                lines += &format!("{}{rest}", names.entry(name).or_insert(fresh));
            }
            lines.push('\n');
        }
        lines
    };
    text.split("func.func").map(describe).collect()
}

#[test]
fn every_function_becomes_what_mlir_makes_of_it() {
    let (compiler, mut functions) = (Compiler::new().allowing_unregistered(true), 0);
    for path in std::fs::read_dir("tests/canonical").unwrap().map(|entry| entry.unwrap().path().display().to_string()) {
        let Some(stem) = path.strip_suffix(".expected.mlir") else { continue };
        let read = |path: &str, passes| {
            without_constants(&optimized(&compiler, &std::fs::read_to_string(path).unwrap(), passes))
        };
        let (found, expected) = (read(&format!("{stem}.mlir"), &["canonicalize"]), read(&path, &[]));
        found
            .iter()
            .zip(&expected)
            .for_each(|(found, expected)| assert!(found == expected, "{path}:\n{found}\nis not\n{expected}"));
        assert_eq!(found.len(), expected.len(), "{path}");
        functions += found.len();
    }
    assert!(functions > 100);
}

//! Runs the examples in the README and the docs.

use super::command_line::{opforge, save};
use super::support::*;
use opforge::engine::program::Builtin;

fn pages() -> Vec<String> {
    let entries = ["docs", "docs/tutorials"].into_iter().flat_map(|folder| std::fs::read_dir(folder).unwrap());
    let docs = entries.map(|entry| entry.unwrap().path()).filter(|path| path.is_file());
    docs.chain(["README.md".into()]).map(|path| std::fs::read_to_string(path).unwrap()).collect()
}

/// The language and the text of each block.
fn all_blocks(page: &str) -> impl Iterator<Item = (&str, &str)> {
    page.split("```").skip(1).step_by(2).filter_map(|block| block.split_once('\n'))
}

pub fn blocks<'a>(page: &'a str, language: &str) -> Vec<&'a str> {
    all_blocks(page).filter(|(own, _)| *own == language).map(|(_, text)| text).collect()
}

/// A block that starts with a line such as `// my.rules` is a file for the commands after it.
fn file_name(block: &str) -> Option<&str> {
    let name = block.lines().next()?.strip_prefix("// ")?;
    (!name.contains(' ') && matches!(name.rsplit_once('.')?.1, "ops" | "rules" | "mlir")).then_some(name)
}

/// The path and the lines of a block that starts with `// From PATH`.
fn quotation(block: &str) -> Option<(&str, &str)> {
    block.strip_prefix("// From ")?.split_once('\n')
}

#[test]
fn rules_in_a_page_load_together() {
    let loose_rules = |page: &String| -> String {
        let rules = blocks(page, "opforge").into_iter();
        rules.filter(|block| file_name(block).is_none() && quotation(block).is_none()).collect()
    };
    let files: Vec<_> = pages().iter().map(loose_rules).filter(|rules| !rules.is_empty()).collect();
    assert!(files.len() >= 2);
    files.iter().for_each(|rules| _ = loaded(rules));
}

#[test]
fn quoted_lines_are_in_their_files() {
    let pages = pages();
    let quotations: Vec<_> = pages.iter().flat_map(|page| blocks(page, "opforge")).filter_map(quotation).collect();
    assert!(!quotations.is_empty());
    for (path, lines) in quotations {
        assert!(std::fs::read_to_string(path).unwrap().contains(lines), "{path} lacks:\n{lines}");
    }
}

/// In the output that a page shows, `…` stands for any text. `folder` has the page's own files.
fn check_command(example: &str, folder: &std::path::Path) {
    let (command, shown) = example.split_once('\n').unwrap();
    let prefix = format!("{}{}", folder.display(), std::path::MAIN_SEPARATOR);
    let placed = |word: &str| if folder.join(word).is_file() { format!("{prefix}{word}") } else { word.to_owned() };
    let words: Vec<String> = command.split(' ').map(placed).collect();
    let (status, output, errors) = opforge(&words.iter().map(String::as_str).collect::<Vec<_>>());
    assert_eq!(status, i32::from(shown.contains("error:")), "{command}: {errors}");
    let printed = (output + &errors).replace(&prefix, "");
    let rest = shown.split('…').try_fold(&*printed, |rest, part| rest.split_once(part.trim()).map(|(_, rest)| rest));
    assert!(rest.is_some(), "{command} printed:\n{printed}");
}

#[test]
fn commands_print_what_the_page_shows() {
    let mut count = 0;
    for page in pages() {
        let folder = tempfile::tempdir().unwrap();
        for (language, block) in all_blocks(&page) {
            if let Some(name) = file_name(block) {
                save(&folder, name, block);
            } else if language == "console" {
                for example in block.split("$ opforge ").skip(1) {
                    check_command(example, folder.path());
                    count += 1;
                }
            }
        }
    }
    assert!(count >= 5);
}

#[test]
fn the_examples_of_the_language_page_compute_what_they_say() {
    let compiler = loaded(&blocks(&std::fs::read_to_string("docs/language.md").unwrap(), "opforge").concat());
    let text = "func.func @main(%x: tensor<?x2xf32>, %w: tensor<2xf32>) -> (tensor<?x2xf32>, tensor<?x2xf32>) {
      %0 = demo.rms_norm %x, %w {eps = 0.0} : tensor<?x2xf32>, tensor<2xf32>
      %1 = demo.softsign %x : tensor<?x2xf32>
      return %0, %1 : tensor<?x2xf32>, tensor<?x2xf32> }";
    let inputs = [tensor("f32", &[1, 2], &[1., -7.]), tensor("f32", &[2], &[5., 10.])];
    check_with(&compiler, text, &inputs, &[&[1., -14.], &[0.5, -0.875]], 1e-6);
    let power =
        "func.func @f(%x: f16) -> f16 { %2 = arith.constant 2.0 : f16  %0 = math.powf %x, %2 : f16  return %0 : f16 }";
    assert!(
        optimized(&compiler, power, &["reduce_strength", "compute_in_f32"]).contains("arith.mulf %arg0, %arg0 : f32")
    );
}

#[test]
fn the_reference_names_every_builtin() {
    let reference = std::fs::read_to_string("docs/language.md").unwrap();
    let missing: Vec<_> = Builtin::ALL
        .iter()
        .map(|builtin| builtin.name())
        .filter(|name| !reference.contains(&format!("`{name}(")))
        .collect();
    assert_eq!(missing, [""; 0]);
}

//! Runs the examples in the README and the docs.

use super::command_line::opforge;
use super::support::*;
use opforge::engine::program::Builtin;

fn pages() -> Vec<String> {
    let docs = std::fs::read_dir("docs").unwrap().map(|entry| entry.unwrap().path());
    docs.chain(["README.md".into()]).map(|path| std::fs::read_to_string(path).unwrap()).collect()
}

pub fn blocks<'a>(page: &'a str, language: &str) -> Vec<&'a str> {
    page.split("```").skip(1).step_by(2).filter_map(|block| block.strip_prefix(language)?.strip_prefix('\n')).collect()
}

#[test]
fn rules_in_a_page_load_together() {
    let files: Vec<_> =
        pages().iter().map(|page| blocks(page, "opforge").concat()).filter(|rules| !rules.is_empty()).collect();
    assert!(files.len() >= 2);
    files.iter().for_each(|rules| _ = loaded(rules));
}

/// In the output that a page shows, `…` stands for any text.
#[test]
fn commands_print_what_the_page_shows() {
    let pages = pages();
    let examples: Vec<_> = pages
        .iter()
        .flat_map(|page| blocks(page, "console"))
        .flat_map(|block| block.split("$ opforge ").skip(1))
        .collect();
    assert!(examples.len() >= 5);
    for example in examples {
        let (command, shown) = example.split_once('\n').unwrap();
        let (status, output, errors) = opforge(&command.split(' ').collect::<Vec<_>>());
        assert_eq!(status, i32::from(shown.contains("error:")), "{command}: {errors}");
        let printed = output + &errors;
        let rest =
            shown.split('…').try_fold(&*printed, |rest, part| rest.split_once(part.trim()).map(|(_, rest)| rest));
        assert!(rest.is_some(), "{command} printed:\n{printed}");
    }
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

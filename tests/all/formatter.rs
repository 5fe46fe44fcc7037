//! `opforge fmt`.

use super::command_line::{opforge, save};
use opforge::Compiler;
use opforge::engine::Source;

fn formatted(text: &str) -> String {
    let format = |text: &str| opforge_tools::format(&Source::new("test.rules", text)).unwrap();
    let once = format(text);
    assert_eq!(format(&once), once, "a second run changed it");
    once
}

#[test]
fn each_sign_is_spaced_by_what_it_does() {
    for line in [
        "fn -(a, b) = -a - -b[1..][..c, 0..-1] ** 2 ?? !f(..xs)",
        "fn f(x: T? = none) = g(|a, ..b| -a, || (b || c), | | [1], {size: 2, at: {}}, x @ y < z)",
        "#[approx] rule r<f: A, g: B>: f(const n, ..) where n is (a || b) => gen[i < n] (sum(k) { x[i, k] })",
        "op \"d.for\"<T: Any>(x: ..T; #[named] n: Unit) -> ..T: Pure + A { region cases*(i: index) ends d.y }",
        "op d.f(; n: i64) -> (a: f32, b: f32) { fold (1) => fold(xs, 0, f) }",
    ] {
        let crowded = ["-", "||", "|", "(", "[", "{", "}", "**", "@", ",", ":"].into_iter().fold(
            line.to_owned(),
            |text, sign| {
                if sign == "|" { text } else { text.replace(&format!("{sign} "), sign) }
            },
        );
        let loose = line.replace(' ', " \t ").replace('(', " ( ").replace(',', " ,").replace("..", " .. ");
        assert_eq!(formatted(&crowded), format!("{line}\n"));
        assert_eq!(formatted(&loose), format!("{line}\n"));
    }
}

#[test]
fn indentation_and_empty_lines_are_mended_and_comments_stay() {
    let text = "\u{feff}\r\n// Top.  \r\n\r\n\r\nrules a {   // Why.\r\n\r\n\t/// Docs.\r\n\
        rule r: f(x)\r\nwhere x => {\r\nlet y = [\r\nx\r\nfor x in xs\r\n];\r\n\
        if y { 1 }\r\nelse { \"a\\\r\n b\" }\r\n// Last.\r\n\r\n}\r\n}\r\n\r\n// End.";
    let expected = "// Top.\n\nrules a { // Why.\n  /// Docs.\n  rule r: f(x)\n    where x => {\n    \
        let y = [\n      x\n      for x in xs\n    ];\n    if y { 1 }\n    \
        else { \"a\\\n b\" }\n    // Last.\n  }\n}\n\n// End.\n";
    assert_eq!(formatted(text), expected);
    assert_eq!(formatted(" \n\n"), "");
    let aligned = "fn f() = long_name(1,\n                   2)\n";
    assert_eq!(formatted(aligned), aligned);
}

#[test]
fn long_lines_break_at_the_shallowest_good_place() {
    // Each capital stands for a name of 50 letters, and each `¶` for a break in place of a space.
    for marked in [
        "fn f(A) =¶  g(B, C)",
        "rule r: f(A, B)¶  where C => {\n  1\n}",
        "fn f() =\n  g(A, 1) && h(B, 2)¶    && C",
        "fn f() = {\n  if A { B }¶  else { C }\n}",
        "fn f() = {\n  [g(A, B)¶    for x in C]\n}",
        "fn f() = {\n  g(A,¶    h(B, C))\n}",
        "fn f() = {¶  let x = A;¶  let y = B;¶  C¶}",
        "/// A B¶/// C and\nfn f() = 1",
    ] {
        let marked = ["A", "B", "C"].iter().fold(marked.to_owned(), |text, name| text.replace(name, &name.repeat(50)));
        let joined = marked.split('¶').map(|part| part.trim_start_matches(' ')).collect::<Vec<_>>().join(" ");
        assert_eq!(formatted(&joined.replace(" /// ", " ")), marked.replace('¶', "\n") + "\n");
    }
    let (code, long) = ("fn f() = 1", "x".repeat(112));
    assert_eq!(formatted(&format!("{code} // {long}")), format!("// {long}\n{code}\n"));
    let unbreakable = format!("fn f() = fail(\"{long} {long}\")\n");
    assert_eq!(formatted(&unbreakable), unbreakable);
}

/// Sorted, since a comment may move above its line.
fn letters(text: &str) -> Vec<u8> {
    let mut letters: Vec<_> = text.bytes().filter(|&byte| !byte.is_ascii_whitespace() && byte != b'/').collect();
    letters.sort_unstable();
    letters
}

#[test]
fn the_built_in_files_survive_losing_their_layout() {
    let compiler = Compiler::new();
    for source in compiler.context().program.sources.iter().step_by(8) {
        let unindented: Vec<_> = source.text.lines().map(str::trim_start).collect();
        let text = formatted(&unindented.join("\n").replace(",\n", ", "));
        assert!(letters(&text) == letters(&source.text), "{} lost or gained text", source.name);
    }
}

#[test]
fn the_command_writes_only_what_parses_and_check_writes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let files = [("a.ops", "fn f( )=1"), ("b.rules", "fn g( = 1"), ("c.txt", "fn f( )=1"), ("d.rules", "fn h() = 1\n")];
    let paths = files.map(|(name, text)| save(&folder, name, text));
    let texts = || paths.each_ref().map(|path| std::fs::read_to_string(path).unwrap());
    let (status, _, errors) = opforge(&["fmt", "--check", folder.path().to_str().unwrap()]);
    assert!(status == 1 && errors.contains("a.ops:1:6: error") && errors.contains("b.rules:1:7: error"), "{errors}");
    assert_eq!(texts(), files.map(|(_, text)| text));
    assert_eq!(opforge(&["fmt", folder.path().to_str().unwrap()]).0, 1);
    assert_eq!(texts(), ["fn f() = 1\n", files[1].1, files[2].1, files[3].1]);
    assert_eq!(opforge(&["fmt", "--check", &paths[0], &paths[3]]), (0, String::new(), String::new()));
    assert_eq!(opforge(&["fmt", "missing.ops"]).0, 1);
}

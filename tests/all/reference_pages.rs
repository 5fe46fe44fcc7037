//! `opforge doc`.

use super::command_line::{opforge, save};

const DEMO: &str = r#"
dialect demo {
  /// Keeps `x < y` and <script>alert(1)</script> as text.
  op twice(x: f32) -> type(x): Pure + Elementwise { syntax "<{x}> {attrs}"  means x + x }
  family plain { op "{name}_of"<T: FloatLike>(row: T) -> T: Pure { means row.value } }
  plain { half(y) = y / 2.0 }
}
op "../a\"b.c"()
rules tidy use demo {
  rule undo: half_of(twice(x)) => x
  rule make: arith.addf(x, x) => twice(x)
}"#;

#[test]
fn a_page_shows_each_op_with_its_rules_and_keeps_text_as_text() {
    let folder = tempfile::tempdir().unwrap();
    let (file, output) = (save(&folder, "demo.ops", DEMO), folder.path().join("pages"));
    let doc = |more: &[&str]| opforge(&[&["doc", "--load", &file, "-o", output.to_str().unwrap()], more].concat());
    assert_eq!(doc(&[]), (0, String::new(), String::new()));
    assert_eq!(std::fs::read_dir(&output).unwrap().count(), 3);
    let read = |name| std::fs::read_to_string(output.join(name)).unwrap();
    let (index, page) = (read("index.html"), read("dialect.demo.html"));
    assert!(index.contains("href=\"dialect.demo.html#demo.twice\"") && !(index + &page).contains("<script>alert"));
    let in_order = [
        "op demo.half_of&lt;T: FloatLike&gt;(y: T) -&gt; T: Pure",
        "row.value = y / 2.0",
        "Rules that match it",
        "tidy.undo",
        "<code>x &lt; y</code> and &lt;script&gt;",
        "op demo.twice(x: f32) -&gt; type(x)",
        "demo.twice &lt;{x}&gt; {attrs}",
        "Rules that match it",
        "tidy.undo",
        "Rules that build it",
        "tidy.make",
        "demo.ops:11",
        "Rules for any op with this trait",
    ];
    in_order.iter().fold(&*page, |rest, part| rest.split_once(part).unwrap_or_else(|| panic!("{part} in {page}")).1);

    assert_eq!(doc(&["arith", "index"]).0, 0);
    assert!(read("dialect.arith.html").contains("tidy.make") && read("index.html").contains("index.add"));
    let (status, _, errors) = doc(&["arth"]);
    assert!(status == 1 && errors.contains("did you mean `arith`"), "{errors}");
}

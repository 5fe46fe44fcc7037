//! Reads the value of `--pass-pipeline`.

/// Each pass in order, with its options and inside the ops that it is nested under: `func.func(a{b=1})`.
#[derive(Clone, Debug, PartialEq)]
pub struct Passes(pub Vec<String>);

const MAX_NESTING: usize = 64;

pub fn parse(text: &str) -> Result<Passes, String> {
    let (mut passes, mut start, mut anchors, mut braces) = (Vec::new(), 0, Vec::new(), 0);
    for (at, c) in text.char_indices().chain([(text.len(), ',')]) {
        braces += i32::from(c == '{') - i32::from(c == '}');
        if braces != 0 || !"(),".contains(c) {
            continue;
        }
        match text[std::mem::replace(&mut start, at + 1)..at].trim() {
            _ if anchors.len() > MAX_NESTING => return Err("it is nested too deeply".to_owned()),
            item if c == '(' => anchors.push(item),
            "" => {}
            item => {
                // The outermost anchor stands for the input itself, unless it can only be something in there.
                let inner = &anchors[usize::from(matches!(anchors.first(), Some(&("builtin.module" | "any"))))..];
                passes.push(inner.iter().rfold(item.to_owned(), |pass, anchor| format!("{anchor}({pass})")));
            }
        }
        if c == ')' {
            anchors.pop().ok_or("a `)` has no partner")?;
        }
    }
    if anchors.is_empty() && braces == 0 { Ok(Passes(passes)) } else { Err("a bracket is never closed".to_owned()) }
}

#[test]
fn each_pass_keeps_its_nesting_and_its_options() {
    let passes = parse("builtin.module(a, func.func(b{x=1,2 y=f(3)}, c), d)");
    assert_eq!(passes, Ok(Passes(["a", "func.func(b{x=1,2 y=f(3)})", "func.func(c)", "d"].map(str::to_owned).into())));
    assert!(["builtin.module(a", "a)", "a{b"].iter().all(|text| parse(text).is_err()));
}

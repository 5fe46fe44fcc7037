//! Reads the value of `--pass-pipeline`.

/// The ops that a pipeline may be nested under. Every pass runs on the whole module, which for these is the same.
const ANCHORS: [&str; 3] = ["builtin.module", "func.func", "any"];

/// Each pass with its options, in order.
#[derive(Clone, Debug, PartialEq)]
pub struct Passes(pub Vec<String>);

pub fn parse(text: &str) -> Result<Passes, String> {
    let (mut passes, mut start, mut depth, mut braces) = (Vec::new(), 0, 0usize, 0);
    for (at, c) in text.char_indices().chain([(text.len(), ',')]) {
        braces += i32::from(c == '{') - i32::from(c == '}');
        if braces != 0 || !"(),".contains(c) {
            continue;
        }
        let item = text[std::mem::replace(&mut start, at + 1)..at].trim();
        match c {
            '(' if ANCHORS.contains(&item) => depth += 1,
            '(' => return Err(format!("passes can be nested under {}, but not under `{item}`", ANCHORS.join(", "))),
            _ => passes.extend((!item.is_empty()).then(|| item.to_owned())),
        }
        depth = depth.checked_sub(usize::from(c == ')')).ok_or("a `)` has no partner")?;
    }
    if depth == 0 && braces == 0 { Ok(Passes(passes)) } else { Err("a bracket is never closed".to_owned()) }
}

#[test]
fn nesting_is_flattened_and_options_stay_whole() {
    let passes = parse("builtin.module(a, func.func(b{x=1,2 y=f(3)}, c), d)");
    assert_eq!(passes, Ok(Passes(["a", "b{x=1,2 y=f(3)}", "c", "d"].map(str::to_owned).into())));
    assert!(["builtin.module(a", "a)", "a{b", "scf.for(a)"].iter().all(|text| parse(text).is_err()));
}

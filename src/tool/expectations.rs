//! `--verify-diagnostics`: compares an error with the `expected-error` comments of its input.

use opforge_engine::{Diagnostic, Place};
use regex_lite::{Regex, escape};

struct Expectation<'a> {
    /// The line of the comment.
    written: usize,
    line: usize,
    level: &'a str,
    text: &'a str,
    /// It has `-re` after its level, so each `{{…}}` in its text is a regular expression.
    has_patterns: bool,
}

impl Expectation<'_> {
    fn pattern(&self) -> Result<Regex, String> {
        let (mut pattern, mut rest) = (String::new(), self.text);
        while let Some((plain, after)) = rest.split_once("{{").filter(|_| self.has_patterns) {
            let (inner, after) = after.split_once("}}").ok_or("a `{{` is never closed")?;
            pattern += &format!("{}({inner})", escape(plain));
            rest = after;
        }
        Regex::new(&(pattern + &escape(rest))).map_err(|error| error.to_string())
    }
}

fn expectations(text: &str) -> Vec<Expectation<'_>> {
    let lines: Vec<_> = text.lines().collect();
    let is_code = |at: &usize| !lines[*at].trim_start().starts_with("// expected-");
    let read = |(at, line): (usize, &&'_ str)| {
        let (head, rest) = lines[at][line.find("//")?..].split_once("expected-")?.1.split_once("{{")?;
        let (level, offset) = head.split_once('@').unwrap_or((head, "0"));
        let target = match offset.trim() {
            "below" => (at + 1..lines.len()).find(is_code),
            "above" => (0..at).rfind(is_code),
            number => at.checked_add_signed(number.parse().ok()?),
        };
        Some(Expectation {
            written: at + 1,
            line: target.map_or(0, |at| at + 1),
            level: level.trim().trim_end_matches("-re"),
            has_patterns: level.trim().ends_with("-re"),
            text: rest.rsplit_once("}}")?.0,
        })
    };
    lines.iter().enumerate().filter_map(read).collect()
}

/// What is wrong, given that `text` led to `error`: an error that was not expected, and each that did not come.
pub fn unmet(file: &str, text: &str, error: Option<Diagnostic>) -> Vec<Diagnostic> {
    let mut expected = expectations(text);
    let mut meet = |level: &str, place: Option<&Place>, message: &str| {
        let fits = |one: &Expectation| {
            one.level == level
                && Some(one.line) == place.map(|place| place.line)
                && one.pattern().is_ok_and(|pattern| pattern.is_match(message))
        };
        expected.iter().position(fits).map(|at| expected.remove(at)).is_some()
    };
    error.iter().flat_map(|error| &error.notes).for_each(|(place, note)| _ = meet("note", place.as_ref(), note));
    let unexpected = error.filter(|error| !meet("error", error.place.as_deref(), &error.message));
    let missing = expected.iter().map(|one| {
        let message = match one.pattern() {
            Ok(_) => format!("expected {} \"{}\" was not produced", one.level, one.text),
            Err(error) => format!("this is no regular expression: {error}"),
        };
        Diagnostic::at(Place::new(file, one.written, 1), message)
    });
    unexpected
        .map(|error| Diagnostic { message: format!("unexpected error: {}", error.message), ..error })
        .into_iter()
        .chain(missing)
        .collect()
}

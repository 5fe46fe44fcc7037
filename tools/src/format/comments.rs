//! Writes lines of comment. What is too long for one flows on into the rest of its paragraph.

use super::{WIDTH, width};

#[derive(Clone, Copy)]
pub struct Comment<'s> {
    /// From its slashes on.
    pub text: &'s str,
    /// An empty line stands above it.
    pub is_apart: bool,
}

pub fn write(out: &mut String, comments: &[Comment], indent: usize) {
    let margin = " ".repeat(indent);
    let (mut carried, mut is_fenced) = (Vec::new(), false);
    for (at, comment) in comments.iter().enumerate() {
        if comment.is_apart && !out.is_empty() {
            out.push('\n');
        }
        let (lead, body) = split(comment.text);
        is_fenced ^= body.starts_with("```");
        let is_verbatim = is_fenced || body.is_empty() || body.starts_with('|') || lead.contains("    ");
        if carried.is_empty() && (is_verbatim || indent + width(comment.text) <= WIDTH) {
            out.push_str(&format!("{margin}{}\n", comment.text));
            continue;
        }
        // A word may start with a slash, which must not join those of the comment.
        let hanging = if lead.ends_with('/') { format!("{lead} ") } else { lead.replace(['-', '*'], " ") };
        let goes_on = comments.get(at + 1).is_some_and(|next| {
            let (next_lead, next_body) = split(next.text);
            !next.is_apart && next_lead == hanging && is_prose(next_body)
        });
        carried.extend(body.split_whitespace());
        let (mut lead, mut rest) = (lead, &carried[..]);
        loop {
            let count = fitting(rest, WIDTH.saturating_sub(indent + width(lead)));
            out.push_str(&format!("{margin}{lead}{}\n", rest[..count].join(" ")));
            (lead, rest) = (&hanging, &rest[count..]);
            if rest.is_empty() || goes_on && rest.len() < WIDTH / 4 {
                break;
            }
        }
        carried = rest.to_vec();
    }
}

/// The slashes with the spaces and the bullet after them, and the text.
fn split(comment: &str) -> (&str, &str) {
    let body = comment.trim_start_matches('/').trim_start();
    let body = body.strip_prefix("- ").or(body.strip_prefix("* ")).unwrap_or(body);
    comment.split_at(comment.len() - body.len())
}

fn is_prose(body: &str) -> bool {
    let after_number = body.trim_start_matches(|c: char| c.is_ascii_digit());
    !body.is_empty() && !["|", "#", "```", ". ", "--", "=="].iter().any(|start| after_number.starts_with(start))
}

/// How many of the words fit in `room`, but one at least.
fn fitting(words: &[&str], room: usize) -> usize {
    let ends = words.iter().scan(0, |end, word| {
        *end += width(word) + 1;
        Some(*end - 1)
    });
    ends.take_while(|&end| end <= room).count().max(1)
}

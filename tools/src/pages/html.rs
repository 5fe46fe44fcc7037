//! The pieces of a page. Whatever comes from a source file passes through `text` or `escaped`.

pub use html_escape::encode_text as text;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'.').remove(b'_');

/// `name` in letters that are safe in a file name, a link and an attribute.
pub fn escaped(name: &str) -> String {
    utf8_percent_encode(name, ESCAPED).to_string().replace('%', "-")
}

/// There is a dialect called `index`.
pub fn file_name(dialect: &str) -> String {
    format!("dialect.{}.html", escaped(dialect))
}

pub fn page(title: &str, body: &str) -> String {
    let (title, style, script) = (text(title), include_str!("page.css"), include_str!("search.js"));
    format!(
        "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width\">\n<title>{title}</title>\n<style>\n{style}</style>\n\
         <header><a href=\"index.html\">All ops</a><h1>{title}</h1>\n\
         <input type=\"search\" placeholder=\"Search names and docs\" aria-label=\"Search\">\
         <output></output></header>\n\
         <main>\n{body}</main>\n<script>\n{script}</script>\n</html>\n"
    )
}

/// A section that the search shows or hides.
pub fn entry(name: &str, place: &str, body: &str) -> String {
    let (id, name, place) = (escaped(name), text(name), text(place));
    format!(
        "<section class=\"entry\" id=\"{id}\"><h2><a href=\"#{id}\">{name}</a> <small>{place}</small></h2>\n\
         {body}</section>\n"
    )
}

pub fn code_block(code: &str) -> String {
    format!("<pre>{}</pre>\n", text(code))
}

/// Paragraphs, in which what stands between backticks is code.
pub fn prose(doc: &str) -> String {
    let piece = |(at, piece): (usize, &str)| match at % 2 {
        0 => text(piece).replace("\n- ", "<br>- "),
        _ => format!("<code>{}</code>", text(piece)),
    };
    let paragraph =
        |own: &str| format!("<p class=\"doc\">{}</p>\n", own.split('`').enumerate().map(piece).collect::<String>());
    doc.split("\n\n").filter(|own| !own.is_empty()).map(paragraph).collect()
}

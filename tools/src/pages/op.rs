//! The section of a page for one op, and for the rules that take any op with a trait.

use super::html::{code_block, entry, escaped, prose, text};
use super::uses::{Use, User, Uses};
use crate::names::{Declaration, Sort, range};
use opforge_dsl::program::{OpDef, TraitId};
use opforge_dsl::tooling::ItemKind;
use std::collections::BTreeMap;

pub fn section(op: &OpDef, uses: &Uses) -> String {
    let index = uses.index;
    let is_it = |(_, own): &(usize, &Declaration)| own.sort == Sort::Op && own.file == op.span.file as usize;
    let Some((at, declaration)) = index.named(&op.name).find(is_it) else { return String::new() };
    let mut body = prose(&op.doc) + &code_block(&index.signature(declaration));
    let syntax = index.syntax(declaration).map(|syntax| code_block(&format!("{} {syntax}", op.name)));
    let mut parts = vec![("Syntax", syntax.unwrap_or_else(|| prose("Only the generic form.")))];
    let (mut meaning, mut others) = (Vec::new(), Vec::new());
    for (file, clause) in index.clauses(declaration) {
        let source = index.files[file].excerpt(range(clause.span));
        match clause.kind {
            ItemKind::Syntax(_) => {}
            ItemKind::Means(_) => meaning.push(source),
            _ => others.push(source),
        }
    }
    if let Some((row, ..)) = declaration.row {
        let excerpt = |span| index.files[declaration.file].excerpt(range(span));
        meaning.push(format!("row.value = {}", excerpt(row.value.span)));
        meaning.extend(row.op.results.as_ref().map(|result| format!("row.result = {}", excerpt(result.span()))));
    }
    if op.meaning.is_some() && op.results.iter().any(|result| result.infer.is_none()) {
        parts.push(("Result type", prose("That of its meaning, unless the caller gives one with `as`.")));
    }
    for (title, sources) in [("Meaning", meaning), ("Clauses", others)] {
        parts.extend((!sources.is_empty()).then(|| (title, code_block(&sources.join("\n")))));
    }
    for (kind, users) in uses.of_ops.get(&at).into_iter().flatten() {
        parts.push(match kind {
            Use::Matches => ("Rules that match it", listing(users, uses)),
            Use::Builds => ("Rules that build it", listing(users, uses)),
            Use::InFunction => ("Functions that name it", names(users, uses)),
        });
    }
    let traits = op.traits.iter().filter(|id| uses.of_traits.contains_key(id)).map(|&id| &uses.program[id]);
    let links: Vec<_> = traits.map(|name| format!("<a href=\"#{}\">{}</a>", escaped(name), text(name))).collect();
    parts.extend((!links.is_empty()).then(|| ("Rules for its traits", format!("<p>{}</p>\n", links.join(", ")))));
    body.extend(parts.iter().map(|(title, part)| format!("<h3>{title}</h3>\n{part}")));
    entry(&op.name, &uses.place(declaration), &body)
}

pub fn trait_section(id: TraitId, uses: &Uses) -> String {
    let name = &uses.program[id];
    let declaration = uses.index.named(name).filter(|(_, own)| own.sort == Sort::Trait).last();
    let (Some(rules), Some((_, declaration))) = (uses.of_traits.get(&id), declaration) else { return String::new() };
    let body = format!("{}<h3>Rules for any op with this trait</h3>\n{}", prose(declaration.doc), listing(rules, uses));
    entry(name, &uses.place(declaration), &body)
}

/// Each with its text, which a click shows.
fn listing(rules: &BTreeMap<User, String>, uses: &Uses) -> String {
    let rule = |(&(file, start, end), name): (&User, &String)| {
        let file = &uses.index.files[file];
        let (place, source) = (file.place(start), code_block(&file.excerpt(start..end)));
        format!("<details><summary>{} <small>{}</small></summary>{source}</details>\n", text(name), text(&place))
    };
    rules.iter().map(rule).collect()
}

fn names(functions: &BTreeMap<User, String>, uses: &Uses) -> String {
    let function = |(&(file, start, _), name): (&User, &String)| {
        format!("<li>{} <small>{}</small></li>\n", text(name), text(&uses.index.files[file].place(start)))
    };
    let (count, items) = (functions.len(), functions.iter().map(function).collect::<String>());
    format!("<details><summary>{count} in all</summary><ul>\n{items}</ul></details>\n")
}

//! Reference pages for dialects, as static HTML.

mod html;
mod op;
mod uses;

use crate::names::{Declaration, File, Index, Sort};
use html::{code_block, page, prose, text};
use opforge_dsl::program::OpDef;
use opforge_dsl::{Diagnostic, Program, did_you_mean};
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use uses::Uses;

/// Each page with its file name. The last `loaded` sources of `program` are the user's.
///
/// If `wanted` names no dialect, they cover those to which the user's files add ops, or else all.
pub fn reference(program: &Program, loaded: usize, wanted: &[String]) -> Result<Vec<(String, String)>, Diagnostic> {
    let files = File::all_of(program, loaded, Path::new(""));
    let index = Index::new(&files, true);
    let dialects = chosen(program, program.sources.len() - loaded, wanted)?;
    let uses = Uses::new(program, &index);
    let (mut pages, mut entries) = (Vec::new(), String::new());
    for (name, ops) in &dialects {
        let file = html::file_name(name);
        for op in ops {
            let (anchor, summary) = (html::escaped(&op.name), prose(op.doc.split("\n\n").next().unwrap_or_default()));
            entries +=
                &format!("<li class=\"entry\"><a href=\"{file}#{anchor}\">{}</a>{summary}</li>\n", text(&op.name));
        }
        pages.push((file, page(name, &dialect_page(name, ops, &uses))));
    }
    let link = |name: &&str| format!("<a href=\"{}\">{}</a>\n", html::file_name(name), text(name));
    let links: String = dialects.keys().map(link).collect();
    pages.push(("index.html".to_owned(), page("Dialects", &format!("<nav>\n{links}</nav>\n<ul>\n{entries}</ul>\n"))));
    Ok(pages)
}

/// The ops of each dialect that gets a page, by name.
fn chosen<'p>(
    program: &'p Program,
    built_in: usize,
    wanted: &[String],
) -> Result<BTreeMap<&'p str, Vec<&'p OpDef>>, Diagnostic> {
    // An op of a loaded file takes the place of a built-in one of its name.
    let ops: BTreeMap<_, _> = program.ops.iter().map(|op| (&op.name, op)).collect();
    let mut dialects: BTreeMap<_, _> = program.dialects.iter().map(|dialect| (&*dialect.name, vec![])).collect();
    for op in ops.into_values() {
        let name = op.dialect.map_or_else(|| op.name.split('.').next().unwrap_or_default(), |id| &program[id].name);
        dialects.entry(name).or_default().push(op);
    }
    let is_within = |name: &str, outer: &str| name == outer || name.starts_with(&format!("{outer}."));
    if let Some(unknown) = wanted.iter().find(|outer| !dialects.keys().any(|name| is_within(name, outer))) {
        let hint = did_you_mean(unknown, dialects.keys().copied());
        return Err(Diagnostic::new(format!("unknown dialect `{unknown}`{hint}")));
    }
    let is_loaded = |op: &&OpDef| op.span.file as usize >= built_in;
    if !wanted.is_empty() {
        dialects.retain(|name, _| wanted.iter().any(|outer| is_within(name, outer)));
    } else if dialects.values().flatten().any(is_loaded) {
        dialects.retain(|_, ops| ops.iter().any(is_loaded));
    }
    Ok(dialects)
}

fn dialect_page(name: &str, ops: &[&OpDef], uses: &Uses) -> String {
    let index = uses.index;
    let groups = index.named(name).filter(|(_, group)| group.sort == Sort::Dialect);
    let mut body: String = groups.map(|(_, group)| prose(group.doc)).collect();
    let link = |op: &&OpDef| {
        let short = op.name.strip_prefix(name).unwrap_or(&op.name).trim_start_matches('.');
        format!("<a href=\"#{}\">{}</a>\n", html::escaped(&op.name), text(short))
    };
    body += &format!("<nav>\n{}</nav>\n", ops.iter().map(link).collect::<String>());
    body.extend(ops.iter().map(|op| op::section(op, uses)));
    let is_own = |own: &&Declaration| {
        let dialect = index.dialect_of(&own.name).or_else(|| Some(own.name.split_once('.')?.0));
        matches!(own.sort, Sort::Type | Sort::Attr) && dialect == Some(name)
    };
    for own in index.declarations.iter().filter(is_own) {
        let (source, place) = (index.files[own.file].excerpt(own.whole.clone()), uses.place(own));
        body += &html::entry(&own.name, &place, &(prose(own.doc) + &code_block(&source)));
    }
    let traits: BTreeSet<_> = ops.iter().flat_map(|op| &op.traits).collect();
    body.extend(traits.into_iter().map(|&id| op::trait_section(id, uses)));
    body
}

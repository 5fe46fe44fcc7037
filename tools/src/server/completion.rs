//! The names that may stand at the cursor.

use super::workspace::Workspace;
use crate::names::{Index, Reading, Sort, is_in_word};
use lsp_types::{
    CompletionItem, CompletionItemKind as Kind, CompletionList, Documentation, TextDocumentPositionParams,
};
use opforge_dsl::program::Builtin;
use opforge_dsl::tooling;
use std::collections::BTreeMap;

const NUMBER_TYPES: [&str; 10] = ["f16", "bf16", "f32", "f64", "i1", "i8", "i16", "i32", "i64", "index"];

impl Workspace<'_> {
    pub fn completion(&self, at: &TextDocumentPositionParams) -> Option<CompletionList> {
        let (file, offset) = self.cursor(at)?;
        let before = &self.files[file].text[..offset];
        let line = before.rsplit('\n').next().unwrap_or_default();
        if line.split('"').step_by(2).any(|code| code.contains("//")) {
            return None;
        }
        let index = Index::new(&self.files, false);
        let reading = index.read(file, Some(offset));
        let path = path_before(before);
        let (qualifier, typed) = path.split_at(path.rfind('.').map_or(0, |dot| dot + 1));
        let first = qualifier.split('.').next().unwrap_or_default();
        let is_on_value = qualifier.starts_with('.') || reading.variables.iter().any(|name| name == first);
        let mut items = Vec::new();
        if qualifier.is_empty() {
            items.extend(argument_names(&index, file, &reading, before));
            items.extend(reading.variables.iter().map(|name| item(name, Kind::VARIABLE)));
        }
        items.extend(globals(&index, file, &reading, if is_on_value { "" } else { qualifier }, typed));
        if qualifier.is_empty() || is_on_value {
            items.extend(Builtin::ALL.iter().map(|&builtin| CompletionItem {
                detail: Some(tooling::signature_of(builtin)),
                ..item(builtin.name(), Kind::FUNCTION)
            }));
        }
        if qualifier.is_empty() {
            items.extend(tooling::classes().chain(NUMBER_TYPES).map(|name| item(name, Kind::CLASS)));
            items.extend(tooling::keywords().map(|word| item(word, Kind::KEYWORD)));
        }
        items.retain(|item| item.label.contains(typed) && (!is_on_value || item.kind == Some(Kind::FUNCTION)));
        items.sort_by(|a, b| a.label.cmp(&b.label));
        items.dedup_by(|a, b| a.label == b.label);
        Some(CompletionList { is_incomplete: !typed.is_empty(), items })
    }
}

fn item(label: &str, kind: Kind) -> CompletionItem {
    let is_near = kind == Kind::VARIABLE || kind == Kind::FIELD;
    let sort_text = Some(format!("{}{label}", u8::from(!is_near)));
    CompletionItem { label: label.to_owned(), kind: Some(kind), sort_text, ..CompletionItem::default() }
}

/// The words and dots that `text` ends with.
fn path_before(text: &str) -> &str {
    let path = &text[text.trim_end_matches(|c| is_in_word(c) || c == '.').len()..];
    path.rsplit("..").next().unwrap_or(path)
}

/// The next word of each name that starts with `qualifier` under some prefix in scope.
fn globals(index: &Index, file: usize, reading: &Reading, qualifier: &str, typed: &str) -> Vec<CompletionItem> {
    let prefixes = reading.prefixes.iter().map(String::as_str).chain([""]);
    let starts: Vec<_> = prefixes.map(|prefix| format!("{prefix}{qualifier}")).collect();
    let mut best = BTreeMap::new();
    for (name, at) in index.visible(file).filter(|&(_, at)| index.declarations[at].sort != Sort::Rule) {
        for (depth, rest) in
            starts.iter().enumerate().filter_map(|(depth, start)| Some((depth, name.strip_prefix(start)?)))
        {
            let word = rest.split('.').next().unwrap_or(rest);
            if word.contains(typed) && word.starts_with(is_in_word) {
                let rank = (word != rest, depth, at);
                best.entry(word).and_modify(|old| *old = rank.min(*old)).or_insert(rank);
            }
        }
    }
    let items = best.into_iter().map(|(word, (goes_on, _, at))| {
        let declaration = &index.declarations[at];
        let kind = match declaration.sort {
            _ if goes_on => return item(word, Kind::MODULE),
            Sort::Op => Kind::CONSTRUCTOR,
            Sort::Function | Sort::Method => Kind::FUNCTION,
            Sort::Type | Sort::Constraint | Sort::Family => Kind::CLASS,
            Sort::Attr => Kind::ENUM,
            Sort::Trait => Kind::INTERFACE,
            Sort::Pass | Sort::Driver => Kind::EVENT,
            Sort::Rules | Sort::Rule | Sort::Target | Sort::Dialect => Kind::MODULE,
        };
        let documentation = (!declaration.doc.is_empty()).then(|| Documentation::String(declaration.doc.to_owned()));
        CompletionItem { detail: Some(index.signature(declaration)), documentation, ..item(word, kind) }
    });
    items.collect()
}

/// `name:` for each parameter of the op whose brackets `before` leaves open.
fn argument_names(index: &Index, file: usize, reading: &Reading, before: &str) -> Vec<CompletionItem> {
    let mut depth = 0;
    let opener = before.rfind(|c| {
        depth += i32::from(matches!(c, ')' | ']' | '}')) - i32::from(matches!(c, '(' | '[' | '{'));
        depth < 0
    });
    let callee = opener.filter(|&at| before[at..].starts_with('(')).map(|at| path_before(&before[..at]));
    let owner = callee.and_then(|callee| index.constructor(file, reading, callee));
    let names = owner.map(|owner| index.declarations[owner].parameters()).unwrap_or_default();
    names.iter().map(|(_, name)| item(&format!("{}:", name.text), Kind::FIELD)).collect()
}

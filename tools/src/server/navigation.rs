//! Hover, definitions and references.

use super::Answer;
use super::positions::Lines;
use super::workspace::Workspace;
use crate::names::{Index, Mention, Sort, Target, is_in_word};
use lsp_types::{Hover, HoverContents, Location, MarkupContent, MarkupKind, TextDocumentPositionParams};
use opforge_dsl::tooling;
use std::ops::Range;

const MAX_CLAUSES_SHOWN: usize = 8;

impl Workspace<'_> {
    /// The file at the cursor, and what the name there may refer to.
    pub fn mentions_at(&self, index: &Index, at: &TextDocumentPositionParams) -> Option<(usize, Vec<Mention>)> {
        let (file, offset) = self.cursor(at)?;
        let mut mentions = index.read(file, None).mentions;
        mentions.retain(|mention| mention.range.start <= offset && offset <= mention.range.end);
        // Between an operator's name and a bracket, or two names that touch, the one that starts here wins.
        let start = mentions.iter().map(|mention| mention.range.start).max()?;
        mentions.retain(|mention| mention.range.start == start);
        Some((file, mentions))
    }

    pub fn hover(&self, at: &TextDocumentPositionParams) -> Option<Hover> {
        let index = Index::new(&self.files, false);
        let (file, mentions) = self.mentions_at(&index, at)?;
        let texts: Vec<_> = mentions.iter().map(|mention| described(&index, mention.target)).collect();
        Some(Hover {
            contents: HoverContents::Markup(MarkupContent {
                kind: MarkupKind::Markdown,
                value: texts.join("\n\n---\n\n"),
            }),
            range: Some(Lines::new(&self.files[file].text).range(mentions.first()?.range.clone())),
        })
    }

    pub fn definition(&self, at: &TextDocumentPositionParams) -> Answer<Vec<Location>> {
        let index = Index::new(&self.files, false);
        let (_, mentions) = self.mentions_at(&index, at).unwrap_or_default();
        let homes = mentions.iter().filter_map(|mention| home(&index, mention.target));
        Ok(homes.map(|(file, range)| self.locations(file, vec![range])).collect::<Answer<Vec<_>>>()?.concat())
    }

    pub fn references(&self, at: &TextDocumentPositionParams, with_declaration: bool) -> Answer<Vec<Location>> {
        let index = Index::new(&self.files, false);
        let Some((file, mentions)) = self.mentions_at(&index, at) else { return Ok(vec![]) };
        let (text, target) = (&self.files[file].text, mentions[0].target);
        let (word, home) = (&text[mentions[0].last_word(text)], home(&index, target));
        let mut found = Vec::new();
        for file in (0..self.files.len()).filter(|&file| self.files[file].text.contains(word)) {
            let same = index.read(file, None).mentions.into_iter().filter(|mention| mention.target == target);
            let ranges = same.map(|mention| mention.range);
            let wanted = ranges.filter(|range| with_declaration || home != Some((file, range.clone())));
            found.extend(self.locations(file, wanted.collect())?);
        }
        Ok(found)
    }
}

/// The file and the place of the name that declares `target`.
pub fn home(index: &Index, target: Target) -> Option<(usize, Range<usize>)> {
    match target {
        Target::Global(at) => Some((index.declarations[at].file, index.declarations[at].written.clone())),
        Target::Local(file, start) => {
            let rest = index.files[file].text.get(start..)?;
            Some((file, start..start + rest.len() - rest.trim_start_matches(is_in_word).len()))
        }
        Target::Builtin(_) => None,
    }
}

/// In Markdown.
fn described(index: &Index, target: Target) -> String {
    let fenced = |code: &str| format!("````opforge\n{code}\n````");
    let declaration = match target {
        Target::Global(at) => &index.declarations[at],
        Target::Builtin(builtin) => {
            return fenced(&tooling::signature_of(builtin)) + "\n\nA function of the evaluator.";
        }
        Target::Local(file, start) => {
            let file = &index.files[file];
            let line_start = file.text_of(0..start).rfind('\n').map_or(0, |end| end + 1);
            return fenced(file.text[line_start..].lines().next().unwrap_or_default().trim());
        }
    };
    let mut clauses = vec![declaration];
    if declaration.sort == Sort::Function {
        let same = index.named(&declaration.name).map(|(_, other)| other);
        clauses = same.filter(|other| other.sort == Sort::Function && other.file == declaration.file).collect();
    }
    let mut code: Vec<_> = clauses.iter().take(MAX_CLAUSES_SHOWN).map(|clause| index.signature(clause)).collect();
    code.extend(index.syntax(declaration).map(|syntax| format!("syntax \"{syntax}\"")));
    let docs = clauses.iter().map(|clause| clause.doc).filter(|doc| !doc.is_empty());
    [fenced(&code.join("\n"))].into_iter().chain(docs.map(str::to_owned)).collect::<Vec<_>>().join("\n\n")
}

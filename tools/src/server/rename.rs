//! Renames a variable or a declaration in all files, or says why that would not be safe.

use super::Answer;
use super::navigation::home;
use super::positions::Lines;
use super::workspace::Workspace;
use crate::names::{Certainty, File, Index, Layer, Reading, Sort, Target, is_in_word};
use lsp_types::{TextDocumentPositionParams, TextEdit, WorkspaceEdit};
use opforge_dsl::tooling::{self, GroupKind, Token};
use std::ops::Range;

/// A name that is to change.
struct Subject {
    target: Target,
    file: usize,
    word: Range<usize>,
}

impl Workspace<'_> {
    pub fn prepare_rename(&self, at: &TextDocumentPositionParams) -> Answer<lsp_types::Range> {
        let Subject { file, word, .. } = self.subject(&Index::new(&self.files, false), at)?;
        Ok(Lines::new(&self.files[file].text).range(word))
    }

    fn subject(&self, index: &Index, at: &TextDocumentPositionParams) -> Answer<Subject> {
        let nothing = "there is nothing to rename here";
        let ((file, mentions), (_, offset)) = self.mentions_at(index, at).zip(self.cursor(at)).ok_or(nothing)?;
        let (target, word) = (mentions[0].target, mentions[0].last_word(&self.files[file].text));
        let name = &self.files[file].text[word.clone()];
        if offset < word.start || word.is_empty() {
            return Err("only the last word of a name can be renamed".to_owned());
        }
        if home(index, target).is_none_or(|(home, _)| self.is_copy(&self.files[home].path)) {
            return Err(format!("`{name}` is built in"));
        }
        if let Target::Global(at) = target {
            let declaration = &index.declarations[at];
            let is_hook = match declaration.owner {
                Some(GroupKind::Target | GroupKind::Analysis) => true,
                Some(GroupKind::Conversion) => matches!(name, "passed_types" | "received"),
                _ => declaration.name.starts_with("lang."),
            };
            match declaration.sort {
                Sort::Dialect => return Err("a dialect cannot be renamed, since the names of its ops hold it".into()),
                Sort::Driver => return Err(format!("the compiler looks for `{name}` by its name")),
                Sort::Function if is_hook => return Err(format!("the compiler may look for `{name}` by its name")),
                _ => {}
            }
        }
        Ok(Subject { target, file, word })
    }

    pub fn rename(&mut self, at: &TextDocumentPositionParams, new: &str) -> Answer<WorkspaceEdit> {
        self.refresh();
        let files = self.files.clone();
        let index = Index::new(&files, false);
        let Subject { target, file, word } = self.subject(&index, at)?;
        let old = &files[file].text[word];
        if tooling::tokens(new).ok() != Some(vec![(0, Token::Name(new), new.len())]) || new == "_" {
            return Err(format!("`{new}` cannot be a name"));
        }
        let readings = self.concerned(&index, target, [old, new]);
        let (mut renamed, mut changes) = (files.clone(), Vec::new());
        for (at, reading) in &readings {
            let (file, places) = (&files[*at], places(&index, *at, reading, target, old)?);
            let Some(uri) = self.uri(&file.path).filter(|_| !places.is_empty()) else { continue };
            let (mut text, lines) = (file.text.clone(), Lines::new(&file.text));
            places.iter().rev().for_each(|place| text.replace_range(place.clone(), new));
            renamed[*at] = File::new(file.path.clone(), text, file.layer);
            changes
                .push((uri, places.into_iter().map(|place| TextEdit::new(lines.range(place), new.into())).collect()));
        }
        let after = Index::new(&renamed, false);
        if let Some((at, _)) = readings.iter().find(|(at, before)| links(before) != links(&after.read(*at, None))) {
            return Err(format!("with `{new}`, a name in {} would mean something else", files[*at].path.display()));
        }
        let wanted: Vec<_> = readings.iter().map(|&(at, _)| at).collect();
        let known = self.checker.check(&index, &wanted, self.checkout.is_some()).len();
        match &self.checker.check(&after, &wanted, self.checkout.is_some())[..] {
            errors @ [.., last] if errors.len() > known => Err(format!("that would cause an error: {}", last.message)),
            _ => Ok(WorkspaceEdit::new(changes.into_iter().collect())),
        }
    }

    /// The files that can see `target` and have one of the words in them.
    fn concerned(&self, index: &Index, target: Target, words: [&str; 2]) -> Vec<(usize, Reading)> {
        let Some((home, _)) = home(index, target) else { return vec![] };
        let is_shared = matches!(target, Target::Global(_)) || is_parameter(index, target);
        let mut readings = Vec::new();
        for (at, file) in index.files.iter().enumerate() {
            let has_word = || words.iter().any(|word| occurrences(&file.text, word).next().is_some());
            if at == home
                || is_shared && file.layer >= index.files[home].layer && !self.is_copy(&file.path) && has_word()
            {
                let reading = index.read(at, None);
                let is_neighbour =
                    index.files[home].layer != Layer::User || file.path.parent() == index.files[home].path.parent();
                if is_neighbour
                    || reading.needs.contains(&home)
                    || reading.mentions.iter().any(|own| own.target == target)
                {
                    readings.push((at, reading));
                }
            }
        }
        readings
    }
}

/// Where `word` stands in `text`, but not inside a longer word.
fn occurrences<'t>(text: &'t str, word: &'t str) -> impl Iterator<Item = usize> + 't {
    let is_whole =
        move |&at: &usize| !text[..at].ends_with(is_in_word) && !text[at + word.len()..].starts_with(is_in_word);
    text.match_indices(word).map(|(at, _)| at).filter(is_whole)
}

fn is_parameter(index: &Index, target: Target) -> bool {
    let is_target = |(file, name): &(usize, &tooling::Name)| target == Target::Local(*file, name.span.start as usize);
    index.declarations.iter().any(|declaration| declaration.parameters().iter().any(is_target))
}

/// The words to replace in one file, in order.
fn places(index: &Index, at: usize, reading: &Reading, target: Target, old: &str) -> Answer<Vec<Range<usize>>> {
    let file = &index.files[at];
    let refuse = |offset, why: &str| Err(format!("`{old}` is not renamed, since {} {why}", file.place(offset)));
    if let Some(offset) = occurrences(&file.text, old).next().filter(|_| !file.parses) {
        return refuse(offset, "is in a file with a syntax error");
    }
    if let Some(field) = reading.fields.iter().find(|&field| file.text_of(field.clone()) == old)
        && is_parameter(index, target)
    {
        return refuse(field.start, "reads a field of that name, which may be of another op");
    }
    if let Target::Global(global) = target
        && matches!(index.declarations[global].sort, Sort::Op | Sort::Type | Sort::Pass | Sort::Target)
        && let Some(offset) = file.text.find(&format!("\"{}\"", index.declarations[global].name))
        && !reading.mentions.iter().any(|mention| mention.range.start == offset + 1)
    {
        return refuse(offset, "has it in a string");
    }
    let has_field = |file: &File| occurrences(&file.text, old).any(|at| file.text[at + old.len()..].starts_with(':'));
    let mut places = Vec::new();
    for mention in reading.mentions.iter().filter(|mention| mention.target == target) {
        let word = mention.last_word(&file.text);
        match mention.certainty {
            _ if file.text[word.clone()] != *old => return refuse(word.start, "spells it in another way"),
            Certainty::Doubtful => return refuse(word.start, "may mean it or something else"),
            Certainty::UnlessField if index.files.iter().any(|file| has_field(file)) => {
                return refuse(word.start, "may mean it or a field");
            }
            _ => places.push(word),
        }
    }
    places.sort_by_key(|place| place.start);
    places.dedup();
    Ok(places)
}

/// What each name refers to, in a form that does not depend on offsets.
fn links(reading: &Reading) -> Vec<Target> {
    let mut first_mentions = rustc_hash::FxHashMap::default();
    let links = reading.mentions.iter().enumerate().map(|(at, mention)| match mention.target {
        Target::Local(file, start) => Target::Local(file, *first_mentions.entry((file, start)).or_insert(at)),
        global => global,
    });
    links.collect()
}

//! Finds the rules and the functions that name each op.

use crate::names::{Declaration, Index, Sort, Target, range};
use crate::syntax::inner_items;
use opforge_dsl::Program;
use opforge_dsl::program::{Root, TraitId};
use opforge_dsl::tooling::{Item, ItemKind};
use rustc_hash::FxHashMap;
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Use {
    /// In the pattern or the guard of a rule.
    Matches,
    /// On the right of a rule.
    Builds,
    InFunction,
}

/// The place of a rule or a clause of a function: its file, and the start and the end of its text.
pub type User = (usize, usize, usize);

pub struct Uses<'i> {
    pub program: &'i Program,
    pub index: &'i Index<'i>,
    /// By the op's declaration. Each user has its name.
    pub of_ops: FxHashMap<usize, BTreeMap<Use, BTreeMap<User, String>>>,
    /// The rules that start from any op with the trait.
    pub of_traits: BTreeMap<TraitId, BTreeMap<User, String>>,
}

impl<'i> Uses<'i> {
    pub fn new(program: &'i Program, index: &'i Index<'i>) -> Self {
        let mut uses = Self { program, index, of_ops: FxHashMap::default(), of_traits: BTreeMap::new() };
        let names: FxHashMap<_, _> = index.declarations.iter().map(|own| ((own.file, own.whole.start), own)).collect();
        for (at, file) in index.files.iter().enumerate() {
            let mut users = Vec::new();
            file.items.iter().for_each(|item| add_users(item, &mut users));
            for mention in index.read(at, None).mentions {
                let Target::Global(op) = mention.target else { continue };
                let before = &users[..users.partition_point(|item| item.span.start as usize <= mention.range.start)];
                let Some(item) = before.last().filter(|item| range(item.span).contains(&mention.range.start)) else {
                    continue;
                };
                if index.declarations[op].sort != Sort::Op || mention.certainty == crate::names::Certainty::UnlessField
                {
                    continue;
                }
                let (written, kinds) = match &item.kind {
                    ItemKind::Rule(rule) if rule.two_way => (&rule.name, vec![Use::Matches, Use::Builds]),
                    ItemKind::Rule(rule) if mention.range.start < rule.arm.body.span.start as usize => {
                        (&rule.name, vec![Use::Matches])
                    }
                    ItemKind::Rule(rule) => (&rule.name, vec![Use::Builds]),
                    ItemKind::Function(function) => (&function.name, vec![Use::InFunction]),
                    _ => continue,
                };
                let user = (at, item.span.start as usize, item.span.end as usize);
                let name = names.get(&(at, user.1)).map_or(&written.text, |own| &own.name);
                for kind in kinds {
                    uses.of_ops.entry(op).or_default().entry(kind).or_default().insert(user, name.clone());
                }
            }
        }
        let by_trait = program.rules.iter().filter_map(|rule| match rule.root {
            Some(Root::Trait(id)) => Some((rule.span.file as usize, rule.span.start as usize, id)),
            _ => None,
        });
        let by_trait: BTreeSet<_> = by_trait.collect();
        for own in index.declarations.iter().filter(|own| own.sort == Sort::Rule) {
            let (file, start) = (own.file, own.written.start);
            for &(.., id) in by_trait.range((file, start, TraitId(0))..(file, start + 1, TraitId(0))) {
                uses.of_traits.entry(id).or_default().insert((file, own.whole.start, own.whole.end), own.name.clone());
            }
        }
        uses
    }

    pub fn place(&self, declaration: &Declaration) -> String {
        self.index.files[declaration.file].place(declaration.written.start)
    }
}

/// Adds the rules and functions in `item`, in the order of the text.
fn add_users<'a>(item: &'a Item, users: &mut Vec<&'a Item>) {
    match item.kind {
        ItemKind::Rule(_) | ItemKind::Function(_) => users.push(item),
        ItemKind::Group(_) => inner_items(item).into_iter().for_each(|inner| add_users(inner, users)),
        _ => {}
    }
}

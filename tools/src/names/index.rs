//! The table of global names.

use super::declarations::{Declaration, Site, Sort, collect, instances};
use super::{File, Layer};
use opforge_dsl::tooling::{GroupKind, ItemKind};
use rustc_hash::FxHashMap;
use std::cmp::Reverse;
use std::rc::Rc;

/// A name leads to no more declarations of one sort in one file, or their number would slow down each search.
const MAX_REPEATS: usize = 16;

pub struct Index<'a> {
    pub files: &'a [Rc<File>],
    pub declarations: Vec<Declaration<'a>>,
    by_name: FxHashMap<String, Vec<usize>>,
    /// The user's files are known to be loaded together, in whatever folders they are.
    are_together: bool,
}

/// How a declaration stands to a file that uses its name. The nearest wins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Distance {
    Alongside,
    BuiltIn,
    /// In a user's file of another folder, which may have nothing to do with this one.
    Far,
}

impl<'a> Index<'a> {
    pub fn new(files: &'a [Rc<File>], are_together: bool) -> Self {
        let mut index = Self { files, declarations: vec![], by_name: FxHashMap::default(), are_together };
        let (mut found, mut tables) = (Vec::new(), Vec::new());
        for (at, file) in files.iter().enumerate() {
            collect(&file.items, Site { file: at, ..Site::default() }, &mut found, &mut tables);
        }
        found.into_iter().for_each(|declaration| index.add(declaration));
        for (site, table) in tables {
            let ItemKind::Rows(families, rows) = &table.kind else { continue };
            for name in families {
                let Some(family) = index.find(&site, &name.text, &[Sort::Family]) else { continue };
                for row in rows {
                    let ops = instances(&index.declarations[family], row, table, &site);
                    ops.into_iter().for_each(|op| index.add(op));
                }
            }
        }
        index
    }

    fn add(&mut self, declaration: Declaration<'a>) {
        let is_member = declaration.owner == Some(GroupKind::Target) && declaration.sort == Sort::Function;
        let alias = declaration.name.rsplit_once('.').filter(|_| is_member).map(|(_, own)| format!("target.{own}"));
        for name in alias.into_iter().chain([declaration.name.clone()]) {
            let known = self.by_name.entry(name).or_default();
            let latest = known.iter().rev().map(|&at| &self.declarations[at]);
            let alike =
                latest.take_while(|own| own.file == declaration.file).filter(|own| own.sort == declaration.sort);
            if alike.count() < MAX_REPEATS {
                known.push(self.declarations.len());
            }
        }
        self.declarations.push(declaration);
    }

    /// The declarations of this full name.
    pub fn named(&self, name: &str) -> impl Iterator<Item = (usize, &Declaration<'a>)> {
        self.by_name.get(name).into_iter().flatten().map(|&at| (at, &self.declarations[at]))
    }

    /// Each full name that `file` can see, with one of its declarations.
    pub fn visible(&self, file: usize) -> impl Iterator<Item = (&str, usize)> {
        self.by_name.iter().filter_map(move |(name, all)| {
            let seen = all.iter().filter_map(|&at| Some((self.distance(file, at)?, at)));
            Some((name.as_str(), seen.min()?.1))
        })
    }

    fn distance(&self, file: usize, declaration: usize) -> Option<Distance> {
        let (own, other) = (&self.files[file], &self.files[self.declarations[declaration].file]);
        match other.layer {
            layer if layer > own.layer => None,
            layer if layer < own.layer => Some(Distance::BuiltIn),
            Layer::User if !self.are_together && own.path.parent() != other.path.parent() => Some(Distance::Far),
            _ => Some(Distance::Alongside),
        }
    }

    pub fn is_far(&self, file: usize, declaration: usize) -> bool {
        self.distance(file, declaration) == Some(Distance::Far)
    }

    /// What `name` means at `site`. Of several sorts under one name, the first in `sorts`.
    pub fn find(&self, site: &Site, name: &str, sorts: &[Sort]) -> Option<usize> {
        let prefixes = site.prefixes.iter().map(String::as_str).chain([""]);
        let mut best = None;
        for (depth, prefix) in prefixes.enumerate() {
            for (at, declaration) in self.named(&format!("{prefix}{name}")) {
                let order = sorts.iter().position(|&sort| sort == declaration.sort);
                let (Some(order), Some(distance)) = (order, self.distance(site.file, at)) else { continue };
                if declaration.sort == Sort::Type && !declaration.item.tags.is_empty() && !prefix.is_empty() {
                    continue;
                }
                // To open a built-in set or dialect again declares nothing new.
                let is_reopened = matches!(declaration.sort, Sort::Rules | Sort::Dialect);
                let layer = self.files[declaration.file].layer;
                let (distance, age) = match distance {
                    Distance::BuiltIn if is_reopened => (Distance::Alongside, Layer::User),
                    _ if is_reopened => (distance, Layer::Dialects),
                    _ => (distance, layer),
                };
                let is_foreign = declaration.file != site.file && (!is_reopened || layer == Layer::User);
                let rank = (distance, depth, order, Reverse(age), is_foreign, at);
                best = Some(best.map_or(rank, |best| rank.min(best)));
            }
        }
        best.map(|(.., at)| at)
    }

    /// The dialect of the op with this full name.
    pub fn dialect_of<'n>(&self, name: &'n str) -> Option<&'n str> {
        let mut starts = name.rmatch_indices('.').map(|(dot, _)| &name[..dot]);
        starts.find(|start| self.named(start).any(|(_, declaration)| declaration.sort == Sort::Dialect))
    }
}

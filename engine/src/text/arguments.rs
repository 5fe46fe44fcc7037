//! Reads and writes the pieces of a `syntax` that name a region's arguments out of order, or in several lists.

use super::Parsed;
use super::parse::Parser;
use super::parse_op::Partial;
use super::print_attr::{dictionary_text, joined, type_text};
use super::print_piece::Writing;
use super::stencil::{Cutter, Hole};
use crate::ir::*;
use opforge_dsl::program::{ArgumentList, Scalar};
use std::sync::Arc;

impl<'t> Parser<'t> {
    /// The places before `at` hold its name too, until their own pieces are read.
    pub(super) fn argument_at(&mut self, at: usize, ty: Scalar, partial: &mut Partial<'t>) -> Parsed {
        let argument = (self.value_use()?, Some(ty.into()));
        partial.arguments.resize(partial.arguments.len().max(at + 1), argument);
        partial.arguments[at] = argument;
        Ok(())
    }

    pub(super) fn argument_list(&mut self, list: &ArgumentList, partial: &mut Partial<'t>) -> Parsed {
        let mut dictionaries = Vec::new();
        if self.text.eat(&list.word) {
            self.text.expect("(")?;
            dictionaries = self.list(")", |this| {
                partial.arguments.push((this.value_use()?, Some(this.colon_and_type()?)));
                let has_attributes = list.dictionaries.is_some() && this.text.peek() == Some(b'{');
                let entries = if has_attributes { this.dictionary()? } else { Vec::new() };
                this.skip_location().map(|()| entries)
            })?;
        }
        let groups = partial.groups.len();
        if let Some(at) = list.count {
            partial.attrs[at - groups] = Some(Attr::int(dictionaries.len() as i64));
        }
        if let Some(at) = list.dictionaries.filter(|_| dictionaries.iter().any(|entries| !entries.is_empty())) {
            let all = dictionaries.into_iter().map(Arc::new).map(Attr::Dictionary);
            partial.attrs[at - groups] = Some(Attr::Array(all.collect()));
        }
        Ok(())
    }
}

impl Cutter<'_> {
    pub(super) fn argument_at(&mut self, at: usize, writing: &mut Writing) -> String {
        let entry = writing.op.regions.get(writing.region).copied().flatten();
        if entry.is_none_or(|entry| self.view.block(entry).args.len() <= at) {
            return String::new();
        }
        writing.named = writing.named.max(at + 1);
        self.hole(Hole::Argument { region: writing.region, at })
    }

    pub(super) fn argument_list(&mut self, list: &ArgumentList, writing: &mut Writing) -> String {
        let (cx, op, mut types) = (self.cx, writing.op, self.unnamed(writing));
        if let Some(count) = list.count {
            types.truncate(op.attr(count).as_int().unwrap_or(0) as usize);
        }
        let dictionaries = list.dictionaries.map_or(&[][..], |at| op.attr(at).as_array());
        let text = joined(types.iter().enumerate(), |(at, &ty)| {
            let argument = format!("{} : {}", self.next_argument(writing).unwrap_or_default(), type_text(cx, ty));
            match dictionaries.get(at) {
                Some(Attr::Dictionary(entries)) if !entries.is_empty() => {
                    format!("{argument} {}", dictionary_text(cx, entries))
                }
                _ => argument,
            }
        });
        if types.is_empty() { text } else { format!("{}({text})", list.word) }
    }
}

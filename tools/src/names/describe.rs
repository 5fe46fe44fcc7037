//! The parts of a declaration that a reader wants to see.

use super::declarations::{Declaration, Sort};
use super::{Index, range};
use crate::syntax::{closes, inner_items, opens};
use opforge_dsl::Span;
use opforge_dsl::tooling::{self, Arg, Item, ItemKind, Op, Param, Token};

impl<'a> Index<'a> {
    /// A declaration without its body. An op has its full name, and what its family adds.
    pub fn signature(&self, declaration: &Declaration) -> String {
        if declaration.sort == Sort::Op {
            return self.op_signature(&declaration.name, &declaration.parts());
        }
        let text = self.files[declaration.file].excerpt(declaration.whole.clone());
        let has_body = !matches!(declaration.sort, Sort::Attr | Sort::Constraint);
        let (mut depth, mut end) = (0, text.len());
        for (start, token, _) in tooling::tokens(&text).unwrap_or_default() {
            if depth == 0 && has_body && matches!(token, Token::Fixed("{" | "=" | "=>" | "<=>")) {
                end = start;
                break;
            }
            depth += i32::from(opens(token)) - i32::from(closes(token));
        }
        text[..end].trim_end().to_owned()
    }

    fn op_signature(&self, name: &str, parts: &[(usize, &Op)]) -> String {
        let (Some(&(file, op)), Some(&(row_file, row))) = (parts.first(), parts.last()) else { return String::new() };
        let text = |file: usize, span: Span| {
            self.files[file].text_of(range(span)).split_whitespace().collect::<Vec<_>>().join(" ")
        };
        let param = |file, param: &Param, inherited: Option<String>| {
            let dots = if param.variadic { ".." } else { "" };
            let default =
                param.default.as_ref().map_or(String::new(), |value| format!(" = {}", text(file, value.span)));
            match param.kind.as_ref().map(|kind| text(file, kind.span)).or(inherited) {
                Some(kind) => format!("{}: {dots}{kind}{default}", param.name.text),
                None => format!("{dots}{}{default}", param.name.text),
            }
        };
        let (mut generics, mut operands, mut attributes, mut traits) = (vec![], vec![], vec![], vec![]);
        for own in &op.signature.operands {
            if parts.len() > 1 && own.name.text == "row" {
                let kind = own.kind.as_ref().map(|kind| text(file, kind.span));
                operands.extend(row.signature.operands.iter().map(|own| param(row_file, own, kind.clone())));
            } else {
                operands.push(param(file, own, None));
            }
        }
        for &(file, part) in parts {
            generics.extend(part.signature.generics.iter().map(|own| param(file, own, None)));
            attributes.splice(..0, part.signature.attributes.iter().map(|own| param(file, own, None)));
            traits.extend(part.traits.iter().map(|name| name.text.clone()));
        }
        let results = parts.iter().find_map(|&(file, part)| {
            let dots = if matches!(part.results, Some(Arg::Spread(_))) { ".." } else { "" };
            Some(format!(" -> {dots}{}", text(file, part.results.as_ref()?.span())))
        });
        let list = |before: &str, items: Vec<String>, between, after| {
            if items.is_empty() { String::new() } else { format!("{before}{}{after}", items.join(between)) }
        };
        let (generics, attributes) = (list("<", generics, ", ", ">"), list("; ", attributes, ", ", ""));
        let (results, traits) = (results.unwrap_or_default(), list(": ", traits, " + ", ""));
        format!("op {name}{generics}({}{attributes}){results}{traits}", operands.join(", "))
    }

    /// The clauses of an op, each with its file.
    pub fn clauses(&self, op: &Declaration<'a>) -> Vec<(usize, &'a Item)> {
        op.parts().into_iter().flat_map(|(file, part)| part.body.iter().map(move |item| (file, item))).collect()
    }

    /// The `syntax` of an op, which may be that of its dialect, on one line.
    pub fn syntax(&self, op: &Declaration<'a>) -> Option<String> {
        let dialects = self.named(self.dialect_of(&op.name).filter(|_| op.sort == Sort::Op).unwrap_or_default());
        let shared =
            dialects.filter(|(_, group)| group.sort == Sort::Dialect).flat_map(|(_, group)| inner_items(group.item));
        let all = shared.chain(self.clauses(op).into_iter().map(|(_, item)| item));
        let text =
            all.filter_map(|item| if let ItemKind::Syntax(text) = &item.kind { Some(text) } else { None }).last()?;
        Some(text.text.replace('\\', " ").split_whitespace().collect::<Vec<_>>().join(" "))
    }
}

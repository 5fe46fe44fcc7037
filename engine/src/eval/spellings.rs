//! Remembers the texts that ops give of themselves, with holes for the names in them.

use super::*;
use crate::ir::{Attr, Footprint};
use crate::memo::{Memo, Task};
use opforge_dsl::program::MethodId;
use std::cell::RefCell;

/// Stands on both sides of the number of a name while a text is made. No quoted string has it.
const MARK: char = '\u{1}';

/// What has a name, numbered as in a [`Footprint`].
enum Named {
    Value(u8, Type),
    Op(u8),
    Block(u8),
    Attr(Attr),
}

/// A text, and what it has asked the names of, in that order.
type Spelling = (Option<Box<str>>, Vec<Named>);

#[derive(Default)]
pub struct Spellings(Memo<Spelling>);

impl Spellings {
    /// What `method` of `op` gives, if that is a text. `names` may answer differently each time, but not so as to
    /// change whether it answers. `constants` must always give the same.
    pub fn of(
        &self,
        session: &Session,
        ir: &Ir,
        op: OpId,
        method: MethodId,
        [names, constants]: [Speller; 2],
    ) -> Evaluated<Option<String>> {
        let purpose = [u64::from(method.0)];
        let task = Task::about(session, ir, op, &purpose);
        let recalled = self.0.recall(task, |(text, named), seen| {
            let names: Vec<_> = named.iter().map(|named| names(&named.in_place(seen)).unwrap_or_default()).collect();
            text.as_ref().map(|text| filled(text, &names))
        });
        if let Some(text) = recalled {
            return Ok(text);
        }
        let shown = RefCell::new((Vec::new(), Vec::new()));
        let speller = |val: &Val| {
            let Some(name) = names(val) else { return constants(val) };
            let (vals, names) = &mut *shown.borrow_mut();
            vals.push(val.clone());
            names.push(name);
            Some(format!("{MARK}{}{MARK}", names.len() - 1))
        };
        let evaluate = || {
            let given = Evaluator::at(session, ir, op).spelling(&speller).method(method, op, &[])?;
            Ok(if let Val::Str(text) = given { Some(Box::<str>::from(&*text)) } else { None })
        };
        let keep = |outcome: &Evaluated<Option<Box<str>>>, seen: &Footprint| {
            let text = outcome.as_ref().ok()?.clone();
            let named = shown.borrow().0.iter().map(|val| Named::of(val, seen)).collect::<Option<_>>()?;
            let size = text.as_ref().map_or(0, |text| text.len() / 64);
            Some(((text, named), size))
        };
        Ok(self.0.learn(task, evaluate, keep)?.map(|text| filled(&text, &shown.borrow().1)))
    }
}

impl Named {
    fn of(val: &Val, seen: &Footprint) -> Option<Self> {
        Some(match val {
            Val::Value(value, ty) => Self::Value(seen.number_of_value(*value)?, *ty),
            Val::Op(op) => Self::Op(seen.number_of_op(*op)?),
            Val::Block(block) => Self::Block(seen.number_of_block(*block)?),
            Val::Attr(attr) => Self::Attr(attr.clone()),
            _ => return None,
        })
    }

    fn in_place(&self, seen: &Footprint) -> Val {
        match self {
            Self::Value(number, ty) => Val::Value(seen.value(*number), *ty),
            Self::Op(number) => Val::Op(seen.op(*number)),
            Self::Block(number) => Val::Block(seen.block(*number)),
            Self::Attr(attr) => Val::Attr(attr.clone()),
        }
    }
}

fn filled(text: &str, names: &[String]) -> String {
    let mut whole = String::with_capacity(text.len() + names.iter().map(String::len).sum::<usize>());
    for (at, piece) in text.split(MARK).enumerate() {
        let name = (at % 2 == 1).then(|| names.get(piece.parse::<usize>().ok()?)).flatten();
        whole += name.map_or(piece, String::as_str);
    }
    whole
}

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
type Spelling = (Option<String>, Vec<Named>);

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
        let given = |speller: Speller| -> Evaluated<_> {
            let given = Evaluator::at(session, ir, op).spelling(speller).method(method, op, &[])?;
            Ok(if let Val::Str(text) = given { Some(text.to_string()) } else { None })
        };
        let (asked, answers) = (RefCell::new(Vec::new()), RefCell::new(Vec::new()));
        let text = given(&|val| {
            let name = names(val);
            asked.borrow_mut().push(name.is_some());
            answers.borrow_mut().extend(name.clone());
            name.or_else(|| constants(val))
        })?;
        let (asked, shown) = (RefCell::new(asked.take().into_iter()), RefCell::new(Vec::new()));
        let hole = |val: &Val| {
            shown.borrow_mut().push(val.clone());
            format!("{MARK}{}{MARK}", shown.borrow().len() - 1)
        };
        let with_holes =
            || given(&|val| if asked.borrow_mut().next() == Some(true) { Some(hole(val)) } else { constants(val) });
        _ = self.0.learn(task, with_holes, |outcome, seen| {
            // An op that takes a name apart gives something else with holes, and is not remembered.
            let is_faithful = |holed: &Option<String>| holed.as_ref().map(|own| filled(own, &answers.borrow())) == text;
            let holed = outcome.as_ref().ok().filter(|holed| is_faithful(holed))?.clone();
            let named = shown.borrow().iter().map(|val| Named::of(val, seen)).collect::<Option<_>>()?;
            let size = holed.as_ref().map_or(0, |text| text.len() / 64);
            Some(((holed, named), size))
        });
        Ok(text)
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

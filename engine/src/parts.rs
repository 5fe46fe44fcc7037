//! Runs passes on the functions of a module apart and in parallel.
//!
//! Functions are copied, a few at a time, into a small module of their own, which stays in the cache while all the
//! passes run on it. The results are copied into a new module in their old order, so no thread count changes them.

use crate::ir::{Ir, Numbering, OpId, View};
use crate::{Context, Diagnostic, Session};
use rustc_hash::{FxHashMap, FxHashSet};
use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, mpsc};

/// A part takes functions until it has so many ops.
const PART_OPS: usize = 800;

/// What a session knows about the module that its IR is a part of.
#[derive(Clone)]
pub(crate) struct Part {
    pub number: usize,
    pub symbols: Arc<FxHashMap<Box<str>, OpId>>,
}

/// The ops of the module in groups, unless there would be only one, or they pass values to each other.
pub(crate) fn divide(ir: &Ir) -> Option<Vec<Vec<OpId>>> {
    let (globals, mut parts, mut room) = (ir.globals(), Vec::<Vec<_>>::new(), 0usize);
    let stands_alone = |&op: &OpId| ir.op(op).operands.is_empty() && ir.op(op).results().len() == 0;
    if globals.len() < 2 || !globals.iter().all(stands_alone) || ir.inner_blocks(ir.module()).count() > 1 {
        return None;
    }
    for op in globals {
        if room == 0 {
            parts.push(Vec::new());
            room = PART_OPS;
        }
        parts.last_mut()?.push(op);
        room = room.saturating_sub(ir.walk_from([op]).len());
    }
    (parts.len() > 1).then_some(parts)
}

/// A module of these ops, which can look up the declarations of the other symbols that they name.
fn extract(cx: &Context, whole: &Ir, ops: &[OpId], part: &Part, numbering: &mut Numbering) -> Ir {
    let (mut ir, body) = whole.emptied();
    ops.iter().for_each(|&op| ir.import(whole, op, body, numbering));
    let (hidden, mut present): (_, FxHashSet<_>) = (ir.hidden_block(), ops.iter().copied().collect());
    let named = whole.walk_from(ops.iter().copied()).into_iter().flat_map(|op| cx.references(whole, op));
    for symbol in named.filter_map(|name| part.symbols.get(name)).filter(|&&symbol| present.insert(symbol)) {
        let mut declaration = whole.op(*symbol).clone();
        declaration.regions.iter_mut().for_each(|region| *region = None);
        ir.insert(declaration, &[], hidden, None);
    }
    ir
}

/// Replaces `ir` by what `work` makes of its parts. Of several errors, that of the first part is given.
pub(crate) fn run_on_parts(
    session: &Session,
    ir: &mut Ir,
    parts: &[Vec<OpId>],
    threads: usize,
    work: impl Fn(&Session, &mut Ir) -> Result<(), Diagnostic> + Sync,
) -> Result<(), Diagnostic> {
    let (cx, whole, next, settings) = (session.cx, &*ir, AtomicUsize::new(0), session.settings());
    let named = parts.iter().flatten().filter_map(|&op| Some((cx.symbol_name(whole, op)?.into(), op)));
    let symbols = Arc::new(named.collect::<FxHashMap<_, _>>());
    let worker = |deliver: &mut dyn FnMut(usize, Result<Ir, Diagnostic>) -> bool| {
        let (session, mut numbering) = (Session::with_settings(cx, settings.clone()), Numbering::of(whole));
        let numbers = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        for number in numbers.take_while(|&number| number < parts.len()) {
            let part = Part { number, symbols: symbols.clone() };
            let mut own = extract(cx, whole, &parts[number], &part, &mut numbering);
            session.part.replace(Some(part));
            if !deliver(number, work(&session, &mut own).map(|()| own)) {
                return;
            }
        }
    };
    let ((mut joined, body), mut declared, mut early) = (whole.emptied(), FxHashSet::default(), BTreeMap::new());
    let (mut due, mut failure) = (0, None);
    let mut join = |number: usize, outcome: Result<Ir, Diagnostic>| {
        early.insert(number, outcome);
        while let Some(outcome) = early.remove(&due).filter(|_| failure.is_none()) {
            let Ok(part) = outcome.map_err(|error| failure = Some(error)) else { break };
            let mut numbering = Numbering::of(&part);
            // Several parts may have declared the same new symbol.
            let is_first = |&op: &OpId| {
                cx.symbol_name(&part, op)
                    .is_none_or(|name| symbols.contains_key(name) || declared.insert(name.to_owned()))
            };
            part.globals().into_iter().filter(is_first).for_each(|op| joined.import(&part, op, body, &mut numbering));
            due += 1;
        }
        failure.is_none()
    };
    std::thread::scope(|scope| {
        let (sender, receiver) = mpsc::channel();
        for (sender, worker) in std::iter::repeat_n((sender, &worker), threads.clamp(1, parts.len()) - 1) {
            scope.spawn(move || worker(&mut |number, outcome| sender.send((number, outcome)).is_ok()));
        }
        worker(&mut |number, outcome| {
            receiver.try_iter().chain([(number, outcome)]).all(|(number, outcome)| join(number, outcome))
        });
        receiver.into_iter().all(|(number, outcome)| join(number, outcome));
    });
    failure.map_or_else(|| Ok(*ir = joined), Err)
}

//! Runs passes on the functions of a module apart and in parallel.
//!
//! Functions are copied, a few at a time, into a small module of their own, which stays in the cache while all the
//! passes run on it. The results are copied into a new module in their old order, so no thread count changes them.

use crate::eval::{Evaluator, Val};
use crate::ir::{Ir, Op, OpId, Quarry, View};
use crate::{Context, Diagnostic, Session};
use rustc_hash::{FxHashMap, FxHashSet};
use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError, mpsc};

/// A part takes functions until it has so many ops.
const PART_OPS: usize = 800;

/// What a session knows about the module that its IR is a part of.
#[derive(Clone)]
pub(crate) struct Part {
    pub number: usize,
    /// The declaration of each symbol.
    pub symbols: Arc<FxHashMap<Box<str>, Op>>,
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

fn declaration(op: &Op) -> Op {
    let mut declaration = op.clone();
    declaration.regions.iter_mut().for_each(|region| *region = None);
    declaration
}

/// The symbols of the module that a rule may come to call, although its function does not name them yet.
pub(crate) fn shared_symbols(session: &Session, ir: &Ir) -> Result<Vec<String>, Diagnostic> {
    const HOOK: &str = "lang.library_functions";
    let (cx, globals) = (session.cx, ir.globals());
    if globals.len() < 2 || cx.function_named(HOOK).is_none() {
        return Ok(Vec::new());
    }
    let names = Evaluator::new(session, ir).hook(HOOK, vec![]).map_err(|stop| stop.to_diagnostic(cx))?;
    let names: FxHashSet<_> =
        names.items().iter().filter_map(|name| if let Val::Str(name) = name { Some(&**name) } else { None }).collect();
    let own = globals.into_iter().filter_map(|op| cx.symbol_name(ir, op));
    Ok(own.filter(|name| names.contains(name)).map(str::to_owned).collect())
}

/// Lets `ir` look up the symbols of other parts that it names or that are `shared`.
fn declare_others(cx: &Context, ir: &mut Ir, part: &Part, shared: &[String]) {
    let mut present: FxHashSet<_> = ir.globals().into_iter().filter_map(|op| cx.symbol_name(ir, op)).collect();
    let named = ir.walk().into_iter().flat_map(|op| cx.references(ir, op));
    let missing = named.chain(shared.iter().map(String::as_str)).filter(|name| present.insert(name));
    let (others, hidden): (Vec<_>, _) =
        (missing.filter_map(|name| part.symbols.get(name)).collect(), ir.hidden_block(ir.module()));
    others.into_iter().for_each(|other| _ = ir.insert(other.clone(), &[], hidden, None));
}

/// Replaces `ir` by what `work` makes of its parts. Of several errors, that of the first part is given.
pub(crate) fn run_on_parts(
    session: &Session,
    ir: &mut Ir,
    parts: Vec<Vec<OpId>>,
    shared: &[String],
    threads: usize,
    work: impl Fn(&Session, &mut Ir) -> Result<(), Diagnostic> + Sync,
) -> Result<(), Diagnostic> {
    let (cx, settings, blank, count) = (session.cx, session.settings(), ir.emptied(), parts.len());
    let named = parts.iter().flatten().filter_map(|&op| Some((cx.symbol_name(ir, op)?.into(), declaration(ir.op(op)))));
    let symbols = Arc::new(named.collect::<FxHashMap<_, _>>());
    let quarry = Mutex::new(Quarry::new(std::mem::replace(ir, blank.clone()), parts));
    let worker = |deliver: &mut dyn FnMut(usize, Result<Ir, Diagnostic>) -> bool| {
        let session = Session::with_settings(cx, settings.clone());
        loop {
            let mut own = blank.clone();
            let Some(number) = quarry.lock().unwrap_or_else(PoisonError::into_inner).move_next_to(&mut own) else {
                return;
            };
            let part = Part { number, symbols: symbols.clone() };
            declare_others(cx, &mut own, &part, shared);
            session.part.replace(Some(part));
            if !deliver(number, work(&session, &mut own).map(|()| own)) {
                return;
            }
        }
    };
    let (mut declared, mut early, mut due, mut failure) = (FxHashSet::default(), BTreeMap::new(), 0, None);
    let mut join = |number: usize, outcome: Result<Ir, Diagnostic>| {
        early.insert(number, outcome);
        while let Some(outcome) = early.remove(&due).filter(|_| failure.is_none()) {
            let Ok(part) = outcome.map_err(|error| failure = Some(error)) else { break };
            // Several parts may have declared the same new symbol.
            let is_first = |&op: &OpId| {
                cx.symbol_name(&part, op)
                    .is_none_or(|name| symbols.contains_key(name) || declared.insert(name.to_owned()))
            };
            ir.append(&part, part.globals().into_iter().filter(is_first));
            due += 1;
        }
        failure.is_none()
    };
    std::thread::scope(|scope| {
        let (sender, receiver) = mpsc::channel();
        for (sender, worker) in std::iter::repeat_n((sender, &worker), threads.clamp(1, count) - 1) {
            scope.spawn(move || worker(&mut |number, outcome| sender.send((number, outcome)).is_ok()));
        }
        worker(&mut |number, outcome| {
            receiver.try_iter().chain([(number, outcome)]).all(|(number, outcome)| join(number, outcome))
        });
        receiver.into_iter().all(|(number, outcome)| join(number, outcome));
    });
    failure.map_or(Ok(()), Err)
}

//! Works on a module while its weights are still being read. Passes seldom look at them, and wait if they do.

use super::parse::parse_with;
use super::read::{Started, unreadable};
use super::{ParseOptions, Parsed, parse_input};
use crate::Context;
use crate::ir::Ir;
use std::io::Read;
use std::sync::{Arc, OnceLock};

/// Ends the waiting, however the reading has ended.
struct Arrival(Arc<OnceLock<()>>);

impl Drop for Arrival {
    fn drop(&mut self) {
        self.0.get_or_init(|| ());
    }
}

/// Gives what `work` would on the module that [`parse_input`] gives. If ops follow the resources, it runs twice.
pub fn work_while_reading<T>(
    cx: &Context,
    file: &str,
    reader: impl Read + Send,
    options: ParseOptions,
    work: impl Fn(Ir) -> Parsed<T>,
) -> Parsed<T> {
    let started = Started::new(reader).map_err(|error| unreadable(file, &error))?;
    let ops = started.before_resources().and_then(|ops| str::from_utf8(ops).ok());
    let early = ops.and_then(|ops| parse_with(cx, file, ops, Default::default(), options).ok());
    let finish = || started.finish().map_err(|error| unreadable(file, &error));
    let Some((early, awaited)) = early else { return work(parse_input(cx, file, finish()?, options)?) };
    let (arrival, op_count) = (Arrival(Arc::default()), early.op_count());
    awaited.values().for_each(|blob| _ = blob.arrival.set(arrival.0.clone()));
    let read_on = move || -> Parsed<_> {
        let (_arrival, input) = (arrival, finish()?);
        let (whole, blobs) = parse_with(cx, file, &input.text, input.decoded, options)?;
        for (own, blob) in blobs.iter().filter_map(|(name, blob)| Some((awaited.get(name)?, blob))) {
            blob.alignment.get().map(|alignment| own.alignment.set(alignment.clone()));
            blob.bytes.get().map(|bytes| own.bytes.set(bytes.clone()));
        }
        Ok((whole.op_count() != op_count).then_some(whole))
    };
    std::thread::scope(|scope| {
        let (reading, outcome) = (scope.spawn(read_on), work(early));
        reading.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?.map_or(outcome, work)
    })
}

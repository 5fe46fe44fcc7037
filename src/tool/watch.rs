//! `--trace-rules`, and the observer that also serves `--why`.

use super::arguments::{Common, wrong_usage};
use super::files;
use super::why::Inquiry;
use crate::{Compiler, Settings};
use indicatif::ProgressBar;
use opforge_engine::ir::{Ir, Location};
use opforge_engine::observe::{Event, Observer, Rewritten};
use opforge_engine::program::{PassId, Program, RuleId};
use opforge_engine::{Context, Diagnostic, Span};
use similar::TextDiff;
use std::io::Write;
use std::sync::{Arc, Mutex, PoisonError};

/// A constant may have millions of digits.
const LONGEST_LINE: usize = 400;
/// How many unchanged lines are shown on each side of a change.
const CONTEXT_LINES: usize = 4;

#[derive(Debug)]
struct Watcher {
    file: String,
    /// With `--trace-rules`, what it selects.
    traced: Option<Vec<String>>,
    questioned: Vec<RuleId>,
    inquiry: Mutex<Inquiry>,
    progress: ProgressBar,
}

/// Answers `--why` when it is dropped, and so also after an error.
pub struct Watch(Arc<Watcher>);

/// Gives `settings` an observer, if the flags need one.
pub fn start(common: &Common, compiler: &Compiler, settings: &mut Settings, progress: &ProgressBar) -> Option<Watch> {
    if common.trace_rules.is_none() && common.why.is_empty() {
        return None;
    }
    let (cx, file) = (compiler.context(), files::name(&common.program));
    for text in common.trace_rules.iter().flatten() {
        let selects = |name: &str, span| is_selected(std::slice::from_ref(text), &cx.program, name, span);
        if !cx.program.rules.iter().any(|rule| selects(&rule.name, rule.span))
            && !cx.program.ops.iter().any(|op| selects(&format!("{}.means", op.name), op.span))
        {
            wrong_usage(&Diagnostic::new(format!("no rule has `{text}` in its name or file")));
        }
    }
    let inquiry = Inquiry::new(cx, &file, &common.why).unwrap_or_else(|error| wrong_usage(&error));
    let (traced, questioned, progress) = (common.trace_rules.clone(), inquiry.rules(), progress.clone());
    let watcher = Arc::new(Watcher { file, traced, questioned, inquiry: inquiry.into(), progress });
    settings.observer = Some(watcher.clone());
    Some(Watch(watcher))
}

impl Drop for Watch {
    fn drop(&mut self) {
        self.0.print(&self.0.inquiry.lock().unwrap_or_else(PoisonError::into_inner).report());
    }
}

/// Whether one of `texts`, if there are any, is in the name of a rule or in that of its file.
pub fn is_selected(texts: &[String], program: &Program, name: &str, span: Span) -> bool {
    let file = &program.sources[span.file as usize].name;
    texts.is_empty() || texts.iter().any(|text| name.contains(text) || file.contains(text))
}

/// The name of the rule or the meaning that has made a rewrite, and where that is declared.
pub fn cause(cx: &Context, rewrite: &Rewritten) -> (String, Span) {
    let def = &cx[rewrite.site.kind];
    rewrite.rule.map_or_else(|| (format!("{}.means", def.name), def.span), |id| (cx[id].name.clone(), cx[id].span))
}

pub fn pass_name(cx: &Context, pass: PassId) -> String {
    cx[pass].name.replace('_', "-")
}

pub fn source_line(cx: &Context, span: Span) -> String {
    let place = cx.program.place(span);
    format!("{}:{}", place.file, place.line)
}

pub fn input_place(file: &str, location: Location) -> String {
    format!("{file}:{}:{}", location.line, location.column)
}

fn diff(before: &str, after: &str) -> String {
    let diff = TextDiff::from_lines(before, after);
    let hunk = |group: &Vec<_>| -> String {
        let lines = group.iter().flat_map(|range| diff.iter_changes(range)).map(|change| {
            let line = change.value().trim_end();
            let shown = &line[..line.floor_char_boundary(LONGEST_LINE)];
            format!("{} {shown}{}\n", change.tag(), if shown.len() < line.len() { "…" } else { "" })
        });
        lines.collect()
    };
    diff.grouped_ops(CONTEXT_LINES).iter().map(hunk).collect::<Vec<_>>().join("  …\n")
}

impl Watcher {
    fn print(&self, text: &str) {
        // A reader such as `head` may have gone.
        self.progress.suspend(|| _ = std::io::stderr().write_all(text.as_bytes()));
    }
}

impl Observer for Watcher {
    fn notice(&self, cx: &Context, event: Event, _: Option<&Ir>) {
        if let Event::Rewritten(rewrite @ Rewritten { site, texts: Some([before, after]), .. }) = &event {
            let ((name, span), place) = (cause(cx, rewrite), input_place(&self.file, site.location));
            let heading = format!("{place}: {name} ({}) in {}", source_line(cx, span), pass_name(cx, site.pass));
            self.print(&format!("{heading}\n{}", diff(before, after)));
        }
        self.inquiry.lock().unwrap_or_else(PoisonError::into_inner).note(cx, event);
    }

    fn shows(&self, cx: &Context, rewrite: &Rewritten) -> bool {
        let (name, span) = cause(cx, rewrite);
        self.traced.as_ref().is_some_and(|texts| is_selected(texts, &cx.program, &name, span))
    }

    fn questioned(&self) -> &[RuleId] {
        &self.questioned
    }
}

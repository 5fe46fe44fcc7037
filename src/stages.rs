//! Writes the module after each stage of a pipeline to a folder.

use opforge_engine::ir::Ir;
use opforge_engine::{Context, Diagnostic, text};
use std::path::Path;

/// The files are numbered from 1. Without a folder, it does nothing.
pub(crate) fn writer(cx: &Context, folder: Option<&Path>) -> impl FnMut(&str, &Ir) -> Result<(), Diagnostic> {
    let mut count = 0;
    move |stage, ir| {
        let Some(folder) = folder else { return Ok(()) };
        count += 1;
        let path = folder.join(format!("{count:02}_{stage}.mlir"));
        std::fs::write(&path, text::print(cx, ir, text::Form::Custom))
            .map_err(|error| Diagnostic::new(format!("cannot write {}: {error}", path.display())))
    }
}

//! `opforge doc`.

use crate::{Failure, compiler, files};
use indicatif::ProgressBar;
use opforge::engine::Diagnostic;
use std::path::{Path, PathBuf};

pub fn doc(dialects: &[String], load: &[PathBuf], folder: &Path, progress: &ProgressBar) -> Result<(), Failure> {
    let pages = opforge_tools::reference(&compiler(load, progress)?.context().program, load.len(), dialects)?;
    std::fs::create_dir_all(folder)
        .map_err(|error| Diagnostic::new(format!("cannot make the folder {}: {error}", folder.display())))?;
    Ok(pages.iter().try_for_each(|(name, page)| files::write(&folder.join(name), page.as_bytes()))?)
}

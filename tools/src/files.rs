//! Finds `.ops` and `.rules` files.

use std::io;
use std::path::{Path, PathBuf};
use walkdir::{DirEntry, WalkDir};

/// In order of their names. Hidden folders, links, and what build tools and package managers fill are left out.
pub fn sources_under(folder: &Path) -> impl Iterator<Item = io::Result<PathBuf>> + use<> {
    search(folder, usize::MAX)
}

/// As [`sources_under`], but it looks at no more than `limit` files and folders.
pub(crate) fn search(folder: &Path, limit: usize) -> impl Iterator<Item = io::Result<PathBuf>> + use<> {
    let is_skipped = |entry: &DirEntry| {
        entry.file_name().as_encoded_bytes().starts_with(b".")
            || entry.file_name() == "node_modules"
            || entry.file_type().is_dir() && entry.path().join("CACHEDIR.TAG").exists()
    };
    let walk = WalkDir::new(folder).sort_by_file_name().into_iter();
    walk.filter_entry(move |entry| entry.depth() == 0 || !is_skipped(entry)).take(limit).filter_map(|entry| match entry
    {
        Ok(entry) => (entry.file_type().is_file() && is_source(entry.path())).then(|| Ok(entry.into_path())),
        Err(error) => Some(Err(error.into())),
    })
}

pub(crate) fn is_source(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == "ops" || extension == "rules")
}

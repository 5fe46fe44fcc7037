//! Where the built-in files are: in a checkout of opforge, or else in this program.

use crate::names::{File, Layer};
use opforge_dsl::Program;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

const CRATES: [(&str, Layer); 2] = [("dialects", Layer::Dialects), ("rules", Layer::Rules)];

pub fn checkout_around(path: &Path) -> Option<PathBuf> {
    let marks = ["dialects/builtin.ops", "dialects/src/lib.rs", "rules/src/lib.rs"];
    let is_checkout = |folder: &&Path| folder.is_absolute() && marks.iter().all(|mark| folder.join(mark).is_file());
    path.ancestors().find(is_checkout).map(Path::to_owned)
}

/// The files that a build of `checkout` would take in.
pub fn listed(checkout: &Path) -> Vec<(PathBuf, Layer)> {
    let mut files = Vec::new();
    for (name, layer) in CRATES {
        let folder = checkout.join(name);
        let list = std::fs::read_to_string(folder.join("src/lib.rs")).unwrap_or_default();
        files
            .extend(list.split('"').filter_map(|name| name.strip_prefix("../")).map(|name| (folder.join(name), layer)));
    }
    files
}

/// The folder for copies of the files of `program`, which editors can open. Other sources get another.
pub fn folder_for_copies(program: &Program) -> PathBuf {
    let mut hasher = DefaultHasher::new();
    program.sources.iter().for_each(|source| (&source.name, &source.text).hash(&mut hasher));
    let stated = std::env::var_os("XDG_CACHE_HOME").map(PathBuf::from).filter(|path| path.is_absolute());
    let cache = stated.or_else(|| Some(std::env::home_dir()?.join(".cache"))).unwrap_or_else(std::env::temp_dir);
    cache.join("opforge").join("sources").join(format!("{:016x}", hasher.finish()))
}

/// Writes `file` read-only, unless it is there already.
pub fn write_copy(file: &File) -> io::Result<()> {
    if std::fs::read_to_string(&file.path).is_ok_and(|text| text == file.text) {
        return Ok(());
    }
    let folder = file.path.parent().unwrap_or(&file.path);
    std::fs::create_dir_all(folder)?;
    let mut copy = tempfile::NamedTempFile::new_in(folder)?;
    copy.write_all(file.text.as_bytes())?;
    let mut permissions = copy.as_file().metadata()?.permissions();
    permissions.set_readonly(true);
    copy.persist(&file.path)?.set_permissions(permissions)
}

//! `opforge fmt`.

use crate::{Failure, files};
use opforge::engine::{Diagnostic, Place, Source};
use std::path::{Path, PathBuf};

pub fn format(paths: &[PathBuf], only_check: bool) -> Result<(), Failure> {
    let mut errors = Vec::new();
    for path in paths {
        let is_folder = path != "-" && path.is_dir();
        let found = if is_folder { opforge_tools::sources_under(path).collect() } else { vec![Ok(path.clone())] };
        for file in found {
            let file = file.map_err(|error| Diagnostic::new(format!("cannot read {}: {error}", path.display())));
            errors.extend(file.and_then(|file| format_file(&file, only_check)).err());
        }
    }
    if errors.is_empty() { Ok(()) } else { Err(Failure(errors)) }
}

fn format_file(path: &Path, only_check: bool) -> Result<(), Diagnostic> {
    let source = Source::new(files::name(path), files::read_text(path)?);
    let formatted = opforge_tools::format(&source)?;
    if formatted == source.text && (only_check || path != "-") {
        Ok(())
    } else if only_check {
        let same = source.text.bytes().zip(formatted.bytes()).take_while(|(old, new)| old == new).count();
        let place = Place::in_text(&source.name, &source.text, same, same);
        Err(Diagnostic::at(place, "`opforge fmt` would change the file from here on"))
    } else {
        files::write(path, formatted.as_bytes())
    }
}

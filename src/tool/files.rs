//! Reads and writes files. `-` is the standard input or output.

use opforge_engine::Diagnostic;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

pub fn name(path: &Path) -> String {
    if path == "-" { "<stdin>".to_owned() } else { path.display().to_string() }
}

fn unreadable(path: &Path, error: io::Error) -> Diagnostic {
    Diagnostic::new(format!("cannot read {}: {error}", name(path)))
}

pub fn open(path: &Path) -> Result<Box<dyn Read + Send>, Diagnostic> {
    Ok(if path == "-" {
        Box::new(io::stdin())
    } else {
        Box::new(File::open(path).map_err(|error| unreadable(path, error))?)
    })
}

pub fn read(path: &Path) -> Result<Vec<u8>, Diagnostic> {
    let mut bytes = Vec::new();
    open(path)?.read_to_end(&mut bytes).map_or_else(|error| Err(unreadable(path, error)), |_| Ok(bytes))
}

pub fn read_text(path: &Path) -> Result<String, Diagnostic> {
    String::from_utf8(read(path)?)
        .map_err(|error| Diagnostic::new(format!("{} is not UTF-8 text: {error}", name(path))))
}

pub fn write(path: &Path, bytes: &[u8]) -> Result<(), Diagnostic> {
    write_with(path, |sink| sink.write_all(bytes))
}

pub fn write_with(path: &Path, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), Diagnostic> {
    let outcome = match path.metadata() {
        _ if path == "-" => fill(&mut io::stdout().lock()).and_then(|()| io::stdout().flush()),
        // A device or a pipe must not be replaced.
        Ok(found) if !found.is_file() => File::create(path).and_then(|mut file| fill(&mut file)),
        _ => replace(&path.canonicalize().unwrap_or_else(|_| path.to_owned()), fill),
    };
    match outcome {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Diagnostic::new(format!("cannot write {}: {error}", path.display())))
        }
        _ => Ok(()),
    }
}

/// The file appears whole or not at all.
fn replace(path: &Path, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let mut file = tempfile::Builder::new().make_in(path.parent().unwrap_or(path), |name| File::create_new(name))?;
    path.metadata().map_or(Ok(()), |old| file.as_file().set_permissions(old.permissions()))?;
    fill(&mut file)?;
    Ok(file.persist(path).map(drop)?)
}

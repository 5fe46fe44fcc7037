//! Reads and writes files. `-` is the standard input or output.

use opforge::engine::Diagnostic;
use std::io::{self, Read, Write};
use std::path::Path;

pub fn name(path: &Path) -> String {
    if path == "-" { "<stdin>".to_owned() } else { path.display().to_string() }
}

pub fn read(path: &Path) -> Result<Vec<u8>, Diagnostic> {
    let mut piped = Vec::new();
    let bytes = if path == "-" { io::stdin().read_to_end(&mut piped).map(|_| piped) } else { std::fs::read(path) };
    bytes.map_err(|error| Diagnostic::new(format!("cannot read {}: {error}", name(path))))
}

pub fn read_text(path: &Path) -> Result<String, Diagnostic> {
    String::from_utf8(read(path)?)
        .map_err(|error| Diagnostic::new(format!("{} is not UTF-8 text: {error}", name(path))))
}

pub fn write(path: &Path, bytes: &[u8]) -> Result<(), Diagnostic> {
    let outcome = match path.metadata() {
        _ if path == "-" => io::stdout().write_all(bytes).and_then(|()| io::stdout().flush()),
        // A device or a pipe must not be replaced.
        Ok(found) if !found.is_file() => std::fs::write(path, bytes),
        _ => replace(&path.canonicalize().unwrap_or_else(|_| path.to_owned()), bytes),
    };
    match outcome {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Diagnostic::new(format!("cannot write {}: {error}", path.display())))
        }
        _ => Ok(()),
    }
}

/// The file appears whole or not at all.
fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file =
        tempfile::Builder::new().make_in(path.parent().unwrap_or(path), |name| std::fs::File::create_new(name))?;
    path.metadata().map_or(Ok(()), |old| file.as_file().set_permissions(old.permissions()))?;
    file.write_all(bytes)?;
    Ok(file.persist(path).map(drop)?)
}

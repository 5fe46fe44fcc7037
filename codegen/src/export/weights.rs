//! The constants of a program as an object file, written straight from where they are.

use object::write::{Object, Symbol, SymbolSection};
use object::{Architecture, BinaryFormat, Endianness, SectionKind, SymbolFlags, SymbolKind, SymbolScope};
use opforge_engine::ir::Tensor;
use rustc_hash::FxHashMap;
use std::fs::File;
use std::io::{self, BufWriter};
use std::path::Path;

const CACHE_LINE: u64 = 64;

/// Gives the symbol of each constant. One that the code asks for in several places is written once.
pub(super) fn write(constants: &[Tensor], processor: &str, path: &Path) -> io::Result<Vec<String>> {
    // On x86 the code reaches only 2 GB, so the linker puts `.lrodata` where it separates nothing.
    let (architecture, section_name) =
        if processor == "x86_64" { (Architecture::X86_64, ".lrodata") } else { (Architecture::Aarch64, ".rodata") };
    let mut object = Object::new(BinaryFormat::Elf, architecture, Endianness::Little);
    // Without it, the stack would be executable.
    object.add_section(Vec::new(), ".note.GNU-stack".into(), SectionKind::Other);
    let (mut known, mut symbols) = (FxHashMap::default(), Vec::new());
    for (number, bytes) in constants.iter().map(Tensor::bytes).enumerate() {
        let symbol = known.entry(bytes.as_ptr_range()).or_insert_with(|| {
            let name = format!("opforge_weights_{number}");
            let section = object.add_section(Vec::new(), section_name.into(), SectionKind::ReadOnlyData);
            object.set_section_data(section, bytes, CACHE_LINE);
            object.add_symbol(Symbol {
                name: name.clone().into(),
                value: 0,
                size: bytes.len() as u64,
                kind: SymbolKind::Data,
                scope: SymbolScope::Linkage,
                weak: false,
                section: SymbolSection::Section(section),
                flags: SymbolFlags::None,
            });
            name
        });
        symbols.push(symbol.clone());
    }
    let written = object.write_stream(BufWriter::new(File::create(path)?));
    written.map(|()| symbols).map_err(|error| io::Error::other(error.to_string()))
}

//! A kernel in WGSL, and the declarations through which it reaches what a launch passes.
//!
//! WGSL has no pointers to pass, and forbids binding a buffer twice if it is written. So a kernel reaches each of its
//! buffers through functions, and arguments that turn out to be one buffer get functions on one binding.

use std::collections::BTreeSet;

/// The bindings of `launch` and `status` come before those of the buffers.
pub(super) const FIRST_BUFFER: u32 = 2;
/// `launch` starts with the first block of the dispatch and a zero, and with the size of the grid. Two words for each
/// argument follow.
pub(super) const HEADER_WORDS: usize = 8;

/// Each allows what those before it do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Access {
    Read,
    Write,
    Atomic,
}

#[derive(Clone, Debug)]
pub struct BufferArgument {
    /// What the names of its functions start with.
    pub name: String,
    /// Among the arguments of the kernel.
    pub position: usize,
    pub access: Access,
    /// The bytes of which its offset must be a multiple.
    pub alignment: u64,
}

#[derive(Clone, Debug, Default)]
pub struct Shader {
    pub entry: String,
    /// The entry, with the shared memory that it uses.
    pub text: String,
    /// What a module with it must start with.
    pub directives: String,
    pub argument_count: usize,
    pub buffers: Vec<BufferArgument>,
}

impl Shader {
    /// The length of `launch`, in vectors of four words.
    pub(super) fn launch_length(&self) -> usize {
        (HEADER_WORDS + 2 * self.argument_count).div_ceil(4)
    }

    /// That of each binding, if the buffers have these `bindings`.
    pub(super) fn accesses(&self, bindings: &[usize]) -> Vec<Access> {
        let mut accesses = vec![Access::Read; bindings.iter().max().map_or(0, |last| last + 1)];
        for (buffer, &binding) in self.buffers.iter().zip(bindings) {
            accesses[binding] = accesses[binding].max(buffer.access);
        }
        accesses
    }

    /// A module with only this kernel.
    pub(super) fn alone(&self, bindings: &[usize]) -> String {
        prelude(&self.directives, self.launch_length()) + &self.bound(bindings)
    }

    fn bound(&self, bindings: &[usize]) -> String {
        let (accesses, mut text) = (self.accesses(bindings), String::from("\n"));
        let array = |binding| format!("{}_buffer{binding}", self.entry);
        for ((binding, access), number) in accesses.iter().enumerate().zip(FIRST_BUFFER..) {
            let (mode, word) = match access {
                Access::Read => ("read", "u32"),
                Access::Write => ("read_write", "u32"),
                Access::Atomic => ("read_write", "atomic<u32>"),
            };
            text += &format!("@group(0) @binding({number}) var<storage, {mode}> {}: array<{word}>;\n", array(binding));
        }
        for (BufferArgument { name, .. }, &binding) in self.buffers.iter().zip(bindings) {
            for (function, rest) in functions(&format!("{}[at]", array(binding)), accesses[binding]) {
                if self.text.contains(&format!("{name}_{function}(")) {
                    text += &format!("fn {name}_{function}(at: u32{rest}\n");
                }
            }
        }
        text + &self.text
    }
}

/// The functions on the word `cell`, each with what follows its first parameter.
fn functions(cell: &str, access: Access) -> Vec<(&'static str, String)> {
    if access != Access::Atomic {
        return vec![
            ("load", format!(") -> u32 {{ return {cell}; }}")),
            ("store", format!(", x: u32) {{ {cell} = x; }}")),
        ];
    }
    let changing = |function| (function, format!(", x: u32) -> u32 {{ return {function}(&{cell}, x); }}"));
    let exchange = format!("atomicCompareExchangeWeak(&{cell}, old, x).exchanged");
    vec![
        ("load", format!(") -> u32 {{ return atomicLoad(&{cell}); }}")),
        ("store", format!(", x: u32) {{ atomicStore(&{cell}, x); }}")),
        changing("atomicAnd"),
        changing("atomicOr"),
        changing("atomicAdd"),
        changing("atomicMax"),
        changing("atomicMin"),
        ("replace", format!(", old: u32, x: u32) -> bool {{ return {exchange}; }}")),
    ]
}

fn prelude(directives: &str, launch_length: usize) -> String {
    format!(
        "{directives}@group(0) @binding(0) var<uniform> launch: array<vec4<u32>, {launch_length}>;\n\
         @group(0) @binding(1) var<storage, read_write> status: atomic<u32>;\n"
    )
}

/// One module with all `shaders`, in which each buffer has a binding of its own.
pub fn wgsl_module(shaders: &[Shader]) -> String {
    let directives = BTreeSet::from_iter(shaders.iter().map(|shader| &*shader.directives));
    let start = prelude(&String::from_iter(directives), shaders.iter().map(Shader::launch_length).max().unwrap_or(1));
    shaders.iter().fold(start, |text, shader| text + &shader.bound(&Vec::from_iter(0..shader.buffers.len())))
}

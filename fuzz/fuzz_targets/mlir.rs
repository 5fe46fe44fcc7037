//! Any bytes are refused or read, and what is read prints as text that reads back the same.

#![no_main]

use opforge::Compiler;
use opforge::engine::text::{Form, print};

thread_local!(static COMPILER: Compiler = Compiler::new().allowing_unregistered(true));

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    COMPILER.with(|compiler| {
        let Ok(ir) = compiler.read("input.mlir", bytes) else { return };
        print(compiler.context(), &ir, Form::Generic);
        let text = print(compiler.context(), &ir, Form::Custom);
        let again = compiler.parse("printed.mlir", &text).unwrap_or_else(|error| panic!("{error}\nin\n{text}"));
        assert_eq!(print(compiler.context(), &again, Form::Custom), text);
    })
});

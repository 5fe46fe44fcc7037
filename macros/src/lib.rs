//! Turns `.ops` and `.rules` files into op structs, decision-tree matchers and an embedded program.
//!
//! A macro cannot read another crate. So a crate that others build on exports a macro of its own, which holds its
//! checked program as a literal and passes that to [`compile!`].

mod matchers;
mod structs;

use opforge_dsl::{Program, Source};
use proc_macro2::{Literal, TokenStream, TokenTree};
use quote::quote;
use std::path::Path;
use syn::parse::{Parse, ParseStream};
use syn::{Ident, LitByteStr, LitStr, Token};

struct Input {
    /// The `$crate` that has `engine` and `compile!`.
    home: TokenTree,
    base: LitByteStr,
    exported: Option<Ident>,
    files: Vec<LitStr>,
}

impl Parse for Input {
    fn parse(input: ParseStream) -> syn::Result<Self> {
        let (home, base) = (input.parse()?, input.parse()?);
        let exported = input
            .parse::<Option<Token![pub]>>()?
            .map(|_| input.parse::<Token![macro]>().and_then(|_| input.parse()))
            .transpose()?;
        input.parse::<Option<Token![;]>>()?;
        Ok(Self {
            home,
            base,
            exported,
            files: input.parse_terminated(<LitStr as Parse>::parse, Token![,])?.into_iter().collect(),
        })
    }
}

/// `compile!(CRATE b"BASE" [pub macro NAME;] "FILE", …)`. Users call it through `opforge::include_rules!`.
#[proc_macro]
pub fn compile(input: proc_macro::TokenStream) -> proc_macro::TokenStream {
    expand(syn::parse_macro_input!(input)).unwrap_or_else(syn::Error::into_compile_error).into()
}

fn expand(Input { home, base, exported, files }: Input) -> syn::Result<TokenStream> {
    let paths: Vec<_> = files.iter().map(path_of).collect();
    let read = |(file, path): (&LitStr, &String)| match std::fs::read_to_string(path) {
        Ok(text) => Ok(Source::new(file.value().trim_start_matches("../"), text)),
        Err(error) => Err(syn::Error::new(file.span(), format!("cannot read {}: {error}", file.value()))),
    };
    let sources = files.iter().zip(&paths).map(read).collect::<syn::Result<_>>()?;
    let program = Program::from_bytes(base.value().leak()).unwrap_or_default();
    let inherited_ops = program.ops.len();
    let program = program.extend(sources).map_err(|errors| {
        let located = errors.into_iter().map(|error| {
            let file =
                files.iter().find(|file| error.place.as_ref().is_some_and(|place| file.value().ends_with(&place.file)));
            syn::Error::new(file.map_or(base.span(), LitStr::span), error.to_string().replacen(" error:", "", 1))
        });
        located.reduce(|mut all, next| (all.combine(next), all).1).expect("a failed check has an error")
    })?;
    let (bytes, engine) = (Literal::byte_string(&program.to_bytes()), quote!(#home::engine));
    let (structs, matchers) =
        (structs::generate(&program, inherited_ops, &engine), matchers::generate(&program, &engine));
    let exported = exported.map(|name| {
        quote! {
            /// Compiles `.ops` and `.rules` files on top of those of this crate.
            #[macro_export]
            macro_rules! #name {
                ($($input:tt)*) => { $crate::compile! { $crate #bytes $($input)* } };
            }
        }
    });
    Ok(quote! {
        // Cargo rebuilds a crate only for the files that the compiler itself has read.
        #(const _: &[u8] = include_bytes!(#paths);)*
        /// The checked program of these files and of all that they build on.
        pub const EMBEDDED: #engine::Embedded = #engine::Embedded { program: #bytes, matchers: #matchers };
        #structs
        #exported
    })
}

/// Like `include_str!`, a path starts from the Rust file that names it.
fn path_of(file: &LitStr) -> String {
    let caller = file.span().unwrap().local_file().unwrap_or_default();
    let path = caller.parent().unwrap_or(Path::new("")).join(file.value());
    std::path::absolute(&path).unwrap_or(path).display().to_string()
}

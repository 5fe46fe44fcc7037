//! Generates a module for each dialect, and in it a typed view and a builder for each op.

use opforge_dsl::program::*;
use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use std::collections::{BTreeMap, BTreeSet};
use syn::Ident;

/// The names that every struct or builder has already.
const TAKEN: [&str; 6] = ["build", "builder", "id", "of", "types", "op"];

/// How Rust sees one parameter of an op.
struct Field {
    ty: TokenStream,
    /// Reads it from `op`, an `&'a Op`.
    read: TokenStream,
    /// Turns `value` into an argument for the evaluator.
    argument: TokenStream,
}

pub fn generate(program: &Program, first_op: usize, engine: &TokenStream) -> TokenStream {
    let mut dialects = BTreeMap::<_, (BTreeSet<String>, Vec<_>)>::new();
    for (kind, def) in (0u32..).zip(&program.ops).skip(first_op) {
        let (dialect, name) = def.name.split_once('.').unwrap_or_default();
        let (taken, structs) = dialects.entry(dialect).or_default();
        structs.push(op_struct(def, kind, &unique(type_name(name), taken), engine));
    }
    let module = |(dialect, (_, structs)): (&str, (_, Vec<_>))| {
        let (doc, name) = (format!("The ops of `{dialect}`."), unique(snake_case(dialect), &mut BTreeSet::new()));
        quote!(#[doc = #doc] pub mod #name { #(#structs)* })
    };
    dialects.into_iter().map(module).collect()
}

/// `aten.add_.Tensor` gives `AtenAdd_Tensor`.
fn type_name(name: &str) -> String {
    let word = |word: &str| match word.chars().next() {
        Some(first) => first.to_ascii_uppercase().to_string() + &word[first.len_utf8()..],
        None => "_".to_owned(),
    };
    name.split(|c: char| !c.is_ascii_alphanumeric()).map(word).collect()
}

fn snake_case(name: &str) -> String {
    let letter =
        |(at, c): (usize, char)| if c.is_ascii_uppercase() && at > 0 { format!("_{c}") } else { c.to_string() };
    name.char_indices()
        .map(letter)
        .collect::<String>()
        .to_lowercase()
        .replace(|c: char| !c.is_ascii_alphanumeric(), "_")
}

fn unique(mut name: String, taken: &mut BTreeSet<String>) -> Ident {
    name.insert_str(0, if name.starts_with(|c: char| c.is_ascii_digit()) { "_" } else { "" });
    while syn::parse_str::<Ident>(&name).is_err() || name == "gen" || !taken.insert(name.clone()) {
        name.push('_');
    }
    format_ident!("{name}")
}

fn field(at: usize, param: &ParamDef, engine: &TokenStream) -> Field {
    let (ir, val) = (quote!(#engine::ir), quote!(#engine::eval::Val));
    let attribute = |ty, pattern, found, argument| {
        let read = quote!(match op.attr(#at) { #pattern => #found, _ => unreachable!("attributes are checked when an op is made") });
        match &param.default {
            Some(Expr { kind: ExprKind::Literal(Literal::None), .. }) => (
                quote!(Option<#ty>),
                quote!(if let #pattern = op.attr(#at) { Some(#found) } else { None }),
                quote!(value.map_or(#val::None, |value| #argument)),
            ),
            _ => (ty, read, argument),
        }
    };
    let (ty, read, argument) = match &param.role {
        Role::Operand { arity: Arity::One, .. } => {
            (quote!(#ir::ValueId), quote!(op.group(#at)[0]), quote!(builder.value(value)))
        }
        Role::Operand { arity: Arity::Optional, .. } => (
            quote!(Option<#ir::ValueId>),
            quote!(op.group(#at).first().copied()),
            quote!(value.map_or(#val::None, |value| builder.value(value))),
        ),
        Role::Operand { .. } => (
            quote!(&'a [#ir::ValueId]),
            quote!(op.group(#at)),
            quote!(value.iter().map(|&value| builder.value(value)).collect()),
        ),
        Role::Region(region) if region.many => {
            let (index, blocks) =
                (region.index, quote!(value.iter().map(|entry| entry.map_or(#val::None, #val::Block)).collect()));
            (quote!(&'a [Option<#ir::BlockId>]), quote!(&op.regions[#index..]), blocks)
        }
        Role::Region(region) => {
            let index = region.index;
            (quote!(Option<#ir::BlockId>), quote!(op.regions[#index]), quote!(value.map_or(#val::None, #val::Block)))
        }
        Role::Successor { index, segments: Some(_), .. } => (
            quote!(&'a [#ir::BlockId]),
            quote!(&op.successors[#index..]),
            quote!(value.iter().copied().map(#val::Block).collect()),
        ),
        Role::Successor { index, .. } => {
            (quote!(#ir::BlockId), quote!(op.successors[#index]), quote!(#val::Block(value)))
        }
        Role::Attribute(AttrKind::Unit) => {
            (quote!(bool), quote!(*op.attr(#at) == #ir::Attr::Unit), quote!(#val::Bool(value)))
        }
        Role::Attribute(AttrKind::Bool) => {
            attribute(quote!(bool), quote!(#ir::Attr::Bool(found)), quote!(*found), quote!(#val::Bool(value)))
        }
        Role::Attribute(AttrKind::Int(_)) => {
            attribute(quote!(i64), quote!(#ir::Attr::Int(found, _)), quote!(*found), quote!(#val::Int(value)))
        }
        Role::Attribute(AttrKind::Float(_)) => attribute(
            quote!(f64),
            quote!(#ir::Attr::Float(bits, ty)),
            quote!(#engine::interp::scalar::decode_float(*bits, *ty)),
            quote!(#val::Float(value)),
        ),
        Role::Attribute(AttrKind::Str | AttrKind::Symbol) => attribute(
            quote!(&'a str),
            quote!(#ir::Attr::Str(found) | #ir::Attr::Symbol(found)),
            quote!(&**found),
            quote!(#val::from(value)),
        ),
        Role::Attribute(AttrKind::Type) => {
            attribute(quote!(#ir::Type), quote!(#ir::Attr::Type(found)), quote!(*found), quote!(#val::Type(value)))
        }
        Role::Attribute(_) => {
            (quote!(&'a #ir::Attr), quote!(op.attr(#at)), quote!(builder.attribute(Self::KIND, #at, value)))
        }
    };
    Field { ty, read, argument }
}

fn op_struct(def: &OpDef, kind: u32, name: &Ident, engine: &TokenStream) -> TokenStream {
    let (ir, full_name) = (quote!(#engine::ir), &def.name);
    let mut taken = TAKEN.map(str::to_owned).into();
    let mut names = |name: &str| unique(snake_case(name), &mut taken);
    let params: Vec<_> = def.params.iter().map(|param| names(&param.name)).collect();
    let fields: Vec<_> = def.params.iter().enumerate().map(|(at, param)| field(at, param, engine)).collect();
    let [types, reads, arguments] =
        [0, 1, 2].map(|part| fields.iter().map(|f| [&f.ty, &f.read, &f.argument][part]).collect::<Vec<_>>());
    let results = def.results.iter().enumerate().map(|(at, result)| match (names(&result.name), result.many) {
        (name, true) => quote!(#[inline] pub fn #name(self, ir: &#ir::Ir) -> Vec<#ir::ValueId> { #ir::View::op(ir, self.0).results().skip(#at).collect() }),
        (name, false) => quote!(#[inline] pub fn #name(self, ir: &#ir::Ir) -> #ir::ValueId { #ir::View::op(ir, self.0).result(#at) }),
    });
    // A line that is indented or fenced would be run by rustdoc as a test.
    let doc = format!("`{full_name}`. {}", def.doc.replace("```", "`").replace("~~~", "~"));
    quote! {
        #[doc = #doc]
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[allow(non_camel_case_types)]
        pub struct #name(#ir::OpId);

        #[allow(clippy::all, dead_code, non_snake_case)]
        impl #name {
            pub const NAME: &'static str = #full_name;
            pub const KIND: #engine::program::OpKind = #engine::program::OpKind(#kind);

            /// `op`, if it is of this kind.
            #[inline]
            pub fn of(ir: &#ir::Ir, op: #ir::OpId) -> Option<Self> {
                (#ir::View::op(ir, op).kind == Self::KIND).then_some(Self(op))
            }

            #[inline]
            pub fn id(self) -> #ir::OpId {
                self.0
            }

            /// Builds the op and checks its signature. Without `types`, the result types are inferred.
            #[inline]
            pub fn build<'a>(
                builder: &mut #engine::build::Builder,
                #(#params: #types,)*
                types: Option<&[#ir::Type]>,
            ) -> Result<Self, #engine::Diagnostic> {
                let (#(#params,)*) = (#({ let value = #params; let argument: #engine::eval::Val = #arguments; argument },)*);
                builder.op(Self::KIND, vec![#(#params),*], types).map(Self)
            }

            #(#[inline] pub fn #params<'a>(self, ir: &'a #ir::Ir) -> #types { let op = #ir::View::op(ir, self.0); #reads })*
            #(#results)*
        }
    }
}

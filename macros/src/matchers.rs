//! Builds, for each set of rules, a decision tree over the kinds of an op and of its producers.
//!
//! A tree only narrows the rules down. The evaluator still matches each in full, so it alone says what a rule means.

use opforge_dsl::program::*;
use proc_macro2::TokenStream;
use quote::quote;
use std::collections::{BTreeMap, BTreeSet};

/// A rule that has no demand at a path is repeated in every branch, so deep trees would be huge.
const MAX_DEPTH: usize = 3;

/// The kind of op that a rule demands at each path of operand parameters.
type Demands = BTreeMap<Vec<usize>, u32>;

pub fn generate(program: &Program, engine: &TokenStream) -> TokenStream {
    let matcher = |set: &RuleSet| {
        let mut by_root = BTreeMap::<_, Vec<_>>::new();
        for &rule in &set.rules {
            let mut demands = Demands::new();
            collect(program, &program[rule].arm.pattern, &mut Vec::new(), &mut demands);
            demands.remove(&Vec::new());
            program
                .roots(rule)
                .into_iter()
                .for_each(|root| by_root.entry(root.0).or_default().push((rule.0, demands.clone())));
        }
        let (roots, trees): (Vec<_>, Vec<_>) =
            by_root.into_iter().map(|(root, rules)| (root, tree(rules, 0, engine))).unzip();
        quote!(|probe| match probe.kind_at(&[]) { #(Some(#roots) => #trees,)* _ => &[] })
    };
    let matchers = program.rule_sets.iter().map(matcher);
    quote!(&[#(#matchers),*])
}

fn collect(program: &Program, pattern: &Pattern, path: &mut Vec<usize>, demands: &mut Demands) {
    let Pattern::Op(kind, params) = pattern.unnamed() else { return };
    demands.insert(path.clone(), kind.0);
    for (group, (param, arity)) in params.iter().zip(&program[*kind].groups).enumerate() {
        if let (Some(param), Arity::One | Arity::Optional) = (param, arity) {
            path.push(group);
            collect(program, param, path, demands);
            path.pop();
        }
    }
}

fn tree(rules: Vec<(u32, Demands)>, depth: usize, engine: &TokenStream) -> TokenStream {
    let Some(path) = rules.iter().find_map(|(_, demands)| demands.keys().next()).filter(|_| depth < MAX_DEPTH) else {
        let ids = rules.iter().map(|(id, _)| id);
        return quote!(&[#(#engine::program::RuleId(#ids)),*]);
    };
    let branch = |found: Option<u32>| {
        let mut remaining = rules.clone();
        remaining.retain_mut(|(_, demands)| demands.remove(path).is_none_or(|kind| Some(kind) == found));
        tree(remaining, depth + 1, engine)
    };
    let kinds: BTreeSet<u32> = rules.iter().filter_map(|(_, demands)| demands.get(path).copied()).collect();
    let (branches, otherwise) = (kinds.iter().map(|&kind| branch(Some(kind))), branch(None));
    quote!(match probe.kind_at(&[#(#path),*]) { #(Some(#kinds) => #branches,)* _ => #otherwise })
}

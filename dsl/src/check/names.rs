//! The table of global names, and how a name written in some scope finds its entry.

use super::Checked;
use crate::program::*;
use crate::source::{Span, did_you_mean, fault};
use rustc_hash::FxHashMap;
use std::mem::discriminant;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Def {
    Global(Global),
    Enum(EnumId),
    Trait(TraitId),
    Constraint(ConstraintId),
    Class(Class),
    Driver(DriverId),
    Target(TargetId),
    Dialect(DialectId),
}

impl Def {
    /// Things of different sorts may share a name, such as a pass and the rules that it runs.
    fn same_sort(self, other: Def) -> bool {
        use Global::{Builtin, Function, Method};
        match (self, other) {
            (Def::Global(Builtin(_) | Function(_) | Method(_)), Def::Global(Builtin(_) | Function(_) | Method(_))) => {
                true
            }
            (Def::Global(a), Def::Global(b)) => discriminant(&a) == discriminant(&b),
            _ => discriminant(&self) == discriminant(&other),
        }
    }
}

/// The prefixes, each with its dot, that names are tried under before they are tried bare.
#[derive(Clone, Debug, Default)]
pub(super) struct Scope {
    pub prefixes: Vec<String>,
}

impl Scope {
    pub fn inside<'a>(&self, names: impl IntoIterator<Item = &'a str>) -> Scope {
        Scope { prefixes: names.into_iter().map(|name| format!("{name}.")).chain(self.prefixes.clone()).collect() }
    }

    fn prefixes(&self) -> impl Iterator<Item = &str> {
        self.prefixes.iter().map(String::as_str).chain([""])
    }
}

#[derive(Default)]
pub(super) struct Names {
    entries: FxHashMap<String, Vec<Def>>,
    /// What the files that are being added declare. They may take any other name, so that a new built-in breaks none.
    new: FxHashMap<String, Vec<Def>>,
    /// The types that only their full names find.
    pub qualified: Vec<TypeKind>,
}

pub(crate) const CLASSES: [(&str, Class); 12] = [
    ("Bool", Class::Bool),
    ("Int", Class::Int),
    ("Float", Class::Float),
    ("Number", Class::Number),
    ("Str", Class::Str),
    ("List", Class::List),
    ("Type", Class::Type),
    ("Value", Class::Value),
    ("Index", Class::Index),
    ("Map", Class::Map),
    ("Op", Class::Op),
    ("Attr", Class::Attr),
];

impl Names {
    pub fn of(program: &Program) -> Self {
        let mut names = Self::default();
        Builtin::ALL.iter().for_each(|&builtin| names.add(builtin.name(), Def::Global(Global::Builtin(builtin))));
        CLASSES.iter().for_each(|&(name, class)| names.add(name, Def::Class(class)));
        (0..).zip(&program.traits).for_each(|(id, name)| names.add(name, Def::Trait(TraitId(id))));
        macro_rules! tables {
            ($($table:ident: $id:ident => $def:expr),*) => {$(
                (0..).zip(&program.$table).for_each(|($id, entry)| names.add(&entry.name, $def));
            )*};
        }
        tables!(
            ops: id => Def::Global(Global::Op(OpKind(id))),
            types: id => Def::Global(Global::Type(TypeKind(id))),
            functions: id => Def::Global(Global::Function(FunctionId(id))),
            methods: id => Def::Global(Global::Method(MethodId(id))),
            rule_sets: id => Def::Global(Global::Rules(RuleSetId(id))),
            passes: id => Def::Global(Global::Pass(PassId(id))),
            enums: id => Def::Enum(EnumId(id)),
            constraints: id => Def::Constraint(ConstraintId(id)),
            drivers: id => Def::Driver(DriverId(id)),
            targets: id => Def::Target(TargetId(id)),
            dialects: id => Def::Dialect(DialectId(id))
        );
        names.qualified =
            (0..).zip(&program.types).filter(|(_, def)| def.qualified).map(|(id, _)| TypeKind(id)).collect();
        names
    }

    fn add(&mut self, name: &str, def: Def) {
        let defs = self.entries.entry(name.to_owned()).or_default();
        defs.retain(|other| !other.same_sort(def));
        defs.push(def);
    }

    pub fn declare(&mut self, name: &str, def: Def, span: Span) -> Checked<()> {
        let new = self.new.entry(name.to_owned()).or_default();
        if new.iter().any(|other| other.same_sort(def)) {
            return fault(span, format!("`{name}` is already declared"));
        }
        new.push(def);
        self.add(name, def);
        Ok(())
    }

    pub fn exact(&self, name: &str) -> &[Def] {
        self.entries.get(name).map_or(&[], Vec::as_slice)
    }

    /// The innermost entry of `name` that `pick` accepts. The files that are being added come first, so that a new
    /// built-in in a dialect that they `use` takes no name from them.
    pub fn find<T>(&self, scope: &Scope, name: &str, pick: impl Fn(Def) -> Option<T>) -> Option<T> {
        let is_qualified = |def: &Def| matches!(def, Def::Global(Global::Type(kind)) if self.qualified.contains(kind));
        let spellings: Vec<_> = scope.prefixes().map(|prefix| format!("{prefix}{name}")).collect();
        let within = |table: &FxHashMap<String, Vec<Def>>| {
            spellings.iter().find_map(|full| {
                table.get(full)?.iter().filter(|def| full == name || !is_qualified(def)).find_map(|&def| pick(def))
            })
        };
        within(&self.new).or_else(|| within(&self.entries))
    }

    pub fn expect<T>(
        &self,
        scope: &Scope,
        (name, span): (&str, Span),
        sort: &str,
        pick: impl Fn(Def) -> Option<T>,
    ) -> Checked<T> {
        let hint = || self.suggest(scope, name, [], |def| pick(def).is_some());
        self.find(scope, name, &pick).map_or_else(|| fault(span, format!("unknown {sort} `{name}`{}", hint())), Ok)
    }

    /// A "did you mean" among `locals` and the entries that `wanted` accepts.
    pub fn suggest<'a>(
        &'a self,
        scope: &'a Scope,
        name: &str,
        locals: impl IntoIterator<Item = &'a str>,
        wanted: impl Fn(Def) -> bool,
    ) -> String {
        let entries =
            || self.entries.iter().filter(|(_, defs)| defs.iter().any(|&def| wanted(def))).map(|(full, _)| full);
        let suffix = format!(".{name}");
        let spellings = entries().flat_map(|full| scope.prefixes().filter_map(|prefix| full.strip_prefix(prefix)));
        let near = did_you_mean(name, spellings.chain(locals));
        let overload = || entries().filter(|full| full.contains(&format!("{suffix}."))).min();
        // A single letter is meant as a variable, not as the last part of some op's name.
        match entries().filter(|full| full.ends_with(&suffix)).min().or_else(overload).filter(|_| name.len() > 1) {
            Some(full) if near.is_empty() => format!("; did you mean `{full}`?"),
            Some(full) => format!("{} or `{full}`?", near.trim_end_matches('?')),
            None => near,
        }
    }

    pub fn has_prefix(&self, prefix: &str) -> bool {
        self.entries
            .keys()
            .any(|name| name.strip_prefix(prefix).is_some_and(|rest| rest.is_empty() || rest.starts_with('.')))
    }
}

pub(super) fn as_op(def: Def) -> Option<OpKind> {
    if let Def::Global(Global::Op(kind)) = def { Some(kind) } else { None }
}

pub(super) fn as_function(def: Def) -> Option<FunctionId> {
    if let Def::Global(Global::Function(id)) = def { Some(id) } else { None }
}

pub(super) fn as_rules(def: Def) -> Option<RuleSetId> {
    if let Def::Global(Global::Rules(id)) = def { Some(id) } else { None }
}

pub(super) fn as_trait(def: Def) -> Option<TraitId> {
    if let Def::Trait(id) = def { Some(id) } else { None }
}

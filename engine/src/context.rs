//! A checked program with the tables that make it quick to use.

use crate::Session;
use crate::eval::Val;
use crate::ir::{Attr, Draft, Ir, OpId, Type, View};
use opforge_dsl::program::*;
use opforge_dsl::{Diagnostic, Source, did_you_mean};
use rustc_hash::FxHashMap;
use std::ops::Index;
use std::sync::OnceLock;

/// What a generated matcher may ask about the op that it is run on.
pub struct Probe<'a> {
    ir: Draft<'a>,
    root: OpId,
}

impl Probe<'_> {
    /// The kind of the op that is reached by following these operand parameters to their producers.
    #[inline]
    pub fn kind_at(&self, path: &[usize]) -> Option<u32> {
        let step = |op: OpId, &group: &usize| self.ir.producer(*self.ir.op(op).group(group).first()?);
        path.iter().try_fold(self.root, step).map(|op| self.ir.kind(op).0)
    }
}

/// A decision tree: the rules of one set whose shape fits an op, in order of priority.
pub type Matcher = fn(&Probe) -> &'static [RuleId];

/// What the macros generate for a crate.
#[derive(Clone, Copy)]
pub struct Embedded {
    pub program: &'static [u8],
    /// One for each set of rules.
    pub matchers: &'static [Matcher],
}

macro_rules! traits {
    ($($(#[$doc:meta])* $field:ident: $name:literal),*) => {
        /// The traits that the drivers ask about.
        #[derive(Clone, Copy)]
        pub struct Traits { $($(#[$doc])* pub $field: TraitId),* }

        impl Traits {
            fn of(program: &Program) -> Self {
                let find = |name| program.traits.iter().position(|known| known == name);
                Self { $($field: TraitId(find($name).map_or(u32::MAX, |id| id as u32))),* }
            }
        }
    };
}

traits!(pure: "Pure", recursive: "RecursiveEffects", terminator: "Terminator", cast: "Cast", isolated: "Isolated",
    function: "Function", module: "Module", implicit_terminator: "ImplicitTerminator", shaped: "Shaped",
    mutable: "Mutable", none_like: "NoneLike", list_like: "ListLike", contextual: "Contextual",
    implicit_body: "ImplicitBody", forwards_results: "ForwardsResults", unregistered: "Unregistered",
    explicit_terminator: "ExplicitTerminator", leaves_function: "LeavesFunction", control_flow: "ControlFlow",
    borrowed: "Borrowed", bufferized: "Bufferized", branching: "Branching", call: "Call", choosing: "Choosing", commutative: "Commutative",
    guard: "Guard", fresh: "Fresh", optional_like: "OptionalLike", changing: "Changing",
    container: "Container", writing: "Writing", renaming: "Renaming", self_contained: "SelfContained",
    open: "OpenDialect", empty_regions: "EmptyRegions", without_properties: "WithoutProperties");

/// The ops, rules and targets that a compiler knows.
pub struct Context {
    pub program: Program,
    pub traits: Traits,
    /// The op that joins converted values to the rest.
    pub(crate) cast: Option<OpKind>,
    ops: FxHashMap<String, OpKind>,
    types: FxHashMap<String, TypeKind>,
    functions: FxHashMap<String, FunctionId>,
    /// For each op, the default of each attribute.
    defaults: Vec<OnceLock<Vec<Option<Attr>>>>,
    by_root: Vec<OnceLock<FxHashMap<OpKind, Vec<RuleId>>>>,
    matchers: Vec<Option<Matcher>>,
    built_in_files: usize,
}

impl<Id> Index<Id> for Context
where
    Program: Index<Id>,
{
    type Output = <Program as Index<Id>>::Output;
    #[inline]
    fn index(&self, id: Id) -> &Self::Output {
        &self.program[id]
    }
}

/// The default of an attribute, if it needs no evaluator.
fn default_of(param: &ParamDef, program: &Program) -> Option<Attr> {
    let Role::Attribute(kind) = &param.role else { return None };
    Val::constant(param.default.as_ref())?.to_attr(kind, program).ok()
}

impl Context {
    pub fn new(embedded: Embedded) -> Self {
        let program = Program::from_bytes(embedded.program).expect("the macros wrote these bytes");
        Self::index(program, embedded.matchers.iter().copied().map(Some).collect())
    }

    /// Adds `.ops` and `.rules` files at run time.
    pub fn load(self, sources: Vec<Source>) -> Result<Self, Vec<Diagnostic>> {
        if sources.is_empty() {
            return Ok(self);
        }
        let sizes: Vec<_> = self.program.rule_sets.iter().map(|set| set.rules.len()).collect();
        let program = self.program.extend(sources)?;
        // A generated matcher knows only the rules that it was built from, and only the ops of that time.
        let still_whole = |((matcher, size), set): ((Option<Matcher>, usize), &RuleSet)| {
            let by_trait = |&rule: &RuleId| matches!(program[rule].root, Some(Root::Trait(_)));
            matcher.filter(|_| set.rules.len() == size && !set.rules.iter().any(by_trait))
        };
        let matchers = self.matchers.into_iter().zip(sizes).zip(&program.rule_sets).map(still_whole).collect();
        Ok(Self { built_in_files: self.built_in_files, ..Self::index(program, matchers) })
    }

    fn index(program: Program, matchers: Vec<Option<Matcher>>) -> Self {
        let traits = Traits::of(&program);
        Self {
            traits,
            cast: program.ops.iter().position(|op| op.has(traits.cast)).map(|id| OpKind(id as u32)),
            ops: (0..).zip(&program.ops).map(|(id, op)| (op.name.clone(), OpKind(id))).collect(),
            types: (0..).zip(&program.types).map(|(id, ty)| (ty.name.clone(), TypeKind(id))).collect(),
            // A file that takes the name of a function does so only for itself.
            functions: (0..program.functions.len() as u32)
                .zip(&program.functions)
                .rev()
                .map(|(id, f)| (f.name.clone(), FunctionId(id)))
                .collect(),
            defaults: program.ops.iter().map(|_| OnceLock::new()).collect(),
            by_root: program.rule_sets.iter().map(|_| OnceLock::new()).collect(),
            matchers,
            built_in_files: program.sources.len(),
            program,
        }
    }

    pub(crate) fn may_end_block(&self, kind: OpKind) -> bool {
        self[kind].has(self.traits.terminator) || self[kind].has(self.traits.unregistered)
    }

    /// The `group_sizes` of an op that is `Segmented`.
    pub(crate) fn segmenter<'a>(&self, def: &'a OpDef) -> Option<&'a Clause> {
        def.methods.iter().find(|(id, _)| self[*id].name == "group_sizes").map(|(_, clause)| clause)
    }

    pub(crate) fn is_loaded(&self, span: opforge_dsl::Span) -> bool {
        span.file as usize >= self.built_in_files
    }

    pub fn op_named(&self, name: &str) -> Option<OpKind> {
        self.ops.get(name).copied()
    }

    pub fn type_named(&self, name: &str) -> Option<&TypeDef> {
        self.types.get(name).map(|&kind| &self[kind])
    }

    pub fn function_named(&self, name: &str) -> Option<FunctionId> {
        self.functions.get(name).copied()
    }

    /// A function that the set declares.
    pub(crate) fn member_of(&self, set: RuleSetId, name: &str) -> Option<Val> {
        self[set].members.iter().find(|(own, _)| own == name).map(|&(_, id)| Val::Global(Global::Function(id)))
    }

    pub fn method_named(&self, name: &str) -> Option<MethodId> {
        self.program.methods.iter().position(|method| method.name == name).map(|id| MethodId(id as u32))
    }

    /// The first op that has `property`, for the few ops that the engine builds itself.
    pub(crate) fn op_with(&self, property: TraitId) -> Option<OpKind> {
        self.program.ops.iter().position(|op| op.has(property)).map(|id| OpKind(id as u32))
    }

    pub fn target_named(&self, name: &str) -> Result<TargetId, Diagnostic> {
        let names = || self.program.targets.iter().map(|target| target.name.as_str());
        let unknown = || Diagnostic::new(format!("unknown target `{name}`{}", did_you_mean(name, names())));
        names().rposition(|known| known == name.replace('-', "_")).map(|id| TargetId(id as u32)).ok_or_else(unknown)
    }

    pub fn type_has(&self, ty: Type, property: TraitId) -> bool {
        ty.name().and_then(|name| self.type_named(name)).is_some_and(|def| def.traits.contains(&property))
    }

    pub(crate) fn type_defaults(&self, def: &TypeDef) -> Vec<Attr> {
        def.params.iter().map(|param| default_of(param, &self.program).unwrap_or(Attr::None)).collect()
    }

    pub(crate) fn attribute_defaults(&self, kind: OpKind) -> &[Option<Attr>] {
        self.defaults[kind.0 as usize].get_or_init(|| {
            let attributes = self[kind].params.iter().filter(|param| matches!(param.role, Role::Attribute(_)));
            attributes.map(|param| default_of(param, &self.program)).collect()
        })
    }

    pub(crate) fn rules_for_kind(&self, set: RuleSetId, kind: OpKind) -> &[RuleId] {
        let by_root = self.by_root[set.0 as usize].get_or_init(|| {
            let mut rules = FxHashMap::<_, Vec<_>>::default();
            for &rule in &self[set].rules {
                self.program.roots(rule).into_iter().for_each(|kind| rules.entry(kind).or_default().push(rule));
            }
            rules
        });
        by_root.get(&kind).map_or(&[], Vec::as_slice)
    }
}

impl<'c> Session<'c> {
    /// The rules of `set` that are worth trying on `root`.
    pub(crate) fn candidates(&self, set: RuleSetId, ir: &Ir, root: OpId) -> &'c [RuleId] {
        match self.cx.matchers.get(set.0 as usize) {
            Some(Some(matcher)) => matcher(&Probe { ir: Draft::new(ir, &self.recorder), root }),
            _ => self.cx.rules_for_kind(set, ir.kind(root)),
        }
    }
}

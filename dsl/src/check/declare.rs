//! The first phase: gives every declaration its name and index, and expands families.

use super::names::{Def, Scope, as_function, as_rules};
use super::{Checked, Checker};
use crate::ast::{self, GroupKind, Item, ItemKind, Kind, Name};
use crate::parse;
use crate::program::*;
use crate::source::{Span, did_you_mean, fault};
use std::rc::Rc;

/// A declaration whose signature and body are still to be checked.
pub(super) struct Task {
    pub scope: Scope,
    pub work: Work,
}

pub(super) enum Work {
    Op(OpKind, ast::Op, Option<Rc<ast::Row>>),
    Type(TypeKind, ast::Op),
    Constraint(ConstraintId, ast::Expr),
    Function(FunctionId, ast::Function),
    Method(MethodId, ast::Function),
    Rule(RuleSetId, ast::Rule, Vec<ast::Expr>),
    ConversionClause(RuleSetId, Item),
    DialectClause(DialectId, Item),
    Pass(PassId, ast::Expr),
    Parent(TargetId, Name),
    DialectTrait(DialectId, Name),
}

#[derive(Clone, Copy, Default)]
enum Owner {
    #[default]
    File,
    Dialect(DialectId),
    Rules(RuleSetId),
    Interface(TraitId),
    Target(TargetId),
}

/// Where an item stands.
#[derive(Clone, Default)]
struct Site {
    owner: Owner,
    scope: Scope,
    /// Put before the names of ops and types.
    dialect: String,
    /// Put before the names of functions.
    namespace: String,
}

/// What can only be declared once all files have been seen.
#[derive(Default)]
struct Later {
    rows: Vec<(Site, Vec<Name>, Vec<ast::Row>)>,
    extensions: Vec<(Site, ast::Function)>,
    uses: Vec<Name>,
}

fn push<T>(table: &mut Vec<T>, entry: T) -> u32 {
    table.push(entry);
    table.len() as u32 - 1
}

fn is_hook(name: &str) -> bool {
    name.starts_with("lang.") || !name.starts_with(|c: char| c.is_alphabetic() || c == '_')
}

/// Whether the item carries `#[allowed]`. Any other tag is an error.
pub(super) fn tagged(tags: &[ast::Expr], allowed: &str) -> Checked<bool> {
    for tag in tags {
        let head = if let Kind::Call(callee, _) = &tag.kind { callee } else { tag };
        if head.path().as_deref() != Some(allowed) {
            return fault(
                tag.span,
                "unknown tag; a rule may have `#[approx]` and `#[choice]`, a function `#[extend]`, a type \
                `#[qualified]`, and a pass `#[per_function]`",
            );
        }
    }
    Ok(!tags.is_empty())
}

impl Checker {
    pub(super) fn declare_files(&mut self, files: Vec<Vec<Item>>) {
        let mut later = Later::default();
        for items in files {
            self.declare_items(items, Site::default(), &mut later);
        }
        for (site, families, rows) in later.rows {
            let outcome = families.iter().try_for_each(|family| self.expand_family(family, &rows, &site));
            self.faults.extend(outcome.err());
        }
        for (site, function) in later.extensions {
            let name = (&*function.name.text, function.name.span);
            match self.names.expect(&site.scope, name, "function", as_function) {
                Ok(id) => self.add_clause(id, function, &site),
                Err(fault) => self.faults.push(fault),
            }
        }
        for name in later.uses.iter().filter(|name| !self.names.has_prefix(&name.text)) {
            let hint = did_you_mean(&name.text, self.program.dialects.iter().map(|dialect| &*dialect.name));
            self.faults.extend(fault::<()>(name.span, format!("unknown dialect `{}`{hint}", name.text)).err());
        }
    }

    fn declare_items(&mut self, items: Vec<Item>, mut site: Site, later: &mut Later) {
        for item in items {
            let outcome = self.declare_item(item, &mut site, later);
            self.faults.extend(outcome.err());
        }
    }

    fn later(&mut self, site: &Site, work: Work) {
        self.tasks.push(Task { scope: site.scope.clone(), work });
    }

    fn declare_item(&mut self, item: Item, site: &mut Site, later: &mut Later) -> Checked<()> {
        if !matches!(item.kind, ItemKind::Rule(_) | ItemKind::Function(_) | ItemKind::Pass(..) | ItemKind::Type(_)) {
            tagged(&item.tags, "")?;
        }
        let in_dialect = |name: &Name| format!("{}{}", site.dialect, name.text);
        let program = &mut self.program;
        match (item.kind, site.owner) {
            (ItemKind::Use(names), _) => {
                site.scope.prefixes.extend(names.iter().map(|name| format!("{}.", name.text)));
                later.uses.extend(names);
            }
            (ItemKind::Group(group), _) if group.kind == GroupKind::Family => {
                if program.families.insert(in_dialect(&group.name), (item.span, site.scope.prefixes.clone())).is_some()
                {
                    return fault(group.name.span, format!("the family `{}` is already declared", group.name.text));
                }
            }
            (ItemKind::Group(group), _) => self.declare_group(group, site, later)?,
            (ItemKind::Rows(families, rows), _) => later.rows.push((site.clone(), families, rows)),
            (ItemKind::Op(op), _) => self.declare_op(op, item.doc, None, site)?,
            (ItemKind::Type(op), _) => {
                let (name, qualified) = (in_dialect(&op.name), tagged(&item.tags, "qualified")?);
                let def = TypeDef { name: name.clone(), qualified, ..TypeDef::default() };
                let kind = TypeKind(push(&mut program.types, def));
                self.names.qualified.extend(qualified.then_some(kind));
                self.names.declare(&name, Def::Global(Global::Type(kind)), op.name.span)?;
                self.later(site, Work::Type(kind, op));
            }
            (ItemKind::Attr(name, cases), _) => {
                let id = EnumId(push(&mut program.enums, enum_def(in_dialect(&name), &cases)?));
                self.names.declare(&program[id].name, Def::Enum(id), name.span)?;
            }
            (ItemKind::Trait(name), _) => {
                let id = TraitId(push(&mut program.traits, in_dialect(&name)));
                self.names.declare(&program[id], Def::Trait(id), name.span)?;
            }
            (ItemKind::Constraint(name, expr), _) => {
                let constraint = Constraint { name: in_dialect(&name), pattern: Pattern::Any };
                let id = ConstraintId(push(&mut program.constraints, constraint));
                self.names.declare(&program[id].name, Def::Constraint(id), name.span)?;
                self.later(site, Work::Constraint(id, expr));
            }
            (ItemKind::Function(function), Owner::Interface(interface)) => {
                let (name, arity, required) =
                    (function.name.text.clone(), function.params.len(), function.body.is_none());
                let id =
                    MethodId(push(&mut program.methods, Method { name, interface, arity, required, default: None }));
                self.names.declare(&function.name.text, Def::Global(Global::Method(id)), function.name.span)?;
                if function.body.is_some() {
                    self.later(site, Work::Method(id, function));
                }
            }
            (ItemKind::Function(function), _) if tagged(&item.tags, "extend")? => {
                later.extensions.push((site.clone(), function));
            }
            (ItemKind::Function(function), _) => self.declare_function(function, site)?,
            (ItemKind::Rule(rule), Owner::Rules(set)) => self.later(site, Work::Rule(set, rule, item.tags)),
            (ItemKind::Rule(rule), _) => {
                return fault(rule.name.span, "a rule belongs in a set; write `rules decompose { … }` around it");
            }
            (ItemKind::Pass(name, options, steps), _) => {
                let option = |param: &ast::Param| match param.default.as_ref().map(|default| &default.kind) {
                    Some(Kind::Literal(default)) => Ok((param.name.text.clone(), default.clone())),
                    Some(Kind::Text(default)) => Ok((param.name.text.clone(), Literal::Str(default.as_str().into()))),
                    _ => fault(param.name.span, "an option needs a literal as its default"),
                };
                let options = options.iter().map(option).collect::<Checked<_>>()?;
                let (per_function, span) = (tagged(&item.tags, "per_function")?, name.span);
                let pass = Pass { name: name.text.clone(), doc: item.doc, span, options, per_function, steps: vec![] };
                let id = PassId(push(&mut program.passes, pass));
                self.names.declare(&name.text, Def::Global(Global::Pass(id)), name.span)?;
                self.later(site, Work::Pass(id, steps));
            }
            (ItemKind::Driver(name, params), _) => {
                let driver = Driver {
                    name: name.text.clone(),
                    params: params.iter().map(|param| param.name.text.clone()).collect(),
                    variadic: matches!(&params[..], [only] if only.variadic),
                    required: params.iter().filter(|param| param.default.is_none()).count(),
                };
                self.names.declare(&name.text, Def::Driver(DriverId(push(&mut program.drivers, driver))), name.span)?;
            }
            (kind @ (ItemKind::Syntax(_) | ItemKind::Clause(..)), Owner::Dialect(dialect)) => {
                self.later(site, Work::DialectClause(dialect, Item { kind, ..item }));
            }
            (kind @ (ItemKind::TypeRule(_) | ItemKind::Clause(..)), Owner::Rules(set)) => {
                self.later(site, Work::ConversionClause(set, Item { kind, ..item }));
            }
            _ => return fault(item.span, "this clause does not belong here; put it inside an `op` or a `conversion`"),
        }
        Ok(())
    }

    fn declare_group(&mut self, group: ast::Group, outer: &Site, later: &mut Later) -> Checked<()> {
        let ast::Group { kind, name, mut parent, uses, items } = group;
        let scope = outer.scope.inside([&name].into_iter().chain(&uses).map(|name| &*name.text));
        let mut site = Site { scope, namespace: format!("{}.", name.text), ..outer.clone() };
        later.uses.extend(uses);
        let (program, known) = (&mut self.program, self.names.exact(&name.text));
        let text = name.text.clone();
        let is_same_sort = |&id: &RuleSetId| program[id].analysis.is_some() == (kind == GroupKind::Analysis);
        let reopened = known.iter().copied().find_map(as_rules).filter(is_same_sort);
        let (def, owner) = match kind {
            GroupKind::Dialect => {
                site.dialect = site.namespace.clone();
                let found = known.iter().find_map(|def| if let Def::Dialect(id) = def { Some(*id) } else { None });
                let new = || DialectId(push(&mut program.dialects, Dialect { name: text, ..Dialect::default() }));
                let id = found.unwrap_or_else(new);
                (Def::Dialect(id), Owner::Dialect(id))
            }
            GroupKind::Rules | GroupKind::Conversion | GroupKind::Analysis => {
                let new = || RuleSetId(push(&mut program.rule_sets, RuleSet { name: text, ..RuleSet::default() }));
                let id = reopened.unwrap_or_else(new);
                if kind == GroupKind::Analysis {
                    let stated = parent.take().map(|name| direction(&name)).transpose()?;
                    program[id].analysis = stated.or(program[id].analysis).or(Some(Direction::Forward));
                }
                if kind == GroupKind::Conversion {
                    program[id].conversion.get_or_insert_default();
                }
                (Def::Global(Global::Rules(id)), Owner::Rules(id))
            }
            GroupKind::Interface => {
                let id = TraitId(push(&mut program.traits, text));
                (Def::Trait(id), Owner::Interface(id))
            }
            GroupKind::Target | GroupKind::Family => {
                let id = TargetId(push(&mut program.targets, Target { name: text, parent: None, members: vec![] }));
                (Def::Target(id), Owner::Target(id))
            }
        };
        if !known.contains(&def) {
            self.names.declare(&name.text, def, name.span)?;
        }
        match (parent, owner) {
            (Some(parent), Owner::Target(id)) => self.later(&site, Work::Parent(id, parent)),
            (Some(parent), Owner::Dialect(id)) => self.later(&site, Work::DialectTrait(id, parent)),
            (Some(parent), _) => return fault(parent.span, "only a target can inherit from another"),
            (None, _) => {}
        }
        self.declare_items(items, Site { owner, ..site }, later);
        Ok(())
    }

    fn declare_function(&mut self, function: ast::Function, site: &Site) -> Checked<()> {
        let (name, span) = (format!("{}{}", site.namespace, function.name.text), function.name.span);
        let id = match self.names.exact(&name).iter().copied().find_map(as_function) {
            Some(id) if self.program[id].file == span.file => id,
            // The evaluator calls operators and hooks by name, so a new function of that name would never run.
            Some(id) if self.program[id].file >= self.first_new_file || is_hook(&name) => {
                let home = &self.program.sources[self.program[id].file as usize].name;
                let mend = "rename it, or write `#[extend]` before it to add a case to that function";
                return fault(span, format!("`{name}` is already declared in {home}; {mend}"));
            }
            _ => {
                let entry = Function { name: name.clone(), clauses: Lazy::default(), arities: vec![], file: span.file };
                let id = FunctionId(push(&mut self.program.functions, entry));
                self.names.declare(&name, Def::Global(Global::Function(id)), span)?;
                match site.owner {
                    Owner::Target(target) => self.program[target].members.push((function.name.text.clone(), id)),
                    Owner::Rules(set) => self.program[set].members.insert(0, (function.name.text.clone(), id)),
                    _ => {}
                }
                id
            }
        };
        self.add_clause(id, function, site);
        Ok(())
    }

    fn add_clause(&mut self, id: FunctionId, function: ast::Function, site: &Site) {
        let params = &function.params;
        let least = params.iter().filter(|param| param.default.is_none() && !param.variadic).count();
        let most = if params.iter().any(|param| param.variadic) { usize::MAX } else { params.len() };
        self.program[id].arities.push((least, most));
        self.later(site, Work::Function(id, function));
    }

    fn declare_op(&mut self, op: ast::Op, doc: String, row: Option<Rc<ast::Row>>, site: &Site) -> Checked<()> {
        let (name, span) = (format!("{}{}", site.dialect, op.name.text), op.name.span);
        if !name.contains('.') {
            return fault(span, format!("an op needs a dialect in its name, such as `my.{name}`"));
        }
        let kind = OpKind(push(&mut self.program.ops, OpDef { name: name.clone(), doc, span, ..OpDef::default() }));
        self.names.declare(&name, Def::Global(Global::Op(kind)), span)?;
        self.later(site, Work::Op(kind, op, row));
        Ok(())
    }

    fn expand_family(&mut self, name: &Name, rows: &[ast::Row], site: &Site) -> Checked<()> {
        let families = &self.program.families;
        let spellings = site.scope.prefixes.iter().map(|prefix| format!("{prefix}{}", name.text));
        let Some(&(span, ref prefixes)) = spellings.chain([name.text.clone()]).find_map(|name| families.get(&name))
        else {
            let hint = did_you_mean(&name.text, families.keys().filter_map(|full| full.rsplit('.').next()));
            return fault(name.span, format!("unknown family `{}`{hint}", name.text));
        };
        let mut site = site.clone();
        site.scope.prefixes.extend_from_slice(prefixes);
        let declaration = parse::items(span.file, self.program.text(span), span.start as usize)?.pop();
        let Some(ItemKind::Group(family)) = declaration.map(|item| item.kind) else { return Ok(()) };
        site.scope.prefixes.extend(family.uses.iter().map(|name| format!("{}.", name.text)));
        for row in rows {
            for item in &family.items {
                let ItemKind::Op(template) = &item.kind else { return fault(item.span, "a family holds only ops") };
                let doc = if row.doc.is_empty() { &item.doc } else { &row.doc };
                self.declare_op(instantiate(template, &row.op), doc.clone(), Some(Rc::new(row.clone())), &site)?;
            }
        }
        Ok(())
    }
}

/// The op that `template` declares for one row. The row's operands take the place of the one called `row`.
fn instantiate(template: &ast::Op, row: &ast::Op) -> ast::Op {
    let name = &row.name.text;
    let (base, overload) = name.split_at(name.find('.').unwrap_or(name.len()));
    let text = template.name.text.replace("{name}", name).replace("{base}", base).replace("{overload}", overload);
    let operands = template.signature.operands.iter().flat_map(|param| match &*param.name.text {
        "row" => {
            let typed = |own: &ast::Param| ast::Param { kind: own.kind.clone().or(param.kind.clone()), ..own.clone() };
            row.signature.operands.iter().map(typed).collect()
        }
        _ => vec![param.clone()],
    });
    ast::Op {
        name: Name { text, span: row.name.span },
        signature: ast::Signature {
            generics: [&template.signature.generics[..], &row.signature.generics].concat(),
            operands: operands.collect(),
            attributes: [&row.signature.attributes[..], &template.signature.attributes].concat(),
        },
        results: template.results.clone().or(row.results.clone()),
        traits: [&template.traits[..], &row.traits].concat(),
        body: [&template.body[..], &row.body].concat(),
    }
}

fn enum_def(name: String, expr: &ast::Expr) -> Checked<EnumDef> {
    let wrong =
        |span: Span| fault(span, "expected `numbered(a, b, …)`, `words(…)`, `keyword(…)`, `flags(…)` or `bits(…)`");
    let Kind::Call(callee, args) = &expr.kind else { return wrong(expr.span) };
    let style = match callee.path().as_deref() {
        Some("numbered") => EnumStyle::Numbered,
        Some("words") => EnumStyle::Words,
        Some("keyword") => EnumStyle::Keyword,
        Some("flags") => EnumStyle::Flags,
        Some("bits") => EnumStyle::Bits,
        Some("numbered32") => EnumStyle::Numbered32,
        Some("spaced") => EnumStyle::Spaced,
        _ => return wrong(callee.span),
    };
    let case = |arg: &ast::Arg| match arg {
        ast::Arg::Plain(ast::Expr { kind: Kind::Name(case) | Kind::Text(case), .. }) => Ok(case.clone()),
        _ => fault(arg.span(), "a case is a word or a string"),
    };
    Ok(EnumDef { name, style, cases: args.iter().map(case).collect::<Checked<_>>()? })
}

fn direction(name: &Name) -> Checked<Direction> {
    Ok(match &*name.text {
        "forward" => Direction::Forward,
        "backward" => Direction::Backward,
        "dense.forward" => Direction::DenseForward,
        "dense.backward" => Direction::DenseBackward,
        "summary" => Direction::Summary,
        _ => {
            return fault(
                name.span,
                "an analysis is `forward`, `backward`, `dense.forward`, `dense.backward` or `summary`",
            );
        }
    })
}

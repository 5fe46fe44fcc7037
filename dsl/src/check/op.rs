//! Checks the declarations of ops and types.

use super::call::param_named;
use super::declare::Task;
use super::names::{Def, as_function, as_op, as_rules, as_trait};
use super::pattern::{Mode, Patterns};
use super::{Body, Checked, Checker, Ty, code, count, format, none};
use crate::ast::{self, Arg, Item, ItemKind, Kind};
use crate::program::*;
use crate::source::{Span, did_you_mean, fault};

impl Checker {
    pub(super) fn dialect_clause(&mut self, dialect: DialectId, item: &Item, task: &Task) -> Checked<()> {
        match &item.kind {
            ItemKind::Syntax(text) => self.program[dialect].syntax = Some(text.span),
            ItemKind::Clause(word, values) if word.text == "operands" && values.len() == 1 => {
                let name = (&*values[0].path().unwrap_or_default(), values[0].span);
                self.program[dialect].operands = Some(self.names.expect(&task.scope, name, "function", as_function)?);
            }
            _ => return fault(item.span, "a dialect takes the clauses `syntax \"…\"` and `operands FUNCTION`"),
        }
        Ok(())
    }

    pub(super) fn dialect_trait(&mut self, dialect: DialectId, name: &ast::Name, task: &Task) -> Checked<()> {
        let id = self.names.expect(&task.scope, (&name.text, name.span), "trait", as_trait)?;
        self.program[dialect].traits.push(id);
        Ok(())
    }

    pub(super) fn type_signature(&mut self, kind: TypeKind, decl: &ast::Op, task: &Task) -> Checked<()> {
        let mut body = self.body(task);
        let params: Vec<_> =
            decl.signature.attributes.iter().map(|param| body.attribute(param)).collect::<Checked<_>>()?;
        let traits = body.traits(&decl.traits)?;
        let mut syntax = None;
        for item in &decl.body {
            match &item.kind {
                ItemKind::Syntax(text) if syntax.is_none() => {
                    syntax = Some(format::parse(&self.program, text.span, &decl.name.text, &params, &[])?)
                }
                ItemKind::Require(..) => {}
                _ => return fault(item.span, "a type takes one `syntax` clause, and any number of `require`"),
            }
        }
        let syntax = syntax.unwrap_or_else(|| format::default_for_type(params.len()));
        self.program[kind] = TypeDef { params, traits, syntax, ..self.program[kind].clone() };
        Ok(())
    }

    pub(super) fn type_body(&mut self, kind: TypeKind, decl: &ast::Op, task: &Task) -> Checked<()> {
        let (mut body, mut requirements) = (self.body(task), Vec::new());
        decl.signature.attributes.iter().for_each(|param| _ = body.declare(&param.name.text, Ty::Any));
        for item in &decl.body {
            if let ItemKind::Require(condition, message) = &item.kind {
                requirements.push(body.requirement(condition, message)?);
            }
        }
        self.program[kind].requirements = requirements;
        Ok(())
    }

    /// What callers need to know: the parameters and their roles. Their types are checked with the body.
    pub(super) fn op_signature(&mut self, kind: OpKind, decl: &ast::Op, task: &Task) -> Checked<()> {
        let mut def = self.program[kind].clone();
        let dialect_of = |(dot, _)| self.names.exact(&def.name[..dot]).iter().find_map(as_dialect);
        def.dialect = def.name.rmatch_indices('.').find_map(dialect_of);
        let mut body = self.body(task);
        for param in &decl.signature.operands {
            let optional = matches!(param.kind, Some(ast::Expr { kind: Kind::Optional(_), .. }));
            let arity = if param.variadic {
                Arity::Many
            } else if optional {
                Arity::Optional
            } else {
                Arity::One
            };
            let role = Role::Operand { arity, group: def.groups.len(), types: Pattern::Any };
            def.groups.push(arity);
            def.params.push(body.param(param, role, optional)?);
        }
        for param in &decl.signature.attributes {
            let unset =
                implied_default(param).map(|default| ast::Expr::new(Kind::Literal(Literal::None), default.span));
            let default = unset.transpose()?.or(param.default.clone());
            def.params.push(body.attribute(&ast::Param { default, ..param.clone() })?);
        }
        let (mut regions, mut successors) = (0.., 0..);
        for item in &decl.body {
            let (name, role) = match &item.kind {
                ItemKind::Region { name, many, .. } => {
                    if def.regions().any(|region| region.many) {
                        return fault(name.span, "only the last region can be variadic");
                    }
                    let region = RegionDef { index: regions.next().unwrap_or(0), many: *many, ..RegionDef::default() };
                    (name, Role::Region(region.into()))
                }
                ItemKind::Successor(name, operands, segments) => {
                    let segments =
                        segments.as_ref().map(|segments| param_named(&def.name, &def.params, segments)).transpose()?;
                    if segments.is_some_and(|at| !matches!(def.params[at].role, Role::Attribute(AttrKind::Ints(_)))) {
                        return fault(
                            name.span,
                            "the segments of variadic successors must be an `array(i32)` attribute",
                        );
                    }
                    let operands = param_named(&def.name, &def.params[..def.groups.len()], operands)?;
                    (name, Role::Successor { index: successors.next().unwrap_or(0), operands, segments })
                }
                _ => continue,
            };
            let may_be_left_out = matches!(&role, Role::Region(region) if region.many);
            def.params.push(ParamDef {
                name: name.text.clone(),
                role,
                default: may_be_left_out.then(|| Expr { kind: ExprKind::List([].into()), span: name.span }),
                implied: None,
                by_name: false,
                span: name.span,
            });
        }
        if let Some(twice) = def.params.iter().enumerate().find(|&(at, param)| def.param(&param.name) != Some(at)) {
            return fault(twice.1.span, format!("`{}` is declared twice", twice.1.name));
        }
        let unchecked = |(name, many, expr): (String, bool, &ast::Expr)| ResultDef {
            name,
            many,
            types: Pattern::Any,
            infer: None,
            span: expr.span,
        };
        *def.results = results(decl)?.into_iter().map(unchecked).collect();
        def.name_param = def.param("sym_name").filter(|&at| at >= def.groups.len());
        def.traits = body.traits(&decl.traits)?;
        self.program[kind] = def;
        Ok(())
    }

    pub(super) fn op_body(&mut self, kind: OpKind, decl: &ast::Op, task: &Task) -> Checked<()> {
        let mut def = self.program[kind].clone();
        let dialect = def.dialect.map(|dialect| &self.program[dialect]);
        def.traits.extend(dialect.iter().flat_map(|dialect| &dialect.traits));
        let scope = task.scope.inside(dialect.map(|dialect| &*dialect.name));
        let mut body = Body { scope: &scope, ..self.body(task) };
        // Where `none` is a value that ops can take, an optional operand is always there.
        if dialect.is_some_and(|dialect| dialect.operands.is_some()) {
            let roles = def.params.iter_mut().filter_map(|param| match &mut param.role {
                Role::Operand { arity, .. } => Some(arity),
                _ => None,
            });
            roles
                .chain(&mut def.groups)
                .filter(|arity| **arity == Arity::Optional)
                .for_each(|arity| *arity = Arity::One);
        }
        body.signature(&mut def, decl)?;
        for (param, declared) in def.params[def.groups.len()..].iter_mut().zip(&decl.signature.attributes) {
            param.implied =
                implied_default(declared).map(|default| body.scoped(|body| body.expr(default))).transpose()?;
        }
        let mut folds = Vec::new();
        let mut syntax = dialect.and_then(|dialect| dialect.syntax);
        for item in &decl.body {
            match &item.kind {
                ItemKind::Syntax(text) => syntax = Some(text.span),
                ItemKind::Fold(arm) => {
                    let approximate = item.tags.iter().any(|tag| tag.path().as_deref() == Some("approx"));
                    folds.push(Rule { approximate, ..Body { scope: &scope, ..self.body(task) }.fold(kind, arm)? });
                }
                _ => body.scoped(|body| body.op_clause(&mut def, item))?,
            }
        }
        let pieces = syntax.map(|span| format::parse(&self.program, span, &def.name, &def.params, &def.results));
        def.syntax = pieces.transpose()?.map(Lazy::from);
        if let (Some(span), Some(pieces)) = (syntax, &def.syntax) {
            format::check_complete(&def, pieces, span)?;
        }
        let provided = |id: MethodId| def.methods.iter().any(|&(own, _)| own == id);
        let mut methods = (0..).map(MethodId).zip(&self.program.methods);
        if let Some((_, missing)) = methods.find(|(id, m)| def.has(m.interface) && !provided(*id) && m.required) {
            let interface = &self.program[missing.interface];
            return fault(def.span, format!("{} is `{interface}`, so it needs `fn {}`", def.name, missing.name));
        }
        def.folds = (self.program.rules.len() as u32..).map(RuleId).take(folds.len()).collect();
        self.program.rules.extend(folds);
        self.program[kind] = def;
        Ok(())
    }
}

/// The default of an attribute, if it is more than a literal.
fn implied_default(param: &ast::Param) -> Option<&ast::Expr> {
    fn is_literal(expr: &ast::Expr) -> bool {
        matches!(expr.kind, Kind::Literal(_) | Kind::Text(_) | Kind::List(_) | Kind::Negate(_))
            && expr.children().into_iter().all(is_literal)
    }
    param.default.as_ref().filter(|default| !is_literal(default))
}

fn as_dialect(def: &Def) -> Option<DialectId> {
    if let Def::Dialect(id) = def { Some(*id) } else { None }
}

/// The name of each result, whether it is variadic, and its type.
fn results(decl: &ast::Op) -> Checked<Vec<(String, bool, &ast::Expr)>> {
    let args = match &decl.results {
        Some(Arg::Plain(ast::Expr { kind: Kind::Tuple(args), .. })) => args,
        other => other.as_slice(),
    };
    let mut results = Vec::new();
    for (at, arg) in args.iter().enumerate() {
        results.push(match arg {
            Arg::Named(name, expr) => (name.text.clone(), false, expr),
            Arg::Plain(expr) if args.len() == 1 => ("result".to_owned(), false, expr),
            Arg::Plain(expr) => (format!("result{at}"), false, expr),
            Arg::Spread(expr) if at + 1 == args.len() => ("results".to_owned(), true, expr),
            _ => return fault(arg.span(), "expected the type of a result; only the last can be variadic"),
        });
    }
    Ok(results)
}

impl Body<'_> {
    fn traits(&self, names: &[ast::Name]) -> Checked<Vec<TraitId>> {
        names.iter().map(|name| self.names.expect(self.scope, (&name.text, name.span), "trait", as_trait)).collect()
    }

    fn param(&mut self, param: &ast::Param, role: Role, optional: bool) -> Checked<ParamDef> {
        let span = param.kind.as_ref().map_or(param.name.span, |kind| kind.span);
        let default = match (&param.default, &role) {
            (Some(default), _) => self.check_case(&role, default).and_then(|()| self.expr(default).map(Some))?,
            (None, Role::Attribute(AttrKind::Unit)) => Some(code(ExprKind::Literal(Literal::Bool(false)), span)),
            (None, _) => optional.then(|| none(span)),
        };
        Ok(ParamDef { name: param.name.text.clone(), role, default, implied: None, by_name: param.by_name, span })
    }

    fn attribute(&mut self, param: &ast::Param) -> Checked<ParamDef> {
        let (kind, optional) = match &param.kind {
            Some(ast::Expr { kind: Kind::Optional(kind), .. }) => (self.attribute_kind(kind)?, true),
            Some(kind) => (self.attribute_kind(kind)?, false),
            None => (AttrKind::Any, false),
        };
        self.param(param, Role::Attribute(kind), optional)
    }

    fn attribute_kind(&self, expr: &ast::Expr) -> Checked<AttrKind> {
        const WORDS: [(&str, AttrKind); 8] = [
            ("Attr", AttrKind::Any),
            ("Unit", AttrKind::Unit),
            ("Bool", AttrKind::Bool),
            ("Str", AttrKind::Str),
            ("Symbol", AttrKind::Symbol),
            ("Type", AttrKind::Type),
            ("Map", AttrKind::Map),
            ("Shape", AttrKind::Shape),
        ];
        let name = expr.path().unwrap_or_default();
        match &expr.kind {
            Kind::List(args) if let [Arg::Plain(item)] = &args[..] => {
                Ok(AttrKind::List(self.attribute_kind(item)?.into()))
            }
            Kind::Call(callee, args)
                if let (Some("array"), [Arg::Plain(item)]) = (callee.path().as_deref(), &args[..])
                    && let AttrKind::Int(scalar) = self.attribute_kind(item)? =>
            {
                Ok(AttrKind::Ints(scalar))
            }
            _ if let Some(scalar) = Scalar::from_name(&name) => {
                Ok(if scalar.is_float() { AttrKind::Float(scalar) } else { AttrKind::Int(scalar) })
            }
            _ if let Some((_, kind)) = WORDS.into_iter().find(|(word, _)| *word == name) => Ok(kind),
            _ => {
                let as_enum = |def| if let Def::Enum(id) = def { Some(AttrKind::Enum(id)) } else { None };
                self.names.find(self.scope, &name, as_enum).map(Ok).unwrap_or_else(|| {
                    let words = WORDS.map(|(word, _)| word);
                    let enums = self.program.enums.iter().filter_map(|def| def.name.rsplit('.').next());
                    let hint = did_you_mean(&name, words.into_iter().chain(enums));
                    let kinds = format!("a number type, {}, `[…]`, `array(i64)` or an `attr`", words.join(", "));
                    fault(expr.span, format!("an attribute is {kinds}{hint}"))
                })
            }
        }
    }

    /// Declares the op's frame, and checks the types of its operands and results.
    fn signature(&mut self, def: &mut OpDef, decl: &ast::Op) -> Checked<()> {
        for param in &def.params {
            let ty = match &param.role {
                Role::Operand { arity: Arity::Many, .. } => Ty::List,
                Role::Operand { .. } => Ty::Value,
                Role::Attribute(kind)
                    if !matches!(param.default, Some(Expr { kind: ExprKind::Literal(Literal::None), .. })) =>
                {
                    Ty::of_attribute(kind)
                }
                _ => Ty::Any,
            };
            self.declare(&param.name, ty);
        }
        self.declare_root();
        let within = Patterns { first_slot: self.locals.len(), signature: true, generic_ops: &[] };
        let mut bounds = Vec::new();
        for generic in &decl.signature.generics {
            let bound = generic.kind.as_ref().map(|kind| Ok((self.subpattern(kind, Mode::Kind, &within)?, kind.span)));
            bounds.push(bound.transpose()?);
            self.declare(&generic.name.text, Ty::Any);
        }
        for (param, declared) in def.params.iter_mut().zip(&decl.signature.operands) {
            if let (Role::Operand { types, .. }, Some(kind)) = (&mut param.role, &declared.kind) {
                *types = self.subpattern(kind, Mode::Kind, &within)?;
            }
        }
        for (result, (_, many, expr)) in def.results.iter_mut().zip(results(decl)?) {
            // A constraint is a pattern but no value, so it leaves the type to `means` or to `as`.
            let infer = if self.is_only_a_constraint(expr) { None } else { self.expr(expr).ok() };
            result.infer = infer.filter(|infer| !matches!(infer.kind, ExprKind::Global(_)));
            result.infer.take_if(|_| many && expr.path().is_some());
            result.types = match &result.infer {
                Some(infer) if many => Pattern::Equals(infer.clone()),
                None if many => Pattern::Each(self.subpattern(expr, Mode::Kind, &within)?.into()),
                _ => self.subpattern(expr, Mode::Kind, &within)?,
            };
        }
        let mut bounds = bounds.into_iter();
        let variable = |(name, _): &(String, Ty)| Variable { name: name.clone(), bound: bounds.next().flatten() };
        def.variables = self.locals[within.first_slot..].iter().map(variable).collect();
        Ok(())
    }

    /// To check such a name as a value would search all names for a near one, only to drop the error.
    fn is_only_a_constraint(&self, expr: &ast::Expr) -> bool {
        let Some(name) = expr.path().filter(|_| !self.is_value(expr)) else { return false };
        let is = |test: fn(Def) -> bool| self.names.find(self.scope, &name, |def| test(def).then_some(())).is_some();
        (name == "Any" || is(|def| matches!(def, Def::Constraint(_) | Def::Trait(_))))
            && !is(|def| matches!(def, Def::Global(_)))
    }

    fn fold(&mut self, kind: OpKind, arm: &ast::Arm) -> Checked<Rule> {
        let span = arm.pattern.span;
        let Kind::Tuple(args) = &arm.pattern.kind else { return fault(span, "expected `fold (x, 0) => x`") };
        self.declare_root();
        let within = Patterns { first_slot: self.locals.len(), signature: false, generic_ops: &[] };
        let pattern = self.op_pattern(kind, args, span, &within)?;
        let arm = Arm { pattern, other_roots: None, guard: self.guard(&arm.guard)?, body: self.expr(&arm.body)? };
        let (name, root) = (format!("{}.fold", self.program[kind].name), arm.pattern.root());
        Ok(Rule { name, span, arm: arm.into(), root, two_way: false, approximate: false })
    }

    fn op_clause(&mut self, def: &mut OpDef, item: &Item) -> Checked<()> {
        match &item.kind {
            ItemKind::Means(_) if def.meaning.is_some() => return fault(item.span, "an op says once what it means"),
            ItemKind::Means(expr) => {
                let expr = self.row_part(expr)?.unwrap_or(expr.clone());
                def.meaning = Some(match &expr.kind {
                    Kind::Call(callee, args) if callee.path().as_deref() == Some("primitive") => {
                        Meaning::Primitive(self.arguments(args)?)
                    }
                    _ => Meaning::Ops(self.expr(&expr)?.into()),
                });
            }
            ItemKind::Require(condition, message) => def.requirements.push(self.requirement(condition, message)?),
            ItemKind::Region { name, args, terminator, .. } => {
                let at = param_named(&def.name, &def.params, name)?;
                if let Role::Region(region) = &mut def.params[at].role {
                    self.region(region, args.as_deref(), terminator.as_ref(), name.span)?;
                }
            }
            ItemKind::Successor(..) => {}
            ItemKind::Transfer(name, fact) => {
                let as_analysis = |def| as_rules(def).filter(|&set| self.program[set].analysis.is_some());
                let analysis = self.names.expect(self.scope, (&name.text, name.span), "analysis", as_analysis)?;
                def.transfers.push((analysis, self.expr(fact)?));
            }
            ItemKind::Function(function) => {
                let method = self.method(def, function)?;
                def.methods.push(method);
            }
            ItemKind::Clause(word, values) => match (&*word.text, &values[..]) {
                ("constant", [value]) => def.constant = Some(self.expr(value)?),
                ("literal", [value]) => def.literal = Some((self.expr(value)?, None)),
                ("literal", [value, condition]) => def.literal = Some((self.expr(value)?, Some(self.expr(condition)?))),
                ("effects", _) => def.effects = Some(accesses(def, values)?),
                ("buffer", _) => def.buffer = accesses(def, values)?,
                _ => return fault(item.span, format!("an op cannot have this `{}` clause", word.text)),
            },
            _ => return fault(item.span, "this does not belong inside an op"),
        }
        Ok(())
    }

    fn region(
        &mut self,
        region: &mut RegionDef,
        args: Option<&[ast::Param]>,
        terminator: Option<&ast::Expr>,
        span: Span,
    ) -> Checked<()> {
        let type_of = |param: &ast::Param| match (&param.kind, param.variadic) {
            (Some(kind), true) => Ok(Arg::Spread(kind.clone())),
            (Some(kind), false) => Ok(Arg::Plain(kind.clone())),
            (None, _) => fault(param.name.span, "a region's argument needs a type"),
        };
        if let Some(args) = args {
            let types = args.iter().map(type_of).collect::<Checked<Vec<_>>>()?;
            region.args = Some(code(ExprKind::List(self.arguments(&types)?), span));
        }
        if let Some(mut terminator) = terminator {
            if let Kind::Call(callee, types) = &terminator.kind {
                region.yields = Some(code(ExprKind::List(self.arguments(types)?), terminator.span));
                terminator = callee;
            }
            let name = (&*terminator.path().unwrap_or_default(), terminator.span);
            region.terminator = Some(self.names.expect(self.scope, name, "op", as_op)?);
        }
        Ok(())
    }

    fn method(&mut self, def: &OpDef, function: &ast::Function) -> Checked<(MethodId, Clause)> {
        let as_method = |def| if let Def::Global(Global::Method(id)) = def { Some(id) } else { None };
        let name = &function.name;
        let id = self.names.expect(self.scope, (&name.text, name.span), "interface function", as_method)?;
        let method = &self.program[id];
        if !def.has(method.interface) {
            let interface = &self.program[method.interface];
            return fault(name.span, format!("`{}` belongs to `{interface}`; add that to the op's traits", name.text));
        }
        if function.params.len() != method.arity {
            return fault(name.span, format!("`{}` takes {}", name.text, count(method.arity, "argument")));
        }
        Ok((id, self.function(function)?))
    }
}

fn accesses(def: &OpDef, clauses: &[ast::Expr]) -> Checked<Vec<(Access, usize)>> {
    let mut found = Vec::new();
    for clause in clauses {
        let wrong = || fault(clause.span, "expected `reads(x)`, `writes(x)`, `views(x)` or `measures(x)`");
        let Kind::Call(verb, args) = &clause.kind else { return wrong() };
        let access = match verb.path().as_deref() {
            Some("reads") => Access::Read,
            Some("writes") => Access::Write,
            Some("views") => Access::View,
            Some("measures") => Access::Measure,
            _ => return wrong(),
        };
        for operand in args.iter().flat_map(Arg::exprs) {
            let name = ast::Name { text: operand.path().unwrap_or_default(), span: operand.span };
            found.push((access, param_named(&def.name, &def.params[..def.groups.len()], &name)?));
        }
    }
    Ok(found)
}

//! Checks calls of functions, ops and type constructors.

use super::names::{Def, as_op, as_rules};
use super::{Body, Checked, Ty, code, count};
use crate::ast::{self, Arg, Kind};
use crate::program::*;
use crate::source::{Span, did_you_mean, fault};

impl Body<'_> {
    /// What `name(…)` calls, if that is not a variable.
    pub(super) fn callable(&self, name: &str) -> Option<Global> {
        let function = self.names.find(self.scope, name, |def| match def {
            Def::Global(global @ (Global::Builtin(_) | Global::Function(_) | Global::Method(_) | Global::Type(_))) => {
                Some(global)
            }
            _ => None,
        });
        match (function, self.names.find(self.scope, name, as_op)) {
            (Some(Global::Function(id)), Some(kind)) => Some(Global::FunctionOrOp(id, kind)),
            (function, op) => function.or(op.map(Global::Op)).or_else(|| {
                let as_analysis = |def| as_rules(def).filter(|&set| self.program[set].analysis.is_some());
                self.names.find(self.scope, name, as_analysis).map(Global::Rules)
            }),
        }
    }

    /// `target.name`.
    pub(super) fn target_member(&self, expr: &ast::Expr) -> Checked<Option<ExprKind>> {
        let Kind::Field(base, member) = &expr.kind else { return Ok(None) };
        if !matches!(&base.kind, Kind::Name(name) if name == "target" && self.local(name).is_none()) {
            return Ok(None);
        }
        let members = || self.program.targets.iter().flat_map(|target| &target.members).map(|(name, _)| name.as_str());
        if !members().any(|name| name == member.text) {
            let hint = did_you_mean(&member.text, members());
            return fault(member.span, format!("no target has a function `{}`{hint}", member.text));
        }
        Ok(Some(ExprKind::Member(member.text.as_str().into())))
    }

    pub(super) fn call(
        &mut self,
        callee: &ast::Expr,
        args: &[Arg],
        types: Option<&ast::Expr>,
        span: Span,
    ) -> Checked<(ExprKind, Ty)> {
        let expanded = self.row_part(callee)?;
        let callee = expanded.as_ref().unwrap_or(callee);
        let path = callee.path().unwrap_or_default();
        let is_variable = self.local(&path).is_some_and(|(_, ty)| ty.fits(Ty::Function));
        let global = self.callable(&path).filter(|global| {
            !is_variable && (!path.contains('.') || matches!(global, Global::Op(_)) || !self.starts_with_local(&path))
        });
        let (target, args, ty) = match (global, &callee.kind) {
            (Some(global), _) => self.global_call(global, args, span)?,
            _ if let Some(member) = self.target_member(callee)? => (member, self.arguments(args)?, Ty::Any),
            (None, Kind::Field(receiver, method)) if self.is_value(receiver) => match self.callable(&method.text) {
                Some(global) => {
                    self.global_call(global, &[&[Arg::Plain((**receiver).clone())], args].concat(), span)?
                }
                None => {
                    let hint = self.unknown::<()>(&method.text, method.span).err().map(|fault| fault.message);
                    let field = "to call a field of a record, put it in parentheses";
                    return fault(method.span, format!("{} ({field})", hint.unwrap_or_default()));
                }
            },
            _ => (self.expect(callee, Ty::Function, "a call")?.kind, self.arguments(args)?, Ty::Any),
        };
        if types.is_some() {
            self.doubt_result_type(&target, callee.span);
        }
        let types = types.map(|types| self.expr(types).map(Box::new)).transpose()?;
        Ok((ExprKind::Call { callee: code(target, callee.span).into(), args, types }, ty))
    }

    fn global_call(&mut self, global: Global, args: &[Arg], span: Span) -> Checked<(ExprKind, Vec<Argument>, Ty)> {
        let program = self.program;
        let is_plain = |arg: &&Arg| matches!(arg, Arg::Plain(_));
        let (given, exact) = (args.iter().filter(is_plain).count(), args.iter().all(|arg| is_plain(&arg)));
        let accepts = |&(least, most): &(usize, usize)| given <= most && (given >= least || !exact);
        let arity = |name: &str, arities: &[(usize, usize)]| match arities.first() {
            Some(&(least, _)) if !arities.iter().any(accepts) => {
                fault(span, format!("`{name}` takes {}, but is given {given}", count(least, "argument")))
            }
            _ => Ok(()),
        };
        let (args, ty) = match global {
            Global::FunctionOrOp(id, kind) => {
                let is_named = args.iter().any(|arg| matches!(arg, Arg::Named(..)));
                if is_named || !program[id].arities.iter().any(accepts) {
                    return self.global_call(Global::Op(kind), args, span);
                }
                (self.arguments(args)?, Ty::Any)
            }
            Global::Op(kind) => {
                let def = &program[kind];
                let takes_literals = def.dialect.is_some_and(|dialect| program[dialect].operands.is_some());
                let ty = if def.has_one_result() { Ty::Value } else { Ty::Any };
                (self.declared_arguments(&def.name, &def.params, takes_literals, args, span)?, ty)
            }
            Global::Type(kind) => {
                (self.declared_arguments(&program[kind].name, &program[kind].params, false, args, span)?, Ty::Type)
            }
            Global::Builtin(builtin) => {
                let (params, result) = builtin.signature();
                arity(builtin.name(), &[(params.len(), params.len())])?;
                let check = |(arg, &wanted): (&Arg, &Ty)| match arg {
                    Arg::Plain(expr) => {
                        Ok(Argument::Plain(self.expect(expr, wanted, &format!("`{}`", builtin.name()))?))
                    }
                    _ => fault(arg.span(), format!("`{}` takes its arguments one by one", builtin.name())),
                };
                if args.len() != params.len() {
                    return fault(span, format!("`{}` takes {}", builtin.name(), count(params.len(), "argument")));
                }
                (args.iter().zip(params).map(check).collect::<Checked<_>>()?, result)
            }
            Global::Function(id) => {
                arity(&program[id].name, &program[id].arities)?;
                (self.arguments(args)?, Ty::Any)
            }
            Global::Method(id) => {
                arity(&program[id].name, &[(program[id].arity + 1, program[id].arity + 1)])?;
                (self.arguments(args)?, Ty::Any)
            }
            Global::Rules(set) if program[set].analysis.is_some() => {
                arity(&program[set].name, &[(1, 1)])?;
                (self.arguments(args)?, Ty::Any)
            }
            Global::Rules(_) | Global::Pass(_) => return fault(span, "only a pipeline can run rules and passes"),
        };
        Ok((ExprKind::Global(global), args, ty))
    }

    /// The arguments of an op or a type, whose parameters have names.
    fn declared_arguments(
        &mut self,
        owner: &str,
        params: &[ParamDef],
        takes_literals: bool,
        args: &[Arg],
        span: Span,
    ) -> Checked<Vec<Argument>> {
        let (mut given, mut spread) = (vec![false; params.len()], false);
        let mut checked = Vec::new();
        for (position, arg) in args.iter().enumerate() {
            let (at, value) = match arg {
                Arg::Named(name, value) => (param_named(owner, params, name)?, value),
                Arg::Plain(_) if args[..position].iter().any(|arg| matches!(arg, Arg::Named(..))) => {
                    return fault(arg.span(), "an argument without a name cannot follow one with a name");
                }
                Arg::Plain(value) if !spread => (param_at(params, position), value),
                _ => {
                    spread = true;
                    checked.push(self.argument(arg)?);
                    continue;
                }
            };
            let Some(param) = params.get(at) else { return too_many(owner, params, arg.span()) };
            if std::mem::replace(&mut given[at], true) {
                return fault(arg.span(), format!("`{}` is given twice", param.name));
            }
            self.check_case(&param.role, value)?;
            let (value, ty) = self.typed(value)?;
            let wanted = match &param.role {
                Role::Operand { arity: Arity::Many, .. } if !ty.fits(Ty::Value) => Ty::List,
                Role::Operand { .. } if takes_literals && ty != Ty::Function => Ty::Any,
                Role::Operand { .. } => Ty::Value,
                Role::Attribute(kind) => Ty::of_attribute(kind),
                Role::Region(_) if ty != Ty::None => Ty::Function,
                Role::Region(_) | Role::Successor { .. } => Ty::Any,
            };
            if !ty.fits(wanted) && (ty != Ty::None || param.default.is_none()) {
                return fault(value.span, format!("`{}` of {owner} needs {wanted}, but this is {ty}", param.name));
            }
            checked.push(if matches!(arg, Arg::Named(..)) || at != position {
                Argument::Named(at, value)
            } else {
                Argument::Plain(value)
            });
        }
        match params.iter().zip(given).find(|(param, given)| !spread && !given && param.default.is_none()) {
            Some((param, _)) => fault(span, format!("{owner} also needs `{}`", param.name)),
            None => Ok(checked),
        }
    }

    /// A string that is written for a declared `attr` must be one of its cases.
    pub(super) fn check_case(&self, role: &Role, value: &ast::Expr) -> Checked<()> {
        let (Role::Attribute(AttrKind::Enum(id)), Kind::Text(text)) = (role, &value.kind) else { return Ok(()) };
        let (def, mut words) = (&self.program[*id], text.split(',').map(str::trim).filter(|_| !text.contains('{')));
        words.find(|word| !def.cases.iter().any(|case| case == word)).map_or(Ok(()), |word| {
            fault(
                value.span,
                format!(
                    "{} has no case `{word}`{}",
                    def.name,
                    did_you_mean(word, def.cases.iter().map(String::as_str))
                ),
            )
        })
    }

    pub(super) fn arguments(&mut self, args: &[Arg]) -> Checked<Vec<Argument>> {
        args.iter().map(|arg| self.argument(arg)).collect()
    }

    pub(super) fn argument(&mut self, arg: &Arg) -> Checked<Argument> {
        match arg {
            Arg::Plain(expr) => Ok(Argument::Plain(self.expr(expr)?)),
            Arg::Spread(expr) => Ok(Argument::Spread(self.expr(expr)?)),
            Arg::Named(name, _) => fault(name.span, "only ops and types take arguments by name"),
            Arg::Range(span, ..) => fault(*span, "`a..b` only slices a list; for numbers, write `range(n)`"),
        }
    }
}

/// The parameter that an argument at this position is for.
pub(super) fn param_at(params: &[ParamDef], position: usize) -> usize {
    (0..).filter(|&at| params.get(at).is_none_or(|param: &ParamDef| !param.by_name)).nth(position).unwrap_or(position)
}

pub(super) fn param_named(owner: &str, params: &[ParamDef], name: &ast::Name) -> Checked<usize> {
    params.iter().position(|param| param.name == name.text).map(Ok).unwrap_or_else(|| {
        let hint = did_you_mean(&name.text, params.iter().map(|param| param.name.as_str()));
        fault(name.span, format!("{owner} has no `{}`{hint}", name.text))
    })
}

pub(super) fn too_many<T>(owner: &str, params: &[ParamDef], span: Span) -> Checked<T> {
    let names: Vec<_> = params.iter().map(|param| param.name.as_str()).collect();
    fault(span, format!("{owner} takes only {}: ({})", count(params.len(), "argument"), names.join(", ")))
}

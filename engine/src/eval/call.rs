//! Calls functions, closures, interface functions, maps and type constructors.

use super::*;
use opforge_dsl::program::*;

impl Evaluator<'_> {
    pub fn call(&mut self, callee: &Val, args: Vec<Val>) -> Evaluated {
        self.call_as(callee, args, None)
    }

    /// Calls a function that the dialects must supply, since the evaluator knows no op.
    pub fn hook(&mut self, name: &str, args: Vec<Val>) -> Evaluated {
        match self.cx.function_named(name) {
            Some(function) => self.call(&Val::Global(Global::Function(function)), args),
            None => fail(format!("this needs the function `{name}`, which no loaded file declares")),
        }
    }

    /// Calls `target.name`.
    pub fn member(&mut self, name: &str) -> Evaluated {
        match self.session.member(name) {
            Some(function) => self.call(&Val::Global(Global::Function(function)), vec![]),
            None => fail(format!("the target has no function `{name}`")),
        }
    }

    pub fn call_as(&mut self, callee: &Val, mut args: Vec<Val>, types: Option<Vec<Type>>) -> Evaluated {
        let cx = self.cx;
        if types.is_some() && !matches!(callee, Val::Global(Global::Op(_) | Global::FunctionOrOp(..))) {
            return fail("only a call of an op takes `as`; pass the type to this function as an argument");
        }
        self.nested(|this| match callee {
            Val::Global(Global::Builtin(builtin)) => this.builtin(*builtin, &args),
            Val::Global(Global::Function(id)) => {
                this.try_function(*id, &args)?.map_or_else(|| this.no_clause(&cx[*id].name, &args), Ok)
            }
            Val::Global(Global::FunctionOrOp(id, _)) if let Some(val) = this.try_function(*id, &args)? => Ok(val),
            Val::Global(Global::Op(kind) | Global::FunctionOrOp(_, kind)) => this.construct(*kind, args, types),
            Val::Global(Global::Type(kind)) => this.construct_type(&cx[*kind], args),
            Val::Global(Global::Method(id)) if let [Val::Op(op), rest @ ..] = &args[..] => this.method(*id, *op, rest),
            Val::Global(Global::Method(id)) => this.no_clause(&cx[*id].name, &args),
            Val::Global(Global::Rules(set)) if let (Some(_), [subject]) = (cx[*set].analysis, &args[..]) => {
                this.fact(*set, subject)
            }
            Val::Closure(closure) => {
                let result = this.try_clause(&closure.clause, &args, &mut closure.frame.clone())?;
                result.map_or_else(|| this.no_clause("this function", &args), Ok)
            }
            Val::Type(_) => {
                args.push(callee.clone());
                this.hook("to", args)
            }
            Val::Map(map) if args.len() == map.loops + map.symbols => {
                map.results.iter().map(|expr| this.substitute(expr, &args, map.loops)).collect()
            }
            Val::Map(map) => fail(format!("{map} is given {} indices", args.len())),
            Val::Block(_) | Val::Body(_) => this.replay(callee, args, None, None),
            other => this.wrong("a function", other),
        })
    }

    fn no_clause<T>(&self, name: &str, args: &[Val]) -> Evaluated<T> {
        let args: Vec<_> = args.iter().map(|arg| self.describe(arg)).collect();
        fail(format!("`{name}` is not defined for ({})", args.join(", ")))
    }

    fn try_function(&mut self, id: FunctionId, args: &[Val]) -> Evaluated<Option<Val>> {
        let mut frame = Frame::with_capacity(8);
        for clause in self.cx[id].clauses.iter() {
            if let Some(val) = self.try_clause(clause, args, &mut frame)? {
                return Ok(Some(val));
            }
        }
        Ok(None)
    }

    fn try_clause(&mut self, clause: &Clause, args: &[Val], frame: &mut Frame) -> Evaluated<Option<Val>> {
        let missing = (clause.params.before.len() + clause.params.after.len()).saturating_sub(args.len());
        let mut completed = Vec::new();
        if missing > 0 && missing <= clause.defaults.len() {
            completed.extend_from_slice(args);
            for default in &clause.defaults[clause.defaults.len() - missing..] {
                completed.push(self.eval(default, frame)?);
            }
        }
        let args = if completed.is_empty() { args } else { &completed };
        if self.matches_list(&clause.params, args, frame)? && self.proves(&clause.guard, frame)? {
            return self.eval(&clause.body, frame).map(Some);
        }
        Ok(None)
    }

    pub fn method(&mut self, id: MethodId, op: OpId, args: &[Val]) -> Evaluated {
        let cx = self.cx;
        let (method, def) = (&cx[id], &cx[self.draft.kind(op)]);
        let (clause, mut frame) = match (def.methods.iter().find(|(own, _)| *own == id), &method.default) {
            (Some((_, clause)), _) => (clause, self.frame(op)?),
            (None, Some(default)) => (default, vec![Val::Op(op)]),
            (None, None) => return fail(format!("{} is not `{}`", def.name, cx[method.interface])),
        };
        self.try_clause(clause, args, &mut frame)?.map_or_else(|| self.no_clause(&method.name, args), Ok)
    }

    /// Calls a function of an op that is still being read, with as much of the op as there is.
    pub(crate) fn early_method(&mut self, clause: &Clause, op: &crate::ir::Op, args: &[Val]) -> Evaluated {
        let mut frame = self.frame_of_params(op)?;
        self.try_clause(clause, args, &mut frame)?.map_or_else(|| self.no_clause("this function", args), Ok)
    }

    /// One value for each parameter, with defaults in the gaps.
    pub(super) fn complete(&mut self, owner: &str, params: &[ParamDef], mut args: Vec<Val>) -> Evaluated<Vec<Val>> {
        if args.len() > params.len() {
            return fail(format!("{owner} takes {} arguments, but is given {}", params.len(), args.len()));
        }
        args.resize(params.len(), Val::Unset);
        for (arg, param) in args.iter_mut().zip(params).filter(|(arg, _)| matches!(arg, Val::Unset)) {
            let Some(default) = &param.default else { return fail(format!("{owner} also needs `{}`", param.name)) };
            *arg = self.eval(default, &mut Frame::new())?;
        }
        Ok(args)
    }

    pub(super) fn attribute(&self, owner: &str, param: &ParamDef, val: &Val) -> Evaluated<crate::ir::Attr> {
        let Role::Attribute(kind) = &param.role else { return fail(format!("`{}` is no attribute", param.name)) };
        let wrong = |wanted| fail(format!("`{}` of {owner} is {}, but needs {wanted}", param.name, self.describe(val)));
        match val {
            Val::None if param.default.is_none() && !matches!(kind, AttrKind::Shape | AttrKind::Type) => {
                wrong("a value".to_owned())
            }
            _ => val.to_attr(kind, &self.cx.program).or_else(wrong),
        }
    }

    fn construct_type(&mut self, def: &TypeDef, args: Vec<Val>) -> Evaluated {
        let args = self.complete(&def.name, &def.params, args)?;
        let params = def.params.iter().zip(&args).map(|(param, arg)| self.attribute(&def.name, param, arg));
        Ok(Val::Type(Type::named(&def.name, params.collect::<Evaluated<_>>()?)))
    }

    /// Checks `ty` against the `require` clauses of its declaration.
    pub(crate) fn verify_type(&mut self, def: &TypeDef, ty: Type) -> Evaluated<()> {
        let mut frame = (0..def.params.len()).map(|at| self.type_param(def, ty, at)).collect();
        def.requirements.iter().try_for_each(|requirement| self.require(requirement, &mut frame))
    }

    pub(super) fn type_param(&self, def: &TypeDef, ty: Type, at: usize) -> Val {
        match (&def.params[at].role, ty.params().get(at)) {
            (Role::Attribute(kind), Some(attr)) => Val::from_attr(attr, kind, &self.cx.program),
            _ => Val::None,
        }
    }
}

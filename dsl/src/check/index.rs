//! Index notation: finds the range of each index from the tensor that it subscripts.

use super::names::as_function;
use super::{Body, Checked, Ty};
use crate::ast::{self, Arg, Expr, Kind, Name};
use crate::program::{BinaryOp, Binder, ExprKind, Literal};
use crate::source::{Span, fault};

struct Index<'a> {
    name: &'a str,
    many: bool,
    span: Span,
    range: Option<&'a Expr>,
}

impl Body<'_> {
    /// The indices of a `gen` or a reduction, and its body.
    pub(super) fn indexed(&mut self, args: &[Arg], value: &Expr) -> Checked<(Vec<Binder>, crate::program::Expr)> {
        let indices = args.iter().map(index).collect::<Checked<Vec<_>>>()?;
        let mut inner: Vec<&str> = indices.iter().map(|index| index.name).collect();
        bound_names(value, &mut inner);
        let mut ranges = Vec::new();
        for index in &indices {
            let inferred = match index.range {
                Some(range) => Some(range.clone()),
                None => infer_range(index, value, &inner)?,
            };
            let Some(range) = inferred else {
                let name = index.name;
                let mend = format!("use it alone as a subscript, as in `x[{name}]`, or write `{name} < size`");
                return fault(index.span, format!("the range of `{name}` is not known; {mend}"));
            };
            ranges.push(self.expect(&range, if index.many { Ty::List } else { Ty::Int }, "this index")?);
        }
        self.scoped(|body| {
            let declare = |(index, range): (&Index, _)| Binder {
                slot: body.declare(index.name, if index.many { Ty::List } else { Ty::Any }),
                range,
            };
            let binders = indices.iter().zip(ranges).map(declare).collect();
            Ok((binders, body.expr(value)?))
        })
    }

    pub(super) fn reduction(&mut self, call: &Expr, value: &Expr) -> Checked<ExprKind> {
        let Kind::Call(callee, indices) = &call.kind else { return fault(call.span, "expected `sum(k) { … }`") };
        let scope = super::Scope { prefixes: vec!["reducer.".to_owned()] };
        let name = callee.path().unwrap_or_default();
        let Some(reducer) = self.names.exact(&format!("reducer.{name}")).iter().copied().find_map(as_function) else {
            let hint = self.names.suggest(&scope, &name, [], |def| as_function(def).is_some());
            return fault(
                callee.span,
                format!("there is no reduction `{name}`, which needs `fn reducer.{name}`{hint}"),
            );
        };
        let (binders, value) = self.indexed(indices, value)?;
        Ok(ExprKind::Reduce(reducer, binders, value.into()))
    }
}

fn index(arg: &Arg) -> Checked<Index<'_>> {
    let (Arg::Plain(expr) | Arg::Spread(expr)) = arg else { return fault(arg.span(), "expected an index") };
    let (name, range) = match &expr.kind {
        Kind::Binary(BinaryOp::Less, name, range) => (&**name, Some(&**range)),
        _ => (expr, None),
    };
    match &name.kind {
        Kind::Name(text) => Ok(Index { name: text, many: matches!(arg, Arg::Spread(_)), span: name.span, range }),
        _ => fault(arg.span(), "expected an index, such as `i`, `i < n`, `..i` or `..i < sizes`"),
    }
}

fn names_in<'a>(expr: &'a Expr, found: &mut Vec<&'a str>) {
    if let Kind::Name(name) = &expr.kind {
        found.push(name);
    }
    expr.children().into_iter().for_each(|child| names_in(child, found));
}

/// Every name that something inside `expr` binds. No range can depend on one.
fn bound_names<'a>(expr: &'a Expr, found: &mut Vec<&'a str>) {
    let indices = |args: &'a [Arg]| args.iter().filter_map(|arg| index(arg).ok()).map(|index| index.name);
    match &expr.kind {
        Kind::Gen(args, _) => found.extend(indices(args)),
        Kind::Reduce(call, _) if let Kind::Call(_, args) = &call.kind => found.extend(indices(args)),
        Kind::Lambda(params, _) => params.iter().flat_map(Arg::exprs).for_each(|param| names_in(param, found)),
        Kind::Match(_, arms) => arms.iter().for_each(|arm| names_in(&arm.pattern, found)),
        Kind::Comprehension(_, generators) => generators.iter().for_each(|generator| {
            if let ast::Generator::For(pattern, _) = generator {
                names_in(pattern, found);
            }
        }),
        Kind::Block(statements, _) => statements.iter().for_each(|statement| {
            if let ast::Statement::Let(pattern, _) | ast::Statement::For(pattern, ..) = statement {
                names_in(pattern, found);
            }
        }),
        _ => {}
    }
    expr.children().into_iter().for_each(|child| bound_names(child, found));
}

/// The size or sizes at the first place where `index` stands alone in a subscript.
fn infer_range(index: &Index, expr: &Expr, inner: &[&str]) -> Checked<Option<Expr>> {
    let is_outer = |expr: &Expr| {
        let mut names = Vec::new();
        names_in(expr, &mut names);
        !names.iter().any(|name| inner.contains(name))
    };
    let is_index = |arg: &Arg| match arg {
        Arg::Plain(expr) | Arg::Spread(expr) => {
            matches!(arg, Arg::Spread(_)) == index.many && matches!(&expr.kind, Kind::Name(name) if name == index.name)
        }
        _ => false,
    };
    if let Kind::Index(tensor, subscripts) = &expr.kind
        && is_outer(tensor)
        && let Some(at) = subscripts.iter().position(is_index)
    {
        let node = |kind| Expr::new(kind, expr.span);
        let field = |name: &str| node(Kind::Field(tensor.clone(), Name { text: name.to_owned(), span: expr.span }));
        let binary = |op, a: Expr, b: Expr| node(Kind::Binary(op, a.into(), b.into()));
        let number = |n| node(Kind::Literal(Literal::Int(n)));
        // How many dimensions `args` stand for, if that is known outside the body.
        let width = |args: &[Arg]| {
            args.iter().try_fold(Some(number(0)?), |sum, arg| match (sum, arg) {
                (Some(sum), Arg::Plain(_)) => binary(BinaryOp::Add, sum, number(1)?).map(Some),
                (Some(sum), Arg::Spread(list)) if is_outer(list) => {
                    let length = Kind::Field(list.clone().into(), Name { text: "len".to_owned(), span: expr.span });
                    binary(BinaryOp::Add, sum, node(length)?).map(Some)
                }
                _ => Ok(None),
            })
        };
        let from_end = |width| binary(BinaryOp::Subtract, field("rank")?, width);
        let selection = match (index.many, width(&subscripts[..at])?, width(&subscripts[at + 1..])?) {
            (false, Some(before), _) => Some(Arg::Plain(before)),
            (false, None, Some(after)) => Some(Arg::Plain(binary(BinaryOp::Subtract, from_end(after)?, number(1)?)?)),
            (true, Some(before), Some(after)) => Some(Arg::Range(expr.span, Some(before), Some(from_end(after)?))),
            _ => None,
        };
        if let Some(selection) = selection {
            return node(Kind::Index(field("shape")?.into(), vec![selection])).map(Some);
        }
    }
    expr.children().into_iter().find_map(|child| infer_range(index, child, inner).transpose()).transpose()
}

//! The built-in functions that look at ops, values and regions.

use super::*;
use crate::ir::{Attr, Dictionary, Property};
use opforge_dsl::did_you_mean;
use opforge_dsl::program::*;

impl Evaluator<'_> {
    pub(super) fn reflect(&mut self, builtin: Builtin, args: &[Val]) -> Evaluated {
        let cx = self.cx;
        let op_or_none = |op: Option<OpId>| op.map_or(Val::None, Val::Op);
        Ok(match (builtin, args) {
            (Builtin::Invariant, [Val::Value(value, _)]) => Val::Bool(self.is_invariant(*value)),
            (Builtin::Invariant, [Val::List(items)]) => {
                Val::Bool(items.iter().all(|item| !matches!(item, Val::Value(value, _) if !self.is_invariant(*value))))
            }
            (Builtin::Invariant, [other]) => Val::Bool(!matches!(other, Val::Index(..))),
            (Builtin::Producer, [Val::Value(value, _)]) => op_or_none(self.draft.producer(*value)),
            (Builtin::Producer, [_]) => Val::None,
            (Builtin::Users, [Val::Value(value, _)]) if !self.draft.owns_value(*value) => {
                self.draft.users(*value).into_iter().map(Val::Op).collect()
            }
            (Builtin::MayChange, [Val::Value(value, _)]) if !self.draft.owns_value(*value) => {
                Val::Bool(self.has(*value, Property::MayChange)?)
            }
            (Builtin::MayChange, [_]) => Val::Bool(false),
            (Builtin::UsersBefore, [Val::Value(value, _), Val::Op(op)])
                if !self.draft.owns_value(*value) && !self.draft.owns(*op) =>
            {
                let users = self.draft.whole_ir().users_before(*value, *op);
                users.map_or(Val::None, |users| users.into_iter().map(Val::Op).collect())
            }
            (Builtin::Supersede, [Val::Value(old, ty), new]) if !self.draft.owns_value(*old) => {
                let new = self.value_of(new.clone(), Some(*ty))?;
                self.draft.moves.superseded.push((*old, new));
                Val::None
            }
            (Builtin::Parent, [Val::Op(op)]) => op_or_none(self.draft.parent(*op)),
            (Builtin::AllOps, []) if self.site.is_some() => return refuse("only a pipeline can ask for `all_ops`"),
            (Builtin::AllOps, []) => self.draft.whole_ir().walk().into_iter().map(Val::Op).collect(),
            // A symbol of another module, `@a::@b`, is never found.
            (Builtin::Lookup, [Val::Attr(_)]) => Val::None,
            (Builtin::Lookup, [Val::Str(name)]) => {
                op_or_none(self.site.and_then(|site| self.draft.lookup(self.session, site, name)))
            }
            (Builtin::Declare, [name, build]) => self.declare(self.str(name)?, build).map(|()| name.clone())?,
            (Builtin::FreshSymbol, [prefix]) if let Some(site) = self.site => {
                self.session.fresh_symbol(self.draft.whole_ir(), site, self.str(prefix)?).as_str().into()
            }
            (Builtin::OpNamed, [Val::Str(name)]) => match cx.op_named(name) {
                Some(kind) => Val::Global(Global::Op(kind)),
                None => {
                    return refuse(format!(
                        "unknown op '{name}'{}",
                        did_you_mean(name, cx.program.ops.iter().map(|op| &*op.name))
                    ));
                }
            },
            (Builtin::OpName, [Val::Op(op)]) => cx[self.draft.kind(*op)].name.as_str().into(),
            (Builtin::Operands, [Val::Op(op)]) => {
                self.draft.op(*op).operands.iter().map(|&value| self.val(value)).collect()
            }
            (Builtin::Results, [Val::Op(op)]) => self.draft.op(*op).results().map(|value| self.val(value)).collect(),
            (Builtin::Regions, [Val::Op(op)]) => {
                self.draft.op(*op).regions.iter().flatten().map(|&entry| Val::Block(entry)).collect()
            }
            (Builtin::Effects, [Val::Op(op)]) => self.effects(*op),
            (Builtin::Owner, [Val::Value(value, _)]) => {
                let holder = || self.draft.block(self.draft.defining_block(*value)?).parent();
                op_or_none(self.draft.producer(*value).or_else(holder))
            }
            (Builtin::Attributes, [Val::Op(op)]) => pairs(&self.draft.op(*op).extra.clone().unwrap_or_default()),
            (Builtin::Attributes, [Val::Attr(Attr::Dictionary(entries))]) => pairs(entries),
            (Builtin::Attributes, [Val::Attr(Attr::Array(items))]) => items.iter().cloned().map(Val::Attr).collect(),
            (Builtin::AllAttributes, [Val::Op(op)]) => {
                let op = self.draft.op(*op);
                let declared = cx[op.kind].params[op.groups.len()..].iter().zip(&op.attrs);
                let given = declared.filter(|(_, attr)| **attr != Attr::None);
                let entries = given.map(|(param, attr)| (param.name.as_str().into(), attr.clone()));
                pairs(
                    &entries.chain(op.extra.iter().flat_map(|extra| extra.iter().cloned())).collect::<Vec<_>>().into(),
                )
            }
            (Builtin::Dictionary, [entries]) => {
                let entry = |pair: &Val| match pair.items() {
                    [Val::Str(name), val] if let Ok(attr) = val.to_attr(&AttrKind::Any, &cx.program) => {
                        Ok((name.clone(), attr))
                    }
                    _ => self.wrong("a name and a constant", pair),
                };
                Val::Attr(Attr::Dictionary(
                    self.list(entries)?.iter().map(entry).collect::<Evaluated<Vec<_>>>()?.into(),
                ))
            }
            (Builtin::Annotate, [Val::Attr(Attr::Dictionary(entries))])
                if let Some(op) = self.current.and_then(|block| self.draft.block(block).last_op()) =>
            {
                self.annotate(op, (!entries.is_empty()).then(|| entries.clone()));
                Val::None
            }
            (Builtin::Rebuild, [Val::Op(op), operands, types]) => {
                self.rebuild(*op, self.list(operands)?, &self.types(types)?)?
            }
            (Builtin::Expand, [Val::Op(op)]) => {
                let mut frame = self.frame(*op)?;
                self.meaning_in(&self.op_data(*op), &mut frame)?.items().iter().cloned().collect()
            }
            (Builtin::Ops, [Val::Block(entry)]) => {
                let ops = self.draft.blocks(Some(*entry)).flat_map(|block| self.draft.ops(block));
                ops.filter(|&op| !cx[self.draft.kind(op)].has(cx.traits.terminator)).map(Val::Op).collect()
            }
            (Builtin::Ops, [region]) => self.body(region)?.ops.iter().copied().map(Val::Op).collect(),
            (Builtin::Arguments, [Val::Block(block)]) => {
                self.draft.block(*block).args.iter().map(|&value| self.val(value)).collect()
            }
            (Builtin::Yielded, [region]) => self.body(region)?.yields.iter().map(|&value| self.val(value)).collect(),
            (Builtin::Replay, [region, args, each]) => {
                self.replay(region, self.list(args)?.to_vec(), Some(each), None)?
            }
            (Builtin::ReplayFor, [region, args, each, wanted]) => {
                self.replay(region, self.list(args)?.to_vec(), each.items().first(), Some(self.list(wanted)?))?
            }
            (Builtin::Terminator, [Val::Block(block)]) => op_or_none(self.draft.block(*block).last_op()),
            (Builtin::BlockCount, [Val::Block(block)]) => Val::Int(self.draft.blocks(Some(*block)).count() as i64),
            (Builtin::Block, [types]) => Val::Block(self.draft.new.new_block(&self.types(types)?)),
            (Builtin::Enter, [Val::Block(block)]) => self.enter(*block)?,
            (Builtin::LocateAt, [Val::Op(op)]) => {
                // A remembered plan would get the location of its root.
                self.draft.whole_ir();
                self.location = self.draft.op(*op).location;
                Val::None
            }
            (Builtin::Location, []) => self.draft.whole_ir().origin(cx, self.location).as_str().into(),
            _ => {
                let args: Vec<_> = args.iter().map(|arg| self.describe(arg)).collect();
                return fail(format!("`{}` is not defined for ({})", builtin.name(), args.join(", ")));
            }
        })
    }

    /// Gives a new op its undeclared attributes.
    pub(super) fn annotate(&mut self, op: OpId, extra: Option<Dictionary>) {
        let op = self.draft.new.op_mut(op);
        op.extra = extra;
        op.head = self.session.heads.borrow_mut().share(op);
    }

    /// The buffers that `op` itself reads and writes, or `none` if it may do anything.
    fn effects(&self, op: OpId) -> Val {
        let (cx, op) = (self.cx, self.draft.op(op));
        let def = &cx[op.kind];
        if def.effects.is_none() && !def.has(cx.traits.pure) && !def.has(cx.traits.recursive) {
            return Val::None;
        }
        let touched = |wanted| {
            let groups = def.effects.iter().flatten().filter(|(access, _)| *access == wanted);
            let operands = groups.flat_map(|&(_, group)| op.group(group).iter().copied());
            operands
                .filter(|&value| cx.type_has(self.draft.type_of(value), cx.traits.mutable))
                .map(|value| self.val(value))
                .collect()
        };
        Val::Record([("reads".into(), touched(Access::Read)), ("writes".into(), touched(Access::Write))].into())
    }

    /// Unless the module has a symbol called `name`, builds it there.
    fn declare(&mut self, name: &str, build: &Val) -> Evaluated<()> {
        let Some(site) = self.site else { return fail("only a rule can declare a symbol") };
        if self.draft.lookup(self.session, site, &name.into()).is_some() {
            return Ok(());
        }
        let (cx, ir) = (self.cx, self.draft.whole_ir());
        let is_drafted = |this: &Self| {
            let mut drafted = this.draft.declarations.into_iter().flat_map(|(block, _)| this.draft.ops(block));
            drafted.any(|op| cx.symbol_name(&this.draft, op) == Some(name))
        };
        if self.session.has_symbol(ir, site, name) || is_drafted(self) {
            return Ok(());
        }
        let Some(home) = cx.module_around(ir, site).and_then(|module| ir.inner_blocks(module).next()) else {
            return fail("there is no module to declare it in");
        };
        let new = &mut self.draft.new;
        let (block, _) = *self.draft.declarations.get_or_insert_with(|| (new.new_block(&[]), home));
        self.inside(block, |this| this.call(build, vec![]))?;
        if is_drafted(self) {
            Ok(())
        } else {
            fail(format!("`declare` is given a function that does not build @{name}"))
        }
    }
}

fn pairs(entries: &Dictionary) -> Val {
    entries.iter().map(|(name, attr)| Val::List([Val::Str(name.clone()), Val::Attr(attr.clone())].into())).collect()
}

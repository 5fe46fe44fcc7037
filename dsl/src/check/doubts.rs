//! Warns of code that loads, but is unlikely to do what its author means.

use super::{Body, Checker};
use crate::program::*;
use crate::source::{Fault, Span};

impl Checker {
    /// A conversion tries no rule on a legal op. Its rules may still run in a set that applies them.
    pub(super) fn doubt_idle_rules(&self) {
        let program = &self.program;
        let conversions = program.rule_sets.iter().filter_map(|set| set.conversion.as_ref());
        let applied: Vec<_> =
            conversions.flat_map(|def| &def.applies).chain(self.applied.iter().map(|(_, set)| set)).collect();
        for (_, set) in (0..).zip(&program.rule_sets).filter(|(id, _)| !applied.contains(&&RuleSetId(*id))) {
            let Some(conversion) = &set.conversion else { continue };
            for rule in set.rules.iter().map(|&id| &program[id]).filter(|rule| rule.span.file >= self.first_new_file) {
                if let Some(Root::Kind(kind)) = rule.root
                    && conversion.legality_of(&program[kind].name) == Some(Legality::Legal)
                {
                    let (op, set) = (&program[kind].name, &set.name);
                    let message = format!(
                        "{op} is legal in `{set}`, so that conversion never tries this rule; add `illegal {op}`, \
                        or `retype {op}` to keep the ops that no rule takes"
                    );
                    self.doubts.borrow_mut().push(Fault { span: rule.span, message });
                }
            }
        }
    }
}

impl Body<'_> {
    /// For a call that has an `as`.
    pub(super) fn doubt_result_type(&self, callee: &ExprKind, span: Span) {
        if matches!(callee, ExprKind::Global(Global::Builtin(_) | Global::Function(_) | Global::Method(_))) {
            let message = "only a call of an op takes `as`, so this fails when it runs; \
                pass the type to the function as an argument, or convert its result, as in `f32(…)`";
            self.doubts.borrow_mut().push(Fault { span, message: message.to_owned() });
        }
    }

    /// A bare name calls a function only if that has one clause, without parameters.
    pub(super) fn doubt_uncalled(&self, body: &Expr) {
        let arguments = match body.kind {
            ExprKind::Global(Global::Function(id)) if self.program[id].arities.iter().all(|&(_, most)| most == 0) => "",
            ExprKind::Global(Global::Method(id)) if self.program[id].arity == 0 => "root",
            _ => return,
        };
        let name = self.program.text(body.span);
        let message = format!("this gives the function `{name}` itself; to call it, write `{name}({arguments})`");
        self.doubts.borrow_mut().push(Fault { span: body.span, message });
    }
}

//! What a tool outside the engine needs to evaluate pieces of declarations, and to answer the language's questions.

use super::*;
use crate::ir::Op;
use opforge_dsl::program::*;

/// Answers `ask_host(question, arguments)`.
pub type Host<'a> = &'a dyn Fn(&mut Evaluator, &str, &[Val]) -> Evaluated;

impl Stop {
    pub fn is_declined(&self) -> bool {
        self.declined
    }

    /// The `require` or `fail` that has refused the program, if the rule is not at fault.
    pub fn refusal(&self) -> Option<Span> {
        self.trail.first().copied().filter(|_| self.blames_input)
    }
}

impl<'a> Evaluator<'a> {
    pub fn hosted(self, host: Host<'a>) -> Self {
        Self { host: Some(host), ..self }
    }

    pub(super) fn ask_host(&mut self, question: &str, args: &[Val]) -> Evaluated {
        match self.host {
            Some(host) => self.nested(|this| host(this, question, args)),
            None => fail("`ask_host` works only while `opforge check` builds a program"),
        }
    }

    /// The op that defines `value`, which may be one that this evaluator has built.
    pub fn producer_of(&self, value: ValueId) -> Option<&Op> {
        self.draft.producer(value).map(|op| self.draft.op(op))
    }

    /// What the right-hand side of a rule of an analysis gives for `op`.
    pub fn fact_by(&mut self, rule: RuleId, op: OpId) -> Evaluated {
        self.rule_value(rule, op)
    }
}

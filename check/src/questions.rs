//! Answers what the functions of `rules/checking` ask while they build a program.

use crate::generator::Generator;
use crate::inputs::Input;
use crate::tape::Random;
use opforge_engine::eval::{Evaluated, Evaluator, Val, fail};
use opforge_engine::ir::View;
use opforge_engine::text;

impl Generator<'_> {
    /// The questions of `rules/checking/host.rules`.
    pub fn answer(&self, ev: &mut Evaluator, question: &str, args: &[Val]) -> Evaluated {
        let key = |ev: &Evaluator, subject: &Val| match subject {
            Val::Value(value, _) => (Some(*value), String::new()),
            _ => (None, ev.show(subject)),
        };
        Ok(match (question, args) {
            ("draw", &[Val::Int(options)]) => Val::Int(self.draw(options.max(0) as usize) as i64),
            ("recall", [subject]) => self.notes.borrow().get(&key(ev, subject)).cloned().unwrap_or(Val::None),
            ("note", [subject, val]) => {
                self.notes.borrow_mut().insert(key(ev, subject), val.clone());
                val.clone()
            }
            ("input", [x @ Val::Value(value, _), spec @ ..]) => {
                self.inputs.borrow_mut().push((*value, Input::described_by(spec)?));
                x.clone()
            }
            ("numbers", spec) => {
                let mut random = Random(self.draw(1 << 16) as u64);
                Input::described_by(spec)?.numbers(self.subject.style, &self.subject.clues.numbers, &mut random)
            }
            ("named_texts", []) => self.subject.clues.texts.iter().cloned().collect(),
            ("named_integers", []) => {
                self.subject.clues.numbers.iter().map(|&number| Val::Int(number as i64)).collect()
            }
            ("attribute", [Val::Str(text)]) => {
                let module =
                    text::parse(self.cx, "", &format!("module attributes {{a.a = {text}}} {{}}"), Default::default());
                let module = module.or_else(|error| fail(error.message))?;
                module.op(module.module()).all_attrs().last().cloned().map_or(Val::None, Val::Attr)
            }
            ("names", []) => self.subject.names.iter().cloned().collect(),
            ("asks_for_weights", []) => Val::Bool(self.subject.clues.asks_for_weights),
            ("root", []) => self.roots(ev)?,
            ("op", [Val::Str(name), wanted]) if let Some(kind) = self.cx.op_named(name) => {
                self.any_op(ev, kind, wanted)?
            }
            ("wanted", []) => self.site(|site| site.wanted.clone())?,
            ("parameters", []) => {
                self.cx[self.site(|site| site.kind)?].params.iter().map(|p| Val::from(&*p.name)).collect()
            }
            ("take", [param, proposal]) => {
                let at = self.position(param)?;
                let proposal = if self.slips() { self.slipped(ev, at, proposal)? } else { proposal.clone() };
                self.take(ev, at, proposal, false)?
            }
            ("accepts", [param, Val::Type(ty)]) => Val::Bool(self.accepts(ev, self.position(param)?, *ty)?),
            ("is_fixed", [param]) => Val::Bool(self.is_fixed(self.position(param)?)?),
            _ => return fail(format!("`opforge check` cannot answer `{question}` with these arguments")),
        })
    }

    fn position(&self, param: &Val) -> Evaluated<usize> {
        let def = &self.cx[self.site(|site| site.kind)?];
        let found = match param {
            Val::Int(at) => usize::try_from(*at).ok().filter(|&at| at < def.params.len()),
            Val::Str(name) => def.param(name),
            _ => None,
        };
        found.map_or_else(|| fail(format!("{} has no such parameter", def.name)), Ok)
    }
}

//! Shrinks a program on which a rule is wrong, and writes it down.

use crate::compare::{Difference, Outcome};
use crate::instance::Instance;
use crate::report::Verdict;
use crate::tape::{Tape, plainer};
use crate::trial::{Fault, Tested, Trial};
use opforge_engine::interp::scalar::{decode_float, decode_int, encode_float, encode_int};
use opforge_engine::ir::{Ir, Tensor};
use opforge_engine::program::Scalar;
use opforge_engine::text::{Form, print};
use std::mem::discriminant;

/// How much work shrinking the program may take, and how many runs shrinking its inputs.
const WORK: usize = 200_000;
const RUNS: usize = 300;
const MOST_SHOWN: usize = 64;

pub struct Counterexample {
    pub choices: Vec<usize>,
    pub instance: Instance,
    pub after: Option<Ir>,
    pub fault: Fault,
}

impl Counterexample {
    pub fn shrunken(mut self, trial: &Trial) -> Self {
        let limit = trial.work() + WORK;
        let (mut at, mut has_shrunk) = (0, false);
        while trial.work() < limit && (at < self.choices.len() || has_shrunk) {
            if at >= self.choices.len() {
                (at, has_shrunk) = (0, false);
                continue;
            }
            match plainer(&self.choices, at).into_iter().find_map(|script| self.smaller(trial, script)) {
                Some(smaller) => (self, has_shrunk) = (smaller, true),
                None => at += 1,
            }
        }
        self
    }

    fn smaller(&self, trial: &Trial, script: Vec<usize>) -> Option<Self> {
        let arm = &trial.subject.rule.arm;
        let (instance, tape) = trial.instance(arm, Tape::new(script, None), None);
        let (instance, choices) = (instance.ok()?, tape.choices());
        if (instance.size(), choices.len(), &choices) >= (self.instance.size(), self.choices.len(), &self.choices) {
            return None;
        }
        let rewritten = trial.rewrite(arm, &instance)?;
        match trial.test(&instance, &rewritten.after) {
            Tested::Wrong(fault) if discriminant(&fault) == discriminant(&self.fault) => {
                Some(Self { choices, instance, after: rewritten.after.ok(), fault })
            }
            _ => None,
        }
    }

    /// Turns as many elements as it can into 0 or 1.
    fn shrink_inputs(&mut self) {
        let Fault::Differs(pair, inputs, difference) = &mut self.fault else { return };
        let specs = self.instance.inputs.iter().flat_map(|input| std::iter::repeat_n(input, input.parts));
        let places = specs.enumerate().filter(|(_, spec)| spec.is_free() && !pair.before.draws_random_numbers);
        let places = places.flat_map(|(which, spec)| (0..spec.count()).map(move |at| (which, spec, at)));
        for (which, spec, at) in places.take(RUNS) {
            let ty = spec.element;
            for plain in
                [0, 1, -1, 2].map(|n| if ty.is_float() { encode_float(n as f64, ty) } else { encode_int(n, ty) })
            {
                let (mut tried, old) = (inputs.clone(), &inputs[which]);
                tried[which] =
                    spec.tensor(old.bits().enumerate().map(|(own, bits)| if own == at { plain } else { bits }));
                if tried[which] == *old {
                    break;
                }
                if let Outcome::Differ(found) = pair.compare(&tried) {
                    (*inputs, *difference) = (tried, found);
                    break;
                }
            }
        }
    }

    pub fn verdict(mut self, trial: &Trial) -> Verdict {
        self.shrink_inputs();
        let program = |title: &str, ir: &Ir| format!("{title}:\n{}", functions_in(&print(trial.cx, ir, Form::Custom)));
        let mut example = program("before", &self.instance.ir);
        let reason = match (&self.fault, &self.after) {
            (Fault::Breaks(error), None) => {
                example += &format!("error: {}\n", error.message);
                "it stops with an error on a program that runs"
            }
            (Fault::Breaks(error), Some(after)) => {
                example += &format!("{}error: {}\n", program("after", after), error.message);
                "it makes an invalid program"
            }
            (Fault::Differs(_, inputs, difference), after) => {
                example.extend(after.as_ref().map(|after| program("after", after)));
                example += &listing("inputs", inputs);
                example += &results(difference);
                if difference.after.is_ok() { "it changes a result" } else { "the program fails after it" }
            }
        };
        Verdict::Wrong { reason: reason.to_owned(), example }
    }
}

/// The text of a module without its first and last line.
fn functions_in(module: &str) -> String {
    let lines: Vec<_> = module.trim_end().lines().collect();
    lines[1..lines.len().max(2) - 1].iter().map(|line| format!("{line}\n")).collect()
}

fn results(difference: &Difference) -> String {
    let before = listing("results before", &difference.before);
    match (&difference.after, difference.place) {
        (Err(message), _) => format!("{before}error after: {}\n", message.rsplit("error: ").next().unwrap_or(message)),
        (Ok(after), Some((which, at))) if after.len() > 1 || after[which].bits().len() > 1 => {
            format!("{before}{}first difference: element {at} of result {which}\n", listing("results after", after))
        }
        (Ok(after), _) => before + &listing("results after", after),
    }
}

fn listing(title: &str, tensors: &[Tensor]) -> String {
    let lines: String = tensors.iter().map(|tensor| format!("  {}\n", tensor_text(tensor))).collect();
    if tensors.is_empty() { String::new() } else { format!("{title}:\n{lines}") }
}

fn tensor_text(tensor: &Tensor) -> String {
    let ty = tensor.element();
    let number = |bits| match ty {
        Scalar::I1 => (bits != 0).to_string(),
        Scalar::F64 => format!("{:?}", decode_float(bits, ty)),
        _ if ty.is_float() => format!("{:?}", decode_float(bits, ty) as f32),
        _ => decode_int(bits, ty).to_string(),
    };
    let more = (tensor.bits().len() > MOST_SHOWN).then(|| "…".to_owned());
    let numbers = tensor.bits().take(MOST_SHOWN).map(number).chain(more).collect::<Vec<_>>().join(", ");
    let sizes: String = tensor.shape().iter().map(|size| format!("{size}x")).collect();
    if sizes.is_empty() { format!("{numbers} : {ty}") } else { format!("[{numbers}] : {sizes}{ty}") }
}

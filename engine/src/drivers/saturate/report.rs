//! What saturation has done, for people.

use super::Rewrites;
use super::options::{Options, Source};
use super::prices::{Cost, UNIT};
use crate::ir::{Ir, View};
use crate::{Context, Place, text};
use opforge_dsl::program::RuleSetId;
use std::sync::{Arc, Mutex, PoisonError};

/// Why a graph has stopped growing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stop {
    #[default]
    Settled,
    OutOfRounds,
    OutOfNodes,
}

#[derive(Debug)]
pub struct Step {
    pub rule: String,
    pub declared: Place,
    /// The line and the column in the input.
    pub applied: (u32, u32),
}

#[derive(Debug)]
pub struct NodeView {
    pub name: String,
    pub cost: f64,
    /// Positions among the classes.
    pub children: Vec<usize>,
    pub is_input: bool,
    pub is_chosen: bool,
}

#[derive(Debug)]
pub struct ClassView {
    pub type_text: String,
    /// An op without inputs gives it.
    pub is_constant: bool,
    /// The first needs only earlier classes.
    pub nodes: Vec<NodeView>,
}

/// One run of `saturate`.
#[derive(Debug, Default)]
pub struct Exploration {
    pub file: String,
    pub sets: Vec<String>,
    /// Before and after.
    pub costs: [f64; 2],
    pub steps: Vec<Step>,
    /// Of all graphs, the worst.
    pub stop: Stop,
    pub classes: Vec<ClassView>,
}

/// Collects the runs of `saturate`. Its copies share them.
#[derive(Clone, Debug, Default)]
pub struct Journal(Arc<Mutex<Vec<Exploration>>>);

impl Journal {
    pub(super) fn add(&self, exploration: Exploration) {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).push(exploration);
    }

    pub fn take(&self) -> Vec<Exploration> {
        std::mem::take(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

impl Exploration {
    pub(super) fn add_graph(
        &mut self,
        cx: &Context,
        ir: &Ir,
        options: &Options,
        chosen: &[usize],
        is_used: &[bool],
        stop: Stop,
    ) {
        let first = self.classes.len();
        self.stop = self.stop.max(stop);
        self.classes.extend(options.classes.iter().enumerate().map(|(class, own)| {
            let values = match own.ways[0].source {
                Source::Leaf(value) => vec![value],
                Source::Original(op) | Source::Derived(op) | Source::Fixed(op) => ir.op(op).results().collect(),
                Source::Part(_) => Vec::new(),
            };
            let types: Vec<_> = values.into_iter().map(|value| text::type_text(cx, ir.type_of(value))).collect();
            let nodes = own.ways.iter().enumerate().map(|(at, way)| NodeView {
                name: match way.source {
                    Source::Leaf(_) => "given".to_owned(),
                    Source::Part(result) => format!("result {result}"),
                    Source::Original(op) | Source::Derived(op) | Source::Fixed(op) => cx[ir.kind(op)].name.clone(),
                },
                cost: way.cost as f64 / UNIT,
                children: way.children.iter().map(|child| first + child).collect(),
                is_input: own.is_original && !matches!(way.source, Source::Derived(_)),
                is_chosen: is_used[class] && at == chosen[class],
            });
            let is_constant = own.ways[0].pure_op().is_some() && own.ways[0].children.is_empty();
            ClassView { type_text: types.join(", "), is_constant, nodes: nodes.collect() }
        }));
    }

    pub(super) fn finished(
        self,
        cx: &Context,
        ir: &Ir,
        sets: &[RuleSetId],
        costs: [Cost; 2],
        rewrites: &Rewrites,
    ) -> Self {
        let steps = rewrites.iter().map(|&(rule, location)| Step {
            rule: cx[rule].name.clone(),
            declared: cx.program.place(cx[rule].span),
            applied: (location.line, location.column),
        });
        let sets = sets.iter().map(|&set| cx[set].name.clone()).collect();
        Self {
            file: ir.file.clone(),
            sets,
            costs: costs.map(|cost| cost as f64 / UNIT),
            steps: steps.collect(),
            ..self
        }
    }
}

//! Puts the chosen ops in the place of a piece, as nearly in its order as they allow.

use super::graph::Graph;
use super::options::{Options, Source};
use crate::ir::{BlockId, Ir, OpId, ValueId, View};

struct Emitter<'a> {
    ir: &'a mut Ir,
    block: BlockId,
    /// The op after the piece.
    end: Option<OpId>,
    graph: &'a Graph,
    options: &'a Options,
    chosen: &'a [usize],
    /// For each class that is in place, its value, or the values of a tuple.
    values: Vec<Option<Vec<ValueId>>>,
}

pub(super) fn replace_piece(
    ir: &mut Ir,
    block: BlockId,
    ops: &[OpId],
    graph: &Graph,
    options: &Options,
    chosen: &[usize],
    is_used: &[bool],
) {
    let end = ops.last().and_then(|&last| ir.next_op(last));
    let mut emitter = Emitter { ir, block, end, graph, options, chosen, values: vec![None; chosen.len()] };
    let pure = || ops.iter().copied().filter(|op| graph.originals.contains_key(op));
    let class_of = |value| options.of_value(graph, value).filter(|&class| is_used[class]);
    for &op in ops {
        let classes: Vec<_> = emitter.ir.op(op).results().filter_map(class_of).collect();
        classes.into_iter().chain([options.of_op[&op]]).filter(|&own| is_used[own]).for_each(|own| emitter.emit(own));
    }
    let Emitter { ir, values, .. } = emitter;
    for result in pure().flat_map(|op| ir.op(op).results()).collect::<Vec<_>>() {
        if let Some(new) = class_of(result).and_then(|class| values[class].as_ref()) {
            ir.replace_value(result, new[0]);
        }
    }
    let is_chosen = |op| {
        let class = options.of_op[&op];
        is_used[class] && options.classes[class].ways[chosen[class]].source == Source::Original(op)
    };
    pure().filter(|&op| !is_chosen(op)).for_each(|op| _ = ir.erase(op));
}

impl Emitter<'_> {
    fn emit(&mut self, class: usize) {
        if self.values[class].is_some() {
            return;
        }
        let way = &self.options.classes[class].ways[self.chosen[class]];
        way.children.iter().for_each(|&child| crate::with_stack(|| self.emit(child)));
        let value_of = |class: usize, at: usize| self.values[class].as_ref().map(|values| values[at]);
        self.values[class] = Some(match way.source {
            Source::Leaf(value) => vec![value],
            Source::Part(at) => value_of(way.children[0], at).into_iter().collect(),
            Source::Original(op) | Source::Fixed(op) => {
                self.ir.move_op(op, self.block, self.end);
                self.ir.op(op).results().collect()
            }
            Source::Derived(op) => {
                let input = |value| self.options.of_value(self.graph, value).and_then(|class| value_of(class, 0));
                self.ir.admit(op, self.block, self.end, input);
                self.ir.op(op).results().collect()
            }
        });
    }
}

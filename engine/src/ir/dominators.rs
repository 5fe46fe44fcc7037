//! The tree of dominators of a region, by the algorithm of Lengauer and Tarjan.

use super::*;

const NONE: usize = usize::MAX;

/// A walk through the tree: each block that can be reached comes up on the way in (`true`) and on the way out.
pub(crate) fn dominator_order(ir: &Ir, entry: BlockId) -> Vec<(BlockId, bool)> {
    let (blocks, dominators) = immediate_dominators(ir, entry);
    let (mut first_child, mut sibling) = (vec![NONE; blocks.len()], vec![NONE; blocks.len()]);
    for block in 1..blocks.len() {
        sibling[block] = std::mem::replace(&mut first_child[dominators[block]], block);
    }
    let (mut order, mut stack) = (Vec::with_capacity(2 * blocks.len()), vec![(0, true)]);
    while let Some((block, is_entering)) = stack.pop() {
        order.push((blocks[block], is_entering));
        if is_entering {
            stack.push((block, false));
            let linked = |block: usize| Some(block).filter(|&block| block != NONE);
            stack.extend(
                successors(linked(first_child[block]), |&child| linked(sibling[child])).map(|child| (child, true)),
            );
        }
    }
    order
}

/// The blocks in the order of a depth-first search, and for each the position of its immediate dominator.
fn immediate_dominators(ir: &Ir, entry: BlockId) -> (Vec<BlockId>, Vec<usize>) {
    let (mut blocks, mut parents, mut edges) = (Vec::new(), Vec::new(), Vec::new());
    let (mut positions, mut stack) = (FxHashMap::default(), vec![(entry, NONE)]);
    while let Some((block, from)) = stack.pop() {
        let position = *positions.entry(block).or_insert(blocks.len() as u32);
        edges.extend((from != NONE).then_some((position, from as u32)));
        if position as usize == blocks.len() {
            let successors = ir.block(block).last.into_iter().flat_map(|last| ir.op(last).successors.iter().rev());
            stack.extend(successors.map(|&next| (next, blocks.len())));
            blocks.push(block);
            parents.push(from);
        }
    }
    edges.sort_unstable();
    let count = blocks.len();
    let mut forest = Forest {
        ancestors: vec![NONE; count],
        best: (0..count).collect(),
        semi: (0..count).collect(),
        path: Vec::new(),
    };
    // The blocks that wait for each semidominator are a list through `next_waiting`.
    let (mut dominators, mut first_waiting, mut next_waiting) = (vec![0; count], vec![NONE; count], vec![NONE; count]);
    for block in (1..count).rev() {
        while let Some((_, from)) = edges.pop_if(|(to, _)| *to as usize == block) {
            let best = forest.best_above(from as usize);
            forest.semi[block] = forest.semi[block].min(forest.semi[best]);
        }
        next_waiting[block] = std::mem::replace(&mut first_waiting[forest.semi[block]], block);
        forest.ancestors[block] = parents[block];
        let mut waiting = std::mem::replace(&mut first_waiting[parents[block]], NONE);
        while waiting != NONE {
            let best = forest.best_above(waiting);
            dominators[waiting] = if forest.semi[best] < forest.semi[waiting] { best } else { parents[block] };
            waiting = next_waiting[waiting];
        }
    }
    for block in 1..count {
        if dominators[block] != forest.semi[block] {
            dominators[block] = dominators[dominators[block]];
        }
    }
    (blocks, dominators)
}

struct Forest {
    ancestors: Vec<usize>,
    /// The block with the lowest semidominator between each block and its entry in `ancestors`.
    best: Vec<usize>,
    semi: Vec<usize>,
    path: Vec<usize>,
}

impl Forest {
    fn best_above(&mut self, block: usize) -> usize {
        let mut top = block;
        while self.ancestors[top] != NONE && self.ancestors[self.ancestors[top]] != NONE {
            self.path.push(top);
            top = self.ancestors[top];
        }
        while let Some(lower) = self.path.pop() {
            let upper = self.ancestors[lower];
            if self.semi[self.best[upper]] < self.semi[self.best[lower]] {
                self.best[lower] = self.best[upper];
            }
            self.ancestors[lower] = self.ancestors[upper];
        }
        self.best[block]
    }
}

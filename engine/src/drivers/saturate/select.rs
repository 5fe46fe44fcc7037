//! Picks a way for each class, by local search on the true cost, in which a shared op counts once.
//!
//! It starts once from the input, so that the result is never costlier, and once from the choices that are best where
//! nothing is shared. No choice is ever made that closes a cycle.

use super::components::components;
use super::options::{Class, Options, Way};
use super::prices::Cost;
use crate::ir::OpId;
use rustc_hash::FxHashSet;

const SWEEPS: usize = 6;
/// After a switch that does not pay by itself, so many classes near it are looked at for others that make it pay.
const NEIGHBOURS: usize = 48;
/// One switch can bring in a long chain and let go of another, so a search ends after so many steps for each way.
const STEPS_PER_WAY: usize = 100;
const LEAST_STEPS: usize = 200_000;
const OUTSIDE: usize = u32::MAX as usize;

/// For each class, the position of its way, and whether the program needs it.
pub(super) fn cheapest(options: &Options, saving: &dyn Fn(OpId, OpId) -> Cost) -> (Vec<usize>, Vec<bool>) {
    let classes = &options.classes[..];
    let mut users = vec![Vec::new(); classes.len()];
    for (class, way) in classes.iter().enumerate().flat_map(|(at, class)| class.ways.iter().map(move |way| (at, way))) {
        way.children.iter().for_each(|&child| users[child].push(class));
    }
    users.iter_mut().for_each(Vec::dedup);
    let shape = Shape { classes, components: components(classes, &users), users, saving };
    let is_shared: Vec<_> = Selection::new(&shape, vec![0; classes.len()]).uses.iter().map(|&uses| uses > 1).collect();
    let searched = [false, true].map(|is_free| Selection::new(&shape, shape.estimated(&is_shared, is_free)).improved());
    let best = searched.into_iter().min_by_key(|selection| selection.total).expect("there are two");
    (best.chosen, best.uses.iter().map(|&uses| uses > 0).collect())
}

struct Shape<'a> {
    classes: &'a [Class],
    /// For each class, those that have a way which needs it.
    users: Vec<Vec<usize>>,
    components: Vec<usize>,
    saving: &'a dyn Fn(OpId, OpId) -> Cost,
}

impl Shape<'_> {
    fn closes_cycle(&self, chosen: &[usize], class: usize, way: &Way) -> bool {
        let is_near = |&&other: &&usize| self.components[other] == self.components[class];
        let (mut stack, mut seen): (Vec<_>, _) = (way.children.iter().filter(is_near).collect(), FxHashSet::default());
        while let Some(&next) = stack.pop() {
            if next == class {
                return true;
            }
            if seen.insert(next) {
                stack.extend(self.classes[next].ways[chosen[next]].children.iter().filter(is_near));
            }
        }
        false
    }

    /// The ways of least tree cost, where what the input shares is free. Unless `is_free`, the input keeps its own.
    fn estimated(&self, is_shared: &[bool], is_free: bool) -> Vec<usize> {
        // The first ways have no cycle, since each needs only earlier classes.
        let (mut chosen, mut totals) = (vec![0; self.classes.len()], vec![0; self.classes.len()]);
        let total = |way: &Way, totals: &[Cost]| {
            let below = way.children.iter().filter(|&&child| !is_shared[child]);
            below.fold(way.cost, |sum, &child| sum.saturating_add(totals[child]))
        };
        let mut order: Vec<_> = (0..self.classes.len()).collect();
        order.sort_by_key(|&class| self.components[class]);
        for group in order.chunk_by(|&a, &b| self.components[a] == self.components[b]) {
            group.iter().for_each(|&class| totals[class] = total(&self.classes[class].ways[0], &totals));
            for &class in group.iter().cycle().take(group.len() * group.len().min(SWEEPS)) {
                let Class { ways, is_original, .. } = &self.classes[class];
                totals[class] = total(&ways[chosen[class]], &totals);
                for (at, way) in ways.iter().enumerate().filter(|_| is_free || !is_original) {
                    if total(way, &totals) < totals[class] && !self.closes_cycle(&chosen, class, way) {
                        (chosen[class], totals[class]) = (at, total(way, &totals));
                    }
                }
            }
        }
        chosen
    }
}

struct Selection<'a> {
    shape: &'a Shape<'a>,
    chosen: Vec<usize>,
    uses: Vec<usize>,
    /// The sum of the numbers of its users, which is the user where there is one.
    user_sums: Vec<usize>,
    /// What is saved by fusing each class into its only user.
    saved: Vec<Cost>,
    total: Cost,
    steps_left: usize,
    /// The switches since the last that was kept, each with the way before it.
    trail: Vec<(usize, usize)>,
    /// The classes that the last switch has begun to use, or uses less.
    stirred: Vec<usize>,
}

impl<'a> Selection<'a> {
    fn new(shape: &'a Shape<'a>, chosen: Vec<usize>) -> Self {
        let count = chosen.len();
        let (uses, user_sums, saved) = (vec![0; count], vec![0; count], vec![0; count]);
        let ways: usize = shape.classes.iter().map(|class| class.ways.len()).sum();
        let steps_left = LEAST_STEPS + STEPS_PER_WAY * ways;
        let mut new = Self {
            shape,
            chosen,
            uses,
            user_sums,
            saved,
            total: 0,
            steps_left,
            trail: Vec::new(),
            stirred: Vec::new(),
        };
        (0..count).filter(|&class| shape.classes[class].is_needed).for_each(|class| new.count(&[class], OUTSIDE, true));
        new
    }

    fn way(&self, class: usize) -> &'a Way {
        &self.shape.classes[class].ways[self.chosen[class]]
    }

    fn price_fusion(&mut self, class: usize) {
        let user = Some(self.user_sums[class]).filter(|&user| self.uses[class] == 1 && user != OUTSIDE);
        let ops = user.and_then(|user| self.way(class).pure_op().zip(self.way(user).pure_op()));
        let saved = ops.map_or(0, |(producer, user)| (self.shape.saving)(producer, user));
        self.total += std::mem::replace(&mut self.saved[class], saved) - saved;
    }

    /// Adds or removes a use of each of `children`, and follows those that start or cease to be needed.
    fn count(&mut self, children: &[usize], user: usize, is_added: bool) {
        let mut stack: Vec<_> = children.iter().map(|&child| (child, user)).collect();
        while let Some((class, user)) = stack.pop() {
            let (way, step) = (self.way(class), if is_added { 1 } else { -1 });
            self.steps_left = self.steps_left.saturating_sub(1);
            self.uses[class] = self.uses[class].wrapping_add_signed(step);
            self.user_sums[class] = self.user_sums[class].wrapping_add_signed(step * user as isize);
            self.price_fusion(class);
            let has_turned = self.uses[class] == usize::from(is_added);
            if has_turned {
                self.total += step as Cost * way.cost;
                stack.extend(way.children.iter().map(|&child| (child, class)));
            }
            if has_turned == is_added && !way.children.is_empty() {
                self.stirred.push(class);
            }
        }
    }

    fn set(&mut self, class: usize, at: usize) -> usize {
        let (old, before) = (self.way(class), std::mem::replace(&mut self.chosen[class], at));
        let new = self.way(class);
        if self.uses[class] > 0 {
            self.total += new.cost - old.cost;
            self.count(&new.children, class, true);
            self.count(&old.children, class, false);
            self.price_fusion(class);
        }
        before
    }

    /// Takes each other way of `class` that lowers the total, alone or, if it `looks_ahead`, with switches near it.
    fn improve(&mut self, class: usize, looks_ahead: bool) {
        for (at, way) in self.shape.classes[class].ways.iter().enumerate() {
            let is_idle = self.steps_left == 0 || self.uses[class] == 0 || at == self.chosen[class];
            if is_idle || self.shape.closes_cycle(&self.chosen, class, way) {
                continue;
            }
            let (mark, total) = (self.trail.len(), self.total);
            self.stirred.clear();
            let before = self.set(class, at);
            self.trail.push((class, before));
            if looks_ahead && self.total >= total {
                self.neighbours(class).into_iter().for_each(|other| self.improve(other, false));
            }
            if self.total >= total {
                let undone: Vec<_> = self.trail.drain(mark..).rev().collect();
                undone.into_iter().for_each(|(class, before)| _ = self.set(class, before));
            }
        }
    }

    /// The needed classes that could share what the switch of `class` has brought in, or give up what it has left.
    fn neighbours(&self, class: usize) -> Vec<usize> {
        let mut found: Vec<_> = self.stirred.iter().copied().take(NEIGHBOURS).collect();
        let first_user = found.len();
        let mut at = 0;
        while let Some(&next) = found.get(at).filter(|_| found.len() < NEIGHBOURS) {
            if at < first_user || self.uses[next] == 0 {
                for &user in self.shape.users[next].iter().take(NEIGHBOURS) {
                    found.extend((user != class && !found.contains(&user)).then_some(user));
                }
            }
            at += 1;
        }
        found
    }

    fn improved(mut self) -> Self {
        for looks_ahead in [false, true] {
            for _ in 0..SWEEPS {
                let before = self.total;
                for class in 0..self.chosen.len() {
                    self.improve(class, looks_ahead);
                    self.trail.clear();
                }
                if self.total == before {
                    break;
                }
            }
        }
        self
    }
}

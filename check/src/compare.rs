//! Runs a program and its rewritten form on the same inputs.

use crate::inputs::Style;
use crate::runnable::{FILLERS, Runnable};
use crate::tape::Random;
use opforge_engine::interp::scalar::{decode_float, decode_int, encode_float};
use opforge_engine::ir::Tensor;
use opforge_engine::program::Scalar;

/// A program that takes longer is no use as a test. The rewritten one may take much longer still.
pub const STEPS: u64 = 100_000;
const STEPS_AFTER: u64 = 40 * STEPS;
/// For each float type, from the coarsest: the tolerance, and how far inputs are moved to see what rounding can do.
const TOLERANCES: [(Scalar, f64, f64); 4] =
    [(Scalar::BF16, 5e-2, 1.6e-2), (Scalar::F16, 1e-2, 2e-3), (Scalar::F32, 1e-4, 1e-6), (Scalar::F64, 1e-10, 1e-14)];
const NUDGES: usize = 8;
pub const RANDOM_RUNS: usize = 128;

pub struct Pair {
    pub before: Runnable,
    pub after: Runnable,
    pub style: Style,
}

pub enum Outcome {
    Agree,
    /// The original fails, is poison or takes too long, so anything goes.
    Undefined,
    Differ(Difference),
}

pub struct Difference {
    pub before: Vec<Tensor>,
    pub after: Result<Vec<Tensor>, String>,
    /// The result and the element that differ first.
    pub place: Option<(usize, usize)>,
}

fn numbers(tensor: &Tensor) -> Vec<f64> {
    let ty = tensor.element();
    tensor.bits().map(|bits| if ty.is_float() { decode_float(bits, ty) } else { decode_int(bits, ty) as f64 }).collect()
}

fn have_same_shapes(a: &[Tensor], b: &[Tensor]) -> bool {
    a.len() == b.len()
        && a.iter().zip(b).all(|(a, b)| a.shape() == b.shape() && a.element().bits() == b.element().bits())
}

/// The places at which two lists of results of the same shapes differ. Any NaN equals any other.
fn differences(a: &[Tensor], b: &[Tensor]) -> Vec<(usize, usize)> {
    let of_result = |(which, (a, b)): (usize, (&Tensor, &Tensor))| {
        let is_nan = |bits| a.element().is_float() && decode_float(bits, a.element()).is_nan();
        let unequal = a.bits().zip(b.bits()).enumerate().filter(|&(_, (a, b))| a != b && !(is_nan(a) && is_nan(b)));
        unequal.map(|(at, _)| (which, at)).collect::<Vec<_>>()
    };
    a.iter().zip(b).enumerate().flat_map(of_result).collect()
}

impl Pair {
    pub fn compare(&self, inputs: &[Tensor]) -> Outcome {
        let Ok(before) = self.before.run(inputs, STEPS, FILLERS[0]) else { return Outcome::Undefined };
        let after = self.after.run(inputs, STEPS_AFTER, FILLERS[0]);
        let mut places = match &after {
            Ok(after) if have_same_shapes(&before, after) => Some(differences(&before, after)),
            _ => None,
        };
        if places.as_ref().is_some_and(Vec::is_empty) {
            return Outcome::Agree;
        }
        if self.before.draws_random_numbers && places.is_some() {
            places = self.unlike_distributions(inputs);
        } else if !self.before.draws_random_numbers {
            // What depends on memory that nothing has written may be anything.
            for filler in &FILLERS[1..] {
                let other =
                    self.before.run(inputs, STEPS, *filler).ok().filter(|other| have_same_shapes(&before, other));
                let Some(unstable) = other.map(|other| differences(&before, &other)) else { return Outcome::Undefined };
                places.iter_mut().for_each(|places| places.retain(|place| unstable.binary_search(place).is_err()));
            }
            if let (Some(places), Ok(after), false) = (&mut places, &after, self.style == Style::Exact) {
                self.excuse_rounding(inputs, &before, after, places);
            }
        }
        match places {
            Some(places) if places.is_empty() => Outcome::Agree,
            _ => Outcome::Differ(Difference { before, after, place: places.map(|places| places[0]) }),
        }
    }

    /// The tolerance and the nudge for the coarsest floats that the original computes with.
    fn tolerance(&self) -> (f64, f64) {
        let found = TOLERANCES.into_iter().find(|&(ty, ..)| self.before.computes_in(ty));
        found.map_or((TOLERANCES[3].1, TOLERANCES[3].2), |(_, tolerance, nudge)| (tolerance, nudge))
    }

    /// Keeps the places that differ by more than the tolerance, and by more than a nudge of the inputs can explain.
    fn excuse_rounding(
        &self,
        inputs: &[Tensor],
        before: &[Tensor],
        after: &[Tensor],
        places: &mut Vec<(usize, usize)>,
    ) {
        let ((tolerance, nudge), mut random) = (self.tolerance(), Random(0));
        let [old, new] = [before, after].map(|results| results.iter().map(numbers).collect::<Vec<_>>());
        let mean = |xs: &Vec<f64>| xs.iter().filter(|x| x.is_finite()).map(|x| x.abs()).sum::<f64>() / xs.len() as f64;
        let means: Vec<_> = old.iter().map(mean).collect();
        places.retain(|&(which, at)| {
            let (a, b) = (old[which][at], new[which][at]);
            let is_close = a == b || a.is_finite() && (a - b).abs() <= tolerance * a.abs().max(means[which]).max(1.0);
            !before[which].element().is_float()
                || !is_close && (a.is_finite() || b.is_finite() && self.style == Style::Rounding)
        });
        for _ in 0..NUDGES {
            if places.is_empty() {
                return;
            }
            let nudged: Vec<_> = inputs.iter().map(|input| nudged(input, nudge, &mut random)).collect();
            let moved =
                self.before.run(&nudged, STEPS, FILLERS[0]).ok().filter(|moved| have_same_shapes(before, moved));
            let Some(moved) = moved.map(|moved| moved.iter().map(numbers).collect::<Vec<_>>()) else { continue };
            places.retain(|&(which, at)| {
                let (a, b, c) = (old[which][at], new[which][at], moved[which][at]);
                let is_explained = a.is_finite() != c.is_finite() || a != c && (a - b).abs() <= 8.0 * (a - c).abs();
                !is_explained
            });
        }
    }

    /// The places whose mean or mean square over many runs differs by more than six standard errors.
    fn unlike_distributions(&self, inputs: &[Tensor]) -> Option<Vec<(usize, usize)>> {
        let samples = |side: &Runnable| -> Option<Vec<Vec<Vec<f64>>>> {
            let run = |_| Some(side.run(inputs, STEPS_AFTER, FILLERS[0]).ok()?.iter().map(numbers).collect());
            (0..RANDOM_RUNS).map(run).collect()
        };
        let Some(before) = samples(&self.before) else { return Some(Vec::new()) };
        let (after, count, (tolerance, _)) = (samples(&self.after)?, RANDOM_RUNS as f64, self.tolerance());
        let is_unlike = |&(which, at): &(usize, usize)| {
            [1, 2].into_iter().any(|power| {
                let [(a, spread_a), (b, spread_b)] = [&before, &after].map(|runs| {
                    let xs = || runs.iter().filter_map(|run| Some(run.get(which)?.get(at)?.powi(power)));
                    let mean = xs().sum::<f64>() / count;
                    (mean, xs().map(|x| (x - mean).powi(2)).sum::<f64>() / count)
                });
                (a - b).abs() > 6.0 * ((spread_a + spread_b) / count).sqrt() + tolerance * a.abs().max(1.0)
            })
        };
        let places = before[0].iter().enumerate().flat_map(|(which, xs)| (0..xs.len()).map(move |at| (which, at)));
        Some(places.filter(is_unlike).collect())
    }
}

fn nudged(tensor: &Tensor, by: f64, random: &mut Random) -> Tensor {
    let ty = tensor.element();
    let moved = |bits| match ty.is_float() {
        true => encode_float(decode_float(bits, ty) * (1.0 + by * (2.0 * random.fraction() - 1.0)), ty),
        false => bits,
    };
    Tensor::from_bits(ty, tensor.shape().to_vec(), tensor.bits().map(moved)).expect("inputs are small")
}

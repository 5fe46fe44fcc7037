//! Matrices whose elements are spread over the lanes of a warp, and their products.
//!
//! The rules say which lane has which element. A matrix is kept as lines of 16: the rows of one term of the first
//! factor, the terms of one column of the second, or the rows of one column of the sums.

use crate::accesses::{Kind, Request};
use crate::block::{Answer, Block, Registers, WARP};
use crate::clocks::Agent;
use crate::memory::Space;
use rustc_hash::FxHashMap;
use std::rc::Rc;
use std::sync::LazyLock;

pub type Line = [f32; 16];

/// The most elements of a matrix that a lane has.
pub const MOST_ELEMENTS: usize = 128;

/// An element lies at the sum of the places of its lane and of its position in that.
pub struct Layout {
    lanes: [u16; WARP],
    elements: [u16; MOST_ELEMENTS],
}

#[derive(Default)]
pub struct Layouts(FxHashMap<u64, Rc<Layout>>);

impl Layouts {
    /// `code` has a hexadecimal digit for each bit of the lane and then of the position: the bit of the place it sets.
    pub fn get(&mut self, code: u64) -> Rc<Layout> {
        let place = |number: usize, digits: u64| {
            (0..7).map(|bit| ((number >> bit & 1) as u16) << (digits >> (4 * bit) & 15)).fold(0, |all, one| all | one)
        };
        let made = || Layout {
            lanes: std::array::from_fn(|lane| place(lane, code)),
            elements: std::array::from_fn(|at| place(at, code >> 20)),
        };
        self.0.entry(code).or_insert_with(|| made().into()).clone()
    }
}

/// How the elements of a factor are stored, by the number that the rules give it.
#[derive(Clone, Copy)]
pub enum Format {
    Half(&'static [f32]),
    /// The high half of an f32.
    Brain,
    /// An f32 of which only 19 bits count.
    Tensor,
}

impl Format {
    pub fn numbered(number: u64) -> Self {
        static HALVES: LazyLock<Vec<f32>> =
            LazyLock::new(|| (0..=u16::MAX).map(|bits| half::f16::from_bits(bits).to_f32()).collect());
        match number {
            0 => Self::Half(&HALVES),
            1 => Self::Brain,
            _ => Self::Tensor,
        }
    }

    pub fn in_word(self) -> usize {
        if matches!(self, Self::Tensor) { 1 } else { 2 }
    }

    /// The element `at` of these words.
    #[inline]
    pub fn decode(self, words: &[u32], at: usize) -> f32 {
        match self {
            Self::Half(values) => values[usize::from(half_of(words, at))],
            Self::Brain => f32::from_bits(u32::from(half_of(words, at)) << 16),
            Self::Tensor => f32::from_bits(words[at] & !0x1fff),
        }
    }
}

fn half_of(words: &[u32], at: usize) -> u16 {
    (words[at / 2] >> (at % 2 * 16)) as u16
}

impl Layout {
    /// Fills `matrix` with `count` elements of each lane.
    #[inline]
    pub fn collect(&self, warp: &[Registers], count: usize, matrix: &mut [Line], get: impl Fn(&[u32], usize) -> f32) {
        let matrix = matrix.as_flattened_mut();
        for (at, &place) in self.elements[..count].iter().enumerate() {
            warp.iter().zip(self.lanes).for_each(|(own, first)| matrix[usize::from(first | place)] = get(own, at));
        }
    }

    /// Leaves `count` elements of `matrix` in the first registers of each lane.
    #[inline]
    pub fn spread(&self, warp: &mut [Registers], count: usize, matrix: &[Line]) {
        for (own, first) in warp.iter_mut().zip(self.lanes) {
            for (word, place) in own.iter_mut().zip(&self.elements[..count]) {
                *word = matrix.as_flattened()[usize::from(first | place)].to_bits();
            }
        }
    }
}

pub fn float(words: &[u32], at: usize) -> f32 {
    f32::from_bits(words[at])
}

/// `left` has as many lines as there are terms.
pub fn add_product(sums: &mut [Line], left: &[Line], right: &[Line]) {
    for (sums, terms) in sums.iter_mut().zip(right) {
        let add = |so_far: Line, (rows, term): (&Line, &f32)| std::array::from_fn(|at| so_far[at] + rows[at] * term);
        *sums = left.iter().zip(terms).fold(*sums, add);
    }
}

impl Block {
    /// Each of the first `8 * count` lanes reads 16 bytes, and each lane then gets `count` words of all those.
    pub fn load_rows(&mut self, address: u64, count: u64, layout: u64) -> Answer {
        let (thread, count) = (self.current, count as usize);
        if thread % WARP < 8 * count {
            let read = Request { agent: Agent::Thread(thread), kind: Kind::Read, address, length: 16, alignment: 16 };
            let row = self.access_in(Space::Shared, read)?.as_chunks().0;
            let words: [u32; 4] = std::array::from_fn(|at| u32::from_le_bytes(row[at]));
            self.registers[thread][..4].copy_from_slice(&words);
        }
        if self.meet_whole()? {
            let (layout, warp) = (self.layouts.get(layout), &mut self.registers[thread / WARP * WARP..][..WARP]);
            let rows: [[u16; 8]; WARP] = std::array::from_fn(|lane| std::array::from_fn(|at| half_of(&warp[lane], at)));
            for (own, first) in warp.iter_mut().zip(layout.lanes) {
                for (word, places) in own.iter_mut().zip(&layout.elements.as_chunks::<2>().0[..count]) {
                    let [low, high] = places.map(|place| u32::from(rows.as_flattened()[usize::from(first | place)]));
                    *word = high << 16 | low;
                }
            }
        }
        Ok(0)
    }

    /// Adds a product of 16 rows, 8 columns and `terms`. The registers have the sums and then both factors.
    pub fn multiply(&mut self, format: u64, terms: u64, for_sums: u64, for_left: u64, for_right: u64) -> Answer {
        if self.meet_whole()? {
            let [for_sums, for_left, for_right] = [for_sums, for_left, for_right].map(|code| self.layouts.get(code));
            let (format, terms) = (Format::numbered(format), terms as usize);
            let warp = &mut self.registers[self.current / WARP * WARP..][..WARP];
            let (mut sums, mut left, mut right) = ([[0.0; 16]; 8], [[0.0; 16]; 16], [[0.0; 16]; 8]);
            let (first, count) = (4 * format.in_word(), terms / 2);
            for_sums.collect(warp, 4, &mut sums, float);
            for_left.collect(warp, count, &mut left, |words, at| format.decode(words, first + at));
            for_right.collect(warp, count / 2, &mut right, |words, at| format.decode(words, first + count + at));
            add_product(&mut sums, &left[..terms], &right);
            for_sums.spread(warp, 4, &sums);
        }
        Ok(0)
    }
}

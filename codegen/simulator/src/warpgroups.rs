//! The products of four warps, which read shared memory while the threads go on. Each warp computes its own 16 rows.
//!
//! The results are there at once, but for the first of each lane. A ticket stands in its register until the kernel
//! claims it after a wait, so that a claim that comes too early is seen.

use crate::accesses::{Kind, Request};
use crate::block::{Answer, Block, WARP};
use crate::clocks::Agent;
use crate::copies::swizzled;
use crate::matrices::{Format, Line, MOST_ELEMENTS, add_product, float};

const WARPS_IN_GROUP: usize = 4;
/// A signalling NaN, which no arithmetic gives, with room for a number below `TICKETS`.
const TICKET: u32 = 0x7fa5_a000;
const TICKETS: usize = 1 << 12;

/// The bits of what the rules say about a product, after two for the format.
const HAS_SUMS: u64 = 4;
const IS_LEFT_IN_REGISTERS: u64 = 8;
const IS_LEFT_TURNED: u64 = 16;
const IS_RIGHT_TURNED: u64 = 32;

fn ticket_in(word: u32) -> Option<usize> {
    Some((word ^ TICKET) as usize).filter(|&number| number < TICKETS)
}

/// The address of 8 neighbours in a matrix, from this `line` and `term` on: lines if it is turned, and otherwise terms.
/// These are the canonical layouts of the PTX manual, which calls a turned matrix MN-major.
fn place(descriptor: u64, is_turned: bool, line: u64, term: u64) -> u64 {
    let [start, leading, stride] = [0, 16, 32].map(|first| (descriptor >> first & 0x3fff) << 4);
    let width = [16, 128, 64, 32][(descriptor >> 62) as usize];
    let offset = match (is_turned, width) {
        (false, 16) => line % 8 * 16 + line / 8 * stride + term / 8 * leading,
        (false, _) => line % 8 * width + line / 8 * stride + term * 2,
        (true, 16) => line / 8 * stride + term % 8 * 16 + term / 8 * leading,
        (true, _) => line * 2 % width + line * 2 / width * leading + term % 8 * width + term / 8 * stride,
    };
    swizzled(start + offset, width)
}

impl Block {
    /// Fills `lines` with the terms of the lines from `first` on of a matrix in shared memory.
    fn read_lines(&mut self, matrix: (u64, bool), format: Format, first: usize, lines: &mut [Line]) -> Answer<()> {
        let ((descriptor, is_turned), agent) = (matrix, Agent::Products(self.warp()));
        if descriptor >> 49 & 7 != 0 {
            return Err(self.fault("has a descriptor with a base offset, which the simulator does not know"));
        }
        for run in 0..2 * lines.len() {
            let (line, term) = if is_turned { (run / 16 * 8, run % 16) } else { (run / 2, run % 2 * 8) };
            let address = place(descriptor, is_turned, (first + line) as u64, term as u64);
            let bytes = self.access(Request { agent, kind: Kind::Read, address, length: 16, alignment: 16 })?;
            let words: [u32; 4] = std::array::from_fn(|at| u32::from_le_bytes(bytes.as_chunks().0[at]));
            for at in 0..8 {
                let element = if is_turned { &mut lines[line + at][term] } else { &mut lines[line][term + at] };
                *element = format.decode(&words, at);
            }
        }
        Ok(())
    }

    /// Starts a product of 16 terms with `count` sums in each lane. The registers have those, and then perhaps the
    /// first factor. `left` is its layout if so, and otherwise a descriptor as `right` is.
    pub fn start_product(&mut self, form: u64, count: u64, for_sums: u64, left: u64, right: u64) -> Answer {
        if !self.meet_whole()? {
            return Ok(0);
        }
        let (number, count, format) = (self.warp(), count as usize, Format::numbered(form & 3));
        if self.threads.len() < (number / WARPS_IN_GROUP + 1) * WARPS_IN_GROUP * WARP {
            return Err(self.fault("needs a whole warpgroup of 128 threads"));
        }
        if !self.warps[number].is_fenced {
            return Err(self.fault("starts a product of its warpgroup without a fence before it"));
        }
        let (lanes, for_sums) = (number * WARP..(number + 1) * WARP, self.layouts.get(for_sums));
        let (mut rows, mut columns) = ([[0.0; 16]; 16], [[0.0; 16]; 2 * MOST_ELEMENTS]);
        self.read_lines((right, form & IS_RIGHT_TURNED != 0), format, 0, &mut columns[..2 * count])?;
        let given = if form & HAS_SUMS != 0 { count } else { 0 };
        if form & IS_LEFT_IN_REGISTERS != 0 {
            let element = |words: &[u32], at| format.decode(words, 2 * given + at);
            self.layouts.get(left).collect(&self.registers[lanes.clone()], 8, &mut rows, element);
        } else {
            self.read_lines((left, form & IS_LEFT_TURNED != 0), format, number % WARPS_IN_GROUP * 16, &mut rows)?;
            rows = std::array::from_fn(|term| std::array::from_fn(|row| rows[row][term]));
        }
        let (warp, registers) = (&mut self.warps[number], &mut self.registers[lanes]);
        for (lane, own) in registers.iter_mut().enumerate() {
            own[0] = ticket_in(own[0]).and_then(|at| warp.withheld.get(at)).map_or(own[0], |(_, firsts)| firsts[lane]);
        }
        let mut sums = [[0.0; 16]; 2 * MOST_ELEMENTS];
        for_sums.collect(registers, given, &mut sums, float);
        add_product(&mut sums[..2 * count], &rows, &columns);
        for_sums.spread(registers, count, &sums);
        let ticket = warp.started.0 % TICKETS;
        let firsts = std::array::from_fn(|lane| std::mem::replace(&mut registers[lane][0], TICKET | ticket as u32));
        warp.withheld.resize(warp.withheld.len().max(ticket + 1), Default::default());
        (warp.withheld[ticket], warp.started) = ((warp.products.open, firsts), (warp.started.0 + 1, self.site));
        Ok(0)
    }

    /// Gives results for the tickets among the first `count` registers. With `may_pass`, they only go on to another
    /// product, and so need not be ready.
    pub fn claim_results(&mut self, count: u64, may_pass: u64) -> Answer {
        let (warp, mut is_early) = (&self.warps[self.current / WARP], false);
        for word in &mut self.registers[self.current][..count as usize] {
            match ticket_in(*word).and_then(|at| warp.withheld.get(at)) {
                Some((time, firsts)) if *time <= warp.products.ended => *word = firsts[self.current % WARP],
                withheld => is_early |= withheld.is_some() && may_pass == 0,
            }
        }
        if is_early { Err(self.fault("uses the results of a product that it has not waited for")) } else { Ok(0) }
    }

    pub fn fence_products(&mut self) -> Answer {
        let is_last = self.meet_whole()?;
        self.warps[self.current / WARP].is_fenced |= is_last;
        Ok(0)
    }

    pub fn group_products(&mut self) -> Answer {
        let is_last = self.meet_whole()?;
        self.warps[self.current / WARP].products.open += u32::from(is_last);
        Ok(0)
    }

    /// Waits until only so many groups are under way.
    pub fn await_products(&mut self, left: u64) -> Answer {
        if self.meet_whole()? {
            self.warps[self.current / WARP].products.wait(left);
        }
        Ok(0)
    }

    /// The message if the warps of a group have ended without having started the same products.
    pub fn lone_product(&self) -> Option<String> {
        self.warps.chunks(WARPS_IN_GROUP).enumerate().find_map(|(group, warps)| {
            let (count, site) = warps.iter().map(|warp| warp.started).max()?;
            let other = warps.iter().position(|warp| warp.started != (count, site))?;
            let (start, warp) = (self.message(site), group * WARPS_IN_GROUP + other);
            Some(format!("{start}divergent warpgroup: warp {warp} has not started the same products as the others"))
        })
    }
}

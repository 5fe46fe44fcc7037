//! Where the lanes of a warp meet, what they exchange there, and the numbered barriers of a block.
//!
//! The last thread to come does the work for all.

use crate::block::{Answer, Block, State, WARP, members};
use crate::clocks::Clock;
use std::rc::Rc;

/// What a lane gets from one that takes no part.
const UNDEFINED: u32 = u32::MAX;

#[derive(Default)]
pub struct Barrier {
    /// The warps that have arrived, how many must, and where the first has.
    pub arrived: u32,
    pub expected: u32,
    site: u64,
    clock: Clock,
}

impl Block {
    /// The current thread waits for the lanes in `mask`. Once all are at its site, gives those of them that there are.
    #[inline]
    fn gather(&mut self, mask: u32) -> Answer<Option<u32>> {
        let (number, own) = (self.warp(), 1 << (self.current % WARP));
        if mask & own == 0 {
            return Err(self.fault(format!("is not among the lanes that take part, which are {mask:#010x}")));
        }
        let (warp, state) = (&mut self.warps[number], State::InWarp(self.site, mask));
        let present = mask & warp.lanes;
        (self.threads[self.current].state, warp.waiting) = (state, warp.waiting | own);
        if warp.waiting & present != present || members(number, present).any(|at| self.threads[at].state != state) {
            return Ok(None);
        }
        warp.waiting &= !present;
        Ok(Some(present))
    }

    /// As `gather`, and then lets them go on. They run before other warps, while their stacks are in the cache.
    #[inline]
    pub fn meet(&mut self, mask: u32) -> Answer<Option<u32>> {
        let present = self.gather(mask)?;
        for thread in present.into_iter().flat_map(|present| members(self.current / WARP, present).rev()) {
            self.threads[thread].state = State::Ready;
            if thread != self.current {
                self.ready.push_front(thread);
            }
        }
        Ok(present)
    }

    /// Whether the current thread is the last of a whole warp to come.
    #[inline]
    pub fn meet_whole(&mut self) -> Answer<bool> {
        match self.meet(u32::MAX)? {
            Some(present) if present != u32::MAX => {
                Err(self.fault(format!("needs a whole warp, and its own has {} threads", present.count_ones())))
            }
            present => Ok(present.is_some()),
        }
    }

    /// Unlike the other meetings of a warp, this orders the accesses of its lanes.
    pub fn synchronize_warp(&mut self, mask: u64) -> Answer {
        if let Some(present) = self.meet(mask as u32)? {
            let (threads, mut clock) = (members(self.warp(), present), Clock::default());
            self.release(threads.clone(), &mut clock);
            let clock = Rc::new(clock);
            threads.for_each(|thread| self.threads[thread].known = clock.clone());
        }
        Ok(0)
    }

    /// Each lane has a word and the lane whose word it wants.
    pub fn shuffle(&mut self, mask: u64) -> Answer {
        if let Some(present) = self.meet(mask as u32)? {
            let (threads, mut offered) = (members(self.warp(), present), [UNDEFINED; WARP]);
            threads.clone().for_each(|thread| offered[thread % WARP] = self.registers[thread][0]);
            threads.for_each(|thread| self.registers[thread][0] = offered[self.registers[thread][1] as usize % WARP]);
        }
        Ok(0)
    }

    /// The warp arrives at a barrier for `count` threads, and may wait there. With a count of -1, the whole block must
    /// come to this site.
    pub fn barrier(&mut self, number: u64, count: u64, waits: u64) -> Answer {
        let Some(present) = self.gather(u32::MAX)? else { return Ok(0) };
        let (number, warp, is_for_all) = (number as usize, self.warp(), count == u64::MAX);
        let expected = if is_for_all { self.warps.len() as u64 } else { count / WARP as u64 };
        if number >= self.barriers.len() || !is_for_all && (expected == 0 || !count.is_multiple_of(WARP as u64)) {
            return Err(self.fault(format!("asks for barrier {number} of 16 with {count} threads, in whole warps")));
        }
        let mut barrier = std::mem::take(&mut self.barriers[number]);
        if barrier.arrived == 0 {
            (barrier.expected, barrier.site) = (expected as u32, self.site);
        } else if barrier.expected != expected as u32 || barrier.arrived >> warp & 1 == 1 {
            let reason = format!("comes to barrier {number} a second time, or with another count, before that is full");
            return Err(self.fault(reason) + &self.note(barrier.site, "the first warp has arrived here"));
        } else if is_for_all && barrier.site != self.site {
            // The block is now stuck, and is reported once all its threads have come as far as they can.
            members(warp, present).for_each(|at| self.threads[at].state = State::InWarp(self.site, u32::MAX));
            self.barriers[number] = barrier;
            return Ok(0);
        }
        self.release(members(warp, present), &mut barrier.clock);
        barrier.arrived |= 1 << warp;
        for thread in members(warp, present) {
            if waits == 0 {
                self.wake(thread)
            } else {
                self.threads[thread].state = State::AtBarrier(self.site, number)
            }
        }
        if barrier.arrived.count_ones() < barrier.expected {
            self.barriers[number] = barrier;
            return Ok(0);
        }
        let clock = Rc::new(barrier.clock);
        for thread in 0..self.threads.len() {
            if matches!(self.threads[thread].state, State::AtBarrier(_, own) if own == number) {
                self.threads[thread].known = clock.clone();
                self.wake(thread);
            }
        }
        // The threads go on in the order of their numbers, which makes a report easier to follow.
        self.threads[self.current].state = State::Paused;
        Ok(0)
    }
}

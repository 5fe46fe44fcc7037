//! Barriers in shared memory. A phase of one ends when enough threads and bytes have arrived.

use crate::accesses::{Kind, Request};
use crate::block::{Answer, Block, State};
use crate::clocks::{Agent, Clock, Time};
use crate::memory::Space;
use std::rc::Rc;

const LARGEST_COUNT: u64 = (1 << 20) - 1;

#[derive(Default)]
pub struct Phased {
    address: u32,
    expected: u64,
    /// The arrivals and the bytes that the phase still waits for.
    pub pending: u64,
    pub bytes: i64,
    parity: u64,
    /// That of the copies which the phase counts.
    pub time: Time,
    /// What all arrivals have known, and those up to the end of the last phase.
    arrived: Clock,
    ended: Clock,
}

impl Block {
    /// The position of the barrier at `address`, if there is one.
    fn touch_barrier(&mut self, address: u64, kind: Kind) -> Answer<Option<usize>> {
        let request = Request { agent: Agent::Thread(self.current), kind, address, length: 8, alignment: 8 };
        self.access_in(Space::Shared, request)?;
        Ok(self.phased.iter().position(|barrier| barrier.address == address as u32))
    }

    pub fn phased_at(&mut self, address: u64) -> Answer<usize> {
        self.touch_barrier(address, Kind::Read)?.ok_or_else(|| self.fault("uses a barrier that is not initialised"))
    }

    pub fn start_phases(&mut self, address: u64, count: u64) -> Answer {
        if !(1..=LARGEST_COUNT).contains(&count) {
            return Err(self.fault(format!("makes a barrier for {count} arrivals, not for 1 to {LARGEST_COUNT}")));
        }
        let fresh =
            |time| Phased { address: address as u32, expected: count, pending: count, time, ..Phased::default() };
        match self.touch_barrier(address, Kind::Write)? {
            Some(known) => self.phased[known] = fresh(self.phased[known].time + 1),
            None => self.phased.push(fresh(self.first_time)),
        }
        Ok(0)
    }

    /// Arrives `count` times, after it has made the phase wait for more `bytes`.
    pub fn arrive(&mut self, address: u64, count: u64, bytes: u64) -> Answer {
        let number = self.phased_at(address)?;
        let pending = self.phased[number].pending;
        if count > pending || bytes > LARGEST_COUNT {
            let reason = format!("arrives {count} times with {bytes} bytes at a barrier that waits for {pending}");
            return Err(self.fault(reason));
        }
        let mut arrived = std::mem::take(&mut self.phased[number].arrived);
        self.release(std::iter::once(self.current), &mut arrived);
        (self.phased[number].arrived, self.phased[number].pending) = (arrived, pending - count);
        self.count_bytes(number, bytes.cast_signed());
        Ok(0)
    }

    /// Changes how many bytes the phase waits for, and ends it if it waits for nothing more.
    pub fn count_bytes(&mut self, number: usize, change: i64) {
        let (agent, barrier) = (self.number_of(Agent::Tiles(number)), &mut self.phased[number]);
        barrier.bytes += change;
        if barrier.pending > 0 || barrier.bytes != 0 {
            return;
        }
        barrier.arrived.raise(agent, barrier.time);
        barrier.ended.clone_from(&barrier.arrived);
        (barrier.pending, barrier.parity, barrier.time) = (barrier.expected, barrier.parity ^ 1, barrier.time + 1);
        for thread in 0..self.threads.len() {
            if matches!(self.threads[thread].state, State::AtPhase(_, own) if own == number) {
                self.pass_phase(thread, number);
                self.wake(thread);
            }
        }
    }

    /// Waits while the phase has this parity.
    pub fn await_phase(&mut self, address: u64, parity: u64) -> Answer {
        let number = self.phased_at(address)?;
        if self.phased[number].parity == parity & 1 {
            self.threads[self.current].state = State::AtPhase(self.site, number);
        } else {
            self.pass_phase(self.current, number);
        }
        Ok(0)
    }

    fn pass_phase(&mut self, thread: usize, number: usize) {
        Rc::make_mut(&mut self.threads[thread].known).join(&self.phased[number].ended);
    }
}

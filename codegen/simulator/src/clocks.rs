//! What happens before what, by vector clocks.
//!
//! An agent is a thread, or an engine that works while threads go on. Each counts its own time, and a clock has for
//! each agent the time up to which its accesses are known to have ended. All times of a block are later than those of
//! the blocks before it, and nothing orders two blocks.

use crate::block::{Block, WARP};

pub type Time = u32;

#[derive(Clone, Default)]
pub struct Clock(Vec<Time>);

impl Clock {
    pub fn join(&mut self, other: &Self) {
        self.0.resize(self.0.len().max(other.0.len()), 0);
        self.0.iter_mut().zip(&other.0).for_each(|(own, &other)| *own = other.max(*own));
    }

    pub fn raise(&mut self, agent: usize, time: Time) {
        self.0.resize(self.0.len().max(agent + 1), 0);
        self.0[agent] = self.0[agent].max(time);
    }
}

/// The work of an engine, in groups that end in order. The time of a group is that of its accesses.
#[derive(Clone, Copy)]
pub struct Groups {
    pub open: Time,
    /// The last that has been waited for.
    pub ended: Time,
}

impl Groups {
    pub fn wait(&mut self, left: u64) {
        self.ended = self.ended.max(u64::from(self.open - 1).saturating_sub(left) as Time);
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Agent {
    Thread(usize),
    /// The asynchronous copies of a thread.
    Copies(usize),
    /// The asynchronous products of a warp.
    Products(usize),
    /// The copies of tiles that a barrier in shared memory counts.
    Tiles(usize),
}

/// What one thread knows. Its own agents are kept apart, so that the threads that leave a barrier can share a clock.
pub struct View<'a> {
    pub first: Time,
    own: [(usize, Time); 3],
    others: &'a Clock,
}

impl<'a> View<'a> {
    pub fn new(first: Time, own: [(usize, Time); 3], others: &'a Clock) -> Self {
        Self { first, own, others }
    }

    #[inline]
    pub fn follows(&self, agent: usize, time: Time) -> bool {
        time >= self.first
            && (self.own.iter().any(|&(own, known)| own == agent && known >= time)
                || self.others.0.get(agent).is_some_and(|&known| known >= time))
    }
}

impl Block {
    pub fn number_of(&self, agent: Agent) -> usize {
        let count = self.threads.len();
        match agent {
            Agent::Thread(thread) => thread,
            Agent::Copies(thread) => count + thread,
            Agent::Products(warp) => 2 * count + warp,
            Agent::Tiles(barrier) => 2 * count + self.warps.len() + barrier,
        }
    }

    pub fn agent(&self, number: usize) -> Agent {
        let kinds = [Agent::Tiles, Agent::Products, Agent::Copies];
        let found = kinds.into_iter().find_map(|kind| number.checked_sub(self.number_of(kind(0))).map(kind));
        found.unwrap_or(Agent::Thread(number))
    }

    pub fn time_of(&self, agent: Agent) -> Time {
        match agent {
            Agent::Thread(thread) => self.threads[thread].time,
            Agent::Copies(thread) => self.threads[thread].copies.open,
            Agent::Products(warp) => self.warps[warp].products.open,
            Agent::Tiles(barrier) => self.phased[barrier].time,
        }
    }

    /// How far `thread` knows the agents that work for it.
    #[inline]
    pub fn own_times(&self, thread: usize) -> [(usize, Time); 3] {
        let (own, warp) = (&self.threads[thread], thread / WARP);
        [
            (thread, own.time),
            (self.number_of(Agent::Copies(thread)), own.copies.ended),
            (self.number_of(Agent::Products(warp)), self.warps[warp].products.ended),
        ]
    }

    /// Adds all that `threads` know to `clock`. What they do from now on is later.
    pub fn release(&mut self, threads: impl Iterator<Item = usize>, clock: &mut Clock) {
        let mut joined = std::ptr::null();
        for thread in threads {
            let known = &*self.threads[thread].known;
            if !std::ptr::eq(std::mem::replace(&mut joined, known), known) {
                clock.join(known);
            }
            self.own_times(thread).into_iter().rev().for_each(|(agent, time)| clock.raise(agent, time));
            self.threads[thread].time += 1;
        }
    }

    /// The time of the latest access that there can be.
    pub fn latest(&self) -> Time {
        let agents = 0..self.number_of(Agent::Tiles(self.phased.len()));
        agents.map(|number| self.time_of(self.agent(number))).max().unwrap_or(0)
    }
}

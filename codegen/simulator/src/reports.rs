//! The messages of faults.

use crate::accesses::{Kind, Request};
use crate::block::{Answer, Block, State, WARP, coordinates};
use crate::clocks::Agent;
use crate::memory::Space;
use crate::shadow::Conflict;
use std::fmt::Display;

/// The runs of threads that a message lists.
const MOST_RUNS: usize = 4;

pub fn spelled([x, y, z]: [u32; 3]) -> String {
    format!("({x}, {y}, {z})")
}

/// The threads with these ascending numbers, and the form of a verb that fits them.
fn listed(threads: &[usize], [one, several]: [&str; 2]) -> String {
    let runs: Vec<_> = threads.chunk_by(|a, b| a + 1 == *b).collect();
    let text = |run: &&[usize]| match run {
        [first, .., last] => format!("{first} to {last}"),
        _ => run[0].to_string(),
    };
    let shown = runs.iter().take(MOST_RUNS).map(text).collect::<Vec<_>>().join(", ");
    let rest = if runs.len() > MOST_RUNS { " and more" } else { "" };
    if threads.len() == 1 { format!("thread {shown} {one}") } else { format!("threads {shown}{rest} {several}") }
}

impl Block {
    pub fn message(&self, site: u64) -> &str {
        self.messages.get(site.wrapping_sub(1) as usize).map_or("error: ", String::as_str)
    }

    pub fn note(&self, site: u64, text: impl Display) -> String {
        format!("\n{}{text}", self.message(site).replacen(" error: ", " note: ", 1))
    }

    fn thread(&self, number: usize) -> String {
        let is_flat = self.size[1..] == [1, 1];
        format!("thread {}", if is_flat { number.to_string() } else { spelled(coordinates(number, self.size)) })
    }

    fn who(&self, agent: Agent) -> String {
        match agent {
            Agent::Thread(thread) => self.thread(thread),
            Agent::Copies(thread) => format!("an asynchronous copy of {}", self.thread(thread)),
            Agent::Products(warp) => format!("an asynchronous product of warp {warp}"),
            Agent::Tiles(_) => "the copy of a tile".to_owned(),
        }
    }

    /// A message that says this of the current thread.
    #[cold]
    pub fn fault(&self, deed: impl Display) -> String {
        format!("{}{} {deed}", self.message(self.site), self.thread(self.current))
    }

    /// A check of the program has failed, whose message is that of the site.
    pub fn fail(&mut self) -> Answer {
        Err(format!("{}\nnote: in {}", self.message(self.site), self.thread(self.current)))
    }

    fn deed(&mut self, Request { agent, kind, address, length, .. }: Request) -> String {
        let verb = ["reads", "writes", "updates"][kind as usize];
        let place = match self.locate(address) {
            Some((space, buffer, at)) => format!("at byte {at} of a {} buffer of {} bytes", space.name(), buffer.len()),
            None => "at an address that is in no buffer".to_owned(),
        };
        let who = match agent {
            Agent::Tiles(_) => format!("{}, for {},", self.who(agent), self.thread(self.current)),
            _ => self.who(agent),
        };
        format!("{who} {verb} {length} byte{} {place}", if length == 1 { "" } else { "s" })
    }

    #[cold]
    pub fn bad_access(&mut self, request: Request, is_inside: bool) -> String {
        let (deed, start) = (self.deed(request), self.message(self.site));
        match is_inside {
            true => format!("{start}misaligned access: {deed}, and needs a multiple of {}", request.alignment),
            false => format!("{start}out of bounds: {deed}"),
        }
    }

    #[cold]
    pub fn race(&mut self, request: Request, space: Space, Conflict { access, is_write }: &Conflict) -> String {
        let (deed, earlier) = (self.deed(request), if *is_write { "write" } else { "read" });
        let mut other = self.who(self.agent(access.agent()));
        if access.time < self.first_time {
            let block = self.starts.partition_point(|&start| start <= access.time) - 1;
            other += &format!(" of block {}", spelled(self.position(block)));
        }
        let hint = if request.kind == Kind::Atomic { " that is not atomic" } else { "" };
        format!(
            "{}race in {} memory: {deed}, and nothing orders that after a {earlier}{hint} by {other}{}",
            self.message(self.site),
            space.name(),
            self.note(access.site(self.site), format!("the earlier {earlier} is here")),
        )
    }

    /// The message if no thread can go on, though not all have ended.
    pub fn stuck(&self) -> Option<String> {
        let mut groups: Vec<(State, Vec<usize>)> = Vec::new();
        for (number, thread) in self.threads.iter().enumerate().filter(|(_, thread)| thread.state != State::Ended) {
            match groups.iter_mut().find(|(state, _)| *state == thread.state) {
                Some((_, threads)) => threads.push(number),
                None => groups.push((thread.state, vec![number])),
            }
        }
        let is_at_phase = |(state, _): &(State, _)| matches!(state, State::AtPhase(..));
        let kind = if groups.iter().any(is_at_phase) { "deadlock" } else { "divergent barrier" };
        groups.sort_by_key(|group| !is_at_phase(group));
        let mut waits = groups.iter().filter_map(|(state, threads)| {
            let (site, aim) = self.aim(*state)?;
            Some((site, format!("{} here {aim}", listed(threads, ["waits", "wait"]))))
        });
        let mut text = waits.next().map(|(site, wait)| format!("{}{kind}: {wait}", self.message(site)))?;
        text.extend(waits.map(|(site, wait)| self.note(site, wait)));
        let ended: Vec<_> = (0..self.threads.len()).filter(|&at| self.threads[at].state == State::Ended).collect();
        text.extend((!ended.is_empty()).then(|| format!("\nnote: {} ended", listed(&ended, ["has", "have"]))));
        Some(text)
    }

    /// Where a thread waits, and what for.
    fn aim(&self, state: State) -> Option<(u64, String)> {
        Some(match state {
            State::InWarp(site, u32::MAX) => (site, "for threads that never come".to_owned()),
            State::InWarp(site, mask) => (site, format!("for the lanes {mask:#010x}")),
            State::AtBarrier(site, number) => {
                let barrier = &self.barriers[number];
                let missing = (barrier.expected - barrier.arrived.count_ones()) as usize * WARP;
                (site, format!("for {missing} more at barrier {number}"))
            }
            State::AtPhase(site, number) => {
                let (arrivals, bytes) = (self.phased[number].pending, self.phased[number].bytes);
                (site, format!("for a phase that lacks {arrivals} arrivals and {bytes} bytes"))
            }
            State::Ready | State::Paused | State::Ended => return None,
        })
    }
}

//! Threads that live as long as a program. They spin between its kernels, and sleep between its runs.
//!
//! Each thread starts on a share of the tasks of its own, so that it meets the data it wrote in the last kernel, and
//! then helps with the others'. A job waits only for the threads that have joined it, never for one that is asleep.

use std::sync::Arc;
use std::sync::atomic::Ordering::{AcqRel, Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicBool, AtomicI64, AtomicPtr, AtomicU64};
use std::thread::JoinHandle;

const SPINS_BEFORE_YIELDING: u32 = 2_000;
const SPINS_BEFORE_SLEEPING: u32 = 4_000;
/// A thread takes this part of what is left of a share, so that all end at about the same time.
const PIECES: i64 = 4;

// The state word: the number of the job, whether it can be joined, and how many workers are in it.
const NEXT_JOB: u64 = 1 << 32;
const OPEN: u64 = 1 << 31;
const JOINED: u64 = OPEN - 1;

pub(crate) struct Job<'a> {
    /// Does the tasks of a range, and tells whether they succeeded.
    pub task: &'a (dyn Fn(i64, i64) -> bool + Sync),
    pub count: i64,
    pub grain: i64,
}

#[derive(Default)]
#[repr(align(128))]
struct Taken(AtomicI64);

#[derive(Default)]
struct Shared {
    state: AtomicU64,
    job: AtomicPtr<Job<'static>>,
    /// How much of each thread's share has been taken.
    taken: Vec<Taken>,
    has_failed: AtomicBool,
    is_closing: AtomicBool,
}

pub(crate) struct Pool {
    shared: Arc<Shared>,
    workers: Vec<JoinHandle<()>>,
    is_busy: AtomicBool,
}

fn pause(spins: u32) {
    if spins < SPINS_BEFORE_YIELDING { std::hint::spin_loop() } else { std::thread::yield_now() }
}

impl Shared {
    fn work(&self, job: &Job, own: usize) {
        let share = (job.count - 1) / self.taken.len() as i64 + 1;
        let piece = |left: i64| (left / PIECES).max(job.grain / 2).clamp(1, left);
        for owner in (own..self.taken.len()).chain(0..own) {
            let start = owner as i64 * share;
            let size = share.min(job.count - start);
            let further = |taken| (taken < size).then(|| taken + piece(size - taken));
            let next = || self.taken[owner].0.try_update(Relaxed, Relaxed, further).ok();
            if !std::iter::from_fn(next).all(|at| (job.task)(start + at, start + at + piece(size - at))) {
                return self.has_failed.store(true, Relaxed);
            }
        }
    }

    fn serve(&self, own: usize) {
        let (mut served, mut spins) = (0, 0);
        while !self.is_closing.load(Acquire) {
            let state = self.state.load(Relaxed);
            if state & OPEN != 0
                && state / NEXT_JOB != served
                && self.state.compare_exchange(state, state + 1, Acquire, Relaxed).is_ok()
            {
                // SAFETY: the job was stored before it was opened, and `run` does not return while a worker is in it.
                self.work(unsafe { &*self.job.load(Relaxed) }, own);
                self.state.fetch_sub(1, Release);
                (served, spins) = (state / NEXT_JOB, 0);
            } else if spins < SPINS_BEFORE_SLEEPING {
                pause(spins);
                spins += 1;
            } else {
                std::thread::park();
                spins = 0;
            }
        }
    }
}

impl Pool {
    /// The caller counts as one of the threads. If the system refuses to start one, the others do its share.
    pub fn new(threads: usize) -> Self {
        let shared =
            Arc::new(Shared { taken: (0..threads.max(1)).map(|_| Taken::default()).collect(), ..Shared::default() });
        let start = |own| {
            let shared = shared.clone();
            std::thread::Builder::new().spawn(move || shared.serve(own)).ok()
        };
        Self { workers: (1..threads).map_while(start).collect(), shared, is_busy: AtomicBool::new(false) }
    }

    /// How many threads a job would get that started now.
    pub fn free_threads(&self) -> usize {
        if self.is_busy.load(Relaxed) { 1 } else { self.workers.len() + 1 }
    }

    /// Tells whether all tasks succeeded. A job inside a job runs on the thread that starts it.
    pub fn run(&self, job: Job) -> bool {
        if job.count <= job.grain.max(1) || self.workers.is_empty() || self.is_busy.swap(true, Acquire) {
            return (job.task)(0, job.count);
        }
        let shared = &*self.shared;
        shared.taken.iter().for_each(|taken| taken.0.store(0, Relaxed));
        shared.job.store((&raw const job).cast_mut().cast(), Relaxed);
        shared.state.fetch_add(NEXT_JOB + OPEN, Release);
        self.workers.iter().for_each(|worker| worker.thread().unpark());
        shared.work(&job, 0);
        shared.state.fetch_and(!OPEN, AcqRel);
        let mut spins = 0u32;
        while shared.state.load(Acquire) & JOINED != 0 {
            pause(spins);
            spins = spins.saturating_add(1);
        }
        let has_failed = shared.has_failed.swap(false, Relaxed);
        self.is_busy.store(false, Release);
        !has_failed
    }
}

impl Drop for Pool {
    fn drop(&mut self) {
        self.shared.is_closing.store(true, Release);
        for worker in self.workers.drain(..) {
            worker.thread().unpark();
            _ = worker.join();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_task_runs_exactly_once() {
        let pool = Pool::new(3);
        for count in (0..200).chain([10_007]) {
            let runs: Vec<_> = (0..count).map(|_| AtomicU64::new(0)).collect();
            let task =
                |from: i64, to: i64| runs[from as usize..to as usize].iter().all(|run| run.fetch_add(1, Relaxed) == 0);
            assert!(pool.run(Job { task: &task, count, grain: count % 5 }));
            assert!(runs.iter().all(|run| run.load(Relaxed) == 1), "{count} tasks");
        }
    }

    #[test]
    fn a_failure_is_reported_and_then_forgotten() {
        let pool = Pool::new(2);
        assert!(!pool.run(Job { task: &|from, to| !(from..to).contains(&77), count: 100, grain: 1 }));
        assert!(pool.run(Job { task: &|_, _| true, count: 100, grain: 1 }));
    }

    #[test]
    fn a_job_leaves_no_other_thread_free() {
        let pool = Pool::new(3);
        assert!(pool.run(Job { task: &|_, _| pool.free_threads() == 1, count: 10, grain: 1 }));
        assert_eq!(pool.free_threads(), 3);
    }

    #[test]
    fn a_job_inside_a_job_runs() {
        let (pool, runs) = (Pool::new(2), AtomicI64::new(0));
        let inner = |from, to| runs.fetch_add(to - from, Relaxed) >= 0;
        let outer = |from, to| (from..to).all(|_| pool.run(Job { task: &inner, count: 50, grain: 1 }));
        assert!(pool.run(Job { task: &outer, count: 40, grain: 1 }));
        assert_eq!(runs.load(Relaxed), 2000);
    }
}

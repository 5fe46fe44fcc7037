//! Rust functions stand in for compiled code.

use super::ffi::*;
use super::{Code, Port, Runtime};
use std::ffi::c_void;
use std::sync::atomic::{AtomicI64, Ordering::Relaxed};

#[derive(Clone, Copy)]
struct Call(usize);

type Body<'a> = &'a dyn Fn(Call, *mut u64);
type Tasks<'a> = &'a (dyn Fn(i64, i64) -> bool + Sync);

impl Call {
    fn parallel(self, count: i64, grain: i64, mut tasks: Tasks) -> bool {
        unsafe extern "C" fn kernel(_: *mut c_void, tasks: *mut c_void, from: i64, to: i64) -> i32 {
            // SAFETY: `parallel` passes this, and waits.
            (!unsafe { *tasks.cast::<Tasks>() }(from, to)).into()
        }
        // SAFETY: the call is running, and the kernel gets the frame that it expects.
        unsafe { opforge_parallel(self.0 as _, count, grain, kernel, (&raw mut tasks).cast()) == 0 }
    }

    fn threads(self) -> usize {
        // SAFETY: the call is running.
        unsafe { opforge_threads(self.0 as _) }
    }

    fn allocate(self, bytes: usize) -> *mut u8 {
        // SAFETY: the call is running.
        unsafe { opforge_allocate(self.0 as _, bytes) }
    }

    fn free(self, address: *mut u8) {
        // SAFETY: the call is running.
        unsafe { opforge_free(self.0 as _, address) }
    }
}

fn port(parts: u8, width: u8, shape: &[i64]) -> Port {
    Port { parts, width, is_scalar: shape.is_empty(), is_only_read: true, shape: shape.to_vec() }
}

/// A program whose first input is the address of its [`Body`], which gets the rest of the frame.
fn program(threads: usize, inputs: &[Port], results: &[Port]) -> Runtime {
    unsafe extern "C" fn main(call: *mut c_void, frame: *mut u64) -> i32 {
        // SAFETY: `run` passes a body that outlives the call.
        unsafe { (*(*frame as *const Body))(Call(call as usize), frame.add(1)) };
        0
    }
    let inputs = [&[port(1, 8, &[])], inputs].concat();
    // SAFETY: each body keeps to the ports of its program.
    unsafe { Runtime::new(Code { main, setup: None, constants: vec![], inputs, results: results.to_vec() }, threads) }
        .unwrap()
}

fn run(program: &mut Runtime, inputs: &[(&[usize], &[u8])], body: Body) -> Vec<super::Loan> {
    let address = (&raw const body as usize).to_ne_bytes();
    program.call(&[&[(&[][..], &address[..])], inputs].concat()).unwrap()
}

fn with_threads(threads: usize, body: impl Fn(Call)) {
    run(&mut program(threads, &[], &[]), &[], &|call, _| body(call));
}

#[test]
fn every_task_runs_exactly_once() {
    with_threads(3, |call| {
        for count in (0..200).chain([10_007]) {
            let runs: Vec<_> = (0..count).map(|_| AtomicI64::new(0)).collect();
            let once = |from, to| runs[from as usize..to as usize].iter().all(|run| run.fetch_add(1, Relaxed) == 0);
            assert!(call.parallel(count, count % 5, &once));
            assert!(runs.iter().all(|run| run.load(Relaxed) == 1), "{count} tasks");
        }
    });
}

#[test]
fn a_worker_wakes_from_its_sleep() {
    with_threads(2, |call| {
        for _ in 0..3 {
            std::thread::sleep(std::time::Duration::from_millis(50));
            let both = std::sync::Barrier::new(2);
            assert!(call.parallel(2, 1, &|_, _| (both.wait(), true).1));
        }
    });
}

#[test]
fn a_failure_is_reported_and_then_forgotten() {
    with_threads(2, |call| {
        assert!(!call.parallel(100, 1, &|from, to| !(from..to).contains(&77)));
        assert!(call.parallel(100, 1, &|_, _| true));
    });
}

#[test]
fn a_job_leaves_no_other_thread_free() {
    with_threads(3, |call| {
        assert!(call.parallel(10, 1, &|_, _| call.threads() == 1));
        assert_eq!(call.threads(), 3);
    });
}

#[test]
fn a_job_inside_a_job_runs() {
    with_threads(2, |call| {
        let runs = AtomicI64::new(0);
        let inner = |from, to| runs.fetch_add(to - from, Relaxed) >= 0;
        assert!(call.parallel(40, 1, &|from, to| (from..to).all(|_| call.parallel(50, 1, &inner))));
        assert_eq!(runs.load(Relaxed), 2000);
    });
}

#[test]
fn a_block_that_is_freed_twice_serves_one_request() {
    with_threads(1, |call| {
        for bytes in [0, 1000, (128 << 10) - 1, 70 << 20] {
            let first = call.allocate(bytes);
            assert_eq!(first as usize % 64, 0);
            [first, first, first.wrapping_add(64)].into_iter().for_each(|address| call.free(address));
            assert_eq!(call.allocate(bytes), first);
            assert_ne!(call.allocate(bytes), first);
        }
    });
}

#[test]
fn a_result_serves_no_request_until_it_is_dropped() {
    let mut program = program(1, &[], &[port(1, 1, &[1 << 20])]);
    // SAFETY: the frame has a slot for the result.
    let mut result = || run(&mut program, &[], &|call, frame| unsafe { *frame = call.allocate(1 << 20) as u64 });
    let (first, second) = (result(), result());
    let address = first[0].as_ptr();
    assert_ne!(second[0].as_ptr(), address);
    drop(first);
    let mut third = result();
    assert_eq!(third[0].as_ptr(), address);
    third[0].fill(7);
    drop(program);
    assert!(third[0].iter().all(|&byte| byte == 7));
}

#[test]
fn complex_numbers_are_split_and_joined_on_all_threads() {
    for (width, count) in [(2, 0), (2, 5), (4, 100_003), (8, 50_001)] {
        let complex = [port(2, width as u8, &[-1])];
        let mut program = program(3, &complex, &[complex[0].clone(), port(1, width as u8, &[-1])]);
        let pairs: Vec<_> = (0..2 * width * count).map(|at| (at % 251) as u8).collect();
        let results = run(&mut program, &[(&[count], &pairs)], &|_, frame| {
            // SAFETY: the input takes four slots, and the results six.
            let frame = unsafe { std::slice::from_raw_parts_mut(frame, 10) };
            frame.copy_within(0..4, 4);
            frame.copy_within(2..4, 8);
        });
        assert!(*results[0] == pairs && results[0].shape() == [count]);
        assert!(results[1].chunks(width).eq(pairs.chunks(width).skip(1).step_by(2)));
    }
}

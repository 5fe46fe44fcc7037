//! Runs the threads of a block as coroutines, each until it has to wait, and hands their calls to the services.

use crate::block::{Answer, Block, State, WARP, coordinates};
use corosensei::stack::{DefaultStack, Stack, StackPointer};
use corosensei::{Coroutine, CoroutineResult, Yielder};
use opforge_devices::Outcome;
use std::ffi::{CStr, c_void};

const STACK_BYTES: usize = 2 << 20;

/// A kernel, which takes the handle of its thread and the address of its arguments.
pub type KernelEntry = unsafe extern "C" fn(*mut c_void, *const u64);

/// What a kernel knows as `%rt`. It reads the first two fields itself.
#[repr(C)]
struct Handle {
    registers: *mut u32,
    /// Along x, y and z: the thread, the size of the block, the block, and the size of the grid. Then the lane.
    positions: [u32; 13],
    thread: usize,
    block: *mut Block,
    /// It passes on the message of a fault.
    yielder: *const Yielder<(), Option<String>>,
}

/// # Safety
/// `handle` must be that of the thread that is running.
#[inline]
unsafe fn serve(handle: *const Handle, site: u64, service: impl FnOnce(&mut Block) -> Answer) -> u64 {
    // SAFETY: one thread runs at a time, and neither it nor the scheduler uses a reference to the block after a switch.
    let (thread, block, yielder) = unsafe { ((*handle).thread, &mut *(*handle).block, &*(*handle).yielder) };
    (block.current, block.site) = (thread, site);
    let answer = service(block);
    if answer.is_ok() && block.threads[thread].state == State::Ready {
        return answer.unwrap_or(0);
    }
    // After a fault, the thread is never resumed.
    let (word, fault) = answer.map_or_else(|fault| (0, Some(fault)), |word| (word, None));
    yielder.suspend(fault);
    word
}

macro_rules! services {
    ($($name:ident($($word:ident),*)),* $(,)?) => {
        vec![$({
            unsafe extern "C" fn call(handle: *const Handle, site: u64, $($word: u64),*) -> u64 {
                // SAFETY: a kernel passes on the handle that it was given.
                unsafe { serve(handle, site, |block| block.$name($($word),*)) }
            }
            let name = concat!("simulator_", stringify!($name), "\0");
            (CStr::from_bytes_until_nul(name.as_bytes()).unwrap_or_default(), call as *const () as usize)
        }),*]
    };
}

/// The functions that kernels call. Each takes the handle, its site and these words, and gives a word.
pub fn services() -> Vec<(&'static CStr, usize)> {
    services![
        fail(),
        read(address, length, alignment),
        write(address, length, alignment),
        update(address, length, alignment),
        shared_buffer(offset, length),
        private_buffer(length),
        synchronize_warp(mask),
        shuffle(mask),
        barrier(number, count, waits),
        start_phases(address, count),
        arrive(address, count, bytes),
        await_phase(address, parity),
        start_copy(dest, source, size, count),
        group_copies(),
        await_copies(left),
        copy_tile(dest, barrier, map, rank),
        load_rows(address, count, layout),
        multiply(format, terms, for_sums, for_left, for_right),
        start_product(form, count, for_sums, left, right),
        claim_results(count, may_pass),
        fence_products(),
        group_products(),
        await_products(left),
    ]
}

/// A stack that starts so many bytes late. The frames of all lanes would otherwise compete for the same cache lines.
struct Staggered(DefaultStack, usize);

// SAFETY: it is the stack inside, with its guard page, less a few aligned bytes at its top.
unsafe impl Stack for Staggered {
    fn base(&self) -> StackPointer {
        StackPointer::new(self.0.base().get() - self.1).unwrap_or(self.0.base())
    }

    fn limit(&self) -> StackPointer {
        self.0.limit()
    }
}

type Running = Coroutine<(), Option<String>, (), Staggered>;

#[derive(Default)]
pub struct Scheduler {
    /// For each thread that has started and not ended.
    running: Vec<Option<Running>>,
    spare: Vec<Staggered>,
    stack_count: usize,
}

impl Scheduler {
    /// Runs a block to its end, or gives the message of its first fault.
    ///
    /// # Safety
    /// `entry` must be a kernel that takes these arguments, and uses memory only as the services hand it out.
    pub unsafe fn run(&mut self, block: &mut Block, entry: KernelEntry, arguments: &[u64]) -> Outcome<Option<String>> {
        self.running.resize_with(block.threads.len(), || None);
        // SAFETY: the caller has promised the same, and what has not ended is dropped below.
        let outcome = unsafe { self.take_turns(block, entry, arguments.as_ptr()) };
        for mut abandoned in self.running.drain(..).flatten() {
            // SAFETY: a thread that is suspended has only the kernel's frames and plain values on its stack.
            unsafe { abandoned.force_reset() };
            self.spare.push(abandoned.into_stack());
        }
        Ok(outcome?.or_else(|| block.stuck()).or_else(|| block.lone_product()))
    }

    /// # Safety
    /// As for `run`. `block` and `arguments` must outlive the coroutines.
    unsafe fn take_turns(
        &mut self,
        block: *mut Block,
        entry: KernelEntry,
        arguments: *const u64,
    ) -> Outcome<Option<String>> {
        // SAFETY: no reference that this gives is used after a switch to a thread.
        let state = || unsafe { &mut *block };
        let (size, grid, position) = (state().size, state().grid, state().position(state().starts.len() - 1));
        while let Some(thread) = state().ready.pop_front() {
            if self.running[thread].is_none() {
                let (registers, along) = (state().registers[thread].as_mut_ptr(), coordinates(thread, size));
                let mut positions = [(thread % WARP) as u32; 13];
                positions[..12].copy_from_slice([along, size, position, grid].as_flattened());
                self.running[thread] = Some(Coroutine::with_stack(self.stack()?, move |yielder, ()| {
                    let mut handle = Handle { registers, positions, thread, block, yielder };
                    // SAFETY: the caller has promised that the kernel can run, and the handle outlives the call.
                    unsafe { entry((&raw mut handle).cast(), arguments) }
                }));
            }
            match self.running[thread].as_mut().map(|running| running.resume(())) {
                Some(CoroutineResult::Yield(None)) if state().threads[thread].state == State::Paused => {
                    state().threads[thread].state = State::Ready;
                    state().ready.push_back(thread);
                }
                Some(CoroutineResult::Yield(None)) => {}
                Some(CoroutineResult::Yield(fault)) => return Ok(fault),
                _ => {
                    state().threads[thread].state = State::Ended;
                    self.spare.extend(self.running[thread].take().map(Running::into_stack));
                }
            }
        }
        Ok(None)
    }

    fn stack(&mut self) -> Outcome<Staggered> {
        if let Some(spare) = self.spare.pop() {
            return Ok(spare);
        }
        self.stack_count += 1;
        let stack =
            DefaultStack::new(STACK_BYTES).map_err(|reason| format!("a thread cannot get a stack: {reason}"))?;
        Ok(Staggered(stack, self.stack_count * 9 % 64 * 64))
    }
}

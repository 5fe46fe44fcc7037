//! Measures how many multiply-adds this computer can do.

use crate::{Library, Machine};
use opforge_engine::Diagnostic;
use std::sync::Barrier;
use std::time::Instant;

/// Enough independent sums to keep every unit busy, and few enough for 16 registers.
const SUMS: usize = 12;
const TRIPS: u64 = 400_000;
const TRIES: usize = 30;

fn loop_text(lanes: i64) -> String {
    let t = format!("<{lanes} x float>");
    let lines = |line: &dyn Fn(usize) -> String| (0..SUMS).map(|n| line(n) + "\n").collect::<String>();
    let phis = lines(&|n| format!("%sum{n} = phi {t} [splat (float {n}.0), %entry], [%next{n}, %loop]"));
    let steps = lines(&|n| format!("%next{n} = call {t} @llvm.fmuladd({t} %x, {t} %x, {t} %sum{n})"));
    let stores = lines(&|n| format!("store volatile {t} %next{n}, ptr %cell"));
    format!(
        "define void @spin(i64 %trips) {{\nentry:\n%cell = alloca {t}\nstore volatile {t} splat (float 1.0), ptr %cell\n\
         %x = load volatile {t}, ptr %cell\nbr label %loop\nloop:\n%left = phi i64 [%trips, %entry], [%less, %loop]\n\
         {phis}{steps}%less = sub i64 %left, 1\n%is_done = icmp eq i64 %less, 0\n\
         br i1 %is_done, label %end, label %loop\nend:\n{stores}ret void\n}}\n"
    )
}

/// The operations on f32 per second that `threads` reach together, in the vectors of `machine`. A multiply-add is two.
pub fn peak_operations(machine: &Machine, threads: usize) -> Result<f64, Diagnostic> {
    let lanes = machine.vector_registers().0 / 4;
    let library = Library::load(loop_text(lanes))?;
    // SAFETY: the text defines it with this signature, and the library outlives the threads.
    let spin = unsafe { std::mem::transmute::<usize, extern "C" fn(u64)>(library.address("spin")?) };
    let threads = threads.min(std::thread::available_parallelism().map_or(1, usize::from));
    let barrier = Barrier::new(threads);
    let spans = || -> Vec<_> {
        let span = |_| {
            barrier.wait();
            let start = Instant::now();
            spin(TRIPS);
            (start, Instant::now())
        };
        (0..TRIES).map(span).collect()
    };
    let spans: Vec<_> = std::thread::scope(|scope| {
        let workers: Vec<_> = (0..threads).map(|_| scope.spawn(spans)).collect();
        workers.into_iter().filter_map(|worker| worker.join().ok()).collect()
    });
    let seconds = (0..TRIES).filter_map(|at| {
        let (starts, ends): (Vec<_>, Vec<_>) = spans.iter().map(|own| own[at]).unzip();
        Some((ends.into_iter().max()? - starts.into_iter().min()?).as_secs_f64())
    });
    Ok((2 * threads * SUMS) as f64 * lanes as f64 * TRIPS as f64 / seconds.fold(f64::INFINITY, f64::min))
}

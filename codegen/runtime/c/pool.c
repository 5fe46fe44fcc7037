// Threads that live as long as a model. They spin between its kernels, and sleep between its runs.
//
// Each thread starts on a share of the tasks of its own, so that it meets the data it wrote in the last kernel, and
// then helps with the others'. A job waits only for the threads that have joined it, never for one that is asleep.

#include "runtime.h"
#include <sched.h>
#include <signal.h>

enum { SPINS_BEFORE_YIELDING = 2000, SPINS_BEFORE_SLEEPING = 4000, STACK_BYTES = 8 << 20 };
/// A thread takes this part of what is left of a share, so that all end at about the same time.
enum { PIECES = 4 };

// The state word: the number of the job, whether it can be joined, and how many workers are in it.
static const uint64_t NEXT_JOB = 1ull << 32, OPEN = 1ull << 31, JOINED = (1ull << 31) - 1;

/// The first is that of whichever thread has started the job.
struct seat {
  /// How much of its share has been taken.
  _Alignas(128) _Atomic int64_t taken;
  struct pool *pool;
  pthread_t thread;
};

struct pool {
  _Atomic uint64_t state;
  struct job job;
  _Atomic bool has_failed, is_closing;
  size_t seat_count;

  _Alignas(128) _Atomic bool is_busy;
  _Atomic size_t sleepers;
  size_t workers;
  pthread_mutex_t lock;
  pthread_cond_t alarm;
  /// The child of a `fork` has the pool without its workers.
  pid_t process;
  struct pool *next_open;
  struct seat seats[];
};

static pthread_mutex_t open_pools_lock = PTHREAD_MUTEX_INITIALIZER;
static struct pool *open_pools;

static void wait_briefly(uint64_t spins) {
  if (spins >= SPINS_BEFORE_YIELDING) {
    sched_yield();
    return;
  }
#if defined(__x86_64__)
  __builtin_ia32_pause();
#elif defined(__aarch64__)
  __asm__ volatile("isb");
#endif
}

static void work(struct pool *pool, size_t own) {
  const struct job job = pool->job;
  const int64_t seats = pool->seat_count, share = (job.count - 1) / seats + 1;
  const int64_t grain = job.grain < 1 ? 1 : least(job.grain, share);
  for (int64_t turn = 0; turn < seats; turn++) {
    const int64_t owner = (own + turn) % seats, start = owner * share, size = least(share, job.count - start);
    _Atomic int64_t *taken = &pool->seats[owner].taken;
    for (int64_t at = *taken; at < size; at = *taken) {
      const int64_t from = start + at, to = least(start + size, (from + (size - at) / PIECES) / grain * grain + grain);
      if (atomic_compare_exchange_weak(taken, &at, to - start) && job.run(job.call, job.frame, from, to) != 0) {
        pool->has_failed = true;
        return;
      }
    }
  }
}

/// Whoever changes the state then looks at `sleepers`, so one of the two sees what the other has done.
static void sleep_during(struct pool *pool, uint64_t job_number) {
  pthread_mutex_lock(&pool->lock);
  pool->sleepers++;
  while (pool->state / NEXT_JOB == job_number && !pool->is_closing) pthread_cond_wait(&pool->alarm, &pool->lock);
  pool->sleepers--;
  pthread_mutex_unlock(&pool->lock);
}

static void wake(struct pool *pool) {
  if (pool->sleepers == 0 || pool->process != getpid()) return;
  // Once the lock has been free, each sleeper is waiting. It need not wait for the lock again when it wakes.
  pthread_mutex_lock(&pool->lock);
  pthread_mutex_unlock(&pool->lock);
  pthread_cond_broadcast(&pool->alarm);
}

static void *serve(void *argument) {
  struct seat *seat = argument;
  struct pool *pool = seat->pool;
  for (uint64_t served = 0, spins = 0; !pool->is_closing;) {
    uint64_t state = pool->state;
    if (state & OPEN && state / NEXT_JOB != served) {
      if (!atomic_compare_exchange_weak(&pool->state, &state, state + 1)) continue;
      work(pool, seat - pool->seats);
      pool->state--;
      served = state / NEXT_JOB;
      spins = 0;
    } else if (spins < SPINS_BEFORE_SLEEPING) {
      wait_briefly(spins++);
    } else {
      sleep_during(pool, state / NEXT_JOB);
      spins = 0;
    }
  }
  return NULL;
}

/// If the system refuses to start a worker, the others do its share.
static void start_workers(struct pool *pool) {
  pthread_attr_t attributes;
  if (pthread_attr_init(&attributes) != 0) return;
  pthread_attr_setstacksize(&attributes, STACK_BYTES);
  // The signals that are sent to the process belong to its own threads.
  sigset_t blocked, before;
  sigfillset(&blocked);
  const int faults[] = {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGPROF};
  for (size_t at = 0; at < sizeof faults / sizeof *faults; at++) sigdelset(&blocked, faults[at]);
  pthread_sigmask(SIG_BLOCK, &blocked, &before);
  for (struct seat *seat = pool->seats + 1; seat < pool->seats + pool->seat_count; seat++, pool->workers++) {
    seat->pool = pool;
    if (pthread_create(&seat->thread, &attributes, serve, seat) != 0) break;
  }
  pthread_sigmask(SIG_SETMASK, &before, NULL);
  pthread_attr_destroy(&attributes);
}

/// Jobs still get done afterwards, each by the thread that starts it.
static void stop_workers(struct pool *pool) {
  if (pool->process != getpid() || atomic_exchange(&pool->is_closing, true)) return;
  wake(pool);
  for (size_t own = 1; own <= pool->workers; own++) pthread_join(pool->seats[own].thread, NULL);
}

/// `dlclose` would take the code away from under the workers of a model that is still open. Only `exit` can find the
/// lock taken, and that needs nothing stopped.
__attribute__((destructor)) static void stop_all_workers(void) {
  if (pthread_mutex_trylock(&open_pools_lock) != 0) return;
  for (struct pool *pool = open_pools; pool; pool = pool->next_open) stop_workers(pool);
  pthread_mutex_unlock(&open_pools_lock);
}

/// The thread that starts a job counts as one of the `threads`, which are at least 1.
struct pool *opforge_pool_open(size_t threads) {
  const size_t bytes = sizeof(struct pool) + threads * sizeof(struct seat);
  struct pool *pool = aligned_alloc(_Alignof(struct pool), bytes);
  if (!pool) return NULL;
  memset(pool, 0, bytes);
  pool->seat_count = threads;
  pool->process = getpid();
  pthread_mutex_init(&pool->lock, NULL);
  pthread_cond_init(&pool->alarm, NULL);
  start_workers(pool);
  pthread_mutex_lock(&open_pools_lock);
  pool->next_open = open_pools;
  open_pools = pool;
  pthread_mutex_unlock(&open_pools_lock);
  return pool;
}

void opforge_pool_close(struct pool *pool) {
  if (!pool) return;
  pthread_mutex_lock(&open_pools_lock);
  struct pool **link = &open_pools;
  while (*link != pool) link = &(*link)->next_open;
  *link = pool->next_open;
  pthread_mutex_unlock(&open_pools_lock);
  stop_workers(pool);
  if (pool->process == getpid()) {
    pthread_cond_destroy(&pool->alarm);
    pthread_mutex_destroy(&pool->lock);
  }
  free(pool);
}

/// How many threads a job would get that started now.
size_t opforge_pool_free_threads(struct pool *pool) { return pool->is_busy ? 1 : pool->workers + 1; }

/// Returns 0 if all tasks did. While the workers have one job, any other runs on the thread that starts it.
int32_t opforge_pool_do(struct pool *pool, const struct job *job) {
  if (job->count <= job->grain || job->count <= 1 || pool->workers == 0 || atomic_exchange(&pool->is_busy, true)) {
    return job->run(job->call, job->frame, 0, job->count);
  }
  for (size_t own = 0; own < pool->seat_count; own++) {
    atomic_store_explicit(&pool->seats[own].taken, 0, memory_order_relaxed);
  }
  pool->job = *job;
  pool->state += NEXT_JOB + OPEN;
  wake(pool);
  work(pool, 0);
  pool->state &= ~OPEN;
  for (uint64_t spins = 0; pool->state & JOINED; spins++) wait_briefly(spins);
  const bool has_failed = pool->has_failed && atomic_exchange(&pool->has_failed, false);
  atomic_store_explicit(&pool->is_busy, false, memory_order_release);
  return has_failed;
}

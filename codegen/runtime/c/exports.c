// The functions of a library. The code generator puts before this the header, the `program`, and two macros:
// `NAMED(x)` for the library's name of `x`, and `PROCESSOR_FITS`.

#include "runtime.h"
#include <sched.h>

enum { MOST_THREADS = 1024 };

static int64_t usable_cores(void) {
  cpu_set_t cores;
  return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : sysconf(_SC_NPROCESSORS_ONLN);
}

opforge_status NAMED(load)(int threads, NAMED(model) **model) {
  if (!model) return (opforge_status){OPFORGE_BAD_ARGUMENT, "`model` is null"};
  *model = NULL;
  if (threads < 0 || threads > MOST_THREADS) {
    return (opforge_status){OPFORGE_BAD_ARGUMENT, "`threads` must be from 0 to 1024"};
  }
#ifdef __x86_64__
  // The caller may be a constructor that runs before the one that does this.
  __builtin_cpu_init();
#endif
  if (!(PROCESSOR_FITS)) {
    return (opforge_status){OPFORGE_WRONG_PROCESSOR,
                            "this processor lacks instructions that the code uses; compile it with another `--arch`"};
  }
  const int64_t count = threads ? threads : least(usable_cores(), MOST_THREADS);
  struct model *opened = opforge_open(&program, count < 1 ? 1 : count);
  if (!opened) return NO_MEMORY;
  const opforge_status status = opforge_prepare(opened, NULL);
  if (status.code == OPFORGE_OK) *model = (NAMED(model) *)opened;
  else opforge_close(opened);
  return status;
}

opforge_status NAMED(run)(NAMED(model) *model, const opforge_tensor *inputs, size_t input_count,
                          const opforge_tensor **results) {
  if (!results) return (opforge_status){OPFORGE_BAD_ARGUMENT, "`results` is null"};
  *results = NULL;
  if (!model) return (opforge_status){OPFORGE_BAD_ARGUMENT, "`model` is null"};
  return opforge_call((struct model *)model, inputs, input_count, results);
}

void NAMED(release)(const opforge_tensor *results) {
  if (results) opforge_end_call(results);
}

void NAMED(unload)(NAMED(model) *model) {
  if (model) opforge_close((struct model *)model);
}

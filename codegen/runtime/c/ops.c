// What compiled code calls: a function for each op of `dialects/rt.ops` that needs one.

#include "runtime.h"

int32_t opforge_parallel(struct call *call, int64_t count, int64_t grain, kernel *run, void *frame) {
  return opforge_pool_do(call->model->pool, &(struct job){run, call, frame, count, grain});
}

size_t opforge_threads(struct call *call) { return opforge_pool_free_threads(call->model->pool); }

void *opforge_allocate(struct call *call, size_t bytes) {
  void *address = opforge_heap_allocate(call->model->heap, &call->scratch, bytes);
  if (!address) call->lacks_memory = true;
  return address;
}

void opforge_free(struct call *call, void *address) { opforge_heap_free(call->model->heap, &call->scratch, address); }

const void *opforge_constant(struct call *call, size_t number) { return call->model->program.constants[number]; }

void opforge_keep(struct call *call, size_t slot, void *address) {
  struct model *model = call->model;
  if (slot >= model->kept_count) {
    void **longer = realloc(model->kept, (2 * slot + 1) * sizeof *longer);
    if (!longer) {
      call->lacks_memory = true;
      return;
    }
    model->kept = longer;
    model->kept_count = 2 * slot + 1;
  }
  model->kept[slot] = address;
  opforge_heap_move(model->heap, address, &call->scratch, &model->kept_blocks);
}

void *opforge_kept(struct call *call, size_t slot) { return call->model->kept[slot]; }

uint64_t opforge_count(struct call *call) { return call->model->count++; }

/// The first message stays.
void opforge_fail(struct call *call, const char *message) {
  const char *none = NULL;
  atomic_compare_exchange_strong(&call->failure, &none, message);
}

// Counts what a library takes from the system. The linker sends its calls here, by `--wrap`.

#include "layer.h"
#include <malloc.h>
#include <stdatomic.h>
#include <sys/mman.h>

/// `refused` is the number of a request that fails.
static _Atomic long requests, allocated, mapped, refused = -1;

#define WRAP(name, parameters, arguments) \
  void *__real_##name parameters; \
  void *__wrap_##name parameters { \
    void *address = requests++ == refused ? NULL : __real_##name arguments; \
    allocated += malloc_usable_size(address); \
    return address; \
  }
WRAP(malloc, (size_t bytes), (bytes))
WRAP(calloc, (size_t count, size_t bytes), (count, bytes))
WRAP(aligned_alloc, (size_t alignment, size_t bytes), (alignment, bytes))

void *__real_realloc(void *old, size_t bytes);
void *__wrap_realloc(void *old, size_t bytes) {
  if (requests++ == refused) return NULL;
  allocated -= malloc_usable_size(old);
  void *address = __real_realloc(old, bytes);
  allocated += malloc_usable_size(address);
  return address;
}

void __real_free(void *address);
void __wrap_free(void *address) {
  allocated -= malloc_usable_size(address);
  __real_free(address);
}

void *__real_mmap(void *, size_t, int, int, int, off_t);
void *__wrap_mmap(void *address, size_t bytes, int access, int flags, int file, off_t offset) {
  if (requests++ == refused) return MAP_FAILED;
  mapped += bytes;
  return __real_mmap(address, bytes, access, flags, file, offset);
}

int __real_munmap(void *, size_t);
int __wrap_munmap(void *address, size_t bytes) {
  mapped -= bytes;
  return __real_munmap(address, bytes);
}

static int32_t code_of_call(layer_api_model *model, int rows, int picked) {
  const opforge_tensor *results;
  const opforge_status status = call_layer(layer_api_run, model, 0, rows, picked, &results);
  layer_api_release(results);
  return status.code;
}

static void warm_calls_allocate_nothing(void) {
  layer_api_model *model;
  EXPECT(layer_api_load(2, &model).code == OPFORGE_OK);
  long before = 0;
  for (int round = 0; round < 10; round++) {
    EXPECT(code_of_call(model, 1000, 0) == OPFORGE_OK && code_of_call(model, 7, 0) == OPFORGE_OK);
    EXPECT(code_of_call(model, 7, 7) == OPFORGE_CHECK_FAILED);
    if (round == 0) before = requests;
  }
  EXPECT(before > 0 && requests == before);
  layer_api_unload(model);
  EXPECT(allocated == 0 && mapped == 0);
}

/// A block for each of these results would take 25 MB from `malloc`, and 600 MB of pages.
static void growing_inputs_leave_no_trail(void) {
  layer_api_model *model;
  EXPECT(layer_api_load(1, &model).code == OPFORGE_OK);
  for (int rows = 1; rows <= MOST_ROWS; rows++) EXPECT(code_of_call(model, rows, 0) == OPFORGE_OK);
  EXPECT(allocated < 2 << 20 && mapped < 80 << 20);
  layer_api_unload(model);
  EXPECT(allocated == 0 && mapped == 0);
}

static void any_request_may_be_refused(void) {
  for (long number = 0; refused < requests; number++) {
    refused = requests + number;
    layer_api_model *model;
    int32_t code = layer_api_load(2, &model).code;
    if (code == OPFORGE_OK) code = code_of_call(model, 1000, 0);
    EXPECT(code == (refused < requests ? OPFORGE_OUT_OF_MEMORY : OPFORGE_OK));
    layer_api_unload(model);
    EXPECT(allocated == 0 && mapped == 0);
  }
}

int main(void) {
  warm_calls_allocate_nothing();
  growing_inputs_leave_no_trail();
  any_request_may_be_refused();
}

// call-library LIBRARY RESULT_COUNT < INPUTS > RESULTS: runs a library whose names start with `program`.
//
// Each tensor is its dtype, rank, sizes and count of bytes as 64-bit numbers, and then its elements.

#include "../codegen/runtime/c/types.h"
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

enum { MOST_INPUTS = 1024, THREADS = 3 };

static int64_t read_number(void) {
  int64_t number;
  return fread(&number, sizeof number, 1, stdin) == 1 ? number : -1;
}

static void write_number(int64_t number) { fwrite(&number, sizeof number, 1, stdout); }

/// Code that writes to these, or reads past their end, gets a fault.
static const void *read_elements(size_t bytes) {
  const size_t page = sysconf(_SC_PAGESIZE), length = (bytes / page + 1) * page;
  char *start = mmap(NULL, length + page, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (start == MAP_FAILED || fread(start + length - bytes, 1, bytes, stdin) != bytes) abort();
  if (mprotect(start, length, PROT_READ) || mprotect(start + length, page, PROT_NONE)) abort();
  return start + length - bytes;
}

static void expect_success(opforge_status status) {
  if (status.code == OPFORGE_OK) return;
  fprintf(stderr, "%s\n", status.message);
  exit(1);
}

int main(int argc, char **argv) {
  void *library = argc == 3 ? dlopen(argv[1], RTLD_NOW) : NULL, *model;
  if (!library) abort();
  opforge_status (*load)(int, void **) = dlsym(library, "program_load");
  opforge_status (*run)(void *, const opforge_tensor *, size_t, const opforge_tensor **);
  run = dlsym(library, "program_run");

  static opforge_tensor inputs[MOST_INPUTS];
  size_t count = 0;
  for (int64_t dtype; count < MOST_INPUTS && (dtype = read_number()) >= 0; count++) {
    const int64_t rank = read_number();
    const int64_t *shape = read_elements(rank * sizeof *shape), bytes = read_number();
    inputs[count] = (opforge_tensor){dtype, rank, shape, read_elements(bytes), bytes};
  }
  const opforge_tensor *results;
  expect_success(load(THREADS, &model));
  expect_success(run(model, inputs, count, &results));
  for (const opforge_tensor *result = results; result < results + atoi(argv[2]); result++) {
    write_number(result->dtype);
    write_number(result->rank);
    fwrite(result->shape, sizeof *result->shape, result->rank, stdout);
    write_number(result->bytes);
    fwrite(result->data, 1, result->bytes, stdout);
  }
  return 0;
}

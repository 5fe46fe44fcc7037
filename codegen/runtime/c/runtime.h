// What the files of the runtime share. `src/ffi.rs` repeats the structs and functions that Rust uses.
#pragma once
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif

#include "types.h"
#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define SUCCESS ((opforge_status){OPFORGE_OK, ""})
#define NO_MEMORY ((opforge_status){OPFORGE_OUT_OF_MEMORY, "there is not enough memory"})

static inline int64_t least(int64_t a, int64_t b) { return a < b ? a : b; }

struct call;
struct heap;
struct pool;

// pool.c

/// Does the tasks of a range, and returns 0 unless a check has failed.
typedef int32_t kernel(struct call *call, void *frame, int64_t from, int64_t to);

struct job {
  kernel *run;
  struct call *call;
  void *frame;
  int64_t count;
  /// So many tasks are worth a hand-over. Shares are taken in pieces that end at its multiples.
  int64_t grain;
};

struct pool *opforge_pool_open(size_t threads);
void opforge_pool_close(struct pool *pool);
size_t opforge_pool_free_threads(struct pool *pool);
int32_t opforge_pool_do(struct pool *pool, const struct job *job);

// heap.c

struct blocks {
  struct block *first;
};

struct heap *opforge_heap_open(void);
void opforge_heap_close(struct heap *heap);
void opforge_heap_start_call(struct heap *heap);
void *opforge_heap_allocate(struct heap *heap, struct blocks *owner, size_t bytes);
bool opforge_heap_move(struct heap *heap, const void *address, struct blocks *from, struct blocks *to);
void opforge_heap_free(struct heap *heap, struct blocks *owner, const void *address);
void opforge_heap_free_all(struct heap *heap, struct blocks *owner);
void opforge_heap_shrink(struct heap *heap);

// model.c

/// An argument or a result of a program.
struct port {
  /// An integer without a sign has two. A result gets the first.
  int32_t dtypes[2];
  int32_t rank;
  /// 2 for complex numbers, and the bytes of each part.
  uint8_t parts, width;
  /// It is passed as a number, where a tensor is passed as an address.
  bool is_scalar;
  bool is_only_read;
  /// -1 where any size will do.
  const int64_t *shape;
  /// The message for an input that does not fit.
  const char *demand;
};

/// A compiled function. Its arguments and then its results are in the frame. It returns 1 if a check has failed.
typedef int32_t entry(struct call *call, uint64_t *frame);

struct program {
  entry *main;
  /// Runs once before, unless it is null.
  entry *setup;
  const void *const *constants;
  /// The inputs, then the results.
  const struct port *ports;
  size_t input_count, result_count;
};

/// A loaded program. All its calls share the threads, the spare buffers and what the setup has computed.
struct model {
  struct program program;
  struct pool *pool;
  struct heap *heap;
  struct blocks calls, kept_blocks;
  /// By slot. Only the setup changes them.
  void **kept;
  size_t kept_count;
  _Atomic uint64_t count;
  /// Whoever opened it, and each call whose results are still held.
  _Atomic size_t holders;
};

/// One run of a program, which compiled code knows as `%rt`. It lasts as long as its results do.
struct call {
  struct model *model;
  _Atomic(const char *) failure;
  _Atomic bool lacks_memory;
  /// What is freed when the run ends, and what when the results are given back.
  struct blocks scratch, lent;
  /// Their sizes follow them.
  opforge_tensor results[];
};

struct model *opforge_open(const struct program *program, size_t threads);
opforge_status opforge_prepare(struct model *model, uint64_t *frame);
opforge_status opforge_call(struct model *model, const opforge_tensor *inputs, size_t count,
                            const opforge_tensor **results);
void opforge_drop_result(const opforge_tensor *results, size_t number);
void opforge_end_call(const opforge_tensor *results);
void opforge_close(struct model *model);

// frame.c

size_t opforge_slot_count(const struct port *port);
bool opforge_fits(const struct port *port, const opforge_tensor *input);
bool opforge_pass(struct call *call, const struct port *port, const opforge_tensor *input, uint64_t *slots);
bool opforge_receive(struct call *call, const struct port *port, const uint64_t *slots, int64_t *shape,
                     opforge_tensor *result);

// Moves the inputs of a call into its frame, and the results out of it.
//
// The frame has a slot for each number. A buffer takes one for its address, then one for each size that its type
// leaves open. Compiled code has a complex value as its real part followed by its imaginary one, each with slots of its
// own, where the caller has the parts of each element side by side.

#include "runtime.h"

/// So many bytes are worth handing to another thread.
enum { COPY_GRAIN = 256 << 10 };

/// A copy between whole elements and their parts.
struct transfer {
  const struct port *port;
  char *whole, *parts[2];
  bool is_to_parts;
};

/// It is inlined so that a known `width` gives a vectorised loop.
__attribute__((always_inline)) static inline void copy_pairs(struct transfer transfer, int64_t from, int64_t to,
                                                             size_t width) {
  char *restrict pairs = transfer.whole, *restrict first = transfer.parts[0], *restrict second = transfer.parts[1];
  if (transfer.is_to_parts) {
    for (size_t at = from; at < (size_t)to; at++) {
      memcpy(first + at * width, pairs + 2 * at * width, width);
      memcpy(second + at * width, pairs + (2 * at + 1) * width, width);
    }
  } else {
    for (size_t at = from; at < (size_t)to; at++) {
      memcpy(pairs + 2 * at * width, first + at * width, width);
      memcpy(pairs + (2 * at + 1) * width, second + at * width, width);
    }
  }
}

static int32_t copy_elements(struct call *call, void *frame, int64_t from, int64_t to) {
  (void)call;
  const struct transfer transfer = *(struct transfer *)frame;
  const size_t width = transfer.port->width;
  if (transfer.port->parts == 1) {
    char *whole = transfer.whole + from * width, *part = transfer.parts[0] + from * width;
    memcpy(transfer.is_to_parts ? part : whole, transfer.is_to_parts ? whole : part, (to - from) * width);
  } else if (width == 4) {
    copy_pairs(transfer, from, to, 4);
  } else if (width == 8) {
    copy_pairs(transfer, from, to, 8);
  } else {
    copy_pairs(transfer, from, to, width);
  }
  return 0;
}

static void copy(struct call *call, struct transfer transfer, size_t bytes) {
  const int64_t each = transfer.port->parts * transfer.port->width;
  const struct job job = {copy_elements, call, &transfer, bytes / each, COPY_GRAIN / each};
  if (bytes) opforge_pool_do(call->model->pool, &job);
}

/// False if a size is negative, or the bytes cannot be counted.
static bool count_bytes(const struct port *port, const int64_t *shape, size_t *bytes) {
  size_t count = 1;
  for (int32_t d = 0; d < port->rank; d++) {
    if (shape[d] < 0 || __builtin_mul_overflow(count, shape[d], &count)) return false;
  }
  return !__builtin_mul_overflow(count, port->parts * port->width, bytes);
}

size_t opforge_slot_count(const struct port *port) {
  size_t each = 1;
  for (int32_t d = 0; d < port->rank; d++) each += port->shape[d] < 0;
  return port->parts * each;
}

bool opforge_fits(const struct port *port, const opforge_tensor *input) {
  if (input->dtype != port->dtypes[0] && input->dtype != port->dtypes[1]) return false;
  if (input->rank != port->rank || (input->rank && !input->shape) || (input->bytes && !input->data)) return false;
  for (int32_t d = 0; d < port->rank; d++) {
    if (port->shape[d] >= 0 && port->shape[d] != input->shape[d]) return false;
  }
  size_t bytes;
  return count_bytes(port, input->shape, &bytes) && bytes == input->bytes;
}

/// Fills the slots, which are zero, with an input that fits. False if there is not enough memory.
bool opforge_pass(struct call *call, const struct port *port, const opforge_tensor *input, uint64_t *slots) {
  struct transfer transfer = {port, (char *)input->data, {NULL, NULL}, .is_to_parts = true};
  if (port->is_scalar) {
    for (int part = 0; part < port->parts; part++) transfer.parts[part] = (char *)&slots[part];
    copy(call, transfer, input->bytes);
    if (port->dtypes[0] == OPFORGE_BOOL) slots[0] = slots[0] != 0;
    return true;
  }
  const bool is_in_place =
      port->is_only_read && port->parts == 1 && input->data && (uintptr_t)input->data % port->width == 0;
  for (int part = 0; part < port->parts; part++) {
    transfer.parts[part] =
        is_in_place ? transfer.whole
                    : opforge_heap_allocate(call->model->heap, &call->scratch, input->bytes / port->parts);
    if (!transfer.parts[part]) return false;
    *slots++ = (uintptr_t)transfer.parts[part];
    for (int32_t d = 0; d < port->rank; d++) {
      if (port->shape[d] < 0) *slots++ = input->shape[d];
    }
  }
  if (!is_in_place) copy(call, transfer, input->bytes);
  return true;
}

/// Gives the result in these slots a block of its own, with a copy only if it has none. False if there is not enough
/// memory.
bool opforge_receive(struct call *call, const struct port *port, const uint64_t *slots, int64_t *shape,
                     opforge_tensor *result) {
  struct transfer transfer = {port, NULL, {NULL, NULL}, .is_to_parts = false};
  for (int part = 0; part < port->parts; part++) {
    transfer.parts[part] = port->is_scalar ? (char *)slots : (char *)(uintptr_t)*slots;
    slots++;
    for (int32_t d = 0; d < port->rank; d++) shape[d] = port->shape[d] < 0 ? (int64_t)*slots++ : port->shape[d];
  }
  *result = (opforge_tensor){port->dtypes[0], port->rank, shape, transfer.parts[0], 0};
  if (!count_bytes(port, shape, &result->bytes)) return false;
  struct heap *heap = call->model->heap;
  if (!port->is_scalar && port->parts == 1 && opforge_heap_move(heap, result->data, &call->scratch, &call->lent)) {
    return true;
  }
  result->data = transfer.whole = opforge_heap_allocate(heap, &call->lent, result->bytes);
  if (transfer.whole) copy(call, transfer, result->bytes);
  return transfer.whole;
}

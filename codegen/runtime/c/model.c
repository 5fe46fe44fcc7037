// A loaded program and its calls, any number of which may run at once.

#include "runtime.h"

static struct call *call_of(const opforge_tensor *results) {
  return (struct call *)((char *)results - offsetof(struct call, results));
}

static void let_go(struct model *model) {
  if (--model->holders > 0) return;
  opforge_heap_close(model->heap);
  free(model);
}

/// The call is itself a block of the heap, so that a warm one allocates nothing.
static struct call *start_call(struct model *model) {
  const struct program *program = &model->program;
  size_t bytes = sizeof(struct call) + program->result_count * sizeof(opforge_tensor);
  for (size_t at = 0; at < program->result_count; at++) {
    bytes += program->ports[program->input_count + at].rank * sizeof(int64_t);
  }
  opforge_heap_start_call(model->heap);
  struct call *call = opforge_heap_allocate(model->heap, &model->calls, bytes);
  if (!call) return NULL;
  *call = (struct call){.model = model};
  model->holders++;
  return call;
}

static opforge_status enter(struct call *call, entry *function, uint64_t *frame) {
  if (function(call, frame) == 0) return call->lacks_memory ? NO_MEMORY : SUCCESS;
  const char *message = call->failure;
  return (opforge_status){call->lacks_memory ? OPFORGE_OUT_OF_MEMORY : OPFORGE_CHECK_FAILED, message ? message : ""};
}

static opforge_status run_main(struct call *call, const opforge_tensor *inputs) {
  const struct program *program = &call->model->program;
  const struct port *port = program->ports;
  size_t bytes = 0;
  for (size_t at = 0; at < program->input_count + program->result_count; at++) {
    bytes += opforge_slot_count(&port[at]) * sizeof(uint64_t);
  }
  uint64_t *frame = opforge_heap_allocate(call->model->heap, &call->scratch, bytes), *slots = frame;
  if (!frame) return NO_MEMORY;
  memset(frame, 0, bytes);
  for (size_t at = 0; at < program->input_count; at++, slots += opforge_slot_count(port++)) {
    if (!opforge_pass(call, port, &inputs[at], slots)) return NO_MEMORY;
  }
  const opforge_status status = enter(call, program->main, frame);
  if (status.code != OPFORGE_OK) return status;
  int64_t *shape = (int64_t *)&call->results[program->result_count];
  for (size_t at = 0; at < program->result_count; at++, slots += opforge_slot_count(port++)) {
    if (!opforge_receive(call, port, slots, shape, &call->results[at])) return NO_MEMORY;
    shape += port->rank;
  }
  return SUCCESS;
}

/// What `program` points to must last until the model is closed. Null if there is not enough memory.
struct model *opforge_open(const struct program *program, size_t threads) {
  struct model *model = malloc(sizeof *model);
  if (!model) return NULL;
  *model = (struct model){*program, opforge_pool_open(threads), opforge_heap_open(), .holders = 1};
  if (model->pool && model->heap) return model;
  opforge_close(model);
  return NULL;
}

/// Does the work on constants, unless it is done. It must have succeeded before the first call.
/// Through a `frame` that is not null, the setup tells which constants it no longer needs.
opforge_status opforge_prepare(struct model *model, uint64_t *frame) {
  if (!model->program.setup) return SUCCESS;
  struct call *call = start_call(model);
  if (!call) return NO_MEMORY;
  const opforge_status status = enter(call, model->program.setup, frame);
  opforge_heap_free_all(model->heap, &call->scratch);
  opforge_end_call(call->results);
  opforge_heap_shrink(model->heap);
  if (status.code == OPFORGE_OK) model->program.setup = NULL;
  return status;
}

/// Sets `results` only if it succeeds. They last until `opforge_end_call`, even if the model is closed before.
opforge_status opforge_call(struct model *model, const opforge_tensor *inputs, size_t count,
                            const opforge_tensor **results) {
  if (count != model->program.input_count || (count && !inputs)) {
    return (opforge_status){OPFORGE_BAD_ARGUMENT, "the function takes another number of inputs"};
  }
  for (size_t at = 0; at < count; at++) {
    const struct port *port = &model->program.ports[at];
    if (!opforge_fits(port, &inputs[at])) return (opforge_status){OPFORGE_BAD_ARGUMENT, port->demand};
  }
  struct call *call = start_call(model);
  if (!call) return NO_MEMORY;
  const opforge_status status = run_main(call, inputs);
  opforge_heap_free_all(model->heap, &call->scratch);
  if (status.code == OPFORGE_OK) *results = call->results;
  else opforge_end_call(call->results);
  return status;
}

/// Frees the elements of one result ahead of the others.
void opforge_drop_result(const opforge_tensor *results, size_t number) {
  struct call *call = call_of(results);
  opforge_heap_free(call->model->heap, &call->lent, results[number].data);
}

void opforge_end_call(const opforge_tensor *results) {
  struct call *call = call_of(results);
  struct model *model = call->model;
  opforge_heap_free_all(model->heap, &call->lent);
  opforge_heap_free(model->heap, &model->calls, call);
  let_go(model);
}

/// No call may be running.
void opforge_close(struct model *model) {
  opforge_pool_close(model->pool);
  free(model->kept);
  if (model->heap) {
    opforge_heap_free_all(model->heap, &model->kept_blocks);
    opforge_heap_shrink(model->heap);
  }
  let_go(model);
}

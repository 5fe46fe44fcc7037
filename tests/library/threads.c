// Several threads call one model at once, and one more has a model of its own. Some calls fail.

#include "layer.h"
#include <pthread.h>

enum { CALLERS = 5, CALLS = 40 };

static layer_api_model *shared;
static pthread_barrier_t start;

static void *call_often(void *argument) {
  const int own = (intptr_t)argument;
  layer_api_model *model = shared;
  pthread_barrier_wait(&start);
  if (own == 0) EXPECT(layer_api_load(0, &model).code == OPFORGE_OK);
  const opforge_tensor *first, *results;
  EXPECT(call_layer(layer_api_run, model, own, 33, 32, &first).code == OPFORGE_OK);
  for (int call = 0; call < CALLS; call++) {
    const int seed = own + call, rows = 1 + (37 * call + 101 * own) % 300, is_wrong = seed % 4 == 0;
    const opforge_status status = call_layer(layer_api_run, model, seed, rows, is_wrong ? rows : rows / 2, &results);
    if (is_wrong) {
      EXPECT(status.code == OPFORGE_CHECK_FAILED && results == NULL);
      EXPECT(strstr(status.message, "layer.mlir:10:") && strstr(status.message, "tensor.extract_slice"));
    } else {
      EXPECT(status.code == OPFORGE_OK && *status.message == 0);
      expect_product(results, seed, rows, rows / 2);
    }
    layer_api_release(results);
  }
  if (own == 0) layer_api_unload(model);
  expect_product(first, own, 33, 32);
  layer_api_release(first);
  return NULL;
}

int main(void) {
  EXPECT(layer_api_load(3, &shared).code == OPFORGE_OK);
  pthread_t callers[CALLERS];
  pthread_barrier_init(&start, NULL, CALLERS);
  for (intptr_t own = 0; own < CALLERS; own++) EXPECT(!pthread_create(&callers[own], NULL, call_often, (void *)own));
  for (int own = 0; own < CALLERS; own++) pthread_join(callers[own], NULL);
  layer_api_unload(shared);
}

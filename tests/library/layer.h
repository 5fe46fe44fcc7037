// The program `layer` gives x W for x of [rows, INNER], and the row of that which its second input names.

#include "expect.h"
#include "layer-api.h"

enum { INNER = 96, COLUMNS = 80, MOST_ROWS = 2000 };

// Small integers, so that every sum is exact.
static float weight(int k, int column) { return (3 * k + 5 * column) % 7 - 3; }
static float element(int seed, int row, int k) { return (seed + 7 * row + k * k) % 11 - 5; }

typedef opforge_status run_function(layer_api_model *, const opforge_tensor *, size_t, const opforge_tensor **);

static opforge_status call_layer(run_function *run, layer_api_model *model, int seed, int64_t rows, int64_t picked,
                                 const opforge_tensor **results) {
  static _Thread_local float x[MOST_ROWS * INNER];
  for (int at = 0; at < rows * INNER; at++) x[at] = element(seed, at / INNER, at % INNER);
  const opforge_tensor inputs[] = {
      {OPFORGE_F32, 2, (int64_t[]){rows, INNER}, x, rows * INNER * sizeof *x},
      {OPFORGE_I64, 0, NULL, &picked, sizeof picked},
  };
  return run(model, inputs, LAYER_API_INPUT_COUNT, results);
}

static inline void expect_product(const opforge_tensor *results, int seed, int64_t rows, int64_t picked) {
  EXPECT(results[0].rank == 2 && results[0].shape[0] == rows && results[0].shape[1] == COLUMNS);
  EXPECT(results[0].dtype == OPFORGE_F32 && results[0].bytes == rows * COLUMNS * sizeof(float));
  const float *product = results[0].data, *row = results[1].data;
  for (int at = 0; at < rows * COLUMNS; at++) {
    float sum = 0;
    for (int k = 0; k < INNER; k++) sum += element(seed, at / COLUMNS, k) * weight(k, at % COLUMNS);
    EXPECT(product[at] == sum);
    EXPECT(at / COLUMNS != picked || row[at % COLUMNS] == sum);
  }
}

// Passes each kind of value, and each kind of mistake. Unless it is ALONE, a second library is in the process.

#include "kinds.h"
#ifdef ALONE
#include "expect.h"
#else
#include "layer.h"
#endif

#define SHAPE(...) ((const int64_t[]){__VA_ARGS__})
#define ITEMS(type, ...) (const type[]){__VA_ARGS__}, sizeof((type[]){__VA_ARGS__})

static kinds_model *model;

static const opforge_tensor GOOD[KINDS_INPUT_COUNT] = {
    {OPFORGE_I32, 0, NULL, ITEMS(int32_t, -7)},
    {OPFORGE_BOOL, 0, NULL, ITEMS(uint8_t, 1)},
    {OPFORGE_C128, 0, NULL, ITEMS(double, 1, 2)},
    {OPFORGE_C64, 1, SHAPE(2), ITEMS(float, 1, 2, 3, -4)},
    {OPFORGE_BOOL, 1, SHAPE(3), ITEMS(uint8_t, 1, 0, 0)},
    {OPFORGE_U16, 1, SHAPE(2), ITEMS(uint16_t, 5, 6)},
    {OPFORGE_F64, 2, SHAPE(2, 1), ITEMS(double, 0.5, 8)},
    {OPFORGE_I64, 0, NULL, ITEMS(int64_t, 3)},
};

static const opforge_tensor EXPECTED[KINDS_RESULT_COUNT] = {
    {OPFORGE_I32, 0, NULL, ITEMS(int32_t, -14)},
    {OPFORGE_C128, 0, NULL, ITEMS(double, -3, 4)},
    {OPFORGE_C64, 1, SHAPE(2), ITEMS(float, 1, -2, 3, 4)},
    {OPFORGE_BOOL, 1, SHAPE(3), ITEMS(uint8_t, 0, 1, 1)},
    {OPFORGE_I16, 1, SHAPE(2), ITEMS(int16_t, 7, 6)},
    {OPFORGE_F64, 2, SHAPE(2, 1), ITEMS(double, 0.5, 8)},
    {OPFORGE_I32, 1, SHAPE(3), ITEMS(int32_t, -7, -7, -7)},
    {OPFORGE_I32, 1, SHAPE(3), ITEMS(int32_t, -7, -7, -7)},
    {OPFORGE_I8, 1, SHAPE(2), ITEMS(int8_t, 1, -100)},
};

static opforge_status run_with(int place, opforge_tensor other, const opforge_tensor **results) {
  opforge_tensor inputs[KINDS_INPUT_COUNT];
  memcpy(inputs, GOOD, sizeof inputs);
  inputs[place] = other;
  return kinds_run(model, inputs, KINDS_INPUT_COUNT, results);
}

static void expect_error(int place, opforge_tensor other, int32_t code, const char *words) {
  const opforge_tensor *results = GOOD;
  const opforge_status status = run_with(place, other, &results);
  EXPECT(status.code == code && strstr(status.message, words) && results == NULL);
}

static void mistakes_are_reported(void) {
  const double two[] = {1, 2};
  const opforge_tensor misfits[] = {
      {OPFORGE_I64, 2, SHAPE(2, 1), two, 16},  {OPFORGE_F64, 1, SHAPE(2), two, 16},
      {OPFORGE_F64, 2, SHAPE(1, 2), two, 16},  {OPFORGE_F64, 2, SHAPE(2, 2), two, 16},
      {OPFORGE_F64, 2, SHAPE(2, -1), two, -16}, {OPFORGE_F64, 2, SHAPE(2, (1LL << 60) + 1), two, 16},
      {OPFORGE_F64, 2, NULL, two, 16},         {OPFORGE_F64, 2, SHAPE(2, 1), NULL, 16},
  };
  for (size_t at = 0; at < sizeof misfits / sizeof *misfits; at++) {
    expect_error(6, misfits[at], OPFORGE_BAD_ARGUMENT, "inputs[6] must be OPFORGE_F64 of shape [2, ?]");
  }
  expect_error(0, (opforge_tensor){OPFORGE_I32, 0, NULL, ITEMS(int32_t, 0)}, OPFORGE_CHECK_FAILED, "kinds.mlir:6:");
  expect_error(7, (opforge_tensor){OPFORGE_I64, 0, NULL, ITEMS(int64_t, -1)}, OPFORGE_CHECK_FAILED, "negative");
  expect_error(7, (opforge_tensor){OPFORGE_I64, 0, NULL, ITEMS(int64_t, 1LL << 55)}, OPFORGE_OUT_OF_MEMORY, "memory");

  const opforge_tensor *results;
  kinds_model *other;
  EXPECT(kinds_run(model, GOOD, KINDS_INPUT_COUNT - 1, &results).code == OPFORGE_BAD_ARGUMENT);
  EXPECT(kinds_run(model, NULL, KINDS_INPUT_COUNT, &results).code == OPFORGE_BAD_ARGUMENT);
  EXPECT(kinds_run(NULL, GOOD, KINDS_INPUT_COUNT, &results).code == OPFORGE_BAD_ARGUMENT);
  EXPECT(kinds_run(model, GOOD, KINDS_INPUT_COUNT, NULL).code == OPFORGE_BAD_ARGUMENT);
  EXPECT(kinds_load(-1, &other).code == OPFORGE_BAD_ARGUMENT && other == NULL);
  EXPECT(kinds_load(1, NULL).code == OPFORGE_BAD_ARGUMENT);
  kinds_unload(other);
}

static void values_come_back(void) {
  // This input is not aligned, and is gone before the result that is the same tensor is read.
  _Alignas(8) char storage[17];
  for (int offset = 0; offset < 2; offset++) {
    opforge_tensor same = GOOD[6];
    same.data = memcpy(storage + offset, same.data, same.bytes);
    const opforge_tensor *results;
    EXPECT(run_with(6, same, &results).code == OPFORGE_OK);
    memset(storage, 0, sizeof storage);
    for (int at = 0; at < KINDS_RESULT_COUNT; at++) {
      const opforge_tensor got = results[at], expected = EXPECTED[at];
      EXPECT(got.dtype == expected.dtype && got.rank == expected.rank && got.bytes == expected.bytes);
      EXPECT(!got.rank || !memcmp(got.shape, expected.shape, got.rank * sizeof *got.shape));
      EXPECT(!memcmp(got.data, expected.data, got.bytes) && (uintptr_t)got.data % 64 == 0);
    }
    kinds_release(results);
  }
  const opforge_tensor *results;
  EXPECT(run_with(6, (opforge_tensor){OPFORGE_F64, 2, SHAPE(2, 0), NULL, 0}, &results).code == OPFORGE_OK);
  EXPECT(results[5].shape[1] == 0 && results[5].bytes == 0);
  kinds_release(results);
}

int main(void) {
  EXPECT(kinds_load(2, &model).code == OPFORGE_OK);
#ifndef ALONE
  layer_api_model *layer;
  const opforge_tensor *results;
  EXPECT(layer_api_load(2, &layer).code == OPFORGE_OK);
  EXPECT(call_layer(layer_api_run, layer, 0, 9, 8, &results).code == OPFORGE_OK);
  expect_product(results, 0, 9, 8);
  layer_api_release(results);
  layer_api_unload(layer);
#endif
  mistakes_are_reported();
  values_come_back();
  kinds_unload(model);
}

/* All libraries of opforge share these types. */
#ifndef OPFORGE_TYPES_1
#define OPFORGE_TYPES_1

#include <stddef.h>
#include <stdint.h>

/* The dtypes. A bool is a byte that is 0 or 1. A complex number is its real part followed by its imaginary one. */
enum {
  OPFORGE_BOOL = 1,
  OPFORGE_I8 = 2,
  OPFORGE_I16 = 3,
  OPFORGE_I32 = 4,
  OPFORGE_I64 = 5,
  OPFORGE_U8 = 6,
  OPFORGE_U16 = 7,
  OPFORGE_U32 = 8,
  OPFORGE_U64 = 9,
  OPFORGE_F16 = 10,
  OPFORGE_BF16 = 11,
  OPFORGE_F32 = 12,
  OPFORGE_F64 = 13,
  OPFORGE_C32 = 14,
  OPFORGE_C64 = 15,
  OPFORGE_C128 = 16
};

/* Elements in row-major order, without gaps. A scalar has rank 0. */
typedef struct opforge_tensor {
  int32_t dtype;
  int32_t rank;
  const int64_t *shape; /* `rank` sizes */
  const void *data;
  size_t bytes; /* of all elements */
} opforge_tensor;

/* The codes of a status. */
enum {
  OPFORGE_OK = 0,
  OPFORGE_BAD_ARGUMENT = 1,
  OPFORGE_CHECK_FAILED = 2, /* in the program, such as of an index or a divisor */
  OPFORGE_OUT_OF_MEMORY = 3,
  OPFORGE_WRONG_PROCESSOR = 4
};

typedef struct opforge_status {
  int32_t code;
  const char *message; /* UTF-8, never null, and valid as long as the library is in the process */
} opforge_status;

#endif

// Stands in for libcuda. It runs no kernel, and notes on standard error how each is started.
// $DRIVER names what it lacks.
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int is_capturing;

static int lacks(const char *what) { return strcmp(getenv("DRIVER"), what) == 0; }
static int noted(const char *call) { return fprintf(stderr, "%s\n", call) < 0; }
static int handle(void **made) { return *made = &is_capturing, 0; }

#define SUCCEEDS(name) int name(void) { return 0; }
#define MAKES(name) int name(void **made) { return handle(made); }
SUCCEEDS(cuCtxSetCurrent) SUCCEEDS(cuCtxSynchronize) SUCCEEDS(cuDevicePrimaryCtxRelease_v2) SUCCEEDS(cuModuleUnload)
SUCCEEDS(cuStreamSynchronize) SUCCEEDS(cuStreamDestroy_v2) SUCCEEDS(cuFuncSetAttribute) SUCCEEDS(cuGraphDestroy)
SUCCEEDS(cuGraphExecDestroy)
MAKES(cuDevicePrimaryCtxRetain) MAKES(cuCtxGetCurrent) MAKES(cuStreamCreate) MAKES(cuModuleLoadDataEx)
MAKES(cuModuleGetFunction) MAKES(cuGraphInstantiateWithFlags)

int cuDriverGetVersion(int *version) { return *version = lacks("version") ? 11080 : 13000, 0; }
int cuInit(void) { return lacks("device") ? 100 : 0; }
int cuDeviceGet(int *device) { return *device = 0; }
int cuGetErrorString(int error, const char **text) { return *text = "a fault", error < 0; }

// Attribute 75 is the major number of the compute capability.
int cuDeviceGetAttribute(int *value, int attribute) { return *value = attribute != 75 ? 0 : lacks("chip") ? 7 : 8, 0; }

int cuMemAlloc_v2(void **address, size_t bytes) {
  if (lacks("memory") && bytes > 1 << 20) return 2;
  return noted("allocate"), *address = aligned_alloc(256, bytes), memset(*address, 0, bytes), 0;
}
int cuMemFree_v2(void *address) { return free(address), noted("free"); }
int cuMemcpyHtoDAsync_v2(void *to, const void *from, size_t bytes) { return memcpy(to, from, bytes), 0; }
int cuMemcpyDtoHAsync_v2(void *to, const void *from, size_t bytes) { return memcpy(to, from, bytes), 0; }

int cuLaunchKernelEx(void) { return noted(is_capturing ? "capture" : "launch"); }
int cuStreamBeginCapture_v2(void) { return is_capturing = 1, 0; }
int cuStreamEndCapture(void *stream, void **graph) { return is_capturing = !stream, handle(graph); }
int cuGraphLaunch(void) { return noted("replay"); }

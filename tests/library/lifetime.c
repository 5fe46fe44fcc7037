// Opens and closes a library, with and without unloading its model, and calls it in the child of a fork.

#include "layer.h"
#include <dirent.h>
#include <dlfcn.h>
#include <sys/wait.h>
#include <unistd.h>

#define FUNCTION(name) ((__typeof__(name) *)dlsym(library, #name))

static const char *const PATH = "./layer-api.so";

static int thread_count(void) {
  DIR *tasks = opendir("/proc/self/task");
  int count = 0;
  for (struct dirent *task; (task = readdir(tasks));) count += task->d_name[0] != '.';
  closedir(tasks);
  return count;
}

static void call(void *library, layer_api_model *model) {
  const opforge_tensor *results;
  EXPECT(call_layer(FUNCTION(layer_api_run), model, 1, 200, 5, &results).code == OPFORGE_OK);
  expect_product(results, 1, 200, 5);
  FUNCTION(layer_api_release)(results);
}

static void call_in_a_child(void *library, layer_api_model *model) {
  int status;
  if (fork() == 0) {
    call(library, model);
    FUNCTION(layer_api_unload)(model);
    exit(0);
  }
  EXPECT(wait(&status) > 0 && status == 0);
}

int main(void) {
  // A thread that is never stopped ends the test here.
  alarm(600);
  for (int round = 0; round < 6; round++) {
    void *library = dlopen(PATH, RTLD_NOW);
    layer_api_model *model;
    EXPECT(library && FUNCTION(layer_api_load)(4, &model).code == OPFORGE_OK && thread_count() == 4);
    call(library, model);
    if (round < 2) call_in_a_child(library, model);
    if (round % 2) FUNCTION(layer_api_unload)(model);
    EXPECT(dlclose(library) == 0 && dlopen(PATH, RTLD_NOW | RTLD_NOLOAD) == NULL);
    // The system lists a thread for a moment after it has been joined.
    while (thread_count() > 1) usleep(1000);
  }
}

/* A tensor program that opforge has compiled. Link with the file beside this one.
 *
@PORTS@
 */
#ifndef @UPPER@_OPFORGE_H
#define @UPPER@_OPFORGE_H

@TYPES@
#ifdef __cplusplus
extern "C" {
#endif

#define @UPPER@_INPUT_COUNT @INPUT_COUNT@
#define @UPPER@_RESULT_COUNT @RESULT_COUNT@

/* The packed weights, the threads and the buffers of the program. */
typedef struct @NAME@_model @NAME@_model;

/* Packs the weights and starts the threads. A call uses up to `threads` of them, counting its own; 0 means one for
 * each core. If it fails, `*model` is null. */
opforge_status @NAME@_load(int threads, @NAME@_model **model);

/* Runs the program. Any number of threads may do so at once with one model. The inputs are checked, are never written
 * to, and are not needed afterwards. `*results` gets an array of the results, or null if it fails. */
opforge_status @NAME@_run(
    @NAME@_model *model, const opforge_tensor *inputs, size_t input_count, const opforge_tensor **results);

/* Gives back the results of one call, with their shapes and elements. Until then they stay as they are, even if the
 * model is unloaded. Null is ignored. */
void @NAME@_release(const opforge_tensor *results);

/* Stops the threads and frees the model, on which no call may be running. Null is ignored. */
void @NAME@_unload(@NAME@_model *model);

#ifdef __cplusplus
}
#endif

#endif

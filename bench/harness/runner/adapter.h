/* The one interface to a contender. Its program is linked from its own code, an adapter that fills
 * in this struct, and the runner (this folder), which calls the adapter as snakebench asks. */
#ifndef SNAKEBENCH_ADAPTER_H
#define SNAKEBENCH_ADAPTER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* A batch of inputs is copied into slots, which are numbered from 0. */
enum { SNAKEBENCH_SLOTS = 256 };

struct snakebench_adapter {
    /* Chooses the contender, and gives the address of its code, or 0 if there is no such one. */
    uintptr_t (*select)(const char *problem, const char *name);

    /* Copies an input into a slot. This is not timed. */
    void (*load)(uint32_t slot, const void *bytes, int32_t size);

    /* Readies the first `count` slots for their calls, and says whether that took any work. It is
     * timed apart from the calls. */
    bool (*prepare)(uint32_t count);

    /* The timed part: makes one call on each of the first `count` slots. It increments `*answered`
     * after each call, so that snakebench knows on which input a crash or a hang happened. */
    void (*run)(uint32_t count, volatile uint32_t *answered);

    /* The answer of the call on a slot. This is not timed. It may say what is wrong, in words that
     * complete "NAME ...". */
    int32_t (*answer)(uint32_t slot, char *complaint, uint32_t room);
    /* These two are optional. The first follows the loading of each batch. It builds what many
     * calls share, if that is due, and says whether it was. It is timed apart. The second comes
     * last of all. */
    bool (*set_up)(uint32_t count);
    void (*tear_down)(void);
};

/* Memory for a copy of an input. It starts zeroed. */
struct snakebench_buffer {
    char *bytes;
    size_t length, capacity;
};

#pragma GCC visibility push(default)

/* Makes the buffer this long, on a 64-byte boundary, and gives its bytes, whose values are unknown.
 * They do not come from malloc, so the heap is the contender's alone. */
void *snakebench_resize(struct snakebench_buffer *buffer, size_t length);

/* Adds a value to the mean of a metric. Gives NULL, or a sentence on why it cannot be kept. */
const char *snakebench_add_metric(const char *name, double value);

/* Names the user's function that is about to run outside a call, so that snakebench can blame it
 * for a crash or a hang. Give "" once it has returned. */
void snakebench_enter(const char *function);

/* Whether the user's own checking code must stay out of this process. What it allocates would
 * change the heap of the timed calls: once glibc has freed one large block, it keeps more pages. */
bool snakebench_skips_own_checks(void);

/* Serves snakebench until that ends the process. */
int snakebench_serve(const struct snakebench_adapter *adapter);

/* An adapter defines this. The program starts here, so the user's code may have its own `main`. */
__attribute__((used)) int __wrap_main(void);

#pragma GCC visibility pop

#ifdef __cplusplus
}
#endif

#endif

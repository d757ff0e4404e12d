/* What the adapters of C and C++ solutions share. Each defines these two functions. */
#include "adapter.h"

static void snakebench_load(uint32_t slot, const void *bytes, int32_t size);
static int32_t snakebench_call(uint32_t slot);

static int32_t snakebench_answers[SNAKEBENCH_SLOTS];

static void snakebench_run(uint32_t count, volatile uint32_t *answered) {
    for (uint32_t slot = 0, done = *answered; slot < count; slot++) {
        snakebench_answers[slot] = snakebench_call(slot);
        *answered = ++done;
    }
}

static uintptr_t snakebench_select(const char *problem, const char *name) {
    (void)problem, (void)name;
    return (uintptr_t)snakebench_run;
}

static int32_t snakebench_answer(uint32_t slot, char *complaint, uint32_t room) {
    (void)complaint, (void)room;
    return snakebench_answers[slot];
}

int __wrap_main(void) {
    static const struct snakebench_adapter adapter = {
        snakebench_select, snakebench_load, NULL, snakebench_run, snakebench_answer, NULL, NULL};
    return snakebench_serve(&adapter);
}

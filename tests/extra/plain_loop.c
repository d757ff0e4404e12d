/* A hand-written timing loop over fresh inputs, to hold the instrument against. Link it with a
 * problem's file. It prints each variant's time per unit, and its speed-up over the first. */
#include <snakebench/problem.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { MOST_TASKS = 256, MOST_VARIANTS = 64 };

static void *zeros(size_t bytes) {
    return memset(aligned_alloc(64, (bytes / 64 + 1) * 64), 0, bytes);
}

void *snakebench_input(snakebench_task *task, size_t bytes) {
    return task->input = zeros(task->input_bytes = bytes);
}

void *snakebench_output(snakebench_task *task, size_t bytes) {
    return task->output = zeros(task->output_bytes = bytes);
}

uint64_t snakebench_random(snakebench_task *task) {
    (void)task;
    return (uint64_t)random() << 33 ^ (uint64_t)random() << 11 ^ (uint64_t)random();
}

static double nanoseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return 1e9 * (double)now.tv_sec + (double)now.tv_nsec;
}

/* Small inputs go several at a time, or the clock would be most of it. */
static double time_per_unit(const snakebench_variant *variant, int64_t size) {
    snakebench_task tasks[MOST_TASKS];
    size_t count = 0;
    for (size_t bytes = 0; count < MOST_TASKS && bytes < 50000;
         bytes += tasks[count++].input_bytes) {
        tasks[count] = (snakebench_task){.size = size, .units = size};
        snakebench_the_problem.families->draw(&tasks[count]);
        if (variant->prepare)
            variant->prepare(&tasks[count]);
    }
    const double started = nanoseconds();
    for (size_t index = 0; index < count; index++)
        variant->run(&tasks[index]);
    const double each = (nanoseconds() - started) / (double)count / (double)tasks->units;
    for (size_t index = 0; index < count; index++) {
        if (variant->release)
            variant->release(&tasks[index]);
        free(tasks[index].input);
        free(tasks[index].output);
    }
    return each;
}

int main(void) {
    const snakebench_variant *variants = snakebench_the_problem.variants;
    for (const int64_t *size = snakebench_the_problem.sizes; *size; size++) {
        double sums[MOST_VARIANTS] = {0};
        int turns = 0;
        const double end = nanoseconds() + 2e9;
        for (; nanoseconds() < end || turns < 6; turns++)
            for (size_t index = 0; variants[index].run; index++)
                sums[index] += time_per_unit(&variants[index], *size);
        for (size_t index = 0; variants[index].run; index++)
            printf("n=%-9lld %-12s %8.3f ns %6.2fx\n", (long long)*size, variants[index].name,
                   sums[index] / turns, sums[0] / sums[index]);
    }
}

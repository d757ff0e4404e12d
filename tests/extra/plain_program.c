/* Usage: cc -O2 -Iinclude PROBLEM.c plain_program.c && ./a.out VARIANT SIZE
 *
 * An ordinary program, to hold snakebench against. It calls one variant on fresh inputs of the
 * first family, and prints the mean nanoseconds of a call by the wall clock. Its own memory comes
 * from mmap, so that the heap is the variant's alone. */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <snakebench/problem.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <time.h>

enum { MOST_TASKS = 256, BATCH_BYTES = 100000, WARM_BATCHES = 3, LEAST_BATCHES = 8 };

/* In nanoseconds. Batches grow until they last the first time. One that lasts the last needs no
 * warm-up, and no second try. */
static const double batch_time = 2e5, whole_time = 2e8, long_time = 5e8;

static char *arena;
static size_t used;

static void *take(size_t bytes) {
    char *block = arena + used;
    used += (bytes + 63) / 64 * 64;
    return memset(block, 0, bytes);
}

void *snakebench_input(snakebench_task *task, size_t bytes) {
    return task->input = take(task->input_bytes = bytes);
}

void *snakebench_output(snakebench_task *task, size_t bytes) {
    return task->output = take(task->output_bytes = bytes);
}

uint64_t snakebench_random(snakebench_task *task) {
    static uint64_t state;
    (void)task;
    uint64_t bits = state += 0x9e3779b97f4a7c15;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
    return bits ^ bits >> 31;
}

static double nanoseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return 1e9 * (double)now.tv_sec + (double)now.tv_nsec;
}

/* Makes up to `*count` calls, says how many they were, and gives their time. */
static double time_batch(const snakebench_variant *variant, int64_t size, int *count) {
    static snakebench_task tasks[MOST_TASKS];
    int ready = 0;
    for (used = 0; ready < *count && used < BATCH_BYTES; ready++) {
        tasks[ready] = (snakebench_task){.size = size, .units = size};
        snakebench_the_problem.families->draw(&tasks[ready]);
        if (variant->prepare)
            variant->prepare(&tasks[ready]);
    }
    const double before = nanoseconds();
    for (int at = 0; at < ready; at++)
        tasks[at].result = variant->run(&tasks[at]);
    const double taken = nanoseconds() - before;
    for (int at = 0; variant->release && at < ready; at++)
        variant->release(&tasks[at]);
    *count = ready;
    return taken;
}

int main(int count, char **words) {
    const snakebench_variant *variant = snakebench_the_problem.variants;
    while (count == 3 && variant->name && strcmp(variant->name, words[1]) != 0)
        variant++;
    if (count != 3 || !variant->name) {
        fprintf(stderr, "Usage: %s VARIANT SIZE\n", words[0]);
        return 2;
    }
    arena = mmap(NULL, (size_t)1 << 32, PROT_READ | PROT_WRITE,
                 MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    double total = 0, calls = 0, end = 0;
    for (int batch = 0, most = 1; batch < LEAST_BATCHES || nanoseconds() < end; batch++) {
        int made = most;
        const double taken = time_batch(variant, strtoll(words[2], NULL, 10), &made);
        if (batch >= WARM_BATCHES || taken > long_time) {
            total += taken;
            calls += made;
        }
        if (taken > long_time)
            break;
        end = batch ? end : nanoseconds() + whole_time;
        most *= taken < batch_time && most < MOST_TASKS ? 2 : 1;
    }
    printf("%.2f\n", total / calls);
}

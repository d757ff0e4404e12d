/* Usage: cc -O2 -Iinclude PROBLEM.c plain_program.c && ./a.out VARIANT SIZE [FILE]
 *
 * An ordinary program, to hold snakebench against. It calls one variant on fresh inputs of the
 * first family, or on copies of the first SIZE bytes of a file. It prints the mean nanoseconds of a
 * call by the wall clock. Its own memory comes from mmap, so that the heap is the variant's alone.
 */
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
static size_t used, kept;     /* the common input comes first, and is kept */
static snakebench_task model; /* with that input, and the variant's fixture */
static FILE *file;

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

void *snakebench_common(snakebench_task *task, size_t bytes) {
    void *zeros = take(task->common_bytes = bytes);
    task->common = zeros;
    return zeros;
}

void snakebench_metric(snakebench_task *task, const char *name, double value) {
    (void)task, (void)name, (void)value;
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

static void draw(snakebench_task *task) {
    *task = model;
    if (!file) {
        snakebench_the_problem.families->draw(task);
        return;
    }
    rewind(file);
    if (fread(snakebench_input(task, (size_t)task->size), (size_t)task->size, 1, file) != 1)
        abort();
    snakebench_the_problem.load(task);
}

/* Makes up to `*count` calls, says how many they were, and gives their time. */
static double time_batch(const snakebench_variant *variant, int *count) {
    static snakebench_task tasks[MOST_TASKS];
    int ready = 0;
    for (used = kept; ready < *count && used - kept < BATCH_BYTES; ready++) {
        draw(&tasks[ready]);
        if (variant->prepare)
            variant->prepare(&tasks[ready]);
    }
    const double before = nanoseconds();
    for (int at = 0; at < ready; at++)
        tasks[at].result = variant->run(&tasks[at]);
    const double taken = nanoseconds() - before;
    static bool is_checked; /* once, as a check may change the heap for good */
    if (!is_checked && variant->check && !variant->check(tasks))
        abort();
    is_checked = true;
    for (int at = 0; variant->release && at < ready; at++)
        variant->release(&tasks[at]);
    *count = ready;
    return taken;
}

int main(int count, char **words) {
    const snakebench_variant *variant = snakebench_the_problem.variants;
    while (count >= 3 && variant->name && strcmp(variant->name, words[1]) != 0)
        variant++;
    if (count < 3 || !variant->name || (count > 3 && !(file = fopen(words[3], "rb")))) {
        fprintf(stderr, "Usage: %s VARIANT SIZE [FILE]\n", words[0]);
        return 2;
    }
    arena = mmap(NULL, (size_t)1 << 32, PROT_READ | PROT_WRITE,
                 MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    model.size = model.units = strtoll(words[2], NULL, 10);
    if (!file && snakebench_the_problem.families->draw_common)
        snakebench_the_problem.families->draw_common(&model);
    if (variant->set_up)
        variant->set_up(&model);
    kept = used;
    double total = 0, calls = 0, end = 0;
    for (int batch = 0, most = 1; batch < LEAST_BATCHES || nanoseconds() < end; batch++) {
        int made = most;
        const double taken = time_batch(variant, &made);
        if (batch >= WARM_BATCHES || taken > long_time) {
            total += taken;
            calls += made;
        }
        if (taken > long_time)
            break;
        end = batch ? end : nanoseconds() + whole_time;
        most *= taken < batch_time && most < MOST_TASKS ? 2 : 1;
    }
    if (variant->tear_down)
        variant->tear_down(&model);
    printf("%.2f\n", total / calls);
}

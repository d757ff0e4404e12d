/* The part of the adapter of a user's problem that makes tasks: their buffers, their random
 * numbers, and the common input and the fixture that many of them share. */
#include <inttypes.h>
#include <snakebench/problem.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "adapter.h"
#include "problem_jobs.h"

#define PROBLEM snakebench_the_problem

/* The user's code may overwrite `task`, so the slot keeps its own record of the buffers. */
struct slot {
    snakebench_task task;
    struct snakebench_buffer input, output;
    uint64_t random;
    const struct record *record;
};

static struct slot drawn; /* that `draw` or `load` works on */

/* Each process draws the common input for itself. It holds one at a time. */
static struct {
    struct slot slot; /* whose `input` is the common input */
    struct common_key key;
    uint64_t hash;
    const snakebench_variant *owner; /* of the fixture; NULL until one has been set up */
} common;

/* The bytes that each may ask for. They are 0 outside `draw` and `load`, and outside `draw_common`.
 */
static uint64_t room_to_draw, room_for_common;

/* What an abort leaves on stderr reaches the user. */
static void require(bool holds, const char *otherwise) {
    if (holds)
        return;
    fprintf(stderr, "%s\n", otherwise);
    abort();
}

/* SplitMix64. The input that a seed gives depends on it, so it must not change. */
static uint64_t next_random(uint64_t *state) {
    uint64_t bits = *state += UINT64_C(0x9e3779b97f4a7c15);
    bits = (bits ^ (bits >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ (bits >> 27)) * UINT64_C(0x94d049bb133111eb);
    return bits ^ (bits >> 31);
}

uint64_t snakebench_random(snakebench_task *task) {
    return next_random(&((struct slot *)task)->random);
}

static void *give_buffer(struct snakebench_buffer *buffer, size_t bytes, size_t used,
                         uint64_t room) {
    if (bytes > room || used > room - bytes) {
        fprintf(stderr, TOO_LARGE " %.0f MiB, and memory has room for one of %" PRIu64 " MiB\n",
                ((double)bytes + (double)used) / (1 << 20), room >> 20);
        abort();
    }
    return memset(snakebench_resize(buffer, bytes), 0, bytes);
}

void *snakebench_input(snakebench_task *task, size_t bytes) {
    require(room_to_draw > 0, "Only `draw` and `load` may call snakebench_input.");
    task->input_bytes = bytes;
    return task->input = give_buffer(&drawn.input, bytes, drawn.output.length, room_to_draw);
}

void *snakebench_output(snakebench_task *task, size_t bytes) {
    require(room_to_draw > 0, "Only `draw` and `load` may call snakebench_output.");
    task->output_bytes = bytes;
    return task->output = give_buffer(&drawn.output, bytes, drawn.input.length, room_to_draw);
}

void *snakebench_common(snakebench_task *task, size_t bytes) {
    require(room_for_common > 0, "Only `draw_common` may call snakebench_common.");
    void *zeros = give_buffer(&common.slot.input, bytes, 0, room_for_common);
    task->common_bytes = bytes;
    task->common = zeros;
    return zeros;
}

/* A family is found by its name, as an earlier revision may list them in another order. */
static const snakebench_family *family_of(uint64_t name_hash) {
    for (const snakebench_family *family = PROBLEM.families; family->name; family++)
        if (hash_bytes(family->name, strlen(family->name)) == name_hash)
            return family;
    return NULL;
}

static void call_on_fixture(const char *name, void (*function)(snakebench_task *task)) {
    snakebench_enter(name);
    function(&common.slot.task);
    snakebench_enter("");
}

static void tear_down(void) {
    if (common.owner && common.owner->tear_down)
        call_on_fixture("tear_down", common.owner->tear_down);
    common.owner = NULL;
}

/* Draws the common input of this key, unless that is the one that the process holds. */
static void use_common(struct common_key key, uint64_t room) {
    if (memcmp(&key, &common.key, sizeof key) == 0)
        return;
    const snakebench_family *family = family_of(key.family);
    snakebench_task *task = &common.slot.task;
    tear_down();
    common.key = key;
    common.slot.random = next_random(&(uint64_t){~key.seed});
    *task = (snakebench_task){.size = key.size, .units = key.size};
    room_for_common = room;
    if (family && family->draw_common)
        family->draw_common(task);
    room_for_common = 0;
    common.hash = hash_bytes(task->common, task->common_bytes);
}

/* Gives the variant its fixture on that input, and says whether that took any work. */
static bool set_up_once(const snakebench_variant *variant) {
    const bool is_due = !common.owner && variant->set_up;
    common.owner = variant;
    if (is_due)
        call_on_fixture("set_up", variant->set_up);
    return is_due;
}

/* Readies a slot that has its input for a call. The junk differs from seed to seed, so that a byte
 * which is left unwritten cannot be right by luck each time. */
static void begin_task(struct slot *slot, const struct record *record) {
    slot->random = ~record->seed;
    char *output = snakebench_resize(&slot->output, record->output_bytes);
    const uint64_t junk = next_random(&slot->random);
    size_t at = 0;
    for (; at + sizeof junk <= record->output_bytes; at += sizeof junk)
        memcpy(output + at, &(uint64_t){junk + at * UINT64_C(0x0123456789abcdef)}, sizeof junk);
    memcpy(output + at, &junk, record->output_bytes - at);
    slot->task = (snakebench_task){.size = record->key.size,
                                   .units = record->units,
                                   .input = slot->input.bytes,
                                   .output = output,
                                   .input_bytes = record->input_bytes,
                                   .output_bytes = record->output_bytes,
                                   .common = common.slot.task.common,
                                   .common_bytes = common.slot.task.common_bytes,
                                   .fixture = common.slot.task.fixture};
}

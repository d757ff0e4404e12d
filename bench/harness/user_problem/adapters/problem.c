/* The adapter of a user's problem. It is compiled with the user's file, by the same compiler. */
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

static const snakebench_variant *selected; /* NULL for jobs */
static struct slot slots[SNAKEBENCH_SLOTS], drawn;
static const struct job *jobs[SNAKEBENCH_SLOTS];
static uint64_t room_to_draw; /* 0 outside `draw` */

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + 1e-9 * (double)time.tv_nsec;
}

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

static void *give_buffer(struct snakebench_buffer *buffer, const struct snakebench_buffer *other,
                         size_t bytes) {
    require(room_to_draw > 0, "Only `draw` may call snakebench_input and snakebench_output.");
    if (bytes > room_to_draw || other->length > room_to_draw - bytes) {
        fprintf(stderr, TOO_LARGE " %.0f MiB, and memory has room for one of %" PRIu64 " MiB\n",
                ((double)bytes + (double)other->length) / (1 << 20), room_to_draw >> 20);
        abort();
    }
    return memset(snakebench_resize(buffer, bytes), 0, bytes);
}

void *snakebench_input(snakebench_task *task, size_t bytes) {
    task->input_bytes = bytes;
    return task->input = give_buffer(&drawn.input, &drawn.output, bytes);
}

void *snakebench_output(snakebench_task *task, size_t bytes) {
    task->output_bytes = bytes;
    return task->output = give_buffer(&drawn.output, &drawn.input, bytes);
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
    slot->task = (snakebench_task){.size = record->size,
                                   .units = record->units,
                                   .input = slot->input.bytes,
                                   .output = output,
                                   .input_bytes = record->input_bytes,
                                   .output_bytes = record->output_bytes};
}

static void put(const struct job *job, const void *bytes, size_t length, off_t place) {
    for (ssize_t written = 0; length > 0; length -= (size_t)written, place += written) {
        require((written = pwrite(job->descriptor, bytes, length, place)) > 0,
                "There is no memory for the inputs.");
        bytes = (const char *)bytes + written;
    }
}

static void copy_text(char *to, const char *from) {
    snprintf(to, TEXT_SIZE, "%s", from ? from : "");
}

static void declare(const struct job *job) {
    static struct declaration all;
    copy_text(all.name, PROBLEM.name);
    copy_text(all.description, PROBLEM.description);
    copy_text(all.unit, PROBLEM.unit);
    memcpy(all.sizes, PROBLEM.sizes, sizeof all.sizes);
    all.least_size = PROBLEM.least_size;
    all.has_agree = PROBLEM.agree != NULL;
    all.too_many_sizes = PROBLEM.sizes[MOST_SIZES] != 0;
    all.too_many_families =
        PROBLEM.families[MOST_FAMILIES].name || PROBLEM.families[MOST_FAMILIES].draw;
    all.too_many_variants =
        PROBLEM.variants[MOST_VARIANTS].name || PROBLEM.variants[MOST_VARIANTS].run;
    for (size_t index = 0; index < MOST_FAMILIES; index++) {
        copy_text(all.families[index].name, PROBLEM.families[index].name);
        copy_text(all.families[index].description, PROBLEM.families[index].description);
        all.families[index].has_function = PROBLEM.families[index].draw != NULL;
    }
    for (size_t index = 0; index < MOST_VARIANTS; index++) {
        const snakebench_variant *variant = &PROBLEM.variants[index];
        copy_text(all.variants[index].name, variant->name);
        copy_text(all.variants[index].description, variant->description);
        copy_text(all.variants[index].choices, variant->choices);
        all.variants[index].has_function = variant->run != NULL;
        all.variants[index].has_prepare = variant->prepare || variant->release;
        all.variants[index].runs_here = !variant->runs_here || variant->runs_here();
    }
    put(job, &all, sizeof all, 0);
}

/* `draw` need not ask for a buffer, and may use only the start of one. */
static bool is_given(const void *bytes, size_t length, const struct snakebench_buffer *buffer) {
    return length <= buffer->length && (bytes == buffer->bytes || (!bytes && !buffer->length));
}

static void draw(const struct job *job) {
    snakebench_resize(&drawn.input, 0);
    snakebench_resize(&drawn.output, 0);
    drawn.task = (snakebench_task){.size = job->size, .units = job->size};
    drawn.random = next_random(&(uint64_t){job->seed});
    room_to_draw = job->most_bytes;
    PROBLEM.families[job->family].draw(&drawn.task);
    room_to_draw = 0;
    const snakebench_task *task = &drawn.task;
    require(is_given(task->input, task->input_bytes, &drawn.input) &&
                is_given(task->output, task->output_bytes, &drawn.output),
            BROKEN_RULE "take its buffers from snakebench_input and snakebench_output.");
    require(task->units > 0, BROKEN_RULE "leave `units` above 0.");
}

static bool differs_from_file(const struct job *job, const char *bytes, size_t length,
                              off_t place) {
    static char part[1 << 16];
    for (size_t at = 0; at < length; at += sizeof part) {
        const size_t count = length - at < sizeof part ? length - at : sizeof part;
        if (pread(job->descriptor, part, count, place + (off_t)at) != (ssize_t)count ||
            memcmp(part, bytes + at, count) != 0)
            return true;
    }
    return false;
}

static void answer(const struct job *job, struct record *record, off_t place) {
    const snakebench_variant *first = PROBLEM.variants;
    const char *input = drawn.input.bytes;
    const off_t input_place = place + (off_t)sizeof *record;
    put(job, input, record->input_bytes, input_place);
    begin_task(&drawn, record);
    const double started = now();
    if (first->prepare)
        first->prepare(&drawn.task);
    drawn.task.result = record->result = first->run(&drawn.task);
    record->seconds = now() - started;
    record->input_changed = differs_from_file(job, input, record->input_bytes, input_place);
    put(job, drawn.output.bytes, record->output_bytes, place + (off_t)record_output_offset(record));
    if (record->input_changed)
        put(job, input, record->input_bytes, place + (off_t)record_changed_offset(record));
    if (first->release)
        first->release(&drawn.task);
}

/* Records are written one after another. The descriptor's offset marks the end of the last one. */
static void do_job(const struct job *job) {
    if (job->kind == JOB_DECLARE || job->kind == JOB_DRAW) {
        (job->kind == JOB_DECLARE ? declare : draw)(job);
        return;
    }
    const off_t place = lseek(job->descriptor, 0, SEEK_CUR);
    struct record record = {.size = job->size,
                            .units = drawn.task.units,
                            .seed = job->seed,
                            .input_bytes = drawn.task.input_bytes,
                            .output_bytes = drawn.task.output_bytes};
    if (job->kind == JOB_ANSWER)
        answer(job, &record, place);
    put(job, &record, sizeof record, place);
    lseek(job->descriptor,
          (off_t)(job->kind == JOB_ANSWER ? record_length(&record) : sizeof record), SEEK_CUR);
}

static int64_t do_nothing(snakebench_task *task) {
    (void)task;
    return 0;
}

static const snakebench_variant empty_call = {.run = do_nothing};

static uintptr_t select_variant(const char *problem, const char *name) {
    (void)problem;
    selected = NULL;
    if (strcmp(name, CONTROL_NAME) == 0 || strcmp(name, "(" CONTROL_NAME ")") == 0)
        selected = PROBLEM.variants;
    if (strcmp(name, EMPTY_CALL_NAME) == 0 || strcmp(name, "(" EMPTY_CALL_NAME ")") == 0)
        selected = &empty_call;
    for (size_t index = 0; *name && index < MOST_VARIANTS; index++)
        if (PROBLEM.variants[index].name && strcmp(PROBLEM.variants[index].name, name) == 0)
            selected = &PROBLEM.variants[index];
    return selected ? (uintptr_t)selected->run : strcmp(name, JOBS) == 0 ? (uintptr_t)do_job : 0;
}

static void load(uint32_t index, const void *bytes, int32_t size) {
    (void)size;
    if (!selected) {
        jobs[index] = bytes;
        return;
    }
    struct slot *slot = &slots[index];
    const struct record *record = slot->record = bytes;
    memcpy(snakebench_resize(&slot->input, record->input_bytes), record + 1, record->input_bytes);
    begin_task(slot, record);
}

static bool prepare(uint32_t count) {
    if (!selected || !selected->prepare)
        return false;
    for (uint32_t index = 0; index < count; index++)
        selected->prepare(&slots[index].task);
    return true;
}

static void run(uint32_t count, volatile uint32_t *answered) {
    uint32_t done = *answered;
    if (!selected) {
        for (uint32_t index = 0; index < count; index++) {
            do_job(jobs[index]);
            *answered = ++done;
        }
        return;
    }
    int64_t (*const call)(snakebench_task * task) = selected->run;
    for (struct slot *slot = slots; slot < slots + count; slot++) {
        slot->task.result = call(&slot->task);
        *answered = ++done;
    }
}

/* Completes "NAME ..." with the first byte that differs, or returns false. */
static bool tell_difference(const char *name, const struct snakebench_buffer *got,
                            const void *expected, char *text, size_t room) {
    if (memcmp(got->bytes, expected, got->length) == 0)
        return false;
    size_t at = 0;
    while (got->bytes[at] == ((const char *)expected)[at])
        at++;
    snprintf(text, room, "left byte %zu of the %s as 0x%02x instead of 0x%02x", at, name,
             (uint8_t)got->bytes[at], ((const uint8_t *)expected)[at]);
    return true;
}

static bool is_wrong(const struct slot *slot, char *text, size_t room) {
    const struct record *record = slot->record;
    char *start = (char *)record;
    const snakebench_task expected = {
        .size = record->size,
        .units = record->units,
        .input = start + (record->input_changed ? record_changed_offset(record) : sizeof *record),
        .output = start + record_output_offset(record),
        .input_bytes = record->input_bytes,
        .output_bytes = record->output_bytes,
        .result = record->result};
    if (PROBLEM.agree && PROBLEM.agree(&expected, &slot->task))
        return false;
    const size_t used = PROBLEM.agree ? (size_t)snprintf(text, room, "failed `agree`, and ") : 0;
    if (slot->task.result != expected.result) {
        snprintf(text + used, room - used, "returned %" PRId64 " instead of %" PRId64,
                 slot->task.result, expected.result);
        return true;
    }
    if (tell_difference("output", &slot->output, expected.output, text + used, room - used) ||
        tell_difference("input", &slot->input, expected.input, text + used, room - used))
        return true;
    if (PROBLEM.agree)
        snprintf(text + used, room - used, "left the same bytes as the first variant");
    return PROBLEM.agree != NULL;
}

/* The right answer is always 0, which says that the call agreed with the first variant. */
static int32_t check(uint32_t index, char *complaint, uint32_t room) {
    if (!selected || selected == &empty_call)
        return 0;
    const bool wrong = is_wrong(&slots[index], complaint, room);
    if (selected->release)
        selected->release(&slots[index].task);
    return wrong;
}

int __wrap_main(void) {
    static const struct snakebench_adapter adapter = {select_variant, load, prepare, run, check};
    return snakebench_serve(&adapter);
}

/* Questions about a run in memory, and changes to its rows. */
#include "bench/results/run.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "bench/results/files.h"
#include "bench/support/arena.h"
#include "bench/support/path.h"

const char *const measurement_names[MEASUREMENT_KINDS] = {"solve", "process", "counts"};

/* Any kind of row, seen through the key that it starts with. */
struct rows {
    char *items;
    size_t count, size;
};

static struct rows rows_of(const struct run *run, enum measurement measurement) {
    if (measurement == MEASURE_SOLVE)
        return (struct rows){(char *)run->timings, run->timing_count, sizeof *run->timings};
    if (measurement == MEASURE_PROCESS)
        return (struct rows){(char *)run->process_times, run->process_time_count,
                             sizeof *run->process_times};
    return (struct rows){(char *)run->counts, run->count_count, sizeof *run->counts};
}

int row_key_compare(const void *left, const void *right) {
    const struct row_key *one = left, *other = right;
    if (one->workload != other->workload)
        return one->workload < other->workload ? -1 : 1;
    if (one->variant != other->variant)
        return one->variant < other->variant ? -1 : 1;
    return (one->number > other->number) - (one->number < other->number);
}

void run_sort(struct run *run) {
    for (enum measurement measurement = 0; measurement < MEASUREMENT_KINDS; measurement++) {
        const struct rows rows = rows_of(run, measurement);
        if (rows.count)
            qsort(rows.items, rows.count, rows.size, row_key_compare);
    }
    if (run->stop_count)
        qsort(run->stops, run->stop_count, sizeof *run->stops, row_key_compare);
}

#define ANY SIZE_MAX

static void forget(struct run *run, enum measurement measurement, size_t workload, size_t variant,
                   size_t number) {
    size_t *const counts[MEASUREMENT_KINDS] = {&run->timing_count, &run->process_time_count,
                                               &run->count_count};
    const struct rows rows = rows_of(run, measurement);
    size_t kept = 0;
    for (size_t index = 0; index < rows.count; index++) {
        const struct row_key *key = (const void *)(rows.items + index * rows.size);
        if (key->workload != workload || (variant != ANY && key->variant != variant) ||
            (number != ANY && key->number != number))
            memmove(rows.items + kept++ * rows.size, key, rows.size);
    }
    *counts[measurement] = kept;
}

void run_forget_step(struct run *run, struct run_step step) {
    forget(run, step.measurement, step.workload, ANY, step.round ? step.round : ANY);
}

void run_forget_variant(struct run *run, size_t workload, size_t variant) {
    for (enum measurement measurement = 0; measurement < MEASUREMENT_KINDS; measurement++)
        forget(run, measurement, workload, variant, ANY);
}

const char *run_process_name(const struct run_variant *variant) {
    return variant->role == ROLE_YARDSTICK ? PROCESS_FLOOR : variant->name;
}

const char *machine_identity(const struct machine *machine) {
    return text_format("%s, %d cores, %" PRId64 "/%" PRId64 "/%" PRId64 " KiB of cache, %s%s",
                       machine->cpu, machine->cores, machine->l1_bytes / 1024,
                       machine->l2_bytes / 1024, machine->l3_bytes / 1024, machine->system,
                       machine->avx2 ? ", AVX2" : "");
}

const char *run_input_path(const struct run *run, const char *file) {
    return path_join(path_join(run->folder, "inputs"), file);
}

size_t run_variant_index(const struct run *run, const char *puzzle, const char *name) {
    size_t index = 0;
    while (index < run->variant_count && (strcmp(run->variants[index].puzzle, puzzle) != 0 ||
                                          strcmp(run->variants[index].name, name) != 0))
        index++;
    return index;
}

const struct stop *run_find_stop(const struct run *run, size_t workload, size_t variant) {
    for (size_t index = 0; index < run->stop_count; index++)
        if (run->stops[index].key.workload == workload && run->stops[index].key.variant == variant)
            return &run->stops[index];
    return NULL;
}

static void add_steps(const struct run *run, enum measurement measurement, uint32_t round,
                      struct run_step **steps, size_t *count) {
    for (size_t workload = 0; workload < run->workload_count; workload++)
        if (run->workloads[workload].planned[measurement].count)
            APPEND(*steps, *count, (struct run_step){measurement, workload, round});
}

/* Each round visits every workload, so that drift falls on all alike and a partial run is even. */
struct run_step *run_steps(const struct run *run, size_t *count) {
    struct run_step *steps = NULL;
    *count = 0;
    for (uint32_t round = 1; round <= run->rounds; round++)
        add_steps(run, MEASURE_SOLVE, round, &steps, count);
    add_steps(run, MEASURE_PROCESS, 0, &steps, count);
    add_steps(run, MEASURE_COUNTS, 0, &steps, count);
    return steps;
}

bool run_step_is_done(const struct run *run, struct run_step step) {
    const struct workload *workload = &run->workloads[step.workload];
    if (workload->surveyed && workload->boards == 0)
        return true;
    const struct variant_set *planned = &workload->planned[step.measurement];
    const struct rows rows = rows_of(run, step.measurement);
    const uint32_t last = step.measurement == MEASURE_PROCESS ? run->process_runs : step.round;
    for (size_t index = 0; index < planned->count; index++) {
        const struct row_key key = {step.workload, planned->items[index], last};
        if (!run_find_stop(run, key.workload, key.variant) &&
            !(rows.count && bsearch(&key, rows.items, rows.count, rows.size, row_key_compare)))
            return false;
    }
    return true;
}

struct run_progress run_progress(const struct run *run) {
    struct run_progress progress = {0};
    const struct run_step *steps = run_steps(run, &progress.planned);
    for (size_t index = 0; index < progress.planned; index++)
        progress.done += run_step_is_done(run, steps[index]);
    return progress;
}

const char *workload_title(const struct workload *workload) {
    return text_format("%s %s, n=%d%s", workload->puzzle, workload->family, workload->size,
                       workload->sweep ? text_format(", density %g", workload->density) : "");
}

bool run_load(const char *folder, struct run *run, struct error *error) {
    *run = (struct run){.folder = folder};
    if (!run_load_plan(run, error) || !run_load_tables(run, error))
        return false;
    for (size_t index = 0; index < run->stop_count; index++)
        run_forget_variant(run, run->stops[index].key.workload, run->stops[index].key.variant);
    run_sort(run);
    return true;
}

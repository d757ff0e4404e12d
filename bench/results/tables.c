/* The CSV files of a run. Each table has its header, its writer and its reader side by side.
 *
 * No measurement is in a last column, so a file that is cut off inside one lacks a field. */
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "bench/results/csv.h"
#include "bench/results/files.h"
#include "bench/support/arena.h"
#include "bench/support/file.h"
#include "bench/support/path.h"

#define KEY_COLUMNS "puzzle,variant,family,size,density"

/* `variant` is NULL in workloads.csv. */
static void put_place(FILE *stream, const struct workload *workload, const char *variant) {
    fprintf(stream, "%s,", workload->puzzle);
    if (variant) {
        csv_put_text(stream, variant);
        fputc(',', stream);
    }
    csv_put_text(stream, workload->family);
    fprintf(stream, ",%d,%.15g", workload->size, workload->density);
}

static void put_key(FILE *stream, const struct run *run, struct row_key key) {
    put_place(stream, &run->workloads[key.workload], run->variants[key.variant].name);
}

static void put_optional(FILE *stream, double value) {
    if (isnan(value))
        fputc(',', stream);
    else
        fprintf(stream, ",%.10g", value);
}

static size_t get_workload(struct csv_cursor *cursor, const struct run *run) {
    const char *puzzle = csv_text(cursor, "puzzle"), *family = csv_text(cursor, "family");
    const uint64_t size = csv_whole_number(cursor, "size");
    const double density = csv_number(cursor, "density");
    for (size_t index = 0; index < run->workload_count; index++) {
        const struct workload *workload = &run->workloads[index];
        if ((uint64_t)workload->size == size && fabs(workload->density - density) < 1e-12 &&
            strcmp(workload->puzzle, puzzle) == 0 && strcmp(workload->family, family) == 0)
            return index;
    }
    csv_reject(cursor, text_format("%s %s of size %" PRIu64 " and density %g is not in the plan",
                                   puzzle, family, size, density));
    return 0;
}

static struct row_key get_key(struct csv_cursor *cursor, const struct run *run,
                              enum measurement measurement) {
    const size_t workload = get_workload(cursor, run);
    const char *name = csv_text(cursor, "variant");
    const struct variant_set *planned = &run->workloads[workload].planned[measurement];
    for (size_t index = 0; index < planned->count; index++) {
        const struct run_variant *variant = &run->variants[planned->items[index]];
        if (strcmp(measurement == MEASURE_PROCESS ? run_process_name(variant) : variant->name,
                   name) == 0)
            return (struct row_key){workload, planned->items[index], 0};
    }
    csv_reject(cursor, text_format("'%s' is not in the plan for this workload", name));
    return (struct row_key){0};
}

static uint32_t get_ordinal(struct csv_cursor *cursor, const char *column, uint32_t last) {
    const uint64_t number = csv_whole_number(cursor, column);
    if (number >= 1 && number <= last)
        return (uint32_t)number;
    csv_reject(cursor, text_format("%s is %" PRIu64 ", not 1 to %u", column, number, last));
    return 0;
}

static double get_time(struct csv_cursor *cursor, const char *column) {
    const double time = csv_number(cursor, column);
    if (time == 0)
        csv_reject(cursor, text_format("%s is 0", column));
    return time;
}

static void write_workloads(FILE *stream, const struct run *run) {
    fputs("puzzle,family,size,density,boards,states_expanded,solvable_share,sampled\n", stream);
    for (size_t index = 0; index < run->workload_count; index++) {
        const struct workload *workload = &run->workloads[index];
        if (!workload->surveyed)
            continue;
        put_place(stream, workload, NULL);
        fprintf(stream, ",%u", workload->boards);
        put_optional(stream, workload->states_expanded);
        put_optional(stream, workload->solvable_share);
        fprintf(stream, ",%u\n", workload->sampled);
    }
}

static struct row_key read_workload(struct csv_cursor *cursor, struct run *run) {
    const size_t index = get_workload(cursor, run);
    struct workload *workload = &run->workloads[index];
    workload->surveyed = true;
    workload->boards = (uint32_t)csv_whole_number(cursor, "boards");
    workload->states_expanded = csv_number_or_nan(cursor, "states_expanded");
    workload->solvable_share = csv_number_or_nan(cursor, "solvable_share");
    workload->sampled = (uint32_t)csv_whole_number(cursor, "sampled");
    return (struct row_key){.workload = index};
}

static void write_timings(FILE *stream, const struct run *run) {
    fputs(KEY_COLUMNS ",round,iterations,ns_per_solve,board_cells_per_second\n", stream);
    for (size_t index = 0; index < run->timing_count; index++) {
        const struct timing *row = &run->timings[index];
        const double size = run->workloads[row->key.workload].size;
        const double nanoseconds = round(row->ns_per_solve * 1000) / 1000;
        put_key(stream, run, row->key);
        fprintf(stream, ",%u,%" PRIu64 ",%.3f,%.0f\n", row->key.number, row->iterations,
                nanoseconds, size * size * 1e9 / nanoseconds);
    }
}

static struct row_key read_timing(struct csv_cursor *cursor, struct run *run) {
    struct timing row = {.key = get_key(cursor, run, MEASURE_SOLVE)};
    row.key.number = get_ordinal(cursor, "round", run->rounds);
    row.iterations = csv_whole_number(cursor, "iterations");
    row.ns_per_solve = get_time(cursor, "ns_per_solve");
    APPEND(run->timings, run->timing_count, row);
    return row.key;
}

static void write_process_times(FILE *stream, const struct run *run) {
    fputs(KEY_COLUMNS ",run,wall_seconds,tool\n", stream);
    for (size_t index = 0; index < run->process_time_count; index++) {
        const struct process_time *row = &run->process_times[index];
        put_place(stream, &run->workloads[row->key.workload],
                  run_process_name(&run->variants[row->key.variant]));
        fprintf(stream, ",%u,%.9f,hyperfine\n", row->key.number, row->wall_seconds);
    }
}

static struct row_key read_process_time(struct csv_cursor *cursor, struct run *run) {
    struct process_time row = {.key = get_key(cursor, run, MEASURE_PROCESS)};
    row.key.number = get_ordinal(cursor, "run", run->process_runs);
    row.wall_seconds = get_time(cursor, "wall_seconds");
    APPEND(run->process_times, run->process_time_count, row);
    return row.key;
}

static void write_counts(FILE *stream, const struct run *run) {
    fputs(KEY_COLUMNS
          ",peak_bytes,instructions_per_cell,simulated_l1_misses_per_cell,"
          "simulated_last_level_misses_per_cell,simulated_branch_misses_per_cell,tool\n",
          stream);
    for (size_t index = 0; index < run->count_count; index++) {
        const struct count *row = &run->counts[index];
        put_key(stream, run, row->key);
        fprintf(stream, ",%.0f,%.6g,%.6g,%.6g,%.6g,cachegrind\n", row->peak_bytes,
                row->instructions_per_cell, row->l1_misses_per_cell,
                row->last_level_misses_per_cell, row->branch_misses_per_cell);
    }
}

static struct row_key read_count(struct csv_cursor *cursor, struct run *run) {
    struct count row = {.key = get_key(cursor, run, MEASURE_COUNTS)};
    row.peak_bytes = csv_number(cursor, "peak_bytes");
    row.instructions_per_cell = csv_number(cursor, "instructions_per_cell");
    row.l1_misses_per_cell = csv_number(cursor, "simulated_l1_misses_per_cell");
    row.last_level_misses_per_cell = csv_number(cursor, "simulated_last_level_misses_per_cell");
    row.branch_misses_per_cell = csv_number(cursor, "simulated_branch_misses_per_cell");
    APPEND(run->counts, run->count_count, row);
    return row.key;
}

static void write_stops(FILE *stream, const struct run *run) {
    fputs(KEY_COLUMNS ",cause\n", stream);
    for (size_t index = 0; index < run->stop_count; index++) {
        put_key(stream, run, run->stops[index].key);
        fputc(',', stream);
        csv_put_text(stream, run->stops[index].cause);
        fputc('\n', stream);
    }
}

static struct row_key read_stop(struct csv_cursor *cursor, struct run *run) {
    struct stop row = {.key.workload = get_workload(cursor, run)};
    const char *name = csv_text(cursor, "variant");
    row.key.variant = run_variant_index(run, run->workloads[row.key.workload].puzzle, name);
    if (row.key.variant == run->variant_count)
        csv_reject(cursor, text_format("'%s' is not in the plan", name));
    row.cause = csv_text(cursor, "cause");
    APPEND(run->stops, run->stop_count, row);
    return row.key;
}

static const struct table {
    const char *file;
    void (*write)(FILE *stream, const struct run *run);
    struct row_key (*read_row)(struct csv_cursor *cursor, struct run *run);
} tables[] = {
    [TABLE_WORKLOADS] = {"workloads.csv", write_workloads, read_workload},
    [TABLE_TIMINGS] = {"timings.csv", write_timings, read_timing},
    [TABLE_PROCESS] = {"process.csv", write_process_times, read_process_time},
    [TABLE_COUNTS] = {"counts.csv", write_counts, read_count},
    [TABLE_STOPS] = {"stops.csv", write_stops, read_stop},
};

bool run_save_table(const struct run *run, enum run_table table, struct error *error) {
    struct file_writer writer;
    if (!file_begin(&writer, path_join(run->folder, tables[table].file), error))
        return false;
    tables[table].write(writer.stream, run);
    return file_commit(&writer, error);
}

struct seen {
    struct row_key key;
    size_t line;
};

static bool check_unique(const char *path, struct seen *seen, size_t count, struct error *error) {
    qsort(seen, count, sizeof *seen, row_key_compare);
    for (size_t index = 1; index < count; index++)
        if (row_key_compare(&seen[index - 1], &seen[index]) == 0)
            return failure(error, ERROR_INPUT, "%s, line %zu: the same measurement is on line %zu",
                           path, seen[index].line, seen[index - 1].line);
    return true;
}

static bool load_table(const struct table *table, const char *path, struct run *run,
                       struct error *error) {
    struct csv_table csv;
    if (!csv_load(path, &csv, error))
        return false;
    struct seen *seen = arena_allocate(csv.row_count, sizeof *seen);
    for (size_t index = 0; index < csv.row_count; index++) {
        struct csv_cursor cursor = {&csv, &csv.rows[index], error, true};
        seen[index] = (struct seen){table->read_row(&cursor, run), csv.rows[index].line};
        if (!cursor.ok)
            return false;
    }
    return check_unique(path, seen, csv.row_count, error);
}

bool run_load_tables(struct run *run, struct error *error) {
    for (const struct table *table = tables; table < tables + COUNT_OF(tables); table++) {
        const char *path = path_join(run->folder, table->file);
        if (file_exists(path) && !load_table(table, path, run, error))
            return false;
    }
    return true;
}

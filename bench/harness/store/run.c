#include "bench/harness/store/run.h"

#include "bench/harness/support/file.h"
#include "bench/harness/support/path.h"

#define WARNINGS_FILE "warnings.txt"

const char *run_input_path(const char *folder, const char *file) {
    return path_join(path_join(folder, "inputs"), file);
}

/* A linear search, because these tables are short and are searched before they are sorted. */
const struct row *run_survey(const struct run *run, size_t workload) {
    FOR_EACH (row, run->tables[TABLE_SURVEYS])
        if (row->key.workload == workload)
            return row;
    return NULL;
}

const struct row *run_remark(const struct run *run, enum table_id table, size_t workload,
                             struct entry entry) {
    FOR_EACH (row, run->tables[table])
        if (row->key.workload == workload && row->key.variant == entry.variant &&
            row->key.build == entry.build)
            return row;
    return NULL;
}

const struct row *run_stop(const struct run *run, size_t workload, struct entry entry) {
    return run_remark(run, TABLE_STOPS, workload, entry);
}

void run_settle(struct run *run) {
    for (enum table_id table = 0; table < TABLE_KINDS; table++)
        rows_sort(&run->tables[table]);
    for (enum measurement measurement = 0; measurement < MEASUREMENT_KINDS; measurement++) {
        struct rows *rows = &run->tables[measurement];
        size_t kept = 0;
        FOR_EACH (row, *rows)
            if (!run_stop(run, row->key.workload, (struct entry){row->key.variant, row->key.build}))
                rows->items[kept++] = *row;
        rows->count = kept;
    }
}

static bool is_whole(const struct run *run, struct plan_step step) {
    const struct plan *plan = &run->manifest.plan;
    const struct row *survey = run_survey(run, step.workload);
    if ((survey && survey->values[SURVEY_INPUTS] == 0) ||
        run->manifest.provenance.skipped[step.measurement])
        return true;
    const bool in_runs = step.measurement == MEASURE_PROCESS;
    const struct entries entries = plan_entries(plan, step);
    FOR_EACH (entry, entries) {
        struct row_key key = {step.workload, entry->variant, entry->build,
                              in_runs ? 1 : step.round};
        for (; key.number <= (in_runs ? plan->process_runs : step.round); key.number++)
            if (!rows_find(&run->tables[step.measurement], key) &&
                !run_stop(run, step.workload, *entry))
                return false;
    }
    return true;
}

bool run_end_with(struct run *run, uint32_t round, struct error *error) {
    if (round == run->manifest.plan.rounds)
        return true;
    run->manifest.plan.rounds = round;
    return manifest_write(path_join(run->folder, MANIFEST_FILE), &run->manifest, error);
}

struct plan_steps run_steps_left(const struct run *run) {
    const struct plan_steps all = plan_steps(&run->manifest.plan);
    struct plan_steps left = {0};
    FOR_EACH (step, all)
        if (!is_whole(run, *step))
            PUSH(left, *step);
    return left;
}

/* A step is redone whole, because its rows are only comparable with each other. */
static void forget_steps_left(struct run *run, enum measurement measurement) {
    const struct plan *plan = &run->manifest.plan;
    const struct plan_steps left = run_steps_left(run);
    const size_t stride = plan->rounds + 1;
    bool *is_left = arena_allocate(plan->workloads.count * stride, sizeof *is_left);
    FOR_EACH (step, left)
        is_left[step->workload * stride + step->round] |= step->measurement == measurement;
    struct rows *rows = &run->tables[measurement];
    size_t kept = 0;
    FOR_EACH (row, *rows)
        if (!is_left[row->key.workload * stride +
                     (measurement == MEASURE_SOLVE ? row->key.number : 0)])
            rows->items[kept++] = *row;
    rows->count = kept;
}

static const char *path_of_table(const struct run *run, enum table_id table) {
    return path_join(run->folder, schemas[table].file);
}

bool run_rewrite(const struct run *run, enum table_id table, struct error *error) {
    const char *path = path_of_table(run, table);
    struct file_writer writer;
    if (!file_exists(path))
        return true;
    if (!file_begin(&writer, path, error))
        return false;
    table_put(writer.stream, &run->manifest.plan, table, &run->tables[table], true);
    return file_commit(&writer, error);
}

bool run_tidy(struct run *run, struct error *error) {
    run_settle(run);
    for (enum measurement measurement = 0; measurement < MEASUREMENT_KINDS; measurement++)
        forget_steps_left(run, measurement);
    for (enum table_id table = 0; table < TABLE_KINDS; table++)
        if (!run_rewrite(run, table, error))
            return false;
    return true;
}

bool run_append(struct run *run, enum table_id table, const struct rows *rows,
                struct error *error) {
    const char *path = path_of_table(run, table);
    const bool is_new = !file_exists(path);
    const char *text = table_text(&run->manifest.plan, table, rows, is_new);
    if (rows->count && !(is_new ? file_write : file_append)(path, text, strlen(text), error))
        return false;
    FOR_EACH (row, *rows)
        PUSH(run->tables[table], *row);
    return true;
}

bool run_warn(struct run *run, const struct names *warnings, struct error *error) {
    const size_t before = run->warnings.count;
    const char *text = "";
    FOR_EACH (warning, *warnings)
        names_add(&run->warnings, *warning);
    FOR_EACH (warning, run->warnings)
        text = text_format("%s%s\n", text, *warning);
    return run->warnings.count == before ||
           file_write(path_join(run->folder, WARNINGS_FILE), text, strlen(text), error);
}

bool run_load(const char *folder, struct run *run, struct error *error) {
    *run = (struct run){.folder = folder};
    if (!manifest_read(path_join(folder, MANIFEST_FILE), &run->manifest, error))
        return false;
    for (enum table_id table = 0; table < TABLE_KINDS; table++) {
        const char *path = path_of_table(run, table);
        if (file_exists(path) &&
            !table_load(path, &run->manifest.plan, table, &run->tables[table], error))
            return false;
    }
    run_settle(run);
    run->warnings = names_split(file_text_or_empty(path_join(folder, WARNINGS_FILE)), "\r\n");
    return roster_load(folder, &run->roster, error);
}

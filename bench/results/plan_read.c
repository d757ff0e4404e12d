/* Reads run.json. */
#include <jansson.h>
#include <math.h>
#include <string.h>

#include "bench/results/files.h"
#include "bench/support/arena.h"
#include "bench/support/file.h"
#include "bench/support/path.h"

static bool unpack(json_t *object, struct error *error, const char *format, ...) {
    json_error_t problem;
    va_list arguments;
    va_start(arguments, format);
    const int status = json_vunpack_ex(object, &problem, 0, format, arguments);
    va_end(arguments);
    return status == 0 || failure(error, ERROR_INPUT, "%s", problem.text);
}

/* Names a file under inputs/, and nothing outside it. */
static bool check_file(const char *file, struct error *error) {
    return !file || !strchr(file, '/') || failure(error, ERROR_INPUT, "'%s' is a path", file);
}

static bool read_machine(json_t *object, struct machine *machine, struct error *error) {
    json_int_t l1 = 0, l2 = 0, l3 = 0, memory = 0;
    int avx2 = 0;
    const bool ok =
        unpack(object, error, "{ss ss si sI sI sI sI sb}", "cpu", &machine->cpu, "system",
               &machine->system, "cores", &machine->cores, "l1_bytes", &l1, "l2_bytes", &l2,
               "l3_bytes", &l3, "memory_bytes", &memory, "avx2", &avx2);
    machine->l1_bytes = l1, machine->l2_bytes = l2, machine->l3_bytes = l3;
    machine->memory_bytes = memory;
    machine->avx2 = avx2;
    return ok;
}

static bool read_variant(json_t *object, struct run *run, struct error *error) {
    struct run_variant variant = {0};
    const char *role = "";
    int single_field = 0;
    if (!unpack(object, error, "{ss ss ss ss sb s?s}", "puzzle", &variant.puzzle, "name",
                &variant.name, "role", &role, "description", &variant.description, "single_field",
                &single_field, "file", &variant.file) ||
        !check_file(variant.file, error))
        return false;
    variant.single_field = single_field;
    while (variant.role < ROLE_COUNT && strcmp(role_names[variant.role], role) != 0)
        variant.role++;
    if (variant.role == ROLE_COUNT || (variant.role == ROLE_USER) != (variant.file != NULL))
        return failure(error, ERROR_INPUT, "%s cannot have the role '%s'", variant.name, role);
    for (enum factor factor = 0; variant.role == ROLE_FACTORIAL && factor < FACTOR_COUNT; factor++)
        if (!unpack(object, error, "{ss}", factor_names[factor].name, &variant.levels[factor]))
            return false;
    APPEND(run->variants, run->variant_count, variant);
    return true;
}

static bool read_planned(const json_t *names, const struct run *run, const char *puzzle,
                         struct variant_set *planned, struct error *error) {
    for (size_t index = 0; index < json_array_size(names); index++) {
        const char *name = json_string_value(json_array_get(names, index));
        const size_t variant = run_variant_index(run, puzzle, name ? name : "");
        if (variant == run->variant_count)
            return failure(error, ERROR_INPUT, "a workload has a variant that the plan lacks");
        APPEND(planned->items, planned->count, variant);
    }
    return true;
}

static bool read_workload(json_t *object, struct run *run, struct error *error) {
    struct workload workload = {.states_expanded = NAN, .solvable_share = NAN};
    int sweep = 0, thinned = 0;
    if (!unpack(object, error, "{ss ss si sF sb sb s?s}", "puzzle", &workload.puzzle, "family",
                &workload.family, "size", &workload.size, "density", &workload.density, "sweep",
                &sweep, "thinned", &thinned, "file", &workload.file) ||
        !check_file(workload.file, error) || !board_check_size(workload.size, error))
        return false;
    workload.sweep = sweep;
    workload.thinned = thinned;
    for (enum measurement measurement = 0; measurement < MEASUREMENT_KINDS; measurement++)
        if (!read_planned(json_object_get(object, measurement_names[measurement]), run,
                          workload.puzzle, &workload.planned[measurement], error))
            return false;
    APPEND(run->workloads, run->workload_count, workload);
    return true;
}

static bool read_plan(json_t *object, struct run *run, struct error *error) {
    json_t *variants = NULL, *workloads = NULL;
    int rounds = 0, process_runs = 0;
    if (!unpack(object, error, "{ss si si sF so so}", "profile", &run->profile, "rounds", &rounds,
                "process_runs", &process_runs, "min_seconds", &run->min_seconds, "variants",
                &variants, "workloads", &workloads))
        return false;
    if (rounds < 1 || rounds > RUN_MAX_ROUNDS || process_runs < 1 || process_runs > RUN_MAX_ROUNDS)
        return failure(error, ERROR_INPUT, "rounds and process_runs must be 1 to %d",
                       RUN_MAX_ROUNDS);
    run->rounds = (uint32_t)rounds;
    run->process_runs = (uint32_t)process_runs;
    for (size_t index = 0; index < json_array_size(variants); index++)
        if (!read_variant(json_array_get(variants, index), run, error))
            return false;
    for (size_t index = 0; index < json_array_size(workloads); index++)
        if (!read_workload(json_array_get(workloads, index), run, error))
            return false;
    return run->workload_count > 0 || failure(error, ERROR_INPUT, "the plan has no workloads");
}

static bool read_root(json_t *root, struct run *run, struct error *error) {
    int version = 0;
    if (!unpack(root, error, "{si}", "format_version", &version))
        return false;
    if (version != RUN_FORMAT_VERSION)
        return failure(error, ERROR_INPUT,
                       "the format version is %d, and this snakebench reads version %d", version,
                       RUN_FORMAT_VERSION);
    struct provenance *from = &run->provenance;
    json_t *machine = NULL, *plan = NULL;
    json_int_t seed = 0;
    if (!unpack(root, error, "{ss sI sF so s{ss ss ss ss ss} s{ss ss ss} so}", "started",
                &from->started, "seed", &seed, "load", &from->load, "machine", &machine, "build",
                "version", &from->version, "commit", &from->commit, "compiler", &from->compiler,
                "flags", &from->flags, "id", &from->build_id, "tools", "benchmark",
                &from->benchmark, "hyperfine", &from->hyperfine, "valgrind", &from->valgrind,
                "plan", &plan))
        return false;
    run->seed = (uint64_t)seed;
    return read_machine(machine, &run->machine, error) && read_plan(plan, run, error);
}

bool run_load_plan(struct run *run, struct error *error) {
    const char *path = path_join(run->folder, RUN_PLAN_FILE);
    struct file_text text;
    if (!file_read(path, &text, error))
        return false;
    json_error_t problem;
    json_t *root = json_loadb(text.data, text.length, 0, &problem);
    if (!root)
        return failure(error, ERROR_INPUT, "%s, line %d: %s", path, problem.line, problem.text);
    /* The run's strings point into the document, so the arena holds on to it. */
    *(json_t **)arena_allocate(1, sizeof(void *)) = root;
    return read_root(root, run, error) || failure_within(error, "%s", path);
}

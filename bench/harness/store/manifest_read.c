#include "bench/harness/model/layout.h"
#include "bench/harness/store/manifest.h"
#include "bench/harness/store/migration.h"
#include "bench/harness/support/file.h"

static bool unpack(json_t *object, struct error *error, const char *format, ...) {
    json_error_t problem;
    va_list arguments;
    va_start(arguments, format);
    const int status = json_vunpack_ex(object, &problem, 0, format, arguments);
    va_end(arguments);
    return status == 0 || failure(error, ERROR_INPUT, "%s", problem.text);
}

/* Checks that the name cannot lead out of the run's inputs/ folder. */
static bool check_file(const char *file, struct error *error) {
    return !file || !strchr(file, '/') || failure(error, ERROR_INPUT, "'%s' is a path", file);
}

static bool read_machine(json_t *object, struct machine *machine, struct error *error) {
    json_int_t l1 = 0, l2 = 0, l3 = 0, memory = 0;
    int avx2 = 0, avx512 = 0;
    const bool ok =
        unpack(object, error, "{ss ss si sI sI sI sI sb s?b}", "cpu", &machine->cpu, "system",
               &machine->system, "cores", &machine->cores, "l1_bytes", &l1, "l2_bytes", &l2,
               "l3_bytes", &l3, "memory_bytes", &memory, "avx2", &avx2, "avx512", &avx512);
    machine->l1_bytes = l1, machine->l2_bytes = l2, machine->l3_bytes = l3;
    machine->memory_bytes = memory;
    machine->avx2 = avx2;
    machine->avx512 = avx512;
    return ok;
}

/* Checks that a header's place cannot lead out of the folder into which it is restored. */
static bool check_place(const char *place, struct error *error) {
    const struct names parts = names_split(place, "/");
    return !names_have(&parts, "..") ||
           failure(error, ERROR_INPUT, "'%s' leads out of its folder", place);
}

static bool read_file(json_t *object, struct plan *plan, struct error *error) {
    struct user_file file = {0};
    json_t *headers = NULL, *folders = NULL, *link = NULL;
    bool ok = unpack(object, error, "{ss ss s?o s?o s?o}", "file", &file.copy, "digest",
                     &file.digest, "headers", &headers, "folders", &folders, "link", &link) &&
              check_file(file.copy, error);
    for (size_t index = 0; ok && index < json_array_size(headers); index++) {
        struct header header = {0};
        ok = unpack(json_array_get(headers, index), error, "{ss ss ss}", "file", &header.copy,
                    "digest", &header.digest, "place", &header.place) &&
             check_file(header.copy, error) && check_place(header.place, error);
        PUSH(file.headers, header);
    }
    for (size_t index = 0; ok && index < json_array_size(folders); index++) {
        const char *folder = "";
        ok = unpack(json_array_get(folders, index), error, "s", &folder) &&
             check_place(folder, error);
        PUSH(file.folders, folder);
    }
    for (size_t index = 0; ok && index < json_array_size(link); index++) {
        const char *word = "";
        ok = unpack(json_array_get(link, index), error, "s", &word);
        PUSH(file.link_places, word);
    }
    PUSH(plan->files, file);
    return ok;
}

static bool read_problem(json_t *object, struct plan *plan, struct error *error) {
    struct plan_problem problem = {0};
    struct terms *terms = &problem.terms;
    const bool ok =
        unpack(object, error, "{ss ss s?s s{ss ss ss ss}}", "name", &problem.name, "description",
               &problem.description, "file", &problem.file, "terms", "input", &terms->input, "unit",
               &terms->unit, "call", &terms->call, "variant", &terms->variant);
    PUSH(plan->problems, problem);
    return ok && check_file(problem.file, error);
}

static bool check_problem(const struct plan *plan, const char *name, struct error *error) {
    return plan_problem(plan, name) ||
           failure(error, ERROR_INPUT, "'%s' is used, but the plan lacks it", name);
}

static bool read_build(json_t *object, struct plan *plan, struct error *error) {
    struct plan_build build = {0};
    const bool ok = unpack(object, error, "{ss ss ss s?s s?s}", "name", &build.name, "compiler",
                           &build.compiler, "flags", &build.flags, "command", &build.command,
                           "commit", &build.commit);
    PUSH(plan->builds, build);
    return ok;
}

static bool read_variant(json_t *object, struct plan *plan, struct error *error) {
    struct plan_variant variant = {0};
    const char *role = "";
    if (!unpack(object, error, "{ss ss ss ss s?s s?s s?s s?s s?s}", "puzzle", &variant.problem,
                "name", &variant.name, "role", &role, "description", &variant.description, "file",
                &variant.file, "language", &variant.language, "runtime", &variant.runtime,
                "choices", &variant.choices, "check", &variant.check) ||
        !check_file(variant.file, error) || !check_problem(plan, variant.problem, error))
        return false;
    while (variant.role < ROLE_COUNT && strcmp(roles[variant.role].name, role) != 0)
        variant.role++;
    if (variant.role == ROLE_COUNT || roles[variant.role].solution != (variant.file != NULL))
        return failure(error, ERROR_INPUT, "%s cannot have the role '%s'", variant.name, role);
    variant.is_users = variant.file ||
                       (plan_problem(plan, variant.problem)->file && !roles[variant.role].unranked);
    PUSH(plan->variants, variant);
    return true;
}

/* Turns names into indices. They name variants of `problem`, or builds if that is NULL. */
static bool read_names(const json_t *names, const struct plan *plan, const char *problem,
                       struct indices *indices, struct error *error) {
    for (size_t each = 0; each < json_array_size(names); each++) {
        const char *name = json_string_value(json_array_get(names, each));
        if (!name)
            return failure(error, ERROR_INPUT, "a name is not text");
        const size_t index =
            problem ? plan_variant_index(plan, problem, name) : plan_build_index(plan, name);
        if (index == (problem ? plan->variants.count : plan->builds.count))
            return failure(error, ERROR_INPUT, "'%s' is used, but the plan lacks it", name);
        PUSH(*indices, index);
    }
    return true;
}

static bool read_factor(json_t *object, struct plan *plan, struct error *error) {
    struct plan_factor factor = {0};
    struct factor *words = &factor.words;
    json_t *pairs = NULL;
    if (!unpack(object, error, "{ss ss s[ss] s[ss] s?s so}", "puzzle", &factor.problem, "name",
                &words->name, "levels", &words->levels[0], &words->levels[1], "words",
                &words->words[0], &words->words[1], "moot", &words->moot, "pairs", &pairs))
        return false;
    for (size_t index = 0; index < json_array_size(pairs); index++) {
        struct indices pair = {0};
        if (!read_names(json_array_get(pairs, index), plan, factor.problem, &pair, error))
            return false;
        if (pair.count != 2)
            return failure(error, ERROR_INPUT, "a pair of %s is not two variants", words->name);
        PUSH(factor.pairs, (struct pair){{pair.items[0], pair.items[1]}});
    }
    PUSH(plan->factors, factor);
    return true;
}

static bool read_count(json_t *object, const char *name, int greatest, uint32_t *count,
                       struct error *error) {
    int value = 0;
    if (!unpack(object, error, "{si}", name, &value))
        return false;
    *count = (uint32_t)value;
    return (value >= 1 && value <= greatest) ||
           failure(error, ERROR_INPUT, "%s must be 1 to %d", name, greatest);
}

static bool read_workload(json_t *object, struct plan *plan, struct error *error) {
    struct workload workload = {0};
    json_t *builds = NULL;
    json_int_t size = 0;
    int sweep = 0, thinned = 0;
    if (!unpack(object, error, "{ss ss sI sF sF sF sb sb sF so s?s s?s}", "puzzle",
                &workload.problem, "family", &workload.family, "size", &size, "units",
                &workload.units, "bytes", &workload.bytes, "density", &workload.density, "sweep",
                &sweep, "thinned", &thinned, "seconds", &workload.seconds, "builds", &builds,
                "file", &workload.file, "description", &workload.description) ||
        (json_object_get(object, "path") &&
         !unpack(object, error, "{ss ss}", "path", &workload.path, "digest", &workload.digest)) ||
        !check_file(workload.file, error) || !check_problem(plan, workload.problem, error) ||
        !read_count(object, "every", PLAN_MAX_ROUNDS, &workload.every, error) ||
        !read_names(builds, plan, NULL, &workload.builds, error))
        return false;
    if (size < 1 || workload.units <= 0)
        return failure(error, ERROR_INPUT, "the size and the units of a workload must be above 0");
    workload.size = size;
    workload.by_name = json_is_true(json_object_get(object, "by_name"));
    workload.sweep = sweep;
    workload.thinned = thinned;
    for (enum measurement measurement = 0; measurement < MEASUREMENT_KINDS; measurement++)
        if (!read_names(json_object_get(object, measurement_names[measurement]), plan,
                        workload.problem, &workload.planned[measurement], error))
            return false;
    PUSH(plan->workloads, workload);
    return workload.builds.count > 0 || failure(error, ERROR_INPUT, "a workload has no build");
}

static bool read_plan(json_t *object, struct plan *plan, struct error *error) {
    /* Each list may name the items of those before it. */
    static const struct {
        const char *name;
        bool (*read_item)(json_t *, struct plan *, struct error *);
    } lists[] = {{"inputs", read_file},    {"problems", read_problem},
                 {"builds", read_build},   {"variants", read_variant},
                 {"factors", read_factor}, {"workloads", read_workload}};
    if (!unpack(object, error, "{ss s?s}", "profile", &plan->profile, "baseline",
                &plan->baseline) ||
        !read_count(object, "rounds", PLAN_MAX_ROUNDS, &plan->rounds, error) ||
        !read_count(object, "process_runs", PLAN_MAX_ROUNDS, &plan->process_runs, error) ||
        !read_count(object, "layouts", LAYOUT_COUNT, &plan->layouts, error) ||
        !read_count(object, "stretch", PLAN_MAX_STRETCH, &plan->stretch, error))
        return false;
    for (size_t list = 0; list < COUNT_OF(lists); list++) {
        json_t *items = NULL;
        if (!unpack(object, error, "{so}", lists[list].name, &items))
            return false;
        for (size_t index = 0; index < json_array_size(items); index++)
            if (!lists[list].read_item(json_array_get(items, index), plan, error))
                return false;
    }
    if (plan->builds.count > PLAN_MAX_BUILDS)
        return failure(error, ERROR_INPUT, "a plan has %d builds at most", PLAN_MAX_BUILDS);
    return (plan->workloads.count > 0 && plan->variants.count > 0) ||
           failure(error, ERROR_INPUT, "the plan has no workloads or no variants");
}

static bool read_root(json_t *root, struct manifest *manifest, struct error *error) {
    int version = 0;
    if (!unpack(root, error, "{si}", "format_version", &version))
        return false;
    if (version < 1 || version > FORMAT_CURRENT)
        return failure(error, ERROR_INPUT,
                       "the format version is %d, and this snakebench reads versions 1 to %d",
                       version, FORMAT_CURRENT);
    migrate(root, version);
    struct provenance *from = &manifest->provenance;
    json_t *machine = NULL, *plan = NULL;
    json_int_t seed = 0;
    if (!unpack(root, error,
                "{ss sI sF s?F s?s so s{ss ss ss ss ss} s{ss ss ss s?s s?s s?s s?s s?s s?s} so}",
                "started", &from->started, "seed", &seed, "load", &from->load, "page_fault_ns",
                &from->page_fault_ns, "environment", &from->environment, "machine", &machine,
                "build", "version", &from->version, "commit", &from->commit, "compiler",
                &from->compiler, "flags", &from->flags, "id", &from->build_id, "tools", "benchmark",
                &from->benchmark, "hyperfine", &from->hyperfine, "valgrind", &from->valgrind,
                "simulated_caches", &from->simulated_caches, "no_hardware", &from->no_hardware,
                "timed_backend", &from->timed_backend, "counted_backend", &from->counted_backend,
                "no_process", &from->skipped[MEASURE_PROCESS], "no_counts",
                &from->skipped[MEASURE_COUNTS], "plan", &plan))
        return false;
    manifest->plan.format = version;
    manifest->plan.seed = (uint64_t)seed;
    return read_machine(machine, &manifest->machine, error) &&
           read_plan(plan, &manifest->plan, error);
}

bool manifest_read(const char *path, struct manifest *manifest, struct error *error) {
    struct file_text text;
    if (!file_read(path, &text, error))
        return false;
    json_error_t problem;
    json_t *root = json_loadb(text.data, text.length, 0, &problem);
    if (!root)
        return failure(error, ERROR_INPUT, "%s, line %d: %s", path, problem.line, problem.text);
    /* The manifest's strings point into the document, so the arena holds on to it. */
    *(json_t **)arena_allocate(1, sizeof(void *)) = root;
    *manifest = (struct manifest){0};
    return read_root(root, manifest, error) || failure_within(error, "%s", path);
}

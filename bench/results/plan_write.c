/* Writes run.json: the plan, the machine and the build. */
#include <jansson.h>

#include "bench/results/run.h"
#include "bench/support/arena.h"
#include "bench/support/file.h"
#include "bench/support/path.h"

static json_t *pack_machine(const struct machine *machine) {
    return json_pack("{ss ss si sI sI sI sI sb}", "cpu", machine->cpu, "system", machine->system,
                     "cores", machine->cores, "l1_bytes", (json_int_t)machine->l1_bytes, "l2_bytes",
                     (json_int_t)machine->l2_bytes, "l3_bytes", (json_int_t)machine->l3_bytes,
                     "memory_bytes", (json_int_t)machine->memory_bytes, "avx2", machine->avx2);
}

static json_t *pack_variant(const struct run_variant *variant) {
    json_t *object =
        json_pack("{ss ss ss ss sb ss*}", "puzzle", variant->puzzle, "name", variant->name, "role",
                  role_names[variant->role], "description", variant->description, "single_field",
                  variant->single_field, "file", variant->file);
    for (enum factor factor = 0; factor < FACTOR_COUNT; factor++)
        if (variant->levels[factor])
            json_object_set_new(object, factor_names[factor].name,
                                json_string(variant->levels[factor]));
    return object;
}

static json_t *pack_workload(const struct run *run, const struct workload *workload) {
    json_t *object =
        json_pack("{ss ss si sf sb sb ss*}", "puzzle", workload->puzzle, "family", workload->family,
                  "size", workload->size, "density", workload->density, "sweep", workload->sweep,
                  "thinned", workload->thinned, "file", workload->file);
    for (enum measurement measurement = 0; measurement < MEASUREMENT_KINDS; measurement++) {
        const struct variant_set *planned = &workload->planned[measurement];
        json_t *names = json_array();
        for (size_t index = 0; index < planned->count; index++)
            json_array_append_new(names, json_string(run->variants[planned->items[index]].name));
        json_object_set_new(object, measurement_names[measurement], names);
    }
    return object;
}

static json_t *pack_plan(const struct run *run) {
    json_t *variants = json_array(), *workloads = json_array();
    for (size_t index = 0; index < run->variant_count; index++)
        json_array_append_new(variants, pack_variant(&run->variants[index]));
    for (size_t index = 0; index < run->workload_count; index++)
        json_array_append_new(workloads, pack_workload(run, &run->workloads[index]));
    return json_pack("{ss si si sf so so}", "profile", run->profile, "rounds", (int)run->rounds,
                     "process_runs", (int)run->process_runs, "min_seconds", run->min_seconds,
                     "variants", variants, "workloads", workloads);
}

bool run_same_plan(const struct run *one, const struct run *other) {
    json_t *first = pack_plan(one), *second = pack_plan(other);
    const bool same = one->seed == other->seed && json_equal(first, second);
    json_decref(first);
    json_decref(second);
    return same;
}

bool run_save_plan(const struct run *run, struct error *error) {
    const struct provenance *from = &run->provenance;
    json_t *root =
        json_pack("{si ss sI sf so s{ss ss ss ss ss} s{ss ss ss} so}", "format_version",
                  RUN_FORMAT_VERSION, "started", from->started, "seed", (json_int_t)run->seed,
                  "load", from->load, "machine", pack_machine(&run->machine), "build", "version",
                  from->version, "commit", from->commit, "compiler", from->compiler, "flags",
                  from->flags, "id", from->build_id, "tools", "benchmark", from->benchmark,
                  "hyperfine", from->hyperfine, "valgrind", from->valgrind, "plan", pack_plan(run));
    if (!root)
        return failure(error, ERROR_FAILED, "cannot put the plan into JSON");
    struct text_stream text;
    json_dumpf(root, text_open(&text), JSON_INDENT(1) | JSON_REAL_PRECISION(15));
    json_decref(root);
    fputc('\n', text.stream);
    const char *data = text_close(&text);
    return file_write(path_join(run->folder, RUN_PLAN_FILE), data, text.length, error);
}

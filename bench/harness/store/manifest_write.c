#include <inttypes.h>
#include <jansson.h>
#include <math.h>

#include "bench/harness/store/manifest.h"
#include "bench/harness/support/file.h"

static json_t *pack_machine(const struct machine *machine) {
    return json_pack("{ss ss si sI sI sI sI sb sb}", "cpu", machine->cpu, "system", machine->system,
                     "cores", machine->cores, "l1_bytes", (json_int_t)machine->l1_bytes, "l2_bytes",
                     (json_int_t)machine->l2_bytes, "l3_bytes", (json_int_t)machine->l3_bytes,
                     "memory_bytes", (json_int_t)machine->memory_bytes, "avx2", machine->avx2,
                     "avx512", machine->avx512);
}

const char *machine_identity(const struct machine *machine) {
    return text_format("%s, %" PRId64 "/%" PRId64 "/%" PRId64 " KiB of cache, %s%s", machine->cpu,
                       machine->l1_bytes / 1024, machine->l2_bytes / 1024, machine->l3_bytes / 1024,
                       machine->system, machine->avx2 ? ", AVX2" : "");
}

static json_t *pack_factor(const struct plan *plan, const struct plan_factor *factor) {
    const struct factor *words = &factor->words;
    json_t *pairs = json_array();
    FOR_EACH (pair, factor->pairs)
        json_array_append_new(pairs, json_pack("[ss]", plan->variants.items[pair->variants[0]].name,
                                               plan->variants.items[pair->variants[1]].name));
    return json_pack("{ss ss s[ss] s[ss] ss* so}", "puzzle", factor->problem, "name", words->name,
                     "levels", words->levels[0], words->levels[1], "words", words->words[0],
                     words->words[1], "moot", words->moot, "pairs", pairs);
}

static json_t *pack_workload(const struct plan *plan, const struct workload *workload) {
    json_t *builds = json_array();
    FOR_EACH (build, workload->builds)
        json_array_append_new(builds, json_string(plan->builds.items[*build].name));
    json_t *object = json_pack(
        "{ss ss sI sf sf sf sb sb sf si so ss* ss*}", "puzzle", workload->problem, "family",
        workload->family, "size", (json_int_t)workload->size, "units", workload->units, "bytes",
        workload->bytes, "density", workload->density, "sweep", workload->sweep, "thinned",
        workload->thinned, "seconds", workload->seconds, "every", (int)workload->every, "builds",
        builds, "file", workload->file, "description", workload->description);
    json_object_update_new(
        object, json_pack("{ss* ss*}", "path", workload->path, "digest", workload->digest));
    if (workload->by_name)
        json_object_set_new(object, "by_name", json_true());
    for (enum measurement measurement = 0; measurement < MEASUREMENT_KINDS; measurement++) {
        json_t *names = json_array();
        FOR_EACH (variant, workload->planned[measurement])
            json_array_append_new(names, json_string(plan->variants.items[*variant].name));
        json_object_set_new(object, measurement_names[measurement], names);
    }
    return object;
}

static json_t *pack_file(const struct user_file *file) {
    json_t *headers = file->headers.count ? json_array() : NULL;
    json_t *folders = file->headers.count ? json_array() : NULL;
    FOR_EACH (header, file->headers)
        json_array_append_new(headers, json_pack("{ss ss ss}", "file", header->copy, "digest",
                                                 header->digest, "place", header->place));
    FOR_EACH (folder, file->folders)
        json_array_append_new(folders, json_string(*folder));
    json_t *link = file->link_places.count ? json_array() : NULL;
    FOR_EACH (word, file->link_places)
        json_array_append_new(link, json_string(*word));
    return json_pack("{ss ss so* so* so*}", "file", file->copy, "digest", file->digest, "headers",
                     headers, "folders", folders, "link", link);
}

static json_t *pack_problem(const struct plan_problem *problem) {
    const struct terms *terms = &problem->terms;
    return json_pack("{ss ss ss* s{ss ss ss ss}}", "name", problem->name, "description",
                     problem->description, "file", problem->file, "terms", "input", terms->input,
                     "unit", terms->unit, "call", terms->call, "variant", terms->variant);
}

static json_t *pack_plan(const struct plan *plan) {
    json_t *inputs = json_array(), *builds = json_array(), *variants = json_array();
    json_t *factors = json_array(), *workloads = json_array(), *problems = json_array();
    FOR_EACH (problem, plan->problems)
        json_array_append_new(problems, pack_problem(problem));
    FOR_EACH (file, plan->files)
        json_array_append_new(inputs, pack_file(file));
    FOR_EACH (build, plan->builds)
        json_array_append_new(builds,
                              json_pack("{ss ss ss ss* ss*}", "name", build->name, "compiler",
                                        build->compiler, "flags", build->flags, "command",
                                        build->command, "commit", build->commit));
    FOR_EACH (variant, plan->variants)
        json_array_append_new(
            variants, json_pack("{ss ss ss ss ss* ss* ss* ss* ss*}", "puzzle", variant->problem,
                                "name", variant->name, "role", roles[variant->role].name,
                                "description", variant->description, "file", variant->file,
                                "language", variant->language, "runtime", variant->runtime,
                                "choices", variant->choices, "check", variant->check));
    FOR_EACH (factor, plan->factors)
        json_array_append_new(factors, pack_factor(plan, factor));
    FOR_EACH (workload, plan->workloads)
        json_array_append_new(workloads, pack_workload(plan, workload));
    return json_pack("{ss ss* si si si si so so so so so so}", "profile", plan->profile, "baseline",
                     plan->baseline, "rounds", (int)plan->rounds, "process_runs",
                     (int)plan->process_runs, "layouts", (int)plan->layouts, "stretch",
                     (int)plan->stretch, "inputs", inputs, "problems", problems, "builds", builds,
                     "variants", variants, "factors", factors, "workloads", workloads);
}

/* Frees the document and returns its text. Returns NULL if packing the document had failed. */
static const char *text_of(json_t *document) {
    if (!document)
        return NULL;
    struct text_stream text;
    json_dumpf(document, text_open(&text), JSON_INDENT(1) | JSON_REAL_PRECISION(15));
    json_decref(document);
    fputc('\n', text.stream);
    return text_close(&text);
}

bool manifest_same_plan(const struct plan *stored, struct plan asked) {
    if (stored->rounds < asked.rounds && plan_time_is_up(&asked, stored->rounds, INFINITY))
        asked.rounds = stored->rounds;
    const char *first = text_of(pack_plan(stored)), *second = text_of(pack_plan(&asked));
    return stored->seed == asked.seed && first && second && strcmp(first, second) == 0;
}

bool manifest_write(const char *path, const struct manifest *manifest, struct error *error) {
    const struct provenance *from = &manifest->provenance;
    const char *text = text_of(json_pack(
        "{si ss sI sf sf ss* so s{ss ss ss ss ss} s{ss ss ss ss* ss* ss* ss* ss* ss*} so}",
        "format_version", FORMAT_CURRENT, "started", from->started, "seed",
        (json_int_t)manifest->plan.seed, "load", from->load, "page_fault_ns", from->page_fault_ns,
        "environment", from->environment, "machine", pack_machine(&manifest->machine), "build",
        "version", from->version, "commit", from->commit, "compiler", from->compiler, "flags",
        from->flags, "id", from->build_id, "tools", "benchmark", from->benchmark, "hyperfine",
        from->hyperfine, "valgrind", from->valgrind, "simulated_caches", from->simulated_caches,
        "no_hardware", from->no_hardware, "no_process", from->skipped[MEASURE_PROCESS], "no_counts",
        from->skipped[MEASURE_COUNTS], "timed_backend", from->timed_backend, "counted_backend",
        from->counted_backend, "plan", pack_plan(&manifest->plan)));
    return text ? file_write(path, text, strlen(text), error)
                : failure(error, ERROR_FAILED, "cannot put the plan into JSON");
}

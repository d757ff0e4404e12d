#include "bench/harness/model/plan.h"
#include "bench/harness/model/layout.h"

#include <inttypes.h>
#include <jansson.h>

const char *const measurement_names[MEASUREMENT_KINDS] = {"solve", "process", "counts", "hardware"};
const char *const measurement_words[MEASUREMENT_KINDS] = {"timings", "whole-process times",
                                                          "counts", "hardware counts"};

bool plan_time_is_up(const struct plan *plan, uint32_t rounds, double seconds) {
    const struct time_limit limit = plan->limit;
    return rounds % LAYOUT_COUNT == 0 && limit.seconds > 0 && rounds >= limit.least_rounds &&
           seconds > limit.seconds;
}

const struct user_file *plan_file(const struct plan *plan, const char *copy) {
    FOR_EACH (file, plan->files)
        if (copy && file->copy && strcmp(file->copy, copy) == 0)
            return file;
    return NULL;
}

struct inputs plan_listed_inputs(const struct plan *plan, const struct workload *workload) {
    FOR_EACH (input_file, plan->input_files)
        if (workload->file && strcmp(input_file->file.copy, workload->file) == 0)
            return input_file->inputs;
    return (struct inputs){0};
}

const struct plan_problem *plan_problem(const struct plan *plan, const char *name) {
    FOR_EACH (problem, plan->problems)
        if (strcmp(problem->name, name) == 0)
            return problem;
    return NULL;
}

size_t plan_variant_index(const struct plan *plan, const char *problem, const char *name) {
    FOR_EACH (variant, plan->variants)
        if (strcmp(variant->problem, problem) == 0 && strcmp(variant->name, name) == 0)
            return (size_t)(variant - plan->variants.items);
    return plan->variants.count;
}

size_t plan_build_index(const struct plan *plan, const char *name) {
    FOR_EACH (build, plan->builds)
        if (strcmp(build->name, name) == 0)
            return (size_t)(build - plan->builds.items);
    return plan->builds.count;
}

bool plan_name_is_valid(const char *name) {
    json_t *text = json_string(name); /* NULL unless it is UTF-8 */
    bool ok = text != NULL;
    json_decref(text);
    for (const char *at = name; *at; at++)
        ok = ok && (uint8_t)*at >= ' ';
    return ok;
}

bool plan_check_storable(const char *name, const char *what, struct error *error) {
    return plan_name_is_valid(name) ||
           failure(error, ERROR_INPUT, "%s must be UTF-8 without control characters", what);
}

bool plan_is_at_level(const struct plan *plan, const struct plan_variant *variant,
                      const struct plan_factor *factor, size_t level) {
    FOR_EACH (pair, factor->pairs)
        if (&plan->variants.items[pair->variants[level]] == variant)
            return true;
    return false;
}

/* A variant that has a twin declares no choices, but is in a pair. */
const char *plan_level_of(const struct plan *plan, const struct plan_variant *variant,
                          const char *choice) {
    const size_t length = strlen(choice);
    for (const char *word = variant->choices; word; word = strchr(word, ' ')) {
        word += *word == ' ';
        if (strncmp(word, choice, length) == 0 && word[length] == '=')
            return text_format("%.*s", (int)strcspn(word + length + 1, " "), word + length + 1);
    }
    FOR_EACH (factor, plan->factors)
        for (size_t level = 0; level < 2 && strcmp(factor->words.name, choice) == 0; level++)
            if (plan_is_at_level(plan, variant, factor, level))
                return factor->words.levels[level];
    return "";
}

bool plan_is_same_code(const struct plan *plan, const struct plan_variant *one,
                       const struct plan_variant *other) {
    bool is_same = one->role == ROLE_FACTORIAL && other->role == ROLE_FACTORIAL && one->choices &&
                   other->choices && strcmp(one->problem, other->problem) == 0;
    const struct names own = names_split(is_same ? one->choices : "", " ");
    FOR_EACH (word, own) {
        const char *choice = strtok(text_format("%s", *word), "=");
        bool is_moot = false;
        FOR_EACH (factor, plan->factors)
            is_moot |= factor->words.moot && strcmp(factor->problem, one->problem) == 0 &&
                       strcmp(factor->words.name, choice) == 0 &&
                       !plan_is_at_level(plan, one, factor, 0) &&
                       !plan_is_at_level(plan, one, factor, 1);
        is_same &= is_moot || strcmp(plan_level_of(plan, one, choice),
                                     plan_level_of(plan, other, choice)) == 0;
    }
    return is_same;
}

bool plan_is_baseline(const struct plan *plan, const char *name) {
    return plan->baseline && strcmp(plan->baseline, name) == 0;
}

bool plan_check_name(const struct plan *plan, const char *option, const char *name,
                     struct error *error) {
    struct names names = {0};
    FOR_EACH (variant, plan->variants)
        names_add(&names, variant->name);
    if (names_have(&names, name))
        return true;
    error_set(error, ERROR_INPUT, "%s: the run has no '%s'; it has:", option, name);
    FOR_EACH (each, names)
        error_append(error, " %s", *each);
    return false;
}

bool indices_have(const struct indices *indices, size_t index) {
    FOR_EACH (each, *indices)
        if (*each == index)
            return true;
    return false;
}

static void add_steps(const struct plan *plan, enum measurement measurement, uint32_t round,
                      struct plan_steps *steps) {
    for (size_t workload = 0; workload < plan->workloads.count; workload++)
        if (plan->workloads.items[workload].planned[measurement].count &&
            (round == 0 || (round - 1) % plan->workloads.items[workload].every == 0))
            PUSH(*steps, (struct plan_step){measurement, workload, round});
}

/* Each round visits every workload, so that drift falls on all alike and a partial run is even. */
struct plan_steps plan_steps(const struct plan *plan) {
    struct plan_steps steps = {0};
    for (uint32_t round = 1; round <= plan->rounds; round++)
        add_steps(plan, MEASURE_SOLVE, round, &steps);
    add_steps(plan, MEASURE_PROCESS, 0, &steps);
    add_steps(plan, MEASURE_HARDWARE, 0, &steps);
    add_steps(plan, MEASURE_COUNTS, 0, &steps);
    return steps;
}

struct entries plan_entries(const struct plan *plan, struct plan_step step) {
    const struct workload *workload = &plan->workloads.items[step.workload];
    struct entries entries = {0};
    FOR_EACH (build, workload->builds)
        if (step.measurement == MEASURE_SOLVE || build == workload->builds.items ||
            plan->builds.items[workload->builds.items[0]].command)
            FOR_EACH (variant, workload->planned[step.measurement])
                PUSH(entries, (struct entry){*variant, *build});
    return entries;
}

const char *plan_variant_name(const struct plan_variant *variant, enum measurement measurement) {
    const char *as_process = roles[variant->role].process_name;
    return measurement == MEASURE_PROCESS && as_process ? as_process : variant->name;
}

double workload_remoteness(const struct workload *workload, int64_t size) {
    const double other_kind =
        2 * (strcmp(workload->family, FEATURED_FAMILY) != 0) + workload->sweep;
    const double share = (double)workload->size / (double)size;
    return 2 * other_kind + (share <= 1 ? 1 - share : 2 - 1 / share);
}

const char *workload_title(const struct workload *workload) {
    if (workload->by_name)
        return text_format("%s %s", workload->problem, workload->family);
    return text_format("%s %s, n=%" PRId64 "%s", workload->problem, workload->family,
                       workload->size,
                       workload->sweep ? text_format(", density %g", workload->density) : "");
}

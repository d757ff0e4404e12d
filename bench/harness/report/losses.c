/* Describes the workloads on which the level that usually wins a choice is the slower one. */
#include <math.h>

#include "bench/harness/report/sections.h"
#include "bench/harness/report/words.h"

/* A family and a range of sizes that cover some workloads. NULL or 0 means no restriction. */
struct scope {
    const char *family;
    int64_t least_size, greatest_size;
};

/* The workloads on which the other level is resolved to be faster. */
struct reversal {
    size_t count;
    struct scope scope;
    size_t in_scope;                /* all workloads in the scope, reversed or not */
    const struct comparison *worst; /* NULL if there is none */
};

static bool agrees(const char *wanted, const char *name) {
    return !wanted || strcmp(wanted, name) == 0;
}

static size_t count_within(const struct comparisons *gains, struct scope scope) {
    size_t count = 0;
    FOR_EACH (gain, *gains) {
        const struct workload *own = gain->where->workload;
        count += agrees(scope.family, own->family) && own->size >= scope.least_size &&
                 (!scope.greatest_size || own->size <= scope.greatest_size);
    }
    return count;
}

static struct scope widened(struct scope scope, const struct workload *workload) {
    return (struct scope){agrees(scope.family, workload->family) ? scope.family : NULL,
                          workload->size < scope.least_size ? workload->size : scope.least_size,
                          workload->size > scope.greatest_size ? workload->size
                                                               : scope.greatest_size};
}

static struct scope wider_if_same(const struct comparisons *gains, struct scope scope,
                                  struct scope wider) {
    return count_within(gains, wider) == count_within(gains, scope) ? wider : scope;
}

/* Drops each restriction that excludes no workload, but keeps both ends of a single size. */
static struct scope plainest(const struct comparisons *gains, struct scope scope) {
    const struct scope narrow = scope;
    scope = wider_if_same(gains, scope, (struct scope){scope.family, scope.least_size, 0});
    scope = wider_if_same(gains, scope, (struct scope){scope.family, 0, scope.greatest_size});
    scope =
        wider_if_same(gains, scope, (struct scope){NULL, scope.least_size, scope.greatest_size});
    if (scope.greatest_size && narrow.least_size == narrow.greatest_size)
        scope.least_size = narrow.least_size;
    return scope;
}

static struct reversal reversal_of(const struct comparisons *gains) {
    struct reversal reversal = {0};
    FOR_EACH (gain, *gains) {
        const struct workload *own = gain->where->workload;
        if (gain->verdict != VERDICT_SLOWER)
            continue;
        reversal.scope = reversal.count++ ? widened(reversal.scope, own)
                                          : (struct scope){own->family, own->size, own->size};
        if (!reversal.worst || gain->speedup.value < reversal.worst->speedup.value)
            reversal.worst = gain;
    }
    reversal.scope = plainest(gains, reversal.scope);
    reversal.in_scope = count_within(gains, reversal.scope);
    return reversal;
}

/* Names the largest cache that inputs outgrow at this size, or returns "". */
static const char *cache_outgrown(const struct study *study, const struct comparisons *gains,
                                  int64_t size) {
    double below = 0, at = 0;
    FOR_EACH (gain, *gains) {
        const struct workload *own = gain->where->workload;
        below = own->size < size ? fmax(below, own->bytes) : below;
        at = own->size == size ? fmax(at, own->bytes) : at;
    }
    const struct machine *machine = &study->run->manifest.machine;
    const int64_t caches[] = {machine->l1_bytes, machine->l2_bytes, machine->l3_bytes};
    for (size_t level = COUNT_OF(caches); below > 0 && level > 0; level--)
        if (below <= (double)caches[level - 1] && at > (double)caches[level - 1])
            return text_format(", where %s outgrows the L%zu cache", words_one(study->terms->input),
                               level);
    return "";
}

/* Completes "slower ...". `noun` is what these workloads are called. */
static const char *describe_scope(const struct study *study, const struct comparisons *gains,
                                  const char *noun) {
    const struct reversal reversal = reversal_of(gains);
    if (!reversal.worst)
        return "";
    const struct scope scope = reversal.scope;
    const char *where =
        words_join(scope.family ? text_format("on %s", words_short(scope.family)) : "", " ",
                   words_sizes(scope.least_size, scope.greatest_size));
    const char *share = text_format("in %zu of %zu %s", reversal.count, reversal.in_scope, noun);
    const struct workload *worst = reversal.worst->where->workload;
    /* A scope that is mostly unreversed explains nothing. */
    if (!*where || 3 * reversal.count < reversal.in_scope)
        return text_format("in %zu of %zu %s, most on %s", reversal.count, gains->count, noun,
                           words_workload(worst));
    const char *cache = /* a cache would affect every family */
        scope.greatest_size || scope.family ? "" : cache_outgrown(study, gains, scope.least_size);
    return text_format(
        "%s%s", words_join(reversal.count < reversal.in_scope ? share : "", " ", where), cache);
}

/* A cause that the problem knows of may cut across families and sizes, so it is named apart. */
const char *losses_describe(const struct answer *answer, const struct study *study) {
    struct comparisons gains = answer->everywhere;
    const char *text = study->hooks->explain_losses ? study->hooks->explain_losses(&gains) : "";
    return words_join(text, ", and ",
                      describe_scope(study, &gains, *text ? "other workloads" : "workloads"));
}

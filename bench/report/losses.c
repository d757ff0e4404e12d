/* Where a choice changes direction. */
#include <inttypes.h>

#include "bench/report/sections.h"
#include "bench/report/words.h"

/* The largest cache that an input fits below the reversal's sizes, and not at them. */
static const char *cache_outgrown(const struct study *study, const struct reversal *reversal) {
    const struct machine *machine = &study->run->manifest.machine;
    const int64_t caches[] = {machine->l1_bytes, machine->l2_bytes, machine->l3_bytes};
    for (size_t level = COUNT_OF(caches); reversal->bytes_below > 0 && level > 0; level--)
        if (reversal->bytes_below <= (double)caches[level - 1] &&
            reversal->least_bytes > (double)caches[level - 1])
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
    const char *cache = /* which would be no reason for one family alone */
        scope.greatest_size || scope.family ? "" : cache_outgrown(study, &reversal);
    return text_format(
        "%s%s", words_join(reversal.count < reversal.in_scope ? share : "", " ", where), cache);
}

/* A cause that the problem knows of may cut across families and sizes, so it is named apart. */
static const char *describe_reversal(const struct study *study, const struct answer *answer) {
    struct comparisons gains = answer->everywhere;
    const char *cause = study->hooks->explain_losses ? study->hooks->explain_losses(&gains) : "";
    return words_join(cause, ", and ",
                      describe_scope(study, &gains, *cause ? "other workloads" : "workloads"));
}

/* The builds in which the other level wins, although it does not in the first. */
static const char *describe_builds(const struct answer *answer, const struct sides *builds) {
    const enum verdict against = answer->level ? VERDICT_SLOWER : VERDICT_FASTER;
    struct names names = {0};
    FOR_EACH (row, builds->rows)
        for (size_t side = 1; side < row->count; side++)
            if (row->items->factor == answer->gain.factor && row->items->verdict != against &&
                row->items[side].verdict == against)
                PUSH(names, sides_label(builds, side));
    return names.count
               ? text_format("with %s", names.count == 1 ? names.items[0]
                                                         : words_count(names.count, "other build"))
               : "";
}

const char *losses_describe(const struct answer *answer, const struct sides *builds) {
    return words_join(describe_reversal(builds->studies.items, answer), ", and ",
                      describe_builds(answer, builds));
}

static const char *brief_sizes(struct scope scope) {
    if (!scope.least_size)
        return scope.greatest_size ? text_format("n≤%" PRId64, scope.greatest_size) : "";
    if (!scope.greatest_size)
        return text_format("n≥%" PRId64, scope.least_size);
    return scope.least_size == scope.greatest_size
               ? text_format("n=%" PRId64, scope.least_size)
               : text_format("n=%" PRId64 "–%" PRId64, scope.least_size, scope.greatest_size);
}

const char *losses_describe_briefly(const struct answer *answer, bool as_wins) {
    const struct reversal reversal = reversal_of(&answer->everywhere);
    if (!reversal.worst)
        return "";
    size_t in_families = 0;
    FOR_EACH (gain, answer->everywhere)
        in_families += names_have(&reversal.families, gain->where->workload->family);
    const char *where = words_join(words_short(words_or(reversal.scope.family, "")), ", ",
                                   brief_sizes(reversal.scope));
    if (!*where || 2 * reversal.count <= reversal.in_scope)
        where = reversal.families.count <= 2 && 2 * reversal.count > in_families
                    ? words_some(&reversal.families, ", ")
                    : "";
    return *where ? text_format("%s: %s", as_wins ? "wins" : "loses", where)
                  : text_format("%s: %s", as_wins ? "best" : "worst",
                                words_workload(reversal.worst->where->workload));
}

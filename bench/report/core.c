/* Which turns a run's figures rest on, and what a shared core changes. */
#include <math.h>
#include <stdlib.h>

#include "bench/analysis/effect.h"
#include "bench/report/sections.h"
#include "bench/report/words.h"

enum { MOST_ROWS = 10 };

/* A smaller change is no other finding, unless it changes the winner. */
static const double least_change = 1.05;

const char *core_describe(const struct study *study) {
    double alone = 0, all = 0;
    size_t mixed = 0, timed = 0;
    FOR_EACH (problem, study->problems)
        FOR_EACH (ranking, problem->rankings) {
            alone += ranking->turns[CORE_ALONE];
            all += ranking->turns[CORE_EITHER];
            timed += ranking->timed.count > 0;
            mixed += ranking->timed.count > 0 && ranking->core == CORE_EITHER;
        }
    if (isnan(study->probe_level))
        return alone == 0 ? "All turns count: the probe never found the core to itself."
                          : "All turns count: the probe saw one state of the core, so it was to "
                            "itself always or never.";
    if (mixed == timed && 2 * alone < all)
        return text_format("All turns count, and %.0f%% of them shared the core. Ratios can differ "
                           "on a core to itself.",
                           100 - 100 * alone / all);
    if (mixed == timed)
        return text_format("All turns count: the %.0f%% on a core to itself are too few, or lie in "
                           "under 6 rounds.",
                           100 * alone / all);
    if (2 * mixed > timed)
        return text_format(
            "All turns count on %zu of %zu workloads, and %.0f%% of turns shared the core.", mixed,
            timed, 100 - 100 * alone / all);
    return text_format("Figures are for a core to itself (%.0f%% of turns)%s.", 100 * alone / all,
                       mixed ? text_format("; %zu of %zu workloads use all turns", mixed, timed)
                             : "");
}

struct change {
    const char *subject;
    struct comparison states[2]; /* by enum core_state */
};

struct changes {
    VECTOR_OF(struct change);
};

static bool is_reversed(const struct change *change) {
    return verdict_is_resolved(change->states[CORE_ALONE].verdict) &&
           verdict_is_resolved(change->states[CORE_SHARED].verdict) &&
           change->states[CORE_ALONE].verdict != change->states[CORE_SHARED].verdict;
}

static double size_of(const struct change *change) {
    return ratio_distance(change->states[CORE_ALONE].speedup.value /
                          change->states[CORE_SHARED].speedup.value);
}

static void add_if_changed(struct changes *changes, struct change change) {
    const struct estimate alone = change.states[CORE_ALONE].speedup,
                          shared = change.states[CORE_SHARED].speedup;
    if (is_reversed(&change) ||
        ((alone.low > shared.high || shared.low > alone.high) && size_of(&change) > least_change))
        PUSH(*changes, change);
}

static void add_changes(struct changes *changes, const struct ranking *alone,
                        const struct ranking *shared) {
    FOR_EACH (factor, alone->plan->factors)
        add_if_changed(changes,
                       (struct change){text_format("%s over %s", factor->words.words[1],
                                                   factor->words.words[0]),
                                       {effect_of(alone, factor), effect_of(shared, factor)}});
    FOR_EACH (result, alone->ranked)
        if ((*result)->variant->role != ROLE_FACTORIAL)
            add_if_changed(
                changes,
                (struct change){
                    text_format("%s over %s", words_short((*result)->variant->name),
                                words_base(alone)),
                    {comparison_to_base(alone, *result),
                     comparison_to_base(shared, ranking_result(shared, (*result)->variant))}});
}

static int by_weight(const void *left, const void *right) {
    if (is_reversed(left) != is_reversed(right))
        return is_reversed(left) ? -1 : 1;
    return (size_of(left) < size_of(right)) - (size_of(left) > size_of(right));
}

void core_put_changes(const struct page *page, const struct study *study) {
    if (isnan(study->probe_level))
        return;
    const struct study shared = study_in_state(study->run, study->build, CORE_SHARED);
    struct changes changes = {0};
    size_t compared = 0;
    for (size_t problem = 0; problem < study->problems.count; problem++)
        for (size_t index = 0; index < study->problems.items[problem].rankings.count; index++) {
            const struct ranking *own = &study->problems.items[problem].rankings.items[index];
            const struct ranking *other = &shared.problems.items[problem].rankings.items[index];
            if (own->core != CORE_ALONE || other->core != CORE_SHARED)
                continue;
            compared++;
            add_changes(&changes, own, other);
        }
    if (compared == 0)
        return;
    if (changes.count)
        qsort(changes.items, changes.count, sizeof *changes.items, by_weight);
    struct table table = {.alignment = "llrr"};
    TABLE_ADD(table, .cells = {"speed-up of", "on", "core to itself", "shared core"});
    FOR_EACH (change, changes)
        if (table.count <= MOST_ROWS)
            TABLE_ADD(table, .highlighted = is_reversed(change),
                      .cells = {change->subject, workload_title(change->states->where->workload),
                                words_estimate(change->states[CORE_ALONE].speedup),
                                words_estimate(change->states[CORE_SHARED].speedup)});
    page_heading(page, 3, "On a shared core: what changes when other work runs beside it");
    page_format(
        page, "Enough turns of %s shared their core with other work to be estimated apart. %s",
        words_count(compared, "workload"),
        changes.count ? text_format("That changes the winner (in bold), or a ratio by over 5%% and "
                                    "beyond both intervals, in %s%s.",
                                    words_count(changes.count, "place"),
                                    changes.count > MOST_ROWS ? "; these are the largest" : "")
                      : "No winner changes there, and no ratio surely moves by over 5%.");
    page_table(page, &table);
}

/* Two stored runs as the old and the new side of a decision. */
#include "bench/harness/report/decision.h"

#include "bench/harness/report/sections.h"
#include "bench/harness/report/words.h"

static bool now_stops(const struct comparison *variant) {
    FOR_EACH (part, variant->parts)
        if (part->results[1]->stop && part->results[0]->log_ns)
            return true;
    return false;
}

static void add_variants(const struct study *old, const struct study *new,
                         const struct names *wanted, struct comparisons *variants) {
    FOR_EACH (variant, new->plan->variants) {
        const struct plan_variant *before = counterpart_variant(old->plan, variant);
        if (!before || !names_allow(wanted, variant->name))
            continue;
        const struct comparison both = variants_compare(old, before, new, variant);
        if ((both.timed || now_stops(&both)) && ranking_shows(both.where, variant))
            PUSH(*variants, both);
    }
}

/* Builds are matched by name, but runs of one build each are compared whatever those are. */
bool compare_runs(const struct run runs[2], const struct names *variants, struct decision *decision,
                  struct error *error) {
    const struct plan *old_plan = &runs[0].manifest.plan, *new_plan = &runs[1].manifest.plan;
    FOR_EACH (name, *variants)
        if (!plan_check_name(old_plan, "--variant", *name, error) ||
            !plan_check_name(new_plan, "--variant", *name, error))
            return false;
    const struct studies olds = studies_of(&runs[0]), news = studies_of(&runs[1]);
    struct comparisons parts = {0};
    FOR_EACH (new, news) {
        const size_t old =
            olds.count + news.count == 2 ? 0 : plan_build_index(old_plan, study_build(new)->name);
        if (old < olds.count)
            add_variants(&olds.items[old], new, variants, &parts);
    }
    if (parts.count == 0)
        return failure(error, ERROR_INPUT,
                       "the two runs have no timed workload in common: that takes the same %s, and "
                       "%s in the same build",
                       words_plural(news.items->terms->input),
                       words_role(news.items, ROLE_BASELINE));
    decision->sides[0] = "the old run";
    decision->sides[1] = "the new run";
    decision->overall = comparison_median(parts);
    decision_judge(decision);
    return true;
}

void compare_put_differences(const struct page *page, const struct run runs[2]) {
    struct study studies[] = {study_of(&runs[0], 0), study_of(&runs[1], 0)};
    page_format(page,
                "A speed-up is the old time over the new one, relative to %s within each run. The "
                "raw speed-up includes the drift of the machine. A verdict needs both.",
                words_role(studies, ROLE_BASELINE));
    const struct sides sides = {.studies = {.items = studies, .count = 2},
                                .names = {.items = (const char *[]){"Old", "New"}, .count = 2}};
    differences_put(page, &sides);
    differences_put_warnings(page, &sides);
}

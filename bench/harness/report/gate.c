/* What `ab --ref` prints. All that a reader needs is in its last lines. */
#include "bench/harness/report/ab.h"
#include "bench/harness/report/words.h"

static const char *title_of(const char *problem, const char *variant) {
    return words_join(words_short(problem), " ", words_short(variant));
}

static const char *name_of(const struct gate *gate, size_t variant) {
    const struct plan_variant *row = &gate->screening->manifest.plan.variants.items[variant];
    return title_of(row->problem, row->name);
}

static const char *place_of(const struct gate *gate, const struct gate_case *own) {
    const struct plan *plan = &gate->screening->manifest.plan;
    return text_format("%s on %s", name_of(gate, own->variant),
                       words_workload(&plan->workloads.items[own->workload]));
}

static size_t open_count(const struct gate *gate, size_t variant) {
    return gate_count(gate, variant, FINDING_UNTIMED) + gate_count(gate, variant, FINDING_SUSPECT) +
           gate_count(gate, variant, FINDING_NOISY);
}

static const char *verdict_of(const struct gate *gate, size_t variant) {
    return gate_count(gate, variant, FINDING_SLOWER)   ? verdict_name(VERDICT_SLOWER)
           : gate_count(gate, variant, FINDING_NOISY)  ? WORDS_NOISY
           : open_count(gate, variant)                 ? verdict_name(VERDICT_TOO_FEW_ROUNDS)
           : gate_count(gate, variant, FINDING_FASTER) ? verdict_name(VERDICT_FASTER)
                                                       : WORDS_OK;
}

static void put_table(const struct page *page, const struct gate *gate) {
    struct table table = {.alignment = "lrrrl"};
    TABLE_ADD(table, .cells = {"variant", "workloads", "mean speed-up", "95% interval", "verdict"});
    for (size_t variant = 0; variant < gate->overall.parts.count; variant++) {
        const struct comparison *own = &gate->overall.parts.items[variant];
        TABLE_ADD(table, .highlighted = gate_count(gate, variant, FINDING_SLOWER),
                  .cells = {name_of(gate, variant), text_format("%zu", own->timed),
                            words_ratio(own->speedup.value), words_interval(own->speedup),
                            verdict_of(gate, variant)});
    }
    page_table(page, &table);
}

/* For each variant that has this finding, its most extreme case. */
static const char *list_cases(const struct gate *gate, enum finding finding, const char *old) {
    struct indices seen = {0};
    struct names items = {0};
    for (size_t index = 0; index < gate->cases.count; index++) {
        const struct gate_case *own =
            &gate->cases.items[finding == FINDING_FASTER ? gate->cases.count - 1 - index : index];
        if (own->finding != finding || indices_have(&seen, own->variant))
            continue;
        const size_t others = gate_count(gate, own->variant, finding) - 1;
        const char *text = place_of(gate, own);
        if (finding >= FINDING_FASTER)
            text = words_join(text, " is ", ab_describe_gap(own->comparison->speedup, old));
        else if (finding == FINDING_REVISION_STOPS)
            text = words_join(text, ", where it ", own->comparison->results[0]->stop);
        else if (finding != FINDING_UNTIMED)
            text = text_format("%s (%s)", text, words_change(own->comparison->speedup.value));
        PUSH(seen, own->variant);
        PUSH(items, others ? text_format("%s, and on %zu more", text, others) : text);
    }
    return items.count ? words_some(&items, "; ") : NULL;
}

static const char *list_variants(const struct variant_codes *variants) {
    struct names titles = {0};
    FOR_EACH (variant, *variants)
        PUSH(titles, title_of(variant->problem, variant->name));
    return titles.count ? words_some(&titles, ", ") : NULL;
}

/* What is left open is of no interest once the gate fails. */
static void put_findings(const struct page *page, const struct gate *gate,
                         const struct changes *changes, const char *old) {
    static const char *const leads[FINDING_KINDS] = {
        [FINDING_UNTIMED] = "Not timed, as the time ran out:",
        [FINDING_SUSPECT] = "Not judged, as the time ran out:",
        [FINDING_NOISY] = "Not judged, for the noise:",
        [FINDING_REVISION_STOPS] = "Right now, but not timed, as the revision fails:",
        [FINDING_FASTER] = "Faster:",
        [FINDING_SLOWER] = "Slower:"};
    struct statements list = {0};
    if (changes->same.count)
        statements_add(&list,
                       "Unchanged, byte for byte:", words_count(changes->same.count, "variant"));
    statements_add(&list, "Added, and right:", list_variants(&changes->added));
    statements_add(&list, "Removed:", list_variants(&changes->removed));
    const bool fails = list_cases(gate, FINDING_SLOWER, old) != NULL;
    for (enum finding finding = fails ? FINDING_REVISION_STOPS : 0; finding < FINDING_KINDS;
         finding++)
        if (leads[finding])
            statements_add(&list, leads[finding], list_cases(gate, finding, old));
    page_list(page, list);
}

bool report_print_gate(const struct page *page, const struct gate *gate,
                       const struct changes *changes, const struct comparison_options *options,
                       struct error *error) {
    const char *old = options->sides[0];
    const double threshold = gate->threshold_percent;
    if (options->csv) {
        ab_put_csv(page->stream, &gate->overall, &changes->same, false);
    } else if (gate->cases.count) {
        put_table(page, gate);
        page_text(page, ab_describe_conditions(gate->screening));
    }
    const struct page log = options->csv ? (struct page){.stream = stderr} : *page;
    put_findings(&log, gate, changes, old);
    struct names slower = {0};
    size_t open = 0;
    for (size_t variant = 0; variant < gate->overall.parts.count; variant++) {
        open += open_count(gate, variant);
        if (gate_count(gate, variant, FINDING_SLOWER))
            PUSH(slower, name_of(gate, variant));
    }
    if (slower.count)
        return failure(error, ERROR_FAILED, "%s is more than %g%% slower than %s on %s",
                       options->sides[1], threshold, old, words_some(&slower, ", "));
    FOR_EACH (each, gate->cases)
        if (each->finding == FINDING_SUSPECT &&
            comparison_looks_slower(*each->comparison, threshold))
            return failure(error, ERROR_FAILED,
                           "the time ran out before %s could be judged, and it looks slower; give "
                           "it more --seconds",
                           place_of(gate, each));
    if (open && open == gate->cases.count)
        return failure(error, ERROR_FAILED,
                       "nothing that changed could be judged; give it more --seconds, or fewer "
                       "variants or sizes");
    const char *detail = text_format(
        "no workload is surely more than %g%% slower than in %s%s.", threshold, old,
        open ? text_format(", but %zu of %zu could not be judged", open, gate->cases.count) : "");
    page_paragraph(&log, (struct statement){"Passed:", gate->cases.count
                                                           ? detail
                                                           : "no variant needs to be timed."});
    return true;
}

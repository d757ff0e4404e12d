#include <math.h>

#include "bench/analysis/cost.h"
#include "bench/report/sections.h"
#include "bench/report/words.h"

/* A choice in one problem. */
struct instance {
    struct answer answer;
    const struct ranking *counted; /* where both levels have counts, or NULL */
    struct excerpt excerpts[2];
};

struct instances {
    VECTOR_OF(struct instance);
};

static double instructions_of(const struct instance *instance, size_t level) {
    if (!instance->counted)
        return NAN;
    const struct costs costs = costs_of(instance->counted);
    FOR_EACH (cost, costs)
        if (cost_is_instructions(*cost))
            return cost_at_level(instance->counted, instance->answer.gain.factor, level, *cost);
    return NAN;
}

static bool gather(const struct study *study, const struct answers *row,
                   struct instances *instances, struct error *error) {
    FOR_EACH (problem, study->problems)
        FOR_EACH (answer, *row) {
            if (strcmp(answer->gain.factor->problem, problem->name) != 0)
                continue;
            struct instance instance = {.answer = answer_of(study, answer->gain.factor),
                                        .counted = selection_headline(problem, MEASURE_COUNTS)};
            if (isnan(instructions_of(&instance, 0)))
                instance.counted = NULL;
            for (size_t level = 0; study->hooks->quote && level < 2; level++)
                if (!study->hooks->quote(answer->gain.factor, level, &instance.excerpts[level],
                                         error))
                    return false;
            PUSH(*instances, instance);
        }
    return true;
}

static const char *files_of(const struct instance *instance, size_t level) {
    return words_some(&instance->excerpts[level].files, " and ");
}

static bool share_code(const struct instance *one, const struct instance *other) {
    return strcmp(files_of(one, 0), files_of(other, 0)) == 0 &&
           strcmp(files_of(one, 1), files_of(other, 1)) == 0;
}

static void put_box(const struct page *page, const struct instance *shown, size_t level) {
    page_code(page,
              (struct statement){words_capital(shown->answer.gain.factor->words.words[level]),
                                 text_format("in %s", files_of(shown, level))},
              &shown->excerpts[level].lines);
}

/* Problems that share the lines show them once. */
static void put_code(const struct page *page, const struct instances *instances, size_t first) {
    FOR_EACH (instance, *instances) {
        bool fresh = instance->excerpts[0].lines.count && instance->excerpts[1].lines.count;
        for (const struct instance *earlier = instances->items; earlier < instance; earlier++)
            fresh &= !share_code(earlier, instance);
        for (size_t side = 0; fresh && side < 2; side++)
            put_box(page, instance, first ^ side);
    }
}

static void put_costs(const struct page *page, const struct instances *instances, size_t first) {
    struct table table = {0};
    struct costs costs = {0};
    FOR_EACH (instance, *instances) {
        if (!instance->counted)
            continue;
        if (table.count == 0) {
            costs = costs_of(instance->counted);
            table.alignment = table_alignment(2, costs.count);
            TABLE_ADD(table,
                      .cells = {text_format("per %s on", instance->counted->terms->unit), "with"});
            for (size_t index = 0; index < costs.count; index++)
                table.items->cells[2 + index] = costs.items[index].words;
        }
        const struct plan_factor *factor = instance->answer.gain.factor;
        for (size_t side = 0; side < 2; side++) {
            struct table_row row = {
                .cells = {side ? "" : workload_title(instance->counted->workload),
                          factor->words.levels[first ^ side]}};
            for (size_t index = 0; index < costs.count; index++)
                row.cells[2 + index] = words_cost(
                    cost_at_level(instance->counted, factor, first ^ side, costs.items[index]));
            PUSH(table, row);
        }
    }
    page_table(page, &table);
}

static struct statement finding_of(const struct answer *answer, const struct sides *builds) {
    const struct factor *words = &answer->gain.factor->words;
    const char *reason = words_reason(answer->gain), *losses = losses_describe(answer, builds);
    size_t sign_changes = 0;
    FOR_EACH (gain, answer->everywhere)
        sign_changes += effect_by_layout(gain).changes_sign;
    return (struct statement){
        text_format("On %s,", answer->gain.factor->problem),
        text_format("%s has %s the speed of %s%s.%s%s", words->words[answer->level],
                    words_estimate(answer->gain.speedup), words->words[!answer->level],
                    *reason ? text_format(": %s", reason) : "",
                    *losses ? text_format(" It is slower %s.", losses) : "",
                    sign_changes
                        ? text_format(" On %s, the sign changes with the alignment of the code.",
                                      words_count(sign_changes, "workload"))
                        : "")};
}

bool choices_put(const struct page *page, const struct sides *builds, struct error *error) {
    const struct study *study = builds->studies.items;
    const struct answer_rows rows = answers_of(study, false);
    if (rows.count == 0)
        return true;
    page_heading(page, 2, "Why: each choice's code, its costs, and where it loses");
    page_text(page,
              text_format("%sCosts are those of the whole %s; snakebench explain gives them line "
                          "by line. Ranges in brackets are 95%% intervals.",
                          study->hooks->quote
                              ? "The lines are quoted from the program that wrote this report. "
                              : "",
                          words_or(study->hooks->words.routine, "routine")));
    FOR_EACH (row, rows) {
        const struct factor *words = &row->items->gain.factor->words;
        const size_t first = row->items->level;
        struct instances instances = {0};
        struct statements findings = {0};
        if (!gather(study, row, &instances, error))
            return false;
        page_heading(page, 3,
                     text_format("%s, or %s", words_capital(words->words[first]),
                                 words_other_level(words, first)));
        FOR_EACH (instance, instances)
            PUSH(findings, finding_of(&instance->answer, builds));
        page_list(page, findings);
        put_code(page, &instances, first);
        page_text(page,
                  text_format("In tables, this choice is called %s, and its levels %s and %s.",
                              words->name, words->levels[first], words->levels[!first]));
        put_costs(page, &instances, first);
    }
    return true;
}

#include <math.h>

#include "bench/analysis/cost.h"
#include "bench/report/findings.h"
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

static bool gather(const struct study *study, const struct plan_factor *choice,
                   struct instances *instances, struct error *error) {
    FOR_EACH (problem, study->problems)
        FOR_EACH (factor, study->plan->factors) {
            if (!factors_are_alike(factor, choice) || strcmp(factor->problem, problem->name) != 0)
                continue;
            struct instance instance = {.answer = answer_of(study, factor),
                                        .counted = selection_headline(problem, MEASURE_COUNTS)};
            if (isnan(instructions_of(&instance, 0)))
                instance.counted = NULL;
            for (size_t level = 0; study->hooks->quote && level < 2; level++)
                if (!study->hooks->quote(factor, level, &instance.excerpts[level], error))
                    return false;
            if (instance.answer.gain.timed)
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

static void put_box(const struct page *page, const struct instances *instances,
                    const struct instance *shown, size_t level) {
    const char *costs = "";
    FOR_EACH (instance, *instances)
        if (share_code(instance, shown) && instance->counted)
            costs =
                words_join(costs, ", ",
                           text_format("%s on %s", words_number(instructions_of(instance, level)),
                                       instance->answer.gain.factor->problem));
    page_code(page,
              (struct statement){
                  words_capital(shown->answer.gain.factor->words.words[level]),
                  text_format("in %s.%s", files_of(shown, level),
                              *costs ? text_format(" Instructions per %s: %s.",
                                                   shown->answer.gain.where->terms->unit, costs)
                                     : "")},
              &shown->excerpts[level].lines);
}

/* Problems that share the lines show them once. */
static void put_code(const struct page *page, const struct instances *instances, size_t first) {
    FOR_EACH (instance, *instances) {
        bool fresh = instance->excerpts[0].lines.count && instance->excerpts[1].lines.count;
        for (const struct instance *earlier = instances->items; earlier < instance; earlier++)
            fresh &= !share_code(earlier, instance);
        for (size_t side = 0; fresh && side < 2; side++)
            put_box(page, instances, instance, first ^ side);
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

static bool put_choice(const struct page *page, const struct study *study,
                       const struct answer *answer, struct error *error) {
    const struct factor *words = &answer->gain.factor->words;
    const size_t first = answer->level;
    struct instances instances = {0};
    if (!gather(study, answer->gain.factor, &instances, error))
        return false;
    page_heading(page, 3, words_capital(words->words[first]));
    page_text(page, text_format("The other way is %s. In variants' names and in tables, this "
                                "choice is called %s, and its levels %s and %s.",
                                words->words[!first], words->name, words->levels[first],
                                words->levels[!first]));
    put_code(page, &instances, first);
    put_costs(page, &instances, first);
    struct statements findings = {0};
    FOR_EACH (instance, instances)
        PUSH(findings, finding_choice(&instance->answer));
    page_list(page, findings);
    return true;
}

bool choices_put(const struct page *page, const struct study *study, struct error *error) {
    const struct answers answers = answers_of(study);
    if (answers.count == 0)
        return true;
    page_heading(page, 2, "The choices in code");
    page_text(page,
              words_join(study->hooks->quote
                             ? "The lines are quoted from the program that wrote this report."
                             : "",
                         " ",
                         text_format("Costs are those of the whole %s, as a mean over the variants "
                                     "that differ in that choice alone; snakebench explain gives "
                                     "them line by line. Ranges in brackets are 95%% intervals.",
                                     words_or(study->hooks->words.routine, "routine"))));
    FOR_EACH (answer, answers)
        if (!put_choice(page, study, answer, error))
            return false;
    return true;
}

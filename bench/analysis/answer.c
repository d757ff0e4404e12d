#include "bench/analysis/answer.h"

#include <math.h>
#include <stdlib.h>

static struct answer answer_at(const struct study *study, const struct plan_factor *factor,
                               size_t level) {
    struct answer answer = {.level = level};
    struct comparisons standard = {0};
    FOR_EACH (problem, study->problems)
        FOR_EACH (ranking, problem->main) {
            const struct comparison gain = effect_of_level(*ranking, factor, level);
            if (gain.timed)
                PUSH(answer.everywhere, gain);
            if (gain.timed && study->hooks->is_standard &&
                study->hooks->is_standard((*ranking)->workload))
                PUSH(standard, gain);
        }
    answer.gain = comparison_mean(standard.count ? standard : answer.everywhere);
    answer.gain.factor = factor;
    return answer;
}

struct answer answer_of(const struct study *study, const struct plan_factor *factor) {
    const struct answer second = answer_at(study, factor, 1);
    return second.gain.speedup.value < 1 ? answer_at(study, factor, 0) : second;
}

const struct answer *answer_on(const struct answers *row, const struct problem_study *problem) {
    FOR_EACH (answer, *row)
        if (strcmp(answer->gain.factor->problem, problem->name) == 0)
            return answer;
    return NULL;
}

static void add_answer(const struct study *study, const struct plan_factor *factor,
                       struct answer_rows *rows) {
    const struct answer answer = answer_at(study, factor, 1);
    if (!answer.gain.speedup.samples)
        return;
    size_t row = 0;
    while (row < rows->count && !factors_are_alike(rows->items[row].items->gain.factor, factor))
        row++;
    if (row == rows->count)
        PUSH(*rows, (struct answers){0});
    PUSH(rows->items[row], answer);
}

static void add_algorithms(const struct study *study, struct answer_rows *rows) {
    const struct plan *plan = study->plan;
    FOR_EACH (textbook, plan->variants)
        FOR_EACH (better, plan->variants) {
            if (textbook->role != ROLE_BASELINE || better->role != ROLE_TUNED ||
                strcmp(textbook->problem, better->problem) != 0)
                continue;
            struct plan_factor *factor = arena_allocate(1, sizeof *factor);
            factor->problem = textbook->problem;
            factor->words =
                (struct factor){.name = "algorithm",
                                .levels = {textbook->name, better->name},
                                .words = {text_format("the textbook (%s)", textbook->name),
                                          text_format("a better algorithm (%s)", better->name)}};
            PUSH(factor->pairs, (struct pair){{(size_t)(textbook - plan->variants.items),
                                               (size_t)(better - plan->variants.items)}});
            add_answer(study, factor, rows);
        }
}

static double size_of(const struct answers *row) {
    double size = 1;
    FOR_EACH (answer, *row)
        size = fmax(size, ratio_distance(answer->gain.speedup.value));
    return size;
}

static int by_size(const void *left, const void *right) {
    const struct answers *a = left, *b = right;
    return size_of(a) != size_of(b)
               ? (size_of(a) < size_of(b) ? 1 : -1)
               : strcmp(a->items->gain.factor->words.name, b->items->gain.factor->words.name);
}

struct answer_rows answers_of(const struct study *study, bool with_algorithm) {
    struct answer_rows rows = {0};
    if (with_algorithm)
        add_algorithms(study, &rows);
    FOR_EACH (factor, study->plan->factors)
        add_answer(study, factor, &rows);
    FOR_EACH (row, rows) {
        double product = 1;
        FOR_EACH (answer, *row)
            product *= answer->gain.speedup.value;
        FOR_EACH_MUTABLE (answer, *row)
            if (product < 1)
                *answer = answer_at(study, answer->gain.factor, 0);
    }
    if (rows.count)
        qsort(rows.items, rows.count, sizeof *rows.items, by_size);
    return rows;
}

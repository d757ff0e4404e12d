#include "bench/report/answers.h"

#include <math.h>

#include "bench/analysis/contrast.h"
#include "bench/report/figures.h"
#include "bench/report/findings.h"
#include "bench/report/portrait.h"
#include "bench/report/words.h"

/* A choice that stays within this on every workload hardly matters. */
static const double SLIGHT = 1.05;

/* The largest cache that a board fits at the one size, and not at the other. */
static const char *cache_outgrown(const struct machine *machine, int32_t below, int32_t size) {
    const int64_t caches[] = {machine->l1_bytes, machine->l2_bytes, machine->l3_bytes};
    const int64_t cell = sizeof(int32_t);
    for (size_t level = COUNT_OF(caches); below && level > 0; level--)
        if (cell * below * below <= caches[level - 1] && cell * size * size > caches[level - 1])
            return text_format(", where a board outgrows the L%zu cache", level);
    return "";
}

static const char *describe_sizes(struct scope scope) {
    if (scope.least_size && scope.least_size == scope.greatest_size)
        return text_format("at n=%d", scope.least_size);
    return words_join(scope.least_size ? text_format("from n=%d", scope.least_size) : "", " ",
                      scope.greatest_size ? text_format("up to n=%d", scope.greatest_size) : "");
}

static const char *describe_reversal(const struct reversal *reversal,
                                     const struct machine *machine) {
    const struct scope scope = reversal->scope;
    const char *boards = words_join(scope.puzzle ? scope.puzzle : "", " ",
                                    scope.family ? words_short(scope.family) : "");
    const char *where =
        words_join(*boards ? text_format("on %s", boards) : "", " ", describe_sizes(scope));
    const char *share =
        reversal->count < reversal->in_scope || !*where
            ? text_format("in %zu of %zu workloads", reversal->count, reversal->in_scope)
            : "";
    return text_format(
        "%s%s", words_join(share, " ", where),
        scope.greatest_size ? "" : cache_outgrown(machine, reversal->size_below, scope.least_size));
}

/* The builds in which the other level wins on a puzzle, although it does not in the first. */
static const char *describe_builds(const struct answer *answer, const struct studies *builds,
                                   const struct contrasts *contrasts) {
    const enum verdict against = answer->level ? VERDICT_SLOWER : VERDICT_FASTER;
    struct names names = {0};
    const char *puzzle = NULL; /* or "" for several */
    FOR_EACH (contrast, *contrasts) {
        if (!contrast->factor || contrast->verdicts[0] == against ||
            strcmp(contrast->factor->words.name, answer->factor->words.name) != 0)
            continue;
        for (size_t side = 1; side < builds->count; side++) {
            const char *name = words_build(study_build(&builds->items[side]));
            if (contrast->verdicts[side] != against)
                continue;
            puzzle = !puzzle || puzzle == contrast->puzzle ? contrast->puzzle : "";
            if (!names_have(&names, name))
                PUSH(names, name);
        }
    }
    if (!puzzle)
        return "";
    return text_format("%s%s%swith %s", *puzzle ? "on " : "", puzzle, *puzzle ? " " : "",
                       names.count == 1 ? names.items[0] : words_count(names.count, "other build"));
}

static const char *describe_change(const struct answer *answer, const struct studies *builds,
                                   const struct contrasts *contrasts) {
    if (answer->verdict == VERDICT_TOO_FEW_ROUNDS)
        return "too few rounds to say";
    const struct reversal reversal = answer_reversal(answer);
    const char *reason = words_reason_at(answer->noise_floor, answer->speedup);
    const bool slight = answer->most <= SLIGHT && answer->least >= 1 / SLIGHT &&
                        estimate_reach(answer->speedup) <= SLIGHT;
    const char *here = reversal.count && !slight
                           ? describe_reversal(&reversal, &builds->items->run->manifest.machine)
                           : "";
    const char *slower = words_join(here, ", and ", describe_builds(answer, builds, contrasts));
    const char *text = words_join(slight  ? words_join("it hardly matters", ": ", reason)
                                  : *here ? ""
                                          : reason,
                                  "; ", *slower ? text_format("slower %s", slower) : "");
    return *text ? text : "nowhere in this run";
}

static void put_table(const struct page *page, const struct answers *rows,
                      const struct studies *builds) {
    const struct contrasts contrasts =
        builds->count > 1 ? contrasts_of(builds) : (struct contrasts){0};
    struct table table = {.alignment = "lrrl", .prose = true};
    TABLE_ADD(table, .cells = {"use", "speed", "range", "where that changes"});
    FOR_EACH (answer, *rows) {
        const struct factor *words = &answer->factor->words;
        const bool sure = verdict_is_resolved(answer->verdict);
        TABLE_ADD(
            table,
            .cells = {text_format(sure ? "%s, not %s" : "%s, or %s",
                                  words_capital(words->words[answer->level]),
                                  words_other_level(words, answer->level)),
                      text_format("%s%s", sure ? "" : "≈ ", words_gain_estimate(answer->speedup)),
                      answer->gains.count > 1 ? text_format("%s to %s", words_gain(answer->least),
                                                            words_gain(answer->most))
                                              : "",
                      describe_change(answer, builds, &contrasts)});
    }
    page_table(page, &table);
}

static const char *describe_algorithm(const struct answer *algorithm,
                                      const struct answers *choices) {
    bool clear = algorithm->level == 1 && algorithm->verdict == VERDICT_FASTER && choices->count;
    FOR_EACH (choice, *choices)
        clear &= algorithm->speedup.low > estimate_reach(choice->speedup);
    return clear ? "The algorithm outweighs every other choice." : "";
}

bool answers_put(const struct page *page, const struct studies *builds, struct gallery *gallery) {
    const struct study *study = builds->items;
    const struct answers choices = answers_of(study);
    const struct answer algorithm = answer_on_algorithm(study);
    struct answers rows = {0};
    if (algorithm.gains.count)
        PUSH(rows, algorithm);
    const size_t algorithms = rows.count;
    FOR_EACH (choice, choices)
        PUSH(rows, *choice);
    if (rows.count == 0)
        return false;
    if (page->markdown)
        page_heading(page, 2, "Which choice matters?");
    page_paragraph(page, (struct statement){words_join(describe_algorithm(&algorithm, &choices),
                                                       " ", finding_main_choice(&choices)),
                                            text_format("Measured on %s.", words_setting(study))});
    portrait_put_summaries(page, study);
    put_table(page, &rows, builds);
    if (gallery) {
        const struct names files = figure_answer(gallery, &rows, algorithms);
        page_image(page, &files, "what each choice buys");
    }
    page_text(page, "A workload is one family of boards at one side n. Speed is the gain over all "
                    "of them, with its 95% interval; the range runs from the worst to the best.");
    return true;
}

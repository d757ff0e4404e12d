#include "bench/report/answers.h"

#include <inttypes.h>
#include <math.h>

#include "bench/analysis/contrast.h"
#include "bench/report/figures.h"
#include "bench/report/findings.h"
#include "bench/report/portrait.h"
#include "bench/report/words.h"

/* A choice that stays within this on every workload hardly matters. */
static const double SLIGHT = 1.05;

/* The largest cache that a board fits at the one size, and not at the other. */
static const char *cache_outgrown(const struct machine *machine, int64_t below, int64_t size) {
    const int64_t caches[] = {machine->l1_bytes, machine->l2_bytes, machine->l3_bytes};
    const int64_t cell = sizeof(int32_t);
    for (size_t level = COUNT_OF(caches); below && level > 0; level--)
        if (cell * below * below <= caches[level - 1] && cell * size * size > caches[level - 1])
            return text_format(", where a board outgrows the L%zu cache", level);
    return "";
}

static const char *describe_sizes(struct scope scope) {
    if (scope.least_size && scope.least_size == scope.greatest_size)
        return text_format("at n=%" PRId64, scope.least_size);
    return words_join(scope.least_size ? text_format("from n=%" PRId64, scope.least_size) : "", " ",
                      scope.greatest_size ? text_format("up to n=%" PRId64, scope.greatest_size)
                                          : "");
}

/* Completes "slower ...". `unit` is what the answer's workloads are called. */
static const char *describe_scope(const struct answer *answer, const struct machine *machine,
                                  const char *unit) {
    const struct reversal reversal = answer_reversal(answer);
    if (reversal.problem)
        return text_format("on %s as a whole", reversal.problem);
    if (!reversal.worst)
        return "";
    const struct scope scope = reversal.scope;
    const char *boards = words_join(scope.problem ? scope.problem : "", " ",
                                    scope.family ? words_short(scope.family) : "");
    const char *where =
        words_join(*boards ? text_format("on %s", boards) : "", " ", describe_sizes(scope));
    const char *share = text_format("in %zu of %zu %s", reversal.count, reversal.in_scope, unit);
    const struct workload *worst = reversal.worst->where->workload;
    /* A scope that is mostly unreversed explains nothing. */
    if (!*where || 3 * reversal.count < reversal.in_scope)
        return text_format("in %zu of %zu %s, most on %s %s", reversal.count, answer->gains.count,
                           unit, worst->problem, words_workload(worst));
    const char *cache = /* which would be no reason for one family alone */
        scope.greatest_size || scope.family
            ? ""
            : cache_outgrown(machine, reversal.size_below, scope.least_size);
    return text_format(
        "%s%s", words_join(reversal.count < reversal.in_scope ? share : "", " ", where), cache);
}

/* A choice that loses on most boards that are barely searched does so through what it sets up. That
 * cause cuts across families and sizes, so it is named apart. */
static const char *describe_reversal(const struct answer *answer, const struct machine *machine) {
    const struct answer sparse = answer_narrowed(answer, true);
    const struct answer others = answer_narrowed(answer, false);
    const size_t losses = answer_reversal(&sparse).count;
    if (losses < 2 || 2 * losses <= sparse.gains.count)
        return describe_scope(answer, machine, "workloads");
    return words_join(text_format("%s the search reaches under %d%% of the board",
                                  losses < sparse.gains.count ? "on most boards where" : "where",
                                  SPARSE_PERCENT),
                      ", and ", describe_scope(&others, machine, "other workloads"));
}

/* The builds in which the other level wins on a problem, although it does not in the first. */
static const char *describe_builds(const struct answer *answer, const struct studies *builds,
                                   const struct contrasts *contrasts) {
    const enum verdict against = answer->level ? VERDICT_SLOWER : VERDICT_FASTER;
    struct names names = {0};
    const char *problem = NULL; /* or "" for several */
    FOR_EACH (contrast, *contrasts) {
        if (!contrast->factor || contrast->verdicts[0] == against ||
            strcmp(contrast->factor->words.name, answer->factor->words.name) != 0)
            continue;
        for (size_t side = 1; side < builds->count; side++) {
            const char *name = words_build(study_build(&builds->items[side]));
            if (contrast->verdicts[side] != against)
                continue;
            problem = !problem || problem == contrast->problem ? contrast->problem : "";
            if (!names_have(&names, name))
                PUSH(names, name);
        }
    }
    if (!problem)
        return "";
    return text_format("%s%s%swith %s", *problem ? "on " : "", problem, *problem ? " " : "",
                       names.count == 1 ? names.items[0] : words_count(names.count, "other build"));
}

static bool is_slight(const struct answer *answer) {
    return answer->most <= SLIGHT && answer->least >= 1 / SLIGHT &&
           estimate_reach(answer->speedup) <= SLIGHT;
}

/* What a reader must know of the gain itself; "" if it can be taken as it stands. */
static const char *describe_doubt(const struct answer *answer) {
    const char *reason = words_reason_at(answer->noise_floor, answer->speedup);
    if (!is_slight(answer))
        return *reason && estimate_reach(answer->speedup) <= ESTIMATE_SAME ? "the same on average"
                                                                           : reason;
    return words_join("it hardly matters", ": ",
                      estimate_excludes_one(answer->speedup) ? reason : "");
}

static const char *describe_change(const struct answer *answer, const struct studies *builds,
                                   const struct contrasts *contrasts) {
    if (answer->verdict == VERDICT_TOO_FEW_ROUNDS)
        return "too few rounds to say";
    const char *here =
        is_slight(answer) ? "" : describe_reversal(answer, &builds->items->run->manifest.machine);
    const char *where = words_join(here, ", and ", describe_builds(answer, builds, contrasts));
    const char *doubt = describe_doubt(answer);
    if (!*where)
        return *doubt ? doubt : "nowhere in this run";
    const char *subject = verdict_is_resolved(answer->verdict) ? "" : "the first is ";
    return words_join(doubt, "; ", text_format("%sslower %s", subject, where));
}

static const char *describe_use(const struct answer *answer, bool terse) {
    const struct factor *words = &answer->factor->words;
    const char *own = words_capital(words->words[answer->level]);
    if (!verdict_is_resolved(answer->verdict))
        return text_format("%s, or %s", own, words_other_level(words, answer->level));
    return terse ? own : text_format("%s, not %s", own, words_other_level(words, answer->level));
}

static void put_table(const struct page *page, const struct answers *rows,
                      const struct studies *builds, bool terse) {
    const struct contrasts contrasts =
        builds->count > 1 ? contrasts_of(builds) : (struct contrasts){0};
    struct table table = {.alignment = "lrrl", .prose = true};
    TABLE_ADD(table, .cells = {"use", "speed", "range", "where that changes"});
    FOR_EACH (answer, *rows) {
        const char *gain =
            terse ? words_gain(answer->speedup.value) : words_gain_estimate(answer->speedup);
        TABLE_ADD(
            table,
            .cells = {describe_use(answer, terse),
                      words_join(verdict_is_resolved(answer->verdict) ? "" : "≈", " ", gain),
                      answer->gains.count > 1 ? words_gain_range(answer->least, answer->most) : "",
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

/* Explains only what the table shows. */
static const char *describe_columns(const struct answers *rows) {
    const struct ranking *first = rows->items->gains.items->where;
    bool several = false, ranged = false, bounded = false;
    FOR_EACH (answer, *rows) {
        several |= answer->gains.items->where != first;
        ranged |= answer->gains.count > 1;
        bounded |= answer->verdict != VERDICT_TOO_FEW_ROUNDS;
    }
    const char *interval = bounded ? ", with its 95% interval" : "";
    if (!several && !ranged)
        return text_format("Speed is the gain on %s%s.", workload_title(first->workload), interval);
    return text_format("A workload is one family of boards at one side n. Speed is the gain over "
                       "all of them%s%s.",
                       interval, ranged ? "; the range runs from the worst to the best" : "");
}

bool answers_put(const struct page *page, const struct studies *builds, struct plotter *plotter,
                 bool terse) {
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
    put_table(page, &rows, builds, terse);
    if (plotter) {
        const struct names files = figure_answer(plotter, &rows, algorithms);
        page_image(page, &files, "what each choice buys");
    }
    if (!terse)
        page_text(page, describe_columns(&rows));
    return true;
}

#include <math.h>

#include "bench/report/figures.h"
#include "bench/report/findings.h"
#include "bench/report/sections.h"
#include "bench/report/words.h"

/* A choice that stays within this on every workload hardly matters. */
static const double SLIGHT = 1.05;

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
    if (reversal.problem)
        return text_format("on %s as a whole", reversal.problem);
    if (!reversal.worst)
        return "";
    const struct scope scope = reversal.scope;
    const char *family = words_join(scope.problem ? scope.problem : "", " ",
                                    scope.family ? words_short(scope.family) : "");
    const char *where = words_join(*family ? text_format("on %s", family) : "", " ",
                                   words_sizes(scope.least_size, scope.greatest_size));
    const char *share = text_format("in %zu of %zu %s", reversal.count, reversal.in_scope, noun);
    const struct workload *worst = reversal.worst->where->workload;
    /* A scope that is mostly unreversed explains nothing. */
    if (!*where || 3 * reversal.count < reversal.in_scope)
        return text_format("in %zu of %zu %s, most on %s %s", reversal.count, gains->count, noun,
                           words_short(worst->problem), words_workload(worst));
    const char *cache = /* which would be no reason for one family alone */
        scope.greatest_size || scope.family ? "" : cache_outgrown(study, &reversal);
    return text_format(
        "%s%s", words_join(reversal.count < reversal.in_scope ? share : "", " ", where), cache);
}

/* A cause that the problem knows of may cut across families and sizes, so it is named apart. */
static const char *describe_reversal(const struct study *study, const struct answer *answer) {
    struct comparisons gains = answer->gain.parts;
    const char *cause = study->hooks->explain_losses ? study->hooks->explain_losses(&gains) : "";
    return words_join(cause, ", and ",
                      describe_scope(study, &gains, *cause ? "other workloads" : "workloads"));
}

/* The builds in which the other level wins on a problem, although it does not in the first. */
static const char *describe_builds(const struct answer *answer, const struct sides *builds) {
    const enum verdict against = answer->level ? VERDICT_SLOWER : VERDICT_FASTER;
    struct names names = {0};
    const char *problem = NULL; /* or "" for several */
    FOR_EACH (row, builds->rows) {
        const struct plan_factor *factor = row->items->factor;
        if (!factor || row->items->verdict == against ||
            !factors_are_alike(factor, answer->gain.factor))
            continue;
        for (size_t side = 1; side < row->count; side++) {
            const char *name = sides_label(builds, side);
            if (row->items[side].verdict != against)
                continue;
            problem = !problem || strcmp(problem, factor->problem) == 0 ? factor->problem : "";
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
           estimate_reach(answer->gain.speedup) <= SLIGHT;
}

/* What a reader must know of the gain itself; "" if it can be taken as it stands. */
static const char *describe_doubt(const struct answer *answer) {
    const char *reason = words_reason(answer->gain);
    if (!is_slight(answer))
        return *reason && estimate_reach(answer->gain.speedup) <= ESTIMATE_SAME
                   ? "the same on average"
                   : reason;
    return words_join("it hardly matters", ": ",
                      estimate_excludes_one(answer->gain.speedup) ? reason : "");
}

const char *answers_describe_losses(const struct answer *answer, const struct sides *builds) {
    const char *here = is_slight(answer) ? "" : describe_reversal(builds->studies.items, answer);
    return words_join(here, ", and ", describe_builds(answer, builds));
}

static const char *describe_change(const struct answer *answer, const struct sides *builds) {
    if (answer->gain.verdict == VERDICT_TOO_FEW_ROUNDS)
        return "too few rounds to say";
    const char *where = answers_describe_losses(answer, builds);
    const char *doubt = describe_doubt(answer);
    if (!*where)
        return *doubt ? doubt : "nowhere in this run";
    const char *subject = verdict_is_resolved(answer->gain.verdict) ? "" : "the first is ";
    return words_join(doubt, "; ", text_format("%sslower %s", subject, where));
}

static const char *describe_use(const struct answer *answer, bool terse) {
    const struct factor *words = &answer->gain.factor->words;
    const char *own = words_capital(words->words[answer->level]);
    if (!verdict_is_resolved(answer->gain.verdict))
        return text_format("%s, or %s", own, words_other_level(words, answer->level));
    return terse ? own : text_format("%s, not %s", own, words_other_level(words, answer->level));
}

static void put_table(const struct page *page, const struct answers *rows,
                      const struct sides *builds, bool terse) {
    struct table table = {.alignment = "lrrl", .prose = true};
    TABLE_ADD(table, .cells = {"use", "speed", "range", "where that changes"});
    FOR_EACH (answer, *rows) {
        const char *gain = terse ? words_gain(answer->gain.speedup.value)
                                 : words_gain_estimate(answer->gain.speedup);
        TABLE_ADD(
            table,
            .cells = {describe_use(answer, terse),
                      words_join(verdict_is_resolved(answer->gain.verdict) ? "" : "≈", " ", gain),
                      answer->gain.timed > 1 ? words_gain_range(answer->least, answer->most) : "",
                      describe_change(answer, builds)});
    }
    page_table(page, &table);
}

static const char *describe_algorithm(const struct answer *algorithm,
                                      const struct answers *choices) {
    bool clear =
        algorithm->level == 1 && algorithm->gain.verdict == VERDICT_FASTER && choices->count;
    FOR_EACH (choice, *choices)
        clear &= algorithm->gain.speedup.low > estimate_reach(choice->gain.speedup);
    return clear ? "The algorithm outweighs every other choice." : "";
}

/* Explains only what the table shows. */
static const char *describe_columns(const struct study *study, const struct answers *rows) {
    const struct ranking *first = rows->items->gain.parts.items->where;
    bool several = false, ranged = false, bounded = false;
    FOR_EACH (answer, *rows) {
        several |= answer->gain.parts.items->where != first;
        ranged |= answer->gain.timed > 1;
        bounded |= answer->gain.verdict != VERDICT_TOO_FEW_ROUNDS;
    }
    const char *interval = bounded ? ", with its 95% interval" : "";
    if (!several && !ranged)
        return text_format("Speed is the gain on %s%s.", workload_title(first->workload), interval);
    return text_format(
        "A workload is one family of %s at one %s n. Speed is the gain over all of them%s%s.",
        words_plural(study->terms->input), words_or(study->hooks->words.size, "size"), interval,
        ranged ? "; the range runs from the worst to the best" : "");
}

static void put_problems(const struct page *page, const struct study *study) {
    struct statements list = {0};
    FOR_EACH (problem, study->problems) {
        const char *text =
            study->hooks->describe_problem ? study->hooks->describe_problem(problem->name) : NULL;
        if (text)
            PUSH(list, (struct statement){text_format("%s:", problem->name), text});
    }
    page_list(page, list);
}

bool answers_put(const struct page *page, const struct sides *builds, struct plotter *plotter,
                 bool terse) {
    const struct study *study = builds->studies.items;
    const struct answers choices = answers_of(study);
    const struct answer algorithm = answer_on_algorithm(study);
    struct answers rows = {0};
    if (algorithm.gain.timed)
        PUSH(rows, algorithm);
    const size_t algorithms = rows.count;
    FOR_EACH (choice, choices)
        PUSH(rows, *choice);
    if (rows.count == 0)
        return false;
    if (page->markdown)
        page_heading(page, 2, "Which choice matters?");
    page_paragraph(page, (struct statement){words_join(describe_algorithm(&algorithm, &choices),
                                                       " ", finding_main_choice(study, &choices)),
                                            text_format("Measured on %s.", words_setting(study))});
    put_problems(page, study);
    put_table(page, &rows, builds, terse);
    if (plotter) {
        const struct names files = figure_answer(plotter, &rows, algorithms);
        page_image(page, &files, "what each choice buys");
    }
    if (!terse)
        page_text(page, describe_columns(study, &rows));
    return true;
}

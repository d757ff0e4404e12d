#include "bench/harness/report/figures.h"

#include <math.h>

#include "bench/harness/report/answer.h"
#include "bench/harness/report/words.h"

enum { MOST_BARS = 64, MOST_LINES = 8, MOST_PANELS = 12 };

/* A bar longer than this many times the median is cut off, to keep the others readable. */
static const double longest_bar = 4;

/* These variants get a place in a figure first, then the user's solutions, and then the rest. */
static bool is_vital(const struct ranking *ranking, const struct result *result) {
    const enum role role = result->variant->role;
    return result == ranking->base || role == ROLE_TUNED || role == ROLE_YARDSTICK;
}

static int32_t tier_of(const struct ranking *ranking, const struct result *result) {
    return is_vital(ranking, result) ? 0 : roles[result->variant->role].solution ? 1 : 2;
}

/* Picks up to `room` results by tier, and keeps their order. From a tier that does not fit, it
 * takes the first, the last and evenly spaced ones between. */
static struct results shortlist(const struct ranking *ranking, struct results all, size_t room) {
    bool *chosen = arena_allocate(all.count, sizeof *chosen);
    for (int32_t tier = 0; tier <= 2; tier++) {
        struct indices members = {0};
        for (size_t index = 0; index < all.count; index++)
            if (tier_of(ranking, all.items[index]) == tier)
                PUSH(members, index);
        const size_t taken = members.count < room ? members.count : room;
        for (size_t step = 0; step < taken; step++)
            chosen[members.items[step ? step * (members.count - 1) / (taken - 1) : 0]] = true;
        room -= taken;
    }
    struct results shown = {0};
    for (size_t index = 0; index < all.count; index++)
        if (chosen[index])
            PUSH(shown, all.items[index]);
    return shown;
}

static void note_left_out(struct figure *figure, size_t count) {
    if (count)
        PUSH(figure->notes, text_format("Left out: %s, between the fastest and the slowest.",
                                        words_count(count, "variant")));
}

static const char *name_of(const struct ranking *ranking, const struct plan_variant *variant) {
    return words_label(variant, variant->role == ROLE_YARDSTICK
                                    ? text_format("only reads the %s", ranking->terms->input)
                                    : NULL);
}

/* Which of the choice's two levels the variant has, or 2 for neither. */
static size_t level_of(const struct ranking *ranking, const struct result *result,
                       const struct answer *choice) {
    const char *own =
        choice ? plan_level_of(ranking->plan, result->variant, choice->factor->words.name) : "";
    size_t level = 0;
    while (level < 2 && !(choice && strcmp(own, choice->factor->words.levels[level]) == 0))
        level++;
    return level;
}

struct names figure_ranking(struct plotter *plotter, const struct ranking *ranking,
                            const struct answer_rows *choices) {
    static const char *const tints[] = {"first-level", "second-level", "other"};
    const struct answer *choice =
        choices->count ? answer_on(choices->items, ranking->workload->problem) : NULL;
    const struct results all = answer_results(ranking), shown = shortlist(ranking, all, MOST_BARS);
    if (shown.count < 2)
        return (struct names){0};
    struct figure *figure =
        figure_begin("ranking",
                     text_format("%s: throughput on %s", words_short(ranking->workload->problem),
                                 words_workload(ranking->workload)),
                     "label\tthroughput\tlow\thigh");
    const double limit =
        longest_bar * ranking_throughput(ranking, shown.items[(shown.count - 1) / 2]).value;
    double reach = 0;
    bool is_used[COUNT_OF(tints)] = {false};
    FOR_EACH (item, shown) {
        const struct result *result = *item;
        const size_t level = level_of(ranking, result, choice);
        /* Uses the speed-up's interval, as that of the time is mostly noise that all bars share. */
        const double rate = ranking_throughput(ranking, result).value;
        const struct estimate throughput = {rate,
                                            rate * result->speedup.low / result->speedup.value,
                                            rate * result->speedup.high / result->speedup.value, 0};
        FIGURE_ROW(figure,
                   figure_add_label(figure, name_of(ranking, result->variant), tints[level]),
                   FIGURE_ESTIMATE(throughput));
        reach = rate <= limit ? fmax(reach, fmax(rate, fmin(throughput.high, 1.5 * rate))) : reach;
        is_used[level] = true;
    }
    figure_set(figure, "bars", (double)shown.count);
    figure_set(figure, "reach", reach);
    for (size_t level = 0; choice && level < COUNT_OF(tints); level++)
        if (is_used[level])
            figure_add_label(
                figure,
                level < 2 ? text_format("with %s", words_level(&choice->factor->words, level))
                          : "other variants",
                tints[level]);
    if (ranking_throughput(ranking, shown.items[0]).value > limit)
        PUSH(figure->notes, "A bar that ends in an arrow is too long to draw.");
    if (!isnan(shown.items[0]->speedup.low))
        PUSH(figure->notes,
             text_format("A black line is the 95%% interval of the speed relative to %s.",
                         words_base(ranking)));
    note_left_out(figure, all.count - shown.count);
    return figure_finish(figure, plotter, ranking->workload->problem, "");
}

static void add_line(const struct series *series, const struct result *result) {
    const struct plan_variant *variant = result->variant;
    const double label = figure_add_label(series->figure, name_of(series->guide, variant),
                                          roles[variant->role].name);
    FOR_EACH (point, series->points) {
        const struct result *own = ranking_result(*point, variant);
        const struct workload *workload = (*point)->workload;
        const double x = series->by_density ? workload->density : (double)workload->size;
        const struct estimate y = ranking_throughput(*point, own);
        if (own->log_ns)
            FIGURE_ROW(series->figure, label, x, FIGURE_ESTIMATE(y));
    }
    FIGURE_ROW(series->figure, label, NAN, NAN, NAN, NAN); /* ends the line */
}

/* Of a factorial, the fastest and the slowest stand for all. */
void figure_add_series(const struct series *series) {
    const struct ranking *guide = series->guide;
    const struct results given = answer_results(guide);
    const struct result *yardstick = ranking_find_role(guide, ROLE_YARDSTICK), *slowest = NULL;
    struct results all = {0};
    if (yardstick && ranking_shows(guide, yardstick->variant))
        PUSH(all, yardstick);
    FOR_EACH (result, given)
        slowest = (*result)->variant->role == ROLE_FACTORIAL ? *result : slowest;
    size_t between = 0;
    FOR_EACH (result, given)
        if ((*result)->variant->role != ROLE_FACTORIAL || given.count < MOST_LINES ||
            *result == slowest || *result == ranking_find_role(guide, ROLE_FACTORIAL))
            PUSH(all, *result);
        else
            between++;
    const struct results shown = shortlist(guide, all, MOST_LINES);
    FOR_EACH (result, shown)
        add_line(series, *result);
    note_left_out(series->figure, between + all.count - shown.count);
    PUSH(series->figure->notes, "An upright line is a 95% interval.");
}

struct names figure_size(struct plotter *plotter, const struct problem_study *problem,
                         const struct ranking *member, const char *suffix) {
    const struct selection curve = selection_curve(problem, member);
    if (curve.count < 2)
        return (struct names){0};
    struct figure *figure =
        figure_begin("size",
                     text_format("%s: throughput against size on %s", words_short(problem->name),
                                 words_family(member->workload)),
                     SERIES_COLUMNS);
    figure_add_series(&(struct series){figure, curve, member, false});
    return figure_finish(figure, plotter, problem->name, suffix);
}

struct names figure_choices(struct plotter *plotter, const struct answer_rows *rows,
                            const char *suffix) {
    const struct study *study = plotter->study;
    const size_t panels = rows->count < MOST_PANELS ? rows->count : MOST_PANELS;
    if (panels == 0 || rows->items->items->by_size.count < 2)
        return (struct names){0};
    struct figure *figure =
        figure_begin("choices",
                     text_format("What each %schoice gains on %s", *suffix ? "further " : "",
                                 words_family(rows->items->items->by_size.items->where->workload)),
                     "label\tpanel\tx\ty\tlow\thigh");
    FOR_EACH (problem, study->problems) {
        const double label = figure_add_label(figure, words_short(problem->name), "problem");
        for (size_t panel = 0; panel < panels; panel++) {
            const struct answer *answer = answer_on(&rows->items[panel], problem->name);
            for (size_t size = 0; answer && size < answer->by_size.count; size++) {
                const struct comparison *gain = &answer->by_size.items[size];
                FIGURE_ROW(figure, label, (double)panel + 1, (double)gain->where->workload->size,
                           FIGURE_ESTIMATE(gain->speedup));
            }
        }
    }
    for (size_t panel = 0; panel < panels; panel++) {
        const struct answer *first = rows->items[panel].items;
        const struct factor *words = &first->factor->words;
        figure_add_label(figure, words_level(words, first->level), "panel");
        figure_add_label(figure, text_format("over %s", words_level(words, !first->level)),
                         "panel");
    }
    figure_set(figure, "panels", (double)panels);
    PUSH(
        figure->notes,
        "Above 1x, the way that a panel names first is faster. An upright line is a 95% interval.");
    if (panels < rows->count)
        PUSH(figure->notes,
             text_format("Left out: %s.", words_count(rows->count - panels, "smaller choice")));
    return figure_finish(figure, plotter, "study", suffix);
}

#include <math.h>

#include "bench/harness/report/answer.h"
#include "bench/harness/report/sections.h"
#include "bench/harness/report/words.h"

/* A tool's message may already end in one. */
static const char *with_full_stop(const char *text) {
    return *text && strchr(".!?", text[strlen(text) - 1]) ? text : text_format("%s.", text);
}

static size_t fewest_rounds(const struct study *study) {
    size_t fewest = SIZE_MAX;
    FOR_EACH (problem, study->problems)
        FOR_EACH (ranking, problem->rankings)
            if (ranking->ranked.count && ranking->ranked.items[0]->ns_per_call.samples < fewest)
                fewest = ranking->ranked.items[0]->ns_per_call.samples;
    return fewest;
}

static const char *describe_noise(const struct ranking *ranking) {
    const double half_width = ranking_half_width(ranking);
    return text_format("On %s, two copies of the same code differ by %s%s.",
                       workload_title(ranking->workload), words_distance(ranking->noise_floor),
                       isnan(half_width) ? ""
                                         : text_format(", and a typical ratio is good to %s",
                                                       words_distance(half_width)));
}

struct statements notices_of_warnings(const struct study *study) {
    struct statements notices = {0};
    const size_t planned = plan_steps(study->plan).count, left = run_steps_left(study->run).count;
    if (left > 0)
        statements_add(
            &notices, "This run is partial.",
            text_format("It has finished %zu of its %s; snakebench bench --resume does the rest.",
                        planned - left, words_count(planned, "step")));
    for (enum measurement kind = 0; kind < MEASUREMENT_KINDS; kind++)
        if (study->run->manifest.provenance.skipped[kind])
            statements_add(&notices, text_format("The %s were skipped:", measurement_words[kind]),
                           with_full_stop(study->run->manifest.provenance.skipped[kind]));
    const size_t rounds = fewest_rounds(study);
    if (rounds < ESTIMATE_LEAST_SAMPLES)
        statements_add(
            &notices, "There are too few rounds.",
            text_format("A 95%% interval needs %d. A workload with %s gets none, and no winner.",
                        ESTIMATE_LEAST_SAMPLES, words_count(rounds, "round")));
    if (study->plan->layouts == 1)
        statements_add(
            &notices, "This run saw one layout of the code,",
            text_format("and the same %s in every round. Alignment alone can make a difference of "
                        "10%% or more, which its intervals do not cover.",
                        words_plural(study->terms->input)));
    else if (study->plan->format == 2) /* later formats check the addresses */
        FOR_EACH (build, study->plan->builds)
            if (strstr(build->flags, "-falign-"))
                statements_add(
                    &notices, "These flags may fix the alignment:",
                    text_format("with %s, the layouts can be one and the same, and the intervals "
                                "then do not cover its luck.",
                                words_build(build)));
    if (study->run->tables[TABLE_OTHER_ANSWERS].count)
        statements_add(&notices, "The two sides give different answers",
                       "on the workloads that other_answers.csv lists.");
    FOR_EACH (warning, study->run->warnings)
        statements_add(&notices, "", *warning);
    const char *noise = "";
    FOR_EACH (problem, study->problems) {
        const struct ranking *shown = problem->headline;
        if (shown && !shown->base->log_ns)
            statements_add(&notices, "There are no speed-ups,",
                           text_format("as %s has no timing on %s.", words_base(shown),
                                       workload_title(shown->workload)));
        if (shown && ranking_is_noisy(shown))
            noise = words_join(noise, " ", describe_noise(shown));
    }
    if (*noise)
        statements_add(&notices, "The machine was too noisy for small differences.",
                       text_format("%s Stop other work, or ask for more --rounds.", noise));
    return notices;
}

struct statements notices_of_answer(const struct sides *builds, bool on_all_families) {
    const struct study *study = builds->studies.items;
    const struct statements warnings = notices_of_warnings(study);
    struct statements notices = {0};
    if (study->hooks->add_notices)
        study->hooks->add_notices(study, &notices);
    if (builds->studies.count > 1)
        statements_add(&notices, "",
                       text_format("The answer is for %s. The report compares the builds.",
                                   sides_label(builds, 0)));
    FOR_EACH (warning, warnings)
        PUSH(notices, *warning);
    const struct study narrow = answer_narrow(study);
    conditions_add(on_all_families ? study : &narrow, &notices);
    return notices;
}

struct statements notices_of_limits(const struct study *study) {
    const char *thinned = "";
    FOR_EACH (workload, study->plan->workloads)
        if (workload->thinned && !workload->sweep)
            thinned = words_join(thinned, "; ", workload_title(workload));
    struct statements notices = {0};
    if (*thinned)
        statements_add(
            &notices, "Left out:",
            text_format("to save time, the slowest variants were not run on %s.", thinned));
    if (study->hooks->add_limits)
        study->hooks->add_limits(study, &notices);
    return notices;
}

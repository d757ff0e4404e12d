/* Findings about the choices. */
#include "bench/report/findings.h"
#include "bench/report/words.h"

const char *finding_outcome(struct comparison effect, size_t level) {
    const char *own = words_short(effect.factor->words.levels[level]),
               *other = words_short(effect.factor->words.levels[!level]);
    const bool wins = effect.verdict == VERDICT_FASTER;
    if (verdict_is_resolved(effect.verdict))
        return text_format("%s is %s as fast as %s", wins ? own : other,
                           words_estimate(estimate_from_one(effect.speedup)), wins ? other : own);
    return text_format("%s has %s the speed of %s: %s", own, words_estimate(effect.speedup), other,
                       words_reason(effect));
}

/* The largest effect must be resolved, clear of all the others, and win twice as often as it loses.
 */
static const char *describe_main_choice(const struct study *study, const char *problem) {
    struct answers answers = {0};
    FOR_EACH (factor, study->plan->factors)
        if (strcmp(factor->problem, problem) == 0 && answer_of(study, factor).gain.speedup.samples)
            PUSH(answers, answer_of(study, factor));
    if (answers.count < 2)
        return "";
    FOR_EACH (answer, answers) {
        const struct comparison gain = answer->gain;
        bool clear = gain.verdict == VERDICT_FASTER &&
                     comparisons_count(&gain.parts, VERDICT_FASTER) >
                         2 * comparisons_count(&gain.parts, VERDICT_SLOWER);
        FOR_EACH (other, answers)
            clear &= other == answer || gain.speedup.low > estimate_reach(other->gain.speedup);
        if (clear)
            return text_format("on %s, %s matters most", problem,
                               gain.factor->words.words[answer->level]);
    }
    return text_format("on %s, no one choice stands out", problem);
}

const char *finding_main_choices(const struct study *study) {
    const char *text = "";
    FOR_EACH (problem, study->problems)
        text = words_join(text, "; ", describe_main_choice(study, problem->name));
    return *text ? text_format("Within one %s: %s.",
                               words_or(study->hooks->words.routine, "routine"), text)
                 : "";
}

void findings_put_interactions(const struct page *page, const struct ranking *headline) {
    const struct interactions interactions = interactions_of(headline);
    struct statements resolved = {0};
    size_t judged = 0;
    FOR_EACH (interaction, interactions) {
        const struct factor *other = &interaction->other->words;
        judged += interaction->ratio.verdict != VERDICT_TOO_FEW_ROUNDS;
        if (verdict_is_resolved(interaction->ratio.verdict))
            PUSH(resolved,
                 (struct statement){
                     text_format("The effect of %s depends on %s.",
                                 interaction->given->factor->words.name, other->name),
                     text_format("With %s, %s. With %s, %s.", other->levels[0],
                                 finding_outcome(interaction->given[0], 1), other->levels[1],
                                 finding_outcome(interaction->given[1], 1))});
    }
    if (judged > 0 && resolved.count == 0)
        page_text(page, "No interaction between two choices is resolved on this workload.");
    page_list(page, resolved);
}

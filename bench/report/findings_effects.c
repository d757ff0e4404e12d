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

/* The largest resolved gain matters most only if its interval is clear of all the others. */
const char *finding_main_choice(const struct study *study, const struct answers *answers) {
    const struct answer *largest = NULL;
    size_t resolved = 0, judged = 0;
    FOR_EACH (answer, *answers) {
        judged += answer->gain.verdict != VERDICT_TOO_FEW_ROUNDS;
        if (verdict_is_resolved(answer->gain.verdict) && resolved++ == 0)
            largest = answer;
    }
    if (answers->count == 0)
        return "";
    if (judged == 0)
        return "There are too few rounds to say which choice matters.";
    if (!largest)
        return "No choice makes a difference that this run can resolve.";
    bool clear = answers->count > 1;
    FOR_EACH (other, *answers)
        clear &=
            other == largest || largest->gain.speedup.low > estimate_reach(other->gain.speedup);
    const char *words = largest->gain.factor->words.words[largest->level];
    const char *finding = clear           ? text_format("%s matters most", words)
                          : resolved == 1 ? text_format("only %s is a clear gain", words)
                                          : "the intervals do not settle which choice matters most";
    return text_format("Within one %s, %s.", words_or(study->hooks->words.routine, "routine"),
                       finding);
}

struct statement finding_choice(const struct answer *answer) {
    const struct factor *words = &answer->gain.factor->words;
    const size_t wins = comparisons_count(&answer->gain.parts, VERDICT_FASTER);
    const size_t losses = comparisons_count(&answer->gain.parts, VERDICT_SLOWER);
    size_t sign_changes = 0;
    FOR_EACH (gain, answer->gain.parts)
        sign_changes += effect_by_layout(gain).changes_sign;
    const char *reason = words_reason(answer->gain);
    const char *detail =
        text_format("%s has %s the speed of %s%s.", words->words[answer->level],
                    words_estimate(answer->gain.speedup), words->words[!answer->level],
                    *reason ? text_format(": %s", reason) : "");
    if (answer->gain.timed > 1 && answer->gain.verdict != VERDICT_TOO_FEW_ROUNDS)
        detail = text_format("%s Of %zu workloads, it wins on %zu and loses on %zu.", detail,
                             answer->gain.timed, wins, losses);
    if (sign_changes)
        detail = text_format("%s On %s, the sign changes with the alignment of the code.", detail,
                             words_count(sign_changes, "workload"));
    return (struct statement){text_format("On %s,", answer->gain.factor->problem), detail};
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

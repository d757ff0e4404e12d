#include "bench/harness/report/words.h"

#include <inttypes.h>
#include <string.h>

const char *words_reason(struct comparison comparison) {
    const struct estimate speedup = comparison.speedup;
    if (comparison.verdict != VERDICT_UNRESOLVED)
        return verdict_is_resolved(comparison.verdict) || !speedup.samples
                   ? ""
                   : verdict_name(comparison.verdict);
    const char *reason = words_join(
        estimate_reach(speedup) <= ESTIMATE_SAME ? "the same to within 2%" : "", ", ",
        estimate_excludes_one(speedup)
            ? text_format("inside the %s noise floor", words_distance(comparison.noise_floor))
            : "");
    return *reason ? reason : WORDS_NOISY;
}

const char *words_sizes(int64_t least, int64_t greatest) {
    if (least && least == greatest)
        return text_format("at n=%" PRId64, least);
    return words_join(least ? text_format("from n=%" PRId64, least) : "", " ",
                      greatest ? text_format("up to n=%" PRId64, greatest) : "");
}

const char *words_label(const struct plan_variant *variant, const char *note) {
    note = words_or(note, roles[variant->role].note);
    return note ? text_format("%s (%s)", words_short(variant->name), note)
                : words_short(variant->name);
}

const char *words_base(const struct ranking *ranking) {
    return words_short(ranking->base->variant->name);
}

const char *words_role(const struct study *study, enum role role) {
    FOR_EACH (variant, study->plan->variants)
        if (variant->role == role)
            return variant->name;
    return role == ROLE_BASELINE ? words_or(study->hooks->words.baseline, "the baseline")
                                 : roles[role].name;
}

const char *words_unit(const struct ranking *ranking) {
    return words_short(words_or(ranking->hooks->words.unit, ranking->terms->unit));
}

bool words_are_given(const struct factor *factor) {
    return strcmp(factor->words[0], text_format("%s=%s", factor->name, factor->levels[0])) != 0;
}

const char *words_level(const struct factor *factor, size_t level) {
    return words_are_given(factor) ? factor->words[level]
                                   : text_format("%s=%s", words_short(factor->name),
                                                 words_short(factor->levels[level]));
}

const char *words_choice(const struct factor *factor, size_t level) {
    if (words_are_given(factor))
        return text_format("%s over %s", factor->words[level], factor->words[!level]);
    return text_format("%s: %s over %s", words_short(factor->name),
                       words_short(factor->levels[level]), words_short(factor->levels[!level]));
}

const char *words_build(const struct plan_build *build) {
    if (*build->name)
        return build->name;
    /* Such as "cc (Debian 12.2.0-14) 12.2.0". */
    const char *compiler = build->compiler, *open = strstr(compiler, " ("),
               *close = strrchr(compiler, ')');
    if (open && close > open)
        compiler = text_format("%.*s%s", (int)(open - compiler), compiler, close + 1);
    /* Only gcc reports the name by which it was called, so "cc" is gcc. */
    if (text_starts_with(build->compiler, "cc ("))
        compiler = text_format("g%s", compiler);
    /* These flags are left out, because snakebench adds them itself, or once did. */
    const struct names flags = names_split(build->flags, " "),
                       fixed = names_split("-fno-ipa-icf -fPIC -fvisibility=hidden -gdwarf-4", " ");
    FOR_EACH (flag, flags)
        compiler = names_have(&fixed, *flag) ? compiler : words_join(compiler, " ", *flag);
    return compiler;
}

const char *words_setting(const struct study *study) {
    return text_format("%s, %s", study->run->manifest.machine.cpu, words_build(study_build(study)));
}

const char *words_plan(const struct plan *plan) {
    return text_format("profile %s, seed %" PRIu64 ", %s, %s, %s%s", plan->profile, plan->seed,
                       words_count(plan->workloads.count, "workload"),
                       words_count(plan->rounds, "round"), words_count(plan->layouts, "layout"),
                       plan->stretch > 1
                           ? text_format(", slices %u times as long in odd rounds", plan->stretch)
                           : "");
}

const char *words_some(const struct names *items, const char *separator) {
    enum { MOST_NAMED = 4 };
    const char *text = "";
    for (size_t i = 0; i < items->count && i < MOST_NAMED; i++)
        text = words_join(text, separator, items->items[i]);
    return items->count > MOST_NAMED
               ? text_format("%s%sand %zu more", text, separator, items->count - MOST_NAMED)
               : text;
}

const char *words_plural(const char *noun) {
    const size_t length = strlen(noun);
    const char *last = noun + length - (length > 0), *before = last - (length > 1);
    if (*last == 'y' && !strchr("aeiou", *before))
        return text_format("%.*sies", (int)length - 1, noun);
    if (*last == 's' && !strchr("isu", *before)) /* a user's unit may be plural already */
        return noun;
    const bool hisses = *last == 'h' ? strchr("cs", *before) : strchr("sxz", *last);
    return text_format("%s%s", noun, hisses ? "es" : "s");
}

const char *words_count(size_t count, const char *noun) {
    return text_format("%zu %s", count, count == 1 ? noun : words_plural(noun));
}

const char *words_one(const char *noun) {
    return text_format("%s %s", strchr("aeio", *noun) ? "an" : "a", noun);
}

const char *words_or(const char *text, const char *otherwise) {
    return text ? text : otherwise;
}

const char *words_join(const char *list, const char *separator, const char *item) {
    return text_format("%s%s%s", list, *list && *item ? separator : "", item);
}

const char *words_family(const struct workload *workload) {
    const char *name = words_short(workload->family);
    return workload->sweep ? text_format("%s %g%%", name, 100 * workload->density) : name;
}

const char *words_workload(const struct workload *workload) {
    if (workload->by_name)
        return words_family(workload);
    return text_format("%s, n=%" PRId64, words_family(workload), workload->size);
}

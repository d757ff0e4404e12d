/* Notes that explain a run's figures: means instead of best times, page faults, repeated inputs. */
#include <math.h>

#include "bench/harness/report/sections.h"
#include "bench/harness/report/words.h"
#include "bench/harness/store/basis.h"

/* Page faults are blamed if two times differ by this ratio, and faults cause this share of it. */
static const double least_difference = 1.05, least_share = 1.0 / 3;

static const char *title_of(const struct study *study, const struct ranking *ranking) {
    return study->problems.count > 1 ? workload_title(ranking->workload)
                                     : words_workload(ranking->workload);
}

/* Returns the words that follow "on" in a sentence. */
static const char *describe_places(const struct study *study, const struct names *titles) {
    return titles->count == study->plan->workloads.count ? "every workload"
                                                         : words_some(titles, "; ");
}

/* Gives CPU times for solutions, or if only two variants are ranked. Otherwise a table has them. */
static const char *describe_cpu_times(const struct study *study, const struct ranking *ranking) {
    struct names times = {0};
    FOR_EACH (result, ranking->ranked) {
        const double cpu_ns = ranking_average(ranking, *result, TIMING_CPU_NS);
        if (!isnan(cpu_ns) &&
            (roles[(*result)->variant->role].solution || ranking->ranked.count <= 2))
            PUSH(times, text_format("%s for %s", words_time(cpu_ns),
                                    words_short((*result)->variant->name)));
    }
    return times.count ? text_format(" On %s, the CPU time of %s was %s.", title_of(study, ranking),
                                     words_one(ranking->terms->call), words_some(&times, ", "))
                       : "";
}

static struct statement describe_basis(const struct study *study, struct basis basis,
                                       const struct ranking *first, const char *places) {
    static const char *const causes[] = {
        [BASIS_RUNTIME] = "runs in a runtime, with its collector and compiler",
        [BASIS_SLEEPS] = "sleeps or waits",
        [BASIS_VARIES] = "does not take the same time whenever it repeats the same calls"};
    const int32_t cores = study->run->manifest.machine.cores;
    if (basis.kind == BASIS_PARALLEL)
        return (struct statement){
            "Threads or processes were started,",
            text_format("so on %s every %s had %s, and its time is the mean by the wall clock.%s",
                        places, study->terms->variant,
                        cores > 1 ? text_format("all %d CPUs", cores)
                                  : "the one CPU that the run may use",
                        describe_cpu_times(study, first))};
    return (struct statement){
        "Times are means,",
        text_format("with the machine's noise in them, on %s. The cause is that %s %s.", places,
                    words_short(basis.variant->name), causes[basis.kind])};
}

static void add_bases(const struct study *study, struct statements *list) {
    struct {
        struct basis basis;
        const struct ranking *first;
        struct names titles;
    } kinds[BASIS_VARIES + 1] = {0};
    FOR_EACH (problem, study->problems)
        FOR_EACH (ranking, problem->rankings) {
            const struct basis basis =
                basis_of(study->run, (size_t)(ranking->workload - study->plan->workloads.items));
            if (!kinds[basis.kind].first) {
                kinds[basis.kind].basis = basis;
                kinds[basis.kind].first = ranking;
            }
            PUSH(kinds[basis.kind].titles, title_of(study, ranking));
        }
    for (size_t kind = BASIS_BEST + 1; kind < COUNT_OF(kinds); kind++)
        if (kinds[kind].first)
            PUSH(*list, describe_basis(study, kinds[kind].basis, kinds[kind].first,
                                       describe_places(study, &kinds[kind].titles)));
}

/* The largest difference so far that page faults explain. */
struct faulting {
    const struct ranking *where;
    const struct result *slower, *faster;
    double ratio, share;
};

static bool is_ranked(const struct ranking *ranking, const struct result *result) {
    FOR_EACH (other, ranking->ranked)
        if (*other == result)
            return true;
    return false;
}

static void weigh_faults(const struct study *study, struct comparison pair,
                         struct faulting *largest) {
    if (!verdict_is_resolved(pair.verdict) || !is_ranked(pair.where, pair.results[0]) ||
        !is_ranked(pair.where, pair.results[1]))
        return;
    const struct result *slower = pair.results[pair.verdict == VERDICT_SLOWER],
                        *faster = pair.results[pair.verdict != VERDICT_SLOWER];
    const double faults = ranking_average(pair.where, slower, TIMING_PAGE_FAULTS) -
                          ranking_average(pair.where, faster, TIMING_PAGE_FAULTS);
    const double share = faults * study->run->manifest.provenance.page_fault_ns /
                         (slower->ns_per_call.value - faster->ns_per_call.value);
    const double ratio = ratio_distance(pair.speedup.value);
    if (share >= least_share && ratio > fmax(least_difference, largest->ratio))
        *largest = (struct faulting){pair.where, slower, faster, ratio, share};
}

static const char *describe_faults(const struct ranking *where, const struct result *result) {
    const double faults = ranking_average(where, result, TIMING_PAGE_FAULTS);
    return faults < 0.05   ? "none"
           : faults < 9.95 ? text_format("%.1f", faults)
                           : text_format("%.0f", faults);
}

/* Looks at the two variants of each pair, and at a user's code against the baseline. It prefers a
 * difference on a headline, because the answer shows that workload. */
static void add_page_faults(const struct study *study, struct statements *list) {
    struct faulting largest = {0};
    bool has_headline = false;
    struct names titles = {0};
    FOR_EACH (problem, study->problems)
        FOR_EACH (ranking, problem->rankings) {
            struct faulting here = {0};
            FOR_EACH (result, ranking->ranked)
                if ((*result)->variant->is_users || ranking->ranked.count == 2)
                    weigh_faults(study, comparison_to_base(ranking, *result), &here);
            FOR_EACH (factor, study->plan->factors)
                FOR_EACH (pair, factor->pairs)
                    weigh_faults(study,
                                 comparison_paired(ranking,
                                                   &ranking->results.items[pair->variants[0]],
                                                   &ranking->results.items[pair->variants[1]]),
                                 &here);
            if (here.where)
                PUSH(titles, title_of(study, ranking));
            const bool is_headline =
                problem->headline && ranking->workload == problem->headline->workload;
            if (here.where &&
                (is_headline == has_headline ? here.ratio > largest.ratio : is_headline)) {
                largest = here;
                has_headline = is_headline;
            }
        }
    if (!largest.where)
        return;
    statements_add(
        list,
        text_format("Page faults are %s of why %s is slower than %s",
                    largest.share >= 0.5 ? "most" : "much",
                    words_short(largest.slower->variant->name),
                    words_short(largest.faster->variant->name)),
        text_format("on %s. It takes %s of them in %s, against %s, at about %s each.%s",
                    title_of(study, largest.where), describe_faults(largest.where, largest.slower),
                    words_one(study->terms->call), describe_faults(largest.where, largest.faster),
                    words_time(study->run->manifest.provenance.page_fault_ns),
                    titles.count > 1 ? text_format(" They explain differences on other %s too.",
                                                   words_plural(study->terms->input))
                                     : ""));
}

static void add_same_inputs(const struct study *study, struct statements *list) {
    struct names titles = {0};
    FOR_EACH (problem, study->problems)
        FOR_EACH (ranking, problem->rankings)
            if (ranking->timed.count && ranking->survey &&
                ranking->survey->values[SURVEY_ALL_THE_SAME] > 0)
                PUSH(titles, title_of(study, ranking));
    if (titles.count)
        statements_add(list, text_format("Every %s is the same", study->terms->input),
                       text_format("on %s, so a cache or the branch predictor may have learnt it.",
                                   describe_places(study, &titles)));
}

void conditions_add(const struct study *study, struct statements *list) {
    add_bases(study, list);
    add_page_faults(study, list);
    add_same_inputs(study, list);
}

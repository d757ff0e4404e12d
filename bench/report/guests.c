#include "bench/report/guests.h"

#include <inttypes.h>

#include "bench/report/findings.h"
#include "bench/report/tables.h"
#include "bench/report/words.h"

enum { MOST_IN_DETAIL = 3 };

struct guests {
    VECTOR_OF(const struct plan_variant *);
};

static struct guests guests_of(const struct problem_study *problem) {
    struct guests guests = {0};
    FOR_EACH (variant, problem->rankings.items->plan->variants)
        if (problem_has_solution(problem, variant))
            PUSH(guests, variant);
    return guests;
}

/* The language, or "" if the run does not say, or the runtime's name already does. */
static const char *untold_language(const struct plan_variant *guest) {
    const char *language = guest->language ? guest->language : "";
    const bool told =
        guest->runtime && text_starts_with(guest->runtime, text_format("%s ", language));
    return told ? "" : language;
}

/* "Python 3.11.2", or "JavaScript, Node.js 20.1.0". */
static const char *language_of(const struct plan_variant *guest) {
    return words_join(untold_language(guest), ", ", guest->runtime ? guest->runtime : "");
}

static const char *describe_runtime(const struct plan_variant *guest) {
    const char *language = untold_language(guest);
    if (!guest->runtime)
        return "";
    return *language ? text_format("It is in %s, and ran on %s.", language, guest->runtime)
                     : text_format("It ran on %s.", guest->runtime);
}

static const char *first_stop(const struct problem_study *problem,
                              const struct plan_variant *guest) {
    const struct ranking *first = selection_first_stop(problem, guest);
    return first ? text_format("on %s it %s", words_workload(first->workload),
                               ranking_result(first, guest)->stop)
                 : "";
}

static void add_ranked(struct table *table, const struct problem_study *problem,
                       const struct ranking *headline) {
    const struct result *leader = NULL;
    size_t place = 0, rank = 0;
    for (size_t i = 0; i < headline->timed.count; i++) {
        const struct result *result = headline->timed.items[i];
        if (!roles[result->variant->role].solution)
            continue;
        place++;
        const bool tied = leader && !verdict_is_resolved(ranking_verdict(
                                        headline, ranking_speedup(headline, leader, result)));
        leader = tied ? leader : result;
        rank = tied ? rank : place;
        TABLE_ADD(*table,
                  .cells = {words_short(result->variant->name),
                            text_format("%s%zu", tied ? "≈ " : "", rank),
                            words_time(result->ns_per_call.value),
                            result == headline->base
                                ? ""
                                : words_marked(result->speedup,
                                               ranking_verdict(headline, result->speedup)),
                            language_of(result->variant), first_stop(problem, result->variant)});
    }
}

/* For one that the headline lacks: how it did on the largest of those boards that it could solve.
 */
static const char *last_standing(const struct problem_study *problem,
                                 const struct ranking *headline, const struct plan_variant *guest) {
    const struct selection curve = selection_curve(problem, headline);
    const char *text = "";
    FOR_EACH (point, curve) {
        const struct result *result = ranking_result(*point, guest);
        if (result->speedup.samples)
            text =
                text_format("%s at n=%" PRId64,
                            words_marked(result->speedup, ranking_verdict(*point, result->speedup)),
                            (*point)->workload->size);
    }
    return text;
}

static void put_class(const struct page *page, const struct problem_study *problem,
                      const struct ranking *headline, const struct guests *guests) {
    struct table table = {.alignment = "crrrll"};
    TABLE_ADD(table,
              .cells = {"solver", "place", "time/solve",
                        text_format("speed over %s", words_base(headline)), "language", "stopped"});
    add_ranked(&table, problem, headline);
    FOR_EACH (guest, *guests)
        if (!ranking_result(headline, *guest)->log_ns)
            TABLE_ADD(
                table,
                .cells = {
                    words_short((*guest)->name), [3] = last_standing(problem, headline, *guest),
                    language_of(*guest), first_stop(problem, *guest)});
    page_paragraph(
        page, (struct statement){text_format("Your %zu solvers among themselves, on %s.",
                                             guests->count, workload_title(headline->workload)),
                                 "Brackets hold 95% intervals. A place with ≈ cannot be told apart "
                                 "from the first that has it."});
    page_table(page, &table);
}

static void put_verdicts(const struct page *page, const struct problem_study *problem) {
    const struct ranking *headline = selection_headline(problem, MEASURE_SOLVE);
    const struct guests guests = guests_of(problem);
    if (!headline)
        return;
    if (guests.count > 1)
        put_class(page, problem, headline, &guests);
    FOR_EACH (guest, guests) {
        struct statement verdict = finding_user(problem, headline, *guest);
        verdict.detail = words_join(verdict.detail, " ", describe_runtime(*guest));
        if (guests.count <= MOST_IN_DETAIL)
            page_paragraph(page, verdict);
    }
}

static const char *describe_tally(size_t files, size_t passed, size_t failed) {
    const size_t skipped = files - passed - failed;
    if (skipped == 0)
        return text_format("Of %zu files, %zu passed and %zu failed", files, passed, failed);
    return text_format("Of %zu files, %zu passed, %zu failed and %zu %s skipped", files, passed,
                       failed, skipped, skipped == 1 ? "was" : "were");
}

/* In a terminal, one that is right has a row only where there is something to say. */
static void put_roster(const struct page *page, const struct roster *roster) {
    struct table table = {.alignment = "cll", .prose = true};
    TABLE_ADD(table, .cells = {"file", "status", "cause"});
    size_t right = 0;
    FOR_EACH (row, *roster) {
        right += row->status == STATUS_RIGHT;
        if (row->status != STATUS_RIGHT || *row->cause || (page->markdown && roster->count > 1))
            TABLE_ADD(table, .cells = {row->file, status_names[row->status], row->cause});
    }
    if (roster->count > 1)
        page_text(page, text_format("%s; " ROSTER_FILE " has each.",
                                    describe_tally(roster->count, right, roster_failures(roster))));
    page_table(page, &table);
}

bool guests_put(const struct page *page, const struct study *study) {
    size_t count = 0;
    FOR_EACH (problem, study->problems)
        count += guests_of(problem).count;
    if (count == 0)
        return false;
    if (page->markdown)
        page_heading(page, 2,
                     count + roster_failures(&study->run->roster) == 1 ? "Your solver"
                                                                       : "Your solvers");
    FOR_EACH (problem, study->problems)
        put_verdicts(page, problem);
    put_roster(page, &study->run->roster);
    page_text(page, text_format("Measured on %s.", words_setting(study)));
    return true;
}

void guests_put_workloads(const struct page *page, const struct problem_study *problem) {
    const struct guests guests = guests_of(problem);
    FOR_EACH (guest, guests)
        if (guests.count <= MOST_IN_DETAIL)
            tables_put_user(page, problem, *guest);
}

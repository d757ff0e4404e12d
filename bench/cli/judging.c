#include "bench/cli/judging.h"

#include <stdlib.h>

#include "bench/check/judge.h"
#include "bench/measure/machine.h"
#include "bench/plan/builds.h"
#include "bench/plan/labels.h"
#include "bench/report/page.h"
#include "bench/support/workers.h"
#include "gen/board_file.h"

/* A cause has the counterexample too, if that takes no more than this. */
enum { CAUSE_BOARD_BYTES = 100 };

struct judging {
    struct submissions *submissions;
    struct court court;
    struct voices voices;
    struct error first_refusal; /* of kind 0 while there is none */
};

static const char *cause_of(const struct judgement *judgement) {
    const struct verification *verification = &judgement->verification;
    const struct trial *trial = &verification->counterexample;
    const struct mistake *mistake = &verification->mistake;
    if (judgement->status == STATUS_RIGHT)
        return judgement->unchecked
                   ? text_format("memory was not checked: %s", judgement->unchecked)
                   : "";
    struct text_stream board;
    board_file_write(text_open(&board), &trial->board);
    const char *cells = text_close(&board), *build = judgement->contender.build;
    return text_format(
        "%s%s on %s%s%s%s%s", mistake->what,
        mistake->fault == FAULT_WRONG ? text_format(" instead of %d", trial->answer) : "",
        board.length <= CAUSE_BOARD_BYTES ? text_format("%.*s", (int)strcspn(cells, "\n"), cells)
                                          : text_format("a board with n=%d", trial->board.size),
        verification->right_alone ? ", after earlier calls" : "",
        *build ? text_format(", with %s", build) : "", *mistake->said ? ": " : "", mistake->said);
}

static bool put_verdict(FILE *stream, const struct judgement *judgement, struct error *error) {
    if (judgement->status != STATUS_RIGHT)
        return counterexample_print(stream, &judgement->verification, judgement->quoted, error);
    pass_print(stream, &judgement->contender, 1, &judgement->verification);
    if (judgement->unchecked)
        fprintf(stream, "%s: %s\n", judgement->contender.name, cause_of(judgement));
    return true;
}

/* The result is "STATUS KIND CAUSE", a NUL, and the verdict's text. KIND is 0, or else that of an
 * error, whose message is then the cause. */
static void judge_one(size_t index, void *context, FILE *result) {
    const struct judging *judging = context;
    struct submission *submission = &judging->submissions->items[index];
    struct judgement judgement;
    struct error error;
    struct text_stream verdict;
    if (submission->complaint)
        return;
    text_open(&verdict);
    const bool ok = judge(&judging->court, &submission->solution, submission->row.variant,
                          &judgement, &error) &&
                    put_verdict(verdict.stream, &judgement, &error);
    fprintf(result, "%d %d %s%c%s", judgement.status, ok ? 0 : error.kind,
            ok ? cause_of(&judgement) : error.message, '\0', text_close(&verdict));
}

static void complain(struct judging *judging, enum error_kind kind, const char *message) {
    const size_t length = strlen(message);
    if (judging->submissions->is_class)
        fprintf(stderr, "%s%s", message, length && message[length - 1] == '\n' ? "\n" : "\n\n");
    else if (!judging->first_refusal.kind)
        error_set(&judging->first_refusal, kind, "%s", message);
}

static bool hear_one(size_t index, void *context, struct file_text result, struct error *error) {
    struct judging *judging = context;
    struct submission *submission = &judging->submissions->items[index];
    struct roster_row *row = &submission->row;
    if (submission->complaint) {
        if (row->status != STATUS_SKIPPED)
            complain(judging, ERROR_INPUT, submission->complaint);
        return true;
    }
    char *at = result.data;
    row->status = (enum status)strtol(at, &at, 10);
    const enum error_kind kind = (enum error_kind)strtol(at, &at, 10);
    const char *cause = at + 1, *verdict = cause + strlen(cause) + 1;
    row->cause = labels_cause(submission, cause);
    if (kind && row->status == STATUS_RIGHT)
        return failure(error, kind, "%s", cause);
    if (kind)
        complain(judging, kind, cause);
    else if (row->status == STATUS_RIGHT)
        fputs(verdict, judging->voices.passes);
    else
        fprintf(judging->voices.failures, "%s%s", verdict,
                judging->submissions->count > 1 ? "\n" : "");
    fflush(NULL);
    return true;
}

bool judging_run(struct submissions *submissions, const struct plan *plan, struct voices voices,
                 struct error *error) {
    struct judging judging = {.submissions = submissions, .voices = voices};
    if (submissions->count == 0)
        return true;
    FOR_EACH (build, plan->builds) {
        struct toolchain toolchain;
        if (!build_toolchain(build, &toolchain, error))
            return false;
        PUSH(judging.court.builds, toolchain);
    }
    FOR_EACH (each, *submissions)
        if (!each->complaint && !court_prepare(&judging.court, &each->solution, error))
            return false;
    /* Each solution may take all the memory that it is allowed. */
    const size_t fitting = (size_t)(machine_usable_bytes() / HOST_BASE_MEMORY);
    if (!workers_run(
            (struct work){submissions->count, fitting ? fitting : 1, &judging, judge_one, hear_one},
            error))
        return false;
    if (judging.first_refusal.kind) {
        *error = judging.first_refusal;
        return false;
    }
    const struct roster roster = submissions_roster(submissions);
    const size_t wrong = roster_failures(&roster);
    return submissions->is_class || verification_conclude(wrong, error);
}

void judging_print_roster(FILE *stream, const struct roster *roster) {
    struct table table = {.alignment = "llll"};
    TABLE_ADD(table, .cells = {"file", "puzzle", "status", "cause"});
    FOR_EACH (row, *roster)
        TABLE_ADD(table, .cells = {row->file, row->problem, status_names[row->status], row->cause});
    fputc('\n', stream);
    page_table(&(struct page){.stream = stream}, &table);
}

bool judging_conclude(const struct roster *roster, struct error *error) {
    size_t judged = 0;
    FOR_EACH (row, *roster)
        judged += row->status != STATUS_SKIPPED;
    return roster_failures(roster) == 0 ||
           failure(error, ERROR_FAILED, "%zu of %zu solution%s failed", roster_failures(roster),
                   judged, judged == 1 ? "" : "s");
}

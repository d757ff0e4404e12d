#include "bench/harness/user_problem/user_problem.h"

#include <errno.h>
#include <inttypes.h>
#include <math.h>
#include <sys/mman.h>
#include <unistd.h>

#include "bench/harness/check/sanitizer_report.h"
#include "bench/harness/measure/machine.h"

/* A run holds several copies of an input at once. */
enum { COPIES = 8 };

/* The time limit of a call, on top of a multiple of the first variant's time. Sizes below the
 * declared ones get a shorter limit, so that a hang is found sooner. */
static const double small_seconds = 2, declared_seconds = 10, seconds_per_byte = 5e-8;
static const double first_variant_multiple = 20;

/* Nothing is known of `draw` and of the first variant, so they get longer. */
static const double job_multiple = 3;

static double seconds_at(const struct problem *problem, int64_t size) {
    return problem->sizes.count && (double)size < problem->sizes.items[0] ? small_seconds
                                                                          : declared_seconds;
}

void jobs_release(struct job_host *host) {
    if (host->mapped)
        munmap(host->mapped, host->mapped_bytes);
    if (host->mapped && ftruncate(host->results, 0) != 0)
        errno = 0; /* the memory is then freed with the host */
    host->mapped = NULL;
}

static bool add_job(struct job_host *host, enum job_kind kind, struct job job,
                    struct error *error) {
    /* Without MFD_CLOEXEC, so that the host has it under the same number. */
    if (!host->results && (host->results = memfd_create("results", 0)) < 0)
        return failure(error, ERROR_FAILED, "cannot hold the inputs in memory: %s",
                       strerror(errno));
    job.kind = kind;
    job.descriptor = host->results;
    return shared_buffer_reserve(&host->jobs, sizeof job * 2 * BATCH_MOST_INPUTS, error) &&
           shared_buffer_add(&host->jobs, &(struct input){.bytes = &job, .length = sizeof job},
                             error);
}

static bool run_jobs(struct job_host *host, double seconds, struct outcome *outcome,
                     struct error *error) {
    const struct contender contender = {
        .name = JOBS, .problem = host->problem, .program = host->host.program, .build = ""};
    const struct question question = {
        .calls = {.measured = host->jobs.count, .end = host->jobs.count},
        .seconds = job_multiple * seconds,
        .for_each_call = true};
    host->host.buffer = &host->jobs;
    jobs_release(host);
    lseek(host->results, 0, SEEK_SET);
    const bool ok = host_ask(&host->host, &contender, question, outcome, error);
    shared_buffer_clear(&host->jobs);
    return ok;
}

bool jobs_declare(struct job_host *host, struct declaration *declaration, struct error *error) {
    struct outcome outcome;
    if (!add_job(host, JOB_DECLARE, (struct job){0}, error) ||
        !run_jobs(host, small_seconds, &outcome, error))
        return false;
    return (!outcome.fault &&
            pread(host->results, declaration, sizeof *declaration, 0) == sizeof *declaration) ||
           failure(error, ERROR_INPUT, "%s %s as it started, or in a `runs_here`\n%s",
                   host->problem->file->path, outcome.fault ? outcome.what : "failed",
                   outcome.said);
}

/* The failure may depend on earlier calls. If the trials have successive seeds, they came from a
 * timing, and the command repeats them all. Otherwise it repeats only the one that failed. */
static const char *repeat_of(const struct contender *first, const struct trial *trials,
                             uint32_t failed) {
    const struct trial *trial = &trials[failed];
    const bool is_sequence = failed > 0 && trials->kind == trial->kind &&
                             trials->input.size == trial->input.size &&
                             trials->input.seed + failed == trial->input.seed;
    struct trial_choice choice =
        trial_choice_of(trial->kind, is_sequence ? &trials->input : &trial->input);
    if (is_sequence)
        choice.sequence = (struct trial_sequence){.inputs[1] = failed + 1, .calls[1] = failed + 1};
    return first->problem->methods->repeat_command(first, &choice);
}

static bool blame(const struct job_host *host, const struct trial *trials, struct outcome *mistake,
                  struct error *error) {
    const uint32_t failed = mistake->input / 2;
    const struct trial *trial = &trials[failed];
    const struct problem *problem = host->problem;
    const struct contender first = contender_of_variant(problem, problem->variants.items, NULL);
    const bool was_drawn = mistake->input % 2;
    const char *quoted = NULL, *too_large = strstr(mistake->said, TOO_LARGE);
    if (too_large)
        return failure(error, ERROR_INPUT, "%s, n=%" PRId64 ": %.*s; choose a smaller size",
                       trial->kind, trial->input.size, (int)strcspn(too_large, "\n"), too_large);
    const char *rule = strstr(mistake->said, BROKEN_RULE);
    if (rule) { /* the adapter has aborted, but only to say this */
        rule += strlen(BROKEN_RULE);
        *mistake = (struct outcome){
            .what = text_format("must %.*s", (int)strcspn(rule, ".\n"), rule), .said = ""};
    }
    sanitizer_report_explain(mistake, problem->file, host->host.program, &quoted);
    struct text_stream message;
    FILE *stream = text_open(&message);
    if (was_drawn)
        fprintf(stream,
                "%s fails on %s: it %s. As the first variant it defines what is right, so no "
                "other can be checked.\n",
                first.name, trial_title(trial), mistake->what);
    else
        fprintf(stream, "`draw` fails on %s: it %s.\n", trial_title(trial), mistake->what);
    mistake_print_details(stream, mistake, quoted);
    if ((double)trial->input.size < problem->sizes.items[0])
        fputs("If the problem has no input so small, set its least_size.\n", stream);
    if (was_drawn)
        fprintf(stream, "To repeat it: %s", repeat_of(&first, trials, failed));
    return failure(error, was_drawn ? ERROR_FAILED : ERROR_INPUT, "%s", text_close(&message));
}

/* The last record's padding is never written, so the file may end before it. */
static bool map_results(struct job_host *host, struct error *error) {
    const off_t end = lseek(host->results, 0, SEEK_CUR);
    host->mapped_bytes = (size_t)end;
    void *mapped =
        ftruncate(host->results, end) == 0
            ? mmap(NULL, host->mapped_bytes, PROT_READ, MAP_SHARED | MAP_POPULATE, host->results, 0)
            : MAP_FAILED;
    host->mapped = mapped == MAP_FAILED ? NULL : mapped;
    return host->mapped ||
           failure(error, ERROR_FAILED, "cannot hold the inputs in memory: %s", strerror(errno));
}

bool jobs_draw(struct job_host *host, enum job_kind kind, struct trial *trials, size_t count,
               struct error *error) {
    static uint64_t most_bytes;
    most_bytes = most_bytes ? most_bytes : machine_usable_bytes() / COPIES;
    const struct problem *problem = host->problem;
    double seconds = 0;
    for (const struct trial *trial = trials; trial < trials + count; trial++) {
        const struct problem_family *family = problem_find_family(problem, trial->kind, error);
        if (!family)
            return false;
        const struct job job = {.family = (uint32_t)(family - problem->families.items),
                                .size = trial->input.size,
                                .seed = trial->input.seed,
                                .most_bytes = most_bytes};
        if (!add_job(host, JOB_DRAW, job, error) || !add_job(host, kind, job, error))
            return false;
        seconds = fmax(seconds, seconds_at(problem, job.size));
    }
    struct outcome outcome;
    if (!run_jobs(host, seconds, &outcome, error))
        return false;
    if (outcome.fault)
        return blame(host, trials, &outcome, error);
    if (!map_results(host, error))
        return false;
    char *at = host->mapped;
    for (struct trial *trial = trials; trial < trials + count; trial++) {
        const struct record *record = trial->input.bytes = at;
        at += trial->input.length = kind == JOB_ANSWER ? record_length(record) : sizeof *record;
        trial->input.seconds = seconds_at(problem, record->size) +
                               first_variant_multiple * record->seconds +
                               seconds_per_byte * (double)trial->input.length;
    }
    return true;
}

void jobs_close(struct job_host *host) {
    host_stop(&host->host);
    shared_buffer_close(&host->jobs);
    jobs_release(host);
    if (host->results > 0)
        close(host->results);
    host->results = 0;
}

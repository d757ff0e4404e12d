#include "bench/user_problem/jobs.h"

#include <errno.h>
#include <inttypes.h>
#include <math.h>
#include <sys/mman.h>
#include <unistd.h>

#include "bench/check/sanitizer.h"
#include "bench/measure/machine.h"

/* A run holds several copies of an input at once. */
enum { COPIES = 8 };

/* What a call may take, besides a multiple of what the first variant took. Below the declared sizes
 * a hang is found sooner. */
static const double small_seconds = 2, declared_seconds = 10, seconds_per_byte = 5e-8;
static const double first_variant_multiple = 20;

/* Nothing is known of `draw` and of the first variant, so they get longer. */
static const double job_multiple = 3;

const char *origin_title(struct origin origin) {
    return text_format("%s, n=%" PRId64 ", seed %" PRIu64, origin.family->name, origin.size,
                       origin.seed);
}

static double seconds_at(const struct problem *problem, int64_t size) {
    return problem->sizes.count && (double)size < problem->sizes.items[0] ? small_seconds
                                                                          : declared_seconds;
}

static void unmap(struct job_host *host) {
    if (host->mapped)
        munmap(host->mapped, host->mapped_bytes);
    host->mapped = NULL;
}

static bool add_job(struct job_host *host, struct job job, struct error *error) {
    /* Without MFD_CLOEXEC, so that the host has it under the same number. */
    if (!host->results && (host->results = memfd_create("results", 0)) < 0)
        return failure(error, ERROR_FAILED, "cannot hold the inputs in memory: %s",
                       strerror(errno));
    job.descriptor = host->results;
    return shared_buffer_reserve(&host->jobs, sizeof job * 2 * BATCH_MOST_INPUTS, error) &&
           shared_buffer_add(&host->jobs, &(struct input){.bytes = &job, .length = sizeof job},
                             error);
}

static bool run_jobs(struct job_host *host, double seconds, struct outcome *outcome,
                     struct error *error) {
    const struct contender contender = {
        .name = JOBS, .problem = host->problem, .module = host->module, .build = ""};
    const struct question question = {.measured = host->jobs.count,
                                      .end = host->jobs.count,
                                      .seconds = job_multiple * seconds,
                                      .for_each_call = true};
    host->host.module = host->module;
    host->host.buffer = &host->jobs;
    unmap(host);
    lseek(host->results, 0, SEEK_SET);
    const bool ok = host_ask(&host->host, &contender, question, outcome, error);
    shared_buffer_clear(&host->jobs);
    return ok;
}

bool jobs_declare(struct job_host *host, struct declaration *declaration, struct error *error) {
    struct outcome outcome;
    if (!add_job(host, (struct job){.kind = JOB_DECLARE}, error) ||
        !run_jobs(host, small_seconds, &outcome, error))
        return false;
    return (!outcome.fault &&
            pread(host->results, declaration, sizeof *declaration, 0) == sizeof *declaration) ||
           failure(error, ERROR_INPUT, "%s %s as it started, or in a `runs_here`\n%s",
                   host->problem->file->path, outcome.fault ? outcome.what : "failed",
                   outcome.said);
}

static bool blame(const struct job_host *host, struct origin origin, bool was_drawn,
                  const struct outcome *outcome, struct error *error) {
    const struct problem *problem = host->problem;
    struct mistake mistake = {
        .fault = outcome->fault, .what = outcome->what, .said = outcome->said};
    const char *quoted = NULL, *too_large = strstr(outcome->said, TOO_LARGE);
    if (too_large)
        return failure(error, ERROR_INPUT, "%s, n=%" PRId64 ": %.*s; choose a smaller size",
                       origin.family->name, origin.size, (int)strcspn(too_large, "\n"), too_large);
    sanitizer_report_explain(&mistake, problem->file, host->module, &quoted);
    if (was_drawn)
        error_set(error, ERROR_FAILED,
                  "%s fails on %s: it %s. As the first variant it defines what is right, so no "
                  "other can be checked.\n",
                  problem->variants.items->name, origin_title(origin), mistake.what);
    else
        error_set(error, ERROR_INPUT, "`draw` fails on %s: it %s.\n", origin_title(origin),
                  mistake.what);
    struct text_stream details;
    mistake_print_details(text_open(&details), &mistake, quoted);
    error_append(error, "%s", text_close(&details));
    if ((double)origin.size < problem->sizes.items[0])
        error_append(error, "If the problem has no input so small, set its least_size.\n");
    if (was_drawn)
        error_append(
            error, "To repeat it: %s",
            problem->methods->repeat_command(
                &(struct contender){
                    .name = problem->variants.items->name, .problem = problem, .build = ""},
                origin.family->name, &(struct input){.size = origin.size, .seed = origin.seed}));
    return false;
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

bool jobs_draw(struct job_host *host, enum job_kind kind, const struct origins *origins,
               struct inputs *inputs, struct error *error) {
    static uint64_t most_bytes;
    most_bytes = most_bytes ? most_bytes : machine_usable_bytes() / COPIES;
    double seconds = 0;
    FOR_EACH (origin, *origins) {
        struct job job = {.kind = JOB_DRAW,
                          .family = (uint32_t)(origin->family - host->problem->families.items),
                          .size = origin->size,
                          .seed = origin->seed,
                          .most_bytes = most_bytes};
        if (!add_job(host, job, error))
            return false;
        job.kind = kind;
        if (!add_job(host, job, error))
            return false;
        seconds = fmax(seconds, seconds_at(host->problem, origin->size));
    }
    struct outcome outcome;
    if (!run_jobs(host, seconds, &outcome, error))
        return false;
    if (outcome.fault)
        return blame(host, origins->items[outcome.input / 2], outcome.input % 2, &outcome, error);
    if (!map_results(host, error))
        return false;
    inputs->count = 0;
    for (char *at = host->mapped; inputs->count < origins->count;
         at += inputs->items[inputs->count - 1].length) {
        const struct record *record = (const struct record *)at;
        const size_t length = kind == JOB_ANSWER ? record_length(record) : sizeof *record;
        PUSH(*inputs, (struct input){.size = record->size,
                                     .seed = record->seed,
                                     .bytes = at,
                                     .length = length,
                                     .seconds = seconds_at(host->problem, record->size) +
                                                first_variant_multiple * record->seconds +
                                                seconds_per_byte * (double)length});
    }
    return true;
}

void jobs_close(struct job_host *host) {
    host_stop(&host->host);
    shared_buffer_close(&host->jobs);
    unmap(host);
    if (host->results > 0)
        close(host->results);
    host->results = 0;
}

#include "bench/harness/user_problem/user_problem.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <math.h>
#include <sys/mman.h>
#include <unistd.h>

#include "bench/harness/check/sanitizer_report.h"
#include "bench/harness/measure/input_pool.h"
#include "bench/harness/measure/machine.h"
#include "bench/harness/report/words.h"

/* A run holds several copies of an input at once. */
enum { COPIES = 8 };

/* What a fixture may take, for each byte of the common input. */
enum { MEMORY_PER_COMMON_BYTE = 64 };

/* What the user's code prints on one input is kept up to here. */
enum { MOST_PRINTED_BYTES = 1 << 20 };

/* The time limit of a call, on top of a multiple of the first variant's time. Sizes below the
 * declared ones get a shorter limit, so that a hang is found sooner. */
static const double small_seconds = 2, declared_seconds = 10, seconds_per_byte = 5e-8;
static const double first_variant_multiple = 20;

/* Nothing is known of `draw` and of the first variant, so they get longer. */
static const double job_multiple = 3;

/* The user does not choose the size of a file, and a good compressor takes half of this. */
static const double seconds_per_file_byte = 1e-6;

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

uint64_t jobs_most_bytes(void) {
    static uint64_t most_bytes;
    return most_bytes ? most_bytes : (most_bytes = machine_usable_bytes() / COPIES);
}

/* Without MFD_CLOEXEC, so that the host has them under the same numbers. */
static bool open_files(struct job_host *host, struct error *error) {
    return host->results ||
           ((host->results = memfd_create("results", 0)) >= 0 &&
            (host->printed = memfd_create("printed", MFD_ALLOW_SEALING)) >= 0 &&
            ftruncate(host->printed, MOST_PRINTED_BYTES) == 0 &&
            fcntl(host->printed, F_ADD_SEALS, F_SEAL_GROW) == 0) ||
           failure(error, ERROR_FAILED, "cannot hold the inputs in memory: %s", strerror(errno));
}

static const char *last_printed(const struct job_host *host) {
    const off_t end = lseek(host->printed, 0, SEEK_CUR);
    char *text = arena_allocate((size_t)end + 1, 1);
    const char *lines =
        pread(host->printed, text, (size_t)end, 0) > 0 ? child_last_lines(text) : "";
    return *lines ? lines + strlen(":\n") : "";
}

/* `file` goes behind the job. */
static bool add_job(struct job_host *host, enum job_kind kind, struct job job,
                    struct file_text file, struct error *error) {
    if (!open_files(host, error))
        return false;
    job.kind = kind;
    job.descriptor = host->results;
    job.printed = host->printed;
    const size_t length = record_padded(sizeof job + file.length);
    char *bytes = calloc(length, 1);
    if (!bytes)
        return failure(error, ERROR_FAILED, "cannot hold the inputs in memory: %s",
                       strerror(errno));
    memcpy(bytes, &job, sizeof job);
    if (file.length)
        memcpy(bytes + sizeof job, file.data, file.length);
    const bool ok =
        shared_buffer_reserve(&host->jobs, 1 << 22, error) &&
        shared_buffer_add(&host->jobs, &(struct input){.bytes = bytes, .length = length}, error);
    free(bytes);
    return ok;
}

static bool add_trial(struct job_host *host, enum job_kind kind, uint64_t first_seed,
                      const struct trial *trial, struct error *error) {
    const struct job job = {.key = {hash_bytes(trial->kind, strlen(trial->kind)), trial->input.size,
                                    first_seed / POOL_ROUND_SEEDS},
                            .seed = trial->input.seed,
                            .most_bytes = jobs_most_bytes()};
    struct file_text file = {0};
    if (trial->by_name) {
        const struct problem_family *family =
            problem_find_family(host->problem, trial->kind, error);
        if (!family || !files_map(family, &file, error))
            return false;
    }
    const bool ok = add_job(host, trial->by_name ? JOB_LOAD : JOB_DRAW, job, file, error) &&
                    add_job(host, kind, job, (struct file_text){0}, error);
    if (file.data)
        munmap(file.data, file.length);
    return ok;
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
    if (!add_job(host, JOB_DECLARE, (struct job){0}, (struct file_text){0}, error) ||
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
    const char *printed = last_printed(host), *quoted = NULL,
               *too_large = strstr(printed, TOO_LARGE);
    if (too_large)
        return failure(error, ERROR_INPUT, "%s: %.*s; choose a smaller size", trial_title(trial),
                       (int)strcspn(too_large, "\n"), too_large);
    const char *rule = strstr(printed, BROKEN_RULE);
    if (rule) { /* the adapter has aborted, but only to say this */
        rule += strlen(BROKEN_RULE);
        *mistake = (struct outcome){
            .what = text_format("must %.*s", (int)strcspn(rule, ".\n"), rule), .said = ""};
    }
    sanitizer_report_explain(mistake, problem->file, host->host.program, &quoted);
    mistake->said = words_join(rule ? "" : printed, "\n", mistake->said);
    struct text_stream message;
    FILE *stream = text_open(&message);
    if (was_drawn)
        fprintf(stream,
                "%s fails on %s: it %s. As the first variant it %s, so no other can be checked.\n",
                first.name, trial_title(trial), mistake->what,
                user_problem_of(problem)->declaration.answers_differ ? "is the baseline"
                                                                     : "defines what is right");
    else
        fprintf(stream, "`%s` fails on %s: it %s.\n", trial->by_name ? "load" : "draw",
                trial_title(trial), mistake->what);
    mistake_print_details(stream, mistake, quoted);
    if (problem->sizes.count && (double)trial->input.size < problem->sizes.items[0])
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

bool jobs_draw(struct job_host *host, enum job_kind kind, uint64_t first_seed, struct trial *trials,
               size_t count, struct error *error) {
    const struct problem *problem = host->problem;
    double seconds = 0;
    shared_buffer_clear(&host->jobs);
    for (const struct trial *trial = trials; trial < trials + count; trial++) {
        if (!add_trial(host, kind, first_seed, trial, error))
            return false;
        seconds = fmax(
            seconds, seconds_at(problem, trial->input.size) +
                         (trial->by_name ? seconds_per_file_byte * (double)trial->input.size : 0));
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
        at += trial->input.length = kind == JOB_SIZE_UP ? sizeof *record : record_length(record);
        trial->input.memory = MEMORY_PER_COMMON_BYTE * record->common_bytes;
        trial->input.seconds = seconds_at(problem, record->key.size) +
                               first_variant_multiple * (record->seconds + record->set_up_seconds) +
                               (trial->by_name ? seconds_per_file_byte : seconds_per_byte) *
                                   (double)trial->input.length;
    }
    return true;
}

void jobs_close(struct job_host *host) {
    host_stop(&host->host);
    shared_buffer_close(&host->jobs);
    jobs_release(host);
    if (host->results > 0) {
        close(host->results);
        close(host->printed);
    }
    host->results = 0;
}

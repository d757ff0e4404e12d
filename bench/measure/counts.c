/* Peak heap, and cachegrind's counts for the solves alone. */
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "bench/measure/step.h"
#include "bench/support/arena.h"
#include "bench/support/scratch.h"

static const char *const cachegrind[] = {"valgrind",
                                         "--tool=cachegrind",
                                         "--quiet",
                                         "--vgdb=no",
                                         "--cache-sim=yes",
                                         "--branch-sim=yes",
                                         "--cachegrind-out-file=counts.%p",
                                         NULL};

enum total { INSTRUCTIONS, L1_MISSES, LAST_LEVEL_MISSES, BRANCH_MISSES, TOTAL_COUNT };

static const struct {
    const char *name;
    enum total total;
} events[] = {{"Ir", INSTRUCTIONS},        {"D1mr", L1_MISSES},         {"D1mw", L1_MISSES},
              {"DLmr", LAST_LEVEL_MISSES}, {"DLmw", LAST_LEVEL_MISSES}, {"Bcm", BRANCH_MISSES},
              {"Bim", BRANCH_MISSES}};

/* The file's "events:" line names the numbers on its "summary:" line. */
static bool add_totals(pid_t process, double sign, double totals[TOTAL_COUNT],
                       struct error *error) {
    const char *path = text_format("%s/counts.%d", folder_scratch(error), process);
    FILE *stream = fopen(path, "re");
    char *line = NULL, *names = NULL, *numbers = NULL;
    for (size_t room = 0; stream && getline(&line, &room, stream) > 0;) {
        if (strncmp(line, "events:", 7) == 0)
            names = text_format("%s", line + 7);
        else if (strncmp(line, "summary:", 8) == 0)
            numbers = text_format("%s", line + 8);
    }
    free(line);
    if (stream)
        fclose(stream);
    unlink(path);

    size_t found = 0;
    for (const char *name = names && numbers ? strtok(names, " \n") : NULL; name;
         name = strtok(NULL, " \n")) {
        const double value = strtod(numbers, &numbers);
        for (size_t index = 0; index < COUNT_OF(events); index++) {
            if (strcmp(events[index].name, name) == 0) {
                totals[events[index].total] += sign * value;
                found++;
            }
        }
    }
    return found == COUNT_OF(events) ||
           failure(error, ERROR_FAILED,
                   "valgrind left no complete file of counts; is the disk full?");
}

static bool count_group(const struct step_context *context, const struct job_file *file,
                        const struct group *group, struct error *error) {
    const struct job *job = file->job;
    struct run *run = context->run;
    int64_t *peaks = arena_allocate(group->variants.count, sizeof *peaks);
    bool stopped = false;
    if (!step_run_job(context, file, group, JOB_WEIGH, NULL, &stopped, error))
        return false;
    for (size_t index = 0; index < group->variants.count; index++)
        peaks[index] = job->entries[index].peak_bytes;
    if (!stopped && !step_run_job(context, file, group, JOB_COUNT, cachegrind, &stopped, error))
        return false;

    const double cells = (double)job->size * job->size * (double)job->board_count;
    for (size_t index = 0; !stopped && index < group->variants.count; index++) {
        double totals[TOTAL_COUNT] = {0};
        if (!add_totals(job->entries[index].busy, 1, totals, error) ||
            !add_totals(job->entries[index].idle, -1, totals, error))
            return false;
        APPEND(
            run->counts, run->count_count,
            (struct count){.key = {context->step.workload, group->variants.items[index], 0},
                           .peak_bytes = (double)peaks[index],
                           .instructions_per_cell = fmax(totals[INSTRUCTIONS], 0) / cells,
                           .l1_misses_per_cell = fmax(totals[L1_MISSES], 0) / cells,
                           .last_level_misses_per_cell = fmax(totals[LAST_LEVEL_MISSES], 0) / cells,
                           .branch_misses_per_cell = fmax(totals[BRANCH_MISSES], 0) / cells});
    }
    return true;
}

bool step_count(const struct step_context *context, struct error *error) {
    return step_for_each_group(context, count_group, error);
}

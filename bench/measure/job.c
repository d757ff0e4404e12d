/* The parent's side of a job. */
#include "bench/measure/job.h"

#include <errno.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "bench/support/arena.h"
#include "bench/support/child.h"
#include "bench/support/path.h"
#include "bench/support/scratch.h"
#include "bench/support/shared.h"

/* What a user's solution may take for one pass: over a hundred times what `editorial` needs. */
static const double base_seconds = 2, seconds_per_cell = 2e-6, simulation_slowdown = 100;
enum { BYTES_PER_CELL = 256 };

static bool write_boards(const struct job_file *file, struct board *board) {
    const struct pool *pool = file->pool;
    FILE *stream = fdopen(dup(file->descriptor), "wb");
    if (!stream)
        return false;
    fseek(stream, (long)sizeof *file->job, SEEK_SET);
    for (size_t index = 0; index < pool->count * pool->repeats; index++) {
        pool_draw(pool, index % pool->count, board);
        fwrite(&pool->entries[index % pool->count].answer, sizeof(int32_t), 1, stream);
        fwrite(board->cells, sizeof *board->cells, board_cell_count(board), stream);
    }
    const bool failed = ferror(stream);
    return fclose(stream) == 0 && !failed;
}

bool job_file_create(struct job_file *file, const struct pool *pool, double min_seconds,
                     struct error *error) {
    struct board board;
    if (!board_create(&board, pool->recipe.size, error))
        return false;
    *file = (struct job_file){memfd_create("job", MFD_CLOEXEC), NULL, pool, min_seconds};
    if (file->descriptor >= 0 && write_boards(file, &board))
        file->job = shared_map(file->descriptor, sizeof *file->job);
    const bool ok =
        file->job != NULL ||
        failure(error, ERROR_FAILED, "cannot hold the boards in memory: %s", strerror(errno));
    board_free(&board);
    if (!ok)
        close(file->descriptor);
    return ok;
}

void job_file_close(struct job_file *file) {
    shared_unmap(file->job, sizeof *file->job);
    close(file->descriptor);
}

static void describe(const struct job_file *file, enum job_mode mode,
                     const struct contender *contenders, size_t count) {
    const struct pool *pool = file->pool;
    struct job *job = file->job;
    *job = (struct job){.mode = mode,
                        .size = pool->recipe.size,
                        .board_count = pool->count * pool->repeats,
                        .min_seconds = file->min_seconds,
                        .entry_count = count};
    snprintf(job->puzzle, sizeof job->puzzle, "%s", pool->puzzle->name);
    if (contenders->library)
        snprintf(job->library, sizeof job->library, "%s", contenders->library);
    else
        for (size_t index = 0; index < count; index++)
            job->entries[index].variant =
                (size_t)(contenders[index].variant - pool->puzzle->variants);
}

static struct child_limits limits_of_solution(const struct job *job) {
    const uint64_t cells = (uint64_t)job->size * (uint64_t)job->size * job->board_count;
    return (struct child_limits){.seconds = (base_seconds + seconds_per_cell * (double)cells) *
                                            (job->mode == JOB_COUNT ? simulation_slowdown : 1),
                                 .bytes = CONTENDER_BASE_MEMORY + BYTES_PER_CELL * cells,
                                 .heartbeat = &job->passes};
}

bool job_run(const struct job_file *file, enum job_mode mode, const struct contender *contenders,
             size_t count, const char *const *launcher, struct job_fault *fault,
             struct error *error) {
    const char *program = path_of_program(error), *scratch = folder_scratch(error);
    if (!program || !scratch)
        return false;
    if (count > JOB_MAX_ENTRIES)
        return failure(error, ERROR_FAILED, "a puzzle can have %d variants at most",
                       JOB_MAX_ENTRIES);
    describe(file, mode, contenders, count);

    const char **arguments = NULL;
    size_t length = 0;
    for (const char *const *word = launcher; word && *word; word++)
        APPEND(arguments, length, *word);
    APPEND(arguments, length, program);
    APPEND(arguments, length, WORKER_COMMAND);
    APPEND(arguments, length, NULL);
    const struct job *job = file->job;
    struct child child = {.arguments = arguments, .folder = scratch, .input = file->descriptor};
    if (contenders->library) {
        child.limits = limits_of_solution(job);
        child.discard_output = true;
    }

    struct child_result result;
    if (!child_try(&child, &result, error))
        return false;
    *fault = (struct job_fault){.over_limit = result.exceeded != LIMIT_NONE};
    if (job->wrong && contenders->variant && job->answer == SOLVE_NO_MEMORY)
        fault->what = "ran out of memory";
    else if (job->wrong)
        fault->what = text_format("answered %d instead of %d", job->answer, job->expected);
    else if (job->finished && result.succeeded)
        return true;
    else if (job->error.message[0])
        return failure(error, job->error.kind, "%s", job->error.message);
    else if (fault->over_limit)
        fault->what = text_format("%s on a pool of %zu boards", result.ending, job->board_count);
    else if (launcher || (job->passes == 0 && contenders->variant))
        return child_blame(&child, &result, error);
    else
        fault->what = result.ending;
    return true;
}

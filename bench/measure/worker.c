/* The worker's side of a job: a fresh process that times, weighs or counts its contenders. */
#include <malloc.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "bench/measure/heap_meter.h"
#include "bench/measure/job.h"
#include "bench/support/arena.h"
#include "bench/support/shared.h"
#include "solvers/read.h"
#include "solvers/registry.h"

/* The heap to touch for a solution, whose needs are unknown, and what any contender adds. */
enum { SOLUTION_BYTES_PER_CELL = 32, HEAP_SLACK = 1 << 20 };

struct worker {
    struct job *job;
    struct board *boards;
    int32_t *answers, *checksums; /* what solvers, and the yardstick, must return */
    void **inputs;                /* a user's solution's own copies */
    const struct contender *contender;
    bool ok;
};

static bool read_boards(struct worker *worker, struct error *error) {
    const size_t count = worker->job->board_count;
    worker->boards = arena_allocate(count, sizeof *worker->boards);
    worker->answers = arena_allocate(count, sizeof *worker->answers);
    worker->checksums = arena_allocate(count, sizeof *worker->checksums);
    worker->inputs = arena_allocate(count, sizeof *worker->inputs);
    fseek(stdin, (long)sizeof *worker->job, SEEK_SET);
    for (size_t index = 0; index < count; index++) {
        struct board *board = &worker->boards[index];
        if (!board_create(board, worker->job->size, error))
            return false;
        const size_t cells = board_cell_count(board);
        if (fread(&worker->answers[index], sizeof(int32_t), 1, stdin) != 1 ||
            fread(board->cells, sizeof *board->cells, cells, stdin) != cells)
            return failure(error, ERROR_FAILED, "the job's boards are cut off");
        int32_t checksum = 0;
        for (size_t cell = 0; cell < cells; cell++)
            checksum |= board->cells[cell];
        worker->checksums[index] = checksum;
    }
    return true;
}

/* Whether a solve takes page faults would otherwise depend on what was freed before it. So freed
 * memory stays mapped, and the most that any contender needs is touched before the first is timed.
 */
static void settle_heap(size_t bytes) {
    mallopt(M_MMAP_MAX, 0);
    mallopt(M_TRIM_THRESHOLD, -1);
    volatile char *block = malloc(bytes);
    for (size_t offset = 0; block && offset < bytes; offset += 4096)
        block[offset] = 0;
    free((void *)block);
}

/* A solution may overwrite its board, so each call gets a fresh copy. */
static void load_inputs(void *context) {
    const struct worker *worker = context;
    for (size_t index = 0; !worker->contender->variant && index < worker->job->board_count; index++)
        worker->inputs[index] = worker->contender->load(
            worker->inputs[index], worker->boards[index].cells, worker->job->size);
}

static inline bool solve_range(const struct worker *worker, size_t first, size_t end) {
    const struct variant *variant = worker->contender->variant;
    const int32_t *expected =
        variant && variant->role == ROLE_YARDSTICK ? worker->checksums : worker->answers;
    struct job *job = worker->job;
    job->passes++;
    for (size_t index = first; index < end; index++) {
        const int32_t answer = variant ? variant->solve(&worker->boards[index])
                                       : worker->contender->run(worker->inputs[index]);
        if (answer != expected[index]) {
            job->wrong = true;
            job->answer = answer;
            job->expected = expected[index];
            return false;
        }
    }
    return true;
}

static bool solve_pool(void *context) {
    const struct worker *worker = context;
    return solve_range(worker, 0, worker->job->board_count);
}

static bool time_contender(struct worker *worker, struct job_entry *entry) {
    /* Every contender finds the pool in the same caches, whoever ran before it. */
    for (size_t index = 0; index < worker->job->board_count; index++)
        read_board(&worker->boards[index]);
    const struct shim_task task = {.prepare = worker->contender->variant ? NULL : load_inputs,
                                   .pass = solve_pool,
                                   .context = worker,
                                   .solves_per_pass = (int64_t)worker->job->board_count,
                                   .min_seconds = worker->job->min_seconds};
    return shim_measure(&task, &entry->timing);
}

static bool weigh_contender(struct worker *worker, struct job_entry *entry) {
    bool ok = true;
    for (size_t index = 0; ok && index < worker->job->board_count; index++) {
        heap_meter_start(0);
        ok = solve_range(worker, index, index + 1);
        const int64_t peak = heap_meter_stop().peak_bytes;
        entry->peak_bytes = peak > entry->peak_bytes ? peak : entry->peak_bytes;
    }
    return ok;
}

/* Under cachegrind a fork inherits its parent's counts and writes its own file. So the counts of
 * the solves alone are the difference between two forks, of which one exits at once. */
static bool count_contender(struct worker *worker, struct job_entry *entry) {
    if (!solve_range(worker, 0, 1)) /* warms the simulated caches, as timing warms the real ones */
        return false;
    load_inputs(worker);
    const pid_t idle = fork();
    if (idle == 0)
        _exit(EXIT_SUCCESS);
    const pid_t busy = fork();
    if (busy == 0)
        _exit(solve_pool(worker) ? EXIT_SUCCESS : EXIT_FAILURE);
    entry->idle = idle;
    entry->busy = busy;
    int idle_status = -1, busy_status = -1;
    return idle > 0 && busy > 0 && waitpid(idle, &idle_status, 0) == idle &&
           waitpid(busy, &busy_status, 0) == busy && idle_status == 0 && busy_status == 0;
}

static void measure(const struct contender *contender, void *context) {
    static bool (*const modes[])(struct worker *, struct job_entry *) = {
        [JOB_TIME] = time_contender, [JOB_WEIGH] = weigh_contender, [JOB_COUNT] = count_contender};
    struct worker *worker = context;
    struct job *job = worker->job;
    worker->contender = contender;
    load_inputs(worker);
    worker->ok = modes[job->mode](worker, &job->entries[job->current]);
}

static bool work(struct job *job, struct error *error) {
    struct worker worker = {.job = job, .ok = true};
    const struct puzzle *puzzle = puzzle_find(job->puzzle, error);
    if (!puzzle || !read_boards(&worker, error))
        return false;

    const bool is_solution = job->library[0] != '\0';
    uint32_t bytes_per_cell = is_solution ? SOLUTION_BYTES_PER_CELL : 0;
    for (size_t index = 0; !is_solution && index < job->entry_count; index++) {
        const uint32_t needed = puzzle->variants[job->entries[index].variant].bytes_per_cell;
        bytes_per_cell = needed > bytes_per_cell ? needed : bytes_per_cell;
    }
    settle_heap(bytes_per_cell * board_cell_count(worker.boards) + HEAP_SLACK);

    for (size_t index = 0; index < job->entry_count; index++) {
        const struct contender contender =
            is_solution
                ? (struct contender){.library = job->library}
                : contender_of_variant(puzzle, &puzzle->variants[job->entries[index].variant]);
        job->current = index;
        if (!contender_with(&contender, job->size, measure, &worker, error))
            return false;
        if (!worker.ok)
            return failure(error, ERROR_FAILED, "the measurement did not finish");
    }
    return true;
}

/* Ends with _exit, so that no exit handler or destructor of a solution runs. */
void worker_main(void) {
    struct job *job = shared_map(STDIN_FILENO, sizeof *job);
    if (!job)
        _exit(ERROR_INPUT);
    job->finished = work(job, &job->error);
    _exit(job->finished ? EXIT_SUCCESS : EXIT_FAILURE);
}

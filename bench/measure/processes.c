/* Times `snakebench solve` as a whole process with hyperfine, on the pool's first board.
 *
 * hyperfine splits its commands itself. They run in the scratch folder, on a link to the program
 * and a copy of the board, so they hold no path and no user's text. */
#include <errno.h>
#include <jansson.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "bench/measure/step.h"
#include "bench/support/arena.h"
#include "bench/support/child.h"
#include "bench/support/file.h"
#include "bench/support/path.h"
#include "bench/support/scratch.h"
#include "gen/board_file.h"

#define LINK "./snakebench"
#define BOARD "board.txt"
#define EXPORT "hyperfine.json"

static bool set_up(const struct pool *pool, const char *scratch, struct error *error) {
    const char *program = path_of_program(error);
    if (!program)
        return false;
    if (symlink(program, path_join(scratch, LINK)) != 0 && errno != EEXIST)
        return failure(error, ERROR_FAILED, "cannot write in %s: %s", scratch, strerror(errno));
    struct board board;
    struct file_writer writer;
    bool ok = board_create(&board, pool->recipe.size, error) &&
              file_begin(&writer, path_join(scratch, BOARD), error);
    if (ok) {
        pool_draw(pool, 0, &board);
        board_file_write(writer.stream, &board);
        ok = file_commit(&writer, error);
    }
    board_free(&board);
    return ok;
}

/* hyperfine sees only the exit status, so each command first runs once to have its answer checked.
 */
static const char *checked_command(const struct pool *pool, const struct variant *variant,
                                   const char *scratch, struct error *error) {
    const bool floor = variant->role == ROLE_YARDSTICK;
    const char *option = floor ? "--parse-only" : text_format("--variant=%s", variant->name);
    const char *const arguments[] = {LINK, "solve", pool->puzzle->name, BOARD, option, NULL};
    struct child_result result;
    if (!child_run(&(struct child){.arguments = arguments, .folder = scratch}, &result, error))
        return NULL;
    if (floor || strcmp(result.output, text_format("%d\n", pool->entries[0].answer)) == 0)
        return text_format(LINK " solve %s " BOARD " %s", pool->puzzle->name, option);
    error_set(error, ERROR_FAILED, "%s did not answer %d but %s", variant->name,
              pool->entries[0].answer, result.output);
    return NULL;
}

static bool read_export(const struct step_context *context, struct variant_set order,
                        const char *path, struct error *error) {
    struct run *run = context->run;
    json_t *root = json_load_file(path, 0, NULL);
    const json_t *results = json_object_get(root, "results");
    bool ok = true;
    for (size_t index = 0; ok && index < order.count; index++) {
        const json_t *times = json_object_get(json_array_get(results, index), "times");
        const struct process_time row = {
            {context->step.workload, order.items[index], context->step.round},
            json_number_value(json_array_get(times, 0))};
        ok = row.wall_seconds > 0;
        APPEND(run->process_times, run->process_time_count, row);
    }
    json_decref(root);
    unlink(path);
    return ok || failure(error, ERROR_FAILED, "hyperfine's export is missing or incomplete");
}

/* `commands` is indexed like run->variants. */
static bool time_each_once(const struct step_context *context, const char *const *commands,
                           const char *scratch, struct error *error) {
    const char *const options[] = {"hyperfine",     "-N",  "--style=none", "--runs=1",
                                   "--export-json", EXPORT};
    const struct variant_set order = step_variants(context);
    const char **arguments = arena_allocate(COUNT_OF(options) + order.count + 1, sizeof *arguments);
    memcpy(arguments, options, sizeof options);
    for (size_t index = 0; index < order.count; index++)
        arguments[COUNT_OF(options) + index] = commands[order.items[index]];
    return child_run(&(struct child){.arguments = arguments, .folder = scratch}, NULL, error) &&
           read_export(context, order, path_join(scratch, EXPORT), error);
}

/* hyperfine would make all runs of one command before the next, and drift would pass for a
 * difference. So it is started once for each run, with the commands in a new order. */
bool step_time_processes(const struct step_context *context, struct error *error) {
    const char *scratch = folder_scratch(error);
    if (!scratch || !set_up(context->pool, scratch, error))
        return false;
    const struct variant_set variants = step_variants(context);
    const char **commands = arena_allocate(context->run->variant_count, sizeof *commands);
    for (size_t index = 0; index < variants.count; index++) {
        const size_t variant = variants.items[index];
        commands[variant] =
            checked_command(context->pool, context->contenders[variant].variant, scratch, error);
        if (!commands[variant])
            return false;
    }
    struct step_context each = *context;
    for (each.step.round = 1; each.step.round <= context->run->process_runs; each.step.round++)
        if (!time_each_once(&each, commands, scratch, error))
            return false;
    return true;
}

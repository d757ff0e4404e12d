/* Times each contender as a whole process with hyperfine, on the pool's first input.
 *
 * hyperfine splits its commands itself. They run in the scratch folder, on a link to the program
 * and a copy of the input, so they hold no path and no user's text. */
#include <errno.h>
#include <jansson.h>
#include <math.h>
#include <string.h>
#include <unistd.h>

#include "bench/harness/measure/input_pool.h"
#include "bench/harness/measure/step.h"
#include "bench/harness/support/child.h"
#include "bench/harness/support/file.h"
#include "bench/harness/support/names.h"
#include "bench/harness/support/path.h"
#include "bench/harness/support/scratch.h"
#include "bench/harness/support/shuffle.h"

#define LINK "./snakebench"
#define INPUT "input.txt"
#define EXPORT "hyperfine.json"

static bool set_up(struct step *step, const char *scratch, struct error *error) {
    const char *program = path_of_program(error);
    if (!program)
        return false;
    if (symlink(program, path_join(scratch, LINK)) != 0 && errno != EEXIST)
        return failure(error, ERROR_FAILED, "cannot write in %s: %s", scratch, strerror(errno));
    struct file_writer writer;
    shared_buffer_clear(&step->hosts->buffer);
    if (!pool_add(step->pool, 0, 1, &step->hosts->buffer, error) ||
        !file_begin(&writer, path_join(scratch, INPUT), error))
        return false;
    const struct input input = shared_buffer_input(&step->hosts->buffer, 0);
    step->pool->problem->methods->write(writer.stream, &input);
    return file_commit(&writer, error);
}

static const char *command_of(const struct contender *contender) {
    return text_format(LINK " %s", contender->problem->methods->arguments(contender, INPUT));
}

/* hyperfine sees only the exit status, so each command first runs once to be checked. */
static bool check_answer(const struct contender *contender, int32_t answer, const char *scratch,
                         struct error *error) {
    struct names words = {0};
    names_add_words(&words, command_of(contender));
    PUSH(words, NULL);
    struct child_result result;
    return child_run(&(struct child){.arguments = words.items, .folder = scratch}, &result,
                     error) &&
           (roles[contender->role].reads_only ||
            strcmp(result.output, text_format("%d\n", answer)) == 0 ||
            failure(error, ERROR_FAILED, "%s did not answer %d but %s", contender->name, answer,
                    result.output));
}

static bool read_export(struct step *step, uint32_t number, const char *path, struct error *error) {
    json_t *root = json_load_file(path, 0, NULL);
    const json_t *results = json_object_get(root, "results");
    bool ok = true;
    for (size_t index = 0; ok && index < step->states.count; index++) {
        const json_t *times = json_object_get(json_array_get(results, index), "times");
        struct row row = step_row(step, &step->states.items[index]);
        row.key.number = number;
        /* An old hyperfine takes off its shell's time, and on a busy machine that can leave none.
         */
        row.values[PROCESS_SECONDS] = fmax(json_number_value(json_array_get(times, 0)), 1e-6);
        row.text = "hyperfine";
        ok = json_is_number(json_array_get(times, 0));
        PUSH(step->rows, row);
    }
    json_decref(root);
    unlink(path);
    return ok || failure(error, ERROR_FAILED, "hyperfine's export is missing or incomplete");
}

/* Before 1.13 it needs a shell, whose time it takes off, and two runs, of which the first is kept.
 */
static const char *hyperfine_options(void) {
    return strverscmp(child_version("hyperfine"), "1.13") < 0 ? "--runs=2" : "-N --runs=1";
}

static bool time_each_once(struct step *step, const char *options, uint32_t number,
                           const char *scratch, struct error *error) {
    struct names words = {0};
    names_add_words(&words,
                    text_format("hyperfine %s --style=none --export-json " EXPORT, options));
    for (size_t index = 0; index < step->states.count; index++)
        PUSH(words, command_of(step->states.items[index].contender));
    PUSH(words, NULL);
    return child_run(&(struct child){.arguments = words.items, .folder = scratch}, NULL, error) &&
           read_export(step, number, path_join(scratch, EXPORT), error);
}

/* hyperfine would make all runs of one command before the next, and drift would pass for a
 * difference. So it is started once for each run, with the commands in a new order. */
bool step_time_processes(struct step *step, struct error *error) {
    const char *scratch = folder_scratch(error);
    bool ok = scratch && set_up(step, scratch, error);
    for (size_t index = 0; ok && index < step->states.count; index++)
        ok = check_answer(step->states.items[index].contender, step->hosts->buffer.inputs->answer,
                          scratch, error);
    struct random random = step_random(step);
    const char *options = hyperfine_options();
    for (uint32_t number = 1; ok && number <= step->plan->process_runs; number++) {
        SHUFFLE(step->states, 0, &random);
        ok = time_each_once(step, options, number, scratch, error);
    }
    return ok;
}

/* What `verify` tries on a user's problem, and how it tells of a failure. */
#include "bench/harness/user_problem/user_problem.h"

#include <errno.h>
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

#include "bench/harness/support/clock.h"

/* Every size up to two of the widest vectors, and then those at and beside each multiple of a wide
 * vector and each power of two. */
enum { SMALL_SIZES = 130, VECTOR_BYTES = 64, MOST_MULTIPLE = 512, MOST_POWER = 65536 };
enum { SEEDS_PER_SMALL_SIZE = 3 };

/* A stage ends with the input that brings it to so many bytes. One process draws at most so many of
 * its inputs. */
enum { STAGE_BYTES = 4 << 20, MOST_AT_ONCE = 16 };

/* None is beyond the greatest declared size, as a call may take for ever there. */
static struct numbers sizes_to_try(const struct problem *problem) {
    const int64_t least = problem->families.items->least_size;
    struct numbers sizes = {0};
    for (int64_t size = least; size < least + SMALL_SIZES; size++)
        PUSH(sizes, (double)size);
    for (int64_t edge = VECTOR_BYTES; edge <= MOST_POWER;
         edge += edge < MOST_MULTIPLE ? VECTOR_BYTES : edge)
        for (int64_t size = edge - 1; size <= edge + 1; size++)
            PUSH(sizes, (double)(size > least ? size : least));
    FOR_EACH (size, problem->sizes)
        PUSH(sizes, *size);
    numbers_sort_distinct(&sizes);
    while (sizes.items[sizes.count - 1] > problem->sizes.items[problem->sizes.count - 1])
        sizes.count--;
    return sizes;
}

/* Lists all trials in trials->planned, without drawing their inputs. */
static void plan_trials(const struct problem *problem, struct trials *trials) {
    const struct trial_choice *choice = &trials->choice;
    const uint32_t in_sequence = choice->sequence.inputs[0] + choice->sequence.inputs[1];
    if (problem->families.items->path) {
        FOR_EACH (file, problem->families)
            for (uint32_t copy = 0; copy < (in_sequence ? in_sequence : 1) &&
                                    names_allow(&choice->families, file->name);
                 copy++)
                PUSH(trials->planned,
                     (struct trial){{.size = file->size, .seed = choice->seed + copy},
                                    file->name,
                                    .required = true,
                                    .by_name = true});
        return;
    }
    const struct numbers sizes = choice->sizes.count ? choice->sizes : sizes_to_try(problem);
    FOR_EACH (size, sizes) {
        const uint32_t seeds = in_sequence            ? in_sequence
                               : *size <= SMALL_SIZES ? SEEDS_PER_SMALL_SIZE
                                                      : 1;
        bool is_declared = choice->sizes.count > 0;
        FOR_EACH (declared, problem->sizes)
            is_declared |= *declared == *size;
        FOR_EACH (family, problem->families)
            for (uint32_t seed = 0; seed < seeds && names_allow(&choice->families, family->name);
                 seed++)
                PUSH(trials->planned,
                     (struct trial){{.size = (int64_t)*size, .seed = choice->seed + seed},
                                    family->name,
                                    .required = is_declared && (seed == 0 || in_sequence)});
    }
}

static bool same_bytes(const struct record *one, const struct record *other, uint64_t offset,
                       uint64_t length) {
    return memcmp((const char *)one + offset, (const char *)other + offset, length) == 0;
}

void trials_refuse_baseline(const struct problem *problem, const struct trial *trial,
                            struct error *error) {
    error_set(
        error, ERROR_INPUT,
        "%s: the first variant, %s, does not repeat itself on %s. It defines what is right, so one "
        "input must always give one result; `agree` or `answers_differ` can allow for results that "
        "differ",
        problem->file->path, problem->variants.items->name, trial_title(trial));
}

static bool check_same(const struct problem *problem, const struct trial *trial,
                       const struct record *other, struct error *error) {
    const struct record *one = trial->input.bytes;
    if (one->common_hash != other->common_hash || one->units != other->units ||
        one->input_bytes != other->input_bytes || one->output_bytes != other->output_bytes ||
        !same_bytes(one, other, sizeof *one, one->input_bytes))
        return failure(
            error, ERROR_INPUT,
            "%s: `%s` does not repeat itself on %s. It must take all its randomness from "
            "snakebench_random, keep nothing between calls, and put no pointer into the input",
            problem->file->path,
            one->common_hash != other->common_hash ? "draw_common"
            : trial->by_name                       ? "load"
                                                   : "draw",
            trial_title(trial));
    if (!one->has_answer)
        return true;
    const bool same =
        one->result == other->result && one->input_changed == other->input_changed &&
        same_bytes(one, other, record_output_offset(one), one->output_bytes) &&
        same_bytes(one, other, record_changed_offset(one), one->input_changed * one->input_bytes);
    /* What `agree` allows is found out when the first variant is verified. */
    if (same || user_problem_of(problem)->declaration.has_agree)
        return true;
    trials_refuse_baseline(problem, trial, error);
    return false;
}

/* Draws the trials again, in another process and in reverse order, to expose a `draw` that depends
 * on an address or on earlier calls. */
static bool check_repeats(struct job_host *again, const struct trials *trials,
                          struct error *error) {
    const size_t count = trials->count;
    struct trial reversed[BATCH_MOST_INPUTS];
    for (size_t index = 0; index < count; index++)
        reversed[count - 1 - index] = trials->items[index];
    bool ok = jobs_draw(again, JOB_TRIAL, trials->choice.seed, reversed, count, error);
    for (size_t index = 0; ok && index < count; index++)
        ok = check_same(again->problem, &trials->items[index],
                        reversed[count - 1 - index].input.bytes, error);
    return ok;
}

static bool keep(struct trial trial, struct trials *trials, struct error *error) {
    void *copy = aligned_alloc(RECORD_ALIGNMENT, trial.input.length);
    if (!copy)
        return failure(error, ERROR_FAILED, "cannot hold the inputs in memory: %s",
                       strerror(errno));
    trial.input.bytes = memcpy(copy, trial.input.bytes, trial.input.length);
    PUSH(*trials, trial);
    return true;
}

/* Picks the next trials that one process is to draw, and gives their number. The last one that was
 * drawn tells how large they will be, but only if they are of a like size. */
static size_t pick(struct trials *trials, struct trial picked[MOST_AT_ONCE]) {
    const struct input *last = trials->count ? &trials->items[trials->count - 1].input : NULL;
    const bool is_hurried = host_clock() > trials->deadline;
    const size_t most =
        last ? inputs_within(STAGE_BYTES, (double)last->length, 1, MOST_AT_ONCE) : 1;
    size_t count = 0;
    for (; trials->next < trials->planned.count && count < most &&
           trials->count + count < BATCH_MOST_INPUTS;
         trials->next++) {
        const struct trial *trial = &trials->planned.items[trials->next];
        if (count > 0 && trial->input.size > 2 * last->size)
            break;
        if (is_hurried && !trial->required)
            trials->left_out++;
        else
            picked[count++] = *trial;
    }
    return count;
}

/* The sanitizer's flags may change how a sum is rounded, so its program draws for itself. That
 * checks the memory of `draw` too. */
bool trials_list(const struct contender *contender, struct trials *trials, struct error *error) {
    struct user_problem *user = user_problem_of(contender->problem);
    const bool is_sanitized = contender->program->sanitized;
    struct job_host jobs = {contender->problem, .host.program = is_sanitized
                                                                    ? contender->program
                                                                    : user->jobs.host.program};
    if (trials->next == 0)
        plan_trials(contender->problem, trials);
    struct trial picked[MOST_AT_ONCE];
    bool ok = true;
    for (size_t bytes = 0, count = 0;
         ok && bytes < STAGE_BYTES && (count = pick(trials, picked));) {
        ok = jobs_draw(&jobs, JOB_TRIAL, trials->choice.seed, picked, count, error);
        for (size_t index = 0; ok && index < count; index++) {
            ok = keep(picked[index], trials, error);
            bytes += picked[index].input.length;
        }
    }
    jobs_close(&jobs); /* so that the second drawing has other addresses */
    user->repeats[is_sanitized] |= trials->count == 0;
    ok = ok && (user->repeats[is_sanitized] || check_repeats(&jobs, trials, error));
    jobs_close(&jobs);
    return ok;
}

/* The smallest failing size is already the first, so there is nothing to shrink. A hang is not
 * waited for twice. */
bool trials_try_alone(struct verification *verification, struct error *error) {
    if (verification->mistake.fault == FAULT_SLOW)
        return true;
    struct trial_host host = {.contender = verification->wrong};
    const bool ok =
        trial_host_try(&host, &verification->counterexample, 1, (struct attempt_limits){0}, error);
    trial_host_close(&host);
    verification->right_alone = ok && !host.outcome.fault;
    return ok;
}

static const char *add_option(const char *command, const char *option, const char *value) {
    return text_format("%s%s %s", command, option, text_for_shell(value));
}

/* Formats the sequence as the value of --calls. */
static const char *sequence_text(const struct trial_sequence *sequence) {
    const uint32_t *calls = sequence->calls, *inputs = sequence->inputs;
    if (sequence->batch == 0)
        return text_format("%u", calls[0] + calls[1]);
    return text_format("%s%u/%u,batch=%u,heap=%u",
                       calls[0] ? text_format("%u/%u,", calls[0], inputs[0]) : "", calls[1],
                       inputs[1], sequence->batch, sequence->heap_offset);
}

const char *trials_repeat_command(const struct contender *contender,
                                  const struct trial_choice *choice) {
    const struct user_problem *user = user_problem_of(contender->problem);
    const char *command =
        add_option(text_for_shell(program_invocation_name), " verify --problem", user->file.path);
    FOR_EACH (folder, user->file.includes)
        command = add_option(command, " --include", *folder);
    FOR_EACH (word, user->file.link)
        command = add_option(command, " --link", *word);
    FOR_EACH (path, user->input_paths)
        command = add_option(command, " --input", *path);
    if (*user->toolchain.name)
        command = add_option(command, " --build", user->toolchain.name);
    if (*contender->build && strcmp(contender->build, user->toolchain.name) != 0)
        command = add_option(command, " --build", contender->build);
    command = add_option(command, " --variant",
                         contender->role == ROLE_CONTROL ? contender->problem->variants.items->name
                                                         : contender->name);
    FOR_EACH (family, choice->families)
        command = add_option(command, " --family", *family);
    if (user->input_paths.count && !choice->sequence.calls[1])
        return command;
    FOR_EACH (size, choice->sizes)
        command = text_format("%s --size %.0f", command, *size);
    if (choice->sizes.count || choice->seed != 1)
        command = text_format("%s --seed %" PRIu64, command, choice->seed);
    return choice->sequence.calls[1]
               ? add_option(command, " --calls", sequence_text(&choice->sequence))
               : command;
}

bool trials_print_counterexample(FILE *stream, const struct verification *verification,
                                 const char *quoted, struct error *error) {
    (void)error;
    const struct contender *wrong = verification->wrong;
    const struct trial *trial = &verification->counterexample;
    fprintf(stream, "%s %s on %s: it %s.\n", contender_title(wrong),
            verification->mistake.fault == FAULT_WRONG ? "is wrong" : "fails", trial_title(trial),
            verification->mistake.what);
    mistake_print_details(stream, &verification->mistake, quoted);
    const struct declaration *declaration = &user_problem_of(wrong->problem)->declaration;
    if (verification->mistake.fault == FAULT_WRONG && !verification->right_alone &&
        !declaration->answers_differ && !declaration->has_agree &&
        strcmp(verification->mistake.what, FAILED_OWN_CHECK) != 0)
        fputs("If variants may give different answers, as hashes do, set .answers_differ = true, "
              "and give\n"
              "each a `check` of its own if you can. If answers need only be close, write an "
              "`agree`.\n",
              stream);
    if (verification->right_alone)
        fputs(
            "It gets this input right in a fresh process, so earlier calls affect it: look for a\n"
            "global that is not reset, or memory that is read before it is written.\n",
            stream);
    /* A hang has not been tried alone, but the first call of a process had none before it. */
    const bool needs_others = verification->mistake.fault == FAULT_SLOW
                                  ? verification->mistake.input > 0
                                  : verification->right_alone;
    const struct trial_choice alone = trial_choice_of(trial->kind, &trial->input);
    fprintf(stream, "To repeat it: %s\n\n",
            trials_repeat_command(wrong, needs_others ? &verification->choice : &alone));
    return true;
}

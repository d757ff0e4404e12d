/* A command of the program, and its parsed arguments. */
#ifndef BENCH_CLI_COMMAND_H
#define BENCH_CLI_COMMAND_H

#include <stdint.h>

#include "bench/harness/support/names.h"
#include "common/error.h"

enum option_id {
    OPTION_ASM,
    OPTION_BASELINE,
    OPTION_BOARD,
    OPTION_BUILD,
    OPTION_CALLS,
    OPTION_CSV,
    OPTION_DENSITY,
    OPTION_FAMILY,
    OPTION_FIGURES,
    OPTION_HELP,
    OPTION_INCLUDE,
    OPTION_LINK,
    OPTION_MARKDOWN,
    OPTION_ONLY,
    OPTION_OUT,
    OPTION_PARSE_ONLY,
    OPTION_PATH,
    OPTION_PROBLEM,
    OPTION_PROFILE,
    OPTION_PUZZLE,
    OPTION_REF,
    OPTION_RESUME,
    OPTION_ROUNDS,
    OPTION_SECONDS,
    OPTION_SEED,
    OPTION_SETUP,
    OPTION_SIZE,
    OPTION_SLICE,
    OPTION_SOLVER,
    OPTION_STRICT,
    OPTION_THRESHOLD,
    OPTION_VARIANT,
    OPTION_COUNT
};

#define OPTION(name) (UINT64_C(1) << OPTION_##name)

struct arguments {
    struct names options[OPTION_COUNT]; /* every value given; "" for a flag */
    struct names operands;
};

struct command {
    const char *name, *summary;
    const char *usage; /* what follows the name; the command takes each option that this names */
    const char *help;  /* the options and an example */
    uint64_t options, required; /* sets of OPTION(): any others that it takes, and those it needs */
    size_t least_operands, most_operands;
    bool (*run)(const struct arguments *arguments, struct error *error);
};

extern const struct command list_command, gen_command, solve_command, verify_command, bench_command,
    study_command, ab_command, report_command, compare_command, explain_command;

/* `words` starts with the command's name. */
bool arguments_parse(const struct command *command, int count, char **words,
                     struct arguments *arguments, struct error *error);

/* The last value given, or `otherwise`. */
const char *argument_text(const struct arguments *arguments, enum option_id option,
                          const char *otherwise);

/* The option's values split at commas, each once. */
struct names argument_list(const struct arguments *arguments, enum option_id option);

/* For a shell: the command with these options, but for a set of OPTION() that is left out. */
const char *arguments_repeat(const struct command *command, const struct arguments *arguments,
                             uint64_t left_out);

/* In percent; 10 if --threshold was not given. */
bool argument_threshold(const struct arguments *arguments, double *threshold, struct error *error);

bool parse_whole_number(enum option_id option, const char *text, uint64_t least, uint64_t greatest,
                        uint64_t *value, struct error *error);
bool parse_number(enum option_id option, const char *text, double greatest, double *value,
                  struct error *error);

#endif

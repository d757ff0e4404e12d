/* A command of the program, and its parsed arguments. */
#ifndef BENCH_CLI_COMMAND_H
#define BENCH_CLI_COMMAND_H

#include <stdint.h>

#include "bench/harness/support/names.h"
#include "common/error.h"

enum option_id {
    OPTION_NONE,
#define OPTION(identifier, ...) OPTION_##identifier,
#include "bench/cli/options.def"
#undef OPTION
    OPTION_COUNT
};

struct arguments {
    struct names options[OPTION_COUNT]; /* every value given; "" for a flag */
    struct names operands;
};

/* An option as one command takes it. A text that is NULL is the one of options.def. */
struct command_option {
    enum option_id id;
    const char *help, *value;
    bool required;
};

#define OPTIONS_OF_PROBLEM                                                                         \
    {.id = OPTION_PROBLEM}, {.id = OPTION_INPUT}, {.id = OPTION_INCLUDE}, {                        \
        .id = OPTION_LINK                                                                          \
    }

struct command {
    const char *name, *summary;
    const char *operands; /* as the usage shows them, or NULL */
    size_t least_operands, most_operands;
    struct {
        const char *name, *help;
    } operand_help[2];
    struct command_option
        options[OPTION_COUNT];    /* the parser, the usage and the help all read this */
    const char *remark, *example; /* the first may be NULL */
    bool (*run)(const struct arguments *arguments, struct error *error);
};

extern const struct command list_command, gen_command, solve_command, verify_command, bench_command,
    study_command, ab_command, report_command, compare_command, explain_command;

/* Fails with the cause, and the command's usage below it. */
bool command_misused(const struct command *command, const char *cause, struct error *error);

void command_print_help(const struct command *command);

/* `words` starts with the command's name. */
bool arguments_parse(const struct command *command, int count, char **words,
                     struct arguments *arguments, struct error *error);

/* The last value given, or `otherwise`. */
const char *argument_text(const struct arguments *arguments, enum option_id option,
                          const char *otherwise);

/* The option's values split at commas, each once. */
struct names argument_list(const struct arguments *arguments, enum option_id option);

/* Returns a shell command that repeats this one, without the options that only direct its
 * output. */
const char *arguments_repeat(const struct command *command, const struct arguments *arguments);

/* In percent; 10 if --threshold was not given. */
bool argument_threshold(const struct arguments *arguments, double *threshold, struct error *error);

bool parse_whole_number(enum option_id option, const char *text, uint64_t least, uint64_t greatest,
                        uint64_t *value, struct error *error);
bool parse_number(enum option_id option, const char *text, double greatest, double *value,
                  struct error *error);

#endif

#include <ctype.h>
#include <errno.h>
#include <getopt.h>
#include <inttypes.h>
#include <stdlib.h>

#include "bench/cli/command.h"

/* Above any character, so that getopt_long's own codes stay apart. */
enum { FIRST_CODE = 256 };

static const struct {
    const char *name;
    bool is_flag;
} options[OPTION_COUNT] = {
    [OPTION_ASM] = {"asm", true},          [OPTION_BASELINE] = {"baseline", false},
    [OPTION_BOARD] = {"board", false},     [OPTION_BUILD] = {"build", false},
    [OPTION_CSV] = {"csv", true},          [OPTION_DENSITY] = {"density", false},
    [OPTION_FAMILY] = {"family", false},   [OPTION_FIGURES] = {"figures", false},
    [OPTION_HELP] = {"help", true},        [OPTION_INCLUDE] = {"include", false},
    [OPTION_LINK] = {"link", false},       [OPTION_ONLY] = {"only", false},
    [OPTION_OUT] = {"out", false},         [OPTION_PARSE_ONLY] = {"parse-only", true},
    [OPTION_PATH] = {"path", true},        [OPTION_PROBLEM] = {"problem", false},
    [OPTION_PROFILE] = {"profile", false}, [OPTION_PUZZLE] = {"puzzle", false},
    [OPTION_REF] = {"ref", false},         [OPTION_RESUME] = {"resume", true},
    [OPTION_ROUNDS] = {"rounds", false},   [OPTION_SECONDS] = {"seconds", false},
    [OPTION_SEED] = {"seed", false},       [OPTION_SIZE] = {"size", false},
    [OPTION_SLICE] = {"slice", false},     [OPTION_SOLVER] = {"solver", false},
    [OPTION_STRICT] = {"strict", true},    [OPTION_THRESHOLD] = {"threshold", false},
    [OPTION_VARIANT] = {"variant", false}, [OPTION_MARKDOWN] = {"markdown", false},
    [OPTION_SETUP] = {"setup", false},     [OPTION_CALLS] = {"calls", false},
};

static bool misused(const struct command *command, const char *cause, struct error *error) {
    return failure(error, ERROR_INPUT, "%s\nUsage: snakebench %s %s", cause, command->name,
                   command->usage);
}

bool arguments_parse(const struct command *command, int count, char **words,
                     struct arguments *arguments, struct error *error) {
    struct option table[OPTION_COUNT + 1] = {0}, *row = table;
    for (int id = 0; id < OPTION_COUNT; id++)
        if ((command->options | OPTION(HELP)) >> id & 1 ||
            strstr(command->usage, text_format("--%s", options[id].name)))
            *row++ = (struct option){options[id].name,
                                     options[id].is_flag ? no_argument : required_argument, NULL,
                                     FIRST_CODE + id};
    *arguments = (struct arguments){0};
    for (int code = 0; (code = getopt_long(count, words, ":h", table, NULL)) != -1;) {
        if (code == '?' && optopt > 0 && optopt < FIRST_CODE)
            return misused(command, text_format("unknown option '-%c'", optopt), error);
        if (code == '?')
            return misused(command, text_format("unknown option '%s'", words[optind - 1]), error);
        const int id = code == 'h' ? OPTION_HELP : (code == ':' ? optopt : code) - FIRST_CODE;
        if (!options[id].is_flag && (code == ':' || !optarg[strspn(optarg, ",")]))
            return misused(command, text_format("--%s needs a value", options[id].name), error);
        PUSH(arguments->options[id], options[id].is_flag ? "" : optarg);
    }
    arguments->operands =
        (struct names){.items = (const char **)words + optind, .count = (size_t)(count - optind)};
    if (arguments->options[OPTION_HELP].count)
        return true;
    if (arguments->operands.count < command->least_operands)
        return misused(command, "an argument is missing", error);
    if (arguments->operands.count > command->most_operands)
        return misused(command,
                       text_format("unexpected argument '%s'",
                                   arguments->operands.items[command->most_operands]),
                       error);
    for (int id = 0; id < OPTION_COUNT; id++)
        if (command->required >> id & 1 && !arguments->options[id].count)
            return misused(command, text_format("--%s is missing", options[id].name), error);
    return true;
}

const char *argument_text(const struct arguments *arguments, enum option_id option,
                          const char *otherwise) {
    const struct names *values = &arguments->options[option];
    return values->count ? values->items[values->count - 1] : otherwise;
}

struct names argument_list(const struct arguments *arguments, enum option_id option) {
    struct names list = {0};
    FOR_EACH (value, arguments->options[option]) {
        const struct names words = names_split(*value, ", ");
        FOR_EACH (word, words)
            names_add(&list, *word);
    }
    return list;
}

const char *arguments_repeat(const struct command *command, const struct arguments *arguments,
                             uint64_t left_out) {
    const char *line = text_format("%s %s", text_for_shell(program_invocation_name), command->name);
    for (int id = 0; id < OPTION_COUNT; id++)
        FOR_EACH (value, arguments->options[id])
            if (!(left_out >> id & 1))
                line = text_format(options[id].is_flag ? "%s --%s" : "%s --%s %s", line,
                                   options[id].name, text_for_shell(*value));
    return line;
}

bool argument_threshold(const struct arguments *arguments, double *threshold, struct error *error) {
    enum { MAX_THRESHOLD = 100000 };
    return parse_number(OPTION_THRESHOLD, argument_text(arguments, OPTION_THRESHOLD, "10"),
                        MAX_THRESHOLD, threshold, error);
}

bool parse_whole_number(enum option_id option, const char *text, uint64_t least, uint64_t greatest,
                        uint64_t *value, struct error *error) {
    char *end = NULL;
    errno = 0;
    *value = strtoull(text, &end, 10);
    return (isdigit((unsigned char)text[0]) && !*end && !errno && *value >= least &&
            *value <= greatest) ||
           failure(error, ERROR_INPUT,
                   "--%s: '%s' is not a whole number from %" PRIu64 " to %" PRIu64,
                   options[option].name, text, least, greatest);
}

bool parse_number(enum option_id option, const char *text, double greatest, double *value,
                  struct error *error) {
    char *end = NULL;
    *value = strtod(text, &end) + 0.0; /* the sum turns -0 into 0 */
    return (end != text && !*end && *value >= 0 && *value <= greatest) ||
           failure(error, ERROR_INPUT, "--%s: '%s' is not a number from 0 to %g",
                   options[option].name, text, greatest);
}

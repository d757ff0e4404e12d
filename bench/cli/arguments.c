#include <ctype.h>
#include <errno.h>
#include <getopt.h>
#include <inttypes.h>
#include <stdlib.h>

#include "bench/cli/command.h"

#include "bench/harness/report/page.h"
#include "bench/harness/report/words.h"

/* Above any character, so that getopt_long's own codes stay apart. */
enum { FIRST_CODE = 256 };

static const struct {
    const char *name, *value, *help;
} options[OPTION_COUNT] = {
#define OPTION(identifier, ...) [OPTION_##identifier] = {__VA_ARGS__},
#include "bench/cli/options.def"
#undef OPTION
};

enum { HELP_WIDTH = 80, HELP_INDENT = 23, USAGE_INDENT = 9 };

/* Such as "--size N,..". */
static const char *spelling_of(const struct command_option *option) {
    const char *value = option->value ? option->value : options[option->id].value;
    return text_format("--%s%s%s", options[option->id].name, value ? " " : "", value ? value : "");
}

static const char *usage_of(const struct command *command) {
    const char *usage = words_join(text_format("Usage: snakebench %s", command->name), " ",
                                   words_or(command->operands, ""));
    size_t width = strlen(usage);
    for (const struct command_option *option = command->options; option->id; option++) {
        const char *word = text_format(option->required ? "%s" : "[%s]", spelling_of(option));
        const bool fits = width + 1 + strlen(word) <= HELP_WIDTH;
        usage =
            text_format("%s%s%*s%s", usage, fits ? "" : "\n", fits ? 1 : USAGE_INDENT, "", word);
        width = (fits ? width + 1 : USAGE_INDENT) + strlen(word);
    }
    return usage;
}

bool command_misused(const struct command *command, const char *cause, struct error *error) {
    return failure(error, ERROR_INPUT, "%s\n%s", cause, usage_of(command));
}

static void print_item(const char *name, const char *help) {
    const struct names lines = terminal_lines(help, HELP_WIDTH - HELP_INDENT);
    FOR_EACH (line, lines)
        printf("  %-*s %s\n", HELP_INDENT - 3, line == lines.items ? name : "", *line);
}

void command_print_help(const struct command *command) {
    printf("%s\n\n%s.\n\n", usage_of(command), command->summary);
    for (size_t index = 0; index < COUNT_OF(command->operand_help); index++)
        if (command->operand_help[index].name)
            print_item(command->operand_help[index].name, command->operand_help[index].help);
    for (const struct command_option *option = command->options; option->id; option++)
        print_item(spelling_of(option), words_or(option->help, options[option->id].help));
    putchar('\n');
    page_text(&(struct page){.stream = stdout}, words_or(command->remark, ""));
    printf("Example:\n  %s\n", command->example);
}

static struct option getopt_row(enum option_id id) {
    return (struct option){options[id].name, options[id].value ? required_argument : no_argument,
                           NULL, FIRST_CODE + (int)id};
}

bool arguments_parse(const struct command *command, int count, char **words,
                     struct arguments *arguments, struct error *error) {
    struct option table[OPTION_COUNT + 1] = {getopt_row(OPTION_HELP)};
    for (size_t index = 0; command->options[index].id; index++)
        table[index + 1] = getopt_row(command->options[index].id);
    *arguments = (struct arguments){0};
    for (int code = 0; (code = getopt_long(count, words, ":h", table, NULL)) != -1;) {
        if (code == '?' && optopt > 0 && optopt < FIRST_CODE)
            return command_misused(command, text_format("unknown option '-%c'", optopt), error);
        if (code == '?')
            return command_misused(command, text_format("unknown option '%s'", words[optind - 1]),
                                   error);
        const int id = code == 'h' ? OPTION_HELP : (code == ':' ? optopt : code) - FIRST_CODE;
        if (options[id].value && (code == ':' || !optarg[strspn(optarg, ",")]))
            return command_misused(command, text_format("--%s needs a value", options[id].name),
                                   error);
        PUSH(arguments->options[id], options[id].value ? optarg : "");
    }
    arguments->operands =
        (struct names){.items = (const char **)words + optind, .count = (size_t)(count - optind)};
    if (arguments->options[OPTION_HELP].count)
        return true;
    if (arguments->operands.count < command->least_operands)
        return command_misused(command, "an argument is missing", error);
    if (arguments->operands.count > command->most_operands)
        return command_misused(command,
                               text_format("unexpected argument '%s'",
                                           arguments->operands.items[command->most_operands]),
                               error);
    for (const struct command_option *option = command->options; option->id; option++)
        if (option->required && !arguments->options[option->id].count)
            return command_misused(command,
                                   text_format("--%s is missing", options[option->id].name), error);
    return true;
}

const char *option_name(enum option_id option) {
    return options[option].name;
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

const char *arguments_repeat(const struct command *command, const struct arguments *arguments) {
    const char *line = text_format("%s %s", text_for_shell(program_invocation_name), command->name);
    for (int id = 0; id < OPTION_COUNT; id++)
        FOR_EACH (value, arguments->options[id])
            if (id != OPTION_OUT && id != OPTION_MARKDOWN && id != OPTION_CSV)
                line = text_format(options[id].value ? "%s --%s %s" : "%s --%s", line,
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

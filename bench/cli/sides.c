#include "bench/cli/sides.h"

#include "bench/harness/report/words.h"
#include "bench/harness/support/path.h"

enum { MAX_TIMEOUT = 100000 };

bool sides_are_ready(const struct arguments *arguments) {
    return arguments->options[OPTION_COMMAND].count || arguments->options[OPTION_GBENCH].count;
}

static bool check_ready(const struct arguments *arguments, enum option_id own,
                        struct error *error) {
    static const enum option_id others[] = {OPTION_GBENCH, OPTION_PROBLEM, OPTION_INCLUDE,
                                            OPTION_LINK,   OPTION_PUZZLE,  OPTION_VARIANT,
                                            OPTION_FAMILY, OPTION_SIZE,    OPTION_INPUT};
    const struct names *options = arguments->options;
    for (const enum option_id *other = others; other < others + COUNT_OF(others); other++)
        if (*other != own && options[*other].count)
            return failure(error, ERROR_INPUT, "--%s does not go with --%s", option_name(*other),
                           option_name(own));
    if (arguments->operands.count)
        return failure(error, ERROR_INPUT,
                       "unexpected argument '%s'; each side needs its own --%s%s",
                       arguments->operands.items[0], option_name(own),
                       own == OPTION_COMMAND ? ", with the whole command in quotes" : "");
    return options[own].count == (options[OPTION_REF].count ? 1U : 2U) ||
           failure(error, ERROR_INPUT, "give --%s twice, the old side first, or once with --ref",
                   option_name(own));
}

/* A command stands for itself in a sentence only if both are short. */
static const char *name_of(const char *const texts[2], size_t side, bool are_commands) {
    const char *own = texts[side], *other = texts[!side], *age = side ? "new" : "old";
    if (are_commands)
        return strcmp(own, other) != 0 && strcmp(words_short(own), own) == 0 &&
                       strcmp(words_short(other), other) == 0
                   ? text_format("`%s`", own)
                   : text_format("the %s command", age);
    return strcmp(own, other) == 0                         ? text_format("%s (%s)", own, age)
           : strcmp(path_name(own), path_name(other)) == 0 ? own
                                                           : path_name(own);
}

bool sides_parse(const struct arguments *arguments, const char *names[2], struct error *error) {
    const struct names *options = arguments->options;
    const enum option_id own = options[OPTION_COMMAND].count ? OPTION_COMMAND : OPTION_GBENCH;
    const bool is_ready = sides_are_ready(arguments);
    const struct names *texts = is_ready ? &options[own] : &arguments->operands;
    names[0] = argument_text(arguments, OPTION_REF, NULL);
    names[1] = "the working tree";
    if (is_ready && !check_ready(arguments, own, error))
        return false;
    if (!is_ready && texts->count != (names[0] ? 0U : 2U))
        return command_misused(&ab_command, "name OLD and NEW, or else --ref", error);
    if (!names[0] && options[OPTION_SETUP].count)
        return failure(error, ERROR_INPUT, "--setup goes with --ref");
    if (options[OPTION_FILTER].count && !options[OPTION_GBENCH].count)
        return failure(error, ERROR_INPUT, "--filter goes with --gbench");
    if (options[OPTION_TIMEOUT].count && !is_ready)
        return failure(error, ERROR_INPUT, "--timeout goes with --command or --gbench");
    for (size_t side = 0; side < 2 && texts->count == 2; side++)
        names[side] = words_printable(name_of(texts->items, side, own == OPTION_COMMAND));
    return sides_parse_timeout(arguments, &(double){0}, error);
}

bool sides_parse_timeout(const struct arguments *arguments, double *seconds, struct error *error) {
    return parse_number(OPTION_TIMEOUT, argument_text(arguments, OPTION_TIMEOUT, "150"),
                        MAX_TIMEOUT, seconds, error) &&
           (*seconds > 0 || failure(error, ERROR_INPUT, "--timeout must be more than 0"));
}

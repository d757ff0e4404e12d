#include "bench/harness/explain/trace.h"

#include <math.h>
#include <stdlib.h>

#include "bench/harness/contender/host.h"
#include "bench/harness/support/path.h"

enum { SECONDS_PER_CALL = 2, MOST_SIMULATED_SECONDS = 600 };

struct source {
    const char *path;   /* as valgrind gives it */
    const char *name;   /* for people */
    struct names lines; /* none if it is not the contender's own */
};

struct gathering {
    struct trace *trace;
    VECTOR_OF(struct source); /* the files met so far */
    const char *program;      /* NULL unless its instructions are wanted */
    double units;
};

// NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the C++ runtime's own
char *__cxa_demangle(const char *symbol, char *buffer, size_t *length, int *status);

/* Demangled, and without parameters or template arguments. */
static const char *function_name(const char *symbol) {
    char *whole = text_starts_with(symbol, "_Z") ? __cxa_demangle(symbol, NULL, NULL, NULL) : NULL;
    char *name = text_format("%s", whole ? whole : symbol), *end = name;
    free(whole);
    size_t depth = 0;
    for (const char *at = name; *at; at++) {
        depth += strchr("<([", *at) != NULL;
        if (depth == 0)
            *end++ = *at;
        depth -= depth > 0 && strchr(">)]", *at);
    }
    while (end > name && end[-1] == ' ')
        end--;
    *end = '\0';
    char *lambda = strstr(name, "}::operator");
    if (lambda)
        lambda[1] = '\0';
    return name;
}

/* Returns where to read a source file, or NULL if it is not the contender's own. A built-in
 * variant's sources are installed. A user's are all files outside the system's folders and ours. */
static const char *own_path(const struct contender *contender, const char *path) {
    struct error none;
    if (!contender->program->from_user) {
        while (text_starts_with(path, "./"))
            path += 2;
        return text_starts_with(path, "solvers/") ? path_of_data(path, &none) : NULL;
    }
    const char *whole = path_resolve(path, &none), *adapters = path_of_data("adapters", &none);
    const bool foreign = !whole || strstr(whole, "/include/c++/") || strstr(whole, "/lib/gcc/") ||
                         strstr(whole, "/lib/clang/") || text_starts_with(whole, "/usr/include/") ||
                         (adapters && text_starts_with(whole, adapters));
    return foreign || *path != '/' ? NULL : whole;
}

static const struct source *source_of(struct gathering *gathering, const char *path) {
    for (size_t index = gathering->count; index-- > 0;)
        if (strcmp(gathering->items[index].path, path) == 0)
            return &gathering->items[index];
    struct source source = {.path = text_format("%s", path)};
    source.name = path_name(source.path);
    const char *own = own_path(gathering->trace->contender, path);
    struct error unreadable;
    struct file_text text;
    if (own && file_read(own, &text, &unreadable))
        for (char *line, *rest = text.data; (line = strsep(&rest, "\n"));) {
            line[strcspn(line, "\r")] = '\0';
            for (char *tab = line; (tab = strchr(tab, '\t'));)
                *tab = ' ';
            PUSH(source.lines, line + strspn(line, " "));
        }
    PUSH(*gathering, source);
    return &gathering->items[gathering->count - 1];
}

/* Returns the site's line, with counts of 0. Lines of one file share the same `file` pointer. */
static struct line line_of(struct gathering *gathering, const struct site *site) {
    const struct source *source = source_of(gathering, site->file);
    if (site->line > 0 && site->line <= source->lines.count)
        return (struct line){source->name, site->line, source->lines.items[site->line - 1], {0}};
    if (source->lines.count)
        return (struct line){.file = source->name,
                             .text = "(the compiler gives this code no line)"};
    const char *function = function_name(site->function), *dot = strrchr(source->name, '.');
    if (!dot || strcmp(dot, ".h") == 0 || strcmp(dot, ".tcc") == 0)
        if (strcmp(source->name, "???") != 0)
            return (struct line){.text = text_format("<%s> in %s", source->name, function)};
    return (struct line){.text = strcmp(function, "???") == 0 ? "library code without a name"
                                                              : function};
}

static bool is_same_line(const struct line *one, const struct line *other) {
    return one->number == other->number && one->file == other->file &&
           (one->file || strcmp(one->text, other->text) == 0);
}

static void add_instruction(struct instructions *all, const struct site *site, double runs) {
    for (size_t index = all->count; index-- > 0;)
        if (all->items[index].address == site->address) {
            all->items[index].runs += runs;
            return;
        }
    PUSH(*all, (struct instruction){site->address, function_name(site->function),
                                    path_name(text_format("%s", site->file)), site->line, runs});
}

static void add_site(const struct site *site, void *context) {
    struct gathering *gathering = context;
    struct trace *trace = gathering->trace;
    const struct line place = line_of(gathering, site);
    size_t index = trace->lines.count;
    while (index > 0 && !is_same_line(&trace->lines.items[index - 1], &place))
        index--;
    if (index == 0) {
        PUSH(trace->lines, place);
        index = trace->lines.count;
    }
    for (enum count count = 0; count < COUNT_KINDS; count++)
        trace->lines.items[index - 1].counts[count] += site->counts[count];
    if (gathering->program && strcmp(site->object, gathering->program) == 0)
        add_instruction(&trace->instructions, site,
                        site->counts[COUNT_INSTRUCTIONS] / gathering->units);
}

static int by_heat(const void *left, const void *right) {
    const struct line *a = left, *b = right;
    const double excess = a->counts[COUNT_INSTRUCTIONS] - b->counts[COUNT_INSTRUCTIONS];
    return excess > 0 ? -1 : excess < 0 ? 1 : (a->number > b->number) - (a->number < b->number);
}

static int by_address(const void *left, const void *right) {
    const struct instruction *a = left, *b = right;
    return (a->address > b->address) - (a->address < b->address);
}

/* What ran before the calls has cancelled out, and is dropped. */
static void settle(struct trace *trace, double units) {
    struct lines *lines = &trace->lines;
    SORT(*lines, by_heat);
    while (lines->count && lines->items[lines->count - 1].counts[COUNT_INSTRUCTIONS] <= 0)
        lines->count--;
    FOR_EACH_MUTABLE (line, *lines)
        for (enum count count = 0; count < COUNT_KINDS; count++) {
            line->counts[count] = fmax(line->counts[count], 0) / units;
            trace->totals[count] += line->counts[count];
        }
    SORT(trace->instructions, by_address);
}

static bool ask(const struct contender *contender, struct host host, struct question question,
                struct outcome *outcome, struct error *error) {
    host.program = contender->program;
    question.for_each_call = !host.launcher;
    question.seconds = host.launcher ? MOST_SIMULATED_SECONDS : SECONDS_PER_CALL;
    const bool ok = host_ask(&host, contender, question, outcome, error);
    host_stop(&host);
    return ok &&
           (outcome->fault == FAULT_NONE ||
            failure(error, ERROR_FAILED, "%s %s %s", contender->name, outcome->what,
                    host.launcher
                        ? text_format("under valgrind\n%s", outcome->said)
                        : text_format("on one of these %ss; see what `snakebench verify` says",
                                      contender->problem->terms.input)));
}

bool trace_pace(const struct contender *contender, const struct shared_buffer *buffer,
                double *seconds, struct error *error) {
    const struct question question = {.operation = OPERATION_TIME, .calls = {0, 1, 2, 1}};
    struct outcome outcome = {0};
    const bool ok = ask(contender, (struct host){.buffer = buffer}, question, &outcome, error);
    *seconds = outcome.reply.usage.seconds;
    return ok;
}

bool trace_take(const struct contender *contender, const struct shared_buffer *buffer, double units,
                bool with_instructions, struct trace *trace, struct error *error) {
    const uint32_t inputs = buffer->count - 1;
    *trace = (struct trace){.contender = contender};
    struct gathering gathering = {.trace = trace, .units = units * inputs};
    if (with_instructions && !(gathering.program = path_resolve(contender->program->file, error)))
        return false;
    /* Without valgrind first, to tell the contender's own faults from those of the tool. */
    const struct question check = {.calls = {0, buffer->count, buffer->count, 1}};
    const struct question count = {.operation = OPERATION_COUNT,
                                   .calls = {0, 1, buffer->count, inputs}};
    const struct host plain = {.buffer = buffer};
    const struct host simulated = {.buffer = buffer,
                                   .launcher = cachegrind_launcher(with_instructions)};
    struct outcome outcome;
    if (!ask(contender, plain, check, &outcome, error) ||
        !ask(contender, simulated, count, &outcome, error) ||
        !cachegrind_read(&outcome.reply, add_site, &gathering, error))
        return false;
    settle(trace, gathering.units);
    return true;
}

#include "bench/explain/trace.h"

#include <math.h>
#include <stdlib.h>

#include "bench/contender/host.h"
#include "bench/measure/cachegrind.h"
#include "bench/support/path.h"

enum { SECONDS_PER_CALL = 2, MOST_SIMULATED_SECONDS = 600 };

struct gathering {
    struct trace *trace;
    struct origins origins;
    const char *module; /* NULL unless its instructions are wanted */
    double units;
};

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
    PUSH(*all, (struct instruction){site->address, origin_function(site->function),
                                    path_name(text_format("%s", site->file)), site->line, runs});
}

static void add_site(const struct site *site, void *context) {
    struct gathering *gathering = context;
    struct trace *trace = gathering->trace;
    const struct line place = origin_line(&gathering->origins, site);
    size_t index = trace->lines.count;
    while (index > 0 && !is_same_line(&trace->lines.items[index - 1], &place))
        index--;
    if (index == 0) {
        PUSH(trace->lines, place);
        index = trace->lines.count;
    }
    for (enum count count = 0; count < COUNT_KINDS; count++)
        trace->lines.items[index - 1].counts[count] += site->counts[count];
    if (gathering->module && strcmp(site->object, gathering->module) == 0)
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
    qsort(lines->items, lines->count, sizeof *lines->items, by_heat);
    while (lines->count && lines->items[lines->count - 1].counts[COUNT_INSTRUCTIONS] <= 0)
        lines->count--;
    for (struct line *line = lines->items; line < lines->items + lines->count; line++)
        for (enum count count = 0; count < COUNT_KINDS; count++) {
            line->counts[count] = fmax(line->counts[count], 0) / units;
            trace->totals[count] += line->counts[count];
        }
    if (trace->instructions.count)
        qsort(trace->instructions.items, trace->instructions.count, sizeof(struct instruction),
              by_address);
}

static bool ask(const struct contender *contender, struct host host, struct question question,
                struct outcome *outcome, struct error *error) {
    host.module = contender->module;
    host.input_bytes = host.buffer->inputs->length;
    question.for_each_call = !host.launcher;
    question.seconds = host.launcher ? MOST_SIMULATED_SECONDS : SECONDS_PER_CALL;
    const bool ok = host_ask(&host, contender, question, outcome, error);
    host_stop(&host);
    return ok &&
           (outcome->fault == FAULT_NONE ||
            failure(error, ERROR_FAILED, "%s %s %s", contender->name, outcome->what,
                    host.launcher
                        ? text_format("under valgrind\n%s", outcome->said ? outcome->said : "")
                        : text_format("on one of these %ss; see what `snakebench verify` says",
                                      contender->problem->terms.input)));
}

bool trace_pace(const struct contender *contender, const struct shared_buffer *buffer,
                double *seconds, struct error *error) {
    const struct question question = {
        .operation = OPERATION_TIME, .measured = 1, .end = 2, .batch = 1};
    struct outcome outcome = {0};
    const bool ok = ask(contender, (struct host){.buffer = buffer}, question, &outcome, error);
    *seconds = outcome.reply.seconds;
    return ok;
}

bool trace_take(const struct contender *contender, const struct shared_buffer *buffer, double units,
                bool with_instructions, struct trace *trace, struct error *error) {

    const uint32_t inputs = buffer->count - 1;
    *trace = (struct trace){.contender = contender};
    struct gathering gathering = {
        .trace = trace, .origins = {.contender = contender}, .units = units * inputs};
    if (with_instructions && !(gathering.module = path_resolve(contender->module->file, error)))
        return false;
    /* Without valgrind first, so that the contender's own faults are told from those of the tool.
     */
    const struct question check = {.measured = buffer->count, .end = buffer->count, .batch = 1};
    const struct question count = {
        .operation = OPERATION_COUNT, .measured = 1, .end = buffer->count, .batch = inputs};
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

#include "bench/check/trial_runner.h"

enum { MEMORY_PER_BYTE = 8 };

void trial_runner_close(struct trial_runner *runner) {
    host_stop(&runner->host);
    shared_buffer_close(&runner->buffer);
}

static bool ask_all(struct trial_runner *runner, struct question question, struct mistake *mistake,
                    struct error *error) {
    for (size_t index = 0; !mistake->fault && index < runner->contender_count; index++) {
        struct outcome outcome;
        if (!host_ask(&runner->host, &runner->contenders[index], question, &outcome, error))
            return false;
        if (outcome.fault)
            *mistake =
                (struct mistake){outcome.fault, index, outcome.input, outcome.what, outcome.said};
    }
    return true;
}

bool trial_runner_try(struct trial_runner *runner, struct attempt attempt, struct mistake *mistake,
                      struct error *error) {
    struct shared_buffer *buffer = &runner->buffer;
    runner->host.module = runner->contenders->module;
    runner->host.buffer = buffer;
    shared_buffer_clear(buffer);
    for (size_t index = 0; index < attempt.trial_count; index++)
        if (!shared_buffer_add(buffer, &attempt.trials[index].input, error))
            return false;
    const bool limited = attempt.enough_seconds > 0;
    const double enough = host_clock() + attempt.enough_seconds;
    struct question question = {.bytes = HOST_BASE_MEMORY + MEMORY_PER_BYTE * buffer->used,
                                .seconds = attempt.seconds_per_call,
                                .for_each_call = true};
    *mistake = (struct mistake){0};
    bool ok = true;
    /* A question cannot be cut short, so they start small and double. */
    while (ok && !mistake->fault && question.end < buffer->count &&
           !(limited && host_clock() > enough)) {
        question.first = question.end;
        question.end = question.measured =
            limited && 2 * question.end < buffer->count ? 2 * question.end + 1 : buffer->count;
        ok = ask_all(runner, question, mistake, error);
    }
    runner->passed += mistake->fault ? mistake->trial : question.end;
    if (!runner->contenders->module->in_runtime && question.end == buffer->count)
        host_stop(&runner->host);
    return ok;
}

void mistake_print_details(FILE *stream, const struct mistake *mistake, const char *quoted) {
    if (quoted && *quoted)
        fprintf(stream, "\n    %s\n", quoted);
    const struct names said = names_split(mistake->said, "\n");
    FOR_EACH (line, said)
        fprintf(stream, "%s%s\n", line == said.items ? "\n" : "", *line);
}

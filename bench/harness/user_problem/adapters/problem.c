/* The adapter of a user's problem. It is compiled with the user's file, by the same compiler. */
#include "problem_drawing.h"

static const snakebench_variant *selected; /* NULL for jobs */
static struct slot slots[SNAKEBENCH_SLOTS];
static const struct job *jobs[SNAKEBENCH_SLOTS];
static bool is_checking; /* a variant's `check` is running */

static int64_t do_nothing(snakebench_task *task) {
    (void)task;
    return 0;
}

static const snakebench_variant empty_call = {.run = do_nothing};

static uintptr_t select_variant(const char *problem, const char *name) {
    (void)problem;
    selected = NULL;
    if (strcmp(name, CONTROL_NAME) == 0 || strcmp(name, "(" CONTROL_NAME ")") == 0)
        selected = PROBLEM.variants;
    if (strcmp(name, EMPTY_CALL_NAME) == 0 || strcmp(name, "(" EMPTY_CALL_NAME ")") == 0)
        selected = &empty_call;
    for (size_t index = 0; *name && index < MOST_VARIANTS; index++)
        if (PROBLEM.variants[index].name && strcmp(PROBLEM.variants[index].name, name) == 0)
            selected = &PROBLEM.variants[index];
    return selected ? (uintptr_t)selected->run : strcmp(name, JOBS) == 0 ? (uintptr_t)do_job : 0;
}

static void fill(struct slot *slot, const struct record *record) {
    slot->record = record;
    memcpy(snakebench_resize(&slot->input, record->input_bytes), record + 1, record->input_bytes);
    begin_task(slot, record);
}

/* All inputs of a batch have the same common input. */
static void load(uint32_t index, const void *bytes, int32_t size) {
    (void)size;
    if (!selected) {
        jobs[index] = bytes;
        return;
    }
    if (selected != &empty_call)
        use_common(((const struct record *)bytes)->key, UINT64_MAX);
    fill(&slots[index], bytes);
}

static bool set_up(uint32_t count) {
    if (!selected || !set_up_once(selected))
        return false;
    for (uint32_t index = 0; index < count; index++)
        slots[index].task.fixture = common.slot.task.fixture;
    return true;
}

static bool prepare(uint32_t count) {
    if (!selected || !selected->prepare)
        return false;
    for (uint32_t index = 0; index < count; index++)
        selected->prepare(&slots[index].task);
    return true;
}

static void run(uint32_t count, volatile uint32_t *answered) {
    uint32_t done = *answered;
    if (!selected) {
        for (uint32_t index = 0; index < count; index++) {
            do_job(jobs[index]);
            *answered = ++done;
        }
        return;
    }
    int64_t (*const call)(snakebench_task * task) = selected->run;
    for (struct slot *slot = slots; slot < slots + count; slot++) {
        slot->task.result = call(&slot->task);
        *answered = ++done;
    }
}

/* Completes "NAME ..." with the first byte that differs, or returns false. */
static bool tell_difference(const char *name, const struct snakebench_buffer *got,
                            const void *expected, char *text, size_t room) {
    if (memcmp(got->bytes, expected, got->length) == 0)
        return false;
    size_t at = 0;
    while (got->bytes[at] == ((const char *)expected)[at])
        at++;
    snprintf(text, room, "left byte %zu of the %s as 0x%02x instead of 0x%02x", at, name,
             (uint8_t)got->bytes[at], ((const uint8_t *)expected)[at]);
    return true;
}

static bool differs(const struct slot *slot, const snakebench_task *expected, char *text,
                    size_t room) {
    if (slot->task.result == expected->result)
        return tell_difference("output", &slot->output, expected->output, text, room) ||
               tell_difference("input", &slot->input, expected->input, text, room);
    snprintf(text, room, "returned %" PRId64 " instead of %" PRId64, slot->task.result,
             expected->result);
    return true;
}

static bool differs_from_first(const struct slot *slot, char *text, size_t room) {
    const struct record *record = slot->record;
    char *start = (char *)record;
    const snakebench_task expected = {
        .size = record->key.size,
        .units = record->units,
        .input = start + (record->input_changed ? record_changed_offset(record) : sizeof *record),
        .output = start + record_output_offset(record),
        .input_bytes = record->input_bytes,
        .output_bytes = record->output_bytes,
        .result = record->result,
        .common = common.slot.task.common,
        .common_bytes = common.slot.task.common_bytes};
    if (!PROBLEM.agree)
        return differs(slot, &expected, text, room);
    if (PROBLEM.agree(&expected, &slot->task))
        return false;
    const size_t used = (size_t)snprintf(text, room, "failed `agree`, and ");
    if (!differs(slot, &expected, text + used, room - used))
        snprintf(text + used, room - used, "left the same bytes as the first variant");
    return true;
}

/* Calls the variant once more, on another copy of the input. */
static bool differs_from_itself(const struct slot *slot, char *text, size_t room) {
    static const char opening[] = "did not repeat itself: a second call ";
    static struct slot again;
    fill(&again, slot->record);
    if (selected->prepare)
        selected->prepare(&again.task);
    again.task.result = selected->run(&again.task);
    const snakebench_task first = {
        .input = slot->input.bytes, .output = slot->output.bytes, .result = slot->task.result};
    const bool is_other = differs(&again, &first, text + strlen(opening), room - strlen(opening));
    if (is_other)
        memcpy(text, opening, sizeof opening - 1);
    if (selected->release)
        selected->release(&again.task);
    return is_other;
}

void snakebench_metric(snakebench_task *task, const char *name, double value) {
    (void)task;
    require(is_checking, "Only a variant's `check` may call snakebench_metric.");
    const char *refusal = snakebench_add_metric(name, value);
    require(!refusal, refusal);
}

static bool is_wrong(struct slot *slot, char *text, size_t room) {
    const struct record *record = slot->record;
    if (record->common_hash != common.hash)
        return snprintf(text, room, "got another common input from its `draw_common`") > 0;
    if (snakebench_skips_own_checks())
        return record->has_answer && !PROBLEM.agree && differs_from_first(slot, text, room);
    if (record->has_answer && differs_from_first(slot, text, room))
        return true;
    if (!selected->check)
        return !record->has_answer && record->is_trial && differs_from_itself(slot, text, room);
    is_checking = true;
    snakebench_enter("check");
    const bool passed = selected->check(&slot->task);
    snakebench_enter("");
    is_checking = false;
    return !passed && snprintf(text, room, FAILED_OWN_CHECK) > 0;
}

/* The right answer is always 0, which says that the call has passed. */
static int32_t check(uint32_t index, char *complaint, uint32_t room) {
    if (!selected || selected == &empty_call)
        return 0;
    const bool wrong = is_wrong(&slots[index], complaint, room);
    if (selected->release)
        selected->release(&slots[index].task);
    return wrong;
}

int __wrap_main(void) {
    static const struct snakebench_adapter adapter = {select_variant, load,   prepare,  run,
                                                      check,          set_up, tear_down};
    return snakebench_serve(&adapter);
}

/* The part of the adapter of a user's problem that does the jobs of problem_jobs.h. */
#include "problem_tasks.h"

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + 1e-9 * (double)time.tv_nsec;
}

static void put(const struct job *job, const void *bytes, size_t length, off_t place) {
    for (ssize_t written = 0; length > 0; length -= (size_t)written, place += written) {
        require((written = pwrite(job->descriptor, bytes, length, place)) > 0,
                "There is no memory for the inputs.");
        bytes = (const char *)bytes + written;
    }
}

static void copy_text(char *to, const char *from) {
    snprintf(to, TEXT_SIZE, "%s", from ? from : "");
}

static void declare(const struct job *job) {
    static struct declaration all;
    copy_text(all.name, PROBLEM.name);
    copy_text(all.description, PROBLEM.description);
    copy_text(all.unit, PROBLEM.unit);
    memcpy(all.sizes, PROBLEM.sizes, sizeof all.sizes);
    all.least_size = PROBLEM.least_size;
    all.answers_differ = PROBLEM.answers_differ;
    all.has_load = PROBLEM.load != NULL;
    all.has_agree = PROBLEM.agree != NULL;
    all.too_many_sizes = PROBLEM.sizes[MOST_SIZES] != 0;
    all.too_many_families =
        PROBLEM.families[MOST_FAMILIES].name || PROBLEM.families[MOST_FAMILIES].draw;
    all.too_many_variants =
        PROBLEM.variants[MOST_VARIANTS].name || PROBLEM.variants[MOST_VARIANTS].run;
    for (size_t index = 0; index < MOST_FAMILIES; index++) {
        copy_text(all.families[index].name, PROBLEM.families[index].name);
        copy_text(all.families[index].description, PROBLEM.families[index].description);
        all.families[index].has_function = PROBLEM.families[index].draw != NULL;
    }
    for (size_t index = 0; index < MOST_VARIANTS; index++) {
        const snakebench_variant *variant = &PROBLEM.variants[index];
        copy_text(all.variants[index].name, variant->name);
        copy_text(all.variants[index].description, variant->description);
        copy_text(all.variants[index].choices, variant->choices);
        all.variants[index].has_function = variant->run != NULL;
        all.variants[index].has_prepare = variant->prepare || variant->release;
        all.variants[index].has_check = variant->check != NULL;
        all.variants[index].runs_here = !variant->runs_here || variant->runs_here();
    }
    put(job, &all, sizeof all, 0);
}

/* `draw` need not ask for a buffer, and may use only the start of one. */
static bool is_given(const void *bytes, size_t length, const struct snakebench_buffer *buffer) {
    return length <= buffer->length && (bytes == buffer->bytes || (!bytes && !buffer->length));
}

/* What the user's code prints is kept from the start of one input on, so that snakebench can show
 * it if that input fails. */
static void keep_printed(const struct job *job) {
    static bool is_redirected;
    if (!is_redirected) {
        dup2(job->printed, STDOUT_FILENO);
        dup2(job->printed, STDERR_FILENO);
        setvbuf(stdout, NULL, _IONBF, 0);
        stderr = stdout;
    }
    is_redirected = true;
    lseek(job->printed, 0, SEEK_SET);
}

static double set_up_seconds; /* of the last common input, and of the first variant's fixture */

static void draw(const struct job *job) {
    keep_printed(job);
    const double started = now();
    const bool is_new = memcmp(&job->key, &common.key, sizeof job->key) != 0;
    use_common(job->key, job->most_bytes);
    set_up_seconds = is_new ? now() - started : set_up_seconds;
    snakebench_resize(&drawn.input, 0);
    snakebench_resize(&drawn.output, 0);
    snakebench_task *task = &drawn.task;
    *task = common.slot.task;
    drawn.random = next_random(&(uint64_t){job->seed});
    room_to_draw = job->most_bytes;
    if (job->kind == JOB_LOAD) {
        memcpy(snakebench_input(task, (size_t)task->size), job + 1, (size_t)task->size);
        PROBLEM.load(task);
    } else {
        family_of(job->key.family)->draw(task);
    }
    room_to_draw = 0;
    require(is_given(task->input, task->input_bytes, &drawn.input) &&
                is_given(task->output, task->output_bytes, &drawn.output),
            BROKEN_RULE "take its buffers from snakebench_input and snakebench_output.");
    require(task->units > 0, BROKEN_RULE "leave `units` above 0.");
}

static bool differs_from_file(const struct job *job, const char *bytes, size_t length,
                              off_t place) {
    static char part[1 << 16];
    for (size_t at = 0; at < length; at += sizeof part) {
        const size_t count = length - at < sizeof part ? length - at : sizeof part;
        if (pread(job->descriptor, part, count, place + (off_t)at) != (ssize_t)count ||
            memcmp(part, bytes + at, count) != 0)
            return true;
    }
    return false;
}

/* If answers differ, the call only tells how long one takes. */
static void answer(const struct job *job, struct record *record, off_t place) {
    const snakebench_variant *first = PROBLEM.variants;
    const char *input = drawn.input.bytes;
    const off_t input_place = place + (off_t)sizeof *record;
    put(job, input, record->input_bytes, input_place);
    double started = now();
    if (set_up_once(first))
        set_up_seconds += now() - started;
    record->set_up_seconds = set_up_seconds;
    begin_task(&drawn, record);
    started = now();
    if (first->prepare)
        first->prepare(&drawn.task);
    drawn.task.result = first->run(&drawn.task);
    record->seconds = now() - started;
    record->has_answer = !PROBLEM.answers_differ;
    if (record->has_answer) {
        record->result = drawn.task.result;
        record->input_changed = differs_from_file(job, input, record->input_bytes, input_place);
        put(job, drawn.output.bytes, record->output_bytes,
            place + (off_t)record_output_offset(record));
    }
    if (record->input_changed)
        put(job, input, record->input_bytes, place + (off_t)record_changed_offset(record));
    if (first->release)
        first->release(&drawn.task);
}

/* Each record follows the one before. The descriptor's offset says where that ended. */
static void do_job(const struct job *job) {
    if (job->kind <= JOB_LOAD) {
        (job->kind == JOB_DECLARE ? declare : draw)(job);
        return;
    }
    const off_t place = lseek(job->descriptor, 0, SEEK_CUR);
    struct record record = {.key = job->key,
                            .common_hash = common.hash,
                            .common_bytes = common.slot.task.common_bytes,
                            .units = drawn.task.units,
                            .seed = job->seed,
                            .input_bytes = drawn.task.input_bytes,
                            .output_bytes = drawn.task.output_bytes,
                            .is_trial = job->kind == JOB_TRIAL};
    if (job->kind != JOB_SIZE_UP)
        answer(job, &record, place);
    put(job, &record, sizeof record, place);
    lseek(job->descriptor,
          (off_t)(job->kind == JOB_SIZE_UP ? sizeof record : record_length(&record)), SEEK_CUR);
}

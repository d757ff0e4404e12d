#include "bench/harness/measure/hyperfine.h"

#include <jansson.h>
#include <math.h>
#include <unistd.h>

#include "bench/harness/support/child.h"

/* On a busy machine, taking off the shell's time can leave none. */
static const double least_seconds = 1e-6;

const char *hyperfine_version(void) {
    static const char *version;
    return version ? version : (version = child_version("hyperfine"));
}

struct names hyperfine_arguments(uint32_t runs, const char *export) {
    const bool is_old = strverscmp(hyperfine_version(), "1.13") < 0;
    struct names words = {0};
    names_add_words(&words, text_format("hyperfine %s --runs=%u --style=none --export-json",
                                        is_old ? "" : "-N", is_old && runs < 2 ? 2 : runs));
    PUSH(words, export);
    return words;
}

const char *hyperfine_shows_output(void) {
    return strverscmp(hyperfine_version(), "1.14") < 0 ? "" : "--output=inherit";
}

static double number_of(const json_t *object, const char *name) {
    return json_number_value(json_object_get(object, name));
}

static bool read_result(const json_t *object, struct hyperfine_result *result) {
    const json_t *times = json_object_get(object, "times"),
                 *statuses = json_object_get(object, "exit_codes");
    *result = (struct hyperfine_result){
        .first_seconds = fmax(json_number_value(json_array_get(times, 0)), least_seconds),
        .mean_cpu_seconds = number_of(object, "user") + number_of(object, "system"),
        .runs = json_array_size(times)};
    for (size_t run = 0; run < result->runs; run++) {
        const json_t *status = json_array_get(statuses, run);
        result->mean_seconds += fmax(json_number_value(json_array_get(times, run)), least_seconds) /
                                (double)result->runs;
        if (json_is_null(status) || json_integer_value(status))
            result->status = json_is_null(status) ? -1 : (int)json_integer_value(status);
    }
    return json_is_number(json_array_get(times, 0));
}

bool hyperfine_read(const char *export, size_t count, struct hyperfine_result *results,
                    struct error *error) {
    json_t *root = json_load_file(export, 0, NULL);
    bool ok = true;
    for (size_t index = 0; index < count; index++)
        ok &= read_result(json_array_get(json_object_get(root, "results"), index), &results[index]);
    json_decref(root);
    unlink(export);
    return ok || failure(error, ERROR_FAILED, "hyperfine's export is missing or incomplete");
}

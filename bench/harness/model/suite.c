#include "bench/harness/model/suite.h"

const struct problem *suite_find(const struct suite *suite, const char *name, struct error *error) {
    error_set(error, ERROR_INPUT, "unknown %s '%s'; the %ss are:", suite->noun, name, suite->noun);
    FOR_EACH (problem, suite->problems) {
        if (strcmp(problem->name, name) == 0)
            return problem;
        error_append(error, " %s", problem->name);
    }
    return NULL;
}

static bool check_names(const struct suite *suite, const struct problem *only,
                        const struct names *names, bool of_variants, struct error *error) {
    FOR_EACH (name, *names) {
        bool found = false;
        error_set(error, ERROR_INPUT, "%s", "");
        FOR_EACH (problem, suite->problems) {
            struct error cause;
            if (found || (only && only != problem))
                continue;
            found = of_variants ? problem_find_variant(problem, *name, &cause) != NULL
                                : problem_find_family(problem, *name, &cause) != NULL;
            if (!found)
                error_append(error, "%s%s", error->message[0] ? "\n" : "", cause.message);
        }
        if (!found)
            return false;
    }
    return true;
}

bool suite_check_names(const struct suite *suite, const struct problem *only,
                       const struct names *variants, const struct names *families,
                       struct error *error) {
    return check_names(suite, only, variants, true, error) &&
           check_names(suite, only, families, false, error);
}

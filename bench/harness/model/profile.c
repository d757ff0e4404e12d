#include "bench/harness/model/profile.h"

const char *const profile_usual_builds[] = {"gcc -O2", "gcc -O3 -march=native", "clang -O2",
                                            "clang -O3 -march=native", NULL};

const struct profile *profile_find(const struct profile *profiles, const char *name,
                                   struct error *error) {
    error_set(error, ERROR_INPUT, "unknown profile '%s'; the profiles are:", name);
    for (const struct profile *profile = profiles; profile->name; profile++) {
        if (strcmp(profile->name, name) == 0)
            return profile;
        error_append(error, " %s", profile->name);
    }
    return NULL;
}

#include "bench/harness/model/role.h"

const struct role_traits roles[ROLE_COUNT] = {
    [ROLE_OTHER] = {.name = "other"},
    [ROLE_BASELINE] = {.name = "baseline", .reference = true},
    [ROLE_FACTORIAL] = {.name = "factorial"},
    [ROLE_BLOCK] = {.name = "block"},
    [ROLE_TUNED] = {.name = "tuned"},
    [ROLE_CONTROL] = {.name = "control", .unranked = true, .reference = true, .only_timed = true},
    [ROLE_YARDSTICK] = {.name = "yardstick",
                        .note = "not a solver",
                        .process_name = "start-and-parse",
                        .reads_only = true,
                        .unranked = true,
                        .reference = true},
    [ROLE_USER] = {.name = "user", .note = "yours", .solution = true},
};

#include "bench/harness/store/schema.h"

const struct counter counters[COUNT_KINDS] = {
    {"peak_bytes", "peak heap", "", ""},
#define COUNTER(identifier, ...) {__VA_ARGS__},
#include "bench/harness/store/counters.def"
#undef COUNTER
};

const struct schema schemas[TABLE_KINDS] =
    {
        [TABLE_TIMINGS] = {.file = "timings.csv",
                           .by_variant = true,
                           .number = "round",
                           .values = {{"iterations", COLUMN_WHOLE, "%.0f"},
                                      {"ns_per_solve", COLUMN_TIME, "%.3f"},
                                      {"board_cells_per_second", COLUMN_OPTIONAL, "%.0f"},
                                      {"ns_layout_0", COLUMN_OPTIONAL, "%.5g"},
                                      {"ns_layout_16", COLUMN_OPTIONAL, "%.5g"},
                                      {"ns_layout_32", COLUMN_OPTIONAL, "%.5g"},
                                      {"ns_layout_48", COLUMN_OPTIONAL, "%.5g"},
                                      {"ns_prepare", COLUMN_OPTIONAL, "%.5g"},
                                      {"replays", COLUMN_OPTIONAL, "%.0f"},
                                      {"ns_best", COLUMN_OPTIONAL, "%.3f"},
                                      {"ns_mean", COLUMN_OPTIONAL, "%.3f"},
                                      {"ns_cpu", COLUMN_OPTIONAL, "%.5g"},
                                      {"page_faults_per_solve", COLUMN_OPTIONAL, "%.4g"},
                                      {"waits_per_solve", COLUMN_OPTIONAL, "%.4g"},
                                      {"ns_set_up", COLUMN_OPTIONAL, "%.5g"}}},
        [TABLE_MEMORY] = {.file = "memory.csv",
                          .by_variant = true,
                          .values = {{"set_up_bytes", COLUMN_OPTIONAL, "%.0f"},
                                     {"allocations_per_solve", COLUMN_OPTIONAL, "%.6g"}}},
        [TABLE_METRICS] = {.file = "metrics.csv",
                           .by_variant = true,
                           .name = "metric",
                           .values = {{"value", COLUMN_SIGNED, "%.10g"}}},
        [TABLE_PROCESS] = {.file = "process.csv",
                           .by_variant = true,
                           .number = "run",
                           .values = {{"wall_seconds", COLUMN_TIME, "%.9f"}},
                           .text = "tool"},
        [TABLE_COUNTS] = {.file = "counts.csv",
                          .by_variant = true,
                          .values =
                              {
                                  {"peak_bytes", COLUMN_OPTIONAL, "%.0f"},
#define COUNTER(identifier, column, ...) {column "_per_cell", COLUMN_OPTIONAL, "%.6g"},
#include "bench/harness/store/counters.def"
#undef COUNTER
                              },
                          .text = "tool"},
        [TABLE_HARDWARE] = {.file = "hardware.csv",
                            .by_variant = true,
                            .values =
                                {
#define EVENT(identifier, column, ...) {column "_per_cell", COLUMN_OPTIONAL, "%.6g"},
#include "bench/harness/store/events.def"
#undef EVENT
                                }},
        [TABLE_SURVEYS] = {.file = "workloads.csv",
                           .values = {{"boards", COLUMN_WHOLE, "%.0f"},
                                      {"states_expanded", COLUMN_OPTIONAL, "%.10g"},
                                      {"solvable_share", COLUMN_OPTIONAL, "%.10g"},
                                      {"sampled", COLUMN_WHOLE, "%.0f"},
                                      {"all_the_same", COLUMN_OPTIONAL, "%.0f"}}},
        [TABLE_STOPS] = {.file = "stops.csv", .by_variant = true, .text = "cause"},
        [TABLE_OTHER_ANSWERS] = {.file = "other_answers.csv", .by_variant = true, .text = "cause"},
};

#include "bench/report/report.h"

#include "bench/analysis/change.h"
#include "bench/support/file.h"

void report_print_summary(FILE *stream, const struct run *run) {
    const struct study study = study_of(run);
    for (size_t p = 0; p < study.puzzle_count; p++)
        for (size_t w = 0; w < study.puzzles[p].workload_count; w++) {
            const struct standings *standings = study.puzzles[p].workloads[w];
            fprintf(stream, "%s, n=%d\n", standings->workload->family, standings->workload->size);
            for (size_t i = 0; i < standings->timed_count; i++) {
                const struct result *result = standings->timed[i];
                fprintf(stream, "  %-26s %12.0f ns %8.2fx\n", result->variant->name,
                        result->ns_per_solve.value, result->speedup.value);
            }
        }
}

bool report_write(const struct run *run, const char *folder, struct error *error) {
    struct file_writer writer;
    if (!folder_create(folder, error) ||
        !file_begin(&writer, path_join(folder, "report.md"), error))
        return false;
    fputs("~~~~~~~~\n", writer.stream);
    report_print_summary(writer.stream, run);
    return file_commit(&writer, error);
}

bool report_print_comparison(FILE *stream, const struct run *old_run, const struct run *new_run,
                             double threshold_percent, struct error *error) {
    const struct study old_study = study_of(old_run), new_study = study_of(new_run);
    const struct changes changes = changes_between(&old_study, &new_study, threshold_percent);
    if (changes.count == 0)
        return failure(error, ERROR_INPUT, "the runs have no timed workload in common");
    size_t slower = 0;
    for (size_t i = 0; i < changes.count; i++) {
        const struct change *change = &changes.items[i];
        fprintf(stream, "%s %-26s %.3f (%.3f to %.3f) %s\n", change->variant->puzzle,
                change->variant->name, change->relative.value, change->relative.low,
                change->relative.high, verdict_name(change->verdict));
        slower += change->judged && change->verdict == VERDICT_SLOWER;
    }
    return slower == 0 || failure(error, ERROR_FAILED, "%zu variants are slower", slower);
}

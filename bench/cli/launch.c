#include "bench/cli/launch.h"

#include "bench/harness/check/verify_variants.h"
#include "bench/harness/measure/machine.h"
#include "bench/harness/measure/provenance.h"
#include "bench/harness/plan/builds.h"
#include "bench/harness/plan/planner.h"
#include "bench/harness/plan/prepare.h"
#include "bench/harness/plan/user_files.h"
#include "bench/harness/report/page.h"
#include "bench/harness/report/words.h"
#include "bench/harness/store/folder.h"
#include "bench/harness/support/path.h"

/* The caller has checked the folder already, but only a check under the lock is free of races. */
static bool open_folder(struct run *run, struct error *error) {
    run->folder = run->folder ? run->folder : run_folder_create(RUNS_FOLDER, error);
    return run->folder && folder_create(run->folder, error) &&
           run_folder_lock(run->folder, error) && run_folder_check_unused(run->folder, error);
}

void print_roster(const struct roster *roster) {
    struct table table = {.alignment = "llll"};
    TABLE_ADD(table, .cells = {"file", "puzzle", "status", "cause"});
    FOR_EACH (row, *roster)
        TABLE_ADD(table, .cells = {row->file, row->problem, status_names[row->status], row->cause});
    putchar('\n');
    page_table(&(struct page){.stream = stdout}, &table);
}

static bool end_without_timing(struct run *run, struct error *error) {
    print_roster(&run->roster);
    return open_folder(run, error) && roster_save(&run->roster, run->folder, error) &&
           failure(error, ERROR_FAILED, "no solution is right, so nothing was timed; see %s",
                   path_join(run->folder, ROSTER_FILE));
}

/* A variant that failed stays in the plan, and has a stop wherever it would have been measured. */
static void withdraw_failed(struct run *run) {
    const struct plan *plan = &run->manifest.plan;
    FOR_EACH (row, run->roster) {
        const size_t variant = plan_variant_index(plan, row->problem, row->variant);
        for (size_t index = 0; status_is_failure(row->status) && variant < plan->variants.count &&
                               index < plan->workloads.count;
             index++)
            FOR_EACH (build, plan->workloads.items[index].builds)
                PUSH(run->tables[TABLE_STOPS],
                     (struct row){.key = {index, variant, *build, 0},
                                  .text = text_format("was withdrawn, as it %s", row->cause)});
    }
}

/* The manifest comes last, as it is what makes the folder a run. Without it nothing can be resumed,
 * so the rest must not stay in the way of another try. */
static bool save(struct run *run, struct error *error) {
    const struct rows stops = run->tables[TABLE_STOPS];
    run->tables[TABLE_STOPS] = (struct rows){0};
    if (!open_folder(run, error))
        return false;
    const bool ok = roster_save(&run->roster, run->folder, error) &&
                    user_files_save(&run->manifest.plan.files, run->folder, error) &&
                    run_append(run, TABLE_STOPS, &stops, error) &&
                    manifest_write(path_join(run->folder, MANIFEST_FILE), &run->manifest, error);
    if (!ok)
        folder_empty(run->folder);
    return ok;
}

bool launch_run(struct run *run, const struct request *request, enum on_wrong on_wrong,
                struct contenders *contenders, struct error *error) {
    const struct suite *suite = request->suite;
    struct plan *plan = &run->manifest.plan;
    const struct verdict_streams streams = {.passes = stderr, .failures = stdout};
    FOR_EACH (build, plan->builds)
        if (!build->commit)
            fprintf(stderr, "%ss are built by %s, with %s\n",
                    words_capital(suite->problems.items->terms.variant), build->compiler,
                    build->flags);
    if ((suite->solutions && !suite->solutions->judge(plan, request->is_class, streams, error)) ||
        (request->is_class && !plan_revise(request, plan, stderr, error)))
        return false;
    run->roster = user_files_roster(plan);
    run->hooks = suite->report;
    if (request->is_class && plan->workloads.count == 0)
        return end_without_timing(run, error);
    run->manifest.machine = machine_describe();
    run->manifest.provenance = provenance_describe(suite, plan);
    struct variant_check check = {suite, .choice.seed = 1, .streams = streams};
    if (!plan_toolchain(plan, &check.toolchain, error) ||
        !plan_prepare(suite, plan, contenders, stderr, error) ||
        !verify_variants(&check, contenders, &run->roster, error) ||
        (on_wrong == WRONG_ENDS_RUN && !roster_conclude(&run->roster, "variant", error)))
        return false;
    withdraw_failed(run);
    return tools_check(run, contenders, stderr, error) && save(run, error);
}

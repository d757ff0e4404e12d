#include "bench/cli/launch.h"

#include "bench/check/verify_variants.h"
#include "bench/measure/machine.h"
#include "bench/measure/provenance.h"
#include "bench/measure/tool_check.h"
#include "bench/plan/planner.h"
#include "bench/plan/prepare.h"
#include "bench/plan/user_files.h"
#include "bench/report/page.h"
#include "bench/results/folder.h"
#include "bench/support/path.h"

/* The caller has looked at the folder to refuse early. Under the lock, the answer is sure. */
static bool open_folder(const struct run *run, struct error *error) {
    return folder_create(run->folder, error) && run_folder_lock(run->folder, error) &&
           run_folder_check_unused(run->folder, error) &&
           roster_save(&run->roster, run->folder, error);
}

void print_roster(const struct roster *roster) {
    struct table table = {.alignment = "llll"};
    TABLE_ADD(table, .cells = {"file", "puzzle", "status", "cause"});
    FOR_EACH (row, *roster)
        TABLE_ADD(table, .cells = {row->file, row->problem, status_names[row->status], row->cause});
    putchar('\n');
    page_table(&(struct page){.stream = stdout}, &table);
}

static bool end_without_timing(const struct run *run, struct error *error) {
    print_roster(&run->roster);
    return open_folder(run, error) &&
           failure(error, ERROR_FAILED, "no solution is right, so nothing was timed; see %s",
                   path_join(run->folder, ROSTER_FILE));
}

bool launch_run(struct run *run, const struct request *request, struct contenders *contenders,
                struct error *error) {
    const struct suite *suite = request->suite;
    struct plan *plan = &run->manifest.plan;
    const struct verdict_streams streams = {.passes = stderr, .failures = stdout};
    FOR_EACH (build, plan->builds)
        fprintf(stderr, "Solvers are built by %s, with %s\n", build->compiler, build->flags);
    if ((suite->solutions && !suite->solutions->judge(plan, request->is_class, streams, error)) ||
        (request->is_class && !plan_revise(request, plan, stderr, error)))
        return false;
    run->roster = user_files_roster(&plan->files);
    if (request->is_class && plan->workloads.count == 0)
        return end_without_timing(run, error);
    run->manifest.machine = machine_describe();
    run->manifest.provenance = provenance_describe(suite, plan);
    return plan_prepare(suite, plan, contenders, stderr, error) &&
           tools_check(&run->manifest, contenders, stderr, error) &&
           verify_variants(contenders, streams, error) && open_folder(run, error) &&
           user_files_save(&plan->files, run->folder, error) &&
           manifest_write(path_join(run->folder, MANIFEST_FILE), &run->manifest, error);
}

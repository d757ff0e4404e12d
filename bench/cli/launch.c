#include "bench/cli/launch.h"

#include "bench/cli/judging.h"
#include "bench/measure/machine.h"
#include "bench/measure/probe.h"
#include "bench/measure/provenance.h"
#include "bench/plan/planner.h"
#include "bench/plan/prepare.h"
#include "bench/results/folder.h"
#include "bench/support/path.h"

/* The caller has looked at the folder to refuse early. Under the lock, the answer is sure. */
static bool open_folder(const struct run *run, struct error *error) {
    return folder_create(run->folder, error) && run_folder_lock(run->folder, error) &&
           run_folder_check_unused(run->folder, error) &&
           roster_save(&run->roster, run->folder, error);
}

static bool end_without_timing(const struct run *run, struct error *error) {
    judging_print_roster(stdout, &run->roster);
    return open_folder(run, error) &&
           failure(error, ERROR_FAILED, "no solution is right, so nothing was timed; see %s",
                   path_join(run->folder, ROSTER_FILE));
}

bool launch_run(struct run *run, const struct request *request, struct inputs *inputs,
                struct materials *materials, struct error *error) {
    struct plan *plan = &run->manifest.plan;
    const struct voices voices = {.passes = stderr, .failures = stdout};
    FOR_EACH (build, plan->builds)
        fprintf(stderr, "Solvers are built by %s, with %s\n", build->compiler, build->flags);
    if (!judging_run(&inputs->submissions, plan, voices, error) ||
        (request->is_class && !plan_revise(request, inputs, plan, stderr, error)))
        return false;
    run->roster = submissions_roster(&inputs->submissions);
    if (request->is_class && plan->workloads.count == 0)
        return end_without_timing(run, error);
    run->manifest.machine = machine_describe();
    run->manifest.provenance = provenance_describe(plan);
    bool ok = plan_prepare(plan, inputs, materials, stderr, error) &&
              probe_tools(&run->manifest, materials, stderr, error);
    for (size_t build = 0; ok && build < plan->builds.count; build++)
        ok = verify_variants(&materials->builds[build], voices, error);
    return ok && open_folder(run, error) && inputs_save(inputs, run->folder, error) &&
           manifest_write(path_join(run->folder, MANIFEST_FILE), &run->manifest, error);
}

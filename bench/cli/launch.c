#include "bench/cli/launch.h"

#include "bench/cli/verification_text.h"
#include "bench/measure/machine.h"
#include "bench/measure/provenance.h"
#include "bench/plan/prepare.h"
#include "bench/results/folder.h"
#include "bench/support/path.h"

bool launch_run(struct run *run, const struct inputs *inputs, struct materials *materials,
                struct error *error) {
    const struct plan *plan = &run->manifest.plan;
    const char *folder = run->folder;
    run->manifest.machine = machine_describe();
    bool ok = provenance_describe(plan, &run->manifest.provenance, error) &&
              plan_prepare(plan, inputs, materials, stderr, error);
    for (size_t build = 0; ok && build < plan->builds.count; build++)
        ok = verify_and_print(&materials->builds[build], stderr, error);
    /* The caller has looked at the folder to refuse early. Under the lock, the answer is sure. */
    return ok && folder_create(folder, error) && run_folder_lock(folder, error) &&
           run_folder_check_unused(folder, error) && inputs_save(inputs, folder, error) &&
           manifest_write(path_join(folder, MANIFEST_FILE), &run->manifest, error);
}

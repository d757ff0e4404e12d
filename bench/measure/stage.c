#include "bench/measure/stage.h"

#include "bench/measure/slice.h"

bool stage_open(struct stage *stage, const struct plan *plan, uint32_t round, struct error *error) {
    if (stage->round)
        return true;
    size_t most = 0;
    FOR_EACH (workload, plan->workloads) {
        const struct slice_shape shape = slice_shape_of(workload->size, plan->stretch);
        const size_t size = (size_t)workload->size,
                     cells = size * size * (shape.warm + shape.timed);
        most = cells > most ? cells : most;
    }
    if (!deck_open(&stage->deck, most, error))
        return false;
    stage->round = round;
    return true;
}

void stage_close(struct stage *stage) {
    FOR_EACH (member, stage->residents)
        host_stop(member->host);
    if (stage->round)
        deck_close(&stage->deck);
    *stage = (struct stage){0};
}

struct host *stage_resident(struct stage *stage, const struct module *module) {
    if (!crew_host(&stage->residents, module))
        PUSH(stage->residents,
             (struct crew_member){module, arena_allocate(1, sizeof(struct host))});
    return crew_host(&stage->residents, module);
}

#include "bench/plan/workloads.h"

#include <math.h>

#include "bench/support/arena.h"
#include "gen/family.h"

/* cachegrind runs some 40 times slower than the machine. */
enum { COUNTS_LEAST_SIZE = 100, COUNTS_ALL_VARIANTS_SIZE = 300, COUNTS_GREATEST_SIZE = 1000 };

static bool chooses_boards(const struct request *request) {
    return request->families.count || request->size_count || request->density_count;
}

static void add_workload(struct run *run, struct workload workload) {
    workload.states_expanded = workload.solvable_share = NAN;
    APPEND(run->workloads, run->workload_count, workload);
}

static bool add_generated(const struct request *request, const struct family *family, int32_t size,
                          double density, bool thinned, struct run *run, struct error *error) {
    if (size < family->least_size && !request->families.count)
        return true;
    if (!recipe_check(&(struct recipe){family, size, density, 0}, error))
        return false;
    add_workload(run, (struct workload){.puzzle = family->puzzle->name,
                                        .family = family->name,
                                        .size = size,
                                        .density = density,
                                        .sweep = density != family->density,
                                        .thinned = thinned && !request->variants.count});
    return true;
}

static bool add_family(const struct request *request, const struct family *family, struct run *run,
                       struct error *error) {
    const struct profile *profile = request->profile;
    const bool featured = strcmp(family->name, FEATURED_FAMILY) == 0;
    if (request->families.count ? !names_have(&request->families, family->name)
                                : !featured && (profile->featured_only || request->density_count))
        return true;
    const int32_t *sizes = request->size_count ? request->sizes : profile->sizes;
    const bool swept = request->density_count && family->density != 0;
    bool ok = true;
    for (size_t index = 0; request->size_count ? index < request->size_count : sizes[index];
         index++) {
        const bool thinned =
            !featured && !chooses_boards(request) && sizes[index] == profile->thin_size;
        for (size_t each = 0; ok && each < (swept ? request->density_count : 1); each++)
            ok = add_generated(request, family, sizes[index],
                               swept ? request->densities[each] : family->density, thinned, run,
                               error);
    }
    for (const int32_t *size = profile->sweep_sizes; featured && !chooses_boards(request) && *size;
         size++)
        for (const double *density = profile->sweep_densities; ok && *density != 0; density++)
            ok = add_generated(request, family, *size, *density, false, run, error);
    return ok;
}

static struct variant_set variants_for(const struct plan *plan, const struct workload *workload,
                                       enum measurement measurement, bool without_slow) {
    const struct run *run = &plan->run;
    struct variant_set set = {0};
    for (size_t index = 0; index < run->variant_count; index++) {
        const struct run_variant *variant = &run->variants[index];
        const enum role role = variant->role;
        if (strcmp(variant->puzzle, workload->puzzle) == 0 &&
            !(without_slow && role != ROLE_USER && plan->contenders[index].variant->slow) &&
            !(measurement != MEASURE_SOLVE && role == ROLE_CONTROL) &&
            !(measurement == MEASURE_PROCESS && role == ROLE_USER))
            APPEND(set.items, set.count, index);
    }
    return set;
}

/* Less is better: the featured family at its own density, at the largest size within the limit or
 * else the smallest beyond it. */
static int64_t distance_from_featured(const struct workload *workload, int32_t size_limit) {
    const int64_t other_kind =
        2 * (strcmp(workload->family, FEATURED_FAMILY) != 0) + workload->sweep;
    return other_kind * 4 * BOARD_MAX_SIZE + (workload->size <= size_limit
                                                  ? size_limit - workload->size
                                                  : BOARD_MAX_SIZE + workload->size);
}

static const struct workload *most_featured(const struct workload *first,
                                            const struct workload *end, int32_t size_limit) {
    const struct workload *best = first;
    for (const struct workload *workload = first; workload < end; workload++)
        if (distance_from_featured(workload, size_limit) < distance_from_featured(best, size_limit))
            best = workload;
    return best;
}

static void assign_variants(const struct request *request, const struct plan *plan,
                            struct workload *first) {
    const struct profile *profile = request->profile;
    const struct workload *end = plan->run.workloads + plan->run.workload_count;
    const bool asked = request->only != MEASURE_ALL;
    const bool everywhere = asked && (chooses_boards(request) || request->boards.count);
    const struct workload *for_process =
        most_featured(first, end, profile->process_size ? profile->process_size : BOARD_MAX_SIZE);
    const struct workload *for_counts =
        most_featured(first, end, profile->counts_size ? profile->counts_size : COUNTS_LEAST_SIZE);

    for (struct workload *workload = first; workload < end; workload++) {
        const int32_t size = workload->size;
        const bool chosen_for_counts = everywhere || workload == for_counts;
        const bool wanted[MEASUREMENT_KINDS] = {
            [MEASURE_SOLVE] = true,
            [MEASURE_PROCESS] =
                everywhere || (workload == for_process && (asked || profile->process_size)),
            [MEASURE_COUNTS] = (chosen_for_counts && (asked || (profile->counts_size &&
                                                                size <= COUNTS_GREATEST_SIZE))) ||
                               (!workload->sweep && size >= COUNTS_LEAST_SIZE &&
                                size <= profile->counts_everywhere_size)};
        const bool light = workload->thinned || (workload->sweep && !request->density_count);
        const bool light_counts = !chosen_for_counts && size > COUNTS_ALL_VARIANTS_SIZE;
        for (enum measurement measurement = 0; measurement < MEASUREMENT_KINDS; measurement++)
            if (wanted[measurement] && (!asked || request->only == measurement))
                workload->planned[measurement] =
                    variants_for(plan, workload, measurement,
                                 !request->variants.count &&
                                     (light || (measurement == MEASURE_COUNTS && light_counts)));
    }
}

bool workloads_add(const struct request *request, const struct inputs *inputs,
                   const struct puzzle *puzzle, struct plan *plan, struct error *error) {
    struct run *run = &plan->run;
    const size_t first = run->workload_count;
    for (const struct family *family = families; family->name; family++)
        if (family->puzzle == puzzle && (!request->boards.count || chooses_boards(request)) &&
            !add_family(request, family, run, error))
            return false;
    for (size_t index = 0; index < inputs->boards_count; index++) {
        const struct user_boards *boards = &inputs->boards[index];
        if (boards->puzzle == puzzle)
            add_workload(run, (struct workload){.puzzle = puzzle->name,
                                                .family = boards->name,
                                                .size = boards->size,
                                                .file = boards->file,
                                                .boards = boards->count});
    }
    if (run->workload_count > first)
        assign_variants(request, plan, &run->workloads[first]);
    return true;
}

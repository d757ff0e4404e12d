#include "bench/harness/plan/workloads.h"

#include <math.h>

/* cachegrind runs some 40 times slower, so larger inputs are counted only on request. */
enum { COUNTS_MOST_BYTES = 4000000 };

struct planning {
    const struct request *request;
    const struct problem *problem;
    struct plan *plan;
};

static bool is_featured(const char *family) {
    return strcmp(family, FEATURED_FAMILY) == 0;
}

static bool covers(const struct profile_row *row, const char *family) {
    return row->families == FAMILIES_ALL ||
           (row->families == FAMILIES_FEATURED) == is_featured(family);
}

static bool is_timing_row(const struct profile_row *row, const char *family) {
    return row->measurement == MEASURE_SOLVE && !row->densities && covers(row, family);
}

static struct indices variants_for(const struct planning *planning, enum measurement measurement,
                                   enum profile_variants choice) {
    struct indices set = {0};
    FOR_EACH (variant, planning->plan->variants) {
        const struct role_traits *traits = &roles[variant->role];
        const struct problem_variant *built_in =
            problem_variant_named(planning->problem, variant->name);
        const bool left_out = choice == VARIANTS_FAST && !planning->request->variants.count &&
                              built_in && built_in->slow &&
                              !plan_is_baseline(planning->plan, variant->name);
        /* The counts of a runtime would be those of its compiler and its collector too. */
        const bool only_timed = traits->only_timed || variant->runtime;
        if (strcmp(variant->problem, planning->problem->name) == 0 && !left_out &&
            !(measurement != MEASURE_SOLVE && only_timed) &&
            !(measurement == MEASURE_PROCESS && traits->solution))
            PUSH(set, (size_t)(variant - planning->plan->variants.items));
    }
    return set;
}

/* Inputs that the user chose get every variant. */
static bool add_workload(const struct planning *planning, const struct profile_row *row,
                         struct workload workload, struct error *error) {
    const struct request *request = planning->request;
    const enum profile_variants choice =
        request_chooses_workloads(request) || workload.file ? VARIANTS_ALL : row->variants;
    const struct indices timed = variants_for(planning, MEASURE_SOLVE, choice);
    workload.every = row->every && !request->rounds ? row->every : 1;
    workload.problem = planning->problem->name;
    workload.thinned = choice == VARIANTS_FAST && !row->densities && !request->variants.count;
    const int32_t builds_size = request->builds.count ? 0 : request->profile->builds_size;
    const bool in_all_builds = !builds_size || workload_remoteness(&workload, builds_size) == 0;
    for (size_t build = 0; build < (in_all_builds ? planning->plan->builds.count : 1); build++)
        PUSH(workload.builds, build);
    if (request_measures(request, MEASURE_SOLVE)) {
        workload.planned[MEASURE_SOLVE] = timed;
        workload.seconds = row->milliseconds * (double)(timed.count * workload.builds.count) / 1000;
    }
    if (!planning->problem->methods->size_up(planning->problem, &workload, error))
        return false;
    PUSH(planning->plan->workloads, workload);
    return true;
}

/* Returns the family, or the featured one if the profile has no timing row for it. */
static const char *timed_like(const struct profile *profile, const char *family) {
    for (const struct profile_row *row = profile->rows; row->sizes[0]; row++)
        if (is_timing_row(row, family))
            return family;
    return FEATURED_FAMILY;
}

static const struct profile_row *nearest_row(const struct profile *profile, const char *family,
                                             int64_t size) {
    const struct profile_row *nearest = profile->rows;
    double least = INFINITY;
    for (const struct profile_row *row = profile->rows; row->sizes[0]; row++)
        for (const int32_t *own = row->sizes; *own; own++) {
            const double distance = fabs(log((double)*own / (double)size));
            if (is_timing_row(row, timed_like(profile, family)) && distance < least) {
                nearest = row;
                least = distance;
            }
        }
    return nearest;
}

static bool add_drawn(const struct planning *planning, const struct profile_row *row,
                      const struct problem_family *family, int64_t size, double density,
                      struct error *error) {
    struct workload workload = problem_workload(planning->problem, family, size);
    workload.density = density;
    workload.sweep = density != family->density;
    return (size < family->least_size && !planning->request->families.count) ||
           add_workload(planning, row, workload, error);
}

static struct numbers sizes_of(const struct profile *profile, const char *family) {
    struct numbers sizes = {0};
    for (const struct profile_row *row = profile->rows; row->sizes[0]; row++)
        for (const int32_t *size = row->sizes; *size && is_timing_row(row, family); size++)
            PUSH(sizes, *size);
    return sizes;
}

static bool add_family(const struct planning *planning, const struct problem_family *family,
                       struct error *error) {
    const struct request *request = planning->request;
    const struct profile *profile = request->profile;
    const char *like = timed_like(profile, family->name);
    if (request->families.count
            ? !names_have(&request->families, family->name)
            : !is_featured(family->name) && (is_featured(like) || request->densities.count))
        return true;
    if (family->path)
        return add_drawn(planning, nearest_row(profile, like, family->size), family, family->size,
                         0, error);
    const struct numbers sizes = request->sizes.count             ? request->sizes
                                 : planning->problem->sizes.count ? planning->problem->sizes
                                                                  : sizes_of(profile, like);
    struct numbers densities = {0};
    PUSH(densities, family->density);
    if (request->densities.count && family->density != 0)
        densities = request->densities;
    FOR_EACH (size, sizes)
        FOR_EACH (density, densities)
            if (!add_drawn(planning, nearest_row(profile, like, (int64_t)*size), family,
                           (int64_t)*size, *density, error))
                return false;
    return true;
}

static bool add_sweeps(const struct planning *planning, const struct problem_family *family,
                       struct error *error) {
    for (const struct profile_row *row = planning->request->profile->rows; row->sizes[0]; row++)
        for (const int32_t *size = row->sizes; *size && row->densities && covers(row, family->name);
             size++)
            for (const double *density = row->densities; *density != 0; density++)
                if (!add_drawn(planning, row, family, *size, *density, error))
                    return false;
    return true;
}

/* A workload for each size in the file. */
static bool add_file(const struct planning *planning, const struct input_file *file,
                     struct error *error) {
    struct indices sizes = {0};
    FOR_EACH (input, file->inputs) {
        if (indices_have(&sizes, (size_t)input->size))
            continue;
        PUSH(sizes, (size_t)input->size);
        if (!add_workload(planning,
                          nearest_row(planning->request->profile, FEATURED_FAMILY, input->size),
                          (struct workload){
                              .family = file->name, .size = input->size, .file = file->file.copy},
                          error))
            return false;
    }
    return true;
}

static void apply_row(const struct planning *planning, const struct profile_row *row,
                      struct workload *first, const struct workload *end) {
    const struct request *request = planning->request;
    const bool asked = request->only == row->measurement;
    const struct workload *nearest = first;
    for (const struct workload *workload = first; workload < end; workload++)
        if (workload_remoteness(workload, row->sizes[0]) <
            workload_remoteness(nearest, row->sizes[0]))
            nearest = workload;
    for (struct workload *workload = first; workload < end; workload++) {
        bool picked = false;
        if (row->families == FAMILIES_FEATURED)
            picked = asked ? workload == nearest || request_chooses_workloads(request) ||
                                 request->input_files.count
                           : workload == nearest && (row->measurement != MEASURE_COUNTS ||
                                                     workload->bytes <= COUNTS_MOST_BYTES);
        for (const int32_t *size = row->sizes; *size && row->families != FAMILIES_FEATURED; size++)
            picked |= *size == workload->size && !workload->sweep && covers(row, workload->family);
        if (picked && !workload->planned[row->measurement].count)
            workload->planned[row->measurement] =
                variants_for(planning, row->measurement, row->variants);
    }
}

/* If --only asks for a measurement that the profile lacks, the default profile's rows are used. */
static void add_measurement(const struct planning *planning, enum measurement measurement,
                            size_t first, struct error *error) {
    const struct request *request = planning->request;
    struct workload *workloads = planning->plan->workloads.items;
    const struct profile *profiles[] = {
        request->profile, profile_find(request->suite->profiles, PROFILE_DEFAULT, error)};
    bool found = false;
    for (size_t each = 0; !found && each < (request->only == measurement ? 2U : 1U); each++)
        for (const struct profile_row *row = profiles[each]->rows; row->sizes[0]; row++)
            if (row->measurement == measurement) {
                apply_row(planning, row, workloads + first,
                          workloads + planning->plan->workloads.count);
                found = true;
            }
}

bool workloads_add(const struct request *request, const struct problem *problem, struct plan *plan,
                   struct error *error) {
    const struct planning planning = {request, problem, plan};
    const size_t first = plan->workloads.count;
    const bool chosen = request_chooses_workloads(request);
    FOR_EACH (family, problem->families)
        if ((chosen || !request->input_files.count) &&
            !(add_family(&planning, family, error) &&
              (chosen || add_sweeps(&planning, family, error))))
            return false;
    FOR_EACH (file, plan->input_files)
        if (file->problem == problem && !add_file(&planning, file, error))
            return false;
    /* hyperfine can run only the program's own build, and valgrind cannot run every other. */
    const bool own = !plan->builds.items->command;
    for (enum measurement other = MEASURE_PROCESS; other < MEASUREMENT_KINDS; other++)
        if (plan->workloads.count > first &&
            (own ? request_measures(request, other) : request->only == other))
            add_measurement(&planning, other, first, error);
    return true;
}

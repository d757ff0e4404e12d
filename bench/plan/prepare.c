#include "bench/plan/prepare.h"

#include "bench/contender/variants.h"
#include "bench/measure/machine.h"
#include "bench/measure/pool.h"
#include "bench/measure/slice.h"
#include "bench/plan/builds.h"
#include "solvers/oracle.h"
#include "solvers/registry.h"

static const struct input *find_input(const struct inputs *inputs, const char *file,
                                      struct error *error) {
    FOR_EACH (input, *inputs)
        if (strcmp(input->file, file) == 0)
            return input;
    error_set(error, ERROR_INPUT, "the plan has no input '%s'", file);
    return NULL;
}

/* In the order of the plan's variants. */
static bool compile_solutions(const struct plan *plan, const struct inputs *inputs,
                              const struct toolchain *toolchain, struct contenders *compiled,
                              struct error *error) {
    struct solutions solutions = {0};
    FOR_EACH (row, plan->variants) {
        if (!row->file)
            continue;
        const struct input *input = find_input(inputs, row->file, error);
        if (!input)
            return false;
        PUSH(solutions, *input->solution);
    }
    return solutions_compile(&solutions, toolchain, LAYOUT_COUNT, compiled, error);
}

static bool find_variant(const struct plan_variant *row, const struct module *module,
                         struct contender *contender, struct error *error) {
    const struct puzzle *puzzle = puzzle_find(row->problem, error);
    const struct variant *variant = puzzle ? variant_named(puzzle, row->name) : NULL;
    if (!variant)
        return failure(error, ERROR_INPUT, "this program has no variant '%s'", row->name);
    *contender = contender_of_variant(puzzle, variant, module);
    return true;
}

static bool prepare_build(const struct plan *plan, const struct plan_build *build,
                          const struct inputs *inputs, struct contenders *contenders, FILE *log,
                          struct error *error) {
    struct toolchain toolchain;
    struct contenders solutions = {0};
    if (!build_toolchain(build, &toolchain, error))
        return false;
    /* Against a commit, the program's own side is compiled alike, from the sources as they are. */
    const bool from_source = build->command || plan->builds.items->commit;
    if (from_source)
        fprintf(log, "Preparing %s\n", *build->name ? build->name : "the working tree");
    const struct module *variants =
        from_source ? variants_compile(&toolchain, build->commit, error) : variants_built_in(error);
    if (!variants || !compile_solutions(plan, inputs, &toolchain, &solutions, error))
        return *build->name && failure_within(error, "the build '%s'", build->name);
    const struct contender *solution = solutions.items;
    FOR_EACH (row, plan->variants) {
        struct contender contender;
        if (row->file && solution)
            contender = *solution++;
        else if (!find_variant(row, variants, &contender, error))
            return false;
        contender.name = row->name;
        contender.build = build->name;
        PUSH(*contenders, contender);
    }
    return true;
}

/* This process holds the deck, one more board, the oracle's search and a file's boards. Each host
 * holds a batch of inputs, and the heap of its hungriest contender. */
static uint64_t bytes_per_cell(const struct plan *plan, struct plan_step step,
                               const struct materials *materials) {
    const struct workload *workload = &plan->workloads.items[step.workload];
    const struct slice_shape shape = slice_shape_of(workload->size, plan->stretch);
    const uint64_t surveyed = pool_survey_size(workload->size);
    const bool timing = step.measurement == MEASURE_SOLVE;
    const uint64_t dealt = timing ? shape.warm + shape.timed : surveyed + 1;
    const uint64_t loaded = timing ? shape.batch : surveyed;
    const struct entries entries = plan_entries(plan, step);
    uint64_t bytes = sizeof(int32_t) * (dealt + 1 + materials->boards[step.workload].count);
    FOR_EACH (entry, entries) {
        const struct contender *contender = &materials->builds[entry->build].items[entry->variant];
        bool hungriest = true;
        FOR_EACH (other, entries) {
            const struct contender *rival = &materials->builds[other->build].items[other->variant];
            hungriest &= rival->module != contender->module ||
                         rival->bytes_per_cell < contender->bytes_per_cell ||
                         (rival->bytes_per_cell == contender->bytes_per_cell && other >= entry);
        }
        bytes += hungriest ? sizeof(int32_t) * loaded + contender->bytes_per_cell : 0;
        bytes += entry == entries.items ? oracle_bytes_per_cell(contender->puzzle) : 0;
    }
    return bytes;
}

/* What the runtimes of other languages hold, whatever the board: about what a JVM takes. */
static uint64_t runtime_bytes(const struct plan *plan, const struct materials *materials) {
    uint64_t bytes = 0;
    for (size_t build = 0; build < plan->builds.count; build++)
        FOR_EACH (contender, materials->builds[build])
            bytes += contender->module->runtime ? UINT64_C(96) << 20 : 0;
    return bytes;
}

static bool check_memory(const struct plan *plan, const struct materials *materials,
                         struct error *error) {
    const uint64_t usable = machine_usable_bytes();
    const struct plan_steps steps = plan_steps(plan);
    FOR_EACH (step, steps) {
        const struct workload *workload = &plan->workloads.items[step->workload];
        const uint64_t cells = (uint64_t)workload->size * (uint64_t)workload->size;
        const uint64_t needed = step->round > 1 ? 0
                                                : cells * bytes_per_cell(plan, *step, materials) +
                                                      runtime_bytes(plan, materials);
        if (needed > usable)
            return failure(error, ERROR_INPUT,
                           "%s needs %zu MiB of memory, and there are %zu MiB; choose a smaller "
                           "size or fewer solvers",
                           workload_title(workload), (size_t)(needed >> 20),
                           (size_t)(usable >> 20));
    }
    return true;
}

static bool find_boards(const struct workload *workload, const struct inputs *inputs,
                        struct boards *boards, struct error *error) {
    const struct input *input = find_input(inputs, workload->file, error);
    if (!input)
        return false;
    FOR_EACH (board, input->boards)
        if (board->size == workload->size)
            PUSH(*boards, *board);
    return true;
}

bool plan_prepare(const struct plan *plan, const struct inputs *inputs, struct materials *materials,
                  FILE *log, struct error *error) {
    *materials = (struct materials){arena_allocate(plan->builds.count, sizeof(struct contenders)),
                                    arena_allocate(plan->workloads.count, sizeof(struct boards))};
    for (size_t build = 0; build < plan->builds.count; build++)
        if (!prepare_build(plan, &plan->builds.items[build], inputs, &materials->builds[build], log,
                           error))
            return false;
    for (size_t index = 0; index < plan->workloads.count; index++)
        if (plan->workloads.items[index].file &&
            !find_boards(&plan->workloads.items[index], inputs, &materials->boards[index], error))
            return false;
    return check_memory(plan, materials, error);
}

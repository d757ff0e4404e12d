/* The puzzles' variants as one side of `ab --ref` has them. The side's own Makefile compiles them,
 * so that a change of the flags counts like any other. */
#include "bench/puzzles/puzzle.h"

#include <stdlib.h>

#include "bench/harness/support/child.h"
#include "bench/harness/support/path.h"
#include "bench/puzzles/code_digest.h"

enum { LISTING_SECONDS = 10 };

struct side {
    const struct tree *tree;
    const char *top;
    struct names objects; /* of the solvers */
    struct program *program;
};

/* Caches the sides that have been built without the sanitizer. */
static VECTOR(struct side) sides;

static const struct side *find_side(const struct tree *tree) {
    FOR_EACH (side, sides)
        if (side->tree == tree)
            return side;
    return NULL;
}

/* Gives the flags that the Makefile chose, or NULL. */
static const char *make_objects(struct side *side, const struct toolchain *toolchain,
                                struct error *error) {
    const char *rules = path_of_data("adapters/objects.mk", error);
    const char *const arguments[] = {
        "make",
        "-s",
        text_format("-j%d", CPU_COUNT(child_allowed_cores())),
        "-f",
        "Makefile",
        "-f",
        rules,
        "solver-objects",
        toolchain->sanitized ? "OUT=build/sanitized-side" : "OUT=build/side",
        toolchain->sanitized ? text_format("CFLAGS=%s", toolchain->flags) : NULL,
        NULL};
    const struct child make = {.arguments = arguments,
                               .folder = side->top,
                               .tree = side->tree,
                               .settings = {text_format("CC=%s", toolchain->cc)}};
    struct child_result result;
    if (!rules || !child_try(&make, &result, error))
        return NULL;
    const struct names lines = names_split(result.output, "\n");
    if (!result.succeeded || !lines.items) {
        error_set(error, ERROR_INPUT, "make %s%s", result.ending, child_last_lines(result.errors));
        return NULL;
    }
    for (size_t index = 1; index < lines.count; index++)
        PUSH(side->objects, path_join(side->top, lines.items[index]));
    return path_free_words(lines.items[0]);
}

/* The solvers' objects, and that of one of our own files, which is compiled with their headers. */
static bool objects_with(const struct side *side, const struct toolchain *toolchain,
                         const char *name, struct names *objects, struct error *error) {
    const char *path = path_of_data(name, error);
    struct sources sources = {0};
    if (!path)
        return false;
    PUSH(sources, puzzle_source(side->top, path));
    names_append(objects, side->objects);
    return sources_compile(toolchain, &sources, objects, error);
}

const struct program *side_program(const struct toolchain *toolchain, struct error *error) {
    if (!toolchain->sanitized && find_side(toolchain->tree))
        return find_side(toolchain->tree)->program;
    const char *solvers = path_of_data("solvers", error);
    if (!solvers)
        return NULL;
    struct side side = {toolchain->tree,
                        .top = tree_redirect(toolchain->tree, path_folder(solvers))};
    if (strcmp(side.top, path_folder(solvers)) == 0) {
        error_set(error, ERROR_INPUT,
                  "this snakebench was not built in the repository; name your code with --problem");
        return NULL;
    }
    struct names objects = {0};
    const char *flags = make_objects(&side, toolchain, error);
    if (!flags || !objects_with(&side, toolchain, "adapters/variants.c", &objects, error) ||
        !(side.program = program_link(toolchain, false, objects, error)))
        return NULL;
    side.program->flags = flags;
    if (!toolchain->sanitized)
        PUSH(sides, side);
    return side.program;
}

/* Only a revision's own registry knows its variants, so a small program asks it. */
bool side_list_code(const struct suite *suite, const struct program *program,
                    struct variant_codes *codes, struct error *error) {
    (void)suite;
    const struct side *side = find_side(program->tree);
    const struct toolchain own = toolchain_own();
    struct compilation lister = {own.cc, own.flags,
                                 .output = text_format("%s-lister", program->file)};
    const char *const arguments[] = {lister.output, NULL};
    struct child_result result;
    if (!objects_with(side, &own, "adapters/list_variants.c", &lister.files, error) ||
        !toolchain_run_one(lister, error) ||
        !child_run(&(struct child){.arguments = arguments, .limits.seconds = LISTING_SECONDS},
                   &result, error))
        return false;
    struct elf_files objects = {0};
    FOR_EACH (object, side->objects)
        PUSH(objects, elf_read(*object));
    const struct elf_file listing = elf_read(lister.output);
    const struct names lines = names_split(result.output, "\n");
    for (size_t at = 0; at + 2 < lines.count; at += 3) {
        const int64_t distance = strtoll(lines.items[at + 2], NULL, 10);
        PUSH(*codes, (struct variant_code){lines.items[at], lines.items[at + 1],
                                           code_digest_of_function(&objects, &listing, distance)});
    }
    return true;
}

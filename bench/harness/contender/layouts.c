#include "bench/harness/contender/layouts.h"

#include "bench/harness/contender/host.h"
#include "bench/harness/contender/toolchain.h"
#include "bench/harness/support/child.h"
#include "bench/harness/support/path.h"
#include "bench/harness/support/scratch.h"
#include "bench/harness/support/shuffle.h"

enum { LINE_BYTES = 64, PAGE_LINES = PAGE_BYTES / LINE_BYTES };
enum { COARSE_PADDING = 256 }; /* as in padding.S */

/* A third of a page is 010101... in binary, so layouts that far apart have both values of every bit
 * of an address, wherever a function lies in its object. It is also 16 modulo 64. */
enum { LAYOUT_STRIDE = 1360 };

/* In cache lines. It is odd and near 0.618 of a page, so its multiples spread evenly over one. */
enum { SET_STRIDE = 39 };

static uint32_t set_count_of(uint32_t rounds) {
    const uint32_t sets = (rounds + LAYOUT_COUNT - 1) / LAYOUT_COUNT;
    return sets < PAGE_LINES ? sets : PAGE_LINES;
}

/* Each object file goes through its offsets in its own order, so that their distances vary too. */
uint32_t layout_offset(uint64_t seed, size_t object, uint32_t set, uint32_t set_count,
                       uint32_t layout) {
    struct random random = random_stream(seed, ~(uint64_t)object);
    const uint32_t first = (uint32_t)(random_next(&random) % PAGE_LINES);
    uint32_t steps[PAGE_LINES] = {0};
    struct {
        uint32_t *items;
        size_t count;
    } order = {steps, set_count};
    for (uint32_t step = 0; step < set_count; step++)
        steps[step] = step;
    SHUFFLE(order, 0, &random);
    return ((first + SET_STRIDE * steps[set]) * LINE_BYTES + layout * LAYOUT_STRIDE) % PAGE_BYTES;
}

/* Any offset is made of two installed objects, so nothing has to be assembled. */
static void add_padding(const char *folder, uint32_t offset, struct names *files) {
    const uint32_t rest = offset % COARSE_PADDING;
    PUSH(*files, text_format("%s/padding-%u.o", folder, offset - rest));
    if (rest)
        PUSH(*files, text_format("%s/padding-%u.o", folder, rest));
}

/* All programs get the same offsets, so code that two of them share is equally lucky in both. */
static void plan_links(struct program *program, const char *paddings, uint64_t seed, uint32_t sets,
                       struct compilations *links) {
    const struct compilation *plain = program->link;
    for (uint32_t index = 0; index < sets * LAYOUT_COUNT; index++) {
        struct compilation link = {
            .command = plain->command,
            .tree = plain->tree,
            .options = text_format("%s -Wl,-S,--no-gc-sections", plain->options),
            .output = text_format("%s/layout-%zu", folder_scratch(NULL), links->count)};
        size_t objects = 0;
        FOR_EACH (file, plain->files) {
            if (path_has_extension(*file, " .o .a "))
                add_padding(paddings,
                            layout_offset(seed, objects++, index / LAYOUT_COUNT, sets,
                                          index % LAYOUT_COUNT),
                            &link.files);
            PUSH(link.files, *file);
        }
        PUSH(program->layouts, link.output);
        PUSH(*links, link);
    }
}

bool layouts_link(struct contenders *contenders, uint64_t seed, uint32_t rounds,
                  struct error *error) {
    const char *paddings = path_installed("lib/snakebench", error);
    if (!paddings || !folder_scratch(error) || !scratch_check_runnable(error) ||
        !path_of_library(HEAP_METER_FILE, error))
        return false;
    struct compilations links = {0};
    FOR_EACH_MUTABLE (first, *contenders) {
        const struct program *plain = first->program;
        if (!plain->link)
            continue;
        struct program *moved = arena_allocate(1, sizeof *moved);
        *moved = *plain;
        if (*child_version(strtok(text_format("%s", plain->link->command), " "))) {
            plan_links(moved, paddings, seed, set_count_of(rounds), &links);
            moved->file = moved->layouts.items[0]; /* a rebuild cannot replace this copy */
        }
        moved->link = NULL;
        FOR_EACH_MUTABLE (contender, *contenders)
            if (contender->program == plain)
                contender->program = moved;
    }
    return toolchain_run(&links, error);
}

const char *layout_file(const struct contender *contender, uint32_t layout) {
    const struct names *layouts = &contender->program->layouts;
    layout += contender->role == ROLE_CONTROL ? LAYOUT_COUNT : 0;
    return layouts->count ? layouts->items[layout % layouts->count] : contender->program->file;
}

/* Bit masks. Bit i of `alignments` is set if a function started 16i bytes into a cache line, and
 * bit i of `lines` if it started in line i of a page. */
struct places {
    uint64_t alignments, lines;
};

static bool find_places(const struct contenders *contenders, uint32_t layout, struct places *places,
                        struct error *error) {
    struct shared_buffer buffer = {0};
    struct host host = {.buffer = &buffer};
    bool ok = shared_buffer_reserve(&buffer, 0, error);
    for (size_t index = 0; ok && index < contenders->count; index++) {
        const struct contender *contender = &contenders->items[index];
        struct outcome outcome = {0};
        if (contender->program->runtime || roles[contender->role].unranked)
            continue;
        if (contender->program != host.program)
            host_stop(&host);
        host.program = contender->program;
        host.file = layout_file(contender, layout);
        ok = host_ask(&host, contender, (struct question){0}, &outcome, error);
        places[index].alignments |= UINT64_C(1) << outcome.reply.address % LINE_BYTES / LAYOUT_STEP;
        places[index].lines |= UINT64_C(1) << outcome.reply.address % PAGE_BYTES / LINE_BYTES;
    }
    host_stop(&host);
    shared_buffer_close(&buffer);
    return ok;
}

bool layouts_check(const struct contenders *contenders, struct names *warnings,
                   struct error *error) {
    struct places *places = arena_allocate(contenders->count, sizeof *places);
    for (uint32_t layout = 0; layout < LAYOUT_COUNT; layout++)
        if (!find_places(contenders, layout, places, error))
            return false;
    size_t asked = 0, aligned = 0, fixed = 0;
    for (size_t index = 0; index < contenders->count; index++) {
        const struct contender *contender = &contenders->items[index];
        asked += places[index].lines != 0;
        aligned +=
            places[index].lines && __builtin_popcountll(places[index].alignments) < LAYOUT_COUNT;
        fixed += __builtin_popcountll(places[index].lines) == 1;
        if (index + 1 < contenders->count && contender[1].build == contender->build)
            continue;
        const char *share = text_format("of %zu %ss%s%s", asked, contender->problem->terms.variant,
                                        *contender->build ? " built with " : "", contender->build);
        if (fixed)
            PUSH(*warnings,
                 text_format(
                     "The code of %zu %s could not be moved, as with -flto or without a compiler "
                     "to link it. The intervals do not cover the luck of its address.",
                     fixed, share));
        if (aligned > fixed)
            PUSH(*warnings,
                 text_format(
                     "The compiler or its flags fix the alignment of %zu %s: that code moves over "
                     "a page, but gets fewer than four places within a 64-byte line.",
                     aligned - fixed, share));
        asked = aligned = fixed = 0;
    }
    return true;
}

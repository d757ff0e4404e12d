#include "bench/harness/explain/listing.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

#include "bench/harness/report/words.h"
#include "bench/harness/support/child.h"

/* An instruction is hot if it runs at least this share as often as the hottest one. */
static const double LEAST_SHARE = 0.05;

/* The instructions are sorted by address, so those of one function are adjacent. */
static struct instructions hottest_function(const struct instructions *all) {
    struct instructions best = {0};
    double most = 0;
    for (size_t first = 0, end = 0; first < all->count; first = end) {
        double runs = 0;
        for (;
             end < all->count && strcmp(all->items[end].function, all->items[first].function) == 0;
             end++)
            runs += all->items[end].runs;
        if (runs > most) {
            most = runs;
            best = (struct instructions){.items = all->items + first, .count = end - first};
        }
    }
    return best;
}

/* All that ran from the first hot instruction to the last. */
static struct instructions hot_loop(struct instructions loop) {
    double most = 0;
    FOR_EACH (instruction, loop)
        most = fmax(most, instruction->runs);
    for (; loop.count && loop.items->runs < LEAST_SHARE * most; loop.count--)
        loop.items++;
    while (loop.count && loop.items[loop.count - 1].runs < LEAST_SHARE * most)
        loop.count--;
    return loop;
}

/* Returns the instruction's text without the symbol or comment that objdump appends. */
static const char *operation_of(char *text) {
    text += strspn(text, ":\t ");
    const char *const remarks[] = {" <", " # ", "//"};
    for (size_t index = 0; index < COUNT_OF(remarks); index++) {
        char *remark = strstr(text, remarks[index]);
        if (remark)
            *remark = '\0';
    }
    return names_join(names_split(text, " \t"), " ");
}

static void put_table(const struct page *page, const struct instructions *hot, char *dump) {
    struct table table = {.alignment = "rlrc"};
    TABLE_ADD(table, .cells = {"runs", "place", "address", "instruction"});
    const struct instruction *next = hot->items;
    bool skipped = false;
    for (char *line; next < hot->items + hot->count && (line = strsep(&dump, "\n"));) {
        char *rest = NULL;
        const uint64_t address = strtoull(line, &rest, 16);
        if (*rest != ':' || rest == line)
            continue;
        if (address != next->address) {
            skipped = true;
            continue;
        }
        if (skipped)
            TABLE_ADD(table, .cells = {[3] = "..."});
        skipped = false;
        TABLE_ADD(
            table,
            .cells = {words_cost(next->runs),
                      next->line ? text_format("%s:%u", words_short(next->file), next->line) : "",
                      text_format("%" PRIx64, address), operation_of(rest)});
        next++;
    }
    page_table(page, &table);
}

bool assembly_put(const struct page *page, const struct trace *trace, struct error *error) {
    const struct instructions hot = hot_loop(hottest_function(&trace->instructions));
    if (hot.count == 0)
        return failure(error, ERROR_FAILED, "valgrind counted no instruction of %s",
                       trace->contender->name);
    enum { LONGEST_INSTRUCTION = 16 };
    const char *const arguments[] = {
        "objdump",
        "--disassemble",
        "--no-show-raw-insn",
        text_format("--start-address=%" PRIu64, hot.items->address),
        text_format("--stop-address=%" PRIu64,
                    hot.items[hot.count - 1].address + LONGEST_INSTRUCTION),
        trace->contender->program->file,
        NULL};
    struct child_result result;
    if (!child_run(&(struct child){.arguments = arguments}, &result, error))
        return false;
    double runs = 0;
    FOR_EACH (instruction, hot)
        runs += instruction->runs;
    page_format(page,
                "The hot loop of %s, in %s, has %.0f%% of its instructions. Runs are "
                "per %s, and ... stands for code that never ran.",
                trace->contender->name, hot.items->function,
                100 * runs / trace->totals[COUNT_INSTRUCTIONS],
                trace->contender->problem->terms.unit);
    put_table(page, &hot, text_format("%s", result.output));
    return true;
}

/* Each variant counts in a table of 32 MB that it keeps. A program takes the page faults of such a
 * table once, so they are no cost of a call. */
#include "work.h"
#include <stdlib.h>
#include <string.h>
enum { SLOTS = 1 << 23 };
static uint32_t in_static[SLOTS], *from_constructor, *on_first_use;
__attribute__((constructor)) static void start(void) {
    from_constructor = memset(malloc(sizeof in_static), 1, sizeof in_static);
}
static int64_t count(uint32_t *table, const snakebench_task *t) {
    const uint32_t *keys = t->input;
    for (int64_t i = 0; i < t->size; i++)
        table[keys[i] % SLOTS]++;
    __asm__ volatile("" : : "r"(table) : "memory");
    return 0;
}
static int64_t by_static(snakebench_task *t) {
    return count(in_static, t);
}
static int64_t by_constructor(snakebench_task *t) {
    return count(from_constructor, t);
}
static int64_t lazily(snakebench_task *t) {
    on_first_use = on_first_use ? on_first_use : calloc(1, sizeof in_static);
    return count(on_first_use, t);
}
SNAKEBENCH_PROBLEM = {
    .sizes = {100},
    .families = {{"any", draw}},
    .variants = {{"static", by_static}, {"constructor", by_constructor}, {"lazy", lazily}}};

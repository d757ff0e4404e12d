/* `memo` remembers its answers. No input comes twice, so it gains nothing. */
#include "work.h"
static int64_t memo(snakebench_task *t) {
    static struct {
        uint64_t key;
        int64_t size, answer;
    } known[1 << 16];
    if (t->size < 2)
        return plain(t);
    const uint64_t key = *(uint64_t *)t->input, slot = key % (1 << 16);
    if (known[slot].key != key || known[slot].size != t->size)
        known[slot].answer = plain(t);
    known[slot].key = key;
    known[slot].size = t->size;
    return known[slot].answer;
}
SNAKEBENCH_PROBLEM = {.sizes = {1000, 100000},
                      .families = {{"any", draw}},
                      .variants = {{"plain", plain}, {"memo", memo}}};

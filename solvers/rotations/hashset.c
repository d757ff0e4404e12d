/* The textbook search with a hash set of visited states, as scripting-language solutions have.
 * The set probes linearly, and doubles when it is half full. */
#include "solvers/rotations/textbook.h"

enum { FIRST_BITS = 6 };

struct set {
    uint32_t *slots; /* a state plus one, or 0 */
    uint32_t bits;
    size_t count;
    bool out_of_memory;
};

static inline uint32_t *find_slot(const struct set *set, uint32_t key) {
    const size_t mask = ((size_t)1 << set->bits) - 1;
    size_t index = (size_t)((key * UINT64_C(0x9e3779b97f4a7c15)) >> (64 - set->bits));
    while (set->slots[index] && set->slots[index] != key)
        index = (index + 1) & mask;
    return &set->slots[index];
}

static void grow(struct set *set) {
    const size_t capacity = (size_t)1 << set->bits;
    const struct set larger = {.slots = calloc(2 * capacity, sizeof *larger.slots),
                               .bits = set->bits + 1,
                               .count = set->count};
    if (!larger.slots) {
        set->out_of_memory = true;
        return;
    }
    for (size_t index = 0; index < capacity; index++)
        if (set->slots[index])
            *find_slot(&larger, set->slots[index]) = set->slots[index];
    free(set->slots);
    *set = larger;
}

static inline bool visit_hashed(void *visited, uint32_t state) {
    struct set *set = visited;
    uint32_t *slot = find_slot(set, state + 1);
    if (*slot || set->out_of_memory)
        return false;
    *slot = state + 1;
    if (2 * ++set->count > (size_t)1 << set->bits)
        grow(set);
    return true;
}

int32_t rotations_hashset(const struct board *board) {
    struct set set = {.slots = calloc((size_t)1 << FIRST_BITS, sizeof *set.slots),
                      .bits = FIRST_BITS};
    const int32_t answer = set.slots ? textbook_solve(board, visit_hashed, &set) : SOLVE_NO_MEMORY;
    free(set.slots);
    return set.out_of_memory ? SOLVE_NO_MEMORY : answer;
}

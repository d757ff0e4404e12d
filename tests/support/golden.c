#include "tests/support/golden.h"

#include <inttypes.h>

#include "gen/family.h"
#include "solvers/registry.h"

static const struct {
    const char *puzzle, *family;
    uint64_t hash;
} golden[] = {
    {"ladders", "empty", 0xd1c5433c00000000},      {"ladders", "random", 0x6e594af542bcad60},
    {"ladders", "local", 0x4ac337441773bd4a},      {"ladders", "blocked", 0x5ea4af394130d425},
    {"rotations", "empty", 0xe70bb071d1c5433c},    {"rotations", "random", 0xa229de613fd0a57f},
    {"rotations", "dense", 0x7c3fe52ca452d527},    {"rotations", "winding", 0x14faf34d81c197d2},
    {"rotations", "blocked", 0xb29618a38e1fa852},  {"ladders", "early", 0xae968b3277abc9da},
    {"ladders", "corridor", 0x60a40f2f2eb6135b},   {"rotations", "early", 0x40f1fcdef2198520},
    {"rotations", "corridor", 0x4e696e7fe52bbf10},
};

static bool hash_boards(const struct family *family, uint64_t *hash, struct error *error) {
    const struct recipe recipes[] = {{family, 10, family->density, 0},
                                     {family, 21, family->density, 1},
                                     {family, 100, family->density, UINT64_MAX},
                                     {family, 33, family->density * 1.25, 7}};
    for (size_t index = 0; index < sizeof recipes / sizeof *recipes; index++) {
        struct board board;
        if (!recipe_generate(&recipes[index], &board, NULL, error))
            return false;
        for (size_t cell = 0; cell < board_cell_count(&board); cell++)
            *hash = *hash * 1000003 + (uint32_t)board.cells[cell] + 1;
        board_free(&board);
    }
    return true;
}

bool golden_boards_match(struct error *error) {
    for (size_t row = 0; row < sizeof golden / sizeof *golden; row++) {
        const struct puzzle *puzzle = puzzle_find(golden[row].puzzle, error);
        const struct family *family =
            puzzle ? family_find(puzzle, golden[row].family, error) : NULL;
        uint64_t hash = 0;
        if (!family || !hash_boards(family, &hash, error))
            return false;
        if (hash != golden[row].hash)
            return failure(error, ERROR_FAILED, "the boards of %s %s now hash to 0x%" PRIx64,
                           puzzle->name, family->name, hash);
    }
    return true;
}

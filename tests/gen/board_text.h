/* Reading text, and comparing its boards with the one expected. */
#ifndef TESTS_GEN_BOARD_TEXT_H
#define TESTS_GEN_BOARD_TEXT_H

#include "tests/support/testing.h"

#include <string.h>

#include "gen/board_file.h"
#include "gen/families.h"

struct outcome {
    const struct board *expected;
    size_t boards, right;
    bool ok;
    struct error error;
};

static inline bool compare(struct board *board, void *context, struct error *error) {
    (void)error;
    struct outcome *outcome = context;
    outcome->boards++;
    outcome->right +=
        board->size == outcome->expected->size &&
        memcmp(board->cells, outcome->expected->cells, board_cell_count(board) * 4) == 0;
    return true;
}

static int32_t sample_cells[] = {-1, -1, -1, 9, -1, 2, -1, 5, -1};
static const struct board sample = {3, sample_cells};

static inline struct outcome read_as(const struct puzzle *puzzle, const struct board *expected,
                                     const char *text, size_t length) {
    struct outcome outcome = {.expected = expected};
    FILE *stream = fmemopen((void *)text, length, "r");
    outcome.ok = board_file_read(stream, puzzle, compare, &outcome, &outcome.error);
    fclose(stream);
    return outcome;
}

static inline struct outcome read_sample(const char *text) {
    return read_as(&ladders_puzzle, &sample, text, strlen(text));
}

#define SAMPLE "[[-1,-1,-1],[9,-1,2],[-1,5,-1]]"

static inline void expect_samples(const char *text, size_t count) {
    const struct outcome outcome = read_sample(text);
    if (!outcome.ok || outcome.boards != count || outcome.right != count)
        fail_msg("%s: %s", text, outcome.ok ? "misread" : outcome.error.message);
}

static inline void expect_refusal(const char *text, const char *cause) {
    const struct outcome outcome = read_sample(text);
    if (outcome.ok || outcome.error.kind != ERROR_INPUT || !strstr(outcome.error.message, cause))
        fail_msg("%s: %s", text, outcome.ok ? "accepted" : outcome.error.message);
}

static inline void expect_no_misread_when_cut(const char *text) {
    for (size_t length = 1; length < strlen(text); length++) {
        const struct outcome outcome = read_as(&ladders_puzzle, &sample, text, length);
        if (outcome.right != outcome.boards ||
            (outcome.ok ? outcome.boards != 1 : outcome.error.kind != ERROR_INPUT))
            fail_msg("misread: %.*s", (int)length, text);
    }
}

#endif

#include "bench/cli/verification_text.h"

#include "bench/check/verify.h"
#include "bench/cli/moves_text.h"
#include "bench/support/arena.h"
#include "gen/board_file.h"
#include "solvers/registry.h"

static bool print_counterexample(const struct verification *verification, struct error *error) {
    const struct contender *wrong = verification->wrong;
    const struct question *question = &verification->counterexample;
    printf("%s is wrong for %s (first on '%s', n=%d). Counterexample:\n\n", wrong->name,
           wrong->puzzle->name, question->kind, verification->first_size);
    board_file_write(stdout, &question->board);
    printf("\nThe right answer is %d, but %s %s.\n", question->answer, wrong->name,
           verification->what);
    if (verification->right_alone)
        puts("It gets this board right in a fresh process, so earlier calls affect it: look for a\n"
             "global that is not reset, memory that is read before it is written, or a freed "
             "board.");
    puts("\nA best path:");
    return moves_print(stdout, wrong->puzzle, &question->board, error);
}

static bool check_group(const struct contender *group, size_t count, FILE *passes,
                        size_t *wrong_count, struct error *error) {
    struct verification verification;
    bool ok = verify(group, count, &verification, error);
    if (ok && verification.wrong) {
        ++*wrong_count;
        ok = print_counterexample(&verification, error);
    } else if (ok) {
        fprintf(
            passes, "%s: %s right on all %zu boards%s\n", group->puzzle->name,
            count == 1 ? text_format("%s is", group->name) : text_format("%zu variants are", count),
            verification.boards,
            group->variant ? "" : text_format(" up to n=%d", group->puzzle->original_size_limit));
    }
    board_free(&verification.counterexample.board);
    return ok;
}

bool verify_and_print(const struct contender *contenders, size_t count, FILE *passes,
                      struct error *error) {
    size_t wrong_count = 0;
    for (size_t index = 0; index < count; index++)
        if (!contenders[index].variant &&
            !check_group(&contenders[index], 1, passes, &wrong_count, error))
            return false;
    for (const struct puzzle *const *puzzle = puzzles; *puzzle && wrong_count == 0; puzzle++) {
        struct contender *group = NULL;
        size_t size = 0;
        for (const struct contender *each = contenders; each < contenders + count; each++)
            if (each->puzzle == *puzzle && each->variant && variant_is_listed(each->variant))
                APPEND(group, size, *each);
        if (size && !check_group(group, size, passes, &wrong_count, error))
            return false;
    }
    return wrong_count == 0 || failure(error, ERROR_FAILED, "%zu solver%s wrong", wrong_count,
                                       wrong_count == 1 ? " is" : "s are");
}

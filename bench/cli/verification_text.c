#include "bench/cli/verification_text.h"

#include "bench/check/verify.h"
#include "bench/cli/moves_text.h"
#include "bench/support/arena.h"
#include "gen/board_file.h"

static bool print_counterexample(const struct verification *verification, struct error *error) {
    const struct contender *wrong = verification->wrong;
    const struct trial *trial = &verification->counterexample;
    printf("%s is wrong for %s (first on '%s', n=%d). Counterexample:\n\n", contender_title(wrong),
           wrong->puzzle->name, trial->kind, verification->first_size);
    board_file_write(stdout, &trial->board);
    printf("\nThe right answer is %d, but %s %s.\n", trial->answer, wrong->name,
           verification->mistake.what);
    puts(verification->mistake.said);
    if (verification->right_alone)
        puts("It gets this board right in a fresh process, so earlier calls affect it: look for a\n"
             "global that is not reset, memory that is read before it is written, or a freed "
             "board.");
    puts("\nA best path:");
    return moves_print(stdout, wrong->puzzle, &trial->board, error);
}

static bool check_group(const struct contender *group, size_t count, FILE *passes,
                        size_t *wrong_count, struct error *error) {
    struct verification verification;
    bool ok = verify(group, count, &verification, error);
    if (ok && verification.wrong) {
        ++*wrong_count;
        ok =
            verification_shrink(&verification, error) && print_counterexample(&verification, error);
    } else if (ok) {
        fprintf(passes, "%s%s%s: %s right on all %zu boards%s\n", group->puzzle->name,
                *group->build ? ", " : "", group->build,
                count == 1 ? text_format("%s is", group->name)
                           : text_format("%zu variants are", count),
                verification.boards,
                roles[group->role].guest
                    ? text_format(" up to n=%d", group->puzzle->original_size_limit)
                    : "");
    }
    board_free(&verification.counterexample.board);
    return ok;
}

static bool share_group(const struct contender *one, const struct contender *other) {
    return one->module == other->module && one->puzzle == other->puzzle;
}

/* Empty unless this contender is the first of its group. */
static struct contenders group_from(const struct contenders *all, const struct contender *first) {
    struct contenders group = {0};
    FOR_EACH (contender, *all) {
        if (!share_group(contender, first))
            continue;
        if (contender < first)
            break;
        if (!roles[contender->role].unranked)
            PUSH(group, *contender);
    }
    return group;
}

bool verify_and_print(const struct contenders *contenders, FILE *passes, struct error *error) {
    size_t wrong_count = 0;
    /* Each guest gets its verdict, but nobody waits for the variants once there is a mistake. */
    for (int32_t guests = 1; guests >= 0; guests--)
        FOR_EACH (first, *contenders) {
            const struct contenders group = group_from(contenders, first);
            if (group.count && roles[first->role].guest == guests && (guests || wrong_count == 0) &&
                !check_group(group.items, group.count, passes, &wrong_count, error))
                return false;
        }
    return wrong_count == 0 || failure(error, ERROR_FAILED, "%zu solver%s wrong", wrong_count,
                                       wrong_count == 1 ? " is" : "s are");
}

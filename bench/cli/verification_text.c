#include "bench/cli/verification_text.h"

#include "bench/cli/moves_text.h"
#include "bench/support/names.h"
#include "gen/board_file.h"

void pass_print(FILE *stream, const struct contender *group, size_t count,
                const struct verification *verification) {
    const size_t boards = verification->boards, untried = verification->untried;
    fprintf(stream, "%s%s%s: %s right on %s boards%s%s\n", group->puzzle->name,
            *group->build ? ", " : "", group->build,
            count == 1 ? text_format("%s is", group->name) : text_format("%zu variants are", count),
            untried ? text_format("%zu of %zu", boards, boards + untried)
                    : text_format("all %zu", boards),
            roles[group->role].solution
                ? text_format(" up to n=%d", group->puzzle->original_size_limit)
                : "",
            untried ? "; it is too slow for the rest" : "");
}

bool counterexample_print(FILE *stream, const struct verification *verification, const char *quoted,
                          struct error *error) {
    const struct contender *wrong = verification->wrong;
    const struct trial *trial = &verification->counterexample;
    fprintf(stream, "%s is wrong for %s (first on '%s', n=%d). Counterexample:\n\n",
            contender_title(wrong), wrong->puzzle->name, trial->kind, verification->first_size);
    board_file_write(stream, &trial->board);
    fprintf(stream, "\nThe right answer is %d, but %s %s.\n", trial->answer, wrong->name,
            verification->mistake.what);
    if (quoted && *quoted)
        fprintf(stream, "\n    %s\n", quoted);
    const struct names said = names_split(verification->mistake.said, "\n");
    FOR_EACH (line, said)
        fprintf(stream, "%s%s\n", line == said.items ? "\n" : "", *line);
    if (verification->right_alone)
        fputs("It gets this board right in a fresh process, so earlier calls affect it: look for "
              "a\nglobal that is not reset, memory that is read before it is written, or a freed "
              "board.\n",
              stream);
    fputs("\nA best path:\n", stream);
    return moves_print(stream, wrong->puzzle, &trial->board, error);
}

bool verification_conclude(size_t wrong_count, struct error *error) {
    return wrong_count == 0 || failure(error, ERROR_FAILED, "%zu solver%s wrong", wrong_count,
                                       wrong_count == 1 ? " is" : "s are");
}

static bool check_group(const struct contenders *group, struct voices voices, struct error *error) {
    struct verification verification;
    bool ok = verify(group->items, group->count, &verification, error);
    if (ok && verification.wrong)
        ok = verification_shrink(&verification, error) &&
             counterexample_print(voices.failures, &verification, NULL, error) &&
             verification_conclude(1, error);
    else if (ok)
        pass_print(voices.passes, group->items, group->count, &verification);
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
        if (!roles[contender->role].unranked && !roles[contender->role].solution)
            PUSH(group, *contender);
    }
    return group;
}

bool verify_variants(const struct contenders *contenders, struct voices voices,
                     struct error *error) {
    FOR_EACH (first, *contenders) {
        const struct contenders group = group_from(contenders, first);
        if (group.count && !check_group(&group, voices, error))
            return false;
    }
    return true;
}

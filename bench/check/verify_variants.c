#include "bench/check/verify_variants.h"

#include <stdlib.h>

#include "bench/check/verify.h"

static bool check_group(const struct contenders *group, struct verdict_streams streams,
                        struct error *error) {
    const struct problem_methods *methods = group->items->problem->methods;
    struct verification verification;
    bool ok = verify(group->items, group->count, &verification, error);
    if (ok && verification.wrong)
        ok = verification_shrink(&verification, error) &&
             methods->print_counterexample(streams.failures, &verification, NULL, error) &&
             verification_conclude(1, error);
    else if (ok)
        verification_print_pass(streams.passes, group->items, group->count, &verification);
    free(verification.counterexample.input.bytes);
    return ok;
}

/* The variants of one problem in one build lie together. */
bool verify_variants(const struct contenders *contenders, struct verdict_streams streams,
                     struct error *error) {
    struct contenders group = {0};
    FOR_EACH (contender, *contenders) {
        if (roles[contender->role].unranked || roles[contender->role].solution)
            continue;
        if (group.count && (group.items->problem != contender->problem ||
                            group.items->build != contender->build)) {
            if (!check_group(&group, streams, error))
                return false;
            group.count = 0;
        }
        PUSH(group, *contender);
    }
    return group.count == 0 || check_group(&group, streams, error);
}

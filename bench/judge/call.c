#include "bench/judge/outline.h"

#define JUDGES_SCOPE OUTLINE_CLASS "::"

static const char *bare(const char *scope) {
    return text_format("%.*s", (int)strlen(scope) - (*scope ? 2 : 0), scope);
}

static struct call method_of(const char *scope, const char *function, const char *trouble) {
    return (struct call){text_format("%s().%s", bare(scope), function), trouble};
}

/* The call is ambiguous, but a `using namespace` may settle it, so LeetCode's own call is tried. */
static struct call undecided(const char *what, const struct names *scopes, const char *function) {
    return method_of(JUDGES_SCOPE, function,
                     text_format("has more than one %s (in %s and %s); keep one", what,
                                 bare(scopes->items[0]), bare(scopes->items[1])));
}

static bool is_doubled(const struct names *names, const char *name) {
    size_t count = 0;
    FOR_EACH (each, *names)
        count += strcmp(*each, name) == 0;
    return count > 1;
}

/* Prefers a global class Solution, as LeetCode has it, then a class of that name in any namespace,
 * and then whatever defines the function. */
struct call call_of(const struct outline *outline, const char *function) {
    const struct names *classes = &outline->classes;
    struct names scopes = {0}, holders = {0}; /* that define it: all, and those among the classes */
    bool has_method = outline->definitions.count == 0;
    FOR_EACH (definition, outline->definitions) {
        has_method |= definition->is_member;
        if (names_have(&scopes, definition->scope))
            continue;
        PUSH(scopes, definition->scope);
        if (names_have(classes, definition->scope))
            PUSH(holders, definition->scope);
    }
    if (has_method && classes->count > 0) {
        if (!names_have(classes, JUDGES_SCOPE) && holders.count > 1)
            return undecided(OUTLINE_CLASS " class", &holders, function);
        const char *scope = names_have(classes, JUDGES_SCOPE) ? JUDGES_SCOPE
                            : holders.count                   ? holders.items[0]
                                                              : classes->items[0];
        return method_of(scope, function,
                         is_doubled(classes, scope) ? "has more than one " OUTLINE_CLASS
                                                      " class; keep one"
                                                    : NULL);
    }
    if (scopes.count == 0 || names_have(&scopes, ""))
        return (struct call){.callee = function};
    if (scopes.count > 1)
        return undecided(function, &scopes, function);
    return has_method ? method_of(scopes.items[0], function, NULL)
                      : (struct call){.callee = text_format("%s%s", scopes.items[0], function)};
}

#include "bench/harness/store/migration.h"

#include "bench/harness/support/names.h"

/* Format 1 did not store its factors: every puzzle had these. */
static const struct old_factor {
    const char *name, *levels[2], *words[2];
    const char *moot; /* set for the factor that has no effect on a single-field variant */
} old_factors[] = {
    {"depth", {"level", "dist"}, {"counting queue levels", "a distance array"}, NULL},
    {"coords", {"2d", "linear"}, {"a (row, column) state", "a linear index"}, NULL},
    {"visited", {"byte", "bitset"}, {"a byte per state", "a bitset"}, NULL},
    {"queue",
     {"aos", "soa"},
     {"an array of records", "an array per field"},
     "Pairs in which aos and soa are the same code are left out of the queue effect."},
};

static const char *text_at(const json_t *object, const char *key) {
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

static bool are_pair(const json_t *from, const json_t *to, const struct old_factor *factor) {
    bool alike = strcmp(text_at(from, "puzzle"), text_at(to, "puzzle")) == 0;
    for (const struct old_factor *other = old_factors; other < old_factors + COUNT_OF(old_factors);
         other++)
        alike &=
            other == factor || strcmp(text_at(from, other->name), text_at(to, other->name)) == 0;
    return alike && strcmp(text_at(from, factor->name), factor->levels[0]) == 0 &&
           strcmp(text_at(to, factor->name), factor->levels[1]) == 0;
}

static json_t *new_factor(const json_t *variants, const char *puzzle,
                          const struct old_factor *factor) {
    json_t *pairs = json_array(), *from = NULL, *to = NULL;
    const char *moot = NULL;
    size_t first = 0, second = 0;
    json_array_foreach (variants, first, from)
        json_array_foreach (variants, second, to) {
            if (strcmp(text_at(from, "puzzle"), puzzle) != 0 || !are_pair(from, to, factor))
                continue;
            if (factor->moot && json_is_true(json_object_get(from, "single_field")))
                moot = factor->moot;
            else
                json_array_append_new(
                    pairs, json_pack("[ss]", text_at(from, "name"), text_at(to, "name")));
        }
    return json_pack("{ss ss s[ss] s[ss] ss* so}", "puzzle", puzzle, "name", factor->name, "levels",
                     factor->levels[0], factor->levels[1], "words", factor->words[0],
                     factor->words[1], "moot", moot, "pairs", pairs);
}

static void migrate_format_1(json_t *plan, const json_t *build, const struct names *puzzles) {
    json_t *factors = json_array(), *item = NULL;
    const json_t *variants = json_object_get(plan, "variants");
    size_t index = 0;
    FOR_EACH (puzzle, *puzzles)
        for (size_t each = 0; each < COUNT_OF(old_factors); each++)
            json_array_append_new(factors, new_factor(variants, *puzzle, &old_factors[each]));
    json_object_update_new(plan, json_pack("{si si s[] s[{ss ss ss}] so}", "layouts", 1, "stretch",
                                           1, "inputs", "builds", "name", "", "compiler",
                                           text_at(build, "compiler"), "flags",
                                           text_at(build, "flags"), "factors", factors));
    json_array_foreach (json_object_get(plan, "workloads"), index, item)
        json_object_update_new(item,
                               json_pack("{sf si s[s]}", "seconds", 0.0, "every", 1, "builds", ""));
}

/* Up to format 2, every problem was a puzzle on a square board of 32-bit cells. */
static void migrate_format_2(json_t *plan, const struct names *puzzles) {
    json_t *problems = json_array(), *workload = NULL;
    size_t index = 0;
    FOR_EACH (puzzle, *puzzles)
        json_array_append_new(problems,
                              json_pack("{ss ss s{ss ss ss ss}}", "name", *puzzle, "description",
                                        "", "terms", "input", "board", "unit", "cell", "call",
                                        "solve", "variant", "solver"));
    json_object_set_new(plan, "problems", problems);
    json_array_foreach (json_object_get(plan, "workloads"), index, workload) {
        const double side = json_number_value(json_object_get(workload, "size"));
        json_object_update_new(
            workload, json_pack("{sf sf}", "units", side * side, "bytes", 4 * side * side));
    }
}

/* Up to format 3, only the name of a factorial variant told its levels. */
static void migrate_format_3(json_t *plan) {
    json_t *variant = NULL;
    size_t index = 0;
    json_array_foreach (json_object_get(plan, "variants"), index, variant) {
        const struct names levels = names_split(text_at(variant, "name"), "-");
        if (strcmp(text_at(variant, "role"), "factorial") == 0 &&
            levels.count == COUNT_OF(old_factors))
            json_object_set_new(variant, "choices",
                                json_sprintf("depth=%s coords=%s visited=%s queue=%s",
                                             levels.items[0], levels.items[1], levels.items[2],
                                             levels.items[3]));
    }
}

void migrate(json_t *root, int version) {
    json_t *plan = json_object_get(root, "plan"), *variant = NULL;
    struct names puzzles = {0};
    size_t index = 0;
    json_array_foreach (json_object_get(plan, "variants"), index, variant)
        names_add(&puzzles, text_at(variant, "puzzle"));
    if (version <= 1)
        migrate_format_1(plan, json_object_get(root, "build"), &puzzles);
    if (version <= 2)
        migrate_format_2(plan, &puzzles);
    if (version <= 3)
        migrate_format_3(plan);
}

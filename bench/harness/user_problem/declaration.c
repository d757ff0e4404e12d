#include "bench/harness/user_problem/user_problem.h"

#include <inttypes.h>

#include "bench/harness/support/path.h"

enum { MOST_NAME_BYTES = 200 };

/* Enough for a `prepare` that builds another form of its input. */
static const double heap_per_byte = 1.25;

/* Drawing takes the input itself, and its copy on the way here. */
static const double scratch_per_byte = 2;

static bool check_name(const char *name, const char *of, struct error *error) {
    if (strlen(name) > MOST_NAME_BYTES)
        return failure(error, ERROR_INPUT, "%s is longer than %d bytes: '%.20s...'", of,
                       MOST_NAME_BYTES, name);
    return plan_check_storable(name, of, error);
}

/* Checks a description, and joins its words into one line. */
static bool take_description(const char *text, const char *owner, const char **description,
                             struct error *error) {
    const struct names words = names_split(text, " \t\r\n");
    *description = "";
    FOR_EACH (word, words)
        *description = text_format("%s%s%s", *description, **description ? " " : "", *word);
    if (strlen(text) == TEXT_SIZE - 1)
        return failure(error, ERROR_INPUT, "the description of %s is longer than %d bytes", owner,
                       TEXT_SIZE - 2);
    return plan_name_is_valid(*description) ||
           failure(error, ERROR_INPUT, "the description of %s must be UTF-8", owner);
}

static bool is_blank(const struct declared *item) {
    return !*item->name && !item->has_function;
}

/* `kind` is "family" or "variant". */
static bool check_item(const struct declared *all, size_t index, const char *kind,
                       const char *function, struct error *error) {
    const struct declared *item = &all[index];
    if (!*item->name)
        return failure(error, ERROR_INPUT, "%s number %zu has no name", kind, index + 1);
    if (!check_name(item->name, text_format("the name of %s number %zu", kind, index + 1), error))
        return false;
    for (size_t other = 0; other < index; other++)
        if (strcmp(all[other].name, item->name) == 0)
            return failure(error, ERROR_INPUT, "more than one %s is named '%s'", kind, item->name);
    return item->has_function ||
           failure(error, ERROR_INPUT, "the %s '%s' has no `%s`", kind, item->name, function);
}

static bool take_sizes(const struct declaration *declaration, struct problem *problem,
                       int64_t least, struct error *error) {
    if (least < 1)
        return failure(error, ERROR_INPUT, "least_size is %" PRId64 ", and must be 1 or more",
                       least);
    for (size_t index = 0; index < MOST_SIZES; index++) {
        const int64_t size = declaration->sizes[index];
        if (size != 0 && (size < least || size > PLAN_MAX_SIZE))
            return failure(error, ERROR_INPUT,
                           "the size %" PRId64 " is outside the limits, %" PRId64
                           " (least_size) to %" PRId64,
                           size, least, PLAN_MAX_SIZE);
        if (size != 0)
            PUSH(problem->sizes, (double)size);
    }
    numbers_sort_distinct(&problem->sizes);
    return problem->sizes.count ||
           failure(error, ERROR_INPUT, "it declares no size; add one, as in .sizes = {1000}");
}

static bool take_families(const struct declared *all, struct problem *problem, int64_t least,
                          struct error *error) {
    for (size_t index = 0; index < MOST_FAMILIES; index++) {
        struct problem_family family = {.name = all[index].name, .least_size = least};
        if (is_blank(&all[index]))
            continue;
        /* The adapter stops at the first family without a name, so there must be no gap. */
        if (!check_item(all, problem->families.count, "family", "draw", error) ||
            !take_description(all[index].description, family.name, &family.description, error))
            return false;
        PUSH(problem->families, family);
    }
    return problem->families.count ||
           failure(error, ERROR_INPUT,
                   "it declares no family; add one, as in .families = {{\"random\", draw}}");
}

/* A problem that has only a `load` is left without a family until it is given files. */
static bool take_inputs(const struct declaration *declaration, struct problem *problem,
                        int64_t least, struct error *error) {
    if (problem->families.count)
        return declaration->has_load ||
               failure(error, ERROR_INPUT,
                       "--input needs a `load`, which may be empty, as in .load = load");
    return (declaration->has_load && is_blank(declaration->families)) ||
           (take_sizes(declaration, problem, least, error) &&
            take_families(declaration->families, problem, least, error));
}

static bool take_choices(const char *text, struct problem_variant *variant, struct error *error) {
    const struct names words = names_split(text, " \t\r\n");
    if (strlen(text) == TEXT_SIZE - 1)
        return failure(error, ERROR_INPUT, "they are longer than %d bytes", TEXT_SIZE - 2);
    FOR_EACH (word, words) {
        const char *equals = strchr(*word, '=');
        if (!check_name(*word, "each", error))
            return false;
        if (!equals || equals == *word || !equals[1] || strchr(equals + 1, '=') ||
            strchr(",;", (*word)[strlen(*word) - 1]))
            return failure(error, ERROR_INPUT,
                           "'%s' is not NAME=LEVEL; write them with spaces between, as in "
                           "\"layout=sorted branches=none\"",
                           *word);
        const struct level level = {text_format("%.*s", (int)(equals - *word), *word), equals + 1};
        if (*problem_level(variant, level.choice))
            return failure(error, ERROR_INPUT, "'%s' is given twice", level.choice);
        PUSH(variant->levels, level);
    }
    return true;
}

/* Says what `verify` will have shown of a variant that passes. */
static void describe_check(const struct declaration *declaration, const struct declared *own,
                           struct problem_variant *variant) {
    const char *also = own->has_check ? ", and by its own check" : "";
    const char *first = declaration->variants->name;
    variant->has_own_check = own->has_check;
    if (declaration->answers_differ) {
        variant->check =
            own->has_check ? "by its own check" : "only for repeating itself, and by the sanitizer";
        variant->passes = own->has_check ? "passes its own check" : "repeats itself";
        variant->grounds = own->has_check ? "" : ". It has no `check`, so its answers may be wrong";
    } else if (own == declaration->variants) {
        variant->grounds = text_format(", by definition%s: it is the first variant", also);
    } else if (declaration->has_agree) {
        variant->passes = "passes `agree`";
        variant->grounds = text_format(", against %s%s", first, also);
    } else {
        variant->grounds = text_format(", against %s%s", first, also);
    }
}

static bool take_variants(const struct declaration *declaration, struct problem *problem,
                          struct error *error) {
    const struct declared *all = declaration->variants;
    for (size_t index = 0; index < MOST_VARIANTS; index++) {
        struct problem_variant variant = {.name = all[index].name,
                                          .role = index ? ROLE_OTHER : ROLE_BASELINE,
                                          .heap_per_byte = heap_per_byte,
                                          .runs_here = all[index].runs_here,
                                          .is_users = true};
        if (is_blank(&all[index]))
            continue;
        if (!check_item(all, problem->variants.count, "variant", "run", error) ||
            !take_description(all[index].description, variant.name, &variant.description, error))
            return false;
        if (!take_choices(all[index].choices, &variant, error))
            return failure_within(error, "the choices of '%s'", variant.name);
        describe_check(declaration, &all[index], &variant);
        problem->unbatched |= all[index].has_prepare;
        PUSH(problem->variants, variant);
    }
    if (problem->variants.count == 0)
        return failure(error, ERROR_INPUT,
                       "it declares no variant; add one, as in .variants = {{\"plain\", run}}");
    return all->runs_here ||
           failure(error, ERROR_INPUT,
                   "the first variant, '%s', does not run here, and it defines what is right",
                   all->name);
}

/* A factor for each two levels of a choice, in the order in which they first appear. */
static void add_factors(struct problem *problem, const char *choice) {
    struct names levels = {0};
    FOR_EACH (variant, problem->variants) {
        const char *level = problem_level(variant, choice);
        if (*level && !names_have(&levels, level))
            PUSH(levels, level);
    }
    FOR_EACH (from, levels)
        for (const char *const *to = from + 1; to < levels.items + levels.count; to++)
            PUSH(problem->factors, (struct factor){.name = choice,
                                                   .levels = {*from, *to},
                                                   .words = {text_format("%s=%s", choice, *from),
                                                             text_format("%s=%s", choice, *to)}});
}

static void add_own_variant(struct problem *problem, const char *name, enum role role,
                            const char *description) {
    PUSH(problem->variants, (struct problem_variant){.name = problem_variant_named(problem, name)
                                                                 ? text_format("(%s)", name)
                                                                 : name,
                                                     .description = description,
                                                     .role = role,
                                                     .heap_per_byte = heap_per_byte,
                                                     .runs_here = true});
}

static bool check_limit(bool is_passed, int32_t limit, const char *items, struct error *error) {
    return !is_passed || failure(error, ERROR_INPUT,
                                 "it declares more than %d %s, which is the limit", limit, items);
}

bool declaration_take(const struct declaration *declaration, struct problem *problem,
                      struct error *error) {
    const int64_t least = declaration->least_size ? declaration->least_size : 1;
    problem->name = *declaration->name ? declaration->name : user_problem_of(problem)->usual_name;
    problem->terms = (struct terms){.input = "input",
                                    .unit = *declaration->unit ? declaration->unit : "unit",
                                    .call = "call",
                                    .variant = "variant"};
    problem->is_weighed = true;
    problem->scratch_per_byte = scratch_per_byte;
    if (!check_limit(declaration->too_many_sizes, MOST_SIZES, "sizes", error) ||
        !check_limit(declaration->too_many_families, MOST_FAMILIES, "families", error) ||
        !check_limit(declaration->too_many_variants, MOST_VARIANTS, "variants", error) ||
        !check_name(problem->name, "the problem's name", error) ||
        !check_name(problem->terms.unit, "the unit", error) ||
        !take_description(declaration->description, problem->name, &problem->description, error) ||
        !take_inputs(declaration, problem, least, error) ||
        !take_variants(declaration, problem, error))
        return failure_within(error, "%s", problem->file->path);
    FOR_EACH (variant, problem->variants)
        FOR_EACH (level, variant->levels)
            if (!names_have(&problem->choices, level->choice))
                PUSH(problem->choices, level->choice);
    FOR_EACH (choice, problem->choices)
        add_factors(problem, *choice);
    add_own_variant(
        problem, CONTROL_NAME, ROLE_CONTROL,
        text_format("%s again, which shows the noise floor", problem->variants.items->name));
    add_own_variant(problem, EMPTY_CALL_NAME, ROLE_YARDSTICK,
                    "A call that does nothing, which every time includes");
    return true;
}

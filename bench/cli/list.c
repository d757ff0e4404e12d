#include "bench/cli/suites.h"
#include "bench/harness/report/words.h"
#include "bench/harness/store/csv.h"

static void print_csv(const struct suite *suite) {
    struct names choices = {0};
    FOR_EACH (problem, suite->problems)
        FOR_EACH (choice, problem->choices)
            names_add(&choices, *choice);
    fputs("puzzle,variant", stdout);
    FOR_EACH (choice, choices)
        csv_add_text(stdout, *choice);
    puts(",role,description");
    FOR_EACH (problem, suite->problems)
        FOR_EACH (variant, problem->variants) {
            if (!problem_lists(variant))
                continue;
            csv_put_text(stdout, problem->name);
            csv_add_text(stdout, variant->name);
            FOR_EACH (choice, choices)
                csv_add_text(stdout, problem_level(variant, *choice));
            csv_add_text(stdout, roles[variant->role].name);
            csv_add_text(stdout, variant->description);
            putchar('\n');
        }
}

static void print_item(const char *name, const char *description) {
    printf("  %-*s%s%s\n", *description ? 24 : 0, name, *description ? " " : "", description);
}

static const char *describe(const struct problem *problem, const struct problem_variant *variant) {
    const char *text = variant->description;
    FOR_EACH (level, variant->levels)
        if (problem->file)
            text = words_join(text, " ", text_format("%s=%s", level->choice, level->name));
    return text;
}

static void print_text(const struct suite *suite) {
    FOR_EACH (problem, suite->problems) {
        printf("%sVariants of %s:\n", problem == suite->problems.items ? "" : "\n", problem->name);
        FOR_EACH (variant, problem->variants)
            if (problem_lists(variant))
                print_item(variant->name, describe(problem, variant));
        printf("\nFamilies of %s:\n", problem->name);
        FOR_EACH (family, problem->families)
            print_item(family->name,
                       family->path ? words_bytes((double)family->size) : family->description);
        if (problem->families.count == 0)
            puts("  There are none. It takes files, with --input.");
        FOR_EACH (size, problem->sizes)
            printf("%s%.0f%s", size == problem->sizes.items ? "\nSizes: " : "", *size,
                   size + 1 < problem->sizes.items + problem->sizes.count ? ", " : "\n");
    }
    if (suite->footnote)
        printf("\n%s\n", suite->footnote);
}

static bool run(const struct arguments *arguments, struct error *error) {
    const struct suite *suite = suite_open(arguments, NULL, error);
    if (!suite)
        return false;
    (arguments->options[OPTION_CSV].count ? print_csv : print_text)(suite);
    return true;
}

const struct command list_command = {
    .name = "list",
    .summary = "List the variants that this CPU can run, and the families of inputs",
    .options = {{OPTION_CSV, .help = "the variants alone, as CSV"}, OPTIONS_OF_PROBLEM},
    .example = "snakebench list --csv",
    .run = run,
};

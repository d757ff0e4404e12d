#include "bench/cli/request.h"
#include "bench/results/csv.h"

static void print_csv(const struct suite *suite) {
    struct names choices = {0};
    FOR_EACH (problem, suite->problems)
        FOR_EACH (factor, problem->factors)
            if (!names_have(&choices, factor->name))
                PUSH(choices, factor->name);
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

static void print_text(const struct suite *suite) {
    FOR_EACH (problem, suite->problems) {
        printf("%sVariants of %s:\n", problem == suite->problems.items ? "" : "\n", problem->name);
        FOR_EACH (variant, problem->variants)
            if (problem_lists(variant))
                printf("  %-24s %s\n", variant->name, variant->description);
        printf("\nFamilies of %s:\n", problem->name);
        FOR_EACH (family, problem->families)
            printf("  %-24s %s\n", family->name, family->description);
    }
    if (suite->footnote)
        printf("\n%s\n", suite->footnote);
}

static bool run(const struct arguments *arguments, struct error *error) {
    struct request request;
    if (!request_parse(arguments, &request, error))
        return false;
    (arguments->options[OPTION_CSV].count ? print_csv : print_text)(request.suite);
    return true;
}

const struct command list_command = {
    .name = "list",
    .summary = "List the variants that this CPU can run, and the families of inputs",
    .usage = "[--csv]",
    .help = "  --csv   the variants alone, as CSV\n"
            "\nExample:\n  snakebench list --csv\n",
    .options = OPTION(CSV),
    .run = run,
};

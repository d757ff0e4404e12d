#include "bench/cli/command.h"
#include "bench/results/csv.h"
#include "gen/family.h"
#include "solvers/registry.h"

static void print_csv(const struct puzzle *puzzle) {
    for (const struct variant *variant = puzzle->variants; variant->name; variant++) {
        if (!variant_is_listed(variant))
            continue;
        printf("%s,%s,", puzzle->name, variant->name);
        for (enum factor factor = 0; factor < FACTOR_COUNT; factor++)
            printf("%s,", variant->levels[factor] ? variant->levels[factor] : "");
        printf("%s,", role_names[variant->role]);
        csv_put_text(stdout, variant->description);
        putchar('\n');
    }
}

static void print_table(const struct puzzle *puzzle) {
    printf("%sVariants of %s:\n", puzzle == puzzles[0] ? "" : "\n", puzzle->name);
    for (const struct variant *variant = puzzle->variants; variant->name; variant++)
        if (variant_is_listed(variant))
            printf("  %-24s %s\n", variant->name, variant->description);
    printf("\nFamilies of %s:\n", puzzle->name);
    for (const struct family *family = families; family->name; family++)
        if (family->puzzle == puzzle)
            printf("  %-24s %s\n", family->name, family->description);
}

static bool run(const struct arguments *arguments, struct error *error) {
    (void)error;
    const bool csv = arguments->options[OPTION_CSV].count > 0;
    if (csv) {
        fputs("puzzle,variant,", stdout);
        for (enum factor factor = 0; factor < FACTOR_COUNT; factor++)
            printf("%s,", factor_names[factor].name);
        puts("role,description");
    }
    for (const struct puzzle *const *puzzle = puzzles; *puzzle; puzzle++)
        (csv ? print_csv : print_table)(*puzzle);
    return true;
}

const struct command list_command = {
    .name = "list",
    .summary = "List the variants that this CPU can run, and the families of boards",
    .usage = "[--csv]",
    .help = "  --csv   the variants alone, as CSV\n"
            "\nExample:\n  snakebench list --csv\n",
    .options = OPTION(CSV),
    .run = run,
};

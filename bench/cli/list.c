#include "bench/cli/command.h"
#include "bench/results/csv.h"
#include "bench/results/role.h"
#include "bench/support/build.h"
#include "gen/family.h"
#include "solvers/backend.h"
#include "solvers/registry.h"

/* A column for each name that any puzzle has a factor of. */
static struct names factor_columns(void) {
    struct names columns = {0};
    for (const struct puzzle *const *puzzle = puzzles; *puzzle; puzzle++)
        for (const struct factor *factor = (*puzzle)->factors; factor->name; factor++)
            if (!names_have(&columns, factor->name))
                PUSH(columns, factor->name);
    return columns;
}

static const char *level_of(const struct puzzle *puzzle, const struct variant *variant,
                            const char *factor) {
    for (size_t index = 0; puzzle->factors[index].name; index++)
        if (strcmp(puzzle->factors[index].name, factor) == 0 && variant->levels[index])
            return variant->levels[index];
    return "";
}

static void print_csv(const struct puzzle *puzzle) {
    const struct names columns = factor_columns();
    for (const struct variant *variant = puzzle->variants; variant->name; variant++) {
        if (!variant_is_listed(variant))
            continue;
        printf("%s,%s", puzzle->name, variant->name);
        FOR_EACH (column, columns)
            csv_add_text(stdout, level_of(puzzle, variant, *column));
        csv_add_text(stdout, roles[variant->role].name);
        csv_add_text(stdout, variant->description);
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
        const struct names columns = factor_columns();
        FOR_EACH (column, columns)
            printf("%s,", *column);
        puts("role,description");
    }
    for (const struct puzzle *const *puzzle = puzzles; *puzzle; puzzle++)
        (csv ? print_csv : print_table)(*puzzle);
    if (!csv)
        printf("\n" BACKEND_LABEL "%s\n", backend_best()->name);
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

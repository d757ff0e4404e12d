/* Prints each built-in variant, with how far its function lies behind `main`. Like variants.c, it
 * can be compiled with any release's solvers/. */
#include <inttypes.h>
#include <stdio.h>

#include "solvers/registry.h"

int main(void) {
    for (const struct puzzle *const *each = puzzles; *each; each++)
        for (const struct variant *variant = (*each)->variants; variant->name; variant++)
            printf("%s\n%s\n%" PRIdPTR "\n", (*each)->name, variant->name,
                   (intptr_t)variant->solve - (intptr_t)main);
    return 0;
}

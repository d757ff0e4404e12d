#include "bench/check/sanitizer.h"

#include "bench/support/path.h"
#include "bench/support/scratch.h"

enum { START_SECONDS = 10 };

/* In the order of `enum place` in adapters/checker.c. */
static const char *places_text(void) {
    return text_format(
        "%zu,%zu,%zu,%zu,%zu,%zu,%zu,%zu,%zu,%d", offsetof(struct exchange, setup.stack_bytes),
        offsetof(struct exchange, request.first), offsetof(struct exchange, request.end),
        offsetof(struct exchange, reply.answered), offsetof(struct exchange, answers),
        offsetof(struct exchange, sizes), offsetof(struct exchange, starts),
        offsetof(struct exchange, request.name), offsetof(struct exchange, complaint),
        EXCHANGE_BYTES);
}

/* The sanitizer looks for the C++ library at the start, so that must be linked though nothing here
 * needs it. A program at a random address may land in the sanitizer's own range. */
static bool link_host(const struct toolchain *toolchain, bool for_cxx, const char *program,
                      struct error *error) {
    struct compilation link = {
        .command = for_cxx ? toolchain->cxx : toolchain->cc,
        .options = text_format("%s -x c -std=gnu11 -D_GNU_SOURCE -w -no-pie -rdynamic -pthread "
                               "-Wl,--no-as-needed -ldl",
                               toolchain->flags),
        .output = program};
    PUSH(link.files, path_of_data("adapters/checker.c", error));
    return link.files.items[0] && toolchain_run_one(link, error);
}

bool sanitizer_open(struct sanitizer *sanitizer, const struct toolchain *toolchain, bool for_cxx,
                    struct error *error) {
    *sanitizer = (struct sanitizer){.toolchain = *toolchain};
    sanitizer->toolchain.flags =
        text_format("%s -O1 -gdwarf-4 -g1 -fsanitize=address -fno-omit-frame-pointer "
                    "-U_FORTIFY_SOURCE",
                    toolchain->flags);
    const char *scratch = folder_scratch(error);
    if (!scratch || !scratch_check_runnable(error))
        return false;
    const char **host = arena_allocate(3, sizeof *host);
    host[0] = path_join(scratch, for_cxx ? "checker++" : "checker");
    if (!link_host(&sanitizer->toolchain, for_cxx, host[0], error)) {
        sanitizer->lack = "the compiler cannot link with AddressSanitizer";
        return error->kind == ERROR_INPUT;
    }
    struct child_result result;
    if (!child_try(&(struct child){.arguments = host, .limits.seconds = START_SECONDS}, &result,
                   error))
        return false;
    host[1] = places_text();
    if (result.succeeded)
        sanitizer->toolchain.host = host;
    else
        sanitizer->lack = "AddressSanitizer cannot start here";
    return true;
}

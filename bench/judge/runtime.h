/* The languages whose solutions are not machine code. Each has a runtime on the user's machine,
 * and an adapter under bench/judge/adapters/ that runs in it as a host.
 *
 * An adapter has two commands. Both get the words PATH FUNCTION PLACES MODULE: the user's path, for
 * messages; the function's name; the list below; and a folder that holds the source as `solution`
 * with the usual extension, and a link `libraries` to those that the judge provides. The first
 * prints "started" once its tools work. It then compiles the solution, or says on stderr why it
 * cannot run and exits 1. The second also gets SOCKET FILE, the descriptors of
 * bench/harness/runner/protocol.h, and serves OPERATION_TIME until the socket closes. It loads the
 * solution for its first request, which has no boards, and must discard what the solution prints. A
 * missing library is told as "it needs ..." by the first, and as the complaint "needs ..." by the
 * second.
 *
 * PLACES has nine numbers between commas. All but the eighth are offsets into FILE:
 *
 *   request    uint32 first, measured, end and batch; batch is 0 if nothing is measured
 *   answered   uint32, to set to a board's index + 1 once its answer is written
 *   seconds    double, to set to the time of the measured calls
 *   answers    int32 for each board
 *   sizes      int32 for each board: its side
 *   starts     uint64 for each board: how many bytes lie before its first cell
 *   complaint  text, to write instead of an answer, as in struct exchange
 *              and the most bytes that it may have
 *   cells      int32 for each cell, row by row */
#ifndef BENCH_JUDGE_RUNTIME_H
#define BENCH_JUDGE_RUNTIME_H

#include "bench/harness/contender/contender.h"

/* A program that must be on PATH. Its version is the first number that --version prints. */
struct runtime_tool {
    const char *program, *package;
    const char *title;  /* goes before its version in the report; NULL to leave both out */
    const char *oldest; /* version that works */
};

struct runtime {
    const char *language;
    const char *extensions; /* with a space on both sides of each; the first is the usual one */
    const char *definers;   /* words before the name of a function that is defined; spaced alike */
    const char *comment;    /* what starts a comment that runs to the end of the line */
    struct runtime_tool tools[2];
    /* The start of its two commands. A word that starts with "adapters" names an installed file,
     * and MODULE is the module's folder. */
    const char *compile, *serve;
    bool has_jit;
    double slowdown; /* scales the time that a solution may take for a cell */
};

/* By the extension of a solution's path. NULL for any other language. */
const struct runtime *runtime_of(const char *path);

/* ".py .java ...", for messages. */
const char *runtime_extensions(void);

/* Such as "Node.js 18.20.4". One that is missing or too old is ERROR_INPUT. */
const char *runtime_version(const struct runtime *runtime, struct error *error);

/* Compiles an examined solution, once, and gives its program, or NULL. What the adapter finds
 * against it is ERROR_INPUT, in the user's own lines. */
struct program *runtime_compile(const struct solution *solution, struct error *error);

/* In script.c: what a source in such a language defines. No parser is at hand for these, so it goes
 * by the tokens around a name, outside comments and strings. */

/* How a function appears in a source. A test driver only mentions it. */
enum presence { PRESENCE_ABSENT, PRESENCE_MENTIONED, PRESENCE_DEFINED };

enum presence script_presence(const struct runtime *runtime, const char *source,
                              const char *function);

bool script_has_class(const struct runtime *runtime, const char *source, const char *name);

/* Returns Python source with each `/` replaced by `//`. */
char *script_with_floor_division(const struct runtime *runtime, const char *source);

#endif

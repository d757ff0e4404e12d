/* What the source of a language with a runtime defines. No parser is at hand for these, so it goes
 * by the tokens around a name, outside comments and strings. */
#ifndef BENCH_JUDGE_SCRIPT_H
#define BENCH_JUDGE_SCRIPT_H

#include "bench/judge/runtime.h"

/* Of a function in a source. A test driver only mentions it. */
enum presence { PRESENCE_ABSENT, PRESENCE_MENTIONED, PRESENCE_DEFINED };

enum presence script_presence(const struct runtime *runtime, const char *source,
                              const char *function);

bool script_has_class(const struct runtime *runtime, const char *source, const char *name);

/* Python, with each `/` as `//`. */
char *script_with_floor_division(const struct runtime *runtime, const char *source);

#endif

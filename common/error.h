/* The one way to report an error: fill a `struct error` and return false. */
#ifndef COMMON_ERROR_H
#define COMMON_ERROR_H

#include <stdbool.h>

#define FILE_NOT_UTF8 "the file has NUL bytes, as UTF-16 does; save it as UTF-8"

/* The values are the program's exit statuses. */
enum error_kind { ERROR_FAILED = 1, ERROR_INPUT = 2 };

struct error {
    enum error_kind kind;
    char message[4096];
};

__attribute__((format(printf, 3, 4))) void error_set(struct error *error, enum error_kind kind,
                                                     const char *format, ...);

/* Puts a place in front of the message: "PLACE: message". */
__attribute__((format(printf, 2, 3))) void error_prefix(struct error *error, const char *format,
                                                        ...);

__attribute__((format(printf, 2, 3))) void error_append(struct error *error, const char *format,
                                                        ...);

/* Macros, so that compilers and analysers see the `false` in `return failure(...)`. */
#define failure(error, kind, ...) (error_set(error, kind, __VA_ARGS__), false)
#define failure_within(error, ...) (error_prefix(error, __VA_ARGS__), false)

#endif

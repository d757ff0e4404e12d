/* How this program was built. */
#ifndef BENCH_SUPPORT_BUILD_H
#define BENCH_SUPPORT_BUILD_H

struct build {
    const char *version, *commit;
    const char *id; /* changes with the code and the way it is compiled, not with docs or scripts */
    const char *compiler;     /* its own name for itself */
    const char *cc, *cxx;     /* the commands */
    const char *flags;        /* of every solver */
    const char *module_flags; /* for linking solvers into a module */
    const char *avx2_flags;   /* "" where those files are not built */
    const char *benchmark_version;
};

extern const struct build this_build;

#endif

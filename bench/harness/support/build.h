/* How this program was built. */
#ifndef BENCH_HARNESS_SUPPORT_BUILD_H
#define BENCH_HARNESS_SUPPORT_BUILD_H

/* The further flags of the files whose names end in `suffix`; NULL where those are not built. */
struct instruction_set {
    const char *suffix, *flags;
};

struct build {
    const char *version, *commit;
    const char *id; /* changes with the code and the way it is compiled, not with docs or scripts */
    const char *compiler;   /* its own name for itself */
    const char *cc, *cxx;   /* the commands */
    const char *flags;      /* of every variant */
    const char *link_flags; /* that make a contender's program of its objects */
    /* For another compiler: what makes the sources C11, and what gcc and any with -g get. */
    const char *language_flags, *gcc_flags, *debug_flags;
    const char *sanitizer_flags;
    struct instruction_set sets[3];
    const char *benchmark_version;
};

extern const struct build this_build;

#endif

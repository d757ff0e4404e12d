/* How this program was built. */
#ifndef BENCH_HARNESS_SUPPORT_BUILD_H
#define BENCH_HARNESS_SUPPORT_BUILD_H

/* The extra flags for files whose names end in `suffix`, or NULL if such files are not built. */
struct instruction_set {
    const char *suffix, *flags;
};

struct build {
    const char *version, *commit;
    const char *id; /* changes with the code and the way it is compiled, not with docs or scripts */
    const char *compiler;   /* as its --version names it */
    const char *cc, *cxx;   /* the commands */
    const char *flags;      /* with which every variant is compiled */
    const char *link_flags; /* with which a contender's program is linked */
    /* For --build: the flags that select C11, those that only gcc gets, and those added to -g. */
    const char *language_flags, *gcc_flags, *debug_flags;
    const char *sanitizer_flags;
    struct instruction_set sets[3];
    const char *benchmark_version;
};

extern const struct build this_build;

#endif

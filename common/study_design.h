/* What a variant is there for, and the choices that variants differ in. */
#ifndef COMMON_STUDY_DESIGN_H
#define COMMON_STUDY_DESIGN_H

enum role {
    ROLE_OTHER,     /* a solver that is none of the below */
    ROLE_BASELINE,  /* the base of every ratio */
    ROLE_FACTORIAL, /* one of the 16 */
    ROLE_BLOCK,     /* a building block of `tuned` */
    ROLE_TUNED,
    ROLE_CONTROL,   /* a second compiled copy of the baseline; timed, but not listed */
    ROLE_YARDSTICK, /* timed, but it solves nothing */
    ROLE_USER,      /* a file given with --solver */
    ROLE_COUNT
};

/* A choice between two ways of writing the same thing. */
struct factor {
    const char *name;
    const char *levels[2];
    const char *words[2]; /* the levels in plain words: "a bitset" */
    const char *moot;     /* why some variants are the same code at both levels, if some are */
};

#endif

#ifndef BENCH_HARNESS_USER_PROBLEM_USER_PROBLEM_H
#define BENCH_HARNESS_USER_PROBLEM_USER_PROBLEM_H

#include "bench/harness/check/verify.h"
#include "bench/harness/contender/toolchain.h"
#include "bench/harness/user_problem/adapters/problem_jobs.h"

/* The parent's side of adapters/problem_jobs.h: a host that declares a problem and draws its
 * inputs. `problem` and `host.program` are set, and the rest start zeroed. It must not move. */
struct job_host {
    const struct problem *problem; /* with its file */
    struct host host;
    struct shared_buffer jobs;
    int results, printed; /* descriptors; 0 until they are open */
    void *mapped;
    size_t mapped_bytes;
};

/* The context of the problem's methods. */
struct user_problem {
    struct user_file file;
    const char *usual_name;   /* for a problem that declares none */
    struct names input_paths; /* as --input gave them */
    struct declaration declaration;
    struct toolchain toolchain;     /* of the first build */
    struct job_host jobs;           /* of that build's program, which defines what is right */
    const struct program *revision; /* the old side of `ab --ref`, once it is compiled */
    bool repeats[2]; /* its trials were the same when drawn twice: plain, and sanitized */
};

static inline struct user_problem *user_problem_of(const struct problem *problem) {
    return (struct user_problem *)problem->context;
}

/* In sources.c. */

/* Reads the file. Every other file of the user's that goes into the program is read as a header. */
bool problem_read(struct user_file *file, const struct toolchain *toolchain, struct error *error);

/* Adds the paths of its source files and their headers, as the compiler gives them. */
bool problem_list_sources(const struct user_file *file, const struct toolchain *toolchain,
                          bool with_system_headers, struct names *paths, struct error *error);

/* NULL on failure. */
struct program *problem_compile(const struct user_file *file, const struct toolchain *toolchain,
                                struct error *error);

/* In isolation.c. */

/* Fails if a side of `ab --ref` has taken a file that is not its own. */
bool isolation_check(const struct user_file *file, const struct toolchain *toolchain,
                     const struct program *program, struct error *error);

/* In jobs.c. */

bool jobs_declare(struct job_host *host, struct declaration *declaration, struct error *error);

/* The most that one input may take. */
uint64_t jobs_most_bytes(void);

/* Draws the input of each trial from its family, size and seed, and from the common input that
 * `first_seed` has. `kind` is one of the last three, and says what the bytes are. They last until
 * the host's next job. A `draw` or `load` that fails is ERROR_INPUT. */
bool jobs_draw(struct job_host *host, enum job_kind kind, uint64_t first_seed, struct trial *trials,
               size_t count, struct error *error);

/* Frees the bytes of the last inputs. */
void jobs_release(struct job_host *host);

/* Stops the host and frees its memory. A later job starts the host again. */
void jobs_close(struct job_host *host);

/* In files.c. */

/* Fails if the family's file is no longer what it was. The caller unmaps the text. */
bool files_map(const struct problem_family *family, struct file_text *text, struct error *error);

/* In declaration.c. */

/* Whether it declares a family of this name that has a `draw_common`. */
bool declaration_has_common(const struct declaration *declaration, const char *family);

/* Fills in a problem from the declaration, and keeps pointers to its texts. `problem->file` must be
 * set, and its families must be the files of --input, if there are any. An invalid declaration is
 * ERROR_INPUT. */
bool declaration_take(const struct declaration *declaration, struct problem *problem,
                      struct error *error);

/* The table of methods is in inputs.c, and the functions below it are in trials.c. */
extern const struct problem_methods user_problem_methods;

bool trials_list(const struct contender *contender, struct trials *trials, struct error *error);
void trials_refuse_baseline(const struct problem *problem, const struct trial *trial,
                            struct error *error);
bool trials_try_alone(struct verification *verification, struct error *error);
bool trials_print_counterexample(FILE *stream, const struct verification *verification,
                                 const char *quoted, struct error *error);
const char *trials_repeat_command(const struct contender *contender,
                                  const struct trial_choice *choice);

#endif

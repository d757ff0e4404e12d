/* Picks the command, and is the one place that prints an error and chooses the exit status. */
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#include "bench/cli/command.h"
#include "bench/harness/support/build.h"
#include "bench/harness/support/scratch.h"

static const struct command *const commands[] = {
    &list_command,  &gen_command, &solve_command,   &verify_command, &bench_command,
    &study_command, &ab_command,  &explain_command, &report_command, &compare_command};

static void print_overview(FILE *stream) {
    fputs("Usage: snakebench COMMAND [OPTIONS]\n\n"
          "Checks and times interchangeable variants of a routine: your own, with --problem,\n"
          "or else the solvers of two breadth-first-search puzzles.\n\n",
          stream);
    for (size_t index = 0; index < COUNT_OF(commands); index++)
        fprintf(stream, "  %-8s %s\n", commands[index]->name, commands[index]->summary);
    fputs("\nSee `snakebench COMMAND --help`, and `snakebench --version`.\n\n"
          "Example:\n  snakebench study --problem mine.c\n",
          stream);
}

static bool run_command(const struct command *command, int count, char **words,
                        struct error *error) {
    struct arguments arguments;
    if (!arguments_parse(command, count, words, &arguments, error))
        return false;
    if (!arguments.options[OPTION_HELP].count)
        return command->run(&arguments, error);
    command_print_help(command);
    return true;
}

static bool dispatch(int count, char **words, struct error *error) {
    if (count == 0) {
        print_overview(stderr);
        return failure(error, ERROR_INPUT, "name a command");
    }
    if (strcmp(words[0], "--version") == 0) {
        printf("snakebench %s (commit %s)\nBuilt by %s, with %s\n", this_build.version,
               this_build.commit, this_build.compiler, this_build.flags);
        return true;
    }
    if (strcmp(words[0], "--help") == 0 || strcmp(words[0], "-h") == 0 ||
        strcmp(words[0], "help") == 0) {
        print_overview(stdout);
        return true;
    }
    error_set(error, ERROR_INPUT, "unknown command '%s'; the commands are:", words[0]);
    for (size_t index = 0; index < COUNT_OF(commands); index++) {
        if (strcmp(words[0], commands[index]->name) == 0)
            return run_command(commands[index], count, words, error);
        error_append(error, " %s", commands[index]->name);
    }
    return false;
}

int main(int count, char **words) {
    /* If a standard stream is closed, the next file opened would take its number, and a child would
     * lose that file. /dev/null is opened in the wrong mode, so that using it still fails. */
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        if (fcntl(stream, F_GETFD) < 0)
            open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY);
    signal(SIGXFSZ, SIG_IGN); /* a limit on file size becomes an ordinary failed write */
    signal(SIGCHLD, SIG_DFL); /* if left ignored, children could not be waited for */
    struct error error;
    bool ok = dispatch(count - 1, words + 1, &error);
    if ((fflush(stdout) != 0 || ferror(stdout)) && ok)
        ok = failure(&error, ERROR_FAILED, "cannot write the output: %s", strerror(errno));
    if (ok)
        return 0;
    scratch_explain(&error);
    const size_t length = strlen(error.message);
    fprintf(stderr, "snakebench: %s%s", error.message,
            length && error.message[length - 1] == '\n' ? "" : "\n");
    return (int)error.kind;
}

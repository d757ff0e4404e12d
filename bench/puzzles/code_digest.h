/* Digests of machine code and its data, which are equal only if those are the same bytes. Debug
 * information and the names and order of files do not count. NULL stands for any doubt. */
#ifndef BENCH_PUZZLES_CODE_DIGEST_H
#define BENCH_PUZZLES_CODE_DIGEST_H

#include <elf.h>

#include "bench/harness/support/file.h"

struct elf_file {
    const char *bytes;
    const Elf64_Shdr *sections;
    size_t section_count, symbol_count;
    const Elf64_Sym *symbols;
    const char *symbol_names;
};

struct elf_files {
    VECTOR_OF(struct elf_file);
};

/* For what a compiler has just made. A file that is no 64-bit ELF has no sections. */
struct elf_file elf_read(const char *path);

/* Digests every section of the objects that a function can reach through calls, data or pointers.
 * The function lies `distance` bytes after `main` in `program`, which is linked from them. */
const char *code_digest_of_function(const struct elf_files *objects, const struct elf_file *program,
                                    int64_t distance);

#endif

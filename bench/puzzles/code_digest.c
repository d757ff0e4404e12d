#include "bench/puzzles/code_digest.h"

#include <inttypes.h>

struct elf_file elf_read(const char *path) {
    struct file_text text;
    if (!file_read(path, &text, &(struct error){0}) || text.length < sizeof(Elf64_Ehdr) ||
        !text_starts_with(text.data, ELFMAG) || text.data[EI_CLASS] != ELFCLASS64)
        return (struct elf_file){0};
    const Elf64_Ehdr *header = (const void *)text.data;
    struct elf_file file = {.bytes = text.data,
                            .sections = (const void *)(text.data + header->e_shoff),
                            .section_count = header->e_shnum};
    for (size_t index = 0; index < file.section_count; index++) {
        const Elf64_Shdr *section = &file.sections[index];
        if (section->sh_type != SHT_SYMTAB)
            continue;
        file.symbols = (const void *)(file.bytes + section->sh_offset);
        file.symbol_count = section->sh_size / sizeof *file.symbols;
        file.symbol_names = file.bytes + file.sections[section->sh_link].sh_offset;
    }
    return file;
}

static void put_bytes(FILE *stream, const struct elf_file *file, const Elf64_Shdr *section) {
    fprintf(stream, "\n%" PRIu64 " %" PRIu64 " %" PRIu64 ":", section->sh_flags,
            section->sh_addralign, section->sh_size);
    if (section->sh_type != SHT_NOBITS)
        fwrite(file->bytes + section->sh_offset, 1, section->sh_size, stream);
}

struct place {
    const struct elf_file *file;
    size_t section;
};

/* Sections are numbered in the order in which they are reached, whatever the order of the files. */
struct walk {
    const struct elf_files *objects;
    VECTOR_OF(struct place);
    struct text_stream text;
    bool sure;
};

static void reach(struct walk *walk, const struct elf_file *file, const Elf64_Sym *symbol) {
    size_t order = 0;
    while (order < walk->count &&
           (walk->items[order].file != file || walk->items[order].section != symbol->st_shndx))
        order++;
    if (symbol->st_shndx >= file->section_count)
        walk->sure = false;
    else if (order == walk->count)
        PUSH(*walk, (struct place){file, symbol->st_shndx});
    fprintf(walk->text.stream, " %zu+%" PRIu64, order, symbol->st_value);
}

/* Follows every definition of the name, not just the linker's pick. A libc name has none here. */
static void reach_name(struct walk *walk, const char *name, bool even_static) {
    fprintf(walk->text.stream, " %s", name);
    FOR_EACH (file, *walk->objects)
        for (size_t index = 0; index < file->symbol_count; index++) {
            const Elf64_Sym *symbol = &file->symbols[index];
            if (symbol->st_shndx != SHN_UNDEF &&
                (even_static || ELF64_ST_BIND(symbol->st_info) != STB_LOCAL) &&
                strcmp(file->symbol_names + symbol->st_name, name) == 0)
                reach(walk, file, symbol);
        }
}

static void follow(struct walk *walk, const struct elf_file *file, const Elf64_Shdr *table) {
    const Elf64_Rela *first = (const void *)(file->bytes + table->sh_offset);
    for (const Elf64_Rela *at = first; at < first + table->sh_size / sizeof *at; at++) {
        const Elf64_Sym *symbol = &file->symbols[ELF64_R_SYM(at->r_info)];
        fprintf(walk->text.stream, "\n%" PRIu64 " %" PRIu64 " %" PRId64, at->r_offset,
                ELF64_R_TYPE(at->r_info), at->r_addend);
        if (ELF64_ST_BIND(symbol->st_info) == STB_LOCAL)
            reach(walk, file, symbol);
        else
            reach_name(walk, file->symbol_names + symbol->st_name, false);
    }
}

/* A constructor runs although nothing calls it. With -flto, the objects are not what runs. */
static void look_over(struct walk *walk, const struct elf_file *file) {
    walk->sure &= file->section_count > 0;
    for (size_t index = 0; index < file->section_count; index++) {
        const Elf64_Shdr *section = &file->sections[index];
        walk->sure &= section->sh_type != SHT_REL &&
                      !(section->sh_flags & SHF_EXCLUDE && section->sh_type == SHT_PROGBITS);
        if (section->sh_type == SHT_INIT_ARRAY)
            PUSH(*walk, (struct place){file, index});
    }
}

static const char *function_name(const struct elf_file *program, int64_t distance) {
    const Elf64_Sym *symbols = program->symbols;
    uint64_t address = 0;
    for (size_t index = 0; index < program->symbol_count; index++)
        if (strcmp(program->symbol_names + symbols[index].st_name, "main") == 0)
            address = symbols[index].st_value + (uint64_t)distance;
    for (size_t index = 0; index < program->symbol_count; index++)
        if (symbols[index].st_value == address && ELF64_ST_TYPE(symbols[index].st_info) == STT_FUNC)
            return program->symbol_names + symbols[index].st_name;
    return NULL;
}

const char *code_digest_of_function(const struct elf_files *objects, const struct elf_file *program,
                                    int64_t distance) {
    const char *name = function_name(program, distance);
    struct walk walk = {.objects = objects, .sure = true};
    text_open(&walk.text);
    if (name)
        reach_name(&walk, name, true);
    walk.sure &= walk.count > 0;
    FOR_EACH (file, *objects)
        look_over(&walk, file);
    for (size_t next = 0; next < walk.count; next++) {
        const struct place place = walk.items[next];
        const Elf64_Shdr *sections = place.file->sections;
        put_bytes(walk.text.stream, place.file, &sections[place.section]);
        for (size_t index = 0; index < place.file->section_count; index++)
            if (sections[index].sh_type == SHT_RELA && sections[index].sh_info == place.section)
                follow(&walk, place.file, &sections[index]);
    }
    char *text = text_close(&walk.text);
    return walk.sure ? file_text_digest(&(struct file_text){text, walk.text.length}) : NULL;
}

/* CRC-32 three ways: snakebench study --problem crc32.c --link -lz */
#include <snakebench/problem.h>
#include <zlib.h>

#define POLYNOMIAL UINT32_C(0xedb88320)

static void draw_random(snakebench_task *task) {
    uint8_t *bytes = snakebench_input(task, (size_t)task->size);
    for (int64_t at = 0; at < task->size; at++)
        bytes[at] = (uint8_t)snakebench_random(task);
}

static int64_t by_zlib(snakebench_task *task) {
    return (int64_t)crc32_z(0, task->input, task->input_bytes);
}

/* It is the same for every input, so it is made once, and not in a `prepare`. */
static uint32_t table[256];

__attribute__((constructor)) static void fill_table(void) {
    for (uint32_t byte = 0; byte < 256; byte++) {
        table[byte] = byte;
        for (int bit = 0; bit < 8; bit++)
            table[byte] = table[byte] >> 1 ^ (table[byte] & 1 ? POLYNOMIAL : 0);
    }
}

static uint32_t add_bytes(uint32_t crc, const uint8_t *bytes, size_t count) {
    for (size_t at = 0; at < count; at++)
        crc = crc >> 8 ^ table[(crc ^ bytes[at]) & 255];
    return crc;
}

static int64_t by_table(snakebench_task *task) {
    return ~add_bytes(UINT32_MAX, task->input, task->input_bytes);
}

#ifdef __x86_64__
#include <immintrin.h>

static bool has_carryless_multiply(void) {
    return __builtin_cpu_supports("pclmul");
}

/* Multiplying the halves of 16 bytes by x^160 and x^96, modulo the polynomial, moves them onto the
 * next 16 and leaves the CRC as it was. The table takes what is left at the end. */
__attribute__((target("pclmul"))) static int64_t by_folding(snakebench_task *task) {
    const __m128i *blocks = task->input, powers = _mm_set_epi64x(0x0ccaa009e, 0x1751997d0);
    const size_t count = task->input_bytes / sizeof *blocks;
    if (count == 0)
        return by_table(task);
    __m128i rest = blocks[0] ^ _mm_cvtsi32_si128(-1);
    for (size_t block = 1; block < count; block++)
        rest = blocks[block] ^ _mm_clmulepi64_si128(rest, powers, 0x00) ^
               _mm_clmulepi64_si128(rest, powers, 0x11);
    return ~add_bytes(add_bytes(0, (const uint8_t *)&rest, sizeof rest),
                      (const uint8_t *)(blocks + count), task->input_bytes % sizeof *blocks);
}
#endif

SNAKEBENCH_PROBLEM = {
    .name = "crc32",
    .unit = "byte",
    .sizes = {20, 1000, 100000},
    .families = {{"random", draw_random}},
    .variants = {{"zlib", by_zlib, .description = "The library's own"},
                 {"table", by_table, .description = "One look-up a byte"},
#ifdef __x86_64__
                 {"folding", by_folding, .runs_here = has_carryless_multiply,
                  .description = "Carry-less multiplication, 16 bytes at a time"}
#endif
    },
};

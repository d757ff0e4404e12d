#include "gen/board_file.h"

/* Several times faster than fprintf, which matters at a billion cells. */
static void put_number(FILE *stream, int32_t value) {
    char digits[10];
    size_t count = 0;
    if (value < 0)
        putc_unlocked('-', stream);
    for (uint32_t rest = value < 0 ? 0U - (uint32_t)value : (uint32_t)value; rest || count == 0;
         rest /= 10)
        digits[count++] = (char)('0' + rest % 10);
    while (count > 0)
        putc_unlocked(digits[--count], stream);
}

void board_file_write(FILE *stream, const struct board *board) {
    for (int32_t row = 0; row < board->size && !ferror(stream); row++) {
        fputs(row == 0 ? "[[" : "],[", stream);
        for (int32_t column = 0; column < board->size; column++) {
            if (column > 0)
                putc_unlocked(',', stream);
            put_number(stream, board_at(board, row, column));
        }
    }
    fputs("]]\n", stream);
}

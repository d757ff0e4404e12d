/* Linked in front of an object, to move its code by PADDING bytes. A multiple of 256 counts from the
 * start of the next page. */
    .text
#if PADDING % 256 == 0
    .balign 4096
#endif
    .fill PADDING, 1, 0
    .section .note.GNU-stack, "", %progbits

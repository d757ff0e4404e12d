/* Linked in front of an object, to move its code: by PADDING bytes, or with 0 to the next page. */
    .text
#if PADDING
    .fill PADDING, 1, 0
#else
    .balign 4096
#endif
    .section .note.GNU-stack, "", %progbits

/* Linked in front of a module's code, which then starts PADDING bytes into a 64-byte line. */
    .text
    .balign 64
    .fill PADDING, 1, 0
    .section .note.GNU-stack, "", %progbits

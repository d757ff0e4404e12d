/* Linked in front of an object, to move its code by PADDING bytes. A multiple of 256 counts from the
 * start of the next page. Some linkers put hot and cold functions apart, so each kind gets its own. */
    .irp name, .text, .text.hot, .text.unlikely
    .section \name, "ax", %progbits
#if PADDING % 256 == 0
    .balign 4096
#endif
    .fill PADDING, 1, 0
    .endr
    .section .note.GNU-stack, "", %progbits

/* Memory that is shared with a child process. It has wide inaccessible margins, because the child
 * may be a user's solution that writes far past the end of an array. */
#ifndef BENCH_SUPPORT_SHARED_H
#define BENCH_SUPPORT_SHARED_H

#include <stddef.h>

/* Maps the start of a file, or zeroed memory for a descriptor of -1. NULL on failure, with errno.
 */
void *shared_map(int descriptor, size_t bytes);
void shared_unmap(void *memory, size_t bytes);

#endif

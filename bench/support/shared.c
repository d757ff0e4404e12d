#include "bench/support/shared.h"

#include <sys/mman.h>

static const size_t margin = (size_t)32 << 20;

void *shared_map(int descriptor, size_t bytes) {
    char *region = mmap(NULL, bytes + 2 * margin, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (region == MAP_FAILED)
        return NULL;
    if (mmap(region + margin, bytes, PROT_READ | PROT_WRITE,
             MAP_SHARED | MAP_FIXED | (descriptor < 0 ? MAP_ANONYMOUS : 0), descriptor,
             0) != MAP_FAILED)
        return region + margin;
    shared_unmap(region + margin, bytes);
    return NULL;
}

void shared_unmap(void *memory, size_t bytes) {
    munmap((char *)memory - margin, bytes + 2 * margin);
}

#include "bench/harness/contender/shared_buffer.h"

#include <assert.h>
#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

bool shared_buffer_reserve(struct shared_buffer *buffer, size_t capacity, struct error *error) {
    if (buffer->exchange && capacity <= buffer->capacity)
        return true;
    if (!buffer->inputs) {
        buffer->descriptor = memfd_create("inputs", MFD_CLOEXEC);
        buffer->inputs = calloc(EXCHANGE_MOST_INPUTS, sizeof *buffer->inputs);
    }
    const size_t bytes = EXCHANGE_BYTES + capacity;
    void *mapped = MAP_FAILED;
    if (buffer->inputs && ftruncate(buffer->descriptor, (off_t)bytes) == 0)
        mapped =
            buffer->exchange
                ? mremap(buffer->exchange, EXCHANGE_BYTES + buffer->capacity, bytes, MREMAP_MAYMOVE)
                : mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_SHARED, buffer->descriptor, 0);
    if (mapped == MAP_FAILED)
        return failure(error, ERROR_FAILED, "cannot hold the inputs in memory: %s",
                       strerror(errno));
    buffer->exchange = mapped;
    buffer->capacity = capacity;
    return true;
}

bool shared_buffer_add(struct shared_buffer *buffer, const struct input *input,
                       struct error *error) {
    assert(buffer->count < EXCHANGE_MOST_INPUTS);
    const size_t end = buffer->used + input->length;
    if (!shared_buffer_reserve(buffer, end <= buffer->capacity ? end : end + end / 2, error))
        return false;
    memcpy((char *)buffer->exchange + EXCHANGE_BYTES + buffer->used, input->bytes, input->length);
    buffer->exchange->sizes[buffer->count] = (int32_t)input->size;
    buffer->exchange->starts[buffer->count] = buffer->used;
    buffer->inputs[buffer->count] = *input;
    buffer->inputs[buffer->count++].bytes = NULL;
    buffer->exchange->starts[buffer->count] = buffer->used = end;
    return true;
}

struct input shared_buffer_input(const struct shared_buffer *buffer, uint32_t index) {
    struct input input = buffer->inputs[index];
    input.bytes = (char *)buffer->exchange + EXCHANGE_BYTES + buffer->exchange->starts[index];
    return input;
}

void shared_buffer_keep(struct shared_buffer *buffer, uint32_t count) {
    buffer->count = count;
    buffer->used = count ? buffer->exchange->starts[count] : 0;
}

void shared_buffer_clear(struct shared_buffer *buffer) {
    shared_buffer_keep(buffer, 0);
}

void shared_buffer_close(struct shared_buffer *buffer) {
    if (buffer->exchange)
        munmap(buffer->exchange, EXCHANGE_BYTES + buffer->capacity);
    if (buffer->inputs)
        close(buffer->descriptor);
    free(buffer->inputs);
    *buffer = (struct shared_buffer){0};
}

uint32_t inputs_within(double bytes, double each, uint32_t least, uint32_t most) {
    return (uint32_t)fmin(fmax(floor(bytes / each), least), most);
}

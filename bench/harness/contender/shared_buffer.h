/* The inputs that hosts are asked about, in the file that they share with this process. */
#ifndef BENCH_HARNESS_CONTENDER_SHARED_BUFFER_H
#define BENCH_HARNESS_CONTENDER_SHARED_BUFFER_H

#include "bench/harness/model/input.h"
#include "bench/harness/runner/protocol.h"
#include "common/error.h"

/* A buffer starts zeroed. When it grows, every host that maps it has to be restarted. */
struct shared_buffer {
    int descriptor;
    struct exchange *exchange;
    size_t capacity, used; /* bytes for inputs */
    uint32_t count;
    struct input *inputs; /* snakebench's private notes: the answers, but not the bytes */
};

/* Makes room for so many bytes of inputs in all. */
bool shared_buffer_reserve(struct shared_buffer *buffer, size_t capacity, struct error *error);

/* Appends a copy of the input. */
bool shared_buffer_add(struct shared_buffer *buffer, const struct input *input,
                       struct error *error);

/* Returns an input whose `bytes` point into the buffer. */
struct input shared_buffer_input(const struct shared_buffer *buffer, uint32_t index);

/* Keeps only the first `count` inputs. */
void shared_buffer_keep(struct shared_buffer *buffer, uint32_t count);
void shared_buffer_clear(struct shared_buffer *buffer);
void shared_buffer_close(struct shared_buffer *buffer);

/* How many inputs of `each` bytes hold no more than `bytes`, kept between `least` and `most`. */
uint32_t inputs_within(double bytes, double each, uint32_t least, uint32_t most);

#endif

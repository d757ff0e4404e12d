/* Timing one round of a workload. A round is one layout and one sequence of inputs. It is replayed
 * several times, and in each replay every contender runs that sequence in a fresh process. */
#ifndef BENCH_HARNESS_MEASURE_TIMING_H
#define BENCH_HARNESS_MEASURE_TIMING_H

#include "bench/harness/measure/step.h"

/* Chooses the step's sequence, and adds its inputs to the buffer, where they must stay until the
 * step ends. */
step_function timing_begin;

/* Gives one more replay, in a shuffled order, to each contender that has had fewer than both
 * step->replays and its own share. */
step_function timing_replay;

/* Adds the step's rows, and updates the paces for later rounds. basis_append has yet to choose
 * between the best and the mean times. */
void timing_end(struct step *step);

#endif

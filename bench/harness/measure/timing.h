/* Timing one round of a workload. A round is one layout and one sequence of inputs. It is replayed
 * several times, and in each replay every contender runs that sequence in a fresh process. */
#ifndef BENCH_HARNESS_MEASURE_TIMING_H
#define BENCH_HARNESS_MEASURE_TIMING_H

#include "bench/harness/measure/step.h"

/* Chooses the step's sequence, and adds its inputs to the buffer, where they must stay until the
 * step ends. */
step_function timing_begin;

/* Each contender that has had fewer than step->replays gets one more, if its share has one. They
 * follow each other in a new order. */
step_function timing_replay;

/* Adds the rows, for which bench/harness/store/basis.h has yet to choose between the best and the
 * mean times. Later rounds are fitted to the paces of this one. */
void timing_end(struct step *step);

#endif

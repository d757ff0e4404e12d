#ifndef BENCH_HOST_SERVE_H
#define BENCH_HOST_SERVE_H

/* The host's side of bench/host/protocol.h. `words` are the three that follow HOST_COMMAND. */
_Noreturn void host_serve(char *const words[3]);

#endif

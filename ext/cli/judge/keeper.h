/* The keeper is a process between the command and one run of a solution. It starts the solution,
 * reads its output, ends all that it has started, and adds up their CPU time. It does the same at
 * once if the command is gone, so nothing outlives even `kill -9`. */
#ifndef WALLBREAK_CLI_KEEPER_H
#define WALLBREAK_CLI_KEEPER_H

#include "cli/judge/program.h"

typedef enum {
    ENDING_NONE, /* the keeper itself was killed */
    ENDING_NOT_STARTED,
    ENDING_EXIT,
    ENDING_SIGNAL,
    ENDING_TIMEOUT, /* over the limit on CPU time */
    ENDING_HANG,    /* over the limit on the clock */
    ENDING_FLOOD,   /* more output than any answer */
    ENDING_STOPPED  /* by a signal to the command or to the keeper */
} Ending;

enum { MOST_OUTPUT = 1 << 16, KEPT_ERRORS = 1 << 10 };

typedef struct {
    double cpu_seconds, clock_seconds;
} TimeLimits;

typedef struct {
    Ending ending;
    int code;           /* the exit code, the signal or the errno */
    double cpu_seconds; /* of all the run's processes */
    int64_t peak_bytes; /* of the largest one */
    size_t output_size, errors_size;
    char output[MOST_OUTPUT];
    char errors[KEPT_ERRORS]; /* the end of its standard error */
} Run;

/* For a new process, whose standard input is the solution's. `run` is zeroed, in shared memory. The
 * run is stopped when the other end of the socket `lifeline` closes. */
void keep_run(const Program *program, TimeLimits limits, int lifeline, Run *run);

#endif

/* Runs the solution once. No process that it starts outlives the call. */
#ifndef WALLBREAK_CLI_RUN_H
#define WALLBREAK_CLI_RUN_H

#include "base/platform.h"

typedef enum { ENDING_EXIT, ENDING_SIGNAL, ENDING_TIMEOUT, ENDING_FLOOD, ENDING_STOPPED } Ending;

enum { MOST_OUTPUT = 1 << 16, KEPT_ERRORS = 1 << 10 };

typedef struct {
    Ending
        ending; /* a flood is more output than any answer; only a signal to the command stops it */
    int code;   /* of the exit, or the signal */
    size_t output_size, errors_size;
    char output[MOST_OUTPUT];
    char errors[KEPT_ERRORS]; /* the end of its standard error */
} Run;

/* Call it once, before the first run. */
void runs_prepare(void);

/* The words end in NULL. Exits if the program cannot be started. */
void run_program(char *const *words, const char *input, double seconds, Run *run);

#endif

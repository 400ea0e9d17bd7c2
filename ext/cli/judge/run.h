/* Runs the solution once. No process that it starts outlives the call, or the command. */
#ifndef WALLBREAK_CLI_RUN_H
#define WALLBREAK_CLI_RUN_H

#include "cli/judge/keeper.h"

/* Exits if the program cannot be started. */
void run_program(const Program *program, const char *input, TimeLimits limits, Run *run);

#endif

/* Tells the user how a solution has done. */
#ifndef WALLBREAK_CLI_VERDICT_H
#define WALLBREAK_CLI_VERDICT_H

#include "cli/judge/trial.h"

/* What the cases that were answered right have taken. It starts zeroed. */
typedef struct {
    int32_t count;
    double most_cpu_seconds;
    int64_t most_bytes;
} Passes;

void passes_add(Passes *passes, const Run *run);

void report_success(const Passes *passes, double clock_seconds);

/* Prints the trial's input on standard output, and all else on stderr. */
void report_failure(const Solution *solution, const Passes *passes, const Trial *trial);

#endif

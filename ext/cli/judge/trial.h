/* Tries a solution on a case, and makes a case on which it fails smaller. */
#ifndef WALLBREAK_CLI_TRIAL_H
#define WALLBREAK_CLI_TRIAL_H

#include "cli/judge/problem.h"
#include "cli/judge/run.h"

typedef struct {
    const Problem *problem;
    Program program;
    TimeLimits limits; /* of one run */
} Solution;

typedef enum {
    VERDICT_RIGHT,
    VERDICT_WRONG,
    VERDICT_EXIT_CODE,
    VERDICT_CRASH,
    VERDICT_TIMEOUT,
    VERDICT_HANG,
    VERDICT_FLOOD,
    VERDICT_STOPPED
} Verdict;

typedef struct {
    Case of;
    int64_t expected;
    Verdict verdict;
    Run run;
} Trial;

/* Fills in the trial of its case. */
void trial_run(const Solution *solution, Trial *trial);

/* Replaces the trial by ever smaller ones with the same verdict, for about ten seconds at most. */
void trial_shrink(const Solution *solution, Trial *trial);

#endif

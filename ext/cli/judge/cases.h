/* The cases on which a solution is tried, from small to large. */
#ifndef WALLBREAK_CLI_CASES_H
#define WALLBREAK_CLI_CASES_H

#include "cli/judge/problem.h"

typedef struct {
    Problem problem; /* with the greatest side that the user allows */
    int32_t count;
    uint64_t seed;
} Cases;

/* The case with this number, from 0. It is the same on every machine. */
Case cases_make(const Cases *cases, int32_t number);

#endif

/* The classic problems, and their cases. */
#ifndef WALLBREAK_CLI_PROBLEM_H
#define WALLBREAK_CLI_PROBLEM_H

#include "core/core.h"

typedef struct {
    const char *name;
    int32_t least_side, most_side;
    int32_t least_k, most_k; /* the input gives k unless they are the same */
    uint32_t seconds;        /* its time limit */
    bool one_is_open, always_has_path;
} Problem;

#define PROBLEM_NAMES "14442|2206|2178"

Problem problem_named(const char *name);

/* Both corners are open. */
typedef struct {
    int32_t rows, cols, k;
    uint8_t *walls; /* 1 for each, in row order. Free them */
} Case;

/* It has no wall. */
Case case_new(int32_t rows, int32_t cols, int32_t k);

static inline size_t case_cells(const Case *of) { return (size_t)of->rows * (size_t)of->cols; }

static inline uint8_t *case_at(const Case *of, int32_t row, int32_t col) {
    return &of->walls[(size_t)row * (size_t)of->cols + (size_t)col];
}

static inline void case_open_corners(Case *of) { of->walls[0] = of->walls[case_cells(of) - 1] = 0; }

/* The standard input of a solution. Free it. */
char *case_input(const Problem *problem, const Case *of);

/* The length, or -1. */
int64_t case_answer(const Case *of);

/* The best path, as text. Free it. */
char *case_drawing(const Case *of);

/* Opens the fewest walls that give it a path with no break. */
void case_open_a_path(Case *of);

#endif

/* Seeded grids, as rows of '0' and '1' that each end in '\n'. */
#ifndef TESTS_GRIDS_H
#define TESTS_GRIDS_H

#include <stddef.h>
#include <stdint.h>

typedef enum {
    RANDOM,     /* each cell is a wall with the given chance */
    SEALED,     /* RANDOM, with a band of k + 1 rows of wall three quarters of the way down */
    MAZE,       /* one way between any two cells; give it odd sides */
    SERPENTINE, /* one corridor that winds through every other row */
    ROOMS,      /* rooms of 7 by 7 with doors between most of them */
    CITY,       /* solid blocks on open ground */
} GridKind;

typedef struct {
    GridKind kind;
    int rows, cols, wall_percent, k;
} Shape;

/* Starts from the environment's SEED, or from 1. */
uint64_t first_seed(void);

/* A number from 0 to below - 1. */
int random_below(uint64_t *seed, int below);

/* Returns the text, ended by a NUL, to be freed. Both corners are open. */
char *make_grid(Shape shape, uint64_t *seed);

/* Makes each wall an 'H' with the given chance. */
void harden_walls(char *text, int percent, uint64_t *seed);

static inline size_t cell_offset(Shape shape, int row, int col) {
    return (size_t)row * ((size_t)shape.cols + 1) + (size_t)col;
}

#endif

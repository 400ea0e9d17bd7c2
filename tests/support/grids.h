/* Seeded grids, as rows of '0', '1' and 'H' that each end in '\n'. */
#ifndef TESTS_GRIDS_H
#define TESTS_GRIDS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Some kinds take a number, the shape's `amount`. */
typedef enum {
    RANDOM,     /* each cell is a wall with a chance of so many percent */
    SEALED,     /* RANDOM, with a band of k + 1 rows of wall three quarters of the way down */
    MAZE,       /* one way between any two cells, then so many percent of its walls opened */
    SERPENTINE, /* one corridor that winds between walls of one row, and so many more */
    ROOMS,      /* rooms of 7 by 7 with doors between most of them */
    CITY,       /* solid blocks on open ground */
    WIDE_MAZE,  /* a maze whose corridors are two cells wide */
    SPIRAL,     /* one corridor that winds from the corner to the middle */
    RINGS,      /* rings of wall so thick around the middle, each with one gap */
    COMB,       /* teeth of wall from the top and the bottom in turn, so many cells apart */
    CAVES,      /* RANDOM, smoothed by a cellular automaton */
    DIAGONALS,  /* diagonal walls so thick, with gaps at alternate ends */
    TRIANGLE,   /* open above the anti-diagonal, and solid below it */
    HARD,       /* RANDOM, with one wall in five hard */
    PILLARS,    /* RANDOM, with a hard wall on every second cell of every second row */
    GRID_KINDS
} GridKind;

typedef struct {
    GridKind kind;
    int rows, cols, amount, k;
} Shape;

/* Whether its `amount` is the chance of a wall. */
bool grid_kind_takes_percent(GridKind kind);

/* A count of random cases, divided by the environment's SHARE for a shorter run. */
int rounds(int usual);

/* Starts from the environment's SEED, or from 1. */
uint64_t first_seed(void);

/* A number from 0 to below - 1. */
int random_below(uint64_t *seed, int below);

/* Returns the text, ended by a NUL, to be freed. Both corners are open. Give a maze odd sides. */
char *make_grid(Shape shape, uint64_t *seed);

/* Where a path should go: the middle of a spiral or of rings, and else the last corner. */
int goal_row(Shape shape);
int goal_col(Shape shape);

/* Makes each wall an 'H' with the given chance. */
void harden_walls(char *text, int percent, uint64_t *seed);

static inline size_t cell_offset(Shape shape, int row, int col) {
    return (size_t)row * ((size_t)shape.cols + 1) + (size_t)col;
}

/* A grid of odd size, as line art: its cells become posts, sides and rooms. Free it. */
char *line_art_of(Shape shape, const char *grid);

/* The same as a PBM in text, with so many pixels for each room and one for each wall. Free it. */
char *picture_of(Shape shape, const char *grid, int room_pixels);

#endif

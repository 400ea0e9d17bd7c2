/* Grid -> answers. This is all that the layers above know of the search. */
#ifndef WALLBREAK_SEARCH_H
#define WALLBREAK_SEARCH_H

#include "puzzle/grid.h"

/* What tests use to hold one engine against another. No plan changes an answer. */
typedef struct {
    enum { ENGINE_AUTO, ENGINE_QUEUE, ENGINE_SWEEP } engine;
    size_t lane_bytes;  /* the narrowest budget that an engine may use */
    size_t trail_bytes; /* in place of the usual limit, unless 0 */
} Plan;

/* Both ends lie in the grid. Every wall on a path costs a break, the one under the start too. */
typedef struct {
    const Grid *grid;
    int64_t k;
    Cell start, goal;
    Plan plan;
} Puzzle;

/* What a path costs. The length counts cells, and is 0 where there is no path. */
typedef struct {
    int32_t length, breaks;
} Way;

typedef struct {
    Way way;
    char *moves; /* way.length - 1 letters and a NUL, for the caller to release; NULL if no path */
} Path;

INTERNAL bool search_length(Context *context, const Puzzle *puzzle, int32_t *length);

/* The shortest path; of those, the one with the fewest breaks; of those, the first by its moves. */
INTERNAL bool search_path(Context *context, const Puzzle *puzzle, Path *path);

/* Appends each Way that no other beats in both length and breaks, shortest first. */
INTERNAL bool search_tradeoff(Context *context, const Puzzle *puzzle, Buffer *ways);

/* Ignores k. */
INTERNAL bool search_min_breaks(Context *context, const Puzzle *puzzle, int32_t *breaks);

/* Ignores the goal. Returns the best Way to each cell in row order, for the caller to release. */
INTERNAL Way *search_distances(Context *context, const Puzzle *puzzle);

/* Appends a sentence about the first fault in a player's moves, or nothing if they are legal. */
INTERNAL bool search_check_route(Context *context, const Puzzle *puzzle, Span moves, Buffer *fault);

/* The moves in the order that breaks ties. */
#define MOVES "DLRU"

static inline Cell cell_after(Cell cell, char move) {
    return (Cell){cell.row + (move == 'D') - (move == 'U'),
                  cell.col + (move == 'R') - (move == 'L')};
}

static inline int32_t gap(int32_t a, int32_t b) { return a < b ? b - a : a - b; }

/* The length of a path that makes no detour. */
static inline int32_t straight_length(Cell a, Cell b) {
    return gap(a.row, b.row) + gap(a.col, b.col) + 1;
}

#endif

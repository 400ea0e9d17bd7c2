/* The relaxed puzzle, which has no k: any wall may be broken. A path's relaxed length is its moves,
 * plus the multiplier for each wall on it. Every length here is such a one. */
#ifndef WALLBREAK_RELAXATION_H
#define WALLBREAK_RELAXATION_H

#include "base/buffer.h"
#include "search/padded.h"

/* Lengths are kept modulo 65536. Those of neighbours differ by at most the multiplier plus one, and
 * a Pruning needs room for twice that. */
enum { MAX_MULTIPLIER = 24000 };

/* For each mask of four moves, the steps of those that are set, side by side, so that one store can
 * queue them. */
typedef struct {
    uint32_t steps[16][4];
    size_t counts[16];
} Neighbours;

typedef struct {
    Puzzle puzzle;
    int32_t multiplier;
    int64_t at_start;    /* MISSING unless the last pass reached the start */
    int64_t next_length; /* all lower ones are settled */
    size_t settled;      /* cells, the work of the pass */
    bool overflowed;     /* too many walls waited, so the pass is worthless */

    /* For each index in the padded grid, the least length from there to a goal. After a whole pass,
     * a cell that it did not settle holds a lower bound. */
    uint16_t *to_go;

    uint8_t *unseen;  /* the kind of each cell that is not queued yet, or 0; NULL between passes */
    Buffer now, next; /* the indices with the present length, and with one more */
    Buffer waiting;   /* walls, for each length: that length, their count, their indices */
    size_t waiting_from;      /* what lies before this is done */
    Neighbours neighbours[2]; /* for the first four moves, and for the last */
} Relaxation;

/* Call relaxation_close afterwards, whatever the outcome. */
INTERNAL bool relaxation_open(Context *context, Relaxation *relaxed, const Puzzle *puzzle);
INTERNAL void relaxation_close(Context *context, Relaxation *relaxed);

/* Finds the lengths from the goals outward, as far as the start if there is one. */
INTERNAL bool relaxation_solve(Context *context, Relaxation *relaxed, int32_t multiplier);

typedef struct {
    Cell cell;
    int64_t length;
} Settled;

/* The same, but it stops after about so many cells, and leaves the others' lengths undefined. It
 * puts up to `most` of the cells at its edge in `edge`, and returns their number. */
INTERNAL size_t relaxation_sample(Context *context, Relaxation *relaxed, int32_t multiplier,
                                  size_t cells, Settled *edge, size_t most);

/* Whether a move leads to a cell with this length. No pass stores a length in a closed cell, so
 * only a length of 0 can be mistaken for one. */
SPECIALIZED bool relaxation_leads_to(const Relaxation *relaxed, size_t index, size_t move,
                                     uint16_t length) {
    const Grid *grid = &relaxed->puzzle.grid;
    return (relaxed->to_go + index)[padded_step(padded_stride(grid), move)] == length &&
           (length || grid_can_enter(grid, cell_after(padded_cell(grid, index), (Move)move)));
}

typedef struct {
    Cell end;
    int32_t breaks;
} Followed;

/* Follows a path of least length from a cell to a goal. Where it has a choice, it takes walls until
 * it has broken `wanted`, and then avoids them. */
INTERNAL Followed relaxation_follow(Context *context, const Relaxation *relaxed, Settled from,
                                    int32_t wanted);

#endif

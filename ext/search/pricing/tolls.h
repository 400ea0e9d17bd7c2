/* The puzzle without its k: any wall may be broken, at a price. A path's toll is its moves, plus
 * that price for each wall on it. */
#ifndef WALLBREAK_TOLLS_H
#define WALLBREAK_TOLLS_H

#include "base/buffer.h"
#include "search/frame.h"

/* Tolls are kept modulo 65536. Those of neighbours differ by at most the price plus one, and a Band
 * needs room for twice that. */
enum { MAX_PRICE = 24000 };

/* For each mask of four moves, the steps of those that are set, side by side, so that one store can
 * queue them. */
typedef struct {
    uint32_t steps[16][4];
    size_t counts[16];
} Neighbours;

typedef struct {
    Puzzle puzzle;
    int32_t price;
    int64_t start_toll; /* MISSING unless the last pass reached the start */
    int64_t next_toll;  /* all lower ones are settled */
    size_t settled;     /* cells, the work of the pass */
    bool overflowed;    /* too many walls waited, so the pass is worthless */

    /* For each place in the frame, the least toll from there to a goal. After a whole pass, a cell
     * that it did not settle holds a lower bound. */
    uint16_t *to_go;

    uint8_t *unseen;  /* the kind of each cell that no pass has queued yet, or 0; NULL after a whole
                         pass */
    Buffer now, next; /* the places with the present toll, and with one more */
    Buffer waiting;   /* walls, for each toll: that toll, their count, their places */
    size_t waiting_from;      /* what lies before this is done */
    Neighbours neighbours[2]; /* for the first four moves, and for the last */
} Tolls;

/* Call tolls_close afterwards, whatever the outcome. */
INTERNAL bool tolls_open(Context *context, Tolls *tolls, const Puzzle *puzzle);

/* Opens them, and makes a pass from the start at no price. Each toll is then the fewest moves from
 * the start with any number of breaks. */
INTERNAL bool tolls_open_outward(Context *context, Tolls *tolls, const Puzzle *puzzle);
INTERNAL void tolls_close(Context *context, Tolls *tolls);

/* Finds the tolls from the goals outward, as far as the start if there is one. */
INTERNAL bool tolls_pass(Context *context, Tolls *tolls, int32_t price);

typedef struct {
    Cell cell;
    int64_t toll;
} Settled;

/* The same, but it stops after about so many cells, and leaves the others' tolls undefined. It puts
 * up to `most` of the cells at its edge in `edge`, and returns their number. */
INTERNAL size_t tolls_sample(Context *context, Tolls *tolls, int32_t price, size_t cells,
                             Settled *edge, size_t most);

/* Whether a move leads to a cell with this toll. No pass stores a toll in a closed cell, so only a
 * toll of 0 can be mistaken for one. */
SPECIALIZED bool tolls_lead_to(const Tolls *tolls, size_t place, size_t move, uint16_t toll) {
    const Grid *grid = &tolls->puzzle.grid;
    return (tolls->to_go + place)[frame_step(frame_stride(grid), move)] == toll &&
           (toll ||
            grid_can_enter(grid, cell_after(frame_cell(grid, (uint32_t)place), (Move)move)));
}

typedef struct {
    Cell end;
    int32_t breaks;
} Followed;

/* Follows a path of least toll from a cell to a goal. Where it has a choice, it takes walls until
 * it has broken `wanted`, and then avoids them. */
INTERNAL Followed tolls_follow(Context *context, const Tolls *tolls, Settled from, int32_t wanted);

#endif

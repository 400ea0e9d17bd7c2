/* The ends of a maze that is read by the room or from a picture. They come in any order, and where
 * no goal is marked, the exits take its place. */
#ifndef WALLBREAK_ENDS_H
#define WALLBREAK_ENDS_H

#include "puzzle/puzzle.h"

typedef struct {
    Puzzle *puzzle; /* its grid's stride is its width. The reader sets its start */
    uint8_t *goals; /* a plane */
    uint8_t *exits; /* a plane of the cells from which the border is open */
} Ends;

/* Call ends_close afterwards, whatever the outcome. */
INTERNAL bool ends_open(Context *context, Ends *ends, Puzzle *puzzle);

static inline void ends_add_goal(Ends *ends, Cell cell) {
    set_bit(ends->goals, grid_bit(&ends->puzzle->grid, cell));
}

static inline void ends_add_exit(Ends *ends, Cell cell) {
    set_bit(ends->exits, grid_bit(&ends->puzzle->grid, cell));
}

static inline bool ends_has_goal(const Ends *ends, Cell cell) {
    return bit_is_set(ends->goals, grid_bit(&ends->puzzle->grid, cell));
}

static inline bool ends_has_exit(const Ends *ends, Cell cell) {
    return bit_is_set(ends->exits, grid_bit(&ends->puzzle->grid, cell));
}

/* Gives the puzzle its goals. With no marker and two exits, the first of those is the start. */
INTERNAL bool ends_close(Context *context, Ends *ends, bool exits_count);

#endif

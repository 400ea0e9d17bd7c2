/* The best Cost from the start to each cell that can be reached. */
#ifndef WALLBREAK_DISTANCES_H
#define WALLBREAK_DISTANCES_H

#include "puzzle/path.h"

/* One block, for the owner to release. Cells are numbered in row order. Only a bit for each is
 * cleared, so a search that reaches few cells touches little memory. */
typedef struct {
    uint8_t *reached; /* a plane, which lies after `costs` */
    Cost costs[];     /* undefined for a cell that is not reached */
} Distances;

/* Whichever engine reaches a cell first has its best Cost, so later ones change nothing. */
static inline void distances_set(Distances *distances, size_t cell, Cost cost) {
    if (bit_is_set(distances->reached, cell)) return;
    set_bit(distances->reached, cell);
    distances->costs[cell] = cost;
}

#endif

/* Tells early which ways back from the goal cannot be completed, by the tolls of pricing.c.
 *
 * Why it is exact, whatever the price: a way from the start with m moves and b breaks has a toll of
 * m + price * b, which is no less than the least toll of the cell where it ends. So a label is of
 * no use if the moves and breaks that it has left could not pay that toll. What they exceed it by
 * is the label's spare toll, and no move raises it. */
#ifndef WALLBREAK_SIEVE_H
#define WALLBREAK_SIEVE_H

#include "puzzle/path.h"
#include "search/pricing/tolls.h"

typedef struct {
    Tolls tolls;    /* from the start */
    uint16_t spare; /* that of the goal's own label */
    bool active;    /* otherwise every label passes */
} Sieve;

/* For ways within `limit`. It stays idle at a price of 0, with several goals, and where it would
 * let too much pass. Call sieve_close afterwards, whatever the outcome. */
INTERNAL void sieve_open(Context *context, Sieve *sieve, const Puzzle *puzzle, Cost limit,
                         int32_t price);
INTERNAL void sieve_close(Context *context, Sieve *sieve);

/* `breaks` may be spent from the start to that place, its own wall included. Tolls are kept modulo
 * 65536, so a negative spare toll shows as a high one. If it passes even so, only time is lost. */
static inline bool sieve_passes(const Sieve *sieve, uint32_t place, int32_t moves, int32_t breaks) {
    if (!sieve->active) return true;
    const uint32_t means = (uint32_t)moves + (uint32_t)sieve->tolls.price * (uint32_t)breaks;
    return (uint16_t)(means - sieve->tolls.to_go[place]) <= sieve->spare;
}

#endif

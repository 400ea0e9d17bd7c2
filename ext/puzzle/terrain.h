/* Changing the costs and strengths of a puzzle. Its grid is then fit only to be packed. */
#ifndef WALLBREAK_TERRAIN_H
#define WALLBREAK_TERRAIN_H

#include "puzzle/puzzle.h"

/* Each gives the puzzle an array of its own, unless it has one: of two bytes for each cost, or of
 * one for each strength. */
INTERNAL bool puzzle_own_costs(Context *context, Puzzle *puzzle);
INTERNAL bool puzzle_own_strengths(Context *context, Puzzle *puzzle);

static inline void store_cost(uint8_t *costs, size_t cell, uint32_t cost) {
    assert(cost >= 1 && cost <= MOST_COST);
    costs[2 * cell] = (uint8_t)cost;
    costs[2 * cell + 1] = (uint8_t)(cost >> 8);
}

static inline void puzzle_set_cost(Context *context, Puzzle *puzzle, size_t cell, uint32_t cost) {
    if (puzzle_own_costs(context, puzzle)) store_cost(puzzle->owned.costs, cell, cost);
}

static inline void puzzle_set_strength(Context *context, Puzzle *puzzle, size_t cell,
                                       uint32_t strength) {
    assert(strength >= 1 && strength <= MOST_STRENGTH);
    if (puzzle_own_strengths(context, puzzle)) puzzle->owned.strengths[cell] = (uint8_t)strength;
}

#endif

/* For each cell, its Pareto front to the goals: the Cost of each way on that no other dominates.
 * Such a Cost is that of a label from the goals, as in ../general/labels.h.
 *
 * A front is a stack. The shortest way lies at the bottom, and the one with the fewest breaks on
 * top:
 *
 *     top = {length 31, 0 breaks} -> {25, 1} -> {9, 3} -> none
 *
 * A search from the start comes to a cell with ever less length to spare and ever fewer breaks. So
 * it takes Costs off the top, and never needs one of them again. */
#ifndef WALLBREAK_FRONTS_H
#define WALLBREAK_FRONTS_H

#include "puzzle/cell_table.h"

/* A point is a stored Cost, followed by the number of the point below it. Those under the top ones
 * lie in blocks, since one array would take three times their size while it grows. Number 0 is
 * under every front, and has a length of 0. */
enum { FRONT_BLOCK = 1 << 14 };

typedef struct {
    Paged tops; /* a point for each cell */
    size_t cost_size;
    uint32_t points; /* in the blocks */
    Buffer blocks;   /* a pointer to each */
} Fronts;

/* Call fronts_close afterwards, whatever the outcome. */
INTERNAL bool fronts_open(Context *context, Fronts *fronts, const Puzzle *puzzle);
INTERNAL void fronts_close(Context *context, Fronts *fronts);

INTERNAL bool fronts_add_block(Context *context, Fronts *fronts);

static inline uint32_t *number_below(const Fronts *fronts, void *point) {
    return (uint32_t *)((uint8_t *)point + fronts->cost_size);
}

static inline void *front_point(const Fronts *fronts, uint32_t number) {
    return ((uint8_t **)fronts->blocks.bytes)[number / FRONT_BLOCK] +
           number % FRONT_BLOCK * fronts->tops.item_size;
}

static inline void copy_point(const Fronts *fronts, void *to, void *from) {
    cost_store(to, fronts->cost_size, cost_load(from, fronts->cost_size));
    *number_below(fronts, to) = *number_below(fronts, from);
}

static inline void front_push(Context *context, Fronts *fronts, size_t cell, Cost cost) {
    void *top = paged_item(context, &fronts->tops, cell);
    if (!top) return;
    if (cost_load(top, fronts->cost_size).length) {
        if (fronts->points % FRONT_BLOCK == 0 && !fronts_add_block(context, fronts)) return;
        copy_point(fronts, front_point(fronts, fronts->points), top);
        *number_below(fronts, top) = fronts->points++;
    }
    cost_store(top, fronts->cost_size, cost);
}

/* Points are taken off in about the reverse of the order in which they were put on. */
static inline void *point_below(const Fronts *fronts, void *point) {
    void *below = front_point(fronts, *number_below(fronts, point));
    prefetch(below, -1024);
    return below;
}

/* The way with the fewest breaks among those of at most this length. Its length is 0 if there is
 * none. Longer ones are dropped. */
static inline Cost front_cut_to_length(Fronts *fronts, size_t cell, Length length) {
    void *top = paged_find(&fronts->tops, cell);
    if (!top) return (Cost){0, 0};
    while (cost_load(top, fronts->cost_size).length > length)
        copy_point(fronts, top, point_below(fronts, top));
    return cost_load(top, fronts->cost_size);
}

/* The length of the shortest way with at most so many breaks, or 0. */
INTERNAL Length front_length_within(const Fronts *fronts, size_t cell, int64_t breaks);

#endif

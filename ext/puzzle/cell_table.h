/* A Cost for some of a grid's cells, such as those that a search reached. Cells are numbered in row
 * order. */
#ifndef WALLBREAK_CELL_TABLE_H
#define WALLBREAK_CELL_TABLE_H

#include "base/paged.h"
#include "puzzle/model.h"

/* Under the unit rules both parts of a Cost fit in 32 bits, so stored ones take half the room. */
typedef struct {
    uint32_t length, breaks;
} NarrowCost;

static inline size_t stored_cost_size(const Puzzle *puzzle) {
    return uses_only(puzzle, UNIT_RULES) ? sizeof(NarrowCost) : sizeof(Cost);
}

static inline Cost cost_load(const void *from, size_t size) {
    const NarrowCost *narrow = from;
    return size == sizeof *narrow ? (Cost){narrow->length, narrow->breaks} : *(const Cost *)from;
}

static inline void cost_store(void *to, size_t size, Cost cost) {
    if (size == sizeof(NarrowCost)) {
        assert(cost.length <= UINT32_MAX && cost.breaks <= UINT32_MAX);
        *(NarrowCost *)to = (NarrowCost){(uint32_t)cost.length, (uint32_t)cost.breaks};
    } else {
        *(Cost *)to = cost;
    }
}

/* Close it with paged_close. */
typedef Paged CellTable;

static inline bool table_open(Context *context, CellTable *table, const Puzzle *puzzle) {
    return paged_open(context, table, grid_cells(&puzzle->grid), stored_cost_size(puzzle));
}

/* The same for walls, by their numbers. */
static inline bool table_open_for_walls(Context *context, CellTable *table, const Puzzle *puzzle) {
    return paged_open(context, table, wall_numbers(&puzzle->grid), stored_cost_size(puzzle));
}

/* Its length is 0 for a cell that has none. */
static inline Cost table_cost(const CellTable *table, size_t cell) {
    const void *stored = paged_find(table, cell);
    return stored ? cost_load(stored, table->item_size) : (Cost){0, 0};
}

/* The first cell from `from` up to `to` that has a Cost, or else `to`. */
static inline size_t table_next(Context *context, const CellTable *table, size_t from, size_t to) {
    while (from < to && !table_cost(table, from).length) {
        from = paged_find(table, from) ? from + 1 : (from / PAGE_ITEMS + 1) * PAGE_ITEMS;
        if (from % PAGE_ITEMS == 0 && !context_tick(context, PAGE_ITEMS)) return to;
    }
    return min_size(from, to);
}

/* The cell after the last such one, or else `from`. */
static inline size_t table_end_before(Context *context, const CellTable *table, size_t from,
                                      size_t to) {
    while (from < to && !table_cost(table, to - 1).length && context_tick(context, 2))
        to = paged_find(table, to - 1) ? to - 1 : (to - 1) / PAGE_ITEMS * PAGE_ITEMS;
    return max_size(from, to);
}

/* Gives a cell this Cost, if it is shorter than the one there, or as short with fewer breaks.
 * Returns a negative number if so, and 0 if the two tie. */
static inline int table_offer(Context *context, CellTable *table, size_t cell, Cost cost) {
    void *stored = paged_item(context, table, cell);
    if (!stored) return 1;
    const Cost known = cost_load(stored, table->item_size);
    if (known.length &&
        (cost.length != known.length ? cost.length > known.length : cost.breaks >= known.breaks))
        return cost.length != known.length || cost.breaks != known.breaks;
    cost_store(stored, table->item_size, cost);
    return -1;
}

#endif

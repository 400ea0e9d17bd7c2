/* Fills the open cells around the start, breaks every wall that the water touches, and fills again.
 * A patch of 8 by 8 cells is one word, a row to a byte.
 *
 * Invariant: after ring b, the wet cells are those that b breaks can reach. */
#include "search/flood.h"

static const uint64_t first_col = 0x0101010101010101U;
static const uint64_t last_col = 0x8080808080808080U;

typedef struct {
    uint64_t open, dry;
    uint64_t seeds[2]; /* cells to wet in an even and in an odd ring */
} Patch;

/* The patches that have seeds for one ring, each once: first in, first out, in a circle. */
typedef struct {
    uint32_t *slots;
    size_t head, tail;
} PatchList;

typedef struct {
    Patch *patches;
    size_t across, count;
    PatchList lists[2];
} Flood;

static inline size_t next_slot(const Flood *flood, size_t slot) {
    return slot == flood->count ? 0 : slot + 1;
}

static inline void add_seeds(Flood *flood, size_t index, size_t parity, uint64_t cells) {
    uint64_t *seeds = &flood->patches[index].seeds[parity];
    PatchList *list = &flood->lists[parity];
    list->slots[list->tail] = (uint32_t)index;
    list->tail = (!*seeds & (cells != 0)) ? next_slot(flood, list->tail) : list->tail;
    *seeds |= cells;
}

/* Water reaches these cells: the open ones in this ring, the walls in the next. */
static inline void touch(Flood *flood, size_t index, size_t parity, uint64_t cells) {
    const Patch *patch = &flood->patches[index];
    cells &= patch->dry;
    add_seeds(flood, index, parity, cells & patch->open);
    add_seeds(flood, index, !parity, cells & ~patch->open);
}

static inline uint64_t spread(uint64_t cells) {
    return cells | cells << 8 | cells >> 8 | (cells << 1 & ~first_col) | (cells >> 1 & ~last_col);
}

static inline void fill_patch(Flood *flood, size_t index, size_t parity) {
    Patch *patch = &flood->patches[index];
    uint64_t wet = patch->seeds[parity] & patch->dry;
    patch->seeds[parity] = 0;
    const uint64_t passable = (patch->open & patch->dry) | wet;
    for (uint64_t before = 0; wet != before;) {
        before = spread(spread(wet) & passable) & passable;
        wet = spread(before) & passable;
    }
    patch->dry &= ~wet;
    add_seeds(flood, index, !parity, spread(wet) & patch->dry);
    if (index >= flood->across) touch(flood, index - flood->across, parity, wet << 56);
    if (index + flood->across < flood->count)
        touch(flood, index + flood->across, parity, wet >> 56);
    if (index > 0) touch(flood, index - 1, parity, (wet & first_col) << 7);
    if (index + 1 < flood->count) touch(flood, index + 1, parity, (wet & last_col) >> 7);
}

/* The columns past the grid are never dry, so no water wraps round from one side to the other. */
static bool cut_patches(Context *context, Flood *flood, const Grid *grid) {
    Patch *patch = flood->patches;
    for (int32_t row = 0; row < grid->rows; row += 8) {
        for (int32_t col = 0; col <= grid->cols; col += GRID_WINDOW) {
            uint64_t rows[8];
            for (int32_t i = 0; i < 8; i++) rows[i] = ~grid_window(grid, row + i, col);
            for (int32_t at = 0; at < GRID_WINDOW && col + at <= grid->cols; at += 8) {
                uint64_t open = 0;
#pragma GCC unroll 8
                for (int32_t i = 0; i < 8; i++) open |= (rows[i] >> at & 0xFF) << 8 * i;
                const size_t inside = min_size(8, (size_t)(grid->cols - col - at));
                *patch++ = (Patch){open, ((1U << inside) - 1) * first_col, {0, 0}};
            }
            if (!context_tick(context, 256)) return false;
        }
    }
    return true;
}

static size_t patch_of(const Flood *flood, Cell cell) {
    return (size_t)cell.row / 8 * flood->across + (size_t)cell.col / 8;
}

static uint64_t patch_bit(Cell cell) { return (uint64_t)1 << (cell.row % 8 * 8 + cell.col % 8); }

static int32_t run_rings(Context *context, Flood *flood, const Puzzle *puzzle) {
    const Patch *goal = &flood->patches[patch_of(flood, puzzle->goal)];
    const uint64_t goal_bit = patch_bit(puzzle->goal);
    touch(flood, patch_of(flood, puzzle->start), 0, patch_bit(puzzle->start));
    for (int32_t ring = 0; ring <= puzzle->k; ring++) {
        const size_t parity = (size_t)ring % 2;
        PatchList *list = &flood->lists[parity];
        while (list->head != list->tail) {
            const size_t index = list->slots[list->head];
            list->head = next_slot(flood, list->head);
            if (parity) {
                fill_patch(flood, index, 1);
            } else {
                fill_patch(flood, index, 0);
            }
            if (!(goal->dry & goal_bit)) return ring;
            if (!context_tick(context, 32)) return MISSING;
        }
    }
    return MISSING;
}

int32_t flood_breaks(Context *context, const Puzzle *puzzle) {
    const Grid *grid = puzzle->grid;
    Flood flood = {.across = (size_t)grid->cols / 8 + 1};
    flood.count = flood.across * (((size_t)grid->rows + 7) / 8);
    const size_t slots = flood.count + 1;
    flood.patches =
        context_allocate(context, flood.count * sizeof(Patch) + 2 * slots * sizeof(uint32_t));
    if (!flood.patches) return MISSING;
    flood.lists[0].slots = (uint32_t *)(flood.patches + flood.count);
    flood.lists[1].slots = flood.lists[0].slots + slots;
    const int32_t breaks =
        cut_patches(context, &flood, grid) ? run_rings(context, &flood, puzzle) : MISSING;
    context_release(context, flood.patches);
    return breaks;
}

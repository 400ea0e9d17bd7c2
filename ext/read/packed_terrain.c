/* Every call pays for these loops, so each is one that a compiler turns into vector instructions,
 * or one that takes eight cells at a time. */
#include "read/packed_terrain.h"

/* Cells between two looks for an interrupt. So many stay in the cache for a second loop. */
enum { TERRAIN_RUN = 1 << 14 };

typedef struct {
    uint32_t least, most;
} Range;

static void widen_by_bytes(Range *range, const uint8_t *bytes, size_t count) {
    uint8_t least = UINT8_MAX;
    uint8_t most = 0;
    for (size_t i = 0; i < count; i++) {
        least = bytes[i] < least ? bytes[i] : least;
        most = bytes[i] > most ? bytes[i] : most;
    }
    if (least < range->least) range->least = least;
    if (most > range->most) range->most = most;
}

static void widen_by_pairs(Range *range, const uint8_t *bytes, size_t count) {
    uint16_t least = UINT16_MAX;
    uint16_t most = 0;
    for (size_t i = 0; i < count; i++) {
        const uint16_t cost = (uint16_t)(bytes[2 * i] | bytes[2 * i + 1] << 8);
        least = cost < least ? cost : least;
        most = cost > most ? cost : most;
    }
    if (least < range->least) range->least = least;
    if (most > range->most) range->most = most;
}

static bool hard_walls_cost_one(const Grid *grid, size_t from, size_t to) {
    uint32_t other = 0;
    for (size_t cell = from; cell < to; cell += WINDOW) {
        uint64_t hard = plane_load(grid->hard, cell) & low_bits(min_size(WINDOW, to - cell));
        for (; hard; hard &= hard - 1) other |= grid_cost_at(grid, cell + lowest_bit(hard)) ^ 1;
    }
    return !other;
}

/* Whether just the walls that break have a strength. Zeros follow the last cell. */
static bool strengths_match_walls(const Grid *grid, size_t from, size_t to) {
    const uint64_t low = 0x7F * EACH_BYTE;
    uint8_t differ = 0;
    for (size_t byte = from / 8; byte < (to + 7) / 8; byte++) {
        const uint64_t word = load_word(grid->strengths + 8 * byte);
        const uint8_t hard = grid->hard ? grid->hard[byte] : 0;
        differ |= gather_low_bits((((word & low) + low) | word) >> 7) ^ grid->walls[byte] ^ hard;
    }
    return !differ;
}

const char *measure_terrain(Context *context, Grid *grid) {
    Range costs = {MOST_COST, 0};
    Range strengths = {MOST_STRENGTH, 0};
    const size_t cells = grid_cells(grid);
    for (size_t from = 0; from < cells && context_tick(context, TERRAIN_RUN); from += TERRAIN_RUN) {
        const size_t to = min_size(from + TERRAIN_RUN, cells);
        if (grid->cost_bytes == 1) widen_by_bytes(&costs, grid->costs + from, to - from);
        if (grid->cost_bytes == 2) widen_by_pairs(&costs, grid->costs + 2 * from, to - from);
        if (grid->costs && grid->hard && !hard_walls_cost_one(grid, from, to))
            return "a hard wall has a cost";
        if (!grid->strengths) continue;
        widen_by_bytes(&strengths, grid->strengths + from, to - from);
        if (!strengths_match_walls(grid, from, to)) return "its strengths and its walls disagree";
    }
    if (grid->costs && (!costs.least || costs.most <= (grid->cost_bytes == 1 ? 1U : UINT8_MAX)))
        return "its costs do not suit their size";
    if (grid->strengths && (strengths.most < 2 || strengths.most > MOST_STRENGTH))
        return "its greatest strength is not from 2 to 250";
    grid->least_cost = (uint16_t)costs.least;
    grid->most_cost = (uint16_t)costs.most;
    grid->most_strength = (uint8_t)strengths.most;
    return NULL;
}

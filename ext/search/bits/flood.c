/* Fills the open cells around the start, breaks every wall that the water touches, and fills again.
 * A tile of 8 by 8 cells is one word, a row to a byte. A band of tiles is cut from the grid when
 * the water comes near it, so a flood that stays small costs little on any grid.
 *
 * Why it is exact: after ring b, the wet cells are those that b breaks can reach. */
#include "search/bits/flood.h"

enum { FLOOD_UNFINISHED = -2 };

static const uint64_t first_col = EACH_BYTE;
static const uint64_t last_col = EACH_BYTE << 7;

typedef struct {
    uint64_t open, goals;
    uint64_t dry;      /* cells that the water may yet reach; never a hard wall */
    uint64_t seeds[2]; /* cells to wet in an even and in an odd ring */
} FloodTile;

/* A stack of the tiles that have seeds for one ring, each once. */
typedef struct {
    uint32_t *slots;
    size_t count;
} FloodList;

typedef struct {
    FloodTile *tiles;
    size_t across, count;
    size_t cut_from, cut_to; /* the tiles that are cut so far */
    FloodList now, next;
    Cell first, last; /* the corner tiles of a fence around the water, or MISSING */
} Flood;

typedef struct {
    int32_t
        to_goal; /* the fewest breaks, or MISSING if they are more than k, or FLOOD_UNFINISHED */
    int32_t to_fence; /* the first ring to wet a tile at the fence, or else one more than k */
} Flooded;

static uint64_t flood_bit(Cell cell) { return (uint64_t)1 << (cell.row % 8 * 8 + cell.col % 8); }

/* Makes byte i of word j byte j of word i. */
SPECIALIZED void transpose_bytes(uint64_t words[8]) {
    for (size_t i = 0; i < 4; i++) swap_parts(&words[i], &words[i + 4], 32, 0x00000000FFFFFFFFU);
    for (size_t i = 0; i < 4; i++)
        swap_parts(&words[i + (i & 2)], &words[i + (i & 2) + 2], 16, 0x0000FFFF0000FFFFU);
    for (size_t i = 0; i < 4; i++)
        swap_parts(&words[2 * i], &words[2 * i + 1], 8, 0x00FF00FF00FF00FFU);
}

/* One plane's bits for the tiles of a band from `col` on, a window of them. */
SPECIALIZED void load_tiles(const Grid *grid, const uint8_t *plane, size_t band, int32_t col,
                            uint64_t tiles[8]) {
    for (int32_t i = 0; i < 8; i++) tiles[i] = grid_window(grid, plane, (int32_t)band * 8 + i, col);
    transpose_bytes(tiles);
}

/* A band ends in columns that are never dry, so no water wraps round from one side to the other. */
static void cut_band(Context *context, const Puzzle *puzzle, size_t band, FloodTile *tiles) {
    const Grid *grid = &puzzle->grid;
    const size_t rows = min_size(8, (size_t)grid->rows - band * 8);
    const uint64_t left_edge = first_col >> 8 * (8 - rows);
    FloodTile *tile = tiles;
    for (int32_t col = 0; col <= grid->cols; col += WINDOW) {
        uint64_t walls[8];
        uint64_t hard[8] = {0};
        uint64_t goals[8] = {0};
        load_tiles(grid, grid->walls, band, col, walls);
        if (grid->hard) load_tiles(grid, grid->hard, band, col, hard);
        if (puzzle->goals) load_tiles(grid, puzzle->goals, band, col, goals);
        for (int32_t i = 0; i < WINDOW / 8 && col + 8 * i <= grid->cols; i++) {
            const uint64_t inside =
                low_bits((size_t)min_int(8, grid->cols - col - 8 * i)) * left_edge;
            *tile++ = (FloodTile){~walls[i], goals[i], inside & ~hard[i], {0, 0}};
        }
        if (!context_tick(context, 256)) return;
    }
    if ((size_t)puzzle->goal.row / 8 == band)
        tiles[puzzle->goal.col / 8].goals |= flood_bit(puzzle->goal);
}

/* Cuts the bands above and below a tile, where there are any. */
SPECIALIZED bool cut_around(Context *context, const Puzzle *puzzle, Flood *flood, size_t index) {
    if (index + flood->across >= flood->cut_to && flood->cut_to < flood->count) {
        cut_band(context, puzzle, flood->cut_to / flood->across, flood->tiles + flood->cut_to);
        flood->cut_to += flood->across;
    }
    if (index < flood->cut_from + flood->across && flood->cut_from) {
        flood->cut_from -= flood->across;
        cut_band(context, puzzle, flood->cut_from / flood->across, flood->tiles + flood->cut_from);
    }
    return context_tick(context, 32);
}

SPECIALIZED void add_seeds(FloodList *list, size_t index, uint64_t *seeds, uint64_t cells) {
    list->slots[list->count] = (uint32_t)index;
    list->count += !*seeds & (cells != 0);
    *seeds |= cells;
}

/* Water reaches these cells: the open ones in this ring, the walls in the next. */
SPECIALIZED void touch(Flood *flood, size_t index, size_t parity, uint64_t cells) {
    if (index - flood->cut_from >= flood->cut_to - flood->cut_from) return; /* beyond the grid */
    FloodTile *tile = &flood->tiles[index];
    const uint64_t open = cells & tile->dry & tile->open;
    const uint64_t walls = cells & tile->dry & ~tile->open;
    add_seeds(&flood->now, index, &tile->seeds[parity], open);
    add_seeds(&flood->next, index, &tile->seeds[1 - parity], walls);
}

static inline uint64_t spread_sideways(uint64_t cells) {
    return cells | (cells << 1 & ~first_col) | (cells >> 1 & ~last_col);
}

static inline uint64_t spread_upright(uint64_t cells) { return cells | cells << 8 | cells >> 8; }

/* These cells, and those of their tile that are one move away. */
SPECIALIZED uint64_t spread(uint64_t cells, Move moves) {
    if (moves == EIGHT_MOVES) return spread_upright(spread_sideways(cells));
    return spread_upright(cells) | spread_sideways(cells);
}

/* Passes the water at a tile's edges on to the tiles around it. */
SPECIALIZED void spill(Flood *flood, size_t index, size_t parity, uint64_t wet, Move moves) {
    const uint64_t wide = moves == EIGHT_MOVES ? spread_sideways(wet) : wet;
    const uint64_t tall = moves == EIGHT_MOVES ? spread_upright(wet) : wet;
    touch(flood, index - flood->across, parity, wide << 56);
    touch(flood, index - 1, parity, (tall & first_col) << 7);
    touch(flood, index + flood->across, parity, wide >> 56);
    touch(flood, index + 1, parity, (tall & last_col) >> 7);
    if (moves == FOUR_MOVES) return;
    touch(flood, index - flood->across - 1, parity, wet << 63);
    touch(flood, index - flood->across + 1, parity, (wet >> 7 & 1) << 56);
    touch(flood, index + flood->across - 1, parity, (wet >> 56 & 1) << 7);
    touch(flood, index + flood->across + 1, parity, wet >> 63);
}

/* Returns whether it wets a goal. */
SPECIALIZED bool fill_tile(Flood *flood, size_t index, size_t parity, Move moves) {
    FloodTile *tile = &flood->tiles[index];
    uint64_t wet = tile->seeds[parity] & tile->dry;
    tile->seeds[parity] = 0;
    const uint64_t passable = tile->open & tile->dry;
    uint64_t around = spread(wet, moves);
    do { /* two steps for each test, whose outcome is hard to predict */
        wet |= around & passable;
        wet |= spread(wet, moves) & passable;
        around = spread(wet, moves);
    } while (around & passable & ~wet);
    tile->dry &= ~wet;
    add_seeds(&flood->next, index, &tile->seeds[1 - parity], around & tile->dry);
    spill(flood, index, parity, wet, moves);
    return wet & tile->goals;
}

static inline size_t flood_tile_of(size_t across, Cell cell) {
    return (size_t)cell.row / 8 * across + (size_t)cell.col / 8;
}

/* It is 0 for a tile at the edge of the fence, and negative outside. */
static inline int32_t tiles_to_fence(const Flood *flood, size_t index) {
    const Cell tile = {(int32_t)((uint32_t)index / (uint32_t)flood->across),
                       (int32_t)((uint32_t)index % (uint32_t)flood->across)};
    return min_int(min_int(tile.row - flood->first.row, flood->last.row - tile.row),
                   min_int(tile.col - flood->first.col, flood->last.col - tile.col));
}

SPECIALIZED Flooded run_rings(Context *context, Flood flood, const Puzzle *puzzle, uint64_t *fills,
                              Move moves) {
    const size_t start = flood_tile_of(flood.across, puzzle->start);
    Flooded flooded = {MISSING, (int32_t)min_int64(puzzle->rules.k, GRID_MAX_CELLS) + 1};
    flood.cut_from = flood.cut_to = start - start % flood.across;
    if (!cut_around(context, puzzle, &flood, start)) return flooded;
    touch(&flood, start, 0, flood_bit(puzzle->start));
    for (int32_t ring = 0; ring <= puzzle->rules.k && flood.now.count + flood.next.count; ring++) {
        while (flood.now.count) {
            const size_t index = flood.now.slots[--flood.now.count];
            const int32_t room = flood.last.row == MISSING ? 1 : tiles_to_fence(&flood, index);
            if (room < 0) continue;
            if (!room) flooded.to_fence = min_int(flooded.to_fence, ring);
            if (!cut_around(context, puzzle, &flood, index)) return flooded;
            --*fills;
            if (fill_tile(&flood, index, (size_t)ring % 2, moves))
                return (Flooded){ring, min_int(flooded.to_fence, ring)};
            if (!*fills) return (Flooded){FLOOD_UNFINISHED, 0};
        }
        const FloodList spent = flood.now;
        flood.now = flood.next;
        flood.next = spent;
    }
    return flooded;
}

/* A diagonal move with an open cell beside it takes the breaks of two straight ones through that.
 */
static Flooded run_flood(Context *context, const Flood *flood, const Puzzle *puzzle,
                         uint64_t *fills) {
    return puzzle->rules.moves == FOUR_MOVES || puzzle->rules.open_corners
               ? run_rings(context, *flood, puzzle, fills, FOUR_MOVES)
               : run_rings(context, *flood, puzzle, fills, EIGHT_MOVES);
}

/* Near ends are flooded within a fence, from each in turn. A path that leaves the fence takes at
 * least the breaks from the start to it, and those from it to the goal. If that is no better than
 * staying inside, the rest of the grid does not matter. Else the fence moves out, while it holds
 * under 1/16 of the grid. */
static int32_t flood_near_ends(Context *context, Flood flood, const Puzzle *puzzle,
                               uint64_t *fills) {
    const Cell start = puzzle->start;
    const Cell goal = puzzle->goal;
    Puzzle reversed = *puzzle;
    reversed.start = goal;
    puzzle_set_goal(&reversed, start);
    for (int32_t margin = 3; !puzzle->goals && context_ok(context); margin *= 3) {
        flood.first = (Cell){min_int(start.row, goal.row) / 8 - margin,
                             min_int(start.col, goal.col) / 8 - margin};
        flood.last = (Cell){max_int(start.row, goal.row) / 8 + margin,
                            max_int(start.col, goal.col) / 8 + margin};
        if ((uint64_t)(flood.last.row - flood.first.row) *
                (uint64_t)(flood.last.col - flood.first.col) >
            flood.count / 16)
            break;
        const Flooded forward = run_flood(context, &flood, puzzle, fills);
        const int64_t inside = forward.to_goal == MISSING
                                   ? min_int64(puzzle->rules.k, GRID_MAX_CELLS) + 1
                                   : forward.to_goal;
        if (inside <= forward.to_fence ||
            inside <=
                (int64_t)forward.to_fence + run_flood(context, &flood, &reversed, fills).to_fence)
            return forward.to_goal;
    }
    return FLOOD_UNFINISHED;
}

/* MISSING if the fewest breaks are more than k, or on failure. */
static int32_t flood_breaks(Context *context, const Puzzle *puzzle, uint64_t most_fills,
                            Stats *stats) {
    const Grid *grid = &puzzle->grid;
    Flood flood = {.across = (size_t)grid->cols / 8 + 1, .last = {MISSING, MISSING}};
    flood.count = flood.across * (((size_t)grid->rows + 7) / 8);
    const size_t slots = flood.count + 1;
    flood.tiles =
        context_allocate(context, flood.count * sizeof(FloodTile) + 2 * slots * sizeof(uint32_t));
    if (!flood.tiles) return MISSING;
    flood.now.slots = (uint32_t *)(flood.tiles + flood.count);
    flood.next.slots = flood.now.slots + slots;
    uint64_t fills = most_fills;
    int32_t breaks = most_fills == FLOOD_ALL ? flood_near_ends(context, flood, puzzle, &fills)
                                             : FLOOD_UNFINISHED;
    if (breaks == FLOOD_UNFINISHED) breaks = run_flood(context, &flood, puzzle, &fills).to_goal;
    stats->work[ENGINE_FLOOD] += most_fills - fills;
    context_release(context, flood.tiles);
    return breaks;
}

bool flood_solve(Context *context, const Query *query) {
    query->notes->fewest_breaks =
        flood_breaks(context, &query->puzzle, FLOOD_ALL, &query->notes->stats);
    return true;
}

/* On a grid thinner than a tile, a flood saves nothing. Nor does a whole one with k = 0, which
 * costs about as much as the search that it is meant to spare. */
bool flood_finds_no_path(Context *context, const Query *query, uint64_t fills) {
    const Grid *grid = &query->puzzle.grid;
    if (query->notes->fewest_breaks != MISSING || min_int(grid->rows, grid->cols) < 8) return false;
    if (fills == FLOOD_ALL && !query->puzzle.rules.k) return false;
    const int32_t breaks = flood_breaks(context, &query->puzzle, fills, &query->notes->stats);
    if (breaks != FLOOD_UNFINISHED && !grid->strengths) query->notes->fewest_breaks = breaks;
    return breaks == MISSING;
}

bool short_flood_finds_no_path(Context *context, const Query *query, uint64_t more_fills) {
    enum { LARGE_GRID_CELLS = 1 << 16 };
    const uint64_t fills = 16 * (uint64_t)(min_int64(query->puzzle.rules.k, 15) + 1) + more_fills;
    return grid_cells(&query->puzzle.grid) >= LARGE_GRID_CELLS &&
           flood_finds_no_path(context, query, fills);
}

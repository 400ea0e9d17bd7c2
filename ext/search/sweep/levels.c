/* Budgets flow from the goal to the start, which lies down and right of it on the board. A step up
 * or left is a detour, and each adds 2 to the straight length. One pass down and right over the
 * board, a level, lets the budgets take any number of other steps, and one more detour, because the
 * cells below and to the right still hold the level before.
 *
 * Why it is exact: after level d, each cell holds the most budget that a path from the goal with at
 * most d detours has left there. A tile is skipped only if no neighbour of its cells has
 * changed. */
#include "search/sweep/levels.h"

#include "search/lanes.h"

#include <string.h>

/* Where each cell of a tile got its budget from, as a Move: a TileBits of the low bits and one of
 * the high bits, each cut to the size of a vector. */
typedef struct {
    uint32_t detours, tile;
    uint8_t bits[];
} SweepRecord;

static const uint32_t no_budgets[TILE_STEPS * MAX_VECTOR_BYTES / 4];

/* A tile's bit in a TileSet. */
static size_t tile_bit(const Board *board, size_t tile) { return tile + board->pitch; }

static inline void add_tile(uint64_t *words, size_t bit, uint64_t on) {
    words[bit / 64] |= on << bit % 64;
}

/* Queues the tiles that touch a change: those after it for this level, the others for the next. */
static inline void wake_neighbours(uint64_t *now, uint64_t *next, size_t bit, size_t steps_to_below,
                                   uint32_t edges) {
    const size_t least = steps_to_below / TILE_STEPS;
    const size_t most = (steps_to_below + TILE_STEPS - 1) / TILE_STEPS;
    add_tile(next, bit - 1, edges >> SIDE_LEFT & 1);
    add_tile(now, bit + 1, edges >> SIDE_RIGHT & 1);
    add_tile(next, bit, 1);
    add_tile(next, bit - least, edges >> SIDE_UP & 1);
    add_tile(next, bit - most, edges >> SIDE_UP & 1);
    add_tile(now, bit + least, edges >> SIDE_DOWN & 1);
    add_tile(now, bit + most, edges >> SIDE_DOWN & 1);
}

/* Widens both sets to hold whatever the tiles of one word may have woken. */
static void widen_sets(Sweep *sweep, size_t word) {
    const size_t words = sweep->board.pitch / 64 + 1;
    sweep->now.last = max_size(sweep->now.last, word + words);
    sweep->next.first = min_size(sweep->next.first, word - min_size(word, words));
    sweep->next.last = max_size(sweep->next.last, word);
}

/* Of the sides that tie, keeps the one whose move sorts first. */
static void log_visit(Context *context, Sweep *sweep, size_t tile, const TileBits *best) {
    SweepRecord *record = traceback_add(context, &sweep->traceback);
    if (!record) return;
    const size_t size = sweep->board.vector_bytes;
    record->detours = (uint32_t)sweep->detours;
    record->tile = (uint32_t)tile;
    for (size_t i = 0; i < size / 4; i++) {
        const uint32_t first = best[sweep->sides[0]].words[i];
        const uint32_t second = best[sweep->sides[1]].words[i];
        const uint32_t third = best[sweep->sides[2]].words[i];
        const uint32_t low = ~first & (second | ~third);
        const uint32_t high = ~first & ~second;
        memcpy(record->bits + 4 * i, &low, 4);
        memcpy(record->bits + size + 4 * i, &high, 4);
    }
}

static bool has_arrived(const Sweep *sweep) {
    const Cost cost = sweep_cost(sweep);
    return cost.length && ends_search(sweep->query, cost.breaks);
}

/* Stops the sweep once the start is reached with few enough breaks. */
static inline void visit_tile(Context *context, Sweep *sweep, size_t bit, TileBits *best) {
    const Board *board = &sweep->board;
    const size_t bytes_to_below = sweep->steps_to_below * board->vector_bytes;
    const size_t tile = bit - board->pitch;
    uint8_t *budgets = board_vector(board, tile, 0);
    const void *above = tile >= board->pitch ? budgets - bytes_to_below : (const void *)no_budgets;
    const void *below = bit < board->tiles ? budgets + bytes_to_below : (const void *)no_budgets;
    const uint8_t *walls = board->walls + tile * board->vector_bytes;
    const uint8_t *hard = board->hard ? board->hard + tile * board->vector_bytes : NULL;
    const Change change = board->kernel.relax(budgets, above, below, walls, hard, best);
    if (!change.cells) return;
    sweep->budgets_raised += change.cells;
    wake_neighbours(sweep->now.words, sweep->next.words, bit, sweep->steps_to_below, change.edges);
    if (best) log_visit(context, sweep, tile, best);
    if (tile == sweep->start.tile) sweep->stopped = has_arrived(sweep);
}

/* Visits the queued tiles of one word in order, and returns how many there were. It takes a whole
 * run of them at a time, so that the CPU can start on a tile before the last one has woken it. */
static size_t visit_word(Context *context, Sweep *sweep, size_t word, TileBits *best) {
    uint64_t *const now = &sweep->now.words[word];
    size_t visits = 0;
    for (uint64_t queued; (queued = *now & sweep->real_tiles[word]);) {
        const uint64_t run = queued & ~(queued + (queued & -queued));
        for (uint64_t left = run; left; left &= left - 1) {
            visit_tile(context, sweep, word * 64 + lowest_bit(left), best);
            visits++;
            if (sweep->stopped) return visits;
        }
        *now &= ~run;
    }
    *now = 0;
    return visits;
}

bool sweep_advance(Context *context, Sweep *sweep) {
    assert(!sweep->stopped);
    TileBits best[SIDES];
    const uint64_t visits_before = sweep->visits;
    sweep->detours++;
    for (size_t word = sweep->now.first; word <= sweep->now.last && !sweep->stopped; word++) {
        if (!sweep->now.words[word]) continue;
        /* A bit is its tile plus the pitch, so these reach from a strip above to one below. */
        const size_t from = word * 64 - min_size(word * 64, 2 * sweep->board.pitch);
        if (!board_lay(context, &sweep->board, from, word * 64 + 64)) return false;
        const size_t visits =
            visit_word(context, sweep, word, sweep->query->want == WANT_PATH ? best : NULL);
        sweep->visits += visits;
        if (visits) widen_sets(sweep, word);
        if (!context_tick(context, 32 * visits)) return false;
    }
    const TileSet spent = sweep->now;
    sweep->now = sweep->next;
    sweep->next = (TileSet){spent.words, SIZE_MAX, 0};
    return sweep->visits > visits_before && context_tick(context, spent.last - spent.first);
}

static bool open_sets(Context *context, Sweep *sweep) {
    const Board *board = &sweep->board;
    const size_t words = (board->tiles + 2 * board->pitch) / 64 + 3;
    sweep->real_tiles = context_allocate_zeros(context, 3 * words * sizeof *sweep->real_tiles);
    if (!sweep->real_tiles) return false;
    for (size_t strip = 0; strip < board->tiles; strip += board->pitch) {
        for (size_t tile = strip + board->margin; tile < strip + board->pitch; tile++) {
            add_tile(sweep->real_tiles, tile_bit(board, tile), 1);
        }
    }
    sweep->now = (TileSet){sweep->real_tiles + words, SIZE_MAX, 0};
    sweep->next = (TileSet){sweep->real_tiles + 2 * words, SIZE_MAX, 0};
    return true;
}

bool sweep_open(Context *context, Sweep *sweep, const Query *query, const Answer *answer,
                int32_t fringe) {
    const Puzzle *puzzle = &query->puzzle;
    sweep->query = query;
    sweep->answer = answer;
    sweep->real_tiles = NULL;
    sweep->stopped = false;
    sweep->detours = -1;
    sweep->visits = sweep->budgets_raised = 0;
    sweep->traceback.page_count = 0;
    Board *board = &sweep->board;
    if (!board_open(context, board, query, fringe) || !open_sets(context, sweep)) return false;
    sweep->start = board_index(board, puzzle->start);
    sweep->steps_to_below =
        board->pitch * TILE_STEPS - (min_size(board->kernel.lanes, (size_t)board->rows) - 1);
    if (query->want == WANT_PATH) {
        const size_t record_size = sizeof(SweepRecord) + 2 * board->vector_bytes;
        traceback_open(&sweep->traceback, unit_traceback_limit(query), record_size);
        for (size_t move = 0; move < SIDES; move++)
            sweep->sides[move] = board_side(board, (Move)move);
    }

    /* The goal is on its tile's first step, so the cells above and left of it are in earlier tiles,
     * and cannot see its budget a level too soon. */
    const BoardIndex goal = board_index(board, puzzle->goal);
    assert(goal.step == 0 && !grid_is_hard(&puzzle->grid, puzzle->goal));
    lane_store(board_vector(board, goal.tile, goal.step), goal.lane, board->kernel.lane_bytes,
               (uint32_t)(query_k(query) + 1 - grid_wall(&puzzle->grid, puzzle->goal)));
    const size_t bit = tile_bit(board, goal.tile);
    add_tile(sweep->now.words, bit, 1);
    wake_neighbours(sweep->now.words, sweep->next.words, bit, sweep->steps_to_below,
                    (1U << SIDES) - 1);
    sweep->now.first = bit / 64;
    widen_sets(sweep, bit / 64);
    return true;
}

void sweep_close(Context *context, Sweep *sweep) {
    traceback_close(context, &sweep->traceback);
    context_release(context, sweep->board.block);
    context_release(context, sweep->real_tiles);
}

Cost sweep_cost(const Sweep *sweep) {
    const Puzzle *puzzle = &sweep->query->puzzle;
    const BoardIndex start = sweep->start;
    if (start.tile >= sweep->board.laid_to) return (Cost){0, 0};
    const uint32_t budget = lane_load(board_vector(&sweep->board, start.tile, start.step),
                                      start.lane, sweep->board.kernel.lane_bytes);
    if (!budget) return (Cost){0, 0};
    return (Cost){(Length)(straight_cells(puzzle) + 2 * sweep->detours),
                  query_k(sweep->query) + 1 - (int32_t)budget};
}

double sweep_share_of_way(const Sweep *sweep) {
    const Board *board = &sweep->board;
    const int32_t straight = straight_cells(&sweep->query->puzzle);
    const Cell start = board_turn(board, sweep->query->puzzle.start);
    int32_t nearest = straight - 1;
    for (size_t word = sweep->now.first; word <= sweep->now.last; word++) {
        /* Of a run of tiles, the last lies farthest to the right, as the start does. */
        uint64_t due = sweep_due_tiles(sweep, word);
        for (due &= ~(due >> 1); due; due &= due - 1) {
            const Cell middle =
                board_cell(board, sweep_tile(sweep, word, due), board->kernel.lanes / 2);
            nearest = min_int(nearest, difference(middle.row, start.row) +
                                           difference(middle.col, start.col));
        }
    }
    return 1 - (double)nearest / straight;
}

/* Each cell of the best path rose at exactly the level of the detours that lie ahead of it, or
 * there would be a shorter path. So that visit is in the traceback, before the previous cell's. */
Move *sweep_walk(Context *context, Sweep *sweep, Puzzle *rest, Move *moves) {
    const size_t bytes = sweep->board.kernel.lane_bytes;
    const size_t lanes = sweep->board.kernel.lanes;
    uint32_t detours = (uint32_t)sweep->detours;
    const SweepRecord *record = traceback_take(&sweep->traceback);
    while (!same_cell(rest->start, rest->goal)) {
        const BoardIndex at = board_index(&sweep->board, rest->start);
        while (record && (record->tile != at.tile || record->detours != detours)) {
            record = context_tick(context, 8) ? traceback_take(&sweep->traceback) : NULL;
        }
        if (!record || !context_tick(context, 16)) break;
        const uint32_t move = (lane_load(record->bits, at.lane, bytes) >> at.step & 1) |
                              (lane_load(record->bits, lanes + at.lane, bytes) >> at.step & 1) << 1;
        detours -= sweep->sides[move] == SIDE_DOWN || sweep->sides[move] == SIDE_RIGHT;
        *moves++ = (Move)move;
        rest->rules.k -= grid_wall(&rest->grid, rest->start);
        rest->start = cell_after(rest->start, (Move)move);
    }
    return moves;
}

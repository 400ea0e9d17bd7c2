#include "search/sweep/reach.h"

#include "search/lanes.h"

bool reach_open(Context *context, Reach *reach, const Sweep *sweep, CellTable *table) {
    const Board *board = &sweep->board;
    reach->noted = context_allocate_zeros(context, board->tiles * board->vector_bytes);
    reach->without_row = grid_cells(&board->grid);
    reach->table = table;
    return reach->noted;
}

/* Gives rows to some cells of one lane of a tile: those of the steps that are set. */
static inline void note_cells(Context *context, Reach *reach, const Sweep *sweep, size_t tile,
                              size_t lane, uint32_t steps, size_t bytes) {
    const Board *board = &sweep->board;
    const Cell source = board_turn(board, sweep->query->puzzle.goal);
    const Cell first = board_cell(board, tile, lane);
    for (; steps && first.row < board->rows; steps &= steps - 1) {
        const Cell cell = {first.row, first.col + (int32_t)lowest_bit(steps)};
        if (cell.col < 0 || cell.col >= board->cols) continue;
        const uint32_t budget =
            lane_load(board_vector(board, tile, lowest_bit(steps)), lane, bytes);
        const Cost cost = {
            (Length)(cell.row - source.row + cell.col - source.col + 1 + 2 * sweep->detours),
            query_k(sweep->query) + 1 - (int32_t)budget};
        const size_t index = grid_index(&board->grid, board_turn_back(board, cell));
        table_offer(context, reach->table, index, cost);
        reach->without_row--;
    }
}

SPECIALIZED void note_tile(Context *context, Reach *reach, const Sweep *sweep, size_t tile,
                           size_t lanes, size_t bytes) {
    const Board *board = &sweep->board;
    uint8_t *restrict const noted = reach->noted + tile * lanes * bytes;
    uint32_t all_noted = UINT8_MAX;
    for (size_t lane = 0; lane < lanes; lane++) all_noted &= lane_load(noted, lane, bytes);
    if (all_noted == UINT8_MAX) return;
    const uint8_t *const budgets = board_vector(board, tile, 0);
    uint8_t fresh[MAX_VECTOR_BYTES];
    uint8_t any = 0;
    for (size_t lane = 0; lane < lanes; lane++) {
        uint8_t steps = 0;
        for (size_t step = 0; step < TILE_STEPS; step++) {
            const uint32_t reached = lane_load(budgets, step * lanes + lane, bytes) != 0;
            steps |= (uint8_t)(reached << step);
        }
        fresh[lane] = steps & (uint8_t)~lane_load(noted, lane, bytes);
        any |= fresh[lane];
        lane_store(noted, lane, bytes, steps);
    }
    for (size_t lane = 0; any && lane < lanes; lane++) {
        if (fresh[lane]) note_cells(context, reach, sweep, tile, lane, fresh[lane], bytes);
    }
}

/* Each tile that changed is due again at the next level. */
void reach_note_level(Context *context, Reach *reach, const Sweep *sweep) {
    const size_t lanes = sweep->board.kernel.lanes;
    const size_t bytes = sweep->board.kernel.lane_bytes;
    for (size_t word = sweep->now.first; word <= sweep->now.last; word++) {
        for (uint64_t due = sweep_due_tiles(sweep, word); due && context_tick(context, 256);
             due &= due - 1) {
            const size_t tile = sweep_tile(sweep, word, due);
            if (bytes == 1) note_tile(context, reach, sweep, tile, lanes, 1);
            if (bytes == 2) note_tile(context, reach, sweep, tile, lanes, 2);
            if (bytes == 4) note_tile(context, reach, sweep, tile, 1, 4);
        }
    }
}

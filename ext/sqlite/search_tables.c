#include "sqlite/search_tables.h"

#include "puzzle/replay.h"

enum {
    PATH_STEP,
    PATH_ROW,
    PATH_COL,
    PATH_MOVE,
    PATH_WALL,
    PATH_BREAKS,
    PATH_COLUMNS,
    PATH_LENGTH = PATH_COLUMNS
};

/* `data` holds a stored Cost for each step, and after those the index of each step's cell. */
static void *step_cost(const Call *call, const RowSet *rows, size_t step) {
    return (uint8_t *)rows->data + step * stored_cost_size(&call->result.puzzle);
}

static Cost cost_of_step(const Call *call, const RowSet *rows, size_t step) {
    return cost_load(step_cost(call, rows, step), stored_cost_size(&call->result.puzzle));
}

static uint32_t *step_cells(const Call *call, const RowSet *rows) {
    return step_cost(call, rows, rows->count);
}

static void list_path(Call *call, RowSet *rows) {
    const Puzzle *puzzle = &call->result.puzzle;
    const Path *path = &call->result.path;
    if (!path->moves) return;
    const size_t cost_size = stored_cost_size(puzzle);
    rows->count = path->move_count + 1;
    rows->data = context_allocate(&call->context, rows->count * (cost_size + sizeof(uint32_t)));
    if (!rows->data) return;
    Replay way = replay_begin(puzzle, path->moves);
    do {
        cost_store(step_cost(call, rows, way.done), cost_size, way.cost);
        step_cells(call, rows)[way.done] = (uint32_t)grid_index(&puzzle->grid, way.cell);
    } while (replay_next(&call->context, &way, path->move_count));
}

/* `extra` is a hash table with open addressing, of twice as many slots as steps. A slot holds a
 * step's number from 1, or 0. This returns the cell's slot, or the empty one where it would go. */
static uint32_t *slot_of_cell(const Call *call, const RowSet *rows, size_t cell) {
    const uint32_t *cells = step_cells(call, rows);
    uint32_t *slots = rows->extra;
    assert(rows->count);
    size_t slot = (size_t)((cell * GOLDEN_RATIO >> 32) * (2 * rows->count) >> 32);
    while (slots[slot] && cells[slots[slot] - 1] != cell) slot = (slot + 1) % (2 * rows->count);
    return &slots[slot];
}

/* A best path comes to no cell twice. */
static size_t step_at_cell(Call *call, RowSet *rows, size_t cell) {
    Context *context = &call->context;
    if (!rows->extra) {
        rows->extra = context_allocate_zeros(context, 2 * rows->count * sizeof(uint32_t));
        for (size_t i = 0; i < rows->count && context_tick(context, 32); i++) {
            *slot_of_cell(call, rows, step_cells(call, rows)[i]) = (uint32_t)i + 1;
        }
    }
    return context_ok(context) ? *slot_of_cell(call, rows, cell) : 0;
}

static RowRange path_find(Call *call, RowSet *rows, const int64_t *wanted) {
    const Grid *grid = &call->result.puzzle.grid;
    int64_t step = wanted[PATH_STEP];
    if (step == MISSING) {
        const int64_t row = wanted[PATH_ROW];
        const int64_t col = wanted[PATH_COL];
        if (!grid_holds(grid, row - 1, col - 1)) return NO_ROWS;
        const size_t cell = grid_index(grid, (Cell){(int32_t)row - 1, (int32_t)col - 1});
        step = (int64_t)step_at_cell(call, rows, cell);
    }
    if (step < 1 || step > (int64_t)rows->count) return NO_ROWS;
    return (RowRange){(size_t)step - 1, (size_t)step};
}

static void path_column(const Call *call, const RowSet *rows, size_t index, int column,
                        sqlite3_context *result) {
    const Grid *grid = &call->result.puzzle.grid;
    const Cell cell = grid_cell(grid, step_cells(call, rows)[index]);
    const Cost cost = cost_of_step(call, rows, index);
    switch (column) {
    case PATH_STEP: sqlite3_result_int(result, (int)index + 1); break;
    case PATH_ROW: sqlite3_result_int(result, cell.row + 1); break;
    case PATH_COL: sqlite3_result_int(result, cell.col + 1); break;
    case PATH_WALL:
        sqlite3_result_int(result,
                           index && cost_of_step(call, rows, index - 1).breaks < cost.breaks);
        break;
    case PATH_BREAKS: sqlite3_result_int64(result, cost.breaks); break;
    case PATH_LENGTH: give_length(call, result, cost.length); break;
    default:
        if (index)
            sqlite3_result_text(result, &MOVES[call->result.path.moves[index - 1]].letter, 1,
                                SQLITE_STATIC);
    }
}

const RowSource *path_rows(void) {
    static const RowSource rows = {
        "step INTEGER, row INTEGER, col INTEGER, move TEXT, wall INTEGER, breaks INTEGER",
        PATH_COLUMNS,
        .extra_columns = "length_so_far INTEGER HIDDEN",
        .sorted_columns = 1,
        .lookups = {COLUMN(PATH_STEP), COLUMN(PATH_ROW) | COLUMN(PATH_COL)},
        .list = list_path,
        .find = path_find,
        .column = path_column};
    return &rows;
}

static void list_tradeoff(Call *call, RowSet *rows) {
    rows->count = call->result.front.size / sizeof(Cost);
}

static void tradeoff_column(const Call *call, const RowSet *rows, size_t index, int column,
                            sqlite3_context *result) {
    const Cost cost = ((const Cost *)call->result.front.bytes)[rows->count - 1 - index];
    if (column == 0) sqlite3_result_int64(result, cost.breaks);
    if (column == 1) give_length(call, result, cost.length);
}

const RowSource *tradeoff_rows(void) {
    static const RowSource rows = {"breaks INTEGER, length INTEGER", 2, .sorted_columns = 1,
                                   .list = list_tradeoff, .column = tradeoff_column};
    return &rows;
}

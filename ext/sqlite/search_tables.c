#include "sqlite/search_tables.h"

#include "search/search.h"

enum { PATH_STEP, PATH_ROW, PATH_COL, PATH_MOVE, PATH_WALL, PATH_BREAKS, PATH_COLUMNS };

typedef struct {
    uint32_t cell; /* its index in the grid */
    uint32_t breaks : 29, move : 3;
} Step;

static void path_search(Call *call, RowSet *rows) {
    const Grid *grid = &call->puzzle.grid;
    Path path;
    if (!search_path(&call->context, &call->puzzle, USUAL_PLAN, &path) || !path.moves) return;
    rows->count = (size_t)path.cost.length;
    Step *steps = rows->data = context_allocate(&call->context, rows->count * sizeof *steps);
    Cell cell = call->puzzle.start;
    uint32_t breaks = 0;
    for (size_t i = 0; i < rows->count && context_tick(&call->context, 4); i++) {
        const Move move = i ? path.moves[i - 1] : 0;
        if (i) cell = cell_after(cell, move);
        breaks += (uint32_t)grid_wall(grid, cell);
        steps[i] = (Step){(uint32_t)grid_index(grid, cell), breaks & 0x1FFFFFFF, move & 7U};
    }
    context_release(&call->context, path.moves);
}

/* `extra` is a hash table with open addressing, of twice as many slots as steps. A slot holds a
 * step's number from 1, or 0. This returns the cell's slot, or the empty one where it would go. */
static uint32_t *slot_of_cell(const RowSet *rows, size_t cell) {
    const Step *steps = rows->data;
    uint32_t *slots = rows->extra;
    assert(rows->count);
    size_t slot = (size_t)((cell * GOLDEN_RATIO >> 32) * (2 * rows->count) >> 32);
    while (slots[slot] && steps[slots[slot] - 1].cell != cell)
        slot = (slot + 1) % (2 * rows->count);
    return &slots[slot];
}

/* A best path comes to no cell twice. */
static size_t step_at_cell(Context *context, RowSet *rows, size_t cell) {
    if (!rows->extra) {
        const Step *steps = rows->data;
        rows->extra = context_allocate_zeros(context, 2 * rows->count * sizeof(uint32_t));
        for (size_t i = 0; i < rows->count && context_tick(context, 32); i++) {
            *slot_of_cell(rows, steps[i].cell) = (uint32_t)i + 1;
        }
    }
    return context_ok(context) ? *slot_of_cell(rows, cell) : 0;
}

static RowRange path_find(Call *call, RowSet *rows, const int64_t *wanted) {
    const Grid *grid = &call->puzzle.grid;
    int64_t step = wanted[PATH_STEP];
    if (step == MISSING) {
        const int64_t row = wanted[PATH_ROW];
        const int64_t col = wanted[PATH_COL];
        if (row == MISSING || col == MISSING) return (RowRange){0, rows->count};
        if (!grid_holds(grid, row - 1, col - 1)) return NO_ROWS;
        const size_t cell = grid_index(grid, (Cell){(int32_t)row - 1, (int32_t)col - 1});
        step = (int64_t)step_at_cell(&call->context, rows, cell);
    }
    if (step < 1 || step > (int64_t)rows->count) return NO_ROWS;
    return (RowRange){(size_t)step - 1, (size_t)step};
}

static void path_column(const Call *call, const RowSet *rows, size_t index, int column,
                        sqlite3_context *result) {
    const Grid *grid = &call->puzzle.grid;
    const Step step = ((const Step *)rows->data)[index];
    switch (column) {
    case PATH_STEP: sqlite3_result_int(result, (int)index + 1); break;
    case PATH_ROW: sqlite3_result_int(result, grid_cell(grid, step.cell).row + 1); break;
    case PATH_COL: sqlite3_result_int(result, grid_cell(grid, step.cell).col + 1); break;
    case PATH_WALL: sqlite3_result_int(result, grid_wall(grid, grid_cell(grid, step.cell))); break;
    case PATH_BREAKS: sqlite3_result_int(result, step.breaks); break;
    default:
        if (index) sqlite3_result_text(result, &MOVES[step.move].letter, 1, SQLITE_STATIC);
    }
}

const RowSource *path_rows(void) {
    static const RowSource rows = {
        "step INTEGER, row INTEGER, col INTEGER, move TEXT, wall INTEGER, breaks INTEGER",
        PATH_COLUMNS,
        .sorted_columns = 1,
        .lookup_columns = COLUMN(PATH_STEP) | COLUMN(PATH_ROW) | COLUMN(PATH_COL),
        .search = path_search,
        .find = path_find,
        .column = path_column};
    return &rows;
}

static void tradeoff_search(Call *call, RowSet *rows) {
    Buffer costs = {0};
    search_tradeoff(&call->context, &call->puzzle, USUAL_PLAN, &costs);
    rows->data = costs.bytes;
    rows->count = costs.size / sizeof(Cost);
}

static void tradeoff_column(const Call *call, const RowSet *rows, size_t index, int column,
                            sqlite3_context *result) {
    (void)call;
    const Cost cost = ((const Cost *)rows->data)[rows->count - 1 - index];
    sqlite3_result_int(result, column == 0 ? cost.breaks : cost.length);
}

const RowSource *tradeoff_rows(void) {
    static const RowSource rows = {"breaks INTEGER, length INTEGER", 2, .sorted_columns = 1,
                                   .search = tradeoff_search, .column = tradeoff_column};
    return &rows;
}

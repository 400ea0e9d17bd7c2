/* Each of these has a number for each cell of the grid, and `row` and `col` as its first columns.
 */
#include "sqlite/cell_tables.h"

#include "puzzle/edit.h"
#include "search/questions.h"
#include "search/search.h"

enum { CELLS_ROW, CELLS_COL, CELLS_THIRD, CELLS_FOURTH };

#define IN_ROW_ORDER                                                                               \
    .sorted_columns = 2, .lookup_columns = COLUMN(CELLS_ROW) | COLUMN(CELLS_COL), .find = cells_find

static RowRange cells_find(Call *call, RowSet *rows, const int64_t *wanted) {
    const Grid *grid = &call->puzzle.grid;
    const int64_t row = wanted[CELLS_ROW];
    const int64_t col = wanted[CELLS_COL] == MISSING ? 1 : wanted[CELLS_COL];
    if (row == MISSING) return (RowRange){0, rows->count};
    if (!grid_holds(grid, row - 1, col - 1)) return NO_ROWS;
    const size_t first = grid_index(grid, (Cell){(int32_t)row - 1, (int32_t)col - 1});
    return (RowRange){first, first + (wanted[CELLS_COL] == MISSING ? (size_t)grid->cols : 1)};
}

static void take_cells(const Call *call, RowSet *rows, void *data) {
    rows->data = data;
    rows->count = data ? grid_cells(&call->puzzle.grid) : 0;
}

/* Gives `row`, `col` or `wall`. */
static void cell_column(const Call *call, const RowSet *rows, size_t index, int column,
                        sqlite3_context *result) {
    (void)rows;
    const Grid *grid = &call->puzzle.grid;
    const Cell cell = grid_cell(grid, index);
    const int32_t values[] = {cell.row + 1, cell.col + 1, grid_wall(grid, cell)};
    sqlite3_result_int(result, values[column]);
}

static void kind_search(Call *call, RowSet *rows) { rows->count = grid_cells(&call->puzzle.grid); }

static void kind_column(const Call *call, const RowSet *rows, size_t index, int column,
                        sqlite3_context *result) {
    const Grid *grid = &call->puzzle.grid;
    if (column == CELLS_THIRD) {
        const CellKind kind = grid_kind(grid, grid_cell(grid, index));
        sqlite3_result_text(result, cell_kind_name(kind), -1, SQLITE_STATIC);
    } else {
        cell_column(call, rows, index, column, result);
    }
}

const RowSource *cell_rows(void) {
    static const RowSource rows = {"row INTEGER, col INTEGER, kind TEXT", 3, IN_ROW_ORDER,
                                   .search = kind_search, .column = kind_column};
    return &rows;
}

static void distance_search(Call *call, RowSet *rows) {
    take_cells(call, rows, search_distances(&call->context, &call->puzzle, USUAL_PLAN));
}

static bool distance_exists(const RowSet *rows, size_t index) {
    return bit_is_set(((const Distances *)rows->data)->reached, index);
}

static void distance_column(const Call *call, const RowSet *rows, size_t index, int column,
                            sqlite3_context *result) {
    const Cost cost = ((const Distances *)rows->data)->costs[index];
    if (column <= CELLS_THIRD) {
        cell_column(call, rows, index, column, result);
    } else {
        sqlite3_result_int(result, column == CELLS_FOURTH ? cost.length : cost.breaks);
    }
}

const RowSource *distance_rows(void) {
    static const RowSource rows = {
        "row INTEGER, col INTEGER, wall INTEGER, length INTEGER, breaks INTEGER",
        5,
        IN_ROW_ORDER,
        .search = distance_search,
        .exists = distance_exists,
        .column = distance_column};
    return &rows;
}

static void best_cell_search(Call *call, RowSet *rows) {
    take_cells(call, rows, find_best_cells(&call->context, &call->puzzle, USUAL_PLAN));
}

static bool best_cell_exists(const RowSet *rows, size_t index) {
    return bit_is_set(rows->data, index);
}

const RowSource *best_cell_rows(void) {
    static const RowSource rows = {"row INTEGER, col INTEGER, wall INTEGER",
                                   3,
                                   IN_ROW_ORDER,
                                   .search = best_cell_search,
                                   .exists = best_cell_exists,
                                   .column = cell_column};
    return &rows;
}

static void shortcut_search(Call *call, RowSet *rows) {
    take_cells(call, rows, find_shortcuts(&call->context, &call->puzzle, USUAL_PLAN));
}

static bool shortcut_exists(const RowSet *rows, size_t index) {
    return ((const Shortcuts *)rows->data)->without[index];
}

static void shortcut_column(const Call *call, const RowSet *rows, size_t index, int column,
                            sqlite3_context *result) {
    const Shortcuts *shortcuts = rows->data;
    if (column < CELLS_THIRD) {
        cell_column(call, rows, index, column, result);
    } else if (column == CELLS_THIRD) {
        sqlite3_result_int(result, shortcuts->without[index]);
    } else if (shortcuts->length) {
        sqlite3_result_int(result, shortcuts->length - shortcuts->without[index]);
    }
}

const RowSource *shortcut_rows(void) {
    static const RowSource rows = {"row INTEGER, col INTEGER, length INTEGER, saves INTEGER",
                                   4,
                                   IN_ROW_ORDER,
                                   .search = shortcut_search,
                                   .exists = shortcut_exists,
                                   .column = shortcut_column};
    return &rows;
}

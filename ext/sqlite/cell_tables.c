/* Each of these has a number for each cell of the grid, and `row` and `col` as its first
 * columns. */
#include "sqlite/cell_tables.h"

#include "puzzle/edit.h"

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

static void search_cells(Call *call, RowSet *rows, Want want) {
    call_search(call, want, &rows->answer);
    rows->count = rows->answer.table.count;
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

static void distance_search(Call *call, RowSet *rows) { search_cells(call, rows, WANT_DISTANCES); }

static void distance_column(const Call *call, const RowSet *rows, size_t index, int column,
                            sqlite3_context *result) {
    if (column <= CELLS_THIRD) {
        cell_column(call, rows, index, column, result);
    } else if (column == CELLS_FOURTH) {
        give_length(call, result, table_cost(&rows->answer.table, index).length);
    } else {
        sqlite3_result_int64(result, table_cost(&rows->answer.table, index).breaks);
    }
}

const RowSource *distance_rows(void) {
    static const RowSource rows = {
        "row INTEGER, col INTEGER, wall INTEGER, length INTEGER, breaks INTEGER",
        5,
        IN_ROW_ORDER,
        .search = distance_search,
        .sparse = true,
        .column = distance_column};
    return &rows;
}

static void best_cell_search(Call *call, RowSet *rows) {
    search_cells(call, rows, WANT_BEST_CELLS);
}

const RowSource *best_cell_rows(void) {
    static const RowSource rows = {"row INTEGER, col INTEGER, wall INTEGER",
                                   3,
                                   IN_ROW_ORDER,
                                   .search = best_cell_search,
                                   .sparse = true,
                                   .column = cell_column};
    return &rows;
}

static void shortcut_search(Call *call, RowSet *rows) { search_cells(call, rows, WANT_SHORTCUTS); }

static void shortcut_column(const Call *call, const RowSet *rows, size_t index, int column,
                            sqlite3_context *result) {
    const Length now = rows->answer.path.cost.length;
    const Length then = table_cost(&rows->answer.table, index).length;
    if (column < CELLS_THIRD) {
        cell_column(call, rows, index, column, result);
    } else if (column == CELLS_THIRD) {
        give_length(call, result, then);
    } else if (now) {
        give_length(call, result, now - then);
    }
}

const RowSource *shortcut_rows(void) {
    static const RowSource rows = {"row INTEGER, col INTEGER, length INTEGER, saves INTEGER",
                                   4,
                                   IN_ROW_ORDER,
                                   .search = shortcut_search,
                                   .sparse = true,
                                   .column = shortcut_column};
    return &rows;
}

/* Each of these has a number for each cell of the grid, or for each side of a room. `row` and `col`
 * are its first columns. */
#include "sqlite/cell_tables.h"

#include "puzzle/edit.h"

enum { CELLS_ROW, CELLS_COL, CELLS_THIRD, CELLS_FOURTH, CELLS_FIFTH, CELLS_SIXTH };

#define IN_ROW_ORDER                                                                               \
    .sorted_columns = 2, .lookups = {COLUMN(CELLS_ROW) | COLUMN(CELLS_COL), COLUMN(CELLS_ROW)},    \
    .find = cells_find

static RowRange cells_find(Call *call, RowSet *rows, const int64_t *wanted) {
    const Grid *grid = &call->result.puzzle.grid;
    const int64_t row = wanted[CELLS_ROW];
    const int64_t col = wanted[CELLS_COL] == MISSING ? 1 : wanted[CELLS_COL];
    if (!grid_holds(grid, row - 1, col - 1)) return NO_ROWS;
    const size_t first = grid_index(grid, (Cell){(int32_t)row - 1, (int32_t)col - 1});
    const size_t end = first + (wanted[CELLS_COL] == MISSING ? (size_t)grid->cols : 1);
    const size_t per_cell = rows->count / grid_cells(grid);
    return (RowRange){first * per_cell, end * per_cell};
}

static void list_table(Call *call, RowSet *rows) { rows->count = call->result.table.count; }

/* Gives `row`, `col` or `wall`. */
static void cell_column(const Call *call, const RowSet *rows, size_t index, int column,
                        sqlite3_context *result) {
    (void)rows;
    const Grid *grid = &call->result.puzzle.grid;
    const Cell cell = grid_cell(grid, index);
    const int32_t values[] = {cell.row + 1, cell.col + 1, grid_wall(grid, cell)};
    sqlite3_result_int(result, values[column]);
}

static void list_all_cells(Call *call, RowSet *rows) {
    rows->count = grid_cells(&call->result.puzzle.grid);
}

static void give_kind(sqlite3_context *result, CellKind kind) {
    sqlite3_result_text(result, cell_kind_name(kind), -1, SQLITE_STATIC);
}

static void kind_column(const Call *call, const RowSet *rows, size_t index, int column,
                        sqlite3_context *result) {
    const Grid *grid = &call->result.puzzle.grid;
    const Cell cell = grid_cell(grid, index);
    if (column < CELLS_THIRD) {
        cell_column(call, rows, index, column, result);
    } else if (column == CELLS_THIRD) {
        give_kind(result, grid_kind(grid, cell));
    } else if (column >= CELLS_SIXTH) {
        if (grid->sides)
            give_kind(result,
                      side_kind(grid, cell, column == CELLS_SIXTH ? MOVE_DOWN : MOVE_RIGHT));
    } else if (!grid_is_hard(grid, cell)) {
        sqlite3_result_int64(result,
                             (column == CELLS_FOURTH ? grid_cost : grid_strength)(grid, cell));
    }
}

const RowSource *cell_rows(void) {
    static const RowSource rows = {"row INTEGER, col INTEGER, kind TEXT",
                                   3,
                                   .extra_columns =
                                       "cell_cost INTEGER HIDDEN, cell_strength INTEGER HIDDEN, "
                                       "cell_down TEXT HIDDEN, cell_right TEXT HIDDEN",
                                   IN_ROW_ORDER,
                                   .list = list_all_cells,
                                   .column = kind_column};
    return &rows;
}

static void distance_column(const Call *call, const RowSet *rows, size_t index, int column,
                            sqlite3_context *result) {
    if (column <= CELLS_THIRD) {
        cell_column(call, rows, index, column, result);
    } else if (column == CELLS_FOURTH) {
        give_length(call, result, table_cost(&call->result.table, index).length);
    } else {
        sqlite3_result_int64(result, table_cost(&call->result.table, index).breaks);
    }
}

const RowSource *distance_rows(void) {
    static const RowSource rows = {
        "row INTEGER, col INTEGER, wall INTEGER, length INTEGER, breaks INTEGER",
        5,
        IN_ROW_ORDER,
        .length_column = CELLS_FOURTH,
        .list = list_table,
        .sparse = true,
        .column = distance_column};
    return &rows;
}

static void flow_column(const Call *call, const RowSet *rows, size_t index, int column,
                        sqlite3_context *result) {
    const Move *first = paged_find(&call->result.first_moves, index);
    if (column <= CELLS_FIFTH) {
        distance_column(call, rows, index, column, result);
    } else if (first && *first) {
        sqlite3_result_text(result, &MOVES[*first - 1].letter, 1, SQLITE_STATIC);
    }
}

const RowSource *flow_rows(void) {
    static const RowSource rows = {
        "row INTEGER, col INTEGER, wall INTEGER, length INTEGER, breaks INTEGER, move TEXT",
        6,
        IN_ROW_ORDER,
        .length_column = CELLS_FOURTH,
        .list = list_table,
        .sparse = true,
        .column = flow_column};
    return &rows;
}

const RowSource *best_cell_rows(void) {
    static const RowSource rows = {"row INTEGER, col INTEGER, wall INTEGER",
                                   3,
                                   IN_ROW_ORDER,
                                   .list = list_table,
                                   .sparse = true,
                                   .column = cell_column};
    return &rows;
}

static void shortcut_column(const Call *call, const RowSet *rows, size_t index, int column,
                            sqlite3_context *result) {
    const Length now = call->result.path.cost.length;
    const Length then = table_cost(&call->result.table, index).length;
    const bool thin = call->result.puzzle.grid.sides;
    if (column < CELLS_THIRD) {
        cell_column(call, rows, thin ? index / SIDES_PER_ROOM : index, column, result);
    } else if (column == CELLS_THIRD) {
        give_length(call, result, then);
    } else if (column == CELLS_FIFTH) {
        if (thin) sqlite3_result_text(result, &MOVES[side_move(index)].letter, 1, SQLITE_STATIC);
    } else if (now) {
        value_give(result, length_value(call->result.puzzle.rules, now, then));
    }
}

const RowSource *shortcut_rows(void) {
    static const RowSource rows = {"row INTEGER, col INTEGER, length INTEGER, saves INTEGER",
                                   4,
                                   .extra_columns = "side TEXT HIDDEN",
                                   IN_ROW_ORDER,
                                   .list = list_table,
                                   .sparse = true,
                                   .column = shortcut_column};
    return &rows;
}

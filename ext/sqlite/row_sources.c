#include "sqlite/row_sources.h"

#include "search/search.h"

static void path_begin(Call *call, Position *position) {
    Path path;
    if (!search_path(&call->context, &call->puzzle, USUAL_PLAN, &path)) return;
    *position =
        (Position){path.moves, .count = (size_t)path.cost.length, .cell = call->puzzle.start};
}

static void path_arrive(Call *call, Position *position) {
    if (!position->index) return;
    position->cell =
        cell_after(position->cell, ((const Move *)position->answer)[position->index - 1]);
    position->breaks += grid_wall(&call->puzzle.grid, position->cell);
}

static void path_column(const Call *call, const Position *position, int column,
                        sqlite3_context *result) {
    enum { STEP, ROW, COL, MOVE, WALL, BREAKS };
    const Move *moves = position->answer;
    switch (column) {
    case STEP: sqlite3_result_int(result, (int)position->index + 1); break;
    case ROW: sqlite3_result_int(result, position->cell.row + 1); break;
    case COL: sqlite3_result_int(result, position->cell.col + 1); break;
    case WALL: sqlite3_result_int(result, grid_wall(&call->puzzle.grid, position->cell)); break;
    case BREAKS: sqlite3_result_int(result, position->breaks); break;
    default:
        if (position->index)
            sqlite3_result_text(result, &MOVES[moves[position->index - 1]].letter, 1,
                                SQLITE_STATIC);
    }
}

const RowSource *path_rows(void) {
    static const RowSource rows = {
        path_begin, path_arrive, path_column,
        "step INTEGER, row INTEGER, col INTEGER, move TEXT, wall INTEGER, breaks INTEGER", 6};
    return &rows;
}

static void tradeoff_begin(Call *call, Position *position) {
    Buffer costs = {0};
    search_tradeoff(&call->context, &call->puzzle, USUAL_PLAN, &costs);
    *position = (Position){costs.bytes, .count = costs.size / sizeof(Cost)};
}

static void tradeoff_column(const Call *call, const Position *position, int column,
                            sqlite3_context *result) {
    (void)call;
    const Cost cost = ((const Cost *)position->answer)[position->count - 1 - position->index];
    sqlite3_result_int(result, column == 0 ? cost.breaks : cost.length);
}

const RowSource *tradeoff_rows(void) {
    static const RowSource rows = {tradeoff_begin, NULL, tradeoff_column,
                                   "breaks INTEGER, length INTEGER", 2};
    return &rows;
}

static void distance_begin(Call *call, Position *position) {
    position->answer = search_distances(&call->context, &call->puzzle, USUAL_PLAN);
    if (position->answer) position->count = grid_cells(&call->puzzle.grid);
}

static void distance_arrive(Call *call, Position *position) {
    const Cost *costs = position->answer;
    while (position->index < position->count && !costs[position->index].length &&
           context_tick(&call->context, 2)) {
        position->index++;
    }
    const int32_t index = (int32_t)position->index;
    position->cell = (Cell){index / call->puzzle.grid.cols, index % call->puzzle.grid.cols};
}

static void distance_column(const Call *call, const Position *position, int column,
                            sqlite3_context *result) {
    const Cell cell = position->cell;
    const Cost cost = ((const Cost *)position->answer)[position->index];
    const int32_t values[] = {cell.row + 1, cell.col + 1, grid_wall(&call->puzzle.grid, cell),
                              cost.length, cost.breaks};
    sqlite3_result_int(result, values[column]);
}

const RowSource *distance_rows(void) {
    static const RowSource rows = {
        distance_begin, distance_arrive, distance_column,
        "row INTEGER, col INTEGER, wall INTEGER, length INTEGER, breaks INTEGER", 5};
    return &rows;
}

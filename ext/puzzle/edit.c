#include "puzzle/edit.h"

#include "puzzle/terrain.h"

const char *cell_kind_name(CellKind kind) {
    static const char *const names[CELL_KINDS] = {"open", "wall", "hard", "start", "goal"};
    return names[kind];
}

static bool check_edit(Context *context, const Puzzle *puzzle, Cell cell, CellKind kind) {
    const bool start = same_cell(cell, puzzle->start);
    if ((kind == CELL_WALL || kind == CELL_HARD) && (start || puzzle_is_goal(puzzle, cell))) {
        const char *end = cell_kind_name(start ? CELL_START : CELL_GOAL);
        return context_fail(
            context,
            "row %d, column %d is the %s, so it cannot be a wall; first set another "
            "cell to '%s'",
            cell.row + 1, cell.col + 1, end, end);
    }
    /* Neither text nor a packed puzzle could hold that. */
    if (kind == CELL_START && puzzle->goals && puzzle_is_goal(puzzle, cell)) {
        return context_fail(context,
                            "row %d, column %d is one of several goals, so it cannot be the start; "
                            "first set it to 'goal'",
                            cell.row + 1, cell.col + 1);
    }
    return true;
}

/* Copies a plane, or makes an empty one for NULL, and gives the cell this bit. */
static uint8_t *plane_with(Context *context, const Grid *grid, const uint8_t *plane, Cell cell,
                           bool bit) {
    uint8_t *copy = context_allocate_zeros(context, grid_plane_bytes(grid));
    if (!copy) return NULL;
    if (plane) context_copy(context, copy, plane, grid_plane_bytes(grid) - PLANE_PADDING);
    (bit ? set_bit : clear_bit)(copy, grid_bit(grid, cell));
    return copy;
}

bool puzzle_edit(Context *context, const Puzzle *original, Cell cell, CellKind kind,
                 Puzzle *edited) {
    const Grid *grid = &original->grid;
    *edited = *original;
    puzzle_disown(edited);
    if (!check_edit(context, original, cell, kind)) return false;
    const bool hard = kind == CELL_HARD;
    edited->grid.walls = edited->owned.walls =
        plane_with(context, grid, grid->walls, cell, hard || kind == CELL_WALL);
    if (hard || grid->hard) {
        edited->owned.hard = plane_with(context, grid, grid->hard, cell, hard);
        const bool any = edited->owned.hard && count_set_cells(context, grid, edited->owned.hard);
        edited->grid.hard = any ? edited->owned.hard : NULL;
    }
    if (kind == CELL_WALL && grid->strengths)
        puzzle_set_strength(context, edited, grid_index(grid, cell), 1);
    if (kind == CELL_START) edited->start = cell;
    if (kind == CELL_GOAL) puzzle_set_goal(edited, cell);
    return context_ok(context);
}

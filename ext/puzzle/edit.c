#include "puzzle/edit.h"

#include "puzzle/sides.h"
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

/* Copies a plane of `size` bytes, or makes an empty one for NULL, and sets or clears one bit. */
static uint8_t *plane_with(Context *context, size_t size, const uint8_t *plane, size_t bit,
                           bool set) {
    uint8_t *copy = context_allocate_zeros(context, size);
    if (!copy) return NULL;
    if (plane) context_copy(context, copy, plane, size - PLANE_PADDING);
    (set ? set_bit : clear_bit)(copy, bit);
    return copy;
}

bool puzzle_edit(Context *context, const Puzzle *original, Cell cell, CellKind kind,
                 Puzzle *edited) {
    const Grid *grid = &original->grid;
    *edited = *original;
    puzzle_disown(edited);
    if (!check_edit(context, original, cell, kind)) return false;
    const bool hard = kind == CELL_HARD;
    const size_t size = grid_plane_bytes(grid);
    const size_t bit = grid_bit(grid, cell);
    edited->grid.walls = edited->owned.walls =
        plane_with(context, size, grid->walls, bit, hard || kind == CELL_WALL);
    if (hard || grid->hard) {
        edited->owned.hard = plane_with(context, size, grid->hard, bit, hard);
        const bool any = edited->owned.hard && count_set_cells(context, grid, edited->owned.hard);
        edited->grid.hard = any ? edited->owned.hard : NULL;
    }
    if (kind == CELL_WALL && grid->strengths)
        puzzle_set_strength(context, edited, grid_index(grid, cell), 1);
    if (kind == CELL_START) edited->start = cell;
    if (kind == CELL_GOAL) puzzle_set_goal(edited, cell);
    return context_ok(context);
}

/* Opening the cell also frees the diagonal moves beside it. But those join two of its neighbours,
 * and the way to either is shorter without the other. */
bool puzzle_from_cell(Context *context, const Puzzle *original, Cell cell, Puzzle *edited) {
    const Grid *grid = &original->grid;
    *edited = *original;
    puzzle_disown(edited);
    edited->start = cell;
    if (!grid_wall(grid, cell)) return true;
    edited->grid.walls = edited->owned.walls =
        plane_with(context, grid_plane_bytes(grid), grid->walls, grid_bit(grid, cell), false);
    if (!grid->strengths) return context_ok(context);
    const size_t size =
        grid_cells(grid) + PLANE_PADDING; /* a packed puzzle has that much after them */
    edited->grid.strengths = edited->owned.strengths = context_allocate(context, size);
    if (!context_copy(context, edited->owned.strengths, grid->strengths, size)) return false;
    edited->owned.strengths[grid_index(grid, cell)] = 0;
    return true;
}

bool puzzle_edit_side(Context *context, const Puzzle *original, Cell room, Move move, CellKind kind,
                      Puzzle *edited) {
    const Grid *grid = &original->grid;
    assert(grid->sides && kind <= CELL_HARD);
    *edited = *original;
    puzzle_disown(edited);
    if (side_is_border(grid, room, move)) {
        return context_fail(context,
                            "the side '%c' of row %d, column %d is the border, which stays closed",
                            MOVES[move].letter, room.row + 1, room.col + 1);
    }
    const size_t size = plane_bytes(grid_side_count(grid));
    const size_t side = side_number(grid, room, move);
    edited->grid.sides = edited->owned.sides =
        plane_with(context, size, grid->sides, side, kind != CELL_OPEN);
    uint8_t *hard = edited->owned.hard_sides =
        plane_with(context, size, grid->hard_sides, side, kind == CELL_HARD);
    edited->grid.hard_sides = hard && count_set_sides(context, grid, hard) ? hard : NULL;
    return context_ok(context);
}

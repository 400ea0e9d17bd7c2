/* The sentence about a route's fault. */
#include "puzzle/route.h"

#include <inttypes.h>
#include <stdio.h>

static const char *edge_crossed(const Grid *grid, Cell outside) {
    if (outside.row < 0) return "top";
    if (outside.row == grid->rows) return "bottom";
    return outside.col < 0 ? "left" : "right";
}

static bool describe_end(Context *context, const Puzzle *puzzle, Fault fault, Buffer *text) {
    buffer_print(context, text, "after %d move%s the route ends at row %d, column %d, ",
                 fault.number, fault.number == 1 ? "" : "s", fault.cell.row + 1,
                 fault.cell.col + 1);
    if (puzzle->goals) return buffer_print(context, text, "which is none of the goals");
    return buffer_print(context, text, "but the goal is at row %d, column %d", puzzle->goal.row + 1,
                        puzzle->goal.col + 1);
}

static bool describe_unreadable(Context *context, const Puzzle *puzzle, Fault fault, Buffer *text) {
    static const char *const causes[] = {
        [UNREADABLE_DIAGONAL] = "is diagonal, but the puzzle has four moves",
        [UNREADABLE_MIX] =
            "is not written as those before it are; keep to one way, such as U, D, L and R",
        [UNREADABLE_COUNT] =
            "has a count that fits no one move; put each after its move, as in R x2, D",
        [UNREADABLE_DIGIT] =
            "could be a count or a diagonal move; write R x3 for a count, and R3D3 for moves",
        [UNREADABLE_TWO_LETTERS] =
            "could be one diagonal move or two straight ones; write words, such as northeast",
        [UNREADABLE_BRACKETS] =
            "cannot be read; the brackets do not match, so the route may be cut short",
        [UNREADABLE_LIST] =
            "cannot be read; write each cell as its row and column, such as [[1,1],[1,2]]",
        [UNREADABLE_CELL] = "goes to a cell that no move leads to from the one before"};
    if (fault.unreadable == UNREADABLE_START)
        return buffer_print(context, text,
                            "the list of cells must begin with the start, which is [%d,%d] if rows "
                            "and columns count from 1",
                            puzzle->start.row + 1, puzzle->start.col + 1);
    if (fault.unreadable == UNREADABLE_CHARACTER)
        return buffer_print(context, text, "move %d is %s; use U, D, L or R%s", fault.number,
                            char_name(fault.character).text,
                            puzzle->rules.moves == EIGHT_MOVES ? ", or 1, 3, 7 or 9" : "");
    return buffer_print(context, text, "move %d %s", fault.number, causes[fault.unreadable]);
}

typedef struct {
    char text[96];
} WallPlace;

/* Where the wall stands that a move has come to. */
static WallPlace place_of_wall(const Grid *grid, Fault fault) {
    WallPlace place;
    const Cell to = fault.cell;
    const Cell from = cell_before(to, fault.move);
    if (grid->sides) {
        (void)snprintf(place.text, sizeof place.text,
                       "between row %d, column %d and row %d, column %d", from.row + 1,
                       from.col + 1, to.row + 1, to.col + 1);
    } else {
        (void)snprintf(place.text, sizeof place.text, "at row %d, column %d", to.row + 1,
                       to.col + 1);
    }
    return place;
}

bool fault_describe(Context *context, const Puzzle *puzzle, Fault fault, Buffer *text) {
    if (fault.kind == FAULT_NONE) return true;
    if (fault.kind == FAULT_GAVE_UP)
        return buffer_print(context, text,
                            "the route claims that there is no path, but there is one");
    if (fault.kind == FAULT_OFF_GOAL) return describe_end(context, puzzle, fault, text);
    if (fault.kind == FAULT_NO_MOVE) return describe_unreadable(context, puzzle, fault, text);
    const int32_t row = fault.cell.row + 1;
    const int32_t col = fault.cell.col + 1;
    buffer_print(context, text, "move %d (%c) ", fault.number, MOVES[fault.move].letter);
    if (fault.kind == FAULT_OFF_GRID) {
        return buffer_print(context, text, "leaves the grid at its %s edge, from row %d, column %d",
                            edge_crossed(&puzzle->grid, cell_after(fault.cell, fault.move)), row,
                            col);
    }
    const WallPlace wall = place_of_wall(&puzzle->grid, fault);
    if (fault.kind == FAULT_HARD_WALL)
        return buffer_print(context, text, "runs into the hard wall %s, which cannot be broken",
                            wall.text);
    if (fault.kind == FAULT_CORNER) {
        return buffer_print(context, text, "%s on its way to row %d, column %d, but corners is %d",
                            rules_corners(puzzle->rules) ? "passes between two walls"
                                                         : "cuts a wall's corner",
                            row, col, rules_corners(puzzle->rules));
    }
    const int64_t strength =
        move_cost(puzzle, cell_before(fault.cell, fault.move), fault.move).breaks;
    if (strength > 1) {
        return buffer_print(context, text,
                            "breaks the wall %s, which takes %" PRId64 " breaks, with %" PRId64
                            " left of the %" PRId64 " allowed",
                            wall.text, strength, puzzle->rules.k - fault.breaks, puzzle->rules.k);
    }
    return buffer_print(context, text,
                        "breaks the wall %s, but no break is left of the %" PRId64 " allowed",
                        wall.text, puzzle->rules.k);
}

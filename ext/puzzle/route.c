#include "puzzle/route.h"

#include <inttypes.h>

static bool is_filler(uint32_t code) {
    return code == ',' || code == ' ' || (code >= '\t' && code <= '\r') || code == 0xA0 ||
           code == 0xFEFF;
}

static bool find_move(Rules rules, uint32_t code, Move *move) {
    const uint32_t upper_case = code >= 'a' && code <= 'z' ? code - 'a' + 'A' : code;
    for (*move = 0; *move < rules.moves; ++*move) {
        if (upper_case == (uint32_t)MOVES[*move].letter) return true;
    }
    return false;
}

static const char *edge_crossed(const Grid *grid, Cell outside) {
    if (outside.row < 0) return "top";
    if (outside.row == grid->rows) return "bottom";
    return outside.col < 0 ? "left" : "right";
}

bool route_check(Context *context, const Puzzle *puzzle, Span route, Buffer *fault) {
    const Grid *grid = &puzzle->grid;
    Cell at = puzzle->start;
    int64_t count = 0;
    int64_t breaks = 0;
    while (route.at < route.end && context_tick(context, 8)) {
        const uint32_t code = utf8_take(&route);
        if (is_filler(code)) continue;
        count++;
        Move move = 0;
        if (!find_move(puzzle->rules, code, &move)) {
            return buffer_print(context, fault, "move %" PRId64 " is %s; use U, D, L or R%s", count,
                                char_name(code).text,
                                puzzle->rules.moves == EIGHT_MOVES ? ", or 1, 3, 7 or 9" : "");
        }
        const Cell to = cell_after(at, move);
        if (!grid_holds(grid, to.row, to.col)) {
            return buffer_print(
                context, fault,
                "move %" PRId64 " (%c) leaves the grid at its %s edge, from row %d, column %d",
                count, MOVES[move].letter, edge_crossed(grid, to), at.row + 1, at.col + 1);
        }
        at = to;
        if (grid_is_hard(grid, at)) {
            return buffer_print(context, fault,
                                "move %" PRId64 " (%c) runs into the hard wall at row %d, column "
                                "%d, which cannot be broken",
                                count, MOVES[move].letter, at.row + 1, at.col + 1);
        }
        breaks += grid_wall(grid, at);
        if (breaks > puzzle->rules.k) {
            return buffer_print(context, fault,
                                "move %" PRId64 " (%c) breaks the wall at row %d, column %d, but "
                                "no break is left of the %" PRId64 " allowed",
                                count, MOVES[move].letter, at.row + 1, at.col + 1, puzzle->rules.k);
        }
    }
    if (puzzle_is_goal(puzzle, at)) return context_ok(context);
    buffer_print(context, fault, "after %" PRId64 " move%s the route ends at row %d, column %d, ",
                 count, count == 1 ? "" : "s", at.row + 1, at.col + 1);
    if (puzzle->goals) return buffer_print(context, fault, "which is none of the goals");
    return buffer_print(context, fault, "but the goal is at row %d, column %d",
                        puzzle->goal.row + 1, puzzle->goal.col + 1);
}

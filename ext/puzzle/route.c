/* Checks a route that someone else found, and says what to change about it. */
#include "search/search.h"

#include "base/utf.h"

#include <inttypes.h>
#include <string.h>

static const char *plural(int64_t count) { return count == 1 ? "" : "s"; }

static bool is_filler(uint32_t code) {
    return code == ',' || code == ' ' || (code >= '\t' && code <= '\r') || code == 0xA0 ||
           code == 0xFEFF;
}

bool search_check_route(Context *context, const Puzzle *puzzle, Span moves, Buffer *fault) {
    static const char *const edges[] = {"bottom", "left", "right", "top"};
    Cell at = puzzle->start;
    int64_t count = 0;
    int64_t breaks = 0;
    while (moves.at < moves.end && context_tick(context, 8)) {
        const uint32_t code = utf8_take(&moves);
        if (is_filler(code)) continue;
        count++;
        const char *move = code >= 'A' && code <= 'z' ? strchr(MOVES, (int)code & ~0x20) : NULL;
        if (!move) {
            return buffer_print(context, fault, "move %" PRId64 " is %s; use U, D, L or R", count,
                                char_name(code).text);
        }
        const Cell to = cell_after(at, *move);
        if (!grid_holds(puzzle->grid, to.row, to.col)) {
            const size_t side = 4 - strlen(move);
            return buffer_print(context, fault,
                                "move %" PRId64
                                " (%c) leaves the grid at its %s edge, from row %d, "
                                "column %d",
                                count, *move, edges[side], at.row + 1, at.col + 1);
        }
        at = to;
        breaks += grid_wall(puzzle->grid, at);
        if (breaks > puzzle->k) {
            return buffer_print(context, fault,
                                "move %" PRId64 " (%c) breaks the wall at row %d, column %d, but "
                                "no break is left of the %" PRId64 " allowed",
                                count, *move, at.row + 1, at.col + 1, puzzle->k);
        }
    }
    if (same_cell(at, puzzle->goal)) return context_ok(context);
    return buffer_print(
        context, fault,
        "after %" PRId64 " move%s the route ends at row %d, column %d, but the goal "
        "is at row %d, column %d",
        count, plural(count), at.row + 1, at.col + 1, puzzle->goal.row + 1, puzzle->goal.col + 1);
}

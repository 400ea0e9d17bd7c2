/* A puzzle's summary in JSON. */
#include "write/write.h"

#include <inttypes.h>

static_assert(EVERY_RULE == 0xFF, "give the new rule a key in the summary");

static bool write_json_end(Context *context, const char *name, Cell end, Buffer *text) {
    if (end.row == MISSING) return buffer_print(context, text, ",\"%s\":null", name);
    return buffer_print(context, text, ",\"%s\":[%d,%d]", name, end.row + 1, end.col + 1);
}

bool write_info(Context *context, const Puzzle *puzzle, Buffer *text) {
    const Grid *grid = &puzzle->grid;
    const uint32_t walls = grid->sides ? count_set_sides(context, grid, grid->sides)
                                       : count_set_cells(context, grid, grid->walls);
    const uint32_t hard = grid->hard_sides ? count_set_sides(context, grid, grid->hard_sides)
                          : grid->hard     ? count_set_cells(context, grid, grid->hard)
                                           : 0;
    buffer_print(context, text, "{\"rows\":%d,\"cols\":%d,\"walls\":%u,\"k\":", grid->rows,
                 grid->cols, walls - hard);
    if (puzzle->rules.k == MISSING) {
        buffer_print(context, text, "null");
    } else {
        buffer_print(context, text, "%" PRId64, puzzle->rules.k);
    }
    write_json_end(context, "start", puzzle->start, text);
    write_json_end(context, "goal", puzzle->goal, text);
    if (hard) buffer_print(context, text, ",\"hard\":%u", hard);
    if (puzzle->goals) buffer_print(context, text, ",\"goals\":%u", (uint32_t)puzzle->goal_count);
    const Rules rules = puzzle->rules;
    if (rules.moves == EIGHT_MOVES)
        buffer_print(context, text, ",\"moves\":%s", rules.octile ? "\"octile\"" : "8");
    if (rules.open_corners != usual_open_corners(rules.octile))
        buffer_print(context, text, ",\"corners\":%d", rules_corners(rules));
    if (grid->costs) buffer_print(context, text, ",\"max_cost\":%d", grid->most_cost);
    if (grid->strengths) buffer_print(context, text, ",\"max_strength\":%d", grid->most_strength);
    return buffer_print(context, text, "%s}", grid->sides ? ",\"thin\":true" : "");
}

#include "search/lagrange/descent.h"

bool spread_from_goals(Context *context, Field *field, int32_t multiplier, uint64_t most_visits) {
    const Puzzle *puzzle = field->tiles.puzzle;
    if (!field_begin(context, field, (uint32_t)max_int(multiplier, 0),
                     multiplier == MISSING ? 0 : strongest_within_k(puzzle)))
        return false;

    for (Cell goal = puzzle->goal; goal.row != MISSING && context_tick(context, 64);
         goal = puzzle_next_goal(context, puzzle, goal)) {
        field_add_source(context, field, goal);
        if (multiplier == MISSING) break;
    }
    return field_spread(context, field, most_visits);
}

typedef struct {
    Cell end;
    int64_t breaks;
    size_t moves;
} Descent;

/* Goes downhill from a cell that was reached, to a goal or for so many moves. Where it has a
 * choice, it takes walls until it has `wanted` breaks, and then avoids them. */
static Descent descend(Context *context, const Field *field, Cell from, int64_t wanted,
                       size_t most_moves) {
    const Puzzle *puzzle = field->tiles.puzzle;
    Descent path = {from, 0, 0};
    for (;
         !puzzle_is_goal(puzzle, path.end) && path.moves < most_moves && context_tick(context, 32);
         path.moves++) {
        uint32_t least = UNREACHED;
        Move best = 0;
        for (Move move = 0; move < puzzle->rules.moves; move++) {
            const uint32_t length = field_length_after(field, path.end, move);
            if (length < least ||
                (length == least && length < UNREACHED &&
                 grid_wall(&puzzle->grid, cell_after(path.end, move)) == (path.breaks < wanted))) {
                least = length;
                best = move;
            }
        }
        path.end = cell_after(path.end, best);
        path.breaks += grid_strength(&puzzle->grid, path.end);
    }
    return path;
}

int64_t breaks_from_target(Context *context, const Field *field, int64_t wanted) {
    return descend(context, field, field->target, wanted, SIZE_MAX).breaks;
}

/* Descends from one cell in each of a few tiles that were among the last to be queued. The walls
 * around a goal say nothing of the rest of the grid. So where all paths break some in their last
 * quarter, as many count apart. */
Sample sample_field(Context *context, void *solver, int32_t multiplier, size_t cells) {
    enum { PATHS = 12 };
    Field *field = solver;
    Sample sample = {0, 0, 0};
    int64_t at_goal = INT64_MAX;
    double paths = 0;
    spread_from_goals(context, field, multiplier, field->visits + 4 + cells * 3 / 2 / TILE_CELLS);
    const uint32_t *slots = field->touched;
    const size_t count = field->touched_count;
    for (size_t i = 0; i < PATHS && count && context_ok(context); i++) {
        const uint32_t slot = slots[count - 1 - count * i / (3 * PATHS)];
        const uint32_t *lengths = field->map.lengths + (size_t)slot * TILE_CELLS;
        size_t nearest = 0;
        for (size_t place = 1; place < TILE_CELLS; place++) {
            if (lengths[place] < lengths[nearest]) nearest = place;
        }
        if (lengths[nearest] == UNREACHED) continue;
        const Cell from = cell_in_tile(field->slots[slot].corner, nearest);
        const Descent path = descend(context, field, from, 0, SIZE_MAX);
        sample.breaks += (double)path.breaks;
        sample.distance += distance_between(from, path.end);
        paths++;
        if (at_goal)
            at_goal = min_int64(
                at_goal, path.breaks - descend(context, field, from, 0, path.moves * 3 / 4).breaks);
    }
    if (at_goal < INT64_MAX) sample.at_goal = (double)at_goal;
    sample.breaks -= sample.at_goal * paths;
    return sample;
}

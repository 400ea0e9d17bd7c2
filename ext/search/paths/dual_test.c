#include "search/paths/dual_test.h"

#include "search/engines.h"

/* It fails with no multiplier, with several goals, and where it would let too much pass. */
static bool open_on_cells(Context *context, DualTest *test, Length longest) {
    const Puzzle *puzzle = &test->query->puzzle;
    const int32_t multiplier = test->query->notes->multiplier;
    if (!multiplier || puzzle->goals) return false;
    Puzzle reversed = *puzzle;
    reversed.start = puzzle->goal;
    puzzle_set_goal(&reversed, puzzle->start);
    Relaxation *relaxed = &test->cells;
    if (!relaxation_open(context, relaxed, &reversed) ||
        !relaxation_solve(context, relaxed, multiplier) || relaxed->at_start == MISSING)
        return false;
    const int64_t slack = (int64_t)longest - 1 + multiplier * puzzle->rules.k - relaxed->at_start;
    test->most_slack = (uint16_t)(slack > 0 ? slack : 0);
    return slack < UINT16_MAX;
}

/* Where another engine found the length, the passes on tiles are run for their multiplier. */
static double find_multiplier(Context *context, Query query) {
    if (query.ignores_k || !query.puzzle.rules.k) return 0;
    query.want = WANT_LENGTH;
    if (query.notes->tile_multiplier < 0 && engine_takes(ENGINE_LAGRANGE_TILES, &query))
        lagrange_tiles_solve(context, &query, false, &(Answer){0});
    return query.notes->tile_multiplier > 0 ? query.notes->tile_multiplier : 0;
}

/* Sets the field's unit, and returns the multiplier in it. With no limit on the length, only breaks
 * count. */
static uint32_t choose_unit(Field *field, Length longest, double multiplier) {
    const double k = (double)field->tiles.puzzle->rules.k;
    if (longest == ANY_LENGTH) {
        field_ignore_lengths(field);
        return 1;
    }
    field_refine_unit(field);
    while ((!field_holds_moves(field) ||
            multiplier * field->tiles.straight > field_most_multiplier(field) ||
            (double)field_units_within(field, longest) + multiplier * field->tiles.straight * k >=
                UNREACHED) &&
           field_coarsen_unit(field)) {
    }
    const double units = multiplier * field->tiles.straight + 0.5;
    return (uint32_t)(units < field_most_multiplier(field) ? units : field_most_multiplier(field));
}

typedef struct {
    Cell cell;
    uint32_t length;
} FreedWall;

/* The least length with which a way enters a wall for no breaks. It takes each move for a straight
 * one. */
static int64_t length_into_free_wall(const Field *field, Cell wall) {
    const Puzzle *puzzle = field->tiles.puzzle;
    uint32_t least =
        field->tiles.direction == FROM_GOALS && puzzle_is_goal(puzzle, wall) ? 0 : UNREACHED;
    for (Move move = 0; move < puzzle->rules.moves; move++)
        least = min_uint(least, field_length(field, cell_after(wall, move)));
    return (int64_t)least + field_move(field, 0, wall);
}

/* Spreads the field again, from each wall as if that had taken no break. */
static void free_one_wall(Context *context, Field *field) {
    const Grid *grid = &field->tiles.puzzle->grid;
    Buffer freed = {0};
    for (size_t i = FIRST_SLOT * TILE_CELLS;
         i < (size_t)field->slots_used * TILE_CELLS && context_tick(context, 8); i++) {
        const Cell cell = cell_in_tile(field->slots[i / TILE_CELLS].corner, i % TILE_CELLS);
        if (!grid_can_enter(grid, cell) || !grid_wall(grid, cell)) continue;
        const int64_t length = length_into_free_wall(field, cell);
        if (length <= field->limit && length < field->map.lengths[i])
            buffer_append(context, &freed, &(FreedWall){cell, (uint32_t)length}, sizeof(FreedWall));
    }
    const FreedWall *walls = freed.bytes;
    for (size_t i = 0; i < freed.size / sizeof *walls && context_tick(context, 16); i++)
        field_lower(context, field, walls[i].cell, walls[i].length);
    context_release(context, freed.bytes);
    field_spread(context, field, UINT64_MAX);
}

/* The field stops at the most that any label can have left. Past that, a length may be too high,
 * but the right one fails the test as well. */
static bool open_on_tiles(Context *context, DualTest *test, Length longest, bool frees_a_wall) {
    const Query *query = test->query;
    const Puzzle *puzzle = &query->puzzle;
    const double in_costs = longest == ANY_LENGTH ? 0 : find_multiplier(context, *query);
    const Query other_way = {*puzzle,
                             .direction = query->direction == FROM_START ? FROM_GOALS : FROM_START};
    Field *field = &test->tiles;
    if (!field_open(context, field, puzzle, other_way.direction, false)) return false;
    const uint32_t multiplier = choose_unit(field, longest, in_costs);
    if (!field_holds_moves(field) ||
        !field_begin(context, field, multiplier, strongest_within_k(puzzle)))
        return false;
    field->limit = (uint32_t)min_int64(field_units_within(field, longest) + 1 +
                                           multiplier * min_int64(puzzle->rules.k, INT32_MAX),
                                       UNREACHED - 1);
    for (Cell source = first_source(&other_way); source.row != MISSING && context_tick(context, 64);
         source = next_source(context, &other_way, source)) {
        if (grid_strength(&puzzle->grid, source) <= puzzle->rules.k)
            field_add_source(context, field, source);
        field_index(field, source);
    }
    if (field_spread(context, field, UINT64_MAX) && frees_a_wall) free_one_wall(context, field);
    query->notes->stats.work[ENGINE_LAGRANGE_TILES] += field->visits;
    return context_ok(context);
}

/* Under the unit rules, the passes take about as long as the queue does for 16 labels a cell. */
void dual_test_open(Context *context, DualTest *test, const Query *query, Length longest,
                    bool frees_a_wall) {
    enum { LEAST_K_FOR_TILES = 16 };
    const Puzzle *puzzle = &query->puzzle;
    *test = (DualTest){.query = query};
    const bool few_labels = uses_only(puzzle, UNIT_RULES) && query->notes->tile_multiplier < 0 &&
                            (puzzle->rules.k < LEAST_K_FOR_TILES || query->ignores_k);
    if (open_on_cells(context, test, longest)) {
        test->kind = TEST_ON_CELLS;
    } else if (!few_labels && uses_only(puzzle, TERRAIN_RULES) && field_suits(puzzle) &&
               open_on_tiles(context, test, longest, frees_a_wall)) {
        test->kind = TEST_ON_TILES;
    }
}

void dual_test_close(Context *context, DualTest *test) {
    relaxation_close(context, &test->cells);
    field_close(context, &test->tiles);
    *test = (DualTest){.kind = TEST_IDLE};
}

/* Lagrangian relaxation on tiles. Each pass is one field from the goals, with a multiplier on
 * breaks. After each, an A* that is bounded by the last two tries to finish within a number of
 * labels. The multipliers are chosen as in on_cells.c, and none changes an answer. */
#include "search/engines.h"

#include "search/bits/flood.h"
#include "search/lagrange/astar.h"
#include "search/lagrange/bounds.h"
#include "search/lagrange/first_multiplier.h"
#include "search/lagrange/relaxation.h"

typedef struct {
    const Query *query;
    Field field;
    Bounds bounds;
    AstarLimits astar;
} Passes;

/* With a multiplier of MISSING, the walls are closed, and only the first goal is used. */
static bool spread_from_goals(Context *context, Field *field, int32_t multiplier,
                              uint64_t most_visits) {
    const Puzzle *puzzle = field->tiles.puzzle;
    const int64_t open_strength =
        multiplier == MISSING ? 0 : min_int64(puzzle->rules.k, MOST_STRENGTH);
    if (!field_begin(context, field, (uint32_t)max_int(multiplier, 0), (uint32_t)open_strength))
        return false;
    for (Cell goal = puzzle->goal; goal.row != MISSING && context_tick(context, 64);
         goal = puzzle_next_goal(context, puzzle, goal)) {
        const size_t index = field_index(field, goal);
        field->map.lengths[index] = field->tiles.weights[index] & ~CLOSED;
        field_queue(context, field, (uint32_t)(index / TILE_CELLS), field->map.lengths[index]);
        if (multiplier == MISSING) break;
    }
    return field_spread(context, field, most_visits);
}

typedef struct {
    Cell end;
    int64_t breaks;
} Descent;

/* Goes downhill from a cell that was reached, to a goal. Where it has a choice, it takes walls
 * until it has `wanted` breaks, and then avoids them. */
static Descent descend(Context *context, const Field *field, Cell from, int64_t wanted) {
    const Puzzle *puzzle = field->tiles.puzzle;
    Descent path = {from, 0};
    while (!puzzle_is_goal(puzzle, path.end) && context_tick(context, 32)) {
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

/* Descends from one cell in each of a few tiles that were among the last to be queued. */
static Sample sample_field(Context *context, void *solver, int32_t multiplier, size_t cells) {
    enum { PATHS = 12 };
    Field *field = solver;
    Sample sample = {0, 0};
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
        const Descent path = descend(context, field, from, 0);
        sample.breaks += (double)path.breaks;
        sample.distance += distance_between(from, path.end);
    }
    return sample;
}

/* Returns the tiles that it visited, or 0 if it did not reach the start. */
static uint64_t run_relaxed_pass(Context *context, Passes *passes, int32_t multiplier) {
    Field *field = &passes->field;
    const TileMap older = field->spare;
    field->spare = field->map;
    field->map = older;
    const uint64_t before = field->visits;
    if (!spread_from_goals(context, field, multiplier, UINT64_MAX)) return 0;
    const uint32_t at_start = field_length(field, field->target);
    if (at_start == UNREACHED) return 0;
    AstarLimits *astar = &passes->astar;
    astar->passes[1] = astar->passes[0];
    astar->passes[0] = (Pass){field->map, (uint32_t)multiplier, at_start};
    astar->pass_count = min_size(astar->pass_count + 1, COUNT(astar->passes));
    const int64_t breaks = descend(context, field, field->target, passes->bounds.k).breaks;
    if (!context_ok(context)) return 0;
    bounds_add_path(&passes->bounds,
                    (RelaxedPath){multiplier, (int32_t)min_int64(breaks, INT32_MAX),
                                  at_start - multiplier * breaks});
    return field->visits - before;
}

/* A label takes about half as long as a visit to a tile. So while the relaxed path is near k,
 * the A* may take as long as all passes so far. After the last, it may also take as long as k / 4
 * layers. The labels get 2 bytes a cell beside eight moves and 6 beside four, and 40 more for a
 * path. */
static size_t labels_allowed(const Passes *passes, uint64_t visits, int pass, bool last) {
    const Query *query = passes->query;
    const Bounds *bounds = &passes->bounds;
    const double miss = bounds->last.breaks - bounds->k;
    const bool near = miss * miss <= 1.5 * bounds->k;
    const double labels = (double)visits * (last   ? 2 * pass + bounds->k / 2.0
                                            : near ? 2 * pass
                                                   : 0.25) +
                          256;
    const size_t bytes =
        (passes->field.tiles.extras ? 2 : 6) + (query->want == WANT_LENGTH ? 0U : 40U);
    const size_t most =
        min_size(grid_cells(&query->puzzle.grid) * bytes + (1 << 17), 1 << 30) / ASTAR_LABEL_BYTES;
    return labels < (double)most ? (size_t)labels : most;
}

static bool finish_by_labels(Context *context, Passes *passes, size_t labels, Answer *answer) {
    const bool only_length = passes->query->want == WANT_LENGTH;
    const Bounds *bounds = &passes->bounds;
    const bool has_path = bounds->most != NO_UPPER_BOUND;
    passes->astar.longest =
        has_path ? (uint32_t)(bounds->most - only_length * bounds->step) : UNREACHED - 1;
    passes->astar.most_labels = labels;
    passes->astar.least = (uint32_t)min_int64(bounds->least, UNREACHED);
    passes->astar.step = (uint32_t)bounds->step;
    const AstarOutcome outcome = only_length && bounds->least == bounds->most
                                     ? ASTAR_FOUND_NONE
                                     : astar_search(context, passes->query, &passes->astar, answer);
    if (outcome != ASTAR_FOUND_NONE || !has_path) return outcome == ASTAR_FOUND;
    assert(only_length);
    answer->path.cost.length = field_true_length(&passes->field, (uint32_t)bounds->most);
    return true;
}

/* Whether a short pass among closed walls visits its tiles over twice each. From many goals, it
 * would get too far from none of them to tell. */
static bool begins_in_corridors(Context *context, Field *field) {
    spread_from_goals(context, field, MISSING, 128 + field->tile_count / 64);
    return field->visits > 2 * field->touched_count;
}

/* Among scattered walls it is 2 to 4 moves, so the samples start there. One of under 1/16 move is
 * as good as none. */
static int32_t first_multiplier(Context *context, Passes *passes) {
    const int64_t usual = passes->field.usual_weight;
    const int32_t most = passes->bounds.most_multiplier;
    const Sampler sampler = {
        &passes->query->puzzle, (int32_t)usual, (int32_t)min_int64(2 * usual, most), most,
        &passes->field,         sample_field};
    const int32_t estimate = estimate_multiplier(context, &sampler);
    return estimate <= usual / 16 ? 0 : estimate;
}

static bool run_passes(Context *context, Passes *passes, Answer *answer) {
    enum { MOST_TILE_PASSES = 8 };
    const Query *query = passes->query;
    Field *field = &passes->field;
    Bounds *bounds = &passes->bounds;
    int32_t multiplier = first_multiplier(context, passes);
    bool flooded = false;
    for (int pass = 1; context_ok(context); pass++) {
        const uint64_t visits = run_relaxed_pass(context, passes, multiplier);
        if (!visits) return context_ok(context) && !field_may_overflow(context, field);
        multiplier = bounds_next_multiplier(bounds);
        /* The A* takes several labels for each cell of the path. If those are a quarter of the
         * grid, the passes alone must settle it. They get one for every 16 breaks. */
        const bool winding =
            (size_t)bounds->least / field->usual_weight > grid_cells(&query->puzzle.grid) / 4 + 256;
        if (winding && pass > bounds->k / 16 && bounds->least < bounds->most) break;
        const bool last =
            multiplier == MISSING || pass == MOST_TILE_PASSES || bounds->least == bounds->most;
        if (finish_by_labels(context, passes, labels_allowed(passes, visits, pass, last), answer))
            return true;
        if (bounds->most == NO_UPPER_BOUND && !flooded &&
            flood_finds_no_path(context, query, FLOOD_ALL))
            return true;
        flooded = true;
        if (last) break;
    }
    return false;
}

/* The lengths of all paths differ by multiples of this. */
static int64_t length_step(const Field *field) {
    const Puzzle *puzzle = field->tiles.puzzle;
    return puzzle->rules.octile ? 1
                                : field->tiles.straight *
                                      (uses_only(puzzle, RULE_HARD_WALLS | RULE_STRENGTHS) ? 2 : 1);
}

bool lagrange_tiles_solve(Context *context, const Query *query, bool has_rival, Answer *answer) {
    const Puzzle *puzzle = &query->puzzle;
    if (!field_suits(puzzle)) return false;
    /* So many fills take about 1% of the time of the passes. */
    if (short_flood_finds_no_path(context, query, grid_cells(&puzzle->grid) / 512)) return true;
    Passes passes = {query, .astar.field = &passes.field};
    Field *field = &passes.field;
    bool solved = false;
    if (field_open(context, field, puzzle, FROM_GOALS, true)) {
        field->target = puzzle->start;
        field_refine_unit(field);
        const int64_t most_multiplier = MOST_WEIGHT / 2 / strongest_wall(puzzle);
        passes.bounds =
            (Bounds){.k = (int32_t)puzzle->rules.k,
                     .most = NO_UPPER_BOUND,
                     .high_multiplier = (int32_t)min_int64(
                         (int64_t)2 * (puzzle->grid.rows + puzzle->grid.cols) * field->usual_weight,
                         most_multiplier),
                     .most_multiplier = (int32_t)most_multiplier,
                     .step = length_step(field),
                     .exponential = true};
        passes.bounds.least = puzzle->goals || puzzle->rules.octile
                                  ? 0
                                  : (int64_t)straight_cells(puzzle) * field->tiles.straight;
        solved = !(has_rival && begins_in_corridors(context, field)) &&
                 run_passes(context, &passes, answer);
        if (solved && uses_only(puzzle, UNIT_RULES))
            query->notes->multiplier =
                (int32_t)min_uint(field->tiles.multiplier / field->tiles.straight, MAX_MULTIPLIER);
    }
    query->notes->stats.work[ENGINE_LAGRANGE_TILES] += field->visits;
    field_close(context, field);
    return solved;
}

/* Lagrangian relaxation on tiles. Each pass is one field from the goals, with a multiplier on
 * breaks. After each, an A* that is bounded by the last two tries to finish within a number of
 * labels. The multipliers are chosen as in on_cells.c, and none changes an answer. */
#include "search/engines.h"

#include "search/bits/flood.h"
#include "search/lagrange/astar.h"
#include "search/lagrange/bounds.h"
#include "search/lagrange/descent.h"

typedef struct {
    const Query *query;
    Field field;
    Bounds bounds;
    AstarLimits astar;
    int64_t best_dual;
    bool guessed; /* astar_guess has had its turn */
} Passes;

typedef enum { PASSES_SOLVED, PASSES_FAILED, PASSES_OUT_OF_RANGE } PassesOutcome;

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
    astar->pass_count = min_size(astar->pass_count + 1, 2);
    const int64_t breaks = breaks_from_target(context, field, passes->bounds.k);
    if (!context_ok(context)) return 0;
    bounds_add_path(&passes->bounds,
                    (RelaxedPath){multiplier, (int32_t)min_int64(breaks, INT32_MAX),
                                  at_start - multiplier * breaks});
    if (bounds_dual(&passes->bounds) > passes->best_dual) {
        passes->best_dual = bounds_dual(&passes->bounds);
        passes->query->notes->tile_multiplier = (double)multiplier / field->tiles.straight;
    }
    return field->visits - before;
}

/* A label takes about half as long as a visit to a tile. So while the relaxed path is near k,
 * the A* may take as long as all passes so far. After the last, it may also take as long as k / 4
 * layers. The labels get 2 bytes a cell beside eight moves and 6 beside four, and 40 more for a
 * path. With rounded units they get all that, since only the general search would be left. */
static size_t labels_allowed(const Passes *passes, uint64_t visits, int pass, bool last) {
    const Query *query = passes->query;
    const Bounds *bounds = &passes->bounds;
    const bool exact = field_is_exact(&passes->field);
    const double miss = bounds->last.breaks - bounds->k;
    const bool near = miss * miss <= 1.5 * bounds->k;
    const double labels = (double)visits * (last   ? 2 * pass + bounds->k / 2.0
                                            : near ? 2 * pass
                                                   : 0.25) +
                          256;
    const size_t bytes =
        (passes->field.tiles.extras ? 2 : 6) + (query->want == WANT_LENGTH && exact ? 0U : 40U);
    const size_t most = min_size(grid_cells(&query->puzzle.grid) * bytes + (1 << 17), 1 << 30) /
                        label_set_bytes(&passes->field);
    return labels < (double)most && (exact || !last) ? (size_t)labels : most;
}

/* Where many paths tie at one multiplier, it cannot tell which of them will end on the right number
 * of breaks. One that is a unit higher shows the fewest breaks on the ties from each cell, and one
 * that is a unit lower shows the most. The older pass makes room for the first of these. */
static bool finish_among_ties(Context *context, Passes *passes, AstarLimits limits,
                              Answer *answer) {
    Field *field = &passes->field;
    const TileMap maps[] = {field->spare, field_allocate_map(context, field)};
    const int64_t multipliers[] = {(int64_t)limits.passes[0].multiplier + 1,
                                   (int64_t)limits.passes[0].multiplier - 1};
    limits.pass_count = passes->astar.pass_count = 1;
    for (size_t i = 0; i < COUNT(maps) && context_ok(context); i++) {
        if (multipliers[i] < 0 || multipliers[i] > passes->bounds.most_multiplier) continue;
        field->map = maps[i];
        spread_from_goals(context, field, (int32_t)multipliers[i], UINT64_MAX);
        limits.passes[limits.pass_count++] =
            (Pass){field->map, (uint32_t)multipliers[i], field_length(field, field->target)};
    }
    field->map = limits.passes[0].map;
    const bool found = context_ok(context) && astar_guess(context, passes->query, limits, answer);
    context_release(context, maps[1].slots);
    return found;
}

/* Ties are too many once they take as long as the two passes that may settle them. */
static bool finish_by_labels(Context *context, Passes *passes, size_t labels, uint64_t visits,
                             Answer *answer) {
    const Query *query = passes->query;
    const Bounds *bounds = &passes->bounds;
    const Field *field = &passes->field;
    const bool only_length = query->want == WANT_LENGTH && field_is_exact(field);
    const bool has_path = bounds->most != NO_UPPER_BOUND;
    /* What a rounded length can have lost. */
    const int64_t rounding = field_is_exact(field)
                                 ? 0
                                 : 1 + bounds->most / field->tiles.diagonal / field->tiles.diagonal;
    AstarLimits limits = passes->astar;
    limits.longest =
        (uint32_t)min_int64(bounds->most + rounding - only_length * bounds->step, UNREACHED - 1);
    limits.most_labels = labels;
    limits.least = (uint32_t)min_int64(bounds->least, UNREACHED);
    limits.step = (uint32_t)bounds->step;
    const size_t most_ties =
        passes->guessed ? SIZE_MAX
                        : (size_t)(2 * visits + 2 * (uint64_t)limits.least / field->usual_weight);
    const AstarOutcome outcome = only_length && bounds->least == bounds->most
                                     ? ASTAR_FOUND_NONE
                                     : astar_search(context, query, &limits, most_ties, answer);
    if (outcome == ASTAR_TOO_MANY_TIES) {
        passes->guessed = true;
        if (finish_among_ties(context, passes, limits, answer)) return true;
        limits.pass_count = 1;
        return astar_search(context, query, &limits, SIZE_MAX, answer) == ASTAR_FOUND;
    }
    if (outcome != ASTAR_FOUND_NONE || !has_path || !only_length) return outcome == ASTAR_FOUND;
    answer->path.cost.length = field_true_length(field, (uint32_t)bounds->most);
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
    if (!passes->bounds.k) return 0;
    const int64_t usual = passes->field.usual_weight;
    const int32_t most = passes->bounds.most_multiplier;
    const Sampler sampler = {
        &passes->query->puzzle, (int32_t)usual, (int32_t)min_int64(2 * usual, most), most,
        &passes->field,         sample_field};
    const int32_t estimate = estimate_multiplier(context, &sampler);
    return estimate <= usual / 16 ? 0 : estimate;
}

static PassesOutcome run_passes(Context *context, Passes *passes, Answer *answer) {
    enum { MOST_TILE_PASSES = 8 };
    const Query *query = passes->query;
    Field *field = &passes->field;
    Bounds *bounds = &passes->bounds;
    int32_t multiplier = first_multiplier(context, passes);
    bool flooded = false;
    for (int pass = 1; context_ok(context); pass++) {
        const uint64_t visits = run_relaxed_pass(context, passes, multiplier);
        if (!visits)
            return field_may_overflow(context, field) ? PASSES_OUT_OF_RANGE : PASSES_SOLVED;
        multiplier = bounds->k ? bounds_next_multiplier(bounds) : MISSING;
        /* The A* takes several labels for each cell of the path. If those are a quarter of the
         * grid, the passes alone must settle it. They get one for every 16 breaks. */
        const bool winding =
            (size_t)bounds->least / field->usual_weight > grid_cells(&query->puzzle.grid) / 4 + 256;
        if (winding && pass > bounds->k / 16 && bounds->least < bounds->most) break;
        const bool last =
            multiplier == MISSING || pass == MOST_TILE_PASSES || bounds->least == bounds->most;
        if (finish_by_labels(context, passes, labels_allowed(passes, visits, pass, last), visits,
                             answer))
            return PASSES_SOLVED;
        if (bounds->most == NO_UPPER_BOUND && !flooded &&
            flood_finds_no_path(context, query, FLOOD_ALL))
            return PASSES_SOLVED;
        flooded = true;
        if (last) break;
    }
    return bounds->over.multiplier == bounds->most_multiplier ? PASSES_OUT_OF_RANGE : PASSES_FAILED;
}

/* The lengths of all paths differ by multiples of this. */
static int64_t length_step(const Field *field) {
    const Puzzle *puzzle = field->tiles.puzzle;
    return puzzle->rules.octile ? 1
                                : field->tiles.straight *
                                      (uses_only(puzzle, RULE_HARD_WALLS | RULE_STRENGTHS) ? 2 : 1);
}

/* Starts again, in the field's present unit. */
static void begin_passes(Passes *passes) {
    const Puzzle *puzzle = &passes->query->puzzle;
    const Field *field = &passes->field;
    const int32_t most_multiplier = field_most_multiplier(field);
    passes->bounds =
        (Bounds){.k = (int32_t)puzzle->rules.k,
                 .least = puzzle->goals || puzzle->rules.octile
                              ? 0
                              : (int64_t)straight_cells(puzzle) * field->tiles.straight,
                 .most = NO_UPPER_BOUND,
                 .high_multiplier = (int32_t)min_int64(
                     (int64_t)2 * (puzzle->grid.rows + puzzle->grid.cols) * field->usual_weight,
                     most_multiplier),
                 .most_multiplier = most_multiplier,
                 .step = length_step(field),
                 .exponential = true};
    passes->astar = (AstarLimits){.field = field};
    passes->best_dual = INT64_MIN;
}

/* Among random costs, a path costs about a third of the mean for each cell. */
static bool is_likely_to_fit(Context *context, const Field *field) {
    const Puzzle *puzzle = field->tiles.puzzle;
    return field_holds_moves(field) &&
           (!puzzle->rules.octile ||
            field->usual_weight * distance_to_nearest_goal(context, puzzle) / 3 < UNREACHED);
}

bool lagrange_tiles_solve(Context *context, const Query *query, bool has_rival, Answer *answer) {
    const Puzzle *puzzle = &query->puzzle;
    if (!field_suits(puzzle)) return false;
    /* So many fills take about 1% of the time of the passes. */
    if (short_flood_finds_no_path(context, query, grid_cells(&puzzle->grid) / 512)) return true;
    Passes passes = {.query = query};
    Field *field = &passes.field;
    PassesOutcome outcome = PASSES_FAILED;
    if (field_open(context, field, puzzle, FROM_GOALS, true)) {
        field->target = puzzle->start;
        field_refine_unit(field);
        do {
            begin_passes(&passes);
            outcome = !is_likely_to_fit(context, field) ? PASSES_OUT_OF_RANGE
                      : has_rival && begins_in_corridors(context, field)
                          ? PASSES_FAILED
                          : run_passes(context, &passes, answer);
        } while (outcome == PASSES_OUT_OF_RANGE && context_ok(context) &&
                 field_coarsen_unit(field));
    }
    query->notes->stats.work[ENGINE_LAGRANGE_TILES] += field->visits;
    field_close(context, field);
    return outcome == PASSES_SOLVED;
}

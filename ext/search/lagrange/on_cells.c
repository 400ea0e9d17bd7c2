/* Lagrangian relaxation: drop the limit on breaks, and add a multiplier to the length for each
 * break instead. One pass of Dijkstra's algorithm then gives every cell's least relaxed length to a
 * goal, and that confines the queue to a narrow strip of the grid. ../README.md has an example in
 * numbers.
 *
 * Why it is exact, whatever the multiplier: a path of m moves and at most k breaks has a relaxed
 * length of at most m + multiplier * k, and none is less than the start's. So m is at least the
 *
 *     dual bound = the start's relaxed length - multiplier * k.
 *
 * A label's reduced cost is by how much the relaxed length of its best continuation exceeds the
 * start's. Every label on a path of at most dual bound + gap moves has a reduced cost of at most
 * gap. So a queue that keeps just those labels finds all such paths, and chooses among them as it
 * would have done anyway. If it finds none, the gap is widened, or another multiplier is tried. */
#include "search/engines.h"

#include "search/bits/flood.h"
#include "search/lagrange/bounds.h"
#include "search/lagrange/first_multiplier.h"
#include "search/lagrange/walk.h"
#include "search/queue/queue.h"

enum { MOST_PASSES = 6 };

typedef struct {
    const Query *query;
    Answer *answer;
    int64_t queue_width;
    Relaxation relaxed;
    Bounds bounds;
} Lagrange;

static void add_relaxed_path(Context *context, Lagrange *lagrange) {
    const Relaxation *relaxed = &lagrange->relaxed;
    const Settled start = {relaxed->puzzle.start, relaxed->at_start};
    const Followed path = relaxation_follow(context, relaxed, start, query_k(lagrange->query));
    if (!context_ok(context)) return;
    assert(puzzle_is_goal(&relaxed->puzzle, path.end));
    const int64_t moves = relaxed->at_start - (int64_t)relaxed->multiplier * path.breaks;
    bounds_add_path(&lagrange->bounds, (RelaxedPath){relaxed->multiplier, path.breaks, moves});
}

static bool solve_by_walk(Context *context, Lagrange *lagrange) {
    const Bounds *bounds = &lagrange->bounds;
    if (!lagrange->relaxed.multiplier || bounds->most != bounds_dual(bounds)) return false;
    Move *const moves = walk_greedily(context, &lagrange->relaxed);
    if (!moves) return false;
    lagrange->answer->path =
        (Path){{(Length)bounds->most + 1, bounds->k}, moves, (size_t)bounds->most};
    return true;
}

/* A length is known once its bounds meet. */
static bool solve_by_bounds(Lagrange *lagrange) {
    if (lagrange->bounds.least < lagrange->bounds.most || lagrange->query->want != WANT_LENGTH)
        return false;
    lagrange->answer->path.cost.length = (Length)lagrange->bounds.most + 1;
    return true;
}

typedef struct {
    int64_t labels;      /* that the searches at this multiplier may yet take */
    int64_t last_search; /* what that one took */
} Allowance;

typedef enum { GAP_SOLVED, GAP_TOO_NARROW, GAP_TOO_COSTLY } GapOutcome;

/* Runs the queue on the labels whose reduced cost is within the gap. */
static GapOutcome search_gap(Context *context, Lagrange *lagrange, int64_t gap,
                             Allowance *allowance) {
    const Relaxation *relaxed = &lagrange->relaxed;
    const Pruning pruning = {relaxed->to_go, (uint32_t)relaxed->multiplier,
                             (uint16_t)relaxed->at_start, (uint32_t)gap};
    Queue queue;
    Arrival arrival = {{0, 0}, 0};
    bool going = queue_open(context, &queue, lagrange->query, pruning);
    while (going && !arrival.cost.length && (int64_t)queue.expanded < allowance->labels) {
        going = queue_advance(context, &queue, QUEUE_BATCH);
        if (going) arrival = queue_arrival(&queue);
    }
    lagrange->query->notes->stats.work[ENGINE_LAGRANGE_CELLS] += queue.expanded;
    allowance->last_search = (int64_t)queue.expanded;
    allowance->labels -= allowance->last_search;

    const int64_t covered = bounds_dual(&lagrange->bounds) + gap;
    const int64_t moves = (int64_t)arrival.cost.length - 1;
    GapOutcome outcome = GAP_TOO_COSTLY;
    if (arrival.cost.length && moves <= covered) {
        lagrange->answer->path.cost = arrival.cost;
        if (lagrange->query->want == WANT_PATH)
            queue_find_moves(context, &queue, arrival, lagrange->answer);
        outcome = GAP_SOLVED;
    } else if (context_ok(context) && (arrival.cost.length || !going)) {
        if (arrival.cost.length) bounds_lower_most(&lagrange->bounds, moves);
        bounds_raise_least(&lagrange->bounds, covered + 1);
        outcome = solve_by_bounds(lagrange) ? GAP_SOLVED : GAP_TOO_NARROW;
    }
    queue_close(context, &queue);
    return outcome;
}

/* An estimate at how far the dual bound is under the truth. If the relaxed path misses k by so many
 * breaks, it is (0.15 + 0.4 * miss^2 / k) multipliers, as on a parabola. With paths on both sides
 * of k the miss may mean nothing, since many can tie, so then it is at most 0.5. */
static int64_t first_gap(const Bounds *bounds) {
    const double miss = bounds->last.breaks - bounds->k;
    double multipliers = 0.15 + 0.4 * miss * miss / bounds->k;
    if (bounds->over.length && bounds->within.length && multipliers > 0.5) multipliers = 0.5;
    return (int64_t)(multipliers * bounds->last.multiplier);
}

/* The labels grow as about the square of the gap. It grows by 1.5, but by 2.5 after a search that
 * took under cells / 32 labels, or so many that few more searches can be afforded. */
static int64_t wider_gap(int64_t gap, int64_t labels, int64_t cells) {
    return 2 + (int64_t)((double)gap * (labels > cells / 32 && labels <= cells ? 1.5 : 2.5));
}

/* Searches ever wider gaps at the present multiplier. */
static bool search_gaps(Context *context, Lagrange *lagrange, Allowance allowance) {
    const Bounds *bounds = &lagrange->bounds;
    const int64_t dual = bounds_dual(bounds);
    const int64_t widest = UINT16_MAX - 2 * (bounds->last.multiplier + 1);
    const int64_t cells = (int64_t)lagrange->relaxed.settled;
    for (int64_t gap = first_gap(bounds);; gap = wider_gap(gap, allowance.last_search, cells)) {
        /* This gap is sure to settle it: a length needs only the proof that none is shorter. */
        const int64_t enough =
            bounds->most - dual - (lagrange->query->want == WANT_LENGTH ? bounds->step : 0);
        const int64_t needed = bounds->least - dual;
        if (gap < needed) gap = needed;
        if (gap * (allowance.last_search > cells ? 4 : 1) + gap / 3 > enough) gap = enough;
        if (gap > widest) gap = widest;
        if (gap < needed) return false;
        const GapOutcome outcome = search_gap(context, lagrange, gap, &allowance);
        if (outcome != GAP_TOO_NARROW) return outcome == GAP_SOLVED;
    }
}

/* After the last pass, the searches may take 1/6 of the labels that the queue would, since a pruned
 * label takes nearly twice as long. If the queue would take over 12 a cell they have no limit: no
 * gap keeps more labels than it does. */
static int64_t labels_after_last_pass(const Lagrange *lagrange) {
    const int64_t queue_labels = lagrange->bounds.least * lagrange->queue_width;
    const bool unlimited =
        !lagrange->queue_width || queue_labels > 12 * (int64_t)lagrange->relaxed.settled;
    return unlimited ? INT64_MAX : queue_labels / 6 + QUEUE_BATCH;
}

/* After an earlier pass they may take 0.4 labels a cell for each pass so far. They get none if that
 * is under 16 for each length, or if the relaxed path has over 1.42 k breaks or under 0.48 k. */
static int64_t labels_after_pass(const Lagrange *lagrange, int pass) {
    const Bounds *bounds = &lagrange->bounds;
    const int64_t labels = (int64_t)(0.4 * (double)lagrange->relaxed.settled * pass);
    const double miss = bounds->last.breaks - bounds->k;
    const double farthest = (miss > 0 ? 0.42 : 0.52) * bounds->k + 0.5;
    const bool hopeless = miss * miss > farthest * farthest ||
                          (bounds_are_stalled(bounds) && miss > 0) || labels < 16 * bounds->least;
    return hopeless ? 0 : labels;
}

/* Follows the paths from a dozen cells at the edge of a short pass. */
static Sample sample_relaxation(Context *context, void *solver, int32_t multiplier, size_t cells) {
    Relaxation *relaxed = solver;
    Settled edge[12];
    const size_t count = relaxation_sample(context, relaxed, multiplier, cells, edge, COUNT(edge));
    Sample sample = {0, 0, 0};
    for (size_t i = 0; i < count; i++) {
        const Followed path = relaxation_follow(context, relaxed, edge[i], 0);
        sample.breaks += path.breaks - grid_wall(&relaxed->puzzle.grid, edge[i].cell);
        sample.distance += distance_between(edge[i].cell, path.end);
    }
    return sample;
}

/* It gives up once its passes have taken more than the queue is likely to. */
static bool try_multipliers(Context *context, Lagrange *lagrange) {
    const Query *query = lagrange->query;
    Relaxation *relaxed = &lagrange->relaxed;
    Bounds *bounds = &lagrange->bounds;
    int32_t multiplier =
        estimate_multiplier(context, &(Sampler){&relaxed->puzzle, 1, MAX_MULTIPLIER, MAX_MULTIPLIER,
                                                relaxed, sample_relaxation});
    if (multiplier == MAX_MULTIPLIER && flood_finds_no_path(context, query, FLOOD_ALL)) return true;
    for (int pass = 1; relaxation_solve(context, relaxed, multiplier); pass++) {
        lagrange->query->notes->stats.work[ENGINE_LAGRANGE_CELLS] += relaxed->settled;
        if (relaxed->at_start == MISSING) return true; /* hard walls bar every path */
        add_relaxed_path(context, lagrange);
        if (!context_ok(context)) break;
        if (solve_by_bounds(lagrange) || solve_by_walk(context, lagrange)) return true;
        multiplier = bounds_next_multiplier(bounds);
        const bool last =
            multiplier == MISSING || pass == MOST_PASSES || bounds->least == bounds->most;
        const bool path_in_doubt = bounds->most == NO_UPPER_BOUND && (pass > 1 || last);
        if (path_in_doubt && flood_finds_no_path(context, query, FLOOD_ALL)) return true;
        const int64_t queue_labels = bounds_likely_length(bounds) * lagrange->queue_width;
        if (queue_labels && pass > 1 && queue_labels < pass * (int64_t)relaxed->settled) break;
        const Allowance allowance = {
            last ? labels_after_last_pass(lagrange) : labels_after_pass(lagrange, pass), 0};
        if (allowance.labels && search_gaps(context, lagrange, allowance)) return true;
        if (last) break;
    }
    return false;
}

bool lagrange_cells_solve(Context *context, const Query *query, size_t queue_width,
                          Answer *answer) {
    const Puzzle *puzzle = &query->puzzle;
    if (puzzle_is_goal(puzzle, puzzle->start)) return false;
    const int64_t straight = puzzle->goals ? 0 : straight_cells(puzzle) - 1;
    Lagrange lagrange = {query, answer, (int64_t)queue_width,
                         .bounds = {.k = query_k(query),
                                    .least = straight,
                                    .most = NO_UPPER_BOUND,
                                    .straight = straight,
                                    .high_multiplier = 2 * (puzzle->grid.rows + puzzle->grid.cols),
                                    .most_multiplier = MAX_MULTIPLIER,
                                    .step = uses_only(puzzle, RULE_HARD_WALLS) ? 2 : 1}};
    const bool solved =
        relaxation_open(context, &lagrange.relaxed, puzzle) && try_multipliers(context, &lagrange);
    if (answer->path.cost.length) query->notes->multiplier = lagrange.relaxed.multiplier;
    relaxation_close(context, &lagrange.relaxed);
    return solved;
}

/* Pricing, or Lagrangian relaxation: drop the limit on breaks and charge a price for each instead.
 * One pass then gives every cell's least toll to a goal, and that steers the queue along a narrow
 * band instead of over the whole grid.
 *
 * Why it is exact, whatever the price: a path of m moves and at most k breaks has a toll of at most
 * m + price * k, and no toll is less than the start's. So m is at least
 *
 *     base = the start's toll - price * k.
 *
 * A label's slack is by how much the toll of its best continuation exceeds the start's. Every label
 * on a path of at most base + gap moves has a slack of at most gap. So a queue that keeps just
 * those labels finds all such paths, and chooses among them as it would have done anyway. If it
 * finds none, the gap is widened, or another price is tried. */
#include "search/engines.h"

#include "search/flood.h"
#include "search/pricing/bounds.h"
#include "search/pricing/guess.h"
#include "search/pricing/walk.h"
#include "search/queue/queue.h"
#include "search/tuning.h"

typedef struct {
    Task *task;
    Tolls tolls;
    Bounds bounds;
} Pricing;

bool pricing_supports(const Task *task) {
    return !task->distances && !task->costs && task_k(task) > 0 && task_k(task) <= QUEUE_MOST_K &&
           !puzzle_is_goal(&task->puzzle, task->puzzle.start);
}

static Settled settled_start(const Pricing *pricing) {
    return (Settled){pricing->task->puzzle.start, pricing->tolls.start_toll};
}

static void take_quote(Context *context, Pricing *pricing) {
    const Tolls *tolls = &pricing->tolls;
    const Followed path =
        tolls_follow(context, tolls, settled_start(pricing), task_k(pricing->task));
    if (!context_ok(context)) return;
    assert(puzzle_is_goal(&tolls->puzzle, path.end));
    bounds_add_quote(&pricing->bounds,
                     (Quote){tolls->price, path.breaks,
                             tolls->start_toll - (int64_t)tolls->price * path.breaks});
}

/* A walk can arrive only if the length is the base itself. That is known once the bounds meet
 * there. It is likely where paths on both sides of k tie, as in a regular grid, and every band is
 * then wide. */
static bool solve_by_walk(Context *context, Pricing *pricing) {
    Task *task = pricing->task;
    const Bounds *bounds = &pricing->bounds;
    if (!pricing->tolls.price) return false;
    Move *taken = NULL;
    if (bounds->most == bounds_base(bounds)) {
        taken = walk_greedily(context, &pricing->tolls);
    } else if (bounds_tie_around_k(bounds) && task_k(task) <= WALK_MOST_K) {
        taken = walk_depth_first(context, &pricing->tolls);
    }
    if (!taken) return false;
    const Cost cost = {(int32_t)bounds_base(bounds) + 1, task_k(task)};
    task_report(context, task, cost);
    Move *moves = task_room_for_moves(context, task);
    if (moves && context_copy(context, moves, taken, (size_t)cost.length - 1))
        task_finish_path(task);
    context_release(context, taken);
    return true;
}

/* A length is settled once its bounds meet. */
static bool settle_length(Pricing *pricing) {
    if (pricing->bounds.least < pricing->bounds.most || !task_wants_only_length(pricing->task))
        return false;
    pricing->task->cost.length = (int32_t)pricing->bounds.most + 1;
    return true;
}

typedef struct {
    int64_t labels;    /* that the bands at this price may yet take */
    int64_t last_band; /* what that one took */
} Allowance;

typedef enum { BAND_SOLVED, BAND_TOO_NARROW, BAND_TOO_COSTLY } BandOutcome;

/* Runs the queue on the labels whose slack is within the gap. */
static BandOutcome search_band(Context *context, Pricing *pricing, int64_t gap,
                               Allowance *allowance) {
    const Tolls *tolls = &pricing->tolls;
    const Band band = {tolls->to_go, (uint32_t)tolls->price, (uint16_t)tolls->start_toll,
                       (uint32_t)gap};
    Queue queue;
    Arrival arrival = {{0, 0}, 0};
    bool going = queue_open(context, &queue, pricing->task, &band);
    while (going && !arrival.cost.length && (int64_t)queue.expanded < allowance->labels) {
        going = queue_advance(context, &queue, QUEUE_STRETCH);
        if (going) arrival = queue_arrival(&queue);
    }
    allowance->last_band = (int64_t)queue.expanded;
    allowance->labels -= allowance->last_band;

    const int64_t covered = bounds_base(&pricing->bounds) + gap;
    const int64_t moves = arrival.cost.length - 1;
    BandOutcome outcome = BAND_TOO_COSTLY;
    if (arrival.cost.length && moves <= covered) {
        task_report(context, pricing->task, arrival.cost);
        queue_walk(context, &queue, arrival);
        outcome = BAND_SOLVED;
    } else if (context_ok(context) && (arrival.cost.length || !going)) {
        if (arrival.cost.length) bounds_lower_most(&pricing->bounds, moves);
        bounds_raise_least(&pricing->bounds, covered + 1);
        outcome = settle_length(pricing) ? BAND_SOLVED : BAND_TOO_NARROW;
    }
    queue_close(context, &queue);
    return outcome;
}

/* A guess at how far the base is under the truth: the square of the quote's miss, as on a parabola.
 * Between two quotes the miss may mean nothing, since many paths can tie. */
static int64_t first_gap(const Bounds *bounds) {
    const double miss = bounds->last.breaks - bounds->k;
    double prices = FIRST_GAP_PRICES + FIRST_GAP_PRICES_PER_MISS * miss * miss / bounds->k;
    if (bounds->over.moves && bounds->within.moves && prices > TIED_GAP_PRICES)
        prices = TIED_GAP_PRICES;
    return (int64_t)(prices * bounds->last.price);
}

/* Searches ever wider bands at the present price. */
static bool search_bands(Context *context, Pricing *pricing, Allowance allowance) {
    const Bounds *bounds = &pricing->bounds;
    const int64_t base = bounds_base(bounds);
    const int64_t widest = UINT16_MAX - 2 * (bounds->last.price + 1);
    const int64_t cells = (int64_t)pricing->tolls.settled;
    for (int64_t gap = first_gap(bounds);;) {
        /* This gap is sure to settle it: a length needs only the proof that none is shorter. */
        const int64_t enough =
            bounds->most - base - (task_wants_only_length(pricing->task) ? bounds->parity_step : 0);
        const int64_t needed = bounds->least - base;
        if (gap < needed) gap = needed;
        if (gap * (allowance.last_band > cells ? 4 : 1) + gap / 3 > enough) gap = enough;
        if (gap > widest) gap = widest;
        if (gap < needed) return false;
        const BandOutcome outcome = search_band(context, pricing, gap, &allowance);
        if (outcome != BAND_TOO_NARROW) return outcome == BAND_SOLVED;
        const bool usual = allowance.last_band > cells / CELLS_PER_CHEAP_BAND_LABEL &&
                           allowance.last_band <= cells;
        gap = 2 + (int64_t)((double)gap * (usual ? GAP_GROWTH : FAST_GAP_GROWTH));
    }
}

/* Before the last price, bands get a share of what another pass costs, and none if the quote is far
 * from k. At the last, they get a share of what the queue would cost, or all they need if that is
 * much: a band is never wider than the queue. */
static int64_t allow_bands(const Pricing *pricing, int round, bool last) {
    const Bounds *bounds = &pricing->bounds;
    const int64_t cells = (int64_t)pricing->tolls.settled;
    const int64_t labels = (int64_t)((double)cells * BAND_LABELS_PER_CELL * round);
    if (last) {
        const int64_t queue_labels = bounds->least * (int64_t)pricing->task->queue_width;
        const bool unlimited = !task_allows_giving_up(pricing->task) ||
                               queue_labels > DEAR_QUEUE_LABELS_PER_CELL * cells;
        return unlimited ? INT64_MAX : queue_labels / QUEUE_LABELS_PER_BAND_LABEL + QUEUE_STRETCH;
    }
    const double miss = bounds->last.breaks - bounds->k;
    const double farthest = (miss > 0 ? FARTHEST_MISS_OVER : FARTHEST_MISS_UNDER) * bounds->k + 0.5;
    const bool hopeless = miss * miss > farthest * farthest ||
                          (bounds_are_stalled(bounds) && miss > 0) ||
                          labels < LEAST_BAND_WIDTH * bounds->least;
    return hopeless ? 0 : labels;
}

/* It gives up once its passes have taken more than the queue is likely to. */
static bool try_prices(Context *context, Pricing *pricing) {
    Task *task = pricing->task;
    Bounds *bounds = &pricing->bounds;
    int32_t price = guess_price(context, &pricing->tolls);
    if (price == MAX_PRICE && task_has_no_path(context, task, FLOOD_ALL)) return true;
    for (int round = 1; tolls_pass(context, &pricing->tolls, price); round++) {
        if (pricing->tolls.start_toll == MISSING) return true; /* hard walls bar every path */
        take_quote(context, pricing);
        if (!context_ok(context)) break;
        if (settle_length(pricing) || solve_by_walk(context, pricing)) return true;
        price = bounds_next_price(bounds);
        const bool last = price == MISSING || round == MOST_PRICES || bounds->least == bounds->most;
        const bool path_in_doubt = bounds->most == NO_UPPER_BOUND && (round > 1 || last);
        if (path_in_doubt && task_has_no_path(context, task, FLOOD_ALL)) return true;
        const int64_t queue_labels = bounds_likely_moves(bounds) * (int64_t)task->queue_width;
        if (task_allows_giving_up(task) && round > 1 &&
            queue_labels < round * (int64_t)pricing->tolls.settled)
            break;
        const Allowance allowance = {allow_bands(pricing, round, last), 0};
        if (allowance.labels && search_bands(context, pricing, allowance)) return true;
        if (last) break;
    }
    return false;
}

bool pricing_solve(Context *context, Task *task) {
    const bool same_parity = task_has_four_moves_and_one_goal(task);
    Pricing pricing = {.task = task};
    const int64_t straight = task->puzzle.goals ? 0 : puzzle_straight_length(&task->puzzle) - 1;
    pricing.bounds = (Bounds){task_k(task),
                              straight,
                              NO_UPPER_BOUND,
                              straight,
                              2 * (task->puzzle.grid.rows + task->puzzle.grid.cols),
                              .parity_step = same_parity ? 2 : 1};
    const bool solved =
        tolls_open(context, &pricing.tolls, &task->puzzle) && try_prices(context, &pricing);
    tolls_close(context, &pricing.tolls);
    task->price = solved ? pricing.tolls.price : 0;
    task->pricing_failed = !solved;
    return solved;
}

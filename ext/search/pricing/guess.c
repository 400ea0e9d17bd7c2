#include "search/pricing/guess.h"

#include "search/tuning.h"

#include <float.h>

static int32_t clamp_price(double price, int32_t least, int32_t most) {
    return price < least ? least : price > most ? most : (int32_t)(price + 0.5);
}

/* In a maze, the price goes about as the breaks to the power of -1.5. */
int32_t rescale_price(int32_t price, double ratio) {
    ratio = ratio < 0.4 ? 0.4 : ratio > 3 ? 3 : ratio;
    const int32_t scaled = clamp_price(price * ratio * (1 + ratio) / 2, 0, MAX_PRICE);
    return scaled != price ? scaled : clamp_price(price + (ratio > 1 ? 1 : -1), 0, MAX_PRICE);
}

/* As the crow flies, to within a few percent. */
static double distance_between(Cell a, Cell b) {
    const int32_t down = difference(a.row, b.row);
    const int32_t across = difference(a.col, b.col);
    return max_int(down, across) + 0.4 * min_int(down, across);
}

static double distance_to_nearest_goal(Context *context, const Puzzle *puzzle) {
    double nearest = distance_between(puzzle->start, puzzle->goal);
    for (Cell goal = puzzle->goal; goal.row != MISSING;
         goal = puzzle_next_goal(context, puzzle, goal)) {
        const double distance = distance_between(puzzle->start, goal);
        if (distance < nearest) nearest = distance;
    }
    return nearest;
}

/* The breaks that a path would spend over `distance`, at the rate of those to a sample's edge. */
static double estimate_breaks(Context *context, Tolls *tolls, int32_t price, size_t cells,
                              double distance) {
    Settled front[FOLLOWED_PER_SAMPLE];
    const size_t count = tolls_sample(context, tolls, price, cells, front, COUNT(front));
    double breaks = 0;
    double covered = 1e-9;
    for (size_t i = 0; i < count; i++) {
        const Followed path = tolls_follow(context, tolls, front[i], 0, NULL);
        breaks += path.breaks - grid_wall(&tolls->puzzle.grid, front[i].cell);
        covered += distance_between(front[i].cell, path.end);
    }
    return breaks / covered * distance;
}

/* A price that was sampled, and its breaks over those that are wanted. */
typedef struct {
    int32_t price;
    double ratio;
} Sampled;

/* Samples until a price comes near enough, and then goes part of the way to a better one. Where the
 * breaks fall off a cliff instead, it looks for the cliff's very edge, at which most paths tie. */
static int32_t refine_price(Context *context, Tolls *tolls, int32_t price, double distance,
                            size_t area, SampleRound round) {
    const double k = (double)tolls->puzzle.rules.k;
    Sampled low = {0, 0};
    Sampled high = {MAX_PRICE + 1, DBL_MAX / CLIFF_RATIO};
    bool cliff = false;
    for (int tries = 1; context_ok(context); tries++) {
        const double breaks =
            estimate_breaks(context, tolls, price,
                            LEAST_SAMPLE_CELLS + area / (cliff ? CELLS_PER_SAMPLED_AT_CLIFF
                                                               : round.cells_per_sampled),
                            distance);
        const double ratio = breaks * (1 + SPARE_BREAKS / k) / k;
        *(ratio > 1 ? &low : &high) = (Sampled){price, ratio};
        if (low.price + 1 == high.price) return min_int(high.price, MAX_PRICE);
        const int32_t scaled = rescale_price(price, ratio);
        if (ratio < round.tolerance && ratio * round.tolerance > 1) {
            return clamp_price(price + (scaled - price) * round.trust, 1, MAX_PRICE);
        }
        cliff = low.ratio > CLIFF_RATIO * high.ratio;
        const bool bracketed = low.price && high.price <= MAX_PRICE;
        price = scaled > low.price && scaled < high.price && !cliff ? scaled
                                                                    : (low.price + high.price) / 2;
        if (!(cliff && round.finds_cliffs) && (bracketed || tries == MOST_SAMPLES)) break;
    }
    return price;
}

int32_t guess_price(Context *context, Tolls *tolls) {
    const Puzzle *puzzle = &tolls->puzzle;
    const double distance = distance_to_nearest_goal(context, puzzle);
    const double disc = 3 * distance * distance;
    const size_t cells = grid_cells(&puzzle->grid);
    const size_t area = disc < (double)cells ? (size_t)disc : cells;
    int32_t price =
        clamp_price(FIRST_PRICE_PER_DISTANCE * distance / (double)puzzle->rules.k, 1, MAX_PRICE);
    for (size_t i = 0; i < COUNT(SAMPLE_ROUNDS); i++) {
        price = refine_price(context, tolls, price, distance, area, SAMPLE_ROUNDS[i]);
    }
    return price;
}

#include "search/pricing/guess.h"

#include "search/tuning.h"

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
        const Followed path = tolls_follow(context, tolls, front[i], 0);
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

typedef struct {
    Tolls *tolls;
    double distance; /* from the start to a goal */
    size_t area;     /* the cells that a whole pass is likely to settle */
} Sampling;

static Sampled sample_price(Context *context, const Sampling *sampling, int32_t price,
                            size_t cells_per_sampled) {
    const double k = (double)sampling->tolls->puzzle.rules.k;
    const size_t cells = LEAST_SAMPLE_CELLS + sampling->area / cells_per_sampled;
    const double breaks =
        estimate_breaks(context, sampling->tolls, price, cells, sampling->distance);
    return (Sampled){price, breaks * (1 + SPARE_BREAKS / k) / k};
}

/* In a regular grid, such as a serpentine, the breaks fall from many to none at one price. At that
 * very price most paths tie, so that one with exactly k breaks is easy to find. */
static int32_t find_cliff(Context *context, const Sampling *sampling, int32_t low, int32_t high) {
    while (low + 1 < high && context_ok(context)) {
        const Sampled middle =
            sample_price(context, sampling, (low + high) / 2, CELLS_PER_SAMPLED_AT_CLIFF);
        *(middle.ratio > 1.0 / CLIFF_RATIO ? &low : &high) = middle.price;
    }
    return high;
}

/* Samples until a price comes near enough, and then goes part of the way to a better one. */
static int32_t refine_price(Context *context, const Sampling *sampling, int32_t price,
                            SampleRound round) {
    Sampled low = {0, 0};
    Sampled high = {0, 0};
    for (int tries = 0; tries < MOST_SAMPLES && !(low.price && high.price); tries++) {
        const Sampled sampled = sample_price(context, sampling, price, round.cells_per_sampled);
        const int32_t scaled = max_int(rescale_price(price, sampled.ratio), 1);
        if (scaled == price ||
            (sampled.ratio < round.tolerance && sampled.ratio * round.tolerance > 1)) {
            return clamp_price(price + (scaled - price) * round.trust, 1, MAX_PRICE);
        }
        *(sampled.ratio > 1 ? &low : &high) = sampled;
        price = scaled;
    }
    if (!low.price || !high.price) return price;
    if (round.finds_cliffs && low.ratio > CLIFF_RATIO * CLIFF_RATIO * high.ratio)
        return find_cliff(context, sampling, low.price, high.price);
    return price > low.price && price < high.price ? price : (low.price + high.price) / 2;
}

int32_t guess_price(Context *context, Tolls *tolls) {
    const Puzzle *puzzle = &tolls->puzzle;
    const double distance = distance_to_nearest_goal(context, puzzle);
    const double disc = 3 * distance * distance;
    const size_t cells = grid_cells(&puzzle->grid);
    const Sampling sampling = {tolls, distance, disc < (double)cells ? (size_t)disc : cells};
    int32_t price =
        clamp_price(FIRST_PRICE_PER_DISTANCE * distance / (double)puzzle->rules.k, 1, MAX_PRICE);
    for (size_t i = 0; i < COUNT(SAMPLE_ROUNDS) && price < MAX_PRICE; i++) {
        price = refine_price(context, &sampling, price, SAMPLE_ROUNDS[i]);
    }
    return price;
}

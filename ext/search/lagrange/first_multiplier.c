#include "search/lagrange/first_multiplier.h"

/* A sample is a pass that stops early. A wrong estimate costs a whole pass, about one label a cell.
 */
typedef struct {
    size_t cells_per_sampled; /* a sample settles 64 + cells / this */
    double tolerance;         /* its breaks are near enough within this factor of k */
    double trust;             /* the multiplier then moves by this share of what they suggest */
    bool finds_cliffs;
} SampleRound;

static const SampleRound SAMPLE_ROUNDS[] = {{100, 2.5, 0.5, false}, {12, 1.7, 0.8, true}};

static int32_t clamped(double lambda, int32_t least, int32_t most) {
    return lambda < least ? least : lambda > most ? most : (int32_t)(lambda + 0.5);
}

/* In a maze, the multiplier goes about as the breaks to the power of -1.5. */
int32_t rescale_multiplier(int32_t lambda, double ratio, int32_t most) {
    ratio = ratio < 0.4 ? 0.4 : ratio > 3 ? 3 : ratio;
    const int32_t scaled = clamped(lambda * ratio * (1 + ratio) / 2, 0, most);
    return scaled != lambda ? scaled : clamped(lambda + (ratio > 1 ? 1 : -1), 0, most);
}

double distance_to_nearest_goal(Context *context, const Puzzle *puzzle) {
    double nearest = distance_between(puzzle->start, puzzle->goal);
    for (Cell goal = puzzle->goal; goal.row != MISSING;
         goal = puzzle_next_goal(context, puzzle, goal)) {
        const double distance = distance_between(puzzle->start, goal);
        if (distance < nearest) nearest = distance;
    }
    return nearest;
}

/* A multiplier that was sampled, and its breaks over those that are wanted. */
typedef struct {
    int32_t multiplier;
    double ratio;
} Sampled;

typedef struct {
    const Sampler *sampler;
    double distance; /* from the start to a goal */
    size_t area;     /* the cells that a whole pass is likely to settle */
} Sampling;

static Sampled sample_multiplier(Context *context, const Sampling *sampling, int32_t lambda,
                                 size_t cells_per_sampled) {
    const Sampler *sampler = sampling->sampler;
    const size_t cells = 64 + sampling->area / cells_per_sampled;
    const Sample sample = sampler->sample(context, sampler->solver, lambda, cells);
    const double left = (double)sampler->puzzle->rules.k - sample.at_goal;
    const double k = left > 1 ? left : 1;

    const double breaks = sample.breaks / (sample.distance + 1e-9) * sampling->distance;
    /* Too low a multiplier prunes worse than too high a one, so aim at about k - 1.2 breaks. */
    return (Sampled){lambda, breaks * (1 + 1.2 / k) / k};
}

/* In a regular grid, such as a serpentine, the breaks fall from many to none at one multiplier. At
 * that very multiplier most paths tie, so that one with exactly k breaks is easy to find. That
 * takes a dozen samples, of cells / 40 each. Breaks under k / 4 count as none. */
static int32_t find_cliff(Context *context, const Sampling *sampling, int32_t low, int32_t high) {
    while (low + sampling->sampler->usual_move < high && context_ok(context)) {
        const Sampled middle = sample_multiplier(context, sampling, (low + high) / 2, 40);
        *(middle.ratio > 0.25 ? &low : &high) = middle.multiplier;
    }
    return high;
}

/* Samples until a multiplier comes near enough, and then goes part of the way to a better one. */
static int32_t refine_multiplier(Context *context, const Sampling *sampling, int32_t lambda,
                                 SampleRound round) {
    enum { MOST_SAMPLES = 6, CLIFF = 16 /* times the breaks, from one sample to another */ };
    const int32_t most = sampling->sampler->most_multiplier;
    Sampled low = {0, 0};
    Sampled high = {0, 0};
    for (int tries = 0; tries < MOST_SAMPLES && !(low.multiplier && high.multiplier); tries++) {
        const Sampled sampled =
            sample_multiplier(context, sampling, lambda, round.cells_per_sampled);
        const int32_t scaled = max_int(rescale_multiplier(lambda, sampled.ratio, most), 1);
        if (scaled == lambda ||
            (sampled.ratio < round.tolerance && sampled.ratio * round.tolerance > 1)) {
            return clamped(lambda + (scaled - lambda) * round.trust, 1, most);
        }
        *(sampled.ratio > 1 ? &low : &high) = sampled;
        lambda = scaled;
    }
    if (!low.multiplier || !high.multiplier) return lambda;
    if (round.finds_cliffs && low.ratio > CLIFF * high.ratio)
        return find_cliff(context, sampling, low.multiplier, high.multiplier);
    return lambda > low.multiplier && lambda < high.multiplier
               ? lambda
               : (low.multiplier + high.multiplier) / 2;
}

int32_t estimate_multiplier(Context *context, const Sampler *sampler) {
    const Puzzle *puzzle = sampler->puzzle;
    const double distance = distance_to_nearest_goal(context, puzzle);
    const double disc = 3 * distance * distance;
    const size_t cells = grid_cells(&puzzle->grid);
    const Sampling sampling = {sampler, distance, disc < (double)cells ? (size_t)disc : cells};
    /* The first estimate: a break saves 3 times the distance between the ends, over k. */
    int32_t lambda = clamped(3 * distance * sampler->usual_move / (double)puzzle->rules.k, 1,
                             sampler->most_first);
    for (size_t i = 0; i < COUNT(SAMPLE_ROUNDS) && lambda < sampler->most_multiplier; i++) {
        lambda = refine_multiplier(context, &sampling, lambda, SAMPLE_ROUNDS[i]);
    }
    return lambda;
}

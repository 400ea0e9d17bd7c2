#include "search/lagrange/bounds.h"

#include "search/lagrange/guess.h"

void bounds_raise_least(Bounds *bounds, int64_t moves) {
    if (moves > bounds->least)
        bounds->least = moves + (moves - bounds->least) % bounds->parity_step;
    assert(bounds->least <= bounds->most);
}

void bounds_lower_most(Bounds *bounds, int64_t moves) {
    if (moves < bounds->most) bounds->most = moves;
    assert(bounds->least <= bounds->most);
}

void bounds_add_path(Bounds *bounds, RelaxedPath path) {
    if (bounds->last.breaks) bounds->earlier = bounds->last;
    bounds->last = path;
    *(path.breaks > bounds->k ? &bounds->over : &bounds->within) = path;
    if (path.breaks <= bounds->k) bounds_lower_most(bounds, path.moves);
    bounds_raise_least(bounds, bounds_dual(bounds));
}

int64_t bounds_likely_moves(const Bounds *bounds) {
    const RelaxedPath over = bounds->over;
    const RelaxedPath within = bounds->within;
    if (!over.moves || !within.moves) return bounds->most;
    return within.moves - (within.moves - over.moves) * (bounds->k - within.breaks) /
                              (over.breaks - within.breaks);
}

static bool is_untried(const Bounds *bounds, int64_t lambda) {
    return lambda > (bounds->over.moves ? bounds->over.multiplier : MISSING) &&
           lambda < (bounds->within.moves ? bounds->within.multiplier : MAX_MULTIPLIER + 1);
}

/* The multiplier at which the relaxed lengths of the paths on either side of k tie. If that is one
 * of their own, no other path lies between them. */
static int64_t multiplier_of_tie(const Bounds *bounds) {
    const int64_t breaks = bounds->over.breaks - bounds->within.breaks;
    return (bounds->within.moves - bounds->over.moves + breaks / 2) / breaks;
}

int32_t bounds_next_multiplier(const Bounds *bounds) {
    const RelaxedPath last = bounds->last;
    const RelaxedPath earlier = bounds->earlier;
    const bool stalled = bounds_are_stalled(bounds);
    int64_t lambda = 0;
    if (bounds->over.moves && bounds->within.moves) {
        if (bounds->within.multiplier - bounds->over.multiplier < last.multiplier / 32)
            return MISSING; /* they are within 3% */
        lambda = multiplier_of_tie(bounds);
    } else if (stalled) {
        lambda = last.breaks <= bounds->k                        ? 0
                 : last.multiplier < bounds->high_multiplier / 2 ? bounds->high_multiplier
                                                                 : MAX_MULTIPLIER;
    } else {
        lambda = rescale_multiplier(last.multiplier, (last.breaks + 0.5) / bounds->k);
    }
    lambda = lambda < MAX_MULTIPLIER ? lambda : MAX_MULTIPLIER;
    if (!is_untried(bounds, lambda)) return MISSING;
    if (!earlier.moves || !last.breaks || last.breaks == earlier.breaks) return (int32_t)lambda;
    /* Where the breaks change little by little, the line through two paths is the better guess. */
    const int64_t on_line = last.multiplier + (int64_t)(last.multiplier - earlier.multiplier) *
                                                  (last.breaks - bounds->k) /
                                                  (earlier.breaks - last.breaks);
    return (int32_t)(is_untried(bounds, on_line) ? on_line : lambda);
}

#include "search/lagrange/bounds.h"

#include "search/lagrange/first_multiplier.h"

void bounds_raise_least(Bounds *bounds, int64_t length) {
    if (length > bounds->least)
        bounds->least = length + (bounds->step - 1 - (length - bounds->least - 1) % bounds->step);
    assert(bounds->least <= bounds->most);
}

void bounds_lower_most(Bounds *bounds, int64_t length) {
    if (length < bounds->most) bounds->most = length;
    assert(bounds->least <= bounds->most);
}

void bounds_add_path(Bounds *bounds, RelaxedPath path) {
    if (bounds->last.breaks) bounds->earlier = bounds->last;
    bounds->last = path;
    *(path.breaks > bounds->k ? &bounds->over : &bounds->within) = path;
    if (path.breaks <= bounds->k) bounds_lower_most(bounds, path.length);
    bounds_raise_least(bounds, bounds_dual(bounds));
}

int64_t bounds_likely_length(const Bounds *bounds) {
    const RelaxedPath over = bounds->over;
    const RelaxedPath within = bounds->within;
    if (!over.length || !within.length) return bounds->most;
    return within.length - (within.length - over.length) * (bounds->k - within.breaks) /
                               (over.breaks - within.breaks);
}

static bool is_untried(const Bounds *bounds, int64_t lambda) {
    return lambda > (bounds->over.length ? bounds->over.multiplier : MISSING) &&
           lambda <
               (bounds->within.length ? bounds->within.multiplier : bounds->most_multiplier + 1);
}

/* For x of at least 1, to five digits. The C library's would need -lm. */
static double natural_log(double x) {
    int halvings = 0;
    for (; x > 1.4; halvings++) x /= 2;
    const double z = (x - 1) / (x + 1);
    return halvings * 0.693147 + 2 * z * (1 + z * z / 3 + z * z * z * z / 5);
}

/* At one multiplier the paths on either side of k tie. If that is one of their own, no other path
 * lies between them. Else it is their mean slope. Taking the breaks to fall exponentially, that
 * gives their rate, and so the multiplier at which they come to k. But where
 * they may fall in one step, as in a serpentine, the tie itself is the best estimate. */
static int64_t multiplier_between(const Bounds *bounds) {
    const RelaxedPath over = bounds->over;
    const RelaxedPath within = bounds->within;
    const double tie = (double)(within.length - over.length) / (over.breaks - within.breaks);
    if (!is_untried(bounds, (int64_t)(tie + 0.5))) return MISSING;
    const bool steps = !bounds->exponential || over.length == bounds->straight ||
                       bounds->last.breaks == bounds->earlier.breaks ||
                       within.multiplier / 8 > over.multiplier;
    if (steps) return (int64_t)(tie + 0.5);
    const double most = over.breaks + 0.5;
    const double least = within.breaks + 0.5;
    const double rate =
        (1 - least * natural_log(most / least) / (most - least)) / (tie - over.multiplier);
    const int64_t fitted =
        (int64_t)(over.multiplier + natural_log(most / (bounds->k + 0.5)) / rate + 0.5);
    return is_untried(bounds, fitted) ? fitted : (int64_t)(tie + 0.5);
}

/* All paths so far lie on one side of k. */
static int64_t multiplier_beyond(const Bounds *bounds) {
    const RelaxedPath last = bounds->last;
    const RelaxedPath earlier = bounds->earlier;
    if (bounds_are_stalled(bounds)) {
        return last.breaks <= bounds->k                        ? 0
               : last.multiplier < bounds->high_multiplier / 2 ? bounds->high_multiplier
                                                               : bounds->most_multiplier;
    }
    double ratio = (last.breaks + 0.5) / bounds->k;
    /* If the last step did not close half of the distance to k, the next one is long. */
    if (bounds->exponential && earlier.length &&
        difference(last.breaks, bounds->k) > difference(earlier.breaks, bounds->k) / 2)
        ratio = last.breaks > bounds->k ? ratio * 2 : ratio / 2;
    return rescale_multiplier(last.multiplier, ratio, bounds->most_multiplier);
}

/* The secant method, on the last two paths. MISSING unless both have breaks, and not as many. */
static int64_t multiplier_on_line(const Bounds *bounds) {
    const RelaxedPath last = bounds->last;
    const RelaxedPath earlier = bounds->earlier;
    if (!earlier.length || !last.breaks || last.breaks == earlier.breaks) return MISSING;
    return last.multiplier + (int64_t)(last.multiplier - earlier.multiplier) *
                                 (last.breaks - bounds->k) / (earlier.breaks - last.breaks);
}

int32_t bounds_next_multiplier(const Bounds *bounds) {
    const bool both_sides = bounds->over.length && bounds->within.length;
    if (both_sides &&
        bounds->within.multiplier - bounds->over.multiplier < bounds->last.multiplier / 32)
        return MISSING; /* they are within 3% */
    const int64_t lambda = both_sides ? multiplier_between(bounds) : multiplier_beyond(bounds);
    if (!is_untried(bounds, lambda)) return MISSING;
    const int64_t on_line = bounds->exponential ? MISSING : multiplier_on_line(bounds);
    return (int32_t)(is_untried(bounds, on_line) ? on_line : lambda);
}

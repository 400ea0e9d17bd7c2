#include "search/pricing/bounds.h"

#include "search/pricing/guess.h"
#include "search/tuning.h"

void bounds_raise_least(Bounds *bounds, int64_t moves) {
    if (moves > bounds->least)
        bounds->least = moves + (moves - bounds->least) % bounds->parity_step;
    assert(bounds->least <= bounds->most);
}

void bounds_lower_most(Bounds *bounds, int64_t moves) {
    if (moves < bounds->most) bounds->most = moves;
    assert(bounds->least <= bounds->most);
}

void bounds_add_quote(Bounds *bounds, Quote quote) {
    if (bounds->last.breaks) bounds->earlier = bounds->last;
    bounds->last = quote;
    *(quote.breaks > bounds->k ? &bounds->over : &bounds->within) = quote;
    if (quote.breaks <= bounds->k) bounds_lower_most(bounds, quote.moves);
    bounds_raise_least(bounds, bounds_base(bounds));
}

int64_t bounds_likely_moves(const Bounds *bounds) {
    const Quote over = bounds->over;
    const Quote within = bounds->within;
    if (!over.moves || !within.moves) return bounds->most;
    return within.moves - (within.moves - over.moves) * (bounds->k - within.breaks) /
                              (over.breaks - within.breaks);
}

static bool is_untried(const Bounds *bounds, int64_t price) {
    return price > (bounds->over.moves ? bounds->over.price : MISSING) &&
           price < (bounds->within.moves ? bounds->within.price : MAX_PRICE + 1);
}

/* The price at which the tolls of the quotes on either side of k tie. If that is one of their own,
 * no other path lies between them. */
static int64_t price_of_tie(const Bounds *bounds) {
    const int64_t breaks = bounds->over.breaks - bounds->within.breaks;
    return (bounds->within.moves - bounds->over.moves + breaks / 2) / breaks;
}

int32_t bounds_next_price(const Bounds *bounds) {
    const Quote last = bounds->last;
    const Quote earlier = bounds->earlier;
    const bool stalled = bounds_are_stalled(bounds);
    int64_t price = 0;
    if (bounds->over.moves && bounds->within.moves) {
        if (bounds->within.price - bounds->over.price < last.price / NARROWEST_PRICE_RANGE)
            return MISSING;
        price = price_of_tie(bounds);
    } else if (stalled) {
        price = last.breaks <= bounds->k              ? 0
                : last.price < bounds->high_price / 2 ? bounds->high_price
                                                      : MAX_PRICE;
    } else {
        price = rescale_price(last.price, (last.breaks + 0.5) / bounds->k);
    }
    price = price < MAX_PRICE ? price : MAX_PRICE;
    if (!is_untried(bounds, price)) return MISSING;
    if (!earlier.moves || !last.breaks || last.breaks == earlier.breaks) return (int32_t)price;
    /* Where the breaks change little by little, the line through two quotes is the better guess. */
    const int64_t on_line = last.price + (int64_t)(last.price - earlier.price) *
                                             (last.breaks - bounds->k) /
                                             (earlier.breaks - last.breaks);
    return (int32_t)(is_untried(bounds, on_line) ? on_line : price);
}

#include "read/declared/greys.h"

static uint32_t level_of(const Greys *greys, uint32_t value) {
    return value * GREY_LEVELS / (greys->white + 1);
}

void greys_add(Greys *greys, uint32_t value) {
    if (!greys->count++ || value < greys->darkest) greys->darkest = value;
    if (value > greys->lightest) greys->lightest = value;
    greys->histogram[level_of(greys, value)]++;
}

/* Smoothed edges have many greys. Where one grey outnumbers the others, it is a third kind of cell,
 * such as the unknown in a robot's map. */
static bool has_third_kind(const Greys *greys, uint32_t low, uint32_t high) {
    uint32_t all = 0;
    uint32_t most = 0;
    for (uint32_t level = level_of(greys, low); level < level_of(greys, high); level++) {
        all += greys->histogram[level];
        if (greys->histogram[level] > most) most = greys->histogram[level];
    }
    return most > all / 2;
}

void greys_advise(Context *context, const Greys *greys) {
    const uint32_t spread = greys->lightest - greys->darkest;
    /* Greys that differ by under an eighth of the range are one tone. */
    const bool one_tone = spread <= greys->white / 8;
    const uint32_t middle = one_tone ? greys->white / 2 : greys->darkest + spread / 2;
    const uint32_t light = greys->lightest - spread / 10;
    Remedy remedy = {"; say which are walls, as with ", .action = ACTION_SET_OPTIONS};
    if (!one_tone && has_third_kind(greys, middle + 1, light)) {
        remedy.before = "; say which are open, as with ";
        remedy.after = ". The grey that a robot's map has for the unknown is then a wall";
        remedy_set(&remedy, "open", "%u..%u", light,
                   greys->some_listed ? greys->lightest : greys->white);
    } else {
        remedy_set(&remedy, "walls", "%u..%u",
                   greys->some_listed ? min_uint(greys->darkest, middle) : 0, middle);
    }
    context_advise(context, &remedy);
}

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

/* ROS saves the unknown as 205, and Cartographer as the grey in the middle. */
static bool is_unknown_ground(const Greys *greys, uint32_t value) {
    const uint32_t level = level_of(greys, value);
    return level == 205 || level == 127 || level == 128;
}

void greys_advise(Context *context, const Greys *greys) {
    if (greys->coloured) {
        context_advise(context,
                       &(Remedy){"; the image has colours, and a pixel's value is its grey, so a "
                                 "threshold could make a marker a wall. List the values of the "
                                 "walls, and of any start and goal, as with ",
                                 ACTION_SET_OPTIONS, .settings = {{.name = "walls"}}});
        return;
    }
    const uint32_t spread = greys->lightest - greys->darkest;
    /* Greys that differ by under an eighth of the range are one tone. */
    const bool one_tone = spread <= greys->white / 8;
    const uint32_t middle = one_tone ? greys->white / 2 : greys->darkest + spread / 2;
    const bool nothing_free = is_unknown_ground(greys, greys->lightest);
    const uint32_t top = nothing_free ? greys->white : greys->lightest;
    const uint32_t light = top - (top - greys->darkest) / 10;
    Remedy remedy = {"; say which are walls, as with ", .action = ACTION_SET_OPTIONS};
    if (nothing_free || (!one_tone && has_third_kind(greys, middle + 1, light))) {
        remedy.before = "; say which are open, as with ";
        remedy.after = ". The grey that a robot's map has for the unknown is then a wall";
        remedy_set(&remedy, "open", "%u..%u", light, greys->some_listed ? top : greys->white);
    } else {
        remedy_set(&remedy, "walls", "%u..%u",
                   greys->some_listed ? min_uint(greys->darkest, middle) : 0, middle);
    }
    context_advise(context, &remedy);
}

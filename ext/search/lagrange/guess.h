/* Guesses the multiplier, lambda, at which a path of least relaxed length breaks about k walls. It
 * affects only speed. */
#ifndef WALLBREAK_GUESS_H
#define WALLBREAK_GUESS_H

#include "search/lagrange/relaxation.h"

/* Goes by samples around the goal. */
INTERNAL int32_t guess_multiplier(Context *context, Relaxation *relaxed);

/* Another multiplier to try, after this one gave `ratio` times the breaks that are wanted. */
INTERNAL int32_t rescale_multiplier(int32_t lambda, double ratio);

#endif

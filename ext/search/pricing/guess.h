/* Guesses the price at which a path of least toll breaks about k walls. It affects only speed. */
#ifndef WALLBREAK_GUESS_H
#define WALLBREAK_GUESS_H

#include "search/pricing/tolls.h"

/* Goes by samples around the goal. */
INTERNAL int32_t guess_price(Context *context, Tolls *tolls);

/* Another price to try, after this one gave `ratio` times the breaks that are wanted. */
INTERNAL int32_t rescale_price(int32_t price, double ratio);

#endif

/* Looks for a path of least toll with exactly k breaks, among those paths alone. Such a path is as
 * short as the base of pricing.c, so it is a best one, and every best path is then of this kind.
 *
 * Why it wins the tie: a walk tries the moves in their order, and passes over one only if no such
 * path takes it. */
#ifndef WALLBREAK_WALK_H
#define WALLBREAK_WALK_H

#include "search/pricing/tolls.h"

enum { WALK_MOST_K = UINT8_MAX - 2 };

/* Both need a price above 0. They return the moves, for the caller to release, or NULL if they give
 * up. These are as many as the start's toll less the price of k breaks. */

/* It never turns back. */
INTERNAL Move *walk_greedily(Context *context, const Tolls *tolls);

/* It turns back from a dead end, and learns from that. It takes a few steps for each cell on any
 * path of least toll, and a k of at most WALK_MOST_K. */
INTERNAL Move *walk_depth_first(Context *context, const Tolls *tolls);

#endif

/* Looks for a path of least relaxed length with exactly k breaks. Such a path is as short as the
 * dual bound, so it is a best one, and every best path is then of this kind. That spares a search
 * where very many paths tie, as in a serpentine.
 *
 * Why it wins the tie: the walk tries the moves in their order, and passes over one only if no such
 * path takes it. */
#ifndef WALLBREAK_WALK_H
#define WALLBREAK_WALK_H

#include "search/lagrange/relaxation.h"

/* The multiplier must be above 0. It never turns back, so it may give up and return NULL. Else it
 * returns as many moves as the dual bound, with room for one more, for the caller to release. */
INTERNAL Move *walk_greedily(Context *context, const Relaxation *relaxed);

#endif

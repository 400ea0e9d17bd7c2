/* How tests steer a search, to hold each engine against the others. No plan changes an answer, and
 * a zeroed one leaves every choice to the search. */
#ifndef WALLBREAK_PLAN_H
#define WALLBREAK_PLAN_H

#include "base/platform.h"

typedef enum {
    ENGINE_ANY,
    ENGINE_PROBE,
    ENGINE_SWEEP,
    ENGINE_BARE,
    ENGINE_QUEUE,
    ENGINE_PRICING,
    ENGINE_PLAIN
} EngineName;

typedef struct {
    /* The one engine to try, which then does not give up for being slow. What it cannot answer
     * goes to the plain engine. */
    EngineName engine;
    size_t lane_bytes;  /* the narrowest numbers that an engine may use */
    size_t trail_bytes; /* the limit of a trail, in place of the usual one */
} Plan;

#define USUAL_PLAN ((Plan){ENGINE_ANY, 0, 0})

#endif

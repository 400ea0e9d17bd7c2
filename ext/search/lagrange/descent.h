/* Fields of relaxed lengths from the goals, and the paths that lead down them. */
#ifndef WALLBREAK_DESCENT_H
#define WALLBREAK_DESCENT_H

#include "search/lagrange/first_multiplier.h"
#include "search/tiles/field.h"

/* Returns as field_spread does. With a multiplier of MISSING, the walls are closed, and only the
 * first goal is used. */
INTERNAL bool spread_from_goals(Context *context, Field *field, int32_t multiplier,
                                uint64_t most_visits);

/* The breaks of a path of least relaxed length from the target, as near to `wanted` as it easily
 * can. */
INTERNAL int64_t breaks_from_target(Context *context, const Field *field, int64_t wanted);

/* For a Sampler whose solver is a Field. */
INTERNAL Sample sample_field(Context *context, void *solver, int32_t multiplier, size_t cells);

#endif

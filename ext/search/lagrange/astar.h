/* Label setting in A* order, bounded by fields of relaxed lengths. astar.c says how it works. */
#ifndef WALLBREAK_ASTAR_H
#define WALLBREAK_ASTAR_H

#include "search/tiles/field.h"

/* A field from the goals that has spread as far as the start. */
typedef struct {
    TileMap map;
    uint32_t multiplier, at_start;
} Pass;

typedef struct {
    const Field *field; /* for its layout and its units */
    Pass passes[2];
    size_t pass_count;
    uint32_t least,
        step; /* each path is as long as `least`, plus some steps. A step is a power of two */
    uint32_t longest; /* longer paths are of no interest */
    size_t most_labels;
} AstarLimits;

typedef enum { ASTAR_FOUND, ASTAR_FOUND_NONE, ASTAR_OUT_OF_LABELS } AstarOutcome;

/* The bytes that each of `most_labels` takes. */
enum { ASTAR_LABEL_BYTES = 28 };

/* If it finds the best path, it puts what the query wants of it in the answer. */
INTERNAL AstarOutcome astar_search(Context *context, const Query *query, const AstarLimits *limits,
                                   Answer *answer);

#endif

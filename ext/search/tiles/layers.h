/* The fields for 0, 1, 2, ... breaks, each made from the last in place. layers.c says how. */
#ifndef WALLBREAK_LAYERS_H
#define WALLBREAK_LAYERS_H

#include "search/tiles/field.h"

typedef struct {
    Field field;
    int64_t breaks; /* the layer that the field holds, or MISSING before the first */
    Buffer *seeds;  /* a ring of lists: the walls that each of the next layers can pay for */
    size_t ring_size;
    size_t waiting;        /* seeds in all of them */
    uint32_t *last_seeds;  /* with strengths: what a wall's next seed must beat */
    uint8_t *strengths;    /* with strengths: each wall's, or 0 until it is needed */
    uint32_t seeded_slots; /* those of these two arrays that are filled in */
    bool may_give_up, gave_up;
    uint64_t tiles_changed; /* by the layers before this one */
} Layers;

/* Call layers_close afterwards, whatever the outcome. */
INTERNAL bool layers_open(Context *context, Layers *layers, const Query *query, bool with_spare);
INTERNAL void layers_close(Context *context, Layers *layers);

/* Starts again from the query's sources. */
INTERNAL bool layers_begin(Context *context, Layers *layers, const Query *query);

/* Makes the next layer. The field's `touched` then lists each tile that it changed. Returns false
 * too if no layer up to k would change any, or if it gives up. */
INTERNAL bool layers_advance(Context *context, Layers *layers, int64_t k);

#endif

/* The queue's inner loop. */
#ifndef WALLBREAK_EXPAND_H
#define WALLBREAK_EXPAND_H

#include "search/queue/queue.h"

/* Which marks a label raises as it is expanded. Unless it raises its own, that is done already. */
typedef enum { RAISE_OWN, RAISE_NONE, RAISE_CHILDREN, RAISINGS } Raising;

/* Expands the labels of `now` into `next`, which has room, and returns how many were not beaten.
 * With a lineage, `log` receives a byte for each. */
typedef size_t Expand(const Queue *queue, const Buffer *now, Buffer *next, uint8_t *log);

/* The loop that suits a queue, for each Raising. */
INTERNAL Expand *const *expand_functions(const Queue *queue);

#endif

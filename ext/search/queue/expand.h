/* The queue's inner loop. */
#ifndef WALLBREAK_EXPAND_H
#define WALLBREAK_EXPAND_H

#include "search/queue/queue.h"

/* Which marks a label raises as it is expanded. Unless it raises its own, that is done already. */
typedef enum { RAISE_OWN, RAISE_NONE, RAISE_CHILDREN, RAISINGS } Raising;

/* Expands the labels of `now` into `next`, and counts them and their length in the queue. It goes
 * on with those for up to `lengths` in all, while they are at most NARROW_LENGTH and the goal's
 * mark stays. Both buffers must have room, and so must the predecessors. Unless the labels raise
 * their own marks, it takes one length, and returns how many were not dominated. */
typedef size_t Expand(Queue *queue, size_t lengths);

/* In a corridor a length has so few labels that a call for each would take most of the time. */
enum { NARROW_LENGTH = 64 };

/* The loop that suits a queue, for each Raising. */
INTERNAL Expand *const *expand_functions(const Queue *queue);

#endif

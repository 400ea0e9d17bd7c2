/* A binary heap of numbers, least first, in an array that the caller keeps large enough. */
#ifndef WALLBREAK_HEAP_H
#define WALLBREAK_HEAP_H

#include "base/platform.h"

static inline void heap_push(uint64_t *heap, size_t count, uint64_t item) {
    size_t hole = count;
    for (; hole && item < heap[(hole - 1) / 2]; hole = (hole - 1) / 2)
        heap[hole] = heap[(hole - 1) / 2];
    heap[hole] = item;
}

/* The hole goes all the way down, which takes no branch that is hard to predict. The last item then
 * rises from there, seldom far. */
static inline uint64_t heap_pop(uint64_t *heap, size_t count) {
    const uint64_t least = heap[0];
    size_t hole = 0;
    for (size_t child = 1; child + 1 < count; hole = child, child = 2 * child + 1) {
        child += heap[child + 1] < heap[child];
        heap[hole] = heap[child];
    }
    heap_push(heap, hole, heap[count - 1]);
    return least;
}

#endif

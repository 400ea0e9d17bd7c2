/* Arrays of budgets, each as narrow as k allows.
 *
 * A budget is the breaks that are left, plus one, so that 0 can mean "not reached". */
#ifndef WALLBREAK_BUDGET_H
#define WALLBREAK_BUDGET_H

#include "search/search.h"

/* 1, 2 or 4. */
static inline size_t budget_bytes(const Puzzle *puzzle) {
    const size_t needed = puzzle->k < UINT8_MAX ? 1 : puzzle->k < UINT16_MAX ? 2 : 4;
    return max_size(needed, puzzle->plan.lane_bytes);
}

SPECIALIZED uint32_t budget_load(const void *array, size_t index, size_t bytes) {
    if (bytes == 1) return ((const uint8_t *)array)[index];
    if (bytes == 2) return ((const uint16_t *)array)[index];
    return ((const uint32_t *)array)[index];
}

SPECIALIZED void budget_store(void *array, size_t index, size_t bytes, uint32_t budget) {
    if (bytes == 1) ((uint8_t *)array)[index] = (uint8_t)budget;
    if (bytes == 2) ((uint16_t *)array)[index] = (uint16_t)budget;
    if (bytes == 4) ((uint32_t *)array)[index] = budget;
}

#endif

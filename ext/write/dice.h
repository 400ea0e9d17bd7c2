/* Random numbers from a seed, by SplitMix64. They are the same on every platform. */
#ifndef WALLBREAK_DICE_H
#define WALLBREAK_DICE_H

#include "base/numbers.h"

typedef struct {
    uint64_t state;
} Dice;

/* The seed is scrambled first, so that no two seeds run in step. */
static inline Dice dice_of(uint64_t seed) { return (Dice){scramble(seed)}; }

static inline uint64_t roll(Dice *dice) { return scramble(dice->state += GOLDEN_RATIO); }

/* A number from 0 to count - 1. */
static inline uint32_t roll_below(Dice *dice, uint32_t count) {
    return (uint32_t)((roll(dice) >> 32) * count >> 32);
}

#endif

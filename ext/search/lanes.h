/* Arrays of numbers that are 1, 2 or 4 bytes wide. An engine takes the narrowest that k allows. */
#ifndef WALLBREAK_LANES_H
#define WALLBREAK_LANES_H

#include "base/platform.h"

SPECIALIZED uint32_t lane_load(const void *array, size_t index, size_t bytes) {
    if (bytes == 1) return ((const uint8_t *)array)[index];
    if (bytes == 2) return ((const uint16_t *)array)[index];
    return ((const uint32_t *)array)[index];
}

SPECIALIZED void lane_store(void *array, size_t index, size_t bytes, uint32_t value) {
    if (bytes == 1) ((uint8_t *)array)[index] = (uint8_t)value;
    if (bytes == 2) ((uint16_t *)array)[index] = (uint16_t)value;
    if (bytes == 4) ((uint32_t *)array)[index] = value;
}

#endif

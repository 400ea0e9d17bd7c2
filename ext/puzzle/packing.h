/* The layout of a packed puzzle, which sql/packed.md documents. Users store these bytes, so every
 * later release must read version 1 as it stands here. */
#ifndef WALLBREAK_PACKING_H
#define WALLBREAK_PACKING_H

#include "puzzle/plane.h"

/* The first byte starts no character of UTF-8, so no text begins like this. */
#define PACKED_MAGIC "\x89WBP"

enum { PACKED_VERSION = 1, PACKED_GOAL_BYTES = 4 };

/* A field of the header: a little-endian number. All its bits are set where it is missing. */
typedef struct {
    size_t offset, bytes;
} PackedField;

static const PackedField PACKED_VERSION_FIELD = {4, 2};
static const PackedField PACKED_MOVES = {6, 1};
static const PackedField PACKED_PLANES = {7, 1};
static const PackedField PACKED_ROWS = {8, 4};
static const PackedField PACKED_COLS = {12, 4};
static const PackedField PACKED_K = {16, 8};
static const PackedField PACKED_START = {24, 4};
static const PackedField PACKED_GOAL_COUNT = {28, 4};

enum { PACKED_HEADER_BYTES = 32 };

/* The goals follow the header. Then come the planes, and the padding of the last one. */
static inline PackedField packed_goal(size_t index) {
    return (PackedField){PACKED_HEADER_BYTES + index * PACKED_GOAL_BYTES, PACKED_GOAL_BYTES};
}

static inline size_t packed_plane_offset(size_t goals, size_t cells, size_t plane) {
    return packed_goal(goals).offset + plane * ((cells + 7) / 8);
}

static inline size_t packed_size(size_t goals, size_t cells, size_t planes) {
    return packed_plane_offset(goals, cells, planes) + PLANE_PADDING;
}

#endif

/* The layout of a packed puzzle, which sql/packed.md documents. Users store these bytes, so every
 * later release must read versions 1 to 3 as they stand here. */
#ifndef WALLBREAK_PACKING_H
#define WALLBREAK_PACKING_H

#include "puzzle/sides.h"

/* The first byte starts no character of UTF-8, so no text begins like this. */
#define PACKED_MAGIC "\x89WBP"

/* The versions. */
enum { PACKED_PLAIN = 1, PACKED_TERRAIN, PACKED_ROOMS, PACKED_NEWEST = PACKED_ROOMS };

enum { PACKED_GOAL_BYTES = 4 };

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

/* Only version 2 has these. */
static const PackedField PACKED_OCTILE = {32, 1};
static const PackedField PACKED_CORNERS = {33, 1};
static const PackedField PACKED_COST_BYTES = {34, 1};
static const PackedField PACKED_STRENGTH_BYTES = {35, 1};

/* After the header come the goals, the planes, the costs, the strengths and the padding. */
typedef struct {
    size_t version, goals, cells, planes, cost_bytes, strength_bytes;
} PackedLayout;

static inline size_t packed_header_bytes(size_t version) {
    return version == PACKED_TERRAIN ? 36 : 32;
}

/* In version 3, the planes are those of the sides. */
static inline size_t packed_plane_bits(PackedLayout layout) {
    return layout.version == PACKED_ROOMS ? SIDES_PER_ROOM * layout.cells : layout.cells;
}

static inline PackedField packed_goal(PackedLayout layout, size_t index) {
    return (PackedField){packed_header_bytes(layout.version) + index * PACKED_GOAL_BYTES,
                         PACKED_GOAL_BYTES};
}

static inline size_t packed_plane_offset(PackedLayout layout, size_t plane) {
    return packed_goal(layout, layout.goals).offset + plane * ((packed_plane_bits(layout) + 7) / 8);
}

static inline size_t packed_costs_offset(PackedLayout layout) {
    return packed_plane_offset(layout, layout.planes);
}

static inline size_t packed_strengths_offset(PackedLayout layout) {
    return packed_costs_offset(layout) + layout.cells * layout.cost_bytes;
}

static inline size_t packed_size(PackedLayout layout) {
    return packed_strengths_offset(layout) + layout.cells * layout.strength_bytes + PLANE_PADDING;
}

/* A puzzle without thin walls takes the first version that can hold it. */
static inline size_t packed_version_for(PackedLayout layout, Rules rules) {
    return layout.cost_bytes || layout.strength_bytes || rules.octile || rules.open_corners
               ? PACKED_TERRAIN
               : PACKED_PLAIN;
}

#endif

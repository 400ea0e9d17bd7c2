/* The solvers that the extension is measured against on terrain. They trust their input, keep their
 * memory between calls, and return the length as wallbreak() does. */
#ifndef BENCH_TERRAIN_PEERS_H
#define BENCH_TERRAIN_PEERS_H

#include <stdint.h>

enum {
    MAP_SIDE = 1001,
    MAP_STRIDE = MAP_SIDE + 2,
    MAP_CELLS = MAP_STRIDE * MAP_STRIDE,
    MAP_BORDER = 255
};

/* The arrays include a border of hard walls. Costs are at most 30, and k at most 250. */
typedef struct {
    uint8_t costs[MAP_CELLS], strengths[MAP_CELLS];
    uint32_t start, goals[2];
    uint32_t moves, k;
} Map;

/* Dial's buckets, with one best budget for each cell and no branch in the inner loop. */
double peer_dial(const Map *map);

/* A* on a binary heap, with the same pruning, for octile moves that cut no corner and one goal. */
double peer_octile_astar(const Map *map);

#endif

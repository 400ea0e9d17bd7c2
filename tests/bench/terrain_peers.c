#include "bench/terrain_peers.h"

#include "search/heap.h"

#include <stdlib.h>
#include <string.h>

enum { RING = 32, BUCKET = 1 << 20, STRAIGHT = 33461, DIAGONAL = 47321 };

static const int32_t downs[8] = {0, 1, 0, -1, 1, 1, -1, -1};
static const int32_t rights[8] = {1, 0, -1, 0, 1, -1, 1, -1};

/* A label is a cell times 256, plus the breaks left, plus one. */
static uint8_t best[MAP_CELLS];

SPECIALIZED double dial(const Map *map, uint32_t moves) {
    static uint32_t buckets[RING][BUCKET + 16];
    static uint32_t children[8 * BUCKET];
    uint32_t *ends[RING];
    for (size_t i = 0; i < RING; i++) ends[i] = buckets[i];
    memset(best, 0, sizeof best);
    *ends[map->costs[map->start]]++ = map->start << 8 | (map->k + 1);
    uint32_t answer = UINT32_MAX;
    for (uint32_t length = 1, idle = 0; idle < RING && length < answer; length++, idle++) {
        const uint32_t *end = ends[length % RING];
        size_t count = 0;
        for (const uint32_t *at = ends[length % RING] = buckets[length % RING]; at < end;
             at++, idle = 0) {
            const uint32_t label = *at;
#pragma GCC unroll 8
            for (size_t move = 0; move < moves; move++) {
                const uint32_t to =
                    (label >> 8) + (uint32_t)(downs[move] * MAP_STRIDE + rights[move]);
                const int32_t left = (int32_t)(label & 255) - map->strengths[to];
                const int32_t known = best[to];
                children[count] = to << 8 | (uint8_t)left;
                count += left > known;
                best[to] = (uint8_t)(left > known ? left : known);
            }
        }
        for (size_t i = 0; i < 2; i++) {
            if (best[map->goals[i]] && length + map->costs[map->goals[i]] < answer)
                answer = length + map->costs[map->goals[i]];
        }
        for (size_t i = 0; i < count; i++)
            *ends[(length + map->costs[children[i] >> 8]) % RING]++ = children[i];
    }
    return answer == UINT32_MAX ? -1.0 : answer;
}

double peer_dial(const Map *map) { return map->moves == 8 ? dial(map, 8) : dial(map, 4); }

static uint64_t beeline(const Map *map, uint32_t cell) {
    const uint64_t down =
        (uint64_t)abs((int)(cell / MAP_STRIDE) - (int)(map->goals[0] / MAP_STRIDE));
    const uint64_t across =
        (uint64_t)abs((int)(cell % MAP_STRIDE) - (int)(map->goals[0] % MAP_STRIDE));
    return down > across ? down * STRAIGHT + across * (DIAGONAL - STRAIGHT)
                         : across * STRAIGHT + down * (DIAGONAL - STRAIGHT);
}

double peer_octile_astar(const Map *map) {
    static uint64_t heap[1 << 24];
    size_t count = 1;
    memset(best, 0, sizeof best);
    heap[0] = ((uint64_t)map->costs[map->start] * STRAIGHT + beeline(map, map->start)) << 32 |
              map->start << 8 | (map->k + 1);
    while (count) {
        const uint64_t item = heap_pop(heap, count--);
        const uint32_t cell = (uint32_t)item >> 8;
        if ((uint8_t)item <= best[cell]) continue;
        best[cell] = (uint8_t)item;
        const uint64_t length = (item >> 32) - beeline(map, cell);
        if (cell == map->goals[0]) return (double)length / STRAIGHT;
        for (size_t move = 0; move < 8; move++) {
            const uint32_t beside = cell + (uint32_t)rights[move];
            const uint32_t to = beside + (uint32_t)(downs[move] * MAP_STRIDE);
            const int32_t left = (uint8_t)item - map->strengths[to];
            if (left <= best[to] ||
                (move >= 4 && map->strengths[beside] | map->strengths[to - (uint32_t)rights[move]]))
                continue;
            const uint64_t bound = length +
                                   (uint64_t)map->costs[to] * (move < 4 ? STRAIGHT : DIAGONAL) +
                                   beeline(map, to);
            heap_push(heap, count++, bound << 32 | to << 8 | (uint32_t)left);
        }
    }
    return -1;
}

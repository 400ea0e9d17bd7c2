/* The part of the benchmark for terrain, eight moves and several goals. */
#ifndef BENCH_TERRAIN_H
#define BENCH_TERRAIN_H

void bench_terrain(void);

#endif

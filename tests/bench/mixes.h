/* Looks for cliffs: draws random mixes of a grid, rules, k, costs, strengths and ends, and times
 * every function against the path. MIXES says how many to draw. MIX=17 runs only that one, and
 * prints all its times. */
#ifndef BENCH_MIXES_H
#define BENCH_MIXES_H

void bench_mixes(void);

#endif

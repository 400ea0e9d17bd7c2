/* The solvers that the extension is measured against, as SQL functions with its arguments.
 *
 * They trust their input to be rows of 0 and 1 that each end in a newline, with k at most 254, and
 * they keep their memory between calls.
 *
 *   peer_layered  the textbook BFS, with a flag for each cell and number of breaks
 *   peer_bfs      one best budget for each cell, and no branch in its inner loop
 *   peer_astar    the same pruning, in the order of A* with the Manhattan distance
 *   peer_whole    peer_bfs, run until no path is left
 *   peer_zero_one the fewest breaks, by the plain 0-1 BFS
 *   peer_two_lists the same, tuned: a flag for each cell, and two lists for a deque */
#ifndef BENCH_PEERS_H
#define BENCH_PEERS_H

#include <sqlite3.h>

void register_peers(sqlite3 *db);

#endif

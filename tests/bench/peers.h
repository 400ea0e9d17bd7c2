/* The solvers that the extension is measured against, as SQL functions with its arguments.
 *
 * They trust their input to be rows of 0, 1 and H that each end in a newline, and they keep their
 * memory between calls. Only those built on peer_bfs take a k over 253.
 *
 *   peer_layered  the textbook BFS, with a flag for each cell and number of breaks
 *   peer_bfs      one best budget for each cell, and no branch in its inner loop
 *   peer_astar    the same pruning, in the order of A* with the Manhattan distance
 *   peer_whole    peer_bfs, run until no path is left
 *   peer_distances the same, filling a table; it returns the length in the goal's row, or 0
 *   peer_zero_one the fewest breaks, by the plain 0-1 BFS
 *   peer_two_lists the same, tuned: a flag for each cell, and two lists for a deque */
#ifndef BENCH_PEERS_H
#define BENCH_PEERS_H

#include <sqlite3.h>

void register_peers(sqlite3 *db);

#endif

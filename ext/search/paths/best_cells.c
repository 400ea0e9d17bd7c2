/* The cells of the shortest paths: those of the subgraph with the least length and k breaks. */
#include "search/paths/paths.h"

#include "search/paths/subgraph.h"

void find_best_cells(Context *context, const Query *query, Answer *answer) {
    const Puzzle *puzzle = &query->puzzle;
    if (!table_open(context, &answer->table, puzzle)) return;
    Subgraph subgraph;
    subgraph_open(context, &subgraph, query, shortest_limit(puzzle, answer->path.cost.length),
                  false);
    const Frontier *frontier = subgraph.frontier;
    for (; frontier->count; subgraph_advance(context, &subgraph)) {
        for (size_t i = 0; i < frontier->count; i++) {
            const Label label = frontier->labels[i];
            table_offer(context, &answer->table, grid_index(&puzzle->grid, label.cell),
                        (Cost){frontier->length, label.breaks});
        }
    }
    subgraph_close(context, &subgraph);
}

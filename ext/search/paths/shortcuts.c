/* Removing a wall gives its breaks back to the paths through it, and to no other. So the shortcuts
 * are among the walls of the subgraph that is shorter than the present path, and may break one more
 * wall. */
#include "search/paths/paths.h"

#include "search/paths/subgraph.h"

/* The label and the way on both count the wall, and it would cost neither of them. */
static void note_wall(Context *context, Subgraph *subgraph, int64_t k, Label label,
                      CellTable *table) {
    const Puzzle *puzzle = &subgraph->query.puzzle;
    const Cost wall = cell_cost(puzzle, label.cell);
    if (!wall.breaks) return;
    const size_t cell = grid_index(&puzzle->grid, label.cell);
    const Cost onward =
        front_cut_to_breaks(&subgraph->fronts, cell, k - label.breaks + 2 * wall.breaks);
    if (!onward.length) return;
    const Length before = subgraph->frontier->length - wall.length;
    const Length length = onward.length < ANY_LENGTH - before ? before + onward.length : ANY_LENGTH;
    if (length_check(context, puzzle->rules, length))
        table_offer(context, table, cell, (Cost){length, 0});
}

void find_shortcuts(Context *context, const Query *query, Answer *answer) {
    const Puzzle *puzzle = &query->puzzle;
    const Length length = answer->path.cost.length;
    const Length longest = length ? length - 1 : ANY_LENGTH;
    const int64_t most_breaks = shortest_limit(puzzle, longest).breaks;
    if (most_breaks < puzzle->rules.k || !table_open(context, &answer->table, puzzle)) return;
    Subgraph subgraph;
    subgraph_open(context, &subgraph, query, (Cost){longest, most_breaks + strongest_wall(puzzle)},
                  answer->multiplier);
    const Frontier *frontier = subgraph.frontier;
    for (; frontier->count; subgraph_advance(context, &subgraph)) {
        for (size_t i = 0; i < frontier->count; i++)
            note_wall(context, &subgraph, puzzle->rules.k, frontier->labels[i], &answer->table);
    }
    subgraph_close(context, &subgraph);
}

/* Removing a wall gives its breaks back to the paths through it, and to no other. So the shortcuts
 * are among the walls of the subgraph that is shorter than the present path, and may break one more
 * wall. With strengths, that could take many times k breaks. So there the subgraph keeps to k, and
 * lets one wall be free. */
#include "search/paths/paths.h"

#include "search/paths/subgraph.h"

/* Joins a label to the way on from each wall that it can break next, as if that took no break. */
static void note_walls(Context *context, Subgraph *subgraph, int64_t k, Label label,
                       CellTable *table) {
    const Puzzle *puzzle = &subgraph->query.puzzle;
    Step step;
    for (Move move = 0; move < puzzle->rules.moves; move++) {
        if (!take_step(puzzle, label.cell, move, FROM_START, &step) || !step.cost.breaks ||
            (!subgraph->frees_a_wall &&
             subgraph_most_breaks(subgraph, step.cell) < label.breaks + step.cost.breaks))
            continue;
        const Length onward = front_length_within(
            &subgraph->fronts, grid_index(&puzzle->grid, step.cell), k - label.breaks);
        if (!onward) continue;
        const Length length =
            length_with_onward(subgraph->frontier->length + step.cost.length, onward);
        if (length <= subgraph->longest && length_check(context, puzzle->rules, length))
            table_offer(context, table, wall_broken_by(puzzle, label.cell, move),
                        (Cost){length, 0});
    }
}

void find_shortcuts(Context *context, const Query *query, Answer *answer) {
    const Puzzle *puzzle = &query->puzzle;
    const Length length = answer->path.cost.length;
    const Length longest = length ? length - 1 : ANY_LENGTH;
    const int64_t most_breaks = shortest_limit(puzzle, longest).breaks;
    if (most_breaks < puzzle->rules.k || longest < start_cost(puzzle, puzzle->start).length ||
        !table_open_for_walls(context, &answer->table, puzzle))
        return;
    Subgraph subgraph;
    const bool frees_a_wall = strongest_wall(puzzle) > 1;
    subgraph_open(context, &subgraph, query, (Cost){longest, most_breaks + !frees_a_wall},
                  frees_a_wall);
    const Frontier *frontier = subgraph.frontier;
    for (; frontier->count; subgraph_advance(context, &subgraph)) {
        for (size_t i = 0; i < frontier->count && context_tick(context, 32); i++)
            note_walls(context, &subgraph, puzzle->rules.k, frontier->labels[i], &answer->table);
    }
    subgraph_close(context, &subgraph);
}

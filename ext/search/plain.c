/* The plain engine: a breadth-first search that supports every task.
 *
 * A label stands for one path: the cell where it ends, and its budget. Each round makes all paths
 * one cell longer. A path is worth following into a cell only if it has more budget than every path
 * before it, since those were no longer. So a cell needs one number, not a flag for each budget.
 *
 * Why it is exact: the labels of one length are sorted by their moves. A label that is dropped has
 * a rival in its cell that is shorter, or breaks less, or sorts first, and can go wherever it could
 * go. So the path that wins the tie-breaks is never dropped. */
#include "search/engines.h"

#include "search/lineage.h"

typedef struct {
    Cell cell;
    int32_t budget;
} PlainLabel;

typedef struct {
    Task *task;
    int32_t *best; /* for each cell, the most budget that a path has had there */
    Buffer now;    /* the labels of this length */
    Buffer next;   /* and those that are one cell longer */
    Lineage lineage;
} Plain;

/* Makes a label for a path that enters a cell with this budget, unless an earlier one did as well.
 * Returns whether it did. */
static bool enter(Context *context, Plain *plain, Cell cell, int32_t budget) {
    const Grid *grid = &plain->task->puzzle.grid;
    if (!grid_can_enter(grid, cell)) return false;
    const PlainLabel label = {cell, budget - grid_wall(grid, cell)};
    int32_t *best = &plain->best[grid_index(grid, cell)];
    if (label.budget <= *best) return false;
    *best = label.budget;
    return buffer_append(context, &plain->next, &label, sizeof label);
}

/* Makes `next` the present labels. One that a later label of its own length has beaten loses its
 * budget, and so leads nowhere. */
static void begin_round(Context *context, Plain *plain) {
    buffer_swap(&plain->now, &plain->next);
    plain->next.size = 0;
    PlainLabel *labels = plain->now.bytes;
    for (size_t i = 0; i < plain->now.size / sizeof *labels && context_tick(context, 4); i++) {
        const size_t index = grid_index(&plain->task->puzzle.grid, labels[i].cell);
        if (labels[i].budget < plain->best[index]) labels[i].budget = 0;
    }
}

/* Notes each cell that is reached for the first time, or reports the best label on a goal.
 * Returns true if that ends the search. */
static bool note_arrivals(Context *context, Plain *plain, int32_t length) {
    Task *task = plain->task;
    const PlainLabel *labels = plain->now.bytes;
    const size_t count = plain->now.size / sizeof *labels;
    size_t arrival = count;
    for (size_t i = 0; i < count && context_tick(context, 4); i++) {
        if (!labels[i].budget) continue;
        if (task->distances) {
            const size_t cell = grid_index(&task->puzzle.grid, labels[i].cell);
            distances_set(task->distances, cell,
                          (Cost){length, task_k(task) + 1 - labels[i].budget});
        } else if (puzzle_is_goal(&task->puzzle, labels[i].cell)) {
            if (arrival == count || labels[i].budget > labels[arrival].budget) arrival = i;
        }
    }
    if (arrival == count) return false;
    const Cost cost = {length, task_k(task) + 1 - labels[arrival].budget};
    if (!task_report(context, task, cost)) return false;
    puzzle_set_goal(&task->puzzle, labels[arrival].cell);
    lineage_walk(context, &plain->lineage, task, plain->lineage.labels + arrival, count);
    return true;
}

static void expand_labels(Context *context, Plain *plain) {
    const PlainLabel *labels = plain->now.bytes;
    const size_t count = plain->now.size / sizeof *labels;
    const bool logged = plain->task->path && lineage_make_room(context, &plain->lineage, count);
    for (size_t i = 0; i < count && context_tick(context, 64); i++) {
        uint8_t children = 0;
        for (Move move = 0; move < plain->task->puzzle.rules.moves && labels[i].budget; move++) {
            const Cell cell = cell_after(labels[i].cell, move);
            if (enter(context, plain, cell, labels[i].budget)) children |= (uint8_t)(1U << move);
        }
        if (!logged) continue;
        *lineage_end(&plain->lineage) = children;
        lineage_add(&plain->lineage, 1);
    }
}

bool plain_solve(Context *context, Task *task) {
    Plain plain = {.task = task};
    plain.best = context_allocate_zeros(context, grid_cells(&task->puzzle.grid) * sizeof(int32_t));
    if (!plain.best) return false;
    lineage_open(&plain.lineage, task);
    enter(context, &plain, task->puzzle.start, task_k(task) + 1);
    for (int32_t length = 1; plain.next.size && context_ok(context); length++) {
        begin_round(context, &plain);
        if (note_arrivals(context, &plain, length)) break;
        expand_labels(context, &plain);
    }
    lineage_close(context, &plain.lineage);
    context_release(context, plain.best);
    context_release(context, plain.now.bytes);
    context_release(context, plain.next.bytes);
    return true;
}

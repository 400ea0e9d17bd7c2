#include "search/task.h"

#include "search/flood.h"
#include "search/tuning.h"

bool task_may_turn_to_pricing(const Task *task) {
    return task_allows_giving_up(task) && !task->pricing_failed && !task->costs &&
           task_k(task) >= LEAST_K_FOR_PRICING;
}

bool task_report(Context *context, Task *task, Cost cost) {
    assert(cost.length > 0 && cost.breaks >= 0 && cost.breaks <= task_k(task));
    if (task->cost.length && cost.breaks >= task->cost.breaks) return false;
    assert(cost.length > task->cost.length);
    task->cost = cost;
    if (task->costs && !buffer_append(context, task->costs, &cost, sizeof cost)) return true;
    return cost.breaks <= task->enough_breaks;
}

/* With k = 0, a whole flood would cost about as much as the search that it is meant to spare. */
bool task_has_no_path(Context *context, Task *task, uint64_t fills) {
    const Grid *grid = &task->puzzle.grid;
    if (task->flooded || min_int(grid->rows, grid->cols) < FLOOD_MIN_SIDE) return false;
    if (fills == FLOOD_ALL && !task_k(task)) return false;
    const int32_t breaks = flood_breaks(context, &task->puzzle, fills);
    task->flooded = breaks != FLOOD_UNFINISHED;
    return breaks == MISSING;
}

size_t task_trail_bytes(const Task *task) {
    if (task->plan.trail_bytes) return task->plan.trail_bytes;
    const size_t per_cell = task_k(task) <= SMALL_K ? SMALL_K_TRAIL_BYTES : LARGE_K_TRAIL_BYTES;
    const size_t cells = min_size(grid_cells(&task->puzzle.grid), SIZE_MAX / per_cell);
    return max_size(per_cell * cells, MIN_TRAIL_BYTES);
}

Move *task_room_for_moves(Context *context, Task *task) {
    Path *path = task->path;
    if (!path || !task->cost.length || !context_ok(context)) return NULL;
    if (!path->moves) {
        path->cost = task->cost;
        path->moves = context_allocate(context, (size_t)path->cost.length);
        if (!path->moves) return NULL;
    }
    assert(task->moves_before + (size_t)task->cost.length <= (size_t)path->cost.length);
    task->puzzle.rules.k = task->enough_breaks = task->cost.breaks;
    task->flooded = true;
    return path->moves + task->moves_before;
}

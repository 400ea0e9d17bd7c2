/* Turns each question into a task, and offers it to the engines in turn. */
#include "search/search.h"

#include "search/engines.h"
#include "search/flood.h"
#include "search/pricing/tolls.h"

static const struct {
    EngineName name;
    EngineSupports *supports;
    EngineSolve *solve;
} engines[] = {
    {ENGINE_PROBE, probe_supports, probe_solve}, /* finds a straight path, or gives up */
    {ENGINE_SWEEP, sweep_supports, sweep_solve}, /* gives up once the queue would be faster */
    {ENGINE_BARE, bare_supports, bare_solve},    /* k = 0 */
    {ENGINE_QUEUE, queue_supports, queue_solve}, /* gives up once pricing would be faster */
    {ENGINE_PRICING, pricing_supports,
     pricing_solve}, /* gives up if no price leaves a narrow band */
    {ENGINE_QUEUE, queue_supports_distances, queue_solve_distances},
    {ENGINE_SWEEP, sweep_supports, sweep_solve}, /* again, if it was ahead of the queue */
    {ENGINE_QUEUE, queue_supports, queue_solve}, /* now to the end */
};

static bool solve(Context *context, Task *task) {
    for (size_t i = 0; i < COUNT(engines) && context_ok(context); i++) {
        const bool allowed =
            task->plan.engine == ENGINE_ANY || task->plan.engine == engines[i].name;
        if (allowed && engines[i].supports(task) && engines[i].solve(context, task)) {
            return context_ok(context);
        }
    }
    return plain_solve(context, task) && context_ok(context);
}

/* The shortest length if every wall that can be broken were open, or 0. */
static int32_t length_with_any_breaks(Context *context, const Puzzle *puzzle, Plan plan) {
    Task task = task_of(puzzle, plan, 0);
    task.puzzle.grid.walls = puzzle->grid.hard;
    task.puzzle.grid.hard = NULL;
    solve(context, &task);
    return task.cost.length;
}

/* Makes a task whose k is no more than a best path can spend, since a smaller k has narrower
 * budgets. Returns false if it finds that there is no path. */
static bool begin_task(Context *context, const Puzzle *puzzle, Plan plan, Task *task) {
    assert(puzzle->rules.k >= 0 && !grid_wall(&puzzle->grid, puzzle->start));
    *task = task_of(puzzle, plan, puzzle_most_breaks(puzzle));
    if (grid_is_hard(&puzzle->grid, puzzle->goal)) return false;
    if (!puzzle->grid.hard || puzzle->rules.k < puzzle_straight_length(puzzle)) return true;
    const int32_t length = length_with_any_breaks(context, puzzle, plan);
    *task = task_of(puzzle, plan, length);
    return length > 0;
}

PricedLength search_priced_length(Context *context, const Puzzle *puzzle, Plan plan) {
    Task task;
    if (begin_task(context, puzzle, plan, &task)) solve(context, &task);
    return (PricedLength){task.cost.length, task.price};
}

bool search_length(Context *context, const Puzzle *puzzle, Plan plan, int32_t *length) {
    *length = search_priced_length(context, puzzle, plan).length;
    return context_ok(context);
}

bool search_cost(Context *context, const Puzzle *puzzle, Plan plan, Cost *cost) {
    Task task;
    const bool possible = begin_task(context, puzzle, plan, &task);
    task.wants_breaks = true;
    if (possible) solve(context, &task);
    *cost = task.cost;
    return context_ok(context);
}

/* Any stretch of the best path is the best path between its own ends, with the breaks that it
 * spends as k. So if an engine's trail holds only a part of the path, the rest is solved next. */
bool search_path(Context *context, const Puzzle *puzzle, Plan plan, Path *path) {
    *path = (Path){{0, 0}, NULL};
    Task task;
    if (!begin_task(context, puzzle, plan, &task)) return context_ok(context);
    task.path = path;
    while (solve(context, &task)) {
        if (!path->moves || same_cell(task.puzzle.start, task.puzzle.goal)) return true;
        task.cost = (Cost){0, 0};
    }
    context_release(context, path->moves);
    *path = (Path){{0, 0}, NULL};
    return false;
}

/* The curve ends at the fewest breaks, so a flood first tells the engines when to stop. */
bool search_tradeoff(Context *context, const Puzzle *puzzle, Plan plan, Buffer *costs) {
    Task task;
    if (!begin_task(context, puzzle, plan, &task)) return context_ok(context);
    task.costs = costs;
    task.enough_breaks = flood_breaks(context, &task.puzzle, FLOOD_ALL);
    task.flooded = true;
    return task.enough_breaks == MISSING ? context_ok(context) : solve(context, &task);
}

bool search_min_breaks(Context *context, const Puzzle *puzzle, int32_t *breaks) {
    Puzzle unlimited = *puzzle;
    unlimited.rules.k = puzzle_most_breaks(puzzle);
    *breaks = flood_breaks(context, &unlimited, FLOOD_ALL);
    return context_ok(context);
}

/* At least the length to any cell if every wall that can be broken were open. */
static int32_t longest_length(Context *context, const Puzzle *puzzle) {
    Tolls tolls;
    const bool measured = tolls_open_outward(context, &tolls, puzzle);
    tolls_close(context, &tolls);
    return measured ? (int32_t)tolls.next_toll : (int32_t)grid_cells(&puzzle->grid);
}

Distances *search_distances(Context *context, const Puzzle *puzzle, Plan plan) {
    const Grid *grid = &puzzle->grid;
    const size_t cells = grid_cells(grid);
    const int32_t straight = grid->rows + grid->cols;
    Task task = task_of(puzzle, plan,
                        grid->hard && puzzle->rules.k > straight ? longest_length(context, puzzle)
                                                                 : straight);
    task.distances =
        context_allocate(context, sizeof(Distances) + cells * sizeof(Cost) + plane_bytes(cells));
    if (!task.distances) return NULL;
    task.distances->reached = (uint8_t *)(task.distances->costs + cells);
    context_fill(context, task.distances->reached, 0, plane_bytes(cells));
    if (solve(context, &task)) return task.distances;
    context_release(context, task.distances);
    return NULL;
}

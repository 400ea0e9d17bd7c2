/* A question that the engines are working on: the puzzle, what is wanted, and what is known.
 *
 * Engines speak of a path's budget: the breaks that it has left, plus one, so that a budget of 0
 * can mean that no path has come. */
#ifndef WALLBREAK_TASK_H
#define WALLBREAK_TASK_H

#include "base/buffer.h"
#include "puzzle/distances.h"
#include "puzzle/puzzle.h"
#include "search/plan.h"

typedef struct {
    /* What is left to solve. Its start may be a wall, which costs a break like any other. */
    Puzzle puzzle;
    Plan plan;
    Cost cost;             /* of the last path that was reported, which has the fewest breaks */
    int32_t enough_breaks; /* a path with no more than this ends the search */
    bool flooded;          /* a flood has nothing more to tell */

    size_t queue_width; /* the labels that the queue is likely to have at each length */
    int32_t price;      /* at which pricing solved it, or 0 */
    bool pricing_failed;
    bool sweep_beats_queue; /* it was well ahead when it gave up for pricing */

    /* At most one of these is set. With none, only the length is wanted. */
    bool wants_breaks; /* those of `cost` must be the path's */
    Path *path;
    Buffer *costs;        /* each Cost that is reported */
    Distances *distances; /* then there is no goal */

    size_t moves_before; /* moves of the path that lie before puzzle.start */
} Task;

/* A task that wants the length, with k cut to `most_breaks`. */
static inline Task task_of(const Puzzle *puzzle, Plan plan, int32_t most_breaks) {
    Task task = {.puzzle = *puzzle, .plan = plan};
    task.puzzle.rules.k = task.enough_breaks = rules_k_up_to(puzzle->rules, most_breaks);
    return task;
}

static inline int32_t task_k(const Task *task) { return (int32_t)task->puzzle.rules.k; }

static inline bool task_wants_only_length(const Task *task) {
    return !task->wants_breaks && !task->path && !task->costs && !task->distances;
}

static inline bool task_has_four_moves_and_one_goal(const Task *task) {
    return task->puzzle.rules.moves == FOUR_MOVES && !task->puzzle.goals && !task->distances;
}

/* Whether an engine may give up because another would be faster. */
static inline bool task_allows_giving_up(const Task *task) {
    return task->plan.engine == ENGINE_ANY;
}

/* Whether an engine may give up because pricing would be faster. */
INTERNAL bool task_may_turn_to_pricing(const Task *task);

/* Takes note of the fewest breaks that reach a goal within a length. Engines report by rising
 * length. Returns true if that ends the search. */
INTERNAL bool task_report(Context *context, Task *task, Cost cost);

/* Whether a flood of so many fills proves that there is no path. After a whole one, later calls
 * cost nothing. */
INTERNAL bool task_has_no_path(Context *context, Task *task, uint64_t fills);

/* The limit of an engine's trail. */
INTERNAL size_t task_trail_bytes(const Task *task);

/* Returns where the moves of the path that was just reported go, or NULL if there is none or they
 * are not wanted. The engine fills in as many as it knows, from either end, and moves that end of
 * the puzzle along with them. */
INTERNAL Move *task_room_for_moves(Context *context, Task *task);

/* For an engine that has filled in all the moves. */
static inline void task_finish_path(Task *task) {
    puzzle_set_goal(&task->puzzle, task->puzzle.start);
}

static inline void task_move_start(Task *task, Move move) {
    task->puzzle.rules.k -= grid_wall(&task->puzzle.grid, task->puzzle.start);
    task->puzzle.start = cell_after(task->puzzle.start, move);
    task->moves_before++;
}

static inline void task_move_goal_back(Task *task, Move move) {
    task->puzzle.rules.k -= grid_wall(&task->puzzle.grid, task->puzzle.goal);
    puzzle_set_goal(&task->puzzle, cell_before(task->puzzle.goal, move));
}

#endif
